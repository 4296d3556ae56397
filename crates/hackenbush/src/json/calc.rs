//! What `calc --json` prints.

use std::cmp::Ordering;

use hackenbush_explain::report::plain;
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

use crate::{Comparison, Facts, Limit, Value};

/// A value and its measures.
#[derive(Clone, Copy, Debug)]
pub struct CalcAnswer<'a> {
    found: Option<(&'a Value, &'a Facts)>,
    limit: Option<Limit>,
}

impl<'a> CalcAnswer<'a> {
    /// The answer for `value`, which `facts` are about.
    pub fn new(value: &'a Value, facts: &'a Facts) -> Self {
        Self { found: Some((value, facts)), limit: facts.limit }
    }

    /// The answer when a limit ran out before the value was found.
    pub fn cut_short(limit: Limit) -> Self {
        Self { found: None, limit: Some(limit) }
    }
}

impl Serialize for CalcAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        type Field = fn(&Facts) -> Option<String>;
        const MEASURES: [(&str, Field); 7] = [
            ("outcome", |facts| Some(facts.outcome.to_string())),
            ("left_stop", |facts| Some(facts.stops.blue.to_string())),
            ("right_stop", |facts| Some(facts.stops.red.to_string())),
            ("mean", |facts| facts.mean.as_ref().map(ToString::to_string)),
            ("temperature", |facts| facts.temperature.as_ref().map(ToString::to_string)),
            ("birthday", |facts| facts.birthday.as_ref().map(ToString::to_string)),
            ("atomic_weight", |facts| facts.atomic_weight.as_ref().map(ToString::to_string)),
        ];
        let mut fields = serializer.serialize_struct("CalcAnswer", 1 + MEASURES.len())?;
        plain::serialize_fields(&mut fields, self.found.map(|(value, _)| value))?;
        for (name, field) in MEASURES {
            fields.serialize_field(name, &self.found.and_then(|(_, facts)| field(facts)))?;
        }
        if let Some(limit) = self.limit {
            fields.serialize_field("limit", limit.name())?;
        }
        fields.end()
    }
}

/// How two values compare.
#[derive(Clone, Debug, Serialize)]
pub struct ComparisonAnswer {
    left: Option<String>,
    right: Option<String>,
    order: &'static str,
    holds: Option<bool>,
}

impl ComparisonAnswer {
    /// The answer for `comparison`.
    pub fn new(comparison: &Comparison) -> Self {
        let order = match comparison.order {
            Some(Ordering::Less) => "less",
            Some(Ordering::Equal) => "equal",
            Some(Ordering::Greater) => "greater",
            None => "confused",
        };
        let [left, right] = [0, 1].map(|side| comparison.values.as_ref()?[side].plain());
        Self { left, right, order, holds: comparison.holds }
    }
}
