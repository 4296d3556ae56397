//! Judging cuts by playing the game out after each, many times and quickly.

use hackenbush_values::{Budget, Player};

use super::choice::Choice;
use crate::cut_graph::{Candidate, CutScanner};
use crate::random::Random;

/// The work for all the games together. A game on n edges counts n².
const WORK: usize = 3_000_000;

/// The most cuts that take part. Each round drops the worse half.
const MAX_CONTENDERS: usize = 16;

/// The most by which the quick players misjudge a cut's score.
const BLUR: u32 = 4;

/// What a win is worth, beside each cut that the winner has to spare.
const WIN: i64 = 4;

/// Reorders the favourite candidates by how their games end. A picture too large to play out keeps
/// its order.
pub fn rank(choice: &mut Choice<'_>, budget: &Budget) {
    let mut contenders = choice.candidates.len().min(MAX_CONTENDERS);
    let rounds = contenders.next_power_of_two().ilog2().max(1) as usize;
    let games_a_round = WORK / choice.cut_graph.len().saturating_pow(2) / rounds;
    let mut scored: Vec<_> =
        choice.candidates[..contenders].iter().map(|&candidate| (0, candidate)).collect();
    let mut playout = Playout {
        scanner: CutScanner::new(&choice.cut_graph),
        choice,
        random: choice.random.clone(),
    };
    while contenders > 1 {
        for _ in (0..games_a_round / contenders).take_while(|_| budget.check().is_ok()) {
            for (score, candidate) in &mut scored[..contenders] {
                *score += playout.play_out(*candidate);
            }
        }
        scored[..contenders].sort_by_key(|&(score, _)| -score);
        contenders = contenders.div_ceil(2);
    }
    choice.candidates.iter_mut().zip(scored).for_each(|(place, (_, candidate))| *place = candidate);
}

struct Playout<'a> {
    choice: &'a Choice<'a>,
    scanner: CutScanner<'a>,
    random: Random,
}

impl Playout<'_> {
    /// How well one game that starts with `first` ends for the player who makes that cut.
    fn play_out(&mut self, first: Candidate) -> i64 {
        self.scanner.restore();
        let (mut next, mut mover) = (Some(first), self.choice.player);
        while let Some(candidate) = next {
            self.scanner.cut(candidate);
            mover = !mover;
            next = self.quick_cut(mover);
        }
        let margin = WIN + self.scanner.candidates(!mover).len() as i64;
        let winner = self.choice.cut_graph.rules().winner(mover);
        if winner == self.choice.player { margin } else { -margin }
    }

    fn quick_cut(&mut self, mover: Player) -> Option<Candidate> {
        // The low bits break ties.
        let mut score = |candidate: &Candidate| {
            (i64::from(candidate.score) << 8) + i64::from(self.random.below(BLUR << 8))
        };
        self.scanner.candidates(mover).iter().copied().max_by_key(|candidate| score(candidate))
    }
}
