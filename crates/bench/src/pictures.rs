//! The test kit's families, as files.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use hackenbush_testkit::{Colours, Edge, Family, edge_list_text};

use crate::process;

/// The internal subcommand that writes one picture.
pub const WRITE: &str = "write-picture";

const SEED: u64 = 1;

/// How a file lists its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As generated: each edge after its support, with vertices numbered as they appear.
    GroundUp,
    /// The lines, the vertex numbers and each edge's two ends are shuffled.
    Shuffled,
    /// The same, with names such as `fork123`.
    Words,
}

/// One seeded picture.
#[derive(Clone, Copy)]
pub struct Picture {
    pub family: Family,
    pub edges: u32,
    pub colours: Colours,
    pub order: Order,
}

impl Picture {
    pub fn family_name(self) -> String {
        name(self.family)
    }

    /// Writes the picture from another process. Linux counts a parent's peak memory towards
    /// that of every child it starts, so the process that measures has to stay small.
    pub fn file(self, directory: &Path) -> Result<PathBuf> {
        let words = [name(self.family), name(self.edges), name(self.colours), name(self.order)];
        let path = directory.join(words.join("-")).with_extension("txt");
        fs::create_dir_all(directory)?;
        let mut command = Command::new(env::current_exe()?);
        command.arg(WRITE).args(words).arg(&path);
        process::answer(command)?;
        Ok(path)
    }
}

/// The other side of [`Picture::file`].
pub fn write(arguments: &[&str]) -> Result<()> {
    let [family, edges, colours, order, path] = *arguments else {
        bail!("usage: {WRITE} FAMILY EDGES COLOURS ORDER FILE");
    };
    let colours = named(colours, [Colours::Green, Colours::BlueRed])?;
    let mut edges = named(family, Family::ALL)?.picture(edges.parse()?, colours, SEED);
    let order = named(order, [Order::GroundUp, Order::Shuffled, Order::Words])?;
    if order != Order::GroundUp {
        shuffle(&mut edges);
    }
    let text = edge_list_text(&edges);
    Ok(fs::write(path, if order == Order::Words { in_words(&text) } else { text })?)
}

fn in_words(edge_list: &str) -> String {
    let word = |cell: &str| match cell {
        "0 " => "ground ".to_owned(),
        _ if cell.ends_with(' ') => format!("fork{cell}"),
        _ => cell.to_owned(),
    };
    edge_list.split_inclusive([' ', '\n']).map(word).collect()
}

fn shuffle(edges: &mut [Edge]) {
    let mut rng = Rng::with_seed(SEED);
    let last = edges.iter().flat_map(|&(ends, _)| ends).max().unwrap_or(0);
    let mut numbers: Vec<_> = (0..=last).collect();
    rng.shuffle(&mut numbers[1..]);
    rng.shuffle(edges);
    for (ends, _) in edges {
        *ends = ends.map(|end| numbers[end as usize]);
        rng.shuffle(ends);
    }
}

fn name(choice: impl std::fmt::Debug) -> String {
    format!("{choice:?}").to_lowercase()
}

fn named<T: std::fmt::Debug>(word: &str, choices: impl IntoIterator<Item = T>) -> Result<T> {
    choices.into_iter().find(|choice| name(choice) == word).context(format!("unknown: {word}"))
}
