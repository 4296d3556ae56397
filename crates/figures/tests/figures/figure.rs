use hackenbush_core::{Colour, Cut, EdgeId};
use hackenbush_figures::{Figure, Layout, Theme};
use hackenbush_formats::{Drawing, Point, examples};

use crate::support::drawing;

const BLUE: &str = r##"stroke="#1D5FC4""##;

fn count(figure: &Figure, text: &str) -> usize {
    figure.scene().to_svg().matches(text).count()
}

#[test]
fn a_cut_fades_what_it_drops_and_a_position_hides_it() {
    let given = drawing(&[[0, 1], [1, 2], [2, 3], [1, 4]].map(|ends| (ends, b'b')));
    let (layout, position) = (Layout::new(&given), given.position().unwrap());
    let (whole, cut) = (Figure::new(&layout), Cut::from(EdgeId::from_index(1)));
    assert_eq!((count(&whole, BLUE), count(&whole, "<circle")), (4, 5));

    let cutting = whole.clone().cutting(&position, &cut).unwrap();
    assert_eq!((count(&cutting, BLUE), count(&cutting, "<circle")), (2, 5));

    let after = whole.clone().showing(&position.play(&cut).unwrap());
    assert_eq!((count(&after, BLUE), count(&after, "<circle")), (2, 3));
    assert!((after.scene().height() - whole.scene().height()).abs() < 4.0);
}

#[test]
fn a_stalk_is_shown_up_to_the_height_of_its_cut() {
    let given = Drawing::from_stalks("B^w").unwrap();
    let left =
        given.position().unwrap().play(&Cut::at(EdgeId::from_index(0), 5_u64.into())).unwrap();
    let layout = Layout::new(&given);
    let figure = Figure::new(&layout).showing(&left);
    assert_eq!((count(&figure, BLUE), count(&figure, "<circle")), (5, 6));
}

#[test]
fn the_three_colours_differ_without_colour() {
    let print = |colour| {
        let layout = Layout::new(&Drawing::builder().edge("0", "a", colour).build());
        let figure = Figure::new(&layout).theme(Theme::Print);
        (count(&figure, "<path"), count(&figure, "dasharray"))
    };
    // The ground is one dashed path.
    assert_eq!([Colour::Blue, Colour::Red, Colour::Green].map(print), [(2, 1), (2, 2), (3, 1)]);
}

#[test]
fn any_coordinates_give_a_figure_of_a_sane_size() {
    let given = drawing(&[[0, 1], [1, 2], [2, 2], [2, 3], [1, 2]].map(|ends| (ends, b'r')));
    for far in [0.0, 1e-9, -3.0, 1e3, Point::FARTHEST] {
        let points = [("0", 0.0, 0.0), ("1", 0.0, far.min(1.0)), ("2", far, far)];
        let layout = Layout::new(
            &given.clone().with_points(points.map(|(name, x, y)| (name, Point { x, y }))),
        );
        let scene = Figure::new(&layout).edge_numbers(true).vertex_names(true).scene();
        assert!(
            [scene.width(), scene.height()].iter().all(|side| (16.0..7_200.0).contains(side)),
            "{far}"
        );
        assert!(!scene.to_svg().contains("NaN"), "{far}");
    }
}

#[test]
fn an_empty_picture_is_bare_ground() {
    let layout = Layout::new(&Drawing::builder().build());
    assert_eq!(count(&Figure::new(&layout), "<path"), 1);
}

/// The box of each label in an SVG whose labels are all digits: its middle, and half its sides.
fn label_boxes(svg: &str) -> Vec<[f64; 4]> {
    let of_line = |line: &str| {
        let digits = line.strip_suffix("</text>")?.rsplit('>').next()?.len() as f64;
        let number = |name| line.split_once(name)?.1.split('"').next()?.parse::<f64>().ok();
        let size = number(" font-size=\"")?;
        Some([number(" x=\"")?, number(" y=\"")?, 0.32 * size * digits, 0.37 * size])
    };
    svg.lines().filter_map(of_line).collect()
}

#[test]
fn labels_keep_apart_at_the_size_of_a_slide() {
    for example in examples().iter().filter(|it| it.drawing().edges().all(|it| it.stalk.is_none()))
    {
        let layout = Layout::new(&example.drawing());
        let edges = (0..layout.edges().len()).map(EdgeId::from_index);
        let figure = edges.fold(Figure::new(&layout), |figure, edge| figure.label(edge, "10000"));
        let boxes = label_boxes(&figure.edge_numbers(true).for_slide().scene().to_svg());
        assert_eq!(boxes.len(), 2 * layout.edges().len());
        for (index, [x, y, width, height]) in boxes.iter().enumerate() {
            let meets = |other: &[f64; 4]| {
                (x - other[0]).abs() < width + other[2] && (y - other[1]).abs() < height + other[3]
            };
            assert!(!boxes[..index].iter().any(meets), "{}, label {index}", example.name());
        }
    }
}
