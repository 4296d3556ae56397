use serde_json::{Value, json};

use crate::support::{OWNER, Server, answer};

fn class_of(names: &[&str], varies: bool) -> (Server, String) {
    let server = Server::new();
    let code = server.class(varies);
    for (person, name) in (1..).zip(names) {
        server.in_class(person, &code, json!({"join": name})).unwrap();
    }
    (server, code)
}

fn table(server: &Server, code: &str) -> Value {
    server.in_class(OWNER, code, json!("look")).unwrap()["table"].take()
}

#[test]
fn a_pupil_can_neither_read_nor_do_what_is_the_teachers_or_anothers() {
    let (server, code) = class_of(&["Robin", "Wren"], false);
    server.in_class(2, &code, answer(1, "3/4")).unwrap();
    let own = server.in_class(1, &code, json!("look")).unwrap();
    assert_eq!(own["questions"].as_array().unwrap().len(), 2);
    for secret in ["Wren", "3/4", "1/2", "seed", "expires"] {
        assert!(!own.to_string().contains(secret), "{secret} in {own}");
    }
    let stranger = server.in_class(9, &code, json!("watch")).unwrap();
    assert!(["questions", "own", "table"].iter().all(|field| stranger[field].is_null()));
    assert_eq!(
        server.in_class(9, &code, answer(1, "1/2")).unwrap_err(),
        "you are not in this class"
    );
    let number = &table(&server, &code)["rows"][1]["number"];
    let orders = [json!({"status": "closed"}), json!({"remove": number}), json!("keep")];
    for ask in
        orders.iter().map(|order| json!({"order": order})).chain([json!("csv"), json!("delete")])
    {
        for person in [1, 9] {
            assert_eq!(
                server.in_class(person, &code, ask.clone()).unwrap_err(),
                "only the teacher may do that"
            );
        }
    }
    assert_eq!(table(&server, &code)["rows"].as_array().unwrap().len(), 2);
}

#[test]
fn answers_are_marked_counted_once_and_exported_as_text() {
    let (server, code) = class_of(&["=1+1", "007", " Zoë  \"Z\", jr "], false);
    for (person, attempt, value, right) in [
        (1, 1, "0.75", false),
        (1, 1, "0.75", false),
        (1, 2, "1/2", true),
        (1, 3, "7", false),
        (2, 1, "-1", false),
        (2, 2, "3/4", false),
    ] {
        let marked = server.in_class(person, &code, answer(attempt, value)).unwrap();
        assert_eq!(marked["judgement"]["right"], right);
    }
    assert!(server.in_class(3, &code, answer(1, "?!")).is_err(), "that is no attempt");
    let tally = json!({"tried": 2, "right": 1, "varies": false, "wrong": [["3/4", 2], ["−1", 1]]});
    assert_eq!(table(&server, &code)["tallies"][0], tally);
    let csv = server.in_class(OWNER, &code, json!("csv")).unwrap();
    let rows: Vec<_> = csv.as_str().unwrap().lines().skip(1).collect();
    assert_eq!(
        rows,
        [
            r#""'=1+1",1,1,2,"'3/4",0,0,"""#,
            r#""'007",0,0,2,"'−1; 3/4",0,0,"""#,
            r#""Zoë ""Z"", jr",0,0,0,"",0,0,"""#,
        ]
    );
}

#[test]
fn pupils_get_their_own_versions_only_if_the_teacher_asks_and_keep_them() {
    for varies in [false, true] {
        let (server, code) = class_of(&["Robin", "Wren"], varies);
        let of = |server: &Server, person| {
            server.in_class(person, &code, json!("look")).unwrap()["questions"].take()
        };
        let [first, second] = [1, 2].map(|person| of(&server, person));
        assert_eq!([first[0] == second[0], first[1] == second[1]], [true, !varies]);
        let server = server.restarted();
        assert_eq!(of(&server, 2), second);

        let request =
            json!({"version": 1, "ask": "value", "with": {"picture": second[1]["picture"]}});
        let host =
            hackenbush_api::Host::new(hackenbush_values::Budget::unlimited(), Default::default);
        let line: Value =
            hackenbush_api::respond(request.to_string().as_bytes(), &host).parse().unwrap();
        let answer =
            json!({"question": 1, "attempt": 1, "submission": {"value": line["result"]["plain"]}});
        assert_eq!(
            server.in_class(2, &code, json!({"answer": answer})).unwrap()["own"]["progress"][1]["right"],
            true
        );
    }
}

#[test]
fn the_teacher_locks_closes_removes_and_deletes() {
    let (server, code) = class_of(&["Robin", "Wren"], false);
    let order = |order| server.in_class(OWNER, &code, json!({"order": order})).unwrap();
    for name in ["robin", "", "a\u{202e}b", &"x".repeat(31)] {
        assert!(server.in_class(3, &code, json!({"join": name})).is_err(), "{name}");
    }
    order(json!({"status": "locked"}));
    assert!(server.in_class(3, &code, json!({"join": "Lark"})).is_err());
    server.in_class(1, &code, answer(1, "1")).unwrap();
    assert!(server.has_stored("Robin"));
    order(json!({"remove": table(&server, &code)["rows"][0]["number"]}));
    assert!(server.in_class(1, &code, answer(2, "1/2")).is_err() && !server.has_stored("Robin"));
    order(json!({"status": "closed"}));
    assert!(server.in_class(2, &code, answer(1, "1/2")).unwrap_err().contains("closed"));
    server.in_class(OWNER, &code, json!("delete")).unwrap();
    assert!(server.in_class(2, &code, json!("look")).is_err() && !server.has_stored("Wren"));
}

#[test]
fn four_hundred_pupils_join_from_one_address() {
    let (server, code) = class_of(&[], false);
    let joins = |&person: &u32| {
        server.in_class(person, &code, json!({"join": format!("P{person}")})).is_ok()
    };
    assert_eq!((1..=401).take_while(joins).count(), 400);
}
