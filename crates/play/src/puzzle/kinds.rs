//! What may be asked of a puzzle.

use std::fmt;
use std::str::FromStr;

use hackenbush_values::Value;

/// A name that no [`Topic`] or [`Difficulty`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{name}` names no {what}: they are `{}`", .names.join("`, `"))]
pub struct UnknownKind {
    name: String,
    what: &'static str,
    names: &'static [&'static str],
}

/// Declares an enum whose variants have names. Their order goes into the seed, so add at the end.
macro_rules! kind {
    ($(#[$doc:meta])* $kind:ident $what:literal { $($(#[$about:meta])* $variant:ident $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $kind { $($(#[$about])* $variant),+ }

        impl $kind {
            /// All of them, the simplest first.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that it displays and is parsed from.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $kind {
            type Err = UnknownKind;

            fn from_str(name: &str) -> Result<Self, UnknownKind> {
                let found = Self::ALL.iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
                let unknown = || UnknownKind { name: name.into(), what: $what, names: &[$($name),+] };
                found.copied().ok_or_else(unknown)
            }
        }
    };
}

kind! {
    /// The shapes in a puzzle. Those of the earlier topics may stand beside them.
    Topic "topic" {
        /// Stalks with no branches.
        Stalks "stalks",
        /// Trees with forks.
        Trees "trees",
        /// Flowers, whose petals and leaves are loops.
        Loops "loops",
        /// People, animals and buildings, which have cycles.
        Cycles "cycles",
    }
}

kind! {
    /// How large a puzzle is, and how finely balanced.
    Difficulty "difficulty" {
        /// 6 to 9 edges, with at least 3 cuts to choose from.
        Easy "easy",
        /// 10 to 13 edges, with at least 5 cuts to choose from.
        Medium "medium",
        /// 14 to 18 edges, with at least 7 cuts to choose from.
        Hard "hard",
    }
}

impl Difficulty {
    /// How many cuts there are to choose from, at the least.
    pub fn fewest_cuts(self) -> usize {
        3 + 2 * self as usize
    }

    /// Whether a value takes the work that this promises. 0 never does.
    pub fn suits(self, value: &Value) -> bool {
        match value.as_number() {
            Some(number) => number.exponent() > self as usize,
            None => self < Self::Hard || value.as_nimber() != Some(1),
        }
    }
}
