//! What an explanation holds.

use hackenbush_core::{Cut, LoopyValue};
use hackenbush_figures::shortened;
use hackenbush_values::{ByPlayer, Outcome, Unsolved, Value};
use serde::Serialize;

use crate::Frame;

/// The working for one picture. Serde writes it as `docs/reference/json.md` describes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Explanation {
    /// The drawing's title.
    pub title: Option<String>,
    /// The picture as it stands, unless it is too large to draw.
    pub picture: Option<Frame>,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Who wins, by which cut and why, or why the working stops.
    pub conclusion: String,
    /// The figure for the conclusion: the first picture, with the winning cuts marked.
    pub last_picture: Option<Frame>,
    /// The value, if it was found.
    pub value: Option<Value>,
    /// The value instead, where play can go on for ever.
    pub loopy_value: Option<LoopyValue>,
    /// Whether the steps show that nobody wins.
    pub is_drawn: bool,
    /// Who wins, if the steps show that.
    pub outcome: Option<Outcome>,
    /// The winning cut that is traced back from the Nim-sum, in a green picture that has one.
    pub cut: Option<Cut>,
    /// For each player who wins by cutting first, the cut that the steps end on.
    pub cuts: ByPlayer<Option<Cut>>,
    /// The limit that stopped the working.
    pub limit: Option<Unsolved>,
}

impl Explanation {
    /// What there is to say when `limit` runs out before any step is finished.
    pub fn cut_short(limit: Unsolved) -> Self {
        Self { conclusion: crate::text::stop(limit), limit: Some(limit), ..Self::default() }
    }

    /// What a page that shows it is called.
    pub(crate) fn heading(&self) -> String {
        match &self.title {
            Some(title) => format!("Who wins “{}”, and why", shortened(title, 60)),
            None => "Who wins, and why".to_owned(),
        }
    }
}

/// One use of a rule, or several like uses at once.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The rule.
    pub rule: Rule,
    /// What is done, with the arithmetic.
    pub sentence: String,
    /// Lines of further arithmetic, whose columns line up in a fixed-width font.
    pub working: Vec<String>,
    /// The picture that the step starts from, unless it is too large to draw.
    pub before: Option<Frame>,
    /// The picture that it leaves, unless that is the same or too large to draw. It has the same
    /// value, except after [`Rule::Cut`].
    pub after: Option<Frame>,
    /// Each vertex of `before` that is fused into another, with that other. All else that is in
    /// both pictures keeps its id.
    pub fused: Vec<[u32; 2]>,
}

/// The reason why a step may be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// The ground is one vertex.
    MergeGround,
    /// The vertices of a green cycle may be fused.
    Fuse,
    /// A loop is a twig.
    Loops,
    /// Two green twigs at a vertex cancel.
    Pairs,
    /// Branches at a vertex may be replaced by one stalk of their sum.
    Fork,
    /// A blue-red block is the simplest number between the players' best cuts.
    Simplest,
    /// A green stalk is a Nim heap.
    Heap,
    /// Green stalks on the ground add without carrying.
    NimSum,
    /// A finite blue-red stalk is a sum of ones and halving fractions.
    Stalk,
    /// An infinite blue-red stalk is a sign expansion.
    Signs,
    /// Parts that meet only at the ground add.
    Sum,
    /// A picture is its mountain plus its jungle.
    MountainAndJungle,
    /// A mountain that is not 0 decides the winner.
    Lead,
    /// The parts of a jungle have atomic weights, which add.
    Weigh,
    /// A lead of two in atomic weight wins.
    TwoAhead,
    /// Beside a remote star, the atomic weight decides the winner.
    RemoteStar,
    /// In misère play, the player with fewer edges on the ground wins.
    Feet,
    /// In misère play, green parts that each stand on one edge are misère Nim.
    MisereNim,
    /// Childish rules change nothing in green, and make a blue-red forest a count of its edges.
    Childish,
    /// No shortcut applies, so the solver searches.
    Search,
    /// A step from the value back towards a winning cut.
    WayBack,
    /// The winning cut is made.
    Cut,
    /// Every first cut of a player loses.
    NoCut,
    /// A green block under infinite heaps is their Nim-sum, with a finite part that a search finds.
    InfiniteLoad,
    /// To cut one of infinitely many twigs is to pass.
    Pass,
    /// Who can keep passing decides a picture with infinitely many twigs.
    Loopy,
}

impl Rule {
    /// The rule as a heading.
    pub fn name(self) -> &'static str {
        match self {
            Self::MergeGround => "Merge the ground",
            Self::Fuse => "Fuse cycles",
            Self::InfiniteLoad => "Cycles under an infinite heap",
            Self::Loops => "Loops become twigs",
            Self::Pairs => "Twigs cancel in pairs",
            Self::Fork => "Replace a fork by a stalk",
            Self::Simplest => "The simplest number between",
            Self::Heap => "A green stalk is a Nim heap",
            Self::NimSum => "Add the stalks without carrying",
            Self::Stalk => "Read a stalk as a number",
            Self::Signs => "Read a stalk as a sign expansion",
            Self::Sum => "Parts add",
            Self::MountainAndJungle => "Mountain and jungle",
            Self::Lead => "Who leads on the mountain?",
            Self::Weigh => "Weigh the jungle",
            Self::TwoAhead => "The two-ahead rule",
            Self::RemoteStar => "A remote star",
            Self::Feet => "Count the feet",
            Self::MisereNim => "Misère Nim",
            Self::Childish => "Childish rules",
            Self::Pass => "Infinitely many twigs",
            Self::Loopy => "Who can keep passing?",
            Self::Search => "A search decides",
            Self::WayBack => "Find the cut",
            Self::Cut => "The winning cut",
            Self::NoCut => "First cuts that lose",
        }
    }
}
