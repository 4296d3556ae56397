//! What the server has acknowledged outlives a kill and a full disk.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc;
use std::thread;

use serde_json::{Value, json};

use crate::support::{command, under_ulimit};

const SERVE: &str = "serve --port 0 --data";

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(mut command: Command, data: &Path) -> Self {
        let mut child = command.arg(data).spawn().unwrap();
        let greeting =
            BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { address: greeting.split('/').nth(2).unwrap().to_owned(), child }
    }
}

impl Drop for Server {
    /// With SIGKILL.
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn ask(address: &str, person: usize, code: &Value, ask: Value) -> io::Result<Value> {
    let body = json!({"version": 1, "token": format!("{person:032}"), "code": code, "ask": ask})
        .to_string();
    let (mut stream, mut reply) = (TcpStream::connect(address)?, String::new());
    let length = body.len();
    write!(
        stream,
        "POST /live HTTP/1.0\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{body}"
    )?;
    stream.read_to_string(&mut reply)?;
    Ok(serde_json::from_str(reply.lines().last().unwrap_or_default())?)
}

/// Green loops, of which any may be cut at any time.
fn loops() -> Value {
    let (dot, edge) =
        (json!({"x": 0, "y": 0, "ground": true}), json!({"from": 0, "to": 0, "colour": "green"}));
    json!({"dots": [dot], "edges": vec![edge; 300], "rules": "normal", "first": "blue"})
}

fn room(address: &str) -> Value {
    let options = json!({"picture": loops(), "side": "blue"});
    let code = ask(address, 0, &json!(""), json!({"make-room": options})).unwrap()["result"].take();
    ask(address, 1, &code, json!({"room": "join"})).unwrap();
    code
}

fn cut(address: &str, code: &Value, step: usize) -> io::Result<Value> {
    let act = json!({"step": step, "action": {"cut": {"edge": step + 1}}});
    ask(address, step % 2, code, json!({"room": {"act": act}}))
}

fn moves(address: &str, code: &Value) -> usize {
    let room = ask(address, 2, code, json!({"room": "join"})).unwrap();
    room["result"]["moves"].as_array().unwrap().len()
}

/// The steps from `first` on, until one is not acknowledged. Gives that one.
fn until_cut_off(
    first: usize,
    done: mpsc::SyncSender<()>,
    send: impl Fn(usize) -> io::Result<Value>,
) -> usize {
    for step in first.. {
        let Ok(line) = send(step) else { return step };
        assert!(line["error"].is_null(), "{line}");
        let _ = done.send(());
    }
    unreachable!()
}

#[test]
fn a_kill_in_mid_game_loses_no_acknowledged_cut_or_answer() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(command(SERVE), data.path());
    let recipe = json!({"seed": 1, "colours": "blue-red", "topic": "stalks", "difficulty": "easy"});
    let exercise = json!({"kind": "value", "source": {"puzzle": recipe}});
    let set = json!({"format": "hackenbush-set", "version": 1, "exercises": [exercise]});
    let made =
        ask(&server.address, 0, &json!(""), json!({"make-class": {"set": set, "varies": false}}));
    let (room, class) = (room(&server.address), made.unwrap()["result"].take());
    ask(&server.address, 1, &class, json!({"class": {"join": "Robin"}})).unwrap();
    let answer = |address: &str, attempt| {
        let answer = json!({"question": 0, "attempt": attempt, "submission": {"value": "50"}});
        ask(address, 1, &class, json!({"class": {"answer": answer}}))
    };
    let (mut cuts, mut answers) = (0, 0);
    for round in 1..=4 {
        let address = server.address.clone();
        let [(cutting, cut_done), (answering, answered)] = [(); 2].map(|()| mpsc::sync_channel(5));
        (cuts, answers) = thread::scope(|scope| {
            let cuts =
                scope.spawn(|| until_cut_off(cuts, cutting, |step| cut(&address, &room, step)));
            let answers =
                scope.spawn(|| until_cut_off(answers, answering, |step| answer(&address, step)));
            assert!(answered.iter().nth(1).and(cut_done.iter().nth(3 * round)).is_some());
            drop((server, cut_done, answered));
            (cuts.join().unwrap(), answers.join().unwrap())
        });
        server = Server::start(command(SERVE), data.path());
        // The one that was on its way may have been saved. It is sent again in the next round.
        assert!((cuts..=cuts + 1).contains(&moves(&server.address, &room)));
        let own = ask(&server.address, 1, &class, json!({"class": "look"})).unwrap();
        let attempts = own["result"]["own"]["progress"][0]["attempts"].as_u64().unwrap() as usize;
        assert!((answers..=answers + 1).contains(&attempts), "{attempts} of {answers}");
    }
}

#[test]
fn a_full_disk_refuses_the_cut_and_keeps_the_game() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(under_ulimit("-f 400", SERVE), data.path());
    let code = room(&server.address);
    let mut replies = (0..300).map(|step| (step, cut(&server.address, &code, step).unwrap()));
    let (saved, refusal) = replies.find(|(_, line)| line["result"].is_null()).unwrap();
    assert!(
        refusal["error"]["message"].as_str().unwrap().contains("nothing has changed"),
        "{refusal}"
    );
    assert!(refusal["error"]["help"].as_str().unwrap().contains("free some space"), "{refusal}");
    assert!(saved > 0 && moves(&server.address, &code) == saved);
    drop(server);
    let server = Server::start(command(SERVE), data.path());
    assert_eq!(moves(&server.address, &code), saved);
    assert!(cut(&server.address, &code, saved).unwrap()["error"].is_null());
}

#[test]
fn the_server_prints_nothing_of_requests() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(command(SERVE), data.path());
    let code = room(&server.address);
    assert!(cut(&server.address, &code, 0).unwrap()["error"].is_null());
    assert!(ask(&server.address, 1, &code, json!("nonsense")).unwrap()["error"].is_object());
    let (out, errors) = (server.child.stdout.take().unwrap(), server.child.stderr.take().unwrap());
    drop(server);
    let printed = io::read_to_string(out.chain(errors)).unwrap();
    assert!(printed.lines().all(|line| line == "Press Ctrl-C to stop."), "{printed}");
}

#[test]
fn a_second_server_keeps_off_the_first_ones_rooms() {
    let data = tempfile::tempdir().unwrap();
    let first = Server::start(command(SERVE), data.path());
    let code = room(&first.address);
    let refusal = cut(&Server::start(command(SERVE), data.path()).address, &code, 0).unwrap();
    assert!(refusal["error"]["help"].as_str().unwrap().contains("another server"), "{refusal}");
    assert_eq!(moves(&first.address, &code), 0);
}
