//! The winning cuts of a blue-red picture with long edges: a threshold climbs from the ground.

use hackenbush_values::{Dyadic, Ordinal, Player, Surreal, UBig, Unsolved};

use super::signs::{seen_by, signs};
use super::skeleton::{Bridge, Kind, Part};
use super::skipped::{INFINITE_LOAD, Skipped};
use super::valuation::Valuation;
use super::verdict::Verdict;
use crate::GROUND;
use crate::solve::blue_red;

/// Which cuts are looked for: `player`'s that leave a target or better, or only better if `strict`.
#[derive(Clone, Copy)]
pub struct Threshold {
    pub player: Player,
    pub strict: bool,
}

impl Threshold {
    fn is_met(self, value: &Surreal, target: &Surreal) -> bool {
        let lead = seen_by(self.player, &(value - target)).sign();
        lead.is_gt() || lead.is_eq() && !self.strict
    }
}

/// What the load on a vertex must be after the cut.
#[derive(Clone)]
enum Need {
    Unknown,
    Anything,
    AtLeast(Surreal),
    /// No threshold climbs through a ring, so each cut above one is carried down to the ground.
    Trial,
}

/// Gives each edge its verdict. The picture's value must be better for the player than `target`.
pub fn judge(
    valuation: &Valuation<'_, Surreal>,
    threshold: Threshold,
    target: &Surreal,
    verdicts: &mut [Verdict],
) -> Result<(), Unsolved> {
    let skeleton = valuation.skeleton;
    let mut needs = vec![Need::Unknown; skeleton.graph.vertex_count()];
    needs[GROUND as usize] = Need::AtLeast(target.clone());
    let mut judge = Judge { valuation, threshold, target, verdicts };
    let mut skipped = Skipped::default();
    for (index, component) in skeleton.components.iter().enumerate() {
        valuation.work.budget.check()?;
        let above = match &needs[component.root as usize] {
            Need::Unknown => continue,
            Need::Anything => {
                component
                    .edges()
                    .iter()
                    .for_each(|&edge| judge.verdicts[edge as usize] = Verdict::WINS);
                Need::Anything
            }
            Need::AtLeast(need) => {
                let target = &(need - valuation.load(component.root)?) + valuation.value(index)?;
                skipped.pass(judge.component(index, &target))?.unwrap_or(Need::Unknown)
            }
            Need::Trial => {
                skipped.pass(judge.by_trial(index))?;
                Need::Trial
            }
        };
        component.carriers().iter().for_each(|&vertex| needs[vertex as usize] = above.clone());
    }
    skipped.finish()
}

struct Judge<'a> {
    valuation: &'a Valuation<'a, Surreal>,
    threshold: Threshold,
    /// For the whole picture.
    target: &'a Surreal,
    verdicts: &'a mut [Verdict],
}

