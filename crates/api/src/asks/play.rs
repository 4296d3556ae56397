//! The computer's cuts, hints and reviews.

use std::time::Duration;

use hackenbush_core::{Goal, Position};
use hackenbush_play::{self as play, Game, Opponent, hint};
use hackenbush_values::Unsolved;
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::Host;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terms::{Level, Move, Prospect};

const THINKING_TIME: Duration = Duration::from_secs(2);
const REVIEWING_TIME: Duration = Duration::from_secs(5);

/// A picture is refused before any search, so this is ample to tell a refusal from a limit.
const REFUSING_TIME: Duration = Duration::from_millis(200);

/// Why nothing was proved of `position`, if no more time would have helped.
fn refusal(position: &Position, host: &Host) -> Option<String> {
    let solution =
        host.solver_within(host.budget_for(REFUSING_TIME)).find(position, Goal::Everything);
    solution.unsolved().and_then(Unsolved::refusal).map(|refusal| refusal.to_string())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskReply {
    picture: Picture,
    level: Level,
    seed: u32,
}

impl Ask for AskReply {
    type Answer = Move;

    fn answer(self, host: &Host) -> Result<Move, Failure> {
        let (position, turn) = (self.picture.position()?, self.picture.turn());
        let opponent = Opponent::new(self.level.into(), self.seed.into());
        let cut = opponent.choose(&position, turn, &host.budget_for(THINKING_TIME));
        Ok(Move::from(&cut.ok_or_else(game_over)?))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskHint {
    picture: Picture,
}

/// The best cut that was found for the player to move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    cut: Move,
    prospect: Prospect,
    /// Why nothing is proved, if the picture is of a kind that is not solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    refusal: Option<String>,
}

impl Ask for AskHint {
    type Answer = Hint;

    fn answer(self, host: &Host) -> Result<Hint, Failure> {
        let (position, turn) = (self.picture.position()?, self.picture.turn());
        let hint = hint(&position, turn, &host.budget_for(THINKING_TIME)).ok_or_else(game_over)?;
        let prospect = hint.prospect.into();
        let refusal = (prospect == Prospect::Unknown).then(|| refusal(&position, host)).flatten();
        Ok(Hint { cut: Move::from(&hint.cut), prospect, refusal })
    }
}

fn game_over() -> Failure {
    Failure::input("the game is over")
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskReview {
    picture: Picture,
}

/// What best play says of a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// One for each move.
    verdicts: Vec<Verdict>,
    /// The index of the move at which the game was lost, if the loser could have won.
    turning_point: Option<usize>,
    /// Why the last move without a verdict has none, if its picture is of a kind that is not solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    refusal: Option<String>,
}

/// Whether a move `kept` a win, was a `mistake` that lost it, or was made when all was `lost`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Verdict {
    Kept,
    Mistake { better: Option<Move> },
    Lost,
    Unknown,
}

impl Ask for AskReview {
    type Answer = Review;

    fn answer(self, host: &Host) -> Result<Review, Failure> {
        let review =
            Game::resume(self.picture.drawing()?)?.review(&host.budget_for(REVIEWING_TIME));
        let verdicts = review.verdicts().iter().map(|verdict| match verdict {
            play::Verdict::KeptTheWin => Verdict::Kept,
            play::Verdict::Mistake { better } => {
                Verdict::Mistake { better: better.as_ref().map(Move::from) }
            }
            play::Verdict::AlreadyLost => Verdict::Lost,
            play::Verdict::Unknown => Verdict::Unknown,
        });
        let verdicts: Vec<_> = verdicts.collect();
        let mut before = self.picture;
        let refusal = match verdicts.iter().rposition(|verdict| matches!(verdict, Verdict::Unknown))
        {
            Some(index) => {
                before.moves.truncate(index);
                refusal(&before.position()?, host)
            }
            None => None,
        };
        Ok(Review { verdicts, turning_point: review.turning_point(), refusal })
    }
}
