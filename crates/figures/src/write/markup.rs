//! Any text as XML or HTML that only shows it.

use std::fmt::{self, Write};

/// Displays text so that it can stand between two tags.
pub struct Markup<'a>(pub &'a str);

impl fmt::Display for Markup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML has no way to write these.
            '\0'..' ' if !matches!(letter, '\n' | '\t') => f.write_char('�'),
            _ => f.write_char(letter),
        })
    }
}
