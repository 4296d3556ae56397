//! Figures side by side, on one ground.

use super::{Band, Document};
use crate::geometry::{Curve, Xy, xy};
use crate::scene::{Item, Pen};
use crate::{Figure, Scene};

/// The part of a column that is kept for margins and labels.
const PADDING: f64 = 24.0;
const ARROW_ROOM: f64 = 36.0;

pub fn grid(document: &Document, figures: &[Figure], columns: usize, height: f64) -> Band {
    let width = document.width / columns as f64;
    let scenes = figures.iter().map(|figure| fitted(document, figure, width, height).scene());
    let middles = (0..columns).map(|column| (column as f64 + 0.5) * width);
    band(scenes.map(|scene| shrunk(document, scene, width)).zip(middles).collect())
}

pub fn sequence(document: &Document, figures: &[Figure], height: f64) -> Band {
    let (count, room) = (figures.len() as f64, document.width);
    // Each figure's share of the width goes by its own, but leaves the narrowest some.
    let widths: Vec<f64> = figures.iter().map(|figure| figure.extent().x + 3.0).collect();
    let spare = (room - (count - 1.0) * ARROW_ROOM) / widths.iter().sum::<f64>();
    let figures = figures
        .iter()
        .zip(&widths)
        .map(|(figure, width)| fitted(document, figure, width * spare, height));
    let figures: Vec<Figure> = figures.collect();
    let scale = figures.iter().map(Figure::fitted_scale).fold(f64::MAX, f64::min);
    let scene = |(figure, width): (Figure, f64)| {
        shrunk(document, figure.scale(scale).scene(), width * spare)
    };
    let scenes: Vec<Scene> = figures.into_iter().zip(widths).map(scene).collect();
    let ground = scenes.iter().map(|scene| scene.ground).fold(0.0, f64::max);
    let mut left = (room + ARROW_ROOM
        - scenes.iter().map(|scene| scene.size.x + ARROW_ROOM).sum::<f64>())
        / 2.0;
    let (mut placed, mut arrows) = (Vec::new(), Vec::new());
    for scene in scenes {
        if !placed.is_empty() {
            arrows.extend(arrow(document, xy(left - ARROW_ROOM / 2.0, 0.6 * ground)));
        }
        let middle = left + scene.size.x / 2.0;
        left += scene.size.x + ARROW_ROOM;
        placed.push((scene, middle));
    }
    let mut band = band(placed);
    band.items.extend(arrows);
    band
}

fn fitted<'a>(document: &Document, figure: &Figure<'a>, width: f64, height: f64) -> Figure<'a> {
    let height = height.min(0.8 * document.paper.text_size().y);
    figure.clone().theme(document.theme).within(width - PADDING, height)
}

/// Scales a scene down, text and all, if its labels have taken it beyond its room.
fn shrunk(document: &Document, scene: Scene, width: f64) -> Scene {
    let scale = (width / scene.size.x).min(document.paper.text_size().y / scene.size.y).min(1.0);
    let items = scene.items.into_iter().map(|item| item.placed(Xy::ZERO, scale)).collect();
    Scene { items, size: scene.size * scale, ground: scene.ground * scale, ..scene }
}

/// Each scene comes with the `x` of its middle.
fn band(scenes: Vec<(Scene, f64)>) -> Band {
    let ground = scenes.iter().map(|(scene, _)| scene.ground).fold(0.0, f64::max);
    let mut band = Band { space: 6.0, ..Band::default() };
    for (scene, middle) in scenes {
        let corner = xy(middle - scene.size.x / 2.0, ground - scene.ground);
        band.height = band.height.max(corner.y + scene.size.y);
        band.items.extend(scene.items.into_iter().map(|item| item.placed(corner, 1.0)));
    }
    band
}

fn arrow(document: &Document, middle: Xy) -> [Item; 3] {
    let (tip, pen) = (middle + xy(10.0, 0.0), Pen::solid(document.theme.colours().quiet, 1.2));
    [xy(-20.0, 0.0), xy(-5.0, -3.5), xy(-5.0, 3.5)]
        .map(|tail| Item::Stroke(Curve::line(tip + tail, tip), pen))
}
