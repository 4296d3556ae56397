//! The colon principle: branches at a vertex may be replaced by anything of the same value.

use hackenbush_core::Palette;
use hackenbush_values::{Ordinal, Surreal, Unsolved};

use super::Explainer;
use super::reduce::{BranchValue, Reduction};
use crate::Rule;
use crate::english::{counted, listed};
use crate::graph::Marks;
use crate::text::{self, MAX_LISTED, some_lines};

/// Below this, a Nim-sum is seen without columns.
const SMALL_HEAP: u64 = 4;

impl Explainer<'_> {
    pub(super) fn add_green_forks(&mut self, reductions: &[Reduction]) -> Result<(), Unsolved> {
        let all = self.graph.heaps(&self.tree);
        let heaps = |reduction: &Reduction| {
            reduction.branches.iter().map(|&branch| all[branch].clone()).collect::<Vec<_>>()
        };
        let sums: Vec<_> = reductions.iter().map(|reduction| nim_add(&all, reduction)).collect();
        let (sentence, working) = if let [reduction] = reductions {
            let (heaps, place) = (heaps(reduction), self.place_of(reduction));
            let sizes = listed(heaps.iter().map(text::heap), MAX_LISTED);
            let fate =
                if sums[0].is_zero() { "cancel" } else { "act as one stalk of their Nim-sum" };
            let is_plain = heaps.iter().all(|heap| *heap < SMALL_HEAP.into() || *heap == heaps[0]);
            (
                format!(
                    "At {place}, branches of lengths {sizes} {fate}: {}.",
                    text::nim_sum(&heaps)
                ),
                if is_plain { Vec::new() } else { text::columns(&heaps) },
            )
        } else {
            let line = |reduction| {
                format!("at {}: {}", self.place_of(reduction), text::nim_sum(&heaps(reduction)))
            };
            let forks = counted(reductions.len(), "fork");
            (
                format!(
                    "At each of the {forks} on top, the branches act as one stalk of their Nim-sum."
                ),
                some_lines(reductions.iter().map(line)),
            )
        };
        let marks = self.reduction_marks(reductions).labelling(
            branches(reductions).map(|branch| (self.label_edge(branch), text::heap(&all[branch]))),
        );
        self.begin(Rule::Fork, sentence, working, marks);
        self.finish_reductions(
            reductions,
            &sums.into_iter().map(BranchValue::Heap).collect::<Vec<_>>(),
        )
    }

    pub(super) fn add_blue_red_forks(&mut self, reductions: &[Reduction]) -> Result<(), Unsolved> {
        let numbers = reductions.iter().map(|reduction| self.numbers(&reduction.branches));
        let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
        let sums: Vec<_> =
            numbers.iter().map(|terms| BranchValue::Number(terms.iter().sum())).collect();
        let addition = |reduction: usize| {
            format!(
                "{} = {}",
                text::sum(numbers[reduction].iter().map(text::number)),
                sums[reduction].text()
            )
        };
        let (sentence, working) = if let [reduction] = reductions {
            let stalk = self.stalk_of(&sums[0])?;
            let fate = match stalk.is_empty() {
                true => "so they cancel".to_owned(),
                false => {
                    format!("so they act as the one stalk of that value, {}", text::word(&stalk))
                }
            };
            let mut working = self.readings(&reduction.branches, &numbers[0])?;
            if let BranchValue::Number(sum) = &sums[0]
                && !stalk.is_empty()
            {
                working.extend(text::reading(&stalk, sum, self.budget())?.pop());
            }
            let place = self.place_of(reduction);
            (format!("The branches at {place} add up to {}, {fate}.", addition(0)), working)
        } else {
            let line = |reduction: usize| {
                format!("at {}: {}", self.place_of(&reductions[reduction]), addition(reduction))
            };
            let forks = counted(reductions.len(), "fork");
            (
                format!(
                    "At each of the {forks} on top, the branches act as the one stalk of their sum."
                ),
                some_lines((0..reductions.len()).map(line)),
            )
        };
        let labels = branches(reductions).zip(numbers.iter().flatten());
        let labels = labels.map(|(branch, number)| (self.label_edge(branch), text::number(number)));
        let marks = self.reduction_marks(reductions).labelling(labels);
        self.begin(Rule::Fork, sentence, working, marks);
        self.finish_reductions(reductions, &sums)
    }

    /// One step for the lowest `reductions`, which with all that they carry make so many forks and blocks.
    pub(super) fn add_all_forks(
        &mut self,
        reductions: &[Reduction],
        forks: usize,
        blocks: usize,
    ) -> Result<(), Unsolved> {
        let heaps = self.graph.heaps(&self.tree);
        let sum = |reduction: &Reduction| match reduction.palette {
            Palette::Green => Ok(BranchValue::Heap(nim_add(&heaps, reduction))),
            _ => Ok(BranchValue::Number(self.numbers(&reduction.branches)?.iter().sum())),
        };
        let sums = reductions.iter().map(sum).collect::<Result<Vec<_>, Unsolved>>()?;
        let kinds = [(forks, "fork"), (blocks, "block")].into_iter().filter(|kind| kind.0 > 0);
        let kinds: Vec<_> = kinds.map(|(count, noun)| counted(count, noun)).collect();
        let is_green = reductions.iter().all(|reduction| reduction.palette == Palette::Green);
        let sentence = format!(
            "From the highest down, each of the {} gives way to the one stalk of its {}.{}",
            kinds.join(" and "),
            if is_green { "Nim-sum" } else { "value" },
            if blocks > 0 { " A block with cycles is valued by searching its cuts." } else { "" },
        );
        let line = |(reduction, sum): (&Reduction, &BranchValue)| {
            format!("on {}: {}", self.place_of(reduction), sum.text())
        };
        let working = some_lines(reductions.iter().zip(&sums).map(line));
        let rule = if forks > 0 { Rule::Fork } else { Rule::Simplest };
        self.begin(rule, sentence, working, self.reduction_marks(reductions));
        self.finish_reductions(reductions, &sums)
    }

    /// The values of blue-red branches. Only those with cycles go to the solver.
    pub(super) fn numbers(&self, branches: &[usize]) -> Result<Vec<Surreal>, Unsolved> {
        let number = |&branch: &usize| {
            if !self.tree[branch].has_cycle {
                return self.graph.number(&self.tree, branch, self.budget());
            }
            let value = self.searched(&[branch], &self.quick())?;
            Ok(value.as_surreal().expect("a blue-red picture is a number"))
        };
        branches.iter().map(number).collect()
    }

    /// A line for each of the first few different stalks, which shows how it has its value.
    pub(super) fn readings(
        &self,
        stalks: &[usize],
        numbers: &[Surreal],
    ) -> Result<Vec<String>, Unsolved> {
        let mut lines = Vec::new();
        for (&stalk, number) in stalks.iter().zip(numbers).take(MAX_LISTED) {
            let word = self.graph.trunk(&self.tree, stalk).0;
            let line = text::reading(&word, number, self.budget())?.pop();
            lines.extend(line.filter(|line| !lines.contains(line)));
        }
        Ok(lines)
    }

    pub(super) fn place_of(&self, reduction: &Reduction) -> String {
        self.place(self.tree[reduction.branches[0]].root)
    }

    pub(super) fn reduction_marks(&self, reductions: &[Reduction]) -> Marks {
        let roots = reductions.iter().map(|reduction| self.tree[reduction.branches[0]].root);
        let edges = branches(reductions).flat_map(|branch| self.tree.edges(branch));
        Marks::highlighting(edges.copied()).naming(roots.take(MAX_LISTED))
    }

    pub(super) fn finish_reductions(
        &mut self,
        reductions: &[Reduction],
        targets: &[BranchValue],
    ) -> Result<(), Unsolved> {
        self.end_with_stalks(reductions.iter().map(|reduction| &reduction.branches[..]), targets)
    }
}

fn branches(reductions: &[Reduction]) -> impl Iterator<Item = usize> {
    reductions.iter().flat_map(|reduction| reduction.branches.iter().copied())
}

fn nim_add(heaps: &[Ordinal], reduction: &Reduction) -> Ordinal {
    reduction.branches.iter().fold(Ordinal::ZERO, |sum, &branch| &sum ^ &heaps[branch])
}
