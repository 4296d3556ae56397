//! `puzzle` and `worksheet`.

use std::fs;
use std::process::Command;

use hackenbush::{Answers, Difficulty, Palette, Paper, Puzzle, Theme, Topic, Worksheet};

use crate::support::{Done, command, run, start};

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
    run("worksheet -o sheet.png", "").expect(2, ".pdf or .tex");
    run("worksheet -o sheet.pdf --count 0", "").expect(2, "1..=60");
}

#[test]
fn a_worksheet_keeps_its_answers_off_the_page_of_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let make = |name: &str| {
        let arguments = format!("worksheet --seed 2 --colours green,blue-red,mixed -o {name}");
        Done::wait_for(start(command(&arguments).current_dir(&folder), "")).answer();
        fs::read(folder.path().join(name)).unwrap()
    };
    assert_eq!(make("sheet.pdf"), make("again.pdf"));
    let text = Command::new("pdftotext").arg(folder.path().join("sheet.pdf")).arg("-").output();
    let text = String::from_utf8(text.unwrap().stdout).unwrap();
    let pages: Vec<_> = text.split('\u{c}').collect();
    assert_eq!(pages[0].matches("to move").count(), 6);
    assert!(!pages[0].contains("value"));
    assert_eq!(pages[1].matches("cuts edge").count(), 6);
    assert_eq!(pages[2..].concat().matches("Working for puzzle").count(), 6);
}

#[test]
fn six_tall_puzzles_fit_on_a_page_of_either_size() {
    let tall = |seed| Puzzle::new(seed, Palette::Mixed, Topic::Stalks, Difficulty::Hard);
    let sheet = Worksheet::new("Stalks", (0..6).map(tall));
    for paper in [Paper::A4, Paper::Letter] {
        assert_eq!(sheet.document(paper, Theme::Print, Answers::Key).pages().len(), 2);
    }
}
