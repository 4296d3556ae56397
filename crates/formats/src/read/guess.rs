//! Telling a file's format by its name, or else by its content.

use super::contest::Header;
use super::graph::dot;
use super::rows::{self, Field, Rows};
use super::xml::Xml;
use super::{Format, ReadOptions, cgsuite, foreign, json};
use crate::error::{Cause, Fault};
use crate::nauty::{HEADERS as NAUTY_HEADERS, decode};

pub fn format(text: &str, options: &ReadOptions) -> Result<Format, Fault> {
    // Anything may be saved as `.txt`, so those endings say nothing.
    let named = options.file_name.as_deref().and_then(Format::from_file_name);
    let is_telling =
        |format: &Format| !matches!(format, Format::Edges | Format::Csv | Format::Contest);
    if let Some(format) = named.filter(is_telling) {
        return Ok(format);
    }
    foreign::refuse_lookalike(text, options)?;
    let start = text.trim_start();
    if ["<?xml", "<!", "<graphml", "<svg"].iter().any(|tag| start.starts_with(tag)) {
        Ok(if Xml::open(text)?.1.name() == "svg" { Format::Svg } else { Format::GraphMl })
    } else if dot::is_dot(text) {
        Ok(Format::Dot)
    } else if let Some(format) = by_lines(text)? {
        Ok(format)
    } else if json::is_literal(text) {
        Ok(Format::Json)
    } else {
        // A contest has at least its ground, so a line such as `0 1` is always an edge.
        let header = Rows::new(text).next().as_ref().and_then(Header::parse);
        let is_contest = header.is_some_and(|header| header.vertices > 0 || header.edges.is_none());
        Ok(if is_contest { Format::Contest } else { Format::Edges })
    }
}

/// The formats with a picture on each line. No line of theirs has two fields, as an edge has.
fn by_lines(text: &str) -> Result<Option<Format>, Fault> {
    let Some(first) = rows::filled(text).next() else { return Ok(None) };
    let is_packed = |line: Field| {
        let packed = line.text.trim_start_matches([':', ';', '&']);
        packed.bytes().all(|byte| (b'?'..=b'~').contains(&byte))
    };
    let is_nauty = NAUTY_HEADERS.iter().any(|header| first.text.starts_with(header))
        || (rows::filled(text).all(is_packed) && decode(first.text.as_bytes(), 0).is_ok());
    let is_word = first.text.bytes().all(|letter| b"BRG".contains(&letter));
    let unclear = |what, help| Err(Cause::Ambiguous(what).at(first.span()).help(help));
    match (is_nauty, cgsuite::is_cgsuite(text)) {
        (true, true) => unclear(
            "this could be a CGSuite string or one of nauty's graphs",
            "say which with --format cgsuite or --format sparse6",
        ),
        (true, false) if is_word => unclear(
            "this could be a stalk word or a graph in graph6",
            "give a word with --stalks, or say --format graph6",
        ),
        (true, false) => Ok(Some(Format::Graph6)),
        (false, true) => Ok(Some(Format::CgSuite)),
        (false, false) => Ok(None),
    }
}

/// A first line of two numbers is a header only if the rows are as many and as small as it says.
pub fn starts_with_edge(text: &str, options: &ReadOptions) -> Result<bool, Fault> {
    let mut rows = Rows::new(text);
    let Some(first) = rows.next() else { return Ok(false) };
    let Some(Header { vertices, edges: Some(edges) }) = Header::parse(&first) else {
        return Ok(false);
    };
    let (mut lowest, mut count) = (u64::MAX, 0);
    for row in rows {
        count += 1;
        match row.ends.map(|end| end.number().filter(|&vertex| vertex <= vertices)) {
            [Some(from), Some(to)] if count <= edges => lowest = lowest.min(from).min(to),
            _ => return Ok(true),
        }
    }
    if count != edges || (lowest > 0 && options.ground.is_empty()) {
        return Ok(count != edges);
    }
    Err(Cause::AmbiguousFormat.at(first.whole.span()).help(
        "--format edges reads it as an edge, and --format contest as a header for vertices from 1; \
         for vertices from 0, put `#` before it",
    ))
}
