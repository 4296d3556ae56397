//! One player's winning cuts, as instructions that a person can follow.

use hackenbush_explain::english::{counted, grouped};

use crate::cli::output::style::Styles;
use crate::cli::output::text::abridged;
use crate::cli::picture::Picture;
use crate::{EdgeId, Heights, Player, Solution};

/// A longer list of cuts is abridged.
const MAX_CUTS: usize = 6;

/// The room for a height.
const HEIGHT_WIDTH: usize = 200;

pub struct Cuts<'a> {
    pub picture: &'a Picture,
    pub solution: &'a Solution,
    pub player: Player,
    pub styles: Styles,
}

impl Cuts<'_> {
    pub fn lines(&self) -> Vec<String> {
        if let Some(winning) = self.solution.winning_cuts(self.player) {
            return self.choice(&winning, "no first cut wins");
        }
        let winning = self.solution.cuts_known_to_win(self.player);
        let mut lines = self.choice(&winning, "no winning cut found");
        lines.push(match self.solution.cuts_known_to_lose(self.player).len() {
            0 if winning.is_empty() => "(the cuts are undecided)".to_owned(),
            0 => "(the rest are undecided)".to_owned(),
            losing => format!("({} proved to lose; the rest undecided)", counted(losing, "cut")),
        });
        lines
    }

    fn choice(&self, winning: &[EdgeId], if_none: &str) -> Vec<String> {
        let (count, styles) = (winning.len(), self.styles);
        match *winning {
            [] => return vec![if_none.to_owned()],
            [edge] => {
                let (number, ends) = (styles.strong(edge), self.picture.ends(edge));
                return vec![match self.heights(edge) {
                    Some(heights) => format!("cut stalk {number} ({ends}) {heights}"),
                    None => format!("cut edge {number} ({ends})"),
                }];
            }
            _ => {}
        }
        let shown = &winning[..if count <= MAX_CUTS { count } else { MAX_CUTS - 1 }];
        let width = shown.last().map_or(0, |edge| edge.to_string().len());
        let line = |&edge| {
            let heights = self.heights(edge).map(|heights| format!(", {heights}"));
            let (number, ends) = (styles.strong(edge), self.picture.ends(edge));
            format!("  {number:>width$}  {ends}{}", heights.unwrap_or_default())
        };
        let mut lines = vec![format!("cut any of these {}", counted(count, "edge"))];
        lines.extend(shown.iter().map(line));
        if shown.len() < count {
            lines.push(format!("  and {} more (--json lists all)", grouped(count - shown.len())));
        }
        lines
    }

    /// Where to cut a long edge: the lowest winning height, and what else there is.
    fn heights(&self, edge: EdgeId) -> Option<String> {
        let mut all = self.solution.winning_heights(self.player, edge);
        let first = all.next()?;
        let shown = |height: &crate::Ordinal| abridged(&height.pretty().to_string(), HEIGHT_WIDTH);
        let others = match (first, all.next()) {
            (_, Some(_)) => ", among others (--json lists all)".to_owned(),
            (Heights::Range { below, .. }, None) => {
                format!(", or make any higher cut below {}", shown(below))
            }
            _ => String::new(),
        };
        Some(format!("at height {}{others}", self.styles.strong(shown(first.lowest()))))
    }
}
