//! The search for canonical forms, over sets of edges. Parts that meet only at the ground add.

use hackenbush_values::{Budget, ByPlayer, Dyadic, Game, Games, Limit, Player, Reservation};
use rustc_hash::FxHashMap;

use super::branches::{self, BranchSearch};
use super::search_rules::{Childish, Formula};
use crate::Colour;
use crate::graph::Graph;
use crate::solve::Work;
use crate::solve::search::{Bits, Board, BudgetPoll};
use crate::solve::variant::with_bits;

/// Values one graph and what its cuts leave. What it has proved outlasts a limit.
pub trait Forms {
    /// The graph's value, once `cut` is made if there is one.
    fn value(&mut self, cut: Option<u32>, games: &mut Games, work: &Work) -> Result<Game, Limit>;
}

pub fn open<'a>(graph: &'a Graph, budget: &Budget) -> Result<Box<dyn Forms + 'a>, Limit> {
    if !graph.has(Colour::Green) && graph.edge_count() <= branches::MAX_EDGES {
        return Ok(Box::new(BranchSearch::new(graph, budget)));
    }
    with_bits!(graph.edge_count(), B => Ok(Box::new(Search::<B>::new(graph, budget)?)))
}

/// A connected position, and how far the list of its options has got.
struct Frame<B> {
    position: B,
    /// Where its unvalued cuts begin in [`Stack::cuts`].
    first_cut: usize,
    /// Where its options begin in [`Stack::options`].
    first_option: ByPlayer<usize>,
}

struct Stack<B> {
    frames: Vec<Frame<B>>,
    /// Edges, with what their cuts leave.
    cuts: Vec<(u32, B)>,
    options: ByPlayer<Vec<Game>>,
    reservation: Reservation,
}

struct Search<'a, B> {
    board: Board<'a, B>,
    rules: Childish,
    known: FxHashMap<B, Game>,
    reservation: Reservation,
}

impl<B: Bits> Forms for Search<'_, B> {
    fn value(&mut self, cut: Option<u32>, games: &mut Games, work: &Work) -> Result<Game, Limit> {
        let edges = 0..self.board.edges.len() as u32;
        let uncut = B::of(edges.len(), edges.filter(|&edge| Some(edge) != cut));
        let whole = self.board.support.analyse(&uncut);
        let mut poll = BudgetPoll::new(&work.budget, 1 << 13);
        let (options, reservation) = (ByPlayer::default(), work.budget.empty_reservation());
        let mut stack = Stack { frames: Vec::new(), cuts: Vec::new(), options, reservation };
        loop {
            if let Some(frame) = stack.frames.pop_if(|frame| frame.first_cut == stack.cuts.len()) {
                let (first, options) = (frame.first_option, &mut stack.options);
                let game =
                    games.from_options(&options.blue[first.blue..], &options.red[first.red..])?;
                Player::BOTH.into_iter().for_each(|player| options[player].truncate(first[player]));
                self.store(frame.position, game)?;
                continue;
            }
            let wanted = stack.cuts.last().map_or(&whole, |(_, after)| after);
            match self.sum_of_parts(wanted, games)? {
                Ok(game) => {
                    let Some((edge, _)) = stack.cuts.pop() else { return Ok(game) };
                    let colour = self.board.edges.colours()[edge as usize];
                    let players = Player::BOTH.into_iter().filter(|&p| colour.is_open_to(p));
                    players.for_each(|player| stack.options[player].push(game));
                }
                Err(part) => {
                    work.progress.count(1);
                    poll.spend(self.board.edges.len() * part.as_ref().len())?;
                    self.enter(part, &mut stack, games)?;
                }
            }
        }
    }
}

impl<'a, B: Bits> Search<'a, B> {
    fn new(graph: &'a Graph, budget: &Budget) -> Result<Self, Limit> {
        let (board, reservation) = (Board::new(graph.edges(), budget)?, budget.empty_reservation());
        Ok(Self { board, rules: Childish::default(), known: FxHashMap::default(), reservation })
    }

    /// The value of `position`, or else a part of it that has yet to be valued.
    fn sum_of_parts(&mut self, position: &B, games: &mut Games) -> Result<Result<Game, B>, Limit> {
        if let Some(&game) = self.known.get(position) {
            return Ok(Ok(game));
        }
        let (mut rest, mut sum) = (position.clone(), Game::ZERO);
        while let Some(trunk) = rest.and(self.board.support.trunks()).pop() {
            let part = self.board.support.part_with(&rest, trunk);
            rest = rest.minus(&part);
            match self.known.get(&part) {
                Some(&game) => sum = games.add(sum, game)?,
                None => return Ok(Err(part)),
            }
        }
        self.store(position.clone(), sum)?;
        Ok(Ok(sum))
    }

    /// Values `position` by a formula, or gives it a frame.
    fn enter(&mut self, position: B, stack: &mut Stack<B>, games: &mut Games) -> Result<(), Limit> {
        self.board.support.analyse(&position);
        match self.rules.formula(&mut self.board, &position) {
            Some(Formula::Nimber(heap)) => {
                return self.store(position, games.nimber(heap.into())?);
            }
            Some(Formula::Integer(lead)) => {
                return self.store(position, games.number(&Dyadic::from(lead))?);
            }
            None => {}
        }
        let (first_cut, edges) = (stack.cuts.len(), self.board.edges.len());
        let bytes = (first_cut + edges).saturating_mul(size_of::<u64>() + B::bytes(edges));
        if bytes > stack.reservation.bytes() {
            stack.reservation.resize(bytes.saturating_mul(2))?;
        }
        for edge in position.clone().members() {
            let after = self.board.support.after_cut(&position, edge);
            if self.board.green.contains(edge) || after.count() + 1 == position.count() {
                stack.cuts.push((edge, after));
            }
        }
        let first_option = ByPlayer::from_fn(|player| stack.options[player].len());
        stack.frames.push(Frame { position, first_cut, first_option });
        Ok(())
    }

    fn store(&mut self, position: B, game: Game) -> Result<(), Limit> {
        if self.known.len() == self.known.capacity() {
            // The old map lives while one of twice the size fills, and an eighth of each is spare.
            let slot = size_of::<u64>() + B::bytes(self.board.edges.len()) + 1;
            self.reservation.resize((self.known.len() / 2 + 1).saturating_mul(7 * slot))?;
        }
        self.known.insert(position, game);
        Ok(())
    }
}
