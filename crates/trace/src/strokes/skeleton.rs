//! Turns the ink into a graph, whose nodes are the dots, the feet, and where lines end or meet.

use std::collections::HashMap;

use kurbo::Vec2;

use super::graph::{Graph, Kind, Role, Sample};
use super::thinning::thin;
use crate::grid::Grid;
use crate::image::{Ink, ink_around, radius};
use crate::marks::{Dot, Line, Marks};
use crate::measure::{distance, largest};

/// What a pixel of the skeleton belongs to, if not to a branch.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Ground,
    Node(usize),
}

pub fn graph(ink: &Ink, marks: &Marks) -> Graph {
    let mut graph = Graph::new(ink.width);
    let mut mask = ink.mask.clone();
    let ground = marks.ground.as_ref().map(|line| redraw(line, &marks.dots, &mut mask, ink.width));
    let disc = |at, radius| {
        ink.mask.square(at, radius).filter(move |&it| distance(ink.mask.place(it), at) <= radius)
    };
    for dot in marks.dots.iter().filter(|dot| dot.is_hollow) {
        disc(dot.at, dot.radius - 1.0).for_each(|index| mask.cells[index] = true);
    }
    let depth = mask.distances();
    thin(&mut mask);

    let inked = ground.into_iter().flatten().filter(|&index| mask.cells[index]);
    let mut owners: HashMap<_, _> = inked.map(|index| (index, Owner::Ground)).collect();
    for dot in &marks.dots {
        let node = graph.add_node(Kind::Dot, dot.at, dot.radius);
        graph.nodes[node].on_ground =
            marks.ground.as_ref().is_some_and(|it| it.holds(dot, ink.width));
        let covered =
            disc(dot.at, dot.radius + 0.25 * ink.width).filter(|&index| mask.cells[index]);
        owners.extend(covered.map(|index| (index, Owner::Node(node))));
    }
    let mut meetings = mask.map(|_| false);
    for index in mask.indices().filter(|index| !owners.contains_key(index)) {
        meetings.cells[index] = mask.around(index).iter().filter(|&&is_set| is_set).count() > 2;
    }
    for pixels in meetings.components(true) {
        let sum = pixels.iter().fold(Vec2::ZERO, |sum, &index| sum + mask.place(index));
        let size = largest(pixels.iter().map(|&index| radius(depth.cells[index])));
        let node = graph.add_node(Kind::Plain, sum / pixels.len() as f64, size);
        owners.extend(pixels.iter().map(|&index| (index, Owner::Node(node))));
    }

    let sample = |index| Sample {
        at: mask.place(index),
        radius: radius(depth.cells[index]),
        ink: ink_around(
            &ink.inks,
            &ink.tints,
            mask.place(index),
            radius(depth.cells[index]).min(ink.width),
        ),
        tint: ink.tint(index, radius(depth.cells[index])),
        role: if ink.slits.cells[index] { Role::Double } else { Role::Single },
    };
    let node_for = |graph: &mut Graph, owner, index| match owner {
        Some(Owner::Node(node)) => node,
        _ => {
            let kind = if owner.is_some() { Kind::Vertex } else { Kind::Plain };
            let node = graph.add_node(kind, mask.place(index), radius(depth.cells[index]));
            graph.nodes[node].on_ground = owner.is_some();
            node
        }
    };
    let owners_by = |index| mask.neighbours(index).filter_map(|next| owners.get(&next).copied());
    let mut lines = mask.clone();
    owners.keys().for_each(|&index| lines.cells[index] = false);
    for line in lines.components(true).iter().map(|pixels| in_order(&lines, pixels)) {
        let (first, last) = (line[0], line[line.len() - 1]);
        let from = node_for(&mut graph, owners_by(first).next(), first);
        let to = node_for(&mut graph, owners_by(last).nth(usize::from(first == last)), last);
        graph.add_branch([from, to], line.into_iter().map(sample).collect());
    }
    // A junction may touch a dot or the ground with no line between.
    for index in meetings.indices() {
        for owner in owners_by(index).filter(|&owner| owner != owners[&index]) {
            let ends = [owners[&index], owner].map(|it| node_for(&mut graph, Some(it), index));
            graph.add_branch(ends, vec![sample(index)]);
        }
    }
    graph
}

/// Makes any ground a solid line with a clear strip below it, and gives the pixels of that line.
fn redraw(line: &Line, dots: &[Dot], mask: &mut Grid<bool>, width: f64) -> Vec<usize> {
    if dots.iter().all(|dot| line.height_of(dot.at) > 0.0 || line.holds(dot, width)) {
        let is_buried = |&index: &usize| line.height_of(mask.place(index)) < -width;
        let buried: Vec<_> = mask.indices().filter(is_buried).collect();
        buried.into_iter().for_each(|index| mask.cells[index] = false);
    }
    let mut pixels = Vec::new();
    for x in (0..mask.width).filter(|&x| line.spans(Vec2::new(x as f64, 0.0), width)) {
        let top = line.top(x as f64).round() as isize;
        for down in -1..(line.thickness.max(width) + width) as isize {
            let Some(index) = mask.index(x as isize, top + down) else { continue };
            mask.cells[index] = (down as f64) < width;
            pixels.push(index);
        }
    }
    pixels
}

/// The pixels of a line from one end to the other. A closed one is cut open anywhere.
fn in_order(lines: &Grid<bool>, pixels: &[usize]) -> Vec<usize> {
    let next_to = |index| lines.neighbours(index).filter(|&next| lines.cells[next]);
    let end = pixels.iter().find(|&&index| next_to(index).count() < 2).unwrap_or(&pixels[0]);
    let mut line = vec![*end];
    while line.len() < pixels.len() {
        let before = line.len().checked_sub(2).map(|at| line[at]);
        let Some(next) = next_to(line[line.len() - 1]).find(|&next| Some(next) != before) else {
            break;
        };
        line.push(next);
    }
    line
}
