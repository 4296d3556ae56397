//! Where a method writes what it proves, as it goes, so that nothing is lost when a limit runs out.

use hackenbush_values::{ByPlayer, Outcome, Player, Refusal, Value};

use super::{Bounds, Heights, LoopyValue, Reason};
use crate::Position;
use crate::graph::Graph;

/// What the caller wants. A method does no search beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The winner.
    Outcome,
    /// The value, and so the winner.
    Value,
    /// A cut that wins for this player, or else the proof that none does.
    WinningCut(Player),
    /// The winner and every winning cut.
    Cuts,
    /// The winner first, since it is cheapest; then the winning cuts and the value.
    Everything,
}

impl Goal {
    pub(super) fn wants_cuts(self) -> bool {
        !matches!(self, Self::Outcome | Self::Value)
    }

    pub(super) fn wants_value(self) -> bool {
        matches!(self, Self::Value | Self::Everything)
    }
}

/// The facts proved so far about one graph.
#[derive(Clone, Debug)]
pub struct Findings {
    pub value: Option<Value>,
    /// Numbers that enclose the value, while the value itself is unknown.
    pub bounds: Option<Bounds>,
    pub outcome: Option<Outcome>,
    /// For each edge, whether cutting it wins. Empty unless the goal wants cuts.
    /// An edge that the player may not cut does not win.
    pub cut_wins: ByPlayer<Vec<Option<bool>>>,
    /// For each long edge in which some cut wins, by ascending edge: where.
    pub heights: ByPlayer<Vec<(u32, Heights)>>,
    pub reason: Option<Reason>,
    /// Why there is no value, in an answer that is otherwise complete.
    pub why_no_value: Option<Refusal>,
    pub loopy_value: Option<LoopyValue>,
    /// A draw has no outcome.
    pub is_drawn: bool,
}

impl Findings {
    pub fn new(graph: &Graph, goal: Goal) -> Self {
        let asked = if goal.wants_cuts() { graph.edges().colours() } else { &[] };
        let cut_wins = ByPlayer::from_fn(|player| {
            asked.iter().map(|colour| (!colour.is_open_to(player)).then_some(false)).collect()
        });
        let heights = ByPlayer::from_fn(|_| Vec::new());
        Self {
            value: None,
            bounds: None,
            outcome: None,
            cut_wins,
            heights,
            reason: None,
            why_no_value: None,
            loopy_value: None,
            is_drawn: false,
        }
    }

    /// As [`Self::new`], where a player who may not cut a long edge's first letter may cut another.
    pub fn about(position: &Position, goal: Goal) -> Self {
        let mut found = Self::new(position.graph(), goal);
        for long in position.long_edges().iter().filter(|_| goal.wants_cuts()) {
            for player in Player::BOTH.into_iter().filter(|&player| long.is_open_to(player)) {
                found.cut_wins[player][long.edge as usize] = None;
            }
        }
        found
    }

    /// Records the value, and the outcome that follows from it.
    pub fn settle_value(&mut self, value: Value) {
        self.outcome = Some(value.outcome());
        self.bounds = None;
        self.value = Some(value);
    }

    /// Whether the winner and every cut are known. The goal must want cuts.
    pub fn is_decided(&self) -> bool {
        self.outcome.is_some()
            && Player::BOTH.iter().all(|&player| !self.cut_wins[player].contains(&None))
    }

    /// Records that no cut wins for a player who is known to lose by starting.
    pub fn losers_cuts_lose(&mut self) {
        for player in Player::BOTH {
            if self.outcome.is_some_and(|outcome| outcome.winner(player) != player) {
                self.other_cuts_lose(player);
            }
        }
    }

    /// Records that none of the player's undecided cuts wins.
    pub fn other_cuts_lose(&mut self, player: Player) {
        self.cut_wins[player].iter_mut().for_each(|wins| *wins = wins.or(Some(false)));
    }
}

/// The value that each edge's cut leaves.
#[derive(Clone, Debug)]
pub enum CutValues {
    Unknown,
    /// Compact, for green pictures of millions of edges.
    Nimbers(Vec<u32>),
    /// `None` where a limit ran out first.
    Values(Vec<Option<Value>>),
    /// Under misère rules a cut leaves a winner, but no value.
    Outcomes(Vec<Option<Outcome>>),
}

impl CutValues {
    pub fn get(&self, edge: u32) -> Option<Value> {
        match self {
            Self::Unknown | Self::Outcomes(_) => None,
            Self::Nimbers(heaps) => Some(Value::nimber(heaps[edge as usize].into())),
            Self::Values(values) => values[edge as usize].clone(),
        }
    }

    pub fn outcome(&self, edge: u32) -> Option<Outcome> {
        match self {
            Self::Outcomes(outcomes) => outcomes[edge as usize],
            _ => self.get(edge).map(|value| value.outcome()),
        }
    }
}
