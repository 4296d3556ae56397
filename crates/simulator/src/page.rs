//! Draws a picture on a sheet, by machine or by hand.

use kurbo::{Insets, Rect, Vec2};

use crate::lettering;
use crate::picture::Picture;
use crate::random::Random;
use crate::sheet::{Sheet, View, mix};
use crate::style::{Dots, Ground, Rgb, Stroke, Style};

/// Paths are cut into steps this long.
const STEP: f64 = 0.015;

struct Page<'a> {
    random: &'a mut Random,
    style: &'a Style,
    sheet: Sheet,
}

pub fn draw(
    random: &mut Random,
    picture: &Picture,
    style: &Style,
    photograph_width: Option<f64>,
) -> Sheet {
    let points = || picture.strokes.iter().flat_map(|stroke| &stroke.points);
    let frame = points().fold(Rect::ZERO, |frame, point| frame.union_pt(point.to_point()));
    let (size, view) = frame_it(random, frame, style, photograph_width);
    let mut page = Page { sheet: Sheet::new(size, style.paper, view), random, style };
    page.rule(frame.inflate(8.0, 8.0));
    page.ground(frame);
    if style.has_dots_below {
        page.dots(picture);
    }
    picture.strokes.iter().for_each(|stroke| page.edge(&stroke.points, stroke.colour));
    if !style.has_dots_below {
        page.dots(picture);
    }
    if style.has_frame {
        let Rect { x0, y0, x1, y1 } = frame + Insets::new(0.96, 1.25, 0.96, 0.85);
        let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)].map(Vec2::from);
        page.sheet.stroke(&corners, 0.02, style.pen, 1.0);
    }
    if style.has_lettering {
        page.label(picture, frame);
    }
    page.sheet
}

fn frame_it(
    random: &mut Random,
    frame: Rect,
    style: &Style,
    photograph_width: Option<f64>,
) -> (Vec2, View) {
    let (centre, needed) = (
        frame.center().to_vec2() - Vec2::new(0.0, 0.2),
        frame.size().to_vec2() + Vec2::new(2.0, 2.2),
    );
    let Some(width) = photograph_width else {
        let scale = random.within(40.0, 120.0).max(1.5 / style.width);
        return (needed * scale, View { centre, scale, tilt: 0.0, perspective: Vec2::ZERO });
    };
    let size = Vec2::new(width, 0.75 * width);
    let scale = (size.x / needed.x).min(size.y / needed.y) * random.within(0.75, 0.95);
    let perspective = random.direction() * random.within(0.0, 0.25) / needed.length();
    (size, View { centre, scale, tilt: random.about(0.14), perspective })
}

