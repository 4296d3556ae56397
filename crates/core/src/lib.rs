//! The rules of Hackenbush, and its solver.

mod colour;
mod graph;
mod palette;
mod position;
mod solve;

pub use colour::Colour;
pub use graph::{DepthFirstBlock, EdgeList, GROUND, MAX_EDGES, Vertex, visit_blocks};
pub use palette::{Palette, UnknownPalette};
pub use position::{
    Cut, CutError, EdgeId, Position, Rules, Stalk, StalkError, Stretch, UnknownRules,
};
pub use solve::{
    Bounds, Checkpoint, CheckpointError, Goal, Heights, LoopyValue, Moves, Progress, Reason,
    Solution, Solver, Unfinished,
};
