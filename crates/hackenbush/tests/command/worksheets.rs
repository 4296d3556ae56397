//! `worksheet`.

use hackenbush::{Answers, Difficulty, Palette, Paper, Puzzle, Theme, Topic, Worksheet};

use crate::desk::Desk;

const SET: &str = include_str!("../../../api/tests/samples/set-1.json");

#[test]
fn a_worksheet_keeps_its_answers_off_the_page_of_questions() {
    let desk = Desk::new();
    for name in ["sheet.pdf", "again.pdf"] {
        desk.run(&format!("worksheet --seed 2 --colours green,blue-red,mixed -o {name}"), "")
            .answer();
    }
    assert_eq!(desk.read("sheet.pdf"), desk.read("again.pdf"));
    let pages = desk.pages("sheet.pdf");
    for task in ["to move", "Find the value", "Who wins?"] {
        assert_eq!(pages[0].matches(task).count(), 2, "{task}");
    }
    assert!(!pages[0].contains("It is worth") && !pages[0].contains("cuts edge"));
    assert_eq!(pages[1].matches("It is worth").count() + pages[1].matches("cuts edge").count(), 6);
    assert_eq!(pages[2..].concat().matches("Working for question").count(), 6);
}

#[test]
fn a_sheet_of_puzzles_has_those_that_its_seed_names() {
    let desk = Desk::new();
    desk.run("worksheet --puzzles --seed 2 --count 1 -o sheet.pdf", "").answer();
    let puzzle = desk.run("puzzle --seed 2001 --topic stalks --json", "").json();
    assert!(desk.pages("sheet.pdf")[1].contains(&format!("cuts edge {}.", puzzle["answer"])));
}

#[test]
fn each_picture_is_asked_what_it_can_be_and_versions_ask_something_else() {
    let desk = Desk::new();
    desk.write("even.txt", "0 a blue\n0 b red\n");
    desk.write("half.txt", "0 a blue\na b red\n");
    desk.run("worksheet even.txt half.txt --versions 2 -o sheet.pdf", "").answer();
    let pages = desk.pages("sheet.pdf");
    assert_eq!(pages.len(), 4);
    assert!(pages[2].contains("version 1: answers") && pages[2].contains("2. It is worth 1/2."));
    assert!(pages[2].contains("1. It is worth 0.") && pages[3].contains("1. Blue wins, whoever"));

    desk.run("worksheet half.txt even.txt --ask cut -o no.pdf", "")
        .expect(2, "even.txt: no cut wins");
    desk.run("worksheet --nim 3 --rules misere --ask value -o no.pdf", "").expect(2, "no value");
    assert!(!desk.0.path().join("no.pdf").exists());
    desk.run("worksheet --nim 3 --rules misere -o misere.pdf", "").answer();
    let pages = desk.pages("misere.pdf");
    assert!(pages[0].contains("The rules are misère") && pages[1].contains("cuts edge 2."));
}

#[test]
fn a_set_is_printed_in_versions_with_their_keys() {
    let desk = Desk::new();
    desk.run("worksheet - --versions 2 --seed 1 -o sheet.tex", SET).answer();
    desk.latex("sheet.tex");
    let pages = desk.pages("sheet.pdf");
    assert_eq!(pages.len(), 4);
    assert!(pages[1].starts_with("Halves and quarters, version 2"), "{}", pages[1]);
    assert!(pages[0].contains("Compare two of these") && pages[0].contains("picture worth 3/4"));
    assert!(pages[3].contains("It is worth 1/2"));
}

#[test]
fn mistakes_are_named() {
    let desk = Desk::new();
    desk.write("set.json", SET);
    desk.write("hot.json", &SET.replace("3/4", "{1|-1}"));
    desk.write("a.tex", "0 a blue\n");
    for (arguments, message) in [
        ("-o sheet.png", ".pdf or .tex"),
        ("-o sheet.pdf --count 0", "1..=60"),
        ("-o sheet.pdf --rules misere", "no picture was given"),
        ("-o sheet.pdf --nim 2 --count 3", "cannot be used with"),
        ("-o sheet.pdf set.json --ask cut", "leave out --ask"),
        ("-o sheet.pdf set.json --rules misere", "a set goes alone"),
        ("-o sheet.pdf hot.json", "exercise 4: no picture has this value"),
        ("-o a.tex set.json a.tex", "both the input and the output"),
    ] {
        desk.run(&format!("worksheet {arguments}"), "").expect(2, message);
    }
}

#[test]
fn six_tall_puzzles_fit_on_a_page_of_either_size() {
    let tall = |seed| Puzzle::new(seed, Palette::Mixed, Topic::Stalks, Difficulty::Hard);
    let sheet = Worksheet::new("Stalks", (0..6).map(tall));
    for paper in [Paper::A4, Paper::Letter] {
        assert_eq!(sheet.document(paper, Theme::Print, Answers::Key).pages().len(), 2);
    }
}
