//! A picture as it was given, with its names, its looks and the moves played on it.

mod algebra;
mod bezier;
mod builder;
mod draft;
pub mod file;
mod game;
mod ground;
mod joints;
mod looks;
mod names;
mod standing;
mod unfold_limit;

use std::borrow::Cow;
use std::sync::Arc;

pub use algebra::CombineError;
pub use builder::DrawingBuilder;
pub use draft::{Draft, USUAL_GROUND, is_short};
pub use game::PositionError;
use hackenbush_core::{Colour, Cut, EdgeId, EdgeList, Rules, Stalk, Vertex};
use hackenbush_values::Player;
use joints::Joints;
pub use looks::Point;
pub use names::Names;
pub use unfold_limit::UnfoldLimit;

/// A picture as it was given: named vertices, coloured edges, and perhaps coordinates and moves.
/// To play or solve it, take its [`position`](Self::position).
#[derive(Clone, Debug)]
pub struct Drawing {
    edges: Arc<EdgeList>,
    /// The edges that stand for long stalks, ascending.
    stalks: Arc<Vec<(EdgeId, Stalk)>>,
    names: Arc<Names>,
    joints: Arc<Joints>,
    /// Ascending. Each is on some edge.
    ground: Vec<Vertex>,
    title: Option<String>,
    /// By vertex; it may stop short.
    points: Vec<Option<Point>>,
    /// By edge; it may stop short.
    curves: Vec<Option<[Point; 2]>>,
    rules: Rules,
    first: Option<Player>,
    moves: Vec<Cut>,
}

/// One edge of a [`Drawing`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge<'a> {
    /// The names of its two ends, in the order given.
    pub ends: [Cow<'a, str>; 2],
    /// Its colour, or that of its stalk's first letter.
    pub colour: Colour,
    /// The control points of its cubic Bézier curve, if it has been given one.
    pub curve: Option<[Point; 2]>,
    /// The stalk that it stands for, read from its first end to its second. This is infinite or
    /// has over 10,000 letters, since a shorter word counts as its edges. It may instead be
    /// [infinitely many twigs](Stalk::is_twigs) on the first end.
    pub stalk: Option<&'a Stalk>,
}

/// One vertex of a [`Drawing`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node<'a> {
    /// Its name, which no other vertex has.
    pub name: Cow<'a, str>,
    /// Where it is drawn, if that has been given.
    pub point: Option<Point>,
    /// Whether it is on the ground.
    pub on_ground: bool,
}

impl Drawing {
    /// Starts an empty drawing.
    pub fn builder() -> DrawingBuilder {
        DrawingBuilder::default()
    }

    /// The number of edges, whether or not they reach the ground.
    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The edge with this number, if there is one.
    pub fn edge(&self, edge: EdgeId) -> Option<Edge<'_>> {
        (edge.index() < self.edge_count()).then(|| self.edge_at(edge.index()))
    }

    /// All the edges, in order, with those that have been cut or have fallen.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge<'_>> {
        (0..self.edge_count()).map(|index| self.edge_at(index))
    }

    /// The ends of the edges, each once, in order of first appearance.
    pub fn vertices(&self) -> impl Iterator<Item = Node<'_>> {
        let mut seen = vec![false; self.edges.vertex_count()];
        let ends = self.edges.ends().as_flattened().iter().copied();
        ends.filter(move |&end| !std::mem::replace(&mut seen[end as usize], true)).map(|vertex| {
            Node {
                name: self.name(vertex),
                point: self.points.get(vertex as usize).copied().flatten(),
                on_ground: self.is_ground(vertex),
            }
        })
    }

    /// The names of the vertices on the ground.
    pub fn ground(&self) -> impl ExactSizeIterator<Item = Cow<'_, str>> {
        self.ground.iter().map(|&vertex| self.name(vertex))
    }

    /// Whether the vertices were given as small numbers, and not as names.
    pub fn is_numbered(&self) -> bool {
        matches!(*self.names, Names::Numbers(_)) && self.joints.first == Vertex::MAX
    }

    fn is_ground(&self, vertex: Vertex) -> bool {
        self.ground.binary_search(&vertex).is_ok()
    }

    fn name(&self, vertex: Vertex) -> Cow<'_, str> {
        self.joints.name(vertex).map_or_else(|| self.names.name(vertex), Cow::Owned)
    }

    /// The vertex that has or would have this name. It need not be on any edge.
    fn find(&self, name: &str) -> Option<Vertex> {
        let named = self.names.find(name).filter(|&vertex| vertex < self.joints.first);
        named.or_else(|| self.joints.find(name))
    }

    fn edge_at(&self, index: usize) -> Edge<'_> {
        let stalk = self.stalks.binary_search_by_key(&index, |(edge, _)| edge.index());
        Edge {
            ends: self.edges.ends()[index].map(|end| self.name(end)),
            colour: self.edges.colours()[index],
            curve: self.curves.get(index).copied().flatten(),
            stalk: stalk.ok().map(|found| &self.stalks[found].1),
        }
    }
}
