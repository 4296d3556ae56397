//! Bridges gaps: between dashes, where a pen skipped, and where a stroke stops short of its end.

use kurbo::Vec2;

use super::graph::{Graph, Kind, Sample};
use super::tips::{self, Tip};
use crate::doubt::{Doubts, Reading};
use crate::image::Ink;
use crate::marks::Line;
use crate::measure::{angle, between, distance, least};

/// A bridge that costs less is built. The unit is about a stroke's width of gap.
const MAX_COST: f64 = 6.0;
/// Within this of that limit, it is in doubt.
const SLACK: f64 = 1.5;
/// A bend of this many degrees costs 1.
const BEND: f64 = 16.0;

const CONNECT: [Reading; 2] = [Reading::Connected, Reading::Apart];

#[derive(Clone, Copy)]
enum Target {
    Tip(usize),
    Node(usize),
    Ground(Vec2),
}

struct Site<'a> {
    ink: &'a Ink,
    ground: Option<&'a Line>,
    has_dots: bool,
}

pub fn bridge(
    graph: &mut Graph,
    ink: &Ink,
    ground: Option<&Line>,
    has_dots: bool,
    doubts: &mut Doubts,
) {
    let site = Site { ink, ground, has_dots };
    // Dashes that have been joined give a better heading for the wider gaps.
    for limit in [MAX_COST - SLACK, MAX_COST + SLACK] {
        let tips = tips::all(graph);
        let mut bridges: Vec<_> =
            tips.iter().flat_map(|tip| site.bridges(graph, tip, &tips)).collect();
        bridges.retain(|&(cost, ..)| cost < limit);
        bridges.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (cost, tip, target) in bridges {
            build(graph, tip, target, (MAX_COST - cost) / SLACK, doubts);
        }
        graph.dissolve_all();
        if !has_dots {
            (0..graph.nodes.len()).for_each(|node| meet_a_stroke(graph, node, doubts));
        }
    }
    for branch in graph.branches() {
        let (at, evidence) = (graph.branch(branch).middle(), solidity(graph, branch, ink));
        if !doubts.weigh(at, evidence, [Reading::Kept, Reading::LeftOut]) {
            let path = graph.remove(branch).path;
            let is_on = |at| path.iter().any(|sample| distance(sample.at, at) <= 2.0);
            doubts.open.retain(|(at, doubt)| !(CONNECT.contains(&doubt.readings[0]) && is_on(*at)));
        }
    }
    graph.dissolve_all();
}

/// The evidence that a bridged stroke is one. A figure 1 beside an edge looks like a dash, but it
/// is alone, often thin, and bridged to the ends of that edge.
fn solidity(graph: &Graph, branch: usize, ink: &Ink) -> f64 {
    let stroke = graph.branch(branch);
    if !(1..3).contains(&stroke.gaps()) {
        return 1.0;
    }
    let blank = stroke.path.iter().filter(|sample| !ink.mask.at(sample.at)).count();
    let is_thin = stroke.radius() < 0.25 * ink.width;
    let most = match (is_thin, graph.parallel_to(branch).is_empty()) {
        (true, false) => 0.15,
        (true, true) | (false, false) => 0.35,
        (false, true) => 0.65,
    };
    (most - blank as f64 / stroke.path.len() as f64) / 0.1
}

/// The cost of turning a tip towards a point.
fn bend(tip: &Tip, point: Vec2, slack: f64) -> f64 {
    tip.bend_to(point, slack).map_or(0.7, |degrees| degrees / BEND)
}

