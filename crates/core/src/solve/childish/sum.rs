//! The values of a picture and of its cuts, from those of its parts.

use hackenbush_values::{Budget, Dyadic, Game, Games, Limit, Value};

use super::forest::{self, Fork};
use super::forms::{self, Forms};
use super::parts::{Kind, Part};
use crate::solve::search::BudgetPoll;
use crate::solve::{Work, green};

/// What a cut leaves of its own part.
enum Cuts<'a> {
    Heaps,
    Changes(Vec<Fork>, i64),
    Search(Box<dyn Forms + 'a>),
}

/// Values the parts in turn. What it has proved outlasts a limit.
pub struct Sum<'a> {
    parts: &'a [Part],
    games: Games,
    valued: Vec<(Game, Cuts<'a>)>,
    /// The search of the first part that has no value yet.
    searching: Option<Box<dyn Forms + 'a>>,
    total: Game,
}

impl<'a> Sum<'a> {
    pub fn new(parts: &'a [Part], budget: &Budget) -> Self {
        let games = Games::new(budget);
        Self { parts, games, valued: Vec::new(), searching: None, total: Game::ZERO }
    }

    pub fn value(&mut self, work: &Work) -> Result<Value, Limit> {
        while let Some(part) = self.parts.get(self.valued.len()) {
            work.budget.check()?;
            let (game, cuts) = self.value_part(part, work)?;
            self.total = self.games.add(self.total, game)?;
            self.valued.push((game, cuts));
        }
        self.games.export(self.total)
    }

    fn value_part(&mut self, part: &'a Part, work: &Work) -> Result<(Game, Cuts<'a>), Limit> {
        let graph = &part.graph;
        Ok(match part.kind {
            Kind::Green => {
                let heap = green::ground_heaps(graph, &work.budget)?.iter().fold(0, |a, b| a ^ b);
                (self.games.nimber(heap.into())?, Cuts::Heaps)
            }
            Kind::Forest => {
                let mut forks = vec![Fork::default(); graph.vertex_count()];
                let unburied = forest::unburied(graph.links(), graph.edges().colours(), &mut forks);
                let lead = forest::value(unburied);
                (self.games.number(&Dyadic::from(lead))?, Cuts::Changes(forks, lead))
            }
            Kind::Searched => {
                let resumed = self.searching.take();
                let mut search = resumed.map_or_else(|| forms::open(graph, &work.budget), Ok)?;
                match search.value(None, &mut self.games, work) {
                    Ok(game) => (game, Cuts::Search(search)),
                    Err(limit) => {
                        self.searching = Some(search);
                        return Err(limit);
                    }
                }
            }
        })
    }

    /// Hands `record` each edge that is not `barred`, with the value that its cut leaves.
    pub fn value_cuts(
        &mut self,
        barred: &[bool],
        work: &Work,
        mut record: impl FnMut(u32, Game, &Games) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        self.value(work)?;
        let (games, mut poll) = (&mut self.games, BudgetPoll::new(&work.budget, 1 << 10));
        for (part, (game, cuts)) in self.parts.iter().zip(&mut self.valued) {
            let opposite = games.neg(*game)?;
            let others = games.add(self.total, opposite)?;
            let (heaps, changes) = match cuts {
                Cuts::Heaps => (green::heaps_left(&part.graph, &work.budget)?, Vec::new()),
                Cuts::Changes(forks, _) => (Vec::new(), forest::changes(&part.graph, forks)),
                Cuts::Search(_) => Default::default(),
            };
            for (own, &edge) in part.edges.iter().enumerate() {
                if barred[edge as usize] {
                    continue;
                }
                poll.spend(1)?;
                let left = match cuts {
                    Cuts::Heaps => games.nimber(heaps[own].into()),
                    Cuts::Changes(_, lead) => {
                        games.number(&(*lead + i64::from(changes[own])).into())
                    }
                    Cuts::Search(search) => search.value(Some(own as u32), games, work),
                }?;
                let left = games.add(others, left)?;
                record(edge, left, games)?;
            }
        }
        Ok(())
    }
}
