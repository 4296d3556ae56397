//! A whole drawing with its moves, or a set of exercises, as a word that fits in an address.
//!
//! Version 1 is `1.`, then the file, compressed with zlib, in URL-safe Base64. The
//! checksum of zlib tells a damaged link from another picture.

use std::num::NonZeroU32;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hackenbush_formats::{Drawing, DrawingFile, Format, read};
use miniz_oxide::{deflate, inflate};
use serde::Serialize;

use crate::failure::{Failure, Kind};
use crate::picture::read_options;

const VERSION: u32 = 1;
const BEST_COMPRESSION: u8 = 9;
const MAX_BYTES: usize = 4 << 20;

pub fn encode(drawing: &Drawing) -> Result<String, Failure> {
    pack(&DrawingFile::from(drawing))
}

pub fn decode(link: &str) -> Result<Drawing, Failure> {
    let mut reading = read(&unpack(link)?, &read_options().format(Format::Json))?;
    Ok(reading.drawings.swap_remove(0))
}

pub fn pack(file: &impl Serialize) -> Result<String, Failure> {
    let file = serde_json::to_vec(file)?;
    if file.len() > MAX_BYTES {
        return Err(too_large());
    }
    let packed = deflate::compress_to_vec_zlib(&file, BEST_COMPRESSION);
    Ok(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed)))
}

pub fn unpack(link: &str) -> Result<Vec<u8>, Failure> {
    let (version, text) = link.split_once('.').ok_or_else(damaged)?;
    if version.parse::<NonZeroU32>().map_err(|_| damaged())?.get() > VERSION {
        let message = "the link was made by a newer version of this app";
        return Err(Failure::new(Kind::Version, message).help("open it where it was made"));
    }
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
    inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| {
        match error.status {
            inflate::TINFLStatus::HasMoreOutput => too_large(),
            _ => damaged(),
        }
    })
}

fn damaged() -> Failure {
    Failure::input("the link is damaged or incomplete").help("check that all of it was copied")
}

fn too_large() -> Failure {
    Failure::input("the picture is too large for a link").help("share it as a file")
}
