//! A finite jungle beside green parts with long edges. Those are one Nim heap, and every heap
//! larger than the jungle has edges gives the same winner, so a short stalk can stand in for it.

use hackenbush_values::{Limit, Ordinal, Player, Unsolved, Value};

use super::heaps;
use super::skeleton::{Skeleton, ground_parts, sub_position};
use super::skipped::Skipped;
use super::valuation::Valuation;
use super::verdict::{self, Verdict};
use crate::graph::Graph;
use crate::solve::{Findings, Goal, Heights, Reason, Work, finite};
use crate::{Colour, GROUND, Palette, Position, Vertex};

pub struct Remote {
    jungle: Graph,
    jungle_edges: Vec<u32>,
    heap: Position,
    heap_edges: Vec<u32>,
}

impl Remote {
    /// Sets apart the parts on the ground that have long edges, if they are all green.
    pub fn of(position: &Position) -> Option<Self> {
        let graph = position.graph();
        let is_long = |part: &Vec<u32>| part.iter().any(|&edge| position.long_edge(edge).is_some());
        let (long, short): (Vec<_>, Vec<_>) = ground_parts(graph).into_iter().partition(is_long);
        let [mut heap_edges, mut jungle_edges] = [long.concat(), short.concat()];
        heap_edges.sort_unstable();
        jungle_edges.sort_unstable();
        let graph_of =
            |edges: &[u32]| Graph::new(edges.iter().map(|&e| (graph.ends(e), graph.colour(e))));
        let heap = sub_position(position, &graph_of(&heap_edges), &heap_edges);
        let is_green = heap.palette() == Palette::Green;
        is_green.then(|| Self { jungle: graph_of(&jungle_edges), jungle_edges, heap, heap_edges })
    }

    pub fn solve(&self, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Unsolved> {
        let (work, mut skipped) = (&work.on_a_piece(), Skipped::default());
        let skeleton = Skeleton::new(&self.heap, &work.budget)?;
        let valuation = Valuation::<Ordinal>::new(&skeleton, work);
        let heap = valuation.load(GROUND)?;
        if goal != Goal::Value {
            let height =
                heap.as_u64().map_or(usize::MAX, |heap| heap.try_into().unwrap_or(usize::MAX));
            let beside = self.beside_a_stalk(height.min(self.tallest()), goal, work)?;
            found.outcome = beside.outcome;
            if goal == Goal::Outcome {
                return Ok(());
            }
            let tall =
                (height < self.tallest()).then(|| self.beside_a_stalk(self.tallest(), goal, work));
            let tall = tall.transpose()?;
            for player in Player::BOTH {
                for (&edge, &wins) in self.jungle_edges.iter().zip(&beside.cut_wins[player]) {
                    found.cut_wins[player][edge as usize] = wins;
                }
                let wins =
                    &tall.as_ref().unwrap_or(&beside).cut_wins[player][self.jungle_edges.len()..];
                skipped.pass(self.settle_heap_cuts(&valuation, player, wins, found))?;
            }
        }
        let jungle =
            self.beside_a_stalk(0, Goal::Value, work)?.value.expect("the goal was reached");
        let value = jungle.checked_add(&Value::ordinal_nimber(heap.clone()), &work.budget)?;
        let (mountain, jungle) = (Some(Value::from(0)), Some(value.clone()));
        found.reason = Some(Reason::MountainAndJungle { mountain, jungle });
        found.settle_value(value);
        skipped.finish()
    }

    /// The height of a stalk whose top cut leaves a heap as good as any larger one.
    fn tallest(&self) -> usize {
        self.jungle_edges.len() + 2
    }

    /// The findings on the jungle and a green stalk, whose edges come last.
    fn beside_a_stalk(&self, height: usize, goal: Goal, work: &Work) -> Result<Findings, Limit> {
        let first = self.jungle.vertex_count() as Vertex;
        let foot = |top| if top == first { GROUND } else { top - 1 };
        let stalk = (first..).take(height).map(|top| ([foot(top), top], Colour::Green));
        let graph = Graph::new(self.jungle.edges().iter().chain(stalk));
        let mut found = Findings::new(&graph, goal);
        match finite::solve(&graph, goal, work, &mut found) {
            // The stalk is only a stand-in, so the value with it is not missed.
            Err(_) if goal == Goal::Everything && found.is_decided() => Ok(found),
            finished => finished.map(|()| found),
        }
    }

    /// `wins` says which heaps it wins to leave. The last stands for all larger ones too, so only
    /// the cuts that leave one of the exceptions need be found.
    fn settle_heap_cuts(
        &self,
        valuation: &Valuation<'_, Ordinal>,
        player: Player,
        wins: &[Option<bool>],
        found: &mut Findings,
    ) -> Result<(), Unsolved> {
        let (skeleton, usual) = (valuation.skeleton, wins[wins.len() - 1]);
        let mut exceptions = vec![Vec::new(); self.heap_edges.len()];
        for (heap, _) in (0_u64..).zip(wins).filter(|(_, wins)| **wins != usual) {
            valuation.work.budget.check()?;
            let mut verdicts = vec![Verdict::Unknown; exceptions.len()];
            heaps::judge(valuation, &heap.into(), &mut verdicts)?;
            for (edge, verdict) in (0..).zip(verdicts) {
                if let Verdict::At(height) | Verdict::From(height) = verdict {
                    exceptions[edge as usize].push(verdict::place(skeleton, edge, &height));
                }
            }
        }
        for ((&edge, word), mut places) in
            self.heap_edges.iter().zip(&skeleton.words).zip(exceptions)
        {
            places.sort_unstable();
            let Some(word) = word else {
                found.cut_wins[player][edge as usize] =
                    usual.map(|usual| usual == places.is_empty());
                continue;
            };
            let heights: Vec<_> = if usual == Some(true) {
                let starts =
                    [Ordinal::ZERO].into_iter().chain(places.iter().map(|at| at + &Ordinal::ONE));
                let between = |(start, end)| verdict::cuts_between(word, player, &start, end);
                starts.zip(places.iter().chain([word.len()])).filter_map(between).collect()
            } else {
                places.into_iter().map(Heights::At).collect()
            };
            found.cut_wins[player][edge as usize] = Some(!heights.is_empty());
            found.heights[player].extend(heights.into_iter().map(|heights| (edge, heights)));
        }
        Ok(())
    }
}
