//! Pictures are compared without their values where those are hard.

use std::cmp::Ordering::{Equal, Greater, Less};

use hackenbush_calc::{Calculation, Calculator, Comparison};
use hackenbush_values::{Budget, Value};

fn compare(text: &str) -> Comparison {
    match Calculator::default().calculate(text, &Budget::new(1 << 28)) {
        Ok(Some(Calculation::Comparison(comparison))) => comparison,
        other => panic!("{text}: {other:?}"),
    }
}

/// A grid of 120 edges in both colours, on one blue trunk.
fn hard_picture() -> String {
    let colour = |edge: u32| if edge * edge % 13 < 6 { "blue" } else { "red" };
    let cell = |top: u32| {
        let below = top.saturating_sub(8).max(1);
        format!("{} {top} {}; {below} {top} {}; ", top - 1, colour(2 * top), colour(2 * top + 1))
    };
    format!("picture({}0 1 blue)", String::from_iter((2..62).map(cell)))
}

#[test]
fn a_hard_picture_is_compared_by_playing_the_difference() {
    let hard = hard_picture();
    for (text, order) in [
        (format!("{hard} ? 0"), Some(Greater)),
        (format!("-{hard} ? *"), Some(Less)),
        (format!("x = 1/2; {hard} + (1 - x)/2 ? {hard} - (-1/4)"), Some(Equal)),
        (format!("{hard} ? {hard}"), Some(Equal)),
        (format!("{hard} - 1/2 ? {hard} + stalks(RB) + *2"), None),
    ] {
        let found = compare(&text);
        assert_eq!((found.values, found.order), (None, order), "{text}");
    }
}

#[test]
fn easy_pictures_keep_their_values() {
    let found = compare("stalks(BR) + stalks(BR) >= 2 - stalks(B)");
    assert_eq!((found.values, found.holds), (Some([Value::from(1), Value::from(1)]), Some(true)));
    assert_eq!(compare("stalks(B^w) > 1000").holds, Some(true));
}
