//! Checks a certificate: a picture, a claim about it, and lemmas that lead up to the claim.
//!
//! This crate depends on nothing, and so shares no code with the solver. A lemma says that a player
//! wins a position, or gives its value. Each must follow from the lemmas before it, by one move of
//! the game and these theorems. Under misère and childish rules no theorem is used.
//!
//! 1. **Colon principle.** A branch that meets the rest at one vertex can be replaced by any game
//!    of equal value: a *load* on that vertex. Loads on one vertex add.
//! 2. **Bridges.** A blue edge under `x ≥ 0` is worth `x + 1`, and under `f − k`, with `0 ≤ f < 1`
//!    and `k ≥ 1` whole, `(1 + f) / 2^k`. A green edge under `*n` is worth `*(n + 1)`. A loop is an
//!    edge under nothing.
//! 3. **Fusion.** A green block with cycles, under nimbers, is worth their sum, plus `*` if it has
//!    an odd number of edges.
//! 4. **Numbers.** A position with no green is a number, and it falls strictly when Blue gives up
//!    any edge or positive load.
//! 5. **Counting.** If, in such a position, blue edges alone join all her edges and positive loads
//!    to the ground, it is worth at least her edges, less Red's, plus the loads.
//! 6. **Loads.** The value rises strictly with each load, and by no more than the load does.
//! 7. **Mountain and jungle.** A picture is worth its *mountain*, the part that reaches the ground
//!    without green, plus its *jungle*, the rest with the mountain's vertices grounded. The jungle
//!    is infinitesimal.
//!
//! Each holds with the colours exchanged. Read `number`, `game`, `graph`, `lemmas` and `text`, in
//! that order, and then [`verify`].

mod game;
mod graph;
mod lemmas;
mod number;
mod text;

pub use game::{Edge, Load, Picture, Player, Position, Rules, Turn, Vertex};
pub use lemmas::{Lemma, Lemmas};
pub use number::Number;
pub use text::{HEADER, MAX_EDGES};

/// What a certificate proves of its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The picture has no green, and is worth this.
    Value(Number),
    /// Who wins when Blue starts, and who wins when Red does.
    Winners([Player; 2]),
}

/// Why a text proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The line at fault, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: &'static str,
}

impl std::fmt::Display for Flaw {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for Flaw {}

/// A claim that has been proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theorem {
    /// The picture and the rules, as the certificate gives them.
    pub picture: Picture,
    /// What holds of it.
    pub claim: Claim,
    /// How many lemmas the proof has.
    pub lemmas: usize,
}

/// What `certificate` proves.
pub fn verify(certificate: &str) -> Result<Theorem, Flaw> {
    verify_while(certificate, || true)
}

/// As [`verify`], but it gives up once `go_on`, which is asked before each lemma, says no.
pub fn verify_while(certificate: &str, mut go_on: impl FnMut() -> bool) -> Result<Theorem, Flaw> {
    let mut lines = text::Lines::new(certificate);
    let picture = lines.picture()?;
    let claim = lines.claim()?;
    let unproved = lines.flaw("the claim does not follow from the lemmas");
    let (mut proved, mut lemmas) = (Lemmas::about(&picture), 0);
    while let Some(lemma) = lines.lemma(proved.picture())? {
        if !go_on() {
            return Err(lines.flaw("the check was stopped"));
        }
        if !proved.add(lemma) {
            return Err(lines.flaw("the lemma does not follow from those before it"));
        }
        lemmas += 1;
    }
    if proved.prove(claim) { Ok(Theorem { picture, claim, lemmas }) } else { Err(unproved) }
}
