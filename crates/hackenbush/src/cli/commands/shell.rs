//! `completions` and `man`: what a shell needs to know about the command.

use std::io;

use clap::Args;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::error::Error;
use crate::cli::output::Output;

const NAME: &str = "hackenbush";

/// Print a script that completes commands and flags in a shell
#[derive(Args)]
#[command(after_help = "Example:
  hackenbush completions bash > ~/.local/share/bash-completion/completions/hackenbush")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Example:\n  hackenbush man | man -l -")]
pub struct Manual;

impl Completions {
    pub fn run(self, mut whole: clap::Command) -> Result<(), Error> {
        print(|script| {
            clap_complete::generate(self.shell, &mut whole, NAME, script);
            Ok(())
        })
    }
}

impl Manual {
    /// One page, with a section for each command.
    pub fn run(self, whole: clap::Command) -> Result<(), Error> {
        let mut whole = whole.disable_help_subcommand(true);
        whole.build();
        print(|page| {
            let man = Man::new(whole.clone());
            man.render_title(page)?;
            man.render_name_section(page)?;
            man.render_synopsis_section(page)?;
            man.render_description_section(page)?;
            whole.get_subcommands().try_for_each(|command| section(command, page))
        })
    }
}

fn section(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut parts)?;
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    man.render_extra_section(&mut parts)?;
    let parts = String::from_utf8_lossy(&parts).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
    page.extend(format!(".SH \"{NAME} {}\"\n{parts}", command.get_name()).bytes());
    Ok(())
}

/// Makes the text in memory, since the generator of completions panics on a closed pipe.
fn print(make: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<(), Error> {
    let write = || {
        let (mut text, mut out) = (Vec::new(), Output::new()?);
        make(&mut text)?;
        write!(out, "{}", String::from_utf8_lossy(&text))?;
        out.flush()
    };
    write().map_err(Error::Write)
}
