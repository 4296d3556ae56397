//! How a picture is drawn. Lengths are in usual edges.

use crate::random::Random;

pub type Rgb = [f32; 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Dots {
    Filled,
    Hollow,
    None,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Line,
    /// The lengths of a dash and of a gap.
    Dashed(f64, f64),
    Band(f64, Rgb),
    Hatched,
    Dot,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Solid,
    Dashed,
    Double,
}

pub struct Style {
    pub is_photograph: bool,
    pub paper: Rgb,
    /// For dots, the ground and lettering.
    pub pen: Rgb,
    /// For blue, red and green edges.
    pub inks: [Rgb; 3],
    pub strokes: [Stroke; 3],
    /// The letters of the colours that the picture may have.
    pub colours: &'static [u8],
    pub width: f64,
    pub dots: Dots,
    pub dot_colour: Rgb,
    pub dot_radius: f64,
    pub ground: Ground,
    pub has_lettering: bool,
    /// Whether strokes stop short, overshoot and skip.
    pub is_careless: bool,
    /// The spacing of the paper's lines, and whether they run both ways.
    pub ruling: Option<(f64, bool)>,
    pub has_glare: bool,
    pub has_desk: bool,
    pub jpeg_quality: Option<u8>,
    pub has_frame: bool,
    /// Whether the dots are drawn before the edges.
    pub has_dots_below: bool,
    /// Whether the file has it on its side, with an EXIF tag that says so.
    pub is_turned: bool,
    pub traits: Vec<&'static str>,
}

fn rgb(hex: u32) -> Rgb {
    [hex >> 16, hex >> 8, hex].map(|level| f32::from(level as u8))
}

impl Style {
    pub fn new(random: &mut Random, is_photograph: bool) -> Self {
        let mut traits = vec![if is_photograph { "photograph" } else { "figure" }];
        let [photo, figure] = [is_photograph, !is_photograph].map(f64::from);
        let mut dice = Random::new(random.below(1 << 30) as u64);
        let mut has = |name, probability| {
            let has = dice.chance(probability);
            traits.extend(has.then_some(name));
            has
        };
        let is_dark = has("dark background", 0.1);
        let paper = match is_dark {
            true => random.pick(&[
                if is_photograph { 0x303030 } else { 0 },
                0x15181e,
                0x22303c,
                0x24402f,
            ]),
            false if has("tinted background", 0.2) => {
                random.pick(&[0xfdf6e3, 0xe8f0fa, 0xe6e6e6, 0xfff0c8])
            }
            false => 0xffffff,
        };
        let pen = if is_dark {
            random.pick(&[0xffffff, 0xdddddd])
        } else {
            random.pick(&[0x000000, 0x202020, 0x282830])
        };
        let is_one_ink = has("one ink", 0.15);
        let inks = match () {
            _ if is_one_ink => [pen; 3],
            _ if is_dark => {
                random.pick(&[[0x6aa9ff, 0xff7d6b, 0x58cc85], [0x58c4dd, 0xfc6255, 0x83c167]])
            }
            _ if has("off-palette colours", 0.15 * figure) => random.pick(&[
                [0x108090, 0x800000, 0x60a020],
                [0x6a30c0, 0xe06010, 0x208060],
                [0x000080, 0xd02090, 0x6b8e23],
            ]),
            _ => [
                random.pick(&[0x0000ff, 0x1f77b4, 0x1d3fa4, 0x4060d0, 0x3399ee]),
                random.pick(&[0xff0000, 0xd62728, 0xb02030, 0xe85058]),
                random.pick(&[0x008000, 0x2ca02c, 0x1b7f45, 0x00cc00]),
            ],
        };
        let colours: &[u8] =
            if is_one_ink { b"g" } else { random.pick(&[&b"br"[..], b"br", b"brg"]) };
        let dots = match () {
            _ if has("no dots", 0.15) => Dots::None,
            _ if has("hollow dots", 0.35 * figure + 0.15 * photo) => Dots::Hollow,
            _ => Dots::Filled,
        };
        let is_tinted = dots == Dots::Filled && has("coloured dots", 0.15 * figure);
        let dot_colour = if is_tinted { random.pick(&[0x1f78b4, 0xf0c000, 0x909090]) } else { pen };
        let width =
            if is_photograph { random.within(0.025, 0.055) } else { random.within(0.022, 0.08) };
        let ground = match () {
            _ if has("dashed ground", 0.3 * figure + 0.1 * photo) => {
                let dash = random.within(0.08, 0.35);
                Ground::Dashed(dash, dash * random.within(0.3, 1.0))
            }
            _ if has("band for ground", 0.2 * figure) => Ground::Band(
                random.within(0.15, 0.6),
                rgb(random.pick(&[0x8b5a2b, 0xb0b0b0, 0x70b050, pen])),
            ),
            _ if has("hatched ground", 0.1) => Ground::Hatched,
            _ if dots != Dots::None && has("dot for ground", 0.15 * figure) => Ground::Dot,
            _ => Ground::Line,
        };
        let is_patterned =
            !is_one_ink && dots != Dots::None && has("dashed or double strokes", 0.15 * figure);
        let patterns = [
            [Stroke::Solid, Stroke::Dashed, Stroke::Double],
            [Stroke::Solid, Stroke::Double, Stroke::Dashed],
        ];
        let least_radius = if dots == Dots::Hollow { 1.3 + photo } else { 0.95 + 0.3 * photo };
        Self {
            is_photograph,
            paper: rgb(paper),
            pen: rgb(pen),
            inks: inks.map(rgb),
            strokes: if is_patterned { random.pick(&patterns) } else { [Stroke::Solid; 3] },
            colours,
            width,
            dots,
            dot_colour: rgb(dot_colour),
            dot_radius: (width * random.within(least_radius, least_radius + 1.2))
                .clamp(0.055, 0.15),
            ground,
            has_lettering: has("lettering", 0.35),
            is_careless: has("gaps and overshoots", 0.5 * photo),
            ruling: (!is_dark && has("ruled or squared paper", 0.35 * photo))
                .then(|| (random.within(0.25, 0.5), random.chance(0.5))),
            has_glare: has("glare", 0.3 * photo),
            has_desk: has("desk", 0.25 * photo),
            jpeg_quality: (is_photograph || has("JPEG noise", 0.25))
                .then(|| random.within(55.0, 92.0) as u8),
            has_frame: has("frame", 0.1 * figure),
            has_dots_below: dots == Dots::Filled && has("strokes over dots", 0.15),
            is_turned: has("EXIF rotation", 0.25 * photo),
            traits,
        }
    }
}
