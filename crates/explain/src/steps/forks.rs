//! The colon principle: branches at a vertex may be replaced by anything of the same value.

use hackenbush_core::Palette;
use hackenbush_values::{Ordinal, Surreal, Unsolved};

use super::Lesson;
use super::reduce::{Job, Worth};
use crate::Rule;
use crate::english::{counted, listed};
use crate::sketch::Marks;
use crate::text::{self, MAX_LISTED, some_lines};

/// Below this, a Nim-sum is seen without columns.
const SMALL_HEAP: u64 = 4;

impl Lesson<'_> {
    pub(super) fn add_green_forks(&mut self, jobs: &[Job]) -> Result<(), Unsolved> {
        let all = self.sketch.heaps(&self.tree);
        let heaps =
            |job: &Job| job.branches.iter().map(|&branch| all[branch].clone()).collect::<Vec<_>>();
        let sums: Vec<_> = jobs.iter().map(|job| nim_add(&all, job)).collect();
        let (sentence, working) = if let [job] = jobs {
            let (heaps, place) = (heaps(job), self.place_of(job));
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
            let line = |job| format!("at {}: {}", self.place_of(job), text::nim_sum(&heaps(job)));
            let forks = counted(jobs.len(), "fork");
            (
                format!(
                    "At each of the {forks} on top, the branches act as one stalk of their Nim-sum."
                ),
                some_lines(jobs.iter().map(line)),
            )
        };
        let marks = self.job_marks(jobs).labelling(
            branches(jobs).map(|branch| (self.label_line(branch), text::heap(&all[branch]))),
        );
        self.begin(Rule::Fork, sentence, working, marks);
        self.finish_jobs(jobs, &sums.into_iter().map(Worth::Heap).collect::<Vec<_>>())
    }

    pub(super) fn add_blue_red_forks(&mut self, jobs: &[Job]) -> Result<(), Unsolved> {
        let numbers = jobs.iter().map(|job| self.numbers(&job.branches));
        let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
        let sums: Vec<_> = numbers.iter().map(|terms| Worth::Number(terms.iter().sum())).collect();
        let addition = |job: usize| {
            format!("{} = {}", text::sum(numbers[job].iter().map(text::number)), sums[job].text())
        };
        let (sentence, working) = if let [job] = jobs {
            let stalk = self.stalk_of(&sums[0])?;
            let fate = match stalk.is_empty() {
                true => "so they cancel".to_owned(),
                false => {
                    format!("so they act as the one stalk of that value, {}", text::word(&stalk))
                }
            };
            let mut working = self.readings(&job.branches, &numbers[0])?;
            if let Worth::Number(sum) = &sums[0]
                && !stalk.is_empty()
            {
                working.extend(text::reading(&stalk, sum, self.budget())?.pop());
            }
            let place = self.place_of(job);
            (format!("The branches at {place} add up to {}, {fate}.", addition(0)), working)
        } else {
            let line = |job: usize| format!("at {}: {}", self.place_of(&jobs[job]), addition(job));
            let forks = counted(jobs.len(), "fork");
            (
                format!(
                    "At each of the {forks} on top, the branches act as the one stalk of their sum."
                ),
                some_lines((0..jobs.len()).map(line)),
            )
        };
        let labels = branches(jobs).zip(numbers.iter().flatten());
        let labels = labels.map(|(branch, number)| (self.label_line(branch), text::number(number)));
        let marks = self.job_marks(jobs).labelling(labels);
        self.begin(Rule::Fork, sentence, working, marks);
        self.finish_jobs(jobs, &sums)
    }

    /// One step for the lowest `jobs`, which with all that they carry make so many forks and blocks.
    pub(super) fn add_all_forks(
        &mut self,
        jobs: &[Job],
        forks: usize,
        blocks: usize,
    ) -> Result<(), Unsolved> {
        let heaps = self.sketch.heaps(&self.tree);
        let sum = |job: &Job| match job.palette {
            Palette::Green => Ok(Worth::Heap(nim_add(&heaps, job))),
            _ => Ok(Worth::Number(self.numbers(&job.branches)?.iter().sum())),
        };
        let sums = jobs.iter().map(sum).collect::<Result<Vec<_>, Unsolved>>()?;
        let kinds = [(forks, "fork"), (blocks, "block")].into_iter().filter(|kind| kind.0 > 0);
        let kinds: Vec<_> = kinds.map(|(count, noun)| counted(count, noun)).collect();
        let is_green = jobs.iter().all(|job| job.palette == Palette::Green);
        let sentence = format!(
            "From the highest down, each of the {} gives way to the one stalk of its {}.{}",
            kinds.join(" and "),
            if is_green { "Nim-sum" } else { "value" },
            if blocks > 0 { " A block with cycles is valued by searching its cuts." } else { "" },
        );
        let line =
            |(job, sum): (&Job, &Worth)| format!("on {}: {}", self.place_of(job), sum.text());
        let working = some_lines(jobs.iter().zip(&sums).map(line));
        let rule = if forks > 0 { Rule::Fork } else { Rule::Simplest };
        self.begin(rule, sentence, working, self.job_marks(jobs));
        self.finish_jobs(jobs, &sums)
    }

    /// The values of blue-red branches. Only those with cycles go to the solver.
    pub(super) fn numbers(&self, branches: &[usize]) -> Result<Vec<Surreal>, Unsolved> {
        let number = |&branch: &usize| {
            if !self.tree[branch].has_cycle {
                return self.sketch.number(&self.tree, branch, self.budget());
            }
            let value = self.searched(&[branch])?;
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
            let word = self.sketch.trunk(&self.tree, stalk).0;
            let line = text::reading(&word, number, self.budget())?.pop();
            lines.extend(line.filter(|line| !lines.contains(line)));
        }
        Ok(lines)
    }

    pub(super) fn place_of(&self, job: &Job) -> String {
        self.place(self.tree[job.branches[0]].root)
    }

    pub(super) fn job_marks(&self, jobs: &[Job]) -> Marks {
        Marks::highlighting(branches(jobs).flat_map(|branch| self.tree.lines(branch)).copied())
    }

    pub(super) fn finish_jobs(&mut self, jobs: &[Job], worths: &[Worth]) -> Result<(), Unsolved> {
        self.end_with_stalks(jobs.iter().map(|job| &job.branches[..]), worths)
    }
}

fn branches(jobs: &[Job]) -> impl Iterator<Item = usize> {
    jobs.iter().flat_map(|job| job.branches.iter().copied())
}

fn nim_add(heaps: &[Ordinal], job: &Job) -> Ordinal {
    job.branches.iter().fold(Ordinal::ZERO, |sum, &branch| &sum ^ &heaps[branch])
}
