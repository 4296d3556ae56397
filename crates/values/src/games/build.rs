//! Sums, negatives and ordinal sums: each is made from the same operation on options.

use dashu_int::IBig;

use super::simplify::Side;
use super::storage::{Cache, List};
use super::{Game, Games, Span};
use crate::up_star::UpStar;
use crate::{Budget, ByPlayer, Dyadic, Limit, Player};

/// An ordinal sum may not add more bits than this to a denominator.
const MAX_HALVINGS: u32 = 1 << 30;

/// No more ups than this are played out, one at a time, beside or on top of another game.
const MAX_UNFOLDED_UPS: i32 = 1 << 20;

/// What the operations remember, and their stacks.
pub(super) struct Builder {
    known: Cache<Task, Game>,
    agenda: List<Step>,
    results: List<Game>,
}

impl Builder {
    pub fn new(budget: &Budget) -> Self {
        Self {
            known: Cache::new(budget),
            agenda: List::new(Vec::new(), budget),
            results: List::new(Vec::new(), budget),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Task {
    /// The older handle comes first.
    Sum(Game, Game),
    Negative(Game),
    OrdinalSum(Game, Game),
}

impl Task {
    #[inline]
    fn sum(one: Game, other: Game) -> Self {
        Self::Sum(one.min(other), one.max(other))
    }

    fn unchanged(game: Game) -> Self {
        Self::Sum(Game::ZERO, game)
    }
}

#[derive(Clone, Copy)]
enum Step {
    Start(Task),
    /// The task's options, so many for each player, are the last results: Red's, then Blue's.
    Finish(Task, ByPlayer<u32>),
}

impl Games {
    /// The sum: both games side by side.
    #[inline]
    pub fn add(&mut self, one: Game, other: Game) -> Result<Game, Limit> {
        self.perform(Task::sum(one, other))
    }

    /// The negative: the game with the players' roles swapped.
    pub fn neg(&mut self, game: Game) -> Result<Game, Limit> {
        self.perform(Task::Negative(game))
    }

    /// `base:branch`, in which a move in the base's canonical form removes the branch.
    pub fn ordinal_sum(&mut self, base: Game, branch: Game) -> Result<Game, Limit> {
        self.perform(Task::OrdinalSum(base, branch))
    }

    #[inline]
    fn perform(&mut self, task: Task) -> Result<Game, Limit> {
        self.recall(task).map_or_else(|| self.work_out(task), Ok)
    }

    #[inline]
    fn recall(&self, task: Task) -> Option<Game> {
        match task {
            Task::Sum(Game::ZERO, game)
            | Task::OrdinalSum(Game::ZERO, game)
            | Task::OrdinalSum(game, Game::ZERO) => Some(game),
            _ => self.builder.known.get(&task),
        }
    }

    fn work_out(&mut self, task: Task) -> Result<Game, Limit> {
        self.builder.agenda.truncate(0);
        self.builder.results.truncate(0);
        self.builder.agenda.push(Step::Start(task))?;
        while let Some(step) = self.builder.agenda.pop() {
            self.spend(1)?;
            let result = match step {
                Step::Start(task) => self.start(task)?,
                Step::Finish(task, counts) => Some(self.finish(task, counts)?),
            };
            if let Some(game) = result {
                self.builder.results.push(game)?;
            }
        }
        Ok(self.builder.results[0])
    }

    /// Gives the result at once, or puts the task's options on the agenda.
    fn start(&mut self, task: Task) -> Result<Option<Game>, Limit> {
        if let Some(game) = self.recall(task) {
            return Ok(Some(game));
        }
        if let Some(leaf) = self.closed_form(task)? {
            let game = self.intern_leaf(leaf)?;
            self.builder.known.insert(task, game);
            return Ok(Some(game));
        }
        if self.unfolds_too_many_ups(task) {
            return Err(Limit::Size);
        }
        let finish = self.builder.agenda.len();
        let mut counts = ByPlayer::default();
        self.builder.agenda.push(Step::Finish(task, counts))?;
        for player in Player::BOTH {
            let before = self.builder.agenda.len();
            self.schedule_options(task, player)?;
            counts[player] = (self.builder.agenda.len() - before) as u32;
        }
        self.builder.agenda[finish] = Step::Finish(task, counts);
        Ok(None)
    }

    fn unfolds_too_many_ups(&self, task: Task) -> bool {
        let few = |ups: i32| (-MAX_UNFOLDED_UPS..=MAX_UNFOLDED_UPS).contains(&ups);
        let many =
            |game| self.leaf(game).is_some_and(|leaf| !(&leaf.ups).try_into().is_ok_and(few));
        match task {
            Task::Sum(one, other) => many(one) || many(other),
            Task::OrdinalSum(_, branch) => many(branch),
            Task::Negative(_) => false,
        }
    }

    fn schedule_options(&mut self, task: Task, player: Player) -> Result<(), Limit> {
        match task {
            Task::Sum(one, other) => {
                let (ones, others) = (self.moves(one)?[player], self.moves(other)?[player]);
                self.schedule(ones, |option| Task::sum(option, other))?;
                self.schedule(others, |option| Task::sum(one, option))
            }
            Task::Negative(game) => self.schedule(self.node(game).options[!player], Task::Negative),
            Task::OrdinalSum(base, branch) => {
                let (bases, branches) = (self.unfold(base)?[player], self.unfold(branch)?[player]);
                if !self.is_edge(base) {
                    self.schedule(bases, Task::unchanged)?;
                }
                self.schedule(branches, |option| Task::OrdinalSum(base, option))
            }
        }
    }

    fn schedule(&mut self, options: Span, task: impl Fn(Game) -> Task) -> Result<(), Limit> {
        self.spend(options.range().len())?;
        let mut options = self.lists[options.range()].iter();
        options.try_for_each(|&option| self.builder.agenda.push(Step::Start(task(option))))
    }

    fn finish(&mut self, task: Task, counts: ByPlayer<u32>) -> Result<Game, Limit> {
        let first = self.builder.results.len() - (counts.blue + counts.red) as usize;
        let mut options = Side::from_slice(&self.builder.results[first..]);
        self.builder.results.truncate(first);
        let (red, blue) = options.split_at_mut(counts.red as usize);
        let game = if self.stays_canonical(task) {
            blue.sort_unstable();
            red.sort_unstable();
            self.intern_canonical(ByPlayer { blue, red }, None)?
        } else {
            self.from_options(blue, red)?
        };
        self.builder.known.insert(task, game);
        Ok(game)
    }

    /// Whether the task's options are already those of a canonical form.
    ///
    /// Mirroring, or adding a number, keeps every comparison. So does a base under two branches,
    /// which leaves only the base's own options to consider. Those of a nimber are confused with
    /// every sum on that nimber, so they neither dominate nor reverse, nor suffer either. That of
    /// 1 or -1 is dominated, and never scheduled.
    fn stays_canonical(&self, task: Task) -> bool {
        match task {
            Task::Sum(one, other) => self.is_number(one) || self.is_number(other),
            Task::Negative(_) => true,
            Task::OrdinalSum(base, _) => self.as_nimber(base).is_some() || self.is_edge(base),
        }
    }

    /// Whether the game is 1 or -1.
    fn is_edge(&self, game: Game) -> bool {
        self.leaf(game).and_then(edge_owner).is_some()
    }

    fn closed_form(&self, task: Task) -> Result<Option<UpStar>, Limit> {
        Ok(match task {
            Task::Sum(one, other) => self.leaf(one).zip(self.leaf(other)).map(|(a, b)| a.plus(b)),
            Task::Negative(game) => self.leaf(game).map(UpStar::negative),
            Task::OrdinalSum(base, branch) => match self.leaf(base).zip(self.leaf(branch)) {
                Some((base, branch)) => self.stacked(base, branch)?,
                None => None,
            },
        })
    }

    /// `base:branch` for a nimber on a nimber, and for any leaf on 1 or -1.
    ///
    /// Every option of `1:H` but 0 is positive, so 0 is dominated wherever Blue has another. Hence
    /// `1:(x + ε) = (1:x) + ε` for all-small ε, by induction and number translation.
    fn stacked(&self, base: &UpStar, branch: &UpStar) -> Result<Option<UpStar>, Limit> {
        let is_nimber = |value: &UpStar| value.number.is_zero() && value.ups.is_zero();
        if is_nimber(base) && is_nimber(branch) {
            return Ok(Some((&base.nimber + &branch.nimber).into()));
        }
        let number = match edge_owner(base) {
            Some(Player::Blue) => self.on_blue_edge(&branch.number)?,
            Some(Player::Red) => -self.on_blue_edge(&-&branch.number)?,
            None => return Ok(None),
        };
        Ok(Some(UpStar { number, ups: branch.ups.clone(), nimber: branch.nimber.clone() }))
    }

    /// `1:x = (x + n) / 2^(n-1)`, where n is the least positive integer with `x + n > 1`.
    fn on_blue_edge(&self, load: &Dyadic) -> Result<Dyadic, Limit> {
        let halvings = (IBig::ONE - load.ceil()).max(IBig::ZERO);
        let halvings = u32::try_from(halvings).ok().filter(|&count| count <= MAX_HALVINGS);
        let halvings = halvings.ok_or(Limit::Size)?;
        // The result is short, but anything done with it works on the whole denominator.
        self.budget.reserve(halvings as usize / 8)?;
        Ok((load + Dyadic::from(i64::from(halvings) + 1)).times_power_of_two(-i64::from(halvings)))
    }
}

/// Blue for 1, and Red for -1.
fn edge_owner(value: &UpStar) -> Option<Player> {
    let integer = value.as_number().filter(|number| number.is_integer())?;
    match i8::try_from(integer.numerator()) {
        Ok(1) => Some(Player::Blue),
        Ok(-1) => Some(Player::Red),
        _ => None,
    }
}
