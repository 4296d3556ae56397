//! What the solver hands back. Everything in it is proved.

use hackenbush_values::{Outcome, Player, Refusal, Unsolved, Value};

use super::findings::{CutValues, Findings};
use super::{Bounds, LoopyValue, Reason};
use crate::{Cut, EdgeId, Heights, Position, Rules};

/// The value, the winner and the winning cuts of a position, or as much as was proved in time.
#[derive(Clone, Debug)]
pub struct Solution {
    position: Position,
    found: Findings,
    unsolved: Option<Unsolved>,
}

impl Solution {
    pub(super) fn new(position: Position, found: Findings, unsolved: Option<Unsolved>) -> Self {
        Self { position, found, unsolved }
    }

    /// The position that it is about.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What stopped the work. With `None`, the solution is complete.
    pub fn unsolved(&self) -> Option<Unsolved> {
        self.unsolved
    }

    /// The exact value. Under misère rules there is none; see also [`Self::why_no_value`].
    pub fn value(&self) -> Option<&Value> {
        self.found.value.as_ref()
    }

    /// Why an infinite picture's solution is complete without a value.
    pub fn why_no_value(&self) -> Option<Refusal> {
        self.found.why_no_value
    }

    /// The value of a picture in which play can go on for ever.
    pub fn loopy_value(&self) -> Option<&LoopyValue> {
        self.found.loopy_value.as_ref()
    }

    /// Whether it is proved that nobody wins, whoever starts. Then there is no outcome.
    pub fn is_drawn(&self) -> bool {
        self.found.is_drawn
    }

    /// Numbers that enclose the value, when the value itself is not known.
    pub fn bounds(&self) -> Option<&Bounds> {
        self.found.bounds.as_ref()
    }

    /// Who wins.
    pub fn outcome(&self) -> Option<Outcome> {
        self.found.outcome
    }

    /// How the value comes about.
    pub fn reason(&self) -> Option<&Reason> {
        self.found.reason.as_ref()
    }

    /// The value of the jungle, in a picture where green meets blue or red.
    pub fn jungle(&self) -> Option<&Value> {
        match self.reason()? {
            Reason::MountainAndJungle { jungle, .. } => jungle.as_ref(),
            _ => None,
        }
    }

    /// Every cut that wins for `player` moving first, ascending; `None` if some are undecided.
    pub fn winning_cuts(&self, player: Player) -> Option<Vec<EdgeId>> {
        let wins = &self.found.cut_wins[player];
        let decided = wins.len() == self.position.graph().edge_count() && !wins.contains(&None);
        decided.then(|| self.proved_cuts(player, true))
    }

    /// The legal cuts proved so far to win for `player`, ascending.
    pub fn cuts_known_to_win(&self, player: Player) -> Vec<EdgeId> {
        self.proved_cuts(player, true)
    }

    /// The legal cuts proved so far to lose for `player`, or only to draw, ascending.
    pub fn cuts_known_to_lose(&self, player: Player) -> Vec<EdgeId> {
        self.proved_cuts(player, false)
    }

    /// A cut that is proved to win for `player`, with its height if the edge is long. It is a
    /// pass only if no other is known, so that such cuts bring the game to an end.
    pub fn winning_cut(&self, player: Player) -> Option<Cut> {
        let wins = (0..).zip(&self.found.cut_wins[player]).filter(|(_, wins)| **wins == Some(true));
        let mut edges = wins.map(|(edge, _)| self.position.id_of(edge));
        let edge = edges.clone().find(|&edge| !self.position.is_twigs(edge)).or(edges.next())?;
        let height = self.winning_heights(player, edge).next().map(|at| at.lowest().clone());
        Some(Cut { edge, height })
    }

