//! Pictures in which the player to move has exactly one winning cut.
//! `docs/contributing/methods.md` has the method.
//!
//! Every choice is made with whole numbers, or rests on a fact about the game that any correct
//! solver finds. Whatever changes the order of the random draws changes the puzzle of every seed.

mod figures;
mod garden;
mod kinds;
mod paint;
mod plants;
mod shape;

use garden::Garden;
use hackenbush_core::{EdgeId, Palette, Position, Solver};
use hackenbush_formats::Drawing;
use hackenbush_values::{Player, Value};
pub use kinds::{Difficulty, Topic, UnknownKind};
use paint::{Painter, position};

use crate::random::Random;

/// How many ways a picture is coloured before it is given up, if there is a choice.
const COLOURINGS: usize = 12;

/// A picture in which the player to move has exactly one winning cut, as the solver has proved.
///
/// ```
/// use hackenbush_core::Solver;
/// use hackenbush_core::Palette;
/// use hackenbush_play::{Difficulty, Puzzle, Topic};
///
/// let puzzle = Puzzle::new(7, Palette::BlueRed, Topic::Trees, Difficulty::Easy);
/// let solution = Solver::default().solve(puzzle.position());
/// assert_eq!(solution.winning_cuts(puzzle.to_move()), Some(vec![puzzle.answer()]));
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    seed: u64,
    palette: Palette,
    topic: Topic,
    difficulty: Difficulty,
    drawing: Drawing,
    position: Position,
    proof: Proof,
}

impl Puzzle {
    /// The puzzle of this kind that `seed` names, on every platform.
    pub fn new(seed: u64, palette: Palette, topic: Topic, difficulty: Difficulty) -> Self {
        let solver = Solver::default();
        let judge = |position: &Position, starter| {
            Some((Proof::of(position, starter, difficulty, &solver)?, position.clone()))
        };
        let (drawing, (proof, position)) = find_picture(seed, palette, topic, difficulty, judge);
        let drawing = drawing
            .with_title(format!("Puzzle {seed}: {difficulty} {palette} {topic}"))
            .with_moves(Some(proof.to_move), []);
        Self { seed, palette, topic, difficulty, drawing, position, proof }
    }

    /// The seed that it was made from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The palette that it was made in.
    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// The topic that it was made on.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The difficulty that it was made for.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The picture, with a title, a place for every vertex, and the player to move.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The game that the picture shows.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Who is to move and win.
    pub fn to_move(&self) -> Player {
        self.proof.to_move
    }

    /// The only cut that wins.
    pub fn answer(&self) -> EdgeId {
        self.proof.answer
    }

    /// The value of the picture.
    pub fn value(&self) -> &Value {
        &self.proof.value
    }

    /// The value that the [`answer`](Self::answer) leaves.
    pub fn value_left(&self) -> &Value {
        &self.proof.value_left
    }
}

/// The first of a seed's endless pictures that `judge` accepts, with what it said. It is also given
/// a player at random, so that both get their turn where either could start and win.
pub fn find_picture<T>(
    seed: u64,
    palette: Palette,
    topic: Topic,
    difficulty: Difficulty,
    mut judge: impl FnMut(&Position, Player) -> Option<T>,
) -> (Drawing, T) {
    let kind = [palette as u64, topic as u64, difficulty as u64];
    let mut random = kind.into_iter().fold(Random::new(seed), Random::mixed_with);
    let (solver, tries) =
        (Solver::default(), if palette == Palette::Green { 1 } else { COLOURINGS });
    loop {
        let Some(garden) = Garden::grow(topic, difficulty, &mut random) else { continue };
        let parts = garden.graphs();
        for _ in 0..tries {
            let mut painter = Painter { solver: &solver, random: &mut random };
            let Some(edges) = painter.paint(&parts, palette, difficulty) else { continue };
            let starter = [Player::Blue, Player::Red][random.below(2) as usize];
            if let Some(verdict) = judge(&position(&edges), starter) {
                return (garden.drawing(edges.iter().map(|&(_, colour)| colour)), verdict);
            }
        }
    }
}

/// What the solver has found out about a puzzle.
#[derive(Clone, Debug)]
struct Proof {
    to_move: Player,
    answer: EdgeId,
    value: Value,
    value_left: Value,
}

impl Proof {
    /// There is one only if the position makes a good puzzle.
    fn of(
        position: &Position,
        starter: Player,
        difficulty: Difficulty,
        solver: &Solver,
    ) -> Option<Self> {
        let value = solver.value(position).ok().filter(|value| difficulty.suits(value))?;
        let to_move = value.outcome().winner(starter);
        if position.legal_edges(to_move).len() < difficulty.fewest_cuts() {
            return None;
        }
        let [answer] = solver.solve(position).winning_cuts(to_move)?[..] else { return None };
        let value_left = solver.value(&position.cut(answer).ok()?).ok()?;
        value_left.as_number_up_star()?;
        Some(Self { to_move, answer, value, value_left })
    }
}
