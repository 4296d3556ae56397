//! A graph under misère or childish rules, as a game for the win/loss search.

use hackenbush_values::{Limit, Player};

use crate::Rules;
use crate::solve::search::{
    Bits, Board, MAX_HISTORY, Move, SearchGame, TranspositionTable, Winners, Worker, hash,
};

/// The rules, with their shortcuts and move ordering. The search has none of its own.
pub trait SearchRules: Default {
    /// Which cuts are legal, and who wins at the end.
    const RULES: Rules;

    /// Whether `mover` wins, if counting edges shows it.
    fn without_search<B: Bits>(board: &Board<B>, position: &B, mover: Player) -> Option<bool>;

    /// Whether `mover` wins, if a closed form shows it. The board has analysed `position`, and
    /// must be left so when there is no answer.
    fn by_formula<B: Bits>(
        &mut self,
        board: &mut Board<B>,
        position: &B,
        mover: Player,
    ) -> Option<bool>;

    /// How good it looks for `mover` to leave `after`. One unit outweighs half a history.
    fn prior<B: Bits>(board: &Board<B>, after: &B, mover: Player) -> i32;
}

pub struct VariantGame<'a, R, B> {
    pub rules: R,
    pub board: Board<'a, B>,
}

impl<R: SearchRules, B: Bits> VariantGame<'_, R, B> {
    #[inline]
    fn known(&self, table: &TranspositionTable, position: &B, mover: Player) -> Option<bool> {
        R::without_search(&self.board, position, mover).or_else(|| {
            Winners::look_up(table, position.as_ref()).wins(self.stand_in(position, mover))
        })
    }

    /// In a green position the players have the same cuts, so Blue's verdict serves for both.
    #[inline]
    fn stand_in(&self, position: &B, mover: Player) -> Player {
        if self.board.is_green(position) { Player::Blue } else { mover }
    }
}

impl<R: SearchRules, B: Bits> SearchGame for VariantGame<'_, R, B> {
    type Position = B;

    fn cost(&self) -> usize {
        self.board.cost()
    }

    fn heap_bytes(&self) -> usize {
        B::bytes(self.board.edges.len())
    }

    fn hash(position: &B) -> u64 {
        hash(position.as_ref())
    }

    fn probe(
        &mut self,
        table: &TranspositionTable,
        position: &B,
        mover: Player,
    ) -> Result<Option<bool>, Limit> {
        Ok(self.known(table, position, mover))
    }

    fn list_moves(
        &mut self,
        worker: &mut Worker<'_>,
        position: &B,
        mover: Player,
        moves: &mut Vec<Move<B>>,
    ) -> Result<Option<bool>, Limit> {
        self.board.support.analyse(position);
        if let Some(wins) = self.rules.by_formula(&mut self.board, position, mover) {
            return Ok(Some(wins));
        }
        let mut is_stuck = true;
        for edge in position.minus(&self.board.own[!mover]).members() {
            let after = self.board.support.after_cut(position, edge);
            let may_drop = R::RULES.may_drop(mover.into()) || self.board.green.contains(edge);
            if !may_drop && after.count() + 1 < position.count() {
                continue;
            }
            is_stuck = false;
            match self.known(worker.table, &after, !mover) {
                Some(false) => return Ok(Some(true)),
                Some(true) => {}
                None => {
                    let prior = i64::from(R::prior(&self.board, &after, mover));
                    moves.push(Move { after, label: edge, prior: prior * MAX_HISTORY });
                }
            }
        }
        Ok(is_stuck.then_some(R::RULES.winner(mover) == mover))
    }

    fn record(
        &mut self,
        worker: &mut Worker<'_>,
        position: &B,
        verdict: (Player, bool),
        since: u64,
    ) {
        let verdict = (self.stand_in(position, verdict.0), verdict.1);
        Winners::record(worker, position.as_ref(), verdict, since);
    }
}
