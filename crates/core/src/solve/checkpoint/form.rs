//! A canonical form as words that mean the same in any run: its subforms, each after its options.
//! A subform is Blue's options and then Red's, each as a count and their places in the list.

use hackenbush_values::{Game, Games, Limit, Player};
use rustc_hash::FxHashMap;

use crate::solve::search::hash;

/// A form with more options than this, over all its subforms, is not kept.
const MAX_OPTIONS: usize = 1 << 14;

/// The words for `game`, unless it is too large.
pub fn write_form(game: Game, games: &mut Games) -> Result<Option<Vec<u64>>, Limit> {
    // Birthdays and hashes put the subforms in an order that does not depend on when they were made.
    let mut ranks = FxHashMap::<Game, (u64, u64)>::default();
    let (mut waiting, mut subforms, mut count) = (vec![game], Vec::new(), 0);
    while let Some(next) = waiting.pop() {
        if ranks.contains_key(&next) {
            continue;
        }
        let sides = [games.options(next, Player::Blue)?, games.options(next, Player::Red)?];
        let options = || sides.iter().flatten();
        count += options().count();
        if count > 2 * MAX_OPTIONS {
            return Ok(None);
        }
        if options().any(|option| !ranks.contains_key(option)) {
            waiting.push(next);
            waiting.extend(options());
            continue;
        }
        let birthday = options().map(|option| ranks[option].0 + 1).max().unwrap_or(0);
        let sum = |side: &Vec<Game>| side.iter().fold(0, |sum, option| sum ^ ranks[option].1);
        let rank = (birthday, hash(&sides.each_ref().map(sum)));
        ranks.insert(next, rank);
        subforms.push((rank, next, sides));
    }
    subforms.sort_unstable();
    let places: FxHashMap<_, _> = subforms.iter().map(|subform| subform.1).zip(0..).collect();
    let mut words = Vec::new();
    for side in subforms.iter().flat_map(|subform| &subform.2) {
        words.push(side.len() as u64);
        let start = words.len();
        words.extend(side.iter().map(|option| places[option]));
        words[start..].sort_unstable();
    }
    Ok(Some(words))
}

/// The game that [`write_form`] gave these words for.
pub fn read_form(mut words: &[u64], games: &mut Games) -> Result<Option<Game>, Limit> {
    let mut subforms = Vec::new();
    while !words.is_empty() {
        let mut side = || -> Option<Vec<Game>> {
            let places = super::take_list(&mut words)?;
            places.iter().map(|&place| subforms.get(place as usize).copied()).collect()
        };
        let (Some(blue), Some(red)) = (side(), side()) else { return Ok(None) };
        subforms.push(games.from_options(&blue, &red)?);
    }
    Ok(subforms.pop())
}
