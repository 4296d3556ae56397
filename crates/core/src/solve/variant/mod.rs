//! What misère and childish rules share: a search for the winner, and spelling long edges out.
//! `docs/theory/rules.md` has the proofs for both.

mod game;
mod long_edges;

pub use game::SearchRules;
use hackenbush_values::{ByPlayer, Limit, Outcome, Player};
pub use long_edges::{solve_by_letters, spell_out};

use self::game::VariantGame;
use super::search::{Bits, Board, History, ParallelSearch, WinLossSearch};
use super::{Findings, Work};
use crate::graph::Graph;

/// Evaluates `$body` with `$bits` as the narrowest set of `$edges` edges.
macro_rules! with_bits {
    ($edges:expr, $bits:ident => $body:expr) => {
        match $edges {
            0..=64 => {
                type $bits = [u64; 1];
                $body
            }
            65..=$crate::solve::search::MAX_SEARCHED_EDGES => {
                type $bits = Box<[u64]>;
                $body
            }
            _ => Err(Limit::Size),
        }
    };
}
pub(super) use with_bits;

/// Answers yes/no questions on one graph, all from one table.
pub trait WinnerSearch {
    /// Whether `starter` wins the graph, once `cut` is made if there is one.
    fn wins(&mut self, cut: Option<u32>, starter: Player, work: &Work) -> Result<bool, Limit>;

    /// Who wins the graph, once `cut` is made if there is one.
    fn outcome(&mut self, cut: Option<u32>, work: &Work) -> Result<Outcome, Limit> {
        let blue = self.wins(cut, Player::Blue, work)?;
        Ok(Outcome::from_starts(ByPlayer { blue, red: self.wins(cut, Player::Red, work)? }))
    }

    /// Finds the outcome, and decides each cut that is still undecided.
    fn decide(&mut self, work: &Work, found: &mut Findings) -> Result<(), Limit> {
        let outcome = found.outcome.map_or_else(|| self.outcome(None, work), Ok)?;
        found.outcome = Some(outcome);
        for player in Player::BOTH.into_iter().filter(|&player| outcome.winner(player) != player) {
            found.other_cuts_lose(player);
        }
        for player in Player::BOTH {
            for (edge, wins) in (0..).zip(&mut found.cut_wins[player]) {
                if wins.is_none() {
                    *wins = Some(!self.wins(Some(edge), !player, work)?);
                }
            }
        }
        Ok(())
    }
}

/// A search of `graph` under the rules `R`.
pub fn winner_search<'a, R: SearchRules + 'a>(
    graph: &'a Graph,
    work: &Work,
) -> Result<Box<dyn WinnerSearch + 'a>, Limit> {
    with_bits!(graph.edge_count(), B => {
        let parallel = ParallelSearch::new(B::empty(graph.edge_count()).as_ref().len(), 1, work)?;
        Ok(Box::new(Search { graph, parallel, ask: ask::<R, B> }))
    })
}

type Ask = fn(&Graph, &mut ParallelSearch, Option<u32>, Player, &Work) -> Result<bool, Limit>;

struct Search<'a> {
    graph: &'a Graph,
    parallel: ParallelSearch,
    ask: Ask,
}

impl WinnerSearch for Search<'_> {
    fn wins(&mut self, cut: Option<u32>, starter: Player, work: &Work) -> Result<bool, Limit> {
        work.budget.check()?;
        (self.ask)(self.graph, &mut self.parallel, cut, starter, work)
    }
}

fn ask<R: SearchRules, B: Bits>(
    graph: &Graph,
    parallel: &mut ParallelSearch,
    cut: Option<u32>,
    starter: Player,
    work: &Work,
) -> Result<bool, Limit> {
    let edges = 0..graph.edge_count() as u32;
    let uncut = B::of(edges.len(), edges.filter(|&edge| Some(edge) != cut));
    parallel.run(work, |worker| {
        let mut board = Board::new(graph.edges(), &work.budget)?;
        let start = board.support.analyse(&uncut);
        let (game, mut history) =
            (VariantGame { rules: R::default(), board }, History::new(graph.edge_count()));
        WinLossSearch::new(game, worker, &mut history, work).wins(start, starter)
    })
}

/// Records which cuts win, given who wins after each. Cuts already decided stay as they are.
pub fn judge_cuts(found: &mut Findings, mut after: impl FnMut(u32) -> Outcome) {
    for player in Player::BOTH {
        for (edge, wins) in (0..).zip(&mut found.cut_wins[player]) {
            wins.get_or_insert_with(|| after(edge).winner(!player) == player);
        }
    }
}
