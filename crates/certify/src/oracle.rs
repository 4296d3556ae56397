//! Puts the checker's positions to the solver. Nothing that it answers is taken on trust.

use std::collections::HashMap;

use hackenbush_checker::{Load, Number, Picture, Player, Position, Rules, Turn, Vertex};
use hackenbush_core::{self as core, Colour, EdgeList, GROUND, Progress, Solver};
use hackenbush_values::{self as values, Outcome, Value};

use crate::Uncertified;

/// The solver's name for each of the rules, and the checker's.
pub const RULES: [(core::Rules, Rules); 3] = [
    (core::Rules::Normal, Rules::Normal),
    (core::Rules::Misere, Rules::Misere),
    (core::Rules::Childish, Rules::Childish),
];

pub fn player(player: values::Player) -> Player {
    if player == values::Player::Blue { Player::Blue } else { Player::Red }
}

pub fn winners(outcome: Outcome) -> [Player; 2] {
    values::Player::BOTH.map(|starter| player(outcome.winner(starter)))
}

pub fn number(value: &Value) -> Result<Number, Uncertified> {
    let number = value.as_number().ok_or(Uncertified::Disagreement)?;
    Number::parse(&number.to_string()).ok_or(Uncertified::TooFine)
}

pub struct Oracle(Solver);

impl Oracle {
    pub fn new(solver: &Solver) -> Self {
        // Its bounds would be about other pictures than the caller's.
        Self(solver.clone().progress(Progress::default()))
    }

    pub fn wins(
        &self,
        picture: &Picture,
        (player, turn): (Player, Turn),
        position: &Position,
    ) -> Result<bool, Uncertified> {
        let starter = if turn == Turn::First { player } else { player.other() };
        let [blue_starts, red_starts] = winners(self.0.outcome(&drawn(picture, position))?);
        Ok(player == if starter == Player::Blue { blue_starts } else { red_starts })
    }

    pub fn value(&self, picture: &Picture, position: &Position) -> Result<Number, Uncertified> {
        number(&self.0.value(&drawn(picture, position))?)
    }
}

/// The position with stalks for its loads.
fn drawn(picture: &Picture, position: &Position) -> core::Position {
    let mut names = HashMap::from([(position.root, GROUND)]);
    let mut name = |vertex| {
        let next = names.len() as Vertex;
        *names.entry(vertex).or_insert(next)
    };
    let edges = position.edges.iter().map(|&edge| picture.edges[edge]);
    let mut edges: EdgeList =
        edges.map(|edge| (edge.ends.map(&mut name), colour(edge.owner))).collect();
    for (&vertex, &Load { number, heap }) in &position.loads {
        for stalk in [stalk(number), vec![Colour::Green; heap as usize]] {
            stalk.into_iter().fold(name(vertex), |foot, colour| {
                let top = edges.vertex_count() as Vertex;
                edges.push([foot, top], colour);
                top
            });
        }
    }
    let rules = RULES.iter().find(|(_, rules)| *rules == picture.rules);
    core::Position::new(edges).under(rules.expect("the solver knows all the rules").0)
}

fn colour(owner: Option<Player>) -> Colour {
    match owner {
        Some(Player::Blue) => Colour::Blue,
        Some(Player::Red) => Colour::Red,
        None => Colour::Green,
    }
}

/// The stalk worth `number`, from the ground up. Its top edge's cut leaves the later-born option.
fn stalk(mut number: Number) -> Vec<Colour> {
    let mut colours = Vec::new();
    let option = |player: Player, number| player.sees(number).blue_option().map(|n| player.sees(n));
    loop {
        let (owner, below) = match (option(Player::Blue, number), option(Player::Red, number)) {
            (Some(low), Some(high)) if option(Player::Blue, high) == Some(low) => {
                (Player::Red, high)
            }
            (Some(low), _) => (Player::Blue, low),
            (None, Some(high)) => (Player::Red, high),
            (None, None) => return colours.into_iter().rev().collect(),
        };
        colours.push(colour(Some(owner)));
        number = below;
    }
}
