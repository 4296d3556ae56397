//! The value that each cut leaves, streamed, since there may be millions.

use std::cell::Cell;

use hackenbush_explain::report::plain;
use serde::ser::{SerializeSeq, SerializeStruct};
use serde::{Serialize, Serializer};

use crate::{Budget, EdgeId, Limit, Moves, Unsolved, Value};

/// What `hackenbush moves --json` prints.
///
/// Spelling out long values can take longer than finding them, so writing has a budget too.
/// Once that runs out, the remaining values are null.
#[derive(Debug)]
pub struct MovesAnswer<'a> {
    list: Option<List<'a>>,
    limit: Option<Unsolved>,
}

impl<'a> MovesAnswer<'a> {
    /// The values in `moves`, to be written within `budget`.
    pub fn new(moves: &'a Moves, budget: &'a Budget) -> Self {
        Self {
            list: Some(List { moves, budget, ran_out: Cell::new(None) }),
            limit: moves.unsolved(),
        }
    }

    /// The answer when `limit` ran out outside the solver: while reading, say.
    pub fn cut_short(limit: Limit) -> Self {
        Self { list: None, limit: Some(limit.into()) }
    }

    /// The limit that ran out, in solving or in writing this answer.
    pub fn limit(&self) -> Option<Unsolved> {
        self.limit.or_else(|| self.list.as_ref()?.ran_out.get().map(Unsolved::from))
    }
}

impl Serialize for MovesAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("MovesAnswer", 1)?;
        fields.serialize_field("moves", &self.list)?;
        let left_out = self.list.iter().flat_map(|list| list.moves.left_out());
        let left_out: Vec<_> = left_out.map(EdgeId::number).collect();
        if !left_out.is_empty() {
            fields.serialize_field("left_out", &left_out)?;
        }
        if let Some(limit) = self.limit() {
            fields.serialize_field("limit", limit.name())?;
        }
        fields.end()
    }
}

#[derive(Debug)]
struct List<'a> {
    moves: &'a Moves,
    budget: &'a Budget,
    ran_out: Cell<Option<Limit>>,
}

impl List<'_> {
    /// The value, if there is time to write it. A nimber costs no more than a null.
    fn affordable(&self, value: Option<Value>) -> Option<Value> {
        value.filter(|value| {
            value.as_nimber().is_some() || {
                self.ran_out.set(self.ran_out.get().or_else(|| self.budget.check().err()));
                self.ran_out.get().is_none()
            }
        })
    }
}

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.moves.len()))?;
        if !self.moves.rules().has_values() {
            for (edge, outcome) in self.moves.outcomes() {
                let (edge, outcome) = (edge.number(), outcome.map(|outcome| outcome.to_string()));
                list.serialize_element(&MoveWithoutValue { edge, value: (), outcome })?;
            }
            return list.end();
        }
        for (edge, value) in self.moves.iter() {
            list.serialize_element(&Move { edge, value: self.affordable(value) })?;
        }
        list.end()
    }
}

/// Under misère rules a cut leaves a winner, but no value.
#[derive(Serialize)]
struct MoveWithoutValue {
    edge: u32,
    value: (),
    outcome: Option<String>,
}

struct Move {
    edge: EdgeId,
    value: Option<Value>,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Move", 2)?;
        fields.serialize_field("edge", &self.edge.number())?;
        plain::serialize_fields(&mut fields, self.value.as_ref())?;
        fields.end()
    }
}
