//! Moving things as little as will keep a rewritten picture clear.

use std::f64::consts::{FRAC_PI_2, PI};

use super::plane::{halves, straight};
use super::{Base, Branches, WorkGraph, Xy};

/// How far from upright a branch may lean on the ground, and above it.
const LEAN_ON_GROUND: f64 = 1.35;
const LEAN_ALOFT: f64 = 2.1;

/// The angle that neighbours at a vertex keep between them, if there is room.
const GAP: f64 = 0.75;

/// How far a load may lean from the line of its bridge.
const ASKEW: f64 = 0.35;

/// Nothing that is moved comes nearer the ground than this.
const HEADROOM: f64 = 0.25;

impl WorkGraph {
    /// The four points of an edge's curve.
    pub fn path(&self, index: usize) -> [Xy; 4] {
        let edge = &self.edges[index];
        [self.at(edge.ends[0]), edge.curve[0], edge.curve[1], self.at(edge.ends[1])]
    }

    pub fn middle(&self, index: usize) -> Xy {
        halves(self.path(index))[1][0]
    }

    pub fn straighten(&mut self, index: usize) {
        let [from, to] = self.edges[index].ends.map(|end| self.at(end));
        self.edges[index].curve = straight(from, to);
    }

    /// The ends of these edges, ascending.
    pub fn ends_of(&self, edges: impl IntoIterator<Item = usize>) -> Vec<u32> {
        let mut ends: Vec<_> = edges.into_iter().flat_map(|index| self.edges[index].ends).collect();
        ends.sort_unstable();
        ends.dedup();
        ends
    }

    /// Raises whatever has come to lie on or under the ground without standing on it.
    pub fn lift(&mut self) {
        for end in if self.placed { self.ends_of(0..self.edges.len()) } else { Vec::new() } {
            let Xy { x, y } = self.at(end);
            if !self.node(end).ground && y < HEADROOM / 5.0 {
                self.drag(end, Xy::new(x, HEADROOM));
            }
        }
    }

    /// Moves every point of these edges.
    pub fn transform(&mut self, edges: &[usize], change: impl Fn(Xy) -> Xy) {
        for end in self.ends_of(edges.iter().copied()) {
            self.nodes[end as usize].at = change(self.at(end));
        }
        edges
            .iter()
            .for_each(|&index| self.edges[index].curve = self.edges[index].curve.map(&change));
    }

    /// Moves a vertex, and bends its edges after it.
    pub fn drag(&mut self, vertex: u32, to: Xy) {
        let shift = to - self.at(vertex);
        self.nodes[vertex as usize].at = to;
        for edge in &mut self.edges {
            for side in (0..2).filter(|&side| edge.ends[side] == vertex) {
                edge.curve[side] = edge.curve[side] + shift * 0.55;
                edge.curve[1 - side] = edge.curve[1 - side] + shift * 0.15;
            }
        }
    }

    /// Draws a loop as a petal that points at `angle`, and opens by `opening` on either side.
    pub fn make_petal(&mut self, index: usize, angle: f64, opening: f64, reach: f64) {
        let centre = self.at(self.edges[index].ends[0]);
        let pull = reach / (0.75 * opening.cos());
        self.edges[index].curve =
            [-opening, opening].map(|side| centre + Xy::heading(angle + side) * pull);
    }

    /// Fans out the loops and bridges on `vertex`, in the order in which they lie round it.
    pub fn fan_out(&mut self, tree: &Branches, vertex: u32) {
        let centre = self.at(vertex);
        let on_vertex = (0..tree.len()).filter(|&branch| tree[branch].root == vertex);
        let mut spokes: Vec<_> = on_vertex
            .filter_map(|branch| match tree[branch].base {
                Base::Bridge { top } => Some(((self.at(top) - centre).angle(), branch)),
                Base::Loop => Some(((self.middle(tree.base(branch)[0]) - centre).angle(), branch)),
                Base::Cycles => None,
            })
            .collect();
        spokes.sort_by(|one, other| one.0.total_cmp(&other.0));
        let lean = if centre.y < 1.0 { LEAN_ON_GROUND } else { LEAN_ALOFT };
        let gap = GAP.min(2.0 * lean / spokes.len().max(1) as f64);
        let reach = (0.33 / gap).clamp(0.9, 3.0);
        let angles = spread(spokes.iter().map(|spoke| spoke.0), gap, lean - gap / 2.0);
        for (angle, (_, branch)) in angles.into_iter().zip(spokes) {
            match tree[branch].base {
                Base::Bridge { top } => {
                    let length = (self.at(top) - centre).length().clamp(reach + 0.35, reach + 0.7);
                    self.swing(tree, branch, top, centre + Xy::heading(angle) * length);
                }
                _ => self.make_petal(tree.base(branch)[0], angle, gap * 0.6, reach),
            }
        }
    }

