//! A game tree as the books draw it: small pictures, with Blue's moves to the left of Red's.

use hackenbush_core::Colour;
use hackenbush_values::{ByPlayer, Player};

use crate::geometry::{Curve, Xy, xy};
use crate::scene::{Item, Pen, Text};
use crate::text::Font;
use crate::{Scene, Theme};

/// The space between pictures in a row, and between rows, in points.
const GAP: Xy = Xy { x: 6.0, y: 44.0 };
const LEAN: f64 = 26.0;
const MARGIN: f64 = 6.0;
const LABEL_SIZE: f64 = 9.0;

/// PDF allows 14,400 points, and TeX little more. A larger tree is shrunk to this.
const LONGEST_SIDE: f64 = 14_000.0;

/// The line to a node of a tree.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The place of the node above, which comes earlier.
    pub parent: usize,
    /// Whose move it is.
    pub player: Player,
    /// What is written on it.
    pub label: String,
    /// Whether it is drawn heavily.
    pub is_bold: bool,
}

impl Scene {
    /// The tree with `root` on top. That is node 0, and the others follow in order.
    ///
    /// # Panics
    ///
    /// If a node comes before its parent.
    pub fn tree(root: Self, others: Vec<(Branch, Self)>, theme: Theme) -> Self {
        let (branches, others): (Vec<Branch>, Vec<Self>) = others.into_iter().unzip();
        let scenes: Vec<Self> = [root].into_iter().chain(others).collect();
        let (colours, middles) = (theme.colours(), middles(&scenes, &branches));
        let mut depths = vec![0];
        branches.iter().for_each(|branch| depths.push(depths[branch.parent] + 1));
        // The pictures of a row share a ground, and the tallest sets the room above it.
        let mut rows = vec![[0.0_f64; 2]; depths.iter().max().map_or(0, |deepest| deepest + 1)];
        for (scene, &depth) in scenes.iter().zip(&depths) {
            let [above, below] = rows[depth];
            rows[depth] = [above.max(scene.ground), below.max(scene.size.y - scene.ground)];
        }
        let mut tops = vec![0.0];
        rows.iter()
            .enumerate()
            .for_each(|(row, [above, below])| tops.push(tops[row] + above + below + GAP.y));

        let (mut items, mut labels) = (Vec::new(), Vec::new());
        for (node, branch) in (1..).zip(branches) {
            let to = xy(middles[node], tops[depths[node]]);
            let from = xy(middles[branch.parent], to.y - GAP.y + LABEL_SIZE);
            let colour = colours.of(Colour::from(branch.player));
            let dashes = (branch.player == Player::Red).then_some([4.0, 4.0]);
            let pen = Pen { colour, width: if branch.is_bold { 2.0 } else { 0.7 }, dashes };
            items.push(Item::Stroke(Curve::line(from, to), pen));
            let font = if branch.is_bold { Font::Bold } else { Font::Plain };
            let text = Text::new(&branch.label, font, LABEL_SIZE, colour);
            labels.push(Item::Text(text.centred_at(to + xy(0.0, LABEL_SIZE + 2.0))));
        }
        for ((scene, middle), depth) in scenes.into_iter().zip(middles).zip(depths) {
            let corner = xy(
                middle - scene.size.x / 2.0,
                tops[depth] + rows[depth][0] - scene.ground + LABEL_SIZE,
            );
            items.extend(scene.items.into_iter().map(|item| item.placed(corner, 1.0)));
        }
        items.extend(labels);
        let bounds = Item::bounds_of(&items);
        let scale = (LONGEST_SIDE / bounds.size().x.max(bounds.size().y)).min(1.0);
        let items = items.into_iter().map(|item| item.placed(Xy::ZERO, scale)).collect();
        Self::around(items, [bounds.low * scale; 2], 0.0, MARGIN, colours.paper)
    }
}

/// Each subtree has a strip of its own: Blue's to the left of their parent, and Red's to the right.
/// An only child needs no strip, and just leans that way.
fn middles(scenes: &[Scene], branches: &[Branch]) -> Vec<f64> {
    let mut children = vec![Vec::new(); scenes.len()];
    (1..)
        .zip(branches)
        .for_each(|(node, branch)| children[branch.parent].push((node, branch.player)));
    // How far each subtree reaches on either side of its root, and each node is from its parent.
    let mut reach = Vec::from_iter(
        scenes.iter().map(|scene| ByPlayer::from_fn(|_| (scene.size.x + GAP.x) / 2.0)),
    );
    let mut offsets = vec![0.0; scenes.len()];
    for (parent, children) in children.iter().enumerate().rev() {
        for (side, sign) in [(Player::Blue, -1.0), (Player::Red, 1.0)] {
            let mut own: Vec<usize> =
                children.iter().filter(|it| it.1 == side).map(|it| it.0).collect();
            if side == Player::Blue {
                own.reverse();
            }
            let mut taken = 0.0;
            for child in own {
                let distance = if children.len() == 1 { LEAN } else { taken + reach[child][!side] };
                (offsets[child], taken) = (sign * distance, distance + reach[child][side]);
                reach[parent][side] = reach[parent][side].max(taken);
                reach[parent][!side] = reach[parent][!side].max(reach[child][!side] - distance);
            }
        }
    }
    for (node, branch) in (1..).zip(branches) {
        offsets[node] += offsets[branch.parent];
    }
    offsets
}
