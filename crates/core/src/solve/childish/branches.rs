//! The values of blue-red pictures, which come apart at branches that are never cleared.
//!
//! A branch matters to the rest only in that its root must stay up while any of it stands. If its
//! value is the same whichever player is rewarded for clearing it, it is *permanent*: it counts as
//! a part of its own, and its root is *pinned* for good. `docs/theory/rules.md` has the proof.

use hackenbush_values::{Budget, ByPlayer, Game, Games, Limit, Player, Reservation};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::forms::Forms;
use crate::graph::{Graph, visit_blocks};
use crate::solve::Work;
use crate::solve::search::{Bits, BudgetPoll};
use crate::{GROUND, Vertex};

/// Edges and vertices are kept in sets of two words. This also bounds the depth of recursion.
pub const MAX_EDGES: usize = 127;

type Set = [u64; 2];
const EMPTY: Set = [0; 2];

/// Connected edges, and the vertices of theirs that must stay joined.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Piece {
    edges: Set,
    pins: Set,
}

/// A piece's value, and its values when either player is given many moves once it is cleared.
#[derive(Clone, Copy)]
struct Values {
    plain: Game,
    rewarded: ByPlayer<Game>,
}

impl Values {
    fn permanent(plain: Game) -> Self {
        Self { plain, rewarded: ByPlayer { blue: plain, red: plain } }
    }
}

/// The edges of a block, its root, and its other vertices.
type Block = (Set, Vertex, Set);

pub struct BranchSearch<'a> {
    graph: &'a Graph,
    known: FxHashMap<Piece, Values>,
    reservation: Reservation,
}

/// One run of the search.
struct Run<'r, 'a> {
    search: &'r mut BranchSearch<'a>,
    games: &'r mut Games,
    work: &'r Work,
    poll: BudgetPoll,
    cleared: Values,
}

impl<'a> BranchSearch<'a> {
    pub fn new(graph: &'a Graph, budget: &Budget) -> Self {
        Self { graph, known: FxHashMap::default(), reservation: budget.empty_reservation() }
    }

    /// The blocks, each after those that it carries.
    fn blocks(&self, Piece { edges, mut pins }: Piece) -> Vec<Block> {
        let numbers: SmallVec<[u32; 64]> = edges.members().collect();
        let ends: SmallVec<[_; 64]> = numbers.iter().map(|&edge| self.graph.ends(edge)).collect();
        let mut blocks = Vec::with_capacity(ends.len());
        visit_blocks(self.graph.vertex_count(), &ends, pins.pop(), |block| {
            let mut above = Set::of(128, block.edges.iter().flat_map(|&edge| ends[edge]));
            above.remove(block.root);
            blocks.push((
                Set::of(128, block.edges.iter().map(|&edge| numbers[edge])),
                block.root,
                above,
            ));
        });
        blocks
    }
}

impl Forms for BranchSearch<'_> {
    fn value(&mut self, cut: Option<u32>, games: &mut Games, work: &Work) -> Result<Game, Limit> {
        let edges =
            Set::of(128, (0..self.graph.edge_count() as u32).filter(|&edge| Some(edge) != cut));
        // No picture of these edges is worth half as much.
        let many = 2 * MAX_EDGES as i64 + 1;
        let rewarded =
            ByPlayer { blue: games.number(&many.into())?, red: games.number(&(-many).into())? };
        let (cleared, poll) =
            (Values { plain: Game::ZERO, rewarded }, BudgetPoll::new(&work.budget, 128));
        let mut run = Run { search: self, games, work, poll, cleared };
        Ok(run.values(Piece { edges, pins: Set::of(128, [GROUND]) })?.plain)
    }
}

impl Run<'_, '_> {
    fn values(&mut self, piece: Piece) -> Result<Values, Limit> {
        if piece.edges == EMPTY {
            return Ok(self.cleared);
        }
        if let Some(&known) = self.search.known.get(&piece) {
            return Ok(known);
        }
        self.poll.spend(1)?;
        let blocks = self.search.blocks(piece);
        let values = match self.sum_of_parts(piece, &blocks)? {
            Some(sum) => Values::permanent(sum),
            None => self.by_options(piece, &blocks)?,
        };
        let known = &mut self.search.known;
        if known.len() == known.capacity() {
            // The old map lives while one of twice the size fills, and an eighth of each is spare.
            self.search.reservation.resize((known.len() + 1) * 4 * size_of::<(Piece, Values)>())?;
        }
        known.insert(piece, values);
        Ok(values)
    }

    /// The value, unless the piece does not come apart.
    fn sum_of_parts(&mut self, piece: Piece, blocks: &[Block]) -> Result<Option<Game>, Limit> {
        let (mut pins, mut sum) = (piece.pins, Game::ZERO);
        // Each branch that is not permanent, with its root and its value.
        let mut loose = SmallVec::<[(Vertex, Set, Game); 8]>::new();
        for &(mut edges, root, above) in blocks {
            for (vertex, branch, value) in std::mem::take(&mut loose) {
                match (above.contains(vertex), pins.contains(vertex)) {
                    (false, _) => loose.push((vertex, branch, value)),
                    (true, false) => edges = edges.or(&branch),
                    (true, true) => sum = self.games.add(sum, value)?,
                }
            }
            if edges == piece.edges {
                return Ok(None);
            }
            let values =
                self.values(Piece { edges, pins: above.and(&pins).or(&Set::of(128, [root])) })?;
            if values.rewarded.blue == values.rewarded.red {
                sum = self.games.add(sum, values.plain)?;
                pins.insert(root);
            } else {
                loose.push((root, edges, values.plain));
            }
        }
        // Branches side by side are cleared together, so their rewards do not add.
        if loose.iter().fold(EMPTY, |all, (_, branch, _)| all.or(branch)) == piece.edges {
            return Ok(None);
        }
        loose.into_iter().try_fold(sum, |sum, (.., value)| self.games.add(sum, value)).map(Some)
    }

    fn by_options(&mut self, piece: Piece, blocks: &[Block]) -> Result<Values, Limit> {
        self.work.progress.count(1);
        let bearing = piece.pins.or(&Set::of(128, blocks.iter().map(|&(_, root, _)| root)));
        let is_free = |(edges, _, above): &&Block| edges.count() > 1 || !above.meets(&bearing);
        let mut options = ByPlayer::<Vec<Values>>::default();
        for edge in blocks.iter().filter(is_free).flat_map(|(edges, ..)| edges.members()) {
            let after = Piece { edges: piece.edges.minus(&Set::of(128, [edge])), ..piece };
            options[self.search.graph.owner(edge)].push(self.values(after)?);
        }
        let mut form = |of: &dyn Fn(&Values) -> Game| {
            let [blue, red] = Player::BOTH.map(|side| Vec::from_iter(options[side].iter().map(of)));
            self.games.from_options(&blue, &red)
        };
        let plain = form(&|values| values.plain)?;
        if piece.pins.count() > 1 {
            return Ok(Values::permanent(plain));
        }
        let blue = form(&|values| values.rewarded.blue)?;
        Ok(Values { plain, rewarded: ByPlayer { blue, red: form(&|values| values.rewarded.red)? } })
    }
}
