//! Pictures in which every edge belongs to one player.

use hackenbush_core::Colour::{Blue, Red};

use super::Example;
use super::table::{DrawingTable, curve, line};

pub const HORSE: Example = Example {
    name: "horse",
    description: "A blue-red horse",
    table: DrawingTable {
        points: &[
            ("hind_hoof", -0.3, 0.0),
            ("hind_hock", -0.3, 0.9),
            ("other_hind_hoof", 0.55, 0.0),
            ("other_hind_hock", 0.35, 0.85),
            ("hip", 0.2, 1.75),
            ("front_hoof", 2.3, 0.0),
            ("front_knee", 2.35, 0.85),
            ("other_front_hoof", 3.15, 0.0),
            ("other_front_knee", 3.0, 0.95),
            ("chest", 2.5, 1.7),
            ("rump", 0.05, 2.7),
            ("withers", 2.0, 2.75),
            ("poll", 3.2, 4.05),
            ("muzzle", 4.15, 3.15),
            ("jaw", 3.15, 3.2),
            ("ear", 3.2, 4.55),
            ("tail", -0.7, 2.35),
            ("tail_tip", -1.05, 1.35),
        ],
        strokes: &[
            line("hind_hoof", "hind_hock", Blue),
            curve("hind_hock", "hip", Red, [-0.07, 1.09, 0.15, 1.46]),
            line("other_hind_hoof", "other_hind_hock", Red),
            curve("other_hind_hock", "hip", Blue, [0.4, 1.12, 0.33, 1.51]),
            line("front_hoof", "front_knee", Red),
            line("front_knee", "chest", Blue),
            line("other_front_hoof", "other_front_knee", Blue),
            line("other_front_knee", "chest", Red),
            curve("hip", "chest", Blue, [0.84, 1.55, 1.85, 1.53]),
            curve("hip", "rump", Red, [-0.13, 1.97, -0.19, 2.39]),
            curve("rump", "withers", Blue, [0.7, 3.0, 1.2, 2.5]),
            curve("withers", "poll", Red, [2.14, 3.29, 2.67, 3.87]),
            curve("poll", "muzzle", Blue, [3.57, 3.91, 3.99, 3.52]),
            curve("muzzle", "jaw", Red, [4.15, 2.7, 3.6, 3.0]),
            curve("jaw", "chest", Blue, [3.12, 2.72, 2.83, 2.06]),
            curve("poll", "ear", Red, [3.12, 4.19, 3.12, 4.41]),
            curve("rump", "tail", Blue, [-0.28, 2.86, -0.61, 2.71]),
            curve("tail", "tail_tip", Red, [-0.72, 2.04, -0.87, 1.6]),
        ],
    },
};

pub const HOUSE: Example = Example {
    name: "house",
    description: "A blue-red house with a door and a smoking chimney",
    table: DrawingTable {
        points: &[
            ("left_corner", 0.0, 0.0),
            ("right_corner", 3.0, 0.0),
            ("left_eave", 0.0, 1.8),
            ("right_eave", 3.0, 1.8),
            ("ridge", 1.5, 3.1),
            ("chimney", 2.25, 2.45),
            ("chimney_pot", 2.25, 3.2),
            ("smoke", 2.95, 4.0),
            ("left_step", 1.15, 0.0),
            ("right_step", 1.85, 0.0),
            ("left_lintel", 1.15, 1.0),
            ("right_lintel", 1.85, 1.0),
        ],
        strokes: &[
            line("left_corner", "left_eave", Blue),
            line("left_eave", "ridge", Red),
            line("ridge", "chimney", Blue),
            line("chimney", "right_eave", Red),
            line("right_eave", "right_corner", Blue),
            line("left_eave", "right_eave", Red),
            line("chimney", "chimney_pot", Red),
            curve("chimney_pot", "smoke", Blue, [2.2, 3.9, 2.9, 3.3]),
            line("left_step", "left_lintel", Red),
            curve("left_lintel", "right_lintel", Blue, [1.35, 1.32, 1.65, 1.32]),
            line("right_lintel", "right_step", Red),
        ],
    },
};

pub const CHAIR: Example = Example {
    name: "chair",
    description: "A redwood chair: red all over, on blue feet",
    table: DrawingTable {
        points: &[
            ("foot1", 0.0, 0.0),
            ("foot2", 0.7, 0.0),
            ("foot3", 1.6, 0.0),
            ("foot4", 2.3, 0.0),
            ("back_left", 0.0, 1.7),
            ("back_right", 1.6, 1.7),
            ("front_left", 0.7, 1.15),
            ("front_right", 2.3, 1.15),
            ("rail_left", -0.08, 2.6),
            ("rail_right", 1.52, 2.6),
            ("top_left", -0.18, 3.4),
            ("top_right", 1.42, 3.4),
        ],
        strokes: &[
            line("foot1", "back_left", Blue),
            line("foot2", "front_left", Blue),
            line("foot3", "back_right", Blue),
            line("foot4", "front_right", Blue),
            line("back_left", "front_left", Red),
            line("front_left", "front_right", Red),
            line("front_right", "back_right", Red),
            line("back_right", "back_left", Red),
            line("back_left", "rail_left", Red),
            line("rail_left", "top_left", Red),
            curve("top_left", "top_right", Red, [0.27, 3.72, 0.97, 3.72]),
            line("top_right", "rail_right", Red),
            line("rail_right", "back_right", Red),
            curve("rail_left", "rail_right", Red, [0.37, 2.73, 1.07, 2.73]),
        ],
    },
};
