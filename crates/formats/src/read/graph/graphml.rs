//! GraphML.

use std::collections::{HashMap, HashSet};

use super::styles::{self, Styles};
use super::{Graph, Link};
use crate::error::{Cause, Fault, clip, invalid, quote};
use crate::read::Collector;
use crate::read::attributes::{Attribute, Attributes};
use crate::read::rows::MAX_WIDTH;
use crate::read::xml::{Tag, Xml};

pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    let (xml, root) = Xml::open(text)?;
    if root.name() != "graphml" {
        return Err(Cause::expected("<graphml>", root.name()).at(root.span));
    }
    let mut document = Document { xml, keys: Keys::default(), styles: Styles::default() };
    while let Some(tag) = document.xml.child()? {
        match tag.name() {
            "key" if collector.is_empty() => document.key(&tag)?,
            "graph" => document.graph(&tag)?.finish(collector)?,
            "data" => _ = document.value("", &tag)?,
            _ => document.pass_over(&tag)?,
        }
    }
    document.xml.close()?;
    if collector.is_empty() { Err(root.fault("has no <graph>")) } else { Ok(()) }
}

/// The names of attributes by their keys, and their defaults.
#[derive(Default)]
struct Keys {
    names: HashMap<String, String>,
    node: Attributes,
    edge: Attributes,
    graph: Attributes,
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
    styles: Styles,
}

impl Document<'_> {
    fn key(&mut self, tag: &Tag) -> Result<(), Fault> {
        let id = tag.require("id")?;
        let name = clip(&tag.get("attr.name")?.unwrap_or_else(|| id.clone()), MAX_WIDTH);
        let domain = tag.get("for")?.unwrap_or_else(|| "all".to_owned());
        while let Some(child) = self.xml.child()? {
            if child.name() != "default" {
                self.pass_over(&child)?;
                continue;
            }
            let defaults = Attributes::new(self.value(&name, &child)?)?;
            let Keys { node, edge, graph, .. } = &mut self.keys;
            for (kind, old) in [("node", node), ("edge", edge), ("graph", graph)] {
                if domain == kind || domain == "all" {
                    // An editor's default comes second to a colour that was declared.
                    *old = match styles::is_painted(old) {
                        true => old.clone().or(&defaults)?,
                        false => defaults.clone().or(old)?,
                    };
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
                self.describe(&mut graph, closed, data, open.is_empty())?;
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
                    graph.links.push(Link { ends, directed, attributes: Attributes::default() });
                }
                ("graph", _) => open.push((open_graph(&tag)?, Vec::new())),
                ("data", _) => data.extend(self.data(&tag)?),
                _ => self.pass_over(&tag)?,
            }
        }
        let unlisted = (0..graph.nodes.len()).find(|index| !declared.contains(index));
        match unlisted.filter(|_| !declared.is_empty()).map(|index| &graph.nodes[index]) {
            Some(node) => {
                let message = format!("no <node> has the id `{}`", quote(&node.id));
                Err(invalid(message, node.span.clone()).help("check its spelling, or add the node"))
            }
            None => Ok(graph),
        }
    }

    fn describe(
        &self,
        graph: &mut Graph,
        element: Open,
        data: Vec<Attribute>,
        is_top: bool,
    ) -> Result<(), Fault> {
        let Keys { node, edge, graph: whole, .. } = &self.keys;
        match element {
            Open::Graph { .. } if is_top => graph.attributes = Attributes::new(data)?.or(whole)?,
            Open::Graph { .. } => {}
            Open::Node(index) => graph.nodes[index].attributes = Attributes::new(data)?.or(node)?,
            Open::Edge(index) => graph.links[index].attributes = styles::of_edge(data, edge)?,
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
        let mut look = self.styles.look();
        let text = self.xml.text(|inner| look.at(&inner, &mut attributes))?;
        let name = if look.has_label { "label" } else { name };
        attributes.insert(0, Attribute::new(name, &text, tag.span.clone()));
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
