//! A picture as a tree of components: the blocks that hold up long edges, and the rest.

use hackenbush_values::{Budget, Limit, Ordinal, Reservation};

use crate::graph::{Blocks, Graph, Groups, Renaming};
use crate::{EdgeId, GROUND, Position, Stalk, Vertex};

/// The memory of a skeleton and the passes over it, for each edge.
const EDGE_BYTES: usize = 256;

pub struct Skeleton<'a> {
    pub graph: &'a Graph,
    /// By edge.
    pub words: Vec<Option<&'a Stalk>>,
    /// By edge: whether it is a long bridge whose word is read from the top down.
    pub upside_down: Vec<bool>,
    /// Each comes after the one that it stands on.
    pub components: Vec<Component<'a>>,
    _reservation: Reservation,
}

pub struct Component<'a> {
    pub root: Vertex,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    /// A bridge that is long or holds up a long edge.
    Bridge(Bridge<'a>),
    /// A block with cycles that has or holds up a long edge.
    Ring(Box<Part<'a>>),
    /// Everything on one vertex that has nothing to do with long edges.
    Ordinary(Box<Part<'a>>),
}

pub struct Bridge<'a> {
    pub edge: u32,
    pub top: Vertex,
    /// Its letters, read upward. An ordinary edge has one.
    word: Option<&'a Stalk>,
    own_word: Option<Box<Stalk>>,
}

impl Bridge<'_> {
    pub fn word(&self) -> &Stalk {
        self.own_word.as_deref().or(self.word).expect("a bridge has letters")
    }
}

/// Some edges, as a graph whose ground is their root.
pub struct Part<'a> {
    pub graph: Graph,
    /// The whole picture's index for each edge, and its name for each vertex.
    pub edges: Vec<u32>,
    pub vertices: Vec<Vertex>,
    pub words: Vec<Option<&'a Stalk>>,
}

impl Component<'_> {
    pub fn edges(&self) -> &[u32] {
        match &self.kind {
            Kind::Bridge(bridge) => std::slice::from_ref(&bridge.edge),
            Kind::Ring(part) | Kind::Ordinary(part) => &part.edges,
        }
    }

    /// The vertices on which other components may stand.
    pub fn carriers(&self) -> &[Vertex] {
        match &self.kind {
            Kind::Bridge(bridge) => std::slice::from_ref(&bridge.top),
            Kind::Ring(part) => &part.vertices[1..],
            Kind::Ordinary(_) => &[],
        }
    }
}

impl<'a> Skeleton<'a> {
    pub fn new(position: &'a Position, budget: &Budget) -> Result<Self, Limit> {
        let graph = position.graph();
        let _reservation = budget.reserve(EDGE_BYTES.saturating_mul(graph.edge_count()))?;
        let mut words = vec![None; graph.edge_count()];
        position.long_edges().iter().for_each(|long| words[long.edge as usize] = Some(long.word()));
        let (upside_down, components) = (vec![false; words.len()], Vec::with_capacity(words.len()));
        let mut skeleton = Self { graph, words, upside_down, components, _reservation };
        budget.check()?;
        skeleton.add_components();
        budget.check()?;
        Ok(skeleton)
    }

