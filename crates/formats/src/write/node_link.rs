//! The node-link JSON of networkx, with one vertex or edge on each line.

use serde::Serialize;
use serde_json::{Value, json};

use super::flat::{FlatGraph, is_trimmed};
use crate::numeral;

#[derive(Serialize)]
struct About {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
}

#[derive(Serialize)]
struct Node<'a> {
    id: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    ground: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pos: Option<[f64; 2]>,
}

#[derive(Serialize)]
struct Link<'a> {
    source: &'a Value,
    target: &'a Value,
    color: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stalk: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    foot: Option<&'a Value>,
}

pub fn write(flat: &mut FlatGraph) -> String {
    let id =
        |name: String| numeral::exact(&name).map_or_else(|| json!(name), |number| json!(number));
    let ids: Vec<_> = flat.names(is_trimmed).into_iter().map(id).collect();
    let rules = flat.unusual_rules().map(|rules| rules.to_string());
    let about = text(About { title: flat.visible_title(), rules });
    let nodes = list(flat.vertices.iter().zip(&ids).map(|(vertex, id)| Node {
        id,
        ground: vertex.on_ground.then_some(true),
        pos: vertex.point.map(|point| [point.x, point.y]),
    }));
    let links = list(flat.edges.iter().map(|edge| Link {
        source: &ids[edge.ends[0]],
        target: &ids[edge.ends[1]],
        color: edge.colour.to_string(),
        stalk: edge.stalk.as_ref().map(ToString::to_string),
        foot: edge.stalk.as_ref().map(|_| &ids[edge.ends[0]]),
    }));
    format!(
        "{{\n  \"directed\": false,\n  \"multigraph\": true,\n  \"graph\": {about},\n  \
         \"nodes\": [{nodes}\n  ],\n  \"edges\": [{links}\n  ]\n}}\n"
    )
}

fn list(items: impl Iterator<Item = impl Serialize>) -> String {
    items.map(|item| format!("\n    {}", text(item))).collect::<Vec<_>>().join(",")
}

fn text(item: impl Serialize) -> String {
    serde_json::to_string(&item).expect("only maps with keys that are not text can fail")
}