    /// Takes the top of a bridge to `to`. Its load comes too, and turns if it would be in the way.
    fn swing(&mut self, tree: &Branches, branch: usize, top: u32, to: Xy) {
        let (&bridge, load) = tree.edges(branch).split_last().expect("a branch has a line");
        let from = self.at(top);
        let offsets: Vec<_> = load.iter().map(|&index| self.middle(index) - from).collect();
        let bulk = offsets.iter().fold(Xy::default(), |sum, &offset| sum + offset);
        let outward = (to - self.at(tree[branch].root)).angle();
        let askew = (outward - bulk.angle() + PI).rem_euclid(2.0 * PI) - PI;
        let turn = askew - askew.clamp(-ASKEW, ASKEW);
        self.transform(load, |point| to + (point - from).turned(turn));
        self.nodes[top as usize].at = to;
        self.straighten(bridge);
        let righting = -outward.signum() * FRAC_PI_2 / 6.0;
        for _ in 0..6 {
            if load.iter().flat_map(|&index| self.path(index)).all(|point| point.y >= HEADROOM) {
                break;
            }
            self.transform(load, |point| to + (point - to).turned(righting));
        }
    }
}

/// The angles nearest to the ascending `wanted` that are `gap` apart and within `lean` of upright.
fn spread(wanted: impl Iterator<Item = f64>, gap: f64, lean: f64) -> Vec<f64> {
    // Less their gaps the angles need only ascend, so neighbours that do not are pooled.
    let mut pools: Vec<(f64, f64)> = Vec::new();
    for (place, angle) in wanted.enumerate() {
        let (mut sum, mut size) = (angle - gap * place as f64, 1.0);
        while let Some(last) = pools.pop_if(|last| last.0 / last.1 > sum / size) {
            (sum, size) = (sum + last.0, size + last.1);
        }
        pools.push((sum, size));
    }
    let span = gap * (pools.iter().map(|pool| pool.1).sum::<f64>() - 1.0);
    let means = pools.into_iter().flat_map(|(sum, size)| vec![sum / size; size as usize]);
    means
        .enumerate()
        .map(|(place, mean)| mean.min(lean - span).max(-lean) + gap * place as f64)
        .collect()
}

impl WorkGraph {
    /// The lower left and upper right corners of the box round these edges.
    pub fn corners(&self, edges: &[usize]) -> [Xy; 2] {
        let points = edges.iter().flat_map(|&edge| halves(self.path(edge))).flatten();
        let far = Xy::new(f64::MAX, f64::MAX);
        points.fold([far, far * -1.0], |[low, high], Xy { x, y }| {
            [Xy::new(low.x.min(x), low.y.min(y)), Xy::new(high.x.max(x), high.y.max(y))]
        })
    }

    /// Lowers a part until its feet are on the ground, and lifts whatever hung below them. It gets
    /// feet of its own, so that it can be moved alone.
    pub fn set_down(&mut self, edges: &[usize]) {
        let mut feet = self.ends_of(edges.iter().copied());
        feet.retain(|&end| self.node(end).ground);
        let own: Vec<_> = feet.iter().map(|&foot| self.add_node(*self.node(foot))).collect();
        for &edge in edges {
            let ends = &mut self.edges[edge].ends;
            *ends = ends.map(|end| feet.binary_search(&end).map_or(end, |place| own[place]));
        }
        let floor = own.iter().map(|&foot| self.at(foot).y).fold(f64::MAX, f64::min);
        self.transform(edges, |point| Xy::new(point.x, (point.y - floor).abs()));
        for end in self.ends_of(edges.iter().copied()) {
            let Xy { x, y } = self.at(end);
            self.drag(
                end,
                Xy::new(x, if self.node(end).ground { 0.0 } else { y.max(2.0 * HEADROOM) }),
            );
        }
        for &edge in edges {
            let [from, to] = self.edges[edge].ends;
            if self.node(from).ground && self.node(to).ground {
                let (foot, width) =
                    (self.at(from), (self.at(to).x - self.at(from).x).abs().max(0.8));
                self.nodes[to as usize].at = foot + Xy::new(width, 0.0);
                self.edges[edge].curve = [0.0, width].map(|x| foot + Xy::new(x, 1.2));
            }
        }
    }
}
