//! A lemma as a line of a certificate.

use hackenbush_checker::{Lemma, Load, Player, Position, Turn};

pub fn line(lemma: &Lemma) -> String {
    match lemma {
        Lemma::Worth(value, block) => format!("worth {value} {}\n", words(block)),
        Lemma::Wins(player, turn, position) => {
            let player = if *player == Player::Blue { "blue" } else { "red" };
            let turn = if *turn == Turn::First { "first" } else { "second" };
            format!("{player} {turn} {}\n", words(position))
        }
    }
}

fn words(Position { edges, root, loads }: &Position) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    };
    let runs: Vec<_> = edges.chunk_by(|edge, next| edge + 1 == *next).map(run).collect();
    let load = |(vertex, &Load { number, heap })| match heap {
        0 => format!(" {vertex}:{number}"),
        _ => format!(" {vertex}:{number}*{heap}"),
    };
    let edges = if runs.is_empty() { "none".to_owned() } else { runs.join(",") };
    format!("{edges} on {root}{}", loads.iter().map(load).collect::<String>())
}
