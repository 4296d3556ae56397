//! Misère rules, as a search needs them.

use hackenbush_values::{ByPlayer, Player};

use crate::solve::search::{Bits, Board};
use crate::solve::variant::SearchRules;
use crate::{GROUND, Rules};

#[derive(Default)]
pub struct Misere;

impl SearchRules for Misere {
    const RULES: Rules = Rules::Misere;

    /// A player wins who can cut all the green and all their own trunks before the opponent's
    /// trunks are gone. Without green, that decides every position.
    #[inline]
    fn without_search<B: Bits>(board: &Board<B>, position: &B, mover: Player) -> Option<bool> {
        let (trunks, green) = (trunks(board, position), position.and(&board.green).count());
        let (own, other) = (trunks[mover], trunks[!mover]);
        if own + green <= other { Some(true) } else { (other + green < own).then_some(false) }
    }

    /// Misère Nim.
    fn by_formula<B: Bits>(
        &mut self,
        board: &mut Board<B>,
        position: &B,
        _: Player,
    ) -> Option<bool> {
        let trunks = position.and(board.support.trunks());
        let is_loop = |edge: u32| board.edges.ends()[edge as usize] == [GROUND; 2];
        if !board.is_green(position)
            || !trunks.minus(board.support.bridges()).members().all(is_loop)
        {
            return None;
        }
        let sum = board.support.nimber(position);
        let has_large = board.support.loads_on_the_ground().any(|load| load > 0);
        Some(sum != u32::from(!has_large))
    }

    #[inline]
    fn prior<B: Bits>(board: &Board<B>, after: &B, mover: Player) -> i32 {
        let own = after.and(&board.own[mover]).count();
        -((2 * trunks(board, after)[mover] + own) as i32)
    }
}

#[inline]
fn trunks<B: Bits>(board: &Board<B>, position: &B) -> ByPlayer<u32> {
    let trunks = position.and(board.support.trunks());
    ByPlayer::from_fn(|player| trunks.and(&board.own[player]).count())
}
