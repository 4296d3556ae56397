//! Green pictures with long edges, which are Nim heaps of ordinal size.

use hackenbush_values::{Budget, Limit, Ordinal, Player, Unsolved, Value};

use super::skeleton::{Component, Kind, Part, Skeleton};
use super::skipped::{INFINITE_LOAD, Skipped};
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
    /// It would have to become infinite on a cycle, and then its effect is unknown.
    Infinite,
}

/// Carries the need up from the ground, and says of each edge which cuts leave `target`.
pub fn judge(
    valuation: &Valuation<'_, Ordinal>,
    target: &Ordinal,
    verdicts: &mut [Verdict],
) -> Result<(), Unsolved> {
    let skeleton = valuation.skeleton;
    let mut needs = vec![Need::Impossible; skeleton.graph.vertex_count()];
    let change = valuation.load(GROUND)? ^ target;
    if !change.is_zero() {
        needs[GROUND as usize] = Need::Change(change);
    }
    let (mut skipped, mut infinite_components) = (Skipped::default(), None);
    for (index, component) in skeleton.components.iter().enumerate() {
        let mut settle = |verdict: Verdict| {
            component.edges().iter().for_each(|&edge| verdicts[edge as usize] = verdict.clone());
        };
        let above = match (&needs[component.root as usize], &component.kind) {
            (Need::Change(change), Kind::Bridge(bridge)) => {
                let target = valuation.value(index)? ^ change;
                let Some(load) = target.after(bridge.word().len()) else {
                    settle(Verdict::At(target));
                    continue;
                };
                settle(Verdict::Loses);
                Need::Change(&load ^ valuation.load(bridge.top)?)
            }
            (Need::Change(change), _) if change.is_finite() => {
                let target = valuation.value(index)? ^ change;
                for (edge, left) in valuation.options(index, None)? {
                    verdicts[edge as usize] = Verdict::of(Some(left == target));
                }
                if component.edges().iter().any(|&edge| skeleton.words[edge as usize].is_some()) {
                    skipped.pass::<()>(Err(Limit::Size.into()))?;
                }
                Need::Change(change.clone())
            }
            (Need::Change(_), _) => {
                settle(Verdict::Loses);
                Need::Infinite
            }
            (Need::Infinite, _)
                if infinite_components
                    .get_or_insert_with(|| find_infinite_components(skeleton))[index] =>
            {
                skipped.pass::<()>(Err(INFINITE_LOAD))?;
                Need::Infinite
            }
            _ => {
                settle(Verdict::Loses);
                continue;
            }
        };
        component.carriers().iter().for_each(|&vertex| needs[vertex as usize] = above.clone());
    }
    skipped.finish()
}

/// For each component, whether it is or holds up an infinite stalk.
fn find_infinite_components(skeleton: &Skeleton<'_>) -> Vec<bool> {
    let mut bears = vec![false; skeleton.graph.vertex_count()];
    let is_infinite = |component: &Component<'_>| {
        let kind = &component.kind;
        let is_endless = matches!(kind, Kind::Bridge(bridge) if !bridge.word().len().is_finite());
        let infinite =
            is_endless || component.carriers().iter().any(|&vertex| bears[vertex as usize]);
        bears[component.root as usize] |= infinite;
        infinite
    };
    let mut components: Vec<_> = skeleton.components.iter().rev().map(is_infinite).collect();
    components.reverse();
    components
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

    fn of_ring(ring: &Part<'_>, loads: &[Self], _: &Work) -> Result<Self, Unsolved> {
        fused(&ring.graph, |edge| ring.words[edge as usize], loads)
    }

    fn ring_options(
        ring: &Part<'_>,
        loads: &[Self],
        _: Option<Player>,
        work: &Work,
    ) -> Result<Vec<Option<Self>>, Unsolved> {
        let option = |(edge, word): (u32, &Option<&Stalk>)| {
            if word.is_some() {
                return Ok(None);
            }
            work.budget.check()?;
            let (rest, kept) = ring.graph.without(edge);
            fused(&rest, |edge| ring.words[kept[edge as usize] as usize], loads).map(Some)
        };
        (0..).zip(&ring.words).map(option).collect()
    }
}

/// The heap of a graph of finite edges, by fusion. That holds only under finite loads.
fn fused<'a>(
    graph: &Graph,
    word: impl Fn(u32) -> Option<&'a Stalk>,
    loads: &[Ordinal],
) -> Result<Ordinal, Unsolved> {
    if !loads.iter().all(Ordinal::is_finite) {
        return Err(INFINITE_LOAD);
    }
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
    Ok(heaps.swap_remove(GROUND as usize))
}
