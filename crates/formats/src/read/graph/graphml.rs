//! GraphML, with the colours and places that yEd and Gephi add to it.

use std::collections::{HashMap, HashSet};

use super::attributes::{Attribute, EdgeTraits, GraphTraits, NodeTraits, Traits};
use super::collect::{Graph, Link};
use super::invalid;
use super::xml::{Tag, Xml};
use crate::error::{Cause, Fault, clip, quote};
use crate::read::{ReadOptions, Reading};

/// The name under which the colour that an editor draws with is kept. No key has capitals.
const DRAWN: &str = "Drawn";

/// Longer names of keys are clipped, since every use of a key copies its name.
const NAME_WIDTH: usize = 64;

pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, Fault> {
    let mut ration = options.ration();
    let (xml, root) = Xml::open(text)?;
    if root.name() != "graphml" {
        return Err(Cause::expected("<graphml>", root.name()).at(root.span));
    }
    let (mut document, mut reading) = (Document { xml, keys: Keys::default() }, Reading::default());
    while let Some(tag) = document.xml.child()? {
        match tag.name() {
            "key" if reading.drawings.is_empty() => document.key(&tag)?,
            "graph" => document.graph(&tag)?.finish(options, &mut ration, &mut reading)?,
            _ => document.pass_over(&tag)?,
        }
    }
    document.xml.close()?;
    if reading.drawings.is_empty() { Err(root.fault("has no <graph>")) } else { Ok(reading) }
}

/// The names of attributes by their keys, and their defaults.
#[derive(Default)]
struct Keys {
    names: HashMap<String, String>,
    node: NodeTraits,
    edge: EdgeTraits,
    /// Whether the edges' default colour is an attribute, and not just how they are drawn.
    has_colour: bool,
    graph: GraphTraits,
}

/// An element that is open.
enum Open {
    Graph { directed: bool },
    Node(usize),
    Edge(usize),
}

struct Document<'a> {
    xml: Xml<'a>,
    keys: Keys,
}

