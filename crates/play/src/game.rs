//! A game in progress: whose turn it is, what has been played, and who has won.

use hackenbush_core::{Colour, Cut, CutError, EdgeId, Position};
use hackenbush_formats::{Drawing, PositionError};
use hackenbush_values::Player;

/// Two players taking turns on a drawing, under its rules.
///
/// To save a game, write its [`drawing`](Self::drawing) to a drawing file. To go on with it, read
/// that and [`resume`](Self::resume).
#[derive(Clone, Debug)]
pub struct Game {
    /// It has no moves.
    picture: Drawing,
    start: Position,
    first: Player,
    position: Position,
    moves: Vec<Cut>,
    /// The moves that were taken back, the next one last.
    undone: Vec<Cut>,
}

/// A move that has been played, or could be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who makes it.
    pub player: Player,
    /// The move.
    pub cut: Cut,
    /// The other edges that fall, ascending.
    pub fallen: Vec<EdgeId>,
}

/// Why the player to move cannot make a cut.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalCut {
    /// Nobody could make it.
    #[error(transparent)]
    Impossible(#[from] CutError),
    /// It has the other player's colour.
    #[error("edge {cut} is {colour}, and it is {player}'s turn")]
    WrongColour {
        /// The cut asked for.
        cut: Cut,
        /// The colour there.
        colour: Colour,
        /// The player to move.
        player: Player,
    },
    /// The player to move has no cut, so the game has ended.
    #[error("the game is over")]
    Over,
}

impl Game {
    /// A new game on what stands in `drawing`. If the drawing has moves, what they leave becomes
    /// the picture, and its edges are numbered afresh.
    pub fn new(drawing: Drawing, first: Player) -> Result<Self, PositionError> {
        let picture = match drawing.moves() {
            [] => drawing,
            _ => drawing.standing_in(&drawing.position()?),
        };
        Self::resume(picture.with_moves(Some(first), []))
    }

    /// The game that `drawing` holds, with its moves ready to be undone. If it does not say who
    /// moves first, this is a [`new`](Self::new) game that Blue starts.
    pub fn resume(drawing: Drawing) -> Result<Self, PositionError> {
        let Some(first) = drawing.first() else { return Self::new(drawing, Player::Blue) };
        let (start, moves) = (drawing.start()?, drawing.moves().to_vec());
        let position = if moves.is_empty() { start.clone() } else { drawing.position()? };
        let picture = drawing.with_moves(None, []);
        Ok(Self { picture, start, first, position, moves, undone: Vec::new() })
    }

    /// The picture with its rules, the first player and the moves so far.
    pub fn drawing(&self) -> Drawing {
        self.picture.clone().with_moves(Some(self.first), self.moves.iter().cloned())
    }

    /// What stood before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// What stands now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Cut] {
        &self.moves
    }

    /// Who makes the move with this index, counted from 0.
    pub fn mover(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.first } else { !self.first }
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Player {
        self.mover(self.moves.len())
    }

    /// The edges that the player to move may cut, ascending. A long edge counts if some letter
    /// of it does.
    pub fn legal_edges(&self) -> Vec<EdgeId> {
        self.position.legal_edges(self.to_move())
    }

    /// The winner, once the player to move has no cut.
    pub fn winner(&self) -> Option<Player> {
        self.legal_edges().is_empty().then(|| self.start.rules().winner(self.to_move()))
    }

    /// Whether both players have just passed, by cutting one of infinitely many twigs. If they
    /// keep on so, the game is a draw.
    pub fn is_repeating(&self) -> bool {
        let last = self.moves.last_chunk::<2>();
        last.is_some_and(|last| last.iter().all(|cut| self.position.is_twigs(cut.edge)))
    }

    /// What `cut` would do.
    pub fn preview(&self, cut: Cut) -> Result<Turn, IllegalCut> {
        self.try_out(cut).map(|(turn, _)| turn)
    }

    /// Makes `cut` for the player to move. Unless it is the move that [`redo`](Self::redo) would
    /// make, the moves that were undone are forgotten.
    pub fn play(&mut self, cut: Cut) -> Result<Turn, IllegalCut> {
        let (turn, after) = self.try_out(cut)?;
        if self.undone.pop().is_some_and(|next| next != turn.cut) {
            self.undone.clear();
        }
        self.moves.push(turn.cut.clone());
        self.position = after;
        Ok(turn)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Cut> {
        let cut = self.moves.last()?.clone();
        self.rewind(self.moves.len() - 1);
        Some(cut)
    }

    /// Takes back all but the first `kept` moves.
    pub fn rewind(&mut self, kept: usize) {
        self.undone.extend(self.moves.drain(kept.min(self.moves.len())..).rev());
        // Keeping every position instead would take memory quadratic in the picture.
        self.position = self.positions().last().expect("the start comes first");
    }

    /// Plays again the move that was last taken back, if there is one.
    pub fn redo(&mut self) -> Option<Turn> {
        self.play(self.undone.last()?.clone()).ok()
    }

    /// Whether there is a move to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let later = self.moves.iter().scan(self.start.clone(), |position, cut| {
            *position = position.play(cut).expect("the move was legal when it was made");
            Some(position.clone())
        });
        std::iter::once(self.start.clone()).chain(later)
    }

    fn try_out(&self, cut: Cut) -> Result<(Turn, Position), IllegalCut> {
        let player = self.to_move();
        let after = match self.position.colour_at(&cut) {
            Ok(colour) if !colour.is_open_to(player) => {
                Err(IllegalCut::WrongColour { cut: cut.clone(), colour, player })
            }
            _ => self.position.play(&cut).map_err(IllegalCut::from),
        };
        let after = after.map_err(|why| self.winner().map_or(why, |_| IllegalCut::Over))?;
        let falls = |&edge: &EdgeId| edge != cut.edge && !after.stands(edge);
        let fallen = self.position.standing().filter(falls).collect();
        Ok((Turn { player, cut, fallen }, after))
    }
}
