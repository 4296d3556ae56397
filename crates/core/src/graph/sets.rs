//! Disjoint sets of vertices.

use prefetch_index::prefetch_index;

use super::Vertex;

/// Rem's union-find, in which each vertex points to a smaller one.
pub struct VertexSets {
    leader: Vec<Vertex>,
}

impl VertexSets {
    pub fn new(vertices: usize) -> Self {
        Self { leader: (0..vertices).map(|vertex| vertex as Vertex).collect() }
    }

    /// Starts to fetch what joining these two will read first, or with `is_near` what it reads next.
    #[inline]
    pub fn prefetch(&self, ends: [Vertex; 2], is_near: bool) {
        for end in ends.map(|end| end as usize) {
            prefetch_index(&self.leader, if is_near { self.leader[end] as usize } else { end });
        }
    }

    /// Puts two vertices in one set, and tells whether they were apart.
    #[inline]
    pub fn join(&mut self, [mut one, mut other]: [Vertex; 2]) -> bool {
        loop {
            let (ones, others) = (self.leader[one as usize], self.leader[other as usize]);
            if ones == others {
                return false;
            }
            let (higher, lower) = if ones > others { (one, other) } else { (other, one) };
            self.leader[higher as usize] = ones.min(others);
            if ones.max(others) == higher {
                return true;
            }
            (one, other) = (ones.max(others), lower);
        }
    }
}

/// Follows a union-find's pointers to the item that points to itself, halving the path.
#[inline]
pub fn find_leader(leaders: &mut [u32], mut item: u32) -> u32 {
    while leaders[item as usize] != item {
        leaders[item as usize] = leaders[leaders[item as usize] as usize];
        item = leaders[item as usize];
    }
    item
}
