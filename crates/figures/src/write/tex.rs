//! Any text as LaTeX that only prints it, with no packages and in any engine.

use std::fmt::{self, Write};

use crate::text::Font;

/// The letters beyond ASCII that LaTeX's oldest font encoding can build.
const ACCENTED: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
    ĆćČčĎďĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŤťŮůŰűŹźŻżŽž‘’“”–—…";

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉₊₋";
const SCRIPTED: &[u8] = b"0123456789+-";

#[rustfmt::skip]
const SYMBOLS: &[(char, &str)] = &[
    ('<', "<"), ('>', ">"), ('|', "|"), ('{', r"\{"), ('}', r"\}"), ('\\', r"\backslash"),
    ('*', "*"), ('∗', "*"), ('−', "-"), ('±', r"\pm"), ('×', r"\times"), ('·', r"\cdot"),
    ('⊕', r"\oplus"), ('≈', r"\approx"), ('≠', r"\neq"), ('≤', r"\leq"), ('≥', r"\geq"),
    ('∥', r"\parallel"), ('‖', r"\parallel"), ('∞', r"\infty"), ('•', r"\bullet"),
    ('↑', r"\uparrow"), ('↓', r"\downarrow"), ('⇑', r"\Uparrow"), ('⇓', r"\Downarrow"),
    ('→', r"\rightarrow"), ('←', r"\leftarrow"), ('✓', r"\surd"), ('─', "-"), ('│', "|"),
    ('½', r"\frac12"), ('¼', r"\frac14"), ('¾', r"\frac34"),
    ('α', r"\alpha"), ('β', r"\beta"), ('γ', r"\gamma"), ('δ', r"\delta"), ('ε', r"\varepsilon"),
    ('π', r"\pi"), ('ω', r"\omega"),
];

pub struct Latex<'a>(pub &'a str, pub Font);

/// What values are written with, besides digits and raised digits.
const VALUE_SIGNS: &str = "−+/*↑↓⇑⇓ωε·×±(){}|,";

/// In ordinary text, each word that is a value is set as mathematics.
impl fmt::Display for Latex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for piece in self.0.split_inclusive(' ') {
            let word = piece.trim_end_matches([' ', '.', ',', ':', ';', '?']);
            match formula(word).filter(|_| self.1 == Font::Plain) {
                Some(formula) => write!(f, "${formula}${}", Letters(&piece[word.len()..], self.1))?,
                None => Letters(piece, self.1).fmt(f)?,
            }
        }
        Ok(())
    }
}

/// A value such as `1/2¹¹` or `↑*`, or a repeat in a stalk word such as `(RB)^ω`.
fn formula(word: &str) -> Option<String> {
    if let Some((run, length)) = word.split_once('^') {
        let is_run = !run.is_empty() && run.chars().all(|letter| "BRG()".contains(letter));
        let length = formula(length).filter(|_| is_run)?;
        return Some(format!(r"\mbox{{{run}}}^{{{length}}}"));
    }
    let sign = |letter: char| match letter {
        // Without braces these would be spaced as operations.
        '*' | '↑' | '↓' | '⇑' | '⇓' => Some(format!("{{{}}}", mathematics(letter)?)),
        _ if SUPERSCRIPTS.contains(letter) => mathematics(letter),
        _ if letter.is_ascii_digit() || VALUE_SIGNS.contains(letter) => {
            Some(mathematics(letter).map_or(letter.into(), |sign| sign + " "))
        }
        _ => None,
    };
    word.chars().map(sign).collect::<Option<String>>().filter(|formula| !formula.is_empty())
}

struct Letters<'a>(&'a str, Font);

impl fmt::Display for Letters<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_mono = self.1 == Font::Mono;
        for letter in self.0.chars() {
            match letter {
                ' ' if is_mono => f.write_str(r"\ ")?,
                ' ' | '(' | ')' | '+' | '.' | '/' | '=' | '@' | '[' | ']' => {
                    f.write_char(letter)?
                }
                _ if letter.is_ascii_alphanumeric() || ACCENTED.contains(letter) => {
                    f.write_char(letter)?
                }
                // The braces part ligatures, such as that of two hyphens.
                '-' | ',' | '\'' | '!' | '?' | ':' | ';' => write!(f, "{letter}{{}}")?,
                '#' | '%' | '&' => write!(f, r"\{letter}")?,
                _ => match mathematics(letter).filter(|_| !(is_mono && letter.is_ascii())) {
                    Some(sign) if is_mono => write!(f, r"\makebox[0.5em]{{${sign}$}}")?,
                    Some(sign) => write!(f, "${{{sign}}}$")?,
                    // Only the typewriter font has all of ASCII in its usual places.
                    None if letter.is_ascii() => write!(f, r"{{\ttfamily\char{}}}", letter as u32)?,
                    None => write!(
                        f,
                        r"{{\ifdefined\Umathcode {letter}\else[U+{:04X}]\fi}}",
                        letter as u32
                    )?,
                },
            }
        }
        Ok(())
    }
}

fn mathematics(letter: char) -> Option<String> {
    let scripted = |row: &str, mark: char| {
        let place = row.chars().position(|other| other == letter)?;
        Some(format!("{{}}{mark}{}", char::from(SCRIPTED[place])))
    };
    let symbol =
        SYMBOLS.iter().find(|(other, _)| *other == letter).map(|(_, sign)| sign.to_string());
    symbol.or_else(|| scripted(SUPERSCRIPTS, '^')).or_else(|| scripted(SUBSCRIPTS, '_'))
}
