//! The free ends of strokes, and the vertices that are drawn only as a gap between them.

use kurbo::Vec2;

use super::graph::{Graph, Kind, commonest_ink};
use crate::doubt::{Doubts, Reading};
use crate::fit::solve;
use crate::measure::{angle, distance, median};

/// Tips meet if the gap between them is less than this share of the shorter stroke.
const WIDEST_GAP: f64 = 0.33;
const SLACK: f64 = 0.07;

/// A free end of a stroke.
pub struct Tip {
    pub node: usize,
    pub at: Vec2,
    /// A stroke that is no longer than it is wide has none.
    pub heading: Option<Vec2>,
    /// Of its stroke.
    pub length: f64,
    pub ink: u8,
}

impl Tip {
    /// How far it must turn to come within `slack` of a point.
    pub fn bend_to(&self, point: Vec2, slack: f64) -> Option<f64> {
        let spared = slack.atan2(distance(self.at, point)).to_degrees();
        Some((angle(self.heading?, point - self.at) - spared).max(0.0))
    }
}

pub fn all(graph: &Graph) -> Vec<Tip> {
    let tip = |node: usize| {
        let (at, port) = (graph.nodes[node].at, graph.nodes[node].ports[0]);
        let near = || graph.outward(port).take((3.5 * graph.width) as usize);
        let back = near().last().map_or(at, |sample| sample.at);
        let far = &graph.nodes[graph.far_end(port)];
        // A stub that leaves a dot points away from its centre.
        let is_stub = far.kind == Kind::Dot && distance(at, back) < 2.0 * graph.width;
        let heading = at - if is_stub { far.at } else { back };
        let heading = (heading.length() > 0.7 * graph.width).then_some(heading);
        Tip {
            node,
            at,
            heading,
            length: graph.branch(port.branch).length(),
            ink: commonest_ink(near()),
        }
    };
    (0..graph.nodes.len()).filter(|&node| graph.is_tip(node)).map(tip).collect()
}

/// Puts a dot wherever whole strokes point at one place, and stop short of it.
pub fn gather(graph: &mut Graph, doubts: &mut Doubts) {
    let mut left = all(graph);
    left.retain(|tip| tip.length > 6.0 * graph.width);
    while let Some(first) = left.pop() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(tip) = group.get(done) {
            let joining: Vec<_> = left.extract_if(.., |other| meet(tip, other, doubts)).collect();
            group.extend(joining);
            done += 1;
        }
        let (at, kind) = match &group[..] {
            [_] => continue,
            // A pen may have skipped.
            [one, other] if one.ink == other.ink && bend(one, other) < 25.0 => {
                let at = one.at.lerp(other.at, 0.5);
                let is_dot = doubts.weigh(at, 0.5, [Reading::Dot, Reading::NoDot]);
                (at, if is_dot { Kind::Dot } else { Kind::Plain })
            }
            _ => (focus(&group), Kind::Dot),
        };
        let node = graph.add_node(kind, at, median(group.iter().map(|tip| distance(tip.at, at))));
        for tip in group {
            graph.extend(graph.nodes[tip.node].ports[0], &[], node);
        }
    }
    graph.dissolve_all();
}

/// The turn from one stroke into the other.
fn bend(one: &Tip, other: &Tip) -> f64 {
    [one.bend_to(other.at, 0.0), other.bend_to(one.at, 0.0)]
        .iter()
        .map(|it| it.unwrap_or(90.0))
        .sum()
}

fn meet(one: &Tip, other: &Tip, doubts: &mut Doubts) -> bool {
    let (turn, length) = (bend(one, other), one.length.min(other.length));
    // Strokes that close at a narrow angle still have far to go.
    let way = distance(one.at, other.at) / (turn / 2.0).to_radians().cos();
    let evidence = (WIDEST_GAP - way / length) / SLACK;
    turn < 160.0
        && doubts.weigh(one.at.lerp(other.at, 0.5), evidence, [Reading::Connected, Reading::Apart])
}

/// The point nearest to the lines of all the strokes. The tips themselves fix it along a line.
fn focus(tips: &[Tip]) -> Vec2 {
    let rows = tips.iter().flat_map(|tip| {
        let along = tip.heading.map_or(Vec2::ZERO, Vec2::normalize);
        [along.turn_90(), 0.2 * along].map(|way| ([way.x, way.y], way.dot(tip.at)))
    });
    let [x, y] = solve(rows);
    Vec2::new(x, y)
}
