//! Flower gardens with long or infinite stems and blossoms. They generally have no finite form, but
//! their winner and their winning cuts can be found. `docs/theory/infinite-flowers.md` has the proofs.

mod garden;
mod green_cuts;
mod heap_set;
mod search;

pub use garden::Garden;
use hackenbush_values::{ByPlayer, Limit, Ordinal, Outcome, Player, Surreal, Unsolved, Value};
use search::{Flower, FlowerSearch};

use super::signs::seen_by;
use super::skeleton::Skeleton;
use super::skipped::Skipped;
use super::thresholds::{self, Threshold};
use super::valuation::{ComponentValue, Valuation};
use super::verdict::{self, Verdict};
use crate::GROUND;
use crate::solve::{Findings, Goal, Reason, Work};

/// Records the winner and the cuts, as far as the goal asks, and the value if all flowers cancel.
pub fn solve(
    garden: &Garden,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Unsolved> {
    let work = &work.on_a_piece();
    let (stems, blossoms) = (skeletons(&garden.stems, work)?, skeletons(&garden.blossoms, work)?);
    let (stems, blossoms) = (valuations(&stems, work), valuations(&blossoms, work));
    let green = Skeleton::new(&garden.heap.position, &work.budget)?;
    let green = Valuation::<Ordinal>::new(&green, work);
    let mut sum = Sum::new(&stems, &blossoms, green.load(GROUND)?, work)?;

    let (uncancelled, bare) = search::simplified(sum.flowers.iter().cloned());
    if uncancelled.is_empty() {
        found.settle_value(Value::ordinal_nimber(&bare ^ sum.heap));
    }
    if goal == Goal::Value {
        return Ok(());
    }
    let count = |sign| uncancelled.iter().filter(|flower| flower.rank.signum() == sign).count();
    found.reason = Some(Reason::Flowers(ByPlayer { blue: count(1), red: count(-1) }));
    let [blue, red] = Player::BOTH.map(|player| sum.search.safe_heaps(&sum.flowers, player));
    let safe = ByPlayer { blue: blue?, red: red? };
    let starts = ByPlayer::from_fn(|player| !safe[!player].contains(sum.heap));
    found.outcome = Some(Outcome::from_starts(starts));
    if goal == Goal::Outcome {
        return Ok(());
    }

    found.losers_cuts_lose();
    let mut skipped = Skipped::default();
    let mut record_cuts = |player| {
        skipped.pass(green_cuts::record(
            &green,
            (player, &safe[player]),
            &garden.heap.edges,
            found,
        ))?;
        for (index, (stem, edges)) in stems.iter().zip(&garden.stems).enumerate() {
            let others = sum.flowers[..index].iter().chain(&sum.flowers[index + 1..]);
            let heights = sum.search.safe_heaps(others, player)?.plus(sum.heap, &work.budget)?;
            skipped.pass(green_cuts::record(stem, (player, &heights), &edges.edges, found))?;
        }
        for (index, (blossom, edges)) in blossoms.iter().zip(&garden.blossoms).enumerate() {
            let mut verdicts = vec![Verdict::Unknown; edges.edges.len()];
            skipped.pass(sum.judge_blossom(index, blossom, player, &mut verdicts))?;
            let rename = |edge: u32| edges.edges[edge as usize];
            verdict::record(blossom.skeleton, (player, &verdicts), rename, found);
        }
        Ok(())
    };
    let recorded: Result<(), Unsolved> =
        Player::BOTH.into_iter().filter(|&player| starts[player]).try_for_each(&mut record_cuts);
    Player::BOTH.into_iter().for_each(|player| found.heights[player].sort_by_key(|it| it.0));
    recorded.and(skipped.finish())
}

fn skeletons<'a>(all: &'a [garden::Excerpt], work: &Work) -> Result<Vec<Skeleton<'a>>, Limit> {
    all.iter().map(|excerpt| Skeleton::new(&excerpt.position, &work.budget)).collect()
}

fn valuations<'a, W: ComponentValue>(
    all: &'a [Skeleton<'a>],
    work: &'a Work,
) -> Vec<Valuation<'a, W>> {
    all.iter().map(|skeleton| Valuation::new(skeleton, work)).collect()
}

/// A garden with its parts valued.
struct Sum<'a> {
    flowers: Vec<Flower>,
    heap: &'a Ordinal,
    /// The sizes of the blossoms' values, ascending from 0. Each has the rank of twice its place,
    /// which leaves the odd ranks for the numbers between.
    sizes: Vec<Surreal>,
    search: FlowerSearch<'a>,
}

impl<'a> Sum<'a> {
    fn new(
        stems: &[Valuation<'_, Ordinal>],
        blossoms: &[Valuation<'_, Surreal>],
        heap: &'a Ordinal,
        work: &'a Work,
    ) -> Result<Self, Unsolved> {
        let numbers = blossoms.iter().map(|blossom| blossom.load(GROUND));
        let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
        let size = |number: &Surreal| number.clone().max(-number);
        let mut sizes: Vec<_> = numbers.iter().copied().map(size).chain([Surreal::ZERO]).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let flower = |(stem, number): (&Valuation<'_, Ordinal>, &Surreal)| {
            let place = sizes.partition_point(|other| *other < size(number)) as i64;
            Ok(Flower { stem: stem.load(GROUND)?.clone(), rank: 2 * place * number.sign() as i64 })
        };
        let flowers = stems.iter().zip(numbers).map(flower).collect::<Result<_, Unsolved>>()?;
        Ok(Self { flowers, heap, sizes, search: FlowerSearch::new(&work.budget) })
    }

    /// A better blossom never hurts, so bisection finds the least rank that a cut may leave.
    fn judge_blossom(
        &mut self,
        index: usize,
        blossom: &Valuation<'_, Surreal>,
        player: Player,
        verdicts: &mut [Verdict],
    ) -> Result<(), Unsolved> {
        let sign = if player == Player::Blue { 1 } else { -1 };
        let (lowest, own) = (1 - 2 * self.sizes.len() as i64, sign * self.flowers[index].rank);
        let (mut low, mut high, mut flowers) = (lowest, own, self.flowers.clone());
        while low < high {
            let middle = (low + high).div_euclid(2);
            flowers[index].rank = sign * middle;
            match self.search.safe_heaps(&flowers, player)?.contains(self.heap) {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        if low == own || low == lowest {
            verdicts.fill(Verdict::of(Some(low == lowest)));
            return Ok(());
        }
        let (place, strict) = (low.div_euclid(2), low % 2 != 0);
        let size = &self.sizes[place.unsigned_abs() as usize];
        let target = seen_by(if place < 0 { !player } else { player }, size);
        thresholds::judge(blossom, Threshold { player, strict }, &target, verdicts)
    }
}
