//! What `calc --json` prints.

use std::cmp::Ordering;

use hackenbush_explain::report::plain;
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

use crate::{Comparison, Corner, Facts, Limit, LoopyValue, Outcome, Thermograph, Uptimal, Value};

/// A value and its measures.
#[derive(Clone, Copy, Debug)]
pub struct CalcAnswer<'a> {
    found: Option<(&'a Value, &'a Facts)>,
    loopy: Option<&'a LoopyValue>,
    limit: Option<Limit>,
}

impl<'a> CalcAnswer<'a> {
    /// The answer for `value`, which `facts` are about.
    pub fn new(value: &'a Value, facts: &'a Facts) -> Self {
        Self { found: Some((value, facts)), loopy: None, limit: facts.limit }
    }

    /// The answer for a loopy value, which has an outcome and no other measure.
    pub fn loopy(value: &'a LoopyValue) -> Self {
        Self { found: None, loopy: Some(value), limit: None }
    }

    /// The answer when a limit ran out before the value was found.
    pub fn cut_short(limit: Limit) -> Self {
        Self { found: None, loopy: None, limit: Some(limit) }
    }
}

impl Serialize for CalcAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        type Field = fn(&Facts) -> Option<String>;
        const MEASURES: [(&str, Field); 6] = [
            ("left_stop", |facts| Some(facts.stops.blue.to_string())),
            ("right_stop", |facts| Some(facts.stops.red.to_string())),
            ("mean", |facts| facts.mean.as_ref().map(ToString::to_string)),
            ("temperature", |facts| facts.temperature.as_ref().map(ToString::to_string)),
            ("birthday", |facts| facts.birthday.as_ref().map(ToString::to_string)),
            ("atomic_weight", |facts| facts.atomic_weight.as_ref().map(ToString::to_string)),
        ];
        let mut fields = serializer.serialize_struct("CalcAnswer", 2 + MEASURES.len())?;
        plain::serialize_fields(&mut fields, self.found.map(|(value, _)| value))?;
        let outcome = self.found.map(|(_, facts)| Some(facts.outcome));
        let outcome = outcome.or(self.loopy.map(LoopyValue::outcome));
        fields.serialize_field("outcome", &outcome.map(outcome_name))?;
        for (name, field) in MEASURES {
            fields.serialize_field(name, &self.found.and_then(|(_, facts)| field(facts)))?;
        }
        if let Some(value) = self.loopy {
            fields.serialize_field("loopy_value", &value.to_string())?;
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
        let order = order_name(comparison.order);
        let [left, right] = [0, 1].map(|side| comparison.values.as_ref()?[side].plain());
        Self { left, right, order, holds: comparison.holds }
    }
}

/// A game without an outcome is drawn.
pub(crate) fn outcome_name(outcome: Option<Outcome>) -> String {
    outcome.map_or("draw".to_owned(), |outcome| outcome.to_string())
}

pub(super) fn order_name(order: Option<Ordering>) -> &'static str {
    match order {
        Some(Ordering::Less) => "less",
        Some(Ordering::Equal) => "equal",
        Some(Ordering::Greater) => "greater",
        None => "confused",
    }
}

/// One player's options. An oversized one is written as named subforms.
#[derive(Clone, Debug, Serialize)]
pub struct OptionsAnswer {
    options: Vec<String>,
}

impl OptionsAnswer {
    /// The answer for `options`.
    pub fn new(options: &[Value]) -> Self {
        Self { options: options.iter().map(Value::to_string).collect() }
    }
}

/// An uptimal expansion.
#[derive(Clone, Debug, Serialize)]
pub struct UptimalAnswer {
    uptimal: String,
    number: String,
    digits: Vec<String>,
    nimber: String,
}

impl UptimalAnswer {
    /// The answer for `uptimal`.
    pub fn new(uptimal: &Uptimal) -> Self {
        Self {
            uptimal: uptimal.to_string(),
            number: uptimal.number().to_string(),
            digits: uptimal.digits().iter().map(ToString::to_string).collect(),
            nimber: uptimal.nimber().to_string(),
        }
    }
}

/// A thermograph, with each corner of a wall as its tax and its stop.
#[derive(Clone, Debug, Serialize)]
pub struct ThermographAnswer {
    mean: String,
    temperature: String,
    left_wall: Vec<[String; 2]>,
    right_wall: Vec<[String; 2]>,
}

impl ThermographAnswer {
    /// The answer for `graph`.
    pub fn new(graph: &Thermograph) -> Self {
        let corner = |Corner { tax, stop }: &Corner| [tax.to_string(), stop.to_string()];
        Self {
            mean: graph.mean.to_string(),
            temperature: graph.temperature.to_string(),
            left_wall: graph.walls.blue.iter().map(corner).collect(),
            right_wall: graph.walls.red.iter().map(corner).collect(),
        }
    }
}
