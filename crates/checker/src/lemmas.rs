//! What follows from the theorems and the lemmas so far.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::graph::{Block, Graph};
use crate::{Claim, Load, Number, Picture, Player, Position, Rules, Turn, Vertex};

/// One line of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lemma {
    /// The player wins the position.
    Wins(Player, Turn, Position),
    /// The position is worth the number.
    Worth(Number, Position),
}

/// A position that a player is proved to win, with the sum of its numbers as that player sees it.
struct Won(Turn, Position, Number);

/// The lemmas that have been checked.
pub struct Lemmas {
    /// Under normal rules, its jungle has been moved to the ground.
    picture: Picture,
    mountain: Position,
    jungle: Position,
    /// By winner, root and edges.
    won: HashMap<(Player, Vertex, Vec<usize>), Vec<Won>>,
    values: HashMap<Position, Number>,
}

impl Lemmas {
    /// None yet. Under other rules than normal, the whole picture counts as the jungle.
    pub fn about(picture: &Picture) -> Self {
        let (edges, loads) = ((0..picture.edges.len()).collect(), BTreeMap::new());
        let whole = Position { edges, root: 0, loads };
        let may_split = picture.rules == Rules::Normal;
        let mountain =
            picture.standing(&whole, |edge| may_split && picture.edges[edge].owner.is_some());
        let is_in_jungle = |edge| mountain.edges.binary_search(&edge).is_err();
        let on_mountain: BTreeSet<_> =
            mountain.edges.iter().flat_map(|&edge| picture.edges[edge].ends).collect();
        let mut picture = picture.clone();
        for (_, edge) in picture.edges.iter_mut().enumerate().filter(|(at, _)| is_in_jungle(*at)) {
            edge.ends = edge.ends.map(|end| if on_mountain.contains(&end) { 0 } else { end });
        }
        let jungle = picture.standing(&whole, is_in_jungle);
        Self { picture, mountain, jungle, won: HashMap::new(), values: HashMap::new() }
    }

    /// The picture that lemmas speak of.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// The mountain and the jungle.
    pub fn parts(&self) -> [&Position; 2] {
        [&self.mountain, &self.jungle]
    }

    /// Whether `claim` follows, by theorem 7.
    pub fn prove(&self, claim: Claim) -> bool {
        let (mountain, jungle) = (&self.mountain, &self.jungle);
        let wins = |winner, starter| {
            let turn = if winner == starter { Turn::First } else { Turn::Second };
            let mountain_is = |turn| self.show(winner, turn, mountain);
            match self.picture.rules {
                Rules::Normal if mountain_is(Turn::First) => true,
                Rules::Normal if !mountain_is(Turn::Second) => false,
                _ => self.show(winner, turn, jungle),
            }
        };
        match claim {
            Claim::Value(value) => jungle.edges.is_empty() && self.show_worth(value, mountain),
            Claim::Winners([blue, red]) => wins(blue, Player::Blue) && wins(red, Player::Red),
        }
    }

    /// Takes in `lemma` if it follows, and says whether it does.
    #[must_use]
    pub fn add(&mut self, lemma: Lemma) -> bool {
        let (Lemma::Wins(.., position) | Lemma::Worth(_, position)) = &lemma;
        let may_have_loads = self.picture.rules == Rules::Normal;
        if *position != self.picture.standing(position, |_| true)
            || !(may_have_loads || position.loads.is_empty())
        {
            return false;
        }
        match lemma {
            Lemma::Wins(player, turn, position) if self.play(player, turn, &position) => {
                let key = (player, position.root, position.edges.clone());
                let sum = sum(player, &position);
                self.won.entry(key).or_default().push(Won(turn, position, sum));
            }
            Lemma::Worth(value, position) if self.show_worth(value, &position) => {
                self.values.insert(position, value);
            }
            _ => return false,
        }
        true
    }

    /// Whether one move of the game shows that `player` wins.
    fn play(&self, player: Player, turn: Turn, position: &Position) -> bool {
        let mover = if turn == Turn::First { player } else { player.other() };
        let mut options = self.picture.options(position, mover).peekable();
        match turn {
            _ if options.peek().is_none() => {
                (mover == player) == (self.picture.rules == Rules::Misere)
            }
            Turn::First => options.any(|option| self.show(player, Turn::Second, &option)),
            Turn::Second => options.all(|option| self.show(player, Turn::First, &option)),
        }
    }

    /// A game is zero when whoever starts it loses.
    fn show_worth(&self, value: Number, position: &Position) -> bool {
        let wins = |player| self.show(player, Turn::Second, &position.minus(value));
        self.picture.rules == Rules::Normal && wins(Player::Blue) && wins(Player::Red)
    }

    /// Whether it follows, with no move made, that `player` wins.
    pub fn show(&self, player: Player, turn: Turn, position: &Position) -> bool {
        let (reduced, _) = self.reduce(position);
        if self.picture.rules == Rules::Normal && reduced.edges.is_empty() {
            let Load { number, heap } = reduced.load(reduced.root);
            let wins_heap = (heap != 0) == (turn == Turn::First);
            return player.sees(number) > Number::ZERO || number == Number::ZERO && wins_heap;
        }
        self.count(player, &reduced) >= Some((Number::ZERO, turn == Turn::First))
            || self.recall(player, turn, &reduced)
    }

