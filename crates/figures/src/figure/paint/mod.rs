//! Drawing a figure, layer by layer.

mod writing;

use hackenbush_core::EdgeId;

use super::brush::Brush;
use super::pieces::{Piece, holding, pieces};
use super::{Figure, USUAL_SCALE, VERGE};
use crate::geometry::{Bounds, Xy, xy};
use crate::scene::{Item, Scene};

const MARGIN: f64 = 8.0;

/// How a dot is drawn. Of what its edges ask for, the last here wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Presence {
    Absent,
    Limit { is_solid: bool },
    Dot { is_solid: bool },
}

struct Painter<'a> {
    figure: &'a Figure<'a>,
    brush: Brush,
    /// Points of paper for one of the layout's units of length.
    zoom: f64,
    frame: Bounds,
    /// By edge.
    pieces: Vec<Vec<Piece>>,
    /// By dot.
    presences: Vec<Presence>,
}

pub fn paint(figure: &Figure) -> Scene {
    let painter = Painter::new(figure);
    let mut items = painter.glows();
    let ground = painter.ground(&mut items);
    let all = || painter.pieces.iter().flatten();
    for piece in all().filter(|piece| piece.is_faded).chain(all().filter(|piece| !piece.is_faded)) {
        painter.brush.piece(piece, &mut items);
    }
    painter.dots(&mut items);
    for cut in &figure.slashes {
        let piece = painter.pieces.get(cut.edge.index()).and_then(|pieces| holding(pieces, cut));
        items.extend(piece.into_iter().flat_map(|piece| painter.brush.slash(&piece.curve)));
    }
    painter.labels(&mut items);
    painter.caption(&mut items);
    let frame = [painter.frame.low, painter.frame.high];
    let scene = Scene::around(items, frame, ground, MARGIN, painter.brush.colours.paper);
    Scene { title: figure.layout.source().title().map(str::to_owned), ..scene }
}

impl<'a> Painter<'a> {
    fn new(figure: &'a Figure) -> Self {
        let layout = figure.layout;
        let corners = layout.bounds().map(Xy::from);
        let unit = figure.fitted_scale();
        let zoom = unit / layout.unit();
        // Lines thin more slowly than the picture shrinks, so that small figures stay clear.
        let share = unit / USUAL_SCALE;
        let weight = if share < 1.0 { share.sqrt().min(3.0 * share).max(0.1) } else { share };
        let on_paper = |point: Xy| xy(point.x, -point.y) * zoom;
        let mut presences = vec![Presence::Absent; layout.dots().len()];
        let mut all = Vec::with_capacity(layout.edges().len());
        for (index, (edge, placed)) in layout.source().edges().zip(layout.edges()).enumerate() {
            let pieces =
                pieces(figure, EdgeId::from_index(index), &edge, placed.curve.map(on_paper));
            for (side, piece) in [pieces.first(), pieces.last()].into_iter().enumerate() {
                let Some(Piece { letter, is_faded, .. }) = piece else { continue };
                let presence = match letter {
                    Some(letter) if (letter.span[side] - side as f64).abs() > 1e-9 => {
                        Presence::Absent
                    }
                    Some(letter) if side == 1 && letter.is_row => {
                        Presence::Limit { is_solid: !is_faded }
                    }
                    _ => Presence::Dot { is_solid: !is_faded },
                };
                presences[placed.ends[side]] = presence.max(presences[placed.ends[side]]);
            }
            all.push(pieces);
        }
        let brush = Brush { colours: figure.theme.colours(), weight, unit };
        Self {
            figure,
            brush,
            zoom,
            frame: Bounds::of(corners.map(on_paper)),
            pieces: all,
            presences,
        }
    }

    fn point(&self, dot: usize) -> Xy {
        let point = self.figure.layout.point(dot);
        xy(point.x, -point.y) * self.zoom
    }

    /// The dots that are drawn, with their places on paper.
    fn present(&self) -> impl Iterator<Item = (&crate::Dot, Xy, Presence)> {
        let dots = self.figure.layout.dots().iter().enumerate();
        let dots = dots.map(|(index, dot)| (dot, self.point(index), self.presences[index]));
        dots.filter(|(_, _, presence)| *presence != Presence::Absent)
    }

    fn glows(&self) -> Vec<Item> {
        let edges = self.figure.highlighted.iter().filter_map(|edge| self.pieces.get(edge.index()));
        let dots =
            self.present().filter(|(dot, ..)| self.figure.highlighted_vertices.contains(&dot.name));
        let glows = edges.flatten().map(|piece| self.brush.glow(piece.curve));
        glows.chain(dots.map(|(_, point, _)| self.brush.halo(point))).collect()
    }

    /// The ground runs under the lowest foot. A foot above that gets a ledge of its own.
    /// Returns the ground's `y`.
    fn ground(&self, items: &mut Vec<Item>) -> f64 {
        let dots = self.figure.layout.dots();
        let feet = || (0..dots.len()).filter(|&dot| dots[dot].on_ground).map(|dot| self.point(dot));
        let verge = VERGE * self.brush.unit;
        let level = feet()
            .map(|foot| foot.y)
            .reduce(f64::max)
            .unwrap_or((self.frame.high.y + verge).max(0.0));
        let (left, right) = (self.frame.low.x - verge, self.frame.high.x + verge);
        items.push(self.brush.ground(xy(left, level), xy(right, level)));
        let ledges = feet().filter(|foot| level - foot.y > 2.0);
        items.extend(
            ledges.map(|foot| self.brush.ground(foot - xy(verge, 0.0), foot + xy(verge, 0.0))),
        );
        level
    }

    fn dots(&self, items: &mut Vec<Item>) {
        for pieces in self.pieces.iter() {
            let joints = pieces
                .iter()
                .filter(|s| s.letter.as_ref().is_some_and(|letter| letter.span[0] > 0.0));
            items.extend(joints.map(|piece| self.brush.joint(piece, false)));
            // Where a stalk has been cut, the stump ends in a dot too.
            for (index, piece) in pieces.iter().enumerate() {
                let next = pieces.get(index + 1).filter(|next| next.is_faded == piece.is_faded);
                let next =
                    next.and_then(|next| next.letter.as_ref()).map_or(1.0, |next| next.span[0]);
                let is_stump = piece
                    .letter
                    .as_ref()
                    .is_some_and(|letter| !letter.is_row && next - letter.span[1] > 1e-9);
                items.extend(is_stump.then(|| self.brush.joint(piece, true)));
            }
        }
        items.extend(self.present().filter_map(|(_, point, presence)| match presence {
            Presence::Absent => None,
            Presence::Limit { is_solid } => Some(self.brush.limit(point, !is_solid)),
            Presence::Dot { is_solid } => Some(self.brush.dot(point, !is_solid)),
        }));
    }
}
