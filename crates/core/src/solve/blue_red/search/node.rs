//! The positions that the search visits: blocks with one load at each vertex.

use hackenbush_values::{ByPlayer, Player};

use crate::graph::{GROUND, Vertex};
use crate::solve::blue_red::number::Number;
use crate::solve::blue_red::shape::Shape;
use crate::solve::search::Bits;

/// A block's edges, in the form that the search reads.
pub struct Board<B> {
    pub ends: Vec<[Vertex; 2]>,
    pub owners: Vec<Player>,
    pub owned: ByPlayer<B>,
    /// The edges at each vertex.
    pub incident: Vec<B>,
    /// The edges at either end of each edge.
    pub around: Vec<B>,
    /// The cycle that each chord closes in the spanning tree.
    cycles: Vec<B>,
    /// The empty set, for edges and vertices alike: a block has no more vertices than edges.
    pub none: B,
}

impl<B: Bits> Board<B> {
    pub fn new(shape: &Shape) -> Self {
        let (size, links) = (shape.ends.len(), shape.vertices.len() - 1);
        let owned = ByPlayer::from_fn(|player| {
            B::of(size, (0..size as u32).filter(|&edge| shape.owners[edge as usize] == player))
        });
        let at = |vertex| B::of(size, shape.adjacency.of(vertex).iter().map(|&(edge, _)| edge));
        let mut paths = vec![B::empty(size)];
        let mut cycles = Vec::new();
        for (edge, &[u, v]) in shape.ends.iter().enumerate() {
            let mut set = paths[u.min(v) as usize].clone();
            set.insert(edge as u32);
            if edge < links {
                paths.push(set);
            } else {
                cycles.push(set.xor(&paths[u.max(v) as usize]));
            }
        }
        let incident: Vec<B> = (0..=links as Vertex).map(at).collect();
        let around = shape
            .ends
            .iter()
            .map(|&[u, v]| incident[u as usize].or(&incident[v as usize]))
            .collect();
        let (ends, owners) = (shape.ends.clone(), shape.owners.clone());
        Self { ends, owners, owned, incident, around, cycles, none: B::empty(size) }
    }

    /// Those of `edges` that are among `touched` or joined to one that is, by others of `edges`.
    /// All edges that share a vertex with them join `touched`.
    #[inline]
    pub fn spread(&self, touched: &mut B, edges: &B) -> B {
        let mut rest = edges.clone();
        while let Some(edge) = touched.and(&rest).pop() {
            rest.remove(edge);
            *touched = touched.or(&self.around[edge as usize]);
        }
        edges.minus(&rest)
    }

    #[inline]
    pub fn far_end(&self, edge: u32, near: Vertex) -> Vertex {
        let [u, v] = self.ends[edge as usize];
        u ^ v ^ near
    }
}

/// A block in which any two edges share a cycle, standing on `root`, which carries nothing.
#[derive(Clone)]
pub struct Node<B> {
    pub edges: B,
    pub root: Vertex,
    /// The vertices whose load is not zero.
    pub loaded: B,
    /// Where its loads start in the [`Arena`], in the order of their vertices.
    pub loads: usize,
}

/// Where a node's fundamental cycles lie in the [`Arena`].
#[derive(Clone, Copy)]
pub struct Cycles {
    start: usize,
    end: usize,
}

/// The loads and cycles of every node on the search's path, so that a move allocates nothing.
pub struct Arena<B, N> {
    pub cycles: Vec<B>,
    pub loads: Vec<N>,
}

impl<B: Bits, N: Number> Arena<B, N> {
    pub fn new() -> Self {
        Self { cycles: Vec::new(), loads: Vec::new() }
    }

    /// Forgets everything, and makes the node for the whole board.
    pub fn start(&mut self, board: &Board<B>, loads: &[N]) -> (Node<B>, Cycles) {
        let carriers = (0..).zip(loads).filter(|(_, load)| **load != N::ZERO);
        let loaded = B::of(board.ends.len(), carriers.clone().map(|(vertex, _)| vertex));
        self.loads = carriers.map(|(_, load)| load.clone()).collect();
        self.cycles.clone_from(&board.cycles);
        let edges = board.owned.blue.or(&board.owned.red);
        (
            Node { edges, root: GROUND, loaded, loads: 0 },
            Cycles { start: 0, end: self.cycles.len() },
        )
    }

