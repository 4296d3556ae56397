//! What each event does to a room.

use std::sync::Arc;

use hackenbush_api::{Colour, Failure, Move, Picture, Player};

use super::event::Choice;
use super::{Action, Clock, Ending, Event, Offer, Phase, Reason, Room, RoomOptions};
use super::{Seat, State, TimeControl};
use crate::access::TokenHash;
use crate::{Time, require};

/// Only a long stalk allows more moves than this, or a height.
const MAX_MOVES: usize = 5000;
const MAX_HEIGHT_BYTES: usize = 200;

impl Room {
    pub fn new(host: TokenHash, options: RoomOptions, now: Time) -> Result<Self, Failure> {
        let RoomOptions { picture, side, clock } = options;
        let seat_of = |colour| if Some(colour) == side { Seat::Host } else { Seat::Guest };
        let state = State {
            version: 1,
            changed: now,
            drawn: 1,
            step: 0,
            last_actions: [None, None],
            tokens: [Some(host), None],
            phase: Phase::Drawing,
            drawer: Seat::Host,
            blue: side.map(|_| seat_of(Player::Blue)),
            starter: side.map(|_| seat_of(picture.first)),
            moves: Vec::new(),
            ending: None,
            offer: None,
            hints: false,
            control: clock.map(TimeControl::checked).transpose()?,
            clock: None,
        };
        let picture = Arc::new(Picture { moves: Vec::new(), ..picture });
        let mut room = Self { standing: state.standing(&picture)?, picture, state };
        if side.is_some() {
            room.require_edges()?;
            room.start(now)?;
        }
        Ok(room)
    }

    /// The room after `event`. Its version is the same if nothing has changed.
    pub fn after(&self, event: Event, now: Time) -> Result<Self, Failure> {
        let mut next = self.clone();
        (next.state.version, next.state.changed) = (self.state.version + 1, now);
        // What comes too late for the clock counts for nothing.
        if let Some((loser, _)) = self.deadline().filter(|&(_, deadline)| deadline <= now) {
            next.end(!loser, Reason::Time, now);
            next.state.step += 1;
            return Ok(next);
        }
        match event {
            Event::Join(who) if !self.state.is_full() && self.state.seat_of(&who).is_none() => {
                next.state.tokens[Seat::Guest as usize] = Some(who);
            }
            Event::Join(_) | Event::Tick => return Ok(self.clone()),
            Event::Draw(who, picture) => {
                self.require_turn(self.seat(&who)?, Phase::Drawing)?;
                next.set_picture(picture)?;
            }
            Event::Act(who, step, action) => {
                let (seat, sent) = (self.seat(&who)?, Some((step, action.clone())));
                if self.state.last_actions[seat as usize] == sent {
                    return Ok(self.clone());
                }
                require(step == self.state.step, "the game has moved on since then")?;
                let takes_step = !matches!(action, Action::Offer(_) | Action::Decline);
                next.act(seat, action, now)?;
                if takes_step {
                    (next.state.step, next.state.offer) = (step + 1, None);
                    next.state.last_actions[seat as usize] = sent;
                }
            }
        }
        Ok(next)
    }

    /// Whose time is running, and when it runs out.
    pub fn deadline(&self) -> Option<(Seat, Time)> {
        self.state.clock.as_ref()?.deadline()
    }

    fn act(&mut self, seat: Seat, action: Action, now: Time) -> Result<(), Failure> {
        require(self.state.is_full(), "the other player has not come yet")?;
        match action {
            Action::FinishDrawing => {
                self.require_turn(seat, Phase::Drawing)?;
                self.require_edges()?;
                self.state.phase = Phase::Choosing;
            }
            Action::Choose(choice) => self.choose(seat, choice, now)?,
            Action::Cut(cut) => self.cut(seat, &cut, now)?,
            Action::Resign => {
                require(self.state.phase == Phase::Playing, "no game is being played")?;
                self.end(!seat, Reason::Resignation, now);
            }
            Action::Offer(proposal) => {
                require(self.may_offer(seat, proposal), "that cannot be asked for now")?;
                self.state.offer = Some(Offer { by: seat, proposal });
            }
            Action::Accept(proposal) => {
                let is_offered = self.state.offer == Some(Offer { by: !seat, proposal });
                require(is_offered, "the other player is not asking for that")?;
                self.grant(!seat, proposal, now)?;
            }
            Action::Decline => self.state.offer = None,
        }
        Ok(())
    }

