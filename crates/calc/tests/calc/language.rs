//! What each piece of notation means.

use std::cmp::Ordering::{Equal, Greater, Less};

use hackenbush_calc::{Calculation, Calculator};
use hackenbush_values::Budget;

use crate::value;

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, plain) in cases {
        assert_eq!(value(text).to_string(), *plain, "{text}");
    }
}

#[test]
fn after_a_finite_number_come_stars_and_ups() {
    check(&[
        ("5*3", "5*3"),
        ("2+^3", "2+^3"),
        ("-1/2↑3*2", "-1/2+^3*2"),
        ("1/2v3", "1/2v3"),
        ("2^ - 1", "1^"),
        ("2^+1", "3^"),
        ("^ - ^3", "vv"),
        ("-1^", "-1^"),
        ("-3/4vv*5", "-3/4vv*5"),
        ("4 - 1^", "3v"),
        ("2* - 1", "1*"),
        ("3/2**4*", "3/16*"),
        ("1/2³↓4∗", "1/8v4*"),
        ("2 × 1/2^", "1^^"),
        ("*^", "^*"),
        ("1 *", "1*"),
        ("{2|0}*", "{2*|*}"),
    ]);
}

#[test]
fn elsewhere_they_are_products_and_powers() {
    check(&[
        ("5 * 3", "15"),
        ("2**3**2", "512"),
        ("2 * 3**2", "18"),
        ("a1 = 3; a1^2", "9"),
        ("a = 3; 2^a", "8"),
        ("a = 3; (a+1)^2", "16"),
        ("mean(3)^2", "9"),
        ("(w+1)^2", "omega^2+2*omega+1"),
        ("(1+1)*7", "14"),
        ("7*(1+1)", "14"),
        ("3*w", "3*omega"),
        ("w^2*3", "3*omega^2"),
        ("w/2*3", "3*omega/2"),
        ("w^-2", "1/omega^2"),
        ("-w^2", "-omega^2"),
        ("w*-1", "-omega"),
        ("2ω²/3 − √ω", "2*omega^2/3-omega^(1/2)"),
        ("(w+1)×(w-1)", "omega^2-1"),
        ("(w+1)**3/w", "omega^2+3*omega+3+1/omega"),
        ("(w^2)^(1/4)", "omega^(1/2)"),
        ("(-2/3)**-3", "-27/8"),
        ("(-1)**(10**30+1)", "-1"),
        ("-2**2", "-4"),
        ("3 × ^*", "^3*"),
        ("-3*{2|0}", "{-2|-4}"),
        ("*omega*2", "*(omega*2)"),
        ("*(w)×2", "0"),
        ("omega+*2", "omega+*2"),
    ]);
}

#[test]
fn decimals_are_exact() {
    check(&[
        ("0.75", "3/4"),
        ("-.5", "-1/2"),
        ("-2.0625", "-33/16"),
        ("3.000", "3"),
        ("0.1", "1/10"),
        ("0.1 + 0.2 - 0.3", "0"),
        ("1/0.25", "4"),
        ("1.5**2", "9/4"),
        ("0.5 * 3", "3/2"),
        ("3 * .5", "3/2"),
        ("0.5*", "1/2*"),
        ("{0.25|1.5}.Mean", "1"),
        ("w^0.5", "omega^(1/2)"),
        ("0.00000095367431640625", "1/1048576"),
    ]);
}

#[test]
fn braces_bars_and_switches() {
    check(&[
        ("{|}", "0"),
        ("{4|}", "5"),
        ("{0||0|}", "1/2"),
        ("{ 0, * |\n 0 } # up star", "^*"),
        ("{9|||7||5|3}", "{9|{7|{5|3}}}"),
        ("{9|7||5|3}", "{{9|7}|{5|3}}"),
        ("±3/4", "{3/4|-3/4}"),
        ("5+-2", "{7|3}"),
        ("5+ -2", "3"),
        ("+-{2,2*}", "{2,2*|-2,-2*}"),
        ("+-(2,2*)", "{2,2*|-2,-2*}"),
        ("+-{4|2}", "{{4|2}|{-2|-4}}"),
        ("{1/3|2/3}", "1/2"),
        ("{w|}", "omega+1"),
        ("{0|1/w}", "1/(2*omega)"),
        ("{w-1|w}", "omega-1/2"),
    ]);
}

