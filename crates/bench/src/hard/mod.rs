//! Pictures that need search, against plain baselines and peers. See `docs/reference/speed.md`.

pub mod capped;
mod catalogue;
mod journal;
mod plan;
mod plot;
mod reach;
mod runner;
mod spot;
mod tables;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};

use self::runner::Runner;
use crate::programs::{Programs, repository};

const MARKERS: [&str; 2] = ["<!-- results -->\n", "<!-- end of results -->"];

struct Options {
    /// The CPU time that a program gets for one picture.
    seconds: f64,
    reuse: bool,
    /// Words that a row's name must all have.
    filter: Vec<String>,
}

impl Options {
    fn parse(arguments: &[&str]) -> Result<Self> {
        let mut options = Self { seconds: 5.0, reuse: false, filter: Vec::new() };
        let mut arguments = arguments.iter();
        while let Some(&argument) = arguments.next() {
            match argument {
                "--reuse" => options.reuse = true,
                "--seconds" => {
                    let seconds = arguments.next().and_then(|text| text.parse().ok());
                    options.seconds = seconds
                        .filter(|seconds| (0.01..=3600.0).contains(seconds))
                        .context("--seconds needs a number from 0.01 to 3600")?;
                }
                _ if argument.starts_with('-') => bail!("there is no option {argument}"),
                _ => options.filter.extend(argument.split_whitespace().map(str::to_owned)),
            }
        }
        Ok(options)
    }

    fn matches(&self, row: &str) -> bool {
        self.filter.iter().all(|wanted| row.split(' ').any(|word| word == wanted))
    }

    /// Whether the row's earlier results are thrown away.
    fn redoes(&self, row: &str) -> bool {
        self.matches(row) && !(self.reuse && self.filter.is_empty())
    }

    fn shows(&self, row: &str) -> bool {
        self.reuse || self.matches(row)
    }
}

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
    let tables: String = tables.lines().map(|line| without_target(line) + "\n").collect();
    Ok(fs::write(page, format!("{before}{start}\n{image}\n\n{tables}{end}{after}"))?)
}

/// The manual has only what was measured, so a row loses its last two cells, "Target" and "Met".
fn without_target(line: &str) -> String {
    line.rsplitn(4, '|').nth(3).map_or_else(|| line.to_owned(), |kept| format!("{kept}|"))
}

/// Maps `jobs` in order, on two threads. An error stops both from starting more.
fn two_at_a_time<J: Sync, T: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let take_one = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let result = work(jobs.get(index)?);
        Some((index, result.inspect_err(|_| next.store(jobs.len(), Ordering::Relaxed))))
    };
    let worker = || std::iter::from_fn(take_one).collect::<Vec<_>>();
    let mut done = thread::scope(|scope| {
        let second = scope.spawn(worker);
        let mut done = worker();
        done.extend(second.join().expect("workers return their errors"));
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
