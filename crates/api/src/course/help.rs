//! What to say to a wrong answer: help that fits the mistake, without giving the right one away.

use std::cmp::Ordering;

use hackenbush_core::{Palette, Reason, Solution};
use hackenbush_explain::english::name;
use hackenbush_values::{Outcome, Player, Value};

use crate::terms::pretty;

/// For a `guess` that is not `value`, the value in `solution`.
pub fn with_value(solution: &Solution, value: &Value, guess: &Value) -> String {
    let typed = pretty(guess);
    let order = value.as_surreal().zip(guess.as_surreal()).map(|(value, guess)| value.cmp(&guess));
    match (solution.position().palette(), guess.as_nimber().zip(value.as_nimber())) {
        (Palette::Green, Some((guess, heap))) => with_heap(solution, heap, guess, &typed),
        (Palette::Green, None) if guess.as_ordinal_nimber().is_none() => format!(
            "No. A green picture favours neither player, so it is worth a nimber, which is \
             written with a star. `{typed}` is not one."
        ),
        (Palette::BlueRed, _) if guess.as_surreal().is_none() && value.as_surreal().is_some() => {
            format!("No. Without green a picture is worth a number, and `{typed}` is not one.")
        }
        _ => match order {
            Some(Ordering::Greater) => format!("No, it is worth more than `{typed}`."),
            Some(Ordering::Less) => format!("No, it is worth less than `{typed}`."),
            _ if guess.as_surreal().is_some() => {
                format!("No, its value is not a number like `{typed}`.")
            }
            _ => format!("No, it is not worth `{typed}`."),
        },
    }
}

fn with_heap(solution: &Solution, heap: u64, guess: u64, typed: &str) -> String {
    let parts = match solution.reason() {
        Some(Reason::Heaps(parts)) => &parts[..],
        _ => &[],
    };
    if parts.len() > 1 && parts.iter().copied().map(u64::from).sum::<u64>() == guess {
        format!("No, `{typed}` is the ordinary sum. In a Nim-sum, equal powers of two cancel.")
    } else if guess == solution.position().standing_count() as u64 {
        format!(
            "No, `{typed}` counts every edge. Only edges in a row add like that: at a fork, take \
             the Nim-sum of the branches."
        )
    } else if guess == 0 {
        "No. At `0` whoever starts loses, and here there is a winning first cut.".to_owned()
    } else {
        let size = if heap > guess { "larger" } else { "smaller" };
        format!("No, it plays like a {size} Nim heap than `{typed}`.")
    }
}

/// For a `guess` that is not `outcome`.
pub fn with_winner(outcome: Outcome, guess: Outcome) -> String {
    let is_wrong = |&starter: &Player| outcome.winner(starter) != guess.winner(starter);
    let starter = Player::BOTH.into_iter().find(is_wrong).unwrap_or(Player::Blue);
    format!("No. Think again about who wins when {} cuts first.", name(starter))
}
