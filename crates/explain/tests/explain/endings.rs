//! Every explanation ends on a cut that wins, and shows whatever it names.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hackenbush_core::{Colour, Rules, Solver};
use hackenbush_explain::{Explanation, Rule, explain_winner};
use hackenbush_formats::{Drawing, example, examples};
use hackenbush_testkit::{Colours, small_pictures};
use hackenbush_values::{Budget, Limit, Outcome};

use crate::claims::{check_ending, check_names};
use crate::support::{checked, drawn, parsed, rules, sentences};

/// Enough for a short search or two to give up, and for a winner that is plain.
const CHECKS: usize = 1000;

/// Each colouring's letters are dealt out in a fixed, irregular order.
const COLOURINGS: [&str; 4] = ["g", "br", "brg", "gggggbr"];

fn recoloured(drawing: &Drawing, letters: &str) -> Drawing {
    let placed = drawing.vertices().fold(Drawing::builder(), |builder, vertex| {
        let builder = if vertex.on_ground { builder.ground(&*vertex.name) } else { builder };
        builder.point(&*vertex.name, vertex.point.unwrap())
    });
    let edges = (1_usize..).zip(drawing.edges()).fold(placed, |builder, (number, edge)| {
        let colour = match letters.as_bytes()[number * number % 101 % letters.len()] {
            b'b' => Colour::Blue,
            b'r' => Colour::Red,
            _ => Colour::Green,
        };
        builder.edge(&edge.ends[0], &edge.ends[1], colour)
    });
    edges.build()
}

/// Says whether the explanation was finished. What there is of it is checked either way.
fn check_within_budget(drawing: &Drawing) -> bool {
    let checks = AtomicUsize::new(0);
    let watch = move || (checks.fetch_add(1, Relaxed) >= CHECKS).then_some(Limit::Time);
    let (position, solver) =
        (drawing.position().unwrap(), Solver::new(Budget::new(1 << 28).watched_by(watch)));
    let explanation = explain_winner(drawing, &position, &solver);
    check_names(&explanation);
    match explanation.limit {
        None => check_ending(&position, &explanation),
        Some(_) => assert!(explanation.conclusion.contains("The working stops here")),
    }
    explanation.limit.is_none()
}

fn finished(drawing: &Drawing) -> Explanation {
    let position = drawing.position().unwrap();
    let explanation = explain_winner(drawing, &position, &Solver::default());
    check_names(&explanation);
    check_ending(&position, &explanation);
    explanation
}

fn stalks(words: &str, rules: Rules) -> Explanation {
    finished(&Drawing::from_stalks(words).unwrap().with_rules(rules))
}

#[test]
fn the_examples_in_several_colourings() {
    for example in examples() {
        finished(&example.drawing());
        for letters in COLOURINGS {
            let drawing = recoloured(&example.drawing(), letters);
            assert!(check_within_budget(&drawing), "{} in {letters}", example.name());
        }
    }
}

#[test]
fn the_drawings_in_several_colourings() {
    let (mut count, mut unfinished) = (0, Vec::new());
    for entry in fs::read_dir("../../tests/drawings").unwrap() {
        let drawing = parsed(&fs::read_to_string(entry.unwrap().path()).unwrap());
        for letters in COLOURINGS {
            count += 1;
            if !check_within_budget(&recoloured(&drawing, letters)) {
                unfinished.push((drawing.title().unwrap().to_owned(), letters));
            }
        }
    }
    // A few of the colourings need a longer search than a test can wait for.
    assert!(count >= 32 && unfinished.len() <= 9, "of {count}, {unfinished:?} are unfinished");
}

#[test]
fn small_pictures_under_other_rules() {
    for colours in [Colours::Green, Colours::BlueRed, Colours::Mixed] {
        let pictures = small_pictures(colours, 8, 120);
        for edges in pictures.filter(|edges| edges.iter().any(|(ends, _)| ends.contains(&0))) {
            finished(&drawn(&edges).with_rules(Rules::Misere));
            let childish = drawn(&edges).with_rules(Rules::Childish);
            let value = Solver::default().value(&childish.position().unwrap()).unwrap();
            assert_eq!(finished(&childish).value, Some(value));
        }
    }
}

#[test]
fn gardens_are_argued_by_atomic_weight() {
    let flowers = ["GB", "GGR", "GRB", "GGGBB", "GGBR", "GRR"];
    let mut used = Vec::new();
    for (code, grass) in
        (0..216).zip(["", " + G", " + GG", " + GGGG", " + GGG"].into_iter().cycle())
    {
        let garden = [code % 6, code / 6 % 6, code / 36].map(|kind| flowers[kind]);
        let drawing =
            Drawing::from_stalks(&(garden[..2 + code % 7 % 2].join(" + ") + grass)).unwrap();
        let explanation = checked(&drawing);
        let weight = explanation.value.as_ref().unwrap().atomic_weight(&Budget::unlimited());
        let weighing = explanation.steps.iter().find(|step| step.rule == Rule::Weigh).unwrap();
        let total = format!("= {}.", weight.unwrap().unwrap().pretty(9));
        assert!(weighing.sentence.ends_with(&total), "{}", weighing.sentence);
        assert!(!sentences(&explanation).contains('{'));
        used.extend(rules(&explanation));
    }
    assert!(
        [Rule::TwoAhead, Rule::RemoteStar, Rule::Search].iter().all(|rule| used.contains(rule))
    );
}

#[test]
fn a_mountain_decides_before_the_jungle_is_touched() {
    let explanation = finished(&example("mountain").unwrap().drawing());
    assert!(rules(&explanation).ends_with(&[Rule::Lead, Rule::Cut]));
    assert!(!rules(&explanation).contains(&Rule::Weigh));
}

#[test]
fn misere_play_has_its_theorems() {
    assert_eq!(rules(&stalks("BRR + RB + R", Rules::Misere)), [Rule::Feet, Rule::Cut]);
    assert_eq!(rules(&stalks("G + GG + GGG", Rules::Misere)), [Rule::MisereNim, Rule::NoCut]);
    assert_eq!(rules(&stalks("G^w + GG", Rules::Misere)), [Rule::MisereNim, Rule::Cut]);
    assert!(stalks("R", Rules::Misere).conclusion.contains("Blue has no cut, and so wins"));
    let arch = finished(&parsed("0 a\na b\nb c\nc 0\n0 d").with_rules(Rules::Misere));
    assert_eq!(rules(&arch), [Rule::Search, Rule::Cut]);
    assert!(!arch.steps[1].working.is_empty());
}

#[test]
fn a_childish_forest_is_counted() {
    let explanation = stalks("BBR + RB + BB", Rules::Childish);
    assert!(explanation.steps[0].sentence.ends_with("4 − 2 = 2."), "{}", sentences(&explanation));
}

#[test]
fn an_infinite_jungle_has_a_winning_cut_but_no_value() {
    let explanation = stalks("B + G B^w", Rules::Normal);
    assert_eq!((explanation.outcome, explanation.value), (Some(Outcome::Blue), None));
    let gardens = ["G B^w", "G^w B + GG R^w + G^3", "G B^w + G^w B + GR + B + R", "G B G^w"];
    for (words, rule) in
        gardens.into_iter().zip([Rule::Weigh, Rule::Weigh, Rule::Lead, Rule::Search])
    {
        let explanation = stalks(words, Rules::Normal);
        assert!(rules(&explanation).contains(&rule), "{}", sentences(&explanation));
        assert_eq!((explanation.limit, explanation.value), (None, None));
    }
    assert!(rules(&stalks("G B^w + G^w B + G^w", Rules::Normal)).contains(&Rule::TwoAhead));
}
