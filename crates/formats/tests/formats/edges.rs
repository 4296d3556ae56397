use hackenbush_formats::{Cause, Note, ReadOptions, read};

use crate::{place, read_with, refusal, shown};

fn notes(text: &str) -> Vec<Note> {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().notes
}

#[test]
fn spacing_comments_and_line_ends_change_nothing() {
    for text in [
        "0 a blue\na b red\na c",
        "\u{feff}0 a blue\r\na b red\r\na c\r\n",
        "0 a blue\ra b red\ra c\r",
        "# title\n\n  0\ta \t BLUE# trunk\na\u{a0}b Red \na c # twig\n\n",
    ] {
        assert_eq!(shown(text), "0: 0 a blue, a b red, a c green", "{text:?}");
    }
    assert_eq!(shown("# nothing\n"), ": ");
}

#[test]
fn every_colour_name_is_read_in_any_case() {
    for names in ["blue b l left azure", "red r right", "green g e neutral"] {
        let colour = names.split(' ').next().unwrap();
        for name in names.split(' ').flat_map(|name| [name.to_owned(), name.to_uppercase()]) {
            assert_eq!(shown(&format!("0 1 {name}")), format!("0: 0 1 {colour}"));
        }
    }
}

#[test]
fn black_depends_on_the_other_colours() {
    assert_eq!(shown("0 1 black\n1 2 azure\n1 3"), "0: 0 1 red, 1 2 blue, 1 3 green");
    assert_eq!(shown("0 1 black\n1 2 Black"), "0: 0 1 green, 1 2 green");
    assert_eq!(notes("0 1 black"), [Note::BlackIsNeutral]);
    for others in ["1 2 red", "1 2", "1 2 blue\n1 3 red", "1 2 BR"] {
        let error = refusal(format!("0 1 black\n{others}"));
        assert_eq!((error.cause(), place(&error)), (&Cause::AmbiguousBlack, [1, 5, 5]));
    }
}

#[test]
fn numbers_are_names_like_any_other() {
    let text = "0 7\n7 1000000000\n7 007\n007 99999999999999999999999\n4294967303 7";
    assert_eq!(shown(text), format!("0: {} green", text.replace('\n', " green, ")));
    assert_eq!(notes(text), [Note::SimilarNames(["7".into(), "007".into()])]);
}

#[test]
fn a_named_ground_replaces_the_usual_one() {
    let text = "0 a\nground a\nb a";
    let on = |names: &[&str]| read_with(text, &ReadOptions::default().ground(names.to_vec()));
    assert!(shown(text).starts_with("0 ground:"));
    assert!(on(&["b", "a"]).unwrap().starts_with("a b:"));
    assert_eq!(on(&["b", "c"]).unwrap_err().cause(), &Cause::UnknownGround("c".into()));
}

#[test]
fn a_word_stands_for_its_edges() {
    let expected = "0: 0 a green, a joint#2 blue, joint#2 joint#3 red, joint#3 b red, b c green";
    assert_eq!(shown("0 a\na b B R^2\nb c"), expected);
    assert_eq!(place(&refusal("0 a B(R^x)")), [1, 9, 1]);
}

#[test]
fn any_usual_separator_will_do() {
    for row in [
        [
            "0,1,blue",
            "0, 1, b",
            "0;1;blue;;",
            "0 | 1 | L",
            "0\t1\tblue\t",
            "0,\t1,\tblue",
            "0 1 b;",
        ],
        ["0-1 blue", "0 - 1 b", "0 -> 1 b", "0--1 blue", "0→1 blue", "0–1,blue", "0 -- 1\tblue"],
        ["0,1 b", "0 1, b", "0 1\tb", "0\t1 b", "0\t\t1\t\tb", "0,1,b # x,y", "0 1 b,"],
        [
            "\"0\",\"1\",\"b\"",
            "'0' '1' b",
            "“0” “1” b",
            "0.0 1.00 b",
            "0,0;1,0;b",
            "0 \" 1\" b",
            "0 1 'b'",
        ],
    ]
    .as_flattened()
    {
        assert_eq!(shown(row), "0: 0 1 blue", "{row}");
        assert_eq!(shown(&format!("1 2 red\n,,\n{row}")), "0: 1 2 red, 0 1 blue", "{row}");
    }
    assert_eq!(shown("0-a\na-b r\nb-c B R^w"), "0: 0 a green, a b red, b c blue");
    assert_eq!(shown("0E+00 1e+05"), "0: 0 100000 green");
    assert_eq!(shown("0.000e+00 1.200e+01"), "0: 0 12 green");
}

