//! `explain`. Its text is shown, and so tested, in the manual and in `examples.trycmd`.

use std::fs;

use hackenbush_testkit::{Colours, Family};

use crate::desk::Desk;
use crate::support::{picture, run};

#[test]
fn json_follows_each_vertex_into_the_next_picture() {
    let answer = run("explain --example diamond --json", "").json();
    assert_eq!((&answer["value"], &answer["cut"]["edge"]), (&"*".into(), &1.into()));
    let fusion = &answer["steps"][0];
    assert_eq!(fusion["rule"], "fuse");
    let count = |list: &serde_json::Value| list.as_array().unwrap().len();
    assert_eq!(count(&fusion["fused"]), 3);
    assert_eq!(
        [&fusion["before"], &fusion["after"]].map(|frame| count(&frame["vertices"])),
        [5, 2]
    );
}

#[test]
fn json_has_each_players_winning_cut() {
    let cuts = |picture| run(&format!("explain {picture} --json"), "").json()["cuts"].to_string();
    assert_eq!(cuts("--stalks BRB"), r#"{"blue":{"edge":3},"red":null}"#);
    assert_eq!(cuts("--nim 2 --rules misere"), r#"{"blue":{"edge":2},"red":{"edge":2}}"#);
}

#[test]
fn cuts_are_made_first() {
    let answer = run("explain --nim 3 5 --cut 7 --json", "").json();
    assert_eq!(answer["value"], "0");
}

#[test]
fn each_kind_of_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("dog.HTML", "<!doctype html>"), ("dog.svg", "<svg"), ("dog.pdf", "%PDF")]
    {
        let path = folder.path().join(name);
        assert_eq!(run(&format!("explain --example dog -o {}", path.display()), "").answer(), "");
        assert!(fs::read(path).unwrap().starts_with(start.as_bytes()));
    }
    run("explain --example dog -o dog.txt", "").expect(2, "must end in .html, .svg, .pdf or .tex");
}

#[test]
fn latex_compiles_alone_and_inside_a_paper_and_keeps_names_as_text() {
    let (desk, name) = (Desk::new(), r"\stop}$%");
    let fork = format!("0,\"{name}\",green\n\"{name}\",a,green\n\"{name}\",b,green\n0,c,green\n");
    desk.run("explain - -o fork.tex", &fork).answer();
    desk.run("explain --example horse -o horse.tex", "").answer();
    let body = r"\input{fork}\input{horse} The end.";
    let preamble = r"\documentclass{article}\usepackage{tikz}";
    desk.write("paper.tex", &format!(r"{preamble}\begin{{document}}{body}\end{{document}}"));
    for (file, last) in [("fork", "Conclusion"), ("paper", "Theend.")] {
        desk.latex(&format!("{file}.tex"));
        let text = desk.pages(&format!("{file}.pdf")).concat().replace([' ', '\n'], "");
        assert!(text.contains(name) && text.contains(last), "{text}");
    }
}

#[test]
fn names_are_escaped_in_a_page() {
    let fork = "0 \"<b>\" green\n\"<b>\" a green\n\"<b>\" b green\n";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fork.html");
    run(&format!("explain - -o {}", path.display()), fork).answer();
    let page = fs::read_to_string(path).unwrap();
    assert!(page.contains("&lt;b&gt;") && !page.contains("<b>"));
}

#[test]
fn running_out_of_time_is_said_plainly() {
    let hard = picture(Family::Grid, 120, Colours::Jungle);
    let answer = run("explain - --json --time-limit 0.3", hard).expect(3, "time limit").json();
    assert!(answer["conclusion"].as_str().unwrap().ends_with(": the time limit ran out."));
}
