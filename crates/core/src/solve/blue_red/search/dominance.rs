//! Bounds on a node from those proved of the same edges under other loads.
//!
//! A search meets each set of edges under hundreds of loads. The value rises strictly with every
//! load, and by no more than the load does, so one proof serves for its neighbours too.

use hackenbush_values::{Budget, Player, Reservation};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::node::{Arena, Node};
use crate::graph::Vertex;
use crate::solve::blue_red::interval::End;
use crate::solve::blue_red::number::Number;
use crate::solve::search::Bits;

/// How many proofs are kept for each set of edges and each player.
const MAX_PROOFS: usize = 16;
const MAX_LOADS: usize = 11;
/// Beyond this the proofs are forgotten, since old ones are seldom used.
const MAX_BYTES: usize = 32 << 20;

/// What one player is sure of under some loads. Numbers are [`Number::short`], from that player's
/// side.
#[derive(Clone, Copy)]
struct Proof {
    /// Twice the bound, plus 1 if it is strict.
    bound: i32,
    /// Each load times 256, plus its vertex. Zeros fill the end.
    loads: [i32; MAX_LOADS],
}

/// One thread's latest proofs, the most lately useful first.
pub struct Dominance<B> {
    proofs: FxHashMap<(B, Vertex, Player), Vec<Proof>>,
    /// The loads of the node in question, by vertex. All are zero between questions.
    loads: Box<[i32; 256]>,
    bytes: usize,
    reservation: Reservation,
}

impl<B: Bits> Dominance<B> {
    pub fn new(budget: &Budget) -> Self {
        let reservation = budget.empty_reservation();
        Self { proofs: FxHashMap::default(), loads: Box::new([0; 256]), bytes: 0, reservation }
    }

    /// Notes that `player` is sure of `end` in `node`.
    #[inline]
    pub fn learn<N: Number>(
        &mut self,
        (arena, node): (&Arena<B, N>, &Node<B>),
        player: Player,
        end: &End<N>,
    ) {
        let (Some(at), Some(loads)) = (short(&end.at, player), short_loads(arena, node, player))
        else {
            return;
        };
        let mut proof = Proof { bound: 2 * at + i32::from(end.open), loads: [0; MAX_LOADS] };
        let Some(places) = proof.loads.get_mut(..loads.len()) else { return };
        for (place, (vertex, load)) in places.iter_mut().zip(loads) {
            *place = load << 8 | i32::from(vertex);
        }
        if self.bytes >= self.reservation.bytes() {
            let more = 2 * self.bytes + (4 << 10);
            if more > MAX_BYTES || self.reservation.resize(more).is_err() {
                (self.proofs, self.bytes) = Default::default();
                return;
            }
        }
        let proofs = self.proofs.entry((node.edges.clone(), node.root, player)).or_default();
        let room = proofs.capacity();
        proofs.truncate(MAX_PROOFS - 1);
        proofs.insert(0, proof);
        // A hash map holds up to four slots an entry while it grows.
        let entry = 4 * size_of::<(B, Vec<Proof>, u64)>() + size_of_val(node.edges.as_ref());
        self.bytes += (proofs.capacity() - room) * size_of::<Proof>();
        self.bytes += if room == 0 { entry } else { 0 };
    }

    /// Whether an earlier proof shows that `player` is sure of `wanted` in `node`.
    #[inline]
    pub fn proves<N: Number>(
        &mut self,
        (arena, node): (&Arena<B, N>, &Node<B>),
        player: Player,
        wanted: &End<N>,
    ) -> bool {
        let Some(proofs) = self.proofs.get_mut(&(node.edges.clone(), node.root, player)) else {
            return false;
        };
        let (Some(at), Some(loads)) = (short(&wanted.at, player), short_loads(arena, node, player))
        else {
            return false;
        };
        let (mut total, mut below_zero) = (0, 0);
        for &(vertex, load) in &loads {
            self.loads[usize::from(vertex)] = load;
            (total, below_zero) = (total + load, below_zero + (-load).max(0));
        }
        let suffices = |proof: &Proof| {
            // How far the loads have fallen since the proof, and how far others have risen.
            let (mut fall, mut rise) = (below_zero, total);
            for packed in proof.loads.into_iter().take_while(|&packed| packed != 0) {
                let (then, now) = (packed >> 8, self.loads[usize::from(packed as u8)]);
                fall += (then - now).max(0) - (-now).max(0);
                rise -= then;
            }
            let bound = (proof.bound - 2 * fall) | i32::from(rise + fall > 0);
            bound >= 2 * at + i32::from(wanted.open)
        };
        let found = proofs.iter().position(suffices);
        loads.iter().for_each(|&(vertex, _)| self.loads[usize::from(vertex)] = 0);
        found.inspect(|&place| proofs[..=place].rotate_right(1)).is_some()
    }
}

#[inline]
fn short<N: Number>(number: &N, player: Player) -> Option<i32> {
    number.short().map(|short| if player == Player::Blue { short } else { -short })
}

#[inline]
fn short_loads<B: Bits, N: Number>(
    arena: &Arena<B, N>,
    node: &Node<B>,
    player: Player,
) -> Option<SmallVec<[(u8, i32); 16]>> {
    let mut loads = SmallVec::new();
    for (vertex, load) in arena.loads_of(node) {
        loads.push((vertex.try_into().ok()?, short(load, player)?));
    }
    (loads.len() <= MAX_LOADS).then_some(loads)
}
