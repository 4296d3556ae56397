//! Childish play, where a blue or red cut may drop nothing. `docs/theory/rules.md` has the proofs.

use hackenbush_core::Palette;
use hackenbush_values::{ByPlayer, Unsolved, Value};

use super::argument::sum;
use super::{Explainer, Verdict};
use crate::Rule;
use crate::english::grouped;
use crate::graph::Marks;
use crate::report::is_named;
use crate::text;

const RULE: &str = "Under childish rules a blue or red edge may be cut only if nothing else falls";

impl Explainer<'_> {
    /// The first step for a green picture.
    pub(super) fn recall_childish_rules(&mut self) {
        let sentence = format!("{RULE}. Every edge here is green, so play is as usual.");
        self.begin(Rule::Childish, sentence, Vec::new(), self.everything());
    }

    pub(super) fn argue_childish(&mut self) -> Result<Verdict, Unsolved> {
        let parts = self.parts(None);
        let is_forest = parts.iter().all(|&part| !self.tree[part].has_cycle);
        if is_forest && self.position.palette() == Palette::BlueRed && !self.position.has_stalks() {
            return Ok(self.count_unburied());
        }
        let quick = self.quick();
        let values: Option<Vec<_>> =
            parts.iter().map(|&part| self.searched(&[part], &quick).ok()).collect();
        self.value = values.as_ref().and_then(|values| sum(values, quick.budget()));
        let doubt = format!("{RULE}, so the usual rules for stalks and cycles do not hold.");
        let is_readable = |value: &Value| is_named(value) || text::value(value).starts_with('{');
        let values = values.filter(|values| values.iter().all(is_readable));
        let Some((values, total)) = values.zip(self.value.clone().filter(is_readable)) else {
            return Ok(Verdict::Open(doubt));
        };
        let (terms, worth) = (|| values.iter().map(text::value), text::value(&total));
        let sum = match values.len() {
            1 => format!("A search values the picture at {worth}"),
            _ => format!(
                "Parts still add, and a search values each: {} = {worth}",
                text::sum(terms())
            ),
        };
        let sentence = format!("{doubt} {sum}. {}", text::meaning(&total));
        self.begin(Rule::Search, sentence, Vec::new(), self.part_marks(&parts, terms()));
        Ok(self.settle(total))
    }

    fn count_unburied(&mut self) -> Verdict {
        let (tree, mut free) = (&self.tree, ByPlayer::<Vec<usize>>::default());
        let colour = |branch: usize| self.graph.edges[tree.base(branch)[0]].colour;
        let mut is_buried = vec![false; tree.len()];
        for branch in 0..tree.len() {
            let bends = |load| {
                colour(load) == colour(branch)
                    && tree.loads(load).any(|top| colour(top) != colour(load))
            };
            is_buried[branch] = tree.loads(branch).any(|load| is_buried[load] || bends(load));
            if let Some(owner) = colour(branch).owner().filter(|_| !is_buried[branch]) {
                free[owner].push(tree.base(branch)[0]);
            }
        }
        let value = Value::from(free.blue.len() as i64 - free.red.len() as i64);
        let exception = match is_buried.contains(&true) {
            true => {
                " But where three edges go up blue, blue, red or red, red, blue, the lowest is \
                 buried: it counts 0, and so does every edge under it."
            }
            false => {
                " The only exception, two edges of one colour directly under one of the other, does not occur here."
            }
        };
        let sentence = format!(
            "{RULE}, so a tree is cut from its tips down. Each blue edge counts 1 and each red edge \
             −1.{exception} That makes {} − {} = {}.",
            grouped(free.blue.len()),
            grouped(free.red.len()),
            text::value(&value)
        );
        let terms = [(&free.blue, "+1"), (&free.red, "−1")];
        let labels = terms
            .iter()
            .flat_map(|(edges, term)| edges.iter().map(|&edge| (edge, (*term).to_owned())));
        let marks =
            Marks::highlighting(free.blue.iter().chain(&free.red).copied()).labelling(labels);
        self.begin(Rule::Childish, sentence, Vec::new(), marks);
        self.settle(value)
    }
}
