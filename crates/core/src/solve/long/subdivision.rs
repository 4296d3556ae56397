//! The same game, with some long edges subdivided, and the way back to the edges that were given.

use hackenbush_values::{Budget, Limit, Ordinal, Player, Reservation, Unsolved};

use crate::solve::{CutValues, Findings, Goal, Heights};
use crate::{Colour, EdgeId, EdgeList, Position, Stalk, Vertex};

/// The most letters that are spelled out as ordinary edges.
const MAX_LETTERS: u64 = 1 << 22;

/// The memory of a spelled-out letter, with its findings.
const LETTER_BYTES: usize = 64;

pub struct Subdivision<'a> {
    given: &'a Position,
    position: Position,
    /// For each edge: the edge that it comes from, and the place in that edge's word.
    origins: Vec<(u32, Ordinal)>,
    _reservation: Reservation,
}

impl<'a> Subdivision<'a> {
    /// Spells out the long edges on cycles, if they are few enough, and splits words where their
    /// green begins and ends. Gives `None` if that changes nothing.
    pub fn minimal(position: &'a Position, budget: &Budget) -> Result<Option<Self>, Limit> {
        let (graph, long_edges) = (position.graph(), position.long_edges());
        let tops = (!graph.chords().is_empty()).then(|| graph.bridge_tops());
        let on_cycle = |edge: u32| tops.as_ref().is_some_and(|tops| tops[edge as usize].is_none());
        let letters = letter_count(position, on_cycle).unwrap_or(0);
        if letters == 0 && long_edges.iter().all(|long| green_span(long.word()).is_none()) {
            return Ok(None);
        }
        Self::new(position, letters, |edge| letters > 0 && on_cycle(edge), budget).map(Some)
    }

    /// Spells out every long edge.
    pub fn complete(position: &'a Position, budget: &Budget) -> Result<Self, Limit> {
        Self::new(position, letter_count(position, |_| true).ok_or(Limit::Size)?, |_| true, budget)
    }

    fn new(
        given: &'a Position,
        letters: usize,
        is_spelled: impl Fn(u32) -> bool,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let graph = given.graph();
        let _reservation =
            budget.reserve(LETTER_BYTES.saturating_mul(letters + graph.edge_count()))?;
        let (mut edges, mut stalks, mut origins) = (EdgeList::default(), Vec::new(), Vec::new());
        let mut joints = graph.vertex_count() as Vertex..;
        for (edge, ([mut from, end], colour)) in (0..).zip(graph.edges().iter()) {
            let pieces: Box<dyn Iterator<Item = _>> =
                match given.long_edge(edge).map(|long| long.word()) {
                    None => Box::new([(Ordinal::ZERO, colour, None)].into_iter()),
                    Some(word) if word.is_twigs() => {
                        Box::new([(Ordinal::ZERO, colour, Some(word.clone()))].into_iter())
                    }
                    Some(word) if is_spelled(edge) => Box::new(
                        (0_u64..).zip(word.letters()).map(|(at, colour)| (at.into(), colour, None)),
                    ),
                    Some(word) => {
                        Box::new(split_at_green(word).map(|(at, word)| (at, colour, Some(word))))
                    }
                };
            let mut pieces = pieces.peekable();
            while let Some((place, colour, word)) = pieces.next() {
                let to = pieces.peek().and_then(|_| joints.next()).unwrap_or(end);
                stalks.extend(word.map(|word| (EdgeId::from_index(edges.len()), word)));
                edges.push([from, to], colour);
                origins.push((edge, place));
                from = to;
            }
        }
        let position = Position::with_stalks(edges, stalks).expect("bridges are bridges still");
        Ok(Self { given, position: position.under(given.rules()), origins, _reservation })
    }

    /// Runs `method` on the pieces, and records what it proves in terms of the given edges.
    pub fn solve(
        &self,
        goal: Goal,
        found: &mut Findings,
        method: impl FnOnce(&Position, &mut Findings) -> Result<(), Unsolved>,
    ) -> Result<(), Unsolved> {
        let mut inner = Findings::about(&self.position, goal);
        let finished = method(&self.position, &mut inner);
        if goal == Goal::Everything {
            Player::BOTH.into_iter().for_each(|player| self.map_cuts(player, &inner, found));
        }
        let Findings { cut_wins, heights, .. } = std::mem::replace(found, inner);
        (found.cut_wins, found.heights) = (cut_wins, heights);
        finished
    }

