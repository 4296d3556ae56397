//! What every cut would drop, from one walk over a sketch, and how good that looks.

use hackenbush_core::{Colour, GROUND, Vertex};
use hackenbush_values::Player;

use super::Sketch;

/// The appeal of an edge of the other player's that a cut drops, or of one's own that it spares.
const EDGE: i32 = 4;

/// The appeal of keeping for later an edge that the other player can never drop.
const SAFETY: i32 = 3;

/// A legal cut, and what it looks like.
#[derive(Clone, Copy, Debug)]
pub struct Idea {
    pub line: usize,
    /// How many lines go, with the one that is cut.
    pub gone: u32,
    /// How good it looks to a player who counts edges.
    pub appeal: i32,
}

/// What the walk knows of a vertex.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// When it was reached, counted from 1.
    order: u32,
    /// The earliest vertex that one line reaches from what was walked beyond it.
    lowest: u32,
    /// The lines walked beyond it and the line into it: how many, and by how many the mover's
    /// opponent owns more of them.
    lines: u32,
    lead: i32,
    /// Whether the mover's own colour joins it to the ground.
    is_safe: bool,
}

/// A sketch from which lines can be cut, with the room to look at it again and again.
pub struct Glance<'a> {
    sketch: &'a Sketch,
    is_cut: Vec<bool>,
    visits: Vec<Visit>,
    /// Each vertex on the way, with the line into it and the lines still to follow from it.
    path: Vec<(Vertex, usize, &'a [u32])>,
    frontier: Vec<Vertex>,
    ideas: Vec<Idea>,
}

impl<'a> Glance<'a> {
    pub fn new(sketch: &'a Sketch) -> Self {
        let is_cut = vec![false; sketch.len()];
        let visits = vec![Visit::default(); sketch.vertex_count()];
        Self { sketch, is_cut, visits, path: Vec::new(), frontier: Vec::new(), ideas: Vec::new() }
    }

    pub fn cut(&mut self, idea: Idea) {
        self.is_cut[idea.line] = true;
    }

    pub fn restore(&mut self) {
        self.is_cut.fill(false);
    }

    /// The cuts open to `player`. This is Tarjan's search for bridges, with a tally.
    pub fn ideas(&mut self, player: Player) -> &[Idea] {
        self.ideas.clear();
        self.visits.fill(Visit::default());
        self.mark_safe(player);
        let (sketch, mut reached) = (self.sketch, 1);
        self.visits[GROUND as usize].order = reached;
        self.path.push((GROUND, usize::MAX, sketch.lines_at(GROUND)));
        while let Some((vertex, entry, rest)) = self.path.last_mut() {
            let (vertex, entry) = (*vertex, *entry);
            let Some(line) = rest.split_off_first().map(|&line| line as usize) else {
                self.path.pop();
                self.leave(vertex, entry, player);
                continue;
            };
            if line == entry || self.is_cut[line] {
                continue;
            }
            let next = sketch.across(line, vertex);
            if next == vertex {
                // The loop's second mention.
                rest.split_off_first();
            }
            let lead = lead(sketch.lines[line].colour, player);
            let (there, here) = (self.visits[next as usize], &mut self.visits[vertex as usize]);
            if there.order == 0 {
                reached += 1;
                let visit = Visit { order: reached, lowest: reached, lines: 1, lead, ..there };
                self.visits[next as usize] = visit;
                self.path.push((next, line, sketch.lines_at(next)));
            } else if there.order <= here.order {
                here.lowest = here.lowest.min(there.order);
                here.lines += 1;
                here.lead += lead;
                self.consider(line, 1, lead, player);
            }
        }
        &self.ideas
    }

    fn leave(&mut self, vertex: Vertex, entry: usize, player: Player) {
        let Some(&(parent, ..)) = self.path.last() else { return };
        let (above, below) = (self.visits[vertex as usize], &mut self.visits[parent as usize]);
        below.lowest = below.lowest.min(above.lowest);
        below.lines += above.lines;
        below.lead += above.lead;
        if above.lowest > below.order {
            self.consider(entry, above.lines, above.lead, player);
        } else {
            self.consider(entry, 1, lead(self.sketch.lines[entry].colour, player), player);
        }
    }

    fn consider(&mut self, index: usize, gone: u32, lead: i32, player: Player) {
        let (line, rules) = (&self.sketch.lines[index], self.sketch.rules);
        let is_own = line.colour == player.into();
        let drops_others = gone > 1 || line.goes_on;
        if !line.colour.is_open_to(player) || drops_others && !rules.may_drop(line.colour) {
            return;
        }
        let is_safe = is_own && line.ends.iter().all(|&end| self.visits[end as usize].is_safe);
        let gain = lead.clamp(-(1 << 24), 1 << 24) * EDGE - SAFETY * i32::from(is_safe);
        // Where the player who cannot cut wins, a player wants to run out of cuts.
        let appeal = if rules.winner(player) == player { -gain } else { gain };
        self.ideas.push(Idea { line: index, gone, appeal });
    }

    fn mark_safe(&mut self, player: Player) {
        self.visits[GROUND as usize].is_safe = true;
        self.frontier.push(GROUND);
        while let Some(vertex) = self.frontier.pop() {
            for line in self.sketch.lines_at(vertex).iter().map(|&line| line as usize) {
                let next = self.sketch.across(line, vertex);
                let holds = !self.is_cut[line] && self.sketch.lines[line].colour == player.into();
                if holds && !std::mem::replace(&mut self.visits[next as usize].is_safe, true) {
                    self.frontier.push(next);
                }
            }
        }
    }
}

fn lead(colour: Colour, player: Player) -> i32 {
    colour.owner().map_or(0, |owner| if owner == player { -1 } else { 1 })
}
