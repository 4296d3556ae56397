//! Bringing every green or blue-red branch down to a stalk, in few enough steps to read.

use hackenbush_core::{Colour, Palette, Stalk};
use hackenbush_values::{Ordinal, Surreal, Unsolved};

use super::Lesson;
use crate::sketch::{Base, Marks};
use crate::text;

/// Up to this many jobs get a step each.
const MAX_SINGLE: usize = 10;

/// After so many steps that each do all that is ready, one step does the rest.
const MAX_ROUNDS: usize = 3;

/// Branches of one palette at one vertex that will become one stalk: the branches of a fork, or
/// a single blue-red branch whose base has cycles.
#[derive(Clone, Debug)]
pub struct Job {
    pub branches: Vec<usize>,
    pub palette: Palette,
    /// Whether all above it is stalks already.
    is_ready: bool,
}

impl Job {
    pub fn is_fork(&self) -> bool {
        self.branches.len() > 1
    }
}

/// What a job's stalk must be worth.
#[derive(Clone, Debug)]
pub enum Worth {
    Heap(Ordinal),
    Number(Surreal),
}

impl Worth {
    pub fn text(&self) -> String {
        match self {
            Self::Heap(heap) => text::heap(heap),
            Self::Number(number) => text::number(number),
        }
    }
}

impl Lesson<'_> {
    pub(super) fn reduce(&mut self) -> Result<(), Unsolved> {
        let mut rounds = 0;
        loop {
            if !self.sketch.placed {
                self.budget().check()?;
            }
            self.remove_cycles();
            let mut jobs = self.jobs();
            let is_few = jobs.len() <= MAX_SINGLE;
            if !is_few && (rounds == MAX_ROUNDS || !self.sketch.placed) {
                self.sweep(jobs)?;
                continue;
            }
            jobs.retain(|job| job.is_ready);
            let height = |job: &Job| self.sketch.at(self.tree[job.branches[0]].root).y;
            jobs.sort_by(|one, other| height(other).total_cmp(&height(one)));
            let Some(highest) = jobs.first().cloned() else { return Ok(()) };
            jobs.retain(|job| (job.palette, job.is_fork()) == (highest.palette, highest.is_fork()));
            jobs.truncate(if is_few { 1 } else { jobs.len() });
            rounds += usize::from(!is_few);
            match (highest.palette, highest.is_fork()) {
                (Palette::Green, _) => self.add_green_forks(&jobs)?,
                (_, true) => self.add_blue_red_forks(&jobs)?,
                (_, false) => self.value_blocks(&jobs)?,
            }
        }
    }

    /// All the jobs, each after those that it carries. Stalks on the ground are added later.
    fn jobs(&self) -> Vec<Job> {
        let (tree, mut jobs) = (&self.tree, Vec::new());
        let is_plain =
            |branch: usize| tree[branch].palette != Palette::Mixed && !tree[branch].is_overloaded;
        let key = |branch: usize| (tree[branch].root, tree[branch].palette);
        let mut loads = Vec::new();
        for branch in 0..tree.len() {
            loads.clear();
            loads.extend(tree.loads(branch).filter(|&load| is_plain(load)));
            loads.sort_by_key(|&load| key(load));
            let earlier = jobs.len();
            for fork in loads.chunk_by(|&a, &b| key(a) == key(b)).filter(|fork| fork.len() > 1) {
                let mut branches = fork.to_vec();
                self.sort(&mut branches);
                let is_ready = fork.iter().all(|&load| tree[load].is_stalk);
                jobs.push(Job { branches, palette: tree[fork[0]].palette, is_ready });
            }
            if tree[branch].base == Base::Cycles && is_plain(branch) {
                let is_ready =
                    jobs.len() == earlier && loads.iter().all(|&load| tree[load].is_stalk);
                jobs.push(Job { branches: vec![branch], palette: tree[branch].palette, is_ready });
            }
        }
        jobs
    }

    /// Does all the jobs in one step, by valuing the lowest of them with all that they carry.
    fn sweep(&mut self, mut jobs: Vec<Job>) -> Result<(), Unsolved> {
        let forks = jobs.iter().filter(|job| job.is_fork()).count();
        let blocks = jobs.len() - forks;
        let mut is_done = vec![false; self.tree.len()];
        jobs.reverse();
        jobs.retain(|job| {
            let is_lowest = !is_done[job.branches[0]];
            for &branch in job.branches.iter().filter(|_| is_lowest) {
                is_done[self.tree[branch].first..=branch].fill(true);
            }
            is_lowest
        });
        self.add_all_forks(&jobs, forks, blocks)
    }

    /// The stalk of that worth.
    pub(super) fn stalk_of(&self, worth: &Worth) -> Result<Stalk, Unsolved> {
        Ok(match worth {
            Worth::Heap(heap) => Stalk::run(Colour::Green, heap.clone()),
            Worth::Number(number) => number.signs(self.budget())?.map(Colour::from),
        })
    }

    /// Ends a step by putting a stalk of the given worth in the place of each group of branches.
    pub(super) fn end_with_stalks<'a>(
        &mut self,
        groups: impl Iterator<Item = &'a [usize]>,
        worths: &[Worth],
    ) -> Result<(), Unsolved> {
        let stalks = groups.zip(worths).map(|(group, worth)| Ok((group, self.stalk_of(worth)?)));
        let stalks = stalks.collect::<Result<Vec<_>, Unsolved>>()?;
        let grown = self.sketch.replace(&self.tree, &stalks);
        self.refresh();
        let labels = grown.iter().zip(worths);
        let labels =
            labels.filter_map(|(lines, worth)| Some((*lines.get(lines.len() / 2)?, worth.text())));
        self.end(Marks::highlighting(grown.concat()).labelling(labels));
        Ok(())
    }
}
