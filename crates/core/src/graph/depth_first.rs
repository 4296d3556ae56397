//! The blocks in depth-first order, by Hopcroft and Tarjan's algorithm.
//!
//! Layouts and explanations show blocks in this order, which follows the order of the edges. The
//! solver needs no such order, and uses `Blocks`, which builds no adjacency lists.

use super::{Groups, Vertex};

/// A bridge, a loop, or a largest set of edges in which any two share a cycle.
#[derive(Clone, Copy, Debug)]
pub struct DepthFirstBlock<'a> {
    /// The vertex that it stands on.
    pub root: Vertex,
    /// The indices of its edges, as the search met them. The first is at the root.
    pub edges: &'a [usize],
    /// How many blocks it carries, at any height. They were visited just before it.
    pub carried: usize,
}

/// A vertex on the path of the search.
struct Frame<'a> {
    vertex: Vertex,
    unfollowed: &'a [u32],
    /// The edge that led here.
    via: Option<usize>,
    /// How many blocks had been visited by then, and how many edges were in no block yet.
    blocks: usize,
    waiting: usize,
}

/// Shows `visit` each block that one of `roots` reaches, after the blocks that it carries.
/// A connected part stands on the first of `roots` that is in it.
///
/// # Panics
///
/// If an end or a root is not below `vertex_count`.
pub fn visit_blocks(
    vertex_count: usize,
    ends: &[[Vertex; 2]],
    roots: impl IntoIterator<Item = Vertex>,
    mut visit: impl FnMut(DepthFirstBlock<'_>),
) {
    const UNSEEN: u32 = u32::MAX;
    let halves = ends.iter().zip(0..).flat_map(|(&[u, v], edge)| {
        [(u, edge), (v, edge)].into_iter().take(if u == v { 1 } else { 2 })
    });
    let incident = Groups::new(vertex_count, halves);
    let frame = |vertex, via, blocks, waiting| Frame {
        vertex,
        unfollowed: incident.of(vertex),
        via,
        blocks,
        waiting,
    };
    let (mut depths, mut lows) = (vec![UNSEEN; vertex_count], vec![0; vertex_count]);
    let (mut path, mut waiting, mut blocks) = (Vec::new(), Vec::new(), 0);
    for root in roots {
        if depths[root as usize] == UNSEEN {
            depths[root as usize] = 0;
            path.push(frame(root, None, blocks, 0));
        }
        while let Some(top) = path.last_mut() {
            let here = top.vertex as usize;
            let Some(edge) = top.unfollowed.split_off_first().map(|&edge| edge as usize) else {
                let done = path.pop().expect("it is the top");
                let Some(&Frame { vertex: root, .. }) = path.last() else { break };
                lows[root as usize] = lows[here].min(lows[root as usize]);
                if lows[here] >= depths[root as usize] {
                    let (edges, carried) = (&waiting[done.waiting..], blocks - done.blocks);
                    visit(DepthFirstBlock { root, edges, carried });
                    waiting.truncate(done.waiting);
                    blocks += 1;
                }
                continue;
            };
            let there = (ends[edge][0] ^ ends[edge][1] ^ top.vertex) as usize;
            if there == here {
                visit(DepthFirstBlock { root: top.vertex, edges: &[edge], carried: 0 });
                blocks += 1;
            } else if depths[there] == UNSEEN {
                (depths[there], lows[there]) = (depths[here] + 1, depths[here] + 1);
                path.push(frame(there as Vertex, Some(edge), blocks, waiting.len()));
                waiting.push(edge);
            } else if Some(edge) != top.via && depths[there] < depths[here] {
                lows[here] = depths[there].min(lows[here]);
                waiting.push(edge);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use hackenbush_testkit::{Colours, small_pictures};

    use super::*;
    use crate::graph::{Blocks, GROUND, graph_of};

    #[test]
    fn both_methods_find_the_same_blocks() {
        let sorted = |root, mut edges: Vec<usize>| {
            edges.sort_unstable();
            (root, edges)
        };
        for edges in small_pictures(Colours::Green, 14, 500) {
            let (graph, mut found) = (graph_of(&edges), Vec::new());
            visit_blocks(graph.vertex_count(), graph.edges().ends(), [GROUND], |block| {
                found.push(sorted(block.root, block.edges.to_vec()));
            });
            let mut wanted: Vec<_> = Blocks::new(&graph)
                .ground_up()
                .map(|block| sorted(block.root, block.edges.iter().map(|&e| e as usize).collect()))
                .collect();
            found.sort_unstable();
            wanted.sort_unstable();
            assert_eq!(found, wanted, "{edges:?}");
        }
    }
}
