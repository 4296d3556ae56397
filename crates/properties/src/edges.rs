//! Edge lists, tables, contest files, encodings, and the guess between all formats.

use hackenbush_formats::Format::{Contest, Csv, Edges};

use crate::reading::{self, options};
use crate::{Seeds, manual};

/// Besides what holds for every reader, line ends do not matter.
pub fn check(bytes: &[u8]) {
    reading::check(bytes, &options(None));
    reading::check(bytes, &options(Edges).ground(["1"]));
    for options in [options(Edges), options(Contest)] {
        let Some(reading) = reading::check(bytes, &options) else { continue };
        if let Ok(text) = str::from_utf8(bytes)
            && !text.contains(['\r', '\0'])
        {
            reading::check_same(&reading, text.replace('\n', "\r\n").as_bytes(), &options);
            // The fast paths go by how the line before ended, so this keeps lines out of them.
            let ends = ["\n", "\r\n", "\n\n"].into_iter().cycle();
            let mixed: String = text.split('\n').zip(ends).flat_map(<[_; 2]>::from).collect();
            if text.lines().count() < 10 && !text.contains(['"', '\'']) {
                reading::check_same(&reading, mixed.as_bytes(), &options);
            }
        }
    }
}

/// The examples, and the manual's lines.
pub fn seeds() -> Seeds {
    let pages = ["reference/formats.md", "guides/contests.md"].map(manual::code).concat();
    [reading::written_examples(&[Edges, Csv, Contest]), pages].concat()
}
