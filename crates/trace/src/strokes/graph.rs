//! The skeleton as a graph that the stages rewrite.

use kurbo::Vec2;

use crate::image::{PAPER, Tint};
use crate::marks::Dot;
use crate::measure::{between, distance, median, weighted_median};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Dot,
    /// Known to be a vertex, though it has no dot.
    Vertex,
    /// A tip or a junction, which may yet prove to be no vertex.
    Plain,
}

/// How a point of a branch is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Single,
    Double,
    /// Other strokes overlap it.
    Shared,
    /// It is not drawn at all.
    Gap,
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub at: Vec2,
    /// Half the width of the ink.
    pub radius: f64,
    pub ink: u8,
    pub tint: Tint,
    pub role: Role,
}

/// One end of a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    pub branch: usize,
    pub side: usize,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: Kind,
    pub at: Vec2,
    pub radius: f64,
    pub on_ground: bool,
    pub ports: Vec<Port>,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub ends: [usize; 2],
    /// About a pixel apart, and never empty. It stops at the rim of a dot.
    pub path: Vec<Sample>,
}

#[derive(Clone)]
pub struct Graph {
    /// Of a usual stroke.
    pub width: f64,
    pub nodes: Vec<Node>,
    branches: Vec<Option<Branch>>,
}

impl Sample {
    /// Whether it shows the ink of its stroke alone.
    pub fn is_own(&self) -> bool {
        matches!(self.role, Role::Single | Role::Double)
    }

    /// Those that bridge a gap.
    pub fn gap(from: Vec2, to: Vec2) -> Vec<Self> {
        let sample =
            |at| Self { at, radius: 0.0, ink: PAPER, tint: Tint::default(), role: Role::Gap };
        between(from, to).chain([to]).map(sample).collect()
    }
}

impl Branch {
    pub fn length(&self) -> f64 {
        self.path.windows(2).map(|pair| distance(pair[0].at, pair[1].at)).sum()
    }

    /// What it encloses, with a straight line between its ends.
    pub fn area(&self) -> f64 {
        let from_start = |sample: &Sample| sample.at - self.path[0].at;
        let triangles = self.path.windows(2).map(|it| from_start(&it[0]).cross(from_start(&it[1])));
        triangles.sum::<f64>().abs() / 2.0
    }

    pub fn own(&self) -> impl Iterator<Item = &Sample> {
        self.path.iter().filter(|sample| sample.is_own())
    }

    pub fn gaps(&self) -> usize {
        self.path.chunk_by(|a, b| a.role == b.role).filter(|run| run[0].role == Role::Gap).count()
    }

    pub fn radius(&self) -> f64 {
        median(self.own().map(|sample| sample.radius))
    }

    pub fn middle(&self) -> Vec2 {
        self.path[self.path.len() / 2].at
    }

    pub fn ink(&self) -> u8 {
        commonest_ink(self.own())
    }
}

pub fn commonest_ink<'a>(samples: impl IntoIterator<Item = &'a Sample>) -> u8 {
    let mut counts = [0; 32];
    samples.into_iter().for_each(|sample| counts[usize::from(sample.ink)] += 1);
    (PAPER + 1..32).rev().max_by_key(|&ink| counts[usize::from(ink)]).unwrap_or(PAPER)
}

impl Graph {
    pub fn new(width: f64) -> Self {
        Self { width, nodes: Vec::new(), branches: Vec::new() }
    }

    /// The numbers of the branches that there are now.
    pub fn branches(&self) -> Vec<usize> {
        (0..self.branches.len()).filter(|&branch| self.has(branch)).collect()
    }

    pub fn has(&self, branch: usize) -> bool {
        self.branches[branch].is_some()
    }

    pub fn branch(&self, branch: usize) -> &Branch {
        self.branches[branch].as_ref().expect("the branch has not been removed")
    }

    pub fn far_end(&self, port: Port) -> usize {
        self.branch(port.branch).ends[1 - port.side]
    }

    /// The samples of a branch, from this end.
    pub fn outward(&self, port: Port) -> impl Iterator<Item = &Sample> + Clone {
        let path = &self.branch(port.branch).path;
        (0..path.len()).map(move |at| &path[if port.side == 0 { at } else { path.len() - 1 - at }])
    }

    /// The other branches that have the same ends.
    pub fn parallel_to(&self, branch: usize) -> Vec<usize> {
        let [from, to] = self.branch(branch).ends;
        let ports = self.nodes[from].ports.iter();
        let twins = ports.filter(|&&port| port.branch != branch && self.far_end(port) == to);
        twins.map(|port| port.branch).collect()
    }

    pub fn is_tip(&self, node: usize) -> bool {
        self.nodes[node].kind == Kind::Plain && self.nodes[node].ports.len() == 1
    }

    pub fn is_junction(&self, node: usize) -> bool {
        self.nodes[node].kind == Kind::Plain && self.nodes[node].ports.len() > 2
    }

