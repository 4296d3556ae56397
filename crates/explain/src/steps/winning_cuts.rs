//! Finding cuts that win, where no Nim-sum points to one.

use hackenbush_core::{Cut, EdgeId, GROUND, Goal, Palette, Rules};
use hackenbush_values::{Dyadic, Limit, Player, Unsolved, Value};

use super::Explainer;
use crate::Rule;
use crate::english::{listed, name};
use crate::graph::Marks;
use crate::text::{self, MAX_LISTED};

/// So many winning cuts are tried for the one that is easiest to explain.
const MAX_CANDIDATES: usize = 24;

/// More labels than this would hide a picture.
const MAX_COMPARED: usize = 12;

impl Explainer<'_> {
    /// At least one cut that wins for `player`, who wins by starting. Those on the ground come first.
    pub(super) fn winning_cuts(&mut self, player: Player) -> Result<Vec<Cut>, Unsolved> {
        if let Some(best) = self.compare_cuts(player) {
            return Ok(vec![best.into()]);
        }
        let mut solution =
            self.solution.take().unwrap_or_else(|| self.quick().find(&self.position, Goal::Cuts));
        if solution.winning_cut(player).is_none() {
            solution = self.solver.find(&self.position, Goal::WinningCut(player));
        }
        let mut edges = solution.cuts_known_to_win(player);
        edges.sort_by_key(|&edge| {
            !self.position.ends(edge).is_some_and(|ends| ends.contains(&GROUND))
        });
        edges.truncate(if self.graph.placed { MAX_CANDIDATES } else { 1 });
        let height =
            |edge| solution.winning_heights(player, edge).next().map(|at| at.lowest().clone());
        let cuts: Vec<_> =
            edges.into_iter().map(|edge| Cut { edge, height: height(edge) }).collect();
        let cause = solution.unsolved().unwrap_or(Limit::Size.into());
        self.solution = Some(solution);
        if cuts.is_empty() { Err(cause) } else { Ok(cuts) }
    }

    /// The edges that `player` may cut, but for long ones. There are none in a picture too large to draw.
    pub(super) fn short_cuts(&self, player: Player) -> Vec<EdgeId> {
        let mut edges =
            if self.graph.placed { self.position.legal_edges(player) } else { Vec::new() };
        edges.retain(|&edge| self.position.stretches(edge).next().is_none());
        edges
    }

    /// In blue and red: a step that shows what each cut leaves, and the cut that leaves most.
    fn compare_cuts(&mut self, player: Player) -> Option<EdgeId> {
        let position = &self.position;
        let is_plain = (position.rules(), position.palette()) == (Rules::Normal, Palette::BlueRed);
        if !is_plain || position.has_stalks() || !self.graph.placed {
            return None;
        }
        let moves = self.quick().moves(position);
        let own = moves.iter().filter(|&(edge, _)| position.colour(edge) == Some(player.into()));
        let own = own.map(|(edge, left)| Some((left?.as_number()?.clone(), edge)));
        let mut cuts: Vec<(Dyadic, EdgeId)> = own.collect::<Option<_>>()?;
        cuts.sort_by_key(|(left, _)| if player == Player::Blue { -left } else { left.clone() });
        let best = cuts.first()?.1;
        if cuts.len() == 1 {
            return Some(best);
        }
        let spelt = |left: &Dyadic| text::value(&left.clone().into());
        let mut values: Vec<_> = cuts.iter().map(|(left, _)| left).collect();
        values.dedup();
        let (who, (way, aim)) = (
            name(player),
            match player {
                Player::Blue => ("lowers", "more"),
                Player::Red => ("raises", "less"),
            },
        );
        let sentence = format!(
            "Back in the first picture, every {player} cut {way} the value, and {who} must leave 0 \
             or {aim}. Valued in the same way, {who}'s cuts {} {}.",
            if values.len() == 1 { "all leave" } else { "leave, from best to worst," },
            listed(values.into_iter().map(spelt), MAX_LISTED)
        );
        let index = |edge: EdgeId| self.site(&edge.into()).0;
        let wins = |left: &Dyadic| Value::from(left.clone()).outcome().winner(!player) == player;
        let winning = cuts.iter().filter(|cut| wins(&cut.0)).map(|cut| index(cut.1));
        let labels = cuts.iter().take(MAX_COMPARED).map(|(left, edge)| (index(*edge), spelt(left)));
        let marks = Marks::highlighting(winning).labelling(labels);
        self.begin(Rule::WayBack, sentence, Vec::new(), marks);
        Some(best)
    }
}
