//! Digits and letters, each a few strokes on a grid of 5 by 9 points.

use kurbo::Vec2;

use crate::random::Random;
use crate::sheet::Sheet;
use crate::style::Rgb;

/// Each stroke is the `x` and `y` of its points, a digit each.
const GLYPHS: [&str; 14] = [
    "100107183847413010",
    "172820 1030",
    "07183847450040",
    "071838462442301001",
    "30380343",
    "4808053544413000",
    "3818060110304143341403",
    "084810",
    "14050718384745341403011030414334",
    "0800 04153544413010",
    "4540 44351504011030",
    "0242443515040110",
    "0444",
    "0444 2226",
];

/// Writes random signs of this height, from the left end of their baseline.
pub fn write(
    random: &mut Random,
    sheet: &mut Sheet,
    start: Vec2,
    count: usize,
    height: f64,
    colour: Rgb,
) {
    let weight = height * random.within(0.08, 0.14);
    for place in 0..count {
        let origin = start + Vec2::new(0.75 * height * place as f64, 0.0);
        for stroke in random.pick(&GLYPHS).split(' ') {
            let point = |xy: &[u8]| {
                origin + Vec2::new((xy[0] - b'0').into(), (xy[1] - b'0').into()) * height / 8.0
            };
            let points: Vec<_> = stroke.as_bytes().chunks_exact(2).map(point).collect();
            sheet.stroke(&points, weight, colour, 1.0);
        }
    }
}
