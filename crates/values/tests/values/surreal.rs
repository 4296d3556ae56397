//! The laws of numbers, and of their sums with games and infinite nimbers.

use std::cmp::Ordering;

use fastrand::Rng;
use hackenbush_values::{Budget, Games, Ordinal, Outcome, Refusal, Surreal, Unsolved, Value};

use crate::random::{self, ratio};

#[test]
fn numbers_are_an_ordered_ring() {
    let mut rng = Rng::with_seed(1);
    let times = |x: &Surreal, y: &Surreal| x.checked_mul(y).unwrap();
    for _ in 0..500 {
        let [x, y, z] = &[(); 3].map(|()| random::number(&mut rng, 2));
        assert_eq!(x + y, y + x);
        assert_eq!(&(x + y) + z, x + &(y + z));
        assert_eq!(&(x + y) - y, *x);
        assert_eq!(x.cmp(y), (x - y).sign());
        assert_eq!(x.cmp(y), (x + z).cmp(&(y + z)));
        assert_eq!(times(x, &(y + z)), &times(x, y) + &times(z, x));
        assert_eq!(times(x, x).sign().is_gt(), !x.is_zero());
        let power = times(&Surreal::omega_power(y).unwrap(), &ratio(-6, 5));
        assert_eq!(times(x, &power).checked_div(&power).as_ref(), Ok(x));
    }
}

fn sum(one: &Value, other: &Value) -> Value {
    one.checked_add(other, &Budget::unlimited()).unwrap()
}

fn switch(blue: i64, red: i64) -> Value {
    let mut games = Games::new(&Budget::unlimited());
    let [blue, red] = [blue, red].map(|stop| games.number(&stop.into()).unwrap());
    let game = games.from_options(&[blue], &[red]).unwrap();
    games.export(game).unwrap()
}

fn ups(count: i64) -> Value {
    Value::number_up_star(0.into(), count.into(), 0u8.into())
}

#[test]
fn infinite_values_are_an_ordered_group() {
    let (mut rng, budget) = (Rng::with_seed(2), Budget::unlimited());
    for round in 0..400 {
        let [x, y, z] = &[(); 3].map(|()| {
            let rest = match round % 2 {
                0 => Value::ordinal_nimber(random::ordinal(&mut rng, 1)),
                _ => switch(rng.i64(-1..3), rng.i64(-2..2)),
            };
            sum(&sum(&random::number(&mut rng, 1).into(), &ups(rng.i64(-1..=1))), &rest)
        });
        assert_eq!(sum(x, y), sum(y, x));
        assert_eq!(sum(&sum(x, y), z), sum(x, &sum(y, z)));
        assert_eq!(sum(&sum(x, y), &-y), *x);
        assert_eq!(x.compare(y, &budget), sum(x, z).compare(&sum(y, z), &budget));
        assert_eq!(x.compare(y, &budget) == Ok(Some(Ordering::Equal)), x == y);
    }
}

#[test]
fn infinite_values_in_both_notations() {
    let omega = Surreal::omega();
    let tiny = Value::from(Surreal::from(1).checked_div(&omega).unwrap());
    let heap = &Ordinal::omega().checked_mul(&2.into()).unwrap() + &4.into();
    let root = Surreal::omega_power(&ratio(-1, 2)).unwrap();
    for (value, plain, pretty, outcome) in [
        (Value::from(&omega - &1.into()), "omega-1", "ω−1", Outcome::Blue),
        (Value::from(-&root), "-1/omega^(1/2)", "−1/√ω", Outcome::Red),
        (Value::ordinal_nimber(heap), "*(omega*2+4)", "*(ω·2+4)", Outcome::First),
        (
            sum(&ups(1), &Value::ordinal_nimber(Ordinal::omega())),
            "^+*omega",
            "↑ + *ω",
            Outcome::Blue,
        ),
        (sum(&tiny, &ups(-9)), "1/omega+v9", "1/ω + ↓9", Outcome::Blue),
        (sum(&tiny, &switch(2, 0)), "1+1/omega+{1|-1}", "1+1/ω + {1|−1}", Outcome::Blue),
    ] {
        assert_eq!(
            (&*value.to_string(), &*value.pretty(80), value.outcome()),
            (plain, pretty, outcome)
        );
    }
}

#[test]
fn an_infinite_nimber_beside_braces_is_refused() {
    let sum =
        Value::ordinal_nimber(Ordinal::omega()).checked_add(&switch(1, -1), &Budget::unlimited());
    assert_eq!(sum, Err(Unsolved::Unsupported(Refusal::InfiniteNimberInSum)));
}
