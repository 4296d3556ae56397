//! The solver against the plain one, in all palettes and under all rules.

use hackenbush_core::{Colour, EdgeId, EdgeList, Position, Rules, Solution, Solver};
use hackenbush_testkit::{Colours, Edge, PlainSolver, plain_misere, small_pictures};
use hackenbush_values::{Budget, ByPlayer, Outcome, Player, Value};

use crate::Seeds;

/// The plain solver doubles its time with each edge.
const MAX_EDGES: usize = 11;

const LETTERS: [u8; 3] = *b"brg";
const COLOURS: [Colour; 3] = [Colour::Blue, Colour::Red, Colour::Green];

/// What the rules say. Misère games have no values.
struct Truth {
    outcome: Outcome,
    value: Option<Value>,
    winning_cuts: ByPlayer<Vec<usize>>,
    after_cuts: Vec<(usize, Outcome, Option<Value>)>,
}

/// The first byte picks the rules, and the second a shortage of memory. Each further pair is an
/// edge: its ends in the two halves of one byte, and its colour.
pub fn check(bytes: &[u8]) {
    let [rules, memory, pairs @ ..] = bytes else { return };
    let rules = Rules::ALL[usize::from(*rules) % Rules::ALL.len()];
    let pairs = pairs.as_chunks().0.iter().take(MAX_EDGES);
    let pairs = pairs.map(|&[ends, colour]| ([ends >> 4, ends & 15].map(u32::from), colour % 3));
    let list: EdgeList = pairs.clone().map(|(ends, c)| (ends, COLOURS[usize::from(c)])).collect();
    let edges: Vec<Edge> = pairs.map(|(ends, c)| (ends, LETTERS[usize::from(c)])).collect();
    let (position, truth) = (Position::new(list).under(rules), truth(&edges, rules));
    let shown = format!("{rules} rules:\n{}", hackenbush_testkit::edge_list_text(&edges));

    let solver = Solver::new(Budget::new(64 << 20));
    let solution = solver.solve(&position);
    check_claims(&solution, &truth, &shown);
    assert_eq!(solution.unsolved(), None, "{shown}");
    assert_eq!(solution.value(), truth.value.as_ref(), "{shown}");
    assert_eq!(solution.outcome(), Some(truth.outcome), "{shown}");
    assert!(Player::BOTH.iter().all(|&player| solution.winning_cuts(player).is_some()), "{shown}");
    assert_eq!(solver.value(&position).ok(), truth.value, "{shown}");
    assert_eq!(solver.outcome(&position).ok(), Some(truth.outcome), "{shown}");
    let moves = solver.moves(&position);
    let after = moves.outcomes().zip(moves.iter());
    let after = after.filter_map(|((cut, left), (_, value))| Some((cut.index(), left?, value)));
    assert_eq!(after.collect::<Vec<_>>(), truth.after_cuts, "{shown}");

    // Short of memory the solver takes other ways, and says less, but nothing false.
    let bytes = usize::from(*memory).pow(2) * 4;
    let solution = Solver::new(Budget::new(bytes)).solve(&position);
    check_claims(&solution, &truth, &format!("{bytes} bytes, {shown}"));
}

fn check_claims(solution: &Solution, truth: &Truth, shown: &str) {
    assert!(solution.value().is_none_or(|value| Some(value) == truth.value.as_ref()), "{shown}");
    assert!(solution.outcome().is_none_or(|outcome| outcome == truth.outcome), "{shown}");
    for player in Player::BOTH {
        let wanted: Vec<_> =
            truth.winning_cuts[player].iter().copied().map(EdgeId::from_index).collect();
        let wins = |cut| wanted.contains(&cut);
        assert!(solution.winning_cuts(player).is_none_or(|cuts| cuts == wanted), "{shown}");
        assert!(solution.cuts_known_to_win(player).into_iter().all(wins), "{shown}");
        assert!(!solution.cuts_known_to_lose(player).into_iter().any(wins), "{shown}");
    }
}

fn truth(edges: &[Edge], rules: Rules) -> Truth {
    let plain = match rules {
        Rules::Childish => PlainSolver::solve_childish(edges),
        Rules::Misere => {
            let plain = plain_misere(edges);
            let after_cuts = plain.after_cuts.iter().map(|&(cut, left)| (cut, left, None));
            let (outcome, winning_cuts) = (plain.outcome, plain.winning_cuts);
            return Truth { outcome, value: None, winning_cuts, after_cuts: after_cuts.collect() };
        }
        _ => PlainSolver::solve(edges),
    };
    let after_cuts = plain.after_cuts.into_iter().map(|(cut, v)| (cut, v.outcome(), Some(v)));
    Truth {
        outcome: plain.value.outcome(),
        value: Some(plain.value),
        winning_cuts: plain.winning_cuts,
        after_cuts: after_cuts.collect(),
    }
}

/// Small pictures in each palette, under each of the rules in turn.
pub fn seeds() -> Seeds {
    let palettes = [Colours::Green, Colours::BlueRed, Colours::Mixed, Colours::Jungle];
    let pictures = palettes.into_iter().flat_map(|colours| small_pictures(colours, 9, 24));
    let pair = |([from, to], letter): Edge| {
        let colour = LETTERS.iter().take_while(|&&other| other != letter).count();
        [(from << 4 | to) as u8, colour as u8]
    };
    let seed = |(n, edges): (u8, Vec<Edge>)| {
        [n, n.wrapping_mul(37)].into_iter().chain(edges.into_iter().flat_map(pair)).collect()
    };
    (0..).zip(pictures).map(seed).collect()
}
