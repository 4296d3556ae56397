//! Whether a shape is the first of its kind, and the symmetries that it has.

/// The most edges that a census may have.
pub const MAX_EDGES: usize = 16;

const MAX_VERTICES: usize = MAX_EDGES + 1;

/// For each new number, the vertex that takes it.
type Numbering = [u8; MAX_VERTICES];

/// For each edge, the edge that it becomes.
pub type Permutation = [u8; MAX_EDGES];

enum Search {
    Exhausted,
    FoundSymmetry,
    FoundEarlierList,
}

/// Tries the numberings of a shape's vertices that keep the ground at 0.
struct Renumberer {
    /// How many edges join each two vertices.
    counts: [[u8; MAX_VERTICES]; MAX_VERTICES],
    vertices: usize,
    numbering: Numbering,
    symmetries: Vec<Numbering>,
}

/// Permutations that generate all the symmetries of `shape`, or `None` if some other numbering of its
/// vertices gives an earlier list of edges.
pub fn symmetries_if_first(shape: &[[u8; 2]], vertices: usize) -> Option<Vec<Permutation>> {
    let mut counts = [[0; MAX_VERTICES]; MAX_VERTICES];
    for &[low, high] in shape {
        counts[low as usize][high as usize] += 1;
        counts[high as usize][low as usize] = counts[low as usize][high as usize];
    }
    let numbering = [0; MAX_VERTICES];
    let mut search = Renumberer { counts, vertices, numbering, symmetries: Vec::new() };
    if let Search::FoundEarlierList = search.assign(1, 1, true) {
        return None;
    }
    let moved = search.symmetries.iter().map(|numbering| permutation(shape, numbering));
    let parallel = (1..shape.len()).filter(|&e| shape[e - 1] == shape[e]);
    let swap = |edge| {
        let mut permutation = std::array::from_fn(|edge| edge as u8);
        permutation.swap(edge - 1, edge);
        permutation
    };
    Some(moved.chain(parallel.map(swap)).collect())
}

impl Renumberer {
    /// Gives `number` to each free vertex in turn, then goes on to the next number.
    ///
    /// The identity is tried first. Once a branch off it holds one symmetry, the rest of that
    /// branch mirrors what has been searched already, so it is skipped.
    fn assign(&mut self, number: usize, taken: u32, is_identity: bool) -> Search {
        if number == self.vertices {
            if !is_identity {
                self.symmetries.push(self.numbering);
            }
            return Search::FoundSymmetry;
        }
        for vertex in (1..self.vertices).filter(|vertex| taken >> vertex & 1 == 0) {
            self.numbering[number] = vertex as u8;
            let row = self.numbering[..=number].iter().map(|&to| self.counts[vertex][to as usize]);
            // More edges to low numbers make an earlier list.
            let found = match row.cmp(self.counts[number][..=number].iter().copied()) {
                std::cmp::Ordering::Less => continue,
                std::cmp::Ordering::Greater => Search::FoundEarlierList,
                std::cmp::Ordering::Equal => {
                    self.assign(number + 1, taken | 1 << vertex, is_identity && vertex == number)
                }
            };
            match found {
                Search::FoundEarlierList => return found,
                Search::FoundSymmetry if !is_identity => return found,
                _ => {}
            }
        }
        Search::Exhausted
    }
}

/// What a symmetry of the vertices does to the edges. Parallel edges keep their order.
fn permutation(shape: &[[u8; 2]], numbering: &Numbering) -> Permutation {
    let place = |ends| shape.iter().position(|&other| other == ends);
    let mut permutation = [0; MAX_EDGES];
    for (edge, &ends) in shape.iter().enumerate() {
        let [one, other] = ends.map(|end| numbering[end as usize]);
        let places = place(ends).zip(place([one.min(other), one.max(other)]));
        let (own_first, their_first) = places.expect("a symmetry maps edges to edges");
        permutation[edge] = (their_first + edge - own_first) as u8;
    }
    permutation
}
