//! A store of canonical forms, each held once and named by a small handle.
//!
//! A game is a *leaf* (number + ups + nimber, held as such) or *braces* (two sorted lists of
//! options). Nothing here recurses, so forms may be of any depth.

mod build;
mod compare;
mod followers;
mod heating;
mod leaves;
mod products;
mod references;
mod simplify;
mod stalk;
mod storage;
mod transfer;
mod weight;

use std::fmt;
use std::ops::Range;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use self::references::Comparisons;
use self::storage::{Cache, Index, List, hash};
use crate::up_star::UpStar;
use crate::{Budget, ByPlayer, Dyadic, Limit, Outcome, Player, Reservation};

/// A value in a [`Games`] store, and of no meaning in another. Equal values have equal handles.
///
/// `Ord` is the order of creation, for containers; [`Games::le`] is the order of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game(u32);

impl Game {
    /// The game 0, in every store.
    pub const ZERO: Self = Self(0);

    /// The form that is being simplified. It never leaves the store.
    const DRAFT: Self = Self(1);

    /// A small number that tells this game from the others in its store.
    pub const fn index(self) -> u32 {
        self.0
    }
}

/// One list of options among all that are stored.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    fn is_empty(self) -> bool {
        self.start == self.end
    }
}

#[derive(Clone, Copy)]
struct Node {
    comparisons: Comparisons,
    /// The number at which play stops when each player starts.
    stops: ByPlayer<Game>,
    /// A leaf has none until it is unfolded.
    options: ByPlayer<Span>,
    /// The place in `leaves`, or `BRACES` or `ALL_SMALL_BRACES`.
    leaf: u32,
    /// This nimber and all larger ones compare alike with the game; `u32::MAX` if unknown.
    remote_star: u32,
}

const BRACES: u32 = u32::MAX;
const ALL_SMALL_BRACES: u32 = BRACES - 1;

const _: () = assert!(size_of::<Node>() == 48);

/// The steps of work, each of some tens of nanoseconds, between two checks of the budget.
const STEPS_PER_CHECK: usize = 1 << 14;

/// Canonical forms and their arithmetic. After a [`Limit`], every handle stays valid.
///
/// ```
/// use hackenbush_values::{Budget, Game, Games};
///
/// let mut games = Games::new(&Budget::unlimited());
/// let star = games.nimber(1)?;
/// let up = games.from_options(&[Game::ZERO], &[star])?;
/// let sum = games.add(up, star)?;
/// assert_eq!(games.export(sum)?.to_string(), "^*");
/// # Ok::<(), hackenbush_values::Limit>(())
/// ```
pub struct Games {
    budget: Budget,
    steps: usize,
    nodes: List<Node>,
    /// All lists of options, end to end.
    lists: List<Game>,
    leaves: List<UpStar>,
    /// Pays for what the leaves hold on the heap.
    digits: Reservation,
    leaf_index: Index,
    braces_index: Index,
    /// For a number x, the list x, x*, x*2, …, whose beginnings are the options of all of them.
    nimber_runs: FxHashMap<Game, Span>,
    comparer: compare::Comparer,
    builder: build::Builder,
    simplified: Cache<simplify::ShortForm, Game>,
    /// Atomic weights by handle, as far as any has been asked for.
    weights: List<Game>,
}

impl Games {
    /// A store that holds only 0, and draws on `budget` as it grows.
    pub fn new(budget: &Budget) -> Self {
        let zero = UpStar::default();
        let node = Node::leaf(&zero, 0, Game::ZERO);
        Self {
            budget: budget.clone(),
            steps: 0,
            nodes: List::new(vec![node; 2], budget),
            lists: List::new(Vec::new(), budget),
            leaves: List::new(vec![zero], budget),
            digits: budget.empty_reservation(),
            leaf_index: Index::new(budget),
            braces_index: Index::new(budget),
            nimber_runs: FxHashMap::default(),
            comparer: compare::Comparer::new(budget),
            builder: build::Builder::new(budget),
            simplified: Cache::new(budget),
            weights: List::new(Vec::new(), budget),
        }
    }

    /// The game that equals `number`.
    pub fn number(&mut self, number: &Dyadic) -> Result<Game, Limit> {
        self.intern_leaf(number.clone().into())
    }

    /// The game `*heap`.
    pub fn nimber(&mut self, heap: u64) -> Result<Game, Limit> {
        self.intern_leaf(UBig::from(heap).into())
    }

    /// The number that the game equals, if it is one.
    pub fn as_number(&self, game: Game) -> Option<&Dyadic> {
        self.leaf(game)?.as_number()
    }

    /// The size of the Nim heap that the game equals, if there is one below 2⁶⁴.
    pub fn as_nimber(&self, game: Game) -> Option<u64> {
        self.leaf(game)?.as_nimber()
    }

