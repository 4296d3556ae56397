//! A vertex of the first picture, seen as fusion would leave it.

use hackenbush_values::Ordinal;

use super::Lesson;
use crate::english::listed;
use crate::sketch::Base;
use crate::text::{self, MAX_LISTED};

/// All that fusion would bring to one vertex.
pub struct Hub {
    /// The branches on the vertex itself that are no bridges.
    pub blocks: Vec<usize>,
    pub cycle_lines: Vec<usize>,
    pub bridges: Vec<usize>,
    /// The heaps of the bridges, and then 1 if the edges on cycles are odd in number.
    pub heaps: Vec<Ordinal>,
    pub sum: Ordinal,
}

impl Lesson<'_> {
    pub(super) fn hub(&self, branches: &[usize], heaps: &[Ordinal]) -> Hub {
        let is_bridge = |&branch: &usize| matches!(self.tree[branch].base, Base::Bridge { .. });
        let blocks = branches.iter().copied().filter(|branch| !is_bridge(branch)).collect();
        let (mut bridges, mut cycle_lines, mut open) = (Vec::new(), Vec::new(), branches.to_vec());
        while let Some(branch) = open.pop() {
            if is_bridge(&branch) {
                bridges.push(branch);
            } else {
                cycle_lines.extend(self.tree.base(branch));
                open.extend(self.tree.loads(branch));
            }
        }
        self.sort(&mut bridges);
        let odd = (self.sketch.edge_count(&cycle_lines) % 2_u8 == 1).then_some(Ordinal::ONE);
        let heaps: Vec<_> =
            bridges.iter().map(|&bridge| heaps[bridge].clone()).chain(odd).collect();
        let sum = heaps.iter().fold(Ordinal::ZERO, |sum, heap| &sum ^ heap);
        Hub { blocks, cycle_lines, bridges, heaps, sum }
    }

    /// `branches worth 4 and 5, with 3 edges on cycles that count 1, make 4 ⊕ 5 ⊕ 1 = 0`.
    pub(super) fn tally(&self, hub: &Hub) -> String {
        let sizes = listed(hub.heaps[..hub.bridges.len()].iter().map(text::heap), MAX_LISTED);
        let cycles = text::many(self.sketch.edge_count(&hub.cycle_lines), "edge");
        let (parity, sum) = (hub.heaps.len() - hub.bridges.len(), text::nim_sum(&hub.heaps));
        let branches = if hub.bridges.len() == 1 { "a branch" } else { "branches" };
        match (hub.bridges.len(), hub.cycle_lines.len()) {
            (0, 0) => "nothing stands".to_owned(),
            (0, _) => format!("the cycles have {cycles}, which as twigs would make {sum}"),
            (1, 0) => format!("the one branch is worth {sum}"),
            (_, 0) => format!("the branches make {sum}"),
            _ => format!(
                "{branches} worth {sizes}, with {parity} for the {cycles} on cycles, make {sum}"
            ),
        }
    }

    pub(super) fn hub_labels(&self, hub: &Hub) -> Vec<(usize, String)> {
        let lines = hub.bridges.iter().map(|&bridge| self.label_line(bridge));
        lines.zip(hub.heaps.iter().map(text::heap)).take(100).collect()
    }

    /// How a step at this hub starts.
    pub(super) fn opening(&self, hub: &Hub, target: &Ordinal) -> String {
        let lowest = hub.blocks.iter().chain(&hub.bridges).next().expect("the sum is not 0");
        match self.tree[*lowest].root {
            root if self.sketch.spot(root).ground => {
                format!("A winning cut leaves 0. In the first picture, {}.", self.tally(hub))
            }
            root => {
                let (place, target) = (self.place(root), text::heap(target));
                format!("At {place}, {}, and {target} is wanted.", self.tally(hub))
            }
        }
    }
}
