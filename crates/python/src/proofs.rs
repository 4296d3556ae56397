//! Certificates. What one proves crosses as JSON.

use hackenbush::checker::{Theorem, verify_while};
use hackenbush::json::Proved;
use hackenbush::{Uncertified, certify_winner};
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::drawing::Drawing;
use crate::errors::{UnsupportedError, bad_input, stopped};
use crate::work::Limits;

import_exception!(hackenbush._errors, CertificateError);

/// The text, and what it proves.
#[pyfunction]
pub fn certify(
    py: Python,
    drawing: &Drawing,
    winner_only: bool,
    budget: Limits,
) -> PyResult<(String, String)> {
    let position = drawing.position()?;
    let prove = if winner_only { certify_winner } else { hackenbush::certify };
    match budget.run(py, |work| prove(&position, &work.solver()))? {
        Ok(certificate) => Ok((certificate.text, proved(&certificate.theorem)?)),
        Err(Uncertified::Unsolved(cause)) => Err(stopped(cause)),
        Err(cause) => Err(UnsupportedError::new_err(cause.to_string())),
    }
}

#[pyfunction]
pub fn verify(py: Python, text: &str, budget: Limits) -> PyResult<String> {
    let checked = budget.finish(py, |budget| {
        let mut within = Ok(());
        let checked = verify_while(text, || {
            within = budget.check();
            within.is_ok()
        });
        within.map(|()| checked)
    })?;
    proved(&checked.map_err(|flaw| CertificateError::new_err(flaw.to_string()))?)
}

fn proved(theorem: &Theorem) -> PyResult<String> {
    serde_json::to_string(&Proved::from(theorem)).map_err(bad_input)
}
