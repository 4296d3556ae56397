//! What the mountain and the jungle each tell of the whole picture.

use std::ops::Bound;

use hackenbush_values::{Dyadic, Outcome, Value};

use crate::solve::{Bounds, Findings, Reason};

/// Bounds stand 2⁻¹⁰ from the mountain. Any positive margin would be true.
const MARGIN_EXPONENT: usize = 10;

/// The jungle is infinitesimal, so a mountain that is not zero wins, and is all but the value.
pub fn record_mountain(mountain: &Findings, found: &mut Findings) {
    if found.value.is_some() {
        return;
    }
    found.outcome =
        mountain.outcome.filter(|&outcome| outcome != Outcome::Second).or(found.outcome);
    let height = mountain.value.as_ref().and_then(Value::as_number).cloned();
    let exact = |height: &Dyadic| {
        let end = Bound::Included(height.clone());
        Bounds { low: end.clone(), high: end }
    };
    let widened = |end, direction: i64| match end {
        Bound::Included(end) => {
            let exponent = Dyadic::exponent(&end).saturating_add(1).max(MARGIN_EXPONENT);
            Bound::Excluded(&end + &Dyadic::new(direction.into(), exponent))
        }
        open => open,
    };
    let bounds = height.as_ref().map(exact).or_else(|| mountain.bounds.clone());
    found.bounds =
        bounds.map(|Bounds { low, high }| Bounds { low: widened(low, -1), high: widened(high, 1) });
    found.reason =
        Some(Reason::MountainAndJungle { mountain: height.map(Value::from), jungle: None });
}

/// Records who wins a picture whose mountain is zero.
pub fn record_winner(outcome: Outcome, found: &mut Findings) {
    found.outcome = Some(outcome);
    match (outcome, &mut found.bounds) {
        (Outcome::Second, _) => record_value(&Dyadic::ZERO, [0.into(), 0.into()], found),
        (Outcome::Blue, Some(bounds)) => bounds.low = Bound::Excluded(Dyadic::ZERO),
        (Outcome::Red, Some(bounds)) => bounds.high = Bound::Excluded(Dyadic::ZERO),
        _ => {}
    }
}

pub fn record_value(height: &Dyadic, [whole, jungle]: [Value; 2], found: &mut Findings) {
    found.settle_value(whole);
    let (mountain, jungle) = (Some(height.clone().into()), Some(jungle));
    found.reason = Some(Reason::MountainAndJungle { mountain, jungle });
}
