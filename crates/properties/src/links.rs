//! Drawing files, which are saved games too, and the links that carry them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hackenbush_formats::{Drawing, Format};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value, json};

use crate::Seeds;
use crate::reading::{self, options};
use crate::requests::ask;

const SAVED_GAME: &str = include_str!("../../formats/tests/samples/version-1.json");

/// The bytes are tried as a link, and as the file in one: no fuzzer gets past the checksum.
/// The picture that a link opens as has a link that opens as the same picture.
pub fn check(bytes: &[u8]) {
    reading::check(bytes, &options(Format::Json));
    for link in [String::from_utf8_lossy(bytes).into_owned(), packed(bytes)] {
        let Some(picture) = opened(link.into()) else { continue };
        let link = ask("link", json!({"picture": picture})).expect("an opened picture has a link");
        assert_eq!(opened(link), Some(picture));
    }
}

fn packed(file: &[u8]) -> String {
    format!("1.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(file, 0)))
}

fn opened(link: Value) -> Option<Value> {
    Some(ask("open", json!({"source": {"link": link}}))?["picture"].take())
}

/// The examples, a game under way, and its link.
pub fn seeds() -> Seeds {
    let small = Drawing::from_stalks("BR + G").expect("these are words").to_json();
    let others = [SAVED_GAME.into(), packed(SAVED_GAME.as_bytes()).into(), small.into()];
    [reading::written_examples(&[Format::Json]), others.into()].concat()
}
