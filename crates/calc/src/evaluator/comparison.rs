//! Compares sums of pictures. Where their values are hard, their difference is played instead.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hackenbush_core::{Colour, EdgeList, GROUND, Position, Rules, Vertex};
use hackenbush_values::{Budget, Limit, Unsolved, Value};

use super::{Evaluator, Pictures};
use crate::build;
use crate::difference::order;
use crate::error::{CalcCause, CalcError};
use crate::syntax::program::{Action, Binary, Function, Instruction, Unary};

/// The checks of the budget that the values may take, which is some tens of milliseconds.
const VALUE_CHECKS: usize = 256;

const NEEDS_NO_VALUES: &str = "`compare` plays the difference of two pictures, and needs no values";

/// The value of each side, where that was found, and how the first compares with the second.
pub type Compared = (Option<[Value; 2]>, Option<Ordering>);

/// A constant or a picture in a sum.
struct Term<T> {
    item: T,
    is_negated: bool,
}

enum Item {
    Constant(Value),
    Picture(Position),
}

/// `None` unless some term of either side is a picture, and none is loopy.
pub fn compare(
    instructions: &[Instruction],
    evaluator: &mut Evaluator,
    pictures: &Pictures,
    span: &Range<usize>,
    budget: &Budget,
) -> Result<Option<Compared>, CalcError> {
    let sums = sums(instructions);
    let as_picture = |term: &Range<usize>| match &instructions[term.clone()] {
        [Instruction { action: Action::Picture(source, text), span }] => {
            Some((*source, *text, span.start))
        }
        _ => None,
    };
    if !sums.iter().flatten().any(|term| as_picture(&term.item).is_some()) {
        return Ok(None);
    }
    let mut sides = [Vec::new(), Vec::new()];
    for (side, sum) in sides.iter_mut().zip(sums) {
        for Term { item, is_negated } in sum {
            let item = if let Some((source, text, start)) = as_picture(&item) {
                let position = pictures.position(source, text, start, budget)?;
                if position.has_twigs() {
                    return Ok(None);
                }
                Item::Picture(position)
            } else {
                let operands = evaluator.run(&instructions[item], pictures)?;
                if operands[0].as_loopy().is_some() {
                    return Ok(None);
                }
                let value = evaluator.value(&operands[0]);
                Item::Constant(value.map_err(|cause| CalcCause::from(cause).at(span.clone()))?)
            };
            side.push(Term { item, is_negated });
        }
    }
    let compared = match difference(&sides, budget) {
        None => by_values(&sides, pictures, budget),
        Some(difference) => {
            let checks = AtomicUsize::new(0);
            let watch = move || {
                (checks.fetch_add(1, Relaxed) >= VALUE_CHECKS).then_some(Limit::Interrupted)
            };
            by_values(&sides, pictures, &budget.clone().watched_by(watch)).or_else(|_| {
                let outcome = pictures.solver(budget).outcome(&difference);
                Ok((None, order(outcome.map_err(|unfinished| unfinished.cause())?)))
            })
        }
    };
    compared.map(Some).map_err(|cause| {
        let help = cause.refusal().filter(|it| it.is_about_form()).map(|_| NEEDS_NO_VALUES);
        CalcCause::from(cause).at(span.clone()).with_help(help)
    })
}

/// The terms of each side, as ranges of the instructions.
fn sums(instructions: &[Instruction]) -> Vec<Vec<Term<Range<usize>>>> {
    let mut stack: Vec<Vec<Term<Range<usize>>>> = Vec::new();
    for (index, Instruction { action, .. }) in instructions.iter().enumerate() {
        let mut operands = stack.split_off(stack.len() - action.operand_count());
        if let Action::Apply(
            Function::Unary(Unary::Negative) | Function::Binary(Binary::Difference),
        ) = action
        {
            operands.last_mut().into_iter().flatten().for_each(|term| term.is_negated ^= true);
        }
        let mut operands = operands.into_iter();
        let mut terms = operands.next().unwrap_or_default();
        if let Action::Apply(
            Function::Unary(Unary::Same | Unary::Negative)
            | Function::Binary(Binary::Sum | Binary::Difference),
        ) = action
        {
            terms.extend(operands.flatten());
        } else {
            let start = terms.first().map_or(index, |term| term.item.start);
            terms = vec![Term { item: start..index + 1, is_negated: false }];
        }
        stack.push(terms);
    }
    stack
}

fn by_values(
    sides: &[Vec<Term<Item>>; 2],
    pictures: &Pictures,
    budget: &Budget,
) -> Result<Compared, Unsolved> {
    let add = |sum: Value, term: &Term<Item>| {
        let value = match &term.item {
            Item::Constant(value) => value.clone(),
            Item::Picture(position) => {
                pictures.solver(budget).value(position).map_err(|unfinished| unfinished.cause())?
            }
        };
        sum.checked_add(&if term.is_negated { -&value } else { value }, budget)
    };
    let left = sides[0].iter().try_fold(Value::from(0), add)?;
    let right = sides[1].iter().try_fold(Value::from(0), add)?;
    let order = left.compare(&right, budget)?;
    Ok((Some([left, right]), order))
}

/// The first side beside the negative of the second, if every term is a finite picture in normal play.
fn difference(sides: &[Vec<Term<Item>>; 2], budget: &Budget) -> Option<Position> {
    let mut edges = EdgeList::default();
    for (side, is_subtracted) in sides.iter().zip([false, true]) {
        for term in side {
            let position = match &term.item {
                Item::Constant(value) => build(value, budget).ok()?.drawing().position().ok()?,
                Item::Picture(position) => position.clone(),
            };
            (position.rules() == Rules::Normal && !position.has_stalks()).then_some(())?;
            let last = edges.vertex_count() as Vertex - 1;
            for edge in position.standing() {
                let ends =
                    position.ends(edge)?.map(|end| if end == GROUND { end } else { last + end });
                let owner = position.colour(edge)?.owner();
                let owner = owner
                    .map(|owner| if term.is_negated == is_subtracted { owner } else { !owner });
                edges.push(ends, owner.map_or(Colour::Green, Colour::from));
            }
        }
    }
    Some(Position::new(edges))
}
