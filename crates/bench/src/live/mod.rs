//! Many live games and a class at once, on one server: how soon a cut reaches the other player.

mod client;
mod people;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use wait4::Wait4;

use self::client::{Client, engine};
use crate::programs::target_directory;

pub fn run(hackenbush: &Path, games: usize, pupils: usize, seconds: u64) -> Result<()> {
    rlimit::increase_nofile_limit(2 * (games + pupils) as u64 + 100)?;
    println!(
        "| Hard searches | Cuts | Median | 99th percentile | Slowest | Joining, 99th | Answers | Answering, 99th | Peak memory |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for searches in [0, 3] {
        // The system's temporary folder may be in memory, where a commit costs nothing.
        let data = tempfile::tempdir_in(target_directory()?)?;
        let mut command = Command::new(hackenbush);
        command.args(["serve", "--port", "0", "--time-limit", "none", "--data"]).arg(data.path());
        let mut server = command.stdout(Stdio::piped()).spawn()?;
        let greeting = BufReader::new(server.stdout.take().context("no output")?).lines().next();
        let greeting = greeting.context("the server did not start")??;
        let address = greeting.split('/').nth(2).context("the server gave no address")?;
        let row = load(address, games, pupils, searches, Duration::from_secs(seconds));
        server.kill()?;
        let peak = server.wait4()?.rusage.maxrss;
        println!("| {searches} | {} | {} MiB |", row?, peak >> 20);
    }
    Ok(())
}

fn load(
    address: &str,
    games: usize,
    pupils: usize,
    searches: usize,
    length: Duration,
) -> Result<String> {
    let opened = engine(address, "open", json!({"source": {"example": "horse"}}))?.last();
    let picture = opened.context("no picture")?["result"]["picture"].take();
    let mut players = Vec::new();
    for _ in 0..games {
        let options =
            json!({"picture": picture, "side": "blue", "clock": {"seconds": 600, "increment": 0}});
        let code = Client::new(address, 0, json!("")).ask(json!({"make-room": options}))?;
        Client::new(address, 1, code.clone()).ask(json!({"room": "join"}))?;
        players.push((code, Mutex::new(None)));
    }
    let source =
        json!({"generated": {"colours": "blue-red", "topic": "trees", "difficulty": "medium"}});
    let exercises = vec![json!({"kind": "value", "source": source}); people::QUESTIONS];
    let set = json!({"format": "hackenbush-set", "version": 1, "exercises": exercises});
    let mut teacher = Client::new(address, 0, json!(""));
    teacher.code = teacher.ask(json!({"make-class": {"set": set, "varies": true}}))?;
    let class = teacher.code.clone();

    let end = Instant::now() + length;
    thread::scope(|scope| {
        let searching: Vec<_> =
            (0..searches).map(|_| scope.spawn(|| search(address, end))).collect();
        let (mut playing, mut studying, mut following) = (Vec::new(), Vec::new(), Vec::new());
        for (code, last_cut) in &players {
            for seat in [0, 1] {
                let (client, seed) =
                    (Client::new(address, seat, code.clone()), playing.len() as u64);
                playing.push(scope.spawn(move || people::play(client, last_cut, seed, end)));
            }
        }
        for person in 0..=pupils {
            let [watching, acting] = [(); 2].map(|()| Client::new(address, person, class.clone()));
            following.push(scope.spawn(move || people::follow(watching)));
            if person > 0 {
                studying.push(scope.spawn(move || people::study(acting, person as u64, end)));
            }
        }
        let (cuts, pupils) = (all(playing), all(studying));
        teacher.ask(json!({"class": {"order": {"status": "closed"}}}))?;
        all(following).and(all(searching))?;
        let (cuts, pupils) = (cuts?.concat(), pupils?);
        let joins: Vec<_> = pupils.iter().map(|delays| delays[0]).collect();
        let answers: Vec<_> = pupils.iter().flat_map(|delays| delays[1..].to_vec()).collect();
        let spread = [50, 99, 100].map(|share| percentile(&cuts, share)).join(" | ");
        let (joining, answering) = (percentile(&joins, 99), percentile(&answers, 99));
        Ok(format!("{} | {spread} | {joining} | {} | {answering}", cuts.len(), answers.len()))
    })
}

/// Keeps the engine at a blue-red ring that no search will finish.
fn search(address: &str, end: Instant) -> Result<()> {
    let dots: Value = (0..60).map(|dot| json!({"x": 0, "y": dot, "ground": dot == 0})).collect();
    let edge = |n: usize| {
        let colour = if n * n % 13 < 6 { "blue" } else { "red" };
        json!({"from": n / 2, "to": (n / 2 + 1 + n % 2 * 6) % 60, "colour": colour})
    };
    let edges: Value = (0..120).map(edge).collect();
    let picture = json!({"dots": dots, "edges": edges, "rules": "normal", "first": "blue"});
    while Instant::now() < end {
        let lines = engine(address, "value", json!({"picture": picture}))?;
        let heard =
            lines.take_while(|_| Instant::now() < end).filter(|line| line["progress"].is_object());
        ensure!(heard.count() > 0 || Instant::now() >= end, "the search did not run");
    }
    Ok(())
}

fn all<T>(threads: Vec<ScopedJoinHandle<Result<T>>>) -> Result<Vec<T>> {
    threads
        .into_iter()
        .map(|thread| thread.join().map_err(|_| anyhow!("a thread panicked"))?)
        .collect()
}

fn percentile(delays: &[Duration], share: usize) -> String {
    let mut sorted = delays.to_vec();
    sorted.sort();
    let found = sorted.get((sorted.len() * share).div_ceil(100).saturating_sub(1));
    found.map_or("none".to_owned(), |delay| format!("{:.1} ms", delay.as_secs_f64() * 1000.0))
}
