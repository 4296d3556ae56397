//! Sign expansions, held against known values, Berlekamp's rule and the order of numbers.

use fastrand::Rng;
use hackenbush_values::Player::{Blue, Red};
use hackenbush_values::{Budget, Dyadic, Limit, Ordinal, Player, Refusal, Surreal, Unsolved, Word};

use crate::random::{self, ratio};

type Signs = Word<Player>;

const UNSPELLABLE: Unsolved = Unsolved::Unsupported(Refusal::NoFiniteForm);

fn value(signs: &Signs) -> Surreal {
    Surreal::from_signs(signs, &Budget::unlimited())
        .unwrap_or_else(|limit| panic!("{signs}: {limit}"))
}

fn joined(words: &[&Signs]) -> Signs {
    let mut whole = Word::default();
    words.iter().for_each(|word| whole.append(word));
    whole
}

fn letters(text: &str) -> Signs {
    text.chars().map(|letter| if letter == 'B' { Blue } else { Red }).collect()
}

/// Groups of letters, each repeated ω^n times if n stars follow it.
fn spelled(text: &str) -> Signs {
    text.split(' ').fold(Word::default(), |word, group| {
        let times = Ordinal::omega_power((group.matches('*').count() as u64).into()).unwrap();
        joined(&[&word, &letters(group.trim_end_matches('*')).repeat(&times).unwrap()])
    })
}

/// The letters of two words where they first differ: −1 for a minus, 0 for the end, 1 for a plus.
fn first_difference(one: &Signs, other: &Signs) -> [i8; 2] {
    let shared = one.common_prefix_len(other, &Budget::unlimited()).unwrap();
    [one, other]
        .map(|word| word.letter_at(&shared).map_or(0, |sign| if sign == Blue { 1 } else { -1 }))
}

#[test]
fn known_values() {
    for (word, expected) in [
        ("BRRB", "3/8"),
        ("B*", "omega"),
        ("B* R", "omega-1"),
        ("B* R*", "omega/2"),
        ("B R*", "1/omega"),
        ("BR B*", "1-1/omega"),
        ("BR*", "2/3"),
        ("BR RB*", "1/3"),
        ("BR* B", "2/3+1/omega"),
        ("BR* BR*", "2/3+2/(3*omega)"),
        ("B R* R", "1/(2*omega)"),
        ("B R* B", "2/omega"),
        ("B R* R*", "1/omega^2"),
        ("B R* B*", "1/omega^(1/2)"),
        ("B R**", "1/omega^omega"),
        ("B* R**", "omega^(1/2)"),
        ("B* B* R**", "omega+omega^(1/2)"),
        ("B** R*", "omega^2-omega"),
        ("B** R**", "omega^2/2"),
        ("B* R***", "omega^(1/omega)"),
        ("B R* B R*", "1/omega+1/omega^2"),
    ] {
        let number = value(&spelled(word));
        assert_eq!(number.to_string(), expected, "{word}");
        assert_eq!(number.signs(&Budget::unlimited()), Ok(spelled(word)));
    }
}

#[test]
fn every_word_has_a_value_whose_signs_it_spells() {
    let (mut rng, budget) = (Rng::with_seed(1), Budget::unlimited());
    for _ in 0..1500 {
        let word = random::word(&mut rng);
        let number = value(&word);
        let signs = number.signs(&budget).unwrap();
        assert_eq!(first_difference(&word, &signs), [0, 0], "{word} = {number} = {signs}");
        assert_eq!(number.birthday(&budget).as_ref(), Ok(word.len()), "{word}");
        assert_eq!(value(&word.map(|sign| !sign)), -&number);
    }
}

#[test]
fn numbers_come_back_from_their_signs() {
    let (mut rng, budget) = (Rng::with_seed(2), Budget::unlimited());
    let mut spelled = 0;
    for _ in 0..2000 {
        let number = random::number(&mut rng, 3);
        match number.signs(&budget) {
            Ok(signs) => {
                assert_eq!(value(&signs), number, "{signs}");
                spelled += usize::from(!signs.len().is_finite());
            }
            Err(limit) => assert_eq!(limit, UNSPELLABLE),
        }
    }
    assert!(spelled > 400, "{spelled}");
}

#[test]
fn numbers_are_in_the_order_of_their_signs_and_sums_have_signs() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1000 {
        let start = random::word(&mut rng);
        let [one, other] = [(); 2].map(|()| joined(&[&start, &random::word(&mut rng)]));
        let ([x, y], [a, b]) = ([&one, &other].map(value), first_difference(&one, &other));
        assert_eq!(x.cmp(&y), a.cmp(&b), "{one} and {other}");
        assert_ne!((&x - &y).signs(&Budget::unlimited()), Err(UNSPELLABLE), "{x} and {y}");
    }
}

/// By the definition, x + y is the simplest number above every xᴸ + y and x + yᴸ and below every
/// xᴿ + y and x + yᴿ. So the sum has no more signs than the natural sum of the birthdays.
#[test]
fn a_sum_is_born_no_later_than_its_parts_allow() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..1000 {
        let words = [(); 2].map(|()| random::word(&mut rng));
        let born = (&value(&words[0]) + &value(&words[1])).birthday(&Budget::unlimited()).unwrap();
        let latest = &Surreal::from(words[0].len()) + &Surreal::from(words[1].len());
        assert!(Surreal::from(&born) <= latest, "{} and {}", words[0], words[1]);
    }
}