#[test]
fn names_keep_their_spaces_and_signs() {
    for (text, expected) in [
        ("0,left foot,b\nleft foot,c", "0: 0 left foot blue, left foot c green"),
        ("0\tleg l\tred", "0: 0 leg l red"),
        ("0 left-foot\nleft-foot b red", "0: 0 left-foot green, left-foot b red"),
        ("0 \"a, \"\"b\"\" #1\" red # c", "0: 0 a, \"b\" #1 red"),
        ("0 -1\n-1 a'\na' 1.5", "0: 0 -1 green, -1 a' green, a' 1.5 green"),
        ("u v\n0 u", "0: u v green, 0 u green"),
        ("0 from\nfrom to", "0: 0 from green, from to green"),
        ("from to {'color': 'red'}\n0 to", "0: from to red, 0 to green"),
    ] {
        assert_eq!(shown(text), expected, "{text}");
    }
}

#[test]
fn attributes_from_networkx_give_the_colour() {
    let text = "0 1 {'color': 'blue'}\n1 2 {}\n1,3,{'w': [1, 2], 'n': \"#}'\", 'color': 'r'} # c";
    assert_eq!(shown(text), "0: 0 1 blue, 1 2 green, 1 3 red");
}

#[test]
fn what_might_be_misread_is_refused() {
    let lines: [&[&str]; 8] = [
        &["1,2,blue,3", "1,,b", ",1,2", "1\t\tb", "1,2;b", "1 2, 2 3", "1,left foot", "1: 2"],
        &["1-2 b", "1-2 BR", "1-2-3", "1- 2", "1 <- 2", "1 blue", "1,red", "1 G^w", "(1, 2)"],
        &["1.000 2", "1.2E+11 2", "1 Ground", "1 \u{feff}2", "1", "1 2 3", "% x", "1 \"2"],
        &["1 a#2 red", "1 2 #100", "1,2,#808080", "1,a #2", "1,a # 2,red", "#N/A,2,red"],
        &["1 2 ble", "1 2 br", "1 2 LE", "1 2 B^0", "1 2 red 5", "1 2 g^w", "1 2 B+R"],
        &["1\t2 ble", "1 2\tble", "1,2 ble", "1 2 {'c': 'red'}", "1 2 {'color': 'pink'}"],
        &["1 2 {'color': 'red'", "1 2 {'color': 'red'} b", "1 2 {'color': 'r', 'colour': 'b'}"],
        &["1 2 {'color'}", "1 2 {", "My dog,,", "０ 1", "1E+11 2"],
    ];
    for line in lines.concat() {
        let read = read_with(format!("0 1 red\n{line}\n"), &ReadOptions::default());
        assert_eq!(read.map_err(|error| place(&error)[0]), Err(2), "{line}");
    }
}

#[test]
fn rows_that_disagree_on_a_sign_are_refused() {
    for text in ["0 a-b red\na-b red", "0,a\n0,leg left", "0\ta\n0\tleg l", "0,a b,r\na b,r"] {
        let error = refusal(text);
        assert!(matches!(error.cause(), Cause::Ambiguous(_)), "{text}");
        assert_eq!(place(&error)[0], 2, "{text}");
    }
}

#[test]
fn near_misses_get_a_note() {
    assert_eq!(notes("Figure 1\n0 1 red"), [Note::NoTitle("Figure 1".into())]);
    assert_eq!(notes("Fork 0\nFork 1"), []);
    assert_eq!(notes("0 fork\n0 Fork"), [Note::SimilarNames(["fork".into(), "Fork".into()])]);
    assert_eq!(notes("0 1.0\n1 1.1"), [Note::Rounded("1.0".into())]);
    assert_eq!(notes("0 1.0\n1 2"), []);
    assert_eq!(notes("0,NA"), [Note::MissingValue("NA".into())]);
}

#[test]
fn the_usual_encodings_are_read() {
    let text = "0 pâte blue\r\npâte € red";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 5] = [
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"0 p\xe2te blue\np\xe2te \x80 red".into(),
    ];
    for bytes in files {
        assert_eq!(read_with(bytes, &ReadOptions::default()).unwrap(), shown(text));
    }
    assert_eq!(refusal(b"0 p\xe2te\np\xc3\xa2te 1").cause(), &Cause::Encoding);
    assert!(refusal(b"PK\x03\x04").help().unwrap().contains("CSV"));
}

#[test]
fn an_error_gives_its_place_and_the_likely_fix() {
    let error = refusal("0 1 blue\r\n\r\n1 é rde\r\n");
    assert_eq!(error.to_string(), "`rde` is not a colour");
    assert_eq!((place(&error), error.help()), ([3, 5, 3], Some("did you mean red?")));
    assert_eq!(error.place().unwrap().text, "1 é rde");
}

#[test]
fn a_long_line_is_clipped_around_the_fault() {
    let error = refusal(format!("0 {} x\u{1b}{}", "a".repeat(5000), "y".repeat(5000)));
    let place = error.place().unwrap();
    assert_eq!(place.column, 5004);
    assert!(place.text.chars().skip(place.offset).collect::<String>().starts_with("x\u{fffd}y"));
    assert!(place.text.len() < 200 && error.to_string().len() < 100);
}
