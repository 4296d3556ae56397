//! What the players, the pupils and the teacher do.

use std::sync::Mutex;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::client::Client;

/// Each thinks for up to twice this.
const PLAYER_THINKS_MS: u64 = 2000;
const PUPIL_THINKS_MS: u64 = 10_000;
const TEACHER_PAUSE: Duration = Duration::from_millis(700);
pub const QUESTIONS: usize = 10;

/// Plays until `end`, with rematches. Gives how long each of the other's cuts took to arrive.
pub fn play(
    mut client: Client,
    last_cut: &Mutex<Option<Instant>>,
    seed: u64,
    end: Instant,
) -> Result<Vec<Duration>> {
    let (mut random, mut delays) = (fastrand::Rng::with_seed(seed), Vec::new());
    let mut room = client.ask(json!({"room": "join"}))?;
    let last_cut = || last_cut.lock().expect("nothing panics while it holds this");
    loop {
        let (is_over, is_mine) = (room["phase"] == "over", room["toAct"] == room["you"]);
        let is_offered = !room["offer"].is_null();
        let action = if is_over && room["you"] == "host" && !is_offered {
            // The offer of a new drawing tells the guest that the run is over.
            if Instant::now() >= end {
                client.ask(
                    json!({"room": {"act": {"step": room["step"], "action": {"offer": "redraw"}}}}),
                )?;
                return Ok(delays);
            }
            json!({"offer": "rematch"})
        } else if room["offer"]["proposal"] == "redraw" {
            return Ok(delays);
        } else if room["you"] == "guest" && is_offered {
            json!({"accept": "rematch"})
        } else if is_mine && Instant::now() >= end {
            json!("resign")
        } else if is_mine {
            sleep(Duration::from_millis(random.u64(..2 * PLAYER_THINKS_MS)));
            let legal = room["standing"]["legal"].as_array().context("no cuts are listed")?;
            *last_cut() = Some(Instant::now());
            json!({"cut": {"edge": random.choice(legal)}})
        } else {
            let next = client.ask(json!({"room": "watch"}))?;
            if !is_over && next["moves"] != room["moves"] {
                delays.extend(last_cut().take().map(|sent| sent.elapsed()));
            }
            room = next;
            continue;
        };
        room = client.ask(json!({"room": {"act": {"step": room["step"], "action": action}}}))?;
    }
}

/// Joins, and answers until `end`. Gives how long joining and then each answer took.
pub fn study(mut client: Client, seed: u64, end: Instant) -> Result<Vec<Duration>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut timed = |ask: Value| {
        let sent = Instant::now();
        client.ask(json!({"class": ask})).map(|_| sent.elapsed())
    };
    sleep(Duration::from_millis(random.u64(..PUPIL_THINKS_MS)));
    let mut delays = vec![timed(json!({"join": format!("Pupil {seed}")}))?];
    for attempt in 0.. {
        sleep(Duration::from_millis(random.u64(..2 * PUPIL_THINKS_MS)).min(end - Instant::now()));
        if Instant::now() >= end {
            break;
        }
        let submission = json!({"value": format!("{}/8", random.i32(-8..8))});
        let question = attempt % QUESTIONS;
        delays.push(timed(
            json!({"answer": {"question": question, "attempt": attempt, "submission": submission}}),
        )?);
    }
    Ok(delays)
}

/// Waits for news of the class as an open page does, until the class is closed.
pub fn follow(mut client: Client) -> Result<()> {
    loop {
        let class = client.ask(json!({"class": "watch"}))?;
        if class["status"] == "closed" {
            return Ok(());
        }
        if !class["table"].is_null() {
            sleep(TEACHER_PAUSE);
        }
    }
}
