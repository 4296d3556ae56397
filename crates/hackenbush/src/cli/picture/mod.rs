//! The pictures that a command is given.

mod bytes;
mod source;

use std::{io, vec};

use hackenbush_explain::english::{counted, grouped, listed};

use crate::cli::error::Error;
use crate::cli::output::style::Label;
use crate::cli::output::text::abridged;
use crate::cli::output::{self, Output};
use crate::{Colour, Cut, Drawing, EdgeId, Position, Rules};
pub use bytes::Input;
pub use source::PictureArgs;

/// The room for a vertex's name, and for a title.
const NAME_WIDTH: usize = 24;
const TITLE_WIDTH: usize = 48;

/// A longer list of fallen edges is abridged.
const MAX_FALLEN: usize = 6;

/// The pictures from one source, in order, each set up for play when its turn comes.
pub struct Pictures {
    origin: String,
    drawings: vec::IntoIter<Drawing>,
    count: usize,
    cuts: Vec<Cut>,
}

impl Pictures {
    fn new(origin: String, drawings: Vec<Drawing>, cuts: Vec<Cut>) -> Self {
        Self { origin, count: drawings.len(), drawings: drawings.into_iter(), cuts }
    }

    /// Each drawing, with the cuts that were asked for added to its moves.
    pub fn played(self) -> impl Iterator<Item = Result<Drawing, Error>> {
        let cuts = self.cuts.clone();
        self.map(move |picture| Ok(with_cuts(picture?.drawing, &cuts)))
    }

    /// What to call each of them in a message.
    pub fn names(&self) -> impl Iterator<Item = String> {
        (1..=self.count).map(|number| self.name((self.count > 1).then_some(number)))
    }

    fn name(&self, number: Option<usize>) -> String {
        let origin = &self.origin;
        number.map_or_else(|| origin.clone(), |number| format!("{origin}, picture {number}"))
    }

    fn set_up(&self, drawing: Drawing) -> Result<Picture, Error> {
        let number = (self.count > 1).then(|| self.count - self.drawings.len());
        let name = || self.name(number);
        let no_game = |cause| Error::Position(name(), cause);
        let mut position = drawing.start().map_err(no_game)?;
        if let Some(fallen) = fallen(&position) {
            output::remark(Label::Warning, format_args!("{}: {fallen}", name()));
        }
        if !drawing.moves().is_empty() {
            position = drawing.position().map_err(no_game)?;
        }
        for cut in &self.cuts {
            position = position.play(cut).map_err(|cause| Error::Cut(name(), cause))?;
        }
        Ok(Picture { drawing, position, number })
    }
}

impl Iterator for Pictures {
    type Item = Result<Picture, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.drawings.next().map(|drawing| self.set_up(drawing))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.drawings.size_hint()
    }
}

impl ExactSizeIterator for Pictures {}

/// The drawing with `cuts` after its own moves.
pub fn with_cuts(drawing: Drawing, cuts: &[Cut]) -> Drawing {
    let (first, moves) = (drawing.first(), [drawing.moves(), cuts].concat());
    let in_turn = drawing.with_moves(first, moves.clone());
    if cuts.is_empty() || in_turn.position().is_ok() {
        return in_turn;
    }
    output::remark(Label::Note, "a cut is out of turn, so who moves first is left out");
    in_turn.with_moves(None, moves)
}

/// The names of an edge's ends, fit to print: `neck – ear`.
pub fn ends(drawing: &Drawing, edge: EdgeId) -> String {
    let edge = drawing.edge(edge).expect("a position's edges are its drawing's");
    let [from, to] = edge.ends.map(|name| abridged(&name, NAME_WIDTH));
    [&from, " – ", &to].concat()
}

/// Says which edges do not stand, if there are any.
fn fallen(position: &Position) -> Option<String> {
    let count = position.edge_count() - position.standing_count();
    let edges = (0..position.edge_count()).map(EdgeId::from_index);
    let mut fallen = edges.filter(|&edge| !position.stands(edge));
    let list = listed((0..count).map(|_| fallen.next().expect("it was counted")), MAX_FALLEN);
    match count {
        0 => None,
        1 => Some(format!("edge {list} does not reach the ground, and falls before play")),
        _ => Some(format!("edges {list} do not reach the ground, and fall before play")),
    }
}

/// A drawing, and what stands of it after the cuts that were asked for.
pub struct Picture {
    drawing: Drawing,
    position: Position,
    /// Its place among several, counted from 1.
    number: Option<usize>,
}

impl Picture {
    /// The drawing as it was given, without the cuts that were asked for.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_one_of_several(&self) -> bool {
        self.number.is_some()
    }

    pub fn ends(&self, edge: EdgeId) -> String {
        ends(&self.drawing, edge)
    }

    /// Writes which picture this is, and what it is made of.
    pub fn write_heading(&self, out: &mut Output) -> io::Result<()> {
        if self.number > Some(1) {
            writeln!(out)?;
        }
        let title = self.drawing.title().map(|title| abridged(title, TITLE_WIDTH));
        let name = match (self.number, title) {
            (Some(number), Some(title)) => format!("Picture {number}, {title}: "),
            (Some(number), None) => format!("Picture {number}: "),
            (None, Some(title)) => format!("{title}: "),
            (None, None) => String::new(),
        };
        let rules = match self.position.rules() {
            Rules::Normal => String::new(),
            rules => format!(", under {} rules", rules.adjective()),
        };
        writeln!(out, "{}\n", out.styles.strong(name + &makeup(&self.position) + &rules))
    }
}

/// `7 green edges`, or `2 blue and 5 red edges, of 9 drawn`.
fn makeup(position: &Position) -> String {
    const COLOURS: [Colour; 3] = [Colour::Blue, Colour::Red, Colour::Green];
    let mut counts = COLOURS.map(|colour| (colour, 0));
    let is_long = |&edge: &EdgeId| position.stretches(edge).next().is_some();
    let stalks = position.standing().filter(is_long).count();
    for colour in
        position.standing().filter(|edge| !is_long(edge)).filter_map(|edge| position.colour(edge))
    {
        counts.iter_mut().for_each(|(kind, count)| *count += usize::from(*kind == colour));
    }
    let kinds: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
    let standing = match kinds[..] {
        [] => "no edges".to_owned(),
        [(colour, count)] => counted(count, &format!("{colour} edge")),
        _ => {
            let kinds = kinds.iter().map(|&(colour, count)| format!("{} {colour}", grouped(count)));
            listed(kinds, COLOURS.len()) + " edges"
        }
    };
    let twigs = position.standing().filter(|&edge| position.is_twigs(edge)).count();
    let long = [
        (!kinds.is_empty() || stalks == 0).then_some(standing),
        (stalks > twigs).then(|| counted(stalks - twigs, "long stalk")),
        (twigs > 0).then(|| counted(twigs, "infinite set") + " of twigs"),
    ];
    let standing = match &Vec::from_iter(long.into_iter().flatten())[..] {
        [edges, stalks, twigs] => format!("{edges}, {stalks}, and {twigs}"),
        fewer => fewer.join(", and "),
    };
    match position.edge_count() {
        drawn if drawn == position.standing_count() => standing,
        drawn => format!("{standing}, of {} drawn", grouped(drawn)),
    }
}
