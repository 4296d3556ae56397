//! A chess clock, with Fischer's increment.

use hackenbush_api::Failure;
use serde::{Deserialize, Serialize};

use super::Seat;
use crate::Time;

const MAX_SECONDS: u32 = 3 * 3600;

/// Each player's `seconds`, and the `increment` in seconds that each cut adds.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

impl TimeControl {
    pub fn checked(self) -> Result<Self, Failure> {
        if (1..=MAX_SECONDS).contains(&self.seconds) && self.increment <= MAX_SECONDS {
            Ok(self)
        } else {
            Err(Failure::input("a clock has from one second to three hours"))
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Clock {
    /// By seat, when the clock was last stopped.
    left: [Time; 2],
    increment: Time,
    running: Option<(Seat, Time)>,
}

impl Clock {
    pub fn new(TimeControl { seconds, increment }: TimeControl) -> Self {
        let [left, increment] = [seconds, increment].map(|seconds| Time::from(seconds) * 1000);
        Self { left: [left; 2], increment, running: None }
    }

    pub fn left(&self, seat: Seat, now: Time) -> Time {
        let since = self.running.filter(|&(whose, _)| whose == seat).map_or(now, |(_, at)| at);
        self.left[seat as usize].saturating_sub(now.saturating_sub(since))
    }

    /// Whose time is running, and when it runs out.
    pub fn deadline(&self) -> Option<(Seat, Time)> {
        self.running.map(|(seat, since)| (seat, since + self.left[seat as usize]))
    }

    /// Stops, and then runs for `next` if there is one.
    pub fn switch(&mut self, next: Option<Seat>, now: Time) {
        self.left = [Seat::Host, Seat::Guest].map(|seat| self.left(seat, now));
        self.running = next.map(|seat| (seat, now));
    }

    pub fn add_increment(&mut self) {
        if let Some((seat, _)) = self.running {
            self.left[seat as usize] += self.increment;
        }
    }

    /// Nobody loses the time for which the server was down.
    pub fn forgive_until(&mut self, started: Time) {
        self.running = self.running.map(|(seat, since)| (seat, since.max(started)));
    }
}
