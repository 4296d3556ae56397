//! How long and infinite stalks are drawn.

use hackenbush_core::{Cut, EdgeId, Position, Stalk};
use hackenbush_figures::{Letter, letters, twig_tips};
use serde::Serialize;

use crate::terms::{self, Colour};

/// What stands of a long or infinite stalk.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LongStalk {
    edge: u32,
    /// The word that stands, or both words after a cut on a cycle.
    word: String,
    /// Missing for infinitely many twigs, whose cut needs no height.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    beads: Option<Vec<Bead>>,
    /// For those, the tips of the twigs to draw beside the edge: along it and across, in its lengths.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    twigs: Option<Vec<[f64; 2]>>,
}

/// One edge of a long stalk, or a gap for many. A cut does not move the others.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bead {
    /// Where it starts and ends, from 0 at the stalk's foot to 1 at its top.
    from: f64,
    to: f64,
    colour: Colour,
    height: String,
    gap: bool,
}

impl LongStalk {
    /// A stalk that has not been cut.
    pub fn whole(edge: u32, word: &Stalk) -> Self {
        let twigs = word.is_twigs().then(|| twig_tips().collect());
        let beads = twigs.is_none().then(|| letters(word).iter().map(Bead::from).collect());
        Self { edge, word: terms::readable(word), beads, twigs }
    }

    /// What stands in `position` of the stalk that was `word`.
    pub fn standing(edge: EdgeId, word: &Stalk, position: &Position) -> Self {
        if word.is_twigs() {
            return Self::whole(edge.number(), word);
        }
        let mut letters = letters(word);
        letters.retain(|letter| position.colour_at(&Cut::at(edge, letter.height.clone())).is_ok());
        let words: Vec<_> =
            position.stretches(edge).map(|part| terms::readable(part.word)).collect();
        let beads = Some(letters.iter().map(Bead::from).collect());
        Self { edge: edge.number(), word: words.join(", "), beads, twigs: None }
    }
}

impl From<&Letter> for Bead {
    fn from(letter: &Letter) -> Self {
        let ([from, to], height) = (letter.span, terms::readable(letter.height.brief()));
        Self { from, to, colour: letter.colour.into(), height, gap: letter.is_row }
    }
}
