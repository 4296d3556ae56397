//! Green forests with long edges. The method is that of `heaps`, but the links are the components.

use hackenbush_values::{Limit, Ordinal, Value};

use super::verdict::from_the_end;
use crate::graph::Link;
use crate::solve::reason::NAMED_PARTS;
use crate::solve::{Findings, Goal, Heights, Reason, Work};
use crate::{GROUND, Position};

/// The memory of the passes, for each edge.
const EDGE_BYTES: usize = 64;

const LINKS_PER_CHECK: usize = 1 << 12;

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Limit> {
    let graph = position.graph();
    let _reservation = work.budget.reserve(EDGE_BYTES.saturating_mul(graph.edge_count()))?;
    let mut lengths = vec![None; graph.edge_count()];
    for long in position.long_edges() {
        lengths[long.edge as usize] = Some(long.word().len());
    }
    let one = Ordinal::ONE;
    let length = |link: Link| lengths[link.edge as usize].unwrap_or(&one);
    let poll = |step: usize| match step % LINKS_PER_CHECK {
        0 => work.budget.check(),
        _ => Ok(()),
    };

    let mut loads = vec![Ordinal::ZERO; graph.vertex_count()];
    let mut is_fork = vec![false; graph.vertex_count()];
    for (step, link) in graph.links().rev().enumerate() {
        poll(step)?;
        let [below, above] = loads
            .get_disjoint_mut([link.parent as usize, link.child as usize])
            .expect("a link is no loop");
        match above.is_zero() {
            true => *below ^= length(link),
            false => *below ^= &(length(link) + above),
        }
        is_fork[link.parent as usize] = true;
    }
    let value = |link: Link| length(link) + &loads[link.child as usize];
    let total = &loads[GROUND as usize];
    found.settle_value(Value::ordinal_nimber(total.clone()));
    if goal != Goal::Everything {
        return Ok(());
    }
    let trunks = graph.links().filter(|link| link.parent == GROUND);
    let first = trunks.clone().take(NAMED_PARTS).map(value).map(Value::ordinal_nimber).collect();
    found.reason = Some(Reason::Parts { first, count: trunks.count() });

    // By vertex: the Nim-sum by which its load must change. No cut changes nothing.
    let mut changes = vec![Ordinal::ZERO; graph.vertex_count()];
    changes[GROUND as usize] = total.clone();
    let (mut wins, mut heights) = (vec![Some(false); graph.edge_count()], Vec::new());
    for (step, link) in graph.links().enumerate() {
        poll(step)?;
        let (change, child) = (&changes[link.parent as usize], link.child as usize);
        if change.is_zero() || !is_fork[child] && !length(link).is_lowered_by(change) {
            continue;
        }
        let target = &value(link) ^ change;
        if let Some(load) = target.after(length(link)) {
            changes[child] = &load ^ &loads[child];
            continue;
        }
        wins[link.edge as usize] = Some(true);
        if let Some(length) = lengths[link.edge as usize] {
            let place = match graph.ends(link.edge)[1] == link.child {
                true => target,
                false => from_the_end(length, &target),
            };
            heights.push((link.edge, Heights::At(place)));
        }
    }
    heights.sort_unstable_by_key(|(edge, _)| *edge);
    (found.cut_wins.blue, found.heights.blue) = (wins.clone(), heights.clone());
    (found.cut_wins.red, found.heights.red) = (wins, heights);
    Ok(())
}