impl Page<'_> {
    /// The path in even steps, with the wobble of a hand that still hits both ends.
    fn path(&mut self, points: &[Vec2]) -> Vec<Vec2> {
        let mut path = vec![points[0]];
        for &point in points {
            while let Some(&last) = path.last().filter(|&&last| (point - last).length() >= STEP) {
                path.push(last + (point - last).normalize() * STEP);
            }
        }
        if self.style.is_photograph {
            let count = path.len() as f64;
            for (wavelength, height) in [(1.6, 0.018), (0.5, 0.005)] {
                let (sway, phase) = (self.random.direction() * height, self.random.about(3.2));
                for (step, point) in path.iter_mut().enumerate() {
                    let (along, from_end) =
                        (step as f64 * STEP, (step as f64).min(count - step as f64) * STEP);
                    *point +=
                        sway * (along * 6.3 / wavelength + phase).sin() * (from_end * 5.0).min(1.0);
                }
            }
        }
        path
    }

    fn dashes(&mut self, path: &[Vec2], [dash, gap]: [f64; 2], width: f64, colour: Rgb) {
        let steps = |length: f64| ((length / STEP).round() as usize).max(1);
        for period in path.chunks(steps(dash + gap)) {
            self.sheet.stroke(&period[..steps(dash - width).min(period.len())], width, colour, 1.0);
        }
    }

    fn rule(&mut self, Rect { x0, y0, x1, y1 }: Rect) {
        let Some((spacing, is_squared)) = self.style.ruling else { return };
        let (opacity, start) = (self.random.within(0.3, 0.7), self.random.within(0.0, spacing));
        let mut line = |from: Vec2, to: Vec2| {
            let points: Vec<_> =
                (0..=200).map(|step| from.lerp(to, f64::from(step) / 200.0)).collect();
            self.sheet.stroke(&points, 0.012, [130.0, 165.0, 205.0], opacity);
        };
        for offset in (0..100).map(|count| start + f64::from(count) * spacing) {
            if y0 + offset < y1 {
                line(Vec2::new(x0, y0 + offset), Vec2::new(x1, y0 + offset));
            }
            if is_squared && x0 + offset < x1 {
                line(Vec2::new(x0 + offset, y0), Vec2::new(x0 + offset, y1));
            }
        }
    }

    fn ground(&mut self, frame: Rect) {
        let [left, right] =
            [frame.x0 - self.random.within(0.3, 0.9), frame.x1 + self.random.within(0.3, 0.9)];
        let path = self.path(&[Vec2::new(left, 0.0), Vec2::new(right, 0.0)]);
        let (width, pen) = (self.style.width * self.random.within(0.6, 1.3), self.style.pen);
        match self.style.ground {
            Ground::Dot => {}
            Ground::Dashed(dash, gap) => self.dashes(&path, [dash, gap], width, pen),
            Ground::Band(depth, colour) => {
                self.sheet.fill([Vec2::new(left, 0.0), Vec2::new(right, -depth)], colour)
            }
            Ground::Line | Ground::Hatched => self.sheet.stroke(&path, width, pen, 1.0),
        }
        for &top in path.iter().step_by(14).filter(|_| self.style.ground == Ground::Hatched) {
            self.sheet.stroke(&[top, top - Vec2::new(0.15, 0.17)], 0.6 * width, pen, 1.0);
        }
    }

    fn edge(&mut self, points: &[Vec2], letter: u8) {
        let (style, mut path) = (self.style, self.path(points));
        let which = b"brg".iter().position(|&it| it == letter).unwrap_or(2);
        let (mut width, mut colour) = (style.width, style.inks[which]);
        if style.is_photograph {
            width *= self.random.within(0.85, 1.15);
            colour = mix(colour, style.paper, self.random.within(0.0, 0.2));
        }
        let rim = if style.dots == Dots::None { 0.0 } else { style.dot_radius };
        for _ in (0..2).filter(|_| style.is_careless) {
            path.reverse();
            let (last, steps) = (
                path[path.len() - 1],
                ((rim + self.random.within(0.5, 1.8) * width) / STEP) as usize,
            );
            match self.random.below(8) {
                0 => path.truncate(path.len() - steps),
                1 => path.push(last + (last - path[path.len() - 2]) * steps as f64),
                _ => {}
            }
        }
        match style.strokes[which] {
            Stroke::Solid if style.is_careless && rim > 0.0 && self.random.chance(0.08) => {
                let (before, after) = path.split_at(path.len() / 2);
                self.sheet.stroke(before, width, colour, 1.0);
                self.sheet.stroke(&after[(2.0 * width / STEP) as usize..], width, colour, 1.0);
            }
            Stroke::Solid => self.sheet.stroke(&path, width, colour, 1.0),
            Stroke::Dashed => self.dashes(&path, [3.0 * width, 1.3 * width], width, colour),
            Stroke::Double => {
                self.sheet.stroke(&path, 1.5 * width, colour, 1.0);
                self.sheet.stroke(&path, 0.5 * width, style.paper, 1.0);
            }
        }
    }

    fn dots(&mut self, picture: &Picture) {
        let Style { ground, dot_radius, .. } = *self.style;
        let has_feet = ground == Ground::Dot || self.random.chance(0.7);
        let foot_size = if ground == Ground::Dot { self.random.pick(&[1.0, 1.8]) } else { 1.0 };
        let (feet, others) = picture.vertices.split_at(picture.feet);
        feet.iter().filter(|_| has_feet).for_each(|&at| self.dot(at, dot_radius * foot_size));
        others.iter().for_each(|&at| self.dot(at, dot_radius));
    }

    fn dot(&mut self, at: Vec2, radius: f64) {
        let Style { dots, dot_colour, paper, width, is_photograph, .. } = *self.style;
        let (radius, smear) = match is_photograph {
            true => (
                radius * self.random.within(0.85, 1.15),
                self.random.direction() * radius * self.random.within(0.0, 0.25),
            ),
            false => (radius, Vec2::ZERO),
        };
        if dots != Dots::None {
            self.sheet.stroke(&[at - smear, at + smear], 2.0 * radius, dot_colour, 1.0);
        }
        if dots == Dots::Hollow {
            let outline = if is_photograph { 0.9 * width } else { (0.5 * width).max(0.02) };
            self.sheet.stroke(&[at - smear, at + smear], 2.0 * (radius - outline), paper, 1.0);
        }
    }

    /// A caption, and a sign beside each edge that has room for one.
    fn label(&mut self, picture: &Picture, frame: Rect) {
        let height = self.random.within(0.16, 0.28);
        let level = self.random.pick(&[-0.75 - height, frame.y1 + 0.4]);
        let count = 2 + self.random.below(7);
        lettering::write(
            self.random,
            &mut self.sheet,
            Vec2::new(frame.x0, level),
            count,
            height,
            self.style.pen,
        );
        let colour = self.random.pick(&[self.style.pen, self.style.pen, self.style.inks[0]]);
        let room = 0.6 * height + self.style.width + 0.04;
        let mut signs: Vec<Vec2> = Vec::new();
        for stroke in &picture.strokes {
            let across = (stroke.points[21] - stroke.points[19]).normalize().turn_90();
            let centre = stroke.points[20] + across * (room + 0.02);
            let is_clear = picture
                .strokes
                .iter()
                .flat_map(|it| &it.points)
                .all(|&it| (it - centre).length() > room)
                && picture
                    .vertices
                    .iter()
                    .all(|&it| (it - centre).length() > room + self.style.dot_radius);
            if is_clear
                && centre.y > room
                && signs.iter().all(|&it| (it - centre).length() > 1.3 * height)
            {
                signs.push(centre);
                lettering::write(
                    self.random,
                    &mut self.sheet,
                    centre - Vec2::new(0.25, 0.5) * height,
                    1,
                    height,
                    colour,
                );
            }
        }
    }
}
