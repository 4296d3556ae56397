//! Certificates against the plain rules: true claims get a proof, and no false one passes.

use fastrand::Rng;
use hackenbush_certify::{Certificate, Uncertified, certify, certify_winner};
use hackenbush_checker::{
    self as checker, Claim, Lemma, Lemmas, Load, Number, Player, Theorem, Turn, verify,
};
use hackenbush_core::{Colour, EdgeList, Position, Rules, Solver};
use hackenbush_testkit::{Colours, Edge, Family, PlainSolver, plain_misere, small_pictures};
use hackenbush_values::{Budget, Limit, Outcome};

const COLOURS: [Colours; 4] = [Colours::BlueRed, Colours::Jungle, Colours::Mixed, Colours::Green];

fn position(edges: &[Edge]) -> Position {
    let colour = |letter| match letter {
        b'b' => Colour::Blue,
        b'r' => Colour::Red,
        _ => Colour::Green,
    };
    Position::new(edges.iter().map(|&(ends, letter)| (ends, colour(letter))).collect::<EdgeList>())
}

fn letter(edge: &checker::Edge) -> Edge {
    (edge.ends, edge.owner.map_or(b'g', |owner| if owner == Player::Blue { b'b' } else { b'r' }))
}

/// The claims that the plain solvers bear out.
fn true_claims(edges: &[Edge], rules: checker::Rules) -> Vec<String> {
    let value = match rules {
        checker::Rules::Misere => return vec![format!("winner {}", plain_misere(edges).outcome)],
        checker::Rules::Childish => PlainSolver::solve_childish(edges).value,
        checker::Rules::Normal => PlainSolver::solve(edges).value,
    };
    vec![format!("winner {}", value.outcome()), format!("value {value}")]
}

fn assert_true(Theorem { picture, claim, .. }: &Theorem, text: &str) {
    let edges: Vec<_> = picture.edges.iter().map(letter).collect();
    assert!(true_claims(&edges, picture.rules).contains(&claim.to_string()), "{text}");
}

fn certificates(most_edges: u32, count: u64) -> impl Iterator<Item = Certificate> {
    let pictures =
        COLOURS.into_iter().flat_map(move |them| small_pictures(them, most_edges, count));
    let rules = [Rules::Normal, Rules::Normal, Rules::Misere, Rules::Normal, Rules::Childish];
    pictures.zip(rules.into_iter().cycle()).enumerate().map(|(index, (edges, rules))| {
        let prove = if index % 4 == 0 { certify_winner } else { certify };
        let certificate = prove(&position(&edges).under(rules), &Solver::default());
        let certificate = certificate.unwrap_or_else(|cause| panic!("{cause}: {rules} {edges:?}"));
        let Theorem { picture, claim, .. } = &certificate.theorem;
        assert!(true_claims(&edges, picture.rules).contains(&claim.to_string()), "{edges:?}");
        certificate
    })
}

#[test]
fn small_pictures_get_proofs_of_the_truth() {
    let mut values = 0;
    for Certificate { theorem, text } in certificates(10, 200) {
        values += usize::from(matches!(theorem.claim, Claim::Value(_)) && theorem.lemmas > 0);
        assert_eq!(verify(&text), Ok(theorem), "{text}");
    }
    assert!(values > 20, "{values}");
}

#[test]
fn larger_pictures_get_proofs() {
    for (family, colours, size) in [
        (Family::Grid, Colours::BlueRed, 16),
        (Family::Sparse, Colours::BlueRed, 20),
        (Family::Cactus, Colours::BlueRed, 60),
        (Family::Tree, Colours::BlueRed, 2000),
        (Family::Tangle, Colours::Green, 20_000),
        (Family::Cubic, Colours::Jungle, 16),
    ] {
        let position = position(&family.picture(size, colours, 1));
        let Certificate { theorem, text } = certify(&position, &Solver::default()).unwrap();
        assert_eq!(verify(&text), Ok(theorem));
    }
}

/// One change: to a line's place, or one of its words for another of the same kind.
fn damage(lines: &mut Vec<String>, rng: &mut Rng) {
    const KINDS: [&[&str]; 4] = [
        &["blue", "red", "green"],
        &["first", "second", "blue", "red"],
        &["normal", "misere", "childish"],
        &["0", "1", "2", "3", "4", "-1", "1/2", "-1/2", "1/4", "3/4"],
    ];
    // The picture and the claim are few lines, but only a change to those can make the claim false.
    let claim = lines.iter().position(|line| line.starts_with("claim")).unwrap_or(0);
    let at = if rng.bool() { rng.usize(..=claim) } else { rng.usize(..lines.len()) };
    match rng.u8(..8) {
        0 => drop(lines.remove(at)),
        1 => lines.insert(rng.usize(..lines.len()), lines[at].clone()),
        _ => {
            let mut words: Vec<_> = lines[at].split_inclusive([' ', ':', ',', '*']).collect();
            let place = rng.usize(1.min(words.len() - 1)..words.len());
            let old = words[place].trim_end_matches([' ', ':', ',', '*']);
            let kind = KINDS.iter().find(|kind| kind.contains(&old)).unwrap_or(&KINDS[3]);
            let new = format!("{}{}", kind[rng.usize(..kind.len())], &words[place][old.len()..]);
            words[place] = &new;
            lines[at] = words.concat();
        }
    }
}

