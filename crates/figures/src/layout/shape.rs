//! The shape of one block by itself, upright on the origin.

use std::f64::consts::{PI, TAU};

use rustc_hash::FxHashMap;

use super::blocks::Block;
use super::skeleton::Skeleton;
use super::stress::{self, links};
use crate::geometry::{Xy, xy};

/// An arch is this much taller than a half circle.
const ARCH_STRETCH: f64 = 1.3;

/// An edge under petals is longer, to leave them room.
const UNDER_PETALS: f64 = 1.35;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One edge, or several between the same two vertices.
    Stem,
    /// A cycle, or an arch on the ground. The members are in order along it.
    Ring,
    Mesh,
}

pub struct Shape {
    pub kind: Kind,
    /// The block's nodes. The first is its root or a foot.
    pub members: Vec<usize>,
    pub points: Vec<Xy>,
    /// For each member the places of its neighbours, each once.
    pub neighbours: Vec<Vec<usize>>,
    /// For each member, whether it is the root or a foot.
    pub is_base: Vec<bool>,
    /// The most edges between any two members.
    pub thickness: usize,
}

impl Shape {
    /// `effort` is the share of the usual work that a mesh may take.
    pub fn new(skeleton: &Skeleton, block: &Block, effort: f64) -> Self {
        let mut shape = Self::unplaced(skeleton, block);
        let count = shape.members.len();
        let is_arch = block.root.is_none() && shape.is_base.iter().filter(|&&is| is).count() == 2;
        if count == 2 && !is_arch {
            shape.kind = Kind::Stem;
            shape.points =
                vec![Xy::ZERO, xy(0.0, 1.0 + 0.15 * (shape.thickness - 1).min(4) as f64)];
        } else if shape.neighbours.iter().all(|next| next.len() <= 2) {
            shape = shape.in_ring_order();
            shape.points = if is_arch { arch(count - 1) } else { circle(count) };
        } else {
            shape.points = stress::relax(&shape.neighbours, &shape.is_base, effort);
        }
        let tops = shape.members.iter().zip(&shape.is_base).filter(|(_, is_base)| !**is_base);
        let has_petals = tops.into_iter().any(|(&node, _)| skeleton.nodes[node].loops > 0);
        let lengths = block.edges.iter().map(|&edge| skeleton.edges[edge].length);
        shape.scale(lengths.fold(if has_petals { UNDER_PETALS } else { 1.0 }, f64::max));
        shape
    }

    pub fn scale(&mut self, factor: f64) {
        self.points.iter_mut().for_each(|point| *point = *point * factor);
    }

    /// The pairs of members that are joined.
    pub fn links(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        links(&self.neighbours)
    }

    fn unplaced(skeleton: &Skeleton, block: &Block) -> Self {
        let ends = || block.edges.iter().map(|&edge| skeleton.edges[edge].ends);
        let is_base = |node: usize| block.root == Some(node) || skeleton.nodes[node].is_foot;
        let (mut members, mut places) = (Vec::new(), FxHashMap::default());
        for node in ends().flatten().find(|&node| is_base(node)).into_iter().chain(ends().flatten())
        {
            places.entry(node).or_insert_with(|| {
                members.push(node);
                members.len() - 1
            });
        }
        let mut neighbours = vec![Vec::new(); members.len()];
        let mut counts = FxHashMap::default();
        for [a, b] in ends().map(|ends| ends.map(|end| places[&end])) {
            let count = counts.entry([a.min(b), a.max(b)]).or_insert(0);
            *count += 1;
            if *count == 1 {
                neighbours[a].push(b);
                neighbours[b].push(a);
            }
        }
        let is_base = members.iter().map(|&node| is_base(node)).collect();
        let thickness = counts.into_values().max().unwrap_or(1);
        Self { kind: Kind::Mesh, members, points: Vec::new(), neighbours, is_base, thickness }
    }

    fn in_ring_order(self) -> Self {
        let mut order = vec![0, self.neighbours[0][0]];
        while let [.., before, last] = order[..]
            && let Some(&next) = self.neighbours[last].iter().find(|&&n| n != before && n != 0)
        {
            order.push(next);
        }
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &old)| places[old] = place);
        let renamed = |&old: &usize| self.neighbours[old].iter().map(|&n| places[n]).collect();
        Self {
            kind: Kind::Ring,
            members: order.iter().map(|&old| self.members[old]).collect(),
            neighbours: order.iter().map(renamed).collect(),
            is_base: order.iter().map(|&old| self.is_base[old]).collect(),
            ..self
        }
    }
}

fn circle(edges: usize) -> Vec<Xy> {
    let radius = (edges as f64 / TAU).max(0.58);
    let point = |step| (Xy::UP + Xy::heading(PI + TAU * step as f64 / edges as f64)) * radius;
    (0..edges).map(point).collect()
}

fn arch(edges: usize) -> Vec<Xy> {
    let radius = (edges as f64 / PI * 0.95).max(if edges == 1 { 0.35 } else { 0.7 });
    let point = |step| {
        let way = Xy::heading(PI * (step as f64 / edges as f64 - 0.5)) * radius;
        xy(way.x, if step % edges == 0 { 0.0 } else { way.y * ARCH_STRETCH })
    };
    (0..=edges).map(point).collect()
}
