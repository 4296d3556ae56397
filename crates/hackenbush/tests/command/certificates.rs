//! `solve --certificate` and `verify`.

use std::fs;

use hackenbush_testkit::{Colours, Family};
use serde_json::json;

use crate::support::{picture, run, run_in};

#[test]
fn what_solve_answers_verify_confirms() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, input: &str| run_in(folder.path(), arguments, input);
    for (colours, options) in [
        (Colours::BlueRed, ""),
        (Colours::BlueRed, "--cut 2"),
        (Colours::Green, ""),
        (Colours::Mixed, ""),
        (Colours::Jungle, "--rules misere"),
        (Colours::BlueRed, "--rules childish"),
    ] {
        let edges = picture(Family::Cubic, 10, colours);
        let solved = run(&format!("solve - --json --certificate proof {options}"), &edges);
        let (solved, proved) =
            (solved.expect(0, "proves").json(), run("verify proof --json", "").json());
        let has_value = colours == Colours::BlueRed && !options.contains("rules");
        assert_eq!(proved["value"], if has_value { solved["value"].clone() } else { json!(null) });
        assert_eq!(proved["outcome"], solved["outcome"]);
        let again = format!("solve - --json --rules {}", proved["rules"].as_str().unwrap());
        assert_eq!(run(&again, &proved["picture"].to_string()).json()["value"], solved["value"]);
    }
}

#[test]
fn a_stored_certificate_passes_and_a_false_one_has_status_1() {
    let text = &fs::read_to_string("tests/samples/version-1/certificate.txt").unwrap();
    assert!(run("verify -", text).answer().contains("the value is 1/4"));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("verify -", utf16).answer(), run("verify -", text).answer());
    for damaged in [text.replace("claim value 1/4", "claim value 1/2"), String::new()] {
        assert_eq!(run("verify -", damaged).expect(1, "proves nothing: line").stdout, "");
    }
    run("verify -", [0xff, 0, 0xfe]).expect(1, "line 1");
    run("verify no-such-file", "").expect(2, "cannot read");
}

#[test]
fn no_file_is_written_without_a_proof_or_over_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, input: &str| run_in(folder.path(), arguments, input);
    let endless = run("solve --stalks BR^w --only value --certificate proof", "");
    assert_eq!(endless.expect(2, "certificates lack").stdout, "1/omega\n");
    let hard = picture(Family::Grid, 200, Colours::BlueRed);
    run("solve - --time-limit 0.2 --certificate proof", &hard).expect(3, "time limit");
    run("solve - --format graph6 --certificate proof", "A_\nA_\n").expect(2, "one picture");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    fs::write(folder.path().join("twig"), "0 1 blue\n").unwrap();
    run("solve twig --certificate twig", "").expect(2, "both the input and the output");
}
