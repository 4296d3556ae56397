//! The parts of a report that are plain data. Exact numbers are text.

use std::ops::Bound;

use hackenbush_core::{EdgeId, Heights, Solution};
use hackenbush_values::{Dyadic, Player};
use serde::{Deserialize, Serialize};

/// What only some reports have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Details {
    /// Where in each long stalk the winning cuts are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_heights: Option<ByStarter<Vec<WinningHeight>>>,
    /// In plain notation, where green meets blue or red.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jungle_atomic_weight: Option<String>,
    /// The value, such as `on` or `1/2+over`, where play can go on for ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loopy_value: Option<String>,
    /// Why a complete answer about an infinite picture has no value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_no_value: Option<String>,
    /// Why the picture has its value, in a sentence or two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    /// What is known of the parts that were not proved.
    #[serde(flatten)]
    pub partial: Option<Partial>,
}

/// A line for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    /// One word, such as `Why`.
    pub label: &'static str,
    /// A phrase, or a few sentences.
    pub text: String,
}

/// Something about each player, when that player moves first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByStarter<T> {
    /// Blue's.
    pub blue: T,
    /// Red's.
    pub red: T,
}

/// The numbers of the edges whose cuts win, unless some of that player's are undecided.
pub type WinningMoves = ByStarter<Option<Vec<u32>>>;

/// A winning cut in a long stalk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningHeight {
    /// The stalk's number.
    pub edge: u32,
    /// How many of its edges come before the cut.
    pub height: String,
    /// If it is given, each of the player's cuts from `height` up to this wins too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<String>,
}

/// What was proved when a limit ran out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Partial {
    /// Numbers that enclose an unknown value.
    // Without a default, a report that lacks the field has no `Partial`.
    #[serde(deserialize_with = "Option::deserialize")]
    pub bounds: Option<Interval>,
    /// The cuts proved so far to win.
    pub known_winning_moves: Option<ByStarter<Vec<u32>>>,
    /// The legal cuts proved so far to lose.
    pub known_losing_moves: Option<ByStarter<Vec<u32>>>,
}

/// An interval of numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interval {
    /// Its lower end, if it has one.
    pub low: Option<End>,
    /// Its upper end, if it has one.
    pub high: Option<End>,
}

/// One end of an interval.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    /// The number.
    pub value: String,
    /// Whether it is in the interval.
    pub closed: bool,
}

impl Details {
    pub(super) fn new(solution: &Solution, has_heights: bool) -> Self {
        Self {
            winning_heights: has_heights.then(|| each(|player| heights(solution, player))),
            why_no_value: solution
                .why_no_value()
                .filter(|it| it.is_about_form())
                .map(|it| it.to_string()),
            partial: solution.unsolved().map(|_| Partial {
                bounds: solution
                    .bounds()
                    .map(|b| Interval { low: end(&b.low), high: end(&b.high) }),
                known_winning_moves: Some(each(|player| {
                    numbers(solution.cuts_known_to_win(player))
                })),
                known_losing_moves: Some(each(|player| {
                    numbers(solution.cuts_known_to_lose(player))
                })),
            }),
            ..Self::default()
        }
    }
}

pub(super) fn winning_moves(solution: &Solution) -> Option<WinningMoves> {
    let moves = each(|player| solution.winning_cuts(player).map(numbers));
    (moves.blue.is_some() || moves.red.is_some()).then_some(moves)
}

fn each<T>(find: impl Fn(Player) -> T) -> ByStarter<T> {
    ByStarter { blue: find(Player::Blue), red: find(Player::Red) }
}

fn numbers(edges: Vec<EdgeId>) -> Vec<u32> {
    edges.into_iter().map(EdgeId::number).collect()
}

fn heights(solution: &Solution, player: Player) -> Vec<WinningHeight> {
    let in_edge = |edge: EdgeId| {
        solution.winning_heights(player, edge).map(move |heights| WinningHeight {
            edge: edge.number(),
            height: heights.lowest().to_string(),
            until: if let Heights::Range { below, .. } = heights {
                Some(below.to_string())
            } else {
                None
            },
        })
    };
    solution.cuts_known_to_win(player).into_iter().flat_map(in_edge).collect()
}

fn end(bound: &Bound<Dyadic>) -> Option<End> {
    let (Bound::Included(number) | Bound::Excluded(number)) = bound else { return None };
    Some(End { value: number.to_string(), closed: matches!(bound, Bound::Included(_)) })
}
