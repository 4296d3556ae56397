//! A vertex of the first picture, seen as fusion would leave it.

use hackenbush_values::Ordinal;

use super::Explainer;
use crate::english::listed;
use crate::graph::Base;
use crate::text::{self, MAX_LISTED};

/// All that fusion would bring to one vertex.
pub struct FusedVertex {
    /// The branches on the vertex itself that are no bridges.
    pub blocks: Vec<usize>,
    pub cycle_edges: Vec<usize>,
    pub bridges: Vec<usize>,
    /// The heaps of the bridges, and then 1 if the edges on cycles are odd in number.
    pub heaps: Vec<Ordinal>,
    pub sum: Ordinal,
}

impl Explainer<'_> {
    pub(super) fn centre(&self, branches: &[usize], heaps: &[Ordinal]) -> FusedVertex {
        let is_bridge = |&branch: &usize| matches!(self.tree[branch].base, Base::Bridge { .. });
        let blocks = branches.iter().copied().filter(|branch| !is_bridge(branch)).collect();
        let (mut bridges, mut cycle_edges, mut open) = (Vec::new(), Vec::new(), branches.to_vec());
        while let Some(branch) = open.pop() {
            if is_bridge(&branch) {
                bridges.push(branch);
            } else {
                cycle_edges.extend(self.tree.base(branch));
                open.extend(self.tree.loads(branch));
            }
        }
        self.sort(&mut bridges);
        let odd = (self.graph.edge_count(&cycle_edges) % 2_u8 == 1).then_some(Ordinal::ONE);
        let heaps: Vec<_> =
            bridges.iter().map(|&bridge| heaps[bridge].clone()).chain(odd).collect();
        let sum = heaps.iter().fold(Ordinal::ZERO, |sum, heap| &sum ^ heap);
        FusedVertex { blocks, cycle_edges, bridges, heaps, sum }
    }

    /// `branches worth 4 and 5, with 3 edges on cycles that count 1, make 4 ⊕ 5 ⊕ 1 = 0`.
    pub(super) fn tally(&self, centre: &FusedVertex) -> String {
        let sizes = listed(centre.heaps[..centre.bridges.len()].iter().map(text::heap), MAX_LISTED);
        let cycles = text::many(self.graph.edge_count(&centre.cycle_edges), "edge");
        let (parity, sum) =
            (centre.heaps.len() - centre.bridges.len(), text::nim_sum(&centre.heaps));
        let branches = if centre.bridges.len() == 1 { "a branch" } else { "branches" };
        match (centre.bridges.len(), centre.cycle_edges.len()) {
            (0, 0) => "nothing stands".to_owned(),
            (0, _) => format!("the cycles have {cycles}, which as twigs would make {sum}"),
            (1, 0) => format!("the one branch is worth {sum}"),
            (_, 0) => format!("the branches make {sum}"),
            _ => format!(
                "{branches} worth {sizes}, with {parity} for the {cycles} on cycles, make {sum}"
            ),
        }
    }

    pub(super) fn centre_labels(&self, centre: &FusedVertex) -> Vec<(usize, String)> {
        let edges = centre.bridges.iter().map(|&bridge| self.label_edge(bridge));
        edges.zip(centre.heaps.iter().map(text::heap)).take(100).collect()
    }

    /// How a step at this vertex starts.
    pub(super) fn opening(&self, centre: &FusedVertex, target: &Ordinal) -> String {
        let lowest = centre.blocks.iter().chain(&centre.bridges).next().expect("the sum is not 0");
        match self.tree[*lowest].root {
            root if self.graph.node(root).ground => {
                format!("A winning cut leaves 0. In the first picture, {}.", self.tally(centre))
            }
            root => {
                let (place, target) = (self.place(root), text::heap(target));
                format!("At {place}, {}, and {target} is wanted.", self.tally(centre))
            }
        }
    }
}
