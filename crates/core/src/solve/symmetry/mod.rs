//! Branches that are copies or negatives of each other, whatever their labels.
//! `docs/theory/sums.md` has the proofs.

mod labelling;

use hackenbush_values::{Budget, Limit};
pub use labelling::{BlockKey, Interner, Labelling};
use rustc_hash::FxHashMap;

use self::labelling::renumbered;
use super::search::BudgetPoll;
use crate::graph::{Blocks, Graph, Groups, Renaming};
use crate::{Colour, GROUND, Vertex};

/// A generous share of the keys and the tables, for each edge.
const BYTES_PER_EDGE: usize = 512;

/// A block with all that it carries.
#[derive(Clone, Default)]
struct Branch {
    /// Equal for equal branches. The second is that of its negative.
    kinds: [u32; 2],
    /// The graph's name for each of the block's vertices, with its number in the labelling.
    vertices: Vec<(Vertex, Vertex)>,
    /// Each edge as the labelling spells it.
    edges: Vec<([Vertex; 2], u8)>,
    is_cancelled: bool,
}

/// What a graph's equal and opposite branches allow under normal play.
pub struct Symmetry {
    /// The graph without the branches that stand beside their negatives. It has the same value.
    pub reduced: Graph,
    /// For each edge, the first edge whose cut is seen to leave the same value.
    pub representatives: Vec<u32>,
}

impl Symmetry {
    pub fn of(graph: &Graph, budget: &Budget) -> Result<Self, Limit> {
        let size = graph.edge_count() + graph.vertex_count() / 8;
        let _reservation = budget.reserve(BYTES_PER_EDGE * size)?;
        let blocks = Blocks::new(graph);
        let branches = classify(graph, &blocks, budget)?;

        // An orbit is named by the kinds of branch and the places in them that lead to it.
        let (mut orbits, mut firsts) = (Interner::default(), FxHashMap::default());
        let mut vertex_orbits = vec![u32::MAX; graph.vertex_count()];
        let mut representatives = vec![0; graph.edge_count()];
        let mut is_kept = vec![true; graph.edge_count()];
        for (block, branch) in blocks.ground_up().zip(&branches) {
            let orbit = (vertex_orbits[block.root as usize], branch.kinds[0]);
            for &(vertex, number) in &branch.vertices[1..] {
                vertex_orbits[vertex as usize] = orbits.number((orbit, number));
            }
            for (&edge, &spelling) in block.edges.iter().zip(&branch.edges) {
                representatives[edge as usize] = *firsts.entry((orbit, spelling)).or_insert(edge);
                is_kept[edge as usize] = !branch.is_cancelled;
            }
        }
        let kept = graph.edges().iter().zip(is_kept).filter(|&(_, is_kept)| is_kept);
        Ok(Self { reduced: Graph::new(kept.map(|(edge, _)| edge)), representatives })
    }
}

/// The branch of each block, found from the leaves down.
fn classify(graph: &Graph, blocks: &Blocks, budget: &Budget) -> Result<Vec<Branch>, Limit> {
    let roots = (0..blocks.count()).map(|index| (blocks.get(index).root, index));
    let blocks_on = Groups::new(graph.vertex_count(), roots);
    let mut branches = vec![Branch::default(); blocks.count()];
    let (mut kinds, mut loads) = (Interner::default(), Interner::default());
    let (mut scratch, mut poll) = (vec![0; graph.vertex_count()], BudgetPoll::new(budget, 1 << 14));
    for (index, block) in blocks.ground_up().enumerate().rev() {
        poll.spend(block.edges.len().saturating_pow(2))?;
        let mut renaming = Renaming::new(block.root, &mut scratch);
        let local =
            |&edge: &u32| (graph.ends(edge).map(|end| renaming.rename(end)), graph.colour(edge));
        let edges: Vec<_> = block.edges.iter().map(local).collect();
        let vertices = renaming.into_vertices();

        let mut carried = [vec![0], vec![0]];
        for &vertex in &vertices[1..] {
            let left = cancel(blocks_on.of(vertex), &mut branches);
            for (side, carried) in carried.iter_mut().enumerate() {
                let mut load: Vec<_> = left.iter().map(|kinds| kinds[side]).collect();
                load.sort_unstable();
                carried.push(loads.number(load));
            }
        }
        let negatives: Vec<_> =
            edges.iter().map(|&(ends, colour)| (ends, negative(colour))).collect();
        let (own, opposite) =
            (Labelling::new(&edges, &carried[0]), Labelling::new(&negatives, &carried[1]));
        // A block that is too large to label is like no other.
        let numbers = own
            .as_ref()
            .map_or_else(|| (0..vertices.len() as Vertex).collect(), |own| own.numbers.clone());
        let mut kind = |labelling: Option<Labelling>, side: usize| {
            kinds.number(labelling.map(|labelling| labelling.key).ok_or((index, side)))
        };
        branches[index] = Branch {
            kinds: [kind(own, 0), kind(opposite, 1)],
            edges: edges.iter().map(|&edge| renumbered(edge, &numbers)).collect(),
            vertices: vertices.into_iter().zip(numbers).collect(),
            is_cancelled: false,
        };
    }
    cancel(blocks_on.of(GROUND), &mut branches);
    Ok(branches)
}

/// Pairs off the branches on one vertex with their negatives, and gives the kinds of the rest.
fn cancel(on_vertex: &[usize], branches: &mut [Branch]) -> Vec<[u32; 2]> {
    let mut unpaired = FxHashMap::<u32, Vec<usize>>::default();
    for &index in on_vertex {
        let [own, opposite] = branches[index].kinds;
        match unpaired.get_mut(&opposite).and_then(Vec::pop) {
            Some(partner) => {
                (branches[partner].is_cancelled, branches[index].is_cancelled) = (true, true)
            }
            None => unpaired.entry(own).or_default().push(index),
        }
    }
    unpaired.into_values().flatten().map(|index| branches[index].kinds).collect()
}

fn negative(colour: Colour) -> Colour {
    colour.owner().map_or(Colour::Green, |owner| (!owner).into())
}
