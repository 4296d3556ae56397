//! One problem's figures: as a question, and with its answer.

use hackenbush_core::{EdgeList, Position};
use hackenbush_explain::english::name;
use hackenbush_figures::{Figure, Layout};
use hackenbush_formats::Drawing;

use crate::wording::spelt;
use crate::{Key, Problem};

/// In points, where there is room.
const EDGE_LENGTH: f64 = 42.0;

/// More edges than this crowd half the width of a page.
const MOST_IN_A_COLUMN: usize = 20;

/// The room to draw in is that of this picture, which is left out.
const ROOM_TO_DRAW: &str = "GGGG + GGGG + GGGG + GGGG + GGGG + GGGG";

#[derive(Clone, Debug)]
pub struct Item {
    pub number: usize,
    pub problem: Problem,
    layout: Layout,
    blank: Option<Layout>,
}

impl Item {
    pub fn new((number, problem): (usize, Problem)) -> Self {
        let blank = matches!(problem.key, Key::Drawn(_))
            .then(|| Layout::new(&Drawing::from_stalks(ROOM_TO_DRAW).expect("these are stalks")));
        Self { number, layout: Layout::new(&problem.drawing), blank, problem }
    }

    pub fn asks_for_a_cut(&self) -> bool {
        matches!(self.problem.key, Key::Cuts { .. })
    }

    pub fn is_large(&self) -> bool {
        self.problem.position.standing_count() > MOST_IN_A_COLUMN
    }

    pub fn question(&self) -> Figure<'_> {
        let task = match &self.problem.key {
            Key::Cuts { player, .. } if self.problem.position.has_heights() => {
                format!("{} to move and win.\nCut edge _____, at height _____", name(*player))
            }
            Key::Cuts { player, .. } => format!("{} to move. Cut edge _____", name(*player)),
            Key::Winner(..) => "Who wins?\nBlue / Red / first / second".to_owned(),
            Key::Value(_) => "Find the value: __________".to_owned(),
            Key::Drawn(value) => format!("Draw a picture worth {}.", spelt(value)),
        };
        let mut lines = vec![format!("{}. {task}", self.number)];
        lines.extend(self.problem.unusual_rules());
        lines.push(self.problem.note.clone());
        let figure = match &self.blank {
            Some(blank) => Figure::new(blank).showing(&Position::new(EdgeList::default())),
            None => self.picture(),
        };
        figure.caption(lines.join("\n"))
    }

    pub fn key(&self) -> Figure<'_> {
        self.solved().caption(format!("{}. {}", self.number, self.problem.answer()))
    }

    /// The picture, with any winning cuts marked.
    pub fn solved(&self) -> Figure<'_> {
        let Key::Cuts { edges, cut, .. } = &self.problem.key else { return self.picture() };
        let figure = self.picture().highlight(edges.iter().copied());
        figure.cutting(&self.problem.position, cut).expect("a winning cut is legal")
    }

    fn picture(&self) -> Figure<'_> {
        let figure = Figure::new(&self.layout).showing(&self.problem.position);
        figure.scale(EDGE_LENGTH).edge_numbers(self.asks_for_a_cut())
    }
}