    /// What a position with no green is at least worth to `player`, and whether it is strictly
    /// more. She gives up either all her edges or those that her colour does not join to the root,
    /// and counts what stands (theorems 4 and 5).
    pub fn count(&self, player: Player, position: &Position) -> Option<(Number, bool)> {
        if self.picture.rules != Rules::Normal || self.picture.has_green(position) {
            return None;
        }
        let graph = Graph::new(&self.picture, position);
        let is_own = |edge: usize| self.picture.edges[edge].owner == Some(player);
        let is_in = |reached: &[bool], vertex| graph.place(vertex).is_some_and(|at| reached[at]);
        let end = |edge: usize| self.picture.edges[edge].ends[0];
        let count = |keeps_edges: bool| {
            let held = graph.reach(|edge| keeps_edges && is_own(edge));
            let is_kept = |edge| !is_own(edge) || keeps_edges && is_in(&held, end(edge));
            let (standing, one) = (graph.reach(is_kept), Number::whole(1));
            let edges = position.edges.iter().map(|&edge| {
                let worth = if is_own(edge) { one } else { -one };
                (worth, is_kept(edge) && is_in(&standing, end(edge)))
            });
            let loads = position.loads.iter().map(|(&vertex, load)| {
                let worth = player.sees(load.number);
                (worth, is_in(if worth > Number::ZERO { &held } else { &standing }, vertex))
            });
            edges.chain(loads).fold((Number::ZERO, false), |(least, gave_up), (worth, stands)| {
                if stands {
                    (least + worth, gave_up)
                } else {
                    (least, gave_up || worth > Number::ZERO)
                }
            })
        };
        Some(count(true).max(count(false)))
    }

    /// Whether a lemma about the same edges shows that `player` wins. By theorem 6, a gain on the
    /// root makes up for as much lost in the other loads.
    fn recall(&self, player: Player, turn: Turn, now: &Position) -> bool {
        let Some(won) = self.won.get(&(player, now.root, now.edges.clone())) else { return false };
        let (sum_now, is_number) = (sum(player, now), !self.picture.has_green(now));
        let is_no_worse = |then: &Position| {
            let mut margin = Number::ZERO;
            let only_now = now.loads.keys().filter(|vertex| !then.loads.contains_key(vertex));
            for &vertex in then.loads.keys().chain(only_now) {
                let (then, now_there) = (then.load(vertex), now.load(vertex));
                if then.heap != now_there.heap {
                    return false;
                }
                let gain = player.sees(now_there.number + -then.number);
                margin = margin + if vertex == now.root { gain } else { gain.min(Number::ZERO) };
            }
            margin >= Number::ZERO
        };
        won.iter().rev().any(|Won(turn_then, then, sum_then)| {
            let carries_over = match (turn_then, turn) {
                (Turn::First, Turn::Second) => self.picture.rules == Rules::Normal && is_number,
                (Turn::Second, Turn::First) => sum_now > *sum_then,
                _ => true,
            };
            carries_over && sum_now >= *sum_then && is_no_worse(then)
        })
    }

    /// An equal position, in which each block of known value that carries only loads has become a
    /// load (theorem 1). With it come the blocks that carry only loads and have no known value.
    pub fn reduce(&self, position: &Position) -> (Position, Vec<Position>) {
        if self.picture.rules != Rules::Normal {
            return (position.clone(), Vec::new());
        }
        let mut reduced = Position { edges: Vec::new(), ..position.clone() };
        let (mut carry_edges, mut unknown) = (BTreeSet::new(), Vec::new());
        for Block { root, edges } in Graph::new(&self.picture, position).blocks() {
            let ends = edges.iter().flat_map(|&edge| self.picture.edges[edge].ends);
            let mut tops = ends.filter(|&end| end != root);
            let loads = tops.clone().filter_map(|top| Some((top, *reduced.loads.get(&top)?)));
            let loads = loads.collect();
            let is_leaf = !tops.any(|top| carry_edges.contains(&top));
            let block = Position { edges, root, loads };
            if is_leaf && let Some(value) = self.value(&block) {
                block.loads.keys().for_each(|top| _ = reduced.loads.remove(top));
                reduced = reduced.plus(root, value);
            } else {
                carry_edges.insert(root);
                reduced.edges.extend(&block.edges);
                unknown.extend(is_leaf.then_some(block));
            }
        }
        reduced.edges.sort_unstable();
        (reduced, unknown)
    }

    /// The value of a block, by theorem 2, theorem 3 or a lemma.
    fn value(&self, block: &Position) -> Option<Load> {
        let edge = self.picture.edges[block.edges[0]];
        let heap = block.loads.values().fold(0, |sum, load| sum ^ load.heap);
        let is_green = block.edges.iter().all(|&edge| self.picture.edges[edge].owner.is_none())
            && block.loads.values().all(|load| load.number == Number::ZERO);
        match (block.edges.len(), edge.owner) {
            (1, Some(owner)) if heap == 0 => {
                sum(owner, block).on_blue_edge().map(|number| owner.sees(number).into())
            }
            (1, _) if is_green => Some(Load { heap: heap + 1, ..Load::default() }),
            (edges, _) if is_green => {
                Some(Load { heap: heap ^ (edges as u64 % 2), ..Load::default() })
            }
            _ => self.values.get(block).map(|&number| number.into()),
        }
    }
}

/// The sum of the numbers in a position's loads, as `player` sees it.
fn sum(player: Player, position: &Position) -> Number {
    player.sees(position.loads.values().fold(Number::ZERO, |sum, load| sum + load.number))
}
