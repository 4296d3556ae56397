//! New, dense numbers for the vertices of a part of a graph.

use super::Vertex;

/// Numbers vertices in the order in which they are met, with the part's root as the ground.
pub struct Renaming<'a> {
    vertices: Vec<Vertex>,
    local: &'a mut [Vertex],
}

impl<'a> Renaming<'a> {
    /// `local` is scratch space with a place for each of the graph's vertices. It need not be
    /// clean.
    pub fn new(root: Vertex, local: &'a mut [Vertex]) -> Self {
        let mut renaming = Self { vertices: Vec::new(), local };
        renaming.rename(root);
        renaming
    }

    pub fn rename(&mut self, vertex: Vertex) -> Vertex {
        let name = &mut self.local[vertex as usize];
        if self.vertices.get(*name as usize) != Some(&vertex) {
            *name = self.vertices.len() as Vertex;
            self.vertices.push(vertex);
        }
        *name
    }

    /// The old number of each vertex.
    pub fn into_vertices(self) -> Vec<Vertex> {
        self.vertices
    }
}
