//! Childish rules, as a search needs them.

use hackenbush_values::Player;

use super::forest::{self, Fork};
use crate::Rules;
use crate::solve::search::{Bits, Board};
use crate::solve::variant::SearchRules;

/// A value that needs no search.
#[derive(Clone, Copy)]
pub enum Formula {
    Nimber(u32),
    Integer(i64),
}

#[derive(Default)]
pub struct Childish {
    forks: Vec<Fork>,
}

impl Childish {
    /// The value of the analysed `position`, if it is green or a blue-red forest.
    pub fn formula<B: Bits>(&mut self, board: &mut Board<B>, position: &B) -> Option<Formula> {
        if board.is_green(position) {
            return Some(Formula::Nimber(board.support.nimber(position)));
        }
        (!position.meets(&board.green) && board.support.bridges() == position).then(|| {
            self.forks.resize(board.edges.vertex_count(), Fork::default());
            let (links, colours) = (board.support.links(), board.edges.colours());
            Formula::Integer(forest::value(forest::unburied(links, colours, &mut self.forks)))
        })
    }
}

impl SearchRules for Childish {
    const RULES: Rules = Rules::Childish;

    #[inline]
    fn without_search<B: Bits>(_: &Board<B>, _: &B, _: Player) -> Option<bool> {
        None
    }

    fn by_formula<B: Bits>(
        &mut self,
        board: &mut Board<B>,
        position: &B,
        mover: Player,
    ) -> Option<bool> {
        self.formula(board, position).map(|value| match value {
            Formula::Nimber(heap) => heap != 0,
            Formula::Integer(lead) if mover == Player::Blue => lead > 0,
            Formula::Integer(lead) => lead < 0,
        })
    }

    #[inline]
    fn prior<B: Bits>(board: &Board<B>, after: &B, mover: Player) -> i32 {
        let count = |player| after.and(&board.own[player]).count() as i32;
        count(mover) - count(!mover)
    }
}
