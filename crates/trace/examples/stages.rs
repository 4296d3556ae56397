//! `stages IMAGE FOLDER` writes what each stage of the tracer makes of an image.

use std::error::Error;

use hackenbush_trace::{Pixels, stages};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: stages IMAGE FOLDER".into());
    };
    let image = image::open(file)?.into_rgba8();
    let pixels = Pixels::on_white(image.width() as usize, image.height() as usize, &image);
    for (number, (name, stage)) in (1..).zip(stages(&pixels.ok_or("the image is empty")?)?) {
        let (path, width, height) =
            (format!("{folder}/{number}-{name}.png"), stage.width(), stage.height());
        image::save_buffer(path, stage.rgb(), width as u32, height as u32, image::ColorType::Rgb8)?;
    }
    Ok(())
}
