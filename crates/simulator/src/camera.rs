//! What a camera does to a sheet: uneven light, a shadow, glare, blur and noise.

use image::RgbImage;
use kurbo::Vec2;

use crate::random::Random;
use crate::sheet::{Sheet, mix};
use crate::style::Style;

pub fn expose(random: &mut Random, mut sheet: Sheet, style: &Style) -> RgbImage {
    blur(&mut sheet);
    let exposure = random.within(0.65, 0.95);
    let cast = [random.within(0.92, 1.0), random.within(0.92, 1.0), random.within(0.8, 1.0)];
    let (slope, vignette) = (random.direction() * random.within(0.0, 0.3), random.within(0.0, 0.5));
    let (shade, shade_from, shade_depth) =
        (random.direction(), random.within(0.0, 0.5), random.within(0.0, 0.4));
    let penumbra = random.within(0.02, 0.15);
    let (glare_at, glare_size) =
        (random.direction() * random.within(0.0, 0.3), random.within(0.06, 0.16));
    let glare = if style.has_glare { random.within(0.3, 0.6) } else { 0.0 };
    let (desk_side, noise) =
        (Vec2::from_angle(random.about(0.1) + random.pick(&[0.0, 3.1])), random.within(2.0, 9.0));

    let (width, height) = (sheet.width as f64, sheet.height as f64);
    for (y, row) in sheet.pixels.chunks_mut(sheet.width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let at = Vec2::new(x as f64 - width / 2.0, y as f64 - height / 2.0) / width;
            if style.has_desk && at.dot(desk_side).max(0.13 - at.cross(desk_side)) > 0.48 {
                *pixel = mix([120.0, 85.0, 55.0], [95.0, 65.0, 40.0], (at.y * 300.0).sin());
            }
            let shadow = shade_depth * ((at.dot(shade) - shade_from) / penumbra).clamp(0.0, 1.0);
            let light =
                exposure * (1.0 + at.dot(slope) - vignette * at.length_squared()) * (1.0 - shadow);
            let lit = [0, 1, 2].map(|c| pixel[c] * (light * cast[c]) as f32);
            let veil =
                glare / (1.0 + (at - glare_at).length_squared() / glare_size.powi(2)).powi(2);
            let grain = (random.about(noise) + random.about(noise)) as f32;
            *pixel = mix(lit, [255.0; 3], veil).map(|level| level + grain);
        }
    }
    sheet.into_image()
}

fn blur(sheet: &mut Sheet) {
    for step in [1, sheet.width] {
        let sharp = sheet.pixels.clone();
        for index in step..sharp.len() - step {
            sheet.pixels[index] =
                mix(sharp[index], mix(sharp[index - step], sharp[index + step], 0.5), 0.5);
        }
    }
}

/// Gives each square of four pixels one hue, as most JPEG files do.
pub fn subsample_colour(image: &RgbImage) -> RgbImage {
    let split = |x: u32, y: u32| {
        let pixel = image[(x.min(image.width() - 1), y.min(image.height() - 1))].0.map(f32::from);
        let luma = 0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2];
        (luma, pixel.map(|level| level - luma))
    };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let (luma, square) = (
            split(x, y).0,
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(dx, dy)| split((x & !1) + dx, (y & !1) + dy).1),
        );
        [0, 1, 2]
            .map(|c| (luma + square.iter().map(|chroma| chroma[c]).sum::<f32>() / 4.0 + 0.5) as u8)
            .into()
    })
}
