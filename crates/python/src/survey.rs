//! Batches and censuses. Jobs, records, rows and tallies are the JSON of the library's types.

use std::io::{self, BufReader, Read};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use hackenbush::survey::{self, Batch, Cases, Census, CensusError, Row, Shard, StreamError, Tally};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::errors::{bad_input, bad_input_at, stopped};
use crate::work::{Limits, Work};

/// A longer record gets a row that says so.
const MAX_RECORD_BYTES: usize = 1 << 28;

fn parse<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    // The caller gave keywords, so a place in the JSON would mean nothing to them.
    serde_json::from_str(json).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        bad_input(error.to_string().trim_end_matches(&place))
    })
}

fn spell(item: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(item).map_err(bad_input)
}

/// A Python function that gives at most so many bytes.
struct Source(Py<PyAny>);

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Python::attach(|py| {
            let bytes = self.0.call1(py, (buffer.len(),))?;
            bytes.extract::<&[u8]>(py).map_err(PyErr::from)?.read(buffer)
        })
    }
}

#[pyclass(module = "hackenbush._native")]
pub struct Records(survey::Records<BufReader<Source>>);

#[pymethods]
impl Records {
    #[new]
    fn new(read: Py<PyAny>, format: Option<&str>) -> PyResult<Self> {
        let format = serde_json::from_value(format.into()).map_err(bad_input)?;
        let records = survey::Records::new(BufReader::new(Source(read)), format);
        Ok(Self(records.up_to(MAX_RECORD_BYTES)))
    }

    fn take(&mut self) -> PyResult<Option<String>> {
        let record = self.0.next().transpose().map_err(|error| match error {
            StreamError::Io(error) => error.into(),
            other => bad_input_at(other, Some("say which with format="), None),
        })?;
        record.as_ref().map(spell).transpose()
    }
}

#[pyfunction]
pub fn count_cases(job: &str, record: &str) -> PyResult<u64> {
    Ok(parse::<Batch>(job)?.cases(&parse(record)?).count())
}

/// The rows of each record's cases from the first number up to the second.
#[pyfunction]
pub fn solve_cases(
    py: Python,
    job: &str,
    slices: Vec<(String, u64, u64)>,
    budget: Limits,
) -> PyResult<String> {
    let batch: Batch = parse(job)?;
    budget.run(py, |work| {
        let records = slices.iter().map(|(record, ..)| Ok(batch.cases(&parse(record)?)));
        let records = records.collect::<PyResult<Vec<_>>>()?;
        let cases = records.iter().zip(&slices).flat_map(|(cases, &(_, start, stop))| {
            (start..stop.min(cases.count())).map(move |index| (cases, index))
        });
        spell(&solve_each(&cases.collect::<Vec<_>>(), work))
    })?
}

/// After an interruption, some rows are missing.
fn solve_each(cases: &[(&Cases, u64)], work: &Work) -> Vec<Row> {
    let (rows, next) = (vec![OnceLock::new(); cases.len()], AtomicUsize::new(0));
    let solve = || {
        while !work.is_interrupted() {
            let place = next.fetch_add(1, Relaxed);
            let Some((cases, index)) = cases.get(place) else { break };
            rows[place].get_or_init(|| cases.row(*index, &work.solver_for_one_thread()));
        }
    };
    thread::scope(|scope| {
        for _ in 1..work.threads().get().min(cases.len()) {
            // The other threads do the share of one that cannot start.
            thread::Builder::new().spawn_scoped(scope, solve).ok();
        }
        solve();
    });
    rows.into_iter().filter_map(OnceLock::into_inner).collect()
}

#[pyfunction]
pub fn take_census(py: Python, job: &str, shard: (u32, u32), budget: Limits) -> PyResult<String> {
    let census: Census = parse(job)?;
    let shard = Shard::new(shard.0, shard.1).map_err(bad_input)?;
    match budget.run(py, |work| census.run_on(work.threads(), shard, &work.budget(), |_| {}))? {
        Ok(tally) => spell(&tally),
        Err(CensusError::Limit(limit)) => Err(stopped(limit)),
        Err(error) => Err(bad_input(error)),
    }
}

#[pyfunction]
pub fn merge_tallies(py: Python, tallies: Vec<String>) -> PyResult<String> {
    py.detach(|| {
        let tallies = tallies.iter().map(|tally| parse(tally)).collect::<PyResult<Vec<_>>>()?;
        spell(&Tally::merge(tallies).map_err(bad_input)?)
    })
}