    /// Whether vertices are marked by dots, so that strokes run on until they reach one.
    pub fn has_dots(&self, dots: &[Dot]) -> bool {
        let is_sure = |node: &Node| dots.iter().any(|dot| dot.is_sure && dot.at == node.at);
        // Strokes that leave a dot side by side part at a junction.
        let is_bare = |node: &&Node| {
            let is_away = |&port: &Port| {
                let length = self.branch(port.branch).length() / self.width;
                match node.ports.len() {
                    1 => length > 10.0,
                    _ => length > 5.0 && !is_sure(&self.nodes[self.far_end(port)]),
                }
            };
            node.kind == Kind::Plain
                && node.ports.len() % 2 == 1
                && node.ports.iter().all(is_away)
                && dots.iter().all(|dot| distance(dot.at, node.at) > dot.radius + 4.0 * self.width)
        };
        let raised = self.nodes.iter().filter(|node| node.kind == Kind::Dot && !node.on_ground);
        let support = 3 * raised.filter(|dot| is_sure(dot)).count();
        let has_line = self.nodes.iter().any(|node| node.on_ground);
        support > self.nodes.iter().filter(is_bare).count() && (has_line || dots.len() > 1)
    }

    /// The length of a usual edge, by the branches that have a dot, if any have.
    pub fn usual_length(&self, has_dots: bool) -> f64 {
        let branches = || self.branches.iter().flatten();
        let joins_dots =
            |it: &&Branch| it.ends.iter().all(|&end| self.nodes[end].kind != Kind::Plain);
        let lengths = branches().filter(joins_dots).map(Branch::length);
        match median(lengths.filter(|&length| has_dots && length > 2.0 * self.width)) {
            0.0 => weighted_median(branches().map(|it| (it.length(), it.length().sqrt())))
                .min(40.0 * self.width),
            length => length,
        }
    }

    /// The branches of each connected component.
    pub fn components(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.branches.len()];
        let mut components = Vec::new();
        for first in self.branches() {
            let (mut stack, mut component) = (vec![first], Vec::new());
            while let Some(branch) = stack.pop() {
                if !std::mem::replace(&mut seen[branch], true) {
                    component.push(branch);
                    let ports =
                        self.branch(branch).ends.iter().flat_map(|&end| &self.nodes[end].ports);
                    stack.extend(ports.map(|port| port.branch));
                }
            }
            components.extend((!component.is_empty()).then_some(component));
        }
        components
    }

    /// The nodes at the ends of these branches, some of them repeatedly.
    pub fn ends_of(&self, branches: &[usize]) -> impl Iterator<Item = &Node> {
        branches.iter().flat_map(|&branch| self.branch(branch).ends).map(|end| &self.nodes[end])
    }

    pub fn points_of(&self, branches: &[usize]) -> impl Iterator<Item = Vec2> {
        branches.iter().flat_map(|&branch| &self.branch(branch).path).map(|sample| sample.at)
    }

    pub fn add_node(&mut self, kind: Kind, at: Vec2, radius: f64) -> usize {
        self.nodes.push(Node { kind, at, radius, on_ground: false, ports: Vec::new() });
        self.nodes.len() - 1
    }

    pub fn add_branch(&mut self, ends: [usize; 2], path: Vec<Sample>) -> usize {
        let branch = self.branches.len();
        (0..2).for_each(|side| self.nodes[ends[side]].ports.push(Port { branch, side }));
        self.branches.push(Some(Branch { ends, path }));
        branch
    }

    pub fn remove(&mut self, branch: usize) -> Branch {
        let old = self.branches[branch].take().expect("the branch has not been removed");
        old.ends.iter().for_each(|&end| self.nodes[end].ports.retain(|port| port.branch != branch));
        old
    }

    /// Moves one end of a branch to another node, by way of these further samples.
    pub fn extend(&mut self, port: Port, way: &[Sample], node: usize) {
        let branch = self.branches[port.branch].as_mut().expect("the branch has not been removed");
        match port.side {
            0 => drop(branch.path.splice(..0, way.iter().rev().copied())),
            _ => branch.path.extend(way),
        }
        let old = std::mem::replace(&mut branch.ends[port.side], node);
        self.nodes[old].ports.retain(|&other| other != port);
        self.nodes[node].ports.push(port);
    }

    /// Makes one branch of the two at a plain node, if it has just two.
    pub fn dissolve(&mut self, node: usize) {
        let Node { kind: Kind::Plain, ports, .. } = &self.nodes[node] else { return };
        if let [kept, other] = ports[..]
            && kept.branch != other.branch
        {
            let (way, far): (Vec<_>, _) =
                (self.outward(other).copied().collect(), self.far_end(other));
            self.remove(other.branch);
            self.extend(kept, &way, far);
        }
    }

    pub fn dissolve_all(&mut self) {
        (0..self.nodes.len()).for_each(|node| self.dissolve(node));
    }

    /// Puts a new node at a sample of a branch, and gives the node and the two new branches.
    pub fn split(&mut self, branch: usize, at: usize, kind: Kind) -> (usize, [usize; 2]) {
        let Branch { ends: [from, to], path } = self.remove(branch);
        let node = self.add_node(kind, path[at].at, path[at].radius);
        let first = self.add_branch([from, node], path[..=at].to_vec());
        (node, [first, self.add_branch([node, to], path[at..].to_vec())])
    }
}
