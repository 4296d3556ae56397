//! DOT, which Graphviz draws with the ground at the bottom.

use super::flat::{FlatGraph, is_trimmed};
use crate::drawing::Point;

/// Older releases of Graphviz refuse a string of 16 KiB.
const LONGEST_NAME: usize = 4_000;

pub fn write(flat: &mut FlatGraph) -> String {
    // DOT cannot escape a backslash in a name, and keeps names that start with `%` for itself.
    let fits = |name: &str| {
        is_trimmed(name)
            && !name.contains('\\')
            && !name.starts_with('%')
            && name.len() <= LONGEST_NAME
    };
    let names: Vec<_> = flat.names(fits).iter().map(|name| quoted(name)).collect();
    let mut statements = Vec::new();
    if let Some(title) = flat.visible_title() {
        let label = title.replace('\\', "\\\\").replace('&', "&amp;");
        statements.push(format!("label={}", quoted(&label)));
    }
    statements.extend(flat.unusual_rules().map(|rules| format!("rules={rules}")));
    let is_placed = flat.vertices.iter().all(|vertex| vertex.point.is_some());
    statements.push(if is_placed { "layout=neato" } else { "rankdir=BT" }.to_owned());
    statements.push("node [shape=point]".to_owned());
    for (vertex, name) in flat.vertices.iter().zip(&names) {
        let ground = vertex.on_ground.then(|| "ground=true, shape=underline".to_owned());
        let place = vertex.point.map(|Point { x, y }| format!("pos=\"{x},{y}!\""));
        let attributes: Vec<_> = ground.into_iter().chain(place).collect();
        if !attributes.is_empty() {
            statements.push(format!("{name} [{}]", attributes.join(", ")));
        }
    }
    for edge in &flat.edges {
        let [from, to] = edge.ends.map(|end| &names[end]);
        let stalk = edge
            .stalk
            .as_ref()
            .map(|stalk| format!(", stalk={}, foot={from}", quoted(&stalk.to_string())));
        statements.push(format!(
            "{from} -- {to} [color={}{}]",
            edge.colour,
            stalk.unwrap_or_default()
        ));
    }
    format!("graph {{\n  {};\n}}\n", statements.join(";\n  "))
}

/// A string, in joined pieces if it is long. Any backslashes in it must come in pairs.
fn quoted(text: &str) -> String {
    let (mut string, mut piece) = ("\"".to_owned(), 0);
    for character in text.chars() {
        if piece > LONGEST_NAME && !string.ends_with('\\') {
            string += "\" + \"";
            piece = 0;
        }
        string.extend((character == '"').then_some('\\'));
        string.push(character);
        piece += character.len_utf8();
    }
    string + "\""
}
