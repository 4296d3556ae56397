//! The programs under test, freshly built.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The release builds, and the target directory that holds them.
pub struct Programs {
    target: PathBuf,
    hackenbush: PathBuf,
}

impl Programs {
    /// Builds the baselines, and the command unless `HACKENBUSH` names a build to measure instead.
    pub fn build() -> Result<Self> {
        let target = &target_directory()?;
        let baselines = ["--package", "hackenbush-bench", "--bin", "baseline", "--bin", "plain"];
        ensure!(cargo_build(&baselines, target)?, "the baselines did not build");
        Ok(Self { target: target.to_owned(), hackenbush: hackenbush()? })
    }

    /// Builds the peers' crate, and says whether that worked.
    pub fn build_peers(&self) -> Result<bool> {
        let manifest = ["--locked", "--manifest-path", "benchmarks/peers/Cargo.toml"];
        cargo_build(&manifest, &self.target.join("peers"))
    }

    /// Where the hard benchmark keeps its files.
    pub fn hard_directory(&self) -> PathBuf {
        self.target.join("hard")
    }

    /// Where generated pictures go.
    pub fn picture_directory(&self) -> PathBuf {
        self.target.join("pictures")
    }

    pub fn hackenbush(&self, arguments: &[&str], picture: &Path) -> Command {
        let mut command = Command::new(&self.hackenbush);
        command.args(arguments).arg(picture);
        command
    }

    pub fn baseline(&self, picture: &Path) -> Command {
        let mut command = Command::new(self.target.join("release/baseline"));
        command.arg(picture);
        command
    }

    pub fn plain(&self, search: &str, picture: &Path) -> Command {
        let mut command = Command::new(self.target.join("release/plain"));
        command.arg(search).arg(picture);
        command
    }

    pub fn peer(&self, library: &str, picture: &Path) -> Command {
        let mut command = Command::new(self.target.join("peers/release/hackenbush-peers"));
        command.arg(library).arg(picture);
        command
    }
}

/// The command alone: the one that `HACKENBUSH` names, or else a fresh build.
pub fn hackenbush() -> Result<PathBuf> {
    if let Some(other) = env::var_os("HACKENBUSH") {
        return Ok(other.into());
    }
    let target = target_directory()?;
    ensure!(cargo_build(&["--package", "hackenbush"], &target)?, "the command did not build");
    Ok(target.join("release/hackenbush"))
}

pub fn target_directory() -> Result<PathBuf> {
    let this = env::current_exe()?;
    Ok(this.ancestors().nth(2).context("this is not in a target directory")?.to_owned())
}

/// The top of the source tree.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn cargo_build(what: &[&str], target: &Path) -> Result<bool> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository()).args(["build", "--release"]).args(what);
    Ok(cargo.arg("--target-dir").arg(target).status()?.success())
}
