//! Green cycles under infinite loads, where fusion fails. The limit parts of the loads Nim-add, and
//! the finite part of the value is the mex of the finitely many cuts that keep that sum.

use std::collections::HashMap;

use hackenbush_values::{Budget, Limit, Ordinal, Reservation};

use crate::graph::{Block, Blocks, Graph};
use crate::{Colour, GROUND, Vertex};

/// The most that the finite parts of one block's loads may add up to. The work is its square.
const MAX_FINITE_PARTS: u64 = 1 << 12;

/// How deep the search may recurse: about one level for each cycle and each load.
const MAX_DEPTH: usize = 256;

/// The memory of a remembered block, besides its edges and loads.
const ENTRY_BYTES: usize = 160;

/// A block with cycles, whose root is the ground and carries nothing.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Ring {
    /// Ascending, so that parallel edges are neighbours.
    ends: Vec<[Vertex; 2]>,
    loads: Vec<Ordinal>,
}

pub struct LoadedSearch<'a> {
    budget: &'a Budget,
    known: HashMap<Ring, Ordinal>,
    reservation: Reservation,
    depth: usize,
}

impl<'a> LoadedSearch<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, known: HashMap::new(), reservation: budget.empty_reservation(), depth: 0 }
    }

    /// The heap of a green graph of ordinary edges, whose vertices carry `loads`.
    pub fn heap(&mut self, graph: &Graph, loads: &[Ordinal]) -> Result<Ordinal, Limit> {
        self.budget.check()?;
        let mut loads = loads.to_vec();
        for block in Blocks::new(graph).ground_up().rev() {
            let heap = match (block.edges, graph.ends(block.edges[0])) {
                ([_], [from, to]) if from != to => {
                    &Ordinal::ONE + &loads[(from ^ to ^ block.root) as usize]
                }
                _ => self.ring(Ring::of(graph, block, &loads))?,
            };
            loads[block.root as usize] ^= &heap;
        }
        Ok(loads.swap_remove(GROUND as usize))
    }

    /// The load on `vertex` that makes a block worth `target`. There is at most one, since each
    /// load has the lesser ones as options. A load above `most` is not looked for.
    pub fn load_for(
        &mut self,
        (block, loads): (&Graph, &[Ordinal]),
        vertex: usize,
        target: &Ordinal,
        most: Option<&Ordinal>,
    ) -> Result<Option<Ordinal>, Limit> {
        let mut loads = loads.to_vec();
        loads[vertex] = Ordinal::ZERO;
        let limit = loads.iter().fold(target.clone(), |sum, load| &sum ^ load).limit_part();
        let is_allowed = |load: &Ordinal| most.is_none_or(|most| load <= most);
        if !is_allowed(&limit) {
            return Ok(None);
        }
        loads[vertex] = limit.clone();
        if loads.iter().all(Ordinal::is_finite) || is_permanent(&loads, vertex) {
            return Ok(Some(&(&self.heap(block, &loads)? ^ target) ^ &limit));
        }
        // The two finite parts differ by no more than the number of other cuts.
        let others = finite_parts(&loads)? + block.edge_count() as u64;
        let wanted = target.finite_part();
        let least = if wanted > others.into() { wanted - others } else { 0_u8.into() };
        let least = &limit + &least.into();
        for load in (0..=2 * others).map(|step| &least + &step.into()).take_while(is_allowed) {
            loads[vertex] = load;
            if self.heap(block, &loads)? == *target {
                return Ok(Some(loads.swap_remove(vertex)));
            }
        }
        Ok(None)
    }

    fn ring(&mut self, mut ring: Ring) -> Result<Ordinal, Limit> {
        if ring.loads.iter().all(Ordinal::is_finite) {
            let parity = Ordinal::from(ring.ends.len() as u64 % 2);
            return Ok(ring.loads.iter().fold(parity, |sum, load| &sum ^ load));
        }
        let mut apart = Ordinal::ZERO;
        for vertex in 0..ring.loads.len() {
            let limit = ring.loads[vertex].limit_part();
            if limit != ring.loads[vertex] && is_permanent(&ring.loads, vertex) {
                apart ^= &(&ring.loads[vertex] ^ &limit);
                ring.loads[vertex] = limit;
            }
        }
        if let Some(heap) = self.known.get(&ring) {
            return Ok(heap ^ &apart);
        }
        if self.depth == MAX_DEPTH {
            return Err(Limit::Size);
        }
        self.depth += 1;
        let heap = self.search(&ring);
        self.depth -= 1;
        let (heap, bytes) = (heap?, size_of_val(&ring.ends[..]) + size_of_val(&ring.loads[..]));
        self.reservation.resize(self.reservation.bytes() + bytes + ENTRY_BYTES)?;
        self.known.insert(ring, heap.clone());
        Ok(&heap ^ &apart)
    }

    fn search(&mut self, ring: &Ring) -> Result<Ordinal, Limit> {
        let mut is_reached = vec![false; finite_parts(&ring.loads)? as usize + ring.ends.len() + 1];
        let mut reach = |heap: Ordinal| {
            let place = usize::try_from(heap.finite_part()).ok();
            if let Some(reached) = place.and_then(|place| is_reached.get_mut(place)) {
                *reached = true;
            }
        };
        for (vertex, load) in ring.loads.iter().enumerate() {
            let limit = load.limit_part();
            let lesser = (0_u64..).map(|finite| &limit + &finite.into());
            for lesser in lesser.take_while(|lesser| lesser < load) {
                let mut option = ring.clone();
                option.loads[vertex] = lesser;
                reach(self.ring(option)?);
            }
        }
        for edge in 0..ring.ends.len() {
            if edge == 0 || ring.ends[edge] != ring.ends[edge - 1] {
                let rest = ring.ends[..edge].iter().chain(&ring.ends[edge + 1..]);
                let rest = Graph::new(rest.map(|&ends| (ends, Colour::Green)));
                reach(self.heap(&rest, &ring.loads)?);
            }
        }
        let mex = is_reached.iter().take_while(|&&reached| reached).count() as u64;
        let sum = ring.loads.iter().fold(Ordinal::ZERO, |sum, load| &sum ^ load);
        Ok(&sum.limit_part() + &mex.into())
    }
}

