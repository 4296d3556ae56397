//! What branches are worth, by the rules that need no search.

use hackenbush_core::{Colour, Stalk};
use hackenbush_values::{Budget, Ordinal, Player, Surreal, UBig, Unsolved, Word};

use super::{Base, Branches, WorkGraph};

impl WorkGraph {
    /// The word of the bridges from `branch` up to the first fork, cycle or tip, and the branch of
    /// the last of them.
    pub fn trunk(&self, tree: &Branches, mut branch: usize) -> (Stalk, usize) {
        let mut trunk = Stalk::default();
        loop {
            let edge = &self.edges[tree.base(branch)[0]];
            let word = edge.word();
            if tree[branch].base == (Base::Bridge { top: edge.ends[1] }) {
                trunk.append(&word);
            } else {
                trunk.append(&word.reversed().expect("an infinite stalk stands upright"));
            }
            if !tree.runs_on(branch) {
                return (trunk, branch);
            }
            branch -= 1;
        }
    }

    /// How many letters these edges have, if none is infinite.
    pub fn edge_count(&self, edges: &[usize]) -> UBig {
        edges.iter().map(|&index| self.edges[index].length().finite_part()).sum()
    }

    /// The Nim heap of each branch. It means something for a green branch whose cycles carry only
    /// finite heaps.
    pub fn heaps(&self, tree: &Branches) -> Vec<Ordinal> {
        let mut heaps: Vec<Ordinal> = Vec::with_capacity(tree.len());
        for branch in 0..tree.len() {
            let load = tree.loads(branch).fold(Ordinal::ZERO, |sum, load| &sum ^ &heaps[load]);
            heaps.push(match tree[branch].base {
                Base::Bridge { .. } => &self.edges[tree.base(branch)[0]].length() + &load,
                _ => &load ^ &u64::from(self.edge_count(tree.base(branch)) % 2_u8).into(),
            });
        }
        heaps
    }

    /// The value of a blue-red tree, from its leaves down.
    pub fn number(
        &self,
        tree: &Branches,
        branch: usize,
        budget: &Budget,
    ) -> Result<Surreal, Unsolved> {
        let mut values: Vec<Surreal> = Vec::new();
        let starts_trunk = |&other: &usize| other == branch || !tree.runs_on(other + 1);
        for (done, bottom) in (1_usize..).zip((tree[branch].first..=branch).filter(starts_trunk)) {
            if done.is_multiple_of(256) {
                budget.check()?;
            }
            let (trunk, top) = self.trunk(tree, bottom);
            let loads = values.split_off(values.len() - tree.loads(top).count());
            values.push(loads.iter().sum::<Surreal>().on_stalk(&signs(&trunk), budget)?);
        }
        Ok(values.pop().expect("the last value is the branch's"))
    }
}

fn signs(stalk: &Stalk) -> Word<Player> {
    stalk.map(|colour| if colour == Colour::Red { Player::Red } else { Player::Blue })
}
