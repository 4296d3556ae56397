//! A certificate as text: one statement a line, with comments after `#`.

use std::collections::BTreeMap;
use std::fmt;

use crate::{Claim, Edge, Flaw, Lemma, Load, Number, Picture, Player, Position, Rules, Turn};

/// The first line, which names the version of the format.
pub const HEADER: &str = "hackenbush certificate 1";
/// The most edges in a picture, and the largest load.
pub const MAX_EDGES: usize = 1 << 22;

const RULES: [(&str, Rules); 3] =
    [("normal", Rules::Normal), ("misere", Rules::Misere), ("childish", Rules::Childish)];
const COLOURS: [(&str, Option<Player>); 3] =
    [("blue", Some(Player::Blue)), ("red", Some(Player::Red)), ("green", None)];
const TURNS: [(&str, Turn); 2] = [("first", Turn::First), ("second", Turn::Second)];
const WINNERS: [(&str, [Player; 2]); 4] = [
    ("blue", [Player::Blue, Player::Blue]),
    ("red", [Player::Red, Player::Red]),
    ("first", [Player::Blue, Player::Red]),
    ("second", [Player::Red, Player::Blue]),
];

fn meaning<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == word).map(|entry| entry.1)
}

fn word<T: PartialEq>(table: &[(&'static str, T)], meaning: T) -> &'static str {
    table.iter().find(|entry| entry.1 == meaning).map_or("", |entry| entry.0)
}

/// The lines of a certificate, each as its words.
pub struct Lines<'a> {
    rest: Box<dyn Iterator<Item = &'a str> + 'a>,
    line: usize,
    words: Vec<&'a str>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        Self { rest: Box::new(lines), line: 0, words: Vec::new() }
    }

    pub fn flaw(&self, cause: &'static str) -> Flaw {
        Flaw { line: self.line.max(1), cause }
    }

    /// Moves to the next line that has words. At the end there are none.
    fn advance(&mut self) -> &[&'a str] {
        self.words.clear();
        while self.words.is_empty()
            && let Some(line) = self.rest.next()
        {
            self.line += 1;
            self.words.extend(line.split('#').next().unwrap_or("").split_whitespace());
        }
        &self.words
    }

    /// Reads up to the line after the picture.
    pub fn picture(&mut self) -> Result<Picture, Flaw> {
        if self.advance().join(" ") != HEADER {
            return Err(self.flaw("a certificate starts with `hackenbush certificate 1`"));
        }
        let rules = if let ["rules", name] = self.advance() { meaning(&RULES, name) } else { None };
        let rules = rules.ok_or(self.flaw("expected the rules, as in `rules normal`"))?;
        let mut edges = Vec::new();
        while let ["edge", u, v, colour] = *self.advance() {
            let edge = || {
                let ends = [u.parse().ok()?, v.parse().ok()?];
                Some(Edge { ends, owner: meaning(&COLOURS, colour)? })
            };
            edges.push(edge().ok_or(self.flaw("expected an edge, as in `edge 0 1 blue`"))?);
            if edges.len() > MAX_EDGES {
                return Err(self.flaw("the picture has too many edges"));
            }
        }
        Ok(Picture { rules, edges })
    }

    pub fn claim(&self) -> Result<Claim, Flaw> {
        let claim = match self.words[..] {
            ["claim", "value", number] => Number::parse(number).map(Claim::Value),
            ["claim", "winner", name] => meaning(&WINNERS, name).map(Claim::Winners),
            _ => None,
        };
        claim.ok_or(self.flaw("expected an edge, or a claim such as `claim value 1/2`"))
    }

    /// Reads one more line, if there is one.
    pub fn lemma(&mut self, picture: &Picture) -> Result<Option<Lemma>, Flaw> {
        if self.advance().is_empty() {
            return Ok(None);
        }
        let lemma = lemma(&self.words, picture.edges.len());
        lemma.map(Some).ok_or(self.flaw("expected a lemma, as in `blue first 1-4,7 on 0 2:1/2`"))
    }
}

fn lemma(words: &[&str], edge_count: usize) -> Option<Lemma> {
    let [head, second, runs, "on", root, loads @ ..] = words else { return None };
    let (edges, root) = (Vec::new(), root.parse().ok()?);
    let mut position = Position { edges, root, loads: BTreeMap::new() };
    for run in runs.split(',').filter(|_| *runs != "none") {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        let (first, last) = (first.parse::<usize>().ok()?.checked_sub(1)?, last.parse().ok()?);
        if last > edge_count || first >= last || position.edges.last() >= Some(&first) {
            return None;
        }
        position.edges.extend(first..last);
    }
    for load in loads {
        let (vertex, load) = load.split_once(':')?;
        let (number, heap) = load.split_once('*').unwrap_or((load, "0"));
        let heap = heap.parse().ok().filter(|&heap| heap <= MAX_EDGES as u64)?;
        position =
            position.with(vertex.parse().ok()?, Load { number: Number::parse(number)?, heap });
    }
    Some(match *head {
        "worth" => Lemma::Worth(Number::parse(second)?, position),
        _ => Lemma::Wins(meaning(&COLOURS, head)??, meaning(&TURNS, second)?, position),
    })
}

/// Writes the lines for the rules and the edges.
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "rules {}", word(&RULES, self.rules))?;
        self.edges.iter().try_for_each(|&Edge { ends: [u, v], owner }| {
            writeln!(f, "edge {u} {v} {}", word(&COLOURS, owner))
        })
    }
}

/// Writes `value 1/2` or `winner first`.
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Value(value) => write!(f, "value {value}"),
            Self::Winners(winners) => write!(f, "winner {}", word(&WINNERS, winners)),
        }
    }
}
