//! One graph on each of its vertices, and in each of its colourings.

use std::collections::HashMap;

use hackenbush_core::{Colour, EdgeList, GROUND, Palette, Vertex};
use hackenbush_formats::{Drawing, PositionError};

use super::Batch;
use crate::colouring;

pub struct Variants {
    edges: EdgeList,
    /// The vertices that take turns as the ground, with their names. If none do, it is 0.
    grounds: Vec<(Vertex, String)>,
    palette: Option<Palette>,
    colourings: u64,
    pub count: u64,
}

pub struct Variant {
    /// The ground is 0.
    pub edges: EdgeList,
    pub ground: Option<String>,
    pub colours: Option<String>,
}

impl Variants {
    /// The vertices take turns in the order of their first mention, or of their numbers.
    pub fn new(drawing: &Drawing, batch: &Batch, ascending: bool) -> Result<Self, String> {
        if !batch.every_ground && drawing.edge_count() > 0 && drawing.ground().len() == 0 {
            return Err(PositionError::NoGround.to_string());
        }
        let (edges, mut grounds) = numbered(drawing, batch.every_ground)?;
        if ascending {
            grounds.sort_by_cached_key(|(_, name)| name.parse::<u64>().ok());
        }
        if !batch.every_ground {
            grounds.clear();
        }
        let palette = batch.every_colouring;
        let colourings = palette.map_or(Some(1), |palette| colouring::count(palette, edges.len()));
        let count = colourings.and_then(|each| each.checked_mul(grounds.len().max(1) as u64));
        let (colourings, count) =
            colourings.zip(count).ok_or("it has too many colourings to list")?;
        Ok(Self { edges, grounds, palette, colourings, count })
    }

    /// All the colourings on one ground come before those on the next.
    pub fn get(&self, index: u64) -> Variant {
        let ground = self.grounds.get((index / self.colourings) as usize);
        let low = ground.map_or(GROUND, |&(vertex, _)| vertex);
        let swap = |end| {
            if end == low {
                GROUND
            } else if end == GROUND {
                low
            } else {
                end
            }
        };
        let mut colours = self.edges.colours().to_vec();
        if let Some(palette) = self.palette {
            colouring::paint(palette, index % self.colourings, &mut colours);
        }
        Variant {
            ground: ground.map(|(_, name)| name.clone()),
            colours: self.palette.map(|_| colours.iter().copied().map(char::from).collect()),
            edges: self.edges.ends().iter().map(|ends| ends.map(swap)).zip(colours).collect(),
        }
    }
}

/// The drawing's edges on numbers, and its vertices. Its own ground is 0, unless that is to change.
fn numbered(
    drawing: &Drawing,
    regrounds: bool,
) -> Result<(EdgeList, Vec<(Vertex, String)>), String> {
    if !drawing.moves().is_empty() || drawing.edges().any(|edge| edge.stalk.is_some()) {
        return Err(
            "a picture with moves or long stalks cannot change its ground or colours".into()
        );
    }
    let vertices = (1..).zip(drawing.vertices()).map(|(number, node)| {
        (if node.on_ground && !regrounds { GROUND } else { number }, node.name.into_owned())
    });
    let vertices: Vec<(Vertex, String)> = vertices.collect();
    let numbers: HashMap<_, _> = vertices.iter().map(|(number, name)| (&**name, *number)).collect();
    let edges = drawing.edges().map(|edge| -> ([Vertex; 2], Colour) {
        (edge.ends.map(|name| numbers[&*name]), edge.colour)
    });
    Ok((edges.collect(), vertices))
}
