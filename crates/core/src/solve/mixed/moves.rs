//! The value that each cut leaves.

use hackenbush_values::{Dyadic, Game, Limit, Value};
use rustc_hash::FxHashMap;

use super::jungle::{Change, Jungle};
use super::split::Split;
use super::value::{Evaluator, Parts};
use crate::graph::Graph;
use crate::solve::scheduler::Scheduler;
use crate::solve::{CutValues, Work, blue_red};

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    let mut after = vec![None; graph.edge_count()];
    let finished = fill(graph, &Scheduler::new(work), &mut after);
    *values = CutValues::Values(after);
    finished
}

fn fill(graph: &Graph, scheduler: &Scheduler, after: &mut [Option<Value>]) -> Result<(), Limit> {
    let (split, work) = (Split::new(graph), scheduler.work());
    let mut main_block = blue_red::main_block(&split.mountain, work)?;
    let (mut height, mut heights) = (None, CutValues::Unknown);
    if split.mountain.edge_count() == 0 {
        height = Some(Dyadic::ZERO);
    } else if main_block.is_none() {
        height = Some(blue_red::value(&split.mountain, work)?);
        blue_red::value_cuts(&split.mountain, work, &mut heights)?;
    }
    let jungle = Jungle::with_cuts(&split.jungle, work)?;
    let changes_jungle = split.cuts_changing_the_jungle(graph);
    let (mut evaluator, mut parts) = (Evaluator::new(work), Parts::default());
    let mut jungles = FxHashMap::<Change, Game>::default();
    let mut known = FxHashMap::<Change, Value>::default();

    scheduler.in_rounds((0..after.len() as u32).collect(), |edge| {
        let mut jungle_after = |change, evaluator: &mut Evaluator| match jungles.get(&change) {
            Some(&game) => Ok::<_, Limit>(game),
            None => {
                Ok(*jungles.entry(change).or_insert(evaluator.jungle(&jungle, change, &mut parts)?))
            }
        };
        after[edge as usize] = Some(match split.jungle_edges.binary_search(&edge) {
            Ok(index) => {
                let change = jungle.cuts[index];
                if let Some(value) = known.get(&change) {
                    value.clone()
                } else {
                    if let (None, Some(main_block)) = (&height, &mut main_block) {
                        height = Some(main_block.value_after(None)?);
                    }
                    let game = jungle_after(change, &mut evaluator)?;
                    let height = height.as_ref().expect("the mountain has been valued");
                    known.entry(change).or_insert(evaluator.export_sum(height, game)?).clone()
                }
            }
            Err(in_jungle) => {
                let index = edge - in_jungle as u32;
                let game = if changes_jungle[index as usize] {
                    work.budget.check()?;
                    let changed = Jungle::new(&Split::new(&graph.without(edge).0).jungle);
                    evaluator.jungle(&changed, Change::Nothing, &mut Parts::default())?
                } else {
                    jungle_after(Change::Nothing, &mut evaluator)?
                };
                let height = match &mut main_block {
                    Some(main_block) => main_block.value_after(Some(index))?,
                    None => heights
                        .get(index)
                        .and_then(|left| left.as_number().cloned())
                        .expect("each cut leaves a number"),
                };
                evaluator.export_sum(&height, game)?
            }
        });
        Ok(())
    })
}
