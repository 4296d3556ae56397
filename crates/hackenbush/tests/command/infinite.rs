//! Long and infinite stalks, as the command answers them.

use serde_json::json;

use crate::support::run;

#[test]
fn the_named_height_can_be_cut_and_leaves_zero() {
    let picture = "0 a G^(w*3+5)\n0 b G^(w+1)\n";
    let answer = run("solve - --json", picture).expect(0, "").json();
    assert_eq!(answer["value"], "*(omega*2+4)");
    assert_eq!(answer["winning_heights"]["red"], json!([{"edge": 1, "height": "omega+1"}]));
    assert_eq!(run("solve - --cut 1@omega+1 --only value", picture).answer(), "0\n");
}

#[test]
fn infinitely_many_winning_cuts_are_described() {
    let report = run("solve -", "0 a B^w\n0 b RRR\n").answer();
    assert!(report.contains("at height 3, or make any higher cut below ω"), "{report}");
}

#[test]
fn a_picture_outside_the_class_is_refused_with_the_reason() {
    let done =
        run("solve - --json", "0 a B\n0 a R\na b B^w\n").expect(2, "cycle carries an infinite");
    assert_eq!(
        (&done.json()["value"], &done.json()["limit"]),
        (&json!(null), &json!("unsupported"))
    );
}

#[test]
fn an_infinite_flower_has_a_winner_and_a_cut_but_no_value() {
    let answer = run("solve - --json", "0 a G B^w\n").expect(0, "").json();
    assert_eq!((&answer["value"], &answer["outcome"]), (&json!(null), &json!("first")));
    assert_eq!(answer["winning_heights"]["red"], json!([{"edge": 1, "height": "0"}]));
    assert!(answer["why_no_value"].as_str().unwrap().contains("no finite canonical form"));
    run("solve - --only value", "0 a G B^w\n").expect(2, "no finite canonical form");
}

#[test]
fn a_value_with_too_many_digits_still_has_a_winner() {
    let done = run("solve - --json", "0 a B R^1000000000000\n").expect(3, "too large");
    assert_eq!((&done.json()["value"], &done.json()["outcome"]), (&json!(null), &json!("blue")));
}

#[test]
fn moves_leaves_stalks_out_and_says_so() {
    let done = run("moves - --json", "0 a B^w\na b red\n").expect(0, "edge 1 is a whole stalk");
    assert_eq!(done.json(), json!({"moves": [{"edge": 2, "value": "omega"}], "left_out": [1]}));
}

#[test]
fn infinitely_many_twigs_have_loopy_values_and_draws() {
    let answer = run("solve - --json", "0 a blue\na b R*w\n0 c BR\n").expect(0, "").json();
    assert_eq!((&answer["loopy_value"], &answer["value"]), (&json!("1/2+over"), &json!(null)));
    assert_eq!(answer["winning_moves"], json!({"blue": [1, 3], "red": []}));
    assert_eq!(run("solve - --only value", "0 a G*w\n").answer(), "dud\n");
    assert_eq!(run("solve - --only outcome", "0 a G*w\n").answer(), "draw\n");
    assert_eq!(run("solve - --cut 1,1 --only value", "0 a B*w\n").answer(), "on\n");
    run("solve -", "0 a\na b B*w\n").expect(2, "infinitely many twigs have a value here only if");
    run("solve -", "0 a B*w\na b\n").expect(2, "nothing else may touch");
}

#[test]
fn the_computer_stops_playing_itself_in_a_draw() {
    let game = run("play --stalks BR*w+RB*w --side neither --level expert", "").answer();
    assert!(game.ends_with("Both have passed; to go on so is a draw.\n"), "{game}");
    let game = run("play --stalks BR*w+RB*w+B --side neither --level expert", "").answer();
    assert!(game.contains("Red has no cut, so Blue wins."), "{game}");
}
