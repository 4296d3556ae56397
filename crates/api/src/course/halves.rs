//! The lesson on blue-red pictures.

use super::{Draft, PictureSource, Plan, Task};
use crate::terms::Colour;

pub const HALVES: Plan = Plan {
    id: "halves",
    title: "Blue, red and halves",
    summary: "How to be half a move ahead.",
    cover: 5,
    pages: &[
        Draft {
            source: PictureSource::Stalks("BBB + RR"),
            text: &[
                "Without green, the value of a picture is a number: how many moves Blue is ahead. \
                 A blue edge on the ground is worth `1`, a red one `−1`, and the parts add.",
                "Blue wins a positive picture and Red a negative one, whoever starts.",
            ],
            task: None,
            prompt: "Blue has one move to spare: this is worth `1`.",
            moral: "",
        },
        Draft {
            source: PictureSource::Stalks("BR + BR + R"),
            text: &[
                "A blue edge under a red one is good for Blue, but not as good as a blue edge \
                 alone. To measure it, weigh two such stalks against one red edge.",
            ],
            task: Some(Task::Winner),
            prompt: "Who wins this picture?",
            moral: "The picture is worth `0`. Two of those stalks balance one move, so each is \
                    worth half a move.",
        },
        Draft {
            source: PictureSource::Stalks("BRRB"),
            text: &[
                "Read a stalk upward, with plus for blue and minus for red. Edges count `1` each \
                 until the colour first changes. From there on, each counts half the one before.",
                "So blue, blue, red, blue is `1 + 1 − 1/2 + 1/4`.",
            ],
            task: Some(Task::Value),
            prompt: "What is this stalk worth? Type a fraction, such as `5/8`.",
            moral: "`1 − 1/2 − 1/4 + 1/8` comes to `3/8`.",
        },
        Draft {
            source: PictureSource::Stalks("B"),
            text: &["Every fraction whose denominator is a power of two has a stalk."],
            task: Some(Task::Draw { value: "3/4", colour: Colour::Red }),
            prompt: "Draw on this picture until it is worth `3/4`.",
            moral: "The shortest way is blue, red, blue: `1 − 1/2 + 1/4`.",
        },
        Draft {
            source: PictureSource::Edges("0 a blue, a 0 red"),
            text: &[
                "Any blue-red picture obeys the [simplicity rule]. Find the value after Blue's best \
                 cut, and after Red's. The picture is worth the simplest number strictly between.",
                "That is the whole number nearest to zero, if one fits. If not, it is the fraction \
                 with the smallest power of two for its denominator.",
            ],
            task: Some(Task::Value),
            prompt: "What is this arch worth?",
            moral: "Blue's cut leaves `−1` and Red's leaves `1`. The simplest between is `0`.",
        },
        Draft {
            source: PictureSource::Stalks("BRB + RBB + RB + BRRR"),
            text: &[
                "In blue and red, every cut makes things worse for the player who makes it. So \
                 give away as little as you can: cut in the part with the finest fraction.",
            ],
            task: Some(Task::Win),
            prompt: "You are Blue, and only an eighth of a move ahead. Win the game.",
            moral: "An eighth of a move is enough.",
        },
    ],
};
