//! The lessons on green pictures.

use super::{Draft, PictureSource, Plan, Task};
use crate::terms::Colour;

pub const NIM: Plan = Plan {
    id: "nim",
    title: "Stalks are Nim",
    summary: "Add green stalks without carrying.",
    cover: 3,
    pages: &[
        Draft {
            source: PictureSource::Stalks("GGG + GGG"),
            text: &[
                "One cut can shorten a green stalk to any lower height. That is the old game of \
                 [Nim], in which players take any number of counters from one heap.",
                "A stalk of n edges is given the value `*n`, read “star n”, and called a [nimber]. \
                 One edge is just `*`.",
            ],
            task: Some(Task::Winner),
            prompt: "Who wins with two equal stalks?",
            moral: "The second player keeps them level. Equal nimbers cancel: `*3 + *3` is `0`.",
        },
        Draft {
            source: PictureSource::Stalks("GGG + GGGGG"),
            text: &[
                "To add nimbers, split each into different powers of two, and cancel those that \
                 come in pairs. This is binary addition without carrying, or the [Nim-sum].",
                "For example, 6 is 4 + 2 and 3 is 2 + 1. The twos cancel, so `*6 + *3 = *5`.",
            ],
            task: Some(Task::Value),
            prompt: "What are these stalks worth together? Type a nimber, such as `*2`.",
            moral: "3 is 2 + 1 and 5 is 4 + 1. The ones cancel, which leaves `*6`.",
        },
        Draft {
            source: PictureSource::Stalks("GG + GGGG + GGGGG"),
            text: &[
                "From a sum of `0`, every cut leads to a sum that is not. From any other sum, some \
                 cut leads back to `0`.",
                "So the way to win is always to leave `0`.",
            ],
            task: Some(Task::Cut),
            prompt: "Find the cut that leaves a Nim-sum of `0`.",
            moral: "Heights 1, 4 and 5 split as 1, 4 and 4 + 1, so everything pairs off.",
        },
        Draft {
            source: PictureSource::Stalks("G + GGG + GGGG + GGGGG"),
            text: &["The computer knows all this too. One slip, and it will not let go."],
            task: Some(Task::Win),
            prompt: "You move first. Win the game.",
            moral: "You can now win any game of Nim that can be won.",
        },
    ],
};

pub const TREES: Plan = Plan {
    id: "trees",
    title: "Trees",
    summary: "Every fork is a stalk in disguise.",
    cover: 1,
    pages: &[
        Draft {
            source: PictureSource::Edges("0 a, a b, a c, c d"),
            text: &[
                "Branches that meet at a fork behave like stalks on the ground. They may be \
                 replaced by one stalk, as long as their Nim-sum. This is the [colon principle].",
                "Here the branches have 1 and 2 edges, and `* + *2 = *3`. With the trunk below, \
                 that makes a stalk of 4.",
            ],
            task: None,
            prompt: "This tree is worth `*4`.",
            moral: "",
        },
        Draft {
            source: PictureSource::Edges("0 a, a b, b c, b d, b e, e f, a g"),
            text: &[
                "Start at the highest fork and work down. At a fork, take the Nim-sum. Going down \
                 an edge, add one in the ordinary way.",
            ],
            task: Some(Task::Value),
            prompt: "What is this tree worth?",
            moral: "The top fork gives 2, and its edge makes that 3. The lower twig brings it to 2, \
                    and the trunk makes `*3`.",
        },
        Draft {
            source: PictureSource::Edges("0 a, a b, a c, c d, 0 e, e f"),
            text: &[
                "To win, find which part has to change and what it must become. Then look for the \
                 cut that makes it so.",
            ],
            task: Some(Task::Cut),
            prompt: "Find a winning cut.",
            moral: "The tree had to match the stalk of 2, so its branches had to come to 1.",
        },
        Draft {
            source: PictureSource::Edges("0 a, a b, b c, b d, a e, e f"),
            text: &["Now make a puzzle of your own: a picture that the first player must lose."],
            task: Some(Task::Draw { value: "0", colour: Colour::Green }),
            prompt: "Add green edges until the picture is worth `0`.",
            moral: "Challenge a friend to it, and politely let them start.",
        },
    ],
};

