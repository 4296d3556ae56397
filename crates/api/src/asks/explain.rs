//! The working for a picture, with the pictures between which the page animates.

use std::collections::HashMap;

use hackenbush_explain::{self as explain, Frame, explain_winner};
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::Host;
use crate::failure::Failure;
use crate::picture::{Dot, Edge, Picture, Point};
use crate::stalks::LongStalk;
use crate::terms::{Mark, readable};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskExplain {
    picture: Picture,
}

/// Who wins, and why. A picture that is too large to draw is missing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Working {
    picture: Option<Still>,
    steps: Vec<Step>,
    conclusion: String,
    /// The first picture, with the winning cuts marked.
    ending: Option<Still>,
}

/// One use of a rule.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    title: &'static str,
    sentence: String,
    /// Lines of arithmetic, for a fixed-width font.
    working: Vec<String>,
    before: Option<Still>,
    /// Missing if the step changes nothing.
    after: Option<Still>,
}

/// One picture of an explanation. A dot has a name if the step speaks of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Still {
    dots: Vec<Dot>,
    strokes: Vec<Stroke>,
}

/// An edge, and its part in a step.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stroke {
    /// The same in every picture that has this edge.
    id: u32,
    edge: Edge,
    stalk: Option<LongStalk>,
    mark: Option<Mark>,
    /// Where a long stalk is cut.
    height: Option<String>,
    label: Option<String>,
}

impl Ask for AskExplain {
    type Answer = Working;

    fn answer(self, host: &Host) -> Result<Working, Failure> {
        let drawing = self.picture.drawing()?;
        let explanation = explain_winner(&drawing, &drawing.position()?, &host.solver());
        Ok(Working {
            picture: explanation.picture.map(Still::from),
            steps: explanation.steps.into_iter().map(Step::from).collect(),
            conclusion: explanation.conclusion,
            ending: explanation.last_picture.map(Still::from),
        })
    }
}

impl From<explain::Step> for Step {
    fn from(step: explain::Step) -> Self {
        let [before, after] = [step.before, step.after].map(|frame| frame.map(Still::from));
        let (sentence, working) = (step.sentence, step.working);
        Self { title: step.rule.name(), sentence, working, before, after }
    }
}

impl From<Frame> for Still {
    fn from(Frame { vertices, edges, .. }: Frame) -> Self {
        let indices: HashMap<_, _> = vertices.iter().map(|vertex| vertex.id).zip(0..).collect();
        let dots = vertices.iter().map(|vertex| {
            let Point { x, y } = vertex.point.into();
            Dot { x, y, ground: vertex.ground, name: vertex.label.clone() }
        });
        let strokes = edges.into_iter().map(|drawn| Stroke {
            id: drawn.id,
            edge: Edge {
                from: indices[&drawn.from],
                to: indices[&drawn.to],
                colour: drawn.colour.into(),
                curve: Some(drawn.curve.map(Point::from)),
                stalk: drawn.stalk.as_ref().map(ToString::to_string),
            },
            stalk: drawn.stalk.as_ref().map(|word| LongStalk::whole(drawn.id, word)),
            mark: drawn.mark.map(Mark::from),
            height: drawn.cut_at.map(|height| readable(height.brief())),
            label: drawn.label,
        });
        Self { dots: dots.collect(), strokes: strokes.collect() }
    }
}
