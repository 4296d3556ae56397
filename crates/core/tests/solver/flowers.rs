//! Flower gardens: finite ones against the plain rules, and infinite ones against truncations.

use hackenbush_core::{Cut, EdgeId, Position, Solver, Stalk};
use hackenbush_testkit::{Edge, PlainSolver};
use hackenbush_values::{Ordinal, Outcome, Player, Refusal};

use crate::long::{
    assert_claims_hold, claims, dice, joined, position, repeated, spelled_out, try_position, word,
};
use crate::support::{self, colour};

fn endless(letters: &str) -> Stalk {
    repeated(letters, Ordinal::omega())
}

/// Stalks side by side, each as one long edge.
fn garden(words: &[Stalk]) -> Position {
    let edges: Vec<Edge> = (1..=words.len() as u32).map(|top| ([0, top], b'g')).collect();
    try_position(&edges, &Vec::from_iter(words.iter().cloned().enumerate())).unwrap()
}

/// The same stalks edge by edge, for the solver of finite pictures.
fn spelled(words: &[String]) -> Position {
    let mut edges: Vec<Edge> = Vec::new();
    for (height, letter) in words.iter().flat_map(|word| word.bytes().enumerate()) {
        let last = edges.len() as u32;
        edges.push(([if height == 0 { 0 } else { last }, last + 1], letter));
    }
    support::position(&edges)
}

#[test]
fn finite_gardens_have_the_cuts_that_the_rules_give() {
    let (solver, mut roll) = (Solver::default(), dice(4));
    for _ in 0..250 {
        let (mut edges, mut stalks) = (Vec::<Edge>::new(), Vec::new());
        let flowers = 1 + roll(4) as u32;
        for top in (1..=flowers).map(|flower| 3 * flower) {
            stalks.push((edges.len(), repeated("g", 1 + roll(7 / flowers as usize + 1) as u64)));
            edges.push(([[0, top], [top, 0]][roll(2)], b'g'));
            for tip in (top + 1..).take(1 + roll(2) * usize::from(flowers < 4)) {
                let petal = ["b", "r", "b", "r", "br", "rb"][roll(6)];
                stalks.push((edges.len(), word(petal)));
                edges.push(([top, [tip, tip, top][roll(3)]], b'g'));
            }
        }
        let heap = [([0, 20], b'g'), ([21, 20], b'g'), ([0, 20], b'g')];
        edges.extend(&heap[..roll(4) * usize::from(flowers < 4)]);
        if edges.contains(&heap[1]) {
            let edge = edges.iter().position(|edge| *edge == heap[1]).unwrap();
            stalks.push((edge, repeated("g", 1 + roll(4) as u64)));
        }
        let (letters, cuts) = spelled_out(&edges, &stalks);
        let (plain, picture) =
            (PlainSolver::solve(&letters), try_position(&edges, &stalks).unwrap());
        let solution = solver.solve(&picture);
        assert_eq!(solver.outcome(&picture).unwrap(), plain.value.outcome(), "{letters:?}");
        assert_eq!((solution.unsolved(), solution.value()), (None, Some(&plain.value)));
        for player in Player::BOTH {
            let mut claimed: Vec<_> = (0..letters.len()).collect();
            claimed.retain(|&at| {
                colour(letters[at].1).is_open_to(player) && claims(&solution, player, &cuts[at])
            });
            assert_eq!(claimed, plain.winning_cuts[player], "{player} in {letters:?}");
        }
    }
}

/// Only the order of the blossoms' sizes matters, and the stems' binary digits. So ω may be cut
/// down to a power of two that lies above all the finite parts.
#[test]
fn infinite_gardens_have_the_winners_of_their_truncations() {
    let stems = [(0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 3)];
    let blossoms = [
        (word("b"), "b"),
        (word("br"), "br"),
        (endless("b"), "bb"),
        (joined(&[word("b"), endless("r")]), "brr"),
        (Stalk::default(), ""),
    ];
    let (solver, mut roll, mut outcomes) = (Solver::default(), dice(5), Vec::new());
    for _ in 0..150 {
        let (mut words, mut truncated) = (Vec::new(), Vec::new());
        for flower in 0..1 + roll(4) {
            let ((omegas, finite), (blossom, short)) = (stems[roll(6)], &blossoms[roll(5)]);
            let height = &Ordinal::omega().checked_mul(&omegas.into()).unwrap() + &finite.into();
            let turn = |letter| match (flower % 2, letter) {
                (1, b'b') => b'r',
                (1, b'r') => b'b',
                _ => letter,
            };
            let blossom =
                blossom.map(|own| colour(turn(char::from(own).to_ascii_lowercase() as u8)));
            words.push(joined(&[repeated("g", height), blossom]));
            let short: String = short.bytes().map(|letter| char::from(turn(letter))).collect();
            truncated.push("g".repeat((4 * omegas + finite) as usize) + &short);
        }
        let (picture, outcome) = (garden(&words), solver.outcome(&spelled(&truncated)).unwrap());
        let solution = solver.solve(&picture);
        assert_eq!((solution.outcome(), solution.unsolved()), (Some(outcome), None), "{words:?}");
        assert_claims_hold(&solver, &picture);
        outcomes.push(outcome);
    }
    for outcome in [Outcome::Blue, Outcome::Red, Outcome::First] {
        assert!(outcomes.iter().filter(|&&found| found == outcome).count() > 10, "{outcome}");
    }
}

#[test]
fn an_infinite_flower_has_a_winner_but_no_value() {
    let flower = garden(&[joined(&[word("g"), endless("b")])]);
    let solution = Solver::default().solve(&flower);
    assert_eq!((solution.outcome(), solution.unsolved()), (Some(Outcome::First), None));
    assert_eq!((solution.value(), solution.why_no_value()), (None, Some(Refusal::InfiniteJungle)));
    let stem = Cut::at(EdgeId::from_index(0), Ordinal::ZERO);
    assert_eq!(solution.winning_cut(Player::Red), Some(stem));
    let refused = Solver::default().value(&flower).unwrap_err();
    assert_eq!(refused.cause(), Refusal::InfiniteJungle.into());
}

#[test]
fn opposite_flowers_cancel_and_leave_a_value() {
    let [blue, red] = ["b", "r"].map(|petal| joined(&[endless("g"), endless(petal)]));
    let value = Solver::default().value(&garden(&[blue, red, word("bgg")])).unwrap();
    assert_eq!(value.to_string(), "1*2");
}

#[test]
fn a_heap_beside_flowers_may_have_infinite_stalks_on_a_cycle() {
    let stalks = [(0, joined(&[repeated("g", 3), endless("r")])), (3, endless("g"))];
    let picture = position("01g 02g 02g 23g", &stalks);
    let (solver, solution) = (Solver::default(), Solver::default().solve(&picture));
    assert_eq!(solution.outcome(), Some(Outcome::Red));
    assert_eq!(solution.unsolved(), Some(Refusal::UndecidedCuts.into()));
    assert_claims_hold(&solver, &picture);
}

#[test]
fn outside_gardens_a_cut_that_leaves_a_solved_picture_still_proves_a_win() {
    let odd = joined(&[word("gb"), endless("g")]);
    let solution = Solver::default().solve(&garden(std::slice::from_ref(&odd)));
    assert_eq!(solution.outcome(), Some(Outcome::First));
    assert_eq!(solution.unsolved(), Some(Refusal::InfiniteJungle.into()));
    assert_eq!(solution.winning_cut(Player::Blue).unwrap().to_string(), "1@0");
    assert!(Solver::default().outcome(&garden(&[odd.clone(), odd])).is_err());
}
