//! Both notations, pinned.

use hackenbush_values::{Budget, Dyadic, Games, IBig, Value, upgrade_plain};

fn leaf(numerator: i64, exponent: usize, ups: i64, nimber: u64) -> Value {
    Value::number_up_star(Dyadic::new(numerator.into(), exponent), ups.into(), nimber.into())
}

fn braces(left: &[&Value], right: &[&Value]) -> Value {
    let mut games = Games::new(&Budget::unlimited());
    let [left, right] = [left, right]
        .map(|side| side.iter().map(|option| games.import(option).unwrap()).collect::<Vec<_>>());
    let game = games.from_options(&left, &right).unwrap();
    games.export(game).unwrap()
}

/// `{2|{1|{0|-1}}}` and its like.
fn nested(levels: i64) -> Value {
    (1..=levels).fold(Value::from(-1), |inner, level| braces(&[&Value::from(level - 1)], &[&inner]))
}

#[test]
fn short_values_print_as_documented() {
    let (zero, star, up_star) = (Value::from(0), Value::nimber(1), leaf(0, 0, 1, 1));
    let cases = [
        (zero.clone(), "0", "0"),
        (Value::from(-3), "-3", "−3"),
        (leaf(10, 7, 0, 0), "5/64", "5/64"),
        (leaf(1, 20, 0, 0), "1/1048576", "1/2²⁰"),
        (star.clone(), "*", "*"),
        (leaf(3, 0, 0, 2), "3*2", "3 + *2"),
        (leaf(-2, 0, 0, 1), "-2*", "−2 + *"),
        (leaf(1, 1, 2, 0), "1/2^^", "1/2 + ⇑"),
        (leaf(1, 1, 3, 1), "1/2+^3*", "1/2 + ↑3*"),
        (leaf(1, 1, -3, 0), "1/2v3", "1/2 + ↓3"),
        (leaf(0, 0, -2, 0), "vv", "⇓"),
        (leaf(0, 0, 3, 1), "^3*", "↑3*"),
        (leaf(1, 1, -1, 2), "1/2v*2", "1/2 + ↓*2"),
        (braces(&[&star, &zero], &[&up_star, &zero]), "{0,*|0,^*}", "{0,*|0,↑*}"),
        (nested(2), "{1|{0|-1}}", "{1|{0|−1}}"),
    ];
    for (value, plain, pretty) in cases {
        assert_eq!(value.plain().as_deref(), Some(plain));
        assert_eq!((value.to_string(), value.pretty(40)), (plain.into(), pretty.into()));
    }
    assert_eq!(format!("{star:>3}"), "  *");
}

#[test]
fn stored_text_gains_a_plus_before_counted_ups_only() {
    assert_eq!(upgrade_plain("{1/2^3*|-1^12,^3}"), "{1/2+^3*|-1+^12,^3}");
    for same in ["1/2+^3", "1^^*2", "1^*2", "1v3", "3*omega^2+^3", "*(omega^2*3)", "1^", ""] {
        assert_eq!(upgrade_plain(same), same);
    }
}

#[test]
fn long_values_are_visibly_abridged() {
    assert_eq!(leaf(1, 1100, 0, 0).pretty(40), "1/2¹¹⁰⁰");
    let two_thirds = Value::from(Dyadic::new((IBig::ONE << 1_000_001) / 3 + 1, 1_000_000));
    let digits = two_thirds.to_string();
    let numerator = digits.split_once('/').unwrap().0;
    let last = &numerator[numerator.len() - 6..];
    assert_eq!(two_thirds.pretty(40), format!("…{last}/2¹⁰⁰⁰⁰⁰⁰ ≈ 0.6667"));
    let huge = Value::from(Dyadic::from(-(IBig::ONE << 200)));
    assert_eq!(huge.pretty(40), "−…301376 ≈ −1.607×10⁶⁰");
    assert_eq!(nested(20).pretty(34), "{19|{18|{17|{…}}}} (41 subforms)");
    for value in [two_thirds, huge, nested(20), leaf(-1, 30, 12_345, u64::MAX)] {
        let whole = value.pretty(400);
        for room in 1..200 {
            let text = value.pretty(room);
            assert!(text.chars().count() <= room, "{text} in {room}");
            assert!(text == whole || text.contains('…'), "{text}");
        }
    }
}

#[test]
fn an_oversized_form_is_written_as_named_subforms() {
    let pairs = [("g1", "{0|-1}"), ("g2", "{1|g1}")].map(|(name, text)| (name.into(), text.into()));
    assert_eq!(nested(2).subforms(), pairs);

    let switch = |digits: usize| {
        let number = Dyadic::from(IBig::from(10).pow(digits - 1));
        braces(&[&number.into()], &[&Value::from(0)])
    };
    assert_eq!(switch(99_996).plain().map(|text| text.len()), Some(100_000));
    assert_eq!(switch(99_997).plain(), None);
    assert_eq!(switch(99_997).to_string(), format!("g1 = 1{}; {{g1|0}}", "0".repeat(99_996)));
}
