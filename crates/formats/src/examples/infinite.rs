//! Pictures with stalks that never end.

use hackenbush_core::Colour::{Green, Red};

use super::Example;
use super::table::{DrawingTable, curve, line, stalk};

pub const OMEGA: Example = Example {
    name: "omega",
    description: "Endless blue-red stalks, worth ω, 1/ω and 1 − ω",
    table: DrawingTable {
        points: &[
            ("west_root", 0.0, 0.0),
            ("west", 0.0, 3.6),
            ("middle_root", 1.7, 0.0),
            ("middle", 1.7, 3.6),
            ("east_root", 3.4, 0.0),
            ("east", 3.4, 4.2),
        ],
        strokes: &[
            stalk("west_root", "west", "B^w"),
            stalk("middle_root", "middle", "B R^w"),
            stalk("east_root", "east", "R^w B"),
        ],
    },
};

pub const THIRDS: Example = Example {
    name: "thirds",
    description: "Three endless stalks of 2/3 each, which just balance two red edges",
    table: DrawingTable {
        points: &[
            ("first_root", 0.0, 0.0),
            ("first", 0.0, 3.6),
            ("second_root", 1.7, 0.0),
            ("second", 1.7, 3.6),
            ("third_root", 3.4, 0.0),
            ("third", 3.4, 3.6),
            ("post_root", 5.1, 0.0),
            ("post", 5.1, 1.0),
            ("post_top", 5.1, 2.0),
        ],
        strokes: &[
            stalk("first_root", "first", "(BR)^w"),
            stalk("second_root", "second", "(BR)^w"),
            line("post", "post_top", Red),
            line("post_root", "post", Red),
            stalk("third_root", "third", "(BR)^w"),
        ],
    },
};

pub const BEANSTALK: Example = Example {
    name: "beanstalk",
    description: "A green plant with two endless shoots: Nim with infinite heaps",
    table: DrawingTable {
        points: &[
            ("root", 0.0, 0.0),
            ("fork", 0.0, 1.0),
            ("short_shoot", -1.5, 3.8),
            ("long_shoot", 1.1, 5.0),
            ("pole_root", 3.0, 0.0),
            ("pole", 3.0, 3.6),
        ],
        strokes: &[
            line("root", "fork", Green),
            stalk("fork", "short_shoot", "G^w"),
            curve("fork", "fork", Green, [1.3, 1.7, 1.3, 0.4]),
            stalk("fork", "long_shoot", "G^(w*2)"),
            stalk("pole_root", "pole", "G^w"),
        ],
    },
};
