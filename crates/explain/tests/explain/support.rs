use std::collections::HashMap;

use hackenbush_core::{Colour, Solver};
use hackenbush_explain::{Explanation, Frame, Rule, explain};
use hackenbush_formats::{Drawing, ReadOptions, read};
use hackenbush_testkit::{Edge, PlainSolver, edge_list_text};
use hackenbush_values::Value;

use crate::claims::{check_ending, check_names};

pub fn parsed(text: &str) -> Drawing {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().drawings.remove(0)
}

pub fn drawn(edges: &[Edge]) -> Drawing {
    parsed(&edge_list_text(edges))
}

pub fn rules(explanation: &Explanation) -> Vec<Rule> {
    explanation.steps.iter().map(|step| step.rule).collect()
}

pub fn sentences(explanation: &Explanation) -> String {
    let lines =
        explanation.steps.iter().flat_map(|step| [&step.sentence].into_iter().chain(&step.working));
    lines.chain([&explanation.conclusion]).map(|line| format!("{line}\n")).collect()
}

/// By the plain rules where that is quick, and otherwise by the solver.
fn value_of(frame: &Frame) -> Value {
    if frame.edges.len() > 9 || frame.edges.iter().any(|edge| edge.stalk.is_some()) {
        return Solver::default().value(&frame.drawing().position().unwrap()).unwrap();
    }
    let nodes: HashMap<_, _> =
        frame.vertices.iter().map(|v| (v.id, if v.ground { 0 } else { v.id })).collect();
    let letter = |colour: Colour| char::from(colour).to_ascii_lowercase() as u8;
    let edges =
        frame.edges.iter().map(|edge| ([nodes[&edge.from], nodes[&edge.to]], letter(edge.colour)));
    PlainSolver::solve(&edges.collect::<Vec<_>>()).value
}

fn shape(frame: &Frame) -> Vec<(u32, u32, u32, Colour)> {
    frame.edges.iter().map(|edge| (edge.id, edge.from, edge.to, edge.colour)).collect()
}

fn check_places(frame: &Frame) {
    let mut ids: Vec<_> = frame.edges.iter().map(|edge| edge.id).collect();
    ids.sort_unstable();
    assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "ids repeat: {ids:?}");
    assert!(frame.edges.iter().flat_map(|edge| edge.curve).all(|point| point.is_in_range()));
    for vertex in &frame.vertices {
        assert!(vertex.point.is_in_range() && vertex.point.y >= 0.0, "{vertex:?}");
        assert_eq!(vertex.ground, vertex.point.y == 0.0, "{vertex:?}");
    }
}

/// Explains the drawing, and checks every claim that the steps make about pictures and values.
pub fn checked(drawing: &Drawing) -> Explanation {
    let (solver, position) = (Solver::default(), drawing.position().unwrap());
    let explanation = explain(drawing, &solver).unwrap();
    let story = sentences(&explanation);
    let value = solver.value(&position).unwrap();
    assert_eq!(explanation.value.as_ref(), Some(&value), "{story}");
    assert_eq!((explanation.outcome, explanation.limit), (Some(value.outcome()), None), "{story}");

    let mut cuts =
        [explanation.cuts.blue.clone(), explanation.cuts.red.clone()].into_iter().flatten();
    let mut latest = explanation.picture.as_ref();
    for step in &explanation.steps {
        if matches!(step.rule, Rule::WayBack | Rule::Cut | Rule::NoCut) {
            latest = explanation.picture.as_ref();
        }
        if let Some((latest, before)) = latest.zip(step.before.as_ref()) {
            // The mountain may end inside a long edge, which is then divided.
            if step.rule != Rule::MountainAndJungle || !position.has_stalks() {
                assert_eq!(shape(latest), shape(before), "{story}");
            }
        }
        step.before.iter().chain(&step.after).for_each(check_places);
        if let Some(after) = &step.after {
            let expected = match step.rule {
                Rule::Cut => solver.value(&position.play(&cuts.next().unwrap()).unwrap()).unwrap(),
                _ => value.clone(),
            };
            assert_eq!(value_of(after), expected, "after `{}` in\n{story}", step.sentence);
            let has = |id| after.vertices.iter().any(|vertex| vertex.id == id);
            assert!(step.fused.iter().all(|&[gone, kept]| !has(gone) && has(kept)), "{story}");
        }
        latest = step.after.as_ref().or(step.before.as_ref());
    }

    check_names(&explanation);
    check_ending(&position, &explanation);
    explanation
}
