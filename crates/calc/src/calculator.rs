//! Evaluating text, once or line by line.

use std::cmp::Ordering;
use std::fmt;
use std::num::NonZeroUsize;

use hackenbush_values::{Budget, Limit, Unsolved, Value};

use crate::error::{CalcCause, CalcError};
use crate::evaluator::{Evaluator, Pictures, compare};
use crate::syntax::program::{Purpose, Relation, Statement};
use crate::syntax::{nothing, parse};

/// The name of the last value shown.
const LAST: &str = "ans";

/// The memory that [`parse_value`] may use.
const DEFAULT_MEMORY: usize = 1 << 30;

/// The value of an expression, which may follow definitions: `a = {1|0}; a + a`.
pub fn evaluate(text: &str, budget: &Budget) -> Result<Value, CalcError> {
    value_of(text, &Pictures::default(), budget)
}

/// The same, but refusing any picture. A program that calls only this links no reader of files.
pub fn evaluate_without_pictures(text: &str, budget: &Budget) -> Result<Value, CalcError> {
    value_of(text, &Pictures::REFUSED, budget)
}

fn value_of(text: &str, pictures: &Pictures, budget: &Budget) -> Result<Value, CalcError> {
    match answer(text, &mut Evaluator::new(budget), pictures, budget)? {
        Some(Calculation::Value(value)) => Ok(value),
        Some(Calculation::Comparison(_)) => {
            Err(CalcCause::Undefined("a comparison is not a value").at(0..text.len()))
        }
        None => Err(nothing(text)),
    }
}

/// Reads back whatever a [`Value`] displays: [`evaluate`] with 1 GiB and no limit on time.
///
/// ```
/// let value = hackenbush_calc::parse_value("{3||2|1}")?;
/// assert_eq!(value.to_string(), "{3|{2|1}}");
/// assert_eq!(hackenbush_calc::parse_value(&value.to_string())?, value);
/// # Ok::<(), hackenbush_calc::CalcError>(())
/// ```
pub fn parse_value(text: &str) -> Result<Value, CalcError> {
    evaluate(text, &Budget::new(DEFAULT_MEMORY))
}

/// What the last statement of a text came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Calculation {
    /// An expression's value, or the value that was given a name.
    Value(Value),
    /// The answer to a comparison.
    Comparison(Comparison),
}

/// How two values compare.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The values before and after the sign. Hard pictures are compared without them.
    pub values: Option<[Value; 2]>,
    /// How the first side compares with the second; `None` if they are confused.
    pub order: Option<Ordering>,
    /// Whether the sign is true; `None` if it is `?`, which only asks.
    pub holds: Option<bool>,
}

impl Comparison {
    fn new(values: Option<[Value; 2]>, order: Option<Ordering>, relation: Relation) -> Self {
        Self { values, order, holds: (!relation.is_empty()).then(|| relation.contains(&order)) }
    }
}

/// Evaluates one text after another, and remembers names. The last value is called `ans`.
///
/// ```
/// use hackenbush_calc::{Calculation, Calculator};
/// use hackenbush_values::{Budget, Value};
///
/// let (mut calculator, budget) = (Calculator::default(), Budget::unlimited());
/// calculator.calculate("half = stalks(BR)", &budget)?;
/// let answer = calculator.calculate("half + half", &budget)?;
/// assert_eq!(answer, Some(Calculation::Value(Value::from(1))));
/// # Ok::<(), hackenbush_calc::CalcError>(())
/// ```
pub struct Calculator {
    /// Holds the named values between texts, each of which has a budget of its own.
    names: Evaluator,
    pictures: Pictures,
}

impl Default for Calculator {
    fn default() -> Self {
        Self { names: Evaluator::new(&Budget::unlimited()), pictures: Pictures::default() }
    }
}

impl Calculator {
    /// Lets `file(NAME)` get its bytes from `read`, whose error is a message for people.
    #[must_use]
    pub fn files(
        mut self,
        read: impl Fn(&str) -> Result<Vec<u8>, String> + Send + Sync + 'static,
    ) -> Self {
        self.pictures.files = Some(Box::new(read));
        self
    }

    /// Lets the search of a picture use this many threads.
    #[must_use]
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.pictures.threads = threads;
        self
    }

    /// The answer to the last statement, if the text has one. After an error no name has changed.
    pub fn calculate(
        &mut self,
        text: &str,
        budget: &Budget,
    ) -> Result<Option<Calculation>, CalcError> {
        let limited = |limit: Limit| CalcCause::from(limit).at(0..text.len());
        let mut evaluator = self.names.copy(budget).map_err(limited)?;
        let answer = answer(text, &mut evaluator, &self.pictures, budget)?;
        self.names = evaluator.copy(&Budget::unlimited()).map_err(limited)?;
        Ok(answer)
    }
}

impl fmt::Debug for Calculator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Calculator").finish_non_exhaustive()
    }
}

fn answer(
    text: &str,
    evaluator: &mut Evaluator,
    pictures: &Pictures,
    budget: &Budget,
) -> Result<Option<Calculation>, CalcError> {
    let (mut last, statements) = (None, parse(text)?);
    let count = statements.len();
    for (index, Statement { instructions, purpose, span }) in statements.into_iter().enumerate() {
        if let (true, Purpose::Compare(relation)) = (index + 1 == count, &purpose)
            && let Some((values, order)) =
                compare(&instructions, evaluator, pictures, &span, budget)?
        {
            return Ok(Some(Calculation::Comparison(Comparison::new(values, order, relation))));
        }
        let operands = evaluator.run(&instructions, pictures)?;
        if let Purpose::Name(name) = purpose {
            evaluator.name(name, operands[0].clone());
        }
        if let [only] = &operands[..] {
            evaluator.name(LAST, only.clone());
        }
        last = Some((operands, purpose, span));
    }
    let Some((operands, purpose, span)) = last else { return Ok(None) };
    let conclude = || {
        let left = evaluator.value(&operands[0])?;
        let Purpose::Compare(relation) = purpose else { return Ok(Calculation::Value(left)) };
        let right = evaluator.value(&operands[1])?;
        let order = left.compare(&right, budget)?;
        Ok(Calculation::Comparison(Comparison::new(Some([left, right]), order, relation)))
    };
    conclude().map(Some).map_err(|cause: Unsolved| CalcCause::from(cause).at(span))
}