impl Ring {
    /// The vertices keep their order, so a block has one key by whatever cuts it is reached.
    fn of(graph: &Graph, block: Block<'_>, loads: &[Ordinal]) -> Self {
        let ends = block.edges.iter().map(|&edge| graph.ends(edge));
        let mut above: Vec<_> = ends.clone().flatten().filter(|&end| end != block.root).collect();
        above.sort_unstable();
        above.dedup();
        let rename = |end| above.binary_search(&end).map_or(GROUND, |place| place as Vertex + 1);
        let ends = ends.map(|ends| ends.map(rename)).map(|[a, b]| [a.min(b), a.max(b)]);
        let mut ends: Vec<_> = ends.collect();
        ends.sort_unstable();
        let carried = above.iter().map(|&vertex| loads[vertex as usize].clone());
        Self { ends, loads: std::iter::once(Ordinal::ZERO).chain(carried).collect() }
    }
}

fn finite_parts(loads: &[Ordinal]) -> Result<u64, Limit> {
    let sum = loads.iter().fold(Ordinal::ZERO, |sum, load| &sum + &load.finite_part().into());
    sum.as_u64().filter(|&sum| sum <= MAX_FINITE_PARTS).ok_or(Limit::Size)
}

/// Whether no set of the other loads cancels this one's limit part. Then every cut that drops it
/// changes the limit part of the whole, and its finite part is a Nim heap apart.
fn is_permanent(loads: &[Ordinal], vertex: usize) -> bool {
    let reduced = |basis: &[Ordinal], load: &Ordinal| {
        basis.iter().fold(load.limit_part(), |left, row| (&left ^ row).min(left))
    };
    if loads[vertex].is_finite() {
        return false;
    }
    let mut basis = Vec::new();
    for load in loads[..vertex].iter().chain(&loads[vertex + 1..]) {
        let row = reduced(&basis, load);
        basis.extend((!row.is_zero()).then_some(row));
    }
    !reduced(&basis, &loads[vertex]).is_zero()
}
