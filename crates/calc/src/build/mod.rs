//! A picture with a given value.

mod birth;

use hackenbush_core::{Colour, Stalk};
use hackenbush_formats::Drawing;
use hackenbush_values::{Budget, IBig, Limit, Ordinal, Unsolved, Value};

pub use self::birth::{Birth, Neighbours};

/// Each up or down takes a stalk of its own.
const MAX_UPS: usize = 100_000;

/// Why no picture was built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The value's stops differ.
    #[error(
        "no picture has this value: it is hot, and a picture is always infinitely near a number"
    )]
    Hot,
    /// The value is infinitely near a number, but not by an all-small game.
    #[error("no picture has this value: a picture is always a number plus an all-small game")]
    NotAllSmall,
    /// The number's signs are not a stalk word, and so no picture of such words has that value.
    #[error(
        "no stalk word spells this number: infinite runs of both signs alternate in it for ever"
    )]
    Unspellable,
    /// Some picture may have the value, but there is no rule for finding one.
    #[error(
        "a picture may have this value, but a rule builds only a number plus ups plus a nimber"
    )]
    NoRule,
    /// Time, memory or the limit on size ran out.
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// Spelling a number is all that building can be refused.
impl From<Unsolved> for BuildError {
    fn from(cause: Unsolved) -> Self {
        cause.limit().map_or(Self::Unspellable, Self::Limit)
    }
}

/// Stalks side by side that have a given value.
#[derive(Clone, Debug)]
pub struct Built {
    words: Vec<String>,
    drawing: Drawing,
}

impl Built {
    /// The picture.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The stalk words with plus signs between them, as [`Drawing::from_stalks`] reads them.
    pub fn stalks(&self) -> String {
        self.words.join(" + ")
    }

    /// An edge list with one line for each stalk.
    pub fn edge_list(&self) -> String {
        let line = |(number, word)| format!("ground top{number} {word}\n");
        (1..).zip(&self.words).map(line).collect()
    }
}

/// A picture whose value is `value`, which is a number plus ups or downs plus a nimber.
///
/// The number is the stalk that spells its signs. `GB` is `↑*` and `GR` is `↓*`, and a green stalk
/// makes up the nimber. For 0 the picture is `B + R`.
pub fn build(value: &Value, budget: &Budget) -> Result<Built, BuildError> {
    let Some((number, ups, heap)) = value.as_number_up_star() else {
        return Err(why_not(value, budget)?);
    };
    let sprig = if ups > IBig::ZERO { "GB" } else { "GR" };
    let sprigs = usize::try_from(ups.into_parts().1).ok().filter(|&count| count <= MAX_UPS);
    let sprigs = sprigs.ok_or(Limit::Size)?;
    let heap = &heap ^ &Ordinal::from(sprigs as u64 % 2);

    let mut words = vec![number.signs(budget)?.to_string()];
    words.extend(std::iter::repeat_n(sprig.to_owned(), sprigs));
    words.push(Stalk::run(Colour::Green, heap).to_string());
    words.retain(|word| !word.is_empty());
    if words.is_empty() {
        words = vec!["B".to_owned(), "R".to_owned()];
    }
    // The words are well formed, so only their size can stop them.
    let drawing = Drawing::from_stalks(&words.join(" + ")).map_err(|_| Limit::Size)?;
    Ok(Built { words, drawing })
}

/// A picture is its mountain, which is a number, plus its jungle, which is all-small.
fn why_not(value: &Value, budget: &Budget) -> Result<BuildError, Limit> {
    let stops = value.stops();
    if stops.blue != stops.red {
        return Ok(BuildError::Hot);
    }
    let all_small = value.split_number().1.atomic_weight(budget)?.is_some();
    Ok(if all_small { BuildError::NoRule } else { BuildError::NotAllSmall })
}
