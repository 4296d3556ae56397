//! Cooling: the stops of a game when each move is taxed, as the tax rises from 0.

use crate::form::Form;
use crate::{Budget, ByPlayer, Dyadic, Limit, Player};

/// Where the walls of a thermograph meet.
pub(crate) struct Mast {
    pub mean: Dyadic,
    pub temperature: Dyadic,
}

/// The mast of a form. Such a game is no number, so taxes below 0 never matter.
pub(crate) fn mast(form: &Form, budget: &Budget) -> Result<Mast, Limit> {
    let mut walls: Vec<ByPlayer<Wall>> = (form.leaves.iter())
        .map(|leaf| ByPlayer::from_fn(|player| Wall::level(score(player, &leaf.number))))
        .collect();
    let (mut reservation, mut last) = (budget.empty_reservation(), None);
    for options in &form.braces {
        budget.check()?;
        let scaffolds = ByPlayer::from_fn(|player| {
            let moves =
                options[player].iter().map(|&to| walls[to as usize][!player].after_a_move());
            moves.reduce(|best, other| best.max(&other)).expect("only numbers lack options")
        });
        let mast = meeting(&scaffolds);
        let own = ByPlayer::from_fn(|player| scaffolds[player].level_from(&mast.temperature));
        reservation.resize(reservation.bytes() + own.blue.bytes() + own.red.bytes())?;
        walls.push(own);
        last = Some(mast);
    }
    Ok(last.expect("a form has braces"))
}

/// A number as the player counts it: Red's gain is Blue's loss.
fn score(player: Player, number: &Dyadic) -> Dyadic {
    if player == Player::Blue { number.clone() } else { -number }
}

/// The least tax at which starting is worth nothing, which is when the two scores add up to 0.
fn meeting(scaffolds: &ByPlayer<Wall>) -> Mast {
    let met = scaffolds.blue.beside(&scaffolds.red).find_map(|([blue, red], end)| {
        let gap = &blue.score + &red.score;
        let wait = match (blue.falls, red.falls) {
            (false, false) if !gap.is_zero() => return None,
            (true, true) => gap.times_power_of_two(-1),
            _ => gap,
        };
        let tax = &blue.tax + wait;
        end.is_none_or(|end| tax <= *end).then(|| blue.at(&tax))
    });
    let Leg { tax, score, .. } = met.expect("both scaffolds end by falling");
    Mast { mean: score, temperature: tax }
}

/// What a player scores by starting, for each tax. Its legs ascend, and the first starts at 0.
struct Wall(Vec<Leg>);

/// From this tax on, the score stays level or falls as fast as the tax rises.
#[derive(Clone)]
struct Leg {
    tax: Dyadic,
    score: Dyadic,
    falls: bool,
}

impl Leg {
    fn at(&self, tax: &Dyadic) -> Self {
        let score = if self.falls { &self.score + &self.tax - tax } else { self.score.clone() };
        Self { tax: tax.clone(), score, falls: self.falls }
    }
}

impl Wall {
    fn level(score: Dyadic) -> Self {
        Self(vec![Leg { tax: Dyadic::ZERO, score, falls: false }])
    }

    /// What the opponent scores by paying the tax and moving to this game.
    fn after_a_move(&self) -> Self {
        let turn = |leg: &Leg| Leg {
            tax: leg.tax.clone(),
            score: -(&leg.score + &leg.tax),
            falls: !leg.falls,
        };
        Self(self.0.iter().map(turn).collect())
    }

    fn max(&self, other: &Self) -> Self {
        let mut best = Self(Vec::new());
        for (mut legs, end) in self.beside(other) {
            legs.sort_by(|one, other| (&one.score, !one.falls).cmp(&(&other.score, !other.falls)));
            let [low, high] = legs;
            let crossing = &high.tax + &high.score - &low.score;
            let overtaken = high.falls && !low.falls && end.is_none_or(|end| crossing < *end);
            best.push(high);
            if overtaken {
                best.push(low.at(&crossing));
            }
        }
        best
    }

    fn level_from(&self, tax: &Dyadic) -> Self {
        let mut wall = Self(self.0.iter().take_while(|leg| leg.tax < *tax).cloned().collect());
        wall.push(Leg { falls: false, ..self.at(tax) });
        wall
    }

    /// Walls have no jumps, so a leg with the slope of the one before adds nothing.
    fn push(&mut self, leg: Leg) {
        if self.0.last().is_none_or(|last| last.falls != leg.falls) {
            self.0.push(leg);
        }
    }

    fn at(&self, tax: &Dyadic) -> Leg {
        self.0[self.0.partition_point(|leg| leg.tax <= *tax) - 1].at(tax)
    }

    /// The legs of both walls from each tax where either bends, and the next such tax.
    fn beside<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = ([Leg; 2], Option<&'a Dyadic>)> {
        let mut bends: Vec<&Dyadic> = self.0.iter().chain(&other.0).map(|leg| &leg.tax).collect();
        bends.sort();
        bends.dedup();
        (0..bends.len()).map(move |index| {
            ([self.at(bends[index]), other.at(bends[index])], bends.get(index + 1).copied())
        })
    }

    fn bytes(&self) -> usize {
        let digits = |number: &Dyadic| size_of_val(number.numerator().as_sign_words().1);
        self.0.iter().map(|leg| size_of::<Leg>() + digits(&leg.tax) + digits(&leg.score)).sum()
    }
}
