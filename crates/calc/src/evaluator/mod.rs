//! Carries out instructions.
//!
//! Finite games stay as handles in one store, so that a form of a million named subforms is read
//! in linear time. Only the answer becomes a [`Value`].

mod arithmetic;
mod comparison;
mod functions;
mod pictures;

use std::collections::BTreeMap;

use hackenbush_values::{Budget, Game, Games, Limit, Surreal, Unsolved, Value};

pub use self::comparison::compare;
pub use self::pictures::Pictures;
use crate::error::{CalcCause, CalcError, clipped};
use crate::syntax::program::{Action, Function, Instruction};

/// A value while it is worked on.
#[derive(Clone, Debug)]
pub enum Operand {
    Short(Game),
    Infinite(Value),
}

impl Operand {
    fn as_short(&self) -> Option<Game> {
        match self {
            Self::Short(game) => Some(*game),
            Self::Infinite(_) => None,
        }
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
        let mut stack: Vec<Operand> = Vec::new();
        for Instruction { action, span } in instructions {
            let here = |cause: CalcCause| cause.at(span.clone());
            let limited = |cause: Unsolved| here(cause.into());
            self.budget.check().map_err(|limit| limited(limit.into()))?;
            let mut take = |count: usize| stack.split_off(stack.len() - count);
            let result = match action {
                Action::Constant(value) => self.hold(value.clone()).map_err(limited),
                Action::Recall(name) => self.names.get(*name).cloned().ok_or_else(|| {
                    here(CalcCause::UnknownName(clipped(name))).with_help(advice(name))
                }),
                Action::Picture(source, text) => {
                    let value = pictures.value(*source, text, span.start, &self.budget)?;
                    self.hold(value).map_err(limited)
                }
                Action::Apply(Function::Unary(function)) => {
                    self.unary(*function, &take(1)[0]).map_err(here)
                }
                Action::Apply(Function::Binary(function)) => {
                    let both = take(2);
                    self.binary(*function, &both[0], &both[1]).map_err(here)
                }
                Action::Braces(counts) => {
                    let red = take(counts.red);
                    self.braces(&take(counts.blue), &red).map_err(limited)
                }
                Action::Switch(count) => self.switch(&take(*count)).map_err(limited),
            };
            stack.push(result?);
        }
        Ok(stack)
    }

    pub fn value(&self, operand: &Operand) -> Result<Value, Limit> {
        match operand {
            Operand::Short(game) => self.games.export(*game),
            Operand::Infinite(value) => Ok(value.clone()),
        }
    }

    fn hold(&mut self, value: impl Into<Value>) -> Result<Operand, Unsolved> {
        let value = value.into();
        Ok(match value.is_short() {
            true => Operand::Short(self.games.import(&value)?),
            false => Operand::Infinite(value),
        })
    }

    fn number(&self, operand: &Operand) -> Option<Surreal> {
        match operand {
            Operand::Short(game) => self.games.as_number(*game).cloned().map(Surreal::from),
            Operand::Infinite(value) => value.as_surreal(),
        }
    }
}

/// What was probably meant by a name that has no value.
fn advice(name: &str) -> Option<&'static str> {
    if matches!(name, "on" | "off" | "over" | "under" | "dud" | "pass") {
        Some("play in a loopy game need not end, and such games have no value here")
    } else if name.bytes().all(|letter| b"BRG".contains(&letter)) {
        Some("for the value of a stalk, write stalks(BRRB)")
    } else {
        Function::named(name).map(|_| "a function takes its value in parentheses")
    }
}
