//! The text in a figure: labels, the words of long stalks, and the caption.

use hackenbush_core::{EdgeId, Stalk};

use super::Painter;
use crate::figure::labels::Labeller;
use crate::geometry::{Curve, xy};
use crate::scene::{Item, Text};
use crate::text::{Font, shortened, wrap};

const LABEL_SIZE: f64 = 8.5;
const CAPTION_SIZE: f64 = 10.0;
const LONGEST_LABEL: usize = 32;
const LONGEST_CAPTION: usize = 600;
/// A caption may be this wide even under a narrower picture.
const CAPTION_ROOM: f64 = 190.0;

impl Painter<'_> {
    pub fn labels(&self, items: &mut Vec<Item>) {
        let (figure, colours) = (self.figure, &self.brush.colours);
        let size = LABEL_SIZE * self.brush.weight.max(0.8).min(6.0 * self.brush.weight);
        let text = |text: &str, colour| {
            Text::new(&shortened(text, LONGEST_LABEL), Font::Plain, size, colour)
        };
        let (mut on_edges, mut on_tips) = (Vec::new(), Vec::new());
        let mut degrees = vec![0; self.presences.len()];
        figure.layout.edges().iter().flat_map(|edge| edge.ends).for_each(|end| degrees[end] += 1);
        for (index, (edge, pieces)) in figure.layout.source().edges().zip(&self.pieces).enumerate()
        {
            let id = EdgeId::from_index(index);
            let ([first, .., last] | [first @ last]) = &pieces[..] else { continue };
            let whole =
                figure.layout.edges()[index].curve.map(|point| xy(point.x, -point.y) * self.zoom);
            let curve: Curve = match (&first.letter, &last.letter) {
                (Some(first), Some(last)) => whole.part([first.span[0], last.span[1]]),
                _ => whole,
            };
            on_edges.extend(
                figure.labels.get(&id).map(|label| (text(label, colours.foreground), curve)),
            );
            if let Some(stalk) = edge.stalk {
                let word = text(&self.word(id, stalk), colours.foreground);
                match degrees[figure.layout.edges()[index].ends[1]] {
                    1 => on_tips.push((word, curve.0[3], false)),
                    _ => on_edges.push((word, curve)),
                }
            }
            on_edges
                .extend(figure.edge_numbers.then(|| (text(&id.to_string(), colours.quiet), curve)));
        }
        let on_dots = self.present().filter_map(|(dot, point, _)| {
            let name = figure.vertex_names.then(|| text(&dot.name, colours.quiet));
            let label =
                figure.vertex_labels.get(&dot.name).map(|label| text(label, colours.foreground));
            Some((label.or(name)?, point, dot.on_ground))
        });
        let on_dots: Vec<_> = on_tips.into_iter().chain(on_dots).collect();
        if on_edges.is_empty() && on_dots.is_empty() {
            return;
        }
        let mut labeller = Labeller::new(items, 4.2 * self.brush.weight);
        let centre = self.frame.low.towards(self.frame.high, 0.5);
        items.extend(
            on_edges.into_iter().flat_map(|(text, curve)| labeller.beside(text, &curve, centre)),
        );
        items.extend(
            on_dots
                .into_iter()
                .flat_map(|(text, point, is_foot)| labeller.around(text, point, is_foot)),
        );
    }

    /// What stands of a long edge, as a word.
    fn word(&self, edge: EdgeId, stalk: &Stalk) -> String {
        let words = match &self.figure.shown {
            Some(position) => {
                position.stretches(edge).map(|stretch| stretch.word.to_string()).collect()
            }
            None => vec![stalk.to_string()],
        };
        words.join(", ").replace('w', "ω").replace('*', "·")
    }

    pub fn caption(&self, items: &mut Vec<Item>) {
        let Some(caption) = &self.figure.caption else { return };
        let (drawn, size) = (Item::bounds_of(items), CAPTION_SIZE * self.brush.weight.max(0.9));
        let room = drawn.size().x.max((CAPTION_ROOM * size / CAPTION_SIZE).min(self.figure.room.x));
        let mut at = xy(self.frame.low.towards(self.frame.high, 0.5).x, drawn.high.y + 0.3 * size);
        for line in wrap(&shortened(caption, LONGEST_CAPTION), Font::Plain, room / size) {
            at.y += 1.35 * size;
            items.push(Item::Text(
                Text::new(&line, Font::Plain, size, self.brush.colours.foreground).centred_at(at),
            ));
        }
    }
}
