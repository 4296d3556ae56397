//! The solver's answers. Each comes with the exception for the limit that cut it short, if one
//! did, so that the package can attach what was proved before raising it.

use std::num::NonZeroUsize;

use hackenbush::Limit::Interrupted;
use hackenbush::{Question, Refusal, Report, Scene, explain_position};
use pyo3::prelude::*;

use crate::checkpoint::Checkpoint;
use crate::drawing::Drawing;
use crate::errors::{bad_input, stopped};
use crate::value::Value;
use crate::work::Limits;

/// The room for each figure of an explanation, in points.
const ROOM: [f64; 2] = [260.0, 210.0];

type Answer<T> = PyResult<(T, Option<PyErr>)>;

/// The value, and the rest of the report as JSON.
#[pyfunction]
pub fn solve(
    py: Python,
    drawing: &Drawing,
    question: &str,
    budget: Limits,
    checkpoint: Option<&Checkpoint>,
    share: (usize, NonZeroUsize),
) -> Answer<(Option<Value>, String)> {
    let position = drawing.position()?;
    let question = serde_json::from_value(question.into()).map_err(bad_input)?;
    if question == Question::Value && !position.rules().has_values() {
        return Err(stopped(Refusal::NoMisereValue));
    }
    budget.run(py, |work| {
        let mut solver = work.solver();
        if let Some(checkpoint) = checkpoint {
            solver = solver.checkpoint(checkpoint.0.clone()).share(share.0, share.1);
        }
        let mut report = Report::new(&position, question, &solver);
        if question == Question::Value && report.details.loopy_value.is_some() {
            return Err(stopped(Refusal::Loopy));
        }
        if question == Question::Everything {
            report = report.explained(solver.budget());
        }
        // A long value takes longer to spell than to find.
        let value = report.value.take().map(Value);
        let json = serde_json::to_string(&report).map_err(bad_input)?;
        Ok(((value, json), report.unsolved.map(stopped)))
    })?
}

/// An edge, with the value and the winner that its cut leaves.
type Move = (u32, Option<Value>, Option<String>);

#[pyfunction]
pub fn moves(py: Python, drawing: &Drawing, budget: Limits) -> Answer<Vec<Move>> {
    let position = drawing.position()?;
    budget.run(py, |work| {
        let (solver, mut listed) = (work.solver(), Vec::new());
        let moves = solver.moves(&position);
        // The values are made as they are listed, and those of a long stalk fill a square.
        let (mut limit, mut held) = (None, solver.budget().empty_reservation());
        for ((edge, value), (_, outcome)) in moves.iter().zip(moves.outcomes()) {
            let number = value.as_ref().and_then(hackenbush::Value::as_number);
            let bytes = held.bytes() + number.map_or(0, |number| number.exponent() / 8);
            limit = held.resize(bytes).err().or(work.is_interrupted().then_some(Interrupted));
            if limit.is_some() {
                break;
            }
            listed.push((edge.number(), value.map(Value), outcome.map(|won| won.to_string())));
        }
        (listed, limit.map(hackenbush::Unsolved::from).or(moves.unsolved()).map(stopped))
    })
}

/// A rule's name, the sentence, the working, and the figures before and after.
type Step = (&'static str, String, Vec<String>, [Option<String>; 2]);

/// An edge, and in a long stalk the height.
type Cut = (u32, Option<String>);

/// The steps, the conclusion, the value, Blue's and Red's cuts, the first and last figures, and all of it as a page.
type Explained = (Vec<Step>, String, Option<Value>, [Option<Cut>; 2], [Option<String>; 2], String);

#[pyfunction]
pub fn explain(py: Python, drawing: &Drawing, budget: Limits) -> Answer<Explained> {
    let (position, [width, height]) = (drawing.position()?, ROOM);
    budget.run(py, |work| {
        let found = explain_position(&drawing.0, &position, &work.solver());
        let page = found.to_html();
        let figures = [found.picture, found.last_picture]
            .map(|frame| Some(frame?.scene(2.0 * width, height).to_svg()));
        let cuts = [found.cuts.blue, found.cuts.red].map(|cut| {
            cut.map(|cut| (cut.edge.number(), cut.height.as_ref().map(ToString::to_string)))
        });
        let steps = found.steps.into_iter().map(|step| {
            let figures = step.scenes(width, height).map(|scene| scene.as_ref().map(Scene::to_svg));
            (step.rule.name(), step.sentence, step.working, figures)
        });
        let explained =
            (steps.collect(), found.conclusion, found.value.map(Value), cuts, figures, page);
        (explained, found.limit.map(stopped))
    })
}
