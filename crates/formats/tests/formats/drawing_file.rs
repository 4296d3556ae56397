use hackenbush_core::{EdgeId, Rules};
use hackenbush_formats::{Cause, Drawing, DrawingFile, Point, examples};
use hackenbush_values::Player;
use serde_json::{Value, json};

use crate::{place, show};

/// People have files like this one, so it is never edited.
const VERSION_1: &str = include_str!("../samples/version-1.json");

const SCHEMA: &str = include_str!("../../../../docs/drawing.schema.json");

/// The sample with one field set.
fn changed(object: &str, key: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(VERSION_1).unwrap();
    file.pointer_mut(object).unwrap()[key] = value;
    file.to_string()
}

#[test]
fn version_1_is_read_and_written() {
    let drawing = Drawing::from_json(VERSION_1).unwrap();
    let edges = "left top blue, right top red, top top green, right sky green";
    assert_eq!(show(&drawing), format!("left right: {edges}"));
    assert_eq!(drawing.point("sky"), Some(Point { x: 2.0, y: 3.0 }));
    assert_eq!((drawing.rules(), drawing.to_move()), (Rules::Misere, Some(Player::Red)));
    let position = drawing.position().unwrap();
    let stump = position.stretches(EdgeId::from_index(3)).next().unwrap();
    assert_eq!((position.standing_count(), stump.word.to_string()), (3, "G^(w+3)".into()));
    assert!(drawing.to_json().lines().eq(VERSION_1.lines()));
}

#[test]
fn every_example_survives_its_file() {
    for drawing in examples().iter().map(|example| example.drawing()) {
        let data = serde_json::to_string(&DrawingFile::from(&drawing)).unwrap();
        let through_serde = serde_json::from_str::<DrawingFile>(&data).unwrap().try_into();
        for copy in [Drawing::from_json(&drawing.to_json()), through_serde].map(Result::unwrap) {
            assert!(copy.edges().eq(drawing.edges()) && copy.vertices().eq(drawing.vertices()));
            assert_eq!(copy.title(), drawing.title());
        }
    }
}

#[test]
fn a_short_word_is_spaced_out_between_its_ends() {
    let drawing = Drawing::from_json(&changed("/edges/3", "stalk", json!("BR"))).unwrap();
    let Point { x, y } = drawing.point("joint#4").unwrap();
    assert!((x - 1.5).hypot(y - 1.5) < 1e-9 && drawing.edge_count() == 5);
}

#[test]
fn a_newer_version_is_refused_whatever_it_holds() {
    let strange = r#"{"edges": 5, "novelty": [], "version": 2, "format": "hackenbush"}"#;
    for text in [strange, &changed("", "version", json!(2))] {
        let error = Drawing::from_json(text).unwrap_err();
        assert_eq!(error.cause(), &Cause::NewerVersion { version: 2, newest: 1 });
    }
}

#[test]
fn each_mistake_has_its_message() {
    for (object, key, value, message) in [
        ("", "format", json!("other"), "`hackenbush`"),
        ("", "ground", json!(["lfet"]), "`lfet` is on the ground"),
        ("", "rules", json!("odd"), "normal, misere or childish"),
        ("/edges/0", "color", json!("red"), "unknown field `color`"),
        ("/edges/0", "stalk", json!("B"), "item 1 of `edges` needs either"),
        ("/edges/3", "stalk", json!("G^"), "item 4 of `edges`, expected a whole number"),
        ("/vertices/1", "name", json!("left"), "listed twice"),
        ("/vertices/1", "x", json!(1e300), "item 2 of `vertices` has a coordinate"),
        ("/moves/0", "edge", json!(0), "numbered from 1"),
    ] {
        let error = Drawing::from_json(&changed(object, key, value)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(place(&Drawing::from_json(&VERSION_1.replace("blue", "bleu")).unwrap_err())[0], 13);
}

/// The reader lists the fields that it knows when it meets another.
#[test]
fn the_schema_has_the_fields_that_are_read() {
    let schema: Value = serde_json::from_str(SCHEMA).unwrap();
    for (object, definition) in [
        ("", ""),
        ("/vertices/0", "/$defs/vertex"),
        ("/edges/0", "/$defs/edge"),
        ("/edges/2/curve/0", "/$defs/point"),
        ("/moves/0", "/$defs/move"),
    ] {
        let error = serde_json::from_str::<DrawingFile>(&changed(object, "?", json!(0)));
        let error = error.unwrap_err().to_string();
        let mut known: Vec<_> = error.split('`').skip(3).step_by(2).collect();
        let properties = schema.pointer(definition).unwrap()["properties"].as_object().unwrap();
        let mut described: Vec<_> = properties.keys().collect();
        known.sort_unstable();
        described.sort_unstable();
        assert_eq!(described, known);
    }
}

#[test]
fn text_around_the_json_is_named_as_the_cause() {
    let error = Drawing::from_json("// saved today\n{}").unwrap_err();
    assert!(error.help().unwrap().contains("without comments"));
}