impl Judge<'_> {
    /// Judges a component that must stay at `target`, and says what that asks of its loads.
    fn component(&mut self, index: usize, target: &Surreal) -> Result<Need, Unsolved> {
        let threshold = self.threshold;
        match &self.valuation.skeleton.components[index].kind {
            Kind::Bridge(bridge) => self.bridge(bridge, target),
            Kind::Ordinary(ordinary) => self
                .ordinary(ordinary, self.valuation.value(index)?, target)
                .map(|()| Need::Unknown),
            Kind::Ring(_) => {
                self.each_option(index, |left| Ok(threshold.is_met(&left, target)))?;
                Ok(Need::Trial)
            }
        }
    }

    /// Numbers compare as their signs do, and the bridge is better than the target. So either the
    /// target's signs run through the whole word, or they part from it at a letter of the player's.
    fn bridge(&mut self, bridge: &Bridge<'_>, target: &Surreal) -> Result<Need, Unsolved> {
        let (budget, word) = (&self.valuation.work.budget, signs(bridge.word()));
        let verdict = &mut self.verdicts[bridge.edge as usize];
        if word.first() == Some(self.threshold.player)
            && self.threshold.is_met(&Surreal::ZERO, target)
        {
            *verdict = Verdict::WINS;
            return Ok(Need::Anything);
        }
        let wanted = target.signs(budget)?;
        let shared = word.common_prefix_len(&wanted, budget)?;
        if shared == *word.len() {
            *verdict = Verdict::Loses;
            return Ok(Need::AtLeast(Surreal::from_signs(&wanted.suffix(&shared), budget)?));
        }
        let falls_short = self.threshold.strict && shared == *wanted.len();
        let start = if falls_short { &shared + &Ordinal::ONE } else { shared };
        let from = word.position_from(&start, |sign| sign == self.threshold.player);
        *verdict = from.map_or(Verdict::Loses, Verdict::From);
        Ok(Need::Anything)
    }

    /// An ordinary part of m edges leaves only multiples of 2⁻ᵐ between −m and m, so the target can
    /// be rounded to one of those.
    fn ordinary(
        &mut self,
        ordinary: &Part<'_>,
        value: &Surreal,
        target: &Surreal,
    ) -> Result<(), Unsolved> {
        let (Threshold { player, strict }, size) = (self.threshold, ordinary.edges.len());
        let wanted = seen_by(player, target).max(Surreal::from(-1 - size as i64));
        let rounded = match strict {
            true => wanted.floor_at(size).map(|floor| &floor + &Dyadic::new(1.into(), size)),
            false => (-&wanted).floor_at(size).map(|floor| -floor),
        };
        let rounded = rounded.expect("the target lies between two finite numbers");
        let mut wins = vec![Some(false); size];
        let mut marked = Ok(());
        if Surreal::from(rounded.clone()) < seen_by(player, value) {
            let target = if player == Player::Blue { rounded } else { -rounded };
            for (wins, colour) in wins.iter_mut().zip(ordinary.graph.edges().colours()) {
                *wins = wins.filter(|_| !colour.is_open_to(player));
            }
            let work = self.valuation.work;
            marked =
                blue_red::mark_cuts_reaching(&ordinary.graph, (player, target), work, &mut wins);
        }
        for (&edge, wins) in ordinary.edges.iter().zip(wins) {
            self.verdicts[edge as usize] = Verdict::of(wins);
        }
        Ok(marked?)
    }

    fn by_trial(&mut self, index: usize) -> Result<(), Unsolved> {
        let (valuation, threshold, target) = (self.valuation, self.threshold, self.target);
        let wins = |left| Ok(threshold.is_met(&valuation.carry_down(index, left)?, target));
        match &valuation.skeleton.components[index].kind {
            Kind::Bridge(bridge) if valuation.skeleton.words[bridge.edge as usize].is_some() => {
                self.verdicts[bridge.edge as usize] = self.bisect(bridge, wins)?;
                Ok(())
            }
            _ => self.each_option(index, wins),
        }
    }

    /// The higher a player cuts, the better for that player, so the winning cuts are the top ones.
    fn bisect(
        &self,
        bridge: &Bridge<'_>,
        wins: impl Fn(Surreal) -> Result<bool, Unsolved>,
    ) -> Result<Verdict, Unsolved> {
        let (budget, word) = (&self.valuation.work.budget, signs(bridge.word()));
        let cut_from = |start: &UBig| {
            word.position_from(&start.clone().into(), |sign| sign == self.threshold.player)
        };
        let (mut low, mut high) = (UBig::ZERO, word.len().as_finite().ok_or(INFINITE_LOAD)?);
        while low < high {
            let middle = (&low + &high) / 2_u8;
            match cut_from(&middle) {
                Some(cut) if !wins(Surreal::from_signs(&word.prefix(&cut), budget)?)? => {
                    low = cut.finite_part() + 1_u8;
                }
                _ => high = middle,
            }
        }
        Ok(cut_from(&low).map_or(Verdict::Loses, Verdict::From))
    }

    fn each_option(
        &mut self,
        index: usize,
        wins: impl Fn(Surreal) -> Result<bool, Unsolved>,
    ) -> Result<(), Unsolved> {
        for (edge, left) in self.valuation.options(index, Some(self.threshold.player))? {
            self.verdicts[edge as usize] = Verdict::of(Some(wins(left)?));
        }
        Ok(())
    }
}
