//! A difference search in a checkpoint. Reference games get other numbers in another run, so each
//! has a page of its own, whose entries are a position and one verdict.

use hackenbush_values::{Games, Limit, Player};

use super::DifferenceSearch;
use super::game::add_stored;
use super::layout::{Layout, Remains};
use super::references::Verdicts;
use crate::solve::Work;
use crate::solve::checkpoint::{Kind, Subject, write_form};
use crate::solve::search::hash;

/// The whole search of a smaller piece is short, and its value is saved when it ends.
const MIN_EDGES: usize = 16;

pub fn verdict_word((starter, wins): (Player, bool)) -> u64 {
    2 * u64::from(starter == Player::Red) + u64::from(wins)
}

fn verdict(word: u64) -> (Player, bool) {
    (if word & 2 == 0 { Player::Blue } else { Player::Red }, word & 1 == 1)
}

impl DifferenceSearch {
    /// Opens the page of each reference game that has none yet, and takes in its verdicts.
    pub(super) fn read_new_pages(&mut self, games: &mut Games, work: &Work) -> Result<(), Limit> {
        if work.checkpoint.is_none() || self.layout.edges.len() < MIN_EDGES {
            return Ok(());
        }
        let Self { layout, references, parallel, pages, .. } = self;
        for (reference, &game) in (0..).zip(references.games()).skip(pages.len()) {
            let form = write_form(game, games)?;
            let page = form.and_then(|form| work.page(|| subject(layout, form)));
            if let Some(page) = &page {
                parallel.read(page, work, |table, entry, effort| {
                    let &[edges, loads, word] = entry else { return false };
                    let (remains, mut known) = (Remains { edges, loads }, Verdicts::default());
                    add_stored(table, remains, &mut known);
                    references.learn(&mut known, reference, verdict(word));
                    table.put(hash(&remains.key()), &remains.key(), &known.to_words(), effort)
                })?;
            }
            pages.push(page);
        }
        Ok(())
    }
}

/// The reference game, the edges, and each load as the moves between its states.
fn subject(layout: &Layout, reference: Vec<u64>) -> Subject {
    let mut subject = Subject::new(Kind::Difference).words(reference).edges(layout.edges.iter());
    for packed in &layout.packed_loads {
        subject = subject.words([packed.vertex.into(), packed.mask, packed.states.len() as u64]);
        for state in &packed.states {
            for player in Player::BOTH {
                subject = subject.words(state.options[player].iter().copied());
            }
        }
    }
    subject
}
