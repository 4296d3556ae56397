//! A graph whose positions are sets of its edges.

use hackenbush_values::{Budget, ByPlayer, Limit, Reservation};

use super::Bits;
use super::Support;
use crate::{Colour, EdgeList};

/// The edges, sorted by colour, and the means to see what a cut drops.
pub struct Board<'a, B> {
    pub edges: &'a EdgeList,
    pub support: Support<B>,
    pub own: ByPlayer<B>,
    pub green: B,
    _reservation: Reservation,
}

impl<'a, B: Bits> Board<'a, B> {
    pub fn new(edges: &'a EdgeList, budget: &Budget) -> Result<Self, Limit> {
        let coloured = |wanted: Colour| {
            let found = (0..).zip(edges.colours()).filter(|&(_, &colour)| colour == wanted);
            B::of(edges.len(), found.map(|(edge, _)| edge))
        };
        Ok(Self {
            _reservation: budget.reserve(Support::<B>::bytes(edges))?,
            edges,
            support: Support::new(edges),
            own: ByPlayer::from_fn(|player| coloured(player.into())),
            green: coloured(Colour::Green),
        })
    }

    /// The machine words in one set for each edge.
    pub fn cost(&self) -> usize {
        self.edges.len() * self.green.as_ref().len()
    }

    #[inline]
    pub fn is_green(&self, position: &B) -> bool {
        !position.meets(&self.own.blue) && !position.meets(&self.own.red)
    }
}
