//! Why a picture has its value, in a sentence or two.

use std::cmp::Ordering;
use std::ops::Bound;
use std::slice;

use hackenbush_core::{Bounds, Palette, Reason, Rules, Solution};
use hackenbush_values::{ByPlayer, Dyadic, Outcome, Value};

use super::summary;
use crate::english::{counted, grouped, listed};

/// A longer list of parts is abridged.
const MAX_PARTS: usize = 8;

/// The room for a value inside a sentence.
pub const VALUE_CHARS: usize = 32;

pub fn sentence(solution: &Solution) -> Option<String> {
    let position = solution.position();
    if position.standing_count() == 0 {
        return Some("No edge stands, so whoever moves first has nothing to cut.".to_owned());
    }
    let Some(reason) = solution.reason() else {
        // Only a search for the winning cuts values the parts.
        let value = solution.value().filter(|_| position.rules() == Rules::Normal)?;
        return match position.palette() {
            Palette::Green => {
                value.as_nimber().and_then(|sum| Some(of_heaps(&[sum.try_into().ok()?], sum)))
            }
            Palette::BlueRed => value.as_number().map(|sum| of_numbers(slice::from_ref(sum), sum)),
            Palette::Mixed => None,
        };
    };
    match reason {
        Reason::Heaps(heaps) => Some(of_heaps(heaps, solution.value()?.as_nimber()?)),
        Reason::Numbers(parts) => Some(of_numbers(parts, solution.value()?.as_number()?)),
        Reason::Parts { first, count } => Some(of_long_parts(first, *count, solution.value()?)),
        Reason::MountainAndJungle { mountain, jungle } => {
            Some(of_mountain(mountain.as_ref()?, jungle.as_ref()))
        }
        Reason::Flowers(flowers) => Some(of_flowers(*flowers)),
        Reason::SafeTwigs(safe) => Some(of_safe_twigs(*safe)),
        Reason::Trunks { mountain, has } => Some(of_trunks(mountain.as_ref()?, *has)),
        Reason::GroundEdges(trunks) => Some(of_ground_edges(*trunks)),
        Reason::MisereHeaps(heaps) => Some(of_misere_heaps(heaps)),
        _ => None,
    }
}

fn of_flowers(flowers: ByPlayer<usize>) -> String {
    let rule = match flowers.blue.abs_diff(flowers.red) {
        0 => {
            "With no lead, the owner of the weakest flower, by longest stem and then least \
              blossom, loses by moving second. A search of the stems settles the rest."
        }
        1 => "A lead of one wins by starting. A search of the stems settles the rest.",
        _ => "A lead of two wins whoever starts.",
    };
    format!(
        "A flower is a green stem under a blossom of blue and red. Once opposite ones cancel, \
         Blue has {} and Red {}. {rule}",
        grouped(flowers.blue),
        grouped(flowers.red)
    )
}

fn of_safe_twigs(safe: ByPlayer<bool>) -> String {
    let (winner, other) = match (safe.blue, safe.red) {
        (true, true) => {
            return "Each player has infinitely many twigs that the other cannot drop, and can \
                    pass for ever by cutting them. Nothing beside them can change that."
                .to_owned();
        }
        (true, _) => ("Blue", "Red"),
        _ => ("Red", "Blue"),
    };
    format!(
        "{winner} has infinitely many twigs that {other} cannot drop, and can pass for ever by \
         cutting them. {winner} can also drop any that {other} has, so {other} runs out of cuts."
    )
}

fn of_trunks(mountain: &Value, has: ByPlayer<bool>) -> String {
    let verdict = match (mountain.outcome(), has.blue, has.red) {
        (Outcome::Second, true, true) => {
            "Here are both, and whoever stops passing to cut one loses, so play goes on for ever."
        }
        (Outcome::Second, true, _) => "So over decides: it outweighs any jungle.",
        (Outcome::Second, ..) => "So under decides: it outweighs any jungle.",
        _ => "Any lead in the mountain outweighs them.",
    };
    format!(
        "A blue edge under infinitely many red twigs is over: Red can pass until Blue cuts it. \
         With the colours swapped it is under. Without such edges the mountain is worth {}. \
         {verdict}",
        mountain.pretty(VALUE_CHARS)
    )
}

fn of_ground_edges(trunks: ByPlayer<usize>) -> String {
    format!(
        "Only the edges on the ground count: {} blue and {} red. The player with fewer runs out of \
         cuts first, and wins. With as many each, whoever starts does.",
        grouped(trunks.blue),
        grouped(trunks.red)
    )
}

