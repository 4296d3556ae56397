//! The gains over plain counting that come from matched edges. `docs/theory/blue-red.md` proves them.

use super::node::Board;
use crate::solve::search::Bits;

/// Matches one player's exposed edges with the opponent's edges beside them, which must fall
/// whenever they do.
pub struct Matching<B> {
    /// The exposed edges that are in no group yet.
    alone: B,
    /// The opponent's edges that are in no group yet.
    free: B,
    /// What the groups so far are sure to gain.
    halves: u32,
}

impl<B: Bits> Matching<B> {
    #[inline]
    pub fn new(exposed: B, opposed: B) -> Self {
        Self { alone: exposed, free: opposed, halves: 0 }
    }

    /// An edge beside one of the opponent's twigs gains 1.
    #[inline]
    pub fn group_with_twigs(&mut self, edges_here: &B, twigs: u32) {
        for edge in edges_here.and(&self.alone).members().take(twigs as usize) {
            self.alone.remove(edge);
            self.halves += 2;
        }
    }

    /// A twig gains 1/2 for each of up to two matches.
    #[inline]
    pub fn group_own_twigs(&mut self, edges_here: &B, twigs: u32) {
        for matched in edges_here.and(&self.free).members().take(2 * twigs as usize) {
            self.free.remove(matched);
            self.halves += 1;
        }
    }

    /// An edge with two matches gains 1, and one more edge beside it 1/2. An edge with one match
    /// gains 1/2. Returns all the halves gained.
    #[inline]
    pub fn group_edges(&mut self, board: &Board<B>) -> u32 {
        let mut hosts = board.none.clone();
        for edge in self.alone.clone().members() {
            let mut beside = board.around[edge as usize].and(&self.free);
            if let (Some(first), Some(second)) = (beside.pop(), beside.pop()) {
                self.free.remove(first);
                self.free.remove(second);
                hosts.insert(edge);
                self.halves += 2;
            }
        }
        for edge in self.alone.minus(&hosts).members() {
            let around = &board.around[edge as usize];
            let partners = if around.meets(&hosts) { &mut hosts } else { &mut self.free };
            if let Some(partner) = around.and(partners).pop() {
                partners.remove(partner);
                self.halves += 1;
            }
        }
        self.halves
    }
}
