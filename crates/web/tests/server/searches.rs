//! Hard requests: their time, their number, and their end when the client leaves.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Reply, assert_easy_is_answered, hard, post, serve};

/// More lines than a trial can send, so the request has a slot for searches.
fn wait_until_searching(reply: &mut Reply) {
    assert_eq!(reply.lines().take(22).filter(|line| line.get("progress").is_some()).count(), 22);
}

#[test]
fn a_search_ends_in_time_with_what_it_proved() {
    let line = post(serve(Duration::from_millis(300)), hard()).last_line();
    assert_eq!(line["result"]["shortfall"], "the time limit ran out", "{line}");
    assert!(line["result"]["value"].is_null() && line["result"]["bounds"].is_object(), "{line}");
}

#[test]
fn searches_are_few_and_give_way_when_their_clients_leave() {
    let server = serve(Duration::MAX);
    let mut searching = [(); 3].map(|()| post(server, hard()));
    searching.iter_mut().for_each(wait_until_searching);
    let mut waiting = post(server, hard());
    assert_easy_is_answered(server);

    // Its trial ends, and it falls silent for as long as the others go on.
    let heard = waiting.lines_until_silence(Duration::from_secs(1), 22);
    assert!(heard < 22, "a fourth search is running");
    drop(searching);
    wait_until_searching(&mut waiting);
}

#[test]
fn a_cut_waits_for_no_search() {
    let (server, hard) = (serve(Duration::MAX), hard());
    let mut endless = [(); 3].map(|()| post(server, &hard));
    endless.iter_mut().for_each(wait_until_searching);
    let live = |person: u8, code: &Value, known: u8, ask: Value| {
        let token = format!("{person:032}");
        let body = json!({"version": 1, "token": token, "code": code, "known": known, "ask": ask})
            .to_string();
        let head = format!("POST /live HTTP/1.1\nHost: localhost\nContent-Length: {}", body.len());
        Reply::to(server, &head, body.as_bytes()).last_line()["result"].take()
    };
    let picture = hard.parse::<Value>().unwrap()["with"]["picture"].take();
    let code = live(0, &json!(""), 0, json!({"make-room": {"picture": picture, "side": "blue"}}));
    live(1, &code, 0, json!({"room": "join"}));
    thread::scope(|scope| {
        let seen = scope.spawn(|| live(1, &code, 2, json!({"room": "watch"})));
        live(0, &code, 2, json!({"room": {"act": {"step": 0, "action": {"cut": {"edge": 1}}}}}));
        assert_eq!(seen.join().unwrap()["moves"], json!([{"edge": 1}]));
    });
    endless.iter_mut().for_each(wait_until_searching);
}

#[test]
fn an_easy_request_passes_any_number_of_endless_ones() {
    let (server, hard) = (serve(Duration::MAX), hard());
    let _endless = [(); 50].map(|()| post(server, &hard));
    assert_easy_is_answered(server);
}
