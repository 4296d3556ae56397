//! Respells the values in a version 1 output, so that the resumed file is that of one new run.
//!
//! The new rows go to a journal, then the checkpoint is saved, and only then are they copied over
//! the output. So a kill at any point loses nothing, and the output keeps its lock and its links.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use hackenbush_values::upgrade_plain;

use super::{Checkpoint, Place};
use crate::cli::error::Error;
use crate::survey::{Csv, Row};

/// Upgrades the checkpoint at `path` and its output. Rows that it does not match are left alone.
pub fn run(checkpoint: &mut Checkpoint, path: &Path) -> Result<(), Error> {
    let (output, journal) = output_and_journal(path);
    if !starts_with(&output, checkpoint.place).map_err(failure(&output))? {
        return Ok(());
    }
    checkpoint.place = write_journal(checkpoint, &output, &journal).map_err(|cause| {
        let _ = fs::remove_file(&journal);
        failure(&journal)(cause)
    })?;
    checkpoint.save(path)?;
    finish(checkpoint, path)
}

/// Moves the checkpoint's journal into the output, if there is one.
pub fn finish(checkpoint: &Checkpoint, path: &Path) -> Result<(), Error> {
    let (output, journal) = output_and_journal(path);
    let replay = || {
        if !journal.is_file() || !starts_with(&journal, checkpoint.place)? {
            return Ok(());
        }
        let mut file = File::create(&output)?;
        io::copy(&mut File::open(&journal)?, &mut file)?;
        file.sync_data()?;
        fs::remove_file(&journal)
    };
    replay().map_err(failure(&output))
}

fn output_and_journal(checkpoint: &Path) -> (PathBuf, PathBuf) {
    (checkpoint.with_extension(""), checkpoint.with_extension("resume.upgrade"))
}

fn failure(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::Save(path.display().to_string(), cause)
}

/// Whether the file has the rows that `place` counts.
fn starts_with(path: &Path, place: Place) -> io::Result<bool> {
    let mut found = Place::default();
    each_line(path, |line| {
        if found.bytes < place.bytes {
            found.pass_over(line);
        }
        Ok(())
    })?;
    Ok((found.bytes, found.checksum) == (place.bytes, place.checksum))
}

/// Copies every row, also those after the checkpoint, and returns its place among the new ones.
fn write_journal(old: &Checkpoint, output: &Path, journal: &Path) -> io::Result<Place> {
    let mut file = BufWriter::new(File::create(journal)?);
    let (mut read, mut place) = (0, Place { bytes: 0, checksum: 0, ..old.place });
    each_line(output, |line| {
        let respelt = str::from_utf8(line).ok().and_then(|line| match old.job.csv {
            _ if upgrade_plain(line) == line => None,
            Some(_) => Some(csv_row(line)),
            None => json_row(line),
        });
        read += line.len() as u64;
        let line = respelt.as_ref().map_or(line, String::as_bytes);
        if read <= old.place.bytes {
            place.pass_over(line);
        }
        file.write_all(line)
    })?;
    file.into_inner()?.sync_data()?;
    Ok(place)
}

fn each_line(path: &Path, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let (mut reader, mut line) = (BufReader::new(File::open(path)?), Vec::new());
    while reader.read_until(b'\n', &mut line)? > 0 {
        take(&line)?;
        line.clear();
    }
    Ok(())
}

/// Only the value changes: a name such as `2^10` is the user's.
fn csv_row(line: &str) -> String {
    let mut is_quoted = false;
    let cells = line.split_inclusive(|character| {
        is_quoted ^= character == '"';
        character == ',' && !is_quoted
    });
    let respell = |(cell, title): (&str, &str)| match title {
        "value" => upgrade_plain(cell),
        _ => cell.to_owned(),
    };
    cells.zip(Csv::HEADER.split(',')).map(respell).collect()
}

/// `None` for a row that a kill cut short.
fn json_row(line: &str) -> Option<String> {
    let mut row: Row = serde_json::from_str(line).ok()?;
    let forms = row.subforms.iter_mut().flatten().map(|subform| &mut subform.form);
    for text in row.value.iter_mut().chain(forms) {
        *text = upgrade_plain(text);
    }
    Some(serde_json::to_string(&row).ok()? + "\n")
}
