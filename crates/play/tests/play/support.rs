//! Pictures, and a referee that knows only the rules.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hackenbush_core::{Colour, Cut, EdgeId, Position, Rules};
use hackenbush_formats::{Drawing, parse_cut};
use hackenbush_play::{Game, Opponent};
use hackenbush_testkit::{Colours, Edge};
use hackenbush_values::{Budget, Limit, Player};

pub const PALETTES: [Colours; 4] =
    [Colours::Green, Colours::BlueRed, Colours::Mixed, Colours::Jungle];
pub const RULES: [Rules; 3] = [Rules::Normal, Rules::Misere, Rules::Childish];

pub fn budget() -> Budget {
    Budget::new(256 << 20)
}

pub fn thinking_time(milliseconds: u64) -> Budget {
    let end = Instant::now() + Duration::from_millis(milliseconds);
    budget().watched_by(move || (Instant::now() >= end).then_some(Limit::Time))
}

pub fn cut(text: &str) -> Cut {
    parse_cut(text).unwrap()
}

pub fn stalks(words: &str, first: Player) -> Game {
    Game::new(Drawing::from_stalks(words).unwrap(), first).unwrap()
}

/// The game on these edges, unless none touches the ground.
pub fn game(edges: &[Edge], rules: Rules, first: Player) -> Option<Game> {
    let builder = edges.iter().fold(Drawing::builder(), |builder, &([from, to], colour)| {
        let colour = match colour {
            b'b' => Colour::Blue,
            b'r' => Colour::Red,
            _ => Colour::Green,
        };
        builder.edge(&from.to_string(), &to.to_string(), colour)
    });
    Game::new(builder.build().with_rules(rules), first).ok()
}

pub fn choice(opponent: Opponent, game: &Game) -> Option<Cut> {
    opponent.choose(game.position(), game.to_move(), &budget())
}

/// Finds the winner in one picture of under 64 edges by trying every cut.
pub struct Referee {
    /// For each edge, the edges that share an end with it above the ground.
    neighbours: Vec<u64>,
    grounded: u64,
    green: u64,
    blue: u64,
    rules: Rules,
    known: HashMap<(u64, Player), bool>,
}

impl Referee {
    pub fn new(edges: &[Edge], rules: Rules) -> Self {
        let set = |has: &dyn Fn(&Edge) -> bool| {
            (0..edges.len()).filter(|&edge| has(&edges[edge])).map(|edge| 1 << edge).sum::<u64>()
        };
        let touching = |(ends, _): &Edge| set(&|(other, _)| other.iter().any(|v| ends.contains(v)));
        Self {
            neighbours: edges.iter().map(touching).collect(),
            grounded: set(&|(ends, _)| ends.contains(&0)),
            green: set(&|edge| edge.1 == b'g'),
            blue: set(&|edge| edge.1 == b'b'),
            rules,
            known: HashMap::new(),
        }
    }

    pub fn wins(&mut self, position: &Position, player: Player) -> bool {
        self.search(set_of(position), player)
    }

    pub fn winning_cuts(&mut self, position: &Position, player: Player) -> Vec<Cut> {
        let mut options = self.options(set_of(position), player);
        options.retain(|&(_, after)| !self.search(after, !player));
        options.into_iter().map(|(edge, _)| EdgeId::from_index(edge).into()).collect()
    }

    fn search(&mut self, standing: u64, player: Player) -> bool {
        if let Some(&wins) = self.known.get(&(standing, player)) {
            return wins;
        }
        let options = self.options(standing, player);
        let wins = options.is_empty() && self.rules == Rules::Misere
            || options.into_iter().any(|(_, after)| !self.search(after, !player));
        self.known.insert((standing, player), wins);
        wins
    }

    fn options(&self, standing: u64, player: Player) -> Vec<(usize, u64)> {
        let own = if player == Player::Blue { self.blue } else { !self.blue };
        let open =
            (0..self.neighbours.len()).filter(|e| standing & (own | self.green) & 1 << e != 0);
        let allowed = |&(edge, after): &(usize, u64)| {
            self.rules != Rules::Childish
                || self.green & 1 << edge != 0
                || after == standing ^ 1 << edge
        };
        open.map(|edge| (edge, self.held(standing ^ 1 << edge))).filter(allowed).collect()
    }

    fn held(&self, kept: u64) -> u64 {
        let (mut held, mut fresh) = (0, kept & self.grounded);
        while fresh != 0 {
            let edge = fresh.trailing_zeros() as usize;
            held |= 1 << edge;
            fresh = (fresh | self.neighbours[edge] & kept) & !held;
        }
        held
    }
}

fn set_of(position: &Position) -> u64 {
    position.standing().map(|edge| 1 << edge.index()).sum()
}
