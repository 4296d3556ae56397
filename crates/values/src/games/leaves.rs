//! Between number + ups + nimber and its canonical options, in both directions.
//!
//! For a number x, and mirrored for downs:
//! - `x*m = {x, x*, …, x*(m-1) | the same}`;
//! - `x↑* = {x, x* | x}`;
//! - every other value v with ups is `{x | v + ↓*}`.

use dashu_int::{IBig, UBig};

use super::references::Comparisons;
use super::storage::hash;
use super::{Game, Games, Node, Options, Span};
use crate::up_star::UpStar;
use crate::{ByPlayer, Limit, Player};

/// No larger nimber is unfolded: work on its options would be quadratic in this.
const MAX_UNFOLDED_NIMBER: u32 = 1 << 20;

/// A generous share of the table of nimber runs, growth included.
const RUN_BYTES: usize = 64;

impl Node {
    pub(super) fn leaf(value: &UpStar, leaf: u32, number: Game) -> Self {
        Self {
            comparisons: Comparisons::of_leaf(value),
            stops: ByPlayer { blue: number, red: number },
            options: ByPlayer::default(),
            leaf,
            // Between two leaves, it only matters whether their nimbers add up to 0 or *.
            remote_star: (value.clamped().1 | 1).saturating_add(1),
        }
    }
}

impl Games {
    pub(crate) fn intern_leaf(&mut self, value: UpStar) -> Result<Game, Limit> {
        if value == self.leaves[0] {
            return Ok(Game::ZERO);
        }
        let (hash, bytes) = (hash(&value), value.bits() / 8);
        self.spend(1 + bytes / 64)?;
        if let Some(game) = self.leaf_index.find(hash, |game| self.leaf(game) == Some(&value)) {
            return Ok(game);
        }
        let number = value.as_number().is_none().then(|| self.number(&value.number)).transpose()?;
        let game = Game(self.nodes.len() as u32);
        let node = Node::leaf(&value, self.leaves.len() as u32, number.unwrap_or(game));
        if bytes >= size_of::<u128>() {
            // Big integers keep up to a quarter spare, and the allocator adds a header.
            self.digits.resize(self.digits.bytes() + bytes + bytes / 4 + 48)?;
        }
        self.leaves.push(value)?;
        self.nodes.push(node)?;
        self.leaf_index.insert(hash, game)?;
        Ok(game)
    }

    /// `number + *heap`.
    pub(super) fn starred(&mut self, number: Game, heap: u32) -> Result<Game, Limit> {
        let number = self.number_of(number).clone();
        self.intern_leaf(UpStar { number, ups: IBig::ZERO, nimber: heap.into() })
    }

    /// The canonical options, which a leaf gets when they are first asked for.
    #[inline]
    pub(super) fn unfold(&mut self, game: Game) -> Result<ByPlayer<Span>, Limit> {
        let options = self.node(game).options;
        if options.blue.is_empty() && options.red.is_empty() && game != Game::ZERO {
            self.nodes[game.0 as usize].options = self.leaf_options(game)?;
        }
        Ok(self.node(game).options)
    }

    #[cold]
    fn leaf_options(&mut self, game: Game) -> Result<ByPlayer<Span>, Limit> {
        let value = self.leaf(game).expect("braces have options").clone();
        let number = self.node(game).stops.blue;
        let mut options = ByPlayer::<Vec<Game>>::default();
        match (value.favoured(), value.clamped()) {
            (None, (_, 0)) => {
                for player in Player::BOTH {
                    let option = value.number.option(player);
                    options[player].extend(option.map(|to| self.number(&to)).transpose()?);
                }
            }
            (None, (_, heap)) => {
                let span = self.nimber_run(number, heap)?;
                return Ok(ByPlayer { blue: span, red: span });
            }
            (Some(ahead), (ups, heap)) => {
                options[ahead].push(number);
                if ups.abs() == 1 && heap == 1 {
                    options[ahead].push(self.starred(number, 1)?);
                }
                options[!ahead].push(self.intern_leaf(value.step_towards(!ahead))?);
            }
        }
        self.store_options(ByPlayer { blue: &options.blue, red: &options.red })
    }

    /// The list of `number + *k` for each k below `count`.
    fn nimber_run(&mut self, number: Game, count: u32) -> Result<Span, Limit> {
        if count > MAX_UNFOLDED_NIMBER {
            return Err(Limit::Size);
        }
        let mut run = self.nimber_runs.get(&number).copied().unwrap_or_default();
        if run.end - run.start < count {
            self.digits.resize(self.digits.bytes() + RUN_BYTES)?;
            run.start = self.lists.len() as u32;
            for heap in 0..count.next_power_of_two() {
                let option = self.starred(number, heap)?;
                self.lists.push(option)?;
            }
            run.end = self.lists.len() as u32;
            self.nimber_runs.insert(number, run);
        }
        Ok(Span { start: run.start, end: run.start + count })
    }

    /// The leaf whose canonical options these are, if any. The lists are sorted, without repeats.
    pub(super) fn recognise(&self, options: Options) -> Option<UpStar> {
        if options.blue == options.red {
            let number = self.node(*options.blue.first()?).stops.blue;
            let count = options.blue.len();
            let is_smaller = |&to: &Game| self.heap_on(number, to).is_some_and(|heap| heap < count);
            return options.blue.iter().all(is_smaller).then(|| UpStar {
                number: self.number_of(number).clone(),
                ups: IBig::ZERO,
                nimber: UBig::from(count),
            });
        }
        Player::BOTH.into_iter().find_map(|ahead| {
            let &[reply] = options[!ahead] else { return None };
            let (value, number) = (self.leaf(reply)?, self.node(reply).stops.blue);
            let matches = match *options[ahead] {
                [only] => only == number && value.favoured() != Some(!ahead),
                // A number is always stored before the leaves that contain it.
                [first, second] => {
                    reply == number && first == number && self.heap_on(number, second) == Some(1)
                }
                _ => false,
            };
            matches.then(|| value.step_towards(ahead))
        })
    }

    /// The m for which the game is `number + *m`, if there is one. A huge m is clamped.
    pub(super) fn heap_on(&self, number: Game, game: Game) -> Option<usize> {
        let (ups, heap) = self.leaf(game)?.clamped();
        (ups == 0 && self.node(game).stops.blue == number).then_some(heap as usize)
    }
}
