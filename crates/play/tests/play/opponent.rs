use hackenbush_core::{Colour, Rules};
use hackenbush_formats::{Drawing, parse_stalk};
use hackenbush_play::{Game, Level, Opponent, Prospect, hint};
use hackenbush_testkit::{Colours, Edge, Family, small_pictures};
use hackenbush_values::Player::{self, Blue, Red};

use crate::support::{PALETTES, RULES, Referee, budget, choice, cut, game, stalks, thinking_time};

/// Plays the expert from the winning side. The defender would take any win that it let go, and
/// otherwise sets traps.
fn expert_wins(edges: &[Edge], rules: Rules, first: Player, seed: u64) -> Option<bool> {
    let (mut game, mut referee) = (game(edges, rules, first)?, Referee::new(edges, rules));
    let expert = if referee.wins(game.position(), first) { first } else { !first };
    while let Some(chosen) = choice(Opponent::new(Level::Expert, seed), &game) {
        let mover = game.to_move();
        let punishment = (mover != expert).then(|| referee.winning_cuts(game.position(), mover));
        game.play(punishment.and_then(|mut cuts| cuts.pop()).unwrap_or(chosen)).unwrap();
    }
    Some(game.winner() == Some(expert))
}

fn wins_every_won_game(rules: Rules, most_edges: u32, games_a_palette: usize) {
    for colours in PALETTES {
        let pictures = small_pictures(colours, most_edges, u64::MAX).zip(0..);
        let results = pictures.filter_map(|(edges, seed)| {
            Some((expert_wins(&edges, rules, Player::BOTH[seed as usize / 2 % 2], seed)?, edges))
        });
        for (won, edges) in results.take(games_a_palette) {
            assert!(won, "{edges:?}");
        }
    }
}

#[test]
fn the_expert_wins_a_thousand_won_games_against_a_perfect_defender() {
    wins_every_won_game(Rules::Normal, 16, 250);
}

#[test]
fn the_expert_wins_won_games_under_the_other_rules() {
    wins_every_won_game(Rules::Misere, 12, 50);
    wins_every_won_game(Rules::Childish, 12, 50);
}

#[test]
fn the_expert_wins_by_a_sixteenth() {
    let mut edges = Vec::new();
    for word in ["rbrbr", "brbrb", "rbbbb"] {
        for (height, colour) in word.bytes().enumerate() {
            let top = edges.len() as u32 + 1;
            edges.push(([if height == 0 { 0 } else { top - 1 }, top], colour));
        }
    }
    let start = game(&edges, Rules::Normal, Red).unwrap();
    assert!(Referee::new(&edges, Rules::Normal).wins(start.position(), Red));
    assert!((0..10).all(|seed| expert_wins(&edges, Rules::Normal, Red, seed) == Some(true)));
}

#[test]
fn the_expert_answers_infinite_heaps_in_kind() {
    let mut game = stalks("G^(w*2) + G^(w*2)", Blue);
    for (played, answer) in [("1@w+70", "2@w+70"), ("2@1000000", "1@1000000"), ("1@0", "2@0")] {
        game.play(cut(played)).unwrap();
        assert_eq!(choice(Opponent::new(Level::Expert, 0), &game), Some(cut(answer)));
        game.play(cut(answer)).unwrap();
    }
    assert_eq!(game.winner(), Some(Red));
    let mut game = stalks("B^w + R^20000", Blue);
    let advice = hint(game.position(), Blue, &budget()).unwrap();
    assert_eq!(advice.prospect, Prospect::Wins);
    assert!(advice.cut.height >= cut("1@20000").height);
    game.play(advice.cut).unwrap();
    assert_eq!(hint(game.position(), Red, &budget()).unwrap().prospect, Prospect::Loses);
}

