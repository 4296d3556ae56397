//! The cuts of a green picture that leave a heap in a given set.

use hackenbush_values::{Ordinal, Player, Refusal, Unsolved};

use super::heap_set::HeapSet;
use crate::GROUND;
use crate::solve::Findings;
use crate::solve::long::heaps;
use crate::solve::long::skeleton::{Bridge, Kind, Skeleton};
use crate::solve::long::skipped::Skipped;
use crate::solve::long::valuation::Valuation;
use crate::solve::long::verdict::{self, Verdict};

/// Records them as `player`'s winning cuts. `edges` places the picture's edges in `found`.
pub fn record(
    valuation: &Valuation<'_, Ordinal>,
    (player, wanted): (Player, &HeapSet),
    edges: &[u32],
    found: &mut Findings,
) -> Result<(), Unsolved> {
    let (skeleton, budget) = (valuation.skeleton, &valuation.work.budget);
    let (mut skipped, sizes) = (Skipped::default(), heaps::load_sizes(skeleton));
    // By vertex: the loads that would do, unless no set of intervals is known to hold just those.
    let mut needs = vec![None; sizes.len()];
    needs[GROUND as usize] = Some(wanted.clone());
    for (index, component) in skeleton.components.iter().enumerate() {
        let Some(need) = &needs[component.root as usize] else { continue };
        let value = valuation.value(index)?;
        let need = need.plus(&(valuation.load(component.root)? ^ value), budget)?;
        if let Kind::Bridge(bridge) = &component.kind {
            let edge = edges[bridge.edge as usize];
            record_bridge(skeleton, bridge, (player, &need), edge, found);
            needs[bridge.top as usize] = Some(need.above(bridge.word().len()));
            continue;
        }
        for (edge, left) in skipped.pass(valuation.options(index, None))?.unwrap_or_default() {
            found.cut_wins[player][edges[edge as usize] as usize] = Some(need.contains(&left));
        }
        let carriers = component.carriers();
        if need.is_uniform() || carriers.iter().all(|&top| sizes[top as usize].is_finite()) {
            for &top in carriers {
                needs[top as usize] = Some(need.plus(&(valuation.load(top)? ^ value), budget)?);
            }
        }
    }
    let is_open =
        |found: &Findings, edge: usize| found.cut_wins[player][edges[edge] as usize].is_none();
    if !(0..edges.len()).any(|edge| is_open(found, edge)) {
        return skipped.finish();
    }
    // If it wins to lower the heap at all, it wins to lower it to the least that is wanted.
    if let Some((least, _)) = wanted.intervals().next() {
        let mut verdicts = vec![Verdict::Unknown; edges.len()];
        skipped.pass(heaps::judge(valuation, least, &mut verdicts))?;
        for (edge, verdict) in verdicts.iter_mut().enumerate() {
            if *verdict == Verdict::Loses || !is_open(found, edge) {
                *verdict = Verdict::Unknown;
            }
        }
        verdict::record(skeleton, (player, &verdicts), |edge| edges[edge as usize], found);
    }
    skipped.finish().and(Err(Refusal::UndecidedCuts.into()))
}

fn record_bridge(
    skeleton: &Skeleton<'_>,
    bridge: &Bridge<'_>,
    (player, heights): (Player, &HeapSet),
    edge: u32,
    found: &mut Findings,
) {
    let (word, length) = (bridge.word(), bridge.word().len());
    let within = heights.intervals().filter(|(start, _)| *start < length);
    let within = within.map(|(start, end)| [start, end.map_or(length, |end| end.min(length))]);
    let mirrored = |height: &Ordinal| length.after(height).unwrap_or_default();
    let places: Vec<_> = match skeleton.upside_down[bridge.edge as usize] {
        false => within.map(|ends| ends.map(Ordinal::clone)).collect(),
        true => within.rev().map(|[start, end]| [end, start].map(mirrored)).collect(),
    };
    found.cut_wins[player][edge as usize] = Some(!places.is_empty());
    if skeleton.words[bridge.edge as usize].is_some() {
        let cuts = |[start, end]: &[Ordinal; 2]| verdict::cuts_between(word, player, start, end);
        found.heights[player].extend(places.iter().filter_map(cuts).map(|heights| (edge, heights)));
    }
}
