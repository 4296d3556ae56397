//! What is known only when a picture is whole: whose the black edges are, and whether the colours
//! stand under some other name, such as `label` or `player`.

use std::collections::BTreeMap;
use std::ops::Range;

use hackenbush_core::Colour::{self, Blue, Green, Red};

use super::spelling::{Paint, is_missing, is_paint, is_plain};
use crate::error::{Cause, Fault, quote};
use crate::read::Note;
use crate::read::rows::{Field, MAX_WIDTH};

/// Names that say who may cut an edge, whatever their values.
const OWNERS: [&str; 6] = ["player", "owner", "team", "farbe", "couleur", "kleur"];

#[derive(Default)]
pub struct Colouring {
    /// Whether an edge of a format with attributes has no colour.
    pub lacks_some: bool,
    has_colours: bool,
    /// The black edges, and where the first is.
    black: Vec<usize>,
    first_black: Range<usize>,
    /// The latest edge, and whether it has no colour.
    latest: (usize, bool),
    others: BTreeMap<String, Candidate>,
}

/// An attribute or a column that might hold the colours.
#[derive(Default)]
struct Candidate {
    /// The colour that it gives each edge, while all its values are colours. `None` is black.
    colours: Vec<(usize, Option<Colour>)>,
    has_other_values: bool,
    /// The first value that a person would hardly write unless it were a colour.
    telling: Option<Range<usize>>,
    /// The first value that is blue or red.
    partisan: Option<Range<usize>>,
    is_on_bare_edge: bool,
}

impl Colouring {
    /// Takes the paint of the edge at `index`, and gives its colour until [`Self::settle`].
    pub fn add(&mut self, index: usize, paint: &Paint) -> Colour {
        self.latest = (index, matches!(paint, Paint::Missing));
        self.has_colours |= matches!(paint, Paint::Colour(_) | Paint::Word(_));
        match paint {
            Paint::Colour(colour) => return *colour,
            Paint::Black(span) if self.black.is_empty() => self.first_black = span.clone(),
            Paint::Black(_) => {}
            Paint::Missing | Paint::Word(_) => return Green,
        }
        self.black.push(index);
        Green
    }

    /// Takes another attribute of the latest edge. Says whether it reads as a colour.
    pub fn observe(&mut self, name: &str, value: &str, span: Range<usize>) -> bool {
        let field = Field { text: value, start: span.start };
        let is_short = value.len() <= 2 * MAX_WIDTH;
        // A tuple is likelier to be a place than a colour.
        let is_named = name.contains("colo") || name.contains("rgb") || OWNERS.contains(&name);
        let shade = Paint::shade(field).filter(|_| is_named || !value.starts_with(['(', '[']));
        // Text is drawn in black unless its colour says something.
        let is_text = name.contains("font");
        if is_missing(value) || (is_text && !matches!(shade, Some(Paint::Colour(_)))) {
            return false;
        }
        if !self.others.contains_key(name) {
            self.others.insert(name.to_owned(), Candidate::default());
        }
        let candidate = self.others.get_mut(name).expect("it was just added");
        let colour = if let Some(Paint::Colour(colour)) = shade { Some(colour) } else { None };
        let is_word = is_short && shade.is_none() && is_paint(field);
        let is_telling = colour != Some(Green)
            && (is_named || is_plain(value) || is_word || (is_short && value.contains("\"colo")));
        let is_partisan = matches!(colour, Some(Blue | Red));
        candidate.is_on_bare_edge |= self.latest.1 && (is_telling || is_partisan);
        candidate.telling = candidate.telling.take().or(is_telling.then(|| span.clone()));
        candidate.partisan = candidate.partisan.take().or(is_partisan.then_some(span));
        candidate.has_other_values |= shade.is_none() || is_text;
        if !candidate.has_other_values {
            candidate.colours.push((self.latest.0, colour));
        }
        shade.is_some()
    }

    pub fn settle(mut self, colours: &mut [Colour]) -> Result<Vec<Note>, Fault> {
        let mut notes = Vec::new();
        if let Some((name, chosen)) = self.choose()? {
            notes.push(Note::ColoursFrom(quote(&name)));
            (self.lacks_some, self.has_colours) = (chosen.colours.len() < colours.len(), true);
            (self.black, self.first_black) = (Vec::new(), chosen.partisan.unwrap_or_default());
            for (edge, colour) in chosen.colours {
                colours[edge] = colour.unwrap_or(Green);
                self.black.extend(colour.is_none().then_some(edge));
            }
        }
        if self.black.is_empty() {
        } else if colours.contains(&Blue) && !colours.contains(&Red) {
            self.black.iter().for_each(|&edge| colours[edge] = Red);
        } else if self.black.len() == colours.len() {
            notes.push(Note::BlackIsNeutral);
        } else {
            let help = "write red for an edge of Red's, or green for one that either may cut";
            return Err(Cause::AmbiguousBlack.at(self.first_black).help(help));
        }
        notes.extend((self.lacks_some && self.has_colours).then_some(Note::SomeUncoloured));
        Ok(notes)
    }

    /// The attribute that holds the colours, if no edge has its own and nothing else suggests any.
    fn choose(&mut self) -> Result<Option<(String, Candidate)>, Fault> {
        let mut chosen: Option<(String, Candidate)> = None;
        let mut doubtful = None;
        for (name, candidate) in std::mem::take(&mut self.others) {
            let is_whole = !candidate.has_other_values;
            let evidence = if is_whole { &candidate.partisan } else { &candidate.telling };
            let Some(span) = evidence.clone() else { continue };
            match &chosen {
                _ if self.has_colours && !candidate.is_on_bare_edge => {}
                None if is_whole && !self.has_colours => chosen = Some((name, candidate)),
                Some((_, first)) if is_whole && first.colours == candidate.colours => {}
                _ => doubtful = doubtful.or(Some((name, span))),
            }
        }
        let Some((name, span)) = doubtful else { return Ok(chosen) };
        let cause = Cause::Invalid(format!("`{}` seems to give this edge's colour", quote(&name)));
        Err(cause.at(span).help("give every edge a `color` that is blue, red or green"))
    }
}
