//! Every uncoloured picture, once each, by orderly generation.
//! `docs/contributing/methods.md` has the proof.

use hackenbush_values::Limit;

use super::symmetry::{Permutation, symmetries_if_first};

/// A connected multigraph on the ground, vertex 0. Its edges are sorted by their higher end, then
/// by their lower, and no other numbering of the vertices gives an earlier list.
#[derive(Clone, Default)]
pub struct Shape {
    ends: Vec<[u8; 2]>,
    symmetries: Vec<Permutation>,
}

impl Shape {
    /// Each edge's lower and higher end.
    pub fn ends(&self) -> &[[u8; 2]] {
        &self.ends
    }

    pub fn vertex_count(&self) -> usize {
        self.ends.last().map_or(1, |&[_, high]| high as usize + 1)
    }

    /// Permutations of the edges that generate all the symmetries.
    pub fn symmetries(&self) -> &[Permutation] {
        &self.symmetries
    }

    /// Visits every shape of `edges` edges whose list begins with this one's.
    pub fn grow(
        &self,
        edges: usize,
        visit: &mut impl FnMut(&Self) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        if self.ends.len() == edges {
            return visit(self);
        }
        let [low, high] = self.ends.last().copied().unwrap_or_default();
        let to_the_last = (low..=high).map(|low| [low, high]);
        let to_a_new_vertex = (0..=high).map(|low| [low, high + 1]);
        let mut child = Self { ends: [&self.ends[..], &[[0; 2]]].concat(), symmetries: Vec::new() };
        for edge in to_the_last.chain(to_a_new_vertex) {
            child.ends[self.ends.len()] = edge;
            if let Some(symmetries) = symmetries_if_first(&child.ends, child.vertex_count()) {
                child.symmetries = symmetries;
                child.grow(edges, visit)?;
            }
        }
        Ok(())
    }
}
