//! The lines that are drawn for one edge: itself, or the letters of its stalk that stand.

use hackenbush_core::{Colour, Cut, EdgeId, Position};
use hackenbush_formats::Edge;
use hackenbush_values::Ordinal;

use super::Figure;
use crate::geometry::Curve;
use crate::letters::{Letter, letters, twig_tips};

pub struct Piece {
    pub curve: Curve,
    pub colour: Colour,
    pub is_faded: bool,
    /// What it shows of a long edge.
    pub letter: Option<Letter>,
}

/// The pieces of an edge that runs along `curve`. There are none if it is not shown.
pub fn pieces(figure: &Figure, id: EdgeId, edge: &Edge, curve: Curve) -> Vec<Piece> {
    let piece = |letter: Option<Letter>| {
        let height = letter.as_ref().map(|letter| &letter.height);
        let is_in = |position: &Option<_>| position.as_ref().is_none_or(|p| stands(p, id, height));
        let is_faded = figure.faded.contains(&id) || !is_in(&figure.left);
        is_in(&figure.shown).then(|| Piece {
            curve: letter.as_ref().map_or(curve, |letter| curve.part(letter.span)),
            colour: letter.as_ref().map_or(edge.colour, |letter| letter.colour),
            is_faded,
            letter,
        })
    };
    match edge.stalk {
        Some(stalk) if stalk.is_twigs() => {
            let twig = |curve| Some(Piece { curve, ..piece(None)? });
            let (root, reach) = (curve.0[0], curve.0[3] - curve.0[0]);
            let tips = twig_tips().map(|[along, across]| reach * along + reach.right() * across);
            tips.map(|tip| Curve::line(root, root + tip)).chain([curve]).filter_map(twig).collect()
        }
        Some(stalk) => letters(stalk).into_iter().map(Some).filter_map(piece).collect(),
        None => Vec::from_iter(piece(None)),
    }
}

/// The piece in which `cut` is made.
pub fn holding<'a>(pieces: &'a [Piece], cut: &Cut) -> Option<&'a Piece> {
    pieces.iter().rfind(|piece| match (&piece.letter, &cut.height) {
        (Some(letter), Some(height)) => letter.height <= *height,
        _ => true,
    })
}

fn stands(position: &Position, edge: EdgeId, height: Option<&Ordinal>) -> bool {
    match height {
        Some(height) => position.colour_at(&Cut::at(edge, height.clone())).is_ok(),
        None => position.stands(edge),
    }
}
