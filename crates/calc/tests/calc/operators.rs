//! Options, temperature, products and uptimals, by their defining identities on seeded games.

use fastrand::Rng;
use hackenbush_calc::{Answer, Calculator, parse_value};
use hackenbush_values::{Budget, Dyadic, Limit, Player, Uptimal, Value};

use crate::random::short;
use crate::value;

fn games(depth: u32, count: u64) -> impl Iterator<Item = (Value, Rng)> {
    (0..count).map(Rng::with_seed).map(move |mut rng| (short(&mut rng, depth), rng))
}

fn options(game: &Value, player: Player) -> Vec<Value> {
    game.options(player, &Budget::unlimited()).unwrap()
}

/// The braces whose options are `each` of the game's, which is told the mover's sign.
fn unfolded(game: &Value, each: impl Fn(&Value, char) -> String) -> Value {
    let [blue, red] = [(Player::Blue, '+'), (Player::Red, '-')].map(|(player, sign)| {
        Vec::from_iter(options(game, player).iter().map(|option| each(option, sign))).join(",")
    });
    value(&format!("{{{blue}|{red}}}"))
}

#[track_caller]
fn same(one: &str, other: &str) {
    assert_eq!(value(one), value(other), "{one} and {other}");
}

fn is_integer(game: &Value) -> bool {
    game.as_number().is_some_and(Dyadic::is_integer)
}

#[test]
fn a_game_is_its_options_and_none_of_them_is_spare() {
    for (game, _) in games(3, 200) {
        assert_eq!(unfolded(&game, |option, _| option.to_string()), game);
        let [blue, red] = Player::BOTH.map(|player| options(&game, player));
        for dropped in 0..blue.len() {
            let fewer = [&blue[..dropped], &blue[dropped + 1..]].concat();
            assert_ne!(Value::from_options(&fewer, &red, &Budget::unlimited()).unwrap(), game);
        }
    }
}

#[test]
fn cooling_taxes_each_move_until_the_game_is_frozen() {
    for (game, mut rng) in games(3, 200) {
        let tax = Dyadic::new(rng.i8(-7..24).into(), 3);
        let cooled = value(&format!("cool({game}, {tax})"));
        let graph = game.thermograph(&Budget::unlimited()).unwrap();
        assert_eq!(
            Some(&graph.temperature),
            game.temperature(&Budget::unlimited()).unwrap().as_ref()
        );
        let wanted = match tax > graph.temperature {
            true => value(&format!("mean({game})")),
            false => unfolded(&game, |option, sign| {
                format!("cool({option}, {tax}) {sign} (0 - ({tax}))")
            }),
        };
        assert_eq!(cooled, wanted, "{game} by {tax}");
        for player in Player::BOTH {
            assert_eq!(cooled.stops()[player], graph.stop(player, &tax).into(), "{game} by {tax}");
        }
    }
}

#[test]
fn cooling_is_linear_and_adds_up() {
    for (game, mut rng) in games(2, 150) {
        let (other, s, t) = (short(&mut rng, 2), rng.u8(..8), rng.u8(..8));
        same(
            &format!("cool(({game}) + ({other}), {t}/4)"),
            &format!("cool({game}, {t}/4) + cool({other}, {t}/4)"),
        );
        same(&format!("cool(cool({game}, {s}/4), {t}/4)"), &format!("cool({game}, {}/4)", s + t));
        same(&format!("cool(heat({game}, {t}/4), {t}/4)"), &game.to_string());
        let frozen = value(&format!("freeze({game}) - mean({game})"));
        assert!(frozen.stops().blue.is_zero() && frozen.stops().red.is_zero());
        assert_eq!(frozen == 0.into(), game.as_number().is_some());
    }
}

