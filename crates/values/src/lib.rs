//! Exact values of combinatorial games.

mod arithmetic;
mod budget;
mod dyadic;
mod form;
mod games;
mod measures;
mod notation;
mod ordinal;
mod outcome;
mod surreal;
mod thermograph;
mod unsolved;
mod up_star;
mod uptimal;
mod value;
mod word;

pub use budget::{Budget, Reservation};
pub use dashu_int::{IBig, UBig};
pub use dyadic::Dyadic;
pub use games::{Game, Games};
pub use notation::plain::upgrade_plain;
pub use ordinal::Ordinal;
pub use outcome::{ByPlayer, Outcome, Player};
pub use surreal::Surreal;
pub use thermograph::{Corner, Thermograph};
pub use unsolved::{Limit, Refusal, Unsolved};
pub use uptimal::Uptimal;
pub use value::Value;
pub use word::{Piece, Word};
