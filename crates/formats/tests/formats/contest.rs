use hackenbush_formats::{Cause, Format, ReadOptions};

use crate::{read_with, refusal, shown};

fn read_as(format: Format, text: &str) -> String {
    read_with(text, &ReadOptions::default().format(format)).unwrap()
}

#[test]
fn a_header_of_one_or_two_numbers_starts_a_case() {
    assert_eq!(shown("3\n1 2 0\n2 03 1\n"), "1: 1 2 blue, 2 3 red");
    assert_eq!(shown("2 2\n1 2\n2 2\n"), "1: 1 2 green, 2 2 green");
    assert_eq!(shown("1000000000 1\n1 1000000000\n"), "1: 1 1000000000 green");
    assert_eq!(shown("1\n"), ": ");
}

#[test]
fn cases_follow_each_other_with_or_without_a_count() {
    let (trees, graphs) = ("2\n1 2\n3\n1 3\n3 2\n", "2 1\n1 2\n3 2\n1 3\n3 2\n");
    let expected = "1: 1 2 green | 1: 1 3 green, 3 2 green";
    for cases in [trees, graphs] {
        assert_eq!(read_as(Format::Contest, cases), expected);
        assert_eq!(shown(&format!("2\n{cases}")), expected);
    }
    assert_eq!(shown("1\n2\n1 2\n"), "1: 1 2 green");
    assert_eq!(shown("1\n2 1\n1 2\n"), "1: 1 2 green");
}

#[test]
fn a_pair_that_does_not_fit_what_follows_is_an_edge() {
    assert_eq!(shown("2 1\n0 3"), "0: 2 1 green, 0 3 green");
    assert_eq!(shown("2 2\n0 1"), "0: 2 2 green, 0 1 green");
    assert_eq!(shown("2 1\n0 a"), "0: 2 1 green, 0 a green");
}

#[test]
fn a_pair_that_could_be_either_is_refused() {
    assert_eq!(refusal("2 1\n0 2").cause(), &Cause::AmbiguousFormat);
    let grounded = ReadOptions::default().ground(["2"]);
    assert_eq!(read_with("2 1\n1 2", &grounded).unwrap_err().cause(), &Cause::AmbiguousFormat);
    assert_eq!(read_with("2 1\n1 2", &grounded.format(Format::Contest)).unwrap(), "2: 1 2 green");
    assert_eq!(read_as(Format::Edges, "2 1\n0 2"), "0: 2 1 green, 0 2 green");
}

#[test]
fn a_case_must_keep_to_its_header() {
    let ends_early = Cause::EndsEarly { items: "edges", promised: 999_999_999_998, found: 1 };
    assert_eq!(refusal("999999999999\n1 2 0\n").cause(), &ends_early);
    for (text, line) in [
        ("3\n1 2\n2 4\n", 3),
        ("3\n1 2\n0 3\n", 3),
        ("3\n1 2 0\n2 3\n", 3),
        ("3\n1 2\n2 3 1\n", 3),
        ("3 2\n1 2 0\n2 3 2\n", 3),
        ("2\n1 2 0\n2 1 0\n", 3),
        ("3\n2\n1 2\n", 1),
        ("0\n", 1),
    ] {
        assert_eq!(refusal(text).place().map(|place| place.line), Some(line), "{text:?}");
    }
}

#[test]
fn formats_parse_from_their_names() {
    for &format in Format::ALL {
        assert_eq!(format.to_string().parse(), Ok(format));
    }
    assert!("xlsx".parse::<Format>().unwrap_err().to_string().contains("edges, csv, contest"));
}
