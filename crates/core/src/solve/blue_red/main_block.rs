//! A picture with one hard block. Every question about it, or about what a cut leaves, becomes one
//! question about that block, and they all share its table.

use hackenbush_values::{Dyadic, Limit, Player, Value};
use rustc_hash::FxHashMap;

use super::block_tree::BlockTree;
use super::cyclic_block::CyclicBlock;
use super::interval::{Interval, Question};
use super::trunk::Trunk;
use crate::graph::{Block, Graph};
use crate::solve::scheduler::Prover;
use crate::solve::{Findings, Reason, Work};
use crate::{EdgeList, GROUND, Vertex};

/// Each cut outside the block costs a pass over its branch, so larger pictures are solved in bulk.
const MAX_EDGES: usize = 400;
/// A block with fewer edges takes a few milliseconds at most.
const MIN_HARD_EDGES: usize = 24;

/// Values a picture that has no hard block.
pub type Easy = fn(&Graph, &Work) -> Result<Dyadic, Limit>;

/// Where an edge lies.
#[derive(Clone, Copy)]
enum Place {
    /// In the block, under this number.
    Block(u32),
    /// It is this bridge of the trunk.
    Trunk(usize),
    /// In the branch on this vertex of the block or the trunk.
    Branch(Vertex),
}

/// What a cut leaves, as a function of the block.
struct Remains {
    trunk: Trunk,
    loads: Vec<Dyadic>,
    cut: Option<u32>,
}

pub struct MainBlock<'a> {
    graph: &'a Graph,
    cyclic: CyclicBlock,
    trunk: Trunk,
    /// The foot of each bridge of the trunk, and then the block's root.
    trunk_vertices: Vec<Vertex>,
    places: Vec<Place>,
    /// By edge: the value of its branch once it is cut.
    branches_left: FxHashMap<u32, Dyadic>,
    easy: Easy,
    work: Work,
}

impl<'a> MainBlock<'a> {
    /// `None` unless just one block is hard, and it stands on bridges alone.
    pub fn of(graph: &'a Graph, easy: Easy, work: &Work) -> Result<Option<Self>, Limit> {
        if !(MIN_HARD_EDGES..=MAX_EDGES).contains(&graph.edge_count()) || graph.chords().len() < 2 {
            return Ok(None);
        }
        let mut tree = BlockTree::new(graph);
        let is_hard = |block: Block<'_>| {
            let chords = block.edges.iter().filter(|edge| graph.chords().contains(edge));
            block.edges.len() >= MIN_HARD_EDGES && chords.count() > 1
        };
        let hard: Vec<_> =
            (0..tree.blocks.count()).filter(|&i| is_hard(tree.blocks.get(i))).collect();
        if hard.len() != 1 || tree.known().exact().is_some() {
            return Ok(None);
        }
        let Some(path) = tree.path_to_main_block().filter(|path| path.ends_with(&hard)) else {
            return Ok(None);
        };
        let trunk = tree.isolate(&path, work)?;
        let cyclic = tree.cyclic_blocks.remove(&hard[0]).expect("it has been isolated");

