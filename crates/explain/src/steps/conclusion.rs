//! The last word: who wins, by which cut, and why.

use hackenbush_core::{Cut, Rules};
use hackenbush_values::{ByPlayer, Outcome, Player, Unsolved};

use super::Explainer;
use crate::english::name;
use crate::graph::Marks;
use crate::text;

impl Explainer<'_> {
    pub(super) fn conclusion(&self, outcome: Option<Outcome>, limit: Option<Unsolved>) -> String {
        let mut sentences = Vec::from_iter(outcome.map(|outcome| self.verdict(outcome)));
        if let Some(outcome) = outcome.filter(|_| !self.graph.edges.is_empty()) {
            let winners =
                self.starters().iter().filter(|&&player| outcome.winner(player) == player);
            sentences.extend(winners.filter_map(|&player| self.how(player)));
            if outcome == Outcome::Second {
                sentences.push("No first cut wins: each has a winning answer.".to_owned());
            }
        }
        sentences.extend(limit.map(text::stop));
        sentences.join(" ")
    }

    fn verdict(&self, outcome: Outcome) -> String {
        let (rules, winner) = (self.position.rules(), text::winner(outcome));
        let verdict = match &self.value {
            Some(_) if self.graph.edges.is_empty() => {
                format!("no edge stands, so the value is 0: {winner}.")
            }
            Some(value) => format!("the picture is worth {}, so {winner}.", text::value(value)),
            None if self.graph.edges.is_empty() => {
                "no edge stands, so whoever starts has no cut, and wins.".to_owned()
            }
            None => format!("{winner}."),
        };
        match rules {
            Rules::Normal => text::capital(&verdict),
            _ => format!("Under {} rules, {verdict}", rules.adjective()),
        }
    }

    /// How a player who wins by starting does so, if that was found.
    pub(super) fn how(&self, player: Player) -> Option<String> {
        if self.position.legal_edges(player).is_empty() {
            return Some(format!("{} has no cut, and so wins at once by starting.", name(player)));
        }
        let found = self.cuts[player].as_ref()?;
        let (cut, gist) = (text::cut(&found.cut), &found.gist);
        Some(match self.is_impartial() {
            true => format!("A winning cut is {cut}, which {gist}."),
            false => format!("Moving first, {} cuts {cut}, which {gist}.", name(player)),
        })
    }

    pub(super) fn found_cuts(&self) -> ByPlayer<Option<Cut>> {
        ByPlayer::from_fn(|player| Some(self.cuts[player].as_ref()?.cut.clone()))
    }

    /// The winning cuts, on the first picture.
    pub(super) fn winning_marks(&self) -> Marks {
        let cuts = Player::BOTH.into_iter().filter_map(|player| self.cuts[player].as_ref());
        cuts.fold(Marks::default(), |marks, found| self.mark_cut(marks, &found.cut))
    }
}
