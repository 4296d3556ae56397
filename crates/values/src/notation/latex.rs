//! Values for LaTeX's mathematics mode. No package is needed.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{Sign, UBig};

use super::pretty::MAX_PLAIN_EXPONENT;
use super::{Piece, infinite, pieces, plain, unfold};
use crate::form::Form;
use crate::up_star::UpStar;
use crate::value::Shape;
use crate::{Ordinal, Value};

impl Value {
    /// The value for LaTeX's mathematics mode, in full. A form that is too long for
    /// [`plain`](Self::plain) ends with the definitions of its subforms.
    ///
    /// ```
    /// assert_eq!(hackenbush_values::Value::nimber(2).latex(), r"{\ast}2");
    /// ```
    pub fn latex(&self) -> String {
        let (value, definitions) = parts(self);
        value + &definitions
    }
}

/// The value, and the definitions of any names in it.
fn parts(value: &Value) -> (String, String) {
    match value.shape() {
        Shape::UpStar(leaf) => (up_star(leaf), String::new()),
        Shape::Form(form) if plain::unfolded(form).is_none() => with_names(form),
        Shape::Form(form) => {
            let leaves: Vec<String> = form.leaves.iter().map(up_star).collect();
            (unfold(form, &leaves, usize::MAX).map(mark).collect(), String::new())
        }
        Shape::Transfinite(sum) => {
            let (game, definitions) = parts(&sum.game);
            (infinite::latex(sum, game), definitions)
        }
    }
}

fn mark(text: &str) -> &str {
    match text {
        "{" => r"\{",
        "}" => r"\}",
        "|" => r" \mid ",
        "," => ", ",
        _ => text,
    }
}

fn with_names(form: &Form) -> (String, String) {
    let mut definitions = Vec::new();
    let mut define = |text: String| {
        let name = format!("g_{{{}}}", definitions.len() + 1);
        definitions.push(format!("{name} = {text}"));
        name
    };
    let mut names: Vec<String> = (form.leaves.iter().map(up_star))
        .map(|text| if text.len() > plain::MAX_UNNAMED_CHARS { define(text) } else { text })
        .collect();
    for options in &form.braces {
        let parts = pieces(options).map(|piece| match piece {
            Piece::Mark(text) => mark(text),
            Piece::Subform(index) => &names[index],
        });
        names.push(define(parts.collect()));
    }
    // TeX limits the length of a line of input.
    let definitions = definitions.join(";\\allowbreak\\\n");
    (names.swap_remove(form.root()), format!(";\\quad\n{definitions}"))
}

/// Arrows and stars are in braces, or they would be spaced as relations and operations.
pub(super) fn up_star(UpStar { number, ups, nimber }: &UpStar) -> String {
    let counted = |symbol: &str, count: &UBig| match u8::try_from(count) {
        Ok(0) => String::new(),
        Ok(1) => format!(r"{{\{symbol}}}"),
        _ => format!(r"{{\{symbol}}}{count}"),
    };
    let [single, double] = if ups.sign() == Sign::Positive {
        ["uparrow", "Uparrow"]
    } else {
        ["downarrow", "Downarrow"]
    };
    let ups = ups.unsigned_abs();
    let arrows =
        if ups == UBig::from(2u8) { counted(double, &UBig::ONE) } else { counted(single, &ups) };
    let small = arrows + &counted("ast", nimber);
    if number.is_zero() && !small.is_empty() {
        return small;
    }
    let (sign, size) =
        (if number.sign().is_lt() { "-" } else { "" }, number.numerator().unsigned_abs());
    let number = match number.exponent() {
        0 => format!("{sign}{size}"),
        twos @ ..=MAX_PLAIN_EXPONENT => format!(r"{sign}\frac{{{size}}}{{{}}}", 1 << twos),
        twos => format!(r"{sign}\frac{{{size}}}{{2^{{{twos}}}}}"),
    };
    if small.is_empty() { number } else { format!("{number} + {small}") }
}

/// Cantor's normal form.
pub(super) fn ordinal(heap: &Ordinal) -> String {
    let term = |(exponent, count): (Ordinal, UBig)| {
        let power = match exponent.as_u64() {
            Some(0) => return count.to_string(),
            Some(1) => r"\omega".to_owned(),
            _ => format!(r"\omega^{{{}}}", ordinal(&exponent)),
        };
        if count.is_one() { power } else { format!(r"{power} \cdot {count}") }
    };
    heap.terms().map(term).collect::<Vec<_>>().join("+")
}
