//! A jungle as a game for the win/loss search. The proofs are in `docs/theory/three-colours.md`.

use hackenbush_values::{Limit, Player};

use super::trunks::Trunks;
use crate::solve::Work;
use crate::solve::mixed::flow::Flow;
use crate::solve::search::{
    Bits, Board, MAX_HISTORY, Move, SearchGame, TranspositionTable, Winners, Worker, hash,
};

/// On larger boards, finding a flow could take too long between checks of the budget.
const MAX_EDGES_FOR_FLOW: usize = 256;

/// What makes a cut promising. The weights come from trials on seeded grids and cubic graphs.
const EDGE_BONUS: i64 = 2 * MAX_HISTORY;
const TRUNK_BONUS: i64 = 5 * MAX_HISTORY / 4;
const THREAT_BONUS: i64 = 5 * MAX_HISTORY;

pub struct JungleGame<'a, B> {
    board: Board<'a, B>,
    flow: Option<Flow<'a, B>>,
    trunks: &'a mut Option<Trunks<B>>,
}

impl<'a, B: Bits> JungleGame<'a, B> {
    /// `trunks` keeps what this thread learns of mountains, from one search to the next.
    pub fn new(board: Board<'a, B>, trunks: &'a mut Option<Trunks<B>>, work: &Work) -> Self {
        let edges = board.edges;
        let vertices_fit = edges.vertex_count() <= 64 * board.green.as_ref().len();
        let has_flow = vertices_fit && edges.len() <= MAX_EDGES_FOR_FLOW;
        if has_flow && trunks.is_none() {
            *trunks = Some(Trunks::new(edges, &board.own, work));
        }
        Self { board, flow: has_flow.then(|| Flow::new(edges, edges.len())), trunks }
    }

    /// What counting edges shows, and the table.
    #[inline]
    fn without_search(&self, table: &TranspositionTable, position: &B) -> Winners {
        let trunks = position.and(self.board.support.trunks()).count();
        if trunks < 2 {
            let wins = trunks == 1;
            return Winners::default().with(Player::Blue, wins).with(Player::Red, wins);
        }
        let known = Winners::look_up(table, position.as_ref());
        match (position.meets(&self.board.own.blue), position.meets(&self.board.own.red)) {
            (true, false) => known.with(Player::Blue, true),
            (false, true) => known.with(Player::Red, true),
            _ => known,
        }
    }

    /// A green position is a Nim heap. Otherwise the mover wins with a lead of 1 in the flow, and
    /// loses when the opponent leads by 2.
    fn by_formula(&mut self, position: &B, mover: Player) -> Option<bool> {
        if self.board.is_green(position) {
            return Some(self.board.support.nimber(position) != 0);
        }
        let (ours, theirs) = (&self.board.own[mover], &self.board.own[!mover]);
        let flow = self.flow.as_mut()?;
        if flow.show_lead(position, ours, theirs, 1) {
            return Some(true);
        }
        flow.show_lead(position, theirs, ours, 2).then_some(false)
    }
}

impl<B: Bits> SearchGame for JungleGame<'_, B> {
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
        Ok(self.without_search(table, position).wins(mover))
    }

    fn list_moves(
        &mut self,
        worker: &mut Worker<'_>,
        position: &B,
        mover: Player,
        moves: &mut Vec<Move<B>>,
    ) -> Result<Option<bool>, Limit> {
        if let Some(wins) = self.by_formula(position, mover) {
            return Ok(Some(wins));
        }
        if let Some(trunks) = &mut self.trunks
            && let Some(wins) = trunks.verdict(position, mover)?
        {
            return Ok(Some(wins));
        }
        let mut own_cuts_lose = self.without_search(worker.table, position).wins(!mover);
        if let (None, Some(trunks)) = (own_cuts_lose, &mut self.trunks) {
            own_cuts_lose = trunks.verdict(position, !mover)?;
        }
        let own_cuts_lose = own_cuts_lose == Some(true);
        self.board.support.analyse(position);
        let (table, Board { support, own, .. }) = (worker.table, &self.board);
        for edge in position.clone().members() {
            table.prefetch(hash(support.after_cut(position, edge).as_ref()));
        }
        for edge in position.and(&own[!mover]).members() {
            // The mover loses even with this edge of the opponent's out of the way.
            if self.without_search(table, &support.after_cut(position, edge)).wins(mover)
                == Some(false)
            {
                return Ok(Some(false));
            }
        }
        let open = position.minus(&own[!mover]);
        for edge in open.clone().members() {
            let after = support.after_cut(position, edge);
            let mut fallen = position.minus(&after);
            fallen.remove(edge);
            let is_own = own[mover].contains(edge);
            if is_own && fallen.meets(&open) {
                continue; // Cutting one of the fallen edges instead is at least as good.
            }
            let next = self.without_search(table, &after);
            if next.wins(!mover) == Some(false) || is_own && next.wins(mover) == Some(true) {
                return Ok(Some(true));
            }
            if next.wins(!mover) == Some(true) || is_own && own_cuts_lose {
                continue;
            }
            let lost = |player| i64::from(fallen.and(&own[player]).count());
            let prior = EDGE_BONUS * (lost(!mover) - lost(mover) - i64::from(is_own))
                + TRUNK_BONUS * i64::from(support.trunks().contains(edge))
                + THREAT_BONUS * next.wins(mover).map_or(0, |wins| if wins { 1 } else { -1 });
            moves.push(Move { after, label: edge, prior });
        }
        Ok(None)
    }

    fn record(
        &mut self,
        worker: &mut Worker<'_>,
        position: &B,
        verdict: (Player, bool),
        since: u64,
    ) {
        Winners::record(worker, position.as_ref(), verdict, since);
    }
}
