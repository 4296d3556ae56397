//! What to play when every cut loses: the one whose winning reply is hardest to find.

use hackenbush_core::{Cut, Position};
use hackenbush_values::{Budget, Player};

use super::view::View;
use crate::judge::Judge;
use crate::sketch::Sketch;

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
pub fn choose(view: &View<'_>, budget: &Budget) -> Cut {
    let judge = Judge::rationed(budget, WORK);
    let (mut best, mut least_risk) = (view.favourite(), u64::MAX);
    for idea in view.ideas.iter().take_while(|_| view.sketch.len() <= MAX_EDGES) {
        let (cut, shrinking) = (view.sketch.cut(idea), RISK_AN_EDGE * u64::from(idea.gone));
        let Ok(after) = view.position.play(cut) else { continue };
        let to_beat = least_risk.saturating_sub(shrinking);
        if let Some(risk) = risk_of_winning_reply(&after, !view.player, to_beat, &judge) {
            (best, least_risk) = (cut.clone(), risk + shrinking);
        }
        if judge.is_spent() {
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
    judge: &Judge,
) -> Option<u64> {
    let sketch = Sketch::new(position);
    let mut replies = sketch.ideas(player);
    replies.sort_by_key(|reply| -reply.appeal);
    let best_looking = replies.first().map_or(0, |reply| reply.appeal);
    let attention = |appeal: i32| MAX_ATTENTION >> (best_looking.abs_diff(appeal) / 3).min(2);
    let all: u64 = replies.iter().map(|reply| attention(reply.appeal)).sum();
    let (mut winning, mut has_plain_win) = (0, false);
    // With no reply at all, the game is lost on the spot.
    let mut risk = if replies.is_empty() { CERTAIN + RISK_OF_PLAIN_WIN } else { 0 };
    for reply in &replies {
        if risk >= to_beat {
            break;
        }
        if judge.cut_wins(position, player, sketch.cut(reply)) != Some(false) {
            winning += attention(reply.appeal);
            has_plain_win |= sketch.len() - reply.gone as usize <= PLAIN_TO_SEE;
            risk = CERTAIN * winning / all + RISK_OF_PLAIN_WIN * u64::from(has_plain_win);
        }
    }
    (risk < to_beat).then_some(risk)
}
