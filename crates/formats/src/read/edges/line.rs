//! A first look at a line that no header explains: where its parts are, and what separates them.

use super::cells::{first_word, protected_length};
use crate::read::rows::{Field, SIGNS, is_hex};

pub struct Line<'a> {
    /// The cells, without spaces or signs at their end.
    pub body: Field<'a>,
    /// networkx's attributes, from the `{` to the comment.
    pub dictionary: Field<'a>,
    /// From the `#` on.
    pub comment: Field<'a>,
    /// The strongest of the [`SIGNS`] between its cells.
    pub sign: Option<u8>,
}

impl<'a> Line<'a> {
    pub fn new(line: Field<'a>) -> Self {
        let bytes = line.text.as_bytes();
        let (mut at, mut firsts, mut brace) = (0, [usize::MAX; SIGNS.len()], None);
        // How many cells have begun. A hex colour can only be the third.
        let mut cells = 0;
        while let Some(&byte) = bytes.get(at) {
            let is_gap = |byte: &u8| *byte == b' ' || SIGNS.contains(byte);
            let starts_cell = !is_gap(&byte) && bytes[..at].last().is_none_or(is_gap);
            cells += usize::from(starts_cell);
            at += match byte {
                b'#' if starts_cell && cells == 3 && is_hex(first_word(&line.text[at..])) => 1,
                b'#' => break,
                b'{' if starts_cell => {
                    brace.get_or_insert(at);
                    line.text[at..].rfind('}').map_or(bytes.len() - at, |last| last + 1)
                }
                _ if starts_cell => protected_length(line.after(at)).unwrap_or(1),
                _ => {
                    if let Some(rank) = SIGNS.iter().position(|&sign| sign == byte) {
                        firsts[rank] = firsts[rank].min(at);
                    }
                    1
                }
            };
        }
        let is_spare = |last: char| last.is_whitespace() || SIGNS.map(char::from).contains(&last);
        let trimmed = |field: Field<'a>| field.head(field.text.trim_end_matches(is_spare).len());
        let (brace, comment) = (brace.unwrap_or(at), line.after(at));
        let (body, dictionary) = (trimmed(line.head(brace)), trimmed(line.head(at).after(brace)));
        let sign = SIGNS.into_iter().zip(firsts).find(|&(_, first)| first < body.text.len());
        Self { body, dictionary, comment, sign: sign.map(|(sign, _)| sign) }
    }
}
