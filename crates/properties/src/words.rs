//! What fits on one line: stalk words, heights, cuts, graph6, sparse6, CGSuite strings and limits.

#[allow(dead_code, reason = "the command uses the rest")]
#[path = "../../hackenbush/src/cli/limits/units.rs"]
mod units;

use std::fmt::{Debug, Display};

use hackenbush_formats::Format::{CgSuite, Graph6, Sparse6};
use hackenbush_formats::{Drawing, PlainGraph, ReadError, parse_cut, parse_height, parse_stalk};

use crate::reading::{self, options};
use crate::{Seeds, manual};

/// Whatever is read prints as something that reads the same.
pub fn check(bytes: &[u8]) {
    for format in [Graph6, CgSuite] {
        reading::check(bytes, &options(format));
    }
    if let Ok(graph) = PlainGraph::from_line(bytes) {
        let mut ends = graph.edges().as_flattened().iter();
        assert!(ends.all(|&end| (end as usize) < graph.vertex_count()));
    }
    let Ok(text) = str::from_utf8(bytes) else { return };
    check_printing(text, parse_stalk);
    check_printing(text, parse_height);
    check_printing(text, parse_cut);
    match Drawing::from_stalks_with(text, &options(None)) {
        Ok(drawing) => reading::check_drawing(&drawing, text.len()),
        Err(error) => reading::check_refusal(&error),
    }
    check_limits(text);
}

fn check_printing<T: Debug + Display + PartialEq>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, ReadError>,
) {
    match parse(text) {
        Ok(empty_word) if empty_word.to_string().is_empty() => {}
        Ok(item) => assert_eq!(parse(&item.to_string()), Ok(item)),
        Err(error) => reading::check_refusal(&error),
    }
}

fn check_limits(text: &str) {
    // A size is shown to a tenth of its unit.
    if let Ok(size @ units::Bytes(bytes @ 1024..)) = text.parse() {
        let units::Bytes(shown) = size.to_string().parse().expect("a size reads back");
        assert!(shown.abs_diff(bytes) <= bytes / 20 + 1, "{bytes} is shown as {size}");
    }
    if let Ok(units::Seconds(Some(time))) = text.parse() {
        let typed: f64 = text.trim_end_matches('s').trim().parse().expect("a time is a number");
        assert!((time.as_secs_f64() - typed).abs() <= 1e-9 * typed.max(1.0), "{time:?}");
    }
}

/// The examples, and the manual's words.
pub fn seeds() -> Seeds {
    let pages = ["reference/formats.md", "theory/long-stalks.md"].map(manual::code).concat();
    let limits = ["500M", "1.5gib", "2.5s", "none"].map(Vec::from).into();
    [reading::written_examples(&[Graph6, Sparse6, CgSuite]), pages, limits].concat()
}
