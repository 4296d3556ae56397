//! networkx's node-link, adjacency and Cytoscape data.

use std::collections::{HashMap, HashSet};

use super::edges::{Edge, Ends};
use super::value::{Json, Object};
use crate::error::{Cause, Fault, invalid, quote};
use crate::read::attributes::Attributes;
use crate::read::graph::{Graph, Link, pair};

pub const FIELDS: [&str; 4] = ["nodes", "graph", "directed", "multigraph"];

pub fn read(top: &Object) -> Result<Graph, Fault> {
    let (directed, multigraph) = (top.flag("directed", false)?, top.flag("multigraph", true)?);
    let mut reader = Reader { directed, multigraph, ..Reader::default() };
    if let Some(elements) = top.get("elements") {
        reader.cytoscape(elements, top.get("multigraph").is_some())?;
        return Ok(reader.graph);
    }
    let nodes = top.list("nodes")?;
    let ids =
        nodes.into_iter().map(|node| reader.declare(node, "id")).collect::<Result<Vec<_>, _>>()?;
    match (top.get("edges"), top.get("links"), top.get("adjacency")) {
        (Some(edges), None, _) | (None, Some(edges), _) => reader.edges(&edges.list()?)?,
        (None, None, Some(adjacency)) => reader.adjacency(&ids, adjacency)?,
        (Some(_), Some(links), _) => {
            return Err(
                invalid("there are both `edges` and `links`", links.span()).help("keep one")
            );
        }
        (None, None, None) => return Err(top.lacks("edges")),
    }
    Ok(reader.graph)
}

#[derive(Default)]
struct Reader<'a> {
    graph: Graph,
    directed: bool,
    multigraph: bool,
    /// How many nodes the file lists.
    listed: usize,
    /// Whether each node's id is a string.
    is_text: HashMap<usize, bool>,
    /// The ends and the key of each edge that a later one could repeat.
    seen: HashSet<([usize; 2], Option<&'a str>)>,
}

impl<'a> Reader<'a> {
    /// Adds a node, and gives its id. A node without one is known by its place in the list.
    fn declare(&mut self, node: Json<'a>, id_key: &str) -> Result<Option<Json<'a>>, Fault> {
        let (place, described) =
            (self.listed, node.is_object().then(|| node.object()).transpose()?);
        let id = described.as_ref().map_or(Some(node), |node| node.get(id_key));
        let index = match id {
            Some(id) => self.node(id)?,
            None => self.graph.node(&place.to_string(), node.span(), &Attributes::default()),
        };
        if index != place {
            return Err(invalid("this node has the id of an earlier one", node.span()));
        }
        if let Some(node) = described {
            self.graph.nodes[index].attributes =
                Attributes::new(node.attributes(&["id", id_key], None)?)?;
        }
        self.listed += 1;
        Ok(id)
    }

    fn node(&mut self, id: Json) -> Result<usize, Fault> {
        let index = self.graph.node(&id.name()?, id.span(), &Attributes::default());
        if *self.is_text.entry(index).or_insert(id.is_string()) != id.is_string() {
            let cause = Cause::Ambiguous("this id is written both with and without quotes");
            return Err(cause.at(id.span()).help("networkx would see two nodes; write it one way"));
        }
        Ok(index)
    }

    fn end(&mut self, id: Json) -> Result<usize, Fault> {
        let index = self.node(id)?;
        if self.listed > 0 && index >= self.listed {
            return Err(invalid(format!("no node has the id `{}`", quote(&id.name()?)), id.span())
                .help("an edge names its ends by their `id`, not by their places in `nodes`"));
        }
        Ok(index)
    }

    /// Adds an edge, unless networkx would take it for an earlier one.
    fn add(&mut self, edge: Edge<'a>) -> Result<bool, Fault> {
        let (ends, directed) = ([self.end(edge.ends[0])?, self.end(edge.ends[1])?], self.directed);
        let key = edge.key.filter(|_| self.multigraph);
        let may_repeat = key.is_none() && self.multigraph;
        let is_new = may_repeat || self.seen.insert((pair(ends, directed), key));
        if is_new {
            self.graph.links.push(Link { ends, directed, attributes: edge.into_attributes()? });
        }
        Ok(is_new)
    }

    fn edges(&mut self, items: &[Json<'a>]) -> Result<(), Fault> {
        let keys = Ends::of_first(items);
        for &item in items {
            if !self.add(Edge::read(item, &keys)?)? {
                let cause = Cause::Ambiguous("networkx would take this edge for an earlier one");
                let help =
                    r#"for parallel edges, say "multigraph": true and give each its own key"#;
                return Err(cause.at(item.span()).help(help));
            }
        }
        Ok(())
    }

    /// Each node's list of its neighbours. An undirected edge is in the lists of both its ends.
    fn adjacency(&mut self, ids: &[Option<Json<'a>>], lists: Json<'a>) -> Result<(), Fault> {
        let mismatch =
            || invalid("there must be one list for each node with an `id`", lists.span());
        let all = Some(lists.list()?).filter(|all| all.len() == ids.len()).ok_or_else(mismatch)?;
        for (id, neighbours) in ids.iter().zip(all) {
            for neighbour in neighbours.list()? {
                let record = neighbour.object()?;
                let ends =
                    [id.ok_or_else(mismatch)?, record.get("id").ok_or_else(|| record.lacks("id"))?];
                let mut edge = Edge::described(ends, &record, &["id"])?;
                edge.key.get_or_insert("0");
                self.add(edge)?;
            }
        }
        Ok(())
    }

    /// Elements have their ids under `data`. networkx keeps a node's true id in `value`.
    fn cytoscape(&mut self, elements: Json<'a>, is_networkx: bool) -> Result<(), Fault> {
        let elements = match elements.is_list() {
            true => elements.list()?,
            false => {
                [elements.object()?.list("nodes")?, elements.object()?.list("edges")?].concat()
            }
        };
        let mut edges = Vec::new();
        for element in elements {
            let element = element.object()?;
            let data = element.get("data").ok_or_else(|| element.lacks("data"))?;
            let fields = data.object()?;
            let (Some(source), Some(target)) = (fields.get("source"), fields.get("target")) else {
                self.declare(data, if is_networkx { "value" } else { "id" })?;
                continue;
            };
            let mut edge = Edge::described([source, target], &fields, &["source", "target"])?;
            edge.attributes.extend(element.attributes(&["data"], None)?);
            edges.push(edge);
        }
        self.multigraph = true;
        edges.into_iter().try_for_each(|edge| self.add(Edge { key: None, ..edge }).map(drop))
    }
}
