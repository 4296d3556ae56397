//! The algebra of pictures, against the plain rules.

use hackenbush_calc::{Calculator, Difference};
use hackenbush_core::{Rules, Solver};
use hackenbush_formats::{Drawing, parse_cut};
use hackenbush_testkit::{Colours, Edge, PlainSolver, edge_list_text, small_pictures};
use hackenbush_values::{Budget, Outcome, Player, Value};

use crate::value;

fn picture(text: &str) -> Drawing {
    let picture = Calculator::default().picture(text, None, &Budget::unlimited());
    picture.unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn solved(drawing: &Drawing) -> Value {
    Solver::default().value(&drawing.position().unwrap()).unwrap()
}

fn spelt(edges: &[Edge]) -> String {
    format!("picture({})", edge_list_text(edges).replace('\n', ";"))
}

fn pairs() -> Vec<[Vec<Edge>; 2]> {
    let stands = |edges: &Vec<Edge>| edges.iter().any(|(ends, _)| ends.contains(&0));
    let all = [Colours::Mixed, Colours::Jungle, Colours::BlueRed]
        .map(|colours| small_pictures(colours, 5, 40));
    let all: Vec<_> = all.into_iter().flatten().filter(stands).collect();
    all.windows(2).map(|pair| [pair[0].clone(), pair[1].clone()]).collect()
}

#[test]
fn sums_and_multiples_have_the_sums_and_multiples_of_the_values() {
    for pair in pairs() {
        let [a, b] = pair.each_ref().map(|edges| spelt(edges));
        let [x, y] = pair.each_ref().map(|edges| PlainSolver::solve(edges).value);
        for formula in ["a + b", "a - b", "-a", "2 × a - b × -1 + 0 × a", "a - 1/2^*"] {
            let drawing = picture(&format!("a = {a}; b = {b}; {formula}"));
            assert_eq!(solved(&drawing), value(&format!("a = {x}; b = {y}; {formula}")), "{a} {b}");
        }
    }
}

#[test]
fn a_graft_is_the_top_with_the_vertex_for_its_ground() {
    for [base, top] in pairs() {
        let drawing = picture(&spelt(&base));
        let standing = drawing.standing_in(&drawing.position().unwrap());
        let vertex: u32 = standing.vertices().last().unwrap().name.parse().unwrap();
        let moved = |&(ends, colour): &Edge| {
            (ends.map(|end| if end == 0 { vertex } else { end + 100 }), colour)
        };
        let whole: Vec<Edge> = base.iter().copied().chain(top.iter().map(moved)).collect();
        let text = format!("graft({}, {vertex}, {})", spelt(&base), spelt(&top));
        let wanted = PlainSolver::solve(&whole).value;
        assert_eq!([solved(&picture(&text)), value(&text)], [wanted.clone(), wanted], "{text}");
    }
}

#[test]
fn a_difference_gives_the_order_and_cuts_that_win() {
    for pair in pairs() {
        let [a, b] = pair.each_ref().map(|edges| picture(&spelt(edges)));
        let [x, y] = pair.each_ref().map(|edges| PlainSolver::solve(edges));
        let order = x.value.compare(&y.value, &Budget::unlimited()).unwrap();
        let found = Difference::of(&a, &b, &Solver::default()).unwrap();
        assert_eq!((found.order(), found.unsolved), (Some(order), None));
        for player in Player::BOTH {
            let wins =
                value(&format!("({}) - ({})", x.value, y.value)).outcome().winner(player) == player;
            assert_eq!(found.cuts[player].is_some(), wins);
            let Some(witness) = &found.cuts[player] else { continue };
            let (side, edge) = (usize::from(witness.is_in_second), witness.cut.edge);
            let owner = if witness.is_in_second { !player } else { player };
            assert!([&a, &b][side].edge(edge).unwrap().colour.is_open_to(owner));
            let mut values = [&x.value, &y.value];
            values[side] =
                &[&x, &y][side].after_cuts.iter().find(|cut| cut.0 == edge.index()).unwrap().1;
            assert_eq!(
                value(&format!("({}) - ({})", values[0], values[1])).outcome().winner(!player),
                player
            );
        }
    }
}

#[test]
fn long_stalks_cuts_and_rules_are_kept() {
    assert_eq!(solved(&picture("2 × stalks(B^w) - stalks(B R^w)")), value("2w - 1/w"));
    assert_eq!(value("1 + stalks(B^w).Graft('1.top', graft(stalks(R), 1.1, -1))"), value("w - 1"));
    let cut = picture("stalks(B^w + BR)")
        .with_moves(None, ["1@5", "3"].map(|cut| parse_cut(cut).unwrap()));
    assert_eq!(solved(&cut.times(-2).unwrap()), value("-12"));
    assert_eq!(solved(&cut.graft("2.1", &cut).unwrap()), value("12"));
    let childish = picture("stalks(BRR)").with_rules(Rules::Childish);
    assert_eq!(solved(&childish.times(2).unwrap()), value("-2"));
    assert!(Drawing::sum([&childish, &cut]).is_err());
    let tall =
        Difference::of(&picture("stalks(G^w)"), &picture("nim(3)"), &Solver::default()).unwrap();
    assert_eq!(
        (tall.outcome, tall.cuts.red.unwrap().cut.to_string()),
        (Some(Outcome::First), "1@3".into())
    );
}

#[test]
fn what_makes_no_picture_says_why() {
    for (text, cause) in [
        ("graft(stalks(B), top, 1)", "no vertex called `top`"),
        ("graft(1, 1.1, 1)", "no vertices"),
        ("graft(stalks(B), 1.1)", "expected `,`"),
        ("graft(stalks(B), 1.1, 1, 1)", "another picture"),
        ("stalks(B) / 2", "can only be added"),
        ("stalks(B) + {1|0}", "hot"),
        ("10**9 × stalks(B)", "at most 10000000 edges"),
        ("stalks(B) < 1", "not a picture"),
    ] {
        let error = Calculator::default().picture(text, None, &Budget::unlimited()).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}
