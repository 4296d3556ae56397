//! Where the player to move may cut a long stalk.

use std::collections::BTreeSet;

use hackenbush_core::{Colour, Cut, Stretch};
use hackenbush_figures::letters;
use hackenbush_values::Ordinal;
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::Host;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terms::{Move, readable};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskHeights {
    picture: Picture,
    /// It need not be legal.
    near: Move,
}

/// Legal cuts in a long stalk.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heights {
    /// A few of them, ascending.
    legal: Vec<String>,
    /// The first of those from the height that was asked for on, or else the last.
    nearest: String,
    /// Every height is less than this.
    end: String,
}

impl Ask for AskHeights {
    type Answer = Heights;

    fn answer(self, _: &Host) -> Result<Heights, Failure> {
        let (position, turn) = (self.picture.position()?, self.picture.turn());
        let Cut { edge, height } = self.near.cut()?;
        let wanted = height.unwrap_or_default();
        let mut legal: BTreeSet<_> = position.stretches(edge).flat_map(notable_heights).collect();
        legal.insert(wanted.clone());
        legal.retain(|height| {
            let cut = Cut::at(edge, height.clone());
            let is_own = position.colour_at(&cut).is_ok_and(|colour| colour.is_open_to(turn));
            is_own && position.play(&cut).is_ok()
        });
        let nearest = legal.range(&wanted..).next().or(legal.last());
        let end = position.stretches(edge).map(|part| part.start + part.word.len()).max();
        let (nearest, end) = nearest
            .zip(end)
            .ok_or_else(|| Failure::input("the player to move has no cut in a long stalk there"))?;
        let spelt = |height: &Ordinal| readable(height.brief());
        Ok(Heights {
            legal: legal.iter().map(spelt).collect(),
            nearest: spelt(nearest),
            end: spelt(&end),
        })
    }
}

/// The letters that are drawn, which include the last, and the first of each colour. If any cut is
/// legal, then under any rules one of these is.
fn notable_heights(Stretch { start, word }: Stretch) -> Vec<Ordinal> {
    let drawn = letters(word).into_iter().map(|letter| letter.height);
    let first = |colour| word.position_from(&Ordinal::ZERO, |letter| letter == colour);
    let firsts = [Colour::Blue, Colour::Red, Colour::Green].into_iter().filter_map(first);
    drawn.chain(firsts).map(|height| start + &height).collect()
}
