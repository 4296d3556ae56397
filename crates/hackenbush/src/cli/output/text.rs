//! Text from files, made fit for a terminal.

use std::fmt::{self, Display};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The character, unless a terminal would act on it or reorder the line for it.
pub fn harmless_char(character: char) -> char {
    let rearranges = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if character.is_control() || rearranges { char::REPLACEMENT_CHARACTER } else { character }
}

pub fn harmless(text: &str) -> String {
    text.chars().map(harmless_char).collect()
}

/// The text made harmless, and cut with `…` to `max_width` columns.
pub fn abridged(text: &str, max_width: usize) -> String {
    let mut kept = String::new();
    let (mut width, mut before_ellipsis) = (0, 0);
    for character in text.chars().map(harmless_char) {
        // Marks of no width count too, or there would be no bound on the length.
        width += character.width().unwrap_or(1).max(1);
        if width > max_width {
            kept.truncate(before_ellipsis);
            return kept + "…";
        }
        kept.push(character);
        if width < max_width {
            before_ellipsis = kept.len();
        }
    }
    kept
}

/// Text that `{:width$}` pads by columns on the screen, not by characters.
pub struct Cell<'a>(pub &'a str);

impl Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SPACES: &str = "                                                                ";
        let gap = f.width().unwrap_or(0).saturating_sub(self.0.width());
        f.write_str(self.0)?;
        f.write_str(&SPACES[..gap.min(SPACES.len())])
    }
}

/// The text in lines of at most `max_width` columns, broken at spaces.
pub fn wrapped(text: &str, max_width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < max_width => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cut_by_their_width_on_the_screen() {
        assert_eq!(abridged("abcd", 4), "abcd");
        assert_eq!(abridged("abcde", 4), "abc…");
        assert_eq!(abridged("木木木", 4), "木…");
        assert_eq!(format!("{:5}|", Cell("木木")), "木木 |");
    }
}
