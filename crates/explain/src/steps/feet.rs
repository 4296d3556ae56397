//! Misère play by counting the edges on the ground. `docs/theory/rules.md` has the proof.

use hackenbush_core::Colour;
use hackenbush_values::{ByPlayer, Outcome, Player};

use super::Explainer;
use super::argument::Argument;
use super::misere::RULE;
use crate::english::{counted, grouped, name};
use crate::graph::{MAX_LABELS, Marks};
use crate::{Rule, text};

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

    /// A step that counts the feet, if that decides the winner.
    pub(super) fn count_feet(&mut self) -> Option<Outcome> {
        let feet = self.feet_on_ground()?;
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

    /// Why `player` wins from here although the other moves, if the count shows that.
    pub(super) fn argue_from_feet(&self, player: Player, winner: &str) -> Option<Argument> {
        let feet = self.feet_on_ground().filter(|feet| feet.favour(player))?;
        Some(Argument {
            sentence: format!(
                "Then {}, so {winner} runs out of feet first, and wins.",
                feet.tally()
            ),
            gist: format!("leaves {winner} with fewer feet"),
            labels: feet.labels(),
            is_theorem: true,
        })
    }
}
