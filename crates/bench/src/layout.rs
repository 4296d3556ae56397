//! Laying out and drawing large pictures of every family.

use anyhow::Result;
use hackenbush_testkit::{Colours, Family};

use crate::pictures::{Order, Picture};
use crate::process::race;
use crate::programs::Programs;

const EDGES: u32 = 10_000;

/// Prints the time from an edge list to an SVG, and the memory.
pub fn run(programs: &Programs) -> Result<()> {
    println!("| Picture | Edges | Time | Memory |");
    println!("|---|--:|--:|--:|");
    for family in Family::ALL {
        let picture =
            Picture { family, edges: EDGES, colours: Colours::BlueRed, order: Order::GroundUp };
        let mut draw =
            programs.hackenbush(&["draw"], &picture.file(&programs.picture_directory())?);
        // A scribble has floating edges, of which each run would warn.
        draw.stderr(std::process::Stdio::null());
        let cost = race(&mut [draw], 3)?[0];
        let (name, megabytes) = (picture.family_name(), cost.bytes / 1_000_000);
        println!("| {name} | {EDGES} | {:.2} s | {megabytes} MB |", cost.seconds);
    }
    Ok(())
}
