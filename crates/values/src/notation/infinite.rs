//! Normal forms, and their sums with games, in each notation.

use std::fmt;

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;

use super::{latex, pretty};
use crate::surreal::Term;
use crate::value::Transfinite;
use crate::{Ordinal, Surreal};

/// What differs between the notations.
#[derive(Clone, Copy)]
enum Style {
    Plain,
    /// For people, with each integer of over this many digits abridged.
    Pretty(usize),
    Latex,
}

impl Style {
    fn choose(
        self,
        plain: &'static str,
        pretty: &'static str,
        latex: &'static str,
    ) -> &'static str {
        match self {
            Self::Plain => plain,
            Self::Pretty(_) => pretty,
            Self::Latex => latex,
        }
    }

    fn integer(self, integer: &UBig) -> String {
        match self {
            Self::Plain | Self::Latex => integer.to_string(),
            Self::Pretty(max_digits) => pretty::digits(integer, max_digits),
        }
    }

    fn number(self, number: &Surreal) -> String {
        let mut text = String::new();
        for term in number.terms() {
            if term.coefficient.sign().is_lt() {
                text += self.choose("-", "−", "-");
            } else if !text.is_empty() {
                text += "+";
            }
            text += &self.magnitude(term);
        }
        if text.is_empty() { "0".to_owned() } else { text }
    }

    /// Factors come before ω, because `*` between two integers is a star: `omega^2*3` is unclear.
    fn magnitude(self, Term { exponent, coefficient }: &Term) -> String {
        let product = |factor: UBig, exponent: &Surreal| match exponent.sign().is_gt() {
            false => self.integer(&factor),
            true if factor.is_one() => self.power(exponent),
            true => self.integer(&factor) + self.choose("*", "", "") + &self.power(exponent),
        };
        let above = product(coefficient.numerator().unsigned_abs(), exponent);
        let denominator = coefficient.denominator();
        match (denominator.is_one(), exponent.sign().is_lt()) {
            (true, false) => above,
            _ if matches!(self, Self::Latex) => {
                format!(r"\frac{{{above}}}{{{}}}", product(denominator, &-exponent))
            }
            (false, true) => format!("{above}/({})", product(denominator, &-exponent)),
            _ => format!("{above}/{}", product(denominator, &-exponent)),
        }
    }

    /// ω to a positive power.
    fn power(self, exponent: &Surreal) -> String {
        let (omega, text) = (self.choose("omega", "ω", r"\omega"), self.number(exponent));
        match (self, text.as_str(), text.parse()) {
            (_, "1", _) => omega.to_owned(),
            (Self::Latex, ..) => format!("{omega}^{{{text}}}"),
            (Self::Pretty(_), "1/2", _) => "√ω".to_owned(),
            (Self::Pretty(_), _, Ok(integer)) => format!("ω{}", pretty::superscript(integer)),
            _ if text == omega || text.bytes().all(|byte| byte.is_ascii_digit()) => {
                format!("{omega}^{text}")
            }
            _ => format!("{omega}^({text})"),
        }
    }

    /// The sum, with `game` as the text of its short game.
    fn sum(self, sum: &Transfinite, game: String) -> String {
        let number = (!sum.number.is_zero()).then(|| self.number(&sum.number));
        let game = sum.game.as_number().is_none().then_some(game);
        let heap = (!sum.heap.is_zero()).then(|| match self {
            _ if sum.heap == Ordinal::omega() => {
                self.choose("*omega", "*ω", r"{\ast}\omega").to_owned()
            }
            Self::Plain => format!("*({})", sum.heap),
            Self::Pretty(_) => format!("*({})", sum.heap.pretty()),
            Self::Latex => format!(r"{{\ast}}({})", latex::ordinal(&sum.heap)),
        });
        [number, game, heap]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(self.choose("+", " + ", " + "))
    }
}

/// The plain notation of the sum, given that of its short game.
pub(crate) fn plain(sum: &Transfinite, game: String) -> String {
    Style::Plain.sum(sum, game)
}

/// The same for LaTeX.
pub(crate) fn latex(sum: &Transfinite, game: String) -> String {
    Style::Latex.sum(sum, game)
}

pub(crate) fn for_people(sum: &Transfinite, max_chars: usize) -> String {
    let spell = |max_digits, room| Style::Pretty(max_digits).sum(sum, sum.game.pretty(room));
    let whole = spell(max_chars, max_chars);
    if pretty::fits(&whole, max_chars) {
        return whole;
    }
    let abridged = spell(2 * pretty::KEPT_DIGITS, max_chars / 2);
    if pretty::fits(&abridged, max_chars) {
        return abridged;
    }
    abridged.chars().take(max_chars.saturating_sub(1)).chain(['…']).collect()
}

/// Writes the plain notation: `omega-1`, `2/3+1/omega`, `1/(2*omega)`.
impl fmt::Display for Surreal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Style::Plain.number(self))
    }
}

impl fmt::Debug for Surreal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
