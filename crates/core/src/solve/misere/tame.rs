//! Parts that play like positions of misère Nim. `docs/theory/rules.md` has the proofs.

use hackenbush_values::{Limit, Reservation};
use rustc_hash::FxHashMap;

use super::part::{Part, Sum};
use crate::solve::Work;
use crate::solve::search::BudgetPoll;

/// The kind of Nim position that a tame game plays like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Genus {
    nimber: u8,
    /// Whether it is like a position with no heap above 1.
    is_fickle: bool,
}

impl Genus {
    /// The heap beside which its mover loses under misère rules. Alone, the mover loses at 0.
    pub fn misere_nimber(self) -> u8 {
        self.nimber ^ u8::from(self.is_fickle)
    }
}

/// The genus of each part that has been examined, or `None` if it is not shown to be tame.
pub struct Genera {
    known: FxHashMap<Part, Option<Genus>>,
    reservation: Reservation,
    poll: BudgetPoll,
}

impl Genera {
    pub fn new(work: &Work) -> Self {
        let (reservation, poll) =
            (work.budget.empty_reservation(), BudgetPoll::new(&work.budget, 128));
        Self { known: FxHashMap::default(), reservation, poll }
    }

    /// The genus of a sum whose parts are all tame. This recurses as deep as a part's size.
    pub fn of(&mut self, sum: &Sum) -> Result<Option<Genus>, Limit> {
        let mut genus = Genus { nimber: sum.has_star.into(), is_fickle: true };
        for part in &sum.parts {
            let Some(own) = self.of_part(part)? else { return Ok(None) };
            genus.nimber ^= own.nimber;
            genus.is_fickle &= own.is_fickle;
        }
        Ok(Some(genus))
    }

    fn of_part(&mut self, part: &Part) -> Result<Option<Genus>, Limit> {
        if part.ends().is_empty() {
            return Ok(Some(Genus { nimber: part.nimber(), is_fickle: false }));
        }
        if let Some(&known) = self.known.get(part) {
            return Ok(known);
        }
        let alone = Sum { parts: [part.clone()].into_iter().collect(), has_star: false };
        let (mut tame, mut options) = (Vec::new(), Vec::new());
        for option in self.options(&alone)? {
            let genus = self.of(&option)?;
            tame.extend(genus);
            options.push((option, genus));
        }
        let nimber = part.nimber();
        let reaches = |misere| tame.iter().any(|option| option.misere_nimber() == misere);
        let genus = Genus { nimber, is_fickle: nimber < 2 && reaches(0) == (nimber == 0) };
        let mut is_tame = (0..nimber).all(|lower| tame.iter().any(|option| option.nimber == lower))
            && (0..genus.misere_nimber().min(2)).all(reaches);
        for (option, own) in options {
            let differs = own.is_some_and(|own| own.misere_nimber() != genus.misere_nimber());
            is_tame = is_tame && (differs || self.reverts(&option, genus)?);
        }
        if self.reservation.resize(self.reservation.bytes() + 128 + alone.heap_bytes()).is_err() {
            self.known = FxHashMap::default();
            self.reservation.resize(0)?;
        }
        Ok(*self.known.entry(part.clone()).or_insert(is_tame.then_some(genus)))
    }

    /// Whether a move to `option` can be answered, in any tame sum, by a move back to `genus`.
    fn reverts(&mut self, option: &Sum, genus: Genus) -> Result<bool, Limit> {
        let (mut normal, mut misere) = (false, false);
        for reply in self.options(option)? {
            if let Some(own) = self.of(&reply)? {
                normal |= own.nimber == genus.nimber;
                misere |= own.misere_nimber() == genus.misere_nimber();
            }
            if normal && (misere || genus.nimber > 1) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn options(&mut self, sum: &Sum) -> Result<Vec<Sum>, Limit> {
        let mut options = Vec::new();
        for (index, part) in sum.parts.iter().enumerate() {
            options.extend(part.moves().map(|(play, _)| sum.after(index, play)));
        }
        options.extend(sum.has_star.then(|| Sum { has_star: false, ..sum.clone() }));
        self.poll.spend(options.len())?;
        Ok(options)
    }
}
