//! Evaluating text, once or line by line.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroUsize;

use hackenbush_core::{LoopyValue, Rules};
use hackenbush_formats::Drawing;
use hackenbush_values::{Budget, Limit, Refusal, Thermograph, Uptimal, Value};

use crate::error::{CalcCause, CalcError};
use crate::evaluator::{Combiner, Evaluator, Pictures, compare};
use crate::syntax::program::{Action, Purpose, Relation, Source, Statement, View};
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
        Some(Answer::Calculation(Calculation::Value(value))) => Ok(value),
        Some(Answer::Calculation(Calculation::Comparison(_))) => {
            Err(CalcCause::Undefined("a comparison is not a value").at(0..text.len()))
        }
        Some(other) => Err(other.why_no_value().at(0..text.len())),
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

/// The names of the files that a text would read. A text that cannot be parsed reads none.
pub fn files_named(text: &str) -> Vec<&str> {
    let instructions = parse(text).into_iter().flatten().flat_map(|it| it.instructions);
    let file =
        |action| if let Action::Picture(Source::File, name) = action { Some(name) } else { None };
    instructions.filter_map(|it| file(it.action)).collect()
}

/// What the last statement of a text came to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A value or a comparison.
    Calculation(Calculation),
    /// A value in which play can go on for ever.
    Loopy(LoopyValue),
    /// The answer to `left_options` or `right_options`.
    Options(Vec<Value>),
    /// The answer to `uptimal_expansion`.
    Uptimal(Uptimal),
    /// The answer to `thermograph`.
    Thermograph(Thermograph),
}

impl Answer {
    fn why_no_value(&self) -> CalcCause {
        match self {
            Self::Loopy(_) => CalcCause::Refused(Refusal::Loopy),
            _ => CalcCause::Undefined("this describes a value, and is not one"),
        }
    }
}

/// A value, or how two compare.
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
    /// The values before and after the sign. Hard pictures and loopy values go without them.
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

    /// As [`Self::answer`], for a text that ends in a value or a comparison.
    pub fn calculate(
        &mut self,
        text: &str,
        budget: &Budget,
    ) -> Result<Option<Calculation>, CalcError> {
        match self.answer(text, budget)? {
            Some(Answer::Calculation(calculation)) => Ok(Some(calculation)),
            Some(other) => Err(other.why_no_value().at(0..text.len())),
            None => Ok(None),
        }
    }

    /// The picture that a text makes by sums, differences, multiples and grafts. Names in the text
    /// hold pictures, and end with it. Any `rules` take the place of each picture's own.
    ///
    /// ```
    /// let (calculator, budget) = (hackenbush_calc::Calculator::default(), hackenbush_values::Budget::unlimited());
    /// let drawing = calculator.picture("half = stalks(BR); 2 × half - 1", None, &budget)?;
    /// assert_eq!(drawing.edge_count(), 5);
    /// # Ok::<(), hackenbush_calc::CalcError>(())
    /// ```
    pub fn picture(
        &self,
        text: &str,
        rules: Option<Rules>,
        budget: &Budget,
    ) -> Result<Drawing, CalcError> {
        let values = &mut self
            .names
            .copy(budget)
            .map_err(|limit| CalcCause::from(limit).at(0..text.len()))?;
        let mut combiner =
            Combiner { values, pictures: &self.pictures, rules, names: BTreeMap::new() };
        let mut last = None;
        for Statement { instructions, purpose, span } in parse(text)? {
            let name = match purpose {
                Purpose::Name(name) => name,
                Purpose::Show => LAST,
                _ => return Err(CalcCause::Undefined("this is not a picture").at(span)),
            };
            let part = combiner.run(&instructions)?;
            combiner.names.extend([(name, part.clone()), (LAST, part.clone())]);
            last = Some((part, span));
        }
        let (part, span) = last.ok_or_else(|| nothing(text))?;
        combiner.picture(&part).map_err(|cause| cause.at(span))
    }

    /// The answer to the last statement, if the text has one. After an error no name has changed.
    pub fn answer(&mut self, text: &str, budget: &Budget) -> Result<Option<Answer>, CalcError> {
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
) -> Result<Option<Answer>, CalcError> {
    let (mut last, statements) = (None, parse(text)?);
    let count = statements.len();
    for (index, Statement { instructions, purpose, span }) in statements.into_iter().enumerate() {
        if let (true, Purpose::Compare(relation)) = (index + 1 == count, &purpose)
            && let Some((values, order)) =
                compare(&instructions, evaluator, pictures, &span, budget)?
        {
            let comparison = Comparison::new(values, order, relation);
            return Ok(Some(Answer::Calculation(Calculation::Comparison(comparison))));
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
        match (operands.iter().find_map(|operand| operand.as_loopy()), &purpose) {
            (Some(value), Purpose::Show | Purpose::Name(_)) => {
                return Ok(Answer::Loopy(value.clone()));
            }
            (Some(_), Purpose::Compare(relation)) => {
                let comparison = Comparison::new(None, evaluator.loopy_order(&operands)?, relation);
                return Ok(Answer::Calculation(Calculation::Comparison(comparison)));
            }
            _ => {}
        }
        let left = evaluator.value(&operands[0])?;
        Ok(match purpose {
            Purpose::Show | Purpose::Name(_) => Answer::Calculation(Calculation::Value(left)),
            Purpose::Compare(relation) => {
                let right = evaluator.value(&operands[1])?;
                let order = left.compare(&right, budget)?;
                Answer::Calculation(Calculation::Comparison(Comparison::new(
                    Some([left, right]),
                    order,
                    relation,
                )))
            }
            Purpose::Describe(View::Options(player)) => {
                Answer::Options(left.options(player, budget)?)
            }
            Purpose::Describe(View::Thermograph) => Answer::Thermograph(left.thermograph(budget)?),
            Purpose::Describe(View::Uptimal) => {
                let undefined =
                    "this is not the sum of a dyadic number, a finite nimber and powers of up";
                Answer::Uptimal(left.uptimal(budget)?.ok_or(CalcCause::Undefined(undefined))?)
            }
        })
    };
    conclude().map(Some).map_err(|cause: CalcCause| cause.at(span))
}
