//! What to play when every cut loses: the one whose winning reply is hardest to find.

use hackenbush_core::{Cut, Position};
use hackenbush_values::{Budget, Player};

use super::choice::Choice;
use crate::analyser::Analyser;
use crate::cut_graph::CutGraph;

/// The work for trying all cuts and replies.
const WORK: usize = 1_200;

/// Beyond this many edges a person sees too little for any trap to matter.
const MAX_EDGES: usize = 200;

/// A certainty, on the scale of risks.
const CERTAIN: u64 = 1_000;

/// The risk in each edge that goes, since a smaller picture leaves less to get wrong later.
const RISK_AN_EDGE: u64 = 20;

/// A person sees through a reply that leaves at most this many edges.
const PLAIN_TO_SEE: usize = 3;

/// The further risk when such a reply wins.
const RISK_OF_PLAIN_WIN: u64 = 400;

/// The attention that the best-looking reply gets. The worst-looking get 1.
const MAX_ATTENTION: u64 = 4;

/// The cut with the least risk of meeting a winning reply, of those that there is time to try.
pub fn choose(choice: &Choice<'_>, budget: &Budget) -> Cut {
    let analyser = Analyser::with_work_limit(budget, WORK);
    let (mut best, mut least_risk) = (choice.favourite(), u64::MAX);
    for candidate in choice.candidates.iter().take_while(|_| choice.cut_graph.len() <= MAX_EDGES) {
        let (cut, shrinking) =
            (choice.cut_graph.cut(candidate), RISK_AN_EDGE * u64::from(candidate.gone));
        let Ok(after) = choice.position.play(cut) else { continue };
        let to_beat = least_risk.saturating_sub(shrinking);
        if let Some(risk) = risk_of_winning_reply(&after, !choice.player, to_beat, &analyser) {
            (best, least_risk) = (cut.clone(), risk + shrinking);
        }
        if analyser.is_spent() {
            break;
        }
    }
    best
}

/// How likely a player who goes by looks is to win with the next cut, if that is less than
/// `to_beat`. A reply that cannot be judged counts as winning.
fn risk_of_winning_reply(
    position: &Position,
    player: Player,
    to_beat: u64,
    analyser: &Analyser,
) -> Option<u64> {
    let cut_graph = CutGraph::new(position);
    let mut replies = cut_graph.candidates(player);
    replies.sort_by_key(|reply| -reply.score);
    let best_looking = replies.first().map_or(0, |reply| reply.score);
    let attention = |score: i32| MAX_ATTENTION >> (best_looking.abs_diff(score) / 3).min(2);
    let all: u64 = replies.iter().map(|reply| attention(reply.score)).sum();
    let (mut winning, mut has_plain_win) = (0, false);
    // With no reply at all, the game is lost on the spot.
    let mut risk = if replies.is_empty() { CERTAIN + RISK_OF_PLAIN_WIN } else { 0 };
    for reply in &replies {
        if risk >= to_beat {
            break;
        }
        if analyser.cut_wins(position, player, cut_graph.cut(reply)) != Some(false) {
            winning += attention(reply.score);
            has_plain_win |= cut_graph.len() - reply.gone as usize <= PLAIN_TO_SEE;
            risk = CERTAIN * winning / all + RISK_OF_PLAIN_WIN * u64::from(has_plain_win);
        }
    }
    (risk < to_beat).then_some(risk)
}
