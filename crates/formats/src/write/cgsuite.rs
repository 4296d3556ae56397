//! CGSuite's strings: a walk up from the ground, which names the vertices that it meets twice.

use std::collections::HashMap;

use hackenbush_core::Colour;

use super::flat::FlatGraph;
use super::{Loss, WriteError};

pub fn write(flat: &mut FlatGraph) -> Result<String, WriteError> {
    flat.unfold()?;
    flat.merge_ground();
    let Some(ground) = flat.vertices.iter().position(|vertex| vertex.on_ground) else {
        return Ok(".\n".to_owned());
    };
    let walk = Walk::new(flat, ground);
    let (mut text, mut order, mut labels) = (String::new(), Vec::new(), HashMap::new());
    let mut steps = vec![Step::Arrive(ground, true)];
    while let Some(step) = steps.pop() {
        match step {
            Step::Sign(sign) => text.push(sign),
            Step::Climb(Branch { edge, top, is_first }) => {
                text.push(letter(flat.edges[edge].colour));
                order.push(edge);
                steps.push(Step::Arrive(top, is_first));
            }
            Step::Arrive(vertex, is_first) => {
                if walk.visits[vertex] > 1 {
                    let fresh = labels.len();
                    text += &label(*labels.entry(vertex).or_insert(fresh));
                }
                if is_first {
                    plan(&walk.branches[vertex], &mut steps);
                }
            }
        }
    }
    flat.lose_if(true, Loss::Names);
    // CGSuite refuses a graph that is not connected.
    flat.lose_if(order.len() < flat.edges.len(), Loss::FallenEdges);
    flat.lose_if(!order.iter().copied().eq(0..order.len()), Loss::Numbers);
    Ok(text + "\n")
}

enum Step {
    Sign(char),
    Climb(Branch),
    /// Comes to a vertex, perhaps for the first time.
    Arrive(usize, bool),
}

/// Stacks the steps that write these branches, the last one lowest.
fn plan(branches: &[Branch], steps: &mut Vec<Step>) {
    if let [only] = branches {
        return steps.push(Step::Climb(*only));
    }
    steps.extend((!branches.is_empty()).then_some(Step::Sign(')')));
    for (index, &branch) in branches.iter().enumerate().rev() {
        steps.extend([Step::Climb(branch), Step::Sign(if index == 0 { '(' } else { ';' })]);
    }
}

#[derive(Clone, Copy)]
struct Branch {
    edge: usize,
    top: usize,
    /// Whether the walk first comes to `top` this way.
    is_first: bool,
}

/// A depth-first walk, by vertex.
struct Walk {
    branches: Vec<Vec<Branch>>,
    visits: Vec<usize>,
}

impl Walk {
    fn new(flat: &FlatGraph, ground: usize) -> Self {
        let count = flat.vertices.len();
        let mut exits = vec![Vec::new(); count];
        for (edge, [from, to]) in flat.edges.iter().map(|edge| edge.ends).enumerate().rev() {
            exits[from].push((edge, to));
            exits[to].push((edge, from));
        }
        let mut walk = Self { branches: vec![Vec::new(); count], visits: vec![0; count] };
        let (mut used, mut path) = (vec![false; flat.edges.len()], vec![ground]);
        walk.visits[ground] = 1;
        while let Some(&vertex) = path.last() {
            let Some((edge, top)) = exits[vertex].pop() else {
                path.pop();
                continue;
            };
            if !std::mem::replace(&mut used[edge], true) {
                walk.visits[top] += 1;
                let is_first = walk.visits[top] == 1;
                walk.branches[vertex].push(Branch { edge, top, is_first });
                path.extend(is_first.then_some(top));
            }
        }
        walk
    }
}

fn letter(colour: Colour) -> char {
    match colour {
        Colour::Blue => 'l',
        Colour::Red => 'r',
        Colour::Green => 'e',
    }
}

fn label(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| format!(":{{v{index}}}"), |letter| format!(":{letter}"))
}
