//! Seeded random games, held against the definitions and against the laws of arithmetic.

use std::cmp::Ordering;

use fastrand::Rng;
use hackenbush_values::{Budget, ByPlayer, Dyadic, Game, Games, Outcome, Player, Value};

use crate::naive::Naive;

/// Random games, each made from earlier ones. Even seeds give only all-small games.
struct Pool {
    rng: Rng,
    games: Games,
    members: Vec<Game>,
}

impl Pool {
    fn new(seed: u64) -> Self {
        let (mut rng, mut games) = (Rng::with_seed(seed), Games::new(&Budget::unlimited()));
        let mut members = vec![Game::ZERO, games.nimber(1).unwrap()];
        let mut shift = 0;
        for _ in 0..6 {
            if seed % 2 == 1 && rng.bool() {
                shift = rng.i32(-8..=8);
            }
            // Some seeds reach past the values that the store compares without search.
            let reach = if seed.is_multiple_of(3) { 10 } else { 2 };
            let ups = if rng.bool() { 0 } else { rng.i32(-reach..=reach) };
            let nimber = if rng.bool() { 0 } else { rng.u32(..=reach.unsigned_abs()) };
            let number = Dyadic::new(shift.into(), 2);
            let leaf = Value::number_up_star(number, ups.into(), nimber.into());
            members.push(games.import(&leaf).unwrap());
        }
        Self { rng, games, members }
    }

    fn pick(&mut self) -> Game {
        self.members[self.rng.usize(..self.members.len())]
    }

    /// Adds a game, and returns it with the options that it was made from.
    fn grow(&mut self, fewest: usize) -> (Game, [Vec<Game>; 2]) {
        let sides: [Vec<Game>; 2] =
            [(); 2].map(|()| (0..self.rng.usize(fewest..=4)).map(|_| self.pick()).collect());
        let game = self.games.from_options(&sides[0], &sides[1]).unwrap();
        self.members.push(game);
        (game, sides)
    }

    fn grown(seed: u64) -> Self {
        let mut pool = Self::new(seed);
        for _ in 0..12 {
            pool.grow(1);
        }
        pool
    }
}

#[test]
fn options_become_the_one_canonical_form() {
    for seed in 0..600 {
        let (mut pool, mut naive) = (Pool::new(seed), Naive::default());
        for _ in 0..40 {
            let (game, sides) = pool.grow(usize::from(seed % 2 == 0));
            let given =
                sides.map(|side| side.iter().map(|&to| naive.copy(&mut pool.games, to)).collect());
            let (given, canonical) = (naive.form(given), naive.copy(&mut pool.games, game));
            assert!(naive.equal(given, canonical), "seed {seed}");
        }
    }
}

#[test]
fn order_outcome_and_equality_follow_the_definition() {
    for seed in 0..400 {
        let (Pool { mut games, members, .. }, mut naive) = (Pool::grown(seed), Naive::default());
        let zero = naive.copy(&mut games, Game::ZERO);
        for &g in &members {
            let form = naive.copy(&mut games, g);
            let starts = ByPlayer { blue: !naive.le(form, zero), red: !naive.le(zero, form) };
            assert_eq!(games.outcome(g), Outcome::from_starts(starts), "seed {seed}");
            assert_eq!(games.export(g).unwrap().outcome(), games.outcome(g), "seed {seed}");
            for &h in &members {
                let other = naive.copy(&mut games, h);
                assert_eq!(games.le(g, h), Ok(naive.le(form, other)), "seed {seed}");
                assert_eq!(g == h, naive.equal(form, other), "seed {seed}");
            }
        }
    }
}

#[test]
fn operations_follow_their_definitions() {
    for seed in 0..240 {
        let (mut pool, mut naive) = (Pool::grown(seed), Naive::default());
        let edges = [Value::from(1), Value::from(-1), Value::nimber(1 + seed % 5 / 2)];
        let mut cases = vec![];
        for edge in edges {
            let (g, h, edge) = (pool.pick(), pool.pick(), pool.games.import(&edge).unwrap());
            cases.extend([('+', g, h), ('-', g, h), (':', g, h), (':', edge, g), (':', edge, h)]);
        }
        for (operator, g, h) in cases {
            let result = match operator {
                '+' => pool.games.add(g, h),
                '-' => pool.games.neg(g),
                _ => pool.games.ordinal_sum(g, h),
            };
            let [g, h, result] = [g, h, result.unwrap()].map(|it| naive.copy(&mut pool.games, it));
            let expected = naive.apply(operator, g, h);
            assert!(naive.equal(result, expected), "seed {seed}, {operator}");
        }
    }
}

#[test]
fn a_leaf_is_recognised_from_its_options() {
    let mut games = Games::new(&Budget::unlimited());
    for (quarters, ups, nimber) in (0..5 * 21 * 11).map(|i| (i % 5 - 2, i / 5 % 21 - 10, i / 105)) {
        let number = Dyadic::new((3 * quarters).into(), 2);
        let leaf = Value::number_up_star(number, ups.into(), u8::try_from(nimber).unwrap().into());
        let game = games.import(&leaf).unwrap();
        let [left, right] = Player::BOTH.map(|p| games.options(game, p).unwrap());
        assert_eq!(games.from_options(&left, &right), Ok(game), "{leaf}");
    }
}

#[test]
fn values_form_an_ordered_group() {
    let budget = Budget::unlimited();
    let add = |g: &Value, h: &Value| g.checked_add(h, &budget).unwrap();
    let compare = |g: &Value, h: &Value| g.compare(h, &budget).unwrap();
    for seed in 0..200 {
        let mut pool = Pool::grown(seed);
        let [g, h, k] = [(); 3].map(|()| pool.pick()).map(|it| pool.games.export(it).unwrap());
        // The two sides come from stores that met their subforms in different orders.
        assert_eq!(add(&g, &h), add(&h, &g));
        assert_eq!(add(&add(&g, &h), &k), add(&g, &add(&h, &k)));
        assert_eq!(add(&g, &-&g), Value::from(0));
        assert_eq!(-add(&g, &h), add(&-&g, &-&h));
        let order = compare(&g, &h);
        assert_eq!(compare(&add(&g, &k), &add(&h, &k)), order);
        assert_eq!(compare(&h, &g), order.map(Ordering::reverse));
        assert_eq!(add(&g, &-&h).outcome(), order.map_or(Outcome::First, Outcome::from_sign));
        let [on_g, on_h] = [&g, &h].map(|branch| k.ordinal_sum(branch, &budget).unwrap());
        assert_eq!(compare(&on_g, &on_h), order);
    }
}
