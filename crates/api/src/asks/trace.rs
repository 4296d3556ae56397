//! The picture in an image that the page has decoded.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hackenbush_trace::{self as tracer, Pixels, Reading, WORKING_PIXELS, trace};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::Host;
use crate::failure::{Failure, Kind};
use crate::picture::{Picture, Point};

const MAX_CHOICES: usize = 1000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskTrace {
    image: Raster,
    choices: Vec<Choice>,
}

/// An image of at most 2 million pixels.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Raster {
    width: u16,
    height: u16,
    /// Red, green and blue bytes, row by row from the top, each less the byte three before it;
    /// then compressed with DEFLATE.
    base64: String,
}

/// How to read the place of a doubt.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pixel: [f64; 2],
    reading: String,
}

/// A place where the tracing is a guess.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Doubt {
    pixel: [f64; 2],
    at: Point,
    /// The tracing follows the first.
    readings: Vec<String>,
}

/// A picture that was read from an image.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Traced {
    picture: Picture,
    doubts: Vec<Doubt>,
    /// Where the image's top left, top right and bottom left corners lie in the picture.
    corners: [Point; 3],
}

impl Ask for AskTrace {
    type Answer = Traced;

    fn answer(self, _: &Host) -> Result<Traced, Failure> {
        if self.choices.len() > MAX_CHOICES {
            return Err(malformed("there are too many choices"));
        }
        let choices = self.choices.iter().map(|&Choice { pixel: [x, y], ref reading }| {
            let reading =
                Reading::named(reading).ok_or_else(|| malformed("there is no such reading"))?;
            Ok(tracer::Choice { x, y, reading })
        });
        let choices = choices.collect::<Result<Vec<_>, Failure>>()?;
        let tracing = trace(&self.image.pixels()?, &choices)
            .map_err(|cause| Failure::input(cause).help(cause.help()))?;
        let doubts = tracing.doubts().iter().map(|doubt| Doubt {
            pixel: [doubt.x, doubt.y],
            at: tracing.point_at([doubt.x, doubt.y]).into(),
            readings: doubt.readings.iter().map(Reading::to_string).collect(),
        });
        let [width, height] = [self.image.width, self.image.height].map(f64::from);
        Ok(Traced {
            picture: Picture::traced(tracing.drawing())?,
            doubts: doubts.collect(),
            corners: [[0.0, 0.0], [width, 0.0], [0.0, height]]
                .map(|pixel| tracing.point_at(pixel).into()),
        })
    }
}

impl Raster {
    fn pixels(&self) -> Result<Pixels, Failure> {
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        if width * height > WORKING_PIXELS {
            return Err(malformed("the image has more than 2 million pixels"));
        }
        let unfit = || malformed("the image's bytes do not fit its size");
        let packed = STANDARD.decode(&self.base64).map_err(|_| unfit())?;
        let mut rgb =
            decompress_to_vec_with_limit(&packed, 3 * width * height).map_err(|_| unfit())?;
        for at in 3..rgb.len() {
            rgb[at] = rgb[at].wrapping_add(rgb[at - 3]);
        }
        Pixels::new(width, height, rgb).ok_or_else(unfit)
    }
}

fn malformed(message: &str) -> Failure {
    Failure::new(Kind::Request, message)
}
