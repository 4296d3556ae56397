//! Pictures from pictures: negatives, sums, and one set on another.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use hackenbush_core::{Colour, Cut, EdgeId, Rules};

use super::{Drawing, DrawingBuilder, Point, PositionError};

/// The most edges that a combined picture may have.
const MAX_EDGES: usize = 10_000_000;

/// The space between placed parts of a sum, where an edge is about 1 long.
const GAP: f64 = 1.0;

/// Why pictures cannot be combined.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CombineError {
    /// They are played under different rules.
    #[error("one picture is under {} rules, and another under {} rules", .0.adjective(), .1.adjective())]
    Rules(Rules, Rules),
    /// No vertex of this name stands in the picture.
    #[error("no vertex called `{0}` stands in the picture")]
    NoVertex(String),
    /// The result would be too large.
    #[error("a combined picture has at most {MAX_EDGES} edges")]
    TooLarge,
    /// One of them shows no game.
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl Drawing {
    /// The drawing with blue and red swapped, whose value is the negative of this one's.
    #[must_use]
    pub fn negative(&self) -> Self {
        let swap = |colour: Colour| colour.owner().map_or(colour, |owner| Colour::from(!owner));
        let edges = self.edges.iter().map(|(ends, colour)| (ends, swap(colour)));
        let stalks = self.stalks.iter().map(|(edge, stalk)| (*edge, stalk.map(swap)));
        Self {
            edges: edges.collect::<hackenbush_core::EdgeList>().into(),
            stalks: stalks.collect::<Vec<_>>().into(),
            title: None,
            first: self.first.map(|first| !first),
            ..self.clone()
        }
    }

    /// The drawings side by side, with the cuts that have been made in them.
    ///
    /// The edges of each are numbered on from those before it. A vertex whose name is taken gets
    /// its drawing's place after it, as in `top_2`.
    ///
    /// ```
    /// use hackenbush_formats::Drawing;
    ///
    /// let half = Drawing::from_stalks("BR")?;
    /// assert_eq!(Drawing::sum([&half, &half.negative()])?.edge_count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sum<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Result<Self, CombineError> {
        let mut whole = Combination::default();
        parts.into_iter().try_for_each(|part| whole.add(part, None))?;
        Ok(whole.finish())
    }

    /// The sum of `count` copies of the drawing, or of its negative.
    pub fn times(&self, count: i64) -> Result<Self, CombineError> {
        let copies = usize::try_from(count.unsigned_abs()).unwrap_or(usize::MAX);
        if copies.saturating_mul(self.edge_count()) > MAX_EDGES {
            return Err(CombineError::TooLarge);
        }
        let part = if count < 0 { self.negative() } else { self.clone() };
        let copies = if self.edge_count() == 0 { 0 } else { copies };
        Ok(Self::sum(std::iter::repeat_n(&part, copies))?.with_rules(self.rules))
    }

    /// What stands of this drawing, with what stands of `top` set on `vertex` as its ground.
    /// The edges are numbered afresh, this drawing's first.
    pub fn graft(&self, vertex: &str, top: &Self) -> Result<Self, CombineError> {
        let (base, top) = (self.standing_in(&self.position()?), top.standing_in(&top.position()?));
        let mut whole = Combination::default();
        whole.add(&base, None)?;
        let node = base.vertices().find(|node| node.name == vertex);
        match node.ok_or_else(|| CombineError::NoVertex(vertex.chars().take(40).collect()))? {
            node if node.on_ground => whole.add(&top, None)?,
            _ => whole.add(&top.without_layout(), Some(vertex))?,
        }
        Ok(whole.finish())
    }
}

/// A drawing that is put together part by part.
#[derive(Default)]
struct Combination {
    builder: DrawingBuilder,
    parts: usize,
    names: HashSet<String>,
    /// The one name for all the vertices on the ground that have no point.
    unplaced_ground: Option<String>,
    /// How far right the points so far reach.
    right: Option<f64>,
    rules: Option<Rules>,
    moves: Vec<Cut>,
}

impl Combination {
    /// Adds a part that stands on the ground, or on the vertex `base`.
    fn add(&mut self, part: &Drawing, base: Option<&str>) -> Result<(), CombineError> {
        let (rules, before) = (*self.rules.get_or_insert(part.rules), self.builder.draft.len());
        if rules != part.rules {
            return Err(CombineError::Rules(rules, part.rules));
        }
        if before + part.edge_count() > MAX_EDGES {
            return Err(CombineError::TooLarge);
        }
        self.parts += 1;
        let shift = self.make_room(part);
        let moved = |point: Point| Point { x: point.x + shift, ..point };
        let mut builder = std::mem::take(&mut self.builder);
        let mut names = HashMap::<Cow<str>, String>::new();
        for node in part.vertices() {
            let is_unplaced_ground = node.on_ground && node.point.is_none();
            let shared = base.or(self.unplaced_ground.as_deref()).filter(|_| is_unplaced_ground);
            let name = match shared {
                Some(name) => name.to_owned(),
                None => {
                    let name = self.free_name(&node.name);
                    builder = if node.on_ground { builder.ground(&name) } else { builder };
                    self.unplaced_ground =
                        self.unplaced_ground.take().or(is_unplaced_ground.then(|| name.clone()));
                    name
                }
            };
            if let Some(point) = node.point {
                builder = builder.point(&name, moved(point));
            }
            names.insert(node.name, name);
        }
        for edge in part.edges() {
            let [from, to] = edge.ends.each_ref().map(|end| names[end].as_str());
            builder = match (edge.stalk, edge.curve.map(|curve| curve.map(moved))) {
                (Some(stalk), curve) => builder.bent_stalk([from, to], stalk.clone(), curve),
                (None, Some(curve)) => builder.curved_edge(from, to, edge.colour, curve),
                (None, None) => builder.edge(from, to, edge.colour),
            };
        }
        self.builder = builder;
        let renumbered =
            |cut: &Cut| Cut { edge: EdgeId::from_index(before + cut.edge.index()), ..cut.clone() };
        self.moves.extend(part.moves.iter().map(renumbered));
        Ok(())
    }

    /// How far the part must move right to be clear of those before it.
    fn make_room(&mut self, part: &Drawing) -> f64 {
        let controls = part.curves.iter().flatten().flatten();
        let across = part.points.iter().flatten().chain(controls).map(|point| point.x);
        let (Some(left), Some(right)) = (across.clone().reduce(f64::min), across.reduce(f64::max))
        else {
            return 0.0;
        };
        let shift = self.right.map_or(0.0, |taken| taken + GAP - left);
        self.right = Some(right + shift);
        shift
    }

    fn free_name(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.names.insert(name.clone()) {
            name = format!("{name}_{}", self.parts);
        }
        name
    }

    fn finish(mut self) -> Drawing {
        // With no ground named, a vertex that is called `0` would become it.
        self.builder.ground.get_or_insert_default();
        self.builder.build().with_rules(self.rules.unwrap_or_default()).with_moves(None, self.moves)
    }
}