fn of_misere_heaps(heaps: &[u32]) -> String {
    let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    let heaps = match heaps {
        [heap] => format!("one heap of {heap}"),
        _ => format!("heaps of {}, whose Nim-sum is {sum}", listed(heaps.iter(), MAX_PARTS)),
    };
    format!(
        "This is misère Nim with {heaps}. A cut wins if it leaves a Nim-sum of 0 with some heap \
         above 1, or else an odd number of heaps that are all 1."
    )
}

/// The value as it is written inside a sentence.
pub fn brief(value: &Value) -> String {
    value.pretty(VALUE_CHARS)
}

fn short(number: &Dyadic) -> String {
    brief(&number.clone().into())
}

pub fn bounded(bounds: &Bounds) -> Option<String> {
    let end = |bound: &Bound<Dyadic>, closed, open| match bound {
        Bound::Included(number) => Some(format!("{closed} {}", short(number))),
        Bound::Excluded(number) => Some(format!("{open} {}", short(number))),
        Bound::Unbounded => None,
    };
    match (end(&bounds.low, "at least", "more than"), end(&bounds.high, "at most", "less than")) {
        (Some(low), Some(high)) => Some(format!("{low} and {high}")),
        (low, high) => low.or(high),
    }
}

fn of_heaps(heaps: &[u32], sum: u64) -> String {
    let parts = match *heaps {
        [0] => {
            "Fusing cycles and Nim-adding branches leaves nothing: an empty Nim heap.".to_owned()
        }
        [heap] => format!(
            "Fusing cycles and Nim-adding branches leaves one stalk of {}: a Nim heap.",
            counted(heap as usize, "edge")
        ),
        _ => format!(
            "Its {} parts play like Nim heaps of {}, whose Nim-sum is {sum}.",
            grouped(heaps.len()),
            listed(heaps.iter(), MAX_PARTS)
        ),
    };
    let plan = match sum {
        0 => "Every cut moves the value off 0, and a reply brings it back.",
        _ => "A cut wins if it leaves 0.",
    };
    format!("{parts} {plan}")
}

fn of_numbers(parts: &[Dyadic], sum: &Dyadic) -> String {
    let lead = match sum.sign() {
        Ordering::Greater => format!("Blue is ahead by {}", short(sum)),
        Ordering::Less => format!("Red is ahead by {}", short(&-sum.clone())),
        Ordering::Equal => "neither player is ahead, and every cut costs its maker".to_owned(),
    };
    match parts {
        [_] => format!("A blue and red picture is a number, which counts spare moves: {lead}."),
        _ => format!(
            "Its {} parts are worth {}, which add up to {}. In spare moves, {lead}.",
            grouped(parts.len()),
            listed(parts.iter().map(short), MAX_PARTS),
            short(sum)
        ),
    }
}

fn of_long_parts(first: &[Value], count: usize, sum: &Value) -> String {
    let is_green = first.iter().chain([sum]).any(|part| part.outcome() == Outcome::First);
    let mut parts = first.iter().map(|part| part.pretty(VALUE_CHARS));
    let parts = listed((0..count).map(|_| parts.next().unwrap_or_default()), MAX_PARTS);
    let (total, plan) = (
        sum.pretty(VALUE_CHARS),
        match sum.outcome() {
            Outcome::Blue => "A positive number, however small, wins for Blue.",
            Outcome::Red => "A negative number, however small, wins for Red.",
            Outcome::First => "A cut wins if it leaves 0.",
            Outcome::Second => "At 0, every cut loses.",
        },
    );
    match (count, is_green) {
        (1, true) => format!("It plays like one Nim heap. {plan}"),
        (1, false) => plan.to_owned(),
        (_, true) => format!("Its parts are worth {parts}, whose Nim-sum is {total}. {plan}"),
        (_, false) => format!("Its parts are worth {parts}, which add up to {total}. {plan}"),
    }
}

fn of_mountain(mountain: &Value, jungle: Option<&Value>) -> String {
    let jungle = jungle
        .map_or_else(|| "some infinitesimal".to_owned(), |jungle| summary(jungle, 2 * VALUE_CHARS));
    let verdict = if mountain.outcome() == Outcome::Second {
        "With no lead in the mountain, the jungle decides."
    } else {
        "Any lead in the mountain outweighs a jungle."
    };
    format!(
        "The mountain (what reaches the ground without green) is worth {}, \
         and the jungle (the rest) is worth {jungle}. {verdict}",
        mountain.pretty(VALUE_CHARS)
    )
}
