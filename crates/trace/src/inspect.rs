//! The result of each stage as an image, for whoever works on the tracer.

use crate::canvas::{AMBER, BLACK, Rgb};
use crate::doubt::Doubts;
use crate::image::Ink;
use crate::marks::Marks;
use crate::strokes::{self, Graph, Kind, Role};
use crate::{NoPicture, Pixels};

/// Colours that tell things apart, and mean nothing.
const TAGS: [Rgb; 6] =
    [[200, 0, 0], [0, 130, 0], [0, 70, 220], [170, 0, 170], [0, 150, 160], [130, 90, 0]];

/// What each stage makes of an image, with its name, as far as the stages get.
pub fn stages(pixels: &Pixels) -> Result<Vec<(&'static str, Pixels)>, NoPicture> {
    let ink = Ink::of(pixels)?;
    let contrast = Pixels(ink.tints.map(|tint| [(255.0 * (1.0 - tint.strength)) as u8; 3]));
    let inks = Pixels(ink.inks.map(|ink| match ink {
        0 => [255; 3],
        1 => BLACK,
        _ => TAGS[usize::from(ink - 2) % TAGS.len()],
    }));
    let mut doubts = Doubts::new(&[], ink.zoom);
    let marks = Marks::find(&ink, &mut doubts);
    let mut marked = inks.faded();
    marks.dots.iter().for_each(|dot| marked.ring(dot.at, dot.radius, 1.0, BLACK));
    marks.ground.iter().for_each(|line| marked.polyline(&line.tops, 1.0, AMBER));

    let mut stages = vec![("paper", contrast), ("inks", inks), ("marks", marked.clone())];
    let mut watch = |name, graph: &Graph| stages.push((name, drawn(graph, marked.clone())));
    // The stages before a refusal show its cause.
    let _ = strokes::follow(&ink, &marks, &mut doubts, &mut watch);
    Ok(stages)
}

fn drawn(graph: &Graph, mut image: Pixels) -> Pixels {
    for branch in graph.branches() {
        for sample in &graph.branch(branch).path {
            let colour = if sample.role == Role::Gap { AMBER } else { TAGS[branch % TAGS.len()] };
            image.disc(sample.at, 1.0, colour);
        }
    }
    for node in graph.nodes.iter().filter(|node| !node.ports.is_empty()) {
        image.disc(node.at, 3.0, if node.kind == Kind::Plain { TAGS[3] } else { BLACK });
    }
    image
}
