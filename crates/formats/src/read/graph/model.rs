//! A graph with attributes, as it is handed to the collector.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::placement;
use crate::drawing::Point;
use crate::error::Fault;
use crate::read::attributes::{Attribute, Attributes};
use crate::read::ground::{GroundHints, Node};
use crate::read::{Collector, Note};

pub struct Link {
    /// Indices of nodes.
    pub ends: [usize; 2],
    pub directed: bool,
    pub attributes: Attributes,
}

/// The ends of an edge, in an order that is the same for all edges that repeat it.
pub fn pair([from, to]: [usize; 2], directed: bool) -> [usize; 2] {
    if directed { [from, to] } else { [from.min(to), from.max(to)] }
}

#[derive(Default)]
pub struct Graph {
    indices: HashMap<Rc<str>, usize>,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    pub attributes: Attributes,
    /// The vertices that the graph lists as its ground.
    pub ground: Vec<Attribute>,
}

impl Graph {
    pub fn find(&self, id: &str) -> Option<usize> {
        self.indices.get(id).copied()
    }

    /// The index of the node with this id. If it is new, it starts with `defaults`.
    pub fn node(&mut self, id: &str, span: Range<usize>, defaults: &Attributes) -> usize {
        self.find(id).unwrap_or_else(|| {
            let id = Rc::<str>::from(id);
            self.indices.insert(Rc::clone(&id), self.nodes.len());
            self.nodes.push(Node { id, span, attributes: defaults.clone() });
            self.nodes.len() - 1
        })
    }

    pub fn finish(mut self, collector: &mut Collector) -> Result<(), Fault> {
        if self.has_arrows_both_ways() {
            collector.note(Note::BothWays);
        }
        for Link { ends, attributes, .. } in std::mem::take(&mut self.links) {
            let ids = ends.map(|end| &*self.nodes[end].id);
            collector.described_edge(ids, &attributes, self.nodes[ends[0]].span.clone())?;
        }
        let named = ["ground", "root"].into_iter().find_map(|key| self.attributes.get(key));
        let named = named.filter(|named| !named.value.eq_ignore_ascii_case("false"));
        if self.ground.is_empty() {
            self.ground.extend(named.map(|a| Attribute::new(&a.name, &a.value, a.span.clone())));
        }
        let hints = GroundHints { named: &self.ground, nodes: &self.nodes, ..GroundHints::NONE };
        let points = self.nodes.iter().filter_map(|node| Some((&*node.id, point(node)?)));
        let drawing = placement::upright(collector.finish(hints)?, points);
        collector.push(self.attributes.describe(drawing)?);
        Ok(())
    }

    fn has_arrows_both_ways(&self) -> bool {
        let mut seen = HashSet::new();
        let mut arrows = self.links.iter().filter(|link| link.directed).map(|link| link.ends);
        arrows.any(|[from, to]| {
            seen.insert([from, to]);
            from != to && seen.contains(&[to, from])
        })
    }
}

/// Coordinates are no part of the game, so those that are not numbers are passed over.
fn point(node: &Node) -> Option<Point> {
    let value = |name| Some(&*node.attributes.get(name)?.value).filter(|value| value.len() < 1000);
    let number = |text: Option<&str>| text?.trim().parse().ok();
    let Some(pair) = value("pos") else {
        return Some(Point { x: number(value("x"))?, y: number(value("y"))? });
    };
    let mut parts = pair.trim_matches(['(', ')', '[', ']', '!']).split(',');
    Some(Point { x: number(parts.next())?, y: number(parts.next())? })
}
