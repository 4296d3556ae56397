//! What misère and childish rules share: a search for the winner, and spelling long edges out.
//! `docs/theory/rules.md` has the proofs for both.

mod game;
mod long_edges;

pub use game::SearchRules;
use hackenbush_values::{ByPlayer, Limit, Outcome, Player};
pub use long_edges::{solve_by_letters, spell_out};

use self::game::VariantGame;
use super::checkpoint::{Kind, Subject};
use super::scheduler::{Prover, Scheduler};
use super::search::{Bits, Board, History, ParallelSearch, WinLossSearch};
use super::{Findings, Goal, Work};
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
}

/// Finds the winner, and whichever cuts `goal` asks for. The search must draw on the scheduler.
pub fn decide(
    search: &mut dyn WinnerSearch,
    scheduler: &Scheduler,
    goal: Goal,
    found: &mut Findings,
) -> Result<(), Limit> {
    let goal = if goal == Goal::Everything { Goal::Cuts } else { goal };
    scheduler.solve(&mut (search, scheduler.work()), goal, found)
}

impl Prover for (&mut dyn WinnerSearch, &Work) {
    fn outcome(&mut self, found: &mut Findings) -> Result<(), Limit> {
        self.0.outcome(None, self.1).map(|outcome| found.outcome = Some(outcome))
    }

    fn cut_wins(&mut self, player: Player, edge: u32) -> Result<bool, Limit> {
        self.0.wins(Some(edge), !player, self.1).map(|reply_wins| !reply_wins)
    }

    fn value(&mut self, _: bool, _: &mut Findings) -> Result<(), Limit> {
        unreachable!("a search for the winner is not asked for the value")
    }
}

/// A search of `graph` under the rules `R`.
pub fn winner_search<'a, R: SearchRules + 'a>(
    graph: &'a Graph,
    work: &Work,
) -> Result<Box<dyn WinnerSearch + 'a>, Limit> {
    with_bits!(graph.edge_count(), B => {
        let parallel = ParallelSearch::new(B::empty(graph.edge_count()).as_ref().len(), 1, work)?;
        let subject = || Subject::new(Kind::Variant).text(R::RULES).graph(graph.edges());
        let parallel = parallel.kept_in(work.page(subject));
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
