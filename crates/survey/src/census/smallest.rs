//! A smallest picture with a given value. `docs/theory/uptimals.md` has the proof.

use hackenbush_calc::{BuildError, build};
use hackenbush_core::{Colour, EdgeList, Palette, Position, Solver};
use hackenbush_formats::Drawing;
use hackenbush_values::{Budget, Limit, Value};

use super::colourings::each_colouring;
use super::shapes::Shape;
use super::symmetry::MAX_EDGES;

/// Why no smallest picture was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotFound {
    /// No finite picture has the value's infinitesimal part, or no picture its number.
    #[error(transparent)]
    Build(BuildError),
    /// The search ended empty-handed.
    #[error("no picture of up to {searched} edges has this value, less its number")]
    Beyond {
        /// No picture of this many edges or fewer has the infinitesimal part.
        searched: usize,
        /// What cut the search short, if anything did.
        limit: Option<Limit>,
    },
}

/// A picture with the fewest edges among those whose value is `value`.
///
/// The number in the value is its stalk. The rest is looked for in the census, up to `max_edges`,
/// of which at most 16 count.
///
/// ```
/// use hackenbush_values::Budget;
///
/// let value = hackenbush_calc::parse_value("^<2>")?;
/// assert_eq!(hackenbush_survey::smallest(&value, 6, &Budget::unlimited())?.edge_count(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn smallest(value: &Value, max_edges: usize, budget: &Budget) -> Result<Drawing, NotFound> {
    let (number, rest) = value.split_number();
    let by_rule = match build(value, budget) {
        Ok(built) if !rest.is_short() => return Ok(built.drawing().clone()),
        Ok(_) | Err(BuildError::NoRule) => build(&rest, budget).ok(),
        Err(cause) => return Err(NotFound::Build(cause)),
    };
    let stalk = match number.is_zero() {
        true => Drawing::builder().build(),
        false => build(&number.into(), budget).map_err(NotFound::Build)?.drawing().clone(),
    };
    // No game lasts longer than its picture has edges.
    let birthday = rest.birthday(budget).map_err(|limit| NotFound::Build(limit.into()))?;
    let least = birthday.and_then(|day| usize::try_from(day.as_u64()?).ok()).unwrap_or(usize::MAX);
    let by_rule = by_rule.map(|built| built.drawing().clone());
    let jungle = match by_rule {
        Some(heap) if least > 0 && rest.as_ordinal_nimber().is_some() => heap,
        _ => search(&rest, least, max_edges.min(MAX_EDGES), by_rule, budget)?,
    };
    Drawing::sum([&jungle, &stalk]).map_err(|_| NotFound::Build(Limit::Size.into()))
}

/// Tries each size in turn, and takes the `known` picture when it comes to the size of that.
fn search(
    value: &Value,
    least: usize,
    most: usize,
    mut known: Option<Drawing>,
    budget: &Budget,
) -> Result<Drawing, NotFound> {
    let mut searched = least.saturating_sub(1);
    for edges in least..=usize::MAX {
        if let Some(known) = known.take_if(|known| known.edge_count() == edges) {
            return Ok(known);
        }
        if edges > most {
            break;
        }
        match jungle(value, edges, budget) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) => searched = edges,
            Err(limit) => return Err(NotFound::Beyond { searched, limit: Some(limit) }),
        }
    }
    Err(NotFound::Beyond { searched, limit: None })
}

/// The first picture of this size and value in which every edge on the ground is green.
fn jungle(value: &Value, edges: usize, budget: &Budget) -> Result<Option<Drawing>, Limit> {
    let (solver, mut found) = (Solver::new(budget.clone()), None);
    let walk = Shape::default().grow(edges, &mut |shape| {
        each_colouring(shape, Palette::Mixed, budget, |colours| {
            let painted = shape.ends().iter().zip(colours.iter().copied());
            if painted.clone().any(|(ends, colour)| ends[0] == 0 && colour != Colour::Green) {
                return Ok(());
            }
            let list: EdgeList =
                painted.clone().map(|(ends, colour)| (ends.map(u32::from), colour)).collect();
            let own = solver.value(&Position::new(list)).map_err(|unfinished| {
                unfinished.cause().limit().expect("a small finite picture is never refused")
            })?;
            if own != *value {
                return Ok(());
            }
            let builder = painted.fold(Drawing::builder(), |builder, ([low, high], colour)| {
                builder.edge(&low.to_string(), &high.to_string(), colour)
            });
            found = Some(builder.build());
            // This ends the walk.
            Err(Limit::Interrupted)
        })
    });
    if found.is_some() { Ok(found) } else { walk.map(|()| None) }
}
