//! From a drawing to a working graph.

use std::collections::HashMap;

use hackenbush_core::{Cut, EdgeId, Position};
use hackenbush_formats::Drawing;
use hackenbush_values::Ordinal;

use super::place::MAX_DRAWN;
use super::{Node, WorkEdge, WorkGraph, Xy};

impl WorkGraph {
    /// What stands of `drawing` in `position`.
    pub fn new(drawing: &Drawing, position: &Position) -> Self {
        let mut graph = Self {
            nodes: vec![Node { ground: true, ..Node::default() }],
            edges: Vec::with_capacity(position.standing_count()),
            placed: false,
            stretches: HashMap::new(),
            last_id: drawing.edge_count() as u32,
        };
        if drawing.edge_count() <= MAX_DRAWN {
            graph.add_by_name(drawing, position);
            graph.place_as_in(drawing);
        } else if position.has_stalks() {
            graph.add_by_name(drawing, position);
        } else {
            graph.add_by_number(position);
        }
        graph
    }

    /// The quick way, which makes the ground one vertex.
    fn add_by_number(&mut self, position: &Position) {
        for edge in position.standing() {
            let standing = position.ends(edge).zip(position.colour(edge));
            let (ends, colour) = standing.expect("the edge stands");
            for (side, end) in (0..).zip(ends) {
                self.nodes.resize(self.nodes.len().max(end as usize + 1), Node::default());
                self.nodes[end as usize].origin = Some((edge, side));
            }
            let curve = [Xy::default(); 2];
            self.edges.push(WorkEdge { id: edge.number(), ends, colour, long: None, curve });
        }
    }

    fn add_by_name(&mut self, drawing: &Drawing, position: &Position) {
        let foot = Node { ground: true, ..Node::default() };
        let mut ids: HashMap<_, _> =
            drawing.ground().map(|name| (name, self.add_node(foot))).collect();
        for id in position.standing() {
            let given = drawing.edge(id).expect("a position's edges are its drawing's");
            let ends = [0, 1].map(|side| {
                let name = given.ends[usize::from(side)].clone();
                let vertex = *ids.entry(name).or_insert_with(|| self.add_tip(Xy::default()));
                self.nodes[vertex as usize].origin = Some((id, side));
                vertex
            });
            let curve = [Xy::default(); 2];
            let mut edge =
                WorkEdge { id: id.number(), ends, colour: given.colour, long: None, curve };
            let Some(whole) = given.stalk else {
                self.edges.push(edge);
                continue;
            };
            for stretch in position.stretches(id) {
                let whole_at =
                    [stretch.start.is_zero(), &(stretch.start + stretch.word.len()) == whole.len()];
                edge.ends = [0, 1].map(|side| match whole_at[side] {
                    true => ends[side],
                    false => self.add_node(Node { is_loose: true, ..Node::default() }),
                });
                edge.spell(stretch.word.clone());
                self.stretches.insert(edge.id, (id, stretch.start.clone()));
                self.edges.push(edge.clone());
                edge.id = self.new_id();
            }
        }
    }

    /// The drawing's name for the letter at `place` in one of its own edges.
    pub fn cut(&self, index: usize, place: &Ordinal) -> Cut {
        let id = self.edges[index].id;
        match self.stretches.get(&id) {
            Some((edge, start)) => Cut::at(*edge, start + place),
            None => EdgeId::from_index(id as usize - 1).into(),
        }
    }

    /// The edge and the place in it that `cut` names, if that stands.
    pub fn find(&self, cut: &Cut) -> Option<(usize, Ordinal)> {
        (0..self.edges.len()).find_map(|index| {
            let lowest = self.cut(index, &Ordinal::ZERO);
            let place =
                cut.height.clone().unwrap_or_default().after(&lowest.height.unwrap_or_default())?;
            (lowest.edge == cut.edge && place < self.edges[index].length())
                .then_some((index, place))
        })
    }
}
