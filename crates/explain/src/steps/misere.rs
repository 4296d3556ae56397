//! Misère play: counting feet, and misère Nim. `docs/theory/rules.md` has the proofs.

use hackenbush_core::{Colour, Palette};
use hackenbush_values::{ByPlayer, Ordinal, Outcome, Player, Unsolved};

use super::argument::Argument;
use super::{Explainer, Verdict};
use crate::Rule;
use crate::english::{counted, grouped, listed, name};
use crate::graph::{Base, MAX_LABELS, Marks};
use crate::text::{self, MAX_LISTED};

const RULE: &str = "Under misère rules whoever makes the last cut loses";

/// The blue and red edges on the ground, and the number of green edges anywhere.
struct Feet {
    edges: ByPlayer<Vec<usize>>,
    green: usize,
}

impl Feet {
    /// Whether `player` runs out of feet first, even if the other starts.
    fn favour(&self, player: Player) -> bool {
        self.edges[player].len() + self.green < self.edges[!player].len()
    }

    /// `Blue has 1 foot and Red has 2`.
    fn tally(&self) -> String {
        let (blue, red) = (counted(self.edges.blue.len(), "foot"), grouped(self.edges.red.len()));
        let green = match self.green {
            0 => String::new(),
            green => format!(", with {} to share", counted(green, "green edge")),
        };
        format!("Blue has {blue} and Red has {red}{green}")
    }

    /// Each player's feet, counted off.
    fn labels(&self) -> Vec<(usize, String)> {
        let counts =
            Player::BOTH.into_iter().flat_map(|player| self.edges[player].iter().zip(1_usize..));
        counts.take(MAX_LABELS + 1).map(|(&edge, count)| (edge, count.to_string())).collect()
    }
}

impl Explainer<'_> {
    pub(super) fn argue_misere(&mut self) -> Result<Verdict, Unsolved> {
        if self.graph.edges.is_empty() {
            return Ok(Verdict::Settled(Outcome::First));
        }
        if self.is_misere_nim() {
            return self.play_misere_nim().map(Verdict::Settled);
        }
        if let Some(outcome) = self.feet_on_ground().and_then(|feet| self.count_feet(&feet)) {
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

    /// Nothing, if a long edge has green in it.
    fn feet_on_ground(&self) -> Option<Feet> {
        let mut feet = Feet { edges: ByPlayer::default(), green: 0 };
        for (index, edge) in self.graph.edges.iter().enumerate() {
            let [from, to] = edge.ends.map(|end| self.graph.node(end).ground);
            let colours = match &edge.long {
                Some(word) if word.contains(Colour::Green) => return None,
                Some(word) => {
                    [word.first().filter(|_| from), to.then(|| word.reversed()?.first()).flatten()]
                }
                None => [(from || to).then_some(edge.colour), None],
            };
            feet.green += usize::from(edge.colour == Colour::Green);
            let owners = colours.into_iter().flatten().filter_map(Colour::owner);
            owners.for_each(|owner| feet.edges[owner].push(index));
        }
        Some(feet)
    }

    fn count_feet(&mut self, feet: &Feet) -> Option<Outcome> {
        let (outcome, reason) = match Player::BOTH.into_iter().find(|&player| feet.favour(player)) {
            Some(player) => {
                let even =
                    if feet.green > 0 { ", even after cutting every green edge" } else { "" };
                let outcome = if player == Player::Blue { Outcome::Blue } else { Outcome::Red };
                (outcome, format!("{} runs out of feet first{even}", name(player)))
            }
            None if feet.green == 0 => {
                (Outcome::First, "With as many each, whoever starts runs out first".to_owned())
            }
            None => return None,
        };
        let sentence = format!(
            "{RULE}. A player's feet are their own edges on the ground. Feet never fall, so the \
             last foot is the last cut, and each player hurries to cut their own. {}. {reason}, \
             so {}.",
            feet.tally(),
            text::winner(outcome)
        );
        let edges = feet.edges.blue.iter().chain(&feet.edges.red).copied();
        self.begin(
            Rule::Feet,
            sentence,
            Vec::new(),
            Marks::highlighting(edges).labelling(feet.labels()),
        );
        Some(outcome)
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
            let feet = self.feet_on_ground().filter(|feet| feet.favour(player))?;
            return Some(Argument {
                sentence: format!(
                    "Then {}, so {winner} runs out of feet first, and wins.",
                    feet.tally()
                ),
                gist: format!("leaves {winner} with fewer feet"),
                labels: feet.labels(),
                is_theorem: true,
            });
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
