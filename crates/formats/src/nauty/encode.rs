//! From a graph to its line. The edges must ascend by their larger end, which comes second.

use super::bits::{ZERO, matrix_place, vertex_width};
use super::decode::PlainGraph;

/// The graph must have no loops and no parallel edges.
pub fn graph6(graph: &PlainGraph) -> String {
    let mut sixes = vec![0; matrix_place([0, graph.vertices]).div_ceil(6) as usize];
    for place in graph.edges.iter().map(|&ends| matrix_place(ends)) {
        sixes[(place / 6) as usize] |= 0b100000 >> (place % 6);
    }
    let mut line = Packer::with_count(graph.vertices);
    line.sixes.extend(sixes);
    line.characters().collect()
}

pub fn sparse6(graph: &PlainGraph) -> String {
    let (mut line, width) = (Packer::with_count(graph.vertices), vertex_width(graph.vertices));
    let mut current = 0;
    for &[low, high] in &graph.edges {
        line.push(u64::from(high > current), 1);
        if high > current + 1 {
            line.push(high.into(), width);
            line.push(0, 1);
        }
        line.push(low.into(), width);
        current = high;
    }
    // Set bits alone would step to the last vertex, and then spell a loop on it.
    if graph.vertices.is_power_of_two() && current + 2 == graph.vertices && line.room > width {
        line.push(0, 1);
    }
    line.push(u64::MAX, line.room);
    [':'].into_iter().chain(line.characters()).collect()
}

#[derive(Default)]
struct Packer {
    sixes: Vec<u8>,
    /// How many bits of the last six are still free.
    room: usize,
}

impl Packer {
    fn with_count(vertices: u32) -> Self {
        let (marks, width) = match vertices {
            ..=62 => (0, 6),
            63..=258_047 => (6, 18),
            _ => (12, 36),
        };
        let mut packer = Self::default();
        packer.push(u64::MAX, marks);
        packer.push(vertices.into(), width);
        packer
    }

    /// Adds the lowest `width` bits of a number.
    fn push(&mut self, number: u64, width: usize) {
        for place in (0..width).rev() {
            if self.room == 0 {
                self.sixes.push(0);
                self.room = 6;
            }
            self.room -= 1;
            let last = self.sixes.len() - 1;
            self.sixes[last] |= ((number >> place & 1) as u8) << self.room;
        }
    }

    fn characters(self) -> impl Iterator<Item = char> {
        self.sixes.into_iter().map(|six| char::from(ZERO + six))
    }
}
