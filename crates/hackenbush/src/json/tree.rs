//! What `tree --json` and `compare --json` print.

use serde::Serialize;

use super::calc::{order_name, outcome_name};
use crate::{Cut, Difference, Limit, Tree, TreeNode, Unsolved, Witness};

/// Part of a game tree.
#[derive(Clone, Debug, Serialize)]
pub struct TreeAnswer {
    nodes: Vec<Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
struct Node {
    parent: Option<usize>,
    player: Option<String>,
    cut: Option<Site>,
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loopy_value: Option<String>,
    outcome: String,
}

#[derive(Clone, Debug, Serialize)]
struct Site {
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<&'static str>,
    edge: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<String>,
}

impl Site {
    fn new(cut: &Cut, picture: Option<&'static str>) -> Self {
        Self {
            picture,
            edge: cut.edge.number(),
            height: cut.height.as_ref().map(ToString::to_string),
        }
    }
}

impl TreeAnswer {
    /// The answer for `tree`.
    pub fn new(tree: &Tree) -> Self {
        let node = |TreeNode { step, value, loopy_value, outcome, .. }: &TreeNode| Node {
            parent: step.as_ref().map(|step| step.parent),
            player: step.as_ref().map(|step| step.player.to_string()),
            cut: step.as_ref().map(|step| Site::new(&step.cut, None)),
            value: value.as_ref().and_then(|value| value.plain()),
            loopy_value: loopy_value.as_ref().map(ToString::to_string),
            outcome: outcome_name(*outcome),
        };
        Self {
            nodes: tree.nodes.iter().map(node).collect(),
            limit: tree.unsolved.map(Unsolved::name),
        }
    }

    /// The answer when `limit` ran out outside the solver.
    pub fn cut_short(limit: Limit) -> Self {
        Self { nodes: Vec::new(), limit: Some(limit.name()) }
    }
}

/// How two pictures compare.
#[derive(Clone, Debug, Default, Serialize)]
pub struct DifferenceAnswer {
    order: Option<&'static str>,
    cuts: Cuts,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
}

#[derive(Clone, Debug, Default, Serialize)]
struct Cuts {
    blue: Option<Site>,
    red: Option<Site>,
}

impl DifferenceAnswer {
    /// The answer for `difference`.
    pub fn new(difference: &Difference) -> Self {
        let site = |it: &Witness| {
            Site::new(&it.cut, Some(if it.is_in_second { "second" } else { "first" }))
        };
        let [blue, red] =
            [&difference.cuts.blue, &difference.cuts.red].map(|cut| cut.as_ref().map(site));
        let limit = difference.unsolved.map(Unsolved::name);
        Self { order: difference.order().map(order_name), cuts: Cuts { blue, red }, limit }
    }

    /// The answer when `limit` ran out outside the solver.
    pub fn cut_short(limit: Limit) -> Self {
        Self { limit: Some(limit.name()), ..Self::default() }
    }
}
