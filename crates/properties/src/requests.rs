//! The JSON requests.

use std::time::Duration;

use hackenbush_api::{Host, VERSION, respond};
use serde_json::{Value, json};

use crate::{Seeds, small_budget};

const ABOUT_A_PICTURE: [&str; 9] =
    ["stand", "value", "parts", "cuts", "explain", "hint", "review", "link", "defend"];

/// Any request gets one line of JSON, and a picture that is handed out can be handed back.
pub fn check(bytes: &[u8]) {
    let Some(result) = send(bytes) else { return };
    let picture = result.get("picture").unwrap_or(&result);
    if picture.get("rules").is_some() {
        assert!(ask("stand", json!({"picture": picture})).is_some(), "{picture}");
    }
}

/// The result of a request, unless it is refused.
pub(crate) fn ask(name: &str, with: Value) -> Option<Value> {
    send(&request(name, with))
}

fn request(name: &str, with: Value) -> Vec<u8> {
    json!({"version": VERSION, "ask": name, "with": with}).to_string().into()
}

fn send(request: &[u8]) -> Option<Value> {
    let line = respond(request, &Host::new(small_budget(), || Duration::ZERO));
    let mut answer: Value = serde_json::from_str(&line).expect("an answer is JSON");
    assert!(!line.contains('\n'), "{line}");
    let result = answer.get_mut("result").map(Value::take);
    assert!(result.is_some() != answer["error"]["message"].is_string(), "{line}");
    result
}

/// Every request, about a few small pictures.
pub fn seeds() -> Seeds {
    let recipe = ask("daily", json!({"day": 1}));
    let file = json!({"name": "a.txt", "base64": "MCAxIHJlZAo=", "format": "edges", "ground": []});
    let mut seeds = vec![
        request("daily", json!({"day": 1})),
        request("puzzle", json!({"recipe": recipe})),
        request("open", json!({"source": {"file": file}})),
        request("open", json!({"source": {"example": "diamond"}})),
        request("open", json!({"source": {"stalks": "BR + G^w"}})),
    ];
    let generated = json!({"colours": "mixed", "topic": "loops", "difficulty": "easy"});
    let exercise = json!({"kind": "win", "source": {"generated": generated}});
    let exercises = json!([exercise, {"kind": "draw", "source": {"value": "3/4"}}]);
    let set = json!({"format": "hackenbush-set", "version": 1, "exercises": exercises});
    let questions = ask("questions", json!({"set": set, "seed": 1})).expect("the set is sound");
    let sheet = json!({"set": set, "seed": 1, "versions": 1, "paper": "a4", "answers": "key"});
    seeds.extend([
        request("openSet", json!({"file": set.to_string()})),
        request("linkSet", json!({"set": set})),
        request("vet", json!({"exercise": exercise, "seed": 1})),
        request("questions", json!({"set": set, "seed": 1})),
        request("mark", json!({"question": questions[0], "submission": {"game": [{"edge": 1}]}})),
        request("worksheet", sheet),
    ]);
    for picture in pictures() {
        seeds.extend(ABOUT_A_PICTURE.map(|name| request(name, json!({"picture": picture}))));
        seeds.push(request("open", json!({"source": {"picture": picture}})));
        seeds.push(request("reply", json!({"picture": picture, "level": "skilled", "seed": 1})));
        for format in ["svg", "tikz", "json"] {
            seeds.push(request("export", json!({"picture": picture, "format": format})));
        }
        let answers =
            json!([{"value": "1/2"}, {"outcome": "red"}, {"cut": {"edge": 1}}, {"drawn": "*2"}]);
        for answer in answers.as_array().into_iter().flatten() {
            seeds.push(request("check", json!({"picture": picture, "answer": answer})));
        }
    }
    seeds
}

fn pictures() -> [Value; 4] {
    let dots: Vec<_> = (0..4).map(|n| json!({"x": n % 2, "y": n, "ground": n == 0})).collect();
    let edge = |from, to, colour| json!({"from": from, "to": to, "colour": colour});
    let picture = |[a, b]: [&str; 2], last: Value, moves: Value| {
        let cycle = [(0, 1, a), (1, 2, b), (2, 0, a)];
        let mut edges = cycle.map(|(f, t, c)| json!({"from": f, "to": t, "colour": c})).to_vec();
        edges.push(last);
        json!({"dots": dots, "edges": edges, "rules": "normal", "first": "blue", "moves": moves})
    };
    let (mut long, mut bent) = (edge(2, 3, "green"), edge(2, 2, "red"));
    long["stalk"] = "G^(w+2)".into();
    bent["curve"] = json!([{"x": -1, "y": 3}, {"x": 1, "y": 3}]);
    [
        picture(["green", "green"], edge(2, 3, "green"), json!([])),
        picture(["blue", "red"], bent, json!([])),
        picture(["green", "red"], edge(1, 3, "blue"), json!([{"edge": 4}])),
        picture(["green", "green"], long, json!([{"edge": 4, "height": "w"}])),
    ]
}
