//! A drawing's graph in numbers, with a foot of its own for each edge on the ground.

use std::collections::BTreeMap;

use hackenbush_formats::{Drawing, Point};

use crate::geometry::Xy;

/// How long an edge that stands for a whole stalk is drawn, for each piece of its word.
const STALK_LENGTHS: [f64; 4] = [3.0, 3.8, 4.6, 5.4];

pub struct Skeleton {
    pub nodes: Vec<Node>,
    pub edges: Vec<Link>,
    /// Their points are not yet set. The feet of a ground vertex with a given point share one.
    pub dots: Vec<Dot>,
}

/// A vertex above the ground, or one foot.
#[derive(Clone)]
pub struct Node {
    pub dot: usize,
    pub given: Option<Xy>,
    pub is_foot: bool,
    pub loops: usize,
    /// The edges here that are not loops.
    pub edges: Vec<usize>,
}

pub struct Link {
    pub ends: [usize; 2],
    /// How long it would like to be.
    pub length: f64,
}

impl Skeleton {
    pub fn new(drawing: &Drawing) -> Self {
        let vertices: BTreeMap<_, _> =
            drawing.vertices().map(|vertex| (vertex.name.clone(), vertex)).collect();
        let mut known = BTreeMap::new();
        let (mut nodes, mut dots, mut edges) = (Vec::<Node>::new(), Vec::new(), Vec::new());
        for edge in drawing.edges() {
            let ends = edge.ends.map(|name| {
                let vertex = &vertices[&name];
                let first = *known.entry(name).or_insert(nodes.len());
                let (given, is_foot) = (vertex.point.map(Xy::from), vertex.on_ground);
                let dot = match nodes.get(first) {
                    Some(_) if !is_foot => return first,
                    Some(node) if given.is_some() => node.dot,
                    _ => {
                        let (name, point) = (vertex.name.to_string(), Xy::ZERO.into());
                        dots.push(Dot { name, point, on_ground: is_foot });
                        dots.len() - 1
                    }
                };
                nodes.push(Node { dot, given, is_foot, loops: 0, edges: Vec::new() });
                nodes.len() - 1
            });
            if ends[0] == ends[1] {
                nodes[ends[0]].loops += 1;
            } else {
                ends.iter().for_each(|&end| nodes[end].edges.push(edges.len()));
            }
            let pieces = edge.stalk.map(|stalk| stalk.pieces().len().clamp(1, STALK_LENGTHS.len()));
            edges.push(Link { ends, length: pieces.map_or(1.0, |count| STALK_LENGTHS[count - 1]) });
        }
        Self { nodes, edges, dots }
    }

    pub fn dots_of(&self, edge: usize) -> [usize; 2] {
        self.edges[edge].ends.map(|end| self.nodes[end].dot)
    }

    /// The end of `edge` that is not `node`.
    pub fn across(&self, edge: usize, node: usize) -> usize {
        let [first, second] = self.edges[edge].ends;
        if first == node { second } else { first }
    }

    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.nodes[node].edges.iter().map(move |&edge| self.across(edge, node))
    }

    /// The nodes of each part, which meets the others only in the ground.
    pub fn parts(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.nodes.len()];
        let mut is_new = |node: usize| !std::mem::replace(&mut seen[node], true);
        let mut parts = Vec::new();
        for start in 0..self.nodes.len() {
            let mut part = Vec::from_iter(is_new(start).then_some(start));
            let mut done = 0;
            while let Some(&node) = part.get(done) {
                part.extend(self.neighbours(node).filter(|&next| is_new(next)));
                done += 1;
            }
            parts.extend((done > 0).then_some(part));
        }
        parts
    }
}

/// A vertex in a [`Layout`](crate::Layout). A ground vertex without a given point has a dot for each of its edges.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dot {
    /// The name of its vertex.
    pub name: String,
    /// Where it is.
    pub point: Point,
    /// Whether it is on the ground.
    pub on_ground: bool,
}
