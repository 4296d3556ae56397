//! JSON and Python's literals: our own drawing file, lists of edges, and networkx's graphs.

mod edges;
mod graph;
mod python;
mod value;

use edges::Ends;
use value::{Json, Object};

use super::Collector;
use super::attributes::{Attribute, Attributes};
use super::ground::GroundHints;
use super::rows::Field;
use crate::drawing::{Drawing, file};
use crate::error::{Fault, invalid, quote};
use crate::read::stalks;

/// The fields of an object whose `edges` are lists, or which has `stalks`.
const SHORT_FIELDS: [&str; 7] = ["id", "title", "edges", "stalks", "ground", "root", "rules"];

/// Whether a text starts as a list of edges or an object does.
pub fn is_literal(text: &str) -> bool {
    let mut signs = text[python::start(text)..].chars().filter(|sign| !sign.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), Some('"' | '\'' | '}')) | (Some('['), Some('[' | '(' | '{' | ']' | '#'))
    )
}

/// Reads one value, or several: pictures, or the records of one picture's edges.
pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    let translation;
    let values = match Json::parse_all(text) {
        Ok(values) => values,
        Err(_) if text.contains("\"hackenbush\"") => return drawing_file(text, collector),
        Err(_) => {
            translation = python::to_json(text);
            Json::parse_all(&translation)?
        }
    };
    if values.first().is_some_and(|&first| Ends::of(first).is_some()) {
        return list(&values, collector);
    }
    for &value in &values {
        if value.is_list() {
            list(&value.list()?, collector)?;
            continue;
        }
        let top = value.object()?;
        let is_labelled = top.get("format").is_some_and(|format| format.raw == "\"hackenbush\"");
        if !is_labelled && top.get("moves").or(top.get("first")).is_none() {
            object(&top, collector)?;
        } else if text.trim() == value.raw {
            drawing_file(text, collector)?;
        } else {
            drawing_file(value.raw, collector).map_err(|fault| fault.moved_to(value.span()))?;
        }
    }
    Ok(())
}

/// Whether a text is the record of one edge, as pandas writes them line by line.
pub fn is_edge(text: &str) -> bool {
    text.starts_with('{')
        && Json::parse_all(text)
            .is_ok_and(|all| all.into_iter().any(|value| Ends::of(value).is_some()))
}

/// The `id` of a picture, even of one that cannot be read.
pub fn id(text: &str) -> Option<String> {
    Json::parse_all(text).ok()?.first()?.object().ok()?.get("id")?.name().ok().map(Into::into)
}

/// The attributes in the dictionary that networkx writes after an edge.
pub fn dictionary(field: Field) -> Result<Attributes, Fault> {
    let read = |value: Json| Attributes::new(value.object()?.attributes(&[], Some(field.span()))?);
    literal(field, "attributes such as {'color': 'blue'}", read)
}

/// The name of a vertex that networkx writes as a tuple.
pub fn tuple(field: Field) -> Result<String, Fault> {
    literal(field, "a tuple such as (0, 1)", |value| Ok(value.name()?.into_owned()))
}

fn literal<T>(
    field: Field,
    what: &'static str,
    read: impl FnOnce(Json) -> Result<T, Fault>,
) -> Result<T, Fault> {
    match Json::parse_all(&python::to_json(field.text)).as_deref() {
        Ok(&[value]) => read(value).map_err(|fault| fault.moved_to(field.span())),
        _ => Err(field.expected(what)),
    }
}

fn drawing_file(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    let drawing = file::read::read(text.as_bytes(), &mut collector.unfold_limit)?;
    collector.push_whole(drawing)
}

fn list(items: &[Json], collector: &mut Collector) -> Result<(), Fault> {
    edges::collect(items, collector)?;
    let drawing = collector.finish(GroundHints::NONE)?;
    collector.push(drawing);
    Ok(())
}

fn object(top: &Object, collector: &mut Collector) -> Result<(), Fault> {
    // pandas writes a table's records under `data`.
    if let (Some(_), Some(records)) = (top.get("schema"), top.get("data")) {
        return list(&records.list()?, collector);
    }
    let edges = top.get("edges").filter(|edges| edges.is_list()).map(Json::list).transpose()?;
    let has_lists = edges.iter().flatten().next().is_some_and(|edge| edge.is_list());
    let has_nodes = top.get("nodes").is_some();
    if has_lists || top.get("stalks").is_some() {
        let is_known = |name: &str| {
            SHORT_FIELDS.contains(&name) || (has_nodes && graph::FIELDS.contains(&name))
        };
        if let Some((name, value)) = top.fields().find(|(name, _)| !is_known(name)) {
            let fault = invalid(format!("unknown field `{}`", quote(name)), value.span());
            return Err(fault.help(format!("the fields are {}", SHORT_FIELDS.join(", "))));
        }
    }
    let (ground, about) = about(top)?;
    let drawing: Drawing = match (top.get("stalks"), edges) {
        (Some(words), None) => stalks::read(&words.plain()?, &mut collector.unfold_limit)
            .map_err(|fault| fault.moved_to(words.span()))?,
        (Some(words), Some(_)) => {
            return Err(invalid("a picture has either `edges` or `stalks`", words.span()));
        }
        (None, Some(edges)) if has_lists && !has_nodes => {
            edges::collect(&edges, collector)?;
            collector.finish(GroundHints { named: &ground, ..GroundHints::NONE })?
        }
        (None, _) => {
            let mut graph = graph::read(top)?;
            (graph.ground, graph.attributes) = (ground, about);
            return graph.finish(collector);
        }
    };
    collector.push(about.describe(drawing)?);
    Ok(())
}

/// The vertices that an object names as its ground, and its other attributes. networkx keeps them
/// under `graph`.
fn about(top: &Object) -> Result<(Vec<Attribute>, Attributes), Fault> {
    let (mut ground, mut about) = (Vec::new(), Vec::new());
    let inner = top.get("graph").map(Json::entries).transpose()?.unwrap_or_default();
    for (name, value) in inner.iter().map(|(name, value)| (&**name, *value)).chain(top.fields()) {
        match &*name.to_lowercase() {
            name @ ("ground" | "root")
                if !matches!(value.raw, "false" | "null") && !value.is_object() =>
            {
                for id in if value.is_list() { value.list()? } else { vec![value] } {
                    ground.push(Attribute::new(name, &id.name()?, id.span()));
                }
            }
            "id" => about.push(Attribute::new("title", &value.plain()?, value.span())),
            "title" | "name" | "label" | "rules" => {
                about.push(Attribute::new(name, &value.plain()?, value.span()));
            }
            _ => {}
        }
    }
    Ok((ground, Attributes::new(about)?))
}