    /// A long edge wins if some piece does, but is left undecided until all its pieces are.
    fn map_cuts(&self, player: Player, inner: &Findings, found: &mut Findings) {
        let (mut start, mut inner_heights) = (0, inner.heights[player].iter().peekable());
        for pieces in self.origins.chunk_by(|a, b| a.0 == b.0) {
            let (edge, wins) = (pieces[0].0, &inner.cut_wins[player][start..start + pieces.len()]);
            let mut all = Vec::new();
            let mut joins_last = false;
            for (piece, ((_, place), &wins)) in (start as u32..).zip(pieces.iter().zip(wins)) {
                let mut add = |heights: Heights, joins| match all.last_mut().filter(|_| joins) {
                    Some(last) => *last = heights.reaching_down_to(last),
                    None => all.push(heights),
                };
                if self.position.long_edge(piece).is_some() {
                    while let Some((_, heights)) = inner_heights.next_if(|(edge, _)| *edge == piece)
                    {
                        add(heights.above(place), false);
                    }
                } else if wins == Some(true) {
                    add(Heights::At(place.clone()), std::mem::replace(&mut joins_last, true));
                } else if self.position.graph().colour(piece).is_open_to(player) {
                    joins_last = false;
                }
            }
            let decided = !wins.contains(&None);
            found.cut_wins[player][edge as usize] = decided.then(|| wins.contains(&Some(true)));
            if decided && self.given.long_edge(edge).is_some() {
                found.heights[player].extend(all.into_iter().map(|heights| (edge, heights)));
            }
            start += pieces.len();
        }
    }

    /// Runs `method` on the pieces, and keeps what it finds for the given edges.
    pub fn value_cuts(
        &self,
        values: &mut CutValues,
        method: impl FnOnce(&Position, &mut CutValues) -> Result<(), Unsolved>,
    ) -> Result<(), Unsolved> {
        let mut inner = CutValues::Unknown;
        let finished = method(&self.position, &mut inner);
        let firsts = (0..).zip(&self.origins).filter(|(_, (_, place))| place.is_zero());
        let firsts = firsts.map(|(piece, _)| piece);
        *values = match inner {
            CutValues::Outcomes(_) => {
                CutValues::Outcomes(firsts.map(|at| inner.outcome(at)).collect())
            }
            _ => CutValues::Values(firsts.map(|at| inner.get(at)).collect()),
        };
        finished
    }
}

/// The letters in the chosen long edges, unless they are too many to spell out.
fn letter_count(position: &Position, is_chosen: impl Fn(u32) -> bool) -> Option<usize> {
    let mut chosen = position.long_edges().iter().filter(|long| is_chosen(long.edge));
    let count =
        chosen.try_fold(0, |count: u64, long| count.checked_add(long.word().len().as_u64()?))?;
    (count <= MAX_LETTERS).then_some(count as usize)
}

/// The places where a word's green begins and ends, unless it has none or they are its own ends.
/// An infinite word is never read from its far end, so there its green counts as unending,
/// unless it is one run.
fn green_span(word: &Stalk) -> Option<[Ordinal; 2]> {
    if word.pieces().len() == 1 && !(word.contains(Colour::Blue) || word.contains(Colour::Red)) {
        return None;
    }
    let first_green =
        |word: &Stalk| word.position_from(&Ordinal::ZERO, |colour| colour == Colour::Green);
    let start = first_green(word)?;
    let end = match word.reversed() {
        Some(reversed) => word.len().after(&first_green(&reversed)?).filter(|end| end < word.len()),
        None => word
            .position_from(&start, |colour| colour != Colour::Green)
            .filter(|end| !word.suffix(end).contains(Colour::Green)),
    };
    (!start.is_zero() || end.is_some()).then(|| [start, end.unwrap_or_else(|| word.len().clone())])
}

/// The word in up to three pieces, each with its place.
fn split_at_green(word: &Stalk) -> impl Iterator<Item = (Ordinal, Stalk)> + use<> {
    let [start, end] = green_span(word).unwrap_or_else(|| [Ordinal::ZERO, word.len().clone()]);
    let (before, green, after) =
        (word.prefix(&start), word.prefix(&end).suffix(&start), word.suffix(&end));
    [(Ordinal::ZERO, before), (start, green), (end, after)]
        .into_iter()
        .filter(|(_, word)| !word.is_empty())
}
