//! One picture of an explanation.

use std::fmt::Display;

use hackenbush_core::{Colour, Stalk};
use hackenbush_formats::{Drawing, DrawingBuilder, Point};
use hackenbush_values::Ordinal;
use serde::{Serialize, Serializer};

/// A picture with a place for everything. Ids last from frame to frame, so one frame can be
/// animated into the next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The ends of the edges, by ascending id.
    pub vertices: Vec<FrameVertex>,
    /// The edges.
    pub edges: Vec<FrameEdge>,
}

/// A vertex of a [`Frame`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FrameVertex {
    /// What it is known by in every frame.
    pub id: u32,
    /// Where it is drawn.
    #[serde(flatten)]
    pub point: Point,
    /// Whether it is on the ground.
    pub ground: bool,
    /// What the step calls it, to write beside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

/// An edge of a [`Frame`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FrameEdge {
    /// What it is known by in every frame. An edge of the drawing has its own number.
    pub id: u32,
    /// The id of its first end.
    pub from: u32,
    /// The id of its second end.
    pub to: u32,
    /// Its colour, or that of its stalk's first letter.
    #[serde(serialize_with = "as_text")]
    pub colour: Colour,
    /// The control points of its cubic Bézier curve, straight or not.
    pub curve: [Point; 2],
    /// The stalk that it stands for, if that is too long to draw edge by edge.
    #[serde(serialize_with = "as_optional_text", skip_serializing_if = "Option::is_none")]
    pub stalk: Option<Stalk>,
    /// Its part in the step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    /// Where in its stalk it is cut, if it is.
    #[serde(serialize_with = "as_optional_text", skip_serializing_if = "Option::is_none")]
    pub cut_at: Option<Ordinal>,
    /// A value or a name, to write beside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

/// The part that an edge plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mark {
    /// The step changes it, has made it, or speaks of it.
    Highlight,
    /// It is cut.
    Cut,
    /// It falls with the cut.
    Falling,
}

impl Frame {
    /// The picture as a drawing, whose vertices are named by their ids.
    pub fn drawing(&self) -> Drawing {
        let builder = self.edges.iter().fold(self.vertices_alone(), |builder, edge| {
            let [from, to] = [edge.from, edge.to].map(|end| end.to_string());
            match &edge.stalk {
                Some(stalk) => builder.stalk(&from, &to, stalk.clone()),
                None => builder.curved_edge(&from, &to, edge.colour, edge.curve),
            }
        });
        builder.build()
    }

    pub(crate) fn vertices_alone(&self) -> DrawingBuilder {
        self.vertices.iter().fold(Drawing::builder(), |builder, vertex| {
            let name = vertex.id.to_string();
            if vertex.ground { builder.ground(&name) } else { builder }.point(name, vertex.point)
        })
    }

    pub(crate) fn point(&self, id: u32) -> Point {
        let place = self.vertices.binary_search_by_key(&id, |vertex| vertex.id);
        place.map_or(Point { x: 0.0, y: 0.0 }, |place| self.vertices[place].point)
    }
}

fn as_text<S: Serializer>(item: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(item)
}

fn as_optional_text<S: Serializer>(
    item: &Option<impl Display>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    item.as_ref().map(ToString::to_string).serialize(serializer)
}
