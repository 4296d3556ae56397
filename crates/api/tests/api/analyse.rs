use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hackenbush_api::Host;
use hackenbush_values::{Budget, Limit};
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn an_arch_of_blue_and_red_is_zero() {
    let worth = about("value", &picture(&[(0, 1, "blue"), (1, 0, "red")]));
    assert_eq!((&worth["value"], &worth["outcome"]), (&json!("0"), &json!("second")));
}

#[test]
fn parts_have_values_of_their_own() {
    let picture = changed(&stalks("BRR + GG + B^w"), "moves", json!([{"edge": 6, "height": "7"}]));
    let parts = about("parts", &picture);
    assert_eq!(column(&parts, "edges"), json!([[1, 2, 3], [4, 5], [6]]));
    assert_eq!(column(&parts, "value"), json!(["1/4", "*2", "7"]));
}

#[test]
fn loops_on_the_ground_are_parts_and_floating_edges_are_not() {
    let edges = [(0, 0, "red"), (0, 1, "blue"), (2, 3, "red"), (1, 0, "blue"), (0, 0, "green")];
    assert_eq!(column(&about("parts", &picture(&edges)), "edges"), json!([[1], [2, 4], [5]]));
}

#[test]
fn cuts_say_what_they_leave_and_whom_they_win_for() {
    let cuts = &about("cuts", &stalks("BR + RB + R"))["cuts"];
    assert_eq!(column(cuts, "leaves"), json!(["−3/2", "−1/2", "−1/2", "−3/2", "0"]));
    assert_eq!(column(cuts, "wins"), json!([[], ["red"], ["red"], [], ["red"]]));
}

#[test]
fn a_winning_cut_in_an_infinite_stalk_has_its_height() {
    let cuts = &about("cuts", &stalks("G^(w*3) + G^(w*2+4)"))["cuts"];
    assert_eq!(column(cuts, "cut"), json!([{"edge": 1, "height": "ω·2+4"}]));
}

#[test]
fn misere_play_has_a_winner_but_no_values() {
    let picture = changed(&stalks("G + G"), "rules", json!("misere"));
    let worth = about("value", &picture);
    assert_eq!((&worth["value"], &worth["outcome"]), (&Value::Null, &json!("first")));
    assert_eq!(about("parts", &picture), json!([]));
    assert_eq!(column(&about("cuts", &picture)["cuts"], "leaves"), json!([null, null]));
}

#[test]
fn a_hard_picture_reports_bounds_until_it_is_stopped() {
    let uprights = (1..=49_usize).map(|dot| (dot.saturating_sub(7), dot));
    let grid = uprights.chain((1..=49).filter(|dot| dot % 7 != 1).map(|dot| (dot - 1, dot)));
    let colour = |index: usize| ["blue", "red"][(index * index * 7 + index / 3) % 11 % 2];
    let edges: Vec<_> =
        grid.zip(0..).map(|((from, to), index)| (from, to, colour(index))).collect();
    let lines = Arc::new(Mutex::new(Vec::new()));
    let (heard, counted, ticks) = (Arc::clone(&lines), Arc::clone(&lines), AtomicU64::new(0));
    let stop = move || (counted.lock().unwrap().len() >= 3).then_some(Limit::Interrupted);
    let clock = move || Duration::from_millis(20 * ticks.fetch_add(1, Relaxed));
    let host = Host::new(Budget::new(64 << 20).watched_by(stop), clock)
        .on_progress(move |line| heard.lock().unwrap().push(line));

    let worth = &send(&host, "value", json!({"picture": picture(&edges)}))["result"];
    assert_eq!(worth["value"], Value::Null);
    assert_eq!(worth["shortfall"], "the work was interrupted");
    assert!(worth["bounds"]["low"]["number"].is_string(), "{worth}");
    let last: Value = serde_json::from_str(&lines.lock().unwrap()[2]).unwrap();
    assert!(last["progress"]["bounds"]["high"]["number"].is_string(), "{last}");
}

#[test]
fn the_report_has_the_answers_of_the_corpus() {
    for line in include_str!("../../../../tests/corpus/answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = json!({"edges": case["edges"], "rules": case["rules"]}).to_string();
        let picture = open(json!({"file": {"name": "case.json", "base64": STANDARD.encode(text)}}));
        let summary = ask("value", json!({"picture": picture, "question": "everything"}));
        for (field, wanted) in case["report"].as_object().unwrap() {
            assert_eq!(summary["report"][field], *wanted, "{field} of {line}");
        }
        assert_eq!(summary["plain"], case["report"]["value"]);
    }
}

#[test]
fn a_value_comes_with_its_weight_and_why() {
    let labels = |words| column(&about("value", &stalks(words))["remarks"], "label");
    assert_eq!(labels("BR + GB"), json!(["Weight", "Why"]));
    assert_eq!([labels("BR"), labels("GG")], [json!(["Why"]), json!(["Why"])]);
}
