//! From bytes to text. Nothing else in the product knows of encodings.

use std::borrow::Cow;
use std::io::{self, BufRead};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{Cause, Fault};

/// The detector is slow, so it sees only this many bytes around the first that is not ASCII.
const SAMPLE: usize = 4096;

/// The text, without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (text, encoding, is_malformed) =
        utf16(bytes).unwrap_or_else(|| detect(bytes)).decode(bytes);
    // A file that is only partly in UTF-8 could spell one name in two ways.
    let is_utf8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    let mut lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    if is_malformed || (encoding.output_encoding() != UTF_8 && lines.any(is_utf8)) {
        return Err(Fault::from(Cause::Encoding).help("save the file as UTF-8"));
    }
    Ok(text)
}

/// A stream whose line ends are single bytes, so that each line can be [`decode`]d alone.
pub type AsciiCompatible<R> = DecodeReaderBytes<R, Vec<u8>>;

pub fn ascii_compatible<R: BufRead>(mut input: R) -> io::Result<AsciiCompatible<R>> {
    let encoding = utf16(input.fill_buf()?);
    Ok(DecodeReaderBytesBuilder::new().encoding(encoding).utf8_passthru(true).build(input))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let ascii = Encoding::ascii_valid_up_to(bytes);
    if ascii == bytes.len() {
        return UTF_8;
    }
    let start = ascii.saturating_sub(SAMPLE / 2);
    let end = bytes.len().min(start + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    // A Western domain makes Windows-1252 win unless the evidence is against it.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

/// The detector does not know UTF-16 without its byte order mark.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0, _, ..] => Some(UTF_16BE),
        [_, 0, ..] => Some(UTF_16LE),
        _ => None,
    }
}
