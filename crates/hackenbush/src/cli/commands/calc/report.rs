//! Values and comparisons, for people.

use std::cmp::Ordering;
use std::io;

use crate::cli::output::Output;
use crate::cli::output::text::abridged;
use crate::{Comparison, Facts, LoopyValue, Outcome, Surreal, Value};

/// The room for the value itself, and for each of its measures.
const VALUE_CHARS: usize = 800;
const MEASURE_CHARS: usize = 64;

pub fn table(value: &Value, facts: &Facts, out: &mut Output) -> io::Result<()> {
    let styles = out.styles;
    let rows = [
        ("Value", styles.strong(value.pretty(VALUE_CHARS)).to_string()),
        ("Winner", styles.winner(facts.outcome)),
    ];
    let rows: Vec<_> = rows.into_iter().chain(measures(facts)).collect();
    let width = rows.iter().map(|(label, _)| label.len() + 2).max().unwrap_or(0);
    rows.iter().try_for_each(|(label, text)| writeln!(out, "{:width$}{text}", styles.faint(label)))
}

/// A loopy value has none of the measures.
pub fn loopy(value: &LoopyValue, out: &mut Output) -> io::Result<()> {
    let styles = out.styles;
    writeln!(out, "{}{}", styles.faint("Value   "), styles.strong(value.pretty(VALUE_CHARS)))?;
    writeln!(out, "{}{}", styles.faint("Winner  "), styles.winner_or_draw(value.outcome()))
}

/// The value on one line, and the rest on another.
pub fn brief(value: &Value, facts: &Facts, out: &mut Output) -> io::Result<()> {
    let styles = out.styles;
    let winner = match facts.outcome {
        Outcome::Blue => "Blue wins",
        Outcome::Red => "Red wins",
        Outcome::First => "the first player wins",
        Outcome::Second => "the second player wins",
    };
    let rest = measures(facts).map(|(label, text)| format!("; {} {text}", label.to_lowercase()));
    writeln!(out, "{}", styles.strong(value.pretty(VALUE_CHARS)))?;
    writeln!(out, "  {}", styles.faint(winner.to_owned() + &rest.collect::<String>()))
}

pub fn comparison(comparison: &Comparison, out: &mut Output) -> io::Result<()> {
    if let Some(holds) = comparison.holds {
        write!(out, "{}: ", out.styles.strong(holds))?;
    }
    let [left, right] = match &comparison.values {
        Some(values) => values.each_ref().map(|value| value.pretty(MEASURE_CHARS)),
        None => ["the first side", "the second"].map(String::from),
    };
    writeln!(out, "{left} is {} {right}", order_words(comparison.order).join(" "))
}

/// One word: whether the comparison holds or, if it only asks, the order.
pub fn verdict(comparison: &Comparison, out: &mut Output) -> io::Result<()> {
    match comparison.holds {
        Some(holds) => writeln!(out, "{holds}"),
        None => writeln!(out, "{}", order_words(comparison.order)[0]),
    }
}

/// The relation that is true, whichever was asked about.
pub fn latex(comparison: &Comparison, out: &mut Output) -> io::Result<()> {
    let [left, right] = match &comparison.values {
        Some(values) => values.each_ref().map(Value::latex),
        None => ["G", "H"].map(String::from),
    };
    let sign =
        comparison.order.map_or(r"\parallel", |order| ["<", "=", ">"][(order as i8 + 1) as usize]);
    writeln!(out, "{left} {sign} {right}")
}

pub fn order_words(order: Option<Ordering>) -> [&'static str; 2] {
    match order {
        Some(Ordering::Less) => ["less", "than"],
        Some(Ordering::Equal) => ["equal", "to"],
        Some(Ordering::Greater) => ["greater", "than"],
        None => ["confused", "with"],
    }
}

/// The measures that the value has.
fn measures(facts: &Facts) -> impl Iterator<Item = (&'static str, String)> {
    let number = |number: &Surreal| Value::from(number.clone()).pretty(MEASURE_CHARS);
    let [blue, red] = [&facts.stops.blue, &facts.stops.red].map(number);
    let stops = match facts.stops.blue == facts.stops.red {
        true => format!("both {blue}"),
        false => format!("{blue} and {red}"),
    };
    [
        ("Stops", Some(stops)),
        ("Mean", facts.mean.as_ref().map(number)),
        ("Temperature", facts.temperature.clone().map(|tax| number(&tax.into()))),
        ("Birthday", facts.birthday.as_ref().map(|day| number(&day.into()))),
        ("Atomic weight", facts.atomic_weight.as_ref().map(|weight| weight.pretty(MEASURE_CHARS))),
        // With no power beyond the first, the value itself shows the expansion.
        (
            "Uptimal",
            facts
                .uptimal
                .as_ref()
                .filter(|it| it.digits().len() > 1)
                .map(|it| abridged(&it.pretty(), VALUE_CHARS)),
        ),
    ]
    .into_iter()
    .filter_map(|(label, text)| Some((label, text?)))
}
