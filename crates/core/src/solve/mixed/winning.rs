//! The cuts that the mountain decides. A cut that leaves a mountain other than zero is decided by that alone.

use std::cmp::Ordering;

use hackenbush_values::{Dyadic, Limit, Outcome, Player};

use super::split::Split;
use super::value::plant_stalk;
use crate::graph::{GROUND, Graph};
use crate::solve::search::BudgetPoll;
use crate::solve::{CutValues, Findings, Goal, Work, blue_red};

/// Up to this many cuts of the mountain are asked for their sign singly. More are valued together.
const FEW_CUTS: usize = 64;

/// A handicap has this many more binary places than the mountain, so that few cuts fall short of
/// it.
const HANDICAP_PLACES: usize = 256;

/// Records what follows from the facts known about the mountain alone.
pub fn settle_by_the_mountain(split: &Split, mountain: &Findings, found: &mut Findings) {
    for player in Player::BOTH {
        // A cut that loses on the mountain alone leaves it strictly in the opponent's favour.
        for (&edge, &wins) in split.mountain_edges.iter().zip(&mountain.cut_wins[player]) {
            if wins == Some(false) {
                found.cut_wins[player][edge as usize] = wins;
            }
        }
        // A cut in the jungle leaves the mountain as it is.
        if let Some(outcome @ (Outcome::Blue | Outcome::Red)) = mountain.outcome {
            for &edge in &split.jungle_edges {
                found.cut_wins[player][edge as usize]
                    .get_or_insert(outcome.winner(player) == player);
            }
        }
    }
}

/// Decides the cuts that win on the mountain alone and do not leave it zero.
pub fn settle_mountain_cuts(
    split: &Split,
    height: &Dyadic,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Limit> {
    let player = if found.outcome == Some(Outcome::Blue) { Player::Blue } else { Player::Red };
    let cut_wins = &mut found.cut_wins[player];
    let mut undecided: Vec<(u32, u32)> = (0..).zip(split.mountain_edges.iter().copied()).collect();
    undecided.retain(|&(_, edge)| cut_wins[edge as usize].is_none());

    if undecided.len() > FEW_CUTS {
        let clear = cuts_with_room_to_spare(&split.mountain, height, player, work)?;
        for &(index, edge) in &undecided {
            cut_wins[edge as usize] = clear[index as usize].filter(|&wins| wins);
        }
        undecided.retain(|&(_, edge)| cut_wins[edge as usize].is_none());
    }
    let mut values = CutValues::Unknown;
    if undecided.len() > FEW_CUTS {
        blue_red::value_cuts(&split.mountain, work, &mut values)?;
    }
    let mut poll = BudgetPoll::new(&work.budget, 1 << 14);
    for (index, edge) in undecided {
        let is_level = match values.get(index) {
            Some(value) => value.outcome() == Outcome::Second,
            None => {
                poll.spend(split.mountain.edge_count())?;
                blue_red::sign(&split.mountain.without(index).0, work)? == Ordering::Equal
            }
        };
        cut_wins[edge as usize] = (!is_level).then_some(true);
    }
    Ok(())
}

/// Which cuts still win under a tiny handicap. They leave the mountain strictly in `player`'s
/// favour, and one threshold finds them far sooner than valuing every cut would.
fn cuts_with_room_to_spare(
    mountain: &Graph,
    height: &Dyadic,
    player: Player,
    work: &Work,
) -> Result<Vec<Option<bool>>, Limit> {
    let against = if player == Player::Blue { -1 } else { 1 };
    let handicap = Dyadic::new(against.into(), height.exponent() + HANDICAP_PLACES);
    let mut edges = mountain.edges().clone();
    plant_stalk(&mut edges, GROUND, &handicap);
    let (handicapped, _) = Graph::standing(edges.into());
    let mut found = Findings::new(&handicapped, Goal::Everything);
    blue_red::solve(&handicapped, Goal::Everything, work, &mut found)?;
    Ok(std::mem::take(&mut found.cut_wins[player]))
}
