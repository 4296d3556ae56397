//! "Beat the computer". Its cuts follow from the position, so a game is checked by replaying it.

use hackenbush_core::{Cut, Position};
use hackenbush_play::{Game, hint};
use hackenbush_values::{Budget, Player};

use super::Judgement;
use crate::failure::Failure;
use crate::judge::cut_name;
use crate::picture::Picture;
use crate::terms::Move;

/// The expert's cut, with no whim in it and no limit on its thinking but the budget.
pub fn defence(position: &Position, player: Player, budget: &Budget) -> Result<Cut, Failure> {
    let hint = hint(position, player, budget).ok_or_else(|| Failure::input("the game is over"))?;
    // A cut that was made in haste could not be made again.
    budget.check()?;
    Ok(hint.cut)
}

/// Judges a whole game, in which the pupil moved first.
pub fn judge(picture: &Picture, moves: &[Move], budget: &Budget) -> Result<Judgement, Failure> {
    let mut game = Game::resume(picture.drawing()?)?;
    let pupil = game.to_move();
    for played in moves {
        let (before, player, cut) = (game.position().clone(), game.to_move(), played.cut()?);
        game.play(cut.clone()).map_err(Failure::input)?;
        if player != pupil && defence(&before, player, budget)? != cut {
            let message = "the computer would not have played that game";
            return Err(Failure::input(message).help("start it again"));
        }
    }
    let (Some(winner), Some(opening)) = (game.winner(), game.moves().first()) else {
        return Err(Failure::input("the game is not over"));
    };
    let right = winner == pupil;
    let (remark, result) =
        if right { ("You win.", "won") } else { ("The computer wins. Try again.", "lost") };
    Ok(Judgement::new(right, remark, format!("{result}, starting with {}", cut_name(opening))))
}
