//! The loser's best tries, and the answer to each.

use hackenbush_core::{Cut, EdgeId, Goal, Palette, Rules, Solver};
use hackenbush_values::Player;

use super::Explainer;
use crate::allowance::allowance;
use crate::english::name;
use crate::graph::Marks;
use crate::{Mark, Rule, text};

/// So many cuts are tried, each for so many checks of the budget.
const MAX_TRIED: usize = 32;
const CHECKS_PER_TRY: usize = 24;

/// A cut that loses, and what beats it.
pub struct Reply {
    edge: EdgeId,
    /// Under misère rules the winner may have no cut to make.
    answer: Option<Cut>,
}

/// The first few of a player's cuts, by how few winning answers they allow.
pub struct Replies {
    pub shown: Vec<Reply>,
    /// How many cuts the player has.
    count: usize,
    /// Whether every answer to every cut was decided.
    is_ranked: bool,
}

impl Reply {
    pub fn line(&self) -> String {
        match &self.answer {
            Some(answer) => format!("edge {} is answered by {}", self.edge, text::cut(answer)),
            None => format!("edge {} leaves no cut, and loses", self.edge),
        }
    }
}

impl Replies {
    /// What to say before their lines.
    pub fn introduction(&self, [winner, other]: [&str; 2]) -> String {
        match self.shown.len() {
            0 => String::new(),
            1 if self.count == 1 => format!(" This is {other}'s only reply:"),
            shown if shown == self.count => format!(" These are all of {other}'s replies:"),
            _ if self.is_ranked => {
                format!(
                    " These are {other}'s best replies, which leave {winner} the fewest ways to win:"
                )
            }
            _ => format!(" These are some of {other}'s replies:"),
        }
    }
}

impl Explainer<'_> {
    /// At most `most` cuts of `player`, who loses by starting.
    pub(super) fn replies(&self, player: Player, most: usize) -> Replies {
        let count = self.position.legal_edges(player).len();
        let (mut found, mut decided) = (Vec::new(), 0);
        for edge in self.short_cuts(player).into_iter().take(MAX_TRIED) {
            let left = self.position.cut(edge).expect("the cut is legal");
            let solution =
                Solver::new(allowance(self.budget(), CHECKS_PER_TRY)).find(&left, Goal::Cuts);
            let (answer, ways) = (solution.winning_cut(!player), solution.winning_cuts(!player));
            decided += usize::from(ways.is_some());
            if answer.is_some() || left.legal_edges(!player).is_empty() {
                let ways = ways.map(|ways| ways.len()).filter(|&ways| ways > 0);
                found.push((ways.unwrap_or(usize::MAX), Reply { edge, answer }));
            }
        }
        found.sort_by_key(|(ways, _)| *ways);
        let shown = found.into_iter().take(most).map(|(_, reply)| reply).collect();
        Replies { shown, count, is_ranked: decided == count }
    }

    /// Numbers the edges that the replies name, on the first picture.
    pub(super) fn mark_replies(&self, replies: &[Reply]) -> Marks {
        let cuts = replies.iter().flat_map(|reply| [Some(reply.edge.into()), reply.answer.clone()]);
        cuts.flatten().fold(Marks::default(), |marks, cut: Cut| {
            let edge = self.site(&cut).0;
            marks.with(Mark::Highlight, [edge]).label(edge, cut.edge.to_string())
        })
    }

    /// A step on the first cuts of `losers`, who lose by starting.
    pub(super) fn show_losing_cuts(&mut self, losers: &[Player]) {
        let kind = (self.position.rules(), self.position.palette());
        let reason = match losers {
            _ if self.is_nim => "Every cut changes the Nim-sum from 0, and some answer always \
                                 brings it back. So the second player makes the last cut."
                .to_owned(),
            &[loser] if !self.is_impartial() => format!(
                "If {} starts, {} has a winning answer to every cut.",
                name(loser),
                name(!loser)
            ),
            _ if kind == (Rules::Normal, Palette::BlueRed) => {
                "From 0, every blue cut makes the value negative, and every red cut makes it \
                 positive. So whoever starts hands the lead to the other."
                    .to_owned()
            }
            _ => "Whoever starts loses, so every first cut has a winning answer.".to_owned(),
        };
        let (mut replies, mut working) = (Vec::new(), Vec::new());
        for &loser in losers {
            let whose =
                if losers.len() == 1 { String::new() } else { format!("{}: ", name(loser)) };
            for reply in self.replies(loser, if losers.len() == 1 { 3 } else { 2 }).shown {
                working.push(format!("{whose}{}", reply.line()));
                replies.push(reply);
            }
        }
        let (sentence, marks) = match replies.is_empty() {
            true => (reason, self.everything()),
            false => (reason + " For example, in the first picture:", self.mark_replies(&replies)),
        };
        self.begin(Rule::NoCut, sentence, working, marks);
    }
}
