//! A drawing laid flat for writing, and the ways of cutting it down to what a format holds.

use std::collections::{HashMap, HashSet};

use hackenbush_core::{Colour, EdgeId, Position, Rules, Stalk};

use super::{Loss, WriteError};
use crate::drawing::{Drawing, Point};
use crate::error::is_invisible;

/// The most edges that the long stalks of one picture are written out as.
const MAX_UNFOLDED: usize = 1_000_000;

/// A vertex. It is on some edge.
#[derive(Default)]
pub struct FlatVertex {
    /// `None` until it is given a new one.
    pub name: Option<String>,
    pub point: Option<Point>,
    pub on_ground: bool,
}

/// An edge.
pub struct FlatEdge {
    /// Indices of vertices.
    pub ends: [usize; 2],
    pub colour: Colour,
    pub stalk: Option<Stalk>,
}

pub struct FlatGraph {
    pub vertices: Vec<FlatVertex>,
    pub edges: Vec<FlatEdge>,
    pub title: Option<String>,
    pub rules: Rules,
    pub losses: Vec<Loss>,
}

impl FlatGraph {
    /// The whole drawing or, if moves have been played, what stands after them.
    pub fn new(drawing: &Drawing) -> Result<Self, WriteError> {
        let (position, played) = (drawing.position()?, !drawing.moves().is_empty());
        let (title, rules) = (drawing.title().map(str::to_owned), drawing.rules());
        let mut flat =
            Self { vertices: Vec::new(), edges: Vec::new(), title, rules, losses: Vec::new() };
        let mut indices = HashMap::new();
        for node in drawing.vertices() {
            let name = Some(node.name.to_string());
            flat.vertices.push(FlatVertex { name, point: node.point, on_ground: node.on_ground });
            indices.insert(node.name, indices.len());
        }
        for (index, edge) in drawing.edges().enumerate() {
            let (id, ends) = (EdgeId::from_index(index), edge.ends.map(|name| indices[&name]));
            let before = flat.edges.len();
            match edge.stalk {
                Some(whole) if played => flat.add_stretches(&position, id, ends, whole),
                _ if played && !position.stands(id) => {}
                stalk => {
                    flat.edges.push(FlatEdge { ends, colour: edge.colour, stalk: stalk.cloned() })
                }
            }
            if flat.edges.len() > before {
                flat.lose_if(flat.edges.len() != index + 1, Loss::Numbers);
                flat.lose_if(edge.curve.is_some(), Loss::Curves);
            }
        }
        flat.lose_if(played, Loss::Moves);
        flat.lose_if(drawing.first().is_some(), Loss::FirstPlayer);
        flat.drop_unused_vertices();
        Ok(flat)
    }

    /// Adds what stands of a long edge, with a new vertex wherever it has been cut.
    fn add_stretches(
        &mut self,
        position: &Position,
        edge: EdgeId,
        ends: [usize; 2],
        whole: &Stalk,
    ) {
        for stretch in position.stretches(edge) {
            let Some(colour) = stretch.word.first() else { continue };
            let is_whole_to = [
                stretch.start.as_u64() == Some(0),
                stretch.start + stretch.word.len() == *whole.len(),
            ];
            let ends =
                [0, 1].map(|side| if is_whole_to[side] { ends[side] } else { self.new_vertex() });
            // A short word is read back as its edges.
            self.lose_if(crate::drawing::is_short(stretch.word), Loss::Numbers);
            self.edges.push(FlatEdge { ends, colour, stalk: Some(stretch.word.clone()) });
        }
    }

    fn new_vertex(&mut self) -> usize {
        self.vertices.push(FlatVertex::default());
        self.vertices.len() - 1
    }

