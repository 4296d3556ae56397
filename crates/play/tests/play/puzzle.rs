//! Puzzles of every kind, against the plain rules and plain geometry.

use std::sync::LazyLock;

use hackenbush_core::{Colour, EdgeId, Palette, Rules};
use hackenbush_formats::{Drawing, Point};
use hackenbush_play::{Difficulty, Puzzle, Topic};
use hackenbush_testkit::Edge;

use crate::support::Referee;

const SEEDS: [u64; 5] = [0, 1, 2, 3, u64::MAX];

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let mut puzzles = Vec::new();
    for &palette in Palette::ALL {
        for &topic in Topic::ALL {
            for &difficulty in Difficulty::ALL {
                puzzles.extend(SEEDS.map(|seed| Puzzle::new(seed, palette, topic, difficulty)));
            }
        }
    }
    puzzles
});

/// The edges as the drawing has them, not as the generator does.
fn edges(puzzle: &Puzzle) -> Vec<Edge> {
    let position = puzzle.drawing().position().unwrap();
    let edge =
        |id| (position.ends(id).unwrap(), position.colour(id).unwrap().to_string().as_bytes()[0]);
    (0..position.edge_count()).map(EdgeId::from_index).map(edge).collect()
}

#[test]
fn exactly_one_cut_wins() {
    for puzzle in &*PUZZLES {
        let mut referee = Referee::new(&edges(puzzle), Rules::Normal);
        let wins = referee.winning_cuts(puzzle.position(), puzzle.to_move());
        assert_eq!(wins, [puzzle.answer().into()], "{:?}", puzzle.drawing().title());
        assert_eq!(puzzle.drawing().to_move(), Some(puzzle.to_move()));
    }
}

#[test]
fn a_puzzle_is_of_the_kind_that_was_asked_for() {
    for puzzle in &*PUZZLES {
        let (title, edges) = (puzzle.drawing().title(), edges(puzzle));
        let (sizes, choices) =
            [(6..=9, 3), (10..=13, 5), (14..=18, 7)][puzzle.difficulty() as usize].clone();
        assert!(sizes.contains(&edges.len()), "{title:?}");
        assert!(puzzle.position().legal_edges(puzzle.to_move()).len() >= choices, "{title:?}");

        let has = |colour| puzzle.drawing().edges().any(|edge| edge.colour == colour);
        let colours = [Colour::Blue, Colour::Red, Colour::Green].map(has);
        let wanted = [[false, false, true], [true, true, false], [true; 3]];
        assert_eq!(colours, wanted[puzzle.palette() as usize], "{title:?}");

        let loops = edges.iter().filter(|([from, to], _)| from == to).count();
        let joints = puzzle.drawing().vertices().filter(|vertex| !vertex.on_ground).count();
        let degree = |vertex| edges.iter().filter(|(ends, _)| ends.contains(&vertex)).count();
        let topic = match () {
            () if edges.len() - loops > joints => Topic::Cycles,
            () if loops > 0 => Topic::Loops,
            () if edges.iter().any(|&([_, top], _)| degree(top) > 2) => Topic::Trees,
            () => Topic::Stalks,
        };
        assert_eq!(topic, puzzle.topic(), "{title:?}");
    }
}

/// Points along each edge, but for those near its ends.
fn middles(drawing: &Drawing) -> Vec<Vec<Point>> {
    let along = |edge: hackenbush_formats::Edge<'_>| {
        let ends = edge.ends.each_ref().map(|name| drawing.point(name).unwrap());
        let ([a, d], [b, c]) = (ends, edge.curve.unwrap_or(ends));
        let point = |t: f64| {
            let s = 1.0 - t;
            let mix = |[a, b, c, d]: [f64; 4]| {
                s * s * (s * a + 3.0 * t * b) + t * t * (3.0 * s * c + t * d)
            };
            Point { x: mix([a.x, b.x, c.x, d.x]), y: mix([a.y, b.y, c.y, d.y]) }
        };
        let points = (0..=24).map(|step| point(f64::from(step) / 24.0));
        points.filter(|&point| ends.iter().all(|&end| distance(point, end) > 0.35)).collect()
    };
    drawing.edges().map(along).collect()
}

fn distance(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

#[test]
fn no_edge_crosses_or_touches_another_or_the_ground() {
    for puzzle in &*PUZZLES {
        let (title, middles) = (puzzle.drawing().title(), middles(puzzle.drawing()));
        for (index, middle) in middles.iter().enumerate() {
            assert!(!middle.is_empty() && middle.iter().all(|point| point.y > 0.2), "{title:?}");
            for &other in middles[..index].iter().flatten() {
                assert!(middle.iter().all(|&point| distance(point, other) > 0.08), "{title:?}");
            }
        }
    }
}

/// People pass seeds on, so a change to these figures breaks their links and their sheets.
#[test]
fn a_seed_always_names_the_same_puzzle() {
    let spelt = |puzzle: &Puzzle| {
        let drawing = puzzle.drawing();
        let edges = drawing.edges().map(|edge| {
            let Point { x, y } = drawing.point(&edge.ends[1]).unwrap();
            format!("{}-{} {} {x} {y};", edge.ends[0], edge.ends[1], edge.colour)
        });
        format!("{} {} {}", edges.collect::<String>(), puzzle.to_move(), puzzle.answer())
    };
    // The hash is FNV-1a.
    let bytes = PUZZLES.iter().flat_map(|puzzle| spelt(puzzle).into_bytes());
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    assert_eq!(
        spelt(&PUZZLES[0]),
        "g1-a green 0 0.86;a-b green 0 1.76;g2-c green 1.46 0.86;c-d green 1.46 1.76;\
         g3-e green 2.69 0.86;e-f green 2.46 1.72;f-g green 2.46 2.62;g-h green 2.69 3.48; red 5"
    );
    assert_eq!(hash, 209_282_134);
}

#[test]
fn kinds_are_read_from_their_names() {
    assert_eq!("Blue-Red".parse(), Ok(Palette::BlueRed));
    let error = "tough".parse::<Difficulty>().unwrap_err();
    assert_eq!(error.to_string(), "`tough` names no difficulty: they are `easy`, `medium`, `hard`");
}
