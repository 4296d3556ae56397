//! The corpus that the JSON requests and the Python package are held to as well.

use serde_json::{Value as Json, json};

use crate::support::run;

#[test]
fn solve_and_batch_give_the_answers_of_the_corpus() {
    for line in include_str!("../../../../tests/corpus/answers.jsonl").lines() {
        let case: Json = serde_json::from_str(line).unwrap();
        let picture = json!({"edges": case["edges"], "rules": case["rules"]}).to_string();
        let solved = run("solve - --json --why", &picture).expect(0, "").json();
        let mut row = run("batch --winning-moves", &picture).expect(0, "").json();
        for (field, wanted) in case["report"].as_object().unwrap() {
            assert_eq!(solved[field], *wanted, "{field} of {line}");
        }
        row.as_object_mut().unwrap().remove("record");
        assert_eq!(row, solved);
    }
}
