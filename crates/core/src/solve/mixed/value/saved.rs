//! The values of large pieces, in a checkpoint.

use hackenbush_values::Limit;

use super::Evaluator;
use super::piece::{Load, Piece};
use crate::solve::checkpoint::{Kind, Page, Subject, read_form, write_form};

/// A smaller piece is searched again about as soon as it is looked up.
const MIN_EDGES: usize = 8;

impl Evaluator {
    /// The page for the value of `piece`, if it has one. A piece with a mountain is quickly made
    /// from the pieces of its jungle.
    pub(super) fn page_for(&mut self, piece: &Piece) -> Result<Option<Page>, Limit> {
        if self.work.checkpoint.is_none() || piece.edges.len() < MIN_EDGES || piece.has_mountain() {
            return Ok(None);
        }
        let mut subject = Subject::new(Kind::Value).edges(piece.edges.iter().copied());
        for (vertex, load) in (0..).zip(&piece.loads).filter(|(_, load)| **load != Load::ZERO) {
            subject = subject.words([vertex]);
            for game in [load.number, load.infinitesimal] {
                let Some(words) = write_form(game, &mut self.games)? else { return Ok(None) };
                subject = subject.words(words);
            }
        }
        Ok(self.work.page(|| subject))
    }

    pub(super) fn saved_value(&mut self, page: &Page) -> Result<Option<Load>, Limit> {
        let mut words = Vec::new();
        page.for_each(|entry, _| words = entry.to_vec());
        Ok(read_form(&words, &mut self.games)?.map(Load::infinitesimal))
    }

    pub(super) fn save_value(
        &mut self,
        page: &Page,
        value: Load,
        positions: u64,
    ) -> Result<(), Limit> {
        let effort = (positions + 1).ilog2();
        if page.wants(effort)
            && let Some(words) = write_form(value.infinitesimal, &mut self.games)?
        {
            page.keep(&[&words], effort);
        }
        Ok(())
    }
}
