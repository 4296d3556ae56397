//! Malformed and absurd input.

use fastrand::Rng;
use hackenbush_calc::{evaluate, parse_value};
use hackenbush_values::{Budget, Limit};

use crate::value;

#[test]
fn an_error_points_at_its_place() {
    for (text, fault, message) in [
        ("", "", "expected a value"),
        ("1 +", "", "expected a value"),
        ("2 + {1|(0}", "}", "expected an operator or `)`"),
        ("2 + {1|0", "{", "never closed"),
        ("1)", ")", "expected an operator or the end"),
        ("{1,|0}", "|", "expected a value"),
        ("{1,2}", "}", "between Blue's options and Red's"),
        ("{3|2|1}", "|", "which divides the game first"),
        ("(1,2)", "(1,2)", "one value"),
        ("3 *2", "*", "a star or a product"),
        ("2*^", "*", "a star or a product"),
        ("3 ^2", "^", "an up or a power"),
        ("2ω↑", "↑", "unclear"),
        ("1.2.3", ".", "decimal point"),
        ("*2.5", ".", "decimal point"),
        ("1/2w", "w", "above or below"),
        ("ω + lost", "lost", "nothing is called"),
        ("vv = 1", "vv", "has a meaning already"),
        ("5/(1-1)", "/", "divided by 0"),
        ("1/(w+1)", "/", "several powers"),
        ("2**(1/2)", "**", "not whole"),
        ("^ × *", "×", "only by an integer"),
        ("*(1/2)", "*(1/2)", "whole number or an ordinal"),
        ("{w|0}", "{w|0}", "infinite value"),
        ("pow(^)", "pow(^)", "two values"),
        ("stalks(B^ω + RX)", "X", "expected B, R or G"),
        ("stalks(B(R)", "(", "never closed"),
        ("file(a)", "a", "cannot be read here"),
        ("1 < 2", "1 < 2", "not a value"),
        ("w^w^…", "…", "expected a value"),
        ("{1|{…}}", "…", "expected a value"),
    ] {
        let error = parse_value(text).expect_err(text);
        assert_eq!(&text[error.span()], fault, "{text}: {error}");
        assert!(error.to_string().contains(message), "{text}: {error}");
    }
}

#[test]
fn what_reads_two_ways_is_refused_with_both_spellings() {
    for (text, arithmetic, game) in [
        ("5/2^6", "5/2**6", "5/2+^6"),
        ("2^10", "2**10", "2+^10"),
        ("3^2^2", "3**2", "3+^2"),
        ("2^ 10", "2**10", "2+^10"),
        ("1/2^{10}", "1/2**(10)", "1/2+^10"),
        ("0.5^3", "0.5**3", "0.5+^3"),
        ("w + 1/2^3", "1/2**3", "1/2+^3"),
        ("{1/2^3|0}", "1/2**3", "1/2+^3"),
        ("2²^3", "2²**3", "2²+^3"),
        ("2^-2", "2**-2", "2+^ -2"),
        ("2^ -2", "2**-2", "2+^ -2"),
        ("↑^2", "^<2>", "^+^2"),
        ("↑^{3}", "^<3>", "^+^3"),
        ("↓ ^ 2", "v<2>", "v+^2"),
        ("v^2", "v<2>", "v+^2"),
        ("2*-3", "2×-3", "2+*-3"),
        ("2* -3", "2×-3", "2+*-3"),
        ("0.5*2", "0.5×2", "0.5+*2"),
    ] {
        let error = parse_value(text).expect_err(text);
        let help = error.help().unwrap_or_default();
        let shows = |spelling| help.contains(&format!(" {spelling} "));
        assert!(shows(arithmetic) && shows(game), "{text}: {help}");
        assert_ne!(value(arithmetic), value(game), "{text}");
    }
    for (text, power) in
        [("2 ^ 10", "1024"), ("2^(10)", "1024"), ("(1/2)^3", "1/8"), ("w/2^3", "w/8")]
    {
        assert_eq!(value(text), value(power), "{text}");
    }
    assert!(parse_value("n = 3; 2^-n").unwrap_err().help().unwrap().contains("2**-n"));
}

