//! Taking the jungle off the mountain.

use hackenbush_core::Colour;
use hackenbush_values::Ordinal;

use super::Explainer;
use crate::Rule;
use crate::graph::{Branches, Marks, Node, Xy};
use crate::text;

/// The room between the mountain and the jungle that is set down beside it.
const GAP: f64 = 1.0;

impl Explainer<'_> {
    /// Leaves each part on the ground either blue-red, or with only green edges on the ground.
    pub(super) fn part_mountain_from_jungle(&mut self) {
        self.divide_at_green();
        let mountain = self.mountain();
        let mut is_jungle = vec![true; self.graph.edges.len()];
        mountain.iter().for_each(|&edge| is_jungle[edge] = false);
        let jungle: Vec<_> = (0..is_jungle.len()).filter(|&edge| is_jungle[edge]).collect();
        let mut is_slope = vec![false; self.graph.nodes.len()];
        for end in self.graph.ends_of(mountain.iter().copied()) {
            is_slope[end as usize] = !self.graph.node(end).ground;
        }
        let ends = |&edge: &usize| self.graph.edges[edge].ends;
        let is_perched = jungle.iter().flat_map(ends).any(|end| is_slope[end as usize]);
        let size = match mountain.iter().all(|&edge| self.graph.edges[edge].length().is_finite()) {
            true => format!(" ({})", text::many(self.graph.edge_count(&mountain), "edge")),
            false => String::new(),
        };
        let terms = format!(
            "What reaches the ground without green is the mountain{size}, and the rest is the jungle."
        );
        let sentence = if mountain.is_empty() {
            "Every edge on the ground is green, so there is no mountain of blue and red to give a \
             lead. The picture is all jungle: smaller than any positive number, and larger than any \
             negative one."
                .to_owned()
        } else if is_perched {
            format!(
                "{terms} The jungle may be moved down to the ground: the value is the sum of the two."
            )
        } else {
            format!("{terms} Here they stand apart already, so their values add.")
        };
        let marks = Marks::highlighting(jungle.iter().copied());
        // The mountain's last edge is on the ground.
        let names = mountain
            .last()
            .zip(jungle.last())
            .map(|(&foot, &leaf)| [(foot, "mountain".to_owned()), (leaf, "jungle".to_owned())]);
        let marks = marks.labelling(names.into_iter().flatten());
        self.begin(Rule::MountainAndJungle, sentence, Vec::new(), marks.clone());
        if is_perched {
            self.ground_jungle(&jungle, &is_slope);
            self.end(marks);
        }
    }

    /// Gives a long edge a vertex where the mountain may end in it, coming from either side.
    fn divide_at_green(&mut self) {
        let first_green = |word: &hackenbush_core::Stalk| {
            word.position_from(&Ordinal::ZERO, |colour| colour == Colour::Green)
        };
        for index in 0..self.graph.edges.len() {
            let Some(place) = self.graph.edges[index].long.as_deref().and_then(first_green) else {
                continue;
            };
            let upper = self.graph.divide(index, &place);
            let word = self.graph.edges[upper].word();
            if let Some(tail) = word.reversed().as_ref().and_then(first_green) {
                let place = word.len().finite_part() - tail.finite_part();
                self.graph.divide(upper, &place.into());
            }
        }
        self.refresh();
    }

    /// The edges that would stand without green.
    fn mountain(&self) -> Vec<usize> {
        let is_solid = |&edge: &usize| !self.graph.edges[edge].has(Colour::Green);
        let solid: Vec<_> = (0..self.graph.edges.len()).filter(is_solid).collect();
        let mut bare = self.graph.clone();
        bare.edges.retain(|edge| !edge.has(Colour::Green));
        Branches::of(&bare).standing().iter().map(|&edge| solid[edge]).collect()
    }

    /// Gives the jungle feet of its own, and sets its perched parts down to the right of the rest.
    fn ground_jungle(&mut self, jungle: &[usize], is_slope: &[bool]) {
        let first_foot = self.graph.nodes.len() as u32;
        for &edge in jungle {
            for side in 0..2 {
                let end = self.graph.edges[edge].ends[side];
                if is_slope[end as usize] {
                    let foot = Node { ground: true, ..*self.graph.node(end) };
                    self.graph.edges[edge].ends[side] = self.graph.add_node(foot);
                }
            }
        }
        self.refresh();
        if !self.graph.placed {
            return;
        }
        let is_perched = |&part: &usize| {
            let ends = self.graph.ends_of(self.tree.base(part).iter().copied());
            ends.iter().any(|&end| end >= first_foot)
        };
        let (mut perched, settled): (Vec<_>, Vec<_>) = self.tree.parts().partition(is_perched);
        self.sort(&mut perched);
        let mut right = self.graph.corners(&self.tree.edges_of(&settled))[1].x;
        for part in perched {
            let edges = self.tree.edges(part).to_vec();
            self.graph.set_down(&edges);
            let [low, high] = self.graph.corners(&edges);
            self.graph.transform(&edges, |point| point + Xy::new(right + GAP - low.x, 0.0));
            right += GAP + high.x - low.x;
        }
        self.refresh();
    }
}
