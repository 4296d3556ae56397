//! Graphviz, networkx and nauty read what we write, and we read what they write.

use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;
use hackenbush_formats::Format::{self, *};
use hackenbush_formats::{Drawing, PlainGraph, ReadOptions, read, write, write_all};

use crate::writing::seeded;

/// Each edge's two ends and colour, in an order that ignores numbers and directions.
type Bag = Vec<[String; 3]>;

#[track_caller]
fn run(program: &str, arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|_| panic!("scripts/test installs {program}"));
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn sorted(mut edges: Bag) -> Bag {
    edges.iter_mut().for_each(|edge| edge[..2].sort());
    edges.sort();
    edges
}

fn bag(drawing: &Drawing) -> Bag {
    let edges = drawing
        .edges()
        .map(|e| [e.ends[0].to_string(), e.ends[1].to_string(), e.colour.to_string()]);
    sorted(edges.collect())
}

#[track_caller]
fn drawings(text: &str, format: Format) -> Vec<Drawing> {
    read(text.as_bytes(), &ReadOptions::default().format(format)).expect(text).drawings
}

fn bags(text: &str, format: Format) -> Vec<Bag> {
    drawings(text, format).iter().map(bag).collect()
}

fn ground(drawing: &Drawing) -> Vec<String> {
    let mut names: Vec<_> = drawing.ground().map(String::from).collect();
    names.sort();
    names
}

fn graphviz_bags(text: &str) -> Vec<Bag> {
    let script =
        r#"E { printf("%s\t%s\t%s\n", $.tail.name, $.head.name, $.color) } END_G { print("\t") }"#;
    let edge = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        [fields[0], fields[1], if fields[2].is_empty() { "green" } else { fields[2] }]
            .map(String::from)
    };
    let listing = run("gvpr", &["-q", script], text);
    let lines: Vec<_> = listing.lines().collect();
    let graphs = lines.split_inclusive(|&line| line == "\t");
    graphs
        .map(|lines| sorted(lines[..lines.len() - 1].iter().copied().map(edge).collect()))
        .collect()
}

#[test]
fn graphviz_reads_and_lays_out_what_we_write() {
    let pictures: Vec<_> = (0..100).map(seeded).collect();
    let text = write_all(&pictures, Dot).unwrap().text;
    let ours = drawings(&text, Dot);
    assert_eq!(graphviz_bags(&text), bags(&text, Dot));
    for style in ["-Tcanon", "-Tdot"] {
        let theirs = drawings(&run("dot", &[style], &text), Dot);
        assert_eq!(theirs.len(), ours.len());
        for (theirs, ours) in theirs.iter().zip(&ours) {
            assert_eq!(
                (bag(theirs), ground(theirs), theirs.title()),
                (bag(ours), ground(ours), ours.title())
            );
            assert!(theirs.vertices().all(|node| node.point.is_some() == (style == "-Tdot")));
        }
    }
}

fn statements(random: &mut Rng, link: &str, depth: u32, keys: bool) -> String {
    let statement = |_| {
        let colour = random.choice(["blue", "red", "green", "\"\""]).unwrap();
        let operands = (0..random.usize(1..4)).map(|_| match random.u32(..8) {
            kind @ ..3 if depth > 0 => {
                let name = ["", "subgraph s", "subgraph t"][kind as usize];
                format!("{name} {{ {} }}", statements(random, link, depth - 1, keys))
            }
            3 => format!("{}, \"{}\":n", random.u32(..6), random.u32(..6)),
            _ => random.u32(..6).to_string(),
        });
        let chain = operands.collect::<Vec<_>>();
        match random.u32(..6) {
            0 => format!("edge [color={colour}];"),
            1 | 2 if chain.len() > 1 => format!("{} [color={colour}];", chain.join(link)),
            3 if chain.len() > 1 && keys => format!("{} [key=k color={colour}];", chain.join(link)),
            _ => chain.join(link) + ";",
        }
    };
    (0..3).map(statement).collect()
}

#[test]
fn seeded_dot_means_to_us_what_it_means_to_graphviz() {
    let graph = |seed: u64| {
        let (kind, link) = [("graph", " -- "), ("digraph", " -> ")][seed as usize % 2];
        let strict = if seed.is_multiple_of(3) { "strict" } else { "" };
        let body = statements(&mut Rng::with_seed(seed), link, 2, strict.is_empty());
        format!("{strict} {kind} {{ {body} }}\n")
    };
    let graphs: Vec<_> = (0..300).map(graph).collect();
    let theirs = graphviz_bags(&graphs.concat());
    assert_eq!(theirs.len(), graphs.len());
    for (text, theirs) in graphs.iter().zip(theirs) {
        assert_eq!(bags(text, Dot), [theirs], "{text}");
    }
}

#[test]
fn networkx_reads_what_we_write_and_we_read_it_back() {
    let formats = [GraphMl, NodeLink, Graph6, Sparse6, Edges];
    let written =
        |seed| formats.map(|format| Some((format, write(&seeded(seed), format).ok()?.text)));
    let files: Vec<_> = (0..150).flat_map(written).flatten().collect();
    let request: Vec<_> = files.iter().map(|(format, text)| [format.name(), text]).collect();
    let answer = run(
        "python3",
        &["tests/formats/networkx_peer.py"],
        &serde_json::to_string(&request).unwrap(),
    );
    let answers: Vec<(Bag, String)> = serde_json::from_str(&answer).unwrap();
    assert_eq!(answers.len(), files.len());
    for ((format, text), (edges, rewritten)) in files.iter().zip(answers) {
        let (ours, theirs) = (&drawings(text, *format)[0], &drawings(&rewritten, *format)[0]);
        assert_eq!(sorted(edges), bag(ours), "{text}");
        assert_eq!((bag(theirs), ground(theirs)), (bag(ours), ground(ours)), "{rewritten}");
    }
}

#[test]
fn nauty_and_we_agree_on_every_edge_and_every_byte() {
    let mut lines = run("nauty-geng", &["-q", "5"], "") + &run("nauty-geng", &["-qs", "4"], "");
    for size in ["2", "4", "8", "16", "62", "63", "64", "70"] {
        lines += &run("nauty-genrang", &["-q", "-S1", "-g", "-P3", size, "3"], "");
        lines += &run("nauty-genrang", &["-q", "-S1", "-s", "-P5", "-l1", size, "6"], "");
    }
    let listing = run("nauty-listg", &["-q", "-e", "-l0"], &lines);
    let mut numbers = listing.split_whitespace().map(|number| number.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();
    for line in lines.lines() {
        let (graph, vertices, count) = (PlainGraph::from_line(line).unwrap(), next(), next());
        let theirs: Vec<_> = (0..count).map(|_| [next(), next()]).collect();
        let mut ours = graph.edges().to_vec();
        ours.sort_unstable();
        assert_eq!((graph.vertex_count(), ours), (vertices as usize, theirs), "{line}");
    }

    let simple = run("nauty-geng", &["-qc", "6"], "")
        + &run("nauty-genrang", &["-qg", "-S1", "70", "2"], "");
    let pictures = drawings(&simple, Graph6);
    assert_eq!(write_all(&pictures, Graph6).unwrap().text, simple);
    assert_eq!(write_all(&pictures, Sparse6).unwrap().text, run("nauty-copyg", &["-qs"], &simple));
}
