use rusqlite::Connection;
use serde_json::json;

use crate::support::{DAY, OWNER, Server, half};

fn database(server: &Server) -> Connection {
    Connection::open(server.folder.path().join("hackenbush.sqlite")).unwrap()
}

#[test]
fn nothing_is_written_until_something_is_made() {
    let server = Server::new();
    server.service.sweep().unwrap();
    assert!(server.ask(OWNER, "00000000", json!({"room": "join"})).is_err());
    assert_eq!(server.folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_room_lasts_a_week_and_a_class_until_the_date_that_its_teacher_saw() {
    let server = Server::new();
    let (room, class) = (server.room(), server.class(false));
    let after = |time, code: &str, ask| {
        server.pass(time);
        server.service.sweep().unwrap();
        server.ask(OWNER, code, ask)
    };
    assert!(after(7 * DAY - 1, &room, json!({"room": "join"})).is_ok());
    assert!(after(1, &room, json!({"room": "join"})).is_err());
    let seen = after(0, &class, json!({"class": "look"})).unwrap();
    assert_eq!(seen["table"]["expires"], 180 * DAY);
    let kept = after(173 * DAY - 1, &class, json!({"class": {"order": "keep"}})).unwrap();
    assert_eq!(kept["table"]["expires"], 360 * DAY - 1);
    assert!(after(180 * DAY - 1, &class, json!({"class": "look"})).is_ok());
    assert!(after(DAY, &class, json!({"class": "look"})).is_err());
    assert!(!server.has_stored("Halves") && !server.has_stored(&room));
}

#[test]
fn a_newer_database_is_refused_and_left_alone() {
    let server = Server::new();
    database(&server).execute_batch("PRAGMA user_version = 2").unwrap();
    let refusal = server.ask(OWNER, "", json!({"make-room": {"picture": half()}})).unwrap_err();
    assert!(refusal.contains("a newer version"), "{refusal}");
    assert!(!server.has_stored("CREATE TABLE"));
}

#[test]
fn a_database_of_version_1_opens_for_good() {
    let server = Server::new();
    database(&server).execute_batch(include_str!("../samples/version-1.sql")).unwrap();
    let room = server.ask(1, "R00M0001", json!({"room": "join"})).unwrap();
    assert_eq!([&room["you"], &room["moves"]], [&json!("guest"), &json!([{"edge": 1}])]);
    let class = server.in_class(1, "C1ASS001", json!("look")).unwrap();
    assert_eq!(class["own"]["progress"][0]["wrong"], json!(["3/4"]));
    assert_eq!(class["questions"].as_array().unwrap().len(), 2);
    server.in_class(2, "C1ASS001", json!({"join": "Wren"})).unwrap();
}
