//! The answer of `verify`.

use serde::Serialize;

use crate::checker::{Claim, Number, Player, Rules, Theorem};

/// What a certificate proves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Proved {
    /// The ends and the colour of each edge. Vertex 0 is the ground.
    pub picture: Vec<(u32, u32, &'static str)>,
    /// `normal`, `misere` or `childish`.
    pub rules: &'static str,
    /// The value in plain notation, unless only the winner is proved.
    pub value: Option<String>,
    /// `blue`, `red`, `first` or `second`.
    pub outcome: &'static str,
    /// How many lemmas the proof has.
    pub lemmas: usize,
}

impl From<&Theorem> for Proved {
    fn from(Theorem { picture, claim, lemmas }: &Theorem) -> Self {
        let name = |player| if player == Player::Blue { "blue" } else { "red" };
        let edges = picture.edges.iter();
        Self {
            picture: edges
                .map(|it| (it.ends[0], it.ends[1], it.owner.map_or("green", name)))
                .collect(),
            rules: match picture.rules {
                Rules::Normal => "normal",
                Rules::Misere => "misere",
                Rules::Childish => "childish",
            },
            value: if let Claim::Value(value) = claim { Some(value.to_string()) } else { None },
            outcome: match *claim {
                Claim::Value(Number::ZERO) | Claim::Winners([Player::Red, Player::Blue]) => {
                    "second"
                }
                Claim::Value(value) if value > Number::ZERO => "blue",
                Claim::Value(_) => "red",
                Claim::Winners([Player::Blue, Player::Red]) => "first",
                Claim::Winners([winner, _]) => name(winner),
            },
            lemmas: *lemmas,
        }
    }
}
