//! Saves changes durably. Those that come during one commit share the next.

mod database;

use std::error::Error;
use std::iter::once;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use hackenbush_api::{Failure, Kind};
use rusqlite::ErrorCode;

pub use self::database::{Change, Database};

type Job = (Change, mpsc::Sender<Result<(), Failure>>);

/// Its methods block.
pub struct Store {
    database: Arc<Mutex<Database>>,
    jobs: mpsc::Sender<Job>,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        let database = Arc::new(Mutex::new(Database::new(folder)));
        let (jobs, waiting) = mpsc::channel::<Job>();
        let shared = Arc::downgrade(&database);
        thread::spawn(move || {
            while let Some((first, database)) = waiting.recv().ok().zip(shared.upgrade()) {
                let batch: Vec<_> = once(first).chain(waiting.try_iter()).collect();
                let outcome = (database.lock().unwrap_or_else(PoisonError::into_inner))
                    .commit(batch.iter().map(|(change, _)| change));
                drop(database);
                for (_, done) in batch {
                    let _ = done.send(outcome.as_ref().copied().map_err(|cause| failure(&**cause)));
                }
            }
        });
        Self { database, jobs }
    }

    /// Returns once the change is on the disk.
    pub fn save(&self, change: Change) -> Result<(), Failure> {
        let (done, outcome) = mpsc::channel();
        let _ = self.jobs.send((change, done));
        outcome.recv().map_err(|cause| failure(&cause))?
    }

    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Database) -> database::Result<T>,
    ) -> Result<T, Failure> {
        work(&mut self.database.lock().unwrap_or_else(PoisonError::into_inner))
            .map_err(|cause| failure(&*cause))
    }
}

fn failure(cause: &(dyn Error + 'static)) -> Failure {
    let help = match cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::DatabaseBusy) => {
            "another server has it: stop that, or give this one --data"
        }
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
            "free some space on the server's disk, and try again"
        }
        _ => "check the folder that the server's --data names",
    };
    let message = format!("the server cannot use its database, so nothing has changed: {cause}");
    Failure::new(Kind::Host, message).help(help)
}
