//! Uptimals as text. No spelling has the point of the books' `0.1202`, which looks like a decimal.

use std::fmt;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, Sign};

use super::{latex, pretty};
use crate::Uptimal;
use crate::up_star::UpStar;

impl Uptimal {
    /// The sum for people, as in `1/2 + ↑ − 2·↑³ + *`. It is never abridged.
    pub fn pretty(&self) -> String {
        let power = |power| {
            format!("↑{}", if power > 1 { pretty::superscript(power) } else { String::new() })
        };
        self.sum(|leaf| pretty::up_star(leaf, usize::MAX), power, ["−", "·"])
    }

    /// The same sum for LaTeX's mathematics mode.
    pub fn latex(&self) -> String {
        let power = |power| match power {
            1 => r"{\uparrow}".to_owned(),
            _ => format!(r"{{\uparrow}}^{{{power}}}"),
        };
        self.sum(latex::up_star, power, ["-", r" \cdot "])
    }

    /// The number, unless it is 0 beside something else, and the nimber, unless it is 0.
    fn ends(&self) -> [Option<UpStar>; 2] {
        let is_number = self.digits().is_empty() && self.nimber().is_zero();
        [
            (is_number || !self.number().is_zero()).then(|| self.number().clone().into()),
            (!self.nimber().is_zero()).then(|| self.nimber().clone().into()),
        ]
    }

    fn sum(
        &self,
        leaf: impl Fn(&UpStar) -> String,
        power: impl Fn(i64) -> String,
        [minus, times]: [&str; 2],
    ) -> String {
        let [number, nimber] = self.ends().map(|end| Some((Sign::Positive, leaf(&end?))));
        let term = |(index, digit): (i64, &IBig)| match digit.unsigned_abs() {
            size if size.is_zero() => None,
            size if size.is_one() => Some((digit.sign(), power(index))),
            size => Some((digit.sign(), format!("{size}{times}{}", power(index)))),
        };
        let terms = number.into_iter().chain((1..).zip(self.digits()).filter_map(term));
        terms.chain(nimber).fold(String::new(), |sum, (sign, term)| match (sum.is_empty(), sign) {
            (true, Sign::Positive) => term,
            (true, Sign::Negative) => format!("{minus}{term}"),
            (false, Sign::Positive) => sum + " + " + &term,
            (false, Sign::Negative) => sum + " " + minus + " " + &term,
        })
    }
}

/// Writes the plain notation: `1/2+uptimal(1,0,-2)+*`.
impl fmt::Display for Uptimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [number, nimber] = self.ends().map(|end| Some(end?.to_string()));
        let digits: Vec<String> = self.digits().iter().map(IBig::to_string).collect();
        let powers = (!digits.is_empty()).then(|| format!("uptimal({})", digits.join(",")));
        f.pad(&[number, powers, nimber].into_iter().flatten().collect::<Vec<_>>().join("+"))
    }
}
