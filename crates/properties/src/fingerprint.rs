//! A summary of a game that ignores names and the order of edges.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use hackenbush_core::{GROUND, Position, Vertex};

const ROUNDS: usize = 3;

/// Equal for equal pictures without long stalks, and seldom otherwise. Each round gives every
/// vertex a mark made of its neighbours' marks and the colours that lead to them.
pub fn fingerprint(position: &Position) -> u64 {
    let mut marks = HashMap::<Vertex, u64>::new();
    for _ in 0..ROUNDS {
        let mut next = HashMap::<Vertex, u64>::new();
        for edge in position.standing() {
            let [from, to] = position.ends(edge).expect("a standing edge has ends");
            for [near, far] in [[from, to], [to, from]] {
                let seen = hash((position.colour(edge), far == GROUND, marks.get(&far)));
                let mark = next.entry(near).or_default();
                *mark = mark.wrapping_add(seen);
            }
        }
        marks = next;
    }
    marks.values().map(hash).fold(hash(position.rules()), u64::wrapping_add)
}

fn hash(item: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    item.hash(&mut hasher);
    hasher.finish()
}
