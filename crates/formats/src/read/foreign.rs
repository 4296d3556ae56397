//! Files that are not read: what each looks like, and how to get its picture in.

use std::collections::HashSet;

use super::colour::is_plain;
use super::rows::{self, Row, Rows};
use super::{Format, ReadOptions};
use crate::error::{Cause, Fault};
use crate::word;

/// How files that are not text begin, and what they are called.
const BINARY: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a workbook or zip archive"),
    (b"\xd0\xcf\x11\xe0", "a workbook"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF-", "a PDF"),
    (b"\x80\x04\x95", "a Python pickle"),
    (b"\x80\x05\x95", "a Python pickle"),
];

/// Shapes are judged by at most this many rows, and this many words of each.
const SAMPLE: usize = 2_000;

const BY_HAND: &str = "write one edge a line, as two names and a colour: `0 a blue`";
const BY_NETWORKX: &str = "load it with networkx or igraph, and save it as GraphML";

struct Foreign {
    name: &'static str,
    endings: &'static [&'static str],
    /// Any of these, in lower case, near the start of the text.
    marks: &'static [&'static str],
    shape: fn(&[Vec<&str>]) -> bool,
    help: &'static str,
}

const fn marked(
    name: &'static str,
    endings: &'static [&'static str],
    marks: &'static [&'static str],
    help: &'static str,
) -> Foreign {
    Foreign { name, endings, marks, shape: |_| false, help }
}

/// These can pass for edge lists.
const TGF: Foreign =
    marked("TGF", &["tgf"], &[], "keep only the edges after `#`, and use --ground");
const LGL: Foreign = marked("LGL", &["lgl"], &[], BY_NETWORKX);
const ADJACENCY_LIST: Foreign = Foreign {
    shape: is_adjacency_list,
    ..marked("an adjacency list", &["adjlist"], &[], BY_NETWORKX)
};
const MERMAID: Foreign = marked("a Mermaid chart", &["mmd"], &[], BY_HAND);

const GEXF: Foreign = marked("GEXF", &["gexf"], &["<gexf"], "export it as GraphML");

const OTHERS: [Foreign; 15] = [
    marked("GML", &["gml"], &["node [", "node\n  ["], BY_NETWORKX),
    marked("Pajek", &["net", "paj"], &["*vertices "], BY_NETWORKX),
    GEXF,
    marked("LEDA", &["gw", "leda"], &["leda.graph"], BY_NETWORKX),
    marked(
        "DIMACS",
        &["col", "dimacs"],
        &["p edge ", "p col ", "p max "],
        "keep the `e` lines, without the `e`, and use --ground 1",
    ),
    marked(
        "a Matrix Market matrix",
        &["mtx"],
        &["%%matrixmarket"],
        "keep the two vertices of each entry, and use --ground 1",
    ),
    marked("TikZ", &["tex", "tikz"], &["\\begin{tikzpicture}", "\\draw"], BY_HAND),
    marked(
        "Mathematica",
        &["nb", "wl"],
        &["graph[", "undirectededge"],
        "save it with Export[\"picture.graphml\", g]",
    ),
    marked(
        "Python code",
        &["py"],
        &["networkx", "add_edge", "= nx."],
        "give the graph to the Python package, or save it with write_graphml",
    ),
    marked("Sage", &["sage"], &["graph("], "save just the list that G.edges(sort=True) prints"),
    marked("an HTML table", &["html"], &["<table"], "save it as CSV"),
    Foreign {
        shape: is_parent_list,
        ..marked("a list of each vertex's parent", &[], &[], BY_HAND)
    },
    Foreign {
        shape: is_matrix,
        ..marked(
            "an adjacency matrix",
            &[],
            &[],
            "load it with networkx.from_numpy_array, and save it as GraphML",
        )
    },
    ADJACENCY_LIST,
    Foreign {
        shape: has_edges_on_one_line,
        ..marked("several edges on one line", &[], &[], BY_HAND)
    },
];

impl Foreign {
    fn fault(&self) -> Fault {
        Fault::from(Cause::Foreign(self.name)).help(self.help)
    }

    fn is_named(&self, options: &ReadOptions) -> bool {
        let ending = options.file_name.as_deref().and_then(|name| name.rsplit_once('.'));
        ending.is_some_and(|(_, ending)| self.endings.contains(&&*ending.to_ascii_lowercase()))
    }
}

fn refuse_image(bytes: &[u8]) -> Result<(), Fault> {
    const TRACE: &str = "`hackenbush trace` finds the picture in an image";
    let (kind, help) = match bytes {
        [0x89, b'P', b'N', b'G', ..] => ("a PNG image", TRACE),
        [0xff, 0xd8, 0xff, ..] => ("a JPEG image", TRACE),
        [0, _, _, _, rest @ ..] if rest.starts_with(b"ftyphei") => {
            ("a HEIC image", "export it as a JPEG, and give that to `hackenbush trace`")
        }
        _ => return Ok(()),
    };
    Err(Fault::from(Cause::Unsupported(kind)).help(help))
}

pub fn refuse_binary(bytes: &[u8]) -> Result<(), Fault> {
    refuse_image(bytes)?;
    let Some(&(_, kind)) = BINARY.iter().find(|(start, _)| bytes.starts_with(start)) else {
        return Ok(());
    };
    let help = "give the picture as text; from a spreadsheet, save it as CSV";
    Err(Fault::from(Cause::Unsupported(kind)).help(help))
}

