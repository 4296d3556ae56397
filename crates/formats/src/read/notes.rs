//! The choices that a reader makes, and that a person should hear of.

use std::fmt;

/// A choice that a reader made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Every edge is black, and was read as green.
    BlackIsNeutral,
    /// The colours were taken from this attribute or column, which is not called `color`.
    ColoursFrom(String),
    /// Some edges of a graph have colours, and the others were read as green.
    SomeUncoloured,
    /// A table has further columns, but none for colours.
    NoColourColumn,
    /// This vertex is the ground, though the file could be taken to mean another.
    GroundIs(String),
    /// Two names, such as `7` and `007`, are alike but were kept apart.
    SimilarNames([String; 2]),
    /// This name, such as `1.0`, was read as a whole number, though others are like `1.5`.
    Rounded(String),
    /// This name, such as `NA`, may mark a missing value, but was read as a vertex.
    MissingValue(String),
    /// The only line, such as `1 0`, was read as a contest header and not as an edge.
    LoneHeader,
    /// This line above a header was read as a title, though it has the shape of an edge.
    Title(String),
    /// This first line was read as an edge, though it looks like a title or a header.
    NoTitle(String),
    /// A directed graph has arrows both ways between two vertices, and each is an edge.
    BothWays,
    /// DOT took an edge for a repeat of an earlier one.
    MergedEdges,
    /// Edges with `style=invis` were left out.
    InvisibleEdges,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlackIsNeutral => {
                f.write_str("every edge is black, so all are neutral: either player may cut them")
            }
            Self::ColoursFrom(name) => write!(f, "the colours were taken from `{name}`"),
            Self::SomeUncoloured => f.write_str("some edges have no colour, and so are green"),
            Self::NoColourColumn => f.write_str("no column holds colours, so every edge is green"),
            Self::GroundIs(id) => write!(f, "the ground is the vertex with the id `{id}`"),
            Self::SimilarNames([a, b]) => write!(f, "`{a}` and `{b}` are different vertices"),
            Self::Rounded(name) => {
                write!(f, "`{name}` was read as a whole number, without its decimals")
            }
            Self::MissingValue(name) => write!(f, "`{name}` is a vertex, not a missing value"),
            Self::LoneHeader => f.write_str(
                "the only line was read as a contest header; if it is an edge, use --format edges",
            ),
            Self::Title(line) => write!(f, "`{line}` is above the header, so it is no edge"),
            Self::NoTitle(line) => {
                write!(f, "`{line}` was read as an edge; if it is a title or a header, remove it")
            }
            Self::BothWays => f.write_str("arrows that go both ways are two parallel edges"),
            Self::MergedEdges => {
                f.write_str("a repeated edge counts once, because of `strict` or its `key`")
            }
            Self::InvisibleEdges => {
                f.write_str("invisible edges are left out, and take no numbers")
            }
        }
    }
}
