//! The values of pictures in which play can go on for ever. `docs/theory/loopy.md` has the proofs.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg};

use hackenbush_values::{ByPlayer, Outcome, Player, Surreal, Value};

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

/// What a game is worth if endless play counts as a win for one player. These are in a line.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Off,
    /// Just below the number, at it, or just above it.
    Near(Surreal, Ordering),
    On,
}

impl LoopyValue {
    /// The value that is called `on`, `off`, `dud`, `over` or `under`.
    pub fn named(name: &str) -> Option<Self> {
        let near = |blue, red| Self::Near { number: Surreal::ZERO, has: ByPlayer { blue, red } };
        let all = [Self::On, Self::Off, Self::Dud, near(true, false), near(false, true)];
        all.into_iter().find(|value| value.to_string() == name)
    }

    /// Who wins, whoever starts; `None` if it is a draw.
    pub fn outcome(&self) -> Option<Outcome> {
        let order = self.compare_with_value(&0.into())?;
        Some(if order.is_gt() { Outcome::Blue } else { Outcome::Red })
    }

    /// The sum with an ordinary value. It is `None` for `over` or `under` plus a hot game.
    pub fn plus_value(&self, value: &Value) -> Option<Self> {
        let Self::Near { number, has } = self else { return Some(self.clone()) };
        let stops = value.stops();
        (stops.blue == stops.red).then(|| Self::Near { number: number + &stops.blue, has: *has })
    }

    /// How the values compare, greater being better for Blue; `None` if neither is at least the other.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let [blue, red] = Player::BOTH.map(|player| self.side(player).cmp(&other.side(player)));
        (blue == red || blue != red.reverse()).then_some(blue.then(red))
    }

    /// The same for an ordinary value, which it never equals.
    pub fn compare_with_value(&self, value: &Value) -> Option<Ordering> {
        let stops = value.stops();
        let [blue, red] = Player::BOTH.map(|player| {
            self.side(!player).cmp(&Side::Near(stops[player].clone(), Ordering::Equal))
        });
        (blue == red).then_some(blue)
    }

    /// The notation for people, with any number abridged to `max_chars` characters.
    pub fn pretty(&self, max_chars: usize) -> String {
        self.terms(|number| number.pretty(max_chars), str::to_owned).join(" + ")
    }

    /// The value for LaTeX's mathematics mode.
    pub fn latex(&self) -> String {
        self.terms(|number| number.latex(), |name| format!(r"\mathbf{{{name}}}")).join(" + ")
    }

    /// Its worth if endless play is a win for `player`.
    fn side(&self, player: Player) -> Side {
        match (self, player) {
            (Self::On, _) | (Self::Dud, Player::Blue) => Side::On,
            (Self::Off, _) | (Self::Dud, Player::Red) => Side::Off,
            (Self::Near { number, has }, _) => {
                let is_above = has.blue && (player == Player::Blue || !has.red);
                Side::Near(number.clone(), is_above.cmp(&!is_above))
            }
        }
    }

    fn terms(&self, number: impl Fn(Value) -> String, name: fn(&str) -> String) -> Vec<String> {
        match self {
            Self::On => vec![name("on")],
            Self::Off => vec![name("off")],
            Self::Dud => vec![name("dud")],
            Self::Near { number: near, has } => {
                let near = (!near.is_zero()).then(|| number(near.clone().into()));
                let names = [has.blue.then_some("over"), has.red.then_some("under")];
                near.into_iter().chain(names.into_iter().flatten().map(name)).collect()
            }
        }
    }
}

impl Add for &LoopyValue {
    type Output = LoopyValue;

    fn add(self, other: Self) -> LoopyValue {
        use LoopyValue::{Dud, Near};
        match (self, other) {
            (Near { number, has }, Near { number: more, has: also }) => {
                Near { number: number + more, has: ByPlayer::from_fn(|it| has[it] || also[it]) }
            }
            (Near { .. }, passing) | (passing, Near { .. }) => passing.clone(),
            _ if self == other => self.clone(),
            _ => Dud,
        }
    }
}

/// The value with the colours swapped. The two do not add up to 0.
impl Neg for &LoopyValue {
    type Output = LoopyValue;

    fn neg(self) -> LoopyValue {
        use LoopyValue::{Dud, Near, Off, On};
        match self {
            On => Off,
            Off => On,
            Dud => Dud,
            Near { number, has } => Near { number: -number, has: ByPlayer::from_fn(|it| has[!it]) },
        }
    }
}

/// Writes `on`, `under` or `1/2+over`, with the number in plain notation.
impl fmt::Display for LoopyValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.terms(|number| number.to_string(), str::to_owned).join("+"))
    }
}
