//! Who wins a jungle, from the mountains that its last two trunks would carry.
//! `docs/theory/three-colours.md` has the proofs.

use std::cmp::Ordering;

use hackenbush_values::{ByPlayer, Limit, Player, Reservation};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::graph::Graph;
use crate::solve::search::Bits;
use crate::solve::{Work, blue_red};
use crate::{EdgeList, GROUND, Vertex};

/// The game on the trunks has a position for each set of them.
const MAX_TRUNKS: usize = 10;

/// A mountain's edges, and the vertices that it stands on.
type Mountain<B> = (B, [Vertex; 2]);

/// What one thread knows of a board's mountains. Its sets hold vertices as well as edges.
pub struct Trunks<B> {
    edges: EdgeList,
    stars: Vec<B>,
    own: ByPlayer<B>,
    signs: FxHashMap<Mountain<B>, Ordering>,
    reservation: Reservation,
    work: Work,
}

/// Players take turns to cut trunks until two are left. `hero` must cut, and needs those two to
/// carry a mountain in her favour. Her opponent may pass.
struct Selection<'a, B> {
    trunks: &'a mut Trunks<B>,
    position: &'a B,
    tops: &'a [Vertex],
    hero: Player,
    /// By the set of trunks that stand, and whether it is the hero's turn.
    known: Vec<[Option<bool>; 2]>,
}

impl<B: Bits> Trunks<B> {
    pub fn new(edges: &EdgeList, own: &ByPlayer<B>, work: &Work) -> Self {
        let mut stars = vec![B::empty(edges.len()); edges.vertex_count()];
        for (edge, ends) in (0..).zip(edges.ends()) {
            ends.iter().for_each(|&end| stars[end as usize].insert(edge));
        }
        let (signs, reservation) = (FxHashMap::default(), work.budget.empty_reservation());
        let work = work.alone();
        Self { edges: edges.clone(), stars, own: own.clone(), signs, reservation, work }
    }

    /// Whether `mover` wins, if the trunks show it in the memory that the search leaves.
    pub fn verdict(&mut self, position: &B, mover: Player) -> Result<Option<bool>, Limit> {
        match self.contract(position, mover) {
            Err(Limit::Memory | Limit::Size) => Ok(None),
            verdict => verdict,
        }
    }

    /// With two trunks left nobody cuts one, so their tops are as good as the ground.
    fn contract(&mut self, position: &B, mover: Player) -> Result<Option<bool>, Limit> {
        let (mut position, mut touched) = (position.clone(), self.stars[GROUND as usize].clone());
        let mut grounded = B::of(self.edges.len(), [GROUND]);
        loop {
            let trunks = position.and(&touched);
            if trunks.count() as usize > MAX_TRUNKS {
                return Ok(None);
            }
            let top = |trunk: u32| {
                let mut ends = self.edges.ends()[trunk as usize].into_iter();
                ends.find(|&end| !grounded.contains(end)).unwrap_or(GROUND)
            };
            let tops: SmallVec<[Vertex; MAX_TRUNKS]> = trunks.clone().members().map(top).collect();
            let mountain = match tops[..] {
                [] | [_] => return Ok(Some(tops.len() == 1)),
                [one, other] => self.mountain(&position, [one, other]),
                _ => return self.select(&position, &tops, mover),
            };
            if let Some(leader) = self.leader(&mountain)? {
                return Ok(Some(leader == mover));
            }
            // The jungle on that mountain decides.
            let gone = trunks.or(&mountain.0);
            position = position.minus(&gone);
            for end in gone.members().flat_map(|edge| self.edges.ends()[edge as usize]) {
                grounded.insert(end);
                touched = touched.or(&self.stars[end as usize]);
            }
        }
    }

    fn select(
        &mut self,
        position: &B,
        tops: &[Vertex],
        mover: Player,
    ) -> Result<Option<bool>, Limit> {
        for hero in [mover, !mover] {
            let known = vec![[None; 2]; 1 << tops.len()];
            let mut selection = Selection { trunks: self, position, tops, hero, known };
            if selection.hero_wins((1 << tops.len()) - 1, hero == mover)? {
                return Ok(Some(hero == mover));
            }
        }
        Ok(None)
    }

    /// The blue and red edges that `tops` hold up without green.
    fn mountain(&self, position: &B, tops: [Vertex; 2]) -> Mountain<B> {
        let coloured = position.and(&self.own.blue.or(&self.own.red));
        let star = |vertex: Vertex| &self.stars[vertex as usize];
        let tops = tops.map(|top| if star(top).meets(&coloured) { top } else { GROUND });
        let (mut touched, mut rest) = (star(tops[0]).or(star(tops[1])), coloured.clone());
        while let Some(edge) = touched.and(&rest).pop() {
            rest.remove(edge);
            let [one, other] = self.edges.ends()[edge as usize];
            touched = touched.or(star(one)).or(star(other));
        }
        (coloured.minus(&rest), tops)
    }

    /// The player whom a mountain favours.
    fn leader(&mut self, mountain: &Mountain<B>) -> Result<Option<Player>, Limit> {
        let (edges, tops) = mountain;
        let feet = self.stars[tops[0] as usize].or(&self.stars[tops[1] as usize]).and(edges);
        let sign = match (feet.meets(&self.own.blue), feet.meets(&self.own.red)) {
            (true, true) => {
                self.signs.get(mountain).copied().map_or_else(|| self.search(mountain), Ok)?
            }
            (blue, red) => blue.cmp(&red),
        };
        Ok(sign.is_ne().then_some(if sign.is_gt() { Player::Blue } else { Player::Red }))
    }

    fn search(&mut self, mountain: &Mountain<B>) -> Result<Ordering, Limit> {
        let rooted = |end| if mountain.1.contains(&end) { GROUND } else { end };
        let edge = |edge: u32| {
            (self.edges.ends()[edge as usize].map(rooted), self.edges.colours()[edge as usize])
        };
        let sign = blue_red::sign(&Graph::new(mountain.0.clone().members().map(edge)), &self.work)?;
        // A hash map holds up to four slots an entry while it grows.
        let bytes = (self.signs.len() + 1) * 4 * (B::bytes(self.edges.len()) + 16);
        if bytes > self.reservation.bytes() && self.reservation.resize(2 * bytes).is_err() {
            self.signs = FxHashMap::default();
        }
        self.signs.insert(mountain.clone(), sign);
        Ok(sign)
    }
}

impl<B: Bits> Selection<'_, B> {
    fn hero_wins(&mut self, standing: u64, is_her_turn: bool) -> Result<bool, Limit> {
        let is_over = standing.count_ones() == 2;
        let turn = usize::from(is_her_turn || is_over);
        if let Some(wins) = self.known[standing as usize][turn] {
            return Ok(wins);
        }
        let wins = if is_over {
            let tops =
                [standing.trailing_zeros(), standing.ilog2()].map(|at| self.tops[at as usize]);
            let mountain = self.trunks.mountain(self.position, tops);
            self.trunks.leader(&mountain)? == Some(self.hero)
        } else {
            let cuts = [standing].members().map(|trunk| standing ^ 1 << trunk);
            let mut wins = !is_her_turn;
            for after in cuts.chain((!is_her_turn).then_some(standing)) {
                wins = self.hero_wins(after, !is_her_turn)?;
                if wins == is_her_turn {
                    break;
                }
            }
            wins
        };
        self.known[standing as usize][turn] = Some(wins);
        Ok(wins)
    }
}