#[test]
fn heating_rewards_each_move() {
    for (game, mut rng) in games(2, 150) {
        let (unit, gain) = (short(&mut rng, 0), short(&mut rng, 0));
        let heated =
            unfolded(&game, |option, sign| format!("heat({option}, {gain}) {sign} ({gain})"));
        let wanted = if game.as_number().is_some() { game.clone() } else { heated };
        assert_eq!(value(&format!("heat({game}, {gain})")), wanted);
        let wanted = match is_integer(&game) {
            true => value(&format!("({game}) × ({unit})")),
            false => unfolded(&game, |option, sign| {
                format!("overheat({option}, {unit}, {gain}) {sign} ({gain})")
            }),
        };
        assert_eq!(value(&format!("overheat({game}, {unit}, {gain})")), wanted);
    }
}

#[test]
fn nortons_product_is_linear_and_undoes_atomic_weight() {
    for (game, mut rng) in games(1, 100) {
        let (other, unit) =
            (short(&mut rng, 1), ["^", "1*", "1/2", "^^*", "{2|1}"][rng.usize(..5)]);
        let times = |game: &str| format!("norton_product({game}, {unit})");
        let parts = format!("{} + {}", times(&game.to_string()), times(&other.to_string()));
        same(&times(&format!("({game}) + ({other})")), &parts);
        assert_eq!(value(&times(&game.to_string())).outcome(), game.outcome());
        same(&format!("atomic_weight(norton_product({game}, ^))"), &game.to_string());
    }
}

#[test]
fn the_nim_product_is_the_least_that_a_field_allows() {
    let mut table = [[0_u64; 20]; 20];
    for (a, b) in (0..20).flat_map(|a| (0..20).map(move |b| (a, b))) {
        let earlier = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
        let taken: Vec<u64> =
            earlier.map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]).collect();
        table[a][b] = (0..).find(|heap| !taken.contains(heap)).unwrap();
        same(&format!("nim_product({a}, {b})"), &table[a][b].to_string());
        same(&format!("nim_product(*{a}, *{b})"), &format!("*{}", table[a][b]));
    }
    for mut rng in (0..10).map(Rng::with_seed) {
        let names = format!("a = *{}; b = *{}; c = *{}", rng.u128(..), rng.u64(..), rng.u128(..));
        same(
            &format!("{names}; a.NimProduct(b + c)"),
            &format!("{names}; b.NimProduct(a).NimSum(c.NimProduct(a))"),
        );
        same(
            &format!("{names}; a.NimProduct(b.NimProduct(c))"),
            &format!("{names}; a.NimProduct(b).NimProduct(c)"),
        );
    }
    same("nim_product(2**256, 2**256)", "3 × 2**255");
}

#[test]
fn conways_product_has_his_options() {
    // Products of older games are huge.
    let is_young = |game: &Value| game.birthday(&Budget::unlimited()).unwrap() <= Some(3.into());
    let young: Vec<_> = games(1, 1000).map(|(game, _)| game).filter(is_young).take(60).collect();
    assert_eq!(young.len(), 60);
    for (one, other) in young.iter().zip(&young[1..]) {
        let mut sides = [Vec::new(), Vec::new()];
        for (first, second) in Player::BOTH.into_iter().flat_map(|it| [(it, it), (it, !it)]) {
            for (a, b) in options(one, first)
                .iter()
                .flat_map(|a| options(other, second).into_iter().map(move |b| (a, b)))
            {
                let sum = format!(
                    "conway_product({a}, {other}) + conway_product({one}, {b}) - conway_product({a}, {b})"
                );
                sides[usize::from(first != second)].push(sum);
            }
        }
        same(
            &format!("conway_product({one}, {other})"),
            &format!("{{{}|{}}}", sides[0].join(","), sides[1].join(",")),
        );
    }
}

