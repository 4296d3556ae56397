//! The levels against each other, and how long the top one takes to answer.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use hackenbush_core::{Colour, Solver};
use hackenbush_formats::Drawing;
use hackenbush_play::{Game, Level, Opponent};
use hackenbush_testkit::{Colours, Family};
use hackenbush_values::{Budget, Dyadic, Limit, Outcome, Player};

const PALETTES: [(Colours, &str); 4] = [
    (Colours::Green, "green"),
    (Colours::BlueRed, "blue-red"),
    (Colours::Mixed, "three colours"),
    (Colours::Jungle, "jungle"),
];

/// Each is played twice, so each pair of levels has 400 games.
const PICTURES_A_PALETTE: usize = 50;

const TIMED_EDGES: u32 = 24;
const TIMED_PICTURES_A_PALETTE: usize = 48;

/// Pictures that are tangled, or very large.
const HARD: [(Family, Colours, u32); 5] = [
    (Family::Grid, Colours::BlueRed, 100),
    (Family::Tangle, Colours::Jungle, 60),
    (Family::Sparse, Colours::Mixed, 10_000),
    (Family::Grid, Colours::BlueRed, 1_000_000),
    (Family::Tangle, Colours::Green, 1_000_000),
];
const THINKING_TIME: Duration = Duration::from_secs(2);

/// Prints how often each level beats the one below. No clock is involved.
pub fn levels() -> Result<()> {
    let names = PALETTES.map(|(_, name)| name).join(" | ");
    println!("| Level | Against | {names} | All 400 |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    let pictures = PALETTES.map(|(colours, _)| {
        let games = pictures(colours, |seed| 16 + (seed % 9) as u32).filter(is_balanced);
        games.take(PICTURES_A_PALETTE).collect::<Vec<_>>()
    });
    for pair in Level::ALL.windows(2) {
        let (weaker, stronger) = (pair[0], pair[1]);
        let mut wins = [0; PALETTES.len()];
        for (wins, pictures) in wins.iter_mut().zip(&pictures) {
            for ((start, seed), side) in pictures.iter().zip(0..).flat_map(both_sides) {
                let level = |player| if player == side { stronger } else { weaker };
                let winner =
                    play_out(start.clone(), |player| Opponent::new(level(player), seed))?.0;
                *wins += usize::from(winner == side);
            }
        }
        let games = 2 * PICTURES_A_PALETTE;
        let each = wins.map(|wins| format!("{}%", 100 * wins / games)).join(" | ");
        let all = 100.0 * wins.iter().sum::<usize>() as f64 / (games * wins.len()) as f64;
        println!("| {stronger} | {weaker} | {each} | {all:.1}% |");
    }
    println!();
    Ok(())
}

/// Prints the expert's answer times: on small pictures with no limit, and on hard ones with one.
pub fn speed() -> Result<()> {
    println!("| Pictures of {TIMED_EDGES} edges | Answers | Median | 99th percentile | Slowest |");
    println!("|---|--:|--:|--:|--:|");
    for (colours, name) in PALETTES {
        let any = pictures(colours, |_| TIMED_EDGES).take(TIMED_PICTURES_A_PALETTE);
        let balanced = pictures(colours, |_| TIMED_EDGES).filter(is_balanced);
        let mut times = Vec::new();
        for start in any.chain(balanced.take(TIMED_PICTURES_A_PALETTE)) {
            times.extend(play_out(start, |_| Opponent::new(Level::Expert, 0))?.1);
        }
        times.sort();
        let rank = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
        let shown = [50, 99, 100].map(|percent| milliseconds(rank(percent))).join(" | ");
        println!("| {name} | {} | {shown} |", times.len());
    }
    println!("\n| Picture | Colours | Edges | Thinking time | Answer |\n|---|---|--:|--:|--:|");
    for (family, colours, edges) in HARD {
        let game = game(family, edges, colours, 1, Player::Blue)?;
        let started = Instant::now();
        let budget =
            budget().watched_by(move || (started.elapsed() > THINKING_TIME).then_some(Limit::Time));
        let cut = Opponent::new(Level::Expert, 0).choose(game.position(), Player::Blue, &budget);
        let times = [THINKING_TIME, started.elapsed()].map(milliseconds).join(" | ");
        ensure!(cut.is_some_and(|cut| game.preview(cut).is_ok()), "no legal cut in {family:?}");
        println!("| {family:?} | {colours:?} | {edges} | {times} |");
    }
    Ok(())
}

/// The winner, and how long each move took.
fn play_out(
    mut game: Game,
    opponent: impl Fn(Player) -> Opponent,
) -> Result<(Player, Vec<Duration>)> {
    let mut times = Vec::new();
    loop {
        if let Some(winner) = game.winner() {
            return Ok((winner, times));
        }
        let (started, player) = (Instant::now(), game.to_move());
        let cut = opponent(player).choose(game.position(), player, &budget());
        times.push(started.elapsed());
        game.play(cut.ok_or_else(|| anyhow::anyhow!("an opponent found no cut"))?)?;
    }
}

fn both_sides<T: Copy>(game: T) -> [(T, Player); 2] {
    Player::BOTH.map(|side| (game, side))
}

/// Pictures of every family in turn, all of whose edges stand.
fn pictures(colours: Colours, edges: impl Fn(u64) -> u32) -> impl Iterator<Item = Game> {
    let games = Family::ALL.into_iter().cycle().zip(0..).filter_map(move |(family, seed)| {
        game(family, edges(seed / 12), colours, seed, Player::BOTH[seed as usize / 12 % 2]).ok()
    });
    games.filter(|game| game.start().standing_count() == game.start().edge_count())
}

fn game(family: Family, edges: u32, colours: Colours, seed: u64, first: Player) -> Result<Game> {
    let mut builder = Drawing::builder();
    for ([from, to], colour) in family.picture(edges, colours, seed) {
        let colour = match colour {
            b'b' => Colour::Blue,
            b'r' => Colour::Red,
            _ => Colour::Green,
        };
        builder = builder.edge(&from.to_string(), &to.to_string(), colour);
    }
    Ok(Game::new(builder.build(), first)?)
}

/// Whether neither colour is ahead by more than half a move, and no cut ends the game at once.
fn is_balanced(game: &Game) -> bool {
    let (position, solver) = (game.position(), Solver::default());
    let clears = |edge| position.cut(edge).is_ok_and(|after| after.standing_count() == 0);
    if position.standing().any(clears) {
        return false;
    }
    if position.standing().any(|edge| position.colour(edge) == Some(Colour::Green)) {
        return matches!(solver.outcome(position), Ok(Outcome::First | Outcome::Second));
    }
    let half = Dyadic::new(1.into(), 1);
    let value = solver.value(position).ok().and_then(|value| value.as_number().cloned());
    value.is_some_and(|value| (-&half..=half).contains(&value))
}

fn budget() -> Budget {
    Budget::new(1 << 30)
}

fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}
