//! What holds for the reader of every format.

use hackenbush_formats::{
    Drawing, Format, Loss, ReadError, ReadOptions, Reading, examples, read, write,
};

use crate::Seeds;
use crate::fingerprint::fingerprint;

/// Larger pictures are read but not written, which would take most of the time.
const MAX_EDGES: usize = 200;

/// The most bytes of a message, however long the input.
const MAX_MESSAGE_BYTES: usize = 1000;

pub fn options(format: impl Into<Option<Format>>) -> ReadOptions {
    ReadOptions::default().format(format).most_unfolded(1000)
}

/// The built-in pictures in those formats that can hold them.
pub fn written_examples(formats: &[Format]) -> Seeds {
    let infinite = Drawing::from_stalks("B R^w + G^(w+2) + (BR)^20000").expect("these are words");
    let drawings = examples().iter().map(|example| example.drawing()).chain([infinite]);
    let texts = |drawing| formats.iter().filter_map(move |&format| write(&drawing, format).ok());
    drawings.flat_map(texts).map(|written| written.text.into()).collect()
}

/// The bytes are refused in good order, or hold pictures that can be written and read again.
pub fn check(bytes: &[u8], options: &ReadOptions) -> Option<Reading> {
    let reading = read(bytes, options).map_err(|error| check_refusal(&error)).ok()?;
    reading.notes.iter().for_each(|note| check_message(&note.to_string()));
    check_drawing(&reading.drawings[0], bytes.len());
    Some(reading)
}

pub fn check_refusal(error: &ReadError) {
    check_message(&error.to_string());
    error.help().inspect(|help| check_message(help));
    if let Some(place) = error.place() {
        check_message(&place.text);
        assert!(place.offset <= place.text.chars().count(), "{place:?}");
    }
}

/// A message is short, and cannot take over a terminal.
pub fn check_message(text: &str) {
    assert!(text.len() <= MAX_MESSAGE_BYTES && !text.contains(char::is_control), "{text:?}");
}

/// The drawing file keeps everything, and the format that `choice` picks keeps the game.
pub fn check_drawing(drawing: &Drawing, choice: usize) {
    if drawing.edge_count() > MAX_EDGES {
        return;
    }
    let file = drawing.to_json();
    let copy = Drawing::from_json(&file).unwrap_or_else(|error| panic!("{error} in {file}"));
    assert!(copy.edges().eq(drawing.edges()) && copy.vertices().eq(drawing.vertices()), "{file}");
    assert_eq!(copy.to_json(), file);
    check_conversion(drawing, Format::ALL[choice % Format::ALL.len()]);
}

fn check_conversion(drawing: &Drawing, format: Format) {
    use Format::*;
    let is_long = drawing.edges().any(|edge| edge.stalk.is_some());
    if is_long && matches!(format, Contest | Graph6 | Sparse6 | CgSuite) {
        return;
    }
    let (Ok(position), Ok(written)) = (drawing.position(), write(drawing, format)) else { return };
    let (text, keeps) = (&written.text, |loss| !written.losses.contains(&loss));
    let told = read(text.as_bytes(), &ReadOptions::default().format(format));
    let told = told.unwrap_or_else(|error| panic!("{error} in this {format}:\n{text}"));
    // A guess may give up, but may not see another picture.
    for reading in read(text.as_bytes(), &ReadOptions::default()).into_iter().chain([told]) {
        let [copy] = &reading.drawings[..] else { panic!("several pictures in\n{text}") };
        let after = copy.position().unwrap_or_else(|error| panic!("{error} in\n{text}"));
        assert!(is_long || fingerprint(&after) == fingerprint(&position), "the game of\n{text}");
        assert!(!keeps(Loss::Title) || copy.title() == drawing.title(), "the title of\n{text}");
        if [Loss::Numbers, Loss::Moves, Loss::FallenEdges].into_iter().all(keeps) {
            let keeps_ends = keeps(Loss::Names) && keeps(Loss::Feet);
            assert_eq!(copy.edge_count(), drawing.edge_count(), "{text}");
            for (mut new, mut old) in copy.edges().zip(drawing.edges()) {
                assert_eq!((new.colour, new.stalk), (old.colour, old.stalk), "{text}");
                new.ends.sort();
                old.ends.sort();
                assert!(!keeps_ends || new.ends == old.ends, "the names in\n{text}");
            }
        }
    }
}

/// Two spellings of a file hold the same edges on the same ground.
pub fn check_same(reading: &Reading, other_spelling: &[u8], options: &ReadOptions) {
    let other = read(other_spelling, options).expect("the other spelling is read too");
    assert_eq!(other.drawings.len(), reading.drawings.len());
    for (one, other) in reading.drawings.iter().zip(&other.drawings) {
        assert!(one.edges().eq(other.edges()), "{}\n{}", one.to_json(), other.to_json());
        assert!(one.vertices().eq(other.vertices()), "{}\n{}", one.to_json(), other.to_json());
    }
}