impl Document<'_> {
    fn key(&mut self, tag: &Tag) -> Result<(), Fault> {
        let id = tag.require("id")?;
        let name = clip(&tag.get("attr.name")?.unwrap_or_else(|| id.clone()), NAME_WIDTH);
        let domain = tag.get("for")?.unwrap_or_else(|| "all".to_owned());
        let is_for = |kind| domain == kind || domain == "all";
        while let Some(child) = self.xml.child()? {
            if child.name() != "default" {
                self.pass_over(&child)?;
                continue;
            }
            for default in self.value(&name, &child)? {
                if is_for("node") {
                    self.keys.node.set(&default)?;
                }
                if is_for("edge") && default.name == DRAWN {
                    self.keys.edge.set_drawn(&default, false)?;
                } else if is_for("edge") {
                    self.keys.has_colour |= default.is_colour() && !default.value.is_empty();
                    self.keys.edge.set(&default)?;
                }
                if is_for("graph") {
                    self.keys.graph.set(&default)?;
                }
            }
        }
        match self.keys.names.insert(id, name) {
            Some(_) => Err(tag.fault("has the id of an earlier one")),
            None => Ok(()),
        }
    }

    /// Reads a graph. Those nested in its nodes and edges are part of it.
    fn graph(&mut self, tag: &Tag) -> Result<Graph, Fault> {
        let (mut graph, mut declared) = (Graph::default(), HashSet::new());
        let mut open = vec![(open_graph(tag)?, Vec::new())];
        while let Some((parent, data)) = open.last_mut() {
            let Some(tag) = self.xml.child()? else {
                let (closed, data) = open.pop().expect("it was just looked at");
                self.describe(&mut graph, closed, &data, open.is_empty())?;
                continue;
            };
            let mut node = |name: String| graph.node(&name, tag.span.clone(), &self.keys.node);
            match (tag.name(), &*parent) {
                ("node", Open::Graph { .. }) => {
                    let index = node(tag.require("id")?);
                    if !declared.insert(index) {
                        return Err(tag.fault("has the id of an earlier one"));
                    }
                    open.push((Open::Node(index), Vec::new()));
                }
                ("edge", &Open::Graph { directed }) => {
                    let ends = [node(tag.require("source")?), node(tag.require("target")?)];
                    let directed = tag
                        .get("directed")?
                        .map_or(directed, |given| matches!(given.trim(), "true" | "1"));
                    let own = tag.attributes()?.into_iter();
                    let own =
                        own.map(|(name, value)| Attribute::new(name, &value, tag.span.clone()));
                    open.push((
                        Open::Edge(graph.links.len()),
                        own.filter(Attribute::is_colour).collect(),
                    ));
                    graph.links.push(Link { ends, directed, traits: EdgeTraits::default() });
                }
                ("graph", _) => open.push((open_graph(&tag)?, Vec::new())),
                ("data", _) => data.extend(self.data(&tag)?),
                _ => self.pass_over(&tag)?,
            }
        }
        let unlisted = (0..graph.nodes.len()).find(|index| !declared.contains(index));
        match unlisted.filter(|_| !declared.is_empty()).map(|index| &graph.nodes[index]) {
            Some(node) => {
                let message = format!("no <node> has the id `{}`", quote(&node.name));
                Err(invalid(message, node.span.clone()).help("check its spelling, or add the node"))
            }
            None => Ok(graph),
        }
    }

    fn describe(
        &self,
        graph: &mut Graph,
        element: Open,
        data: &[Attribute],
        is_top: bool,
    ) -> Result<(), Fault> {
        match element {
            Open::Graph { .. } if is_top => {
                graph.traits = GraphTraits::of(data)?.or(&self.keys.graph)
            }
            Open::Graph { .. } => {}
            Open::Node(index) => {
                graph.nodes[index].traits = NodeTraits::of(data)?.or(&self.keys.node)
            }
            Open::Edge(index) => {
                let mut traits = EdgeTraits::of(data)?;
                let drawn = data.iter().filter(|attribute| attribute.name == DRAWN);
                drawn
                    .chain(&mixed(data))
                    .try_for_each(|colour| traits.set_drawn(colour, self.keys.has_colour))?;
                graph.links[index].traits = traits.or(&self.keys.edge);
            }
        }
        Ok(())
    }

    fn data(&mut self, tag: &Tag) -> Result<Vec<Attribute>, Fault> {
        let key = tag.require("key")?;
        let name = self.keys.names.get(&key).cloned().ok_or_else(|| {
            let help = r#"declare it first, as in <key id="color" for="edge" attr.name="color"/>"#;
            tag.fault(format!("has the unknown key `{}`", quote(&key))).help(help)
        })?;
        self.value(&name, tag)
    }

    /// The text of the open element under `name`, and whatever yEd has put inside it.
    fn value(&mut self, name: &str, tag: &Tag) -> Result<Vec<Attribute>, Fault> {
        let mut attributes = Vec::new();
        let text = self.xml.text(|inner| {
            let wanted: &[_] = match inner.name() {
                "LineStyle" => &[("color", DRAWN)],
                "Geometry" => &[("x", "x"), ("y", "y")],
                _ => &[],
            };
            for &(theirs, ours) in wanted {
                let (name, span) = (ours.to_owned(), inner.span.clone());
                attributes.extend(inner.get(theirs)?.map(|value| Attribute { name, value, span }));
            }
            Ok(())
        })?;
        attributes.push(Attribute::new(name, &text, tag.span.clone()));
        Ok(attributes)
    }

    /// Skips an element that adds no edge and no colour, and refuses any other.
    fn pass_over(&mut self, tag: &Tag) -> Result<(), Fault> {
        match tag.name() {
            "desc" | "port" | "data" => self.xml.skip(),
            "hyperedge" => Err(Cause::Unsupported("a hyperedge")
                .at(tag.span.clone())
                .help("an edge has two ends: write <edge>")),
            "locator" => Err(Cause::Unsupported("a part kept in another file")
                .at(tag.span.clone())
                .help("put that part in this file")),
            _ => Err(tag.fault("does not belong here").help(
                "<graphml> holds each <key> and then each <graph>, which holds <node> and <edge>; \
                 any of them may hold <data>",
            )),
        }
    }
}

fn open_graph(tag: &Tag) -> Result<Open, Fault> {
    Ok(Open::Graph { directed: tag.get("edgedefault")?.is_some_and(|kind| kind == "directed") })
}

/// Gephi gives a colour as three numbers.
fn mixed(data: &[Attribute]) -> Option<Attribute> {
    let (mut value, mut span) = ("#".to_owned(), 0..0);
    for name in ["r", "g", "b"] {
        let channel = data.iter().find(|attribute| attribute.name == name)?;
        value += &format!("{:02x}", channel.value.parse::<u8>().ok()?);
        span = channel.span.clone();
    }
    Some(Attribute { name: DRAWN.to_owned(), value, span })
}
