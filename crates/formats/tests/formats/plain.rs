//! The fast path against the general reader.

use fastrand::Rng;
use hackenbush_formats::{Cause, Format, ReadOptions};

use crate::read_with;

const COLOURS: [&[&str]; 5] = [
    &[""],
    &[" green"],
    &[" blue", " red", " green"],
    &["\tB", "\tb", "\tblue", " r", "", " "],
    &[" 0", " 1"],
];

const SURPRISES: [&str; 16] = [
    "",
    "# c",
    "1 02",
    "01 2",
    "1 2 black",
    "1 2 greens",
    "1 2 BR",
    "1  2",
    "1\t2",
    "1 2x",
    "1 a",
    "1 :2",
    "1 99999999",
    "1 100000001",
    "0 1",
    "1 2 1",
];

fn lines(rng: &mut Rng, edges: usize, is_contest: bool, surprises: usize) -> Vec<String> {
    let colours = COLOURS[rng.usize(..COLOURS.len() - usize::from(!is_contest))];
    let mut lines = Vec::from_iter(is_contest.then(|| format!("{edges} {edges}")));
    for _ in 0..edges {
        let [from, to] = [(); 2].map(|()| rng.usize(usize::from(is_contest)..=edges));
        lines.push(format!("{from} {to}{}", colours[rng.usize(..colours.len())]));
    }
    for _ in 0..surprises {
        let at = rng.usize(..lines.len());
        lines[at] = SURPRISES[rng.usize(..SURPRISES.len())].to_owned();
    }
    lines
}

fn outcome(text: &str, options: &ReadOptions) -> Result<String, (Cause, Option<usize>)> {
    read_with(text, options).map_err(|error| (error.cause().clone(), error.place().map(|p| p.line)))
}

/// Reads a random file as it is, and with comments that are too long for the fast path.
/// Says whether it was a picture.
fn agree(seed: u64, edges: usize, threads: usize) -> bool {
    let mut rng = Rng::with_seed(seed);
    let (format, surprises) = (Format::ALL[rng.usize(..2)], rng.usize(..3));
    let mut lines = lines(&mut rng, edges, format == Format::Contest, surprises);
    if rng.u8(..4) == 0 {
        lines.extend(lines.clone());
    }
    if format == Format::Edges && rng.bool() {
        const NAMES: [(&str, &str); 4] =
            [("1", "fork_"), ("22", "Ground"), ("33", "red"), ("44", "é")];
        let named = |line: &String| {
            NAMES.iter().fold(line.clone(), |line, (from, to)| line.replace(from, to))
        };
        lines = lines.iter().map(named).collect();
    }
    let line_end = ["\n", "\n", "\r\n", "\r"][rng.usize(..4)];
    let options = ReadOptions::default().format(format);
    let general = outcome(&lines.join(&format!(" # a long comment{line_end}")), &options);
    let fast = outcome(&lines.join(line_end), &options.threads(threads));
    assert!(fast == general, "seed {seed}");
    fast.is_ok()
}

#[test]
fn the_fast_path_reads_what_the_general_reader_does() {
    let pictures = (0..3000).filter(|&seed| agree(seed, 1 + seed as usize % 150, 1)).count();
    assert!(pictures > 1500, "only {pictures} files were pictures");
}

#[test]
fn threads_read_what_the_general_reader_does() {
    let pictures = (0..16).filter(|&seed| agree(seed, 70_000, 2 + seed as usize % 3)).count();
    assert!(pictures > 8, "only {pictures} files were pictures");
}

#[test]
fn the_fast_path_keeps_to_the_columns_of_a_table() {
    for (header, row, first) in [
        ("from,to,colour", "A,B,red", "0 1 red"),
        ("to;from", "B;A", "0 1 green"),
        ("id,from,to", "7,A,B", "0 1 green"),
        ("from to weight", "A B 7", "0 1 green"),
        ("", "A-B r", "0 1 red"),
    ] {
        let line = |n: u32| row.replace('A', &n.to_string()).replace('B', &(n + 1).to_string());
        let lines: Vec<_> = [header.to_owned()].into_iter().chain((0..100).map(line)).collect();
        let [fast, general] = ["\n", " # a long comment\n"]
            .map(|end| read_with(lines.join(end), &ReadOptions::default()).unwrap());
        assert!(fast.starts_with(&format!("0: {first}, 1 2")), "{fast}");
        assert_eq!(fast, general);
    }
}

#[test]
fn no_jumble_of_signs_causes_a_panic() {
    let signs = ",|;|\t| |\n|\r|\"|'|“|”|#|# |-|→|>|{|}|:|\\|0|1.0|a|b|é|\u{a0}|red|from|to|color";
    let pieces: Vec<_> = signs.split('|').collect();
    let mut rng = Rng::with_seed(2);
    let pictures = (0..10_000).filter(|round| {
        let header = ["", "0 a ", "from,to,color\n", "from to x\n", "to from color\n"][round % 5];
        let length = rng.usize(..10);
        let text: String = (0..length).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        read_with([header, &text].concat(), &ReadOptions::default().format(Format::Edges)).is_ok()
    });
    assert!((500..9500).contains(&pictures.count()));
}

#[test]
fn no_jumble_of_bytes_causes_a_panic() {
    let pieces = ["0", "1", "2", "17", " ", " ", "\n", "\n", "\r", "#", "B", "(", "^", "é", "red"];
    let mut rng = Rng::with_seed(1);
    let pictures = (0..50_000).filter(|_| {
        let length = rng.usize(..16);
        let text: String = (0..length).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        read_with(&text.as_bytes()[..rng.usize(..=text.len())], &ReadOptions::default()).is_ok()
    });
    assert!((1..50_000).contains(&pictures.count()));
}

#[test]
fn lines_of_long_runs_read_as_they_do_one_by_one() {
    let words =
        ["G^10001", "B^(w^2*3+w+7)", "R^(w)", "G^5", "G^(1+w)", "G^007000000", "B^w R", "red"];
    let line = |at: usize| format!("{} {} {}", at / 3, at + 1, words[at * at / 7 % words.len()]);
    for end in ["\n", "\r\n", "\r"] {
        let file = |gap: &str| (0..3000).map(|at| line(at) + gap + end).collect::<String>();
        let [fast, general] = [file(""), file(" ")].map(|text| {
            let reading = hackenbush_formats::read(text.as_bytes(), &Default::default()).unwrap();
            reading.drawings[0].to_json()
        });
        assert_eq!(fast, general);
    }
}
