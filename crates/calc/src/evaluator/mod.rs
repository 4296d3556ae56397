//! Carries out instructions.
//!
//! Finite games stay as handles in one store, so that a form of a million named subforms is read
//! in linear time. Only the answer becomes a [`Value`].

mod arithmetic;
mod combination;
mod comparison;
mod functions;
mod loopy;
mod operators;
mod pictures;

use std::collections::BTreeMap;

use hackenbush_core::{LoopyValue, Position};
use hackenbush_formats::CombineError;
use hackenbush_values::{Budget, Game, Games, IBig, Limit, Refusal, Surreal, Unsolved, Value};

pub use self::combination::Combiner;
use self::combination::grafts;
pub use self::comparison::compare;
pub use self::pictures::Pictures;
use crate::error::{CalcCause, CalcError, clipped};
use crate::syntax::program::{Action, Function, Instruction, Ternary};

/// A value while it is worked on.
#[derive(Clone, Debug)]
pub enum Operand {
    Short(Game),
    Infinite(Value),
    Loopy(LoopyValue),
}

impl Operand {
    fn as_short(&self) -> Option<Game> {
        match self {
            Self::Short(game) => Some(*game),
            Self::Infinite(_) | Self::Loopy(_) => None,
        }
    }

    pub fn as_loopy(&self) -> Option<&LoopyValue> {
        if let Self::Loopy(value) = self { Some(value) } else { None }
    }
}

/// A store of games, and the names that some of them have.
#[derive(Debug)]
pub struct Evaluator {
    games: Games,
    names: BTreeMap<String, Operand>,
    budget: Budget,
}

impl Evaluator {
    pub fn new(budget: &Budget) -> Self {
        Self { games: Games::new(budget), names: BTreeMap::new(), budget: budget.clone() }
    }

    /// The named values alone, on a new budget.
    pub fn copy(&self, budget: &Budget) -> Result<Self, Limit> {
        let roots: Vec<Game> = self.names.values().filter_map(Operand::as_short).collect();
        let (games, copies) = self.games.copy_of(&roots, budget)?;
        let mut names = self.names.clone();
        let short = names.values_mut().filter(|operand| operand.as_short().is_some());
        short.zip(copies).for_each(|(operand, copy)| *operand = Operand::Short(copy));
        Ok(Self { games, names, budget: budget.clone() })
    }

    pub fn name(&mut self, name: &str, operand: Operand) {
        self.names.insert(name.to_owned(), operand);
    }

    /// The values that the instructions leave.
    pub fn run(
        &mut self,
        instructions: &[Instruction],
        pictures: &Pictures,
    ) -> Result<Vec<Operand>, CalcError> {
        let (mut stack, grafts, mut place) = (Vec::new(), grafts(instructions), 0);
        while let Some(instruction) = instructions.get(place) {
            let result = if let Some(&last) = grafts.get(&place) {
                self.value_of_graft(
                    &instructions[std::mem::replace(&mut place, last)..=last],
                    pictures,
                )
            } else {
                let operands = stack.split_off(stack.len() - instruction.action.operand_count());
                self.step(instruction, &operands, pictures)
            };
            stack.push(result?);
            place += 1;
        }
        Ok(stack)
    }

    fn step(
        &mut self,
        Instruction { action, span }: &Instruction,
        operands: &[Operand],
        pictures: &Pictures,
    ) -> Result<Operand, CalcError> {
        let here = |cause: CalcCause| cause.at(span.clone());
        let limited = |cause: Unsolved| here(cause.into());
        self.budget.check().map_err(|limit| limited(limit.into()))?;
        match action {
            Action::Constant(value) => self.hold(value.clone()).map_err(limited),
            Action::Recall(name) => {
                let loopy = || LoopyValue::named(name).map(Operand::Loopy);
                self.names.get(*name).cloned().or_else(loopy).ok_or_else(|| {
                    here(CalcCause::UnknownName(clipped(name))).with_help(advice(name))
                })
            }
            Action::Uptimal(uptimal) => {
                let value = uptimal.value(&self.budget).map_err(Unsolved::from);
                value.and_then(|value| self.hold(value)).map_err(limited)
            }
            Action::Picture(source, text) => {
                let position = pictures.position(*source, text, span.start, &self.budget)?;
                self.solve(&position, pictures).map_err(limited)
            }
            Action::Apply(Function::Unary(function)) => {
                self.unary(*function, &operands[0]).map_err(here)
            }
            Action::Apply(Function::Binary(function)) => {
                self.binary(*function, &operands[0], &operands[1]).map_err(here)
            }
            Action::Apply(Function::Ternary(Ternary::Overheat)) => {
                self.overheat(operands).map_err(here)
            }
            Action::Braces(counts) => {
                let (blue, red) = operands.split_at(counts.blue);
                self.braces(blue, red).map_err(limited)
            }
            Action::Switch(_) => self.switch(operands).map_err(limited),
            Action::Vertex(_) | Action::Apply(Function::Ternary(Ternary::Graft)) => {
                unreachable!("grafts are carried out on pictures")
            }
        }
    }

    fn value_of_graft(
        &mut self,
        graft: &[Instruction],
        pictures: &Pictures,
    ) -> Result<Operand, CalcError> {
        let mut combiner = Combiner { values: self, pictures, rules: None, names: BTreeMap::new() };
        let part = combiner.run(graft)?;
        let drawing = combiner.picture(&part);
        let value = drawing.and_then(|drawing| {
            let position = drawing.position().map_err(CombineError::from)?;
            Ok(self.solve(&position, pictures)?)
        });
        value.map_err(|cause| cause.at(graft[graft.len() - 1].span.clone()))
    }

    fn solve(&mut self, position: &Position, pictures: &Pictures) -> Result<Operand, Unsolved> {
        match pictures.solver(&self.budget).value(position) {
            Ok(value) => self.hold(value),
            Err(unfinished) => {
                let loopy = unfinished.proved().loopy_value().cloned();
                loopy.map(Operand::Loopy).ok_or(unfinished.cause())
            }
        }
    }

    pub fn value(&self, operand: &Operand) -> Result<Value, Unsolved> {
        match operand {
            Operand::Short(game) => Ok(self.games.export(*game)?),
            Operand::Infinite(value) => Ok(value.clone()),
            Operand::Loopy(_) => Err(Refusal::Loopy.into()),
        }
    }

    fn hold(&mut self, value: impl Into<Value>) -> Result<Operand, Unsolved> {
        let value = value.into();
        Ok(match value.is_short() {
            true => Operand::Short(self.games.import(&value)?),
            false => Operand::Infinite(value),
        })
    }

    fn integer(&self, operand: &Operand) -> Option<IBig> {
        let number = self.games.as_number(operand.as_short()?)?;
        number.is_integer().then(|| number.numerator().clone())
    }

    fn number(&self, operand: &Operand) -> Option<Surreal> {
        match operand {
            Operand::Short(game) => self.games.as_number(*game).cloned().map(Surreal::from),
            Operand::Infinite(value) => value.as_surreal(),
            Operand::Loopy(_) => None,
        }
    }
}

/// What was probably meant by a name that has no value.
fn advice(name: &str) -> Option<&'static str> {
    if name == "pass" {
        Some("the loopy values here are on, off, dud, over and under")
    } else if name.bytes().all(|letter| b"BRG".contains(&letter)) {
        Some("for the value of a stalk, write stalks(BRRB)")
    } else {
        Function::named(name).map(|_| "a function takes its value in parentheses")
    }
}
