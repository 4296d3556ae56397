//! A problem's rules and its answer, in words.

use hackenbush_core::{Cut, Rules};
use hackenbush_explain::english::{listed, name};
use hackenbush_values::{Outcome, Value};

use crate::problem::VALUE_CHARS;
use crate::{Key, Problem};

/// A longer list of winning cuts is abridged.
const MAX_LISTED: usize = 30;

impl Problem {
    /// A sentence on the rules, unless they are the usual ones.
    pub fn unusual_rules(&self) -> Option<String> {
        let rules = self.position.rules();
        (rules != Rules::Normal)
            .then(|| format!("The rules are {}: {}.", rules.adjective(), rules.summary()))
    }

    /// The answer, for a teacher or a key. Each sentence has a line.
    pub fn answer(&self) -> String {
        match &self.key {
            Key::Cuts { player, edges, cut, values } => {
                let mut lines = vec![format!("{} cuts {}.", name(*player), place(cut))];
                lines.extend(values.as_ref().map(|[before, after]| {
                    format!("The value goes from {} to {}.", spelt(before), spelt(after))
                }));
                let others: Vec<_> = edges.iter().filter(|&&edge| edge != cut.edge).collect();
                match others[..] {
                    [] => {}
                    [other] => lines.push(format!("Edge {other} wins too.")),
                    _ => {
                        lines.push(format!("Edges {} win too.", listed(others.iter(), MAX_LISTED)))
                    }
                }
                lines.join("\n")
            }
            Key::Winner(outcome, value) => {
                let named = value.as_ref().filter(|value| value.as_number_up_star().is_some());
                let worth = named.map(|value| format!("\nIt is worth {}.", spelt(value)));
                format!("{}.{}", winner(*outcome), worth.unwrap_or_default())
            }
            Key::Value(value) => format!("It is worth {}.", spelt(value)),
            Key::Drawn(value) => format!("Any picture worth {}, such as this.", spelt(value)),
        }
    }
}

fn place(Cut { edge, height }: &Cut) -> String {
    let height = height.as_ref().map(|height| format!(" at height {}", height.pretty()));
    format!("edge {edge}{}", height.unwrap_or_default())
}

/// Who wins, as a sentence without its full stop.
pub fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Blue => "Blue wins, whoever starts",
        Outcome::Red => "Red wins, whoever starts",
        Outcome::First => "Whoever moves first wins",
        Outcome::Second => "Whoever moves second wins",
    }
}

/// A value in symbols, or where those would be a thicket of braces, how it compares with 0.
pub fn spelt(value: &Value) -> String {
    match value.outcome() {
        _ if value.as_number_up_star().is_some() => value.pretty(2 * VALUE_CHARS),
        Outcome::Blue => "a positive value".to_owned(),
        Outcome::Red => "a negative value".to_owned(),
        Outcome::First | Outcome::Second => "a win for the next player".to_owned(),
    }
}
