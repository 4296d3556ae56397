//! The readers and the examples, through the public interface.

mod contest;
mod dot;
mod drawing;
mod drawing_file;
mod edges;
mod examples;
mod graphs;
mod nauty;
mod ordinary;
mod plain;
mod programs;
mod stalks;
mod tables;
mod writing;

use hackenbush_formats::{Drawing, ReadError, ReadOptions, read};

/// A drawing as `ground: from to colour, …`.
fn show(drawing: &Drawing) -> String {
    let mut ground: Vec<_> = drawing.ground().collect();
    ground.sort();
    let edges = drawing.edges().map(|edge| format!("{} {}", edge.ends.join(" "), edge.colour));
    format!("{}: {}", ground.join(" "), edges.collect::<Vec<_>>().join(", "))
}

fn read_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<String, ReadError> {
    let drawings = read(text.as_ref(), options)?.drawings;
    Ok(drawings.iter().map(show).collect::<Vec<_>>().join(" | "))
}

#[track_caller]
fn shown(text: &str) -> String {
    read_with(text, &ReadOptions::default()).unwrap()
}

#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> ReadError {
    read_with(text, &ReadOptions::default()).unwrap_err()
}

/// An error's line, column and length.
fn place(error: &ReadError) -> [usize; 3] {
    let place = error.place().unwrap();
    [place.line, place.column, place.length]
}