        let mut places = vec![Place::Block(0); graph.edge_count()];
        let mut anchors: Vec<_> = (0..graph.vertex_count() as Vertex).collect();
        for (index, block) in tree.blocks.ground_up().enumerate() {
            let anchor = anchors[block.root as usize];
            for (number, &edge) in (0..).zip(block.edges) {
                places[edge as usize] = match path.binary_search(&index) {
                    Ok(_) if index == hard[0] => Place::Block(number),
                    Ok(level) => Place::Trunk(level),
                    Err(_) => {
                        graph.ends(edge).iter().for_each(|&end| anchors[end as usize] = anchor);
                        Place::Branch(anchor)
                    }
                };
            }
        }
        let trunk_vertices = path.iter().map(|&index| tree.blocks.get(index).root).collect();
        let (branches_left, work) = (FxHashMap::default(), work.clone());
        Ok(Some(Self { graph, cyclic, trunk, trunk_vertices, places, branches_left, easy, work }))
    }

    /// Whether cutting `edge` leaves 0 or better for `player`.
    pub fn cut_reaches_zero(&mut self, player: Player, edge: u32) -> Result<bool, Limit> {
        let Remains { trunk, loads, cut } = match self.after(Some(edge))? {
            Ok(remains) => remains,
            Err(value) => return Ok(Value::from(value).outcome().winner(!player) == player),
        };
        match trunk.raise(Question { player, target: Dyadic::ZERO }) {
            Ok(question) => self.cyclic.ask_changed((&loads, cut), &question, &self.work),
            Err(answer) => Ok(answer),
        }
    }

    /// The value that is left, once `cut` is made if there is one.
    pub fn value_after(&mut self, cut: Option<u32>) -> Result<Dyadic, Limit> {
        match self.after(cut)? {
            Ok(Remains { trunk, loads, cut }) => {
                Ok(trunk.lower(&self.cyclic.value_changed((&loads, cut), &self.work)?))
            }
            Err(value) => Ok(value),
        }
    }

    /// What the cut leaves: just a value if the block falls.
    fn after(&mut self, cut: Option<u32>) -> Result<Result<Remains, Dyadic>, Limit> {
        let (trunk, loads) = (self.trunk.clone(), self.cyclic.loads.clone());
        let mut remains = Remains { trunk, loads, cut: None };
        let Some(edge) = cut else { return Ok(Ok(remains)) };
        match self.places[edge as usize] {
            Place::Block(number) => remains.cut = Some(number),
            Place::Trunk(level) => return Ok(Err(self.trunk.cut_at(level))),
            Place::Branch(anchor) => {
                let place = |vertices: &[Vertex]| vertices.iter().position(|&at| at == anchor);
                let load = match (place(&self.trunk_vertices), place(&self.cyclic.shape.vertices)) {
                    (Some(level), _) => remains.trunk.beside(level),
                    (None, local) => &mut remains.loads[local.expect("it is on the block")],
                };
                *load = self.branch_without(anchor, edge)?;
            }
        }
        Ok(Ok(remains))
    }

    fn branch_without(&mut self, anchor: Vertex, cut: u32) -> Result<Dyadic, Limit> {
        if let Some(value) = self.branches_left.get(&cut) {
            return Ok(value.clone());
        }
        let is_kept = |&edge: &u32| {
            edge != cut && matches!(self.places[edge as usize], Place::Branch(at) if at == anchor)
        };
        let rooted = |end| if end == anchor { GROUND } else { end };
        let edges: EdgeList = (0..self.places.len() as u32)
            .filter(is_kept)
            .map(|edge| (self.graph.ends(edge).map(rooted), self.graph.colour(edge)))
            .collect();
        let value = (self.easy)(&Graph::standing(edges.into()).0, &self.work.on_a_piece())?;
        Ok(self.branches_left.entry(cut).or_insert(value).clone())
    }

    /// Searches, and records what is then known, even if a limit ends the search.
    fn narrow(&mut self, is_exact: bool, found: &mut Findings) -> Result<(), Limit> {
        let searched = self.trunk.search(&mut self.cyclic, is_exact, &self.work);
        let known: Interval<Dyadic> = self.cyclic.known.map(|end| self.trunk.lower(end));
        self.work.progress.report(Some(known.clone().into()));
        known.record(found);
        searched
    }

    /// The value of each part that stands alone on the ground, if the block has been valued.
    pub fn reason(self) -> Result<Option<Reason>, Limit> {
        if self.cyclic.known.exact().is_none() {
            return Ok(None);
        }
        let mut tree = BlockTree::new(self.graph);
        let is_main =
            |block: Block<'_>| matches!(self.places[block.edges[0] as usize], Place::Block(_));
        let main = tree.blocks.ground_up().position(is_main).expect("it is among the blocks");
        tree.cyclic_blocks.insert(main, self.cyclic);
        Ok(Some(Reason::Numbers(tree.parts(&self.work)?)))
    }
}

impl Prover for MainBlock<'_> {
    fn outcome(&mut self, found: &mut Findings) -> Result<(), Limit> {
        self.narrow(false, found)
    }

    fn cut_wins(&mut self, player: Player, edge: u32) -> Result<bool, Limit> {
        self.cut_reaches_zero(player, edge)
    }

    fn value(&mut self, _: bool, found: &mut Findings) -> Result<(), Limit> {
        self.narrow(true, found)
    }
}
