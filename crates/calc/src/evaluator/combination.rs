//! Carries out instructions on pictures themselves, and not on their values.

use std::collections::BTreeMap;

use hackenbush_core::Rules;
use hackenbush_formats::{CombineError, Drawing};

use super::{Evaluator, Operand, Pictures};
use crate::build::{BuildError, build};
use crate::error::{CalcCause, CalcError};
use crate::syntax::program::{Action, Binary, Function, Instruction, Ternary, Unary};

/// About what an edge takes while pictures are combined, with the names of its ends.
const EDGE_BYTES: usize = 200;

#[derive(Clone)]
pub enum Part<'a> {
    Picture(Box<Drawing>),
    Value(Operand),
    Vertex(&'a str),
}

/// Evaluates to pictures. Whatever has no picture in it is left to the evaluator of values.
pub struct Combiner<'a, 'e> {
    pub values: &'e mut Evaluator,
    pub pictures: &'e Pictures,
    /// The rules that take the place of each picture's own.
    pub rules: Option<Rules>,
    pub names: BTreeMap<&'a str, Part<'a>>,
}

impl<'a> Combiner<'a, '_> {
    /// What the instructions of one expression come to.
    pub fn run(&mut self, instructions: &[Instruction<'a>]) -> Result<Part<'a>, CalcError> {
        let mut stack: Vec<Part> = Vec::new();
        for instruction @ Instruction { action, span } in instructions {
            let here = |cause: CalcCause| cause.at(span.clone());
            self.values.budget.check().map_err(|limit| here(limit.into()))?;
            let parts = stack.split_off(stack.len() - action.operand_count());
            let value =
                |part: &Part| if let Part::Value(it) = part { Some(it.clone()) } else { None };
            stack.push(match (action, parts.iter().map(value).collect::<Option<Vec<_>>>()) {
                (Action::Vertex(name), _) => Part::Vertex(name),
                (Action::Recall(name), _) if self.names.contains_key(name) => {
                    self.names[name].clone()
                }
                (Action::Picture(source, text), _) => {
                    let budget = &self.values.budget;
                    let drawing =
                        self.pictures.playable(*source, text, span, self.rules, budget)?.0;
                    Part::Picture(drawing.into())
                }
                (_, Some(operands)) => {
                    Part::Value(self.values.step(instruction, &operands, self.pictures)?)
                }
                (_, None) => Part::Picture(self.combine(action, &parts).map_err(here)?.into()),
            });
        }
        Ok(stack.pop().expect("an expression leaves one part"))
    }

    /// The part as a picture. A value stands for the picture that [`build`] gives.
    pub fn picture(&self, part: &Part) -> Result<Drawing, CalcCause> {
        let value = match part {
            Part::Picture(drawing) => return Ok(Drawing::clone(drawing)),
            Part::Value(operand) => self.values.value(operand)?,
            Part::Vertex(_) => unreachable!("a vertex stands only between a graft's pictures"),
        };
        if self.rules.is_some_and(|rules| rules != Rules::Normal) {
            return Err(CalcCause::Undefined(
                "a value stands for a picture only under normal rules",
            ));
        }
        match build(&value, &self.values.budget) {
            _ if value == 0.into() => Ok(Drawing::builder().build()),
            Ok(built) => Ok(built.drawing().clone()),
            Err(BuildError::Limit(limit)) => Err(limit.into()),
            Err(cause) => Err(CalcCause::Picture(cause.to_string())),
        }
    }

    fn combine(&self, action: &Action, parts: &[Part]) -> Result<Drawing, CalcCause> {
        let undefined = CalcCause::Undefined(
            "pictures can only be added, subtracted, multiplied by an integer, or grafted",
        );
        let Action::Apply(function) = action else { return Err(undefined) };
        let sum = |one: Drawing, other: Drawing| {
            let _reservation =
                self.values.budget.reserve((one.edge_count() + other.edge_count()) * EDGE_BYTES)?;
            Ok(Drawing::sum([&one, &other])?)
        };
        match (function, parts) {
            (Function::Unary(Unary::Same), [only]) => self.picture(only),
            (Function::Unary(Unary::Negative), [only]) => Ok(self.picture(only)?.negative()),
            (Function::Binary(Binary::Sum), [one, other]) => {
                sum(self.picture(one)?, self.picture(other)?)
            }
            (Function::Binary(Binary::Difference), [one, other]) => {
                sum(self.picture(one)?, self.picture(other)?.negative())
            }
            (
                Function::Binary(Binary::Product),
                [Part::Value(count), Part::Picture(drawing)]
                | [Part::Picture(drawing), Part::Value(count)],
            ) => {
                let count = self.values.integer(count).ok_or(undefined)?;
                let count = i32::try_from(count).map_err(|_| CombineError::TooLarge)?;
                let edges = drawing.edge_count().saturating_mul(count.unsigned_abs() as usize);
                let _reservation = self.values.budget.reserve(edges.saturating_mul(EDGE_BYTES))?;
                Ok(drawing.times(count.into())?)
            }
            (
                Function::Ternary(Ternary::Graft),
                [Part::Picture(base), Part::Vertex(vertex), top],
            ) => Ok(base.graft(vertex, &self.picture(top)?)?),
            (Function::Ternary(Ternary::Graft), _) => Err(CalcCause::Undefined(
                "this is grafted on a value, which has no vertices; write out the picture",
            )),
            _ => Err(undefined),
        }
    }
}

/// Where each outermost graft starts, and the place of its last instruction.
pub fn grafts(instructions: &[Instruction]) -> BTreeMap<usize, usize> {
    let (mut starts, mut grafts) = (Vec::new(), BTreeMap::new());
    for (place, Instruction { action, .. }) in instructions.iter().enumerate() {
        let start = starts.drain(starts.len() - action.operand_count()..).next().unwrap_or(place);
        starts.push(start);
        if let Action::Apply(Function::Ternary(Ternary::Graft)) = action {
            grafts.insert(start, place);
        }
    }
    grafts
}
