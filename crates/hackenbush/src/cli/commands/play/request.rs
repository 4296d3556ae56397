//! What a person can type.

use std::path::PathBuf;
use std::str::FromStr;

use crate::cli::destination::Overwrite;
use crate::cli::output::text::abridged;
use crate::{Cut, parse_cut};

pub const HELP: &str = "\
7          cut edge 7
2@w+4      cut the long stalk 2 at height ω+4
try 7      say what would fall
show       list what stands
hint       the best cut that can be found
undo, redo
restart    take every move back
review     where the game was lost
save FILE  keep the game there from now on; `overwrite FILE` replaces what is there
quit";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Cut(Cut),
    Try(Cut),
    Show,
    Hint,
    Undo,
    Redo,
    Restart,
    Review,
    Save(PathBuf, Overwrite),
    Help,
    Quit,
}

impl FromStr for Request {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.trim();
        if line.starts_with(|first: char| first.is_ascii_digit()) {
            return cut(line).map(Self::Cut);
        }
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (verb.to_lowercase().as_str(), rest.trim_start()) {
            ("cut", text) => Self::Cut(cut(text)?),
            ("try", text) => Self::Try(cut(text)?),
            ("save" | "overwrite", "" | "-") => {
                return Err("name a file, as in `save game.json`".to_owned());
            }
            ("save", name) => Self::Save(name.into(), Overwrite::default()),
            ("overwrite", name) => Self::Save(name.into(), Overwrite { is_allowed: true }),
            ("show", "") => Self::Show,
            ("hint" | "h", "") => Self::Hint,
            ("undo" | "u", "") => Self::Undo,
            ("redo" | "r", "") => Self::Redo,
            ("restart", "") => Self::Restart,
            ("review", "") => Self::Review,
            ("help" | "?", "") => Self::Help,
            ("quit" | "q" | "exit", "") => Self::Quit,
            _ => {
                let line = abridged(line, 40);
                return Err(format!("`{line}` is no edge's number and no order; try `help`"));
            }
        })
    }
}

fn cut(text: &str) -> Result<Cut, String> {
    parse_cut(text).map_err(|cause| cause.to_string())
}