impl Site<'_> {
    /// Those from one tip, each with its cost.
    fn bridges(&self, graph: &Graph, tip: &Tip, tips: &[Tip]) -> Vec<(f64, usize, Target)> {
        let width = graph.width;
        let is_near = |at, radius: f64| distance(tip.at, at) < radius + 16.0 * width;
        let cost = |to: Vec2, length: f64, bend: f64| {
            let step = |at| if self.ink.mask.at(at) { 0.35 } else { 1.0 };
            let gap = between(tip.at, to).map(step).sum::<f64>();
            // Long strokes may have long gaps, but without dots those may be meant.
            let is_dash = length < 8.0 * width;
            let most = if self.has_dots || is_dash { 2.2 } else { 0.8 };
            let unit = (length / 2.5).clamp(0.8 * width, most * width).max(length / 30.0);
            gap / unit + bend
        };
        let mut bridges = Vec::new();
        for other in tips.iter().filter(|other| other.node > tip.node && is_near(other.at, 0.0)) {
            let bend = bend(tip, other.at, 0.3 * width) + bend(other, tip.at, 0.3 * width);
            // A pen may skip on a curve.
            let is_skip = distance(tip.at, other.at) < 3.5 * width
                && tip.length.min(other.length) > 4.0 * width;
            let bend = if is_skip { bend / 2.0 } else { bend };
            let is_one_dash = graph.far_end(graph.nodes[tip.node].ports[0]) == other.node;
            let change = if tip.ink != other.ink && self.has_dots { 3.0 } else { 0.0 };
            if !is_one_dash {
                let length = (tip.length + other.length) / 2.0;
                bridges.push((cost(other.at, length, bend) + change, Target::Tip(other.node)));
            }
        }
        let start = graph.far_end(graph.nodes[tip.node].ports[0]);
        for (index, node) in
            graph.nodes.iter().enumerate().filter(|(_, it)| is_near(it.at, it.radius))
        {
            let is_fork = self.has_dots && graph.is_junction(index) && node.ports.len() == 3;
            if (node.kind == Kind::Dot || is_fork) && (index != start || tip.length > 5.0 * width) {
                let rim = node
                    .at
                    .lerp(tip.at, (node.radius / distance(node.at, tip.at).max(1.0)).min(1.0));
                let bend = 1.6 * bend(tip, node.at, 0.7 * node.radius);
                let bend = if distance(rim, tip.at) < width { bend / 3.0 } else { bend };
                bridges.push((
                    cost(rim, tip.length, bend) + if is_fork { 1.5 } else { 0.0 },
                    Target::Node(index),
                ));
            }
        }
        if let Some(line) = self.ground.filter(|line| line.spans(tip.at, 5.0 * width)) {
            let (height, down) = (line.height_of(tip.at), Vec2::new(0.0, 1.0));
            let is_new = !graph.nodes[start].on_ground || tip.length > 5.0 * width;
            let unit = width.max(tip.length / 25.0);
            if is_new && (-width..5.0 * unit).contains(&height) {
                let (foot, tilt) =
                    (tip.at + down * height, tip.heading.map_or(0.0, |it| angle(it, down)));
                let is_dashed = graph.branch(graph.nodes[tip.node].ports[0].branch).gaps() > 1;
                let drop = 1.0 + if is_dashed { 0.7 } else { 1.2 } * (height / unit - 0.5).max(0.0);
                bridges.push((drop + (tilt - 50.0).max(0.0) / 8.0, Target::Ground(foot)));
            }
        }
        bridges.into_iter().map(|(cost, target)| (cost, tip.node, target)).collect()
    }
}

fn build(graph: &mut Graph, tip: usize, target: Target, evidence: f64, doubts: &mut Doubts) {
    let (from, to) = match target {
        _ if !graph.is_tip(tip) => return,
        Target::Tip(node) if !graph.is_tip(node) => return,
        Target::Tip(node) | Target::Node(node) => (graph.nodes[tip].at, graph.nodes[node].at),
        Target::Ground(foot) => (graph.nodes[tip].at, foot),
    };
    // A stray fleck is near many things.
    let is_fleck = |node: usize| {
        let port = graph.nodes[node].ports[0];
        graph.is_tip(graph.far_end(port)) && graph.branch(port.branch).length() < 8.0 * graph.width
    };
    let has_fleck = is_fleck(tip) || matches!(target, Target::Tip(node) if is_fleck(node));
    if evidence < 0.0 && has_fleck || !doubts.weigh(from.lerp(to, 0.5), evidence, CONNECT) {
        return;
    }
    let node = match target {
        Target::Tip(node) | Target::Node(node) => node,
        Target::Ground(foot) => {
            let node = graph.add_node(Kind::Vertex, foot, 0.0);
            graph.nodes[node].on_ground = true;
            node
        }
    };
    let mut way = Sample::gap(from, to);
    way.retain(|sample| {
        graph.nodes[node].kind != Kind::Dot || distance(sample.at, to) > graph.nodes[node].radius
    });
    graph.extend(graph.nodes[tip].ports[0], &way, node);
}

/// Without dots, a stroke that stops just short of another meets it.
fn meet_a_stroke(graph: &mut Graph, tip: usize, doubts: &mut Doubts) {
    if !graph.is_tip(tip) {
        return;
    }
    let (at, port, width) = (graph.nodes[tip].at, graph.nodes[tip].ports[0], graph.width);
    let Some(back) = graph.outward(port).nth((3.0 * width) as usize).map(|it| it.at) else {
        return;
    };
    let is_ahead =
        |point: Vec2| distance(point, at) < 4.5 * width && angle(point - at, at - back) < 100.0;
    let samples = graph.branches().into_iter().flat_map(|branch| {
        let path = graph.branch(branch).path.iter().enumerate();
        path.map(move |(index, sample)| (branch, index, sample.at))
    });
    let own_end = |branch, index: usize| {
        let along =
            if port.side == 0 { index } else { graph.branch(branch).path.len() - 1 - index };
        branch == port.branch && (along as f64) < 8.0 * width
    };
    let ahead = samples.filter(|&(branch, index, point)| {
        is_ahead(point)
            && !own_end(branch, index)
            && graph.branch(branch).path.len() as f64 > 2.0 * width
    });
    let Some((branch, index, point)) = least(ahead, |it| distance(it.2, at)) else { return };
    if doubts.weigh(at.lerp(point, 0.5), (3.7 - distance(point, at) / width) / 0.7, CONNECT) {
        let (node, _) = graph.split(branch, index, Kind::Plain);
        graph.extend(graph.nodes[tip].ports[0], &Sample::gap(at, point), node);
    }
}
