//! Values. Whole numbers cross in hexadecimal, since Python refuses long decimals.

use hackenbush::{CalcCause, Corner, Player, Scene, Surreal, evaluate};
use hackenbush_values::{IBig, UBig};
use pyo3::prelude::*;

use crate::drawing::{theme, written};
use crate::errors::{bad_input, bad_input_at, stopped};
use crate::work::Limits;

#[pyclass(frozen, eq, hash, module = "hackenbush._native")]
#[derive(PartialEq, Hash)]
pub struct Value(pub hackenbush::Value);

/// An uptimal's number, digits and heap, and its three spellings.
type Expansion = (Value, Vec<String>, String, (String, String, String));

#[pymethods]
impl Value {
    #[staticmethod]
    fn evaluate(py: Python, text: &str, budget: Limits) -> PyResult<Self> {
        let value = budget.run(py, |work| evaluate(text, &work.budget()))?;
        value.map(Self).map_err(|error| match *error.cause() {
            CalcCause::Limit(limit) => stopped(limit),
            CalcCause::Refused(refusal) => stopped(refusal),
            _ => bad_input_at(&error, error.help(), Some(&error.place(text))),
        })
    }

    #[staticmethod]
    fn from_ratio(numerator: &str, denominator: &str) -> PyResult<Self> {
        let numerator = IBig::from_str_radix(numerator, 16).map_err(bad_input)?;
        let denominator = UBig::from_str_radix(denominator, 16).map_err(bad_input)?;
        match denominator.is_zero() {
            true => Err(bad_input("nothing can be divided by 0")),
            false => Ok(Self(Surreal::ratio(numerator, denominator).into())),
        }
    }

    fn ratio(&self) -> Option<(String, String)> {
        let (numerator, denominator) = self.0.as_surreal()?.as_ratio()?;
        Some((format!("{numerator:x}"), format!("{denominator:x}")))
    }

    fn heap(&self) -> Option<String> {
        self.0.as_ordinal_nimber().map(|heap| heap.to_string())
    }

    fn is_number(&self) -> bool {
        self.0.as_surreal().is_some()
    }

    fn plain(&self, py: Python) -> String {
        py.detach(|| self.0.to_string())
    }

    fn pretty(&self, py: Python, most: usize) -> String {
        py.detach(|| self.0.pretty(most))
    }

    fn summary(&self, py: Python, most: usize) -> String {
        py.detach(|| hackenbush::report::summary(&self.0, most))
    }

    fn outcome(&self) -> String {
        self.0.outcome().to_string()
    }

    fn negative(&self) -> Self {
        Self(-&self.0)
    }

    fn plus(&self, py: Python, other: &Self, budget: Limits) -> PyResult<Self> {
        budget.finish(py, |budget| self.0.checked_add(&other.0, budget)).map(Self)
    }

    fn compare(&self, py: Python, other: &Self, budget: Limits) -> PyResult<Option<i8>> {
        let order = budget.finish(py, |budget| self.0.compare(&other.0, budget))?;
        Ok(order.map(|order| order as i8))
    }

    fn stops(&self) -> (Self, Self) {
        let stops = self.0.stops();
        (Self(stops.blue.into()), Self(stops.red.into()))
    }

    fn mean(&self, py: Python, budget: Limits) -> PyResult<Self> {
        Ok(Self(budget.finish(py, |budget| self.0.mean(budget))?.into()))
    }

    fn temperature(&self, py: Python, budget: Limits) -> PyResult<Option<Self>> {
        let temperature = budget.finish(py, |budget| self.0.temperature(budget))?;
        Ok(temperature.map(|number| Self(number.into())))
    }

    fn latex(&self, py: Python) -> String {
        py.detach(|| self.0.latex())
    }

    fn options(&self, py: Python, is_blue: bool, budget: Limits) -> PyResult<Vec<Self>> {
        let player = if is_blue { Player::Blue } else { Player::Red };
        Ok(budget
            .finish(py, |budget| self.0.options(player, budget))?
            .into_iter()
            .map(Self)
            .collect())
    }

    fn uptimal(&self, py: Python, budget: Limits) -> PyResult<Option<Expansion>> {
        Ok(budget.finish(py, |budget| self.0.uptimal(budget))?.map(|it| {
            let digits = it.digits().iter().map(|digit| format!("{digit:x}")).collect();
            let spellings = (it.to_string(), it.pretty(), it.latex());
            (Self(it.number().clone().into()), digits, format!("{:x}", it.nimber()), spellings)
        }))
    }

    fn thermograph(&self, py: Python, budget: Limits) -> PyResult<Thermograph> {
        budget.finish(py, |budget| self.0.thermograph(budget)).map(Thermograph)
    }

    fn atomic_weight(&self, py: Python, budget: Limits) -> PyResult<Option<Self>> {
        Ok(budget.finish(py, |budget| self.0.atomic_weight(budget))?.map(Self))
    }
}

#[pyclass(frozen, module = "hackenbush._native")]
pub struct Thermograph(hackenbush::Thermograph);

#[pymethods]
impl Thermograph {
    /// Blue's corners, then Red's.
    fn walls(&self) -> [Vec<(Value, Value)>; 2] {
        let corner = |it: &Corner| (Value(it.tax.clone().into()), Value(it.stop.clone().into()));
        Player::BOTH.map(|player| self.0.walls[player].iter().map(corner).collect())
    }

    fn figure(&self, colours: &str, tikz: bool) -> PyResult<String> {
        Ok(written(&Scene::thermograph(&self.0, theme(colours)?), tikz))
    }
}