    /// Who wins the game. This takes constant time.
    pub fn outcome(&self, game: Game) -> Outcome {
        self.node(game).comparisons.outcome()
    }

    /// The player's options in the canonical form, in no particular order.
    pub fn options(&mut self, game: Game, player: Player) -> Result<Vec<Game>, Limit> {
        let span = self.unfold(game)?[player];
        Ok(self.list(span).to_vec())
    }

    #[inline]
    fn node(&self, game: Game) -> &Node {
        &self.nodes[game.0 as usize]
    }

    fn leaf(&self, game: Game) -> Option<&UpStar> {
        self.leaves.get(self.node(game).leaf as usize)
    }

    fn list(&self, span: Span) -> &[Game] {
        &self.lists[span.range()]
    }

    fn is_number(&self, game: Game) -> bool {
        self.node(game).stops.blue == game
    }

    /// The number in a leaf, such as a stop.
    fn number_of(&self, leaf: Game) -> &Dyadic {
        &self.leaves[self.node(leaf).leaf as usize].number
    }

    /// Whether one number is below another.
    #[inline]
    fn is_below(&self, low: Game, high: Game) -> bool {
        low != high && self.number_of(low) < self.number_of(high)
    }

    /// The options that matter beside a game that is no number: nobody need move in a number.
    #[inline]
    fn moves(&mut self, game: Game) -> Result<ByPlayer<Span>, Limit> {
        if self.is_number(game) { Ok(ByPlayer::default()) } else { self.unfold(game) }
    }

    #[inline]
    fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.steps += steps;
        if self.steps < STEPS_PER_CHECK {
            return Ok(());
        }
        self.steps = 0;
        self.budget.check()
    }

    fn store_list(&mut self, games: &[Game]) -> Result<Span, Limit> {
        let start = self.lists.len() as u32;
        games.iter().try_for_each(|&game| self.lists.push(game))?;
        Ok(Span { start, end: self.lists.len() as u32 })
    }

    fn store_options(&mut self, options: Options) -> Result<ByPlayer<Span>, Limit> {
        Ok(ByPlayer { blue: self.store_list(options.blue)?, red: self.store_list(options.red)? })
    }

    fn find_braces(&self, options: Options) -> Option<Game> {
        self.braces_index.find(hash(options), |game| {
            let stored = self.node(game).options;
            self.list(stored.blue) == options.blue && self.list(stored.red) == options.red
        })
    }

    /// The game with these sorted options, which are canonical and not those of a leaf.
    fn intern_braces(
        &mut self,
        options: Options,
        known: Option<Comparisons>,
    ) -> Result<Game, Limit> {
        if let Some(game) = self.find_braces(options) {
            return Ok(game);
        }
        let comparisons = known.unwrap_or_else(|| self.comparisons_of(options));
        let node = self.braces_node(options, comparisons)?;
        let game = Game(self.nodes.len() as u32);
        self.nodes.push(node)?;
        self.braces_index.insert(hash(options), game)?;
        Ok(game)
    }

    /// Describes a form that equals no number, and stores its lists.
    fn braces_node(&mut self, options: Options, comparisons: Comparisons) -> Result<Node, Limit> {
        let stop = |player| self.best_stop(options, player).expect("only numbers lack options");
        let stars = options.blue.iter().chain(options.red).map(|&to| self.node(to).remote_star);
        let all_small = options.blue.iter().chain(options.red).all(|&to| self.is_all_small(to));
        Ok(Node {
            comparisons,
            stops: ByPlayer::from_fn(stop),
            remote_star: stars.max().unwrap_or(0),
            leaf: if all_small { ALL_SMALL_BRACES } else { BRACES },
            options: self.store_options(options)?,
        })
    }

    fn comparisons_of(&self, options: Options) -> Comparisons {
        let comparisons = |&game: &Game| self.node(game).comparisons;
        Comparisons::of_options(
            options.blue.iter().map(comparisons),
            options.red.iter().map(comparisons),
        )
    }

    /// The best number that the player can stop at by moving to one of the options.
    fn best_stop(&self, options: Options, player: Player) -> Option<Game> {
        options[player].iter().map(|&to| self.node(to).stops[!player]).reduce(|best, stop| {
            let (low, high) = ordered_for(player, best, stop);
            if self.is_below(low, high) { stop } else { best }
        })
    }
}

type Options<'a> = ByPlayer<&'a [Game]>;

/// The pair in the order in which `≤` says that the player likes `better` at least as much.
#[inline]
fn ordered_for(player: Player, worse: Game, better: Game) -> (Game, Game) {
    match player {
        Player::Blue => (worse, better),
        Player::Red => (better, worse),
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games").field("stored", &(self.nodes.len() - 1)).finish_non_exhaustive()
    }
}
