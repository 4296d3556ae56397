//! Three-colour pictures that no rule covers. A cut may still leave one that can be solved.

use hackenbush_values::{ByPlayer, Ordinal, Outcome, Player, Unsolved};

use super::mixed::{Recurse, cut, wins_second};
use super::skipped::Skipped;
use crate::solve::{Findings, Heights, Work};
use crate::{GROUND, Position};

/// How many edges are tried for each player. Those on the ground come first.
const MAX_TRIED: usize = 64;

/// Records the cuts whose results can be solved, and the winner if they settle it. A long edge is
/// tried only at the player's first letter, so its other winning heights are not listed.
pub fn solve(
    position: &Position,
    work: &Work,
    found: &mut Findings,
    recurse: Recurse,
) -> Result<(), Unsolved> {
    let (graph, work) = (position.graph(), &work.on_a_piece());
    for player in Player::BOTH {
        let is_open = |&edge: &u32| found.cut_wins[player][edge as usize].is_none();
        let mut edges: Vec<_> = (0..graph.edge_count() as u32).filter(is_open).collect();
        edges.sort_by_key(|&edge| !graph.ends(edge).contains(&GROUND));
        for edge in edges.into_iter().take(MAX_TRIED) {
            let place = position.long_edge(edge).and_then(|long| {
                long.word().position_from(&Ordinal::ZERO, |colour| colour.is_open_to(player))
            });
            let left = cut(position, edge, place.as_ref().unwrap_or(&Ordinal::ZERO));
            let wins = Skipped::default().pass(wins_second(&left, player, work, recurse))?;
            let Some(wins) = wins else { continue };
            if wins || place.is_none() {
                found.cut_wins[player][edge as usize] = Some(wins);
            }
            if let Some(place) = place.filter(|_| wins) {
                let at = found.heights[player].partition_point(|(other, _)| *other < edge);
                found.heights[player].insert(at, (edge, Heights::At(place)));
            }
        }
    }
    let starts = Player::BOTH.map(|player| {
        let wins = &found.cut_wins[player];
        wins.contains(&Some(true)).then_some(true).or((!wins.contains(&None)).then_some(false))
    });
    if let [Some(blue), Some(red)] = starts {
        found.outcome = Some(Outcome::from_starts(ByPlayer { blue, red }));
    }
    Ok(())
}
