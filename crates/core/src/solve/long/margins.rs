//! The winner of a blue-red picture in which some parts cannot be valued.

use hackenbush_values::{Budget, Ordinal, Outcome, Player, Surreal};

use super::signs::{seen_by, signs};
use super::skeleton::{Component, Kind, Skeleton};
use crate::{Colour, GROUND, Stalk};

/// How many letters past a stalk's first run are read. Each takes one binary place.
const LETTERS: u64 = 1024;

/// The winner, if the `known` values of components and bounds on the others settle it.
pub fn winner<'a>(
    skeleton: &Skeleton<'_>,
    known: impl Fn(usize) -> Option<&'a Surreal>,
    budget: &Budget,
) -> Option<Outcome> {
    let wins = |player| {
        let (mut sum, mut is_strict) = (Surreal::ZERO, false);
        for (index, component) in skeleton.grounded() {
            let exact = known(index).map(|value| seen_by(player, value));
            is_strict |= exact.is_none();
            sum = &sum + &exact.or_else(|| margin(component, player, budget))?;
        }
        Some(sum.sign().is_gt() || is_strict && sum.is_zero())
    };
    let winner = Player::BOTH.into_iter().find(|&player| wins(player) == Some(true))?;
    Some(if winner == Player::Blue { Outcome::Blue } else { Outcome::Red })
}

/// A number that the component is strictly better than, as `player` sees both.
fn margin(component: &Component<'_>, player: Player, budget: &Budget) -> Option<Surreal> {
    let part = match &component.kind {
        Kind::Bridge(bridge) => return best_cheap_option(bridge.word(), player, budget),
        Kind::Ring(part) | Kind::Ordinary(part) => part,
    };
    let foreign = Colour::from(!player);
    let is_own = |((ends, colour), word): (([_; 2], Colour), &Option<&Stalk>)| {
        !ends.contains(&GROUND) || word.map_or(colour != foreign, |word| !word.contains(foreign))
    };
    match (part.graph.edges().iter().zip(&part.words).all(is_own), &component.kind) {
        (true, _) => Some(Surreal::ZERO),
        (false, Kind::Ordinary(_)) => Some(Surreal::from(-1 - part.edges.len() as i64)),
        (false, _) => None,
    }
}

/// What one of the player's cuts leaves of a stalk. A cut always costs its maker.
fn best_cheap_option(word: &Stalk, player: Player, budget: &Budget) -> Option<Surreal> {
    let first = word.first()?;
    let change = word.position_from(&Ordinal::ZERO, |colour| colour != first);
    let change = change.unwrap_or_else(|| word.len().clone());
    let window = word.prefix(&(&change + &LETTERS.into()));
    let own = |start: Ordinal| window.position_from(&start, |colour| colour == player.into());
    // The last letter of the first run, or of as much of it as has one.
    let run_end = change.as_finite().map_or(LETTERS.into(), |length| (length - 1_u8).into());
    let mut starts =
        (0..LETTERS).rev().step_by(LETTERS as usize / 16).map(|past| &change + &past.into());
    let height = starts.find_map(own).or_else(|| own(change)).or_else(|| own(run_end))?;
    let left = Surreal::from_signs(&signs(&word.prefix(&height)), budget).ok()?;
    Some(seen_by(player, &left))
}
