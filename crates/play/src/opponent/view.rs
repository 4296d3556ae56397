//! The cuts that an opponent is choosing between.

use hackenbush_core::{Cut, Position};
use hackenbush_values::Player;

use crate::random::Random;
use crate::sketch::{Idea, Sketch};

/// A position as the player to move sees it.
pub struct View<'a> {
    pub position: &'a Position,
    pub player: Player,
    pub sketch: Sketch,
    /// The cuts still in question, the favourite first. It is never empty.
    pub ideas: Vec<Idea>,
    pub random: Random,
}

impl<'a> View<'a> {
    pub fn new(position: &'a Position, player: Player, seed: u64) -> Option<Self> {
        let sketch = Sketch::new(position);
        let ideas = sketch.ideas(player);
        let numbers = position.standing().map(|edge| u64::from(edge.number()));
        let random = numbers.fold(Random::new(seed), Random::mixed_with);
        (!ideas.is_empty()).then_some(Self { position, player, sketch, ideas, random })
    }

    /// Puts the ideas in order of `liking`, with ties in random order.
    pub fn rank(&mut self, liking: impl Fn(&Idea, &mut Random) -> i64) {
        let random = &mut self.random;
        self.ideas.sort_by_cached_key(|idea| (-liking(idea, random), random.below(u32::MAX)));
    }

    /// Forgets the ideas that are `bad`, unless all are.
    pub fn rule_out(&mut self, bad: impl Fn(&Idea, &Cut) -> bool) {
        let is_kept = |idea: &Idea| !bad(idea, self.sketch.cut(idea));
        if self.ideas.iter().any(is_kept) {
            self.ideas.retain(is_kept);
        }
    }

    pub fn favourite(&self) -> Cut {
        self.sketch.cut(&self.ideas[0]).clone()
    }
}
