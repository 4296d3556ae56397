//! A vertex of the first picture, seen as fusion would leave it.

use hackenbush_values::Ordinal;

use super::Explainer;
use crate::english::listed;
use crate::graph::{Base, MAX_LABELS};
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

    /// `the branches are worth 4 and 5, and the cycles have 3 edges, …`.
    pub(super) fn tally(&self, centre: &FusedVertex) -> String {
        let sizes = listed(centre.heaps[..centre.bridges.len()].iter().map(text::heap), MAX_LISTED);
        let cycles = text::many(self.graph.edge_count(&centre.cycle_edges), "edge");
        let (parity, sum) =
            (centre.heaps.len() - centre.bridges.len(), text::nim_sum(&centre.heaps));
        let branches = if centre.bridges.len() == 1 { "branch is" } else { "branches are" };
        let count = if parity == 0 {
            "an even number, which counts 0"
        } else {
            "an odd number, which counts 1"
        };
        match (centre.bridges.len(), centre.cycle_edges.len()) {
            (0, 0) => "nothing stands".to_owned(),
            (0, _) => format!("the cycles have {cycles}, {count}"),
            (1, 0) => format!("the one branch is worth {sum}"),
            (_, 0) => format!("the branches make {sum}"),
            _ => format!(
                "the {branches} worth {sizes}, and the cycles have {cycles}, {count}. That makes {sum}"
            ),
        }
    }

    pub(super) fn centre_labels(&self, centre: &FusedVertex) -> Vec<(usize, String)> {
        let edges = centre.bridges.iter().map(|&bridge| self.label_edge(bridge));
        edges.zip(centre.heaps.iter().map(text::heap)).take(MAX_LABELS + 1).collect()
    }

    /// The vertex itself. Of several feet on the ground, this is one.
    pub(super) fn root_of(&self, centre: &FusedVertex) -> u32 {
        let lowest = centre.blocks.iter().chain(&centre.bridges).next().expect("the sum is not 0");
        self.tree[*lowest].root
    }

    /// How a step at this vertex starts.
    pub(super) fn opening(&self, centre: &FusedVertex, target: &Ordinal) -> String {
        let (root, tally) = (self.root_of(centre), self.tally(centre));
        match self.graph.node(root).ground {
            true => format!("A winning cut leaves 0. Back in the first picture, {tally}."),
            false => {
                let (place, target) = (self.place(root), text::heap(target));
                format!("What stands on {place} must become {target}. There {tally}.")
            }
        }
    }
}
