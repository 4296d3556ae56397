//! Images. The browser's tests trace real ones.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use crate::support::refusal;

#[test]
fn an_image_must_be_small_and_whole_and_show_something() {
    let base64 = STANDARD.encode(miniz_oxide::deflate::compress_to_vec(&[0; 3 * 40 * 40], 1));
    for (side, reading, kind, words) in [
        (40, "crossing", "input", "blank"),
        (40, "purple", "request", "no such reading"),
        (39, "crossing", "request", "do not fit"),
        (41, "crossing", "request", "do not fit"),
        (65_535, "crossing", "request", "2 million"),
    ] {
        let image = json!({"width": side, "height": side, "base64": base64});
        let choices = json!([{"pixel": [1, 1], "reading": reading}]);
        let error = refusal("trace", json!({"image": image, "choices": choices}));
        assert_eq!(error["kind"], kind);
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
    }
}
