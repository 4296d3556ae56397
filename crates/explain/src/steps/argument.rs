//! Why a cut wins. Everything here is asked of the picture that the cut leaves.

use hackenbush_core::{Palette, Rules, Solver};
use hackenbush_values::{Budget, Player, Surreal, Value};

use super::Explainer;
use super::weight::{is_remote, lead_of, whole_weight};
use crate::report::is_named;
use crate::text;

/// More parts than this are valued as one.
const MAX_PARTS: usize = 40;

/// A sum with a longer term is given by its total alone.
const MAX_TERM_CHARS: usize = 16;

/// Why the player who must move next loses.
pub struct Argument {
    pub sentence: String,
    /// The same in a few words, to follow `which`.
    pub gist: String,
    pub labels: Vec<(usize, String)>,
    /// Whether it needs no search. One that does is backed by the best replies.
    pub is_theorem: bool,
}

impl Argument {
    /// The lower, the easier to follow.
    pub fn obscurity(&self) -> (bool, bool) {
        (!self.is_theorem, self.labels.is_empty())
    }
}

impl Explainer<'_> {
    /// `player` has just made a cut that is proved to win.
    pub(super) fn argue(&self, player: Player, sides: [&str; 2], solver: &Solver) -> Argument {
        let other = sides[1];
        let argument = if !self.position.rules().has_values() {
            self.argue_misere_cut(player, sides)
        } else if self.position.legal_edges(!player).is_empty() {
            Some(Argument {
                sentence: format!("Then {other} has nothing to cut, and loses."),
                gist: format!("leaves {other} nothing to cut"),
                labels: Vec::new(),
                is_theorem: true,
            })
        } else {
            self.argue_from_values(player, sides, solver)
                .or_else(|| self.argue_from_flowers(player, sides))
        };
        argument.unwrap_or_else(|| Argument {
            sentence: format!("A search shows that {other} then has no winning reply."),
            gist: format!("leaves {other} no winning reply"),
            labels: Vec::new(),
            is_theorem: false,
        })
    }

    pub(super) fn argue_nim_sum(&self, [_, other]: [&str; 2]) -> Argument {
        let centre = self.centre(&self.parts(None), &self.graph.heaps(&self.tree));
        let sentence = match self.graph.edges.is_empty() {
            true => format!("Nothing is left, so {other} has no cut, and loses."),
            false => format!(
                "Now {}. Every cut by {other} spoils that 0, and an answer restores it, until \
                 nothing is left.",
                self.tally(&centre)
            ),
        };
        let labels = self.centre_labels(&centre);
        Argument { sentence, gist: "leaves 0".to_owned(), labels, is_theorem: true }
    }

    fn argue_from_values(
        &self,
        player: Player,
        sides: [&str; 2],
        solver: &Solver,
    ) -> Option<Argument> {
        let parts = self.parts(None);
        let groups = parts.chunks(if parts.len() <= MAX_PARTS { 1 } else { parts.len() });
        let values: Vec<_> =
            groups.map(|group| self.searched(group, solver).ok()).collect::<Option<_>>()?;
        let by_weight = self.argue_from_weights(player, sides, &parts, &values, solver.budget());
        if by_weight.as_ref().is_some_and(|argument| argument.is_theorem) {
            return by_weight;
        }
        let Some(total) = sum(&values, solver.budget()).filter(is_named) else { return by_weight };
        let ([winner, other], worth) = (sides, text::value(&total));
        let is_listed = values.len() == parts.len() && values.iter().all(is_short);
        let terms = || values.iter().map(text::value);
        let left = match is_listed && values.len() > 1 {
            true => format!("The parts that are left add up to {} = {worth}", text::sum(terms())),
            false => format!("What is left is worth {worth}"),
        };
        let sentence = match (total == Value::from(0), player) {
            (true, _) => format!("{left}. At 0 whoever must move loses, and it is {other}'s turn."),
            (_, Player::Blue) => format!("{left}. That is positive, so {winner} wins from there."),
            (_, Player::Red) => format!("{left}. That is negative, so {winner} wins from there."),
        };
        let has_rule = |&part: &usize| match self.tree[part].palette {
            Palette::Green => true,
            Palette::BlueRed => {
                self.position.rules() == Rules::Normal || !self.tree[part].has_cycle
            }
            Palette::Mixed => false,
        };
        Some(Argument {
            sentence,
            gist: format!("leaves {worth}"),
            labels: if is_listed { self.part_labels(&parts, terms()) } else { Vec::new() },
            is_theorem: parts.iter().all(has_rule),
        })
    }

    /// The two-ahead rule, for flowers that have no values.
    fn argue_from_flowers(&self, player: Player, [winner, other]: [&str; 2]) -> Option<Argument> {
        let (leader, lead) = lead_of(self.flower_lead()?)?;
        (self.position.rules() == Rules::Normal && leader == player && lead >= 2).then(|| Argument {
            sentence: format!(
                "Then {winner} is {lead} flowers ahead, and by the two-ahead rule wins, although \
                 it is {other}'s turn."
            ),
            gist: format!("leaves {winner} {lead} flowers ahead"),
            labels: Vec::new(),
            is_theorem: true,
        })
    }

    /// The atomic weight, which decides by the two-ahead rule or beside a remote star.
    fn argue_from_weights(
        &self,
        player: Player,
        [winner, other]: [&str; 2],
        parts: &[usize],
        values: &[Value],
        budget: &Budget,
    ) -> Option<Argument> {
        if self.position.rules() != Rules::Normal || parts.len() != values.len() {
            return None;
        }
        let (numbers, jungles): (Vec<_>, Vec<_>) = values.iter().map(Value::split_number).unzip();
        let weights: Vec<_> =
            jungles.iter().map(|jungle| whole_weight(jungle, budget)).collect::<Option<_>>()?;
        if !numbers.iter().sum::<Surreal>().is_zero() {
            return None;
        }
        let (stars, rest): (Vec<_>, Vec<_>) =
            jungles.into_iter().partition(|jungle| jungle.as_nimber().is_some());
        let remote_star = || {
            let star = sum(&stars, budget)?;
            is_remote(star.as_nimber()?, &sum(&rest, budget)?, budget).then(|| text::value(&star))
        };
        let lead = lead_of(weights.iter().sum()).filter(|lead| lead.0 == player).map(|lead| lead.1);
        let turn = format!("although it is {other}'s turn");
        let (reason, gist) = match (lead, (lead == Some(1)).then(remote_star).flatten()) {
            (Some(lead @ 2..), _) => (
                format!("{winner} is {lead} ahead, and by the two-ahead rule wins, {turn}"),
                Some(format!("leaves {winner} {lead} ahead in atomic weight")),
            ),
            (_, Some(star)) => (
                format!(
                    "The Nim heaps make {star}, a remote star, and beside that a lead of one is \
                     enough: {winner} wins, {turn}"
                ),
                Some(format!("leaves {winner} ahead beside a remote star")),
            ),
            _ => (
                format!(
                    "That alone does not decide, but a search finds no winning reply for {other}"
                ),
                None,
            ),
        };
        Some(Argument {
            sentence: format!(
                "What is left has atomic weight {}. {reason}.",
                text::weights(&weights)
            ),
            is_theorem: gist.is_some(),
            gist: gist.unwrap_or_else(|| format!("leaves {other} no winning reply")),
            labels: self.part_labels(parts, weights.iter().map(|&weight| text::whole(weight))),
        })
    }
}

fn is_short(value: &Value) -> bool {
    is_named(value) && text::value(value).chars().count() <= MAX_TERM_CHARS
}

/// The sum, if it is in reach.
pub fn sum(values: &[Value], budget: &Budget) -> Option<Value> {
    values.iter().try_fold(Value::from(0), |sum, value| sum.checked_add(value, budget).ok())
}
