//! The winning cuts. A cut that leaves a mountain other than zero is decided by that alone.

use std::cmp::Ordering;

use hackenbush_values::{Dyadic, Limit, Outcome, Player};
use rustc_hash::FxHashMap;

use super::jungle::{Change, Jungle};
use super::portfolio::Portfolio;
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

/// Decides the cuts in the jungle, when the mountain is zero.
pub fn settle_jungle_cuts(
    split: &Split,
    jungle: &Jungle,
    portfolio: &mut Portfolio<'_>,
    found: &mut Findings,
) -> Result<(), Limit> {
    let loses = |player| found.outcome.is_some_and(|outcome| outcome.winner(player) != player);
    let losers: Vec<_> = Player::BOTH.into_iter().filter(|&player| loses(player)).collect();
    losers.into_iter().for_each(|player| found.other_cuts_lose(player));
    for player in Player::BOTH {
        let mut answers = FxHashMap::default();
        for (&edge, &change) in split.jungle_edges.iter().zip(&jungle.cuts) {
            let wins = &mut found.cut_wins[player][edge as usize];
            if wins.is_none() {
                *wins = Some(match answers.get(&change) {
                    Some(&answer) => answer,
                    None => !portfolio.wins(change, !player)?,
                });
                answers.extend(wins.map(|answer| (change, answer)));
            }
        }
    }
    Ok(())
}

/// Decides the cuts that win on the mountain alone. Those that leave it zero turn on the jungle.
pub fn settle_mountain_cuts(
    whole: &Graph,
    split: &Split,
    height: &Dyadic,
    portfolio: &mut Portfolio<'_>,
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
    let (mut levelling, mut poll) = (Vec::new(), BudgetPoll::new(&work.budget, 1 << 14));
    for (index, edge) in undecided {
        let is_level = match values.get(index) {
            Some(value) => value.outcome() == Outcome::Second,
            None => {
                poll.spend(split.mountain.edge_count())?;
                blue_red::sign(&split.mountain.without(index).0, work)? == Ordering::Equal
            }
        };
        match is_level {
            true => levelling.push((index, edge)),
            false => cut_wins[edge as usize] = Some(true),
        }
    }
    if levelling.is_empty() {
        return Ok(());
    }

    let changes_jungle = split.cuts_changing_the_jungle(whole);
    let mut reply_in_same_jungle = None;
    for (index, edge) in levelling {
        let reply_wins = if changes_jungle[index as usize] {
            poll.spend(whole.edge_count())?;
            let jungle = Jungle::new(&Split::new(&whole.without(edge).0).jungle);
            Portfolio::new(&jungle, work).wins(Change::Nothing, !player)?
        } else if let Some(wins) = reply_in_same_jungle {
            wins
        } else {
            *reply_in_same_jungle.insert(portfolio.wins(Change::Nothing, !player)?)
        };
        cut_wins[edge as usize] = Some(!reply_wins);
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
