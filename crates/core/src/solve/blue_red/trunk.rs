//! The bridges under a cyclic block, through which its value becomes the picture's.

use hackenbush_values::{Dyadic, Limit, Player};

use super::cyclic_block::CyclicBlock;
use super::interval::{Interval, Question};
use super::number::{Number, on_edge};
use crate::solve::Work;

/// The bridges from the ground up to a cyclic block, each with the rest of the load at its lower
/// end, and then the rest of the load at the cyclic block's root.
#[derive(Clone)]
pub struct Trunk {
    pub bridges: Vec<(Dyadic, Player)>,
    pub beside_block: Dyadic,
}

impl Trunk {
    /// The picture's value, if the cyclic block has this one.
    pub fn lower(&self, cyclic: &Dyadic) -> Dyadic {
        lower(cyclic + &self.beside_block, &self.bridges)
    }

    /// The picture's value once this bridge is cut.
    pub fn cut_at(&self, level: usize) -> Dyadic {
        lower(self.bridges[level].0.clone(), &self.bridges[..level])
    }

    /// The rest of the load on top of so many bridges.
    pub fn beside(&mut self, level: usize) -> &mut Dyadic {
        self.bridges.get_mut(level).map_or(&mut self.beside_block, |(beside, _)| beside)
    }

    /// Turns a question about the picture into one about the cyclic block, or answers it.
    pub fn raise(&self, question: Question<Dyadic>) -> Result<Question<Dyadic>, bool> {
        let Question { player, mut target } = question;
        for (beside, owner) in &self.bridges {
            target = (target - beside).off_edge(*owner).ok_or(*owner == player)?;
        }
        Ok(Question { player, target: target - &self.beside_block })
    }

    /// Searches the block until the picture's winner is known, and then its value if `is_exact`.
    pub fn search(
        &self,
        cyclic: &mut CyclicBlock,
        is_exact: bool,
        work: &Work,
    ) -> Result<(), Limit> {
        let watch = |known: &Interval<Dyadic>| {
            work.progress.report(Some(known.map(|end| self.lower(end)).into()));
        };
        for player in Player::BOTH {
            if let Ok(question) = self.raise(Question { player, target: Dyadic::ZERO }) {
                cyclic.ask(&question, work, &watch)?;
            }
        }
        if is_exact { cyclic.solve(work, &watch) } else { Ok(()) }
    }
}

fn lower(top: Dyadic, bridges: &[(Dyadic, Player)]) -> Dyadic {
    bridges.iter().rev().fold(top, |top, (beside, owner)| on_edge(&top, *owner) + beside)
}
