//! Removes the short dead ends that thinning and overshooting pens leave.

use super::graph::{Graph, Kind, Node, Role};
use crate::doubt::{Doubts, Reading};
use crate::image::Ink;
use crate::measure::distance;

const KEEP: [Reading; 2] = [Reading::Kept, Reading::LeftOut];

/// Removes what is no more than a bump in the outline of the ink.
pub fn trim(graph: &mut Graph) {
    for _ in 0..2 {
        remove_where(graph, |graph, branch| {
            let (length, [from, to]) = (graph.branch(branch).length(), graph.branch(branch).ends);
            let is_grounded = graph.nodes[from].on_ground && graph.nodes[to].on_ground;
            match root_of(graph, branch).map(|root| &graph.nodes[root]) {
                Some(root) if root.kind == Kind::Plain => length < root.radius + 0.6 * graph.width,
                Some(_) => length < 0.6 * graph.width,
                None => (from == to || is_grounded) && length < 2.5 * graph.width,
            }
        });
    }
}

/// Removes dead ends that are too short for edges, once gaps have been bridged.
pub fn prune(graph: &mut Graph, has_dots: bool, doubts: &mut Doubts) {
    let usual = graph.usual_length(has_dots);
    let (share, slack) = if has_dots { (0.4, 0.1) } else { (0.25, 0.06) };
    let shortest = (share * usual).max(if has_dots { 2.0 } else { 3.0 } * graph.width);
    for _ in 0..3 {
        remove_where(graph, |graph, branch| {
            let spur = graph.branch(branch);
            // A bridge to something small proves nothing.
            let length = if (1..3).contains(&spur.gaps()) {
                0.8 * spur.own().count() as f64
            } else {
                spur.length()
            };
            let evidence = (length - shortest) / (slack * usual);
            root_of(graph, branch).is_some() && !doubts.weigh(spur.middle(), evidence, KEEP)
        });
    }
}

/// Where other edges end in dots, a stroke that does not may be a margin, an arrow or a letter.
pub fn judge_loose_ends(graph: &mut Graph, ink: &Ink, has_dots: bool, doubts: &mut Doubts) {
    let is_leaf = |node: &&Node| node.kind == Kind::Dot && node.ports.len() == 1 && !node.on_ground;
    let leaves = graph.nodes.iter().filter(is_leaf).count();
    let loose =
        graph.branches().into_iter().filter(|&branch| root_of(graph, branch).is_some()).count();
    let usual = graph.usual_length(has_dots);
    remove_where(graph, |graph, branch| {
        let Some(root) = root_of(graph, branch) else { return false };
        let stroke = graph.branch(branch);
        let tip = graph.nodes[stroke.ends[usize::from(stroke.ends[0] == root)]].at;
        let sides = [tip.x, tip.y, ink.mask.width as f64 - tip.x, ink.mask.height as f64 - tip.y];
        let is_margin =
            sides.iter().any(|&side| side < 1.5 * graph.width) && stroke.length() > 2.0 * usual;
        let is_curled = stroke.length() > 1.4 * distance(tip, graph.nodes[root].at);
        let is_detached = stroke.path.iter().any(|sample| sample.role == Role::Gap);
        let evidence = match () {
            _ if is_margin => -0.5,
            _ if is_curled && is_detached && stroke.length() < 1.5 * usual => -0.5,
            _ if !has_dots || (leaves == 0 && loose > 2 && !is_detached) => 1.0,
            _ if is_curled || (is_detached && stroke.length() < 0.6 * usual) => -0.5,
            _ => 0.5,
        };
        !doubts.weigh(tip, evidence, KEEP)
    });
}

/// Removes what is left of the shape of a junction: tiny loops, and tiny edges without two dots.
pub fn contract_specks(graph: &mut Graph, doubts: &mut Doubts) {
    let (usual, width) = (graph.usual_length(false), graph.width);
    let shortest = (0.16 * usual).clamp(2.5 * width, 6.0 * width);
    let mut is_edge = |at, length: f64| {
        let evidence = ((length / usual - 0.33) / 0.1).max((length / width - 8.0) / 2.0);
        length >= shortest && doubts.weigh(at, evidence, [Reading::Dot, Reading::NoDot])
    };
    for branch in graph.branches() {
        let (stroke, mut ends) = (graph.branch(branch), graph.branch(branch).ends);
        let rank = |node: &Node| (node.kind == Kind::Dot, node.on_ground, node.ports.len());
        ends.sort_by_key(|&end| rank(&graph.nodes[end]));
        let [lesser, greater] = ends.map(|end| graph.nodes[end].clone());
        if ends[0] == ends[1] || lesser.on_ground && greater.on_ground {
            let clear = stroke.path.iter().filter(|sample| sample.role != Role::Shared).count();
            let is_sliver =
                ends[0] == ends[1] && stroke.area() < 0.55 * graph.width * stroke.length();
            if (clear as f64) < shortest || is_sliver {
                graph.remove(branch);
            }
        } else if lesser.kind != Kind::Dot && !is_edge(lesser.at, stroke.length()) {
            graph.remove(branch);
            graph.nodes[ends[1]].on_ground |= lesser.on_ground;
            for port in graph.nodes[ends[0]].ports.clone() {
                graph.extend(port, &[], ends[1]);
            }
        }
    }
}

/// The other end of a branch that has just one tip.
fn root_of(graph: &Graph, branch: usize) -> Option<usize> {
    match graph.branch(branch).ends.map(|end| (end, graph.is_tip(end))) {
        [(root, false), (_, true)] | [(_, true), (root, false)] => Some(root),
        _ => None,
    }
}

fn remove_where(graph: &mut Graph, mut goes: impl FnMut(&Graph, usize) -> bool) {
    let gone: Vec<_> = graph.branches().into_iter().filter(|&branch| goes(graph, branch)).collect();
    gone.into_iter().for_each(|branch| drop(graph.remove(branch)));
    graph.dissolve_all();
}
