//! The calculator's language, and both notations for values.

use std::cmp::Ordering;

use hackenbush_calc::{Calculation, Calculator, Facts, build, evaluate};
use hackenbush_core::Solver;
use hackenbush_values::Value;

use crate::{Seeds, manual, reading, small_budget};

/// Longer values are not read back, which would take most of the time.
const MAX_CHARS: usize = 500;

/// A mistake has a place in the text, and a value prints as something that reads the same.
pub fn check(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    match Calculator::default().calculate(text, &small_budget()) {
        Ok(Some(Calculation::Value(value))) => check_value(&value),
        Ok(Some(Calculation::Comparison(comparison))) => {
            let Some([left, right]) = &comparison.values else { return };
            let reverse = right.compare(left, &small_budget());
            assert!(reverse.is_err() || reverse == Ok(comparison.order.map(Ordering::reverse)));
            assert_eq!(comparison.order == Some(Ordering::Equal), left == right);
        }
        Ok(None) => {}
        Err(error) => {
            assert!(text.get(error.span()).is_some(), "{error:?}");
            reading::check_message(&error.to_string());
            reading::check_message(error.help().unwrap_or_default());
            reading::check_message(&error.place(text).text);
        }
    }
}

fn check_value(value: &Value) {
    let pretty = value.pretty(MAX_CHARS);
    assert!(pretty.chars().count() <= MAX_CHARS, "{pretty}");
    if pretty.contains('…') {
        return;
    }
    let Some(plain) = value.plain() else { return };
    let definitions = value.subforms().into_iter().map(|(name, form)| format!("{name} = {form}\n"));
    let twice_less_once = format!("({plain}) + ({plain}) - ({plain})");
    for text in [&plain, &pretty, &definitions.collect(), &twice_less_once] {
        match evaluate(text, &small_budget()) {
            Ok(copy) => assert_eq!(&copy, value, "{text}"),
            Err(error) => assert!(error.limit().is_some(), "{error} in {text}"),
        }
    }
    // This has only to end, and within its budget.
    Facts::of(value, &small_budget());
    if let Ok(built) = build(value, &small_budget()) {
        let position = built.drawing().position().expect("a built picture stands");
        let found = Solver::new(small_budget()).value(&position);
        assert!(found.ok().is_none_or(|found| found == *value), "{}", built.stalks());
    }
}

/// The manual's expressions.
pub fn seeds() -> Seeds {
    ["reference/notation.md", "guides/infinite.md"].map(manual::code).concat()
}
