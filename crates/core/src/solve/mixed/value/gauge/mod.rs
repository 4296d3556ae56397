//! Compares the options of a piece with a canonical form, by a win/loss search of the difference.
//!
//! That is far cheaper than valuing them. `docs/theory/three-colours.md` has the proofs.

mod contest;
mod dials;
mod layout;
mod peel;
#[cfg(test)]
mod tests;
mod yardsticks;

use hackenbush_values::{Game, Games, Limit, Player};

use self::contest::{Difference, GaugeContest, LABELS};
use self::dials::dials;
use self::layout::{Layout, MAX_EDGES, Remains};
use self::peel::Peeler;
use self::yardsticks::Yardsticks;
use super::piece::{Piece, Play};
use crate::solve::Work;
use crate::solve::search::{Crew, Duel, History, Spares, Support};

/// Answers questions about one piece that has only green on its root, all from one table.
pub struct Gauge {
    layout: Layout,
    whole: Remains,
    yardsticks: Yardsticks,
    crew: Crew,
    spares: Spares<(History, Peeler)>,
}

impl Gauge {
    /// `None` if the piece's edges or loads do not fit in a word.
    pub fn new(piece: &Piece, games: &mut Games, work: &Work) -> Result<Option<Self>, Limit> {
        if piece.edges.len() > MAX_EDGES {
            return Ok(None);
        }
        let Some(dials) = dials(piece, games)? else { return Ok(None) };
        let loads = dials.iter().map(|dial| dial.bits_for(piece.loads[dial.vertex as usize])).sum();
        Ok(Some(Self {
            whole: Remains { edges: u64::MAX >> (MAX_EDGES - piece.edges.len()), loads },
            layout: Layout::new(piece, dials),
            yardsticks: Yardsticks::default(),
            crew: Self::crew(work)?,
            spares: Spares::default(),
        }))
    }

    fn crew(work: &Work) -> Result<Crew, Limit> {
        Crew::new(2, 4, work).map(Crew::modest)
    }

    /// The number under which to ask about `game`, unless it has too many subforms.
    pub fn admit(
        &mut self,
        game: Game,
        games: &mut Games,
        work: &Work,
    ) -> Result<Option<u32>, Limit> {
        if let Some(yardstick) = self.yardsticks.admit(game, games)? {
            return Ok(Some(yardstick));
        }
        // All that was proved speaks of the old yardsticks.
        self.yardsticks = Yardsticks::default();
        self.forget(work)?;
        self.yardsticks.admit(game, games)
    }

    /// Gives back the memory that holds what was proved.
    pub fn forget(&mut self, work: &Work) -> Result<(), Limit> {
        self.spares = Spares::default();
        self.crew = Self::crew(work)?;
        Ok(())
    }

    /// The index of a play after which its starter loses the piece beside the negative of the
    /// yardstick. One thread finds the first, and several may find any.
    pub fn find_loss(
        &mut self,
        plays: &[(Play, Player)],
        yardstick: u32,
        work: &Work,
    ) -> Result<Option<usize>, Limit> {
        let start =
            |&(play, starter)| (Difference { remains: self.after(play), yardstick }, starter);
        let starts: Vec<_> = plays.iter().map(start).collect();
        let Self { layout, yardsticks, crew, spares, .. } = self;
        crew.run(work, |seat| {
            let search = |(history, peeler): &mut (History, Peeler)| {
                let (support, steps) = (Support::new(&layout.edges), Vec::new());
                let contest = GaugeContest { layout, yardsticks, support, peeler, steps };
                Duel::new(contest, seat, history, work).find_loss(&starts)
            };
            spares.lend(|| (History::new(LABELS), Peeler::new(work)), search)
        })
    }

    fn after(&self, play: Play) -> Remains {
        let mut remains = self.whole;
        match play {
            // One cut in a block drops nothing.
            Play::Cut(edge) => remains.edges &= !(1 << edge),
            Play::Load(vertex, load) => {
                let dial = self.layout.dials.iter().find(|dial| dial.vertex == vertex);
                let dial = dial.expect("every load has a dial");
                remains.loads = remains.loads & !dial.mask | dial.bits_for(load);
            }
        }
        remains
    }
}
