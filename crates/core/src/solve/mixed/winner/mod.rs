//! Who wins a jungle, by a parallel win/loss search over sets of edges.

mod game;
mod trunks;
mod unfused;

use hackenbush_values::{Limit, Player};

use self::game::JungleGame;
use self::trunks::Trunks;
use self::unfused::UnfusedJungle;
use super::jungle::{Change, Jungle};
use crate::solve::Work;
use crate::solve::checkpoint::{Kind, Subject};
use crate::solve::search::{
    Bits, Board, History, MAX_SEARCHED_EDGES, ParallelSearch, Pool, WinLossSearch,
};

/// Answers yes/no questions on one jungle, all from one table.
pub trait JungleSearch {
    /// Whether `starter` wins the jungle after `change`.
    fn wins(&mut self, change: Change, starter: Player) -> Result<bool, Limit>;
}

/// A search whose sets are as narrow as the jungle allows.
pub fn open<'a>(jungle: &'a Jungle, work: &Work) -> Result<Box<dyn JungleSearch + 'a>, Limit> {
    let unfused = UnfusedJungle::new(jungle);
    Ok(match unfused.edges.len() {
        0..=64 => Box::new(Search::<[u64; 1]>::new(unfused, work)?),
        65..=128 => Box::new(Search::<[u64; 2]>::new(unfused, work)?),
        129..=256 => Box::new(Search::<[u64; 4]>::new(unfused, work)?),
        257..=MAX_SEARCHED_EDGES => Box::new(Search::<Box<[u64]>>::new(unfused, work)?),
        _ => return Err(Limit::Size),
    })
}

struct Search<'a, B> {
    unfused: UnfusedJungle<'a>,
    parallel: ParallelSearch,
    experience: Pool<(History, Option<Trunks<B>>)>,
    work: Work,
}

impl<'a, B: Bits> Search<'a, B> {
    fn new(unfused: UnfusedJungle<'a>, work: &Work) -> Result<Self, Limit> {
        let parallel = ParallelSearch::new(B::empty(unfused.edges.len()).as_ref().len(), 1, work)?;
        let parallel =
            parallel.kept_in(work.page(|| Subject::new(Kind::Jungle).graph(&unfused.edges)));
        Ok(Self { unfused, parallel, experience: Pool::default(), work: work.clone() })
    }
}

