//! Blue-red pictures: the player with fewer edges on the ground wins, and on a tie the starter.

use hackenbush_values::{ByPlayer, Ordinal, Outcome, Player, UBig};

use crate::position::LongEdge;
use crate::solve::variant::judge_cuts;
use crate::solve::{Findings, Goal, Heights, Reason};
use crate::{GROUND, Position};

/// How many of each player's edges touch the ground.
pub struct Count<'a> {
    position: &'a Position,
    trunks: ByPlayer<usize>,
}

impl<'a> Count<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut trunks = ByPlayer::default();
        for (edge, (ends, colour)) in (0..).zip(position.graph().edges().iter()) {
            if !ends.contains(&GROUND) {
                continue;
            }
            match position.long_edge(edge) {
                Some(long) => feet(position, long).for_each(|(_, owner)| trunks[owner] += 1),
                None => trunks[colour.sole_owner()] += 1,
            }
        }
        Self { position, trunks }
    }

    pub fn solve(&self, goal: Goal, found: &mut Findings) {
        found.outcome = Some(outcome(self.trunks));
        if !goal.wants_cuts() {
            return;
        }
        found.reason = Some(Reason::GroundEdges(self.trunks));
        judge_cuts(found, |edge| self.after(edge));
        for long in self.position.long_edges() {
            for player in Player::BOTH {
                let heights = self.winning_heights(long, player);
                found.cut_wins[player][long.edge as usize] = Some(!heights.is_empty());
                found.heights[player].extend(heights.into_iter().map(|at| (long.edge, at)));
            }
        }
    }

    /// Who wins once an ordinary edge is cut. Edges on the ground never fall.
    pub fn after(&self, edge: u32) -> Outcome {
        let (graph, mut trunks) = (self.position.graph(), self.trunks);
        if graph.ends(edge).contains(&GROUND) && self.position.long_edge(edge).is_none() {
            trunks[graph.colour(edge).sole_owner()] -= 1;
        }
        outcome(trunks)
    }

    /// With fewer trunks every cut wins. With as many, only the cut of a trunk does.
    fn winning_heights(&self, long: &LongEdge, player: Player) -> Vec<Heights> {
        let (own, other) = (self.trunks[player], self.trunks[!player]);
        let height = |place: &Ordinal| &long.start + place;
        if own == other {
            let feet = feet(self.position, long).filter(|&(_, owner)| owner == player);
            return feet.map(|(place, _)| Heights::At(height(&place))).collect();
        }
        let next = |from: &Ordinal| {
            long.word().position_from(from, |letter| letter.sole_owner() == player)
        };
        let all = next(&Ordinal::ZERO).map(|first| match next(&(&first + &Ordinal::ONE)) {
            Some(_) => Heights::Range { from: height(&first), below: height(long.word().len()) },
            None => Heights::At(height(&first)),
        });
        all.filter(|_| own < other).into_iter().collect()
    }
}

fn outcome(trunks: ByPlayer<usize>) -> Outcome {
    Outcome::from_starts(ByPlayer::from_fn(|starter| trunks[starter] <= trunks[!starter]))
}

/// The place and the owner of each letter that touches the ground.
fn feet(position: &Position, long: &LongEdge) -> impl Iterator<Item = (Ordinal, Player)> {
    let [first, second] = position.graph().ends(long.edge).map(|end| end == GROUND);
    // Only a finite word can have its second end on the ground.
    let last = long.word().len().as_finite().filter(|_| second);
    let last = last.map(|length| Ordinal::from(length - UBig::ONE));
    let first = (first && last != Some(Ordinal::ZERO)).then_some(Ordinal::ZERO);
    first.into_iter().chain(last).filter_map(|place| {
        let letter = long.word().letter_at(&place)?;
        Some((place, letter.sole_owner()))
    })
}
