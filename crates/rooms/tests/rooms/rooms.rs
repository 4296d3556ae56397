use std::net::Ipv4Addr;

use serde_json::json;

use crate::support::{OWNER, Server, half, token};

#[test]
fn the_second_to_come_plays_and_nobody_sees_a_token() {
    let server = Server::new();
    let code = server.room();
    let cut = json!({"room": {"act": {"step": 0, "action": {"cut": {"edge": 1}}}}});
    assert!(server.ask(OWNER, &code, cut.clone()).unwrap_err().contains("has not come"));
    for (person, seat) in [(OWNER, json!("host")), (1, json!("guest")), (2, json!(null))] {
        let view = server.ask(person, &code.to_lowercase(), json!({"room": "join"})).unwrap();
        assert_eq!(view["you"], seat);
        let text = view.to_string();
        assert!(text.split(|c: char| !c.is_ascii_hexdigit()).all(|word| word.len() < 32), "{text}");
    }
    assert_eq!(server.ask(1, &code, cut.clone()).unwrap_err(), "it is not your turn");
    assert!(server.ask(2, &code, cut.clone()).is_err());
    assert_eq!(server.ask(OWNER, &code, cut).unwrap()["ending"]["winner"], "host");
    assert!(server.has_stored(&code) && !server.has_stored(&token(OWNER)));
    assert!(server.in_class(OWNER, &code, json!("delete")).is_err(), "a room is no class");
}

#[test]
fn a_guesser_is_stopped_and_the_players_beside_it_play_on() {
    let mut server = Server::new();
    let code = server.room();
    for guess in 0..300 {
        let ask = [json!("find"), json!({"room": "watch"}), json!({"class": "look"})];
        let refusal = server.ask(9, &format!("{guess:08}"), ask[guess % 3].clone()).unwrap_err();
        assert_eq!(refusal, "nothing here has that code");
    }
    for ask in [json!("find"), json!({"room": "join"}), json!({"class": "look"})] {
        let [right, wrong] = [&code, "00000000"].map(|code| server.ask(9, code, ask.clone()));
        assert!(right == wrong && right.unwrap_err().contains("too many wrong codes"));
    }
    assert!(server.ask(OWNER, &code, json!({"room": "join"})).is_ok());
    server.pass(10_000);
    assert_eq!(server.ask(9, &code, json!("find")).unwrap(), json!(["room", code]));
    assert!(server.ask(9, "00000000", json!("find")).is_err());
    assert!(server.ask(9, &code, json!("find")).is_err(), "one guess in ten seconds");
    server.address = Ipv4Addr::new(127, 0, 0, 2).into();
    assert!(server.ask(9, &code, json!("find")).is_ok());
}

#[test]
fn one_address_makes_a_thousand_rooms_at_once_and_no_more() {
    let server = Server::new();
    let make = || server.ask(OWNER, "", json!({"make-room": {"picture": half()}}));
    assert_eq!((0..1001).take_while(|_| make().is_ok()).count(), 1000);
    server.pass(30_000);
    assert!(make().is_ok());
}
