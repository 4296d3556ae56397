//! Green pictures with long edges, which are Nim heaps of ordinal size.

use std::cell::OnceCell;

use hackenbush_values::{Budget, Limit, Ordinal, Player, Unsolved, Value};

use super::loaded::LoadedSearch;
use super::skeleton::{Kind, Part, Skeleton};
use super::skipped::Skipped;
use super::valuation::{ComponentValue, Valuation};
use super::verdict::{self, Verdict};
use crate::graph::Graph;
use crate::solve::{Findings, Goal, Work};
use crate::{GROUND, Position, Stalk};

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Unsolved> {
    let skeleton = Skeleton::new(position, &work.budget)?;
    let valuation = Valuation::<Ordinal>::new(&skeleton, work);
    valuation.record(found)?;
    if goal != Goal::Everything {
        return Ok(());
    }
    let mut verdicts = vec![Verdict::Unknown; skeleton.words.len()];
    let judged = judge(&valuation, &Ordinal::ZERO, &mut verdicts);
    verdict::record(&skeleton, (Player::Blue, &verdicts), |edge| edge, found);
    found.cut_wins.red = found.cut_wins.blue.clone();
    found.heights.red = found.heights.blue.clone();
    judged
}

/// What must happen to the load on a vertex, for the picture to reach its target.
#[derive(Clone)]
enum Need {
    /// No cut can do it.
    Impossible,
    /// It must change by this Nim-sum.
    Change(Ordinal),
    /// It was too much work to find out.
    Unknown,
}

/// Carries the need up from the ground, and says of each edge which cuts leave `target`.
pub fn judge(
    valuation: &Valuation<'_, Ordinal>,
    target: &Ordinal,
    verdicts: &mut [Verdict],
) -> Result<(), Unsolved> {
    let skeleton = valuation.skeleton;
    let mut needs = vec![Need::Impossible; skeleton.graph.vertex_count()];
    needs[GROUND as usize] = Need::of(valuation.load(GROUND)? ^ target);
    let (mut skipped, sizes) = (Skipped::default(), OnceCell::new());
    for (index, component) in skeleton.components.iter().enumerate() {
        let mut settle = |verdict: Verdict| {
            component.edges().iter().for_each(|&edge| verdicts[edge as usize] = verdict.clone());
        };
        let change = match &needs[component.root as usize] {
            Need::Change(change) => change.clone(),
            Need::Impossible => {
                settle(Verdict::Loses);
                continue;
            }
            Need::Unknown => {
                component.carriers().iter().for_each(|&top| needs[top as usize] = Need::Unknown);
                continue;
            }
        };
        let target = valuation.value(index)? ^ &change;
        if let Kind::Bridge(bridge) = &component.kind {
            match target.after(bridge.word().len()) {
                None => settle(Verdict::At(target)),
                Some(load) => {
                    settle(Verdict::Loses);
                    needs[bridge.top as usize] = Need::of(&load ^ valuation.load(bridge.top)?);
                }
            }
            continue;
        }
        // No cut in a block changes the limit part of its value.
        if change.is_finite() {
            for (edge, left) in skipped.pass(valuation.options(index, None))?.unwrap_or_default() {
                verdicts[edge as usize] = Verdict::of(Some(left == target));
            }
            if component.edges().iter().any(|&edge| skeleton.words[edge as usize].is_some()) {
                skipped.pass::<()>(Err(Limit::Size.into()))?;
            }
        } else {
            settle(Verdict::Loses);
        }
        let Kind::Ring(ring) = &component.kind else { continue };
        let loads = valuation.ring_loads(ring, None)?;
        let is_fused = change.is_finite() && loads.iter().all(Ordinal::is_finite);
        let mut search = LoadedSearch::new(&valuation.work.budget);
        for (place, &vertex) in ring.vertices.iter().enumerate().skip(1) {
            let size = || &sizes.get_or_init(|| load_sizes(skeleton))[vertex as usize];
            let wanted = if is_fused {
                Ok(Some(&loads[place] ^ &change))
            } else if size().is_zero() {
                Ok(None)
            } else if is_spelled_out(ring) {
                let most = Some(size()).filter(|size| size.is_finite());
                search.load_for((&ring.graph, &loads), place, &target, most)
            } else {
                Err(Limit::Size)
            };
            needs[vertex as usize] = match skipped.pass(wanted.map_err(Unsolved::from))? {
                Some(Some(load)) => Need::of(&load ^ &loads[place]),
                Some(None) => Need::Impossible,
                None => Need::Unknown,
            };
        }
    }
    skipped.finish()
}

