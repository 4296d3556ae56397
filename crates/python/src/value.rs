//! Values. Whole numbers cross in hexadecimal, since Python refuses long decimals.

use hackenbush::{CalcCause, Surreal, evaluate};
use hackenbush_values::{IBig, UBig};
use pyo3::prelude::*;

use crate::errors::{bad_input, bad_input_at, stopped};
use crate::work::Limits;

#[pyclass(frozen, eq, hash, module = "hackenbush._native")]
#[derive(PartialEq, Hash)]
pub struct Value(pub hackenbush::Value);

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

    fn atomic_weight(&self, py: Python, budget: Limits) -> PyResult<Option<Self>> {
        Ok(budget.finish(py, |budget| self.0.atomic_weight(budget))?.map(Self))
    }
}
