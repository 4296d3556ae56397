//! Game trees, against the plain rules.

use hackenbush_core::{Position, Rules, Solver};
use hackenbush_play::{Branches, Tree, TreeNode};
use hackenbush_testkit::{Colours, PlainSolver, small_pictures};
use hackenbush_values::{Budget, Limit, Player};

use crate::support::{PALETTES, RULES, Referee, budget, game, stalks};

fn grow(position: &Position, branches: Branches, first: Option<Player>) -> Vec<TreeNode> {
    let tree = Tree::grow(position, branches, first, &Solver::default()).unwrap();
    assert_eq!(tree.unsolved, None);
    tree.nodes
}

#[test]
fn best_play_and_replies_win_whenever_they_can() {
    for (colours, rules) in PALETTES.into_iter().flat_map(|it| RULES.map(|rules| (it, rules))) {
        for edges in small_pictures(colours, 7, 12) {
            let Some(game) = game(&edges, rules, Player::Blue) else { continue };
            let (root, mut referee) = (game.position(), Referee::new(&edges, rules));
            for first in Player::BOTH {
                let line = grow(root, Branches::Best, Some(first));
                let (winner, mut mover) =
                    (if referee.wins(root, first) { first } else { !first }, first);
                for node in &line[1..] {
                    let step = node.step.as_ref().unwrap();
                    assert!(
                        step.player == mover
                            && line[step.parent]
                                .position
                                .legal_edges(mover)
                                .contains(&step.cut.edge)
                    );
                    assert_eq!(node.is_won_by_mover(), mover == winner);
                    mover = !mover;
                }
                assert!(line[line.len() - 1].position.legal_edges(mover).is_empty());
                assert_eq!(rules.winner(mover), winner);

                let nodes = grow(root, Branches::Replies, Some(first));
                assert_eq!(
                    nodes.iter().filter(|it| it.depth == 1).count(),
                    root.legal_edges(first).len()
                );
                for (place, node) in nodes.iter().enumerate().filter(|(_, it)| it.depth == 1) {
                    let can_reply = referee.wins(&node.position, !first)
                        && !node.position.legal_edges(!first).is_empty();
                    let reply = nodes.get(place + 1).filter(|it| it.depth == 2);
                    assert_eq!(
                        reply.map(|it| referee.wins(&it.position, first)),
                        can_reply.then_some(false)
                    );
                }
            }
        }
    }
}

#[test]
fn the_tree_has_every_cut_and_a_best_cut_leaves_the_best_number() {
    for edges in small_pictures(Colours::BlueRed, 7, 60) {
        let Some(game) = game(&edges, Rules::Normal, Player::Blue) else { continue };
        let (root, plain) = (game.position(), PlainSolver::solve(&edges));
        let nodes = grow(root, Branches::All(2), None);
        let mut after: Vec<_> = nodes.iter().filter(|it| it.depth == 1).collect();
        assert_eq!(
            nodes.len(),
            1 + after.iter().map(|it| 1 + it.position.standing_count()).sum::<usize>()
        );
        after.sort_by_key(|it| it.step.as_ref().unwrap().cut.edge);
        assert!(
            after
                .iter()
                .map(|it| it.value.as_ref())
                .eq(plain.after_cuts.iter().map(|it| Some(&it.1)))
        );
        let blues =
            plain.after_cuts.iter().filter(|it| edges[it.0].1 == b'b').map(|it| it.1.as_number());
        let line = grow(root, Branches::Best, Some(Player::Blue));
        assert_eq!(line.get(1).map(|it| it.value.as_ref().unwrap().as_number()), blues.max());
    }
}

#[test]
fn twigs_are_passes_and_best_play_ends_unless_it_is_a_draw() {
    let game = stalks("B R*w + R B*w", Player::Blue);
    let nodes = grow(game.position(), Branches::All(1), None);
    let values = nodes.iter().map(|node| node.loopy_value.as_ref().unwrap().to_string());
    let wanted = ["over+under", "under", "over+under", "over+under", "over"];
    assert_eq!(values.collect::<Vec<_>>(), wanted);
    assert_eq!(nodes.iter().filter(|node| node.outcome.is_none()).count(), 3);
    assert_eq!(grow(game.position(), Branches::Best, None).len(), 1);

    let game = stalks("B R*w + GRR + G^w", Player::Red);
    let line = grow(game.position(), Branches::Best, Some(Player::Red));
    assert!(line.last().unwrap().position.legal_edges(Player::Red).is_empty());
    assert!(line[1..].chunks(2).all(|turn| turn[1].is_won_by_mover()));
}

#[test]
fn long_stalks_have_best_play_alone_and_a_limit_keeps_what_was_found() {
    let game = stalks("G^w + GGG", Player::Blue);
    let line = grow(game.position(), Branches::Best, Some(Player::Red));
    assert_eq!(line[1].step.as_ref().unwrap().cut.to_string(), "1@3");
    assert!(line.len().is_multiple_of(2) && line[line.len() - 1].position.standing_count() == 0);
    assert!(Tree::grow(game.position(), Branches::Replies, None, &Solver::new(budget())).is_err());

    let game = stalks("G^40", Player::Blue);
    let tree =
        Tree::grow(game.position(), Branches::All(9), None, &Solver::new(Budget::new(1 << 18)))
            .unwrap();
    assert!(tree.unsolved == Some(Limit::Memory.into()) && tree.nodes.len() > 9);
}
