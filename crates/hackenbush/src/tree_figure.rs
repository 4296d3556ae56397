//! The figure of a game tree.

use hackenbush_figures::Branch;

use crate::report::summary;
use crate::{Drawing, Figure, Layout, Outcome, Scene, Theme, Tree, TreeNode};

/// No figure of more could be read.
const MAX_NODES: usize = 2_000;
const MAX_EDGES: usize = 200_000;

/// The length of an edge and the room for each picture, in points.
const SCALE: f64 = 18.0;
const ROOM: f64 = 90.0;
const CAPTION_CHARS: usize = 16;

/// The tree is empty, or too large to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the figure of a tree holds from 1 to {MAX_NODES} pictures, with {MAX_EDGES} edges in all")]
pub struct UndrawableTree;

/// Draws a tree that was grown from a position of `drawing`. Each picture has its value under it, or
/// else its winner, and a winning cut has a heavy line.
pub fn tree_figure(tree: &Tree, drawing: &Drawing, theme: Theme) -> Result<Scene, UndrawableTree> {
    let (root, others) = tree.nodes.split_first().ok_or(UndrawableTree)?;
    if tree.nodes.len() > MAX_NODES || tree.nodes.len() * drawing.edge_count() > MAX_EDGES {
        return Err(UndrawableTree);
    }
    let layout = Layout::new(drawing);
    let figure = |node: &TreeNode| {
        Figure::new(&layout).theme(theme).showing(&node.position).caption(caption(node))
    };
    let branch = |node: &TreeNode| {
        let step = node.step.as_ref()?;
        let (label, is_bold) = (step.cut.to_string(), node.is_won_by_mover());
        let scene = figure(node).scale(SCALE).within(ROOM, ROOM).scene();
        Some((Branch { parent: step.parent, player: step.player, label, is_bold }, scene))
    };
    // The root is larger, to have room for the numbers that the branches use.
    let root = figure(root).scale(2.0 * SCALE).within(3.0 * ROOM, 3.0 * ROOM).edge_numbers(true);
    Ok(Scene::tree(root.scene(), others.iter().filter_map(branch).collect(), theme))
}

fn caption(node: &TreeNode) -> String {
    value_summary(node, CAPTION_CHARS).unwrap_or_else(|| match node.outcome {
        Some(Outcome::Blue) => "Blue".to_owned(),
        Some(Outcome::Red) => "Red".to_owned(),
        Some(outcome) => outcome.to_string(),
        None => "draw".to_owned(),
    })
}

/// The node's value for people, loopy or not, if it is known.
pub(crate) fn value_summary(node: &TreeNode, max_chars: usize) -> Option<String> {
    let loopy = || Some(node.loopy_value.as_ref()?.pretty(max_chars));
    node.value.as_ref().map(|value| summary(value, max_chars)).or_else(loopy)
}