    /// Where cuts in the long edge `edge` are proved to win for `player`, by ascending height.
    pub fn winning_heights(&self, player: Player, edge: EdgeId) -> impl Iterator<Item = &Heights> {
        let (all, edges) = (&self.found.heights[player], self.position.graph_edges(edge));
        let own = all[all.partition_point(|(edge, _)| *edge < edges.start)..].iter();
        own.take_while(move |(edge, _)| *edge < edges.end).map(|(_, heights)| heights)
    }

    fn proved_cuts(&self, player: Player, winning: bool) -> Vec<EdgeId> {
        let wins = &self.found.cut_wins[player];
        let is = |edge: u32, won| wins.get(edge as usize) == Some(&Some(won));
        if winning {
            let edges = (0..wins.len() as u32).filter(|&edge| is(edge, true));
            let mut edges: Vec<_> = edges.map(|edge| self.position.id_of(edge)).collect();
            edges.dedup();
            return edges;
        }
        let mut edges = self.position.legal_edges(player);
        edges.retain(|&edge| self.position.graph_edges(edge).all(|edge| is(edge, false)));
        edges
    }

    /// `lack` is why a complete solution does not have the part.
    pub(super) fn require<T>(
        self,
        part: impl Fn(&Self) -> Option<T>,
        lack: Option<Refusal>,
    ) -> Result<T, Unfinished> {
        let cause = self.unsolved.or(lack.map(Unsolved::from));
        part(&self).ok_or_else(|| Unfinished {
            cause: cause.expect("a method either reaches its goal or says why not"),
            proved: Box::new(self),
        })
    }
}

/// The answer was not found: a limit ran out, or the question was refused.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Unfinished {
    cause: Unsolved,
    proved: Box<Solution>,
}

impl Unfinished {
    /// The limit or the refusal.
    pub fn cause(&self) -> Unsolved {
        self.cause
    }

    /// What was proved by then.
    pub fn proved(&self) -> &Solution {
        &self.proved
    }
}

/// The value that each cut leaves, or as many of them as were found in time.
#[derive(Clone, Debug)]
pub struct Moves {
    position: Position,
    values: CutValues,
    /// See [`Position::barred_edges`].
    barred: Vec<bool>,
    len: usize,
    unsolved: Option<Unsolved>,
}

impl Moves {
    pub(super) fn new(position: Position, values: CutValues, unsolved: Option<Unsolved>) -> Self {
        let barred = position.barred_edges();
        let len = position.graph().edge_count() - position.long_edges().len();
        let moves = Self { position, values, barred, len, unsolved };
        if moves.barred.is_empty() { moves } else { Self { len: moves.listed().count(), ..moves } }
    }

    /// What stopped the work. With `None`, every cut has its value.
    pub fn unsolved(&self) -> Option<Unsolved> {
        self.unsolved
    }

    /// How many cuts are listed.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The long edges, ascending. They have too many cuts to list.
    pub fn left_out(&self) -> Vec<EdgeId> {
        let long_edges = self.position.long_edges().iter();
        let mut edges: Vec<_> = long_edges.map(|long| self.position.id_of(long.edge)).collect();
        edges.dedup();
        edges
    }

    /// Whether no cut is listed.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The rules of play.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// Each edge that may be cut, ascending, with the value that its cut leaves: under misère
    /// rules, none. Long edges are left out.
    pub fn iter(&self) -> impl Iterator<Item = (EdgeId, Option<Value>)> + '_ {
        self.listed().map(|edge| (self.position.id_of(edge), self.values.get(edge)))
    }

    /// The same edges as in [`Self::iter`], with who wins after each cut.
    pub fn outcomes(&self) -> impl Iterator<Item = (EdgeId, Option<Outcome>)> + '_ {
        self.listed().map(|edge| (self.position.id_of(edge), self.values.outcome(edge)))
    }

    fn listed(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.position.graph().edge_count() as u32).filter(|&edge| {
            self.position.long_edge(edge).is_none() && self.barred.get(edge as usize) != Some(&true)
        })
    }
}
