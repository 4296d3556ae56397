use serde_json::{Value, json};

use crate::support::*;

fn after(picture: &Value, moves: Value) -> Value {
    changed(picture, "moves", moves)
}

#[test]
fn a_cut_drops_what_it_held_and_passes_the_turn() {
    let standing = about("stand", &after(&stalks("BRG + RG"), json!([{"edge": 1}])));
    let expected =
        json!({"standing": [4, 5], "stalks": [], "turn": "red", "legal": [4, 5], "winner": null});
    assert_eq!(standing, expected);
}

#[test]
fn the_rules_decide_who_has_won() {
    let over = after(&stalks("BR"), json!([{"edge": 1}]));
    assert_eq!(about("stand", &over)["winner"], "blue");
    assert_eq!(about("stand", &changed(&over, "rules", json!("misere")))["winner"], "red");
    let childish = changed(&stalks("BR"), "rules", json!("childish"));
    assert_eq!(about("stand", &childish)["winner"], "red");
    assert_eq!(refusal("hint", json!({"picture": over}))["message"], "the game is over");
}

#[test]
fn a_player_may_not_cut_the_other_colour() {
    let error = refusal("stand", json!({"picture": after(&stalks("BR"), json!([{"edge": 2}]))}));
    assert_eq!(error["message"], "Blue may not cut edge 2, which is red");
}

#[test]
fn beads_stay_in_place_when_a_stalk_is_cut() {
    let whole = stalks("B R^w B^(w^2+3)");
    let beads = about("stand", &whole)["stalks"][0]["beads"].take();
    let beads = beads.as_array().unwrap();
    let place = beads.iter().position(|bead| bead["height"] == "ω+1").unwrap();
    let cut = after(&whole, json!([{"edge": 1, "height": "ω+1"}]));
    let left = &about("stand", &cut)["stalks"][0];
    assert_eq!(left["beads"].as_array().unwrap(), &beads[..place]);
    assert_eq!(left["word"], "B R^ω B");
}

#[test]
fn the_expert_and_the_hint_find_the_only_win() {
    let picture = stalks("G^w + GGG");
    let winning = json!({"edge": 1, "height": "3"});
    assert_eq!(ask("reply", json!({"picture": picture, "level": "expert", "seed": 1})), winning);
    assert_eq!(about("hint", &picture), json!({"cut": winning, "prospect": "wins"}));
}

#[test]
fn a_review_finds_where_the_game_was_lost() {
    let review = about("review", &after(&stalks("GG"), json!([{"edge": 2}, {"edge": 1}])));
    let verdicts = json!([{"kind": "mistake", "better": {"edge": 1}}, {"kind": "kept"}]);
    assert_eq!(review, json!({"verdicts": verdicts, "turningPoint": 0}));
}

#[test]
fn only_legal_heights_are_offered() {
    let heights = |picture: &Value, height| {
        ask("heights", json!({"picture": picture, "near": {"edge": 1, "height": height}}))
    };
    assert_eq!(heights(&stalks("B R^w"), "2"), json!({"legal": ["0"], "nearest": "0", "end": "ω"}));
    assert_eq!(heights(&stalks("B^w"), "12")["nearest"], "12");
    assert_eq!(heights(&stalks("(R^99 B)^w"), "1")["nearest"], "99");
    let cut = after(&stalks("B^w + R"), json!([{"edge": 1, "height": "50"}, {"edge": 2}]));
    assert_eq!(heights(&cut, "77")["nearest"], "49");
    let childish = changed(&stalks("B^20000"), "rules", json!("childish"));
    assert_eq!(heights(&childish, "1")["legal"], json!(["19999"]));
}

#[test]
fn a_picture_that_is_not_solved_is_not_blamed_on_time() {
    let jungle = stalks("G B G^w + G R G^w");
    let hint = about("hint", &jungle);
    assert_eq!(hint["prospect"], "unknown");
    assert!(hint["refusal"].as_str().unwrap().contains("infinite jungle"), "{hint}");
    let game = after(&jungle, json!([{"edge": 1, "height": "0"}, {"edge": 2, "height": "0"}]));
    assert_eq!(about("review", &game)["refusal"], hint["refusal"]);
    assert_eq!(about("hint", &stalks("G"))["refusal"], Value::Null);
}

#[test]
fn infinitely_many_twigs_are_cut_without_a_height_and_may_draw() {
    let drawn = stalks("B R*w + R B*w");
    let summary = about("value", &drawn);
    assert_eq!((&summary["value"], &summary["drawn"]), (&json!("over + under"), &json!(true)));
    assert_eq!(about("hint", &drawn), json!({"cut": {"edge": 4}, "prospect": "draws"}));
    let passed = about("stand", &after(&drawn, json!([{"edge": 4}, {"edge": 2}])));
    assert_eq!(passed["standing"], json!([1, 2, 3, 4]));
    assert!(passed["stalks"][0]["twigs"].is_array() && passed["stalks"][0]["beads"].is_null());
    assert_eq!(about("parts", &drawn)[1]["value"], "under");
}
