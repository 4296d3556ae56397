//! Counts, lists and names as a sentence writes them, for the steps and for the hosts.

use std::fmt::Display;

use hackenbush_values::Player;

/// `Blue` or `Red`.
pub fn name(player: Player) -> &'static str {
    match player {
        Player::Blue => "Blue",
        Player::Red => "Red",
    }
}

/// `1,234,567`. Anything but plain digits is left as it is.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        (1..digits.len()).rev().skip(2).step_by(3).for_each(|place| digits.insert(place, ','));
    }
    digits
}

/// `1 edge`, `2,000 edges` or `3 branches`.
pub fn counted(count: impl Display, noun: &str) -> String {
    match (&*grouped(count), noun) {
        ("1", _) => format!("1 {noun}"),
        (count, "branch") => format!("{count} branches"),
        (count, "foot") => format!("{count} feet"),
        (count, "vertex") => format!("{count} vertices"),
        (count, _) => format!("{count} {noun}s"),
    }
}

/// `a, b and c`, or `a, b and 7 more` if there are over `most` items.
pub fn listed(items: impl ExactSizeIterator<Item = impl Display>, most: usize) -> String {
    let count = items.len();
    let shown = if count <= most { count } else { most - 1 };
    let mut words: Vec<String> = items.take(shown).map(|item| item.to_string()).collect();
    if shown < count {
        words.push(format!("{} more", grouped(count - shown)));
    }
    match words.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} and {last}", earlier.join(", ")),
        _ => words.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_and_their_nouns_agree() {
        assert_eq!(counted(1, "vertex"), "1 vertex");
        assert_eq!(counted(1_234_567, "vertex"), "1,234,567 vertices");
        assert_eq!(counted("ω+1000", "edge"), "ω+1000 edges");
    }

    #[test]
    fn long_lists_are_abridged() {
        assert_eq!(listed(1..2, 3), "1");
        assert_eq!(listed(1..4, 3), "1, 2 and 3");
        assert_eq!(listed(1..1005, 3), "1, 2 and 1,002 more");
    }
}
