//! Judging cuts by playing the game out after each, many times and quickly.

use hackenbush_values::{Budget, Player};

use super::view::View;
use crate::random::Random;
use crate::sketch::{Glance, Idea};

/// The work for all the games together. A game on n edges counts n².
const WORK: usize = 3_000_000;

/// The most cuts that take part. Each round drops the worse half.
const MAX_CONTENDERS: usize = 16;

/// The most by which the quick players misjudge a cut's appeal.
const BLUR: u32 = 4;

/// What a win is worth, beside each cut that the winner has to spare.
const WIN: i64 = 4;

/// Reorders the favourite ideas by how their games end. A picture too large to play out keeps
/// its order.
pub fn rank(view: &mut View<'_>, budget: &Budget) {
    let mut contenders = view.ideas.len().min(MAX_CONTENDERS);
    let rounds = contenders.next_power_of_two().ilog2().max(1) as usize;
    let games_a_round = WORK / view.sketch.len().saturating_pow(2) / rounds;
    let mut scored: Vec<_> = view.ideas[..contenders].iter().map(|&idea| (0, idea)).collect();
    let mut table = Table { glance: Glance::new(&view.sketch), view, random: view.random.clone() };
    while contenders > 1 {
        for _ in (0..games_a_round / contenders).take_while(|_| budget.check().is_ok()) {
            for (score, idea) in &mut scored[..contenders] {
                *score += table.play_out(*idea);
            }
        }
        scored[..contenders].sort_by_key(|&(score, _)| -score);
        contenders = contenders.div_ceil(2);
    }
    view.ideas.iter_mut().zip(scored).for_each(|(place, (_, idea))| *place = idea);
}

struct Table<'a> {
    view: &'a View<'a>,
    glance: Glance<'a>,
    random: Random,
}

impl Table<'_> {
    /// How well one game that starts with `first` ends for the player who makes that cut.
    fn play_out(&mut self, first: Idea) -> i64 {
        self.glance.restore();
        let (mut next, mut mover) = (Some(first), self.view.player);
        while let Some(idea) = next {
            self.glance.cut(idea);
            mover = !mover;
            next = self.quick_cut(mover);
        }
        let margin = WIN + self.glance.ideas(!mover).len() as i64;
        let winner = self.view.sketch.rules().winner(mover);
        if winner == self.view.player { margin } else { -margin }
    }

    fn quick_cut(&mut self, mover: Player) -> Option<Idea> {
        // The low bits break ties.
        let mut liking =
            |idea: &Idea| (i64::from(idea.appeal) << 8) + i64::from(self.random.below(BLUR << 8));
        self.glance.ideas(mover).iter().copied().max_by_key(|idea| liking(idea))
    }
}
