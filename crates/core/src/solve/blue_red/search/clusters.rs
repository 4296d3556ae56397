//! The counting bound of a node after a player has given up the edges that hold up more of the
//! opponent's than they are worth. `docs/theory/blue-red.md` proves it.
//!
//! A *cluster* is a largest connected set of the opponent's edges.

use hackenbush_values::Player;

use super::matching::Matching;
use super::node::{Arena, Board, Node};
use crate::solve::blue_red::number::Number;
use crate::solve::search::Bits;

/// What stands when the player keeps only the clusters that the root and the held edges touch.
struct Kept<B, N> {
    held: B,
    clusters: B,
    /// The counting bound, from the player's side.
    lead: N,
}

/// What `player` is sure of. It stops at the first bound that is better than `enough`.
pub fn sure<B: Bits, N: Number>(
    board: &Board<B>,
    (arena, node): (&Arena<B, N>, &Node<B>),
    player: Player,
    enough: &N,
) -> N {
    let signed = |lead: &N| if player == Player::Blue { lead.clone() } else { lead.negated() };
    let mut own = node.edges.and(&board.owned[player]);
    let mut best = keep(board, (arena, node), player, &own);
    let mut touched = board.incident[node.root as usize].clone();
    let mut avoidable = best.clusters.minus(&board.spread(&mut touched, &best.clusters));
    while best.lead <= signed(enough)
        && let Some(edge) = avoidable.pop()
    {
        let mut touched = board.around[edge as usize].clone();
        let rest_of_cluster = board.spread(&mut touched, &avoidable);
        avoidable = avoidable.minus(&rest_of_cluster);
        if rest_of_cluster.count() >= touched.and(&best.held).count() {
            let fewer = own.minus(&touched);
            let kept = keep(board, (arena, node), player, &fewer);
            if kept.lead > best.lead {
                (own, best) = (fewer, kept);
            }
        }
    }
    signed(&best.lead)
}

/// The bound when `own` are all that is left of the player's edges.
#[inline]
fn keep<B: Bits, N: Number>(
    board: &Board<B>,
    (arena, node): (&Arena<B, N>, &Node<B>),
    player: Player,
    own: &B,
) -> Kept<B, N> {
    let theirs = node.edges.and(&board.owned[!player]);
    let mut touched = board.incident[node.root as usize].clone();
    let held = board.spread(&mut touched, own);
    let clusters = board.spread(&mut touched, &theirs);
    let standing = held.or(&clusters);

    // An exposed edge is given up if it would hold up anything more of the opponent's.
    let apart_from = |exposed: B, edge: u32| exposed.minus(&board.around[edge as usize]);
    let mut exposed = theirs.minus(&clusters).members().fold(own.minus(&held), apart_from);
    for (vertex, load) in arena.loads_of(node) {
        let edges = &board.incident[vertex as usize];
        if load.versus(&N::ZERO, player).is_lt() && !edges.meets(&standing) {
            exposed = exposed.minus(edges);
        }
    }

    let mut matching = Matching::new(exposed, clusters.clone());
    let mut lead = N::whole(i64::from(held.count()) - i64::from(clusters.count()));
    for (vertex, load) in arena.loads_of(node) {
        let (size, edges) = (load.clone().max(load.negated()), &board.incident[vertex as usize]);
        let twigs = size.sixty_fourths() as u32 / 64;
        if !edges.meets(&standing) {
            continue;
        } else if load.versus(&N::ZERO, player).is_lt() {
            lead = lead.minus(&size);
            matching.group_with_twigs(edges, twigs);
        } else if edges.meets(&held) {
            lead = lead.plus(&size);
        } else {
            matching.group_own_twigs(edges, twigs);
        }
    }
    Kept { lead: lead.plus(&N::halves(matching.group_edges(board))), held, clusters }
}
