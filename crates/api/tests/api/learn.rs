use serde_json::{Value, json};

use crate::support::*;

fn judge(picture: &Value, answer: Value) -> Value {
    ask("check", json!({"picture": picture, "answer": answer}))
}

fn pages() -> Vec<Value> {
    let lessons = column(&ask("course", json!({})), "pages");
    lessons.as_array().unwrap().iter().flat_map(|pages| pages.as_array().unwrap().clone()).collect()
}

#[test]
fn the_course_states_true_values_and_sets_tasks_that_can_be_done() {
    for page in pages() {
        let (picture, prompt) = (&page["picture"], &page["prompt"]);
        let worth = about("value", picture);
        let states_value = |field: &str| {
            let value = format!("`{}`", worth["value"].as_str().unwrap());
            assert!(page[field].as_str().unwrap().contains(&value), "{prompt} is {value}");
        };
        match page["task"]["kind"].as_str() {
            None => states_value("prompt"),
            Some("value") => states_value("moral"),
            Some("cut" | "win") => {
                assert_eq!(about("hint", picture)["prospect"], "wins", "{prompt}")
            }
            Some("draw") => {
                let answer = json!({"drawn": page["task"]["value"]});
                assert_eq!(judge(picture, answer)["right"], false, "{prompt} is done already");
            }
            _ => {}
        }
    }
}

#[test]
fn the_winners_are_those_that_the_morals_speak_of() {
    let pages = pages().into_iter().filter(|page| page["task"]["kind"] == "winner");
    let outcomes: Value =
        pages.map(|page| about("value", &page["picture"])["outcome"].take()).collect();
    assert_eq!(outcomes, json!(["second", "first", "second", "second", "blue", "blue", "red"]));
}

#[test]
fn answers_are_judged_by_value_and_not_by_spelling() {
    let picture = stalks("BRB");
    let remark = |answer| judge(&picture, answer)["remark"].take();
    assert_eq!(remark(json!({"value": "three quarters"})), "Yes, it is worth `3/4`.");
    assert_eq!(judge(&picture, json!({"value": "1 - 1/2 + 1/4"}))["right"], false);
    assert_eq!(remark(json!({"value": "1"})), "No, it is worth less than `1`.");
    assert_eq!(remark(json!({"value": "1/2"})), "No, it is worth more than `1/2`.");
    assert_eq!(remark(json!({"drawn": "3/4"})), "Yes: your picture is worth `3/4`.");
    assert_eq!(judge(&picture, json!({"outcome": "blue"}))["right"], true);
    assert_eq!(judge(&picture, json!({"outcome": "first"}))["right"], false);
    let error = refusal("check", json!({"picture": picture, "answer": {"value": "1/(2"}}));
    assert_eq!(error["message"], "that is not a value");
}

#[test]
fn help_fits_the_mistake() {
    let remark = |words, answer| judge(&stalks(words), answer)["remark"].to_string();
    for (words, guess, help) in [
        ("GGG + GGGGG + GG + GG", "*12", "the ordinary sum"),
        ("GGG + GGGGG", "6", "written with a star"),
        ("GGG + GGGGG", "*2", "a larger Nim heap"),
        ("GGG + GGGGG", "0", "a winning first cut"),
        ("BR", "*", "worth a number"),
    ] {
        assert!(remark(words, json!({"value": guess})).contains(help), "{guess}");
    }
    assert!(remark("G", json!({"outcome": "blue"})).contains("when Red cuts first"));
}

#[test]
fn braces_come_apart_from_the_value() {
    let worth = about("value", &stalks("BR + GGB"));
    assert_eq!(worth["value"], "1/2 + a fuzzy infinitesimal of atomic weight 1");
    assert!(worth["braces"].as_str().unwrap().starts_with("{1/2,"));
    assert!(about("value", &stalks("BR + GB"))["braces"].is_null());
}

#[test]
fn cuts_are_judged_by_what_they_leave() {
    let remark = |edge| judge(&stalks("GG"), json!({"cut": {"edge": edge}}))["remark"].take();
    assert_eq!(remark(1), "That cut wins. It leaves `0`.");
    assert_eq!(remark(2), "That cut loses against best play. It leaves `*`.");
}

#[test]
fn an_empty_page_is_no_drawing_of_zero() {
    assert_eq!(judge(&picture(&[]), json!({"drawn": "0"}))["right"], false);
}

#[test]
fn an_explanation_keeps_its_edges_from_picture_to_picture() {
    let triangle = picture(&[(0, 1, "green"), (1, 2, "green"), (2, 3, "green"), (3, 1, "green")]);
    let step = &about("explain", &triangle)["steps"][0];
    assert_eq!(column(&step["before"]["strokes"], "id"), column(&step["after"]["strokes"], "id"));
    assert_eq!(step["after"]["dots"].as_array().unwrap().len(), 2);
}

#[test]
fn a_week_of_puzzles_grows_harder_and_each_has_one_winning_cut() {
    let monday = 4;
    let week: Value = (monday..monday + 7).map(|day| ask("daily", json!({"day": day}))).collect();
    let difficulties = json!(["easy", "easy", "medium", "medium", "medium", "hard", "hard"]);
    assert_eq!(column(&week, "difficulty"), difficulties);
    for recipe in week.as_array().unwrap() {
        let puzzle = ask("puzzle", json!({"recipe": recipe}));
        let legal = about("stand", &puzzle)["legal"].take();
        let wins = |edge: &&Value| judge(&puzzle, json!({"cut": {"edge": edge}}))["right"] == true;
        assert_eq!(legal.as_array().unwrap().iter().filter(wins).count(), 1, "{recipe}");
    }
}
