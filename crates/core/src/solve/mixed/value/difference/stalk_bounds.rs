//! Bounds on a position that stands on one edge, by reducing it to a stalk.
//!
//! Such a position is `*:(M + J)`. If the jungle `J` stands on one edge too, it reduces in turn.
//! Otherwise it is less than any positive number, which is all that is used of it.

use hackenbush_values::{ByPlayer, Dyadic, Limit, Player, Reservation};
use rustc_hash::FxHashMap;

use super::layout::{Layout, Remains};
use super::references::{ReferenceGames, Sets, Verdicts};
use crate::graph::Graph;
use crate::solve::mixed::value::piece::{plant_stalk, signs};
use crate::solve::search::Bits;
use crate::solve::{Work, blue_red};
use crate::{EdgeList, GROUND, Vertex};

/// A hash map holds up to four slots an entry while it grows.
const HEIGHT_BYTES: usize = 4 * size_of::<(Mountain, usize)>();
const STALK_BYTES: usize = 4 * size_of::<((Sets, usize), Stalk)>() + 2 * size_of::<Dyadic>();

/// A mountain, and the loads on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Mountain {
    edges: u64,
    loads: u64,
    root: Vertex,
}

/// How a stalk compares with the reference games.
#[derive(Clone, Copy)]
struct Stalk {
    /// The union of the comparisons of each player's options.
    reach: Sets,
    exact: Sets,
    /// For each player, the comparisons of a stalk that is just worse for that player.
    near: ByPlayer<Sets>,
}

/// What one thread remembers of the mountains and stalks that it has met.
pub struct StalkBounds {
    /// Each mountain's value, as a place in `numbers`.
    heights: FxHashMap<Mountain, usize>,
    numbers: Vec<Dyadic>,
    /// What a stalk becomes under a green edge and then one of the `numbers`.
    stalks: FxHashMap<(Sets, usize), Stalk>,
    /// The reference games that `stalks` was compared with.
    measured: u64,
    reservation: Reservation,
    /// How many threads have one of these, and so share the free memory.
    sharers: usize,
    work: Work,
}

impl StalkBounds {
    pub fn new(work: &Work) -> Self {
        Self {
            heights: FxHashMap::default(),
            numbers: Vec::new(),
            stalks: FxHashMap::default(),
            measured: 0,
            reservation: work.budget.empty_reservation(),
            sharers: work.threads,
            work: work.alone(),
        }
    }

    /// The bounds on a position with at most one edge on the ground.
    pub fn bound(
        &mut self,
        layout: &Layout,
        references: &ReferenceGames,
        Remains { mut edges, mut loads }: Remains,
    ) -> Result<Verdicts, Limit> {
        let all = references.all();
        if std::mem::replace(&mut self.measured, all) != all {
            self.stalks.clear();
        }
        let (mut grounded, mut touched) = (1 << GROUND, layout.stars[GROUND as usize]);
        let (mut stalk, mut is_whole) = (None::<Stalk>, true);
        while is_whole && (edges & touched).is_power_of_two() {
            let trunk = (edges & touched).trailing_zeros() as usize;
            let top = layout.tips[trunk] & !grounded;
            edges &= !touched;
            let mut mountain = Mountain { edges: 0, loads: 0, root: top.trailing_zeros() };
            let mut newest = 1 << trunk;
            while newest != 0 {
                for edge in [newest].members() {
                    grounded |= layout.tips[edge as usize];
                    touched |= layout.around[edge as usize];
                }
                newest = edges & touched & layout.coloured;
                (mountain.edges, edges) = (mountain.edges | newest, edges & !newest);
            }
            for packed in
                layout.packed_loads.iter().filter(|packed| grounded >> packed.vertex & 1 == 1)
            {
                is_whole &= packed.read(loads).is_number();
                (mountain.loads, loads) =
                    (mountain.loads | loads & packed.mask, loads & !packed.mask);
            }
            self.make_room()?;
            let key =
                (stalk.map_or_else(Sets::default, |s| s.reach), self.height(layout, mountain)?);
            stalk = Some(match self.stalks.get(&key) {
                Some(&known) => known,
                None => {
                    let taller = Stalk::new(references, key.0, &self.numbers[key.1]);
                    self.stalks.insert(key, taller);
                    taller
                }
            });
        }
        let bounds = match stalk {
            Some(stalk) if !is_whole || edges != 0 => stalk.near,
            Some(stalk) => ByPlayer::from_fn(|_| stalk.exact),
            None => ByPlayer::from_fn(|_| references.compare(Sets::default())),
        };
        Ok(Verdicts::of_bounds(bounds, all))
    }

    #[inline]
    fn height(&mut self, layout: &Layout, mountain: Mountain) -> Result<usize, Limit> {
        self.heights.get(&mountain).copied().map_or_else(|| self.climb(layout, mountain), Ok)
    }

    fn climb(&mut self, layout: &Layout, mountain: Mountain) -> Result<usize, Limit> {
        let rooted = |vertex| if vertex == mountain.root { GROUND } else { vertex };
        let rooted_edge = |edge: u32| {
            let edge = edge as usize;
            (layout.edges.ends()[edge].map(rooted), layout.edges.colours()[edge])
        };
        let mut edges: EdgeList = [mountain.edges].members().map(rooted_edge).collect();
        for packed in &layout.packed_loads {
            plant_stalk(&mut edges, rooted(packed.vertex), &packed.read(mountain.loads).number);
        }
        let height = blue_red::value(&Graph::standing(edges.into()).0, &self.work)?;
        let place = self.numbers.iter().position(|number| *number == height).unwrap_or_else(|| {
            self.numbers.push(height);
            self.numbers.len() - 1
        });
        self.heights.insert(mountain, place);
        Ok(place)
    }

    /// Pays for one more mountain and stalk. When memory is short, all are forgotten instead.
    #[inline]
    fn make_room(&mut self) -> Result<(), Limit> {
        let bytes = (self.heights.len() + 1) * HEIGHT_BYTES + (self.stalks.len() + 1) * STALK_BYTES;
        if bytes <= self.reservation.bytes() {
            return Ok(());
        }
        if bytes < self.work.budget.free_bytes() / 4 / self.sharers {
            return self.reservation.resize(2 * bytes);
        }
        (self.heights, self.numbers, self.stalks) = Default::default();
        self.reservation.resize(self.reservation.bytes().max(HEIGHT_BYTES + STALK_BYTES))
    }
}

impl Stalk {
    /// The stalk that `reach` belongs to, under a green edge and then the signs of `height`.
    fn new(references: &ReferenceGames, reach: Sets, height: &Dyadic) -> Self {
        // An edge on top gives its owner one more option: the stalk below.
        let topped = |mut reach: Sets, owners: &[Player]| {
            let below = references.compare(reach);
            owners.iter().for_each(|&owner| reach[owner] |= below[owner]);
            reach
        };
        let green = topped(reach, &Player::BOTH);
        let reach = signs(height).fold(green, |reach, sign| topped(reach, &[sign]));
        // One edge of the opponent's, then the player's own for as long as that makes a difference.
        let near = ByPlayer::from_fn(|player| {
            let mut reach = topped(reach, &[!player]);
            loop {
                match topped(reach, &[player]) {
                    nearer if nearer == reach => return references.compare(reach),
                    nearer => reach = nearer,
                }
            }
        });
        Self { reach, exact: references.compare(reach), near }
    }
}
