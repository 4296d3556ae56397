//! The value that each cut leaves.

use std::collections::hash_map::Entry;

use hackenbush_values::{Dyadic, Limit, Value};
use rustc_hash::FxHashMap;

use super::jungle::{Change, Jungle};
use super::split::Split;
use super::value::Evaluator;
use crate::graph::Graph;
use crate::solve::{CutValues, Work, blue_red};

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    let mut after = vec![None; graph.edge_count()];
    let finished = fill(graph, work, &mut after);
    *values = CutValues::Values(after);
    finished
}

fn fill(graph: &Graph, work: &Work, after: &mut [Option<Value>]) -> Result<(), Limit> {
    let split = Split::new(graph);
    let (mut height, mut heights) = (Dyadic::ZERO, CutValues::Unknown);
    if split.mountain.edge_count() > 0 {
        height = blue_red::value(&split.mountain, work)?;
        blue_red::value_cuts(&split.mountain, work, &mut heights)?;
    }
    let jungle = Jungle::with_cuts(&split.jungle, work)?;
    let mut evaluator = Evaluator::new(work);

    let mut known: FxHashMap<Change, Value> = FxHashMap::default();
    for (&edge, &change) in split.jungle_edges.iter().zip(&jungle.cuts) {
        if let Entry::Vacant(entry) = known.entry(change) {
            let game = evaluator.jungle(&jungle, change)?;
            entry.insert(evaluator.export_sum(&height, game)?);
        }
        after[edge as usize] = known.get(&change).cloned();
    }

    let changes_jungle = split.cuts_changing_the_jungle(graph);
    let mut same_jungle = None;
    for (index, &edge) in (0..).zip(&split.mountain_edges) {
        let game = if changes_jungle[index as usize] {
            work.budget.check()?;
            let changed = Jungle::new(&Split::new(&graph.without(edge).0).jungle);
            evaluator.jungle(&changed, Change::Nothing)?
        } else if let Some(game) = same_jungle {
            game
        } else {
            *same_jungle.insert(evaluator.jungle(&jungle, Change::Nothing)?)
        };
        let height = heights.get(index);
        let height = height.as_ref().and_then(Value::as_number).expect("each cut leaves a number");
        after[edge as usize] = Some(evaluator.export_sum(height, game)?);
    }
    Ok(())
}
