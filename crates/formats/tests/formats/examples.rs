use hackenbush_core::{Colour, Solution, Solver};
use hackenbush_formats::{example, examples};

fn solve(name: &str) -> Solution {
    Solver::default().solve(&example(name).unwrap().drawing().position().unwrap())
}

/// The winning cuts of a green example, each by its two ends.
fn winning_cuts(name: &str) -> Vec<String> {
    let drawing = example(name).unwrap().drawing();
    let cuts = solve(name).winning_cuts(Colour::Blue.owner().unwrap()).unwrap();
    cuts.into_iter().map(|cut| drawing.edge(cut).unwrap().ends.join(" ")).collect()
}

#[track_caller]
fn assert_values(values: &[(&str, &str)]) {
    for &(name, value) in values {
        assert_eq!(solve(name).value().unwrap().to_string(), value, "{name}");
    }
}

#[test]
fn the_green_examples_have_their_values() {
    assert_values(&[("stalks", "*5"), ("tree", "*4"), ("flower", "*3"), ("diamond", "*")]);
    assert_values(&[("girl", "0"), ("dog", "*"), ("forest", "*9")]);
}

#[test]
fn the_blue_red_examples_have_their_values() {
    assert_values(&[("horse", "1/2"), ("house", "-5/8"), ("chair", "1/64")]);
}

#[test]
fn the_examples_of_three_colours_have_their_values() {
    assert_values(&[("mountain", "-1/4v")]);
    assert_eq!(solve("garden").outcome().unwrap().to_string(), "red");
}

#[test]
fn the_infinite_examples_have_their_values() {
    assert_values(&[("omega", "1+1/omega"), ("thirds", "0"), ("beanstalk", "*(omega*2+1)")]);
}

#[test]
fn one_cut_wins_the_stalks_and_one_the_dog() {
    assert_eq!(winning_cuts("stalks"), ["c1 c2"]);
    assert_eq!(winning_cuts("dog"), ["hip elbow"]);
}

#[test]
fn every_example_stands_whole_with_every_vertex_placed() {
    for example in examples() {
        let drawing = example.drawing();
        assert_eq!(drawing.position().unwrap().standing_count(), drawing.edge_count());
        for edge in drawing.edges() {
            assert!(edge.ends.iter().all(|end| drawing.point(end).is_some()), "{edge:?}");
            assert!(edge.ends[0] != edge.ends[1] || edge.curve.is_some(), "{edge:?}");
        }
    }
}

#[test]
fn an_unknown_example_gets_a_suggestion() {
    assert_eq!(example("flwoer").unwrap_err().help(), "did you mean flower?");
    assert!(example("xylophone").unwrap_err().help().contains("stalks, tree"));
}
