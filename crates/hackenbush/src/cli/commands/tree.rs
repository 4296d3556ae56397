//! `tree`: the game tree, whole or pruned to best play.

use std::io;

use clap::{Args, ValueEnum};

use super::draw::FigureArgs;
use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::output::{Output, fallback};
use crate::cli::picture::{Picture, PictureArgs};
use crate::cli::signals;
use crate::json::TreeAnswer;
use crate::tree_figure::value_summary;
use crate::{Branches, Player, Tree, TreeNode, tree_figure};

const VALUE_CHARS: usize = 40;

/// Follow the game tree: every cut to some depth, the reply to each cut, or best play to the end
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush tree --stalks 'BR + R' --depth 2 -o tree.svg
  hackenbush tree --example dog --replies --first blue
  hackenbush tree picture.txt --best")]
pub struct GrowTree {
    /// Follow every cut of both players for so many moves
    #[arg(long, group = "branches", value_name = "MOVES", default_value_t = 1)]
    depth: usize,

    /// Follow every first cut, and a winning reply to it
    #[arg(long, group = "branches")]
    replies: bool,

    /// Follow best play to the end
    #[arg(long, group = "branches")]
    best: bool,

    /// Who makes the first cut [default: each in turn]
    #[arg(long, value_name = "PLAYER", ignore_case = true)]
    first: Option<Starter>,

    /// Print one line of JSON
    #[arg(long, conflicts_with_all = ["output", "to"])]
    json: bool,

    #[command(flatten)]
    figure: FigureArgs,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Starter {
    Blue,
    Red,
}

impl GrowTree {
    pub fn run(self) -> Result<(), Error> {
        let file = self.figure.file(self.picture.inputs())?;
        if self.json {
            fallback::set(TreeAnswer::cut_short);
        }
        let limits = self.limits.enforce();
        let pictures = self.picture.read(limits.threads())?;
        if file.is_some() && pictures.len() != 1 {
            return Err(Error::Usage("a figure holds the tree of one picture"));
        }
        signals::catch_interrupts();
        let first = self.first.map(|first| Player::BOTH[first as usize]);
        let mut out = Output::new().map_err(Error::Write)?;
        for picture in pictures {
            let picture = picture?;
            let tree = limits
                .run(|solver| Tree::grow(picture.position(), self.branches(), first, solver))?;
            match &file {
                // A figure could not show that it is incomplete.
                Some(_) if tree.unsolved.is_some() => {}
                Some(file) => {
                    file.write(&tree_figure(&tree, picture.drawing(), self.figure.theme)?)?
                }
                None if self.json => out.json(&TreeAnswer::new(&tree)).map_err(Error::Write)?,
                None => self.write(&tree, &picture, &mut out).map_err(Error::Write)?,
            }
            out.flush().map_err(Error::Write)?;
            if let Some(cause) = tree.unsolved {
                return Err(Error::Limit(limits.ran_out(cause)));
            }
        }
        Ok(())
    }

    fn branches(&self) -> Branches {
        match (self.best, self.replies) {
            (true, _) => Branches::Best,
            (_, true) => Branches::Replies,
            _ => Branches::All(self.depth),
        }
    }

    fn write(&self, tree: &Tree, picture: &Picture, out: &mut Output) -> io::Result<()> {
        let styles = out.styles;
        picture.write_heading(out)?;
        for node @ TreeNode { step, outcome, depth, .. } in &tree.nodes {
            let value = value_summary(node, VALUE_CHARS);
            let Some(step) = step else {
                if let Some(value) = value {
                    writeln!(out, "{}{}", styles.faint("Value   "), styles.strong(value))?;
                }
                writeln!(out, "{}{}", styles.faint("Winner  "), styles.winner_or_draw(*outcome))?;
                continue;
            };
            if *depth == 1 && (self.best || std::ptr::eq(node, &tree.nodes[1])) {
                writeln!(out)?;
            }
            // Best play is one line of moves, which may be long.
            let indent = "  ".repeat(if self.best { 0 } else { depth - 1 });
            let (name, ends) = (styles.player(step.player), picture.ends(step.cut.edge));
            let left = value.map_or(String::new(), |value| format!(", leaving {value}"));
            let verdict = match outcome {
                None => "draws",
                Some(_) if node.is_won_by_mover() => "wins",
                Some(_) => "loses",
            };
            writeln!(out, "{indent}{name} cuts {} ({ends}){left}: {verdict}", step.cut)?;
        }
        Ok(())
    }
}
