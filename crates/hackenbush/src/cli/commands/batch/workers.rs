//! Solves lots of rows on several threads, and hands them over in the order of the input.
//!
//! One thread reads. It gives each lot to the workers, and to the writer a channel on which that
//! lot's rows will come. Both queues are bounded, so memory does not grow with the input.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::checkpoint::{Counts, Job, Mark};
use super::feed::{Feed, Task};
use crate::cli::error::Error;
use crate::cli::limits::{EachLimits, Stopwatch};
use crate::cli::signals::is_interrupted;
use crate::survey::Row;

/// Lots are sized to take about this long, so that hard pictures spread over the threads.
const LOT_TIME: Duration = Duration::from_millis(4);
const MAX_ROWS: u64 = 512;

/// How many lots may be finished while an earlier one holds up the output.
const WAITING_LOTS: usize = 256;

/// Rows are handed over, and Ctrl-C is noticed, at least this often.
const PATIENCE: Duration = Duration::from_millis(100);

/// Rows that are ready to write.
#[derive(Default)]
pub struct Piece {
    pub text: Vec<u8>,
    pub counts: Counts,
    /// Where in the input they end.
    pub end: Mark,
    ends_the_lot: bool,
}

type Lot = (Vec<Task>, Sender<Piece>);

struct Shared {
    job: Job,
    lots: Mutex<Receiver<Lot>>,
    rows_per_lot: AtomicU64,
}

/// Gives `write` each piece in order, and `None` while it waits. It returns early on Ctrl-C.
/// The threads are left to end with the process, as the reader may be waiting for input.
pub fn run(
    feed: Feed,
    job: Job,
    limits: EachLimits,
    mut write: impl FnMut(Option<Piece>) -> Result<(), Error>,
) -> Result<(), Error> {
    let (to_workers, lots) = mpsc::sync_channel(2 * limits.threads.get());
    let (to_writer, order) = mpsc::sync_channel(WAITING_LOTS.max(4 * limits.threads.get()));
    let shared = Arc::new(Shared { job, lots: Mutex::new(lots), rows_per_lot: AtomicU64::new(1) });
    let reading = Arc::clone(&shared);
    let reader =
        thread::Builder::new().spawn(move || read(feed, &reading, &to_workers, &to_writer));
    let reader = reader.map_err(Error::Thread)?;
    for started in 0..limits.threads.get() {
        let shared = Arc::clone(&shared);
        match thread::Builder::new().spawn(move || work(&shared, limits)) {
            Err(cause) if started == 0 => return Err(Error::Thread(cause)),
            Err(_) => break,
            Ok(_) => {}
        }
    }
    while let Some(pieces) = wait(&order, &mut write)? {
        let mut is_whole = false;
        while let Some(piece) = wait(&pieces, &mut write)? {
            is_whole = piece.ends_the_lot;
            write(Some(piece))?;
        }
        assert!(is_whole || is_interrupted(), "a worker ended before its rows were done");
    }
    if is_interrupted() { Ok(()) } else { reader.join().expect("the reader does not panic") }
}

/// The next item, or `None` once the channel has closed or the user has interrupted.
fn wait<T>(
    channel: &Receiver<T>,
    write: &mut impl FnMut(Option<Piece>) -> Result<(), Error>,
) -> Result<Option<T>, Error> {
    loop {
        match channel.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) if !is_interrupted() => write(None)?,
            item => return Ok(item.ok().filter(|_| !is_interrupted())),
        }
    }
}

fn read(
    mut feed: Feed,
    shared: &Shared,
    to_workers: &SyncSender<Lot>,
    to_writer: &SyncSender<Receiver<Piece>>,
) -> Result<(), Error> {
    loop {
        let (mut tasks, (sender, pieces)) = (Vec::new(), mpsc::channel());
        let filled = feed.fill(&mut tasks, &shared.job.batch, shared.rows_per_lot.load(Relaxed));
        let is_sent = !tasks.is_empty()
            && to_writer.send(pieces).is_ok()
            && to_workers.send((tasks, sender)).is_ok();
        if !is_sent || filled.is_err() {
            return filled;
        }
    }
}

fn work(shared: &Shared, limits: EachLimits) {
    let stopwatch = Stopwatch::new(limits);
    let next = || shared.lots.lock().ok()?.recv().ok();
    while let Some((tasks, writer)) = next() {
        let start = Instant::now();
        let (mut piece, mut rows, mut now, mut sent) = (Piece::default(), 0, start, start);
        for task in &tasks {
            let cases = shared.job.batch.cases(&task.record);
            for index in task.rows.clone() {
                if now - sent > PATIENCE {
                    let _ = writer.send(mem::take(&mut piece));
                    sent = now;
                }
                let row = cases.row(index, stopwatch.start(now));
                if is_interrupted() {
                    return;
                }
                piece.add(&row, &shared.job);
                piece.end = Mark { record: row.record, rows: index + 1, checksum: task.checksum };
                (rows, now) = (rows + 1, Instant::now());
            }
        }
        let fitting = rows as f64 * LOT_TIME.div_duration_f64(now - start);
        shared.rows_per_lot.store((fitting as u64).clamp(1, MAX_ROWS.min(4 * rows)), Relaxed);
        // If the writer has gone, the process is ending.
        let _ = writer.send(Piece { ends_the_lot: true, ..piece });
    }
}

impl Piece {
    fn add(&mut self, row: &Row, job: &Job) {
        self.counts.rows += 1;
        self.counts.bad += u64::from(row.error.is_some());
        self.counts.unfinished += u64::from(row.limit.is_some());
        match job.csv {
            Some(csv) => self.text.extend(csv.line(row).as_bytes()),
            None => serde_json::to_writer(&mut self.text, row).expect("plain data can be written"),
        }
        self.text.push(b'\n');
    }
}
