//! The game tree, whole or pruned to best play.

use std::cmp::Ordering;

use hackenbush_core::{Cut, Goal, LoopyValue, Position, Solver};
use hackenbush_values::{Limit, Outcome, Player, Refusal, Reservation, Unsolved, Value};

use crate::analyser::Analyser;
use crate::{Level, Opponent};

/// The work that the values of one position may take. Beyond it, only winners are found.
const VALUE_WORK: usize = 20_000;

/// About what a position takes: for itself, and for each edge.
const NODE_BYTES: usize = 512;
const EDGE_BYTES: usize = 48;

/// Which cuts a [`Tree`] follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Branches {
    /// Every cut of both players, to this depth. As in the books, the players need not alternate.
    All(usize),
    /// Every first cut, with a winning reply if there is one.
    Replies,
    /// The players' best cuts in turn, to the end of the game. A draw has none.
    Best,
}

/// Part of a game tree.
///
/// A best cut wins if any does. Where the values are found quickly, no other cut leaves a better one.
///
/// ```
/// use hackenbush_core::Solver;
/// use hackenbush_formats::Drawing;
/// use hackenbush_play::{Branches, Tree};
/// use hackenbush_values::Player;
///
/// let position = Drawing::from_stalks("BR + R")?.position()?;
/// let tree = Tree::grow(&position, Branches::Best, Some(Player::Red), &Solver::default())?;
/// let cuts = tree.nodes[1..].iter().map(|node| node.step.as_ref().unwrap().cut.to_string());
/// assert_eq!(cuts.collect::<Vec<_>>(), ["2", "1", "3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tree {
    /// The root, then each branch in full: Blue's first, by ascending edge.
    pub nodes: Vec<TreeNode>,
    /// What stopped the work. With `None`, the tree is complete.
    pub unsolved: Option<Unsolved>,
}

/// A position in a [`Tree`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeNode {
    /// The move that leads here. The root has none.
    pub step: Option<TreeStep>,
    /// How many moves lead here.
    pub depth: usize,
    /// What stands.
    pub position: Position,
    /// Who wins it; `None` if it is a draw.
    pub outcome: Option<Outcome>,
    /// Its value, if it has one that is found quickly.
    pub value: Option<Value>,
    /// The same, where play can go on for ever.
    pub loopy_value: Option<LoopyValue>,
}

/// A move in a [`Tree`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeStep {
    /// The place among the nodes of the position that it is made in.
    pub parent: usize,
    /// Who makes it.
    pub player: Player,
    /// The cut.
    pub cut: Cut,
}

/// Every cut was asked for, and a long stalk has too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a long stalk has too many cuts to list, so only best play can be followed")]
pub struct TooManyCuts;

impl Tree {
    /// A tree stops at [`Limit::Size`] when it has this many positions.
    pub const MAX_NODES: usize = 100_000;

    /// The tree in which `first` makes the first cut, or either player does.
    pub fn grow(
        root: &Position,
        branches: Branches,
        first: Option<Player>,
        solver: &Solver,
    ) -> Result<Self, TooManyCuts> {
        if root.has_heights() && !matches!(branches, Branches::Best | Branches::All(0)) {
            return Err(TooManyCuts);
        }
        let reservation = solver.budget().empty_reservation();
        let mut grower = Grower { branches, first, solver, reservation, nodes: Vec::new() };
        let unsolved = grower.grow(root).err();
        Ok(Self { nodes: grower.nodes, unsolved })
    }
}

impl TreeNode {
    /// Whether the move that leads here wins for its player. At the root it is false.
    pub fn is_won_by_mover(&self) -> bool {
        let both = self.step.as_ref().zip(self.outcome);
        both.is_some_and(|(step, outcome)| outcome.winner(!step.player) == step.player)
    }
}

struct Grower<'a> {
    branches: Branches,
    first: Option<Player>,
    solver: &'a Solver,
    reservation: Reservation,
    nodes: Vec<TreeNode>,
}

