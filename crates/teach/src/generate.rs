//! Pictures that suit a kind of question. `docs/contributing/methods.md` has the method.

use hackenbush_core::{Palette, Position, Solver};
use hackenbush_formats::Drawing;
use hackenbush_play::{Difficulty, Topic, find_picture};
use hackenbush_values::{Dyadic, IBig, Outcome, Player, Value};

use crate::{Kind, Problem};

/// After this many pictures, the first that suits is taken, however like an earlier one it is.
/// Those in three colours take far longer to make, and have few values to choose from.
const PATIENCE: usize = 200;
const PATIENCE_WHEN_MIXED: usize = 25;

/// The picture that `seed` names. If it can be helped, its value is unlike the `earlier` ones.
pub fn generate(
    kind: Kind,
    (palette, topic, difficulty): (Palette, Topic, Difficulty),
    seed: u64,
    earlier: &[Problem],
) -> Drawing {
    let (solver, mut tries) = (Solver::default(), 0);
    let wanted = wanted_outcome(seed, palette, difficulty);
    let patience = if palette == Palette::Mixed { PATIENCE_WHEN_MIXED } else { PATIENCE };
    let judge = |position: &Position, starter: Player| {
        tries += 1;
        let value = solver.value(position).ok()?;
        value.as_number_up_star()?;
        let is_new = !earlier.iter().filter_map(Problem::value).any(|it| are_alike(&value, it));
        let is_varied = match kind {
            Kind::Winner => value.outcome() == wanted && (is_new || wanted == Outcome::Second),
            _ => is_new,
        };
        let mover = value.outcome().winner(starter);
        let suits = || match kind {
            Kind::Winner => is_within(&value, 1),
            Kind::Value | Kind::Draw => difficulty.suits(&value) && is_within(&value, 3),
            Kind::Cut | Kind::Win => {
                difficulty.suits(&value) && few_cuts_win(position, mover, difficulty, &solver)
            }
        };
        ((is_varied || tries > patience) && suits()).then_some(mover)
    };
    let (drawing, mover) = find_picture(seed, palette, topic, difficulty, judge);
    drawing.with_moves(Some(mover), [])
}

/// Each outcome that the pictures can have is as likely as the others, so that no guess pays.
fn wanted_outcome(seed: u64, palette: Palette, difficulty: Difficulty) -> Outcome {
    use Outcome::{Blue, First, Red, Second};
    let outcomes: &[Outcome] = match (palette, difficulty) {
        (Palette::BlueRed, _) => &[Blue, Red, Second],
        (Palette::Green, _) | (_, Difficulty::Easy) => &[First, Second],
        _ => &[Blue, Red, First],
    };
    // Two rounds of multiplying, so that the outcomes down a sheet follow no pattern.
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    outcomes[(mix(mix(seed)) >> 32) as usize % outcomes.len()]
}

/// Close games are so often worth ±1/2ⁿ that all of those count as one.
fn are_alike(one: &Value, other: &Value) -> bool {
    let is_unit = |value: &Value| {
        value.as_number().is_some_and(|it| [IBig::ONE, IBig::NEG_ONE].contains(it.numerator()))
    };
    one == other || is_unit(one) && is_unit(other)
}

fn is_within(value: &Value, size: i64) -> bool {
    let range = Dyadic::from(-size)..=Dyadic::from(size);
    value.as_number().is_none_or(|number| range.contains(number))
}

/// Whether some cut wins, and at most a half, two fifths or a third of them do.
fn few_cuts_win(
    position: &Position,
    mover: Player,
    difficulty: Difficulty,
    solver: &Solver,
) -> bool {
    let legal = position.legal_edges(mover).len();
    let most = 2 * legal / (4 + difficulty as usize);
    let winning = || solver.solve(position).winning_cuts(mover).unwrap_or_default().len();
    legal >= difficulty.fewest_cuts() && (1..=most).contains(&winning())
}
