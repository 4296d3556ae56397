//! Differences, game trees, and a picture for a value.

use hackenbush::json::{DifferenceAnswer, TreeAnswer};
use hackenbush::survey::{NotFound, smallest};
use hackenbush::{Branches, BuildError, Difference, Player, tree_figure};
use pyo3::prelude::*;

use crate::drawing::{Drawing, theme, written};
use crate::errors::{bad_input, stopped, stopped_saying};
use crate::value::Value;
use crate::work::Limits;

/// The answer as JSON, and the exception for the limit that cut it short.
#[pyfunction]
pub fn compare(
    py: Python,
    first: &Drawing,
    second: &Drawing,
    budget: Limits,
) -> PyResult<(String, Option<PyErr>)> {
    let found = budget.run(py, |work| Difference::of(&first.0, &second.0, &work.solver()))?;
    let found = found.map_err(bad_input)?;
    let json = serde_json::to_string(&DifferenceAnswer::new(&found)).map_err(bad_input)?;
    Ok((json, found.unsolved.map(stopped)))
}

#[pyfunction]
pub fn build(
    py: Python,
    value: &Value,
    must_search: bool,
    max_edges: usize,
    budget: Limits,
) -> PyResult<Drawing> {
    let found = budget.run(py, |work| match hackenbush::build(&value.0, &work.budget()) {
        Ok(built) if !must_search => Ok(built.drawing().clone()),
        _ => smallest(&value.0, max_edges, &work.budget()),
    })?;
    found.map(Drawing).map_err(|cause| match cause {
        NotFound::Build(BuildError::Limit(limit)) => stopped(limit),
        NotFound::Beyond { limit: Some(limit), .. } => {
            stopped_saying(limit, format!("{limit}; {cause}"))
        }
        _ => bad_input(cause),
    })
}

#[pyclass(frozen, module = "hackenbush._native")]
pub struct Tree(hackenbush::Tree, hackenbush::Drawing);

#[pymethods]
impl Tree {
    /// The tree, and the exception for the limit that cut it short.
    #[staticmethod]
    fn grow(
        py: Python,
        drawing: &Drawing,
        follow: &str,
        depth: usize,
        first: Option<usize>,
        budget: Limits,
    ) -> PyResult<(Self, Option<PyErr>)> {
        let branches = match follow {
            "all" => Branches::All(depth),
            "replies" => Branches::Replies,
            "best" => Branches::Best,
            _ => return Err(bad_input("a tree follows 'all', 'replies' or 'best'")),
        };
        let (position, first) =
            (drawing.position()?, first.and_then(|it| Player::BOTH.get(it).copied()));
        let tree = budget
            .run(py, |work| hackenbush::Tree::grow(&position, branches, first, &work.solver()))?;
        let tree = tree.map_err(bad_input)?;
        let stop = tree.unsolved.map(stopped);
        Ok((Self(tree, drawing.0.clone()), stop))
    }

    /// The nodes as JSON, and their values, which may be too long for that.
    fn nodes(&self) -> PyResult<(String, Vec<Option<Value>>)> {
        let values = self.0.nodes.iter().map(|node| node.value.clone().map(Value)).collect();
        Ok((serde_json::to_string(&TreeAnswer::new(&self.0)).map_err(bad_input)?, values))
    }

    fn figure(&self, py: Python, colours: &str, tikz: bool) -> PyResult<String> {
        let theme = theme(colours)?;
        py.detach(|| tree_figure(&self.0, &self.1, theme).map(|scene| written(&scene, tikz)))
            .map_err(bad_input)
    }
}
