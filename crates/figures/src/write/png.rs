//! PNG.

use png::{ColorType, Encoder, EncodingError, Filter, PixelDimensions, Unit};
use tiny_skia::{
    Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::fonts;
use crate::scene::{Item, Scene, Text};
use crate::theme::Rgb;

const MAX_PIXELS: f64 = 40e6;
const LONGEST_SIDE: f64 = 30_000.0;
const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

impl Scene {
    /// The scene as a PNG file with this many dots to the inch, or with as many as keep it within
    /// 40 million pixels and 30,000 a side.
    pub fn to_png(&self, dots_per_inch: u32) -> Vec<u8> {
        let most = (MAX_PIXELS / (self.size.x * self.size.y)).sqrt();
        let zoom = (f64::from(dots_per_inch.max(1)) / 72.0).min(most);
        let zoom = zoom.min(LONGEST_SIDE / self.size.x.max(self.size.y));
        let [width, height] = [self.size.x, self.size.y].map(|side| ((side * zoom) as u32).max(1));
        let mut pixmap = Pixmap::new(width, height).expect("the size is within bounds");
        pixmap.fill(colour(self.paper));
        for item in &self.items {
            // Only an item with nothing to show fails.
            let _ = draw(item, &mut pixmap, Transform::from_scale(zoom as f32, zoom as f32));
        }
        encode(&pixmap, (zoom * 72.0 * INCHES_PER_METRE).round() as u32)
            .expect("the size is within bounds, and memory takes any write")
    }
}

fn colour(colour: Rgb) -> Color {
    let [red, green, blue] = colour.channels();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

fn draw(item: &Item, pixmap: &mut Pixmap, zoom: Transform) -> Option<()> {
    match item {
        Item::Stroke(curve, pen) => {
            let [from, near, far, to] = curve.0.map(|point| (point.x as f32, point.y as f32));
            let mut path = PathBuilder::new();
            path.move_to(from.0, from.1);
            path.cubic_to(near.0, near.1, far.0, far.1, to.0, to.1);
            let dash = pen
                .dashes
                .and_then(|[dash, gap]| StrokeDash::new(vec![dash as f32, gap as f32], 0.0));
            let stroke = Stroke {
                width: pen.width as f32,
                line_cap: LineCap::Round,
                dash,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path.finish()?, &paint(pen.colour), &stroke, zoom, None);
        }
        Item::Disc { centre, radius, colour } => {
            let path = PathBuilder::from_circle(centre.x as f32, centre.y as f32, *radius as f32)?;
            pixmap.fill_path(&path, &paint(*colour), FillRule::Winding, zoom, None);
        }
        Item::Text(text) => write(text, pixmap, zoom),
    }
    Some(())
}

fn write(text: &Text, pixmap: &mut Pixmap, zoom: Transform) {
    let (face, scale) = (fonts::face(text.font), (text.size / fonts::EM) as f32);
    let (glyphs, start) = fonts::set(text, &face);
    let mut place = zoom.pre_translate(start as f32, text.at.y as f32).pre_scale(scale, -scale);
    for glyph in glyphs {
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(glyph.id, &mut outline);
        if let Some(path) = outline.0.finish() {
            pixmap.fill_path(&path, &paint(text.colour), FillRule::Winding, place, None);
        }
        place = place.pre_translate(f32::from(glyph.advance), 0.0);
    }
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Every pixel is opaque, so the pixmap's rows are PNG's as they are. Flat colours need no filter.
fn encode(pixmap: &Pixmap, dots_per_metre: u32) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_filter(Filter::NoFilter);
    let (xppu, yppu) = (dots_per_metre, dots_per_metre);
    encoder.set_pixel_dims(Some(PixelDimensions { xppu, yppu, unit: Unit::Meter }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(file)
}
