//! What a pupil is shown, and the marking of what comes back.

use hackenbush_core::{Rules, Solver};
use hackenbush_explain::english::name;
use hackenbush_formats::Drawing;
use hackenbush_teach::{Key, Problem};
use hackenbush_values::{Budget, Outcome as Winner};
use serde::{Deserialize, Serialize};

use super::{ExerciseKind, Judgement, game};
use crate::failure::{Failure, Kind};
use crate::judge;
use crate::picture::Picture;
use crate::terms::{Colour, Move, Outcome, pretty};

/// A pupil's drawing is solved on someone else's machine, so it is kept small.
const MAX_EDGES_DRAWN: usize = 100;

/// One version of an exercise. It holds no answer, so it may be sent to a pupil whole.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// What is asked.
    pub kind: ExerciseKind,
    /// The task in words. Values in it are in backticks.
    pub prompt: String,
    /// The teacher's own words.
    pub note: String,
    /// It is blank if the task is to draw. The pupil is its `first` player.
    picture: Picture,
    target: Option<Target>,
}

/// A `value` to draw, and the `colour` for the pen to start in.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
struct Target {
    value: String,
    colour: Colour,
}

/// A pupil's answer: a `value` as it was typed, an `outcome`, a `cut`, a `drawing`, or both sides'
/// moves in a whole `game`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Submission {
    Value(String),
    Outcome(Outcome),
    Cut(Move),
    Drawing(Picture),
    Game(Vec<Move>),
}

impl Question {
    pub(crate) fn of(problem: &Problem) -> Result<Self, Failure> {
        let (kind, mut target) = (ExerciseKind::from(problem.kind()), None);
        let task = match problem.key() {
            Key::Cuts { player, .. } if kind == ExerciseKind::Win => {
                format!("You are {}, and you start. Beat the computer.", name(*player))
            }
            Key::Cuts { player, .. } => format!("{} to move. Find a cut that wins.", name(*player)),
            Key::Winner(..) => "Who wins?".to_owned(),
            Key::Value(_) => "What is this picture worth?".to_owned(),
            Key::Drawn(value) => {
                let colour = match value.outcome() {
                    Winner::First => Colour::Green,
                    Winner::Red => Colour::Red,
                    Winner::Blue | Winner::Second => Colour::Blue,
                };
                target = Some(Target { value: value.to_string(), colour });
                format!("Draw a picture that is worth `{}`.", pretty(value))
            }
        };
        let blank = Drawing::builder().build();
        let picture = Picture::shared(if target.is_some() { &blank } else { problem.drawing() })?;
        let prompt =
            problem.unusual_rules().map_or(task.clone(), |rules| format!("{task} {rules}"));
        // A title such as "Two thirds" would give the answer away.
        let picture = Picture { title: String::new(), ..picture };
        Ok(Self { kind, prompt, note: problem.note().to_owned(), picture, target })
    }

    /// Marks an answer. An error is no attempt: the text is no value, the game is not a whole and
    /// legal one, or the budget ran out.
    pub fn check(&self, submission: &Submission, budget: &Budget) -> Result<Judgement, Failure> {
        let (picture, solver) = (&self.picture, &Solver::new(budget.clone()));
        match (self.kind, submission, &self.target) {
            (ExerciseKind::Value, Submission::Value(typed), _) => {
                judge::value(&picture.position()?, typed, solver)
            }
            (ExerciseKind::Winner, Submission::Outcome(guess), _) => {
                judge::winner(&picture.position()?, (*guess).into(), solver)
            }
            (ExerciseKind::Cut, Submission::Cut(cut), _) => judge::cut(picture, cut, solver),
            (ExerciseKind::Win, Submission::Game(moves), _) => game::judge(picture, moves, budget),
            (ExerciseKind::Draw, Submission::Drawing(drawn), Some(target)) => {
                if drawn.edges.len() > MAX_EDGES_DRAWN {
                    let message = format!("a drawing may have at most {MAX_EDGES_DRAWN} edges");
                    return Err(Failure::input(message));
                }
                let drawn = Picture { rules: Rules::Normal.into(), moves: vec![], ..drawn.clone() };
                judge::drawing(&drawn.position()?, &target.value, solver)
            }
            _ => Err(Failure::new(Kind::Request, "that answers another kind of question")),
        }
    }
}