impl<B: Bits> JungleSearch for Search<'_, B> {
    fn wins(&mut self, change: Change, starter: Player) -> Result<bool, Limit> {
        let (edges, work) = (&self.unfused.edges, &self.work);
        let uncut = B::of(edges.len(), self.unfused.uncut(change));
        self.parallel.run(work, |worker| {
            let mut board = Board::new(edges, &work.budget)?;
            let start = board.support.analyse(&uncut);
            self.experience.lend(
                || (History::new(edges.len()), None),
                |(history, trunks)| {
                    WinLossSearch::new(JungleGame::new(board, trunks, work), worker, history, work)
                        .wins(start, starter)
                },
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use hackenbush_testkit::{Colours, Family, PlainSolver, small_pictures};
    use hackenbush_values::Budget;

    use super::*;
    use crate::Colour;
    use crate::graph::{Graph, graph_of};
    use crate::solve::mixed::flow::Flow;

    /// The portfolio may let values answer instead, so the search is held to the rules by itself.
    fn agrees_with_the_rules<B: Bits>(pictures: u64, memory: usize) {
        for mut edges in small_pictures(Colours::Jungle, 12, pictures) {
            let plain = PlainSolver::solve(&edges);
            edges = plain.after_cuts.iter().map(|&(standing, _)| edges[standing]).collect();
            let graph = graph_of(&edges);
            let work = |bytes| Work::new(Budget::new(bytes));
            let jungle = Jungle::with_cuts(&graph, &work(usize::MAX)).unwrap();
            let mut search = Search::<B>::new(UnfusedJungle::new(&jungle), &work(memory)).unwrap();
            let cuts = jungle.cuts.iter().zip(plain.after_cuts.iter().map(|(_, value)| value));
            for (&change, value) in cuts.chain([(&Change::Nothing, &plain.value)]) {
                for starter in Player::BOTH {
                    let wins = value.outcome().winner(starter) == starter;
                    assert_eq!(search.wins(change, starter), Ok(wins), "{change:?} in {edges:?}");
                }
            }
        }
    }

    #[test]
    fn one_word_sets_agree_with_the_rules() {
        agrees_with_the_rules::<[u64; 1]>(1000, 1 << 20);
    }

    #[test]
    fn heap_sets_and_a_full_table_agree_with_the_rules() {
        agrees_with_the_rules::<Box<[u64]>>(200, 24 << 10);
    }

    #[test]
    fn a_lead_in_the_flow_wins_by_the_rules() {
        let mut shown = [0, 0];
        for (seed, family) in (0..).zip([Family::Grid, Family::Cubic, Family::Sparse].repeat(300)) {
            let mut edges = family.picture(11, Colours::Jungle, seed);
            // Thinning out red makes leads common.
            edges.iter_mut().step_by(2).filter(|edge| edge.1 == b'r').for_each(|e| e.1 = b'g');
            let graph = graph_of(&edges);
            let of = |colour| {
                let chosen = |&edge: &u32| graph.colour(edge) == colour;
                <[u64; 1]>::of(64, (0..graph.edge_count() as u32).filter(chosen))
            };
            let [blue, red, green] = [Colour::Blue, Colour::Red, Colour::Green].map(of);
            let mut flow = Flow::new(graph.edges(), 64);
            for (lead, starter) in [(1, Player::Blue), (2, Player::Red)] {
                if flow.show_lead(&blue.or(&red).or(&green), &blue, &red, lead) {
                    let winner = PlainSolver::solve(&edges).value.outcome().winner(starter);
                    assert_eq!(winner, Player::Blue, "{lead} ahead in {edges:?}");
                    shown[lead as usize - 1] += usize::from(red.count() > 0);
                }
            }
        }
        assert!(shown.iter().all(|&count| count >= 20), "{shown:?}");
    }

    #[test]
    fn the_trunks_tell_the_winner_by_the_rules() {
        let (work, mut told) = (Work::new(Budget::unlimited()), [0; 3]);
        for (seed, family) in (0..).zip([Family::Grid, Family::Cubic, Family::Tangle].repeat(250)) {
            let mut edges = family.picture(9, Colours::Jungle, seed);
            edges.extend((1..=seed as u32 % 4).map(|top| ([0, top], b'g')));
            let (graph, outcome) = (graph_of(&edges), PlainSolver::solve(&edges).value.outcome());
            let board = Board::<[u64; 1]>::new(graph.edges(), &work.budget).unwrap();
            let (mut trunks, all) =
                (Trunks::new(graph.edges(), &board.own, &work), [(1 << edges.len()) - 1]);
            for starter in Player::BOTH {
                if let Some(wins) = trunks.verdict(&all, starter).unwrap() {
                    assert_eq!(wins, outcome.winner(starter) == starter, "{starter} in {edges:?}");
                    told[board.support.trunks().count().clamp(2, 4) as usize - 2] += 1;
                }
            }
        }
        assert!(told.iter().all(|&count| count > 50), "{told:?}");
    }

    #[test]
    fn threads_and_a_full_table_change_no_answer() {
        for seed in 0..4 {
            let graph = graph_of(&Family::Grid.picture(24, Colours::Jungle, seed));
            let jungle = Jungle::with_cuts(&graph, &Work::new(Budget::unlimited())).unwrap();
            let answers = |threads, bytes| {
                let work = Work { threads, ..Work::new(Budget::new(bytes)) };
                let mut search = open(&jungle, &work).unwrap();
                let ask = |&change| Player::BOTH.map(|p| search.wins(change, p).unwrap());
                jungle.cuts.iter().map(ask).collect::<Vec<_>>()
            };
            assert_eq!(answers(1, 1 << 26), answers(3, 1 << 20), "seed {seed}");
        }
    }

    #[test]
    fn sets_of_every_width_see_that_blue_flowers_win() {
        for petals in [20, 40, 80, 160] {
            // Two blue flowers win for Blue, and so does one beside a star.
            let flower = |top, colour| {
                let petals = std::iter::repeat_n(([top + 1; 2], colour), petals);
                [([0, top], Colour::Green), ([top, top + 1], colour)].into_iter().chain(petals)
            };
            let edges = flower(1, Colour::Blue).chain([([0, 3], Colour::Green)]);
            let graph = Graph::new(edges.chain(flower(4, Colour::Blue)));
            let work = Work::new(Budget::new(1 << 24));
            let jungle = Jungle::with_cuts(&graph, &work).unwrap();
            let mut search = open(&jungle, &work).unwrap();
            assert_eq!(search.wins(Change::Nothing, Player::Red), Ok(false));
            assert_eq!(search.wins(jungle.cuts[0], Player::Red), Ok(false));
        }
    }
}