    #[inline]
    pub fn loads_of(&self, node: &Node<B>) -> impl Iterator<Item = (Vertex, &N)> {
        node.loaded.clone().members().zip(&self.loads[node.loads..])
    }

    /// `carried`, plus what `vertex` carries in `node`.
    #[inline]
    pub fn add_load(&self, node: &Node<B>, vertex: Vertex, carried: N) -> N {
        if node.loaded.contains(vertex) {
            carried.plus(&self.loads[node.loads + node.loaded.rank(vertex)])
        } else {
            carried
        }
    }

    /// The node after `player` moves in the load at `vertex`.
    pub fn move_in_load(&mut self, node: &Node<B>, vertex: Vertex, player: Player) -> Node<B> {
        let mut child = Node { loads: self.loads.len(), ..node.clone() };
        self.loads.extend_from_within(node.loads..node.loads + node.loaded.count() as usize);
        let place = child.loads + node.loaded.rank(vertex);
        self.loads[place] = self.loads[place].option(player).expect("the move was listed");
        if self.loads[place] == N::ZERO {
            self.loads.remove(place);
            child.loaded.remove(vertex);
        }
        child
    }

    #[inline]
    pub fn cycles(&self, cycles: Cycles) -> &[B] {
        &self.cycles[cycles.start..cycles.end]
    }

    /// The fundamental cycles after `edge` is cut: one cycle through it takes its place in the
    /// spanning tree, and the others go round by that one.
    #[inline]
    pub fn cycles_without(&mut self, cycles: Cycles, edge: u32) -> Cycles {
        let start = self.cycles.len();
        self.cycles.extend_from_within(cycles.start..cycles.end);
        let through = self.cycles[start..].iter().position(|cycle| cycle.contains(edge));
        let detour = self.cycles.swap_remove(start + through.expect("a block has no bridge"));
        for cycle in &mut self.cycles[start..] {
            *cycle = cycle.xor(&detour.kept_if(cycle.contains(edge)));
        }
        Cycles { start, end: self.cycles.len() }
    }

    /// Those of `cycles` that lie in the block `edges`.
    pub fn cycles_within(&mut self, cycles: Cycles, edges: &B) -> Cycles {
        if self.cycles(cycles).iter().all(|cycle| cycle.meets(edges)) {
            return cycles;
        }
        let start = self.cycles.len();
        for index in cycles.start..cycles.end {
            if self.cycles[index].meets(edges) {
                self.cycles.push(self.cycles[index].clone());
            }
        }
        Cycles { start, end: self.cycles.len() }
    }

    /// The block that holds `seed`: fundamental cycles lie in one block just when a chain of them,
    /// each sharing an edge with the next, joins them. `on_cycles` is the union of them all.
    #[inline]
    pub fn block_around(&self, seed: B, cycles: Cycles, on_cycles: &B) -> B {
        let mut block = seed;
        loop {
            let grow = |all: B, cycle: &B| all.or(&cycle.kept_if(all.meets(cycle)));
            let grown = self.cycles(cycles).iter().fold(block.clone(), grow);
            if grown == *on_cycles || grown == block {
                return grown;
            }
            block = grown;
        }
    }

    /// The node for `edges`, a block of what a cut leaves of `parent`, with `extra` added to the
    /// parent's loads.
    #[inline]
    pub fn part(
        &mut self,
        board: &Board<B>,
        parent: &Node<B>,
        (edges, root): (B, Vertex),
        extra: [(Vertex, N); 2],
    ) -> Node<B> {
        let mut carriers = parent.loaded.clone();
        extra.iter().for_each(|&(vertex, _)| carriers.insert(vertex));
        let (mut loaded, loads) = (board.none.clone(), self.loads.len());
        let mut inherited = parent.loads;
        for vertex in carriers.members() {
            let added = extra.iter().filter(|(at, _)| *at == vertex);
            let mut load = added.fold(N::ZERO, |sum, (_, load)| sum.plus(load));
            if parent.loaded.contains(vertex) {
                load = load.plus(&self.loads[inherited]);
                inherited += 1;
            }
            if load != N::ZERO && vertex != root && board.incident[vertex as usize].meets(&edges) {
                loaded.insert(vertex);
                self.loads.push(load);
            }
        }
        Node { edges, root, loaded, loads }
    }
}
