//! Sets of ordinal heaps that are finitely many intervals. Nim-addition keeps them so.

use hackenbush_values::{Budget, Limit, Ordinal, UBig};

/// The most bounds that a set may have while it is worked out.
const MAX_BOUNDS: usize = 1 << 16;

/// A set of heaps, as the places where it starts and stops in turn, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeapSet(Vec<Ordinal>);

impl HeapSet {
    pub fn all() -> Self {
        Self(vec![Ordinal::ZERO])
    }

    pub fn zero() -> Self {
        Self(vec![Ordinal::ZERO, Ordinal::ONE])
    }

    pub fn contains(&self, heap: &Ordinal) -> bool {
        self.0.partition_point(|bound| bound <= heap) % 2 == 1
    }

    /// Whether it has every heap or none.
    pub fn is_uniform(&self) -> bool {
        self.0.iter().all(Ordinal::is_zero)
    }

    /// Each interval's least heap, and the first past it, if any.
    pub fn intervals(&self) -> impl DoubleEndedIterator<Item = (&Ordinal, Option<&Ordinal>)> {
        self.0.chunks(2).map(|bounds| (&bounds[0], bounds.get(1)))
    }

    pub fn complement(mut self) -> Self {
        self.0.push(Ordinal::ZERO);
        Self::toggled_at(self.0)
    }

    pub fn union(&self, other: &Self) -> Self {
        let both = self.intervals().chain(other.intervals());
        Self::covering(both.map(|(start, end)| (start.clone(), end.cloned())).collect())
    }

    /// The heaps that give a member when they stand on a stalk of this `length`.
    pub fn above(&self, length: &Ordinal) -> Self {
        let lowered = self.0.iter().map(|bound| bound.after(length).unwrap_or_default());
        Self::toggled_at(lowered.collect())
    }

    /// The Nim-sum of each member with `heap`.
    pub fn plus(&self, heap: &Ordinal, budget: &Budget) -> Result<Self, Limit> {
        // The heaps below a bound make one aligned run for each of its digits. A run moves whole.
        let mut bounds = Vec::new();
        for bound in &self.0 {
            budget.check()?;
            bounds.push(Ordinal::ZERO);
            for digit in Digit::all_of(bound) {
                let start = &digit.round_down(&(bound ^ heap)) ^ &digit.value();
                bounds.extend([&start + &digit.value(), start]);
            }
            if bounds.len() > MAX_BOUNDS {
                return Err(Limit::Size);
            }
        }
        Ok(Self::toggled_at(bounds))
    }

    /// The Nim-sums of its members with every heap below `bound`.
    pub fn plus_any_below(&self, bound: &Ordinal, budget: &Budget) -> Result<Self, Limit> {
        let mut sums = Self::default();
        for digit in Digit::all_of(bound) {
            let widen = |(start, end): (_, Option<_>)| {
                (digit.round_down(start), end.map(|end| digit.round_up(end)))
            };
            let widened = Self::covering(self.intervals().map(widen).collect());
            sums = sums.union(&widened.plus(&(&digit.round_down(bound) ^ &digit.value()), budget)?);
        }
        Ok(sums)
    }

    fn toggled_at(mut bounds: Vec<Ordinal>) -> Self {
        bounds.sort_unstable();
        let odd = bounds.chunk_by(Ordinal::eq).filter(|equal| equal.len() % 2 == 1);
        Self(odd.map(|equal| equal[0].clone()).collect())
    }

    fn covering(mut intervals: Vec<(Ordinal, Option<Ordinal>)>) -> Self {
        intervals.sort_unstable();
        let mut bounds: Vec<Ordinal> = Vec::new();
        for (start, end) in intervals {
            let reached = bounds.pop_if(|last| *last >= start);
            bounds.extend(reached.is_none().then_some(start));
            let Some(end) = end else { break };
            bounds.push(end.max(reached.unwrap_or_default()));
        }
        Self(bounds)
    }
}

/// A binary digit of an ordinal, worth ω^`exponent` · 2^`place`.
struct Digit {
    exponent: Ordinal,
    place: usize,
}

impl Digit {
    /// The digits that are 1.
    fn all_of(heap: &Ordinal) -> impl Iterator<Item = Self> {
        heap.terms().flat_map(|(exponent, mut count)| {
            std::iter::from_fn(move || {
                let place = count.trailing_zeros()?;
                count -= UBig::ONE << place;
                Some(Self { exponent: exponent.clone(), place })
            })
        })
    }

    fn value(&self) -> Ordinal {
        let term = (self.exponent.clone(), UBig::ONE << self.place);
        Ordinal::from_terms([term]).expect("the exponent is an ordinal's")
    }

    /// `heap` without its lower digits.
    fn round_down(&self, heap: &Ordinal) -> Ordinal {
        let kept = heap.terms().filter(|term| term.0 >= self.exponent).map(|(exponent, count)| {
            let dropped = if exponent == self.exponent { self.place } else { 0 };
            (exponent, count >> dropped << dropped)
        });
        Ordinal::from_terms(kept).expect("it is no larger")
    }

    fn round_up(&self, heap: &Ordinal) -> Ordinal {
        let floor = self.round_down(heap);
        if floor == *heap { floor } else { &floor + &self.value() }
    }
}
