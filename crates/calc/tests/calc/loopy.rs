//! Loopy values, against the pictures that have them.

use std::cmp::Ordering::{Equal, Greater, Less};

use hackenbush_calc::{Answer, Calculation, Calculator, Difference, parse_value};
use hackenbush_core::Solver;
use hackenbush_formats::Drawing;
use hackenbush_values::{Budget, Refusal};

const WORDS: [&str; 14] = [
    "B*w",
    "R*w",
    "G*w",
    "B R*w",
    "R B*w",
    "B R*w + R B*w",
    "BR + B R*w",
    "BR + R B*w + B R*w",
    "R B^w + B R*w",
    "BR",
    "GB",
    "G^w",
    "GRR + B R^w",
    "B + R",
];

fn answer(text: &str) -> Answer {
    let answer = Calculator::default().answer(text, &Budget::unlimited());
    answer.unwrap_or_else(|error| panic!("{text}: {error}")).unwrap()
}

fn order(text: &str) -> Option<std::cmp::Ordering> {
    let Answer::Calculation(Calculation::Comparison(found)) = answer(text) else { panic!() };
    found.order
}

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = WORDS.into_iter().flat_map(|one| WORDS.map(|other| (one, other)));
    all.filter(|(one, other)| one.contains('*') || other.contains('*'))
}

#[test]
fn sums_and_multiples_are_those_of_the_pictures_and_read_back() {
    for (one, other) in pairs() {
        for formula in ["a + b", "a - b", "3 × a - b × 2", "-2 × b - a + 0 × b"] {
            let text = format!("a = stalks({one}); b = stalks({other}); {formula}");
            let drawing = Calculator::default().picture(&text, None, &Budget::unlimited());
            let solution = Solver::default().solve(&drawing.unwrap().position().unwrap());
            let value = solution.loopy_value().unwrap();
            assert_eq!(value.outcome(), solution.outcome(), "{text}");
            for text in [text, value.to_string(), value.pretty(80)] {
                assert_eq!(answer(&text), Answer::Loopy(value.clone()), "{text}");
            }
        }
    }
}

#[test]
fn the_order_is_that_of_the_difference_wherever_that_decides() {
    let mut drawn = 0;
    for (one, other) in pairs() {
        let [a, b] = [one, other].map(|words| Drawing::from_stalks(words).unwrap());
        let played = Difference::of(&a, &b, &Solver::default()).unwrap();
        let found = order(&format!("stalks({one}) ? stalks({other})"));
        match played.order() {
            Some(order) => assert_eq!(found, order, "{one} and {other}"),
            None => assert_eq!(played.unsolved, Some(Refusal::Drawn.into())),
        }
        drawn += usize::from(played.is_drawn);
    }
    assert_eq!(drawn, 6, "each stopper equals itself");
}

#[test]
fn what_no_picture_shows() {
    for (text, wanted) in [
        ("dud ? dud", Some(Equal)),
        ("on ? dud", Some(Greater)),
        ("dud ? over", None),
        ("over + under ? over", Some(Less)),
        ("over + under ? v", None),
        ("over ? {0|-5}", Some(Greater)),
        ("over ? {5|0}", None),
        ("over ? {5|1/4}", Some(Less)),
        ("over + Miny(3) ? over", Some(Equal)),
        ("on = 3; on ? 3", Some(Equal)),
    ] {
        assert_eq!(order(text), wanted, "{text}");
    }
    for (text, cause) in
        [("over + {1|0}", "hot"), ("{0|over}", "loopy"), ("on / 2", "numbers"), ("on", "loopy")]
    {
        assert!(parse_value(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
