//! The order of games: `G ≤ H` unless `H ≤ G^L` for a Left option, or `H^R ≤ G` for a Right one.

use super::storage::{Cache, List};
use super::{Game, Games, Node, Span};
use crate::{Budget, Limit, Outcome};

/// What comparisons remember, and their stack.
pub(super) struct Comparer {
    known: Cache<(Game, Game), bool>,
    /// Comparisons with the draft, under its serial number.
    drafted: Cache<(u64, Game, Game), bool>,
    draft: u64,
    waiting: List<Question>,
}

/// Whether `low ≤ high`, with the options that may yet refute it.
#[derive(Clone, Copy)]
struct Question {
    low: Game,
    high: Game,
    lows_blue: Span,
    highs_red: Span,
}

enum Progress {
    Answered(bool),
    Open(Question),
}

impl Comparer {
    pub fn new(budget: &Budget) -> Self {
        Self {
            known: Cache::new(budget),
            drafted: Cache::new(budget),
            draft: 0,
            waiting: List::new(Vec::new(), budget),
        }
    }

    fn recall(&self, low: Game, high: Game) -> Option<bool> {
        if low == Game::DRAFT || high == Game::DRAFT {
            self.drafted.get(&(self.draft, low, high))
        } else {
            self.known.get(&(low, high))
        }
    }

    fn remember(&mut self, low: Game, high: Game, answer: bool) {
        if low == Game::DRAFT || high == Game::DRAFT {
            self.drafted.insert((self.draft, low, high), answer);
        } else {
            self.known.insert((low, high), answer);
        }
    }
}

impl Games {
    /// Whether `low ≤ high`: Blue wins `high - low` when Red starts.
    #[inline]
    pub fn le(&mut self, low: Game, high: Game) -> Result<bool, Limit> {
        match self.le_without_search(low, high) {
            Some(answer) => Ok(answer),
            None => self.le_by_play(low, high),
        }
    }

    /// Lets [`Game::DRAFT`] stand for this form in comparisons.
    pub(super) fn set_draft(&mut self, node: Node) {
        self.nodes[Game::DRAFT.0 as usize] = node;
        self.comparer.draft += 1;
        self.comparer.drafted.retire_entries();
    }

    #[inline]
    fn le_without_search(&self, low: Game, high: Game) -> Option<bool> {
        if low == high {
            Some(true)
        } else {
            self.node(low).comparisons.le(self.node(high).comparisons)
        }
    }

    fn le_by_play(&mut self, low: Game, high: Game) -> Result<bool, Limit> {
        let mut question = match self.open(low, high)? {
            Progress::Answered(answer) => return Ok(answer),
            Progress::Open(question) => question,
        };
        self.comparer.waiting.truncate(0);
        let mut refuted = false;
        loop {
            if !refuted && let Some((low, high)) = self.next_refutation(&mut question) {
                match self.open(low, high)? {
                    Progress::Answered(answer) => refuted = answer,
                    Progress::Open(inner) => {
                        self.comparer.waiting.push(std::mem::replace(&mut question, inner))?;
                    }
                }
                continue;
            }
            let answer = !refuted;
            self.comparer.remember(question.low, question.high, answer);
            let Some(outer) = self.comparer.waiting.pop() else { return Ok(answer) };
            (question, refuted) = (outer, answer);
        }
    }

    /// The next pair whose `≤` would refute the question, unless a quick test rules it out.
    #[inline]
    fn next_refutation(&self, question: &mut Question) -> Option<(Game, Game)> {
        loop {
            let (low, high) = if let Some(option) = self.take_first(&mut question.lows_blue) {
                (question.high, option)
            } else {
                (self.take_first(&mut question.highs_red)?, question.low)
            };
            if self.le_without_search(low, high) != Some(false) {
                return Some((low, high));
            }
        }
    }

    #[inline]
    fn take_first(&self, span: &mut Span) -> Option<Game> {
        (!span.is_empty()).then(|| {
            span.start += 1;
            self.lists[span.start as usize - 1]
        })
    }

    /// Tries all that needs no deeper comparison.
    #[inline]
    fn open(&mut self, low: Game, high: Game) -> Result<Progress, Limit> {
        let known = self.le_by_stops(low, high).or_else(|| self.comparer.recall(low, high));
        if let Some(answer) = known {
            return Ok(Progress::Answered(answer));
        }
        if let (Some(lower), Some(higher)) = (self.leaf(low), self.leaf(high)) {
            let lead = higher.plus(&lower.negative()).outcome();
            let answer = matches!(lead, Outcome::Blue | Outcome::Second);
            self.comparer.remember(low, high, answer);
            return Ok(Progress::Answered(answer));
        }
        let (low, high) = (self.nearest_alike(low, high)?, self.nearest_alike(high, low)?);
        let (lows_blue, highs_red) = (self.moves(low)?.blue, self.moves(high)?.red);
        self.spend(1 + lows_blue.range().len() + highs_red.range().len())?;
        let plainly = |low, high| self.le_without_search(low, high) == Some(true);
        if self.list(lows_blue).iter().any(|&option| plainly(high, option))
            || self.list(highs_red).iter().any(|&option| plainly(option, low))
        {
            return Ok(Progress::Answered(false));
        }
        Ok(Progress::Open(Question { low, high, lows_blue, highs_red }))
    }

    /// Both stops keep the order, and a game is within an infinitesimal of its stops' interval.
    #[inline]
    fn le_by_stops(&self, low: Game, high: Game) -> Option<bool> {
        let (low, high) = (self.node(low).stops, self.node(high).stops);
        if self.is_below(high.blue, low.blue) || self.is_below(high.red, low.red) {
            Some(false)
        } else {
            self.is_below(low.blue, high.red).then_some(true)
        }
    }

    /// Swaps a large nimber for the least one that is remote from `other`, to spare unfolding it.
    ///
    /// Let G ≤ x*m with m remote. By induction no G^L is at least x*n for another remote n. Nor is
    /// any x*k at most G: that puts x*k below x*m, so k = m and G = x*m. So G ≤ x*n too.
    #[inline]
    fn nearest_alike(&mut self, game: Game, other: Game) -> Result<Game, Limit> {
        let (node, remote) = (self.node(game), self.node(other).remote_star);
        let number = node.stops.blue;
        if self.heap_on(number, game) > Some(remote as usize) {
            return self.starred(number, remote);
        }
        Ok(game)
    }
}
