//! How a value comes about.

use hackenbush_values::{ByPlayer, Dyadic, Value};

/// How many values a [`Reason::Parts`] names.
pub const NAMED_PARTS: usize = 8;

/// How a value comes about, in outline.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The picture is green, so each part that stands alone on the ground is a Nim heap.
    Heaps(Vec<u32>),
    /// The picture is blue and red, so each part that stands alone on the ground is a number.
    Numbers(Vec<Dyadic>),
    /// The picture has long edges, and is green or else blue and red. Each part that stands alone
    /// on the ground has a value, and the parts without long edges count as one.
    Parts {
        /// The values of the first few parts.
        first: Vec<Value>,
        /// How many parts there are.
        count: usize,
    },
    /// The picture has green and other edges, so it is a number plus an infinitesimal.
    MountainAndJungle {
        /// The value of what reaches the ground without green.
        mountain: Option<Value>,
        /// The value of the rest.
        jungle: Option<Value>,
    },
    /// The picture is flowers and green parts. So many flowers favour each player, once opposite
    /// ones have cancelled.
    Flowers(ByPlayer<usize>),
    /// Who has infinitely many twigs that the other cannot drop, and so can pass for ever.
    SafeTwigs(ByPlayer<bool>),
    /// All infinite sets of twigs are held up by single edges of the other colour.
    Trunks {
        /// The value of the mountain without those edges.
        mountain: Option<Value>,
        /// Who has such an edge on the mountain: for Blue an `over`, and for Red an `under`.
        has: ByPlayer<bool>,
    },
    /// The rules are misère and nothing is green, so only the edges on the ground count.
    GroundEdges(ByPlayer<usize>),
    /// The rules are misère, and the picture is Nim with these heaps.
    MisereHeaps(Vec<u32>),
}
