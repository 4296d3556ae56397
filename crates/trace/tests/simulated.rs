//! The tracer against the simulator. `hackenbush-bench trace accuracy` measures it on other seeds.

use hackenbush_core::Colour;
use hackenbush_simulator::{Simulation, simulate};
use hackenbush_trace::{NoPicture, Pixels, Reading, trace};

fn pixels(simulation: &Simulation) -> Pixels {
    let image = image::load_from_memory(&simulation.file).unwrap();
    let is_turned = simulation.traits.contains(&"EXIF rotation");
    let image = if is_turned { image.rotate90() } else { image }.into_rgb8();
    Pixels::new(image.width() as usize, image.height() as usize, image.into_raw()).unwrap()
}

fn drawn(width: usize, height: usize, colour: impl FnMut(usize) -> [u8; 3]) -> Pixels {
    Pixels::new(width, height, (0..width * height).flat_map(colour).collect()).unwrap()
}

#[test]
fn these_seeds_are_traced_exactly() {
    for seed in 20..36 {
        let simulation = simulate(seed);
        let edges = trace(&pixels(&simulation), &[]).unwrap().edge_list();
        assert!(simulation.is_listed_in(&edges), "seed {seed}, {:?}:\n{edges}", simulation.traits);
    }
}

#[test]
fn a_choice_settles_its_doubt() {
    // Two legs that cross, without dots.
    let image = drawn(240, 240, |at| match ((at % 240) as i32, (at / 240) as i32) {
        (10..230, 200..206) => [0; 3],
        (x, y @ 40..200) if (x - y).abs() < 5 || (x + y - 240).abs() < 5 => [0, 160, 0],
        _ => [255; 3],
    });
    let guess = trace(&image, &[]).unwrap();
    let [doubt] = guess.doubts() else { panic!("{}", guess.edge_list()) };
    assert!((doubt.x - 120.0).hypot(doubt.y - 120.0) < 8.0, "{doubt}");
    for (reading, edges) in [(Reading::Joined, 4), (Reading::Crossing, 2)] {
        let settled = trace(&image, &[doubt.choose(reading)]).unwrap();
        assert_eq!((settled.drawing().edge_count(), settled.doubts()), (edges, &[][..]));
        assert!(settled.drawing().edges().all(|edge| edge.colour == Colour::Green));
    }
}

/// Habits of other people's figures that the simulator does not have, each above a line at 200.
#[test]
fn other_styles_are_read() {
    const BLUE: [u8; 3] = [0, 0, 255];
    let edges = |ink: &dyn Fn(i32, i32) -> Option<[u8; 3]>| {
        let image = drawn(240, 240, |at| match ((at % 240) as i32, (at / 240) as i32) {
            (10..230, 200..204) => [0; 3],
            (x, y) => ink(x, y).unwrap_or([255; 3]),
        });
        let tracing = trace(&image, &[]).unwrap();
        tracing.drawing().edges().map(|edge| edge.colour.to_string()).collect::<Vec<_>>().join(" ")
    };
    let from_dots = |x: i32, y: i32| {
        [30, 85, 140]
            .map(|top| f64::from(x - 120).hypot(f64::from(y - top)))
            .into_iter()
            .fold(99.0, f64::min)
    };
    let is_stalk = |x: i32, y: i32, radius| (x - 120).abs() <= radius && (30..200).contains(&y);

    let gap_for_a_dot = |x, y| (is_stalk(x, y, 1) && from_dots(x, y) > 3.5).then_some(BLUE);
    assert_eq!(edges(&gap_for_a_dot), "blue blue blue");
    let dots_no_wider_than_strokes = |x, y| match from_dots(x, y) {
        ..4.6 => Some([0; 3]),
        _ => is_stalk(x, y, 4).then_some(BLUE),
    };
    assert_eq!(edges(&dots_no_wider_than_strokes), "blue blue blue");
    let hollow_stroke = |x, y| match from_dots(x, y) {
        ..8.0 => None,
        ..9.5 => Some([0; 3]),
        _ => (is_stalk(x, y, 4) && !(y < 85 && is_stalk(x, y, 3))).then_some([0; 3]),
    };
    assert_eq!(edges(&hollow_stroke), "blue blue red");
}

#[test]
fn text_noise_and_slivers_are_refused() {
    // An underlined row of the letter H.
    let text = drawn(400, 120, |at| match (at % 400, at % 400 % 25, at / 400) {
        (25..370, _, 70..73) | (25..370, 0..3 | 14..17, 46..70) | (25..370, 0..17, 56..59) => {
            [0; 3]
        }
        _ => [255; 3],
    });
    assert_eq!(trace(&text, &[]).err(), Some(NoPicture::NoGround));
    let mut random = fastrand::Rng::with_seed(1);
    assert!(trace(&drawn(300, 300, |_| [random.u8(..); 3]), &[]).is_err());
    assert_eq!(trace(&drawn(5000, 1, |at| [at as u8; 3]), &[]).err(), Some(NoPicture::Narrow));
}

/// Whatever is made of a scribble has a game, and a place for every dot.
#[test]
fn blots_give_a_drawing_or_a_refusal() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut blot = || {
            let [x, y] = [0; 2].map(|_| random.usize(..60));
            let [long, short] = [random.usize(1..50), random.usize(1..8)];
            let (across, down) = if random.bool() { (long, short) } else { (short, long) };
            (x..x + across, y..y + down, [0; 3].map(|_| 255 * random.u8(..2)))
        };
        let blots: Vec<_> = (0..=seed % 20).map(|_| blot()).collect();
        let image = drawn(64, 64, |at| {
            let mut here =
                blots.iter().filter(|it| it.0.contains(&(at % 64)) && it.1.contains(&(at / 64)));
            here.next().map_or([255; 3], |it| it.2)
        });
        if let Ok(tracing) = trace(&image, &[]) {
            assert!(tracing.drawing().position().is_ok(), "seed {seed}");
            assert!(tracing.drawing().vertices().all(|dot| dot.point.unwrap().is_in_range()));
            let others: Vec<_> =
                tracing.doubts().iter().map(|it| it.choose(it.readings[1])).collect();
            assert!(trace(&image, &others).iter().all(|it| it.drawing().position().is_ok()));
        }
    }
}
