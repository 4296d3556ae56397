//! Every step keeps the value, and the last agrees with the solver.

use hackenbush_core::{Cut, EdgeId};
use hackenbush_formats::examples;
use hackenbush_testkit::{Colours, Family, small_pictures};

use crate::support::{checked, drawn};

fn check_small(colours: Colours, most_edges: u32) {
    for edges in small_pictures(colours, most_edges, 160) {
        if edges.iter().any(|(ends, _)| ends.contains(&0)) {
            checked(&drawn(&edges));
        }
    }
}

#[test]
fn green_pictures() {
    check_small(Colours::Green, 24);
}

#[test]
fn blue_red_pictures() {
    check_small(Colours::BlueRed, 12);
}

#[test]
fn pictures_of_three_colours() {
    check_small(Colours::Mixed, 9);
    check_small(Colours::Jungle, 7);
}

#[test]
fn the_examples_before_and_after_a_cut() {
    for drawing in examples().iter().map(|example| example.drawing()) {
        checked(&drawing);
        let edge = EdgeId::from_index(2);
        let height = drawing.edge(edge).unwrap().stalk.map(|_| 3.into());
        checked(&drawing.with_moves(None, [Cut { edge, height }]));
    }
}

#[test]
fn larger_pictures_take_few_steps() {
    for (seed, size) in (0..).zip([40, 80, 300, 2000]) {
        let green = Family::ALL.map(|family| (family, Colours::Green));
        let blue_red =
            [Family::Tree, Family::Vine, Family::Stalk].map(|family| (family, Colours::BlueRed));
        for (family, colours) in green.into_iter().chain(blue_red) {
            // Edges at random may all miss the ground, and then there is no game.
            let pictures = (seed..).map(|seed| drawn(&family.picture(size, colours, seed)));
            let drawing = pictures.take(20).find(|drawing| drawing.position().is_ok()).unwrap();
            let steps = checked(&drawing).steps;
            assert!(steps.len() <= 30, "{} steps for {family:?} {size}", steps.len());
            for step in steps {
                assert!(step.sentence.chars().count() < 700, "{}", step.sentence);
                assert!(step.working.len() <= 12, "{:?}", step.working);
            }
        }
    }
}

#[test]
fn many_blocks_are_valued_together() {
    for seed in 0..4 {
        let explanation = checked(&drawn(&Family::Cactus.picture(70, Colours::BlueRed, seed)));
        assert!(explanation.steps.len() <= 20);
    }
}
