//! Fanning out the branches on one vertex.
//!
//! Each branch gets a wedge of its own, so no two cross. Where the wedges do not fit side by side,
//! the branches are lifted away from the vertex, which narrows them.

use crate::geometry::{Hull, Xy, xy};

/// The most that the wedges on one vertex may span together.
const WIDEST: f64 = 165_f64.to_radians();
/// How far any wedge may lean.
const FLATTEST: f64 = 88_f64.to_radians();
/// The angle between neighbours that have room.
const EASY: f64 = 58_f64.to_radians();
/// The room that is kept round every dot.
const MARGIN: f64 = 0.2;
/// How far a lone stem keeps what it carries above its root.
const HEADROOM: f64 = 0.5;

/// A block with all that stands on it, upright on the origin.
pub struct Branch {
    pub block: usize,
    /// It leaves out the root.
    pub outline: Hull,
    /// The number of its edges.
    pub weight: usize,
    pub is_stem: bool,
}

/// How a branch sits on its root.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub angle: f64,
    pub lift: f64,
}

/// All the branches on one vertex, upright on the origin.
#[derive(Default)]
pub struct Fan {
    pub outline: Hull,
    pub weight: usize,
}

/// Sets the poses of the branches' blocks. `flip` says on which side the second heaviest goes.
pub fn spread(branches: Vec<Branch>, flip: bool, poses: &mut [Pose]) -> Fan {
    let branches = heaviest_in_the_middle(branches, flip);
    let posed = match &branches[..] {
        [] => return Fan::default(),
        [only] => {
            let room = if only.is_stem { HEADROOM } else { 0.0 };
            vec![Pose { angle: 0.0, lift: (room - only.outline.bounds().low.y).max(0.0) }]
        }
        several => side_by_side(several),
    };
    let mut corners = vec![Xy::ZERO];
    for (branch, pose) in branches.iter().zip(posed) {
        poses[branch.block] = pose;
        corners.extend(branch.outline.placed(Xy::heading(pose.angle) * pose.lift, pose.angle).0);
    }
    Fan { outline: Hull::of(corners), weight: branches.iter().map(|branch| branch.weight).sum() }
}

fn heaviest_in_the_middle(mut branches: Vec<Branch>, mut flip: bool) -> Vec<Branch> {
    if branches.iter().all(|branch| branch.weight == branches[0].weight) {
        return branches;
    }
    branches.sort_by_key(|branch| std::cmp::Reverse(branch.weight));
    let mut row = std::collections::VecDeque::new();
    for branch in branches {
        if flip {
            row.push_front(branch)
        } else {
            row.push_back(branch)
        }
        flip = !flip;
    }
    row.into()
}

/// The least and the greatest angle of a lifted branch.
fn wedge(branch: &Branch, lift: f64) -> [f64; 2] {
    branch.outline.0.iter().fold([0.0, 0.0], |[low, high], &corner| {
        let corner = corner + xy(0.0, lift);
        let (angle, margin) = (corner.angle(), libm::atan2(MARGIN, corner.length()));
        [low.min(angle - margin), high.max(angle + margin)]
    })
}

fn side_by_side(branches: &[Branch]) -> Vec<Pose> {
    let mut stretch = 0.0;
    let (lifts, wedges, spare) = loop {
        let lift = |branch: &Branch| {
            let bounds = branch.outline.bounds();
            (-bounds.low.y).max(0.0) + stretch * (bounds.size().x + 4.0 * MARGIN)
        };
        let lifts: Vec<f64> = branches.iter().map(lift).collect();
        let wedges: Vec<_> = branches.iter().zip(&lifts).map(|(b, &lift)| wedge(b, lift)).collect();
        let spare = WIDEST - wedges.iter().map(|[low, high]| high - low).sum::<f64>();
        if spare >= 0.0 || spare.is_nan() {
            break (lifts, wedges, spare);
        }
        stretch = stretch * 1.25 + 0.03;
    };
    let mut angles = vec![0.0];
    for pair in wedges.windows(2) {
        let least = pair[0][1] - pair[1][0];
        let ease = (EASY - least).clamp(0.0, spare.max(0.0) / (wedges.len() - 1) as f64);
        angles.push(angles[angles.len() - 1] + least + ease);
    }
    // The heavier a branch, the more upright, or else a long vine would curl.
    let pulls =
        || branches.iter().map(|branch| branch.weight as f64 * (branch.weight as f64).sqrt());
    let middle =
        pulls().zip(&angles).map(|(pull, angle)| pull * angle).sum::<f64>() / pulls().sum::<f64>();
    let last = wedges.len() - 1;
    let middle = middle.min(wedges[0][0] + FLATTEST).max(angles[last] + wedges[last][1] - FLATTEST);
    angles
        .into_iter()
        .zip(lifts)
        .map(|(angle, lift)| Pose { angle: angle - middle, lift })
        .collect()
}
