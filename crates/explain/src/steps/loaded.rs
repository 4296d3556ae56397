//! Green cycles that carry infinite heaps, and so cannot be fused.

use hackenbush_core::{Cut, Palette};
use hackenbush_values::{Limit, Ordinal, Player, Unsolved};

use super::Explainer;
use super::reduce::BranchValue;
use crate::Rule;
use crate::english::{counted, listed};
use crate::graph::{Base, MAX_LABELS};
use crate::text::{self, MAX_LISTED, some_lines};

/// More blocks than this are valued in one step.
const MAX_VALUED_SINGLY: usize = 3;

impl Explainer<'_> {
    /// Replaces some such blocks by stalks, and says whether there were any.
    pub(super) fn value_loaded_cycles(
        &mut self,
        palette: Option<Palette>,
    ) -> Result<bool, Unsolved> {
        let mut blocks = self.tree.within(palette);
        blocks.retain(|&block| {
            let block = &self.tree[block];
            block.base == Base::Cycles && block.palette == Palette::Green && block.is_infinite
        });
        if blocks.len() > MAX_VALUED_SINGLY {
            blocks.reverse();
            blocks.dedup_by(|carried, lowest| *carried >= self.tree[*lowest].first);
        } else {
            blocks.truncate(1);
        }
        let heaps = blocks.iter().map(|&block| self.heap_of(block));
        let heaps = heaps.collect::<Result<Vec<_>, _>>()?;
        let place = |block: usize| self.place(self.tree[block].root);
        let (sentence, working) = match (&blocks[..], &heaps[..]) {
            ([], _) => return Ok(false),
            (&[block], [heap]) => (
                format!(
                    "The block on {} carries an infinite heap, so it cannot be fused. Without their \
                     finite parts its loads Nim-add to {limit}, and some cut reaches each heap \
                     below that. Only finitely many cuts leave {limit} plus a whole number. A \
                     search shows that the least such heap which none leaves is {}, so the block \
                     acts as a stalk of that length.",
                    place(block),
                    text::heap(heap),
                    limit = text::heap(&heap.limit_part()),
                ),
                Vec::from_iter(self.cycle_cuts(block)),
            ),
            _ => {
                let line = |(&block, heap)| format!("on {}: {}", place(block), text::heap(heap));
                (
                    format!(
                        "These {} carry infinite heaps, so they cannot be fused. In each, the \
                         infinite parts Nim-add, and a search finds the finite part.",
                        counted(blocks.len(), "block")
                    ),
                    some_lines(blocks.iter().zip(&heaps).map(line)),
                )
            }
        };
        let roots = blocks.iter().map(|&block| self.tree[block].root).take(MAX_LISTED);
        let marks = self.part_marks(&blocks, heaps.iter().map(text::heap)).naming(roots);
        self.begin(Rule::InfiniteLoad, sentence, working, marks);
        let targets: Vec<_> = heaps.into_iter().map(BranchValue::Heap).collect();
        self.end_with_stalks(blocks.chunks(1), &targets).map(|()| true)
    }

    fn heap_of(&self, branch: usize) -> Result<Ordinal, Unsolved> {
        let value = self.searched(&[branch], self.solver)?;
        Ok(value.as_ordinal_nimber().expect("a green picture is a Nim heap"))
    }

    /// A line on what the cuts of a block's own edges leave, if that is quickly found.
    fn cycle_cuts(&self, block: usize) -> Option<String> {
        let base = Some(self.tree.base(block)).filter(|base| base.len() <= MAX_LABELS)?;
        let (position, indices) =
            self.graph.position(self.tree[block].root, self.tree.edges(block));
        let moves = self.quick().moves(&position);
        let own = moves.iter().filter(|(edge, _)| base.contains(&indices[edge.index()]));
        let mut heaps: Vec<_> =
            own.map(|(_, left)| left?.as_ordinal_nimber()).collect::<Option<_>>()?;
        heaps.sort_unstable();
        heaps.dedup();
        let heaps = (!heaps.is_empty()).then(|| listed(heaps.iter().map(text::heap), MAX_LISTED));
        Some(format!("the cuts on its cycles leave {}", heaps?))
    }

    /// Whether some cycle holds up an infinite stalk. Then fusion does not lead back to a cut.
    pub(super) fn is_overloaded(&self) -> bool {
        self.tree.parts().any(|part| self.tree[part].is_overloaded)
    }

    /// A step on the part that a winning cut must change, and that cut. Needs the working graph to
    /// be the first picture again.
    pub(super) fn find_loaded_cut(&mut self) -> Result<Cut, Unsolved> {
        let cut = self.winning_cuts(Player::Blue)?.swap_remove(0);
        let (edge, parts) = (self.site(&cut).0, self.parts(None));
        let part = parts.into_iter().find(|&part| self.tree.edges(part).contains(&edge));
        let (part, sum) = part.zip(self.value.as_ref()).ok_or(Limit::Size)?;
        let (heap, sum) = (self.heap_of(part)?, sum.as_ordinal_nimber().ok_or(Limit::Size)?);
        let label = format!("{} → {}", text::heap(&heap), text::heap(&(&heap ^ &sum)));
        let sentence = format!(
            "A winning cut leaves 0. Back in the first picture, the part worth {} can put that \
             right by becoming {}. Fusion does not hold in this picture, so a search finds the cut.",
            text::heap(&heap),
            text::nim_sum(&[heap.clone(), sum]),
        );
        let marks = self.part_marks(&[part], [label]);
        self.begin(Rule::WayBack, sentence, Vec::new(), marks);
        Ok(cut)
    }
}
