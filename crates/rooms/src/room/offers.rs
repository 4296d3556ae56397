//! What needs the consent of both players.

use hackenbush_api::{Failure, Picture};

use super::{Phase, Proposal, Room, Seat, State};
use crate::Time;

impl Room {
    pub(super) fn may_offer(&self, seat: Seat, proposal: Proposal) -> bool {
        let State { phase, hints, .. } = self.state;
        match proposal {
            Proposal::TakeBack => phase == Phase::Playing && self.last_move_of(seat).is_some(),
            Proposal::Hints => phase == Phase::Playing && !hints,
            Proposal::Rematch | Proposal::Redraw => phase == Phase::Over,
        }
    }

    fn last_move_of(&self, seat: Seat) -> Option<usize> {
        let back = if self.state.to_act() == Some(seat) { 2 } else { 1 };
        self.state.moves.len().checked_sub(back)
    }

    /// Carries out what `asker` proposed.
    pub(super) fn grant(
        &mut self,
        asker: Seat,
        proposal: Proposal,
        now: Time,
    ) -> Result<(), Failure> {
        let (kept, state) = (self.last_move_of(asker), &mut self.state);
        match proposal {
            Proposal::Hints => state.hints = true,
            Proposal::TakeBack => {
                state.moves.truncate(kept.unwrap_or(0));
                self.judge(now)?;
            }
            Proposal::Rematch => {
                [state.blue, state.starter] = [state.blue, state.starter].map(|seat| Some(!seat?));
                self.clear();
                self.start(now)?;
            }
            Proposal::Redraw => {
                (state.phase, state.drawer) = (Phase::Drawing, !state.drawer);
                (state.blue, state.starter) = (None, None);
                self.clear();
                let (title, dots, edges) = Default::default();
                self.set_picture(Picture { title, dots, edges, moves: vec![], ..*self.picture })?;
            }
        }
        Ok(())
    }

    fn clear(&mut self) {
        let state = &mut self.state;
        (state.moves, state.ending, state.hints, state.clock) = (Vec::new(), None, false, None);
    }
}
