//! A picture as a sum of parts that meet only at the ground, sorted by the method that each needs.

use crate::graph::{Graph, Groups, find_leader};
use crate::{Colour, GROUND, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// All the green parts together.
    Green,
    /// All the blue-red trees together.
    Forest,
    /// One part that needs search.
    Searched,
}

pub struct Part {
    pub kind: Kind,
    pub graph: Graph,
    /// The picture's index for each of the graph's edges.
    pub edges: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Makeup {
    has_green: bool,
    has_colour: bool,
    has_cycle: bool,
}

/// Each part has its vertices numbered afresh, so that many small parts take little room.
pub fn split(graph: &Graph) -> Vec<Part> {
    let mut leaders: Vec<_> = (0..graph.vertex_count() as Vertex).collect();
    for ends in graph.edges().ends().iter().filter(|ends| !ends.contains(&GROUND)) {
        let [one, other] = ends.map(|end| find_leader(&mut leaders, end));
        leaders[one.max(other) as usize] = one.min(other);
    }
    let top = |&[u, v]: &[Vertex; 2]| find_leader(&mut leaders, u.max(v)) as usize;
    let tops: Vec<_> = graph.edges().ends().iter().map(top).collect();
    let mut makeups = vec![Makeup::default(); graph.vertex_count()];
    graph.chords().iter().for_each(|&chord| makeups[tops[chord as usize]].has_cycle = true);
    for (&top, &colour) in tops.iter().zip(graph.edges().colours()) {
        makeups[top].has_green |= colour == Colour::Green;
        makeups[top].has_colour |= colour != Colour::Green;
    }

    let mut kinds = vec![Kind::Green, Kind::Forest];
    let mut places = vec![None; graph.vertex_count()];
    let place = |(&top, &colour): (&usize, &Colour)| match makeups[top] {
        _ if top == GROUND as usize => u32::from(colour != Colour::Green),
        Makeup { has_colour: false, .. } => 0,
        Makeup { has_green: false, has_cycle: false, .. } => 1,
        _ => *places[top].get_or_insert_with(|| {
            kinds.push(Kind::Searched);
            kinds.len() as u32 - 1
        }),
    };
    let places: Vec<_> = tops.iter().zip(graph.edges().colours()).map(place).collect();
    let groups = Groups::new(kinds.len(), places.iter().copied().zip(0..));

    let mut numbers = vec![GROUND; graph.vertex_count()];
    let part = |(place, kind)| {
        let edges: Vec<u32> = groups.of(place).to_vec();
        Part { kind, graph: renumbered(graph, &edges, &mut numbers), edges }
    };
    (0..).zip(kinds).filter(|&(place, _)| !groups.of(place).is_empty()).map(part).collect()
}

/// The graph of `edges`. A loop on the ground becomes a twig, which plays the same.
fn renumbered(graph: &Graph, edges: &[u32], numbers: &mut [Vertex]) -> Graph {
    let mut last = GROUND;
    let mut fresh = || {
        last += 1;
        last
    };
    Graph::new(edges.iter().map(|&edge| {
        let ends = match graph.ends(edge) {
            [GROUND, GROUND] => [GROUND, fresh()],
            ends => ends.map(|end| {
                if end != GROUND && numbers[end as usize] == GROUND {
                    numbers[end as usize] = fresh();
                }
                numbers[end as usize]
            }),
        };
        (ends, graph.colour(edge))
    }))
}
