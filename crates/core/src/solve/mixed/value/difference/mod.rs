//! Compares the options of a piece with a canonical form, by a win/loss search of the difference.
//!
//! That is far cheaper than valuing them. `docs/theory/three-colours.md` has the proofs.

mod game;
mod layout;
mod packed_loads;
mod references;
mod saved;
mod stalk_bounds;
#[cfg(test)]
mod tests;

use hackenbush_values::{Game, Games, Limit, Player};

use self::game::{Difference, DifferenceGame, LABELS};
use self::layout::{Layout, MAX_EDGES, Remains};
use self::packed_loads::packed_loads;
use self::references::ReferenceGames;
use self::stalk_bounds::StalkBounds;
use super::piece::{Piece, Play};
use crate::solve::Work;
use crate::solve::checkpoint::Page;
use crate::solve::mixed::flow::Flow;
use crate::solve::search::{History, ParallelSearch, Pool, Support, WinLossSearch};

/// Answers questions about one piece that has only green on its root, all from one table.
pub struct DifferenceSearch {
    layout: Layout,
    whole: Remains,
    references: ReferenceGames,
    parallel: ParallelSearch,
    pool: Pool<(History, StalkBounds)>,
    /// For each reference game, where the verdicts against it are saved. The table has them too.
    pages: Vec<Option<Page>>,
}

impl DifferenceSearch {
    /// `None` if the piece's edges or loads do not fit in a word.
    pub fn new(piece: &Piece, games: &mut Games, work: &Work) -> Result<Option<Self>, Limit> {
        if piece.edges.len() > MAX_EDGES {
            return Ok(None);
        }
        let Some(packed_loads) = packed_loads(piece, games)? else { return Ok(None) };
        let loads = packed_loads
            .iter()
            .map(|packed| packed.bits_for(piece.loads[packed.vertex as usize]))
            .sum();
        Ok(Some(Self {
            whole: Remains { edges: u64::MAX >> (MAX_EDGES - piece.edges.len()), loads },
            layout: Layout::new(piece, packed_loads),
            references: ReferenceGames::default(),
            parallel: Self::new_search(work)?,
            pool: Pool::default(),
            pages: Vec::new(),
        }))
    }

    fn new_search(work: &Work) -> Result<ParallelSearch, Limit> {
        ParallelSearch::new(2, 4, work).map(ParallelSearch::with_half_the_memory)
    }

    /// The number under which to ask about `game`, unless it has too many subforms.
    pub fn admit(
        &mut self,
        game: Game,
        games: &mut Games,
        work: &Work,
    ) -> Result<Option<u32>, Limit> {
        let mut reference = self.references.admit(game, games)?;
        if reference.is_none() {
            // All that was proved speaks of the old reference games.
            self.references = ReferenceGames::default();
            self.forget(work)?;
            reference = self.references.admit(game, games)?;
        }
        self.read_new_pages(games, work)?;
        Ok(reference)
    }

    /// Gives back the memory that holds what was proved.
    pub fn forget(&mut self, work: &Work) -> Result<(), Limit> {
        (self.pool, self.pages) = Default::default();
        self.parallel = Self::new_search(work)?;
        Ok(())
    }

    /// The index of a play after which its starter loses the piece beside the negative of the
    /// reference game. One thread finds the first, and several may find any.
    pub fn find_loss(
        &mut self,
        plays: &[(Play, Player)],
        reference: u32,
        work: &Work,
    ) -> Result<Option<usize>, Limit> {
        let start =
            |&(play, starter)| (Difference { remains: self.after(play), reference }, starter);
        let starts: Vec<_> = plays.iter().map(start).collect();
        let Self { layout, references, parallel, pool, pages, .. } = self;
        parallel.run(work, |worker| {
            let search = |(history, stalk_bounds): &mut (History, StalkBounds)| {
                let (support, steps) = (Support::new(&layout.edges), Vec::new());
                let flow = Flow::new(&layout.edges, MAX_EDGES);
                let game = DifferenceGame {
                    layout,
                    references,
                    pages,
                    support,
                    flow,
                    stalk_bounds,
                    steps,
                };
                WinLossSearch::new(game, worker, history, work).find_loss(&starts)
            };
            pool.lend(|| (History::new(LABELS), StalkBounds::new(work)), search)
        })
    }

    fn after(&self, play: Play) -> Remains {
        let mut remains = self.whole;
        match play {
            // One cut in a block drops nothing.
            Play::Cut(edge) => remains.edges &= !(1 << edge),
            Play::Load(vertex, load) => {
                let packed = self.layout.packed_loads.iter().find(|packed| packed.vertex == vertex);
                let packed = packed.expect("every load is packed");
                remains.loads = remains.loads & !packed.mask | packed.bits_for(load);
            }
        }
        remains
    }
}
