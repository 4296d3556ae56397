//! Built pictures have the values that were asked for.

use fastrand::Rng;
use hackenbush_calc::{Birth, BuildError, Neighbours, build};
use hackenbush_core::Solver;
use hackenbush_formats::{Drawing, ReadOptions, read};
use hackenbush_values::{Budget, Limit, Surreal, Value};

use crate::{random, value};

#[test]
fn solving_a_built_picture_gives_its_value() {
    let (mut rng, mut infinite) = (Rng::with_seed(1), 0);
    for _ in 0..600 {
        let wanted = random::number_up_star(&mut rng);
        let built = match build(&wanted, &Budget::unlimited()) {
            Err(BuildError::Unspellable) => continue,
            built => built.unwrap(),
        };
        let listed = read(built.edge_list().as_bytes(), &ReadOptions::default()).unwrap().drawings;
        for drawing in
            [built.drawing(), &listed[0], &Drawing::from_stalks(&built.stalks()).unwrap()]
        {
            let found = Solver::default().value(&drawing.position().unwrap());
            assert_eq!(
                found.map_err(|why| why.cause()).as_ref(),
                Ok(&wanted),
                "{}",
                built.stalks()
            );
        }
        infinite += usize::from(!wanted.is_short());
    }
    assert!(infinite > 150, "{infinite}");
}

#[test]
fn known_pictures() {
    for (text, stalks) in [
        ("0", "B + R"),
        ("-5/8", "RBRB"),
        ("1/5", "BR (RRBB)^w"),
        ("10**20", "B^100000000000000000000"),
        ("1/√w", "B R^w B^w"),
        ("v", "GR + G"),
        ("1^^ + *w", "B + GB + GB + G^w"),
    ] {
        assert_eq!(build(&value(text), &Budget::unlimited()).unwrap().stalks(), stalks);
    }
}

#[test]
fn a_value_with_no_picture_gets_its_reason() {
    for (text, reason) in [
        ("w + {2|1}", BuildError::Hot),
        ("1 + tiny(3)", BuildError::NotAllSmall),
        ("w/3", BuildError::Unspellable),
        ("w^(1/3)", BuildError::Unspellable),
        ("1/3 + ^<2>", BuildError::NoRule),
        ("^1000000000", BuildError::Limit(Limit::Size)),
    ] {
        assert_eq!(build(&value(text), &Budget::unlimited()).unwrap_err(), reason, "{text}");
    }
}

fn listed(neighbours: &Neighbours) -> Vec<Surreal> {
    match neighbours {
        Neighbours::None => Vec::new(),
        Neighbours::Nearest(number) => vec![number.clone()],
        Neighbours::Endless(numbers) => numbers.clone(),
    }
}

#[test]
fn a_number_is_born_between_older_ones() {
    let (mut rng, budget) = (Rng::with_seed(2), Budget::unlimited());
    for _ in 0..500 {
        let number = random::number(&mut rng, 2);
        let Ok(birth) = Birth::of(&number, &budget) else { continue };
        let (below, mut above) = (listed(&birth.below), listed(&birth.above));
        above.reverse();
        assert!(below.iter().chain([&number]).chain(&above).is_sorted_by(|a, b| a < b), "{number}");
        assert!(
            below
                .iter()
                .chain(&above)
                .all(|older| older.birthday(&budget).unwrap() < *birth.signs.len())
        );
        if ![&birth.below, &birth.above].iter().any(|side| matches!(side, Neighbours::Endless(_))) {
            let [blue, red] =
                [below, above].map(|side| side.into_iter().map(Value::from).collect::<Vec<_>>());
            assert_eq!(Value::from_options(&blue, &red, &budget), Ok(number.into()));
        }
    }
}

#[test]
fn endless_neighbours_approach_the_number() {
    for (text, below) in [
        ("w", "[1, 2, 3]"),
        ("w^w", "[omega, omega^2, omega^3]"),
        ("w^2 + w^2 - 1", "[omega^2+omega, omega^2+2*omega, omega^2+3*omega]"),
        ("2/3", "[0, 1/2, 5/8]"),
    ] {
        let birth = Birth::of(&value(text).as_surreal().unwrap(), &Budget::unlimited()).unwrap();
        assert_eq!(format!("{:?}", birth.below), format!("Endless({below})"));
    }
}
