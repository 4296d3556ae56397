//! From records of edges to drawings. Every parser hands its edges to the [`Collector`].

use std::mem::{discriminant, take};
use std::ops::Range;

use hackenbush_core::{Colour, MAX_EDGES};

use super::attributes::Attributes;
use super::colour::{Colouring, Paint};
use super::ground::{self, GroundHints};
use super::{Note, ReadOptions};
use crate::drawing::{Draft, Drawing, Names, UnfoldLimit};
use crate::error::{Cause, Fault, quote};
use crate::numeral;

/// What a file holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// The pictures, in order. There is at least one.
    pub drawings: Vec<Drawing>,
    /// Choices that the reader made, and that a person should hear of.
    pub notes: Vec<Note>,
}

/// The pictures of one file so far, and the edges of the next.
pub struct Collector<'a> {
    pub options: &'a ReadOptions,
    pub draft: Draft,
    pub unfold_limit: UnfoldLimit,
    pub colouring: Colouring,
    /// Where a name such as `Ground` first stands.
    misspelt_ground: Option<Range<usize>>,
    reading: Reading,
}

impl<'a> Collector<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            draft: Draft::default(),
            unfold_limit: options.unfold_limit(),
            colouring: Colouring::default(),
            misspelt_ground: None,
            reading: Reading::default(),
        }
    }

    /// Expects about so many edges between numbers from `first` to `last`, which need no table of
    /// names. The solver's arrays reach to the largest vertex, so far larger numbers stay names.
    pub fn expect_numbers(&mut self, first: u32, last: u64, edges: usize) {
        let end = edges.saturating_mul(2).saturating_add(256).min(1 << 31) as u64;
        self.draft = Draft::numbered(first..end.min(last.saturating_add(1)) as u32, edges);
    }

    /// Adds an edge or a stalk, whose record is at `span`. Gives its colour, if that is the same in
    /// any picture.
    pub fn edge(
        &mut self,
        ends: [&str; 2],
        paint: Paint,
        span: Range<usize>,
    ) -> Result<Option<Colour>, Fault> {
        if self.misspelt_ground.is_none() && ends.into_iter().any(ground::is_misspelt) {
            self.misspelt_ground = Some(span.clone());
        }
        let colour = self.colouring.add(self.draft.len(), &paint);
        let is_settled = matches!(paint, Paint::Missing | Paint::Colour(_));
        if let Paint::Word(word) = paint {
            self.unfold_limit.charge(&word).map_err(|cause| cause.at(span))?;
            self.draft.join_stalk(ends, word);
        } else {
            self.draft.join(ends, colour);
        }
        if self.draft.len() > MAX_EDGES {
            return Err(Cause::TooMany { items: "edges", most: MAX_EDGES }.into());
        }
        Ok(is_settled.then_some(colour))
    }

    /// Adds an edge whose colour or stalk word is somewhere among its attributes.
    pub fn described_edge(
        &mut self,
        mut ends: [&str; 2],
        attributes: &Attributes,
        span: Range<usize>,
    ) -> Result<(), Fault> {
        if attributes.get("style").is_some_and(|style| style.is_invisible()) {
            self.note(Note::InvisibleEdges);
            return Ok(());
        }
        let paint = attributes.paint()?;
        // Other programs may swap an edge's ends, so a stalk can say where it starts.
        match attributes.get("foot").filter(|_| matches!(paint, Paint::Word(_))) {
            Some(foot) if foot.value == ends[1] => ends.reverse(),
            Some(foot) if foot.value != ends[0] => {
                return Err(foot.expected("one of this stalk's two ends"));
            }
            _ => {}
        }
        self.colouring.lacks_some |= matches!(paint, Paint::Missing);
        self.edge(ends, paint, span)?;
        for other in attributes.iter().filter(|attribute| !attribute.is_read()) {
            self.colouring.observe(&other.name, &other.value, other.span.clone());
        }
        Ok(())
    }

    /// Ends a picture. The caller adds what else it knows, and gives it to [`Self::push`].
    pub fn finish(&mut self, hints: GroundHints) -> Result<Drawing, Fault> {
        let mut draft = take(&mut self.draft);
        let colours = take(&mut self.colouring).settle(&mut draft.colours)?;
        let misspelt = self.misspelt_ground.take();
        let (ground, choice) = ground::choose(&self.options.ground, hints, &draft, misspelt)?;
        let notes = colours.into_iter().chain(choice).chain(similar_names(&draft.names));
        notes.for_each(|note| self.note(note));
        Ok(draft.finish(&ground))
    }

    pub fn push(&mut self, drawing: Drawing) {
        self.reading.drawings.push(drawing);
    }

    /// Adds a drawing that came whole, with a ground of its own unless the options name another.
    pub fn push_whole(&mut self, mut drawing: Drawing) -> Result<(), Fault> {
        if !self.options.ground.is_empty() && drawing.edge_count() > 0 {
            drawing = drawing.stood_on(&self.options.ground).map_err(ground::unknown)?;
        }
        self.push(drawing);
        Ok(())
    }

    /// Adds a note, unless there is one of its kind.
    pub fn note(&mut self, note: Note) {
        if !self.has_note_like(&note) {
            self.reading.notes.push(note);
        }
    }

    pub fn has_note_like(&self, note: &Note) -> bool {
        self.reading.notes.iter().any(|other| discriminant(other) == discriminant(note))
    }

    pub fn is_empty(&self) -> bool {
        self.reading.drawings.is_empty()
    }

    pub fn into_reading(self) -> Result<Reading, Fault> {
        if self.is_empty() {
            Err(Cause::expected("a picture", "").into())
        } else {
            Ok(self.reading)
        }
    }
}

/// A note on the first pair of names like `7` and `007`, `7` and `7.0`, or `fork` and `Fork`.
fn similar_names(names: &Names) -> Option<Note> {
    let Names::Table(table) = names else { return None };
    table.iter().find_map(|name| {
        let plainer = match name.as_bytes() {
            [b'0'..=b'9', .., b'.', b'0'] => name[..name.len() - 2].to_owned(),
            [b'0', _, ..] => numeral::whole(name)?.to_string(),
            [b'A'..=b'Z', second, _, ..] if second.is_ascii_alphabetic() => name.to_lowercase(),
            _ => return None,
        };
        names.find(&plainer).map(|_| Note::SimilarNames([quote(&plainer), quote(name)]))
    })
}
