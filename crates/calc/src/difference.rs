//! Two pictures, compared by playing their difference.

use std::cmp::Ordering;

use hackenbush_core::{Cut, EdgeId, Goal, Position, Solver};
use hackenbush_formats::{CombineError, Drawing};
use hackenbush_values::{ByPlayer, Outcome, Player, Refusal, Unsolved};

/// What is proved about one picture beside the negative of another.
///
/// The first is at least the second unless Red wins this by starting, and at most the second
/// unless Blue does.
///
/// ```
/// use hackenbush_calc::Difference;
/// use hackenbush_core::Solver;
/// use hackenbush_formats::Drawing;
///
/// let (one, half) = (Drawing::from_stalks("B")?, Drawing::from_stalks("BR")?);
/// let difference = Difference::of(&one, &half, &Solver::default())?;
/// assert_eq!(difference.order(), Some(Some(std::cmp::Ordering::Greater)));
/// let blues = difference.cuts.blue.unwrap();
/// assert!(blues.is_in_second && blues.cut.edge.number() == 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// Who wins it.
    pub outcome: Option<Outcome>,
    /// Whether it is a draw between stoppers, which makes them equal. Then it has no outcome.
    pub is_drawn: bool,
    /// A winning cut for each player who wins it by starting.
    pub cuts: ByPlayer<Option<Witness>>,
    /// What stopped the work. With `None`, it is complete.
    pub unsolved: Option<Unsolved>,
}

/// A winning cut in a [`Difference`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// Whether it is in the second picture, whose colours are swapped.
    pub is_in_second: bool,
    /// The cut, by that picture's own numbers.
    pub cut: Cut,
}

impl Difference {
    /// Plays `first − second`. No value is worked out unless that is the quickest way.
    pub fn of(first: &Drawing, second: &Drawing, solver: &Solver) -> Result<Self, CombineError> {
        // Beside the other, a picture without a ground would only fall.
        let are_stoppers = is_stopper(&first.position()?) & is_stopper(&second.position()?);
        let position = Drawing::sum([first, &second.negative()])?.position()?;
        let mut found =
            Self { outcome: None, is_drawn: false, cuts: ByPlayer::default(), unsolved: None };
        let unsolved = found.prove(&position, first.edge_count(), solver).err();
        found.is_drawn = are_stoppers && unsolved == Some(Refusal::Drawn.into());
        found.unsolved = unsolved.filter(|_| !found.is_drawn);
        Ok(found)
    }

    /// How the first compares with the second, if that is proved: `Some(None)` if they are confused.
    pub fn order(&self) -> Option<Option<Ordering>> {
        self.outcome.map(order).or(self.is_drawn.then_some(Some(Ordering::Equal)))
    }

    fn prove(
        &mut self,
        position: &Position,
        first_edges: usize,
        solver: &Solver,
    ) -> Result<(), Unsolved> {
        if !position.rules().has_values() {
            return Err(Refusal::NoMisereValue.into());
        }
        let outcome = solver.outcome(position).map_err(|unfinished| unfinished.cause())?;
        self.outcome = Some(outcome);
        for player in Player::BOTH.into_iter().filter(|&player| outcome.winner(player) == player) {
            let solution = solver.find(position, Goal::WinningCut(player));
            let cut = solution.winning_cut(player);
            let cut =
                cut.ok_or_else(|| solution.unsolved().expect("the winner has a winning cut"))?;
            let in_second = cut.edge.index().checked_sub(first_edges).map(EdgeId::from_index);
            let cut = Cut { edge: in_second.unwrap_or(cut.edge), ..cut };
            self.cuts[player] = Some(Witness { is_in_second: in_second.is_some(), cut });
        }
        Ok(())
    }
}

/// Whether some player can never pass, so that no play in turns is endless.
fn is_stopper(position: &Position) -> bool {
    let can_pass =
        |player| position.legal_edges(player).into_iter().any(|it| position.is_twigs(it));
    !position.has_twigs() || !Player::BOTH.into_iter().all(can_pass)
}

/// How a game with this outcome compares with 0.
pub(crate) fn order(outcome: Outcome) -> Option<Ordering> {
    match outcome {
        Outcome::Blue => Some(Ordering::Greater),
        Outcome::Red => Some(Ordering::Less),
        Outcome::Second => Some(Ordering::Equal),
        Outcome::First => None,
    }
}
