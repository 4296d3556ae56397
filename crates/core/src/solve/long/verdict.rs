//! Which cuts of an edge win, and how that is written into the findings.

use hackenbush_values::{Ordinal, Player};

use super::skeleton::Skeleton;
use crate::Stalk;
use crate::solve::{Findings, Heights};

/// Heights count upward, whichever way the word is read. An ordinary edge is at height 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unknown,
    Loses,
    /// The cut at this height wins, and no other.
    At(Ordinal),
    /// The player's cuts at this height and above win, and no others.
    From(Ordinal),
}

impl Verdict {
    pub const WINS: Self = Self::From(Ordinal::ZERO);

    pub fn of(wins: Option<bool>) -> Self {
        wins.map_or(Self::Unknown, |wins| if wins { Self::WINS } else { Self::Loses })
    }
}

/// Writes down `player`'s verdicts on the edges of `skeleton`, which `rename` places in `found`.
pub fn record(
    skeleton: &Skeleton<'_>,
    (player, verdicts): (Player, &[Verdict]),
    rename: impl Fn(u32) -> u32,
    found: &mut Findings,
) {
    for (edge, verdict) in (0..).zip(verdicts) {
        let wins = match (verdict, skeleton.words[edge as usize]) {
            (Verdict::Unknown, _) => continue,
            (Verdict::Loses, _) => false,
            (_, None) => skeleton.graph.colour(edge).is_open_to(player),
            (Verdict::At(height), Some(_)) => {
                let place = place(skeleton, edge, height);
                found.heights[player].push((rename(edge), Heights::At(place)));
                true
            }
            (Verdict::From(height), Some(word)) => {
                let heights = match skeleton.upside_down[edge as usize] {
                    false => cuts_between(word, player, height, word.len()),
                    true => {
                        let below = word.len().after(height).unwrap_or_default();
                        cuts_between(word, player, &Ordinal::ZERO, &below)
                    }
                };
                let wins = heights.is_some();
                found.heights[player].extend(heights.map(|heights| (rename(edge), heights)));
                wins
            }
        };
        found.cut_wins[player][rename(edge) as usize] = Some(wins);
    }
}

/// The place in a long edge's word that is at `height`.
pub fn place(skeleton: &Skeleton<'_>, edge: u32, height: &Ordinal) -> Ordinal {
    match skeleton.words[edge as usize] {
        Some(word) if skeleton.upside_down[edge as usize] => from_the_end(word.len(), height),
        _ => height.clone(),
    }
}

/// The place of the letter at `height`, in a word that hangs from its far end.
pub fn from_the_end(length: &Ordinal, height: &Ordinal) -> Ordinal {
    length.after(&(height + &Ordinal::ONE)).unwrap_or_default()
}

/// The cuts that `player` has in `word`, from place `start` up to but not including `below`.
pub fn cuts_between(
    word: &Stalk,
    player: Player,
    start: &Ordinal,
    below: &Ordinal,
) -> Option<Heights> {
    let next = |start: &Ordinal| {
        word.position_from(start, |colour| colour.is_open_to(player)).filter(|place| place < below)
    };
    let from = next(start)?;
    Some(match next(&(&from + &Ordinal::ONE)) {
        Some(_) => Heights::Range { from, below: below.clone() },
        None => Heights::At(from),
    })
}
