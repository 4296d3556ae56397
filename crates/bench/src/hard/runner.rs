//! Runs a solver on a picture, unless the journal has the result already.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

use anyhow::{Context, Result, ensure};

use super::capped::{self, Run};
use super::catalogue::Picture;
use super::journal::{Entry, Journal};
use super::options::Options;
use super::plan::{Solver, Work};
use crate::programs::Programs;

/// The command's exit status when a limit stopped it.
const STOPPED_BY_LIMIT: i32 = 3;

/// One run of one row of the results.
pub struct Trial<'a> {
    pub row: &'a str,
    pub solver: Solver,
    pub work: &'a Work,
    pub picture: Picture,
}

pub struct Runner<'a> {
    pub options: &'a Options,
    pub programs: Programs,
    pub directory: PathBuf,
    peers_built: bool,
    journal: Mutex<Journal>,
}

impl<'a> Runner<'a> {
    pub fn new(programs: Programs, options: &'a Options) -> Result<Self> {
        let is_ours_alone = options.filter.iter().any(|word| word == Solver::Hackenbush.name());
        let peers_built = (is_ours_alone && !options.reuse) || programs.build_peers()?;
        let directory = programs.hard_directory();
        fs::create_dir_all(&directory)?;
        let path = directory.join(format!("results-{}s.jsonl", options.seconds));
        let journal = Mutex::new(Journal::open(&path, |row| !options.redoes(row))?);
        Ok(Self { options, programs, directory, peers_built, journal })
    }

    pub fn has(&self, solver: Solver) -> bool {
        self.peers_built || !solver.is_peer()
    }

    /// Runs on one thread, under the benchmark's time limit.
    pub fn solve(&self, trial: &Trial) -> Result<Run> {
        let command = |file: &Path| trial.solver.command(&self.programs, trial.work, 1, file);
        self.run(trial, self.options.seconds, command)
    }

    pub fn run(
        &self,
        trial: &Trial,
        cpu_cap: f64,
        command: impl Fn(&Path) -> Command,
    ) -> Result<Run> {
        let &Trial { row, solver, work, picture } = trial;
        let Picture { family, edges, seed, .. } = picture;
        let question = format!("{}, {family} of {edges}, seed {seed}", work.name);
        if let Some(run) = self.journal().find(row, &question) {
            return Ok(run);
        }
        // A file for each row, as two rows run at once.
        let file = self.directory.join(row.replace(' ', "-") + ".txt");
        fs::write(&file, picture.text().with_context(|| format!("{picture} is not shipped"))?)?;
        let command = command(&file);
        let run = capped::run(&command, cpu_cap)?;
        let expected = match run.status {
            Some(status) => status == 0 || status == STOPPED_BY_LIMIT,
            None => run.cpu_seconds > 0.9 * cpu_cap,
        };
        // The others have no way to run out of memory but to crash.
        ensure!(expected || solver != Solver::Hackenbush, "{command:?} crashed on {picture}");
        let note = match (run.finished(), expected) {
            (true, _) => "",
            (false, true) => ", unsolved",
            (false, false) => ", crashed",
        };
        eprintln!("{row}: {edges} edges, seed {seed}: {:.3} s{note}", run.cpu_seconds);
        self.journal().add(Entry { row: row.to_owned(), question, run: run.clone() })?;
        Ok(run)
    }

    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().expect("nothing panics while it holds the journal")
    }
}
