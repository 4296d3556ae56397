//! A thermograph as the books draw it: the tax rises upward, and values rise to the left.

use hackenbush_core::Colour;
use hackenbush_values::{Dyadic, Player, Thermograph, Value};

use crate::geometry::{Curve, Xy, xy};
use crate::scene::{Item, Pen, Text};
use crate::text::Font;
use crate::{Scene, Theme};

/// The height from the lowest tax that is shown to the foot of the mast, in points.
const HEIGHT: f64 = 150.0;
const MAST: f64 = 40.0;

/// How far the axes reach beyond the walls.
const VERGE: f64 = 30.0;
const MARGIN: f64 = 10.0;
const LABEL_SIZE: f64 = 10.0;
const LABEL_CHARS: usize = 24;

impl Scene {
    /// The figure of a thermograph, with both axes to one scale. That of a hot game goes only a
    /// little below the tax 0.
    pub fn thermograph(graph: &Thermograph, theme: Theme) -> Self {
        let colours = theme.colours();
        let (is_hot, zero) = (graph.temperature.sign().is_gt(), Dyadic::ZERO);
        let lowest = match is_hot {
            true => (-graph.temperature.times_power_of_two(-2)).max((-1).into()),
            false => (-1).into(),
        };
        let span = graph.temperature.clone().max(Dyadic::ZERO) - &lowest;
        let length = |number: &Dyadic| HEIGHT * number.in_units_of(&span);
        let place = |tax: &Dyadic, stop: &Dyadic| xy(length(&(&graph.mean - stop)), -length(tax));
        let foot = place(&graph.temperature, &graph.mean);
        let line = |from: Xy, to: Xy, pen| Item::Stroke(Curve::line(from, to), pen);

        let (mut walls, mut taxes, mut stops) =
            (Vec::new(), vec![Dyadic::ZERO], vec![graph.mean.clone()]);
        for player in Player::BOTH {
            let corners =
                graph.walls[player].iter().map(|corner| &corner.tax).filter(|tax| **tax > lowest);
            taxes.extend(corners.clone().chain((!is_hot).then_some(&lowest)).cloned());
            stops.push(graph.stop(player, if is_hot { &zero } else { &lowest }));
            let points: Vec<Xy> =
                corners.chain([&lowest]).map(|tax| place(tax, &graph.stop(player, tax))).collect();
            let dashes = (player == Player::Red).then_some([5.0, 4.0]);
            let pen = Pen { colour: colours.of(Colour::from(player)), width: 2.0, dashes };
            walls.extend(points.windows(2).map(|pair| line(pair[0], pair[1], pen)));
        }
        let top = xy(0.0, foot.y.min(0.0) - MAST);
        let arrow = [foot, top + xy(-4.0, 7.0), top + xy(4.0, 7.0)];
        walls.extend(arrow.map(|from| line(from, top, Pen::solid(colours.foreground, 2.0))));

        let reach = Item::bounds_of(&walls).grown(VERGE);
        let (axis, guide) =
            (Pen::solid(colours.quiet, 0.8), Pen::solid(colours.faded(colours.quiet), 0.6));
        let mut items = vec![line(xy(reach.low.x, 0.0), xy(reach.high.x, 0.0), axis)];
        let label = |number: &Dyadic| {
            Text::new(
                &Value::from(number.clone()).pretty(LABEL_CHARS),
                Font::Plain,
                LABEL_SIZE,
                colours.foreground,
            )
        };
        let (mut labels, bottom) = (Vec::new(), -length(&lowest) + 4.0);
        for tax in &taxes {
            let (text, y) = (label(tax), -length(tax));
            if !tax.is_zero() {
                items.push(line(xy(reach.low.x, y), xy(reach.high.x, y), guide));
            }
            add_if_clear(
                &mut labels,
                Text { at: xy(reach.low.x - text.width() - 5.0, y + 3.5), ..text },
            );
        }
        for stop in &stops {
            let x = place(&Dyadic::ZERO, stop).x;
            items.extend([
                line(xy(x, 0.0), xy(x, bottom), guide),
                line(xy(x, -3.0), xy(x, 3.0), axis),
            ]);
            add_if_clear(&mut labels, label(stop).centred_at(xy(x, bottom + 12.0)));
        }
        items.extend(walls.into_iter().chain(labels.into_iter().map(Item::Text)));
        Self::around(items, [foot; 2], 0.0, MARGIN, colours.paper)
    }
}

fn add_if_clear(labels: &mut Vec<Text>, label: Text) {
    let own = label.bounds().grown(1.0);
    let overlaps = |other: &Text| {
        let other = other.bounds();
        own.low.x < other.high.x
            && other.low.x < own.high.x
            && own.low.y < other.high.y
            && other.low.y < own.high.y
    };
    if !labels.iter().any(overlaps) {
        labels.push(label);
    }
}
