//! Pictures of all three colours.

use hackenbush_core::Colour::{Blue, Green, Red};

use super::Example;
use super::table::{DrawingTable, curve, line};

pub const GARDEN: Example = Example {
    name: "garden",
    description: "Flowers with green stems, and blue or red petals",
    table: DrawingTable {
        points: &[
            ("daisy_root", 0.0, 0.0),
            ("daisy_stem", 0.05, 0.9),
            ("daisy", 0.0, 2.1),
            ("poppy_root", 2.0, 0.0),
            ("poppy", 2.05, 1.4),
            ("tulip_root", 3.7, 0.0),
            ("tulip", 3.75, 1.9),
        ],
        strokes: &[
            curve("daisy_root", "daisy_stem", Green, [0.06, 0.25, 0.08, 0.65]),
            curve("daisy_stem", "daisy", Green, [-0.02, 1.23, -0.05, 1.76]),
            curve("daisy", "daisy", Blue, [-0.51, 1.01, -1.2, 2.2]),
            curve("daisy", "daisy", Blue, [-1.16, 2.41, -0.1, 3.3]),
            curve("daisy", "daisy", Blue, [0.1, 3.3, 1.16, 2.41]),
            curve("daisy", "daisy", Blue, [1.2, 2.2, 0.51, 1.01]),
            curve("poppy_root", "poppy", Green, [1.93, 0.4, 1.95, 1.01]),
            curve("poppy", "poppy", Red, [1.13, 0.63, 1.13, 2.17]),
            curve("poppy", "poppy", Red, [1.28, 2.32, 2.82, 2.32]),
            curve("poppy", "poppy", Red, [2.97, 2.17, 2.97, 0.63]),
            curve("tulip_root", "tulip", Green, [3.83, 0.53, 3.85, 1.36]),
            curve("tulip", "tulip", Red, [2.73, 2.85, 3.68, 3.3]),
            curve("tulip", "tulip", Blue, [3.82, 3.3, 4.77, 2.85]),
        ],
    },
};

pub const MOUNTAIN: Example = Example {
    name: "mountain",
    description: "A blue-red mountain, with a green jungle at its foot",
    table: DrawingTable {
        points: &[
            ("west_foot", 0.0, 0.0),
            ("shoulder", 0.9, 1.5),
            ("summit", 1.75, 2.9),
            ("saddle", 2.55, 1.6),
            ("peak", 3.1, 2.1),
            ("east_foot", 4.3, 0.0),
            ("flagpole", 1.75, 3.7),
            ("palm_root", 5.4, 0.0),
            ("palm", 5.5, 1.5),
            ("west_frond", 4.65, 1.5),
            ("east_frond", 6.35, 1.4),
            ("bush", -0.8, 0.0),
        ],
        strokes: &[
            curve("west_foot", "shoulder", Blue, [0.33, 0.38, 0.72, 1.04]),
            line("shoulder", "summit", Blue),
            line("summit", "saddle", Red),
            line("saddle", "peak", Blue),
            curve("peak", "east_foot", Red, [3.33, 1.45, 3.86, 0.53]),
            curve("shoulder", "saddle", Red, [1.5, 2.1, 1.9, 1.1]),
            line("summit", "flagpole", Red),
            curve("flagpole", "flagpole", Blue, [2.83, 3.93, 2.72, 3.18]),
            curve("palm_root", "palm", Green, [5.52, 0.41, 5.56, 1.07]),
            curve("palm", "west_frond", Green, [5.26, 1.8, 4.89, 1.8]),
            curve("palm", "east_frond", Green, [5.77, 1.77, 6.15, 1.73]),
            curve("palm", "palm", Red, [5.11, 2.42, 6.04, 2.34]),
            curve("bush", "bush", Green, [-1.55, 1.06, -0.05, 1.06]),
        ],
    },
};
