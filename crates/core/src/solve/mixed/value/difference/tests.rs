//! Holds the comparisons to the plain rules.

use hackenbush_testkit::{Colours, Edge, Family, PlainSolver};
use hackenbush_values::{Budget, Value};

use super::*;
use crate::graph::{Blocks, graph_of};
use crate::solve::mixed::value::piece::Load;

/// A block with small pictures for loads, and the same drawn out, with the block's edges first.
fn loaded_block(seed: u64, games: &mut Games) -> Option<(Piece, Vec<Edge>)> {
    let family = [Family::Cubic, Family::Grid, Family::Tangle, Family::Arch][seed as usize % 4];
    let mut drawn = family.picture(3 + (seed / 4 % 8) as u32, Colours::Jungle, seed);
    let graph = graph_of(&drawn);
    Blocks::new(&graph).ground_up().find(|block| block.edges.len() == drawn.len())?;
    let mut loads = vec![Load::ZERO; graph.vertex_count()];
    for turn in 0..seed % 3 {
        let vertex = 1 + (seed / 3 + turn) as usize % (loads.len() - 1);
        if loads[vertex] != Load::ZERO {
            continue;
        }
        let branch = Family::Vine.picture(1 + (seed / 5 % 3) as u32, Colours::Mixed, seed + turn);
        let coloured: Vec<_> = branch.iter().copied().filter(|edge| edge.1 != b'g').collect();
        let [whole, number] = [&branch, &coloured]
            .map(|edges| games.import(&PlainSolver::solve(edges).value).unwrap());
        let less = games.neg(number).unwrap();
        loads[vertex] = Load { number, infinitesimal: games.add(whole, less).unwrap() };
        let rename = |end| if end == 0 { vertex as u32 } else { end + 20 + 5 * turn as u32 };
        drawn.extend(branch.iter().map(|&(ends, letter)| (ends.map(rename), letter)));
    }
    Some((Piece { edges: graph.edges().iter().collect(), loads }, drawn))
}

/// The values of neighbouring positions are the closest to each other, and so the hardest.
#[test]
fn each_cut_compares_with_its_neighbours_as_the_rules_say() {
    let (work, mut answers) = (Work::new(Budget::unlimited()), [0, 0]);
    for seed in 0..500 {
        let mut games = Games::new(&work.budget);
        let Some((piece, drawn)) = loaded_block(seed, &mut games) else { continue };
        let plain = PlainSolver::solve(&drawn);
        let mut import = |value: &Value| games.import(value).unwrap();
        let whole = import(&plain.value);
        let after: Vec<Game> = plain.after_cuts.iter().map(|(_, value)| import(value)).collect();
        let mut difference = DifferenceSearch::new(&piece, &mut games, &work).unwrap().unwrap();
        for &game in after.iter().chain([&whole]) {
            let Some(reference) = difference.admit(game, &mut games, &work).unwrap() else {
                continue;
            };
            let (mut plays, mut losses) = (Vec::new(), Vec::new());
            for (edge, &left) in after[..piece.edges.len()].iter().enumerate() {
                for (starter, low, high) in [(Player::Blue, left, game), (Player::Red, game, left)]
                {
                    let wins = !games.le(low, high).unwrap();
                    let play = (Play::Cut(edge), starter);
                    let found = difference.find_loss(&[play], reference, &work).unwrap();
                    assert_eq!(found.is_none(), wins, "{starter} after {edge} in {drawn:?}");
                    answers[usize::from(wins)] += 1;
                    plays.push(play);
                    losses.push(!wins);
                }
            }
            let first = losses.iter().position(|&loses| loses);
            assert_eq!(difference.find_loss(&plays, reference, &work), Ok(first), "{drawn:?}");
        }
    }
    assert!(answers.iter().all(|&count| count > 5000), "{answers:?}");
}

#[test]
fn a_form_with_too_many_subforms_is_refused_and_a_full_set_starts_afresh() {
    let work = Work::new(Budget::unlimited());
    let mut games = Games::new(&work.budget);
    let (piece, _) = loaded_block(3, &mut games).unwrap();
    let mut difference = DifferenceSearch::new(&piece, &mut games, &work).unwrap().unwrap();
    let games_asked = [games.nimber(64), games.nimber(63), games.number(&1.into())];
    let numbers =
        games_asked.map(|game| difference.admit(game.unwrap(), &mut games, &work).unwrap());
    assert_eq!(numbers, [None, Some(63), Some(1)]);
}
