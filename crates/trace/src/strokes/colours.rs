//! Says which of the game's colours each way of drawing an edge stands for.

use std::collections::BTreeMap;

use hackenbush_core::Colour::{self, Blue, Green, Red};
use kurbo::Vec2;

use super::graph::{Branch, Graph, Role};
use crate::doubt::{Doubts, Reading};
use crate::image::{Ink, NEUTRAL};
use crate::marks::Line;
use crate::measure::{least, median};

const COLOURS: [Colour; 3] = [Blue, Red, Green];

/// How an edge is drawn. The line's style matters only in black.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Style {
    Solid,
    Grey,
    Dashed,
    Double,
    Coloured(u8),
}

/// A colour, and whether it is beyond doubt.
type Guess = (Colour, bool);

pub fn name(
    graph: &Graph,
    ink: &Ink,
    ground: Option<&Line>,
    doubts: &mut Doubts,
) -> Vec<(usize, Colour)> {
    let strokes = || graph.branches().into_iter().map(|branch| graph.branch(branch));
    let is_all_black = strokes().all(|stroke| stroke.ink() == NEUTRAL);
    let grey = grey_below(strokes().map(strength).collect(), ink.is_flat);
    let mut groups: BTreeMap<Style, Vec<usize>> = BTreeMap::new();
    for branch in graph.branches() {
        groups.entry(style(graph.branch(branch), grey, is_all_black)).or_default().push(branch);
    }
    let styles: Vec<_> = groups.keys().copied().collect();
    let hue = |branches: &Vec<usize>| {
        let samples = branches.iter().flat_map(|&branch| graph.branch(branch).own());
        samples.fold(Vec2::ZERO, |sum, sample| sum + sample.tint.chroma()).angle().to_degrees()
    };
    let coloured = groups.iter().filter(|(style, _)| matches!(style, Style::Coloured(_)));
    let hues: Vec<_> = coloured.map(|(_, branches)| hue(branches)).collect();
    let is_one_pen = matches!(styles[..], [Style::Coloured(only)] if ground.is_some_and(|line| line.ink == only));
    let guesses = if is_all_black {
        by_line(&styles)
    } else {
        by_hue(&hues, styles.len() > hues.len(), is_one_pen)
    };

    let mut ask = |branch: usize, guess: Colour| {
        let mut colours = COLOURS;
        colours.sort_by_key(|&colour| colour != guess);
        match doubts.ask(graph.branch(branch).middle(), &colours.map(Reading::Colour)) {
            Reading::Colour(colour) => colour,
            _ => guess,
        }
    };
    let mut edges = Vec::new();
    for (branches, (guess, is_sure)) in groups.into_values().zip(guesses) {
        let colour = if is_sure { guess } else { ask(branches[0], guess) };
        for &branch in &branches {
            let (stroke, is_asked) = (graph.branch(branch), !is_sure && branch == branches[0]);
            let own = stroke.ink();
            let is_mixed = 5 * stroke.own().filter(|sample| sample.ink == own).count()
                <= 3 * stroke.own().count();
            edges.push((branch, if is_mixed && !is_asked { ask(branch, colour) } else { colour }));
        }
    }
    edges
}

fn strength(stroke: &Branch) -> f64 {
    median(stroke.own().map(|sample| sample.tint.strength.into()))
}

/// A strength that parts the strokes into two clear kinds, or else 0. Glare may pale a few.
fn grey_below(mut strengths: Vec<f64>, is_flat: bool) -> f64 {
    strengths.sort_by(f64::total_cmp);
    let fewest = if is_flat { 0 } else { strengths.len() / 6 };
    let step = strengths.windows(2).skip(fewest).rfind(|pair| pair[1] > 1.5 * pair[0]);
    step.map_or(0.0, |pair| pair[1])
}

/// A black stroke that is weaker than `grey` is grey.
fn style(stroke: &Branch, grey: f64, is_all_black: bool) -> Style {
    let runs = stroke.path.chunk_by(|a, b| a.role == b.role);
    let gaps: Vec<_> = runs.filter(|run| run[0].role == Role::Gap).map(<[_]>::len).collect();
    let double = stroke.own().filter(|sample| sample.role == Role::Double).count();
    match stroke.ink() {
        NEUTRAL if !is_all_black => Style::Solid,
        NEUTRAL if 5 * double > 2 * stroke.own().count() => Style::Double,
        NEUTRAL if gaps.len() >= 2 && 3 * gaps.iter().sum::<usize>() > stroke.path.len() => {
            Style::Dashed
        }
        NEUTRAL if strength(stroke) < grey => Style::Grey,
        NEUTRAL => Style::Solid,
        ink => Style::Coloured(ink),
    }
}

/// Plain black lines are neutral. Beside others they are Blue's, but books differ on those.
fn by_line(styles: &[Style]) -> Vec<Guess> {
    let guess = |style: &Style| match style {
        Style::Solid if styles.len() == 1 => (Green, true),
        Style::Solid => (Blue, true),
        Style::Double if styles.len() != 2 || styles.contains(&Style::Dashed) => (Green, false),
        _ => (Red, false),
    };
    styles.iter().map(guess).collect()
}

/// Different inks get different colours if there are enough, with the least change of hue.
fn by_hue(hues: &[f64], has_black: bool, is_one_pen: bool) -> Vec<Guess> {
    let cost = |hue, colour| hue_error(hue, colour) + if colour == Green { 8.0 } else { 0.0 };
    let nearest = |hue| least(COLOURS, |&colour| cost(hue, colour)).unwrap_or(Green);
    let orders = (0..6)
        .map(|at| [at % 3, (at + 1 + at / 3) % 3, (at + 2 - at / 3) % 3].map(|it| COLOURS[it]));
    let total =
        |order: &[Colour; 3]| hues.iter().zip(order).map(|(&hue, &colour)| cost(hue, colour)).sum();
    let order = least(orders, total).filter(|_| hues.len() <= 3);
    let guess = |(index, &hue): (usize, &f64)| {
        let colour = order.map(|order| order[index]).filter(|&it| hue_error(hue, it) < 60.0);
        let colour = colour.unwrap_or_else(|| nearest(hue));
        (colour, hue_error(hue, colour) == 0.0)
    };
    let mut guesses: Vec<Guess> = hues.iter().enumerate().map(guess).collect();

    // If one pen drew everything, its colour may mean nothing.
    if let [(colour, is_sure)] = guesses[..]
        && !has_black
        && colour != Green
        && (is_one_pen || !is_sure)
    {
        return vec![(Green, false)];
    }
    if has_black {
        let has = |colour| guesses.iter().any(|guess| guess.0 == colour);
        let black = if has(Blue) == has(Red) {
            Green
        } else if has(Blue) {
            Red
        } else {
            Blue
        };
        guesses.insert(0, (black, false));
    }
    guesses
}

/// By how many degrees a hue lies outside those that anyone would give this name.
fn hue_error(hue: f64, colour: Colour) -> f64 {
    let (middle, reach) = match colour {
        Blue => (225.0, 35.0),
        Red => (355.0, 30.0),
        Green => (125.0, 42.0),
    };
    (((hue - middle + 180.0).rem_euclid(360.0) - 180.0).abs() - reach).max(0.0)
}
