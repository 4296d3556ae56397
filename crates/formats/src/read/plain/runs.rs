//! The fast path for lines such as `12 345 G^1000000`: two numbers and one long run.

use std::ops::Range;

use hackenbush_core::{EdgeId, Stalk, Vertex};

use crate::drawing::{Draft, Names, UnfoldLimit, is_short};
use crate::word::usual;

/// Adds such lines from `offset` on, if the general reader has just taken one that started at
/// `previous`. Gives the offset of the first other line.
pub fn read_runs(
    text: &str,
    previous: usize,
    mut offset: usize,
    (draft, unfold_limit): (&mut Draft, &mut UnfoldLimit),
) -> usize {
    let Names::Numbers(numbers) = &draft.names else { return offset };
    let numbers = numbers.clone();
    if line(&text[previous..], &numbers).is_none() {
        return offset;
    }
    while let Some((ends, stalk, length)) = line(&text[offset..], &numbers)
        && let Some(colour) = stalk.first()
        && unfold_limit.charge(&stalk).is_ok()
    {
        // A thousand in a row are likely to be followed by many more.
        if draft.stalks.len() == 1024 {
            draft.stalks.reserve(draft.ends.capacity() - draft.len());
        }
        draft.stalks.push((EdgeId::from_index(draft.len()), stalk));
        draft.ends.push(ends);
        draft.colours.push(colour);
        draft.last_vertex = draft.last_vertex.max(ends[0]).max(ends[1]);
        offset += length;
    }
    offset
}

/// The ends, the stalk and the length of the line that `text` starts with.
#[inline]
fn line(text: &str, numbers: &Range<u32>) -> Option<([Vertex; 2], Stalk, usize)> {
    let vertex = |start: usize| {
        let bytes = &text.as_bytes()[start..];
        let (number, length) = usual::number(bytes)?;
        let number = u32::try_from(number).ok().filter(|number| numbers.contains(number))?;
        let is_plain = (length == 1 || bytes[0] != b'0') && bytes.get(length) == Some(&b' ');
        is_plain.then_some((number - numbers.start, start + length + 1))
    };
    let (from, start) = vertex(0)?;
    let (to, start) = vertex(start)?;
    let end = start + memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..])?;
    let stalk = usual::run(&text[start..end])?;
    let next = end + if text[end..].starts_with("\r\n") { 2 } else { 1 };
    (!is_short(&stalk)).then_some(([from, to], stalk, next))
}