    pub fn lose_if(&mut self, is_lost: bool, loss: Loss) {
        if is_lost && !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    /// Keeps the vertices that are on edges, in order of first appearance.
    fn drop_unused_vertices(&mut self) {
        let mut old = std::mem::take(&mut self.vertices);
        let mut places = vec![None; old.len()];
        for end in self.edges.iter_mut().flat_map(|edge| &mut edge.ends) {
            *end = *places[*end].get_or_insert_with(|| {
                self.vertices.push(std::mem::take(&mut old[*end]));
                self.vertices.len() - 1
            });
        }
    }

    /// Makes one vertex of the whole ground.
    pub fn merge_ground(&mut self) {
        let Some(first) = self.vertices.iter().position(|vertex| vertex.on_ground) else { return };
        let before = self.vertices.len();
        for end in self.edges.iter_mut().flat_map(|edge| &mut edge.ends) {
            if self.vertices[*end].on_ground {
                *end = first;
            }
        }
        self.drop_unused_vertices();
        self.lose_if(self.vertices.len() < before, Loss::Feet);
    }

    /// Writes each long stalk out as its edges.
    pub fn unfold(&mut self) -> Result<(), WriteError> {
        let mut room = MAX_UNFOLDED as u64;
        for edge in std::mem::take(&mut self.edges) {
            let Some(stalk) = &edge.stalk else {
                self.edges.push(edge);
                continue;
            };
            let length = stalk.len().as_u64().filter(|&length| length <= room);
            let length = length.ok_or(WriteError::LongStalk(MAX_UNFOLDED))?;
            room -= length;
            let mut foot = edge.ends[0];
            for (height, colour) in (1..).zip(stalk.letters()) {
                let top = if height == length { edge.ends[1] } else { self.new_vertex() };
                self.edges.push(FlatEdge { ends: [foot, top], colour, stalk: None });
                foot = top;
            }
            self.lose_if(true, Loss::Numbers);
        }
        Ok(())
    }

    /// The name of each vertex: its own if that `fits` and can be seen, or else one such as `v3`.
    pub fn names(&mut self, fits: impl Fn(&str) -> bool) -> Vec<String> {
        let taken: HashSet<_> =
            self.vertices.iter().filter_map(|vertex| vertex.name.as_deref()).collect();
        let mut fresh =
            (1_usize..).map(|n| format!("v{n}")).filter(|name| !taken.contains(&**name));
        let is_kept =
            |name: &&String| !name.is_empty() && !name.contains(is_unwritable) && fits(name);
        let names =
            self.vertices.iter().map(|vertex| vertex.name.as_ref().filter(is_kept).cloned());
        let names: Vec<_> = names.filter_map(|kept| kept.or_else(|| fresh.next())).collect();
        self.note_names(&names);
        names
    }

    /// Makes the ground one vertex and gives each vertex a number from `ground`, the ground's. Names
    /// that are just such numbers already are kept.
    pub fn numbers(&mut self, ground: usize) -> Vec<usize> {
        self.merge_ground();
        let range = ground..ground + self.vertices.len();
        let own = self.vertices.iter().map(|vertex| {
            let number = crate::numeral::exact(vertex.name.as_ref()?)? as usize;
            (range.contains(&number) && vertex.on_ground == (number == ground)).then_some(number)
        });
        let numbers = own.collect::<Option<Vec<_>>>().unwrap_or_else(|| {
            let mut others = ground + 1..;
            let number =
                |vertex: &FlatVertex| if vertex.on_ground { Some(ground) } else { others.next() };
            self.vertices.iter().filter_map(number).collect()
        });
        self.note_names(&numbers);
        numbers
    }

    pub fn note_names(&mut self, names: &[impl ToString]) {
        let mut pairs = self.vertices.iter().zip(names);
        let changed = pairs
            .any(|(vertex, new)| vertex.name.as_ref().is_some_and(|old| *old != new.to_string()));
        self.lose_if(changed, Loss::Names);
    }

    /// The title on one line, with a space for any character that cannot be seen.
    pub fn visible_title(&mut self) -> Option<String> {
        let title = self.title.as_ref()?.replace(is_unwritable, " ").trim().to_owned();
        let title = Some(title).filter(|title| !title.is_empty());
        self.lose_if(title != self.title, Loss::Title);
        title
    }

    /// The rules, if they need saying.
    pub fn unusual_rules(&self) -> Option<Rules> {
        Some(self.rules).filter(|&rules| rules != Rules::Normal)
    }
}

/// Whether a name survives as the value of an attribute, which loses its outer spaces.
pub fn is_trimmed(name: &str) -> bool {
    name.trim() == name
}

/// XML has no way to write the last two.
fn is_unwritable(character: char) -> bool {
    is_invisible(character) || matches!(character, '\u{fffe}' | '\u{ffff}')
}
