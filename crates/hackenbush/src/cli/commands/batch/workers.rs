//! Solves chunks of rows on several threads, and hands them over in the order of the input.
//!
//! One thread reads. It gives each chunk to the workers, and to the writer a channel on which that
//! chunk's rows will come. Both queues are bounded, so memory does not grow with the input.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::checkpoint::{Counts, Job, Mark};
use super::source::{Source, Task};
use crate::cli::error::Error;
use crate::cli::limits::{EachLimits, TimedSolver};
use crate::cli::signals::is_interrupted;
use crate::survey::Row;

/// Chunks are sized to take about this long, so that hard pictures spread over the threads.
const CHUNK_TIME: Duration = Duration::from_millis(4);
const MAX_ROWS: u64 = 512;

/// How many chunks may be finished while an earlier one holds up the output.
const WAITING_CHUNKS: usize = 256;

/// Rows are handed over, and Ctrl-C is noticed, at least this often.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Rows that are ready to write.
#[derive(Default)]
pub struct Piece {
    pub text: Vec<u8>,
    pub counts: Counts,
    /// Where in the input they end.
    pub end: Mark,
    ends_the_chunk: bool,
}

type Chunk = (Vec<Task>, Sender<Piece>);

struct Shared {
    job: Job,
    chunks: Mutex<Receiver<Chunk>>,
    rows_per_chunk: AtomicU64,
}

/// Gives `write` each piece in order, and `None` while it waits. It returns early on Ctrl-C.
/// The threads are left to end with the process, as the reader may be waiting for input.
pub fn run(
    source: Source,
    job: Job,
    limits: EachLimits,
    mut write: impl FnMut(Option<Piece>) -> Result<(), Error>,
) -> Result<(), Error> {
    let (to_workers, chunks) = mpsc::sync_channel(2 * limits.threads.get());
    let (to_writer, order) = mpsc::sync_channel(WAITING_CHUNKS.max(4 * limits.threads.get()));
    let shared =
        Arc::new(Shared { job, chunks: Mutex::new(chunks), rows_per_chunk: AtomicU64::new(1) });
    let reading = Arc::clone(&shared);
    let reader =
        thread::Builder::new().spawn(move || read(source, &reading, &to_workers, &to_writer));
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
            is_whole = piece.ends_the_chunk;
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
        match channel.recv_timeout(POLL_INTERVAL) {
            Err(RecvTimeoutError::Timeout) if !is_interrupted() => write(None)?,
            item => return Ok(item.ok().filter(|_| !is_interrupted())),
        }
    }
}

fn read(
    mut source: Source,
    shared: &Shared,
    to_workers: &SyncSender<Chunk>,
    to_writer: &SyncSender<Receiver<Piece>>,
) -> Result<(), Error> {
    loop {
        let (mut tasks, (sender, pieces)) = (Vec::new(), mpsc::channel());
        let filled =
            source.fill(&mut tasks, &shared.job.batch, shared.rows_per_chunk.load(Relaxed));
        let is_sent = !tasks.is_empty()
            && to_writer.send(pieces).is_ok()
            && to_workers.send((tasks, sender)).is_ok();
        if !is_sent || filled.is_err() {
            return filled;
        }
    }
}

fn work(shared: &Shared, limits: EachLimits) {
    let timed = TimedSolver::new(limits);
    let next = || shared.chunks.lock().ok()?.recv().ok();
    while let Some((tasks, writer)) = next() {
        let start = Instant::now();
        let (mut piece, mut rows, mut now, mut sent) = (Piece::default(), 0, start, start);
        for task in &tasks {
            let cases = shared.job.batch.cases(&task.record);
            for index in task.rows.clone() {
                if now - sent > POLL_INTERVAL {
                    let _ = writer.send(mem::take(&mut piece));
                    sent = now;
                }
                let row = cases.row(index, timed.start(now));
                if is_interrupted() {
                    return;
                }
                piece.add(&row, &shared.job);
                piece.end = Mark { record: row.record, rows: index + 1, checksum: task.checksum };
                (rows, now) = (rows + 1, Instant::now());
            }
        }
        let fitting = rows as f64 * CHUNK_TIME.div_duration_f64(now - start);
        shared.rows_per_chunk.store((fitting as u64).clamp(1, MAX_ROWS.min(4 * rows)), Relaxed);
        // If the writer has gone, the process is ending.
        let _ = writer.send(Piece { ends_the_chunk: true, ..piece });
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
