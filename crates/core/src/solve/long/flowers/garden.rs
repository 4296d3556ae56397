//! Telling whether a jungle is a flower garden: flowers and green parts, side by side.

use std::collections::HashSet;

use crate::graph::{Graph, Renaming};
use crate::solve::long::skeleton::{ground_parts, sub_position};
use crate::{Colour, GROUND, Palette, Position, Vertex};

pub struct Garden {
    pub stems: Vec<Excerpt>,
    /// What each stem carries on its top, which has no green.
    pub blossoms: Vec<Excerpt>,
    /// The parts that are all green.
    pub heap: Excerpt,
}

/// Some edges as a picture of their own, and the index of each in the whole.
pub struct Excerpt {
    pub position: Position,
    pub edges: Vec<u32>,
}

impl Garden {
    pub fn of(jungle: &Position) -> Option<Self> {
        let (graph, mut local) = (jungle.graph(), vec![0; jungle.graph().vertex_count()]);
        let mut excerpt = |root: Vertex, edges: Vec<u32>| {
            let mut renaming = Renaming::new(root, &mut local);
            let renamed =
                |&edge: &u32| (graph.ends(edge).map(|it| renaming.rename(it)), graph.colour(edge));
            let position = sub_position(jungle, &Graph::new(edges.iter().map(renamed)), &edges);
            Excerpt { position, edges }
        };
        let palette = |edge: u32| match jungle.long_edge(edge) {
            Some(long) => Palette::of(|colour| long.word().contains(colour)),
            None => Palette::of(|colour: Colour| graph.colour(edge) == colour),
        };
        let (mut stems, mut blossoms, mut green) = (Vec::new(), Vec::new(), Vec::new());
        for part in ground_parts(graph) {
            let (stem, blossom): (Vec<_>, Vec<_>) =
                part.into_iter().partition(|&edge| palette(edge) == Palette::Green);
            if blossom.is_empty() {
                green.extend(stem);
                continue;
            }
            let top = top_of_path(graph, &stem)?;
            let joints = stem.iter().flat_map(|&edge| graph.ends(edge)).filter(|&end| end != top);
            let mut joints: Vec<_> = joints.collect();
            joints.sort_unstable();
            let is_petal = |&edge: &u32| {
                palette(edge) == Palette::BlueRed
                    && graph.ends(edge).iter().all(|end| joints.binary_search(end).is_err())
            };
            blossom.iter().all(is_petal).then_some(())?;
            stems.push(excerpt(GROUND, stem));
            blossoms.push(excerpt(top, blossom));
        }
        Some(Self { stems, blossoms, heap: excerpt(GROUND, green) })
    }
}

/// The far end of these edges, if in this order they are a path up from the ground.
fn top_of_path(graph: &Graph, edges: &[u32]) -> Option<Vertex> {
    let mut passed = HashSet::from([GROUND]);
    let top = edges.iter().try_fold(GROUND, |below, &edge| {
        let [from, to] = graph.ends(edge);
        Some(from ^ to ^ below).filter(|&above| [from, to].contains(&below) && passed.insert(above))
    });
    top.filter(|&top| top != GROUND)
}
