//! Generated problems against the plain rules, and the questions that cannot be set.

use std::collections::HashSet;

use hackenbush_core::{EdgeId, Palette, Rules, Solver};
use hackenbush_formats::Drawing;
use hackenbush_play::{Difficulty, Topic};
use hackenbush_teach::{Exercise, Key, Kind, Problem, Source, Unfit, problems};
use hackenbush_testkit::{PlainAnswer, PlainSolver};
use hackenbush_values::{Outcome, Player};

const KINDS: [Kind; 5] = [Kind::Cut, Kind::Winner, Kind::Value, Kind::Draw, Kind::Win];

fn generated(kinds: &[Kind], recipe: (Palette, Topic, Difficulty), seed: u64) -> Vec<Problem> {
    let source = Source::Generated(recipe.0, recipe.1, recipe.2);
    let exercise = |&kind| Exercise { kind, source: source.clone(), note: String::new() };
    problems(&kinds.iter().map(exercise).collect::<Vec<_>>(), seed, &Solver::default()).unwrap()
}

fn by_the_rules(problem: &Problem) -> PlainAnswer {
    let position = problem.drawing().position().unwrap();
    let letter = |id| position.colour(id).unwrap().to_string().as_bytes()[0];
    let edges: Vec<_> =
        position.standing().map(|id| (position.ends(id).unwrap(), letter(id))).collect();
    PlainSolver::solve(&edges)
}

#[test]
fn every_key_is_what_the_rules_give() {
    for (seed, &topic) in (0..).zip(Topic::ALL) {
        for &palette in Palette::ALL {
            let levels = [Difficulty::Easy, Difficulty::Medium];
            for problem in
                levels.iter().flat_map(|&it| generated(&KINDS, (palette, topic, it), seed))
            {
                let plain = by_the_rules(&problem);
                assert_eq!(problem.value(), Some(&plain.value));
                match problem.key() {
                    Key::Cuts { player, edges, cut, .. } => {
                        let indices: Vec<_> = edges.iter().copied().map(EdgeId::index).collect();
                        assert_eq!(indices, plain.winning_cuts[*player]);
                        assert!(edges.contains(&cut.edge));
                        assert_eq!(problem.drawing().to_move(), Some(*player));
                        let legal = problem.drawing().position().unwrap().legal_edges(*player);
                        assert!(2 * edges.len() <= legal.len());
                    }
                    Key::Winner(outcome, _) => assert_eq!(*outcome, plain.value.outcome()),
                    Key::Value(_) | Key::Drawn(_) => {}
                }
            }
        }
    }
}

#[test]
fn seeds_give_other_pictures_and_a_seed_its_own_again() {
    let recipe = (Palette::BlueRed, Topic::Trees, Difficulty::Medium);
    let picture = |seed| generated(&[Kind::Value], recipe, seed)[0].drawing().to_json();
    assert_eq!((0..20).map(picture).collect::<HashSet<_>>().len(), 20);
    assert_eq!(picture(3), picture(3));
}

#[test]
fn values_and_winners_vary() {
    let recipe = (Palette::BlueRed, Topic::Stalks, Difficulty::Medium);
    for kind in [Kind::Cut, Kind::Value] {
        let values = generated(&[kind; 4], recipe, 1).into_iter();
        let values: Vec<_> = values.map(|problem| problem.value().unwrap().to_string()).collect();
        let units = values.iter().filter(|value| value.trim_start_matches('-').starts_with("1/"));
        assert!(units.count() <= 2, "{values:?}");
    }
    let winners = generated(&[Kind::Winner; 12], recipe, 1);
    for outcome in [Outcome::Blue, Outcome::Red, Outcome::Second] {
        assert!(winners.iter().any(|problem| problem.value().unwrap().outcome() == outcome));
    }
}

fn ask(words: &str, rules: Rules, kind: Kind) -> Result<Problem, Unfit> {
    Problem::new(&Drawing::from_stalks(words).unwrap().with_rules(rules), kind, &Solver::default())
}

#[test]
fn a_question_without_an_answer_is_refused() {
    for (words, rules, kind, cause) in [
        ("B + R", Rules::Normal, Kind::Cut, Unfit::NoWinningCut),
        ("G + G", Rules::Normal, Kind::Win, Unfit::NoWinningCut),
        // Red wins by starting, but only by having no cut.
        ("B", Rules::Misere, Kind::Cut, Unfit::NoWinningCut),
        ("BR", Rules::Misere, Kind::Value, Unfit::NoValues(Rules::Misere)),
        ("GGB", Rules::Normal, Kind::Value, Unfit::NoName),
        ("B^w", Rules::Normal, Kind::Draw, Unfit::TooLongToDraw),
        ("G^41", Rules::Normal, Kind::Draw, Unfit::TooLongToDraw),
        ("G^201", Rules::Normal, Kind::Winner, Unfit::TooLarge),
    ] {
        assert_eq!(ask(words, rules, kind).unwrap_err(), cause, "{words}");
    }
}

#[test]
fn the_player_who_can_win_is_to_move() {
    let problem = ask("RB", Rules::Normal, Kind::Cut).unwrap();
    assert_eq!(problem.drawing().to_move(), Some(Player::Red));
    assert_eq!(problem.answer(), "Red cuts edge 1.\nThe value goes from −1/2 to 0.");
}
