//! Deep forms, huge leaves, and budgets that run out.

use std::cmp::Ordering;
use std::collections::HashSet;

use hackenbush_values::{Budget, Dyadic, Game, Games, IBig, Limit, Outcome, UBig, Value};

/// The value of a green edge under `height` blue ones, which is a form of about that depth.
fn flower(games: &mut Games, height: i64) -> Result<Game, Limit> {
    let (stem, blossom) = (games.nimber(1)?, games.number(&height.into())?);
    games.ordinal_sum(stem, blossom)
}

#[test]
fn deep_forms_need_no_deep_stack() {
    let work = || {
        let mut games = Games::new(&Budget::unlimited());
        let [lower, higher] = [20_000, 20_001].map(|height| flower(&mut games, height).unwrap());
        assert_eq!((games.le(lower, higher), games.le(higher, lower)), (Ok(true), Ok(false)));
        let star = games.nimber(1).unwrap();
        let sum = games.add(lower, star).unwrap();
        assert_eq!((games.outcome(sum), games.add(sum, star)), (Outcome::Blue, Ok(lower)));

        let negative = games.neg(higher).unwrap();
        let [value, negative] = [higher, negative].map(|game| games.export(game).unwrap());
        assert_eq!(games.import(&value), Ok(higher));
        assert_eq!(HashSet::from([-&value, negative]).len(), 1);
        assert_eq!((value.plain(), value.outcome()), (None, Outcome::First));
        assert!(value.to_string().ends_with("; {0,g19999|0}"));
        assert!(value.pretty(60).starts_with("{0,{0,"));
        let shallower = flower(&mut games, 10_000).and_then(|game| games.export(game)).unwrap();
        assert_eq!(shallower.plain().unwrap().matches('{').count(), 9_999);
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn huge_leaves_are_not_unfolded() {
    let budget = Budget::new(100_000);
    let star = Value::number_up_star(Dyadic::ZERO, IBig::ZERO, UBig::ONE << 500);
    let ups = Value::number_up_star(Dyadic::ZERO, IBig::ONE << 500, UBig::ZERO);
    let sum = star.checked_add(&ups, &budget).unwrap();
    assert_eq!(sum.checked_add(&star, &budget), Ok(ups.clone()));
    assert_eq!(sum.compare(&ups, &budget), Ok(None));

    let mut games = Games::new(&budget);
    let form = flower(&mut games, 3).and_then(|game| games.export(game)).unwrap();
    assert_eq!(form.compare(&ups, &budget), Ok(Some(Ordering::Less)));
    for remote in [star.clone(), Value::nimber(1_000_000_000)] {
        assert_eq!(form.compare(&remote, &budget), Ok(Some(Ordering::Greater)));
    }
    assert_eq!(form.checked_add(&star, &budget), Err(Limit::Size.into()));
    let deep_red = Value::from(-1_000_000_000_000);
    assert_eq!(Value::from(1).ordinal_sum(&deep_red, &budget), Err(Limit::Size.into()));
}

#[test]
fn a_store_survives_running_out_at_any_point() {
    let sum = |games: &mut Games| {
        let (one, other) = (flower(games, 9)?, flower(games, -14)?);
        let sum = games.add(one, other)?;
        games.export(sum)
    };
    let expected = sum(&mut Games::new(&Budget::unlimited())).unwrap();
    for spare in (0..8_000).step_by(37) {
        let budget = Budget::new(1 << 24);
        let hoard = budget.reserve((1 << 24) - spare).unwrap();
        let mut games = Games::new(&budget);
        assert_eq!(sum(&mut games), Err(Limit::Memory));
        drop(hoard);
        assert_eq!(sum(&mut games).as_ref(), Ok(&expected));
        drop(games);
        assert_eq!(budget.free_bytes(), 1 << 24);
    }
}

#[test]
fn long_work_heeds_the_clock() {
    let budget = Budget::unlimited().watched_by(|| Some(Limit::Time));
    assert_eq!(flower(&mut Games::new(&budget), i64::MAX), Err(Limit::Time));
}
