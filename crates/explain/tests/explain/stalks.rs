//! Long and infinite stalks.

use hackenbush_core::{Colour, Cut, EdgeId, Solver};
use hackenbush_explain::{Rule, explain};
use hackenbush_formats::{Drawing, parse_stalk};
use hackenbush_testkit::{Colours, Family, small_pictures};
use hackenbush_values::Ordinal;

use crate::support::{checked, rules, sentences};

fn picture(edges: &[(u32, u32, &str)]) -> Drawing {
    let add = |builder: hackenbush_formats::DrawingBuilder,
               &(from, to, word): &(u32, u32, &str)| {
        builder.stalk(&from.to_string(), &to.to_string(), parse_stalk(word).unwrap())
    };
    edges.iter().fold(Drawing::builder(), add).build()
}

#[test]
fn sign_expansions_are_read() {
    for (word, reading) in [("(BR)^w", "1 − 1/2 + 1/4"), ("B R^w", "is 1/ω"), ("B^w R", "is ω−1")]
    {
        let explanation = checked(&picture(&[(0, 1, word)]));
        assert_eq!(rules(&explanation), [Rule::Signs, Rule::Cut]);
        assert!(sentences(&explanation).contains(reading), "{}", sentences(&explanation));
    }
}

#[test]
fn infinite_heaps_are_cut_at_a_height() {
    let explanation = checked(&picture(&[(0, 1, "G^(w*3+5)"), (0, 2, "G^(w+1)")]));
    assert_eq!(explanation.cut.unwrap().to_string(), "1@w+1");
}

#[test]
fn trees_of_stalks_keep_their_values() {
    let green = ["G", "GG", "G^w", "G^(w+3)", "G^(w*2)", "G^(w^2)", "G^20001"];
    let blue_red = ["B", "R", "RB", "B^w", "R^w", "(BR)^w", "B R^w"];
    for (words, seed) in
        [green, blue_red].into_iter().flat_map(|words| (0..40).map(move |seed| (words, seed)))
    {
        let tree = Family::Tree.picture(6, Colours::Green, seed).into_iter().enumerate();
        let word = |place: usize| words[(seed as usize / (place + 1) + place * 3) % words.len()];
        let edges = tree.map(|(place, ([a, b], _))| (a.min(b), a.max(b), word(place)));
        checked(&picture(&edges.collect::<Vec<_>>()));
    }
}

#[test]
fn long_edges_may_lie_on_cycles_or_upside_down() {
    for long in ["G^20000", "G^20001", "B^20000 R", "B^10000 G R^10000"] {
        checked(&picture(&[(1, 0, long), (0, 2, "GGG")]));
    }
    for long in ["G^20000", "G^20001"] {
        let ring = picture(&[(0, 1, "G"), (1, 2, long), (2, 1, "GG"), (0, 3, "GG")]);
        checked(&ring);
        checked(&ring.with_moves(None, [Cut::at(EdgeId::from_index(1), Ordinal::from(77))]));
        checked(&picture(&[(0, 0, long)]));
    }
}

#[test]
fn infinite_stalks_on_a_cycle_cancel_or_are_searched() {
    let ring = [(0, 1, "G"), (0, 1, "G"), (1, 2, "G^w"), (1, 3, "G^(w+2)"), (0, 4, "G^(w*2)")];
    assert_eq!(rules(&checked(&picture(&ring)))[0], Rule::Fork);
    assert_eq!(rules(&checked(&picture(&ring[..3])))[0], Rule::InfiniteLoad);
    for seed in 0..40 {
        let edges = small_pictures(Colours::Green, 8, 40).nth(seed).unwrap();
        let mut edges: Vec<_> = edges.iter().map(|&([a, b], _)| (a, b, "G")).collect();
        let words = ["G^w", "G^(w+2)", "G^(w*2+1)"].into_iter().cycle().skip(seed);
        let roots: Vec<_> = edges.iter().step_by(3).map(|edge| edge.1).collect();
        edges.extend(roots.into_iter().zip(20..).zip(words).map(|((a, b), word)| (a, b, word)));
        edges.push((0, 1, "G"));
        checked(&picture(&edges));
    }
    let chain = (0..5).flat_map(|at| [(at, at + 1, "G"), (at, at + 1, "G")]);
    checked(&picture(&chain.chain([(5, 6, "G^w"), (0, 7, "G^(w+9)")]).collect::<Vec<_>>()));
}

#[test]
fn the_mountain_may_end_inside_a_stalk() {
    let explanation = checked(&picture(&[(0, 1, "B^w G")]));
    let jungle = explanation.steps[0]
        .after
        .as_ref()
        .unwrap()
        .edges
        .iter()
        .filter(|edge| edge.mark.is_some());
    assert_eq!(jungle.map(|edge| edge.colour).collect::<Vec<_>>(), [Colour::Green]);
}

#[test]
fn infinitely_many_twigs_are_explained_by_passing() {
    let cases = [
        ("B*w + RR", "worth on, so Blue wins", Some("1")),
        ("R*w + R B*w + B^w", "worth off, so Red wins", Some("2")),
        ("B R*w + GG", "worth over, so Blue wins", Some("3")),
        ("B R*w + R B*w", "worth over + under, so it is a draw", None),
        ("G B*w", "The working stops here: infinitely many twigs", None),
    ];
    for (words, conclusion, edge) in cases {
        let drawing = Drawing::from_stalks(words).unwrap();
        let explanation = explain(&drawing, &Solver::default()).unwrap();
        assert!(explanation.conclusion.contains(conclusion), "{}", sentences(&explanation));
        let cut = explanation.cuts.blue.as_ref().or(explanation.cuts.red.as_ref());
        assert_eq!(cut.map(ToString::to_string).as_deref(), edge, "{words}");
        crate::claims::check_names(&explanation);
    }
}
