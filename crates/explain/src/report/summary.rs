//! A value as a sum that people can read.

use hackenbush_values::{Budget, Outcome, Surreal, Value};

use crate::allowance::allowance;

/// What finding an atomic weight may cost.
const WEIGHT_CHECKS: usize = 100;
const WEIGHT_BYTES: usize = 1 << 28;

/// Braces that are no longer than this, such as `{0|−1}`, say more than words would.
const SHORT_CHARS: usize = 16;

/// A value without nested braces: its number, plus its ups and star, or else the sign and atomic
/// weight of its infinitesimal. With less room than about 64 characters, it says less.
///
/// ```
/// use hackenbush_core::Solver;
/// use hackenbush_explain::report::summary;
/// use hackenbush_formats::Drawing;
///
/// let value = Solver::default().value(&Drawing::from_stalks("BR + GGB")?.position()?)?;
/// assert_eq!(summary(&value, 64), "1/2 + a fuzzy infinitesimal of atomic weight 1");
/// assert_eq!(summary(&value, 12), "1/2 + ε");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn summary(value: &Value, max_chars: usize) -> String {
    if is_named(value) {
        return value.pretty(max_chars);
    }
    let stops = value.stops();
    let spelt = |number: &Surreal| Value::from(number.clone()).pretty(max_chars / 2);
    let texts = if stops.blue == stops.red {
        let (number, rest) = value.split_number();
        near_number((!number.is_zero()).then(|| spelt(&number)), &rest)
    } else {
        let braces = Some(value.pretty(SHORT_CHARS)).filter(|braces| !braces.contains('…'));
        let words =
            format!("a hot game with stops {} and {}", spelt(&stops.blue), spelt(&stops.red));
        braces.into_iter().chain([words, "hot".to_owned()]).collect()
    };
    let fitting = texts.into_iter().find(|text| text.chars().count() <= max_chars);
    fitting.unwrap_or_else(|| "…".to_owned())
}

/// Whether the value is a number plus ups plus a nimber, so that its summary is exact.
pub fn is_named(value: &Value) -> bool {
    value.as_number_up_star().is_some()
}

/// The ways to say it, longest first.
fn near_number(number: Option<String>, rest: &Value) -> Vec<String> {
    let sign = match rest.outcome() {
        Outcome::Blue => "positive",
        Outcome::Red => "negative",
        Outcome::First | Outcome::Second => "fuzzy",
    };
    let lead = number.map(|number| number + " + ").unwrap_or_default();
    let weight = rest.atomic_weight(&allowance(&Budget::new(WEIGHT_BYTES), WEIGHT_CHECKS));
    let mut texts = match weight.ok().flatten().map(|weight| weight.pretty(SHORT_CHARS)) {
        Some(weight) => vec![
            format!("{lead}a {sign} infinitesimal of atomic weight {weight}"),
            format!("{lead}{sign} ε of weight {weight}"),
        ],
        None => vec![format!("{lead}a {sign} infinitesimal")],
    };
    texts.extend([format!("{lead}{sign} ε"), format!("{lead}ε")]);
    texts
}
