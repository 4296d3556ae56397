//! Scanning a long text in pieces, each straight into its own part of the final lists.

use std::ops::Range;
use std::thread;

use hackenbush_core::Colour;

use super::scan::{Scanned, Shapes};
use crate::drawing::Draft;

/// Adds lines from the start of `text` until the draft has `wanted` edges or one line is not
/// plain. Gives the number of bytes used.
pub fn scan(
    shapes: &Shapes,
    text: &[u8],
    numbers: &Range<u32>,
    draft: &mut Draft,
    wanted: usize,
    threads: usize,
) -> usize {
    let pieces = pieces(text, threads);
    let mut lines =
        on_threads(&pieces, |piece| memchr::memchr_iter(b'\n', &text[piece.clone()]).count());
    let mut total = draft.len();
    for lines in &mut lines {
        *lines = (*lines).min(wanted - total);
        total += *lines;
    }
    // A blank line gives no edge, so a text of them must not set the size of the lists.
    if total - draft.len() > crate::read::rows::most_rows(text) {
        return 0;
    }

    // The old lists have room for the whole text too, which would count against a memory limit.
    draft.ends.shrink_to_fit();
    draft.colours.shrink_to_fit();

    // Fresh zeroed memory is first touched by the thread that fills it. The spare place is for a
    // last line without a line end.
    let (mut ends, mut colours) = (vec![[0; 2]; total + 1], vec![Colour::Blue; total + 1]);
    let mut kept = draft.len();
    ends[..kept].copy_from_slice(&draft.ends);
    colours[..kept].copy_from_slice(&draft.colours);
    let parts = divide(&mut ends[kept..], &lines).zip(divide(&mut colours[kept..], &lines));
    let scans: Vec<Scanned> = on_threads(pieces.iter().zip(parts), |(piece, (ends, colours))| {
        shapes.scan(&text[piece.start..], numbers, ends, colours)
    });

    let mut used = 0;
    for ((scan, piece), lines) in scans.into_iter().zip(pieces).zip(lines) {
        (kept, used) = (kept + scan.edges, used + scan.bytes);
        draft.last_vertex = draft.last_vertex.max(scan.last_vertex);
        if used != piece.end || scan.edges != lines {
            break;
        }
    }
    ends.truncate(kept);
    colours.truncate(kept);
    (draft.ends, draft.colours) = (ends, colours);
    used
}

/// Cuts a text at line ends into `count` pieces of about one size.
fn pieces(text: &[u8], count: usize) -> Vec<Range<usize>> {
    let cut = |index: usize| {
        let near = text.len() / count * index;
        match memchr::memchr(b'\n', &text[near..]) {
            _ if index == 0 => 0,
            Some(distance) if index < count => near + distance + 1,
            _ => text.len(),
        }
    };
    (0..count).map(|index| cut(index)..cut(index + 1)).collect()
}

fn divide<'a, T>(mut list: &'a mut [T], lengths: &[usize]) -> impl Iterator<Item = &'a mut [T]> {
    lengths.iter().map_while(move |&length| list.split_off_mut(..length))
}

/// Does each job on a thread of its own. A job that gets no thread counts as having read nothing,
/// which leaves its lines to the caller.
fn on_threads<J: Send, R: Send + Default>(
    jobs: impl IntoIterator<Item = J>,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let (mut jobs, work) = (jobs.into_iter(), &work);
    let own = jobs.next();
    thread::scope(|scope| {
        let start = |job| thread::Builder::new().spawn_scoped(scope, move || work(job));
        let others: Vec<_> = jobs.map(start).collect();
        let results = others.into_iter().map(|started| match started {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => R::default(),
        });
        own.map(work).into_iter().chain(results).collect()
    })
}
