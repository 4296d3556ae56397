//! Reading and adding the stalks that are left on the ground.

use hackenbush_core::{Palette, Stalk};
use hackenbush_values::{Ordinal, Surreal, Unsolved};

use super::Explainer;
use super::reduce::BranchValue;
use crate::Rule;
use crate::english::counted;
use crate::graph::{MAX_LABELS, Marks};
use crate::text::{self, MAX_LISTED};

/// More stalks than this are read in one step.
const MAX_READ_SINGLY: usize = 3;

const COUNTING: &str = "Blue is plus and red is minus. From the ground up, edges count 1 until \
                        the colour first changes, and from there each counts half the one before";

const SIGNS: &str = "With blue as plus and red as minus, a stalk spells the signs of a surreal \
                     number. From 0, each sign moves up or down to the simplest number still open";

impl Explainer<'_> {
    /// The sum of the blue-red parts.
    pub(super) fn add_numbers(&mut self) -> Result<Surreal, Unsolved> {
        let parts = self.parts(Some(Palette::BlueRed));
        let numbers = self.numbers(&parts)?;
        let is_stalk = |&(part, _): &(&usize, _)| self.tree[*part].is_stalk;
        let stalks: (Vec<usize>, Vec<Surreal>) = parts
            .iter()
            .zip(&numbers)
            .filter(is_stalk)
            .map(|(&part, number)| (part, number.clone()))
            .unzip();
        if stalks.0.len() > MAX_READ_SINGLY {
            self.read_all(&stalks.0, &stalks.1)?;
        } else {
            stalks
                .0
                .iter()
                .zip(&stalks.1)
                .try_for_each(|(&stalk, number)| self.read(stalk, number))?;
        }
        let sum: Surreal = numbers.iter().sum();
        if parts.len() > 1 {
            let sentence = format!(
                "Parts that meet only at the ground are played separately, so their values add: {} = {}.",
                text::sum(numbers.iter().map(text::number)),
                text::number(&sum)
            );
            let marks = self.part_marks(&parts, numbers.iter().map(text::number));
            self.begin(Rule::Sum, sentence, Vec::new(), marks);
            self.end_with_stalks([&parts[..]].into_iter(), &[BranchValue::Number(sum.clone())])?;
        }
        Ok(sum)
    }

    fn read(&mut self, stalk: usize, number: &Surreal) -> Result<(), Unsolved> {
        let word = self.graph.trunk(&self.tree, stalk).0;
        let mut working = text::reading(&word, number, self.budget())?;
        let mut marks = self.part_marks(&[stalk], [text::number(number)]);
        let first = word.first().expect("a stalk has an edge");
        let change = word.position_from(&Ordinal::ZERO, |colour| colour != first);
        let (name, target) = (text::word(&word), text::number(number));
        if !word.len().is_finite() {
            let sentence = match self.steps.iter().any(|step| step.rule == Rule::Signs) {
                true => format!("Likewise, {name} is {target}."),
                false => format!("{SIGNS}: {name} is {target}."),
            };
            self.begin(Rule::Signs, sentence, working, marks);
            return Ok(());
        }
        let sentence = match &change {
            None => {
                format!("Each {first} edge of this stalk is one spare move: {name} = {target}.")
            }
            Some(_) if self.steps.iter().any(|step| step.sentence.starts_with(COUNTING)) => {
                format!("Likewise, {}.", working.remove(0))
            }
            Some(_) => format!("{COUNTING}: {}.", working.remove(0)),
        };
        if let Some(terms) = self.terms(stalk, &word, change) {
            marks = Marks::highlighting(self.tree.edges(stalk).iter().copied()).labelling(terms);
        }
        self.begin(Rule::Stalk, sentence, Vec::new(), marks);
        Ok(())
    }

    /// What each edge counts, if the stalk is short and drawn edge by edge.
    fn terms(
        &self,
        stalk: usize,
        word: &Stalk,
        change: Option<Ordinal>,
    ) -> Option<Vec<(usize, String)>> {
        let edges = self.tree.edges(stalk);
        let length =
            word.len().as_u64().filter(|&length| length == edges.len() as u64 && length <= 12)?;
        let change = change.and_then(|change| change.as_u64()).unwrap_or(length) as usize;
        let terms =
            word.letters().enumerate().map(|(height, colour)| text::term(colour, height, change));
        Some(edges.iter().rev().copied().zip(terms).collect())
    }

    fn read_all(&mut self, stalks: &[usize], numbers: &[Surreal]) -> Result<(), Unsolved> {
        let mut working = self.readings(stalks, numbers)?;
        if stalks.len() > MAX_LISTED {
            working.push(format!("… and {}", counted(stalks.len() - MAX_LISTED, "other")));
        }
        let marks = self.part_marks(stalks, numbers.iter().map(text::number));
        if stalks.iter().any(|&stalk| self.tree[stalk].is_infinite) {
            self.begin(Rule::Signs, format!("{SIGNS}."), working, marks);
        } else {
            self.begin(Rule::Stalk, format!("{COUNTING}."), working, marks);
        }
        Ok(())
    }

    /// The Nim-sum of the green parts.
    pub(super) fn add_heaps(&mut self) -> Result<Ordinal, Unsolved> {
        let parts = self.parts(Some(Palette::Green));
        let all = self.graph.heaps(&self.tree);
        let heaps: Vec<_> = parts.iter().map(|&part| all[part].clone()).collect();
        let sum = heaps.iter().fold(Ordinal::ZERO, |sum, heap| &sum ^ heap);
        let marks = self.part_marks(&parts, heaps.iter().map(text::heap));
        match parts[..] {
            [] => {}
            [stalk] => {
                let (length, nimber) = (self.length(stalk, &sum), text::nimber(&sum));
                let sentence = format!(
                    "A green stalk can be cut to any shorter length, like a heap in Nim. \
                     This one has {length}, so it is worth {nimber}."
                );
                self.begin(Rule::Heap, sentence, Vec::new(), marks);
            }
            _ => {
                let powers = " Each power of ω has columns of its own.";
                let sentence = format!(
                    "Green stalks are Nim heaps. For their Nim-sum, ⊕, write their lengths in binary, \
                     and keep the columns that have an odd number of ones: {}.{}",
                    text::nim_sum(&heaps),
                    if heaps.iter().all(Ordinal::is_finite) { "" } else { powers },
                );
                self.begin(Rule::NimSum, sentence, text::columns(&heaps), marks);
                self.end_with_stalks([&parts[..]].into_iter(), &[BranchValue::Heap(sum.clone())])?;
            }
        }
        Ok(sum)
    }

    /// `3 edges`, or for an infinite one the ordinal sum of its edges, lowest first.
    fn length(&self, stalk: usize, length: &Ordinal) -> String {
        let edges =
            self.tree.edges(stalk).iter().rev().map(|&edge| self.graph.edges[edge].length());
        let mut runs: Vec<Ordinal> = Vec::new();
        for run in edges {
            let earlier =
                runs.pop_if(|last| last.is_finite() && run.is_finite()).unwrap_or_default();
            runs.push(&earlier + &run);
        }
        match runs.len() {
            _ if length.is_finite() => text::many(length, "edge"),
            1 => format!("the ordinal length {}", text::heap(length)),
            _ => format!(
                "from the ground up the ordinal length {} = {}",
                text::sum(runs.iter().map(text::heap)),
                text::heap(length)
            ),
        }
    }

    /// Highlights these branches, and writes a value by each.
    pub(super) fn part_marks(
        &self,
        parts: &[usize],
        values: impl IntoIterator<Item = String>,
    ) -> Marks {
        Marks::highlighting(self.tree.edges_of(parts)).labelling(self.part_labels(parts, values))
    }

    pub(super) fn part_labels(
        &self,
        parts: &[usize],
        values: impl IntoIterator<Item = String>,
    ) -> Vec<(usize, String)> {
        parts.iter().map(|&part| self.label_edge(part)).zip(values).take(MAX_LABELS + 1).collect()
    }
}
