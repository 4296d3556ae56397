//! A sheet of paper, seen in perspective, and smooth strokes on it.

use std::collections::HashMap;

use image::RgbImage;
use kurbo::{Line, ParamCurveNearest, Vec2};

use crate::style::Rgb;

/// Takes places in a picture to pixels.
#[derive(Clone, Copy)]
pub struct View {
    /// What is seen in the middle.
    pub centre: Vec2,
    /// The pixels in a usual edge.
    pub scale: f64,
    /// In radians.
    pub tilt: f64,
    /// How fast things shrink, with their distance from the centre.
    pub perspective: Vec2,
}

pub struct Sheet {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
    view: View,
}

impl Sheet {
    pub fn new(size: Vec2, paper: Rgb, view: View) -> Self {
        let (width, height) = (size.x as usize, size.y as usize);
        Self { width, height, pixels: vec![paper; width * height], view }
    }

    fn pixel(&self, point: Vec2) -> kurbo::Point {
        let View { centre, scale, tilt, perspective } = self.view;
        let offset = (point - centre).rotate_scale(Vec2::from_angle(tilt));
        let seen = offset * scale / (1.0 + offset.dot(perspective));
        (self.width as f64 / 2.0 + seen.x, self.height as f64 / 2.0 - seen.y).into()
    }

    /// A line with round ends. One point makes a disc.
    pub fn stroke(&mut self, points: &[Vec2], width: f64, colour: Rgb, opacity: f64) {
        let radius = width * self.view.scale / 2.0;
        let mut covers = HashMap::new();
        for (at, &point) in points.iter().enumerate() {
            let line = Line::new(self.pixel(points[at.saturating_sub(1)]), self.pixel(point));
            let frame =
                kurbo::Rect::from_points(line.p0, line.p1).inflate(radius + 1.0, radius + 1.0);
            for y in frame.y0 as usize..(frame.y1 as usize + 1).min(self.height) {
                for x in frame.x0 as usize..(frame.x1 as usize + 1).min(self.width) {
                    let far = line.nearest((x as f64, y as f64).into(), 0.0).distance_sq.sqrt();
                    if far < radius + 0.5 {
                        let cover = covers.entry(y * self.width + x).or_insert(0.0_f64);
                        *cover = cover.max((radius + 0.5 - far).min(2.0 * radius).min(1.0));
                    }
                }
            }
        }
        for (index, cover) in covers {
            self.pixels[index] = mix(self.pixels[index], colour, cover * opacity);
        }
    }

    /// Fills the box between two corners, which is upright on the screen.
    pub fn fill(&mut self, corners: [Vec2; 2], colour: Rgb) {
        let frame = kurbo::Rect::from_points(self.pixel(corners[0]), self.pixel(corners[1]));
        for row in
            self.pixels.chunks_mut(self.width).take(frame.y1 as usize).skip(frame.y0 as usize)
        {
            row.iter_mut()
                .take(frame.x1 as usize)
                .skip(frame.x0 as usize)
                .for_each(|pixel| *pixel = colour);
        }
    }

    pub fn into_image(self) -> RgbImage {
        let bytes = self.pixels.as_flattened().iter().map(|&level| (level + 0.5) as u8).collect();
        RgbImage::from_raw(self.width as u32, self.height as u32, bytes).expect("the size fits")
    }
}

pub fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|c| from[c] + (to[c] - from[c]) * share as f32)
}
