//! Erases what surrounds a picture: lettering, a frame, and the desk round a photographed sheet.

use kurbo::{Rect, Vec2};

use super::PAPER;
use crate::grid::Grid;
use crate::measure::{bounds, directions, largest, least};
use crate::{MAX_MARKS, NoPicture};

/// No letter is taller than this many widths of its own strokes,
const TALLEST: f64 = 17.0;
/// or than this share of all that is drawn.
const TALLEST_SHARE: f64 = 0.33;

/// What comes into a photograph from its side, by less than this share of it, is the desk.
const MARGIN: f64 = 0.13;

pub fn erase(mask: &mut Grid<bool>, inks: &mut Grid<u8>, is_flat: bool) -> Result<(), NoPicture> {
    let (depth, mut marks) = (mask.distances(), mask.components(true));
    let mut gone: Vec<_> =
        marks.extract_if(.., |mark| !is_flat && is_desk(mark, mask)).flatten().collect();
    if marks.len() > MAX_MARKS {
        return Err(NoPicture::Busy);
    }
    let frames: Vec<_> =
        marks.iter().map(|mark| bounds(mark.iter().map(|&at| mask.place(at)))).collect();
    let whole = frames.iter().copied().reduce(|a, b| a.union(b)).unwrap_or_default();
    let all = || marks.iter().zip(frames.iter().copied());
    let is_letter = |&(mark, frame): &(&Vec<usize>, Rect)| {
        frame.height() < TALLEST_SHARE * whole.height() && is_lettering(mark, frame, &depth, inks)
    };
    let letters: Vec<_> = all().filter(is_letter).map(|(_, frame)| frame).collect();
    // An `o` or an `l` is known only by the word that it is in.
    let is_in_text = |frame: Rect| {
        let holds = |letter: &&Rect| {
            let row = letter.inflate(3.0 * letter.height(), 0.5 * letter.height());
            row.contains_rect(frame) && letter.y0 < frame.y1 && frame.y0 < letter.y1
        };
        letters.contains(&frame) || letters.iter().filter(holds).count() >= 2
    };
    for (mark, frame) in all() {
        if is_in_text(frame) {
            gone.extend(mark);
        } else if frame.area() > 0.5 * whole.area()
            && let Some(inside) = inside_of(frame, mask)
        {
            gone.extend(mark.iter().filter(|&&at| !inside.contains(mask.place(at).to_point())));
        }
    }
    for index in gone {
        (mask.cells[index], inks.cells[index]) = (false, PAPER);
    }
    Ok(())
}

fn is_desk(mark: &[usize], mask: &Grid<bool>) -> bool {
    let inset = |&index: &usize| {
        let Vec2 { x, y } = mask.place(index);
        let [x, y] = [x / mask.width as f64, y / mask.height as f64];
        x.min(y).min(1.0 - x).min(1.0 - y)
    };
    mark.iter().map(inset).any(|it| it < 0.01) && mark.iter().map(inset).all(|it| it < MARGIN)
}

/// A letter has one ink and an even pen, and is neither a dash nor round.
fn is_lettering(mark: &[usize], frame: Rect, depth: &Grid<f32>, inks: &Grid<u8>) -> bool {
    let depths = || mark.iter().map(|&at| f64::from(depth.cells[at]));
    // Across a stroke, the mean depth is a quarter of its width, and half a pixel.
    let width = (4.0 * depths().sum::<f64>() / mark.len() as f64 - 2.0).max(1.5);
    let first = inks.cells[mark[mark.len() / 2]];
    let alike = mark.iter().filter(|&&at| inks.cells[at] == first).count();
    let is_one_ink = 8 * alike.min(mark.len() - alike) < mark.len();
    let is_arch =
        frame.width() > 1.5 * frame.height() && (mark.len() as f64) < 2.0 * width * frame.width();
    if frame.height() > TALLEST * width
        || frame.width() > 8.0 * frame.height()
        || is_arch
        || !is_one_ink
    {
        return false;
    }
    let reach = |ray: Vec2| {
        largest(mark.iter().map(|&at| (depth.place(at) - frame.center().to_vec2()).dot(ray)))
    };
    let spans: Vec<_> = directions(32).take(16).map(|ray| reach(ray) + reach(-ray) + 1.0).collect();
    let (long, short) = (largest(spans.iter().copied()), least(spans, |&it| it).unwrap_or(0.0));
    let deepest = 2.0 * largest(depths());
    let has_dot = deepest * deepest > 0.36 * mark.len() as f64 || deepest > 2.0 * width + 2.0;
    let is_dash = short < deepest + 0.2 * long;
    !(has_dot || is_dash || long < 1.2 * short && is_ring(mark, frame, depth))
}

/// Whether the ink runs all round a round mark.
fn is_ring(mark: &[usize], frame: Rect, depth: &Grid<f32>) -> bool {
    let (centre, size) = (frame.center().to_vec2(), frame.size().to_vec2() / 2.0);
    let inset = mark.len() as f64 / (12.0 * size.x).max(1.0);
    directions(24).all(|ray| {
        depth.at(centre + Vec2::new(ray.x * (size.x - inset), ray.y * (size.y - inset))) > 0.0
    })
}

/// What a frame holds, if the mark is one. A bottom that is heavier than the top may be the ground.
fn inside_of(Rect { x0, y0, x1, y1 }: Rect, mask: &Grid<bool>) -> Option<Rect> {
    // How far inside the bounds a side starts and ends.
    let side = |from: Vec2, to: Vec2, margin: u8| {
        let inward = (to - from).normalize().turn_90();
        let is_ruled = |step: &u8| {
            let at = |share: u8| from.lerp(to, f64::from(share) / 50.0) + inward * f64::from(*step);
            (3..48).filter(|&share| mask.at(at(share))).count() >= 43
        };
        let first = (0..margin).find(is_ruled)?;
        Some([first, (first..first + 40).find(|step| !is_ruled(step))?].map(f64::from))
    };
    let [a, b, c, d] = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Vec2::from);
    // The axes of a plot have ticks on the left and below.
    let ([rim, top], [_, right], [_, left]) = (side(a, b, 4)?, side(b, c, 4)?, side(d, a, 24)?);
    let bottom = side(c, d, 24).filter(|[start, end]| end - start < top - rim + 2.5);
    let floor = bottom.map_or(y1 + 1.0, |[_, end]| y1 - end - 1.0);
    Some(Rect::new(x0 + left + 2.0, y0 + top + 2.0, x1 - right - 1.0, floor))
}
