//! Pictures whose working is known.

use hackenbush_core::Solver;
use hackenbush_explain::{Rule, explain};
use hackenbush_formats::{Drawing, example};
use hackenbush_testkit::{Colours, Family};
use hackenbush_values::{Budget, Limit, Outcome, Player};

use crate::support::{checked, drawn, parsed, rules, sentences};

#[test]
fn the_girl_uses_every_green_rule_and_comes_to_nothing() {
    let girl = checked(&example("girl").unwrap().drawing());
    let mut rules = rules(&girl);
    rules.dedup();
    assert_eq!(
        rules,
        [
            Rule::MergeGround,
            Rule::Fuse,
            Rule::Loops,
            Rule::Pairs,
            Rule::Fork,
            Rule::NimSum,
            Rule::NoCut
        ]
    );
    assert!(girl.steps[girl.steps.len() - 2].after.as_ref().unwrap().edges.is_empty());
    assert!(girl.conclusion.starts_with("The picture is worth 0, so whoever cuts first loses."));
}

#[test]
fn the_dog_ends_at_its_one_winning_cut() {
    let drawing = example("dog").unwrap().drawing();
    let dog = checked(&drawing);
    let solution = Solver::default().solve(&drawing.position().unwrap());
    assert_eq!(solution.winning_cuts(Player::Blue).unwrap(), [dog.cut.clone().unwrap().edge]);
    assert!(dog.conclusion.starts_with("The picture is worth *1,"), "{}", dog.conclusion);
}

#[test]
fn a_fork_on_a_blue_edge_is_three_sixteenths() {
    let story = sentences(&checked(&parsed("0 1 blue\n1 2 red\n1 3 red\n3 4 red\n2 5 blue\n")));
    assert!(story.contains("= −5/2"), "{story}");
    assert!(story.contains("BRRRB = 1 − 1/2 − 1/4 − 1/8 + 1/16 = 3/16"), "{story}");
}

#[test]
fn a_block_is_the_simplest_number_between_the_best_cuts() {
    let story = sentences(&checked(&parsed("0 1 blue\n0 1 blue\n1 2 red\n")));
    assert!(story.contains("{1/2 | 2} = 1"), "{story}");
}

#[test]
fn nim_is_added_in_columns() {
    let nim = checked(&Drawing::from_nim(&["3", "5", "7"]).unwrap());
    let columns = ["    4 2 1", "3 = 0 1 1", "5 = 1 0 1", "7 = 1 1 1", "---------", "1 = 0 0 1"];
    assert_eq!(nim.steps[0].working, columns);
}

#[test]
fn a_green_cycle_under_colour_is_not_fused() {
    let explanation = checked(&parsed("0 1 green\n0 1 green\n1 1 blue\n"));
    assert_eq!(rules(&explanation)[..3], [Rule::MountainAndJungle, Rule::Loops, Rule::Weigh]);
}

#[test]
fn a_spent_budget_keeps_the_steps_that_were_finished() {
    let mut edges = Family::Grid.picture(60, Colours::Jungle, 1);
    edges.push(([0, 1000], b'b'));
    let solver = Solver::new(Budget::new(1 << 26).watched_by(|| Some(Limit::Time)));
    let explanation = explain(&drawn(&edges), &solver).unwrap();
    assert_eq!((explanation.limit, &explanation.value), (Some(Limit::Time.into()), &None));
    assert_eq!(explanation.steps[0].rule, Rule::MountainAndJungle);
    assert_eq!(explanation.outcome, Some(Outcome::Blue));
    assert!(explanation.cuts.blue.is_some());
}

#[test]
fn an_empty_picture_is_zero() {
    assert!(checked(&Drawing::builder().build()).conclusion.starts_with("No edge stands"));
}
