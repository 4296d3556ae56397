//! Large pictures that need no search, against the contest-style baseline.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Result, ensure};
use hackenbush_testkit::{Colours, Family};

use crate::pictures::{Order, Picture};
use crate::process::{Cost, answer, race};
use crate::programs::Programs;

const GREEN_FAMILIES: [Family; 5] =
    [Family::Tree, Family::Tangle, Family::Sparse, Family::Grid, Family::Cactus];

const VALUE: &[&str] = &["solve", "--only", "value"];

/// Each job's name and its arguments.
const GREEN_JOBS: [(&str, &[&str]); 3] = [
    ("value", VALUE),
    ("all winning cuts", &["solve", "--json"]),
    ("value after every cut", &["moves", "--json"]),
];

const MILLION: u32 = 1_000_000;

/// Each picture's family and size. Its baseline is a tree of a million edges.
const BLUE_RED: [(Family, u32); 4] = [
    (Family::Tree, MILLION),
    (Family::Vine, 100_000),
    (Family::Stalk, MILLION),
    (Family::Arch, 1000),
];

/// Prints the table. Each picture's own times go to standard error as they come.
pub fn run(programs: &Programs, green_sizes: &[u32]) -> Result<()> {
    println!("| Picture | Edges | Work | Time | Baseline | Ratio | Bytes an edge |");
    println!("|---|--:|---|--:|--:|--:|--:|");
    let print = |rows: Vec<Row>| rows.iter().for_each(|row| println!("{}", row.markdown()));
    for &edges in green_sizes {
        print(green_rows(programs, edges, Order::GroundUp)?);
    }
    print(green_rows(programs, green_sizes[0], Order::Shuffled)?);
    print(green_rows(programs, green_sizes[0], Order::Words)?);
    print(blue_red_rows(programs)?);
    Ok(())
}

fn green_rows(programs: &Programs, edges: u32, order: Order) -> Result<Vec<Row>> {
    let pictures =
        GREEN_FAMILIES.map(|family| Picture { family, edges, colours: Colours::Green, order });
    let costs = pictures.iter().map(|&picture| race_green(programs, picture));
    let costs = costs.collect::<Result<Vec<_>>>()?;
    let overall = |runner: usize| combine(costs.iter().map(|family| family[runner]));
    let row = |(&(work, _), runner)| Row {
        picture: match order {
            Order::GroundUp => "green",
            Order::Shuffled => "green, shuffled",
            Order::Words => "green, shuffled, with words for names",
        }
        .to_owned(),
        edges,
        work,
        cost: overall(runner),
        baseline: overall(0),
    };
    Ok(GREEN_JOBS.iter().zip(1..).map(row).collect())
}

/// The cost of the baseline, then of each job.
fn race_green(programs: &Programs, picture: Picture) -> Result<Vec<Cost>> {
    let file = picture.file(&programs.picture_directory())?;
    // The baseline reads only numbers.
    let numbered = match picture.order {
        Order::Words => {
            Picture { order: Order::Shuffled, ..picture }.file(&programs.picture_directory())?
        }
        _ => file.clone(),
    };
    let (ours, theirs) =
        (answer(programs.hackenbush(VALUE, &file))?, answer(programs.baseline(&numbered))?);
    ensure!(ours == theirs, "{} is {ours}, but the baseline says {theirs}", file.display());

    let mut commands = vec![programs.baseline(&numbered)];
    commands.extend(GREEN_JOBS.map(|(_, arguments)| programs.hackenbush(arguments, &file)));
    let costs = race(&mut commands, if picture.edges > MILLION { 3 } else { 5 })?;
    let shown =
        costs.iter().map(|cost| format!("{:.3} s {} MB", cost.seconds, cost.bytes / 1_000_000));
    eprintln!("{}: {}", file.display(), shown.collect::<Vec<_>>().join(", "));
    BTreeSet::from([file, numbered]).iter().try_for_each(fs::remove_file)?;
    Ok(costs)
}

fn blue_red_rows(programs: &Programs) -> Result<Vec<Row>> {
    let directory = programs.picture_directory();
    let picture = |family, edges| Picture {
        family,
        edges,
        colours: Colours::BlueRed,
        order: Order::GroundUp,
    };
    let tree = picture(Family::Tree, MILLION).file(&directory)?;
    let row = |(family, edges)| {
        let picture = picture(family, edges);
        let file = picture.file(&directory)?;
        let costs = race(&mut [programs.baseline(&tree), programs.hackenbush(VALUE, &file)], 5)?;
        Ok(Row {
            picture: format!("blue-red `{}`", picture.family_name()),
            edges,
            work: "value",
            cost: costs[1],
            baseline: costs[0],
        })
    };
    BLUE_RED.into_iter().map(row).collect()
}

/// The geometric mean of the times, and the largest memory.
fn combine(costs: impl ExactSizeIterator<Item = Cost> + Clone) -> Cost {
    let logarithms: f64 = costs.clone().map(|cost| cost.seconds.ln()).sum();
    let seconds = (logarithms / costs.len() as f64).exp();
    Cost { seconds, bytes: costs.map(|cost| cost.bytes).max().unwrap_or(0) }
}

struct Row {
    picture: String,
    edges: u32,
    work: &'static str,
    cost: Cost,
    baseline: Cost,
}

impl Row {
    fn markdown(&self) -> String {
        let Self { picture, edges, work, cost, baseline } = self;
        let ratio = cost.seconds / baseline.seconds;
        let bytes = cost.bytes.div_ceil(u64::from(*edges));
        let [ours, theirs] = [cost, baseline].map(|cost| format!("{:.0} ms", cost.seconds * 1e3));
        format!("| {picture} | {edges} | {work} | {ours} | {theirs} | {ratio:.2} × | {bytes} |")
    }
}
