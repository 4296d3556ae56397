//! The shipped pictures.

use std::fmt;

use hackenbush_testkit::{Edge, edge_list_text};

const PICTURES: &str =
    concat!(include_str!("../../hard-pictures.txt"), include_str!("../../drawings.txt"));
const DRAWINGS: &str = include_str!("../../drawings.txt");

#[derive(Clone, Copy)]
pub struct Picture {
    pub colours: &'static str,
    pub family: &'static str,
    pub edges: u32,
    pub seed: u32,
}

impl Picture {
    /// The drawings in these colours.
    pub fn drawings(colours: &'static str) -> Vec<Self> {
        let named = |line: &'static str| {
            let mut words = line.strip_prefix(colours)?.split_whitespace();
            let (family, edges, seed) =
                (words.next()?, words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            Some(Self { colours, family, edges, seed })
        };
        DRAWINGS.lines().filter_map(named).collect()
    }

    /// The edge list, if this picture is shipped.
    pub fn text(self) -> Option<String> {
        let name = format!("{self} ");
        let line = PICTURES.lines().find_map(|line| line.strip_prefix(&name))?;
        Some(edge_list_text(&line.split(' ').map(edge).collect::<Option<Vec<_>>>()?))
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.colours, self.family, self.edges, self.seed)
    }
}

/// Reads a word such as `3b14`.
fn edge(word: &str) -> Option<Edge> {
    let at = word.find(['b', 'r', 'g'])?;
    Some(([word[..at].parse().ok()?, word[at + 1..].parse().ok()?], word.as_bytes()[at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_has_the_edges_that_its_name_says() {
        for line in PICTURES.lines().filter(|line| !line.starts_with('#')) {
            let words: Vec<_> = line.splitn(5, ' ').collect();
            let [edges, seed] = [words[2], words[3]].map(|word| word.parse().unwrap());
            let picture = Picture { colours: words[0], family: words[1], edges, seed };
            assert_eq!(picture.text().unwrap().lines().count(), edges as usize, "{picture}");
        }
    }
}
