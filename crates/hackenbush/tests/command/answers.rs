//! What the commands print when all goes well.

use hackenbush_testkit::{Colours, Family};
use hackenbush_values::UBig;
use serde_json::json;

use crate::support::{picture, run};

/// A contest file of two cases: a path of two edges, then a fork.
const TWO_PICTURES: &str = "2\n3\n1 2\n2 3\n3\n1 2\n1 3\n";

#[test]
fn json_has_the_value_the_winner_and_the_cuts() {
    let solved =
        r#"{"edges":3,"value":"*3","outcome":"first","winning_moves":{"blue":[3],"red":[3]}}"#;
    assert_eq!(run("solve --nim 1 2 --json", "").answer(), format!("{solved}\n"));
    let moves = [json!({"edge": 1, "value": "0"}), json!({"edge": 2, "value": "1"})];
    assert_eq!(run("moves --stalks BR --json", "").json(), json!({ "moves": moves }));
}

#[test]
fn a_blue_edge_under_1100_red_ones_is_exact() {
    let reds: String = (1..=1100).map(|below| format!("{below} {} red\n", below + 1)).collect();
    let stalk = format!("0 1 blue\n{reds}");
    let exact = format!("1/{}\n", UBig::ONE << 1100);
    assert_eq!(run("solve - --only value", &stalk).answer(), exact);
    assert_eq!(run("solve - --only outcome", &stalk).answer(), "blue\n");
    assert!(run("solve -", &stalk).answer().contains("Value   1/2¹¹⁰⁰\n"));
}

#[test]
fn cuts_come_first_and_edges_keep_their_numbers() {
    let answer = run("solve --nim 3 2 --cut 3,2 --json", "").json();
    assert_eq!((&answer["edges"], &answer["value"]), (&json!(5), &json!("*3")));
    assert_eq!(answer["winning_moves"]["blue"], json!([5]));
}

#[test]
fn the_ground_can_be_named() {
    assert_eq!(run("solve - --only value --ground a,c", "a 0\n0 b\nc d\n").answer(), "*3\n");
}

#[test]
fn several_pictures_get_an_answer_each() {
    assert_eq!(run("solve - --only value", TWO_PICTURES).answer(), "*2\n0\n");
    assert_eq!(run("moves - --json", TWO_PICTURES).answer().lines().count(), 2);
    let report = run("solve -", TWO_PICTURES).answer();
    assert!(report.starts_with("Picture 1: ") && report.contains("\n\nPicture 2: "), "{report}");
}

#[test]
fn no_edges_make_zero() {
    assert_eq!(run("solve - --only value", "").answer(), "0\n");
    assert!(run("solve -", "").answer().contains("nothing to cut"));
    assert!(run("moves -", "").answer().contains("nothing to cut"));
}

#[test]
fn remarks_stay_out_of_the_answer() {
    let fallen = run("solve - --only value", "0 a\nb c\nc d\n");
    assert_eq!(fallen.expect(0, "warning: standard input: edges 2 and 3 do not").stdout, "*\n");
    assert_eq!(run("solve - --only value", "0 a black\n").expect(0, "neutral").stdout, "*\n");
}

#[test]
fn the_table_marks_just_the_cuts_that_solve_lists() {
    for colours in [Colours::Green, Colours::BlueRed, Colours::Mixed, Colours::Jungle] {
        let picture = picture(Family::Sparse, 9, colours);
        let (table, solved) = (run("moves -", &picture).answer(), run("solve - --json", &picture));
        for (player, mark) in [("blue", "Blue"), ("red", "Red")] {
            let marked = table.lines().filter(|row| row.ends_with(mark) || row.ends_with("either"));
            let edges: Vec<u32> = marked.map(|row| row[..4].trim().parse().unwrap()).collect();
            assert_eq!(json!(edges), solved.json()["winning_moves"][player], "{table}");
        }
    }
}

#[test]
fn long_lists_are_abridged_for_people_only() {
    let twigs = "0 0\n".repeat(1001);
    let report = run("solve - --format edges", &twigs).answer();
    assert!(report.contains("and 996 more") && report.lines().count() < 16, "{report}");
    let answer = run("solve - --format edges --json", &twigs).json();
    assert_eq!(answer["winning_moves"]["red"], json!((1..=1001).collect::<Vec<_>>()));
}

#[test]
fn an_oversized_form_is_given_as_subforms() {
    let picture = picture(Family::Tree, 40, Colours::Jungle);
    let answer = run("solve - --json", &picture).expect(0, "").json();
    assert!(answer["value"].is_null() && answer.get("limit").is_none());
    let last = answer["subforms"].as_array().unwrap().last().unwrap()["form"].as_str().unwrap();
    assert!(run("solve - --only value", &picture).answer().ends_with(&format!("; {last}\n")));
}

#[test]
fn every_listed_example_can_be_solved() {
    let listing = run("examples --json", "").json();
    let examples = listing["examples"].as_array().unwrap();
    assert!(examples.iter().any(|example| example["name"] == "dog"));
    for example in examples {
        let name = example["name"].as_str().unwrap();
        let report = run(&format!("solve --example {name}"), "").answer();
        assert!(report.starts_with(name) && report.contains("\nWhy "), "{report}");
    }
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let help = run("--help", "").answer();
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|&name| name != "help").collect();
    assert!(names.contains(&"solve"));
    for name in names {
        let help = run(&format!("{name} --help"), "").answer();
        assert!(help.contains(&format!("\n  hackenbush {name}")), "{help}");
    }
}