/// Refuses what would otherwise be read as some other picture.
pub fn refuse_lookalike(text: &str, options: &ReadOptions) -> Result<(), Fault> {
    let first = Rows::new(text).next().filter(|row| row.rest.is_empty());
    let is_chart = first.is_some_and(|row| {
        matches!(
            row.ends.map(|end| end.text),
            ["graph" | "flowchart", "TD" | "TB" | "BT" | "LR" | "RL"]
        )
    });
    let is_chart = is_chart && !text.contains('{');
    let found = [&TGF, &LGL, &ADJACENCY_LIST].into_iter().find(|kind| kind.is_named(options));
    found.or(is_chart.then_some(&MERMAID)).map_or(Ok(()), |kind| Err(kind.fault()))
}

/// TGF lists its nodes, then a line `#`, then edges between those nodes.
pub fn refuse_tgf(text: &str) -> Result<(), Fault> {
    let Some(rule) = rows::filled(text).find(|line| line.text == "#") else { return Ok(()) };
    let (before, after) = text.split_at(rule.start);
    let mut ids = HashSet::new();
    let is_tgf = Rows::new(before).all(|row| ids.insert(row.ends[0].text))
        && Rows::new(after).next().is_some()
        && Rows::new(after).all(|row| row.ends.iter().all(|end| ids.contains(end.text)));
    if is_tgf { Err(TGF.fault()) } else { Ok(()) }
}

/// A better error for a text that could not be read in the format that was guessed.
pub fn diagnose(text: &str, guess: Format, options: &ReadOptions) -> Option<Fault> {
    if !matches!(guess, Format::Edges | Format::Contest) {
        let is_gexf = guess == Format::GraphMl && text.contains("<gexf");
        return is_gexf.then(|| GEXF.fault());
    }
    let is_word =
        |row: Row| !row.whole.text.contains(['\t', ' ']) || row.whole.text.contains(['+', '^']);
    let mut rows = Rows::new(text).take(20).peekable();
    if rows.peek().is_some()
        && rows.all(|row| is_word(row) && word::each_word(row.whole.text, |_, _| Ok(())).is_ok())
    {
        let help = "give the word with --stalks, or a file of them to `batch`";
        return Some(Fault::from(Cause::Foreign("a stalk word")).help(help));
    }
    let is_separator = |sign: char| sign.is_whitespace() || ",;[]".contains(sign);
    let words = |line| {
        str::split(line, is_separator).filter(|word| !word.is_empty()).take(SAMPLE).collect()
    };
    let table: Vec<Vec<&str>> =
        Rows::new(text).take(SAMPLE).map(|row| words(row.whole.text)).collect();
    let start: Vec<_> = Rows::new(text).take(SAMPLE).map(|row| row.whole.text).collect();
    let start = start.join("\n").to_lowercase();
    let is_like = |kind: &&Foreign| {
        kind.marks.iter().any(|mark| start.contains(mark)) || (kind.shape)(&table)
    };
    let found =
        OTHERS.iter().find(|kind| kind.is_named(options)).or_else(|| OTHERS.iter().find(is_like));
    refuse_tgf(text).err().or(found.map(Foreign::fault))
}

fn is_number(word: &&str) -> bool {
    word.parse::<f64>().is_ok()
}

fn is_parent_list(table: &[Vec<&str>]) -> bool {
    let [count, parents, ..] = table else { return false };
    let size = count[..]
        .first()
        .and_then(|count| count.parse::<usize>().ok())
        .filter(|_| count.len() == 1);
    parents.len() > 3
        && parents.iter().all(is_number)
        && size.is_some_and(|n| n.min(SAMPLE).abs_diff(parents.len()) <= 1)
}

/// A symmetric square of numbers, perhaps with headings above it and to its left.
fn is_matrix(table: &[Vec<&str>]) -> bool {
    (0..2).any(|skipped| {
        let rows = table.get(skipped..).unwrap_or_default();
        let size = rows.len();
        let entry = |row: usize, column: usize| &rows[row][rows[row].len() - size + column];
        size > 2
            && rows.iter().all(|row| (size..size + 4).contains(&row.len()))
            && (0..size)
                .all(|a| (0..=a).all(|b| is_number(entry(a, b)) && entry(a, b) == entry(b, a)))
    })
}

/// Rows of uneven length, each for another vertex, that name only vertices with rows.
fn is_adjacency_list(table: &[Vec<&str>]) -> bool {
    let heads: HashSet<_> =
        table.iter().filter_map(|row| Some(row.first()?.trim_end_matches(':'))).collect();
    heads.len() == table.len()
        && table.first().is_some_and(|row| row.len() > 1)
        && table.iter().any(|row| row.len() > 2 || row.len() != table[0].len())
        && table.iter().flatten().all(|word| heads.contains(word.trim_end_matches(':')))
        && table.iter().filter(|row| row.len() > 1).count() > 1
}

fn has_edges_on_one_line(table: &[Vec<&str>]) -> bool {
    let is_edge = |word: &&&str| word.len() > 2 && word.trim_matches('-').contains('-');
    let [row] = table else { return false };
    row.iter().filter(is_edge).count() > 1 || row.iter().filter(|word| is_plain(word)).count() > 1
}
