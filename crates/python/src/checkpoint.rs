//! What a search has proved. The package keeps its file, and carries it to and from a cluster.

use pyo3::prelude::*;

use crate::drawing::Drawing;
use crate::errors::bad_input;

#[pyclass(frozen, module = "hackenbush._native")]
pub struct Checkpoint(pub hackenbush::Checkpoint);

#[pymethods]
impl Checkpoint {
    #[new]
    fn new(py: Python, drawing: &Drawing, saved: &[u8], memory: usize) -> PyResult<Self> {
        let position = drawing.position()?;
        py.detach(|| hackenbush::Checkpoint::open(&position, saved, memory))
            .map(Self)
            .map_err(bad_input)
    }

    fn merge(&self, py: Python, saved: &[u8]) -> PyResult<()> {
        py.detach(|| self.0.merge(saved)).map_err(bad_input)
    }

    fn to_bytes(&self, py: Python) -> Vec<u8> {
        py.detach(|| self.0.to_bytes())
    }

    fn additions_to_bytes(&self, py: Python) -> Vec<u8> {
        py.detach(|| self.0.additions_to_bytes())
    }

    fn revision(&self) -> u64 {
        self.0.revision()
    }
}
