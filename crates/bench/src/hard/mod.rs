//! Pictures that need search, against plain baselines and peers. See `docs/reference/speed.md`.

pub mod capped;
mod catalogue;
pub mod drawings;
mod journal;
mod options;
mod parallel;
mod plan;
mod plot;
mod reach;
mod runner;
mod spot;
mod tables;

use std::fs;

use anyhow::{Context, Result, ensure};

pub use self::catalogue::Picture;
use self::options::Options;
use self::runner::Runner;
use crate::programs::{Programs, repository};

const MARKERS: [&str; 2] = ["<!-- results -->\n", "<!-- end of results -->"];

pub fn run(arguments: &[&str]) -> Result<()> {
    let options = Options::parse(arguments)?;
    let runner = Runner::new(Programs::build()?, &options)?;
    let curves = reach::measure(&runner)?;
    let sections = [
        tables::reach(&curves, &runner),
        spot::drawings(&runner)?,
        spot::threads(&runner, &curves)?,
        spot::limits(&runner)?,
    ];
    let (tables, figure) = (sections.concat(), plot::svg(&curves, options.seconds));
    ensure!(!tables.is_empty(), "no row has all of the words {:?}", options.filter);
    print!("{tables}");
    if options.reuse || options.filter.is_empty() {
        return publish(&tables, &figure);
    }
    Ok(fs::write(runner.directory.join("reach.svg"), figure)?)
}

fn publish(tables: &str, figure: &str) -> Result<()> {
    let docs = repository().join("docs");
    fs::create_dir_all(docs.join("figures"))?;
    fs::write(docs.join("figures/reach.svg"), figure)?;
    let page = docs.join("reference/speed.md");
    let (text, [start, end]) = (fs::read_to_string(&page)?, MARKERS);
    let ((before, _), (_, after)) =
        text.split_once(start).zip(text.split_once(end)).context("the page has lost a marker")?;
    let image = "![Time against edges for each solver and family](../figures/reach.svg)";
    Ok(fs::write(page, format!("{before}{start}\n{image}\n\n{tables}{end}{after}"))?)
}
