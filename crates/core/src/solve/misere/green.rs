//! Green pictures with cycles through the ground, searched as sums of parts.

use hackenbush_values::{Limit, Player};
use rustc_hash::FxHashMap;

use super::part::{Move, Part, Sum};
use super::tame::Genera;
use crate::graph::Graph;
use crate::solve::Work;
use crate::solve::search::{MAX_SEARCHED_EDGES, MemoisedGame, MemoisedSearch};
use crate::solve::variant::WinnerSearch;

/// Telling whether a part is tame takes all of its positions, where a search takes few. So it pays
/// for a larger part only in a sum of several, whose positions multiply.
const MAX_SIZE_FOR_GENUS: usize = 8;
const MAX_SIZE_FOR_GENUS_IN_A_SUM: usize = 20;

pub struct GreenSearch<'a> {
    graph: &'a Graph,
    game: GreenGame,
    search: MemoisedSearch<Sum>,
}

struct GreenGame {
    genera: Genera,
}

enum Step {
    /// A move in the part at this place.
    Unplayed(usize, Move),
    Played(Sum),
}

impl<'a> GreenSearch<'a> {
    /// `None` if the graph or a part of it is too large. `work` must be that of every question.
    pub fn of(graph: &'a Graph, work: &Work) -> Option<Self> {
        let (game, search) =
            (GreenGame { genera: Genera::new(work) }, MemoisedSearch::new(&work.budget));
        let fits = graph.edge_count() <= MAX_SEARCHED_EDGES && Sum::fits(graph);
        fits.then_some(Self { graph, game, search })
    }
}

impl WinnerSearch for GreenSearch<'_> {
    fn wins(&mut self, cut: Option<u32>, _: Player, work: &Work) -> Result<bool, Limit> {
        work.budget.check()?;
        let mut ends = self.graph.edges().ends().to_vec();
        cut.inspect(|&edge| _ = ends.remove(edge as usize));
        let mut start = Sum::default();
        start.add_graph(&ends, vec![0; self.graph.vertex_count()]);
        self.search.wins(&mut self.game, start, work)
    }
}

impl GreenGame {
    fn by_genus(&mut self, sum: &Sum) -> Result<Option<bool>, Limit> {
        let blocks = || sum.parts.iter().filter(|part| !part.ends().is_empty());
        let most =
            if blocks().count() > 3 { MAX_SIZE_FOR_GENUS_IN_A_SUM } else { MAX_SIZE_FOR_GENUS };
        if blocks().map(Part::size).any(|size| size > most) {
            return Ok(None);
        }
        Ok(self.genera.of(sum)?.map(|genus| genus.misere_nimber() != 0))
    }
}

impl MemoisedGame for GreenGame {
    type Position = Sum;
    type Move = Step;

    fn heap_bytes(sum: &Sum) -> usize {
        sum.heap_bytes()
    }

    /// Far from the end, what wins under normal play nearly always wins here too. So those moves
    /// come first, and of them the one that leaves least.
    fn list_moves(
        &mut self,
        sum: &Sum,
        known: &FxHashMap<Sum, bool>,
        moves: &mut Vec<Step>,
    ) -> Result<Option<bool>, Limit> {
        if let Some(wins) = self.by_genus(sum)? {
            return Ok(Some(wins));
        }
        let (whole, mut likely) = (sum.nimber(), Vec::new());
        if sum.has_star {
            let after = Sum { has_star: false, ..sum.clone() };
            if whole == 1 { likely.push(after) } else { moves.push(Step::Played(after)) }
        }
        let is_new = |&(index, part): &(usize, &Part)| index == 0 || sum.parts[index - 1] != *part;
        for (index, part) in sum.parts.iter().enumerate().filter(is_new) {
            let wanted = whole ^ part.nimber();
            for (play, left) in part.moves() {
                if left != wanted {
                    moves.push(Step::Unplayed(index, play));
                    continue;
                }
                let after = sum.after(index, play);
                match known.get(&after) {
                    Some(false) => return Ok(Some(true)),
                    Some(true) => {}
                    None => likely.push(after),
                }
            }
        }
        likely.sort_by_cached_key(|after| std::cmp::Reverse(length(after)));
        moves.extend(likely.into_iter().map(Step::Played));
        Ok(None)
    }

    fn play(&mut self, sum: &Sum, step: Step) -> Result<Sum, Limit> {
        Ok(match step {
            Step::Unplayed(index, play) => sum.after(index, play),
            Step::Played(after) => after,
        })
    }
}

/// The most moves that a sum can last.
fn length(sum: &Sum) -> usize {
    sum.parts.iter().map(|part| part.size()).sum()
}
