//! Pictures from images.

use std::sync::Arc;

use hackenbush::trace::{self, Choice, Pixels, decode, to_png};
use pyo3::prelude::*;

use crate::drawing::Drawing;
use crate::errors::{bad_input, bad_input_at};

#[pyclass(frozen, module = "hackenbush._native")]
pub struct Tracing {
    pixels: Arc<Pixels>,
    choices: Vec<Choice>,
    inner: trace::Tracing,
}

impl Tracing {
    fn new(pixels: Arc<Pixels>, choices: Vec<Choice>) -> PyResult<Self> {
        let inner = trace::trace(&pixels, &choices);
        let inner = inner.map_err(|cause| bad_input_at(cause, Some(cause.help()), None))?;
        Ok(Self { pixels, choices, inner })
    }
}

#[pymethods]
impl Tracing {
    #[staticmethod]
    fn of_file(py: Python, data: &[u8]) -> PyResult<Self> {
        py.detach(|| {
            let pixels =
                decode(data).map_err(|cause| bad_input_at(&cause, Some(cause.help()), None));
            Self::new(Arc::new(pixels?), Vec::new())
        })
    }

    fn drawing(&self) -> Drawing {
        Drawing(self.inner.drawing().clone())
    }

    fn doubts(&self) -> Vec<(f64, f64, Vec<String>)> {
        let doubts = self.inner.doubts().iter();
        doubts
            .map(|it| (it.x, it.y, it.readings.iter().map(ToString::to_string).collect()))
            .collect()
    }

    fn settle(&self, py: Python, x: f64, y: f64, reading: &str) -> PyResult<Self> {
        let here = self.inner.doubts().iter().filter(|doubt| (doubt.x, doubt.y) == (x, y));
        let mut offered = here.flat_map(|doubt| doubt.readings.iter().map(|&it| doubt.choose(it)));
        let choice = offered.find(|choice| choice.reading.to_string() == reading);
        let choice = choice.ok_or_else(|| bad_input("no doubt there has that reading"))?;
        py.detach(|| Self::new(Arc::clone(&self.pixels), [&self.choices[..], &[choice]].concat()))
    }

    fn to_png(&self, py: Python) -> Vec<u8> {
        py.detach(|| to_png(&self.inner.over(&self.pixels)))
    }
}