#[test]
fn absurd_nesting_is_an_error() {
    for (open, close) in
        [("(", ")"), ("{", "|}"), ("-", ""), ("w^", ""), ("1:", ""), ("tiny(", ")")]
    {
        let text = format!("{}1{}", open.repeat(100_000), close.repeat(100_000));
        assert!(parse_value(&text).unwrap_err().to_string().contains("nested at most"), "{open}");
    }
}

#[test]
fn absurd_sizes_end_with_a_limit() {
    let tower = "w^".repeat(500) + "w";
    for text in [
        &tower,
        "*1000000000 + {1|0}",
        "v1000000000 + {1|0}",
        "*:^1000000000",
        "9**9**9",
        "1/2**1000000000000",
        "(w+1)**1000000",
        "1:-10**12",
        "^<1000000000>",
        "10**5000 × {1|0}",
        "stalks(B R^1000000000000)",
    ] {
        let error = evaluate(text, &Budget::new(100 << 20)).unwrap_err();
        assert_eq!(error.limit(), Some(Limit::Size), "{text}");
    }
    let stopped = Budget::unlimited().watched_by(|| Some(Limit::Time));
    assert_eq!(evaluate("1", &stopped).unwrap_err().limit(), Some(Limit::Time));
}

#[test]
fn big_numbers_and_nimbers_are_not_unfolded() {
    for (text, same) in [
        ("*1000000000000 + *1000000000001", "*"),
        ("10**30 + {1|0} - 10**30", "{1|0}"),
        ("mean({1|*1000000000000})", "1/2"),
        ("mean({*1000000000000|-1})", "-1/2"),
        ("{10**30|}", "10**30 + 1"),
        ("10**30 × ^*", "^1000000000000000000000000000000"),
        ("(10**30):1", "10**30 + 1"),
        ("birthday(v1000000000000)", "1000000000001"),
        ("atomic_weight(^1000000000000*1000000000000)", "10**12"),
        ("mean(10**30 × {1|0})", "10**30/2"),
    ] {
        assert_eq!(evaluate(text, &Budget::new(1 << 20)), Ok(value(same)), "{text}");
    }
}

#[test]
fn any_jumble_gives_a_value_that_reads_back_or_an_error_inside_it() {
    let parts: Vec<&str> = "0 1 2 3 w ω * * ^ v ↑ ⇓ + - ± / × : ** ( ) { } | || , . ; = < > [ ] ² ⁻ √ ⧾ a tiny( nim( ' # \n \t"
        .split(' ')
        .collect();
    let (mut rng, mut answered) = (Rng::with_seed(3), 0);
    for _ in 0..20_000 {
        let text: String = (0..rng.u8(1..8)).map(|_| parts[rng.usize(..parts.len())]).collect();
        match evaluate(&text, &Budget::new(1 << 20)) {
            Ok(found) => {
                assert_eq!(value(&found.to_string()), found, "{text}");
                answered += 1;
            }
            Err(error) => {
                assert!(text.get(error.span()).is_some() && error.place(&text).line > 0, "{text}")
            }
        }
    }
    assert!(answered > 500, "{answered}");
}

#[test]
fn stalk_words_do_not_unfold_beyond_the_budget() {
    let fallen = format!("picture(0 a; {})", "b c G^9999;".repeat(2000));
    let stalks = format!("stalks({})", ["G^9999"; 4000].join("+"));
    let heaps = format!("nim({})", ["9999"; 4000].join(","));
    for text in [fallen, stalks, heaps] {
        let error = evaluate(&text, &Budget::new(1 << 20)).unwrap_err();
        assert_eq!(error.limit(), Some(Limit::Memory), "{text:.20}");
    }
}
