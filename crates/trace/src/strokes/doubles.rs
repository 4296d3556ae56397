//! Makes one edge of two thin lines that run side by side, as books draw Red's.

use super::graph::{Branch, Graph, Role};
use crate::doubt::{Doubts, Reading};
use crate::measure::{distance, largest, least};

/// A double stroke is about as wide as the solid ones beside it.
pub fn merge(graph: &mut Graph, doubts: &mut Doubts) {
    let branches = graph.branches();
    let widest = 2.0 * largest(branches.iter().map(|&branch| graph.branch(branch).radius()));
    for branch in branches {
        for twin in if graph.has(branch) { graph.parallel_to(branch) } else { Vec::new() } {
            let (one, other) = (graph.branch(branch), graph.branch(twin));
            let Some(gap) = even_gap(one, other).filter(|_| one.ink() == other.ink()) else {
                continue;
            };
            let evidence = (1.7 - gap / widest) / 0.5;
            if doubts.weigh(one.middle(), evidence, [Reading::OneEdge, Reading::TwoEdges]) {
                graph.remove(twin);
                let Branch { ends, mut path } = graph.remove(branch);
                path.iter_mut().for_each(|sample| sample.role = Role::Double);
                graph.add_branch(ends, path);
                break;
            }
        }
    }
}

/// How far apart two strokes are, if that hardly changes along them.
fn even_gap(one: &Branch, other: &Branch) -> Option<f64> {
    let gap_at = |sixths: usize| {
        let at = one.path[one.path.len() * sixths / 6].at;
        least(other.path.iter().map(|sample| distance(sample.at, at)), |&gap| gap).unwrap_or(0.0)
    };
    let gaps = [1, 3, 5].map(gap_at);
    let most = largest(gaps);
    gaps.iter().all(|&gap| gap > 0.7 * most).then_some(most)
}