#[test]
fn damage_never_makes_a_false_claim_pass() {
    let (mut rng, mut passed, mut unproved) = (Rng::with_seed(1), 0, 0);
    for Certificate { theorem, text } in certificates(8, 50) {
        for _ in 0..60 {
            let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
            (0..rng.u8(1..=2)).for_each(|_| damage(&mut lines, &mut rng));
            let damaged = lines.join("\n");
            match verify(&damaged) {
                Ok(other) if (&other.picture, other.claim) == (&theorem.picture, theorem.claim) => {
                }
                Ok(other) => {
                    assert_true(&other, &damaged);
                    passed += 1;
                }
                Err(flaw) => unproved += usize::from(flaw.cause.contains("does not follow")),
            }
        }
    }
    assert!(passed > 500 && unproved > 2000, "{passed} {unproved}");
}

/// Unlike the writer, this tries any lemma at all, and so reaches what no true proof does.
#[test]
fn every_lemma_that_the_checker_accepts_is_true() {
    const STALKS: [(&str, &[u8]); 7] = [
        ("1", b"b"),
        ("-1", b"r"),
        ("1/2", b"br"),
        ("-1/2", b"rb"),
        ("-2", b"rr"),
        ("3/4", b"brb"),
        ("0", b""),
    ];
    let (mut rng, mut accepted) = (Rng::with_seed(2), 0);
    for edges in COLOURS.into_iter().flat_map(|colours| small_pictures(colours, 5, 25)) {
        let picture =
            certify_winner(&position(&edges), &Solver::default()).unwrap().theorem.picture;
        let mut lemmas = Lemmas::about(&picture);
        let picture = lemmas.picture().clone();
        for _ in 0..150 {
            let (root, edges) =
                (rng.u32(..5).saturating_sub(3), (0..picture.edges.len()).collect());
            let (whole, cut) =
                (checker::Position { edges, root, loads: [].into() }, rng.usize(..8));
            let mut position = picture.standing(&whole, |edge| edge != cut);
            let mut drawn: Vec<_> =
                position.edges.iter().map(|&at| letter(&picture.edges[at])).collect();
            let vertices: Vec<_> = drawn.iter().flat_map(|edge| edge.0).chain([root]).collect();
            for base in [100_u32, 200] {
                let (vertex, (number, word)) =
                    (*rng.choice(&vertices).unwrap(), rng.choice(STALKS).unwrap());
                let (number, heap) = (Number::parse(number).unwrap(), u64::from(rng.u8(..8) == 0));
                position = position.plus(vertex, Load { number, heap });
                let foot = |height: u32| if height == 0 { vertex } else { base + height };
                drawn.extend(
                    (0..).zip(word).map(|(at, &letter)| ([foot(at), foot(at + 1)], letter)),
                );
                drawn.extend((heap == 1).then_some(([vertex; 2], b'g')));
            }
            let grounded = |end| if end == root { 0 } else { end + 1 };
            drawn.iter_mut().for_each(|(ends, _)| *ends = ends.map(grounded));
            let outcome = PlainSolver::solve(&drawn).value.outcome();
            for (player, turn, also) in [
                (Player::Blue, Turn::First, [Outcome::Blue, Outcome::First]),
                (Player::Blue, Turn::Second, [Outcome::Blue, Outcome::Second]),
                (Player::Red, Turn::First, [Outcome::Red, Outcome::First]),
                (Player::Red, Turn::Second, [Outcome::Red, Outcome::Second]),
            ] {
                let shown = lemmas.show(player, turn, &position);
                let added = lemmas.add(Lemma::Wins(player, turn, position.clone()));
                assert!(
                    !(shown || added) || also.contains(&outcome),
                    "{player:?} {turn:?} {drawn:?}"
                );
                accepted += usize::from(added && !shown);
            }
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn bad_lines_are_flaws() {
    let head = "hackenbush certificate 1\nrules normal\nedge 0 1 blue\nclaim value 1\n";
    assert_eq!(verify(head).unwrap().claim.to_string(), "value 1");
    assert!(verify(&format!("\u{feff}# a note\r\n{}", head.replace('\n', " \r\n"))).is_ok());
    // A bare carriage return ends a comment, as an editor shows it.
    assert!(verify(&head.replace("claim", "#\redge 0 2 blue\nclaim")).is_err());
    for line in [
        "blue first 0 on 0",
        "blue first 2 on 0",
        "blue first 1,1 on 0",
        "blue first 1-99999999999 on 0",
        "blue first 1 on 7",
        "blue first 1 on 0 5:1",
        "green first 1 on 0",
        "blue first 1 on 0 1:1/3",
        "blue first 1 on 0 1:1/0",
        "blue first 1 on 0 1:-170141183460469231731687303715884105728",
        "blue first 1 on 0 1:0*99999999999",
        "worth 2 1 on 0",
        "claim value 2",
    ] {
        assert_eq!(verify(&format!("{head}{line}")).map_err(|flaw| flaw.line), Err(5), "{line}");
    }
    assert_eq!(verify(&head.replace("certificate 1", "certificate 2")).unwrap_err().line, 1);
    assert_eq!(verify("").unwrap_err().line, 1);
}

#[test]
fn what_certificates_lack_is_named() {
    let stalk = |reds: u32| -> Vec<Edge> {
        (0..=reds).map(|at| ([at, at + 1], if at == 0 { b'b' } else { b'r' })).collect()
    };
    let prove =
        |position: Position| certify(&position, &Solver::default()).map(|it| it.theorem.claim);
    assert_eq!(
        prove(position(&stalk(80))).unwrap().to_string(),
        format!("value 1/{}", 1_u128 << 80)
    );
    assert_eq!(prove(position(&stalk(81))), Err(Uncertified::TooFine));
    assert_eq!(prove(position(&stalk(300)).under(Rules::Misere)), Err(Uncertified::TooLarge));

    let grid = position(&Family::Grid.picture(16, Colours::BlueRed, 1));
    let cramped = certify(&grid, &Solver::new(Budget::new(1 << 16)));
    assert_eq!(cramped.unwrap_err(), Limit::Memory.into());
}