#[test]
fn uptimals_are_found_again_and_read_back() {
    let budget = Budget::unlimited();
    for mut rng in (0..150).map(Rng::with_seed) {
        let digits: Vec<i8> = (0..rng.u8(..5)).map(|_| rng.i8(-2..=2)).collect();
        let (number, heap) = (Dyadic::new(rng.i8(-2..3).into(), 1), rng.u8(..4));
        let powers = (1..).zip(&digits).map(|(power, digit)| format!(" + ({digit}) × ^<{power}>"));
        let sum = value(&format!("{number} + *{heap}{}", String::from_iter(powers)));
        let uptimal =
            Uptimal::new(number, digits.iter().map(|&digit| digit.into()).collect(), heap.into());
        assert_eq!(sum.uptimal(&budget).unwrap().as_ref(), Some(&uptimal));
        assert_eq!([value(&uptimal.to_string()), value(&uptimal.pretty())], [sum.clone(), sum]);
        assert!(!uptimal.to_string().contains('.'));
    }
    for (game, _) in games(2, 300) {
        assert!(game.uptimal(&budget).unwrap().is_none_or(|it| it.value(&budget).unwrap() == game));
    }
    for other in ["Tiny(1)", "{0||0|v3}", "{^3|vv}", "+-1", "^.Pow(3/2)", "*2:1", "w + ^"] {
        assert_eq!(value(other).uptimal(&budget).unwrap(), None, "{other}");
    }
}

/// The pairs are facts from the tests of CGSuite, by Aaron Siegel.
#[test]
fn cgsuites_spellings_have_its_values() {
    for (text, wanted) in [
        ("uptimal(*.12)", "{0||0|v*}"),
        ("uptimal(73/16*8.9-)", "73/16v9*8"),
        ("uptimal(-1/2.0)", "-1/2"),
        ("{3||2+*|1+*}.Cool(-1/2)", "{7/2|||5/2|3/2||+-1/2}"),
        ("{3||2+*|1+*}.Heat(*)", "{3*||2|1}"),
        ("(7/16).Overheat(0,0)", "^[3]"),
        ("Tiny(2).NortonProduct(^)", "{^^*||0|v6}"),
        ("^^.ConwayProduct(^^)", "{0||0,*|0,{0,*|0,*2}}"),
        ("^.Pow(7/4)", "{0||0,v*|0,{0,v*|0,*}}"),
        ("^.PowTo(7/4)", "{^|*,^[2]||*,^[2]}"),
        ("(+-1).PowTo(3)", "{1,{1,+-1|-1}|-1}"),
    ] {
        same(text, wanted);
    }
}

#[test]
fn what_has_no_answer_says_why() {
    for (text, cause) in [
        ("cool(+-1, -1)", "above -1"),
        ("cool(+-1, 1/3)", "power of 2"),
        ("heat(w, 1)", "finite game"),
        ("nim_product(*w, *2)", "finite game"),
        ("nim_product(*2, 3)", "two nimbers"),
        ("overheat(1, 2)", "three values"),
        ("1 + left_options(1)", "no value"),
        ("a = thermograph(1)", "no value"),
        ("thermograph(1)", "is not one"),
        ("uptimal(1/3.1)", "power of 2"),
        ("uptimal(-0.12)", "-uptimal(0.12)"),
        ("uptimal(1,)", "whole number"),
        ("uptimal_expansion(+-1)", "powers of up"),
    ] {
        let error = parse_value(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    for text in ["left_options(*1000000000)", "nim_product(2**5000, 2)"] {
        assert_eq!(parse_value(text).unwrap_err().limit(), Some(Limit::Size));
    }
    let answer = Calculator::default().answer("(^*).LeftOptions", &Budget::unlimited());
    assert_eq!(answer, Ok(Some(Answer::Options(vec![value("0"), value("*")]))));
}

#[test]
fn latex_shows_each_kind_of_value() {
    for (text, wanted) in [
        ("0", "0"),
        ("-3/4v3*2", r"-\frac{3}{4} + {\downarrow}3{\ast}2"),
        ("1/2**20", r"\frac{1}{2^{20}}"),
        ("{2|-1}", r"\{2 \mid -1\}"),
        ("2×w**2/3 - 1/w + ^", r"\frac{2\omega^{2}}{3}-\frac{1}{\omega} + {\uparrow}"),
        ("*(w**w×2+4)", r"{\ast}(\omega^{\omega} \cdot 2+4)"),
    ] {
        assert_eq!(value(text).latex(), wanted);
    }
}
