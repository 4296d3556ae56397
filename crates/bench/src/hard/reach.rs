//! How large a picture each solver can solve.

use anyhow::Result;

use super::catalogue::Picture;
use super::parallel::two_at_a_time;
use super::plan::{Solver, WORKS, Work};
use super::runner::{Runner, Trial};

pub const SMALLEST: u32 = 14;

/// A size that was passed, by the slowest of its four solved seeds.
#[derive(Clone, Copy)]
pub struct Point {
    pub picture: Picture,
    pub seconds: f64,
}

/// One solver's way up one family.
pub struct Curve {
    pub work: &'static Work,
    pub family: &'static str,
    pub solver: Solver,
    pub points: Vec<Point>,
    /// The shipped sizes ran out before two in a row had failed.
    pub open_ended: bool,
}

impl Curve {
    pub fn reach(&self) -> Option<u32> {
        self.points.last().map(|point| point.picture.edges)
    }

    /// The reach, for people.
    pub fn label(&self) -> String {
        match self.reach() {
            Some(edges) if self.open_ended => format!("≥ {edges}"),
            Some(edges) => edges.to_string(),
            None => format!("under {SMALLEST}"),
        }
    }
}

pub fn measure(runner: &Runner) -> Result<Vec<Curve>> {
    let mut jobs = Vec::new();
    for work in WORKS {
        for &family in work.families {
            for &solver in work.solvers {
                let row = format!("reach {} {family} {}", work.name, solver.name());
                if runner.has(solver) && runner.options.shows(&row) {
                    jobs.push((row, work, family, solver));
                }
            }
        }
    }
    two_at_a_time(&jobs, |&(ref row, work, family, solver)| {
        let sizes = (SMALLEST..)
            .step_by(2)
            .map(|edges| Picture { colours: work.colours, family, edges, seed: 1 })
            .take_while(|picture| picture.text().is_some());
        let (points, open_ended) = climb(sizes, |picture| {
            let run = runner.solve(&Trial { row, solver, work, picture })?;
            Ok(run.solved_in(runner.options.seconds))
        })?;
        Ok(Curve { work, family, solver, points, open_ended })
    })
}

/// Goes up until two sizes in a row fail. Also says whether the sizes ran out first.
fn climb(
    sizes: impl Iterator<Item = Picture>,
    time: impl Fn(Picture) -> Result<Option<f64>>,
) -> Result<(Vec<Point>, bool)> {
    let (mut points, mut last_failed) = (Vec::new(), false);
    for size in sizes {
        let point = four_of_five(size, &time)?;
        if point.is_none() && last_failed {
            return Ok((points, false));
        }
        last_failed = point.is_none();
        points.extend(point);
    }
    Ok((points, true))
}

/// Runs no more seeds than it takes to decide the size.
fn four_of_five(
    size: Picture,
    time: impl Fn(Picture) -> Result<Option<f64>>,
) -> Result<Option<Point>> {
    let mut solved = Vec::new();
    for seed in 1..=5 {
        let picture = Picture { seed, ..size };
        solved.extend(time(picture)?.map(|seconds| Point { picture, seconds }));
        if solved.len() == 4 {
            return Ok(slowest(solved));
        }
        if seed as usize - solved.len() == 2 {
            break;
        }
    }
    Ok(None)
}

pub fn slowest(points: impl IntoIterator<Item = Point>) -> Option<Point> {
    points.into_iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_climb_forgives_one_seed_and_one_size() {
        let failing_seeds = [0, 1, 2, 0, 2, 5, 0];
        let sizes = (0..7).map(|edges| Picture { colours: "", family: "", edges, seed: 1 });
        let (points, open_ended) = climb(sizes, |Picture { edges, seed, .. }| {
            Ok((seed > failing_seeds[edges as usize]).then_some(f64::from(seed)))
        })
        .unwrap();
        let passed: Vec<_> = points.iter().map(|it| (it.picture.edges, it.picture.seed)).collect();
        assert_eq!((passed, open_ended), (vec![(0, 4), (1, 5), (3, 4)], false));
    }
}
