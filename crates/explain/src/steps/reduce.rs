//! Bringing every green or blue-red branch down to a stalk, in few enough steps to read.

use hackenbush_core::{Colour, Palette, Stalk};
use hackenbush_values::{Ordinal, Surreal, Unsolved};

use super::Explainer;
use crate::graph::{Base, Marks};
use crate::text;

/// Up to this many reductions get a step each.
const MAX_SINGLE: usize = 10;

/// After so many steps that each do all that is ready, one step does the rest.
const MAX_ROUNDS: usize = 3;

/// Branches of one palette at one vertex that will become one stalk: the branches of a fork, or
/// a single blue-red branch whose base has cycles.
#[derive(Clone, Debug)]
pub struct Reduction {
    pub branches: Vec<usize>,
    pub palette: Palette,
    /// Whether all above it is stalks already.
    is_ready: bool,
}

impl Reduction {
    pub fn is_fork(&self) -> bool {
        self.branches.len() > 1
    }
}

/// What a reduction's stalk must be worth.
#[derive(Clone, Debug)]
pub enum BranchValue {
    Heap(Ordinal),
    Number(Surreal),
}

impl BranchValue {
    pub fn text(&self) -> String {
        match self {
            Self::Heap(heap) => text::heap(heap),
            Self::Number(number) => text::number(number),
        }
    }
}

impl Explainer<'_> {
    /// In all the parts on the ground, or in those of one palette.
    pub(super) fn reduce(&mut self, palette: Option<Palette>) -> Result<(), Unsolved> {
        let mut rounds = 0;
        loop {
            if !self.graph.placed {
                self.budget().check()?;
            }
            self.remove_cycles(palette);
            let mut reductions = self.reductions(palette);
            let is_few = reductions.len() <= MAX_SINGLE;
            if !is_few && (rounds == MAX_ROUNDS || !self.graph.placed) {
                self.sweep(reductions)?;
                continue;
            }
            reductions.retain(|reduction| reduction.is_ready);
            let height =
                |reduction: &Reduction| self.graph.at(self.tree[reduction.branches[0]].root).y;
            reductions.sort_by(|one, other| height(other).total_cmp(&height(one)));
            let Some(highest) = reductions.first().cloned() else {
                match self.value_loaded_cycles(palette)? {
                    true => continue,
                    false => return Ok(()),
                }
            };
            reductions.retain(|reduction| {
                (reduction.palette, reduction.is_fork()) == (highest.palette, highest.is_fork())
            });
            reductions.truncate(if is_few { 1 } else { reductions.len() });
            rounds += usize::from(!is_few);
            match (highest.palette, highest.is_fork()) {
                (Palette::Green, _) => self.add_green_forks(&reductions)?,
                (_, true) => self.add_blue_red_forks(&reductions)?,
                (_, false) => self.value_blocks(&reductions)?,
            }
        }
    }

    /// All the reductions, each after those that it carries. Stalks on the ground are added later.
    fn reductions(&self, palette: Option<Palette>) -> Vec<Reduction> {
        let (tree, mut reductions) = (&self.tree, Vec::new());
        let is_plain =
            |branch: usize| tree[branch].palette != Palette::Mixed && !tree[branch].is_overloaded;
        let key = |branch: usize| (tree[branch].root, tree[branch].palette);
        let mut loads = Vec::new();
        for branch in tree.within(palette) {
            loads.clear();
            loads.extend(tree.loads(branch).filter(|&load| is_plain(load)));
            loads.sort_by_key(|&load| key(load));
            let earlier = reductions.len();
            for fork in loads.chunk_by(|&a, &b| key(a) == key(b)).filter(|fork| fork.len() > 1) {
                let mut branches = fork.to_vec();
                self.sort(&mut branches);
                let is_ready = fork.iter().all(|&load| tree[load].is_stalk);
                reductions.push(Reduction { branches, palette: tree[fork[0]].palette, is_ready });
            }
            if tree[branch].base == Base::Cycles && is_plain(branch) {
                let is_ready =
                    reductions.len() == earlier && loads.iter().all(|&load| tree[load].is_stalk);
                reductions.push(Reduction {
                    branches: vec![branch],
                    palette: tree[branch].palette,
                    is_ready,
                });
            }
        }
        reductions
    }

    /// Does all the reductions in one step, by valuing the lowest of them with all that they carry.
    fn sweep(&mut self, mut reductions: Vec<Reduction>) -> Result<(), Unsolved> {
        let forks = reductions.iter().filter(|reduction| reduction.is_fork()).count();
        let blocks = reductions.len() - forks;
        let mut is_done = vec![false; self.tree.len()];
        reductions.reverse();
        reductions.retain(|reduction| {
            let is_lowest = !is_done[reduction.branches[0]];
            for &branch in reduction.branches.iter().filter(|_| is_lowest) {
                is_done[self.tree[branch].first..=branch].fill(true);
            }
            is_lowest
        });
        self.add_all_forks(&reductions, forks, blocks)
    }

    /// The stalk of that worth.
    pub(super) fn stalk_of(&self, target: &BranchValue) -> Result<Stalk, Unsolved> {
        Ok(match target {
            BranchValue::Heap(heap) => Stalk::run(Colour::Green, heap.clone()),
            BranchValue::Number(number) => number.signs(self.budget())?.map(Colour::from),
        })
    }

    /// Ends a step by putting a stalk of the given worth in the place of each group of branches.
    pub(super) fn end_with_stalks<'a>(
        &mut self,
        groups: impl Iterator<Item = &'a [usize]>,
        targets: &[BranchValue],
    ) -> Result<(), Unsolved> {
        let stalks = groups.zip(targets).map(|(group, target)| Ok((group, self.stalk_of(target)?)));
        let stalks = stalks.collect::<Result<Vec<_>, Unsolved>>()?;
        let grown = self.graph.replace(&self.tree, &stalks);
        self.refresh();
        let labels = grown.iter().zip(targets);
        let labels = labels
            .filter_map(|(edges, target)| Some((*edges.get(edges.len() / 2)?, target.text())));
        self.end(Marks::highlighting(grown.concat()).labelling(labels));
        Ok(())
    }
}
