//! Contest files: cases of a header `N` or `N M`, then edges on the vertices 1 to N.

use hackenbush_core::Colour;

use super::colour::Paint;
use super::ground::GroundHints;
use super::plain::PlainReader;
use super::rows::{Field, Row, Rows, most_rows};
use super::{Collector, Note};
use crate::error::{Cause, Fault, quote};

/// The numbers on a line `N` or `N M`.
#[derive(Clone, Copy)]
pub struct Header {
    pub vertices: u64,
    /// Left out for a tree.
    pub edges: Option<u64>,
}

impl Header {
    pub fn parse(row: &Row) -> Option<Self> {
        let [vertices, edges] = row.ends;
        let edges = if edges.is_empty() { None } else { Some(edges.number()?) };
        row.rest.is_empty().then_some(Self { vertices: vertices.number()?, edges })
    }

    pub fn edge_count(self) -> u64 {
        self.edges.unwrap_or(self.vertices.saturating_sub(1))
    }

    /// Whether this first line counts the cases, given the lines after it. It looks no further than
    /// it must, since a stream has to hold what it has looked at.
    ///
    /// A lone number before another is a count. Before a pair it heads a tree, unless too many
    /// lines follow, all of which make sense as cases `N M`.
    pub fn is_count(self, later: impl Iterator<Item = impl AsRef<str>>) -> bool {
        let (mut last_vertex, mut edges_left) = (0, 0);
        for (place, line) in (1..).zip(later.take_while(|_| self.edges.is_none())) {
            let row = Row::new(line.as_ref(), 0);
            let is_vertex = |end: &Field| end.number().is_some_and(|end| end <= last_vertex);
            match Header::parse(&row) {
                Some(Header { edges: None, .. }) => return place == 1,
                Some(header) if edges_left == 0 => {
                    (last_vertex, edges_left) = (header.vertices, header.edge_count());
                }
                _ if edges_left > 0 && row.ends.iter().all(is_vertex) => edges_left -= 1,
                _ => return false,
            }
            if place >= self.vertices {
                return true;
            }
        }
        false
    }
}

/// The error for a line after all the cases that were counted.
pub fn surplus(row: &Row) -> Fault {
    let fault = row.whole.expected("the end of the file");
    if Header::parse(row).is_none_or(|header| header.edges.is_some()) {
        return fault.help("check the counts");
    }
    fault.help(
        "if each test is a forest of several trees, write it as one case `N M`, with every root as \
         vertex 1",
    )
}

/// Reads cases one after another, or after a count of them.
pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    let mut later = Rows::new(text);
    let first = later.next();
    let header = first.as_ref().and_then(Header::parse);
    let count = header.filter(|header| header.is_count(later.clone().map(|row| row.whole.text)));
    let Some((Header { vertices: promised, .. }, first)) = count.zip(first) else {
        let mut cases = Cases::new(Rows::new(text), collector);
        while cases.next()? {}
        if header.is_some_and(|header| header.edges == Some(0)) && later.next().is_none() {
            collector.note(Note::LoneHeader);
        }
        return Ok(());
    };
    let mut cases = Cases::new(later, collector);
    for found in 0..promised {
        if !cases.next()? {
            return Err(Cause::EndsEarly { items: "cases", promised, found }.at(first.whole.span()));
        }
    }
    cases.rows.next().map_or(Ok(()), |row| Err(surplus(&row)))
}

struct Cases<'a, 'b> {
    rows: Rows<'a>,
    collector: &'a mut Collector<'b>,
    plain: PlainReader,
    /// Whether headers are `N M`, once one has been seen.
    counts_edges: Option<bool>,
    /// Whether colours are `0` and `1`, once an edge has been seen.
    digit_colours: Option<bool>,
}

impl<'a, 'b> Cases<'a, 'b> {
    fn new(rows: Rows<'a>, collector: &'a mut Collector<'b>) -> Self {
        let plain = PlainReader::new(collector.options.threads);
        Self { rows, collector, plain, counts_edges: None, digit_colours: None }
    }

    /// Reads the next case, and says whether there was one.
    fn next(&mut self) -> Result<bool, Fault> {
        let Some(first) = self.rows.next() else { return Ok(false) };
        let header = self.header(&first)?;
        let promised = header.edge_count();
        let wanted = usize::try_from(promised).unwrap_or(usize::MAX);
        let room = wanted.min(most_rows(self.rows.unread().text.as_bytes()));
        self.collector.expect_numbers(1, header.vertices, room);
        while self.collector.draft.len() < wanted {
            let found = self.collector.draft.len() as u64;
            let ends_early = Cause::EndsEarly { items: "edges", promised, found };
            let row = self.rows.next().ok_or_else(|| ends_early.at(first.whole.span()))?;
            row.check_comment()?;
            let [from, to] = row.ends.map(|end| vertex(end, header.vertices));
            let (ends, paint) = ([from?, to?], self.paint(row.rest)?);
            if let Some(colour) = self.collector.edge(ends, paint, row.whole.span())? {
                self.plain.learn(&self.rows, row.ends, colour);
            }
            self.plain.read(&mut self.rows, &mut self.collector.draft, wanted);
        }
        let drawing = self.collector.finish(GroundHints::usual(&["1"]))?;
        self.collector.push(drawing);
        Ok(true)
    }

    fn header(&mut self, row: &Row) -> Result<Header, Fault> {
        let fits = |header: &Header| self.counts_edges != Some(header.edges.is_none());
        let header = Header::parse(row).filter(fits).ok_or_else(|| match self.counts_edges {
            None => row.whole.expected("a header `N` or `N M`"),
            Some(true) => row.whole.expected("a header `N M`").help("check the count of edges"),
            Some(false) => row.whole.expected("a header `N`").help(
                "a header `N` is followed by the N - 1 edges of a tree; for M edges, write `N M`",
            ),
        })?;
        if header.vertices == 0 {
            return Err(row.ends[0].expected("at least 1 vertex"));
        }
        self.counts_edges = Some(header.edges.is_some());
        Ok(header)
    }

    fn paint(&mut self, field: Field) -> Result<Paint, Fault> {
        let digits = *self.digit_colours.get_or_insert_with(|| field.number().is_some());
        match field.text {
            "0" if digits => Ok(Paint::Colour(Colour::Blue)),
            "1" if digits => Ok(Paint::Colour(Colour::Red)),
            _ if digits => Err(field.expected("0 for blue or 1 for red")),
            "0" | "1" => Err(field.expected("colours written as on the first edge")),
            _ => match Paint::read(field)? {
                Paint::Word(_) => Err(field.expected("the colour of one edge")),
                paint => Ok(paint),
            },
        }
    }
}

/// The name of a vertex from 1 to `last`.
fn vertex(field: Field<'_>, last: u64) -> Result<&str, Fault> {
    match field.number() {
        Some(number) if (1..=last).contains(&number) => Ok(field.text.trim_start_matches('0')),
        Some(_) => {
            Err(Cause::VertexOutOfRange { vertex: quote(field.text), last }.at(field.span()))
        }
        None => Err(field.expected("the number of a vertex")),
    }
}
