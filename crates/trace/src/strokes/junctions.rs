//! Explains the places where strokes meet without a dot.
//!
//! Strokes that leave a vertex at a narrow angle overlap at first, so their skeleton has one stem
//! and a fork. Each arm of a fork is given its own copy of the stem. That also turns a narrow
//! crossing, which is two forks with one stem, into a single junction.

use kurbo::Vec2;

use super::crossings;
use super::graph::{Graph, Kind, Port, Role, Sample};
use crate::doubt::{Doubts, Reading};
use crate::marks::Line;
use crate::measure::{angle, distance, largest, least};

pub fn resolve(graph: &mut Graph, ground: Option<&Line>, has_dots: bool, doubts: &mut Doubts) {
    let mut sweep =
        |graph: &mut Graph, step: &mut dyn FnMut(&mut Graph, usize, &mut Doubts) -> bool| {
            let mut changed = false;
            for node in 0..graph.nodes.len() {
                changed |= graph.is_junction(node) && step(graph, node, doubts);
            }
            changed
        };
    // Each step removes a junction, and the surer kinds go first.
    while sweep(graph, &mut |graph, node, _| merge(graph, node, ground, has_dots))
        || sweep(graph, &mut |graph, node, doubts| {
            has_dots && crossings::part_if_clear(graph, node, doubts)
        })
        || sweep(graph, &mut |graph, node, _| unzip_if_wide(graph, node, has_dots))
        || sweep(graph, &mut |graph, node, doubts| has_dots && unzip_if_narrow(graph, node, doubts))
    {
    }
    sweep(graph, &mut |graph, node, doubts| crossings::decide(graph, node, has_dots, doubts));
    graph.dissolve_all();
}

/// The direction in which a branch leaves its node, judged where it is clear of other strokes.
pub fn bearing(graph: &Graph, node: usize, port: Port) -> Vec2 {
    let reach = (graph.nodes[node].radius + 2.5 * graph.width) as usize;
    let clear = graph.outward(port).skip_while(|sample| sample.role == Role::Shared).nth(reach);
    clear.map_or(graph.nodes[graph.far_end(port)].at, |sample| sample.at) - graph.nodes[node].at
}

/// Merges a junction into a node that lies in the same blot of ink.
fn merge(graph: &mut Graph, node: usize, ground: Option<&Line>, has_dots: bool) -> bool {
    let (here, width) = (&graph.nodes[node], graph.width);
    let slack = |port: &Port| {
        let far = &graph.nodes[graph.far_end(*port)];
        let room = match far.kind {
            _ if !has_dots => 2.8 * width,
            Kind::Dot => here.radius + 0.3 * width,
            _ => 0.8 * (here.radius + far.radius),
        };
        graph.branch(port.branch).length() - room
    };
    let others = here.ports.iter().copied().filter(|&port| graph.far_end(port) != node);
    if let Some(stem) = least(others, slack).filter(|stem| slack(stem) < 0.0) {
        let far = graph.far_end(stem);
        if graph.nodes[far].kind == Kind::Plain && !has_dots {
            graph.nodes[far].at = graph.nodes[far].at.lerp(here.at, 0.5);
        }
        unzip(graph, node, stem);
        return true;
    }
    let is_foot = ground.is_some_and(|line| {
        line.spans(here.at, 0.0) && (-width..here.radius).contains(&line.height_of(here.at))
    });
    if is_foot {
        (graph.nodes[node].kind, graph.nodes[node].on_ground) = (Kind::Vertex, true);
    }
    is_foot
}

/// A branch that all the others at a junction run into.
struct Stem {
    port: Port,
    /// The sharpest turn from it into one of them.
    turn: f64,
    /// How much of it is no wider than one stroke, in strokes' widths.
    narrow: f64,
}

fn stems(graph: &Graph, node: usize) -> impl Iterator<Item = Stem> {
    let ports = &graph.nodes[node].ports;
    ports.iter().filter(move |&&port| graph.far_end(port) != node).map(move |&port| {
        let arms = || ports.iter().filter(|&&arm| arm != port);
        let ahead = -bearing(graph, node, port);
        let turn = largest(arms().map(|&arm| angle(ahead, bearing(graph, node, arm))));
        let single =
            largest(arms().map(|arm| graph.branch(arm.branch).radius())).min(0.7 * graph.width);
        let narrow =
            graph.branch(port.branch).own().filter(|it| it.radius < 1.15 * single + 0.2).count();
        Stem { port, turn, narrow: narrow as f64 / graph.width }
    })
}

fn unzip_if_wide(graph: &mut Graph, node: usize, has_dots: bool) -> bool {
    // Without dots a fork is a vertex, unless it is very near another.
    let is_short =
        |stem: &Stem| has_dots || graph.branch(stem.port.branch).length() < 7.0 * graph.width;
    let wide =
        stems(graph, node).filter(|stem| stem.turn < 65.0 && stem.narrow < 1.5 && is_short(stem));
    least(wide, |stem| stem.turn).map(|stem| unzip(graph, node, stem.port)).is_some()
}

/// Curves that leave a dot at a tangent overlap wholly for a while.
fn unzip_if_narrow(graph: &mut Graph, node: usize, doubts: &mut Doubts) -> bool {
    let Some(stem) = least(stems(graph, node), |stem| stem.turn + 4.0 * stem.narrow) else {
        return false;
    };
    let evidence = (75.0 - stem.turn - 4.0 * stem.narrow) / 15.0;
    let overlaps = evidence > 0.0
        && doubts.weigh(graph.nodes[node].at, evidence, [Reading::NoDot, Reading::Dot]);
    if overlaps {
        unzip(graph, node, stem.port);
    } else if evidence > 0.0 {
        graph.nodes[node].kind = Kind::Vertex;
    }
    overlaps
}

/// Takes every other branch at a junction along the stem, to its far end.
fn unzip(graph: &mut Graph, node: usize, stem: Port) {
    let shared = |sample: &Sample| Sample { role: Role::Shared, ..*sample };
    let (way, far): (Vec<_>, _) = (graph.outward(stem).map(shared).collect(), graph.far_end(stem));
    let is_close = distance(graph.nodes[node].at, graph.nodes[far].at) < 2.0 * graph.width;
    if is_close && graph.nodes[far].kind == Kind::Plain {
        graph.nodes[far].radius = graph.nodes[far].radius.max(graph.nodes[node].radius);
    }
    graph.remove(stem.branch);
    for arm in graph.nodes[node].ports.clone() {
        graph.extend(arm, &way, far);
    }
    // Two sides of a tiny hole have become one small loop.
    for port in graph.nodes[far].ports.clone() {
        let is_speck = |it: &super::graph::Branch| {
            it.ends == [far, far] && (it.own().count() as f64) < 2.5 * graph.width
        };
        if graph.has(port.branch) && is_speck(graph.branch(port.branch)) {
            graph.remove(port.branch);
        }
    }
    graph.dissolve(far);
}
