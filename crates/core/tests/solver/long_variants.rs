//! Long and infinite edges under misère and childish rules.

use hackenbush_core::{
    Colour, EdgeId, EdgeList, Heights, Position, Rules, Solution, Solver, Stalk,
};
use hackenbush_testkit::{Colours, Edge, Family, PlainSolver, plain_misere, small_pictures};
use hackenbush_values::{Ordinal, Outcome, Player, Refusal, Unsolved};

use crate::support::position;

/// A picture in which every second edge is a word, and the same picture letter by letter.
struct Pair {
    long: Position,
    spelled: Vec<Edge>,
    /// For each spelled edge, the long picture's edge and the height in it.
    places: Vec<(EdgeId, Ordinal)>,
}

fn pair(edges: &[Edge], colours: Colours, seed: u64) -> Pair {
    let (mut spelled, mut places, mut stalks) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &([from, to], colour)) in edges.iter().enumerate() {
        let (id, seed) = (EdgeId::from_index(index), seed + index as u64);
        let word = match index % 2 {
            0 => Family::Stalk.picture(1 + seed as u32 % 4, colours, seed),
            _ => vec![([0, 1], colour)],
        };
        let joint = |joint: u32| match joint as usize {
            0 => from,
            last if last == word.len() => to,
            _ => 20 + 4 * index as u32 + joint,
        };
        spelled.extend(word.iter().map(|&(ends, colour)| (ends.map(joint), colour)));
        places.extend((0..word.len() as u64).map(|height| (id, height.into())));
        if index % 2 == 0 {
            let letters = position(&word);
            stalks.push((id, letters.standing().filter_map(|edge| letters.colour(edge)).collect()));
        }
    }
    Pair { long: Position::with_stalks(edge_list(edges), stalks).unwrap(), spelled, places }
}

fn edge_list(edges: &[Edge]) -> EdgeList {
    let colour = |letter| position(&[([0, 0], letter)]).colour(EdgeId::from_index(0)).unwrap();
    edges.iter().map(|&(ends, letter)| (ends, colour(letter))).collect()
}

fn wins_at(solution: &Solution, player: Player, (edge, height): &(EdgeId, Ordinal)) -> bool {
    let mut heights = solution.winning_heights(player, *edge).peekable();
    let holds = |heights: &Heights| match heights {
        Heights::Range { from, below } => (from..below).contains(&height),
        other => other.lowest() == height,
    };
    solution.winning_cuts(player).unwrap().contains(edge)
        && (heights.peek().is_none() || heights.any(holds))
}

fn assert_agrees(pair: &Pair, rules: Rules) {
    let (outcome, winning) = if rules == Rules::Misere {
        let plain = plain_misere(&pair.spelled);
        (plain.outcome, plain.winning_cuts)
    } else {
        let plain = PlainSolver::solve_childish(&pair.spelled);
        (plain.value.outcome(), plain.winning_cuts)
    };
    let (long, spelled) = (pair.long.clone().under(rules), position(&pair.spelled).under(rules));
    let solution = Solver::default().solve(&long);
    assert_eq!((solution.unsolved(), solution.outcome()), (None, Some(outcome)), "{long:?}");
    for player in Player::BOTH {
        for letter in spelled.legal_edges(player).into_iter().map(EdgeId::index) {
            let wins = wins_at(&solution, player, &pair.places[letter]);
            assert_eq!(wins, winning[player].contains(&letter), "{player}, {letter}, {long:?}");
        }
    }
    for (edge, left) in Solver::default().moves(&long).outcomes() {
        assert_eq!(left, Solver::default().outcome(&long.cut(edge).unwrap()).ok(), "{long:?}");
    }
}

#[test]
fn words_play_like_their_letters() {
    for colours in [Colours::Green, Colours::BlueRed, Colours::Mixed] {
        for (seed, edges) in (0..).zip(small_pictures(colours, 5, 300)) {
            let pair = pair(&edges, colours, seed);
            assert_agrees(&pair, Rules::Misere);
            if pair.spelled.iter().any(|&(_, colour)| colour != b'g') && colours == Colours::BlueRed
            {
                assert_agrees(&pair, Rules::Childish);
            }
        }
    }
    for seed in 0..12 {
        let stalks: Vec<_> = (1..2 + seed as u32 / 2).map(|top| ([0, top], b'g')).collect();
        assert_agrees(&pair(&stalks, Colours::Green, seed), Rules::Misere);
    }
}

fn stalks(runs: &[(Colour, Ordinal)], rules: Rules) -> Solution {
    let edges: EdgeList = (1..).zip(runs).map(|(top, run)| ([0, top], run.0)).collect();
    let word = |(index, (colour, length)): (usize, &(Colour, Ordinal))| {
        (EdgeId::from_index(index), Stalk::run(*colour, length.clone()))
    };
    let position =
        Position::with_stalks(edges, runs.iter().enumerate().map(word).collect::<Vec<_>>());
    Solver::default().solve(&position.unwrap().under(rules))
}

#[test]
fn infinite_stalks_have_closed_forms_or_a_refusal() {
    let green = |length: Ordinal| (Colour::Green, length);
    let omega = Ordinal::omega;
    let cut =
        |runs: &[_]| stalks(runs, Rules::Misere).winning_cut(Player::Red).map(|c| c.to_string());
    assert_eq!(cut(&[green(omega())]).as_deref(), Some("1@1"));
    assert_eq!(cut(&[green(1.into()), green(omega())]).as_deref(), Some("2@0"));
    assert_eq!(cut(&[green(5.into()), green(omega())]).as_deref(), Some("2@5"));
    assert_eq!(cut(&[green(omega()), green(omega())]), None);

    let tie = [(Colour::Blue, omega()), (Colour::Red, 3.into())];
    assert_eq!(stalks(&tie, Rules::Misere).outcome(), Some(Outcome::First));
    assert_eq!(cut(&tie).as_deref(), Some("2@0"));

    let refused = Some(Unsolved::Unsupported(Refusal::StalkTooLongForRules));
    assert_eq!(stalks(&tie, Rules::Childish).unsolved(), refused);
    assert_eq!(
        stalks(&[green(omega()), (Colour::Red, 1.into())], Rules::Misere).unsolved(),
        refused
    );
}

#[test]
fn a_refusal_claims_nothing_of_the_letters_above_the_first() {
    let mut word = Stalk::run(Colour::Blue, Ordinal::ONE);
    word.append(&Stalk::run(Colour::Green, Ordinal::omega()));
    let stalks = vec![(EdgeId::from_index(0), word)];
    let position = Position::with_stalks(edge_list(&[([0, 1], b'b')]), stalks).unwrap();
    for rules in [Rules::Misere, Rules::Childish] {
        let solution = Solver::default().solve(&position.clone().under(rules));
        assert_eq!(solution.winning_cuts(Player::Red), None);
    }
}
