//! The rules of play, and which cuts they allow.

use std::fmt;
use std::str::FromStr;

use hackenbush_values::{Ordinal, Player};

use super::{EdgeId, Position};
use crate::{Colour, Vertex};

/// How a game is played and won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The last player to cut wins.
    #[default]
    Normal,
    /// The last player to cut loses.
    Misere,
    /// The last player to cut wins, but a blue or red cut may not drop another edge.
    Childish,
}

/// All that sets one kind of play apart, except how it is solved.
struct Variant {
    name: &'static str,
    adjective: &'static str,
    summary: &'static str,
    last_cut_wins: bool,
    /// Whether a blue or red cut may drop other edges.
    any_cut_drops: bool,
}

impl Rules {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Normal, Self::Misere, Self::Childish];

    #[inline]
    const fn variant(self) -> Variant {
        const NORMAL: Variant = Variant {
            name: "normal",
            adjective: "normal",
            summary: "the last to cut wins",
            last_cut_wins: true,
            any_cut_drops: true,
        };
        match self {
            Self::Normal => NORMAL,
            Self::Misere => Variant {
                name: "misere",
                adjective: "misère",
                summary: "the last to cut loses",
                last_cut_wins: false,
                ..NORMAL
            },
            Self::Childish => Variant {
                name: "childish",
                adjective: "childish",
                summary: "only a green cut may drop other edges",
                any_cut_drops: false,
                ..NORMAL
            },
        }
    }

    /// The word for programs, which the rules display as.
    pub const fn name(self) -> &'static str {
        self.variant().name
    }

    /// The word for people, as in "under misère rules".
    pub const fn adjective(self) -> &'static str {
        self.variant().adjective
    }

    /// What sets them apart, as a clause.
    pub const fn summary(self) -> &'static str {
        self.variant().summary
    }

    /// Who wins when it is `stuck`'s turn, and that player cannot cut.
    #[inline]
    pub fn winner(self, stuck: Player) -> Player {
        if self.variant().last_cut_wins { !stuck } else { stuck }
    }

    /// Whether pictures have values, which add. Otherwise they have only winners.
    pub const fn has_values(self) -> bool {
        self.variant().last_cut_wins
    }

    /// Whether cutting an edge of this colour may make other edges fall.
    #[inline]
    pub fn may_drop(self, colour: Colour) -> bool {
        self.variant().any_cut_drops || colour == Colour::Green
    }
}

/// A name that no [`Rules`] have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` names no rules: they are {}", .0, Vec::from_iter(Rules::ALL.iter().map(|rules| rules.name())).join(", "))]
pub struct UnknownRules(String);

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        let lower = name.to_lowercase();
        let found =
            Self::ALL.iter().find(|rules| [rules.name(), rules.adjective()].contains(&&*lower));
        found.copied().ok_or_else(|| UnknownRules(name.to_owned()))
    }
}

impl Position {
    /// The same picture, played under `rules`.
    #[must_use]
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The rules of play.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The edges that `player` may cut, ascending. A long edge counts if some letter of it does.
    pub fn legal_edges(&self, player: Player) -> Vec<EdgeId> {
        let supports = (!self.rules.may_drop(player.into())).then(|| Supports::new(self));
        let is_legal = |&edge: &u32| {
            let top = supports.as_ref().and_then(|supports| supports.tops[edge as usize]);
            match (supports.as_ref().zip(top), self.long_edge(edge)) {
                (None, None) => self.graph.colour(edge).is_open_to(player),
                (None, Some(long)) => long.is_open_to(player),
                (Some((supports, top)), _) => {
                    self.has_green(edge)
                        || supports.is_leaf(top) && self.letter_by(edge, top) == Some(player.into())
                }
            }
        };
        let edges = (0..self.graph.edge_count() as u32).filter(is_legal);
        let mut edges: Vec<_> = edges.map(|edge| self.id_of(edge)).collect();
        edges.dedup();
        edges
    }

    /// For each edge of the graph, whether it holds up others that its cut may not drop.
    /// Empty if the rules let any cut drop others.
    pub(crate) fn barred_edges(&self) -> Vec<bool> {
        if self.rules.variant().any_cut_drops {
            return Vec::new();
        }
        let supports = Supports::new(self);
        let is_barred = |(top, &colour): (&Option<Vertex>, _)| {
            !self.rules.may_drop(colour) && top.is_some_and(|top| !supports.is_leaf(top))
        };
        supports.tops.iter().zip(self.graph.edges().colours()).map(is_barred).collect()
    }

    fn has_green(&self, edge: u32) -> bool {
        match self.long_edge(edge) {
            Some(long) => long.word().contains(Colour::Green),
            None => self.graph.colour(edge) == Colour::Green,
        }
    }

    /// The colour of `edge` where it meets `end`. A stalk of limit length has no last letter.
    fn letter_by(&self, edge: u32, end: Vertex) -> Option<Colour> {
        match self.long_edge(edge) {
            Some(long) if end == self.graph.ends(edge)[1] && !long.word().is_twigs() => {
                let mut terms: Vec<_> = long.word().len().terms().collect();
                let (_, count) = terms.last_mut().filter(|(exponent, _)| exponent.is_zero())?;
                *count -= 1_u8;
                long.word().letter_at(&Ordinal::from_terms(terms).ok()?)
            }
            _ => Some(self.graph.colour(edge)),
        }
    }
}

/// What each edge holds up.
struct Supports {
    tops: Vec<Option<Vertex>>,
    degrees: Vec<u32>,
}

impl Supports {
    fn new(position: &Position) -> Self {
        let graph = position.graph();
        Self { tops: graph.bridge_tops(), degrees: graph.degrees() }
    }

    fn is_leaf(&self, vertex: Vertex) -> bool {
        self.degrees[vertex as usize] == 1
    }
}