#[test]
fn every_level_has_a_legal_cut_whenever_there_is_one_even_with_no_time() {
    let word = |text| parse_stalk(text).unwrap();
    let arch = Drawing::builder().stalk("0", "a", word("(BRG)^9000")).edge("a", "0", Colour::Red);
    let hanging = Drawing::builder().stalk("top", "0", word("R B^20000"));
    let words = ["G B^w + R^w G", "(BR)^w B + G^(w^2+3)", "B^w + R^w R + B^20000 R G R"];
    let mut drawings = vec![arch.build(), hanging.build()];
    drawings.extend(words.map(|words| Drawing::from_stalks(words).unwrap()));
    let small = small_pictures(Colours::Mixed, 9, 20).filter_map(|e| game(&e, Rules::Normal, Red));
    drawings.extend(small.map(|game| game.drawing()));
    for (drawing, rules) in drawings.iter().flat_map(|drawing| RULES.map(|rules| (drawing, rules)))
    {
        for (&level, seed) in Level::ALL.iter().zip(0..) {
            let mut game = Game::new(drawing.clone().with_rules(rules), Blue).unwrap();
            for milliseconds in [0, 10].repeat(3) {
                let budget = &thinking_time(milliseconds);
                let opponent = Opponent::new(level, seed);
                let chosen = opponent.choose(game.position(), game.to_move(), budget);
                assert_eq!(chosen.is_none(), game.winner().is_some());
                chosen.into_iter().for_each(|cut| drop(game.play(cut).unwrap()));
            }
        }
    }
}

#[test]
fn a_hint_claims_only_what_is_true() {
    for edges in small_pictures(Colours::Mixed, 12, 150) {
        let Some(game) = game(&edges, Rules::Normal, Blue) else { continue };
        let Some(advice) = hint(game.position(), Blue, &budget()) else { continue };
        let winning = Referee::new(&edges, Rules::Normal).winning_cuts(game.position(), Blue);
        let expected = if winning.is_empty() { Prospect::Loses } else { Prospect::Wins };
        assert_eq!(advice.prospect, expected);
        assert!(winning.is_empty() || winning.contains(&advice.cut));
    }
    let hard =
        game(&Family::Tangle.picture(200, Colours::Mixed, 1), Rules::Childish, Blue).unwrap();
    assert_eq!(
        hint(hard.position(), Blue, &thinking_time(30)).unwrap().prospect,
        Prospect::Unknown
    );
}

#[test]
fn a_lost_expert_leaves_nearly_the_fewest_winning_replies() {
    let (mut chosen_excess, mut average_excess) = (0.0, 0.0);
    for edges in PALETTES.into_iter().flat_map(|colours| small_pictures(colours, 12, 120)) {
        let Some(game) = game(&edges, Rules::Normal, Blue) else { continue };
        let mut referee = Referee::new(&edges, Rules::Normal);
        if game.position().standing_count() < 8 || game.winner().is_some() {
            continue;
        }
        if referee.wins(game.position(), Blue) || !referee.wins(game.position(), Red) {
            continue;
        }
        let mut share = |cut| {
            let after = game.position().play(&cut).unwrap();
            referee.winning_cuts(&after, Red).len() as f64 / after.legal_edges(Red).len() as f64
        };
        let chosen = share(choice(Opponent::new(Level::Expert, 0), &game).unwrap());
        let shares: Vec<_> = game.legal_edges().into_iter().map(|e| share(e.into())).collect();
        let least = shares.iter().copied().fold(1.0, f64::min);
        chosen_excess += chosen - least;
        average_excess += shares.iter().sum::<f64>() / shares.len() as f64 - least;
    }
    assert!(chosen_excess < average_excess / 2.0, "{chosen_excess} against {average_excess}");
}

#[test]
fn a_seed_names_one_game_and_other_seeds_name_others() {
    let record = |level, seed| {
        let mut game = stalks("BRGRB + GGRB + RBBG + GRGBR", Blue);
        while let Some(cut) = choice(Opponent::new(level, seed), &game) {
            game.play(cut).unwrap();
        }
        game.moves().iter().map(|cut| cut.edge.number()).collect::<Vec<_>>()
    };
    for &level in Level::ALL {
        assert_eq!(record(level, 1), record(level, 1));
    }
    assert!((2..6).any(|seed| record(Level::Casual, seed) != record(Level::Casual, 1)));
    assert_eq!("Skilled".parse(), Ok(Level::Skilled));
    assert!("master".parse::<Level>().is_err());
}