    fn add_components(&mut self) {
        let (graph, blocks) = (self.graph, Blocks::new(self.graph));
        let mut bears_long = vec![false; graph.vertex_count()];
        let mut is_component = vec![false; blocks.count()];
        for (index, block) in blocks.ground_up().enumerate().rev() {
            let bears = |end: &Vertex| *end != block.root && bears_long[*end as usize];
            let counts = |&edge: &u32| {
                self.words[edge as usize].is_some() || graph.ends(edge).iter().any(bears)
            };
            is_component[index] = block.edges.iter().any(counts);
            bears_long[block.root as usize] |= is_component[index];
        }

        let mut local = vec![0; graph.vertex_count()];
        let mut ordinary_root: Vec<Vertex> = (0..graph.vertex_count() as Vertex).collect();
        let mut ordinary_edges = Vec::new();
        for (block, is_component) in blocks.ground_up().zip(is_component) {
            let top = graph.ends(block.edges[0]).into_iter().find(|&end| end != block.root);
            let kind = match (is_component, block.edges, top) {
                (true, &[edge], Some(top)) => Kind::Bridge(self.bridge(edge, top)),
                (true, edges, _) => Kind::Ring(self.part(block.root, edges, &mut local)),
                (false, edges, _) => {
                    let root = ordinary_root[block.root as usize];
                    for &edge in edges {
                        graph.ends(edge).iter().for_each(|&end| ordinary_root[end as usize] = root);
                        ordinary_edges.push((root, edge));
                    }
                    continue;
                }
            };
            self.components.push(Component { root: block.root, kind });
        }
        if !ordinary_edges.is_empty() {
            let ordinary_parts = Groups::new(graph.vertex_count(), ordinary_edges.iter().copied());
            for root in
                (0..local.len() as Vertex).filter(|&root| !ordinary_parts.of(root).is_empty())
            {
                let kind = Kind::Ordinary(self.part(root, ordinary_parts.of(root), &mut local));
                self.components.push(Component { root, kind });
            }
        }
    }

    fn bridge(&mut self, edge: u32, top: Vertex) -> Bridge<'a> {
        let word = self.words[edge as usize];
        let own_word = match word {
            None => Some(Stalk::run(self.graph.colour(edge), Ordinal::ONE)),
            Some(_) if self.graph.ends(edge)[1] == top => None,
            Some(word) => {
                self.upside_down[edge as usize] = true;
                Some(word.reversed().expect("an infinite stalk stands upright"))
            }
        };
        Bridge { edge, top, word, own_word: own_word.map(Box::new) }
    }

    /// `local` is scratch space with a place for each vertex.
    fn part(&self, root: Vertex, edges: &[u32], local: &mut [Vertex]) -> Box<Part<'a>> {
        let mut renaming = Renaming::new(root, local);
        let renamed = |&edge: &u32| {
            (self.graph.ends(edge).map(|end| renaming.rename(end)), self.graph.colour(edge))
        };
        let graph = Graph::new(edges.iter().map(renamed));
        let words = edges.iter().map(|&edge| self.words[edge as usize]).collect();
        Box::new(Part { graph, edges: edges.to_vec(), vertices: renaming.into_vertices(), words })
    }

    /// The components that stand on the ground, with their places.
    pub fn grounded(&self) -> impl Iterator<Item = (usize, &Component<'a>)> {
        self.components.iter().enumerate().filter(|(_, component)| component.root == GROUND)
    }
}

/// The edges of each part that meets the rest only at the ground, block by block from there up.
pub fn ground_parts(graph: &Graph) -> Vec<Vec<u32>> {
    let (mut parts, mut part_at) = (Vec::<Vec<u32>>::new(), vec![0; graph.vertex_count()]);
    for block in Blocks::new(graph).ground_up() {
        let part = if block.root == GROUND { parts.len() } else { part_at[block.root as usize] };
        parts.resize(parts.len().max(part + 1), Vec::new());
        parts[part].extend(block.edges);
        for end in block.edges.iter().flat_map(|&edge| graph.ends(edge)) {
            part_at[end as usize] = part;
        }
    }
    parts
}

/// The position of `graph`, whose edges are these of `whole`.
pub fn sub_position(whole: &Position, graph: &Graph, edges: &[u32]) -> Position {
    let stalk =
        |(index, &edge)| Some((EdgeId::from_index(index), whole.long_edge(edge)?.word().clone()));
    let stalks: Vec<_> = edges.iter().enumerate().filter_map(stalk).collect();
    Position::with_stalks(graph.edges().clone(), stalks).expect("its bridges are bridges still")
}
