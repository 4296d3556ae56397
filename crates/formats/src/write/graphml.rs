//! GraphML.

use quick_xml::escape::escape;

use super::flat::{FlatGraph, is_trimmed};

const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
"#;

/// Each attribute's name, which is also its key, with what it describes and its type.
const KEYS: [[&str; 3]; 8] = [
    ["title", "graph", "string"],
    ["rules", "graph", "string"],
    ["ground", "node", "boolean"],
    ["x", "node", "double"],
    ["y", "node", "double"],
    ["color", "edge", "string"],
    ["stalk", "edge", "string"],
    ["foot", "edge", "string"],
];

pub fn write(graphs: &mut [FlatGraph]) -> String {
    let mut text = OPENING.to_owned();
    for [name, owner, kind] in KEYS {
        text += &format!(
            "  <key id=\"{name}\" for=\"{owner}\" attr.name=\"{name}\" attr.type=\"{kind}\"/>\n"
        );
    }
    text.extend(graphs.iter_mut().map(graph));
    text + "</graphml>\n"
}

fn graph(flat: &mut FlatGraph) -> String {
    let names = flat.names(is_trimmed);
    let about = data("title", flat.visible_title()) + &data("rules", flat.unusual_rules());
    let mut text = format!("  <graph edgedefault=\"undirected\">{about}\n");
    for (vertex, name) in flat.vertices.iter().zip(&names) {
        let (x, y) = vertex.point.map(|point| (point.x, point.y)).unzip();
        let about =
            data("ground", vertex.on_ground.then_some(true)) + &data("x", x) + &data("y", y);
        text += &format!("    <node id=\"{}\">{about}</node>\n", escape(name));
    }
    for edge in &flat.edges {
        let [from, to] = edge.ends.map(|end| escape(&names[end]));
        let (stalk, foot) = edge.stalk.as_ref().map(|stalk| (stalk, &names[edge.ends[0]])).unzip();
        let about = data("color", Some(edge.colour)) + &data("stalk", stalk) + &data("foot", foot);
        text += &format!("    <edge source=\"{from}\" target=\"{to}\">{about}</edge>\n");
    }
    text + "  </graph>\n"
}

fn data(key: &str, value: Option<impl ToString>) -> String {
    let element = |text| format!("<data key=\"{key}\">{}</data>", escape(text));
    value.map(|value| element(value.to_string())).unwrap_or_default()
}
