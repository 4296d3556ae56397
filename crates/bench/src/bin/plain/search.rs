//! The three searches. None splits or reduces a position.

use anyhow::{Result, ensure};
use hackenbush_values::{Budget, ByPlayer, Game, Games, Outcome, Player, Value};
use rustc_hash::FxHashMap;

use crate::board::{BLUE, Board, Edges, MAX_EDGES, RED};

type Table<T> = FxHashMap<Edges, T>;

/// Numbers are in fixed point: a value of n edges is a multiple of 2⁻ⁿ, and at most n in size.
const ONE: i64 = 1 << MAX_EDGES;
const BEYOND: i64 = 64 * ONE;

/// A blue-red picture's value, as a fraction.
pub fn number(board: &Board) -> Result<String> {
    ensure!(board.cuttable[BLUE] & board.cuttable[RED] == 0, "the picture has a green edge");
    let value = number_of(board, board.whole(), &mut Table::default());
    let common = (value | ONE).trailing_zeros();
    Ok(match (value >> common, ONE >> common) {
        (numerator, 1) => numerator.to_string(),
        (numerator, denominator) => format!("{numerator}/{denominator}"),
    })
}

fn number_of(board: &Board, position: Edges, table: &mut Table<i64>) -> i64 {
    if let Some(&known) = table.get(&position) {
        return known;
    }
    let low = board.options(position, BLUE).map(|option| number_of(board, option, table)).max();
    let high = board.options(position, RED).map(|option| number_of(board, option, table)).min();
    let value = simplest_between(low.unwrap_or(-BEYOND), high.unwrap_or(BEYOND));
    table.insert(position, value);
    value
}

fn simplest_between(low: i64, high: i64) -> i64 {
    if low < 0 {
        return if high > 0 { 0 } else { -simplest_between(-high, -low) };
    }
    let mut step = ONE;
    while (low & -step) + step >= high {
        step /= 2;
    }
    (low & -step) + step
}

/// Any picture's value, from the canonical form of every position.
pub fn form(board: &Board) -> Result<Value> {
    let mut games = Games::new(&Budget::unlimited());
    let game = form_of(board, board.whole(), &mut games, &mut Table::default())?;
    Ok(games.export(game)?)
}

fn form_of(
    board: &Board,
    position: Edges,
    games: &mut Games,
    table: &mut Table<Game>,
) -> Result<Game> {
    if let Some(&known) = table.get(&position) {
        return Ok(known);
    }
    let [left, right] = [BLUE, RED].map(|player| -> Result<Vec<Game>> {
        board.options(position, player).map(|option| form_of(board, option, games, table)).collect()
    });
    let game = games.from_options(&left?, &right?)?;
    table.insert(position, game);
    Ok(game)
}

/// Any picture's outcome, by win/loss search.
pub fn winner(board: &Board) -> Outcome {
    let mut tables = Default::default();
    Outcome::from_starts(ByPlayer::from_fn(|player| {
        let mover = if player == Player::Blue { BLUE } else { RED };
        wins(board, board.whole(), mover, &mut tables)
    }))
}

fn wins(board: &Board, position: Edges, mover: usize, tables: &mut [Table<bool>; 2]) -> bool {
    if let Some(&known) = tables[mover].get(&position) {
        return known;
    }
    let other = 1 - mover;
    // A player has at most one move for each edge that they may cut, and at least one for each
    // that stands without any edge that their opponent may cut.
    let most = |edges: Edges, player: usize| (edges & board.cuttable[player]).count_ones() as i32;
    let least =
        |player: usize| most(board.standing(position & !board.cuttable[1 - player]), player);
    if least(mover) > most(position, other) {
        return true;
    }
    if least(other) >= most(position, mover) {
        return false;
    }
    let won = board.options(position, mover).any(|option| !wins(board, option, other, tables));
    tables[mover].insert(position, won);
    won
}

#[cfg(test)]
mod tests {
    use hackenbush_testkit::{Colours, PlainSolver, small_pictures};

    use super::*;

    #[test]
    fn the_searches_follow_the_rules() {
        for colours in [Colours::BlueRed, Colours::Mixed, Colours::Jungle] {
            for edges in small_pictures(colours, 9, 200) {
                let (board, value) =
                    (Board::new(&edges).unwrap(), PlainSolver::solve(&edges).value);
                assert_eq!(form(&board).unwrap(), value, "{edges:?}");
                assert_eq!(winner(&board), value.outcome(), "{edges:?}");
                if matches!(colours, Colours::BlueRed) {
                    assert_eq!(number(&board).unwrap(), value.to_string(), "{edges:?}");
                }
            }
        }
    }
}
