//! The automatic layout of each part, as if it stood alone and no point were given.

use std::f64::consts::TAU;

use super::blocks::blocks;
use super::fan::{Branch, Fan, Pose, spread};
use super::orient::orient;
use super::petals::PETAL;
use super::shape::{Kind, Shape};
use super::skeleton::Skeleton;
use crate::geometry::{Hull, Xy, xy};

/// How high a part that does not reach the ground floats.
const AFLOAT: f64 = 1.2;

/// Up to this many edges, every mesh gets the full effort.
const FULL_EFFORT: f64 = 400.0;

/// The nodes along a cycle or an arch, which is drawn round. A cycle ends as it starts.
pub type Ring = Vec<usize>;

/// A point for each node, and the rings.
pub fn arrange(skeleton: &Skeleton) -> (Vec<Xy>, Vec<Ring>) {
    let blocks = blocks(skeleton);
    let effort = (FULL_EFFORT / skeleton.edges.len() as f64).min(1.0);
    let mut poses = vec![Pose::default(); blocks.len()];
    let mut branches: Vec<Vec<Branch>> = skeleton.nodes.iter().map(|_| Vec::new()).collect();
    let (mut oriented, mut forks) = (Vec::with_capacity(blocks.len()), 0);
    for (index, block) in blocks.iter().enumerate() {
        let mut shape = Shape::new(skeleton, block, effort);
        let fan_on = |(&node, &is_base): (&usize, &bool)| {
            let own = if is_base { Vec::new() } else { std::mem::take(&mut branches[node]) };
            forks += usize::from(own.iter().any(|branch| branch.weight != own[0].weight));
            spread(own, forks % 2 == 0, &mut poses)
        };
        let fans: Vec<Fan> = shape.members.iter().zip(&shape.is_base).map(fan_on).collect();
        let angles = orient(&mut shape, &fans);
        if let Some(root) = block.root {
            branches[root].push(Branch {
                block: index,
                outline: outline(skeleton, &shape, &fans, &angles),
                weight: block.edges.len()
                    + fans.iter().map(|member_fan| member_fan.weight).sum::<usize>(),
                is_stem: shape.kind == Kind::Stem,
            });
        }
        oriented.push((shape, angles));
    }
    for floating in branches {
        spread(floating, false, &mut poses);
    }

    // Each node's point, and the angle of its fan.
    let mut frames = vec![(xy(0.0, AFLOAT), 0.0); skeleton.nodes.len()];
    let mut rings = Vec::new();
    for ((block, (shape, angles)), pose) in blocks.iter().zip(oriented).zip(poses).rev() {
        let (origin, below) = block.root.map_or((Xy::ZERO, 0.0), |root| frames[root]);
        let (angle, heading) = (below + pose.angle, Xy::heading(below + pose.angle));
        for member in usize::from(block.root.is_some())..shape.members.len() {
            let point = origin + (shape.points[member] + xy(0.0, pose.lift)).turned(heading);
            frames[shape.members[member]] = (point, angle + angles[member]);
        }
        if shape.kind == Kind::Ring {
            rings.push(shape.members.into_iter().chain(block.root).collect());
        }
    }
    (frames.into_iter().map(|(point, _)| point).collect(), rings)
}

/// The outline of a block above the ground with all that it carries, but without its root.
fn outline(skeleton: &Skeleton, shape: &Shape, fans: &[Fan], angles: &[f64]) -> Hull {
    let mut corners = Vec::new();
    for (member, &point) in shape.points.iter().enumerate().skip(1) {
        corners.push(point);
        corners.extend(fans[member].outline.placed(point, angles[member]).0);
        if skeleton.nodes[shape.members[member]].loops > 0 {
            let round = (0..8).map(|step| Xy::heading(TAU * f64::from(step) / 8.0));
            corners.extend(round.map(|way| point + way * (0.85 * PETAL)));
        }
    }
    // Bowed edges bulge beyond their ends.
    if shape.thickness > 1 || (shape.kind == Kind::Ring && shape.points.len() < 5) {
        for [a, b] in shape.links().map(|link| link.map(|end| shape.points[end])) {
            let (low, side) =
                (a.towards(b, if a.y < b.y { 0.3 } else { 0.7 }), (b - a).right() * 0.24);
            corners.extend([low + side, low - side].into_iter().filter(|p| p.y > 0.1));
        }
    }
    Hull::of(corners)
}
