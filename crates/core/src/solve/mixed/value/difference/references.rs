//! Up to 64 games, closed under options, so that one word says how a position compares with all.

use hackenbush_values::{ByPlayer, Game, Games, Limit, Player};

use crate::solve::mixed::value::sum::whole_weight;
use crate::solve::search::Bits;

pub const MAX_REFERENCES: usize = 64;

/// For each player, a set of reference games. Unless said otherwise, those that a game is at least
/// as good as, for that player.
pub type Sets = ByPlayer<u64>;

/// What is known of a position less each reference game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Verdicts {
    /// The reference games against which each player is known to win moving first.
    pub first: Sets,
    /// The same, moving second.
    pub second: Sets,
}

impl Verdicts {
    /// For a position that each player likes at least as much as a game that compares as `bounds`
    /// says.
    #[inline]
    pub fn of_bounds(bounds: ByPlayer<Sets>, all: u64) -> Self {
        Self {
            first: ByPlayer::from_fn(|player| !bounds[player][!player] & all),
            second: ByPlayer::from_fn(|player| bounds[player][player]),
        }
    }

    #[inline]
    pub fn wins(&self, starter: Player, reference: u32) -> Option<bool> {
        let wins = self.first[starter] >> reference & 1 == 1;
        (wins || self.second[!starter] >> reference & 1 == 1).then_some(wins)
    }

    #[inline]
    pub fn to_words(self) -> [u64; 4] {
        [self.first.blue, self.first.red, self.second.blue, self.second.red]
    }

    #[inline]
    pub fn add_words(&mut self, words: [u64; 4]) {
        let Self { first, second } = self;
        let sets = [&mut first.blue, &mut first.red, &mut second.blue, &mut second.red];
        sets.into_iter().zip(words).for_each(|(set, word)| *set |= word);
    }
}

/// Each reference game comes after its options.
#[derive(Default)]
pub struct ReferenceGames {
    games: Vec<Game>,
    options: Vec<Sets>,
    comparisons: Vec<Sets>,
    /// Each atomic weight that is an integer, with the set of the games that have it.
    weights: Vec<(i32, u64)>,
}

impl ReferenceGames {
    /// In the order of their numbers.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The set of them all.
    pub fn all(&self) -> u64 {
        u64::MAX.unbounded_shr((MAX_REFERENCES - self.games.len()) as u32)
    }

    #[inline]
    pub fn options(&self, reference: u32, player: Player) -> u64 {
        self.options[reference as usize][player]
    }

    /// Adds `game` and its subforms, and gives its number, unless they do not all fit.
    pub fn admit(&mut self, game: Game, games: &mut Games) -> Result<Option<u32>, Limit> {
        let mut waiting = vec![game];
        while let Some(&next) = waiting.last() {
            if self.number_of(next).is_some() {
                waiting.pop();
                continue;
            }
            // All that wait are different: each is an option of the one before.
            if self.games.len() + waiting.len() > MAX_REFERENCES {
                return Ok(None);
            }
            let [blue, red] = Player::BOTH.map(|player| games.options(next, player));
            let options = ByPlayer { blue: blue?, red: red? };
            let mut all = options.blue.iter().chain(&options.red);
            match all.find(|&&option| self.number_of(option).is_none()) {
                Some(&option) => waiting.push(option),
                None => {
                    self.weigh(next, games)?;
                    self.push(next, &options);
                }
            }
        }
        Ok(self.number_of(game))
    }

    /// What follows, by the two-ahead rule, for a position of at least this atomic weight for
    /// `player`.
    #[inline]
    pub fn learn_weight(&self, known: &mut Verdicts, player: Player, weight: i32) {
        for &(own, games) in &self.weights {
            let lead = weight - if player == Player::Blue { own } else { -own };
            known.first[player] |= if lead >= 1 { games } else { 0 };
            known.second[player] |= if lead >= 2 { games } else { 0 };
        }
    }

    /// Notes the atomic weight of the game that is about to be added.
    fn weigh(&mut self, game: Game, games: &mut Games) -> Result<(), Limit> {
        let Some(weight) = whole_weight(game, games)? else { return Ok(()) };
        match self.weights.iter_mut().find(|(own, _)| *own == weight) {
            Some((_, set)) => *set |= 1 << self.games.len(),
            None => self.weights.push((weight, 1 << self.games.len())),
        }
        Ok(())
    }

    fn number_of(&self, game: Game) -> Option<u32> {
        self.games.iter().position(|&known| known == game).map(|index| index as u32)
    }

    fn push(&mut self, game: Game, options: &ByPlayer<Vec<Game>>) {
        let (mut sets, mut reach, own) = (Sets::default(), Sets::default(), 1 << self.games.len());
        for player in Player::BOTH {
            for option in options[player].iter().filter_map(|&option| self.number_of(option)) {
                sets[player] |= 1 << option;
                reach[player] |= self.comparisons[option as usize][player];
            }
        }
        let compared = self.compare(reach);
        for player in Player::BOTH {
            for other in [compared[player]].members() {
                self.comparisons[other as usize][!player] |= own;
            }
        }
        self.games.push(game);
        self.options.push(sets);
        self.comparisons.push(ByPlayer::from_fn(|player| compared[player] | own));
    }

    /// How a game compares, from the union of the comparisons of each player's options. This is
    /// the definition of `≥`, taken for each reference game in turn.
    pub fn compare(&self, reach: Sets) -> Sets {
        let mut compared = ByPlayer::from_fn(|player| !reach[!player] & self.all());
        for (reference, options) in self.options.iter().enumerate() {
            for player in Player::BOTH {
                let is_refuted = compared[!player] & options[player] != 0;
                compared[player] &= !(u64::from(is_refuted) << reference);
            }
        }
        compared
    }

    /// Notes who wins against one reference game, and so against all that are easier for the
    /// winner.
    #[inline]
    pub fn learn(&self, known: &mut Verdicts, reference: u32, (starter, wins): (Player, bool)) {
        let compared = self.comparisons[reference as usize];
        match wins {
            true => known.first[starter] |= compared[starter],
            false => known.second[!starter] |= compared[!starter],
        }
    }
}
