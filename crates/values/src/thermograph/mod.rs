//! Thermographs: the stops of a game when each move is taxed, as the tax rises.

mod wall;

use rustc_hash::FxHashMap;

use self::wall::{Leg, Wall};
use crate::form::Form;
use crate::{Budget, ByPlayer, Dyadic, Game, Games, Limit, Player, Unsolved, Value};

/// The stops of a game that is cooled by each tax from −1 up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thermograph {
    /// Where the mast stands.
    pub mean: Dyadic,
    /// The tax at which the walls meet. Above it there is only the mast.
    pub temperature: Dyadic,
    /// Each player's wall, from the foot of the mast down to the tax −1. It is straight between
    /// corners.
    pub walls: ByPlayer<Vec<Corner>>,
}

/// A point of a [`Thermograph`] at which a wall bends or ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corner {
    /// The tax on each move.
    pub tax: Dyadic,
    /// The stop when the wall's player starts.
    pub stop: Dyadic,
}

impl Thermograph {
    /// The stop when `player` starts the game cooled by `tax`. A tax below −1 counts as −1.
    pub fn stop(&self, player: Player, tax: &Dyadic) -> Dyadic {
        let wall = &self.walls[player];
        let above = wall.partition_point(|corner| corner.tax > *tax);
        match (above.checked_sub(1).map(|upper| &wall[upper]), wall.get(above)) {
            (None, _) => self.mean.clone(),
            (Some(upper), Some(lower)) if upper.stop != lower.stop => {
                &upper.stop + score(player, &(&upper.tax - tax))
            }
            (Some(upper), _) => upper.stop.clone(),
        }
    }
}

impl Value {
    /// The thermograph of a finite game.
    pub fn thermograph(&self, budget: &Budget) -> Result<Thermograph, Unsolved> {
        let (mut games, mut reservation) = (Games::new(budget), budget.empty_reservation());
        let root = games.import(self)?;
        let mut known = FxHashMap::<Game, (Mast, ByPlayer<Wall>)>::default();
        // Below the tax 0 fractions thaw, so only integers are at rest.
        for game in games.followers(root, Games::is_integer)? {
            let found = match games.as_number(game).filter(|it| it.is_integer()) {
                Some(integer) => {
                    let mast = Mast { mean: integer.clone(), temperature: (-1).into() };
                    (mast, upright(-1, integer))
                }
                None => {
                    let options = games.both_options(game)?;
                    of_options(|player| options[player].iter().map(|to| &known[to].1))
                }
            };
            reservation.resize(reservation.bytes() + found.1.blue.bytes() + found.1.red.bytes())?;
            known.insert(game, found);
        }
        let (Mast { mean, temperature }, walls) = known.remove(&root).expect("it comes last");
        let corners = |player| {
            let legs = walls[player].0.iter().rev().filter(|leg| leg.tax < temperature);
            let bends =
                legs.map(|leg| Corner { tax: leg.tax.clone(), stop: score(player, &leg.score) });
            [Corner { tax: temperature.clone(), stop: mean.clone() }]
                .into_iter()
                .chain(bends)
                .collect()
        };
        let walls = ByPlayer::from_fn(corners);
        Ok(Thermograph { mean, temperature, walls })
    }
}

/// Where the walls of a thermograph meet.
pub(crate) struct Mast {
    pub mean: Dyadic,
    pub temperature: Dyadic,
}

/// The mast of a form.
pub(crate) fn mast(form: &Form, budget: &Budget) -> Result<Mast, Limit> {
    Ok(masts(form, budget)?.pop().expect("a form has braces"))
}

/// The mast of each of a form's braces. They are no numbers, so taxes below 0 never matter.
pub(crate) fn masts(form: &Form, budget: &Budget) -> Result<Vec<Mast>, Limit> {
    let mut walls: Vec<_> = form.leaves.iter().map(|leaf| upright(0, &leaf.number)).collect();
    let (mut reservation, mut masts) = (budget.empty_reservation(), Vec::new());
    for options in &form.braces {
        budget.check()?;
        let (mast, own) =
            of_options(|player| options[player].iter().map(|&to| &walls[to as usize]));
        reservation.resize(reservation.bytes() + own.blue.bytes() + own.red.bytes())?;
        walls.push(own);
        masts.push(mast);
    }
    Ok(masts)
}

/// Walls that stand at `number` from `tax` up.
fn upright(tax: i64, number: &Dyadic) -> ByPlayer<Wall> {
    ByPlayer::from_fn(|player| Wall::level(tax.into(), score(player, number)))
}

/// The mast and the walls of a game, from the walls of each player's options.
fn of_options<'a, I: Iterator<Item = &'a ByPlayer<Wall>>>(
    options: impl Fn(Player) -> I,
) -> (Mast, ByPlayer<Wall>) {
    let scaffolds = ByPlayer::from_fn(|player| {
        let moves = options(player).map(|walls| walls[!player].after_a_move());
        moves.reduce(|best, other| best.max(&other)).expect("only integers lack options")
    });
    let mast = meeting(&scaffolds);
    let walls = ByPlayer::from_fn(|player| scaffolds[player].level_from(&mast.temperature));
    (mast, walls)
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
