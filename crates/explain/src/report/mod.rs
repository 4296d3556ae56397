//! The one answer about a picture, of which each host shows a view.

mod details;
pub mod plain;
mod summary;
pub(crate) mod why;

pub use details::{
    ByStarter, Details, End, Interval, Partial, Remark, WinningHeight, WinningMoves,
};
use hackenbush_core::{Goal, Position, Solution, Solver};
use hackenbush_values::{Budget, Outcome, Unsolved, Value};
use serde::{Deserialize, Serialize, Serializer};
pub use summary::{is_named, summary};

/// What to find out about a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// The winner.
    Outcome,
    /// The winner and, if the rules have values, the value.
    #[default]
    Value,
    /// Those and the winning cuts.
    Everything,
}

/// All that was proved about a picture. Whatever was not asked for or not proved is `None`.
///
/// serde writes it as `hackenbush solve --json` does.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How many edges the picture has, standing or not.
    pub edges: Option<usize>,
    /// How many of them do not stand, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallen: Option<usize>,
    /// The exact value.
    #[serde(flatten, serialize_with = "plain::serialize")]
    pub value: Option<Value>,
    /// Who wins. A [draw](Self::is_drawn) has none.
    #[serde(skip)]
    pub outcome: Option<Outcome>,
    #[serde(rename = "outcome")]
    outcome_name: Option<String>,
    /// Every cut that wins, unless neither player's are all decided.
    pub winning_moves: Option<WinningMoves>,
    /// What left the answer incomplete.
    #[serde(rename = "limit", serialize_with = "named", skip_serializing_if = "Option::is_none")]
    pub unsolved: Option<Unsolved>,
    /// The rest, which hosts pass on as it is.
    #[serde(flatten)]
    pub details: Details,
    /// The details that are for people, which hosts show as they are.
    #[serde(skip)]
    pub remarks: Vec<Remark>,
    /// What it was made from.
    #[serde(skip)]
    pub solution: Option<Solution>,
}

impl Report {
    /// Answers the question, as far as the solver's budget allows.
    pub fn new(position: &Position, question: Question, solver: &Solver) -> Self {
        let goal = match question {
            Question::Everything => Goal::Everything,
            Question::Value if position.rules().has_values() => Goal::Value,
            _ => Goal::Outcome,
        };
        let solution = solver.find(position, goal);
        let is_whole = goal == Goal::Everything;
        let loopy_value = solution.loopy_value().filter(|_| goal != Goal::Outcome);
        Self {
            edges: Some(position.edge_count()),
            fallen: Some(position.edge_count() - position.standing_count()).filter(|&n| n > 0),
            value: solution.value().filter(|_| goal != Goal::Outcome).cloned(),
            outcome: solution.outcome(),
            outcome_name: outcome_name(solution.outcome(), solution.is_drawn()),
            winning_moves: is_whole.then(|| details::winning_moves(&solution)).flatten(),
            unsolved: solution.unsolved(),
            details: Details {
                loopy_value: loopy_value.map(ToString::to_string),
                ..Details::new(&solution, is_whole && position.has_stalks())
            },
            remarks: Vec::new(),
            solution: Some(solution),
        }
    }

    /// The report with the jungle's atomic weight, and a sentence on why. These are extras, so a
    /// limit that they meet leaves the answer complete.
    #[must_use]
    pub fn explained(mut self, budget: &Budget) -> Self {
        let Some(solution) = &self.solution else { return self };
        if let Some(weight) =
            solution.jungle().and_then(|jungle| jungle.atomic_weight(budget).ok()?)
        {
            self.details.jungle_atomic_weight = weight.plain();
            let text = format!("{} (the jungle's atomic weight)", why::brief(&weight));
            self.remarks.push(Remark { label: "Weight", text });
        }
        if let Some(text) = &self.details.why_no_value {
            self.remarks
                .push(Remark { label: "Note", text: format!("No value is given: {text}.") });
        }
        self.details.why = why::sentence(solution);
        self.remarks.extend(self.details.why.clone().map(|text| Remark { label: "Why", text }));
        self
    }

    /// The report when a limit ran out outside the solver: while reading, say.
    pub fn cut_short(
        cause: impl Into<Unsolved>,
        edges: Option<usize>,
        outcome: Option<Outcome>,
    ) -> Self {
        let details = Details { partial: Some(Partial::default()), ..Details::default() };
        let outcome_name = outcome_name(outcome, false);
        Self {
            edges,
            outcome,
            outcome_name,
            unsolved: Some(cause.into()),
            details,
            ..Self::default()
        }
    }

    /// Whether it is proved that nobody wins, since play goes on for ever.
    pub fn is_drawn(&self) -> bool {
        self.solution.as_ref().is_some_and(Solution::is_drawn)
    }

    /// The word for programs: `blue`, `red`, `first`, `second` or `draw`.
    pub fn outcome_name(&self) -> Option<&str> {
        self.outcome_name.as_deref()
    }

    /// For people, in about `max_chars` characters: what a complete answer has in the place of an
    /// ordinary value.
    pub fn other_value(&self, max_chars: usize) -> Option<String> {
        let loopy = self.details.loopy_value.as_ref().and(self.solution.as_ref());
        let loopy = loopy.and_then(Solution::loopy_value).map(|value| value.pretty(max_chars));
        loopy.or(self.details.why_no_value.as_ref().map(|_| "none given".to_owned()))
    }

    /// What is known of an unknown value, as in `more than 1/2 and at most 3`.
    pub fn bounds_in_words(&self) -> Option<String> {
        why::bounded(self.solution.as_ref()?.bounds()?)
    }
}

pub(crate) fn outcome_name(outcome: Option<Outcome>, is_drawn: bool) -> Option<String> {
    outcome.map(|outcome| outcome.to_string()).or(is_drawn.then(|| "draw".to_owned()))
}

fn named<S: Serializer>(cause: &Option<Unsolved>, serializer: S) -> Result<S::Ok, S::Error> {
    cause.map(Unsolved::name).serialize(serializer)
}
