//! Edges as lists, such as `[0, 1, "blue"]`, or as records, such as `{"source": 0, "target": 1}`.

use super::value::{Json, Object};
use crate::error::{Cause, Fault};
use crate::read::Collector;
use crate::read::attributes::{Attribute, Attributes};
use crate::read::colour::Paint;
use crate::read::headings;
use crate::read::rows::Field;

/// The keys under which records have their two ends.
pub struct Ends([String; 2]);

impl Ends {
    /// Those of this value, if it is an edge's record.
    pub fn of(value: Json) -> Option<Self> {
        let record = Some(value).filter(|value| value.is_object())?.object().ok()?;
        let keys: Vec<&str> = record.fields().map(|(key, _)| key).collect();
        let [from, to] = if keys.contains(&"source") && keys.contains(&"target") {
            ["source", "target"]
        } else {
            headings::find(&keys).ok()??.ends.map(|column| keys[column])
        };
        // In pandas's other layouts, such keys hold whole columns or rows.
        (!record.get(from)?.is_object()).then(|| Self([from, to].map(str::to_owned)))
    }

    /// Those of the first record, for all.
    pub fn of_first(items: &[Json]) -> Self {
        let usual = || Self(["source", "target"].map(str::to_owned));
        items.first().copied().and_then(Self::of).unwrap_or_else(usual)
    }
}

pub struct Edge<'a> {
    pub ends: [Json<'a>; 2],
    pub colour: Option<Json<'a>>,
    /// What tells it from parallel edges.
    pub key: Option<&'a str>,
    pub attributes: Vec<Attribute>,
}

impl<'a> Edge<'a> {
    pub fn read(item: Json<'a>, Ends([from, to]): &Ends) -> Result<Self, Fault> {
        if item.is_object() {
            let record = item.object()?;
            let end = |key| record.get(key).ok_or_else(|| record.lacks(key));
            return Self::described([end(from)?, end(to)?], &record, &[from, to]);
        }
        let bare = |ends, colour| Ok(Self { ends, colour, key: None, attributes: Vec::new() });
        match *item.list().unwrap_or_default() {
            // networkx puts a key before the attributes of a parallel edge.
            [from, to, last] | [from, to, _, last] if last.is_object() => {
                Self::described([from, to], &last.object()?, &[])
            }
            [from, to] => bare([from, to], None),
            [from, to, colour] => bare([from, to], Some(colour)),
            _ => {
                Err(Cause::expected(r#"an edge such as [0, 1, "blue"]"#, item.raw).at(item.span()))
            }
        }
    }

    pub fn described(
        ends: [Json<'a>; 2],
        record: &Object<'a>,
        used: &[&str],
    ) -> Result<Self, Fault> {
        let key = record.get("key").map(|key| key.raw).filter(|&key| key != "null");
        Ok(Self { ends, colour: None, key, attributes: record.attributes(used, None)? })
    }

    pub fn into_attributes(mut self) -> Result<Attributes, Fault> {
        if let Some(colour) = self.colour {
            self.attributes.push(Attribute::new("color", &colour.plain()?, colour.span()));
        }
        Attributes::new(self.attributes)
    }
}

/// Adds edges whose vertices are listed nowhere else.
pub fn collect(items: &[Json], collector: &mut Collector) -> Result<(), Fault> {
    let keys = Ends::of_first(items);
    let edges = items.iter().map(|&item| Edge::read(item, &keys)).collect::<Result<Vec<_>, _>>()?;
    if edges.iter().flat_map(|edge| edge.ends).all(|end| !end.is_string()) {
        collector.expect_numbers(0, u64::MAX, edges.len());
    }
    for (edge, item) in edges.into_iter().zip(items) {
        let [from, to] = edge.ends.map(Json::name);
        let ends = [&*from?, &*to?];
        if !edge.attributes.is_empty() {
            collector.described_edge(ends, &edge.into_attributes()?, item.span())?;
            continue;
        }
        let colour = edge.colour.map(Json::plain).transpose()?.unwrap_or_default();
        let span = edge.colour.unwrap_or(*item).span();
        let paint = Paint::read(Field { text: colour.trim(), start: span.start });
        collector.edge(ends, paint.map_err(|fault| fault.moved_to(span))?, item.span())?;
    }
    Ok(())
}
