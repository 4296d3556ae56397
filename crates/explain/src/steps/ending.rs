//! The last steps, on the first picture: each player's winning cut, and why it wins.

use hackenbush_core::{Colour, Cut};
use hackenbush_values::{Ordinal, Outcome, Player, Surreal, Unsolved};

use super::Explainer;
use super::argument::Argument;
use super::explainer::WinningCut;
use super::replies::Reply;
use crate::graph::Marks;
use crate::{Mark, Rule, text};

impl Explainer<'_> {
    /// Needs the working graph to be the first picture again.
    pub(super) fn end_on_cuts(&mut self, outcome: Outcome) -> Result<(), Unsolved> {
        if self.graph.edges.is_empty() {
            return Ok(());
        }
        let (winners, mut losers): (Vec<_>, Vec<_>) =
            self.starters().iter().partition(|&&player| outcome.winner(player) == player);
        losers.retain(|&loser| !self.position.legal_edges(loser).is_empty());
        // Where a theorem has named the winner, it has also said why the other player loses.
        let is_searched = self.steps.last().is_some_and(|step| step.rule == Rule::Search);
        if !losers.is_empty() && (winners.is_empty() || is_searched) {
            self.show_losing_cuts(&losers);
        }
        for player in winners {
            if !self.position.legal_edges(player).is_empty() {
                self.show_winning_cut(player)?;
            }
        }
        if self.is_impartial() {
            self.cuts.red.clone_from(&self.cuts.blue);
        }
        Ok(())
    }

    fn show_winning_cut(&mut self, player: Player) -> Result<(), Unsolved> {
        let (sides, quick) = (self.sides(player), self.quick());
        let is_fused = self.is_nim && !self.is_overloaded();
        let candidates = if is_fused {
            vec![self.trace_winning_cut()?]
        } else if self.is_nim {
            vec![self.find_loaded_cut()?]
        } else if self.lead.is_some() {
            vec![self.green_cut()]
        } else {
            self.winning_cuts(player)?
        };
        let mut tried = Vec::new();
        for cut in candidates {
            let (left, falling) = self.after(&cut);
            let argument = match &self.lead {
                _ if is_fused => left.argue_nim_sum(sides),
                Some(lead) => kept_lead(lead, sides),
                None => left.argue(player, sides, &quick),
            };
            let is_theorem = argument.is_theorem;
            tried.push((cut, left, falling, argument));
            if is_theorem {
                break;
            }
        }
        let clearest = tried.into_iter().min_by_key(|(.., argument)| argument.obscurity());
        let (cut, left, falling, argument) = clearest.expect("some cut wins");

        let mut sentence = format!(
            "{} cuts {}{}. {}",
            text::capital(sides[0]),
            text::cut(&cut),
            if falling.is_empty() { "" } else { ", and what it held up falls" },
            argument.sentence
        );
        let mut replies = Vec::new();
        if !argument.is_theorem {
            let found = left.replies(!player, 3);
            sentence += &found.introduction(sides);
            replies = found.shown;
        }
        let marks = self.mark_replies(&replies).with(Mark::Falling, falling);
        let working = replies.iter().map(Reply::line).collect();
        self.begin(Rule::Cut, sentence, working, self.mark_cut(marks, &cut));
        self.end_with(left.frame(Marks::default().labelling(argument.labels)));
        self.cuts[player] = Some(WinningCut { cut, gist: argument.gist });
        Ok(())
    }

    /// Some cut of green, which no mountain has.
    fn green_cut(&self) -> Cut {
        let is_green = |colour| colour == Colour::Green;
        let in_edge = |index: usize| {
            let place = self.graph.edges[index].word().position_from(&Ordinal::ZERO, is_green)?;
            Some(self.graph.cut(index, &place))
        };
        (0..self.graph.edges.len()).find_map(in_edge).expect("a jungle has green")
    }

    pub(super) fn mark_cut(&self, marks: Marks, cut: &Cut) -> Marks {
        let (edge, place) = self.site(cut);
        marks.cutting(edge, place).label(edge, format!("edge {}", cut.edge))
    }
}

fn kept_lead(lead: &Surreal, [winner, other]: [&str; 2]) -> Argument {
    Argument {
        sentence: format!(
            "A green cut leaves the mountain as it is, so any of them wins: the mountain is still \
             worth {}, which keeps {winner} ahead whatever {other} does.",
            text::number(lead)
        ),
        gist: "keeps the mountain's lead".to_owned(),
        labels: Vec::new(),
        is_theorem: true,
    }
}
