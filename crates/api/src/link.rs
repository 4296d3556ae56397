//! A whole drawing with its moves, or a set of exercises, as a word that fits in an address.
//!
//! Version 1 is `1.`, then the file, compressed with zlib, in URL-safe Base64. The
//! checksum of zlib tells a damaged link from another picture. Version 2 packs a built-in
//! picture's name, the rules, the first player and the moves in the same way, so the edges of such a
//! picture must keep their numbers for good.

use std::num::NonZeroU32;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hackenbush_formats::{Drawing, DrawingFile, Format, example, read};
use miniz_oxide::{deflate, inflate};
use serde::Serialize;

use crate::failure::{Failure, Kind};
use crate::picture::{Picture, read_options};
use crate::terms::{Move, Player, Rules};

const WHOLE: u32 = 1;
const BY_NAME: u32 = 2;
const BEST_COMPRESSION: u8 = 9;
const MAX_BYTES: usize = 4 << 20;

pub fn encode(drawing: &Drawing) -> Result<String, Failure> {
    pack(&DrawingFile::from(drawing))
}

/// There is none unless the picture is a built-in one, unchanged.
pub fn by_name(picture: &Picture) -> Option<Result<String, Failure>> {
    let Picture { title, dots, edges, rules, first, moves } = picture;
    let example = example(title).ok()?;
    let own = Picture::built_in(example).ok()?;
    ((title, dots, edges) == (&own.title, &own.dots, &own.edges))
        .then(|| pack_as(BY_NAME, &(example.name(), rules, first, moves)))
}

pub fn decode(link: &str) -> Result<Picture, Failure> {
    let (version, file) = unpack_up_to(BY_NAME, link)?;
    if version == WHOLE {
        return Picture::shared(&read(&file, &read_options().format(Format::Json))?.drawings[0]);
    }
    let (name, rules, first, moves): (String, Rules, Player, Vec<Move>) =
        serde_json::from_slice(&file).map_err(|_| damaged())?;
    let moves =
        moves.iter().map(|cut| Ok(Move::from(&cut.cut()?))).collect::<Result<_, Failure>>()?;
    Ok(Picture { rules, first, moves, ..Picture::built_in(example(&name)?)? })
}

pub fn pack(file: &impl Serialize) -> Result<String, Failure> {
    pack_as(WHOLE, file)
}

pub fn unpack(link: &str) -> Result<Vec<u8>, Failure> {
    Ok(unpack_up_to(WHOLE, link)?.1)
}

fn pack_as(version: u32, file: &impl Serialize) -> Result<String, Failure> {
    let file = serde_json::to_vec(file)?;
    if file.len() > MAX_BYTES {
        return Err(too_large());
    }
    let packed = deflate::compress_to_vec_zlib(&file, BEST_COMPRESSION);
    Ok(format!("{version}.{}", URL_SAFE_NO_PAD.encode(packed)))
}

fn unpack_up_to(latest: u32, link: &str) -> Result<(u32, Vec<u8>), Failure> {
    let (version, text) = link.split_once('.').ok_or_else(damaged)?;
    let version = version.parse::<NonZeroU32>().map_err(|_| damaged())?.get();
    if version > latest {
        let message = "the link was made by a newer version of this app";
        return Err(Failure::new(Kind::Version, message).help("open it where it was made"));
    }
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
    match inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES) {
        Ok(file) => Ok((version, file)),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

fn damaged() -> Failure {
    Failure::input("the link is damaged or incomplete").help("check that all of it was copied")
}

fn too_large() -> Failure {
    Failure::input("the picture is too large for a link").help("share it as a file")
}
