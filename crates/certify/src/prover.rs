//! Builds a proof from the claim down: every move of the loser, and one answer to each.

use std::cmp::Reverse;

use hackenbush_checker::{
    Claim, HEADER, Lemma, Lemmas, Number, Picture, Player, Position, Rules, Theorem, Turn,
};
use hackenbush_core::Solver;
use hackenbush_values::{Budget, Reservation};

use crate::oracle::Oracle;
use crate::{Certificate, Uncertified, text};

/// The most edges in a position whose moves are tried.
const MAX_SEARCHED_EDGES: usize = 256;
/// The longest line of play, which keeps the recursion within a small stack.
const MAX_DEPTH: usize = 300;

pub struct Prover {
    picture: Picture,
    lemmas: Lemmas,
    oracle: Oracle,
    lines: String,
    count: usize,
    depth: usize,
    budget: Budget,
    reservation: Reservation,
}

impl Prover {
    pub fn new(picture: Picture, solver: &Solver) -> Self {
        Self {
            lemmas: Lemmas::about(&picture),
            picture,
            oracle: Oracle::new(solver),
            lines: String::new(),
            count: 0,
            depth: 0,
            budget: solver.budget().clone(),
            reservation: solver.budget().empty_reservation(),
        }
    }

    pub fn prove(mut self, claim: Claim) -> Result<Certificate, Uncertified> {
        self.reservation.resize(400 * self.picture.edges.len())?;
        let [mountain, jungle] = self.lemmas.parts().map(Position::clone);
        match claim {
            Claim::Value(value) => self.is_zero(&mountain.minus(value))?,
            Claim::Winners(winners) => self.winners(winners, &mountain, &jungle)?,
        }
        if !self.lemmas.prove(claim) {
            return Err(Uncertified::Disagreement);
        }
        let Self { picture, lines, count, .. } = self;
        let text = format!("{HEADER}\n{picture}claim {claim}\n{lines}");
        Ok(Certificate { theorem: Theorem { picture, claim, lemmas: count }, text })
    }

    fn winners(
        &mut self,
        [blue_starts, red_starts]: [Player; 2],
        mountain: &Position,
        jungle: &Position,
    ) -> Result<(), Uncertified> {
        if self.picture.rules == Rules::Normal {
            if self.oracle.wins(self.lemmas.picture(), (blue_starts, Turn::First), mountain)? {
                return self.wins(blue_starts, Turn::First, mountain);
            }
            self.is_zero(mountain)?;
        }
        for (winner, starter) in [(blue_starts, Player::Blue), (red_starts, Player::Red)] {
            self.wins(winner, if winner == starter { Turn::First } else { Turn::Second }, jungle)?;
        }
        Ok(())
    }

    fn is_zero(&mut self, position: &Position) -> Result<(), Uncertified> {
        self.wins(Player::Blue, Turn::Second, position)?;
        self.wins(Player::Red, Turn::Second, position)
    }

    /// Adds lemmas until it shows that `player` wins.
    fn wins(&mut self, player: Player, turn: Turn, position: &Position) -> Result<(), Uncertified> {
        loop {
            self.budget.check()?;
            if self.lemmas.show(player, turn, position) {
                return Ok(());
            }
            let (reduced, blocks) = self.lemmas.reduce(position);
            let blocks = self.worth_valuing(&reduced, blocks);
            if blocks.is_empty() {
                self.play(player, turn, &reduced)?;
                return self.add(Lemma::Wins(player, turn, reduced));
            }
            blocks.into_iter().try_for_each(|block| self.value(block))?;
        }
    }

    /// Those with no green, except that a number's largest block on the root is searched as it is.
    fn worth_valuing(&self, whole: &Position, mut blocks: Vec<Position>) -> Vec<Position> {
        let picture = self.lemmas.picture();
        blocks.retain(|block| !picture.has_green(block));
        let on_root = (0..blocks.len()).filter(|&index| blocks[index].root == whole.root);
        let main = on_root.max_by_key(|&index| blocks[index].edges.len());
        if let Some(main) = main.filter(|&main| blocks[main].edges.len() > 1)
            && !picture.has_green(whole)
        {
            blocks.swap_remove(main);
        }
        blocks
    }

    fn value(&mut self, block: Position) -> Result<(), Uncertified> {
        if block.edges.len() == 1 {
            return Err(Uncertified::TooFine);
        }
        let value = self.oracle.value(self.lemmas.picture(), &block)?;
        self.is_zero(&block.minus(value))?;
        self.add(Lemma::Worth(value, block))
    }

    /// Proves what one move of the game needs.
    fn play(&mut self, player: Player, turn: Turn, position: &Position) -> Result<(), Uncertified> {
        let heaps: u64 = position.loads.values().map(|load| load.heap).sum();
        if position.edges.len() + heaps as usize > MAX_SEARCHED_EDGES || self.depth == MAX_DEPTH {
            return Err(Uncertified::TooLarge);
        }
        self.depth += 1;
        if turn == Turn::Second {
            let options: Vec<_> = self.lemmas.picture().options(position, player.other()).collect();
            options.iter().try_for_each(|option| self.wins(player, Turn::First, option))?;
        } else if let Some(option) = self.winning_option(player, position)? {
            self.wins(player, Turn::Second, &option)?;
        }
        self.depth -= 1;
        Ok(())
    }

    /// The winning option whose proof looks shortest, unless one is proved already.
    fn winning_option(
        &self,
        player: Player,
        position: &Position,
    ) -> Result<Option<Position>, Uncertified> {
        let (lemmas, picture) = (&self.lemmas, self.lemmas.picture());
        let mut options = Vec::new();
        for option in picture.options(position, player) {
            let (option, _) = lemmas.reduce(&option);
            if lemmas.show(player, Turn::Second, &option) {
                return Ok(None);
            }
            options.push(option);
        }
        options.retain(|option| !lemmas.show(player.other(), Turn::First, option));
        // Where every cut would cost a whole move, a move in the root's fraction comes first.
        let is_own = |edge: usize| picture.edges[edge].owner == Some(player);
        let held = picture.standing(position, is_own).edges.len();
        let may_pass = held == position.edges.iter().filter(|&&edge| is_own(edge)).count();
        let is_pass = |option: &Position| {
            let [before, after] = [position, option].map(|it| it.load(it.root).number);
            let spent = player.sees(before + -after);
            option.edges == position.edges && Number::ZERO < spent && spent < Number::whole(1)
        };
        options.sort_by_cached_key(|option| {
            let promise = (may_pass && is_pass(option), lemmas.count(player, option));
            (Reverse(promise), option.edges.len())
        });
        let last = options.pop();
        for option in options {
            if self.oracle.wins(picture, (player, Turn::Second), &option)? {
                return Ok(Some(option));
            }
        }
        Ok(last)
    }

    fn add(&mut self, lemma: Lemma) -> Result<(), Uncertified> {
        let (Lemma::Wins(.., position) | Lemma::Worth(_, position)) = &lemma;
        let line = text::line(&lemma);
        // The checker's tables and the text, each with room to grow.
        let bytes = 600 + 24 * position.edges.len() + 100 * position.loads.len() + 3 * line.len();
        self.reservation.resize(self.reservation.bytes() + bytes)?;
        self.lines.push_str(&line);
        self.count += 1;
        self.lemmas.add(lemma).then_some(()).ok_or(Uncertified::Disagreement)
    }
}
