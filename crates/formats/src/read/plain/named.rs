//! The fast path for lines such as `fork tip_2 green`: two plain words and a known tail.

use hackenbush_core::{Colour, MAX_EDGES};

use crate::drawing::{Draft, Names};
use crate::read::rows::{Field, Rows};
use crate::read::{colour, ground};

/// How many edges have their names looked up together.
const BATCH: usize = 128;
const MAX_TAILS: usize = 8;

#[derive(Default)]
pub struct NamedReader<'a> {
    /// What has followed the second name of a line, to its end: ` blue\r\n`, say.
    tails: Vec<(&'a str, Colour)>,
    names: Vec<&'a str>,
}

#[inline]
pub fn is_ordinary(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() | (byte == b'_')
}

impl<'a> NamedReader<'a> {
    /// Adds the lines that differ only in their names from one that the general reader has taken.
    /// It has just taken `line`, as one edge of this colour.
    pub fn read(
        &mut self,
        line: Field<'a>,
        colour: Colour,
        rows: &mut Rows<'a>,
        draft: &mut Draft,
    ) {
        let Names::Table(table) = &mut draft.names else { return };
        let Some((_, tail)) = split(&rows.text[line.start..rows.offset]) else { return };
        let word = tail.trim_end_matches(['\r', '\n']);
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(is_ordinary);
        let is_plain = word.is_empty() || word.strip_prefix(' ').is_some_and(is_word);
        if !is_plain || !tail.ends_with('\n') {
            return;
        }
        if self.tails.len() < MAX_TAILS && !self.tails.contains(&(tail, colour)) {
            self.tails.push((tail, colour));
        }
        while draft.colours.len() + BATCH <= MAX_EDGES {
            self.names.clear();
            while self.names.len() < 2 * BATCH
                && let Some((names, colour, length)) = self.line(rows.unread().text)
            {
                self.names.extend(names);
                draft.colours.push(colour);
                rows.offset += length;
            }
            let first = draft.ends.len();
            draft.ends.resize(draft.colours.len(), [0; 2]);
            table.intern_all(&self.names, draft.ends[first..].as_flattened_mut());
            draft.last_vertex = table.last_vertex();
            if self.names.len() < 2 * BATCH {
                return;
            }
        }
    }

    /// The names, colour and length of the line that `text` starts with, unless a name may be a slip.
    #[inline]
    fn line(&self, text: &'a str) -> Option<([&'a str; 2], Colour, usize)> {
        let (names, rest) = split(text)?;
        let &(tail, colour) = self.tails.iter().find(|(tail, _)| rest.starts_with(tail))?;
        let is_doubtful = names.into_iter().any(ground::is_misspelt)
            || (!tail.starts_with(' ') && colour::is_plain(names[1]));
        (!is_doubtful).then_some((names, colour, text.len() - rest.len() + tail.len()))
    }
}

/// The two words that `text` starts with, and the rest.
#[inline]
fn split(text: &str) -> Option<([&str; 2], &str)> {
    let length =
        |text: &str| text.bytes().position(|byte| !is_ordinary(byte)).filter(|&length| length > 0);
    let (from, rest) = text.split_at(length(text)?);
    let rest = rest.strip_prefix(' ')?;
    let (to, rest) = rest.split_at(length(rest)?);
    Some(([from, to], rest))
}
