//! The answer for one picture.

use hackenbush_core::{EdgeId, Position, Rules, Solution, Solver};
use hackenbush_values::{Player, Value};
use serde::{Deserialize, Serialize};

use super::Question;

/// One line of a batch's output. Whatever was not asked for or not proved is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The record's place in the stream, counted from 1.
    pub record: u64,
    /// The record's id or title, or the line itself if that is a graph or stalks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The vertex that is the ground, when each takes a turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ground: Option<String>,
    /// A letter for each edge, when every colouring is tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<String>,
    /// How many edges the picture has.
    pub edges: Option<usize>,
    /// How many of them do not stand, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallen: Option<usize>,
    /// The value in plain notation.
    pub value: Option<String>,
    /// In place of a value too long to print, its shared subforms. The last is the value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subforms: Option<Vec<Subform>>,
    /// `blue`, `red`, `first` or `second`.
    pub outcome: Option<String>,
    /// The cuts that win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_moves: Option<WinningMoves>,
    /// What left the answer incomplete: `time`, `memory`, `size`, `unsupported` or `interrupted`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<String>,
    /// Why the record is no picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

/// A named part of a value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subform {
    /// Its name.
    pub name: String,
    /// Its form, which may use earlier names.
    pub form: String,
}

/// The numbers of the edges whose cuts win for each starter, unless some are undecided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningMoves {
    /// Blue's.
    pub blue: Option<Vec<u32>>,
    /// Red's.
    pub red: Option<Vec<u32>>,
}

impl Row {
    pub(super) fn answer(&mut self, position: &Position, question: Question, solver: &Solver) {
        self.edges = Some(position.edge_count());
        self.fallen = Some(position.edge_count() - position.standing_count()).filter(|&n| n > 0);
        let finished = match question {
            Question::Everything => return self.take_everything(&solver.solve(position)),
            Question::Value if position.rules() != Rules::Misere => {
                solver.value(position).map(|value| self.take_value(&value))
            }
            _ => solver.outcome(position).map(|outcome| self.outcome = Some(outcome.to_string())),
        };
        if let Err(unfinished) = finished {
            self.take_the_rest(unfinished.proved());
        }
    }

    fn take_everything(&mut self, solution: &Solution) {
        solution.value().inspect(|value| self.take_value(value));
        let [blue, red] = Player::BOTH.map(|player| {
            Some(solution.winning_cuts(player)?.into_iter().map(EdgeId::number).collect())
        });
        self.winning_moves = Some(WinningMoves { blue, red });
        self.take_the_rest(solution);
    }

    fn take_value(&mut self, value: &Value) {
        (self.value, self.outcome) = (value.plain(), Some(value.outcome().to_string()));
        let subforms = || value.subforms().into_iter().map(|(name, form)| Subform { name, form });
        self.subforms = self.value.is_none().then(|| subforms().collect());
    }

    fn take_the_rest(&mut self, solution: &Solution) {
        self.outcome = solution.outcome().map(|outcome| outcome.to_string());
        self.limit = solution.unsolved().map(|limit| limit.name().to_owned());
    }
}
