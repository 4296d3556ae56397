//! The counting bounds of a node. `docs/theory/blue-red.md` proves them.

use hackenbush_values::{ByPlayer, Player};

use super::matching::Matching;
use super::node::{Arena, Board, Node};
use crate::solve::blue_red::interval::{End, Interval};
use crate::solve::blue_red::number::Number;
use crate::solve::search::Bits;

/// What one player has in a node. All the numbers are positive, whoever the player is.
struct Assets<B, N> {
    /// The edges that the player's colour alone joins to the root.
    held: B,
    /// Those edges, and the player's loads on them.
    safe: N,
    /// The player's other edges and loads.
    exposed: N,
    /// The largest of those, but no more than 1.
    first_gain: N,
    matching: Matching<B>,
}

/// An interval that holds the node's value, and a guess at twice the value for ordering moves.
#[inline]
pub fn count<B: Bits, N: Number>(
    board: &Board<B>,
    arena: &Arena<B, N>,
    node: &Node<B>,
) -> (Interval<N>, N) {
    let mut assets = ByPlayer::from_fn(|player| Assets::<B, N>::of_edges(board, node, player));
    let one = N::whole(1);
    for (vertex, load) in arena.loads_of(node) {
        let owner = if *load > N::ZERO { Player::Blue } else { Player::Red };
        let (size, edges) = (load.clone().max(load.negated()), &board.incident[vertex as usize]);
        let twigs = size.sixty_fourths() as u32 / 64;
        assets[!owner].matching.group_with_twigs(edges, twigs);
        let assets = &mut assets[owner];
        if edges.meets(&assets.held) {
            assets.safe = assets.safe.plus(&size);
        } else {
            assets.exposed = assets.exposed.plus(&size);
            assets.first_gain = assets.first_gain.clone().max(size.min(one.clone()));
            assets.matching.group_own_twigs(edges, twigs);
        }
    }
    let ends = ByPlayer::from_fn(|player| {
        let gain = N::halves(assets[player].matching.group_edges(board));
        let (mine, theirs) = (&assets[player], &assets[!player]);
        // The player either keeps what is safe and takes what is sure, or gives up everything.
        let lead = mine.safe.plus(&gain.max(mine.first_gain.clone())).minus(&theirs.exposed);
        let open = lead <= N::ZERO && (mine.safe != N::ZERO || mine.exposed != N::ZERO);
        let at = lead.max(N::ZERO).minus(&theirs.safe);
        End { at: if player == Player::Blue { at } else { at.negated() }, open }
    });
    let safe = assets.blue.safe.minus(&assets.red.safe);
    let guess = safe.plus(&safe).plus(&assets.blue.exposed).minus(&assets.red.exposed);
    (Interval(ends), guess)
}

impl<B: Bits, N: Number> Assets<B, N> {
    #[inline]
    fn of_edges(board: &Board<B>, node: &Node<B>, player: Player) -> Self {
        let own = node.edges.and(&board.owned[player]);
        let held = board.spread(&mut board.incident[node.root as usize].clone(), &own);
        let alone = own.minus(&held);
        let [safe, exposed, first_gain] =
            [held.count(), alone.count(), alone.count().min(1)].map(|n| N::whole(n.into()));
        let matching = Matching::new(alone, node.edges.minus(&own));
        Self { held, safe, exposed, first_gain, matching }
    }
}

#[cfg(test)]
mod tests {
    use hackenbush_testkit::{Colours, Edge, Family, PlainSolver};
    use hackenbush_values::Dyadic;

    use super::*;
    use crate::graph::{Blocks, graph_of};
    use crate::solve::blue_red::search::clusters;
    use crate::solve::blue_red::shape::Shape;

    /// Every block on the ground of a picture, with stalks of up to two edges as loads.
    fn loaded_blocks(edges: &[Edge], seed: u64) -> Vec<(Shape, Vec<Dyadic>, Vec<Edge>)> {
        let graph = graph_of(edges);
        let blocks = Blocks::new(&graph);
        let load = |block| {
            let shape = Shape::new(&graph, block, &mut vec![0; graph.vertex_count()]);
            let letter = |owner: &Player| if *owner == Player::Blue { b'b' } else { b'r' };
            let mut drawn: Vec<Edge> =
                shape.ends.iter().copied().zip(shape.owners.iter().map(letter)).collect();
            let mut loads = vec![Dyadic::ZERO; shape.vertices.len()];
            for turn in 0..seed % 3 {
                let vertex = 1 + (seed / 3 + turn * seed / 7) as usize % (loads.len() - 1);
                let stalk =
                    Family::Stalk.picture(1 + (seed / 5 % 2) as u32, Colours::BlueRed, seed + turn);
                loads[vertex] += PlainSolver::solve(&stalk).value.as_number().unwrap();
                let rename =
                    |end| if end == 0 { vertex as u32 } else { end + 20 + 5 * turn as u32 };
                drawn.extend(stalk.iter().map(|&(ends, letter)| (ends.map(rename), letter)));
            }
            (shape, loads, drawn)
        };
        blocks.ground_up().filter(|block| block.edges.len() > 1).map(load).collect()
    }

    #[test]
    fn the_bounds_hold_the_value_and_often_beat_plain_counting() {
        let (mut sharper, mut by_clusters) = (0, 0);
        for seed in 0..3000 {
            let family =
                [Family::Cubic, Family::Grid, Family::Tangle, Family::Arch][seed as usize % 4];
            let edges = family.picture(3 + (seed / 4 % 7) as u32, Colours::BlueRed, seed);
            for (shape, loads, drawn) in loaded_blocks(&edges, seed) {
                let (board, mut arena) = (Board::<[u64; 1]>::new(&shape), Arena::new());
                let (node, _) = arena.start(&board, &loads);
                let (known, plain) = (count(&board, &arena, &node).0, shape.count(&loads, None));
                let value = PlainSolver::solve(&drawn).value.as_number().unwrap().clone();
                for player in Player::BOTH {
                    assert_ne!(known.answer(player, &value), Some(false), "{drawn:?}");
                    assert_ne!(plain.answer(player, &value), Some(false), "{drawn:?}");
                    let sure = clusters::sure(&board, (&arena, &node), player, &value);
                    assert!(sure.versus(&value, player).is_le(), "{drawn:?}");
                    by_clusters += usize::from(sure.versus(&known.0[player].at, player).is_gt());
                    sharper +=
                        usize::from(known.0[player].at.versus(&plain.0[player].at, player).is_gt());
                }
            }
        }
        assert!(sharper > 2000 && by_clusters > 20, "{sharper} {by_clusters}");
    }
}
