//! The first lesson.

use super::{Draft, PictureSource, Plan, Task};

pub const RULES: Plan = Plan {
    id: "rules",
    title: "The rules",
    summary: "Cut an edge, and see what falls.",
    cover: 0,
    pages: &[
        Draft {
            source: PictureSource::Edges(
                "0 a blue, a b red, a c red, c d blue, 0 e blue, e f red, 0 g red, g h blue",
            ),
            text: &[
                "A picture of [edges] stands on the dashed [ground]. Two players take turns to cut \
                 one edge: Blue cuts the solid blue ones, and Red the dashed red ones.",
                "After each cut, whatever no longer reaches the ground falls. A player who has \
                 nothing to cut loses.",
            ],
            task: Some(Task::Win),
            prompt: "You are Blue. Tap an edge to cut it, and beat the computer.",
            moral: "Your cuts can take Red's edges with them, and Red's can take yours.",
        },
        Draft {
            source: PictureSource::Stalks("BRR + BR + RB"),
            text: &[
                "The order of the cuts matters. A good cut brings down many of your opponent's \
                 edges, and leaves your own safe for later.",
                "Point at an edge, or hold a finger on it, to see what would fall.",
            ],
            task: Some(Task::Cut),
            prompt: "You are Blue. Only one cut wins: find it.",
            moral: "What is left is a stalk and its mirror image, and Red has to move first.",
        },
        Draft {
            source: PictureSource::Stalks("BRB + RBR"),
            text: &[
                "There are no draws and no luck, so with best play the picture decides the winner.",
                "It can do so in four ways. Blue wins, or Red wins, whoever starts; or the win goes \
                 to whoever moves first; or to whoever moves second.",
            ],
            task: Some(Task::Winner),
            prompt: "Who wins this picture?",
            moral: "The second player copies every cut in the other stalk, and so always has a \
                    move. Any picture that the second player wins is said to be worth `0`.",
        },
        Draft {
            source: PictureSource::Edges("0 a green, a b blue, a c red, a d red"),
            text: &[
                "There is a third colour. A green edge, drawn as a double line, may be cut by \
                 either player.",
            ],
            task: Some(Task::Winner),
            prompt: "Who wins this picture?",
            moral: "Red has more edges, but whoever moves first cuts the trunk and leaves nothing.",
        },
    ],
};