    /// The player who did not draw takes a colour or a turn, and the drawer has the other choice.
    fn choose(&mut self, seat: Seat, choice: Choice, now: Time) -> Result<(), Failure> {
        self.require_turn(seat, Phase::Choosing)?;
        let state = &mut self.state;
        let (open, taker) = match choice {
            Choice::Blue => (&mut state.blue, seat),
            Choice::Red => (&mut state.blue, !seat),
            Choice::First => (&mut state.starter, seat),
            Choice::Second => (&mut state.starter, !seat),
        };
        require(open.replace(taker).is_none(), "that has been chosen already")?;
        let mut edges = self.picture.edges.iter();
        if edges.all(|edge| edge.colour == Colour::Green && edge.stalk.is_none()) {
            // Nothing hangs on the colours.
            state.blue = state.blue.or(state.starter);
        }
        if state.blue.and(state.starter).is_some() { self.start(now) } else { Ok(()) }
    }

    fn cut(&mut self, seat: Seat, cut: &Move, now: Time) -> Result<(), Failure> {
        self.require_turn(seat, Phase::Playing)?;
        require(self.state.moves.len() < MAX_MOVES, "a live game has at most 5,000 moves")?;
        let is_short = cut.height.as_ref().is_none_or(|height| height.len() <= MAX_HEIGHT_BYTES);
        require(is_short, "a height in a live game has at most 200 characters")?;
        self.state.moves.push(Move::from(&cut.cut()?));
        self.state.clock.iter_mut().for_each(Clock::add_increment);
        self.judge(now)
    }

    pub(super) fn set_picture(&mut self, picture: Picture) -> Result<(), Failure> {
        self.picture =
            Arc::new(Picture { moves: Vec::new(), rules: self.picture.rules, ..picture });
        self.state.drawn = self.state.version;
        self.standing = self.state.standing(&self.picture)?;
        Ok(())
    }

    pub(super) fn start(&mut self, now: Time) -> Result<(), Failure> {
        (self.state.phase, self.state.clock) = (Phase::Playing, self.state.control.map(Clock::new));
        self.judge(now)
    }

    /// Checks the moves, and ends the game or passes the turn.
    pub(super) fn judge(&mut self, now: Time) -> Result<(), Failure> {
        self.standing = self.state.standing(&self.picture)?;
        // The clock waits until both players have shown that they are there.
        let next = self.state.to_act().filter(|_| self.state.moves.len() >= 2);
        self.state.clock.iter_mut().for_each(|clock| clock.switch(next, now));
        if let Some((winner, blue)) = self.standing.winner().zip(self.state.blue) {
            self.end(if winner == Player::Blue { blue } else { !blue }, Reason::NoCut, now);
        }
        Ok(())
    }

    fn end(&mut self, winner: Seat, reason: Reason, now: Time) {
        let state = &mut self.state;
        (state.phase, state.ending) = (Phase::Over, Some(Ending { winner, reason }));
        state.offer = None;
        state.clock.iter_mut().for_each(|clock| clock.switch(None, now));
    }

    fn seat(&self, who: &TokenHash) -> Result<Seat, Failure> {
        self.state.seat_of(who).ok_or_else(|| Failure::input("only the two players may do that"))
    }

    fn require_turn(&self, seat: Seat, phase: Phase) -> Result<(), Failure> {
        require(self.state.phase == phase, "that cannot be done now")?;
        require(self.state.to_act() == Some(seat), "it is not your turn")
    }

    fn require_edges(&self) -> Result<(), Failure> {
        require(!self.standing.is_empty(), "nothing stands on the ground yet")
    }
}
