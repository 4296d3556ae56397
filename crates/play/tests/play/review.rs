use hackenbush_play::{Level, Opponent, Verdict};
use hackenbush_testkit::small_pictures;
use hackenbush_values::Player::{Blue, Red};

use crate::support::{PALETTES, RULES, Referee, budget, choice, cut, game, stalks, thinking_time};

#[test]
fn a_review_names_the_move_that_lost_and_what_would_have_won() {
    let mut game = stalks("G + GGG", Blue);
    for text in ["4", "1", "2"] {
        game.play(cut(text)).unwrap();
    }
    let review = game.review(&budget());
    let mistake = |better| Verdict::Mistake { better: Some(cut(better)) };
    assert_eq!(review.verdicts(), [mistake("3"), mistake("3"), Verdict::KeptTheWin]);
    assert_eq!((review.turning_point(), game.mover(1)), (Some(1), Red));

    let hurried = game.review(&thinking_time(0));
    assert_eq!(hurried.verdicts(), vec![Verdict::Unknown; 3]);
    assert_eq!(hurried.turning_point(), None);
}

#[test]
fn reviews_agree_with_the_plain_rules() {
    let mut mistakes = 0;
    for (colours, rules) in PALETTES.into_iter().flat_map(|c| RULES.map(|rules| (c, rules))) {
        for edges in small_pictures(colours, 10, 25) {
            let Some(mut game) = game(&edges, rules, Red) else { continue };
            while let Some(cut) = choice(Opponent::new(Level::Beginner, 3), &game) {
                game.play(cut).unwrap();
            }
            let (review, mut referee) = (game.review(&budget()), Referee::new(&edges, rules));
            for (index, (position, verdict)) in game.positions().zip(review.verdicts()).enumerate()
            {
                let winning = referee.winning_cuts(&position, game.mover(index));
                let kept = winning.contains(&game.moves()[index]);
                let is_right = match verdict {
                    Verdict::KeptTheWin => kept,
                    Verdict::AlreadyLost => winning.is_empty(),
                    Verdict::Mistake { better: Some(better) } => !kept && winning.contains(better),
                    _ => false,
                };
                assert!(is_right, "{verdict:?} at {index} in {edges:?}, {rules}");
            }
            if let Some(index) = review.turning_point() {
                assert_eq!(game.winner(), Some(!game.mover(index)));
                mistakes += 1;
            }
        }
    }
    assert!(mistakes > 30, "{mistakes}");
}
