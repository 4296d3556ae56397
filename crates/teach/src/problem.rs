//! One question about one picture, with its answer.

use hackenbush_calc::{BuildError, build};
use hackenbush_core::{Cut, EdgeId, Position, Rules, Solver, Unfinished};
use hackenbush_formats::{Drawing, PositionError};
use hackenbush_play::{Game, Puzzle};
use hackenbush_values::{Limit, Outcome, Player, Unsolved, Value};

/// No more can be told apart on a sheet or a phone.
const MAX_EDGES: usize = 200;

/// The most edges that a pupil is asked to draw, and the most characters that one must write.
const MAX_EDGES_TO_DRAW: usize = 40;
pub const VALUE_CHARS: usize = 40;

/// What a pupil is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Find a winning cut.
    Cut,
    /// Say who wins.
    Winner,
    /// Find the value.
    Value,
    /// Draw a picture with a given value.
    Draw,
    /// Beat the computer. On paper, only its first cut is asked for.
    Win,
}

/// A question that the solver has answered.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) kind: Kind,
    pub(crate) drawing: Drawing,
    pub(crate) position: Position,
    pub(crate) key: Key,
    pub(crate) note: String,
}

/// The answer to a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// How the player to move wins.
    Cuts {
        /// Who is to move.
        player: Player,
        /// Every edge whose cut wins, ascending.
        edges: Vec<EdgeId>,
        /// One of those cuts.
        cut: Cut,
        /// The values before and after that cut, under rules that have values.
        values: Option<[Value; 2]>,
    },
    /// Who wins, and the value under rules that have one.
    Winner(Outcome, Option<Value>),
    /// The value of the picture.
    Value(Value),
    /// The value to draw.
    Drawn(Value),
}

/// Why a question cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Unfit {
    #[error("this kind of question needs a picture")]
    NoPicture,
    #[error("nothing stands on the ground")]
    Empty,
    #[error("a picture in an exercise has at most {MAX_EDGES} edges")]
    TooLarge,
    #[error("no cut wins, whoever starts")]
    NoWinningCut,
    #[error("under {} rules a picture has no value", .0.adjective())]
    NoValues(Rules),
    #[error(
        "the value is not a short sum of a number, ups and a nimber, so no pupil could give it"
    )]
    NoName,
    #[error("a value to draw must be finite, and need at most {MAX_EDGES_TO_DRAW} edges")]
    TooLongToDraw,
    #[error(transparent)]
    Unbuilt(BuildError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("it could not be solved: {0}")]
    Unsolved(#[from] Unsolved),
}

impl From<Unfinished> for Unfit {
    fn from(unfinished: Unfinished) -> Self {
        unfinished.cause().into()
    }
}

impl From<Limit> for Unfit {
    fn from(limit: Limit) -> Self {
        Self::Unsolved(limit.into())
    }
}

impl Problem {
    /// A question of this kind on what stands in `drawing`, if it has an answer.
    pub fn new(drawing: &Drawing, kind: Kind, solver: &Solver) -> Result<Self, Unfit> {
        if drawing.edge_count() > MAX_EDGES {
            return Err(Unfit::TooLarge);
        }
        let turn = drawing.to_move().unwrap_or(Player::Blue);
        let game = Game::new(drawing.clone(), turn)?;
        let position = game.position().clone();
        if position.standing_count() == 0 {
            return Err(Unfit::Empty);
        }
        let key = match kind {
            Kind::Cut | Kind::Win => winning_cuts(&position, turn, solver)?,
            Kind::Winner => Key::Winner(solver.outcome(&position)?, value(&position, solver)?),
            Kind::Value => Key::Value(named_value(&position, solver)?),
            Kind::Draw => return Self::to_draw(&named_value(&position, solver)?, solver),
        };
        let first = if let Key::Cuts { player, .. } = key { player } else { turn };
        let drawing = game.drawing().with_moves(Some(first), []);
        Ok(Self { kind, drawing, position, key, note: String::new() })
    }

    /// The task of drawing `value`, if a small picture has it.
    pub fn to_draw(value: &Value, solver: &Solver) -> Result<Self, Unfit> {
        let drawing = build(value, solver.budget()).map_err(Unfit::Unbuilt)?.drawing().clone();
        let position = drawing.position()?;
        if position.has_stalks() || drawing.edge_count() > MAX_EDGES_TO_DRAW {
            return Err(Unfit::TooLongToDraw);
        }
        let key = Key::Drawn(value.clone());
        Ok(Self { kind: Kind::Draw, drawing, position, key, note: String::new() })
    }

    /// What is asked.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The picture, with the player to move. If the task is to draw, this is one answer.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The answer.
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// The teacher's own words.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The value of the picture, under rules that have values.
    pub fn value(&self) -> Option<&Value> {
        match &self.key {
            Key::Cuts { values, .. } => values.as_ref().map(|[before, _]| before),
            Key::Winner(_, value) => value.as_ref(),
            Key::Value(value) | Key::Drawn(value) => Some(value),
        }
    }
}

impl From<Puzzle> for Problem {
    fn from(puzzle: Puzzle) -> Self {
        let values = Some([puzzle.value().clone(), puzzle.value_left().clone()]);
        let (player, edge) = (puzzle.to_move(), puzzle.answer());
        Self {
            kind: Kind::Cut,
            drawing: puzzle.drawing().clone(),
            position: puzzle.position().clone(),
            key: Key::Cuts { player, edges: vec![edge], cut: edge.into(), values },
            note: String::new(),
        }
    }
}

/// The cuts of the player whose `turn` it is or, if none of those wins, of the other.
fn winning_cuts(position: &Position, turn: Player, solver: &Solver) -> Result<Key, Unfit> {
    let solution = solver.solve(position);
    solution.unsolved().map_or(Ok(()), Err)?;
    let with_cut = |player| Some((player, solution.winning_cut(player)?));
    let (player, cut) = with_cut(turn).or_else(|| with_cut(!turn)).ok_or(Unfit::NoWinningCut)?;
    let left = value(&position.play(&cut).expect("a winning cut is legal"), solver)?;
    let values = solution.value().cloned().zip(left).map(Into::into);
    Ok(Key::Cuts { player, edges: solution.cuts_known_to_win(player), cut, values })
}

fn value(position: &Position, solver: &Solver) -> Result<Option<Value>, Unfinished> {
    position.rules().has_values().then(|| solver.value(position)).transpose()
}

fn named_value(position: &Position, solver: &Solver) -> Result<Value, Unfit> {
    let value = value(position, solver)?.ok_or(Unfit::NoValues(position.rules()))?;
    let is_short = || value.pretty(2 * VALUE_CHARS).chars().count() <= VALUE_CHARS;
    let is_named = value.as_number_up_star().is_some() && is_short();
    if is_named { Ok(value) } else { Err(Unfit::NoName) }
}
