//! Text that means one thing in arithmetic and another among games. It is refused, with a spelling
//! for each meaning.

use super::Parser;
use super::cursor::{Cursor, SUPERSCRIPTS};
use super::operators::{Last, Precedence};
use crate::error::{CalcCause, CalcError, clipped};

impl Parser<'_> {
    /// Checks what follows a value, which it may be `touching`.
    pub(super) fn refuse_lookalikes(&self, touching: bool) -> Result<(), CalcError> {
        let here = self.cursor;
        let after_numeral = touching && self.last == Last::Numeral;
        if here.sees("^") {
            self.refuse_caret(touching)
        } else if after_numeral && here.sees("*") && looks_like_product(here) {
            let (left, right) =
                (number_before(here).unwrap_or_default(), number_at(here.onward().spaced()));
            let help =
                format!("write {left}×{right} for the product, or {left}+*{right} to add a star");
            Err(self.ambiguous("this could be a star or a product", &help))
        } else if after_numeral
            && (here.sees_omega() || here.sees("√"))
            && self.waiting() == Some(Precedence::Quotient)
        {
            let what = "this could be above or below the fraction's line";
            Err(self.ambiguous(what, "use parentheses, as in (1/2)×w or 1/(2w)"))
        } else {
            Ok(())
        }
    }

    fn refuse_caret(&self, touching: bool) -> Result<(), CalcError> {
        let after = self.cursor.onward();
        if !looks_like_exponent(after, touching) {
            return Ok(());
        }
        let exponent = number_at(after.spaced());
        let count = exponent.trim_matches(['(', ')', '{', '}']);
        let count = if count.parse::<u64>().is_ok() { count } else { "2" };
        let help = if self.last == Last::Arrows {
            let arrow = if self.cursor.passed().trim_end().ends_with(['↓', '⇓', 'v']) {
                'v'
            } else {
                '^'
            };
            format!("write {arrow}<{count}> for the power, or {arrow}+^{count} to add ups")
        } else if after.sees("(") || self.last == Last::Other || (!touching && after.sees(" ")) {
            // Beside a bracket, or between spaces, a caret is always a power.
            return Ok(());
        } else if let Some(base) = number_before(self.cursor) {
            let power = format!("{base}**{}", exponent.replace('{', "(").replace('}', ")"));
            match exponent.starts_with(['-', '−']) {
                true => format!("write {power} for the power, or {base}+^ {exponent} to add an up"),
                false => format!("write {power} for the power, or {base}+^{count} to add ups"),
            }
        } else {
            return Ok(());
        };
        Err(self.ambiguous("this could be an up or a power", &help))
    }

    /// The error for the character at the cursor.
    pub(super) fn ambiguous(&self, what: &'static str, help: &str) -> CalcError {
        let span = self.cursor.onward().since(self.cursor.offset);
        CalcCause::Ambiguous(what).at(span).with_help(Some(help))
    }
}

/// Whether the star at `star` is that of `2*-3` or `0.5*2`, which no value is printed as.
fn looks_like_product(star: Cursor) -> bool {
    let after_decimals =
        star.passed().trim_end_matches(|last: char| last.is_ascii_digit()).ends_with('.');
    is_negated(star.onward().spaced()) || (after_decimals && star.onward().sees_digit())
}

/// Whether what comes `after` a caret is like `6`, `(1/2)`, `{10}` or `-n`. In `1^ - 1` it is not.
fn looks_like_exponent(after: Cursor, touching: bool) -> bool {
    let mut start = after.spaced();
    if is_negated(start) || (!touching && start.sees("-−") && start.onward().spaced().sees_digit())
    {
        return true;
    }
    if start.sees("({") {
        start.take_while(|next| "({-−+ ".contains(next));
    }
    start.sees_numeral()
}

/// Whether a minus starts here and clings to a number, a name or a bracket.
fn is_negated(minus: Cursor) -> bool {
    let next = minus.onward();
    minus.sees("-−") && (next.sees_numeral() || next.sees_symbol())
}

/// The finite number in digits that ends at the cursor, such as `5/2`.
fn number_before(cursor: Cursor) -> Option<String> {
    let text = cursor.passed().trim_end();
    let before = text.trim_end_matches(|last: char| {
        last.is_ascii_digit() || SUPERSCRIPTS.contains(last) || "./".contains(last)
    });
    let number = &text[before.len()..];
    // The digits may end a name.
    let is_named =
        before.ends_with(|last: char| last.is_alphabetic() || last == '_') && !number.contains('/');
    (!is_named && !number.is_empty()).then(|| clipped(number.trim_start_matches('/')))
}

/// The number or name that starts at the cursor, for a message.
fn number_at(mut cursor: Cursor) -> String {
    let sign = cursor.take_while(|next| "-−".contains(next));
    cursor = cursor.spaced();
    let rest = cursor.rest();
    let size = match rest.find([')', '}']).filter(|_| cursor.sees("({")) {
        Some(end) => &rest[..=end],
        None => cursor.take_while(|next| next.is_alphanumeric() || next == '.'),
    };
    clipped(&format!("{sign}{}", size.escape_debug()))
}
