//! Asks a method's questions in turn, so that a hard one never starves an easy one.
//!
//! Each open question gets an allowance of work, which doubles from round to round. A method keeps
//! its tables between questions, so one that is taken up again loses little.

use hackenbush_values::{Limit, Player};

use super::search::NodeLimit;
use super::{Findings, Goal, Work};

/// The checks of the budget that one cut gets in the first round.
const FIRST_ALLOWANCE: usize = 4;

/// A method that answers one question at a time. It must draw on [`Scheduler::work`].
pub trait Prover {
    /// Records who wins.
    fn outcome(&mut self, found: &mut Findings) -> Result<(), Limit>;

    /// Whether `player` wins by starting with this cut.
    fn cut_wins(&mut self, player: Player, edge: u32) -> Result<bool, Limit>;

    /// Records the value. If it `is_last`, no other question needs any table.
    fn value(&mut self, is_last: bool, found: &mut Findings) -> Result<(), Limit>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Outcome,
    Cut(Player, u32),
    Value,
}

pub struct Scheduler {
    node_limit: NodeLimit,
}

impl Scheduler {
    pub fn new(work: &Work) -> Self {
        Self { node_limit: NodeLimit::new(work) }
    }

    /// The resources that end each question's turn.
    pub fn work(&self) -> &Work {
        &self.node_limit.work
    }

    /// Finds what `goal` asks for and `found` still lacks: the winner with most of the work, then
    /// the cuts, then the value.
    pub fn solve(
        &self,
        prover: &mut impl Prover,
        goal: Goal,
        found: &mut Findings,
    ) -> Result<(), Limit> {
        let share = |question: Question, open: usize| match (question, goal) {
            (Question::Value, Goal::Value) => 16,
            (Question::Value, _) => open.div_ceil(2) + 8,
            (Question::Outcome, _) => 2 * open,
            (Question::Cut(..), _) => 1,
        };
        let mut has_winning_cut = false;
        let rounds = self.weighted_rounds(questions(goal, found), share, |question, is_last| {
            match question {
                _ if has_winning_cut => {}
                Question::Outcome if found.outcome.is_none() => {
                    prover.outcome(found)?;
                    found.losers_cuts_lose();
                }
                Question::Cut(player, edge) if found.cut_wins[player][edge as usize].is_none() => {
                    let wins = prover.cut_wins(player, edge)?;
                    found.cut_wins[player][edge as usize] = Some(wins);
                    has_winning_cut = wins && goal == Goal::WinningCut(player);
                }
                Question::Value if found.value.is_none() && !is_last => {
                    match prover.value(false, found) {
                        // It is tried again at the end, with all the memory.
                        Err(Limit::Memory | Limit::Size) => {}
                        valued => valued?,
                    }
                    found.losers_cuts_lose();
                }
                _ => {}
            }
            Ok(())
        });
        if !goal.wants_value() || matches!(rounds, Err(Limit::Time | Limit::Interrupted)) {
            return rounds;
        }
        if found.value.is_none() {
            prover.value(true, found)?;
        }
        if goal == Goal::Value { Ok(()) } else { rounds }
    }

    /// Has `ask` answer every question, with equal shares of the work.
    pub fn in_rounds<Q: Copy>(
        &self,
        questions: Vec<Q>,
        mut ask: impl FnMut(Q) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        self.weighted_rounds(questions, |_, _| 1, |question, _| ask(question))
    }

    /// `share` is given the number of open questions, and `ask` whether this is the last. One that
    /// lacks room is dropped, and its limit is the result once the others are answered.
    fn weighted_rounds<Q: Copy>(
        &self,
        mut open: Vec<Q>,
        share: impl Fn(Q, usize) -> usize,
        mut ask: impl FnMut(Q, bool) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (mut allowance, mut result) = (FIRST_ALLOWANCE, Ok(()));
        while !open.is_empty() {
            let (count, mut unanswered) = (open.len(), Vec::new());
            for (index, question) in open.into_iter().enumerate() {
                let is_last = unanswered.is_empty() && index + 1 == count;
                let checks = match is_last {
                    true => NodeLimit::ENDLESS,
                    false => allowance.saturating_mul(share(question, count)),
                };
                match self.node_limit.allow(checks, || ask(question, is_last)) {
                    Ok(Some(())) => {}
                    Ok(None) => unanswered.push(question),
                    Err(limit @ (Limit::Memory | Limit::Size)) => result = Err(limit),
                    Err(limit) => return Err(limit),
                }
            }
            (open, allowance) = (unanswered, allowance.saturating_mul(2));
        }
        result
    }
}

fn questions(goal: Goal, found: &mut Findings) -> Vec<Question> {
    if goal == Goal::Value {
        return vec![Question::Value, Question::Outcome];
    }
    found.losers_cuts_lose();
    let mut questions = vec![Question::Outcome];
    for player in Player::BOTH.into_iter().filter(|&player| goal != Goal::WinningCut(!player)) {
        let open = (0..).zip(&found.cut_wins[player]).filter(|(_, wins)| wins.is_none());
        questions.extend(open.map(|(edge, _)| Question::Cut(player, edge)));
    }
    questions.extend(goal.wants_value().then_some(Question::Value));
    questions
}
