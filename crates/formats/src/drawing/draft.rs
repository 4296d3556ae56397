//! Edges and names as they are collected, by readers and by the builder.

use std::ops::Range;
use std::sync::Arc;

use hackenbush_core::{Colour, EdgeId, EdgeList, Rules, Stalk, Vertex};

use super::Drawing;
use super::joints::Joints;
use super::names::{NameTable, Names};

/// The names that mean the ground unless others are given.
pub const USUAL_GROUND: [&str; 2] = ["0", "ground"];

/// A word of up to this many letters counts as its edges. A longer one is a single edge.
const LONGEST_SHORT: u64 = 10_000;

/// Whether a word counts as its edges.
pub fn is_short(stalk: &Stalk) -> bool {
    short_length(stalk).is_some()
}

pub(super) fn short_length(stalk: &Stalk) -> Option<usize> {
    stalk.len().as_u64().filter(|&length| length <= LONGEST_SHORT).map(|length| length as usize)
}

/// A drawing that is still growing.
#[derive(Clone, Debug)]
pub struct Draft {
    pub ends: Vec<[Vertex; 2]>,
    /// A long stalk has the colour of its first letter.
    pub colours: Vec<Colour>,
    pub last_vertex: Vertex,
    pub names: Names,
    /// The long stalks, ascending.
    pub stalks: Vec<(EdgeId, Stalk)>,
    /// The edges of short words that have a joint on top. Until the draft is finished, each edge
    /// of such a word has the ends of the whole word.
    jointed: Vec<u32>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(Names::Table(NameTable::default()), 0)
    }
}

impl Draft {
    /// A draft with room for `edges`, which stores no names while all are among `numbers`.
    pub fn numbered(numbers: Range<u32>, edges: usize) -> Self {
        Self::new(Names::Numbers(numbers), edges)
    }

    fn new(names: Names, edges: usize) -> Self {
        let (ends, colours) = (Vec::with_capacity(edges), Vec::with_capacity(edges));
        let (stalks, jointed) = (Vec::new(), Vec::new());
        Self { ends, colours, last_vertex: 0, names, stalks, jointed }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Adds an edge between two named vertices.
    pub fn join(&mut self, names: [&str; 2], colour: Colour) {
        let ends = self.vertices(names);
        self.ends.push(ends);
        self.colours.push(colour);
    }

    /// Adds a stalk from the first name to the second. An empty one adds nothing.
    /// A reader must [`charge`](super::UnfoldLimit::charge) for it first.
    pub fn join_stalk(&mut self, names: [&str; 2], stalk: Stalk) {
        let Some(lowest) = stalk.first() else { return };
        let first = self.len();
        self.join(names, lowest);
        let Some(length) = short_length(&stalk) else {
            return self.stalks.push((EdgeId::from_index(first), stalk));
        };
        self.colours.extend(stalk.letters().skip(1));
        self.ends.resize(first + length, self.ends[first]);
        self.jointed.extend(first as u32..(first + length - 1) as u32);
    }

    fn vertices(&mut self, names: [&str; 2]) -> [Vertex; 2] {
        let ends = match &mut self.names {
            Names::Table(table) => names.map(|name| table.intern(name)),
            numbers => match names.map(|name| numbers.find(name)) {
                [Some(from), Some(to)] => [from, to],
                _ => {
                    self.store_names();
                    return self.vertices(names);
                }
            },
        };
        self.last_vertex = self.last_vertex.max(ends[0]).max(ends[1]);
        ends
    }

    /// Renumbers the vertices so far by a table, in which any other name can join them.
    fn store_names(&mut self) {
        let mut table = NameTable::default();
        self.last_vertex = 0;
        for end in self.ends.as_flattened_mut() {
            *end = table.intern(&self.names.name(*end));
            self.last_vertex = self.last_vertex.max(*end);
        }
        self.names = Names::Table(table);
    }

    /// The vertex with this name, if it is on an edge.
    pub fn find(&self, name: &str) -> Option<Vertex> {
        let vertex = self.names.find(name)?;
        let stored = matches!(self.names, Names::Table(_));
        (stored || self.ends.as_flattened().contains(&vertex)).then_some(vertex)
    }

    /// The drawing that stands on those of the `ground` names that it has.
    pub fn finish(mut self, ground: &[impl AsRef<str>]) -> Drawing {
        let mut ground: Vec<_> =
            ground.iter().filter_map(|name| self.find(name.as_ref())).collect();
        ground.sort_unstable();
        ground.dedup();
        let last_vertex = self.last_vertex + self.jointed.len() as Vertex;
        let joints =
            Joints::insert(self.jointed, self.last_vertex + 1, &mut self.ends, &self.names);
        self.ends.shrink_to_fit();
        self.colours.shrink_to_fit();
        Drawing {
            edges: Arc::new(EdgeList::from_parts(self.ends, self.colours, last_vertex)),
            stalks: Arc::new(self.stalks),
            names: Arc::new(self.names),
            joints: Arc::new(joints),
            ground,
            title: None,
            points: Vec::new(),
            curves: Vec::new(),
            rules: Rules::Normal,
            first: None,
            moves: Vec::new(),
        }
    }
}
