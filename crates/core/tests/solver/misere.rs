//! Misère rules against the plain solver.

use hackenbush_core::{EdgeId, Position, Rules, Solver};
use hackenbush_testkit::{Colours, Edge, Family, plain_misere, small_pictures};
use hackenbush_values::{Budget, Limit, Outcome, Player, Refusal, Unsolved};

use crate::support::{beside, position, sketch};

fn misere(edges: &[Edge]) -> Position {
    position(edges).under(Rules::Misere)
}

fn assert_agrees(solver: &Solver, edges: &[Edge]) {
    let (plain, position) = (plain_misere(edges), misere(edges));
    assert_eq!(solver.outcome(&position).unwrap(), plain.outcome, "{edges:?}");
    let solution = solver.solve(&position);
    assert_eq!((solution.unsolved(), solution.value()), (None, None), "{edges:?}");
    assert_eq!(solution.outcome(), Some(plain.outcome), "{edges:?}");
    for player in Player::BOTH {
        let wanted = plain.winning_cuts[player].iter().copied().map(EdgeId::from_index).collect();
        assert_eq!(solution.winning_cuts(player), Some(wanted), "{player} in {edges:?}");
    }
    let moves = solver.moves(&position);
    let after: Vec<_> =
        moves.outcomes().map(|(edge, left)| (edge.index(), left.unwrap())).collect();
    assert_eq!(after, plain.after_cuts, "{edges:?}");
    assert!(moves.iter().all(|(_, value)| value.is_none()));
}

#[test]
fn small_pictures_agree_with_the_rules() {
    for colours in [Colours::Green, Colours::BlueRed, Colours::Mixed, Colours::Jungle] {
        small_pictures(colours, 11, 600)
            .for_each(|edges| assert_agrees(&Solver::default(), &edges));
    }
    assert_agrees(&Solver::default(), &[]);
}

#[test]
fn green_forests_with_cycles_above_their_trunks_agree_with_the_rules() {
    let pictures: Vec<_> = small_pictures(Colours::Green, 3, 900).collect();
    for (round, crowns) in pictures.chunks(3).enumerate() {
        let mut edges = vec![([0, 0], b'g'); round % 3];
        for (top, crown) in [1, 11, 21].into_iter().zip(crowns) {
            edges.push(([0, top], b'g'));
            edges.extend(crown.iter().map(|&(ends, colour)| (ends.map(|end| top + end), colour)));
        }
        assert_agrees(&Solver::default(), &edges);
    }
}

#[test]
fn green_sums_of_loaded_cycles_agree_with_the_rules() {
    let families = [Family::Arch, Family::Necklace, Family::Cubic, Family::Grid, Family::Stalk];
    for seed in 0..240 {
        let (count, family) =
            (1 + seed % 4, |part: u64| families[(seed / 4 + part * seed / 20) as usize % 5]);
        let part = |part| {
            family(part).picture(
                (12 + (seed + part) as u32 % 3) / count as u32,
                Colours::Green,
                seed + part,
            )
        };
        assert_agrees(
            &Solver::default(),
            &(0..count).fold(Vec::new(), |sum, next| beside(&sum, &part(next))),
        );
    }
}

#[test]
fn sprigs_agree_with_the_rules() {
    let crowns: Vec<_> = small_pictures(Colours::BlueRed, 3, 1200).collect();
    for (round, crowns) in crowns.chunks(3).enumerate() {
        let mut edges = vec![([0, 0], b'g'); round % 2];
        for (top, crown) in [1, 11, 21].into_iter().zip(crowns).take(1 + round % 5) {
            edges.push(([0, top], b'g'));
            edges.extend(crown.iter().map(|&(ends, colour)| (ends.map(|end| top + end), colour)));
        }
        assert_agrees(&Solver::default(), &edges);
    }
}

#[test]
fn many_tame_parts_need_no_search() {
    let copies = |text, count| (0..count).fold(Vec::new(), |sum, _| beside(&sum, &sketch(text)));
    let outcome = |edges: &[Edge]| Solver::default().outcome(&misere(edges)).unwrap();
    assert_eq!(outcome(&copies("01g 12g 20g", 41)), Outcome::Second);
    assert_eq!(outcome(&copies("01g 12g 20g", 42)), Outcome::First);
    assert_eq!(outcome(&copies("01g 12g 23g 30g", 41)), Outcome::Second);
}

#[test]
fn threads_and_a_tiny_table_change_nothing() {
    let solver = Solver::new(Budget::new(200_000)).threads(3.try_into().unwrap());
    for colours in [Colours::Green, Colours::Jungle] {
        assert_agrees(&solver, &Family::Grid.picture(16, colours, 1));
    }
}

#[test]
fn normal_play_shortcuts_do_not_carry_over() {
    let outcome = |text| Solver::default().outcome(&misere(&sketch(text))).unwrap();
    assert_eq!(outcome("01g 02g"), Outcome::First);
    assert_eq!(outcome("01g 12g 03g 34g"), Outcome::Second);
    assert_eq!(outcome("01g 12g 23g 30g"), Outcome::Second);
    assert_eq!(outcome("00g 00g 00g 00g"), Outcome::First);
    let refusal = Solver::default().value(&misere(&sketch("01b"))).unwrap_err();
    assert_eq!(refusal.cause(), Unsolved::Unsupported(Refusal::NoMisereValue));
}

#[test]
fn closed_forms_need_no_search() {
    for (family, colours) in [(Family::Tangle, Colours::BlueRed), (Family::Cactus, Colours::Green)]
    {
        let position = misere(&family.picture(100_000, colours, 1));
        let solution = Solver::default().solve(&position);
        assert_eq!(solution.unsolved(), None);
        let wins = |&player: &Player| Some((player, solution.winning_cut(player)?));
        let (player, cut) = Player::BOTH.iter().find_map(wins).expect("some starter wins");
        let left = Solver::default().outcome(&position.play(&cut).unwrap()).unwrap();
        assert_eq!(left.winner(!player), player);
    }
}

#[test]
fn a_search_obeys_its_limits() {
    let solver = Solver::new(Budget::unlimited().watched_by(|| Some(Limit::Time)));
    let solution = solver.solve(&misere(&Family::Grid.picture(90, Colours::Jungle, 1)));
    assert_eq!((solution.unsolved(), solution.outcome()), (Some(Limit::Time.into()), None));
    let huge = misere(&Family::Grid.picture(20_000, Colours::Jungle, 1));
    assert_eq!(Solver::default().solve(&huge).unsolved(), Some(Limit::Size.into()));
}