#[test]
fn ordinal_sums() {
    check(&[
        ("1:-1:1", "3/4"),
        ("*:1", "^*"),
        ("1:1 + 1", "3"),
        ("1:-w", "1/omega"),
        ("w:-w+*", "omega/2+*"),
        ("(*5):*w", "*omega"),
        ("(*w):*5", "*(omega+5)"),
        ("(2/3):1*", "2/3+1/omega+*"),
    ]);
}

#[test]
fn names_from_cgsuite() {
    for (text, same) in [
        ("Tiny(5)", "{0||0|-5}"),
        ("⧿₅", "{5|0||0}"),
        ("-2Tiny(1/4)", "-2 + {0||0|-1/4}"),
        ("(1/4).Tiny", "⧾(1/4)"),
        ("^<1>", "^"),
        ("^[4]", "^ + ^<2> + ↑³ + ^.Pow(4)"),
        ("v[3]*", "* - (^:2)"),
        ("7v<3>", "7 - ^[3] + PowTo(^, 2)"),
        ("{0|^<2>}.PowTo(3)", "{0|^<2>}:2"),
        ("g := {8|2}; g.Mean + g.Temperature", "left_stop({8|2})"),
        ("⇑*3.AtomicWeight", "RightStop({8|2})"),
        ("birthday(2/3)", "w"),
    ] {
        assert_eq!(value(text), value(same), "{text}");
    }
}

#[test]
fn pictures_are_values() {
    check(&[
        ("stalks(B(RB)^w + GG)", "2/3+*2"),
        ("stalks( 'BRRB' ) × 8", "3"),
        ("nim(1, 2, w + 4)", "*(omega+7)"),
        ("nim(4 1)", "*5"),
        ("picture(0 a blue; a b red; a c red)", "1/4"),
        ("example(dog) - example(\"dog\")", "0"),
    ]);
    let mut calculator = Calculator::default().files(|name| Ok(format!("0 a {name}").into()));
    let answer = calculator.calculate("file(RB)", &Budget::unlimited());
    assert_eq!(answer, Ok(Some(Calculation::Value(value("-1/2")))));
}

#[test]
fn comparisons() {
    let pairs = [
        ("^", "1/w", Some(Less)),
        ("*w", "*w", Some(Equal)),
        ("⇑", "*", Some(Greater)),
        ("^", "*", None),
    ];
    for (sign, truths) in [
        ("<", "+---"),
        ("<=", "++--"),
        ("==", "-+--"),
        ("≥", "-++-"),
        (">", "--+-"),
        ("!=", "+-++"),
        ("<>", "---+"),
        ("||", "---+"),
        ("<|", "+--+"),
        ("|>", "--++"),
        ("?", "????"),
    ] {
        for ((left, right, order), truth) in pairs.into_iter().zip(truths.chars()) {
            let text = format!("{left} {sign} {right}");
            let answer = Calculator::default().calculate(&text, &Budget::unlimited());
            let Ok(Some(Calculation::Comparison(found))) = answer else { panic!("{text}") };
            assert_eq!(
                (found.order, found.holds),
                (order, (truth != '?').then_some(truth == '+')),
                "{text}"
            );
        }
    }
}

#[test]
fn a_calculator_keeps_its_names_through_errors() {
    let mut calculator = Calculator::default();
    let mut ask = |text| calculator.calculate(text, &Budget::unlimited()).ok();
    let is = |text| Some(Some(Calculation::Value(value(text))));
    assert_eq!(ask("a = {3||2|1}; b = w"), is("w"));
    assert_eq!(ask("a = 0; 1/0"), None);
    assert_eq!(ask("  # nothing"), Some(None));
    assert_eq!(ask("a + ans + b"), is("{3||2|1} + 2w"));
}
