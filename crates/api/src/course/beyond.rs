//! The lessons on infinite stalks, and on values that are not numbers.

use super::{Draft, PictureSource, Plan, Task};

pub const INFINITY: Plan = Plan {
    id: "infinity",
    title: "The surreal numbers",
    summary: "Stalks that never end, in games that do.",
    cover: 3,
    pages: &[
        Draft {
            source: PictureSource::Stalks("B^w"),
            text: &[
                "A stalk may have an edge for every whole number. The game still ends, because \
                 the first cut in the stalk leaves only finitely many.",
                "Blue can leave as many spare moves as she likes, so this beats any finite red \
                 stalk. Its value is called `ω`, [omega], and is typed `w`.",
            ],
            task: None,
            prompt: "An endless blue stalk is worth `ω`.",
            moral: "",
        },
        Draft {
            source: PictureSource::Stalks("B^w + RR"),
            text: &["Parts add, just as before. The numbers that come out are Conway's [surreal \
                 numbers], in which infinities can be added, subtracted and halved."],
            task: Some(Task::Value),
            prompt: "What is this worth? Type `w` for `ω`.",
            moral: "`ω−2` is less than `ω`, and still more than every whole number.",
        },
        Draft {
            source: PictureSource::Stalks("B R^w"),
            text: &[
                "A blue edge under one red edge is `1/2`, under two `1/4`, and under three `1/8`.",
                "Under endless red edges it is less than all of those. Yet Blue still wins, so it \
                 is more than `0`. It turns out to be one over infinity.",
            ],
            task: Some(Task::Value),
            prompt: "What is this stalk worth?",
            moral: "`1/ω` is an infinitesimal: no finite number of them adds up to one move.",
        },
        Draft {
            source: PictureSource::Stalks("(BR)^w"),
            text: &[
                "Endless stalks also fill the gaps between the halves and quarters. This one is \
                 `1 − 1/2 + 1/4 − 1/8` and so on for ever.",
            ],
            task: Some(Task::Value),
            prompt: "Blue and red take turns all the way up. What is the stalk worth?",
            moral: "It is exactly `2/3`. Every real number is the value of some stalk.",
        },
        Draft {
            source: PictureSource::Stalks("G^w + GGG + G"),
            text: &[
                "An endless green stalk is a Nim heap that can be cut down to any size at all.",
                "When you cut it, you will be asked how many edges to leave.",
            ],
            task: Some(Task::Cut),
            prompt: "Find the winning cut.",
            moral: "Of infinitely many cuts, only one wins: heights 2, 3 and 1 cancel.",
        },
    ],
};

pub const NOT_NUMBERS: Plan = Plan {
    id: "not-numbers",
    title: "Games that are not numbers",
    summary: "Stars, ups and flower gardens.",
    cover: 3,
    pages: &[
        Draft {
            source: PictureSource::Stalks("G + BRRR"),
            text: &[
                "A green edge is not positive, not negative and not `0`, since whoever moves first \
                 wins it. We say that `*` is [confused with] zero.",
                "How large is it, then? Put it beside a small positive number.",
            ],
            task: Some(Task::Winner),
            prompt: "Who wins a star and an eighth?",
            moral: "`1/8 + *` is positive. A star is less than every positive number, and more than \
                    every negative one.",
        },
        Draft {
            source: PictureSource::Stalks("GB + G"),
            text: &["With all three colours, new values appear. Here is the simplest."],
            task: Some(Task::Winner),
            prompt: "Who wins this picture?",
            moral: "It is positive, and is called [up]: `↑`. Its mirror image is down, `↓`.",
        },
        Draft {
            source: PictureSource::Stalks("GB + G + RBBBB"),
            text: &["Up is positive, but by how much? Give Red a sixteenth of a move."],
            task: Some(Task::Winner),
            prompt: "Who wins now?",
            moral: "`−1/16 + ↑` is negative. Up is smaller than every positive number, even `1/ω`.",
        },
        Draft {
            source: PictureSource::Edges(
                "0 a, a b, b b blue, b b blue, 0 c, c c blue, 0 d, d e, e e red",
            ),
            text: &[
                "When only green edges touch the ground, the whole picture is that small, and the \
                 fight is over who runs out of flowers first.",
                "Cut down your opponent's flowers while you can. A player who gets two flowers \
                 ahead wins, whoever is to move.",
            ],
            task: Some(Task::Win),
            prompt: "You are Blue. Win the garden.",
            moral: "That ends the course. The puzzles and the gallery are waiting.",
        },
    ],
};
