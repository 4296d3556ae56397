//! The values of pictures in which play can go on for ever.

use std::fmt;

use hackenbush_values::{ByPlayer, Surreal, Value};

/// A value that no game has in which play must end. Endless play is a draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoopyValue {
    /// `on`: Blue can pass for ever, and Red cannot.
    On,
    /// `off`: Red can pass for ever, and Blue cannot.
    Off,
    /// `dud`: both can pass for ever, so every sum with it is drawn.
    Dud,
    /// A number plus `over`, `under` or both. `over` is less than every positive number, and
    /// greater than every jungle; `under` is its negative.
    Near {
        /// The number.
        number: Surreal,
        /// For Blue whether it has `over`, and for Red whether it has `under`.
        has: ByPlayer<bool>,
    },
}

impl LoopyValue {
    /// The notation for people, with any number abridged to `max_chars` characters.
    pub fn pretty(&self, max_chars: usize) -> String {
        self.terms(|number| number.pretty(max_chars)).join(" + ")
    }

    fn terms(&self, spell: impl Fn(Value) -> String) -> Vec<String> {
        let name = match self {
            Self::On => "on",
            Self::Off => "off",
            Self::Dud => "dud",
            Self::Near { number, has } => {
                let number = (!number.is_zero()).then(|| spell(number.clone().into()));
                let names = [has.blue.then_some("over"), has.red.then_some("under")];
                let names = names.into_iter().flatten().map(str::to_owned);
                return number.into_iter().chain(names).collect();
            }
        };
        vec![name.to_owned()]
    }
}

/// Writes `on`, `under` or `1/2+over`, with the number in plain notation.
impl fmt::Display for LoopyValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.terms(|number| number.to_string()).join("+"))
    }
}
