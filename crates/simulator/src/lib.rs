//! Seeded figures and photographs of pictures, for tests and benchmarks. It knows nothing of the
//! tracer.

mod camera;
mod isomorphism;
mod lettering;
mod page;
mod picture;
mod random;
mod sheet;
mod style;

use std::collections::HashMap;

use hackenbush_testkit::Edge;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage, imageops};
pub use isomorphism::is_same_picture;

use crate::picture::Picture;
use crate::random::Random;
use crate::style::Style;

/// EXIF data that has a viewer turn the image a quarter turn clockwise.
pub const TURN_RIGHT: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

/// An image, and what it shows.
pub struct Simulation {
    /// A PNG or JPEG file.
    pub file: Vec<u8>,
    /// The picture.
    pub edges: Vec<Edge>,
    /// Words for how it is drawn, such as `hollow dots`.
    pub traits: Vec<&'static str>,
}

impl Simulation {
    /// Whether an edge list with its ground at `0` is the picture.
    pub fn is_listed_in(&self, text: &str) -> bool {
        let mut numbers = HashMap::from([("0", 0)]);
        let rows = text.lines().filter(|line| !line.starts_with('#'));
        let edges = rows.map(|row| {
            let words: Vec<_> = row.split_whitespace().collect();
            let ends = [words[0], words[1]].map(|name| {
                let next = numbers.len() as u32;
                *numbers.entry(name).or_insert(next)
            });
            (ends, words[2].as_bytes()[0])
        });
        is_same_picture(&self.edges, &edges.collect::<Vec<_>>())
    }
}

/// A photograph for every third seed, and otherwise a figure.
pub fn simulate(seed: u64) -> Simulation {
    let mut random = Random::new(seed);
    let width = seed.is_multiple_of(3).then(|| random.within(900.0, 1400.0));
    render(random, width)
}

/// A photograph this many pixels wide, and three quarters as high.
pub fn photograph(seed: u64, width: u32) -> Simulation {
    render(Random::new(seed), Some(width.into()))
}

fn render(mut random: Random, photograph_width: Option<f64>) -> Simulation {
    let style = Style::new(&mut random, photograph_width.is_some());
    let picture = Picture::new(&mut random, &style);
    let sheet = page::draw(&mut random, &picture, &style, photograph_width);
    let image = if style.is_photograph {
        camera::expose(&mut random, sheet, &style)
    } else {
        sheet.into_image()
    };
    let traits = style.traits.iter().chain(&picture.traits).copied().collect();
    Simulation { file: encode(image, &style), edges: picture.edge_list(), traits }
}

fn encode(mut image: RgbImage, style: &Style) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    let written = if let Some(quality) = style.jpeg_quality {
        let mut encoder = JpegEncoder::new_with_quality(&mut file, quality);
        if style.is_turned {
            image = imageops::rotate270(&image);
            encoder.set_exif_metadata(TURN_RIGHT.to_vec()).expect("a JPEG may have EXIF data");
        }
        encoder.encode_image(&camera::subsample_colour(&image))
    } else {
        image.write_to(&mut file, ImageFormat::Png)
    };
    written.expect("memory takes any write");
    file.into_inner()
}
