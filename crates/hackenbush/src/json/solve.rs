//! The value, the winner and the winning cuts.

use std::ops::Bound;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::heights::WinningHeights;
use super::{Text, value};
use crate::{
    Bounds, ByPlayer, Dyadic, EdgeId, Limit, Outcome, Player, Position, Solution, Unsolved, Value,
};

/// What `hackenbush solve --json` prints.
#[derive(Clone, Copy, Debug)]
pub struct SolveAnswer<'a> {
    edges: Option<usize>,
    outcome: Option<Outcome>,
    solution: Option<&'a Solution>,
    limit: Option<Unsolved>,
    has_stalks: bool,
    weight: Option<&'a Value>,
}

impl<'a> SolveAnswer<'a> {
    /// All that `solution` proves about `position`.
    pub fn new(position: &Position, solution: &'a Solution) -> Self {
        Self {
            edges: Some(position.edge_count()),
            outcome: solution.outcome(),
            solution: Some(solution),
            limit: solution.unsolved(),
            has_stalks: position.has_stalks(),
            weight: None,
        }
    }

    /// The answer with the atomic weight of the solution's [jungle](Solution::jungle).
    #[must_use]
    pub fn weighing(self, weight: Option<&'a Value>) -> Self {
        Self { weight, ..self }
    }

    /// The answer when `limit` ran out outside the solver: while reading, say.
    pub fn cut_short(limit: Limit, edges: Option<usize>, outcome: Option<Outcome>) -> Self {
        Self {
            edges,
            outcome,
            solution: None,
            limit: Some(limit.into()),
            has_stalks: false,
            weight: None,
        }
    }
}

impl Serialize for SolveAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("SolveAnswer", 4)?;
        fields.serialize_field("edges", &self.edges)?;
        value::serialize_fields(&mut fields, self.solution.and_then(Solution::value))?;
        fields.serialize_field("outcome", &self.outcome.map(Text))?;
        fields.serialize_field("winning_moves", &self.cuts(Solution::winning_cuts))?;
        if let Some(solution) = self.solution.filter(|_| self.has_stalks) {
            fields.serialize_field("winning_heights", &WinningHeights::new(solution))?;
        }
        if let Some(weight) = self.weight {
            fields.serialize_field("jungle_atomic_weight", &weight.plain())?;
        }
        if let Some(limit) = self.limit {
            let bounds = self.solution.and_then(Solution::bounds).map(Interval::from);
            let to_win = self.cuts(|solution, player| Some(solution.cuts_known_to_win(player)));
            let to_lose = self.cuts(|solution, player| Some(solution.cuts_known_to_lose(player)));
            fields.serialize_field("limit", limit.name())?;
            fields.serialize_field("bounds", &bounds)?;
            fields.serialize_field("known_winning_moves", &to_win)?;
            fields.serialize_field("known_losing_moves", &to_lose)?;
        }
        fields.end()
    }
}

impl SolveAnswer<'_> {
    /// Each player's list, or `None` if neither has one.
    fn cuts(&self, list: impl Fn(&Solution, Player) -> Option<Vec<EdgeId>>) -> Option<Cuts> {
        let solution = self.solution?;
        let ByPlayer { blue, red } = ByPlayer::from_fn(|player| {
            Some(list(solution, player)?.into_iter().map(EdgeId::number).collect())
        });
        (blue.is_some() || red.is_some()).then_some(Cuts { blue, red })
    }
}

#[derive(Serialize)]
struct Cuts {
    blue: Option<Vec<u32>>,
    red: Option<Vec<u32>>,
}

#[derive(Serialize)]
struct Interval<'a> {
    low: Option<End<'a>>,
    high: Option<End<'a>>,
}

impl<'a> From<&'a Bounds> for Interval<'a> {
    fn from(bounds: &'a Bounds) -> Self {
        let end = |bound: &'a Bound<Dyadic>| match bound {
            Bound::Included(number) => Some(End { value: Text(number), closed: true }),
            Bound::Excluded(number) => Some(End { value: Text(number), closed: false }),
            Bound::Unbounded => None,
        };
        Self { low: end(&bounds.low), high: end(&bounds.high) }
    }
}

#[derive(Serialize)]
struct End<'a> {
    value: Text<&'a Dyadic>,
    closed: bool,
}
