use fastrand::Rng;
use hackenbush_core::{EdgeId, StalkError};
use hackenbush_formats::{
    Cause, Drawing, PositionError, ReadOptions, parse_cut, parse_height, parse_stalk, read,
};

use crate::{place, show};

fn letters(word: &str) -> String {
    parse_stalk(word).unwrap().letters().map(char::from).collect::<String>().to_lowercase()
}

#[test]
fn words_expand_upward() {
    assert_eq!(letters("B(RB^2)^2 G^(3)"), "brbbrbbggg");
    assert_eq!(letters(" lLeErb "), "bbggrb");
    assert_eq!(letters("(B^0)^99999999999999999999999 (G^99999999999)^0 R"), "r");
    assert_eq!(letters("(G^100)^100").len(), 10_000);
}

#[test]
fn stalks_and_heaps_stand_side_by_side() {
    let stalks = Drawing::from_stalks("BR + g").unwrap();
    assert_eq!(show(&stalks), "ground: ground 1.1 blue, 1.1 1.2 red, ground 2.1 green");
    let heaps = Drawing::from_nim(&["0", "2"]).unwrap();
    assert_eq!(show(&heaps), "ground: ground 2.1 green, 2.1 2.2 green");
}

#[test]
fn errors_point_at_the_place() {
    for (text, column) in
        [("BRxB", 3), ("B + ", 5), ("(BR", 4), ("B)", 2), ("B^2^3", 4), ("B^", 3), ("()", 2)]
    {
        assert_eq!(place(&Drawing::from_stalks(text).unwrap_err()), [1, column, 1], "{text}");
    }
    assert_eq!(place(&Drawing::from_nim(&["12", "-3"]).unwrap_err()), [1, 4, 1]);
}

#[test]
fn a_word_of_over_ten_thousand_edges_takes_one_number() {
    let count = |text| Drawing::from_stalks(text).unwrap().edge_count();
    assert_eq!(["B G^9999", "B G^10000", "(BR)^w B + G"].map(count), [10_000, 1, 2]);
    let heaps = Drawing::from_nim(&["10^30", "2", "ω·2 + 4"]).unwrap();
    let words = heaps.edges().map(|edge| edge.stalk.map_or(String::new(), ToString::to_string));
    assert!(words.eq([&format!("G^1{}", "0".repeat(30)), "", "", "G^(w*2+4)"]));
}

#[test]
fn heights_follow_the_arithmetic_of_ordinals() {
    for (text, expected) in [
        ("1+w", "omega"),
        ("omega+w+1+2", "omega*2+3"),
        ("(w+1)*2", "omega*2+1"),
        ("w^w^2", "omega^(omega^2)"),
        ("w^0*5+w*0", "5"),
        ("18446744073709551615+1", "18446744073709551616"),
    ] {
        assert_eq!(parse_height(text).unwrap().to_string(), expected);
    }
    assert_eq!(parse_height("2*w").unwrap_err().help(), Some("put the number last, as in w*2"));
}

/// Spaces between all the signs keep a word from the parser's quick way.
#[test]
fn a_word_reads_the_same_with_spaces_and_when_printed() {
    let big = "9999999999999999999";
    let signs =
        ["w", "w", "w", "+", "+", "*", "^", "0", "2", "3", big, "18446744073709551617", ")"];
    let mut rng = Rng::with_seed(1);
    let words = (0..6000).filter(|_| {
        let mut count: Vec<_> = (0..rng.usize(1..8)).map(|_| rng.choice(signs).unwrap()).collect();
        count.dedup_by(|a, b| [*a, *b].iter().all(|sign| sign.starts_with(char::is_numeric)));
        let [tight, loose] =
            [format!("G^({})", count.concat()), format!("G ^ ({} )", count.join(" "))]
                .map(|text| parse_stalk(&text).ok());
        assert_eq!(tight, loose, "{count:?}");
        let word = tight.filter(|word| !word.is_empty());
        word.inspect(|word| assert_eq!(parse_stalk(&word.to_string()).as_ref(), Ok(word))).is_some()
    });
    assert!(words.count() > 400);
}

