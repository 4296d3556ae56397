//! What the statements of DOT do: defaults, subgraphs, and edges that repeat.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use crate::error::{Cause, Fault, invalid};
use crate::read::attributes::Attributes;
use crate::read::graph::{Graph, Link, pair};

/// How many more edges than it has bytes a file may make by joining whole subgraphs.
const SPARE_EDGES: usize = 250_000;

/// An edge costs one more for each so many bytes in the names of its ends.
const NAME_BYTES: usize = 64;

const DEEPEST: usize = 1_000;

/// How many edges the graphs in a text may have in all.
pub fn allowance(text: &str) -> usize {
    text.len() + SPARE_EDGES
}

/// One side of `--`.
pub enum Operand {
    Nodes(Vec<usize>),
    Subgraph(usize),
}

#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

#[derive(Default)]
struct Subgraph {
    /// Those set in it, which hold again if it is opened again.
    own: Defaults,
    /// The stretches of [`Model::mentions`] during which it was open.
    stretches: Vec<Range<usize>>,
}

/// An open subgraph.
#[derive(Default)]
struct Scope {
    subgraph: usize,
    defaults: Defaults,
    first_mention: usize,
}

/// An edge's `key`, which tells it from others with the same ends.
type Key = Option<usize>;

pub struct Model<'a> {
    pub graph: Graph,
    /// Whether some edge was taken for a repeat of an earlier one.
    pub merged: bool,
    strict: bool,
    directed: bool,
    allowance: &'a mut usize,
    /// The first is the graph itself.
    subgraphs: Vec<Subgraph>,
    /// By their parent and their name.
    named: HashMap<(usize, String), usize>,
    scope: Scope,
    outer: Vec<Scope>,
    /// Every node that has been mentioned inside a subgraph, in order.
    mentions: Vec<usize>,
    keys: HashMap<String, usize>,
    /// The edges that a later statement can name again, with their keys.
    known: HashMap<([usize; 2], Key), (usize, Key)>,
}

impl<'a> Model<'a> {
    pub fn new(strict: bool, directed: bool, allowance: &'a mut usize) -> Self {
        Self {
            graph: Graph::default(),
            merged: false,
            strict,
            directed,
            allowance,
            subgraphs: vec![Subgraph::default()],
            named: HashMap::new(),
            scope: Scope::default(),
            outer: Vec::new(),
            mentions: Vec::new(),
            keys: HashMap::new(),
            known: HashMap::new(),
        }
    }

    pub fn open(&mut self, name: Option<String>, span: Range<usize>) -> Result<(), Fault> {
        if self.outer.len() == DEEPEST {
            return Err(Cause::TooMany { items: "levels of subgraphs", most: DEEPEST }.at(span));
        }
        let (parent, fresh) = (self.scope.subgraph, self.subgraphs.len());
        let subgraph =
            name.map_or(fresh, |name| *self.named.entry((parent, name)).or_insert(fresh));
        self.subgraphs.extend((subgraph == fresh).then(Subgraph::default));
        let (Defaults { node, edge }, around) =
            (self.subgraphs[subgraph].own.clone(), &self.scope.defaults);
        let defaults = Defaults { node: node.or(&around.node)?, edge: edge.or(&around.edge)? };
        let scope = Scope { subgraph, defaults, first_mention: self.mentions.len() };
        self.outer.push(std::mem::replace(&mut self.scope, scope));
        Ok(())
    }

    pub fn close(&mut self) -> Operand {
        let closed = std::mem::replace(&mut self.scope, self.outer.pop().unwrap_or_default());
        let stretch = Some(closed.first_mention..self.mentions.len());
        self.subgraphs[closed.subgraph].stretches.extend(stretch.filter(|all| !all.is_empty()));
        Operand::Subgraph(closed.subgraph)
    }

    pub fn mention(&mut self, name: &str, span: Range<usize>) -> usize {
        let node = self.graph.node(name, span, &self.scope.defaults.node);
        if !self.outer.is_empty() {
            self.mentions.push(node);
        }
        node
    }

    pub fn describe_graph(&mut self, attributes: Attributes) -> Result<(), Fault> {
        if self.outer.is_empty() {
            self.graph.attributes = attributes.or(&self.graph.attributes)?;
        }
        Ok(())
    }

    pub fn describe_later_nodes(&mut self, attributes: Attributes) -> Result<(), Fault> {
        self.update_defaults(&attributes, |defaults| &mut defaults.node)
    }

