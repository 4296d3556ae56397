//! Searches that go on from a checkpoint, or share one with others.

use std::num::NonZeroUsize;

use hackenbush_core::{Checkpoint, CheckpointError, Goal, Position, Progress, Rules, Solver};
use hackenbush_testkit::{Colours, Family};
use hackenbush_values::{Budget, Limit, Player};

use crate::support::position;

const MEMORY: usize = 1 << 28;

/// One for each kind of entry.
fn cases() -> [(Position, Goal); 4] {
    let case = |family: Family, edges, colours, rules, goal| {
        (position(&family.picture(edges, colours, 1)).under(rules), goal)
    };
    [
        case(Family::Grid, 26, Colours::BlueRed, Rules::Normal, Goal::Everything),
        case(Family::Grid, 28, Colours::Jungle, Rules::Normal, Goal::Cuts),
        case(Family::Grid, 20, Colours::Jungle, Rules::Normal, Goal::Value),
        case(Family::Grid, 20, Colours::Mixed, Rules::Misere, Goal::Cuts),
    ]
}

/// The answer, unless it takes over about `most` positions, and how many were searched.
fn run(
    (position, goal): &(Position, Goal),
    most: u64,
    set_up: impl FnOnce(Solver) -> Solver,
) -> (Option<String>, u64) {
    let progress = Progress::default();
    let watched = progress.clone();
    let watch = move || (watched.positions() >= most).then_some(Limit::Time);
    let solver = Solver::new(Budget::new(MEMORY).watched_by(watch)).progress(progress.clone());
    let found = set_up(solver).find(position, *goal);
    let value = found.value().filter(|_| matches!(goal, Goal::Value | Goal::Everything));
    let cuts = Player::BOTH.map(|player| found.winning_cuts(player));
    let answer = format!("{:?} {:?} {cuts:?}", value.map(ToString::to_string), found.outcome());
    (found.unsolved().is_none().then_some(answer), progress.positions())
}

#[test]
fn five_stops_change_no_answer_and_cost_under_half_as_much_again() {
    for case in cases() {
        let (answer, unbroken) = run(&case, u64::MAX, |solver| solver);
        let (mut saved, mut total) = (Vec::new(), 0);
        for most in [unbroken / 8; 5].into_iter().chain([u64::MAX]) {
            let checkpoint = Checkpoint::open(&case.0, &saved, MEMORY).unwrap();
            let (found, positions) = run(&case, most, |it| it.checkpoint(checkpoint.clone()));
            assert!(found == answer || found.is_none() && most < u64::MAX, "{case:?}");
            assert!(found.is_none() || total > 0, "{case:?} is too easy");
            (saved, total) = (checkpoint.to_bytes(), total + positions);
        }
        assert!(2 * total <= 3 * unbroken, "{total} against {unbroken} in {case:?}");
    }
}

#[test]
fn solvers_that_share_a_search_find_the_same_answer() {
    for (case, count) in cases().into_iter().zip([2, 3, 5, 20]) {
        let (answer, unbroken) = run(&case, u64::MAX, |solver| solver);
        let all = Checkpoint::new(&case.0, MEMORY);
        let job = |index| {
            let own = Checkpoint::open(&case.0, &all.to_bytes(), MEMORY).unwrap();
            let count = NonZeroUsize::new(count).unwrap();
            let (found, _) =
                run(&case, unbroken / 4, |it| it.checkpoint(own.clone()).share(index, count));
            all.merge(&own.additions_to_bytes()).unwrap();
            found
        };
        assert_eq!((0..100).find_map(job), answer, "{case:?}");
    }
}

/// Every picture reads every page, as if the check of the picture had failed.
#[test]
fn entries_from_other_pictures_and_rules_change_no_answer() {
    let (mut gained, shared) = (0, Checkpoint::new(&position(&[]), MEMORY));
    for seed in 0..3 {
        let colours = [Colours::BlueRed, Colours::Jungle, Colours::Mixed][seed % 3];
        let mut edges = Family::Grid.picture(16, colours, seed as u64);
        for change in 0..3 {
            // The same shape, with one colour changed each time.
            let letter = &mut edges[15 - change].1;
            *letter = if *letter == b'b' { b'r' } else { b'b' };
            for (rules, goal) in [
                (Rules::Normal, Goal::Everything),
                (Rules::Misere, Goal::Cuts),
                (Rules::Childish, Goal::Outcome),
            ] {
                let case = (position(&edges).under(rules), goal);
                let resumed = || run(&case, u64::MAX, |it| it.checkpoint(shared.clone()));
                let (fresh, first, second) = (run(&case, u64::MAX, |it| it), resumed(), resumed());
                assert_eq!((&first.0, &second.0), (&fresh.0, &fresh.0), "{rules} {edges:?}");
                gained += usize::from(4 * second.1 < fresh.1);
            }
        }
    }
    assert!(gained > 10, "{gained}");
}

#[test]
fn a_full_checkpoint_keeps_to_its_size_and_keeps_what_was_dearest() {
    let [case, ..] = cases();
    let checkpoint = Checkpoint::new(&case.0, 32 * 8000);
    let (answer, positions) = run(&case, u64::MAX, |it| it.checkpoint(checkpoint.clone()));
    let saved = checkpoint.to_bytes();
    assert!(saved.len() < 8100 && checkpoint.revision() > 200, "{}", checkpoint.revision());

    let reopened = Checkpoint::open(&case.0, &saved, 0).unwrap();
    assert_eq!(reopened.to_bytes().len(), saved.len());
    let again = run(&case, u64::MAX, |it| it.checkpoint(reopened));
    assert!(again.0 == answer && again.1 < positions / 2, "{} against {positions}", again.1);
}

#[test]
fn a_file_that_is_damaged_or_not_for_this_position_is_refused() {
    let [case, other, ..] = cases();
    let checkpoint = Checkpoint::new(&case.0, 32 * 2000);
    run(&case, 2000, |it| it.checkpoint(checkpoint.clone()));
    let saved = checkpoint.to_bytes();
    assert!(saved.len() > 500);
    let open = |position, saved: &[u8]| Checkpoint::open(position, saved, MEMORY).err();

    let cut = case.0.cut(case.0.standing().last().unwrap()).unwrap();
    let misere = case.0.clone().under(Rules::Misere);
    for position in [&other.0, &cut, &misere] {
        assert_eq!(open(position, &saved), Some(CheckpointError::OtherPicture));
    }
    for at in 0..saved.len() {
        let cause = match at {
            ..22 => CheckpointError::Foreign,
            22..24 => CheckpointError::Version,
            _ => CheckpointError::Damaged,
        };
        let mut flipped = saved.clone();
        flipped[at] ^= 1 << (at % 8);
        assert_eq!(open(&case.0, &flipped), Some(cause));
        assert!(at == 0 || open(&case.0, &saved[..at]).is_some());
    }
}
