use serde_json::{Value, json};

use crate::support::*;

fn set(exercises: Value) -> Value {
    json!({"format": "hackenbush-set", "version": 1, "title": "Week 1", "exercises": exercises})
}

fn question(kind: &str, source: Value, seed: u32) -> Value {
    let set = set(json!([{"kind": kind, "source": source}]));
    ask("questions", json!({"set": set, "seed": seed}))[0].take()
}

fn on(kind: &str, words: &str) -> Value {
    question(kind, json!({"picture": stalks(words)}), 0)
}

fn mark(question: &Value, submission: Value) -> (bool, String) {
    let judgement = ask("mark", json!({"question": question, "submission": submission}));
    (judgement["right"] == true, judgement["given"].as_str().unwrap().to_owned())
}

fn refused(question: &Value, submission: Value) -> String {
    refusal("mark", json!({"question": question, "submission": submission}))["message"].to_string()
}

#[test]
fn a_question_holds_no_answer() {
    let picture = changed(&stalks("BRB"), "title", json!("Three quarters"));
    let asked = question("value", json!({"picture": picture}), 0);
    assert!(!asked.to_string().contains("quarters") && !asked.to_string().contains("3/4"));
    let fields: Vec<_> = asked.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["kind", "note", "picture", "prompt", "target"]);
    assert_eq!(on("draw", "BRB")["picture"]["edges"], json!([]));
}

#[test]
fn answers_are_marked_and_named_alike_however_they_are_spelt() {
    let marked = |right, given: &str| (right, given.to_owned());
    let value = on("value", "BRB");
    assert_eq!(mark(&value, json!({"value": "0.75"})), marked(true, "3/4"));
    for half in ["a half", "2/4", "½"] {
        assert_eq!(mark(&value, json!({"value": half})), marked(false, "1/2"));
    }
    assert_eq!(mark(&value, json!({"value": "stalks(BRB)"})), marked(false, "not worked out"));
    assert!(refused(&value, json!({"value": "=cmd()"})).contains("not a value"));
    assert!(refused(&value, json!({"outcome": "blue"})).contains("another kind"));

    let winner = on("winner", "G");
    assert!(mark(&winner, json!({"outcome": "first"})).0);
    assert_eq!(mark(&winner, json!({"outcome": "red"})), marked(false, "Red wins, whoever starts"));

    let cut = on("cut", "GG");
    assert_eq!(mark(&cut, json!({"cut": {"edge": 1}})), marked(true, "edge 1"));
    assert_eq!(mark(&cut, json!({"cut": {"edge": 2}})), marked(false, "edge 2"));
    assert!(refused(&on("cut", "BR"), json!({"cut": {"edge": 2}})).contains("may not cut"));

    let draw = question("draw", json!({"value": "one half"}), 0);
    assert!(mark(&draw, json!({"drawing": stalks("BRR + BRR")})).0);
    // The question's rules count, whatever the drawing says.
    assert!(mark(&draw, json!({"drawing": changed(&stalks("BR"), "rules", json!("childish"))})).0);
    assert_eq!(mark(&draw, json!({"drawing": stalks("B")})), marked(false, "a picture worth 1"));
}

/// The moves of a game in which the pupil makes the cuts that `choose` gives.
fn play(question: &Value, choose: impl Fn(&Value) -> Value) -> Vec<Value> {
    let mut moves = Vec::new();
    loop {
        let picture = changed(&question["picture"], "moves", json!(moves));
        if !about("stand", &picture)["winner"].is_null() {
            return moves;
        }
        moves.push(if moves.len() % 2 == 0 { choose(&picture) } else { about("defend", &picture) });
    }
}

#[test]
fn a_game_that_was_won_fairly_counts() {
    for (seed, colours) in (0..6).zip(["green", "blue-red", "mixed"].iter().cycle()) {
        let recipe = json!({"colours": colours, "topic": "cycles", "difficulty": "medium"});
        let question = question("win", json!({"generated": recipe}), seed);
        let moves = play(&question, |picture| about("hint", picture)["cut"].take());
        assert!(mark(&question, json!({"game": moves})).0, "{question}");
    }
}

#[test]
fn a_game_with_other_replies_than_the_computers_does_not() {
    let question = on("win", "GGG");
    let game = |edges: &[u32]| json!({"game": edges.iter().map(|edge| json!({"edge": edge})).collect::<Value>()});
    assert_eq!(mark(&question, game(&[3, 1])), (false, "lost, starting with edge 3".to_owned()));
    assert!(refused(&question, game(&[3, 2, 1])).contains("would not have played"));
    assert!(refused(&question, game(&[3])).contains("not over"));
    assert!(refused(&question, game(&[])).contains("not over"));
    assert!(refused(&question, game(&[1, 1])).contains("is over"));
}

#[test]
fn a_teacher_is_told_the_answer() {
    let exercise = json!({"kind": "win", "source": {"picture": stalks("BRB + R")}});
    let vetted = ask("vet", json!({"exercise": exercise, "seed": 0}));
    assert_eq!((&vetted["winning"], &vetted["picture"]["first"]), (&json!([2]), &json!("red")));
    assert_eq!(vetted["answer"], "Red cuts edge 2.\nThe value goes from −1/4 to 0.");
}

#[test]
fn a_set_that_cannot_be_answered_names_its_exercise() {
    let sound = json!({"kind": "draw", "source": {"value": "*2"}});
    for (kind, source, message) in [
        ("cut", json!({"picture": stalks("B + R")}), "no cut wins"),
        ("draw", json!({"value": "{1|-1}"}), "no picture has this value"),
        ("draw", json!({"value": "banana"}), "nothing is called"),
        ("value", json!({"value": "1"}), "needs a picture"),
        ("winner", json!({"picture": picture(&[])}), "nothing stands"),
    ] {
        let set = set(json!([sound, {"kind": kind, "source": source}]));
        let error = refusal("questions", json!({"set": set, "seed": 0}))["message"].to_string();
        assert!(error.contains("exercise 2: ") && error.contains(message), "{error}");
    }
    let long = set(json!(vec![sound; 61]));
    assert_eq!(
        refusal("linkSet", json!({"set": long}))["message"],
        "a set has at most 60 exercises"
    );
}

#[test]
fn a_set_of_version_1_opens_from_its_file_and_its_link() {
    let opened = ask("openSet", json!({"file": include_str!("../samples/set-1.json")}));
    assert_eq!(ask("openSet", json!({"link": ask("linkSet", json!({"set": opened}))})), opened);
    let questions = ask("questions", json!({"set": opened, "seed": 1}));
    assert_eq!(column(&questions, "kind"), json!(["value", "cut", "winner", "draw", "win"]));
    assert!(mark(&questions[0], json!({"value": "1/2"})).0);
    let newer = json!({"file": r#"{"format": "hackenbush-set", "version": 2, "parts": []}"#});
    assert_eq!(refusal("openSet", newer)["kind"], "version");
}