#[test]
fn finite_words_follow_berlekamps_rule() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..1000 {
        let word = joined(&[&random::finite_word(&mut rng), &random::finite_word(&mut rng)]);
        let (mut sum, mut halvings) = (Dyadic::ZERO, 0);
        for sign in word.letters() {
            halvings += usize::from(halvings > 0 || Some(sign) != word.first());
            sum += Dyadic::new(if sign == Blue { 1 } else { -1 }.into(), halvings);
        }
        assert_eq!(value(&word), sum.into(), "{word}");
    }
}

#[test]
fn truncations_converge_to_the_real_part() {
    let mut rng = Rng::with_seed(6);
    let mut tried = 0;
    while tried < 300 {
        let word = random::word(&mut rng);
        let number = value(&word);
        if word.len().is_finite() || !number.is_finite() {
            continue;
        }
        let run = word.position_from(&Ordinal::ZERO, |sign| Some(sign) != word.first()).unwrap();
        for digits in [1, 10, 60] {
            let error = &number - &value(&word.prefix(&(&run + &digits.into())));
            let bound = ratio(1, 1 << digits);
            assert!(error.clone().max(-&error).floor_at(80) <= bound.as_dyadic(), "{word}");
        }
        tried += 1;
    }
}

#[test]
fn a_load_follows_the_signs_of_its_stalk() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..2000 {
        let [stalk, load] = [(); 2].map(|()| {
            if rng.bool() { random::word(&mut rng) } else { random::finite_word(&mut rng) }
        });
        let whole = value(&load).on_stalk(&stalk, &Budget::unlimited());
        assert_eq!(whole, Ok(value(&joined(&[&stalk, &load]))), "{stalk} under {load}");
    }
}

#[test]
fn numbers_that_no_word_spells() {
    let budget = Budget::unlimited();
    let third = Surreal::omega().checked_div(&3.into()).unwrap();
    let root = Surreal::omega_power(&ratio(1, 3)).unwrap();
    for (number, birthday) in [(&third, "omega^2"), (&root, "omega^omega")] {
        assert_eq!(number.signs(&budget), Err(UNSPELLABLE));
        assert_eq!(number.birthday(&budget).unwrap().to_string(), birthday);
        assert_eq!(number.on_stalk(&letters("BB"), &budget).as_ref(), Ok(number));
        assert_eq!(number.on_stalk(&letters("R"), &budget), Err(UNSPELLABLE));
    }
    let small = Surreal::from(1).checked_div(&root).unwrap();
    assert_eq!(small.on_stalk(&letters("BR"), &budget), Ok(&ratio(1, 2) + &small));
}

#[test]
fn long_runs_are_never_expanded() {
    let (budget, many) = (Budget::new(1 << 20), 1_000_000_000_000);
    let run = |sign| Word::run(sign, Ordinal::from(many as u64));
    assert_eq!(value(&run(Blue)), many.into());
    assert_eq!(Surreal::from(-many).signs(&budget), Ok(run(Red)));
    assert_eq!(value(&joined(&[&spelled("B*"), &run(Red)])), &Surreal::omega() - &many.into());
    for long in [run(Red), letters("BR").repeat(run(Red).len()).unwrap()] {
        assert_eq!(
            Surreal::from_signs(&joined(&[&letters("B"), &long]), &budget),
            Err(Limit::Size)
        );
    }
    assert_eq!(Surreal::from(-many).on_stalk(&letters("B"), &budget), Err(Limit::Size.into()));
}

#[test]
fn a_tall_tower_of_exponents_is_refused() {
    let tall = Ordinal::omega_power(Ordinal::omega()).unwrap();
    let tower = (0..200).try_fold(Surreal::from(&tall), |x, _| Surreal::omega_power(&-&x));
    assert_eq!(tower, Err(Limit::Size));
}

#[test]
fn repeats_that_are_out_of_step_are_compared_at_once() {
    let many = Ordinal::from(1_000_000_000_000u64);
    let one = joined(&[&letters("R"), &letters("BR").repeat(&many).unwrap(), &letters("B")]);
    let other = joined(&[&letters("RB").repeat(&many).unwrap(), &letters("RR")]);
    assert_eq!(
        one.common_prefix_len(&other, &Budget::unlimited()),
        Ok(2_000_000_000_001u64.into())
    );
    assert_eq!(first_difference(&spelled("R BR* B"), &spelled("RBRB* R")), [1, -1]);
    let nested = letters("BR").repeat(&2.into()).unwrap().repeat(&Ordinal::omega()).unwrap();
    assert_eq!(first_difference(&spelled("BR*"), &nested), [0, 0]);
}

#[test]
fn finite_words_agree_as_far_as_their_letters_do() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..3000 {
        let [one, other] = [(); 2].map(|()| {
            let word = random::finite_word(&mut rng).repeat(&rng.u64(1..9).into()).unwrap();
            joined(&[&word.suffix(&rng.u64(..3).into()), &random::finite_word(&mut rng)])
        });
        let shared = one.letters().zip(other.letters()).take_while(|(a, b)| a == b).count() as u64;
        assert_eq!(one.common_prefix_len(&other, &Budget::unlimited()), Ok(shared.into()));
    }
}