impl Grower<'_> {
    fn grow(&mut self, root: &Position) -> Result<(), Unsolved> {
        self.add(root.clone(), None)?;
        let mut waiting = self.steps_from_last()?;
        while let Some(step) = waiting.pop() {
            let position = self.nodes[step.parent].position.play(&step.cut);
            self.add(position.expect("the cut is legal"), Some(step))?;
            waiting.extend(self.steps_from_last()?);
        }
        Ok(())
    }

    fn add(&mut self, position: Position, step: Option<TreeStep>) -> Result<(), Unsolved> {
        self.solver.budget().check()?;
        if self.nodes.len() == Tree::MAX_NODES {
            return Err(Limit::Size.into());
        }
        let bytes = NODE_BYTES + position.standing_count() * EDGE_BYTES;
        self.reservation.resize(self.reservation.bytes() + bytes)?;
        let quick = Analyser::with_work_limit(self.solver.budget(), VALUE_WORK);
        let valued =
            position.rules().has_values().then(|| quick.solver().find(&position, Goal::Value));
        let value = valued.as_ref().and_then(|solution| solution.value().cloned());
        let loopy_value = valued.and_then(|solution| solution.loopy_value().cloned());
        let known = value.as_ref().map(|value| Ok(value.outcome()));
        let outcome = match known.unwrap_or_else(|| self.solver.outcome(&position)) {
            Ok(outcome) => Some(outcome),
            Err(unfinished) if unfinished.cause() == Refusal::Drawn.into() => None,
            Err(unfinished) => return Err(unfinished.cause()),
        };
        let depth = step.as_ref().map_or(0, |step| self.nodes[step.parent].depth + 1);
        self.nodes.push(TreeNode { step, depth, position, outcome, value, loopy_value });
        Ok(())
    }

    /// The moves to follow from the newest node, last first.
    fn steps_from_last(&self) -> Result<Vec<TreeStep>, Unsolved> {
        let (parent, mut steps) = (self.nodes.len() - 1, Vec::new());
        let node = &self.nodes[parent];
        let to_move = node.step.as_ref().map_or(self.first, |step| Some(!step.player));
        for player in Player::BOTH {
            let has_turn = to_move.is_none_or(|mover| mover == player);
            let every = || node.position.legal_edges(player).into_iter().map(Cut::from).collect();
            let cuts: Vec<Cut> = match (self.branches, node.depth) {
                (Branches::All(most), depth) if depth < most && (has_turn || depth > 0) => every(),
                (Branches::Replies, 0) if has_turn => every(),
                (Branches::Replies, 1) if has_turn && !node.is_won_by_mover() => {
                    Vec::from_iter(self.best_cut(node, player)?)
                }
                (Branches::Best, _) if has_turn => Vec::from_iter(self.best_cut(node, player)?),
                _ => Vec::new(),
            };
            steps.extend(cuts.into_iter().map(|cut| TreeStep { parent, player, cut }));
        }
        steps.reverse();
        Ok(steps)
    }

    fn best_cut(&self, node: &TreeNode, player: Player) -> Result<Option<Cut>, Unsolved> {
        let position = &node.position;
        let Some(outcome) = node.outcome.filter(|_| !position.legal_edges(player).is_empty())
        else {
            return Ok(None);
        };
        let wins = outcome.winner(player) == player;
        if let Some(cut) =
            node.value.as_ref().and_then(|_| self.best_by_value(position, player, wins))
        {
            return Ok(Some(cut));
        }
        if !wins {
            return Ok(Opponent::new(Level::Skilled, 0).choose(
                position,
                player,
                self.solver.budget(),
            ));
        }
        let solution = self.solver.find(position, Goal::WinningCut(player));
        let cut = solution.winning_cut(player);
        cut.map(Some).ok_or_else(|| solution.unsolved().expect("the winner has a winning cut"))
    }

    /// A cut whose value no other's betters, if all the values are found quickly.
    fn best_by_value(&self, position: &Position, player: Player, wins: bool) -> Option<Cut> {
        let quick = Analyser::with_work_limit(self.solver.budget(), VALUE_WORK);
        let moves = (!position.has_stalks()).then(|| quick.solver().moves(position))?;
        let better = if player == Player::Blue { Ordering::Greater } else { Ordering::Less };
        let mut best: Option<(_, Value)> = None;
        for (edge, value) in moves.iter() {
            let value = value?;
            let is_open = position.colour(edge)?.is_open_to(player);
            if !is_open || (wins && value.outcome().winner(!player) != player) {
                continue;
            }
            let order = best.as_ref().map(|(_, best)| value.compare(best, self.solver.budget()));
            if order.transpose().ok()?.is_none_or(|order| order == Some(better)) {
                best = Some((edge, value));
            }
        }
        best.map(|(edge, _)| edge.into())
    }
}
