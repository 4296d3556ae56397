//! The value of a loaded picture, block by block from the leaves down, by the colon principle.
//!
//! This runs once for every option of every piece, so it finds the blocks itself, in buffers that
//! are kept, where `graph::Blocks` would allocate a graph each time.

use super::piece::{Edge, Load, Piece};
use super::{Evaluator, NoValue};
use crate::{GROUND, Vertex};

const NONE: u32 = u32::MAX;

/// What a depth-first walk from the ground finds out about a vertex.
#[derive(Clone, Copy)]
struct Visit {
    /// The next half-edge to follow from here.
    exit: u32,
    rank: u32,
    /// The least rank that this vertex's subtree touches.
    low: u32,
    parent: Vertex,
    /// The first vertex above the root in the block that holds this one up.
    head: Vertex,
    /// For a head, the first edge of its block.
    first_edge: u32,
    /// The vertex's number in its piece.
    number: Vertex,
}

const UNSEEN: Visit =
    Visit { exit: NONE, rank: NONE, low: 0, parent: 0, head: 0, first_edge: NONE, number: NONE };

#[derive(Default)]
pub struct Folder {
    visits: Vec<Visit>,
    order: Vec<Vertex>,
    /// Links the half-edges of a vertex during the walk, and the edges of a block after it.
    next: Vec<u32>,
    loads: Vec<Load>,
    piece: Piece,
}

impl Folder {
    fn walk(&mut self, edges: &[Edge], cut: Option<usize>) {
        let Self { visits, order, next, .. } = self;
        visits.clear();
        visits.resize(self.loads.len(), UNSEEN);
        next.resize(2 * edges.len(), NONE);
        for (edge, (ends, _)) in edges.iter().enumerate().filter(|&(edge, _)| cut != Some(edge)) {
            for (half, &end) in (2 * edge..).zip(ends) {
                next[half] = std::mem::replace(&mut visits[end as usize].exit, half as u32);
            }
        }
        order.clear();
        visits[GROUND as usize].rank = 0;
        let mut here = GROUND as usize;
        loop {
            let Visit { exit, low, parent, .. } = visits[here];
            let reached = if exit != NONE {
                visits[here].exit = next[exit as usize];
                let there = edges[exit as usize / 2].0[!exit as usize & 1];
                let visit = &mut visits[there as usize];
                if visit.rank == NONE {
                    order.push(there);
                    let rank = order.len() as u32;
                    (visit.rank, visit.low, visit.parent) = (rank, rank, here as Vertex);
                    here = there as usize;
                    continue;
                }
                visit.rank
            } else if here == GROUND as usize {
                return;
            } else {
                here = parent as usize;
                low
            };
            visits[here].low = visits[here].low.min(reached);
        }
    }

    /// Gives each standing edge to the block of its later end. Blocks keep the order of `edges`.
    fn group(&mut self, edges: &[Edge], cut: Option<usize>) {
        let visits = &mut self.visits;
        for &vertex in &self.order {
            let visit = visits[vertex as usize];
            let parent = visits[visit.parent as usize];
            visits[vertex as usize].head =
                if visit.low >= parent.rank { vertex } else { parent.head };
        }
        for (edge, &(ends, _)) in edges.iter().enumerate().rev() {
            let [one, other] = ends.map(|end| &visits[end as usize]);
            let later = if one.rank > other.rank { one } else { other };
            if later.rank != NONE && cut != Some(edge) {
                let head = later.head as usize;
                self.next[edge] = std::mem::replace(&mut visits[head].first_edge, edge as u32);
            }
        }
    }

    /// Copies the block of `head` into [`Self::piece`].
    fn lift(&mut self, edges: &[Edge], head: Visit) {
        let piece = &mut self.piece;
        piece.edges.clear();
        piece.loads.clear();
        piece.loads.push(Load::ZERO);
        let mut edge = head.first_edge;
        while let Some(&(ends, colour)) = edges.get(edge as usize) {
            let ends = ends.map(|end| {
                if end == head.parent {
                    return GROUND;
                }
                let number = &mut self.visits[end as usize].number;
                if *number == NONE {
                    *number = piece.loads.len() as Vertex;
                    piece.loads.push(self.loads[end as usize]);
                }
                *number
            });
            piece.edges.push((ends, colour));
            edge = self.next[edge as usize];
        }
    }
}

impl Evaluator {
    /// The value of what stands of `picture` after the `cut`. It must have no loop. `resolve`
    /// values the blocks of two or more edges.
    pub(super) fn fold(
        &mut self,
        picture: &Piece,
        cut: Option<usize>,
        resolve: impl Fn(&mut Self, &Piece) -> Result<Load, NoValue>,
    ) -> Result<Load, NoValue> {
        self.poll.spend(1 + picture.edges.len())?;
        let mut folder = self.folders.pop().unwrap_or_default();
        folder.loads.clone_from(&picture.loads);
        folder.walk(&picture.edges, cut);
        folder.group(&picture.edges, cut);
        let folded = (0..folder.order.len()).rev().try_for_each(|index| {
            let vertex = folder.order[index] as usize;
            let head = folder.visits[vertex];
            if head.first_edge == NONE {
                return Ok(());
            }
            let value = if folder.next[head.first_edge as usize] == NONE {
                self.stem(picture.edges[head.first_edge as usize].1, folder.loads[vertex])?
            } else {
                folder.lift(&picture.edges, head);
                resolve(self, &folder.piece)?
            };
            self.add(&mut folder.loads[head.parent as usize], value).map_err(NoValue::Limit)
        });
        let value = folder.loads[GROUND as usize];
        self.folders.push(folder);
        folded.map(|()| value)
    }
}