impl Need {
    /// Every cut changes the value.
    fn of(change: Ordinal) -> Self {
        if change.is_zero() { Self::Impossible } else { Self::Change(change) }
    }
}

/// By vertex: how many letters it holds up. If that is finite, no cut leaves it a larger heap.
pub fn load_sizes(skeleton: &Skeleton<'_>) -> Vec<Ordinal> {
    let (mut sizes, one) = (vec![Ordinal::ZERO; skeleton.graph.vertex_count()], Ordinal::ONE);
    for component in skeleton.components.iter().rev() {
        let length = |&edge: &u32| skeleton.words[edge as usize].map_or(&one, Stalk::len);
        let loads = component.carriers().iter().map(|&vertex| &sizes[vertex as usize]);
        let parts = component.edges().iter().map(length).chain(loads);
        let root = component.root as usize;
        sizes[root] = parts.fold(sizes[root].clone(), |sum, part| &sum + part);
    }
    sizes
}

fn is_spelled_out(ring: &Part<'_>) -> bool {
    ring.words.iter().all(Option::is_none)
}

impl ComponentValue for Ordinal {
    const COMPONENTS_PER_CHECK: usize = 1 << 10;

    fn from_value(value: &Value) -> Self {
        value.as_ordinal_nimber().expect("a green picture is a Nim heap")
    }

    fn into_value(self) -> Value {
        Value::ordinal_nimber(self)
    }

    fn plus(&self, other: &Self) -> Self {
        self ^ other
    }

    fn minus(&self, other: &Self) -> Self {
        self ^ other
    }

    fn on(&self, word: &Stalk, _: &Budget) -> Result<Self, Unsolved> {
        Ok(word.len() + self)
    }

    fn of_ring(ring: &Part<'_>, loads: &[Self], work: &Work) -> Result<Self, Unsolved> {
        match loads.iter().all(Self::is_finite) {
            true => Ok(fused(&ring.graph, |edge| ring.words[edge as usize], loads)),
            false if is_spelled_out(ring) => {
                Ok(LoadedSearch::new(&work.budget).heap(&ring.graph, loads)?)
            }
            false => Err(Limit::Size.into()),
        }
    }

    fn ring_options(
        ring: &Part<'_>,
        loads: &[Self],
        _: Option<Player>,
        work: &Work,
    ) -> Result<Vec<Option<Self>>, Unsolved> {
        let is_fused = loads.iter().all(Self::is_finite);
        if !is_fused && !is_spelled_out(ring) {
            return Err(Limit::Size.into());
        }
        let mut search = LoadedSearch::new(&work.budget);
        let option = |(edge, word): (u32, &Option<&Stalk>)| {
            if word.is_some() {
                return Ok(None);
            }
            work.budget.check()?;
            let (rest, kept) = ring.graph.without(edge);
            Ok(Some(match is_fused {
                true => fused(&rest, |edge| ring.words[kept[edge as usize] as usize], loads),
                false => search.heap(&rest, loads)?,
            }))
        };
        (0..).zip(&ring.words).map(option).collect()
    }
}

/// The heap of a graph of finite edges, by fusion. That holds only under finite loads.
fn fused<'a>(graph: &Graph, word: impl Fn(u32) -> Option<&'a Stalk>, loads: &[Ordinal]) -> Ordinal {
    let length = |edge| word(edge).map_or(Ordinal::ONE, |word| word.len().clone());
    let parity = |edge| Ordinal::from(u64::from(length(edge).finite_part() % 2_u8));
    let (mut heaps, tops) = (loads.to_vec(), graph.bridge_tops());
    for &chord in graph.chords() {
        let heap = &mut heaps[graph.ends(chord)[0] as usize];
        *heap = &*heap ^ &parity(chord);
    }
    for link in graph.links().rev() {
        let above = &heaps[link.child as usize];
        let share = match tops[link.edge as usize] {
            Some(_) => &length(link.edge) + above,
            None => &parity(link.edge) ^ above,
        };
        heaps[link.parent as usize] = &heaps[link.parent as usize] ^ &share;
    }
    heaps.swap_remove(GROUND as usize)
}
