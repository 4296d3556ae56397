//! One side of a thermograph.

use crate::Dyadic;

/// What a player scores by starting, for each tax. Its legs ascend.
pub struct Wall(pub Vec<Leg>);

/// From this tax on, the score stays level or falls as fast as the tax rises.
#[derive(Clone)]
pub struct Leg {
    pub tax: Dyadic,
    pub score: Dyadic,
    pub falls: bool,
}

impl Leg {
    pub fn at(&self, tax: &Dyadic) -> Self {
        let score = if self.falls { &self.score + &self.tax - tax } else { self.score.clone() };
        Self { tax: tax.clone(), score, falls: self.falls }
    }
}

impl Wall {
    pub fn level(tax: Dyadic, score: Dyadic) -> Self {
        Self(vec![Leg { tax, score, falls: false }])
    }

    /// What the opponent scores by paying the tax and moving to this game.
    pub fn after_a_move(&self) -> Self {
        let turn = |leg: &Leg| Leg {
            tax: leg.tax.clone(),
            score: -(&leg.score + &leg.tax),
            falls: !leg.falls,
        };
        Self(self.0.iter().map(turn).collect())
    }

    pub fn max(&self, other: &Self) -> Self {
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

    pub fn level_from(&self, tax: &Dyadic) -> Self {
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

    pub fn at(&self, tax: &Dyadic) -> Leg {
        self.0[self.0.partition_point(|leg| leg.tax <= *tax) - 1].at(tax)
    }

    /// The legs of both walls from each tax where either bends, and the next such tax.
    pub fn beside<'a>(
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

    pub fn bytes(&self) -> usize {
        let digits = |number: &Dyadic| size_of_val(number.numerator().as_sign_words().1);
        self.0.iter().map(|leg| size_of::<Leg>() + digits(&leg.tax) + digits(&leg.score)).sum()
    }
}
