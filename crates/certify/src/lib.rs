//! Writes certificates. The solver says which moves win, and the checker accepts each lemma before
//! it is written. `docs/theory/certificates.md` describes the proofs.

mod oracle;
mod prover;
mod text;

use hackenbush_checker::{Claim, Edge, MAX_EDGES, Picture, Theorem};
use hackenbush_core::{Position, Rules, Solver, Unfinished};
use hackenbush_values::{Limit, Unsolved};

use crate::prover::Prover;

/// A proof that [`hackenbush_checker::verify`] accepts.
#[derive(Clone, Debug)]
pub struct Certificate {
    /// The picture, and what is proved of it.
    pub theorem: Theorem,
    /// The whole of its file.
    pub text: String,
}

/// Why there is no certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Uncertified {
    /// A limit ran out.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    /// The picture has an infinite stalk, or one too long to count as its edges.
    #[error("the answer rests on the rules for long and infinite stalks, which certificates lack")]
    LongStalk,
    /// Some part's value has a denominator above 2⁸⁰.
    #[error("the proof needs a number of over 80 binary places, which certificates lack")]
    TooFine,
    /// The picture, or what the checker's theorems leave of it, is too large.
    #[error(
        "the answer rests on a shortcut that certificates lack, and the picture is too large to prove without it"
    )]
    TooLarge,
    /// The solver's answer could not be proved, which is a fault in this program.
    #[error("the solver and the checker disagree, which is a fault in this program")]
    Disagreement,
}

impl From<Limit> for Uncertified {
    fn from(limit: Limit) -> Self {
        Self::Unsolved(limit.into())
    }
}

impl From<Unfinished> for Uncertified {
    fn from(unfinished: Unfinished) -> Self {
        Self::Unsolved(unfinished.cause())
    }
}

/// A proof of the value, if the position is blue-red under normal rules, and else of the winner.
pub fn certify(position: &Position, solver: &Solver) -> Result<Certificate, Uncertified> {
    let picture = picture(position)?;
    if position.rules() != Rules::Normal || picture.edges.iter().any(|edge| edge.owner.is_none()) {
        return certify_winner(position, solver);
    }
    let value = oracle::number(&solver.value(position)?)?;
    Prover::new(picture, solver).prove(Claim::Value(value))
}

/// A proof of the winner alone, which is often far shorter than one of the value.
pub fn certify_winner(position: &Position, solver: &Solver) -> Result<Certificate, Uncertified> {
    let picture = picture(position)?;
    let winners = oracle::winners(solver.outcome(position)?);
    Prover::new(picture, solver).prove(Claim::Winners(winners))
}

/// The edges that stand, in their order.
fn picture(position: &Position) -> Result<Picture, Uncertified> {
    if position.has_stalks() {
        return Err(Uncertified::LongStalk);
    }
    if position.standing_count() > MAX_EDGES {
        return Err(Uncertified::TooLarge);
    }
    let edge = |id| {
        let owner = position.colour(id)?.owner().map(oracle::player);
        Some(Edge { ends: position.ends(id)?, owner })
    };
    let rules = oracle::RULES.iter().find(|(rules, _)| *rules == position.rules());
    let rules = rules.expect("the checker knows all the rules").1;
    Ok(Picture { rules, edges: position.standing().filter_map(edge).collect() })
}
