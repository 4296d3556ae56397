//! Measuring text and making it fit, without the fonts themselves.

/// The widths of the ASCII characters from the space on, in hundredths of the font's size.
const PLAIN: [u8; 95] = [
    32, 40, 46, 84, 64, 95, 78, 27, 39, 39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
    64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56, 86, 75,
    79, 60, 79, 69, 63, 61, 73, 68, 99, 69, 61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35,
    63, 63, 28, 28, 58, 28, 97, 63, 61, 63, 63, 41, 52, 39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84,
];
const BOLD: [u8; 95] = [
    35, 46, 52, 84, 70, 100, 87, 31, 46, 46, 52, 84, 38, 42, 38, 37, 70, 70, 70, 70, 70, 70, 70,
    70, 70, 70, 40, 40, 84, 84, 84, 58, 100, 77, 76, 73, 83, 68, 68, 82, 84, 37, 37, 77, 64, 100,
    84, 85, 73, 85, 77, 72, 68, 81, 77, 110, 77, 72, 73, 46, 37, 46, 84, 50, 50, 67, 72, 59, 72,
    68, 44, 72, 71, 34, 34, 67, 34, 104, 71, 69, 72, 72, 49, 60, 48, 71, 65, 92, 65, 65, 58, 71,
    37, 71, 84,
];
const MONO: f64 = 0.602;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Font {
    Plain,
    Bold,
    Mono,
}

impl Font {
    /// The width at size 1. Beyond ASCII it is a generous guess.
    pub fn width(self, text: &str) -> f64 {
        let of = |letter: char| {
            let widths = match self {
                Self::Plain => &PLAIN,
                Self::Bold => &BOLD,
                Self::Mono => return MONO,
            };
            let hundredths = match letter {
                ' '..='~' => widths[letter as usize - 32],
                '·' => widths[0],
                '²' | '³' | '¹' | '⁰'..='₎' | '‘' | '’' => 44,
                '…' | '—' | '\u{2e80}'.. => 100,
                _ => 84,
            };
            f64::from(hundredths) / 100.0
        };
        text.chars().map(of).sum()
    }
}

/// The text with a space for each kind of blank, and `�` for whatever else cannot be shown.
pub(crate) fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        _ if letter.is_whitespace() => ' ',
        // These would turn the text round, or are not allowed in XML.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '�',
        _ if letter.is_control() => '�',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// The text, ending in `…` if it has more than `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// The text in lines of at most `room`, at size 1. A word breaks only if it fills a line alone.
pub(crate) fn wrap(text: &str, font: Font, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for word in paragraph.split_ascii_whitespace() {
            for (index, letter) in word.char_indices() {
                let width = font.width(letter.encode_utf8(&mut [0; 4]));
                let space = if index == 0 && used > 0.0 { font.width(" ") } else { 0.0 };
                if used > 0.0
                    && used + space + if index == 0 { font.width(word) } else { width } > room
                {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                } else if space > 0.0 {
                    line.push(' ');
                    used += space;
                }
                line.push(letter);
                used += width;
            }
        }
        lines.push(line);
    }
    lines
}
