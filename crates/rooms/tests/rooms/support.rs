use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hackenbush_api::Failure;
use hackenbush_rooms::{Reach, Request, Searcher, Service};
use hackenbush_values::Budget;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

pub const DAY: u64 = 86_400_000;

/// The person who makes rooms and classes. The others are known by their numbers.
pub const OWNER: u32 = 0;

pub struct Server {
    pub service: Arc<Service>,
    pub folder: TempDir,
    pub address: IpAddr,
    now: Arc<AtomicU64>,
    runtime: Runtime,
}

struct AtOnce;

impl Searcher for AtOnce {
    async fn search<T: Send + 'static>(
        &self,
        work: impl Fn(&Budget) -> Result<T, Failure> + Send + Sync + 'static,
    ) -> Result<T, Failure> {
        work(&Budget::new(64 << 20))
    }
}

pub fn token(person: u32) -> String {
    format!("5ec4e7{person:026}")
}

impl Server {
    pub fn new() -> Self {
        Self::on(tempfile::tempdir().unwrap(), Arc::default())
    }

    fn on(folder: TempDir, now: Arc<AtomicU64>) -> Self {
        let clock = Arc::clone(&now);
        let service =
            Service::new(folder.path().to_owned(), Reach::Offline, move || clock.load(Relaxed));
        let runtime = Builder::new_current_thread().enable_time().build().unwrap();
        Self { service, folder, address: Ipv4Addr::LOCALHOST.into(), now, runtime }
    }

    pub fn restarted(self) -> Self {
        drop((self.runtime, self.service));
        Self::on(self.folder, self.now)
    }

    pub fn pass(&self, milliseconds: u64) {
        self.now.fetch_add(milliseconds, Relaxed);
    }

    /// The result, or the message of the refusal.
    pub fn ask(&self, person: u32, code: &str, ask: Value) -> Result<Value, String> {
        let request = json!({"version": 1, "token": token(person), "code": code, "ask": ask});
        let request = Request::parse(request.to_string().as_bytes()).unwrap();
        match self.runtime.block_on(Arc::clone(&self.service).respond(
            request,
            self.address,
            &AtOnce,
        )) {
            Ok(result) => Ok(result.parse().unwrap()),
            Err(failure) => Err(json!(failure)["message"].as_str().unwrap().to_owned()),
        }
    }

    fn make(&self, ask: Value) -> String {
        self.ask(OWNER, "", ask).unwrap().as_str().unwrap().to_owned()
    }

    /// The owner is Blue, and starts.
    pub fn room(&self) -> String {
        self.make(json!({"make-room": {"picture": half(), "side": "blue"}}))
    }

    /// Question 0 is worth 1/2, and question 1 is generated.
    pub fn class(&self, varies: bool) -> String {
        let generated = json!({"colours": "blue-red", "topic": "trees", "difficulty": "medium"});
        let exercises = [json!({"picture": half()}), json!({"generated": generated})]
            .map(|source| json!({"kind": "value", "source": source}));
        let set = json!({"format": "hackenbush-set", "version": 1, "title": "Halves", "exercises": exercises});
        self.make(json!({"make-class": {"set": set, "varies": varies}}))
    }

    pub fn in_class(&self, person: u32, code: &str, ask: Value) -> Result<Value, String> {
        self.ask(person, code, json!({"class": ask}))
    }

    /// Whether any of the server's files has this text in it.
    pub fn has_stored(&self, text: &str) -> bool {
        let mut files = self.folder.path().read_dir().unwrap().map(|file| file.unwrap().path());
        files.any(|file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).contains(text))
    }
}

pub fn half() -> Value {
    let dots = [0, 1, 2].map(|y| json!({"x": 0, "y": y, "ground": y == 0}));
    let edges =
        json!([{"from": 0, "to": 1, "colour": "blue"}, {"from": 1, "to": 2, "colour": "red"}]);
    json!({"dots": dots, "edges": edges, "rules": "normal", "first": "blue"})
}

pub fn answer(attempt: u32, value: &str) -> Value {
    json!({"answer": {"question": 0, "attempt": attempt, "submission": {"value": value}}})
}
