//! `puzzle`.

use crate::support::run;

const RECIPE: &str = "puzzle --seed 5 --colours mixed --topic cycles --difficulty medium";

#[test]
fn solve_agrees_with_the_answer() {
    let puzzle = run(&format!("{RECIPE} --json"), "").json();
    let file = run(&format!("{RECIPE} -o -"), "").answer();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&file).unwrap(), puzzle["drawing"]);
    let value = |cut: &str| run(&format!("solve - --json {cut}"), &file).json()["value"].take();
    assert_eq!(value(""), puzzle["value"]);
    assert_eq!(value(&format!("--cut {}", puzzle["answer"])), puzzle["value_left"]);
}

#[test]
fn every_edge_is_numbered_and_the_answer_is_kept_back() {
    let puzzle = run(&format!("{RECIPE} --json"), "").json();
    let text = run(RECIPE, "").answer();
    let labels: Vec<_> = text.split(|letter: char| !letter.is_ascii_alphanumeric()).collect();
    for (number, edge) in (1..).zip(puzzle["drawing"]["edges"].as_array().unwrap()) {
        let letter = edge["colour"].as_str().unwrap()[..1].to_uppercase();
        assert!(labels.contains(&format!("{number}{letter}").as_str()), "{number} in\n{text}");
    }
    let answer = format!("Edge {}.", puzzle["answer"]);
    assert!(!text.contains(&answer));
    assert!(run(&format!("{RECIPE} --answer"), "").answer().contains(&answer));
}

#[test]
fn a_puzzle_can_be_played() {
    let answer = run(&format!("{RECIPE} --json"), "").json()["answer"].take();
    let game = run(&format!("{RECIPE} --play"), format!("{answer}\n")).expect(0, "").stdout;
    assert!(game.contains("Blue cuts") && game.contains("Red cuts"), "{game}");
}

#[test]
fn mistakes_are_named() {
    run("puzzle --topic dogs", "").expect(2, "stalks, trees, loops, cycles");
    run("puzzle -o puzzle.doc", "").expect(2, ".json, .svg");
    run("puzzle -o - --answer", "").expect(2, "cannot hold the answer");
}
