//! Pictures from photographs and figures: [`decode`] a file, and then [`trace`] its pixels.

use std::io::Cursor;

pub use hackenbush_trace::{Choice, Doubt, NoPicture, Pixels, Reading, Tracing, trace};
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageFormat, ImageReader, Limits,
};

/// The most pixels in an image.
pub const MAX_PIXELS: u64 = 64_000_000;

/// The most memory for its pixels as the file has them, which may be with 16 bits a channel.
const MAX_BYTES: u64 = 4 * MAX_PIXELS;

/// Why a file gave no pixels.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// It is in the format of an iPhone's camera.
    #[error("a HEIC image cannot be read")]
    Heic,
    /// It is in some other format.
    #[error("this is not a PNG or JPEG image")]
    Unknown,
    /// It has this width and height.
    #[error("the image has {0} × {1} pixels, and the limit is 64 million, or 256 MB once decoded")]
    TooLarge(u32, u32),
    /// It breaks off, or breaks the rules of its format.
    #[error("the image is damaged: {0}")]
    Damaged(String),
}

impl ImageError {
    /// The likely fix.
    pub fn help(&self) -> &'static str {
        match self {
            Self::Heic => "export it as a JPEG, or set the camera's format to Most Compatible",
            Self::Unknown => "save it as one of those, or take a screenshot of it",
            Self::TooLarge(..) => "crop it or scale it down; 2 million pixels are enough",
            Self::Damaged(_) => "copy or save it again",
        }
    }
}

fn damaged(cause: image::ImageError) -> ImageError {
    ImageError::Damaged(cause.to_string().trim().to_owned())
}

/// The pixels of a PNG or JPEG file, turned upright as its EXIF data says, and laid on white.
pub fn decode(file: &[u8]) -> Result<Pixels, ImageError> {
    let format = match (image::guess_format(file), file.get(4..11)) {
        (Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)), _) => format,
        (_, Some(b"ftyphei" | b"ftyphev" | b"ftypmif")) => return Err(ImageError::Heic),
        _ => return Err(ImageError::Unknown),
    };
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(file), format), Limits::default());
    limits.max_alloc = Some(MAX_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS || decoder.total_bytes() > MAX_BYTES {
        return Err(ImageError::TooLarge(width, height));
    }
    if format == ImageFormat::Jpeg && !reaches_its_end(file) {
        return Err(ImageError::Damaged("it is cut short".to_owned()));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    let pixels = match image.color().has_alpha() {
        true => Pixels::on_white(width, height, &image.into_rgba8()),
        false => Pixels::new(width, height, image.into_rgb8().into_raw()),
    };
    pixels.ok_or_else(|| ImageError::Damaged("it has no pixels".to_owned()))
}

/// The decoder fills the rest of a truncated JPEG with grey, which would lose part of the picture.
fn reaches_its_end(mut jpeg: &[u8]) -> bool {
    loop {
        jpeg = match *jpeg {
            [0xff, 0xda, ..] => return jpeg.windows(2).any(|marker| marker == [0xff, 0xd9]),
            // A segment before the first scan may hold a thumbnail, with an end of its own.
            [0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] => {
                jpeg.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &jpeg[1..],
            [] => return false,
        };
    }
}

/// A PNG file of the pixels.
pub fn to_png(pixels: &Pixels) -> Vec<u8> {
    let (mut file, size) = (Vec::new(), [pixels.width(), pixels.height()].map(|side| side as u32));
    PngEncoder::new(&mut file)
        .write_image(pixels.rgb(), size[0], size[1], ExtendedColorType::Rgb8)
        .expect("memory takes any write");
    file
}
