//! Atomic weights and remote stars. `docs/theory/three-colours.md` has the rules.

use std::collections::HashSet;

use hackenbush_values::{Budget, Games, Player, Value};

/// The atomic weight, if it is in reach and is a whole number.
pub fn whole_weight(value: &Value, budget: &Budget) -> Option<i64> {
    let weight = value.atomic_weight(budget).ok()??;
    weight.as_number().filter(|weight| weight.is_integer())?.numerator().try_into().ok()
}

/// Who is ahead at this weight, and by how much.
pub fn lead_of(weight: i64) -> Option<(Player, u64)> {
    let leader = if weight > 0 { Player::Blue } else { Player::Red };
    (weight != 0).then(|| (leader, weight.unsigned_abs()))
}

/// Whether `*heap` is proved remote for `value`: no position of its canonical form is that nimber.
pub fn is_remote(heap: u64, value: &Value, budget: &Budget) -> bool {
    let mut games = Games::new(budget);
    let Ok(whole) = games.import(value) else { return false };
    let (mut seen, mut waiting) = (HashSet::from([whole]), vec![whole]);
    while let Some(game) = waiting.pop() {
        match games.as_nimber(game) {
            // A larger nimber has this one as an option.
            Some(other) if other >= heap => return false,
            Some(_) => continue,
            None => {}
        }
        for player in Player::BOTH {
            let Ok(options) = games.options(game, player) else { return false };
            waiting.extend(options.into_iter().filter(|&option| seen.insert(option)));
        }
    }
    true
}