pub const LOOPS: Plan = Plan {
    id: "loops",
    title: "Loops",
    summary: "A petal is only a twig.",
    cover: 2,
    pages: &[
        Draft {
            source: PictureSource::Edges("0 a, a a"),
            text: &[
                "A [loop] is an edge with both ends on one dot. It holds nothing up, and it falls \
                 when its dot does.",
                "Exactly the same is true of a twig, so a loop may be straightened into one.",
            ],
            task: Some(Task::Value),
            prompt: "What is this picture worth?",
            moral: "Straightened, it is a stalk of two edges: `*2`.",
        },
        Draft {
            source: PictureSource::Edges("0 a, a b, b b, b b, b b, b b, b b"),
            text: &["Twigs at one dot cancel in pairs, so loops do too."],
            task: Some(Task::Value),
            prompt: "What is this flower worth?",
            moral: "Five petals count as one. On a stem of two, that is `*3`.",
        },
        Draft {
            source: PictureSource::Edges(
                "0 a, a b, b b, b b, b b, 0 c, c c, c c, 0 d, d d, d d, d d, d d",
            ),
            text: &["“Loves me, loves me not”: all that matters is whether the petals are odd."],
            task: Some(Task::Cut),
            prompt: "Find a winning cut.",
            moral: "The flowers were `*3`, `*` and `*`. You could fell the tall one, or pluck a \
                    petal to turn a short one into `*2`.",
        },
    ],
};

pub const FUSION: Plan = Plan {
    id: "fusion",
    title: "Fusion",
    summary: "Pinch a cycle into loops.",
    cover: 1,
    pages: &[
        Draft {
            source: PictureSource::Edges("0 a, a b, b c, c a"),
            text: &[
                "The dots of a green cycle may be pinched together into one, without changing the \
                 value. Each edge of the cycle becomes a loop. This is the [fusion principle].",
                "The triangle becomes three loops, which count as one twig.",
            ],
            task: None,
            prompt: "A triangle on a trunk is worth `*2`.",
            moral: "",
        },
        Draft {
            source: PictureSource::Edges("0 a, a b, b c, c d, d a, c e, e f"),
            text: &["Whatever stood on the cycle ends up on the one fused dot."],
            task: Some(Task::Value),
            prompt: "What is this picture worth?",
            moral: "Four loops cancel, which leaves the stalk of two on the trunk: `*3`.",
        },
        Draft {
            source: PictureSource::Edges("0 a, a b, b c, c d, d 0"),
            text: &[
                "The whole ground counts as one dot, so an arch is a cycle too.",
                "Fusion gives the value, but not the cut. For that, go back to the real picture \
                 and see what each cut leaves.",
            ],
            task: Some(Task::Cut),
            prompt: "This arch is worth `*`. Find the winning cut.",
            moral: "Cutting the keystone leaves two equal stalks.",
        },
    ],
};

pub const GIRL_AND_DOG: Plan = Plan {
    id: "girl-and-dog",
    title: "The girl and the dog",
    summary: "Solve any green picture.",
    cover: 1,
    pages: &[
        Draft {
            source: PictureSource::Example("girl"),
            text: &[
                "You now have all that it takes to solve any green picture.",
                "Merge the dots on the ground. Fuse every cycle. Turn the loops into twigs. Then \
                 replace each fork by a stalk, from the top down.",
            ],
            task: Some(Task::Value),
            prompt: "What is the girl worth?",
            moral: "She is worth `0`, so whoever cuts first loses.",
        },
        Draft {
            source: PictureSource::Example("dog"),
            text: &["The same again. If you lose count, the working shows every step."],
            task: Some(Task::Value),
            prompt: "What is the dog worth?",
            moral: "The whole dog is worth no more than a single edge: `*`.",
        },
        Draft {
            source: PictureSource::Example("dog"),
            text: &["Since the dog is not worth `0`, some cut must make it so."],
            task: Some(Task::Cut),
            prompt: "Find a winning cut.",
            moral: "Play on if you like: leave `0` each time, and the last cut is yours.",
        },
    ],
};
