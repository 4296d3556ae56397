//! The result: a drawing with level ground and edges about 1 long, and its place on the image.

use std::collections::HashMap;

use hackenbush_core::Colour;
use hackenbush_formats::{Drawing, Point};
use kurbo::{Affine, CubicBez, ParamCurve, Vec2};

use crate::canvas::{AMBER, BLACK};
use crate::doubt::Doubts;
use crate::strokes::Picture;
use crate::{Doubt, Pixels, WORKING_PIXELS, fit};

/// A drawing that was read from an image. It is a guess, above all at its doubts.
#[derive(Clone, Debug)]
pub struct Tracing {
    drawing: Drawing,
    doubts: Vec<Doubt>,
    to_image: Affine,
}

impl Tracing {
    pub(crate) fn new(picture: &Picture, doubts: Doubts, unit: f64, zoom: f64) -> Self {
        let Picture { graph, ground: [left, right], .. } = picture;
        let to_ink = Affine::translate(*left)
            * Affine::rotate((*right - *left).angle())
            * Affine::scale_non_uniform(unit, -unit);
        let place = |at: Vec2| {
            let (x, y) = (to_ink.inverse() * at.to_point()).into();
            Point { x: (x * 1e3).round() / 1e3, y: (y * 1e3).round() / 1e3 }
        };
        let mut edges = picture.edges.clone();
        // From the ground up, as the edges of a stalk are numbered.
        edges.sort_by_key(|&(branch, _)| {
            let Point { x, y } = place(graph.branch(branch).middle());
            ((y * 8.0) as i64, (x * 1e3) as i64)
        });

        let (mut builder, mut names, mut counts) = (Drawing::builder(), HashMap::new(), [0, 0]);
        for (branch, colour) in edges {
            let stroke = graph.branch(branch);
            let (mut ends, mut path) =
                (stroke.ends, graph.points_of(&[branch]).collect::<Vec<_>>());
            if graph.nodes[ends[0]].at.y < graph.nodes[ends[1]].at.y {
                ends.reverse();
                path.reverse();
            }
            for end in ends {
                let node = &graph.nodes[end];
                if names.contains_key(&end) {
                    continue;
                }
                let count = &mut counts[usize::from(node.on_ground)];
                *count += 1;
                let name = format!("{}{count}", if node.on_ground { "foot" } else { "" });
                builder = match node.on_ground {
                    true => builder.ground(&name).point(&name, Point { y: 0.0, ..place(node.at) }),
                    false => builder.point(&name, place(node.at)),
                };
                names.insert(end, name);
            }
            let [from, to] = ends.map(|end| &names[&end]);
            builder = match fit::controls(ends.map(|end| graph.nodes[end].at), &path, graph.width) {
                Some(curve) => builder.curved_edge(from, to, colour, curve.map(place)),
                None => builder.edge(from, to, colour),
            };
        }
        Self {
            drawing: builder.build(),
            doubts: doubts.open.into_iter().map(|(_, doubt)| doubt).collect(),
            to_image: Affine::scale(1.0 / zoom) * Affine::translate((0.5, 0.5)) * to_ink,
        }
    }

    /// The picture, with the places of its dots and its curves.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The places where another reading was near.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// An edge list with the ground at `0`. Comments give the doubts, and where each edge lies.
    pub fn edge_list(&self) -> String {
        let mut lines = vec![
            "# Traced from an image, so check it. Places are in pixels from the top left."
                .to_owned(),
        ];
        lines.extend(self.doubts.iter().map(|doubt| format!("# doubt {doubt}")));
        let ground: Vec<_> = self.drawing.ground().collect();
        for edge in self.drawing.edges() {
            let [from, to] =
                edge.ends.each_ref().map(|end| if ground.contains(end) { "0" } else { end });
            let places = edge.ends.iter().filter_map(|end| self.drawing.point(end)).map(|point| {
                let [x, y] = self.pixel_at(point);
                format!("({x:.0}, {y:.0})")
            });
            let row = format!("{from} {to} {}", edge.colour);
            lines.push(format!("{row:<12} # {}", places.collect::<Vec<_>>().join(" to ")));
        }
        lines.join("\n") + "\n"
    }

    /// Where a point of the drawing lies on the image, in pixels from its top left corner.
    pub fn pixel_at(&self, Point { x, y }: Point) -> [f64; 2] {
        let pixel = self.to_image * kurbo::Point::new(x, y);
        [pixel.x, pixel.y]
    }

    /// The point of the drawing that lies on a place in the image.
    pub fn point_at(&self, [x, y]: [f64; 2]) -> Point {
        let (x, y) = (self.to_image.inverse() * kurbo::Point::new(x, y)).into();
        Point { x, y }
    }

    /// The tracing over the faded image that it came from, with a ring round each doubt. That is
    /// first brought to between a quarter and all of [`WORKING_PIXELS`].
    pub fn over(&self, pixels: &Pixels) -> Pixels {
        let zoom =
            1.0_f64.clamp(pixels.zoom_to(WORKING_PIXELS / 4), pixels.zoom_to(WORKING_PIXELS));
        let mut image = pixels.zoomed(zoom).faded();
        let on_image = |[x, y]: [f64; 2]| kurbo::Point::new(x * zoom - 0.5, y * zoom - 0.5);
        let place = |point| on_image(self.pixel_at(point));
        let pen = (self.to_image.determinant().abs().sqrt() * zoom / 45.0).clamp(1.0, 4.0);

        let dots: Vec<_> = self.drawing.vertices().filter_map(|dot| dot.point).collect();
        let xs = || dots.iter().map(|dot| dot.x);
        let ground = [xs().fold(f64::MAX, f64::min) - 0.5, xs().fold(f64::MIN, f64::max) + 0.5];
        image.polyline(&ground.map(|x| place(Point { x, y: 0.0 }).to_vec2()), pen / 2.0, BLACK);
        for edge in self.drawing.edges() {
            let [Some(from), Some(to)] = edge.ends.map(|end| self.drawing.point(&end).map(place))
            else {
                continue;
            };
            let [near, far] = edge.curve.map_or([from, to], |curve| curve.map(place));
            let curve = CubicBez::new(from, near, far, to);
            let points: Vec<_> =
                (0..=32).map(|step| curve.eval(f64::from(step) / 32.0).to_vec2()).collect();
            let colour = match edge.colour {
                Colour::Blue => [0x1d, 0x5f, 0xc4],
                Colour::Red => [0xc9, 0x35, 0x24],
                Colour::Green => [0x1b, 0x7f, 0x45],
            };
            image.polyline(&points, pen, colour);
        }
        dots.iter().for_each(|&dot| image.disc(place(dot).to_vec2(), 2.4 * pen, BLACK));
        for doubt in &self.doubts {
            image.ring(on_image([doubt.x, doubt.y]).to_vec2(), 10.0 * pen, 0.7 * pen, AMBER);
        }
        image
    }
}
