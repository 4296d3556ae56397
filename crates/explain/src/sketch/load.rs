//! From a drawing to a sketch.

use std::collections::HashMap;

use hackenbush_core::{Cut, EdgeId, Position};
use hackenbush_formats::Drawing;
use hackenbush_values::Ordinal;

use super::place::MAX_DRAWN;
use super::{Line, Sketch, Spot, Xy};

impl Sketch {
    /// What stands of `drawing` in `position`.
    pub fn new(drawing: &Drawing, position: &Position) -> Self {
        let mut sketch = Self {
            spots: vec![Spot { ground: true, ..Spot::default() }],
            lines: Vec::with_capacity(position.standing_count()),
            placed: false,
            stretches: HashMap::new(),
            last_id: drawing.edge_count() as u32,
        };
        if drawing.edge_count() <= MAX_DRAWN {
            sketch.add_by_name(drawing, position);
            sketch.place_as_in(drawing);
        } else if position.has_stalks() {
            sketch.add_by_name(drawing, position);
        } else {
            sketch.add_by_number(position);
        }
        sketch
    }

    /// The quick way, which makes the ground one vertex.
    fn add_by_number(&mut self, position: &Position) {
        for edge in position.standing() {
            let standing = position.ends(edge).zip(position.colour(edge));
            let (ends, colour) = standing.expect("the edge stands");
            for (side, end) in (0..).zip(ends) {
                self.spots.resize(self.spots.len().max(end as usize + 1), Spot::default());
                self.spots[end as usize].origin = Some((edge, side));
            }
            let curve = [Xy::default(); 2];
            self.lines.push(Line { id: edge.number(), ends, colour, long: None, curve });
        }
    }

    fn add_by_name(&mut self, drawing: &Drawing, position: &Position) {
        let foot = Spot { ground: true, ..Spot::default() };
        let mut ids: HashMap<_, _> =
            drawing.ground().map(|name| (name, self.add_spot(foot))).collect();
        for id in position.standing() {
            let edge = drawing.edge(id).expect("a position's edges are its drawing's");
            let ends = [0, 1].map(|side| {
                let name = edge.ends[usize::from(side)].clone();
                let vertex = *ids.entry(name).or_insert_with(|| self.add_tip(Xy::default()));
                self.spots[vertex as usize].origin = Some((id, side));
                vertex
            });
            let curve = [Xy::default(); 2];
            let mut line = Line { id: id.number(), ends, colour: edge.colour, long: None, curve };
            let Some(whole) = edge.stalk else {
                self.lines.push(line);
                continue;
            };
            for stretch in position.stretches(id) {
                let whole_at =
                    [stretch.start.is_zero(), &(stretch.start + stretch.word.len()) == whole.len()];
                line.ends = [0, 1].map(|side| match whole_at[side] {
                    true => ends[side],
                    false => self.add_spot(Spot { is_loose: true, ..Spot::default() }),
                });
                line.spell(stretch.word.clone());
                self.stretches.insert(line.id, (id, stretch.start.clone()));
                self.lines.push(line.clone());
                line.id = self.new_id();
            }
        }
    }

    /// The drawing's name for the letter at `place` in one of its own lines.
    pub fn cut(&self, index: usize, place: &Ordinal) -> Cut {
        let id = self.lines[index].id;
        match self.stretches.get(&id) {
            Some((edge, start)) => Cut::at(*edge, start + place),
            None => EdgeId::from_index(id as usize - 1).into(),
        }
    }

    /// The line and the place in it that `cut` names, if that stands.
    pub fn find(&self, cut: &Cut) -> Option<(usize, Ordinal)> {
        (0..self.lines.len()).find_map(|index| {
            let lowest = self.cut(index, &Ordinal::ZERO);
            let place =
                cut.height.clone().unwrap_or_default().after(&lowest.height.unwrap_or_default())?;
            (lowest.edge == cut.edge && place < self.lines[index].length())
                .then_some((index, place))
        })
    }
}
