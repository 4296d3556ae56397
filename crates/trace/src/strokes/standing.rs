//! Keeps what stands on the ground. Where no line was drawn, it first finds the ground's dots.

use kurbo::Vec2;

use super::graph::{Graph, Kind, Node};
use crate::NoPicture;
use crate::doubt::{Doubts, Reading};
use crate::marks::Line;
use crate::measure::{bounds, distance, extent, largest, least, median};

/// Gives two points of the ground, from the left.
pub fn keep(
    graph: &mut Graph,
    line: Option<&Line>,
    has_dots: bool,
    doubts: &mut Doubts,
) -> Result<[Vec2; 2], NoPicture> {
    let ground = match line {
        Some(line) => {
            drop_what_is_buried(graph, line);
            line.ends().map(|end| end + Vec2::new(0.0, line.thickness.min(graph.width) / 2.0))
        }
        None => choose_feet(graph, doubts)
            .map(|foot| [foot, foot + Vec2::new(1.0, 0.0)])
            .ok_or(NoPicture::NoGround)?,
    };
    let (standing, floating): (Vec<_>, Vec<_>) = graph
        .components()
        .into_iter()
        .partition(|part| graph.ends_of(part).any(|end| end.on_ground));
    let standing = standing.concat();
    let usual = median(standing.iter().map(|&branch| graph.branch(branch).length()));
    if extent(graph.points_of(&standing)) < 3.0 * graph.width {
        return Err(NoPicture::NoGround);
    }

    // A doubt matters only if it could change the picture.
    let mut points: Vec<_> = graph.points_of(&standing).step_by(3).collect();
    points.extend(graph.ends_of(&standing).map(|end| end.at));
    let reach = 3.0 * graph.width + largest(graph.ends_of(&standing).map(|end| end.radius));
    let gap_to =
        |at: Vec2| points.iter().map(|&point| distance(point, at)).fold(f64::MAX, f64::min);
    let is_vertex = |at: Vec2, test: &dyn Fn(&Node) -> bool| {
        graph
            .ends_of(&standing)
            .any(|end| distance(end.at, at) < end.radius + 2.5 * graph.width && test(end))
    };
    doubts.open.retain(|(at, doubt)| match doubt.readings[0] {
        Reading::GroundLine | Reading::LowestDots | Reading::LargestDot => true,
        Reading::LeftOut | Reading::Apart => gap_to(*at) < reach.max(0.7 * usual),
        Reading::NoDot if is_vertex(*at, &|_| true) => false,
        Reading::Dot if is_vertex(*at, &|end| end.ports.len() % 2 == 1 || end.on_ground) => false,
        _ => gap_to(*at) < reach,
    });

    let radius = median(standing.iter().map(|&branch| graph.branch(branch).radius()));
    for part in floating {
        let size = extent(graph.points_of(&part));
        let has_dot = graph.ends_of(&part).any(|end| end.kind == Kind::Dot);
        let thickness = median(part.iter().map(|&branch| graph.branch(branch).radius())) / radius;
        let nearest =
            least(graph.points_of(&part).step_by(4), |&at| gap_to(at)).unwrap_or_default();
        let is_above = line.is_none_or(|line| line.height_of(nearest) > 0.0);
        let is_like = size > 0.5 * usual && thickness > 0.6;
        let is_suspect =
            is_like && if has_dots { has_dot } else { is_above && gap_to(nearest) < usual };
        if !doubts.weigh(
            nearest,
            if is_suspect { -0.5 } else { -1.0 },
            [Reading::Kept, Reading::LeftOut],
        ) {
            part.into_iter().for_each(|branch| drop(graph.remove(branch)));
        }
    }
    // A dot with no edge shows that some stroke was too faint to see.
    let frame = bounds(points.iter().copied()).inflate(1.5 * usual, 1.5 * usual);
    let is_lone = |node: &&Node| {
        node.kind == Kind::Dot && node.ports.is_empty() && frame.contains(node.at.to_point())
    };
    for dot in graph.nodes.iter().filter(is_lone) {
        if has_dots && line.is_none_or(|line| line.height_of(dot.at) > 2.0 * dot.radius) {
            doubts.ask(dot.at, &[Reading::LeftOut, Reading::Kept]);
        }
    }
    Ok(ground)
}

/// Hatching, labels and overshoots lie below the line, and only an edge to a dot hangs there.
fn drop_what_is_buried(graph: &mut Graph, line: &Line) {
    for branch in graph.branches() {
        let is_low = graph
            .points_of(&[branch])
            .all(|at| line.spans(at, 3.0 * graph.width) && line.height_of(at) < graph.width);
        if is_low && !graph.ends_of(&[branch]).any(|end| end.kind == Kind::Dot && !end.on_ground) {
            graph.remove(branch);
        }
    }
}

/// Puts some vertices on the ground, and gives the place of one.
fn choose_feet(graph: &mut Graph, doubts: &mut Doubts) -> Option<Vec2> {
    let has_dot = |part: &Vec<usize>| graph.ends_of(part).any(|end| end.kind == Kind::Dot);
    let parts: Vec<_> = graph.components().into_iter().filter(has_dot).collect();
    let main = least(&parts, |part| -extent(graph.points_of(part)))?;
    let dots = || graph.ends_of(main).filter(|end| end.kind == Kind::Dot);
    let (usual, widest) =
        (median(dots().map(|dot| dot.radius)), least(dots(), |dot| -dot.radius)?.clone());
    if extent(graph.points_of(main)) < (2.0 * usual).max(8.0 * graph.width) {
        return None;
    }
    let lowest = least(graph.ends_of(main), |end| -end.at.y)?.at;
    let highest = least(graph.ends_of(main), |end| end.at.y)?.at;
    let stands_out = dots().all(|dot| dot.at == widest.at || 1.3 * dot.radius < widest.radius);
    let reading = match (stands_out, widest.at == lowest) {
        (true, true) => Reading::LargestDot,
        (true, false) => doubts.ask(widest.at, &[Reading::LargestDot, Reading::LowestDots]),
        (false, _) => doubts.ask(lowest, &[Reading::LowestDots, Reading::HighestDots]),
    };
    let foot = match reading {
        Reading::LargestDot => widest.at,
        Reading::HighestDots => highest,
        _ => lowest,
    };
    let slack = usual.max(2.0 * graph.width);
    let ends: Vec<_> =
        parts.iter().flatten().flat_map(|&branch| graph.branch(branch).ends).collect();
    for end in ends {
        let node = &mut graph.nodes[end];
        let is_peer = reading != Reading::LargestDot || node.radius > 0.85 * widest.radius;
        node.on_ground = is_peer && (node.at.y - foot.y).abs() < slack;
    }
    Some(foot)
}
