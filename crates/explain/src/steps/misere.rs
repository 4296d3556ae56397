//! Misère play: misère Nim, or else a count of feet. `docs/theory/rules.md` has the proofs.

use hackenbush_core::Palette;
use hackenbush_values::{Ordinal, Outcome, Player, Unsolved};

use super::argument::Argument;
use super::{Explainer, Verdict};
use crate::Rule;
use crate::english::{counted, listed};
use crate::graph::{Base, Marks};
use crate::text::{self, MAX_LISTED};

pub const RULE: &str = "Under misère rules whoever makes the last cut loses";

impl Explainer<'_> {
    pub(super) fn argue_misere(&mut self) -> Result<Verdict, Unsolved> {
        if self.graph.edges.is_empty() {
            return Ok(Verdict::Settled(Outcome::First));
        }
        if self.is_misere_nim() {
            return self.play_misere_nim().map(Verdict::Settled);
        }
        if let Some(outcome) = self.count_feet() {
            return Ok(Verdict::Settled(outcome));
        }
        let gap = match self.is_impartial() {
            true => {
                "A cycle through the ground cannot be fused in misère play, so this is not Nim."
            }
            false => {
                "Green edges are too many here for a count of the edges on the ground to decide."
            }
        };
        Ok(Verdict::Open(format!("{RULE}, and parts have no values that add. {gap}")))
    }

    /// Whether each part is green and stands on one edge.
    fn is_misere_nim(&self) -> bool {
        self.tree.parts().map(|part| &self.tree[part]).all(|part| {
            part.palette == Palette::Green && part.base != Base::Cycles && !part.is_overloaded
        })
    }

    fn heaps_of(&self, parts: &[usize]) -> Vec<Ordinal> {
        let heaps = self.graph.heaps(&self.tree);
        parts.iter().map(|&part| heaps[part].clone()).collect()
    }

    fn play_misere_nim(&mut self) -> Result<Outcome, Unsolved> {
        let mut rule = format!("{RULE}. ");
        if !self.tree.parts().all(|part| self.tree[part].is_stalk) {
            let sentence = format!(
                "{}Here each part is green and stands on one edge, so it still plays as the Nim \
                 heap that it is in normal play. The next steps find those heaps.",
                std::mem::take(&mut rule)
            );
            let trunks = Marks::highlighting(self.tree.parts().map(|part| self.tree.base(part)[0]));
            self.begin(Rule::MisereNim, sentence, Vec::new(), trunks);
            self.reduce(None)?;
        }
        let parts = self.parts(None);
        let heaps = self.heaps_of(&parts);
        let is_zero = heaps.iter().fold(Ordinal::ZERO, |sum, heap| &sum ^ heap).is_zero();
        let is_forced = heaps.iter().all(|heap| *heap == Ordinal::ONE);
        let outcome = if is_zero == is_forced { Outcome::First } else { Outcome::Second };
        let reason = if is_forced {
            format!(
                "Every stalk is a single edge, so the players take one each in turn. There is an \
                 {} number of them",
                if is_zero { "even" } else { "odd" }
            )
        } else {
            format!(
                "Misère Nim is won like ordinary Nim, by leaving a Nim-sum of 0, with one \
                 exception: when no heap above 1 would be left, leave an odd number of heaps \
                 instead. Here the Nim-sum is {}",
                text::nim_sum(&heaps)
            )
        };
        let sentence = format!("{rule}{reason}, so {}.", text::winner(outcome));
        let working =
            if is_forced || heaps.len() == 1 { Vec::new() } else { text::columns(&heaps) };
        let marks = self.part_marks(&parts, heaps.iter().map(text::heap));
        self.begin(Rule::MisereNim, sentence, working, marks);
        Ok(outcome)
    }

    /// Why a cut by `player` that leaves this picture wins, if a theorem says.
    pub(super) fn argue_misere_cut(
        &self,
        player: Player,
        [winner, other]: [&str; 2],
    ) -> Option<Argument> {
        if !self.is_misere_nim() {
            return self.argue_from_feet(player, winner);
        }
        let parts = self.parts(None);
        let heaps = self.heaps_of(&parts);
        let (sentence, gist) = if heaps.iter().all(|heap| *heap == Ordinal::ONE) {
            let left = counted(heaps.len(), "heap");
            let end = format!("That is an odd number, so {other} has to take the last.");
            (
                format!("What is left plays as {left} of 1. {end}"),
                "leaves an odd number of heaps of 1",
            )
        } else {
            let sentence = format!(
                "It leaves heaps of {}, and {}. A Nim-sum of 0 with some heap above 1 is lost for \
                 {other}, who must move.",
                listed(heaps.iter().map(text::heap), MAX_LISTED),
                text::nim_sum(&heaps)
            );
            (sentence, "leaves a Nim-sum of 0")
        };
        let labels = self.part_labels(&parts, heaps.iter().map(text::heap));
        Some(Argument { sentence, gist: gist.to_owned(), labels, is_theorem: true })
    }
}