    pub fn describe_later_edges(&mut self, attributes: Attributes) -> Result<(), Fault> {
        self.update_defaults(&attributes, |defaults| &mut defaults.edge)
    }

    fn update_defaults(
        &mut self,
        attributes: &Attributes,
        kind: fn(&mut Defaults) -> &mut Attributes,
    ) -> Result<(), Fault> {
        for old in [&mut self.scope.defaults, &mut self.subgraphs[self.scope.subgraph].own] {
            *kind(old) = attributes.clone().or(kind(old))?;
        }
        Ok(())
    }

    /// Carries out a statement of vertices or edges, whose attributes start at `span`.
    pub fn statement(
        &mut self,
        chain: &[Operand],
        attributes: Attributes,
        span: Range<usize>,
    ) -> Result<(), Fault> {
        match chain {
            [Operand::Subgraph(_)] if attributes.iter().next().is_none() => Ok(()),
            [Operand::Subgraph(_)] => Err(invalid("attributes after a subgraph do nothing", span)
                .help("put `edge [...]` or `node [...]` at the start of the subgraph")),
            [Operand::Nodes(nodes)] => nodes.iter().try_for_each(|&node| {
                let old = &mut self.graph.nodes[node].attributes;
                attributes.clone().or(old).map(|new| *old = new)
            }),
            _ => self.join_all(chain, &attributes, span),
        }
    }

    /// Joins each node of each operand to each of the next, unless the allowance runs out.
    fn join_all(
        &mut self,
        chain: &[Operand],
        attributes: &Attributes,
        span: Range<usize>,
    ) -> Result<(), Fault> {
        let too_many = || {
            let items = "edges more than the file has bytes, from joining whole subgraphs";
            let fault = Cause::TooMany { items, most: SPARE_EDGES }.at(span.clone());
            fault.help("write the edges one by one, as `dot -Tcanon` does")
        };
        let key = attributes.iter().find(|attribute| attribute.name == "key").map(|key| {
            let fresh = self.keys.len();
            *self.keys.entry(key.value.clone()).or_insert(fresh)
        });
        let mut tails = Vec::new();
        for operand in chain {
            let heads = self.members(operand).ok_or_else(too_many)?;
            for &tail in &tails {
                for &head in &heads {
                    let ids = [tail, head].map(|end: usize| self.graph.nodes[end].id.len());
                    self.spend(1 + (ids[0] + ids[1]) / NAME_BYTES).ok_or_else(too_many)?;
                    self.join([tail, head], key, attributes.clone())?;
                }
            }
            tails = heads;
        }
        Ok(())
    }

    /// A subgraph gives its nodes once each, in the order of their first mention anywhere.
    fn members(&mut self, operand: &Operand) -> Option<Vec<usize>> {
        let stretches = match *operand {
            Operand::Nodes(ref nodes) => return Some(nodes.clone()),
            Operand::Subgraph(subgraph) => &self.subgraphs[subgraph].stretches,
        };
        let mentions = stretches.iter().flat_map(|stretch| &self.mentions[stretch.clone()]);
        let mut nodes: Vec<_> = mentions.copied().collect();
        self.spend(nodes.len())?;
        nodes.sort_unstable();
        nodes.dedup();
        Some(nodes)
    }

    fn spend(&mut self, cost: usize) -> Option<()> {
        *self.allowance = self.allowance.checked_sub(cost)?;
        Some(())
    }

    fn join(&mut self, ends: [usize; 2], key: Key, attributes: Attributes) -> Result<(), Fault> {
        if self.strict || key.is_some() {
            match self.known.entry((pair(ends, self.directed), key.filter(|_| !self.strict))) {
                Entry::Vacant(entry) => _ = entry.insert((self.graph.links.len(), key)),
                Entry::Occupied(entry) => {
                    let (index, first_key) = *entry.get();
                    // A strict graph drops an edge with another key, attributes and all.
                    if key.is_none() || key == first_key {
                        let old = &mut self.graph.links[index].attributes;
                        *old = attributes.or(old)?;
                    }
                    self.merged = true;
                    return Ok(());
                }
            }
        }
        let attributes = attributes.or(&self.scope.defaults.edge)?;
        self.graph.links.push(Link { ends, directed: self.directed, attributes });
        Ok(())
    }
}
