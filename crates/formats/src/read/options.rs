//! What a reader is told.

use std::fmt;
use std::str::FromStr;

use crate::drawing::UnfoldLimit;
use crate::error::quote;

/// A way of writing pictures in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One edge a line: two names, and perhaps a colour.
    Edges,
    /// Programming-contest input: a line `N` or `N M`, then edges on the vertices 1 to N.
    Contest,
    /// An edge list with commas and a header row. It is read as any edge list is.
    Csv,
    /// Graphviz's DOT language.
    Dot,
    /// GraphML.
    GraphMl,
    /// The drawing file. In reading, node-link data is taken too.
    Json,
    /// The node-link JSON of networkx.
    NodeLink,
    /// nauty's format for simple graphs. In reading, sparse6 is taken too.
    Graph6,
    /// nauty's format for graphs with loops and parallel edges. In reading, graph6 is taken too.
    Sparse6,
    /// CGSuite's strings, such as `l(l;rl)`.
    CgSuite,
    /// An exported figure, which carries its drawing.
    Svg,
}

/// The endings of files' names.
const ENDINGS: [(Format, &[&str]); 10] = [
    (Format::Edges, &["txt", "edges", "edgelist"]),
    (Format::Contest, &["in"]),
    (Format::Csv, &["csv"]),
    (Format::Dot, &["dot", "gv"]),
    (Format::GraphMl, &["graphml"]),
    (Format::Json, &["json"]),
    (Format::Graph6, &["g6"]),
    (Format::Sparse6, &["s6"]),
    (Format::CgSuite, &["cgsuite"]),
    (Format::Svg, &["svg"]),
];

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Edges,
        Self::Csv,
        Self::Contest,
        Self::Dot,
        Self::GraphMl,
        Self::Json,
        Self::NodeLink,
        Self::Graph6,
        Self::Sparse6,
        Self::CgSuite,
        Self::Svg,
    ];

    /// The name that the format displays as, and is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Contest => "contest",
            Self::Csv => "csv",
            Self::Dot => "dot",
            Self::GraphMl => "graphml",
            Self::Json => "json",
            Self::NodeLink => "node-link",
            Self::Graph6 => "graph6",
            Self::Sparse6 => "sparse6",
            Self::CgSuite => "cgsuite",
            Self::Svg => "svg",
        }
    }

    /// The format that a name such as `dog.dot` stands for, if any.
    pub fn from_file_name(name: &str) -> Option<Self> {
        let ending = name.rsplit_once('.')?.1.to_ascii_lowercase();
        ENDINGS.iter().find(|(_, endings)| endings.contains(&&*ending)).map(|&(format, _)| format)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownFormat(quote(name)))
    }
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format `{}`; the formats are {}", .0, format_names())]
pub struct UnknownFormat(String);

fn format_names() -> String {
    Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
}

/// How to [`read`](crate::read) a file. The default guesses the format, and uses one thread.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[must_use]
pub struct ReadOptions {
    /// The format, or `None` to guess it.
    pub format: Option<Format>,
    /// The file's name, which helps the guess.
    pub file_name: Option<String>,
    /// The vertices on the ground, in place of the format's own.
    pub ground: Vec<String>,
    /// How many threads a large file may use. With 0 or 1, none is started.
    pub threads: usize,
    /// How many edges all stalk words together may unfold into, if fewer than the usual 30 million.
    /// A long stalk counts one for each of its runs.
    pub most_unfolded: Option<usize>,
}

impl ReadOptions {
    /// Sets the format.
    pub fn format(self, format: impl Into<Option<Format>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Sets the file's name.
    pub fn file_name(self, name: impl Into<String>) -> Self {
        Self { file_name: Some(name.into()), ..self }
    }

    /// Names the vertices on the ground.
    pub fn ground(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { ground: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Lowers the limit on what stalk words unfold into, for text from strangers.
    pub fn most_unfolded(self, most: usize) -> Self {
        Self { most_unfolded: Some(most), ..self }
    }

    pub(crate) fn unfold_limit(&self) -> UnfoldLimit {
        UnfoldLimit::new(self.most_unfolded)
    }

    /// Sets the number of threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}
