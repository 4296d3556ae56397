//! The cuts that an opponent is choosing between.

use hackenbush_core::{Cut, Position};
use hackenbush_values::Player;

use crate::cut_graph::{Candidate, CutGraph};
use crate::random::Random;

/// A position as the player to move sees it.
pub struct Choice<'a> {
    pub position: &'a Position,
    pub player: Player,
    pub cut_graph: CutGraph,
    /// The cuts still in question, the favourite first. It is never empty.
    pub candidates: Vec<Candidate>,
    pub random: Random,
}

impl<'a> Choice<'a> {
    pub fn new(position: &'a Position, player: Player, seed: u64) -> Option<Self> {
        let cut_graph = CutGraph::new(position);
        let candidates = cut_graph.candidates(player);
        let numbers = position.standing().map(|edge| u64::from(edge.number()));
        let random = numbers.fold(Random::new(seed), Random::mixed_with);
        (!candidates.is_empty()).then_some(Self { position, player, cut_graph, candidates, random })
    }

    /// Puts the candidates in order of `score`, with ties in random order.
    pub fn rank(&mut self, score: impl Fn(&Candidate, &mut Random) -> i64) {
        let random = &mut self.random;
        self.candidates
            .sort_by_cached_key(|candidate| (-score(candidate, random), random.below(u32::MAX)));
    }

    /// Forgets the candidates that are `bad`, unless all are.
    pub fn rule_out(&mut self, bad: impl Fn(&Candidate, &Cut) -> bool) {
        let is_kept = |candidate: &Candidate| !bad(candidate, self.cut_graph.cut(candidate));
        if self.candidates.iter().any(is_kept) {
            self.candidates.retain(is_kept);
        }
    }

    pub fn favourite(&self) -> Cut {
        self.cut_graph.cut(&self.candidates[0]).clone()
    }
}