#[test]
fn a_cut_names_an_edge_and_perhaps_a_height() {
    assert_eq!(parse_cut(" 7 "), Ok(EdgeId::from_index(6).into()));
    assert_eq!(parse_cut("2@omega*2+4").unwrap().to_string(), "2@w*2+4");
    for (text, column) in [("0", 1), ("@3", 1), ("2@", 3), ("2@w-1", 4), ("4294967297", 1)] {
        assert_eq!(place(&parse_cut(text).unwrap_err())[1], column, "{text}");
    }
}

#[test]
fn an_infinite_stalk_must_be_an_upright_bridge() {
    let error = |text: &str| {
        read(text.as_bytes(), &ReadOptions::default()).unwrap().drawings[0].position().err()
    };
    let second = EdgeId::from_index(1);
    for text in ["0 a\n0 a G^w", "0 a\na a G^w", "0 a\na ground G^w"] {
        assert_eq!(error(text), Some(PositionError::Stalk(StalkError::OnCycle(second))));
    }
    assert!(error("0 a\nb a G^w").unwrap().help().unwrap().contains("upside down"));
    assert_eq!(error("0 a\na 0 G^100000\na b G^w\nb c"), None);
}

#[test]
fn absurd_words_are_refused() {
    let cause = |text: &str| Drawing::from_stalks(text).unwrap_err().cause().clone();
    let tower = format!("G^({}w)", "w^".repeat(100_000));
    let digits = format!("G^{}", "9".repeat(200_000));
    for text in [&"(".repeat(100_000), &tower, &digits, &"(B^w R^w)^2000".repeat(100)] {
        assert!(matches!(cause(text), Cause::TooMany { .. }));
    }
    for text in ["G^(9^9^9)", "(B^w R)^w", "(BR)^(w^2)", "(B^w R)^1000000000"] {
        assert!(matches!(cause(text), Cause::Beyond(_)), "{text}");
    }
}

#[test]
fn a_few_signs_cannot_stand_for_a_huge_height() {
    assert_eq!(parse_height("10^4000").unwrap().to_string().len(), 4001);
    for text in ["9^99999", "w^(2^20000)", "(w+1)^250"] {
        assert!(matches!(parse_height(text).unwrap_err().cause(), Cause::Beyond(_)), "{text}");
    }
}

#[test]
fn no_word_is_read_that_could_not_be_read_back() {
    let most = "9".repeat(100_000);
    let tower = format!("G^({}w)", "w^".repeat(63));
    for text in [tower, format!("G^({most}*1)")] {
        let word = parse_stalk(&text).unwrap();
        assert_eq!(parse_stalk(&word.to_string()), Ok(word));
    }
    for text in [
        format!("G^({most}+1)"),
        format!("G^({most}*2)"),
        format!("(G^{most})^2"),
        format!("G^(w^{most}*w)"),
        format!("G^({}1)", "(w+1)*".repeat(300)),
    ] {
        assert!(matches!(parse_stalk(&text).unwrap_err().cause(), Cause::TooMany { .. }));
    }
}

#[test]
fn infinitely_many_twigs_are_read_and_written() {
    use hackenbush_formats::{Drawing, Format, ReadOptions, parse_stalk, read, write};

    let words = |drawing: &Drawing| -> Vec<_> {
        drawing.edges().map(|edge| edge.stalk.map(ToString::to_string)).collect()
    };
    let drawing = Drawing::from_stalks("B R*w + g × ω + B^w B*omega").unwrap();
    let expected = [None, Some("R*w"), Some("G*w"), Some("B^w"), Some("B*w")];
    assert_eq!(words(&drawing), expected.map(|word| word.map(str::to_owned)));
    let mut held = 0;
    for written in Format::ALL.iter().filter_map(|&format| write(&drawing, format).ok()) {
        let back = read(written.text.as_bytes(), &ReadOptions::default()).unwrap();
        assert_eq!(words(&back.drawings[0]), words(&drawing), "{}", written.text);
        held += 1;
    }
    assert!(held >= 5, "only {held} formats hold twigs");
    for wrong in ["B*3", "B*w R", "(B*w)^2", "(BR)*w", "B^2*w", "B*w^2", "B*w*2", "B*w+1"] {
        assert!(Drawing::from_stalks(wrong).is_err(), "{wrong}");
    }
    assert!(parse_stalk("B R*w").is_err());
}
