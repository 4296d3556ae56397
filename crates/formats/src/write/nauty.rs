//! Green pictures as graph6 and sparse6, with the ground at vertex 0.

use hackenbush_core::Colour;

use super::flat::FlatGraph;
use super::{Loss, WriteError};
use crate::nauty::{PlainGraph, encode};

/// With this many vertices, a line of graph6 takes 33 MB.
const MAX_DENSE_VERTICES: usize = 20_000;

pub fn graph6(flat: &mut FlatGraph) -> Result<String, WriteError> {
    let graph = plain(flat)?;
    let has_loop = graph.edges.iter().any(|[low, high]| low == high);
    if has_loop || graph.edges.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(WriteError::NotSimple);
    }
    if graph.vertex_count() > MAX_DENSE_VERTICES {
        return Err(WriteError::TooLarge(MAX_DENSE_VERTICES));
    }
    Ok(encode::graph6(&graph) + "\n")
}

pub fn sparse6(flat: &mut FlatGraph) -> Result<String, WriteError> {
    let mut graph = plain(flat)?;
    // nauty and networkx differ on the loops of a lone vertex.
    if !graph.edges.is_empty() {
        graph.vertices = graph.vertices.max(2);
    }
    Ok(encode::sparse6(&graph) + "\n")
}

/// The graph with its edges in the order of both formats.
fn plain(flat: &mut FlatGraph) -> Result<PlainGraph, WriteError> {
    flat.unfold()?;
    if let Some(edge) = flat.edges.iter().find(|edge| edge.colour != Colour::Green) {
        return Err(WriteError::Colour(edge.colour));
    }
    let numbers = flat.numbers(0);
    let ends = flat.edges.iter().map(|edge| edge.ends.map(|end| numbers[end] as u32));
    let mut edges: Vec<_> = ends.map(|[from, to]| [from.min(to), from.max(to)]).collect();
    let order = |&[low, high]: &[u32; 2]| [high, low];
    flat.lose_if(!edges.is_sorted_by_key(order), Loss::Numbers);
    edges.sort_unstable_by_key(order);
    Ok(PlainGraph { vertices: numbers.len().max(1) as u32, edges })
}
