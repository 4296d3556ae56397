//! From any options to the canonical form.

use dashu_int::ops::UnsignedAbs;
use smallvec::SmallVec;

use super::references::Comparisons;
use super::{Game, Games, Options, ordered_for};
use crate::{ByPlayer, Dyadic, Limit, Player};

pub(super) type Side = SmallVec<[Game; 32]>;

/// Two short lists as a key: Blue's, the draft's handle as a bar, Red's, and more bars to fill.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ShortForm([u32; 14]);

impl ShortForm {
    fn new(options: Options) -> Option<Self> {
        let mut key = [Game::DRAFT.0; 14];
        let games = options.blue.iter().chain(&[Game::DRAFT]).chain(options.red);
        let slots = key.get_mut(..options.blue.len() + 1 + options.red.len())?;
        slots.iter_mut().zip(games).for_each(|(slot, game)| *slot = game.0);
        Some(Self(key))
    }
}

impl Games {
    /// The game `{left | right}`. The lists may be in any order, and have repeats.
    pub fn from_options(&mut self, left: &[Game], right: &[Game]) -> Result<Game, Limit> {
        let blue = self.undominated(left, Player::Blue)?;
        let red = self.undominated(right, Player::Red)?;
        let options = ByPlayer { blue: &blue[..], red: &red[..] };
        let key = ShortForm::new(options);
        let remembered = key.and_then(|key| self.simplified.get(&key));
        if let Some(game) = remembered {
            return Ok(game);
        }
        let game = self.simplify(options)?;
        if let Some(key) = key {
            self.simplified.insert(key, game);
        }
        Ok(game)
    }

    /// The player's best options, sorted.
    fn undominated(&mut self, options: &[Game], player: Player) -> Result<Side, Limit> {
        let mut best = Side::new();
        for &option in options {
            self.offer(&mut best, option, player)?;
        }
        best.sort_unstable();
        Ok(best)
    }

    /// Adds an option to a list in which none dominates another, and keeps it so.
    #[inline]
    fn offer(&mut self, best: &mut Side, option: Game, player: Player) -> Result<(), Limit> {
        self.spend(1 + best.len())?;
        for &rival in best.iter() {
            if self.prefers(player, rival, option)? {
                return Ok(());
            }
        }
        let mut index = 0;
        while let Some(&rival) = best.get(index) {
            if self.prefers(player, option, rival)? {
                best.swap_remove(index);
            } else {
                index += 1;
            }
        }
        best.push(option);
        Ok(())
    }

    /// Whether `better` is at least as good for the player as `worse`.
    #[inline]
    fn prefers(&mut self, player: Player, better: Game, worse: Game) -> Result<bool, Limit> {
        let (low, high) = ordered_for(player, worse, better);
        self.le(low, high)
    }

    /// The game with these sorted, undominated options.
    fn simplify(&mut self, options: Options) -> Result<Game, Limit> {
        if let Some(game) = self.find_braces(options) {
            return Ok(game);
        }
        let comparisons = self.comparisons_of(options);
        if let Some(leaf) = comparisons.reference().or_else(|| self.recognise(options)) {
            return self.intern_leaf(leaf);
        }
        if let Some(number) = self.simplest_that_fits(options)? {
            return Ok(number);
        }
        let ByPlayer { blue, red } = self.without_reversible(options, comparisons)?;
        self.intern_canonical(ByPlayer { blue: &blue, red: &red }, Some(comparisons))
    }

    /// The game with these sorted canonical options, which are not those of a number.
    pub(super) fn intern_canonical(
        &mut self,
        options: Options,
        comparisons: Option<Comparisons>,
    ) -> Result<Game, Limit> {
        match self.recognise(options) {
            Some(leaf) => self.intern_leaf(leaf),
            None => self.intern_braces(options, comparisons),
        }
    }

    /// The simplest number that no player's option matches or betters. If there is one, the form
    /// equals it. Every number strictly between the best stops fits, and none outside them does.
    fn simplest_that_fits(&mut self, options: Options) -> Result<Option<Game>, Limit> {
        let [low, high] = Player::BOTH.map(|player| self.best_stop(options, player));
        let mut fitting = SmallVec::<[Game; 3]>::new();
        if low.zip(high).is_none_or(|(low, high)| self.is_below(low, high)) {
            let [low, high] = [low, high].map(|stop| stop.map(|stop| self.number_of(stop)));
            fitting.push(self.intern_leaf(Dyadic::simplest_between(low, high).into())?);
        }
        for stop in low.into_iter().chain(high.filter(|_| low != high)) {
            if self.fits(stop, options)? {
                fitting.push(stop);
            }
        }
        Ok(fitting.into_iter().min_by_key(|&game| {
            let number = self.number_of(game);
            (number.exponent(), number.numerator().unsigned_abs())
        }))
    }

    fn fits(&mut self, number: Game, options: Options) -> Result<bool, Limit> {
        for player in Player::BOTH {
            for &option in options[player] {
                if self.prefers(player, option, number)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// The canonical options of a form that equals no number.
    fn without_reversible(
        &mut self,
        options: Options,
        comparisons: Comparisons,
    ) -> Result<ByPlayer<Side>, Limit> {
        // Bypassing keeps the value, so the form as given serves in every comparison.
        let draft = self.braces_node(options, comparisons)?;
        self.set_draft(draft);
        let blue = self.bypass(options.blue, Player::Blue)?;
        let red = self.bypass(options.red, Player::Red)?;
        // The draft's lists can go, unless a leaf was unfolded behind them.
        if self.lists.len() == draft.options.red.end as usize {
            self.lists.truncate(draft.options.blue.start as usize);
        }
        Ok(ByPlayer { blue, red })
    }

    /// Replaces the player's reversible options in the draft until none is left.
    fn bypass(&mut self, options: &[Game], player: Player) -> Result<Side, Limit> {
        let mut best = Side::from_slice(options);
        let mut untested = best.clone();
        // Newest first: braces are newer than their options, so none comes up twice.
        while let Some(option) = untested.pop() {
            let Some(index) = best.iter().position(|&game| game == option) else { continue };
            let Some(reply) = self.reversing_reply(option, player)? else { continue };
            best.swap_remove(index);
            for place in self.unfold(reply)?[player].range() {
                let replacement = self.lists[place];
                self.offer(&mut best, replacement, player)?;
                untested.push(replacement);
            }
            untested.sort_unstable();
            untested.dedup();
        }
        best.sort_unstable();
        Ok(best)
    }

    /// An answer to the option that leaves the opponent at least as well off as in the draft.
    fn reversing_reply(&mut self, option: Game, player: Player) -> Result<Option<Game>, Limit> {
        // Every reply in a leaf that is no number stops at the leaf's own number. If the draft
        // stops lower for the player, none reverses, and a large nimber need not be unfolded.
        if self.leaf(option).is_some() && !self.is_number(option) {
            let [draft, reply] = [Game::DRAFT, option].map(|game| self.node(game).stops[!player]);
            let (low, high) = ordered_for(player, draft, reply);
            if self.is_below(low, high) {
                return Ok(None);
            }
        }
        let replies = self.unfold(option)?[!player].range();
        self.spend(1 + replies.len())?;
        for place in replies {
            let reply = self.lists[place];
            if self.prefers(!player, reply, Game::DRAFT)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }
}
