//! A piece less a reference game, as a game for the win/loss search.

use hackenbush_values::{Limit, Player};

use super::layout::{Layout, Remains};
use super::references::{ReferenceGames, Verdicts};
use super::saved;
use super::stalk_bounds::StalkBounds;
use crate::GROUND;
use crate::solve::checkpoint::Page;
use crate::solve::mixed::flow::Flow;
use crate::solve::search::{
    Bits, MAX_HISTORY, Move, SearchGame, Support, TranspositionTable, Worker, hash,
};

/// Cuts are labelled by their edges, moves in loads by their packed loads, and all others alike.
const FIRST_LOAD_LABEL: u32 = 64;
const REFERENCE_LABEL: u32 = 128;
pub const LABELS: usize = 129;

/// What makes a move promising. The weights come from trials on seeded jungles of 26 edges.
const EDGE_BONUS: i64 = 2 * MAX_HISTORY;
const TRUNK_BONUS: i64 = 5 * MAX_HISTORY / 4;
const THREAT_BONUS: i64 = 5 * MAX_HISTORY;
const REFERENCE_MOVE_BONUS: i64 = MAX_HISTORY;

#[derive(Clone, Copy)]
pub struct Difference {
    pub remains: Remains,
    pub reference: u32,
}

/// A move in the piece.
pub struct Step {
    after: Remains,
    label: u32,
    /// The player who alone can make it, and is the worse for it.
    spender: Option<Player>,
    /// The player who alone can make it.
    owner: Option<Player>,
}

pub struct DifferenceGame<'a> {
    pub layout: &'a Layout,
    pub references: &'a ReferenceGames,
    pub pages: &'a [Option<Page>],
    pub support: Support<[u64; 1]>,
    pub flow: Flow<'a, [u64; 1]>,
    pub stalk_bounds: &'a mut StalkBounds,
    pub steps: Vec<Step>,
}

impl DifferenceGame<'_> {
    /// What the stalk bounds show, and the table unless that answers every question.
    #[inline]
    fn verdicts(
        &mut self,
        table: &TranspositionTable,
        remains: Remains,
    ) -> Result<Verdicts, Limit> {
        let mut known = Verdicts::default();
        if (remains.edges & self.layout.stars[GROUND as usize]).count_ones() < 2 {
            known = self.stalk_bounds.bound(self.layout, self.references, remains)?;
        }
        add_stored(table, remains, &mut known);
        Ok(known)
    }

    /// Adds what the flow rule shows.
    fn weigh(&mut self, Remains { edges, loads }: Remains, known: &mut Verdicts) {
        let layout = self.layout;
        for player in Player::BOTH {
            let [[mut friendly], [mut hostile]] =
                [player, !player].map(|owner| self.flow.vertices([edges & layout.own[owner]]));
            for packed in &layout.packed_loads {
                match packed.read(loads).is_ahead.map(|is_ahead| is_ahead[player]) {
                    Some(true) => friendly |= 1 << packed.vertex,
                    Some(false) => hostile |= 1 << packed.vertex,
                    None => {}
                }
            }
            let weight =
                self.flow.weight(&[friendly & !hostile], &[hostile], &[edges & !layout.coloured]);
            self.references.learn_weight(known, player, weight);
        }
    }

    /// Lists both players' moves in the piece, but for those that another move dominates.
    fn list_steps(&mut self, Remains { edges, loads }: Remains) {
        let layout = self.layout;
        self.support.analyse(&[edges]);
        for edge in [edges].members() {
            let [left] = self.support.after_cut(&[edges], edge);
            let owner = layout.edges.colours()[edge as usize].owner();
            let fallen = edges & !left & !(1 << edge);
            let mut is_dominated = owner.is_some_and(|owner| fallen & !layout.own[!owner] != 0);
            let mut after = Remains { edges: left, loads };
            for packed in
                layout.packed_loads.iter().filter(|d| layout.stars[d.vertex as usize] & left == 0)
            {
                is_dominated |=
                    owner.is_some_and(|owner| !packed.read(loads).options[owner].is_empty());
                after.loads &= !packed.mask;
            }
            if !is_dominated {
                self.steps.push(Step { after, label: edge, spender: owner, owner });
            }
        }
        for (label, packed) in (FIRST_LOAD_LABEL..).zip(&layout.packed_loads) {
            let state = packed.read(loads);
            for player in Player::BOTH {
                self.steps.extend(state.options[player].iter().map(|bits| Step {
                    after: Remains { edges, loads: loads & !packed.mask | bits },
                    label,
                    spender: state.is_number().then_some(player),
                    owner: Some(player),
                }));
            }
        }
    }

    fn prior(&self, before: Remains, step: &Step, mover: Player) -> i64 {
        let gone = before.edges & !step.after.edges;
        let lost = |player| i64::from((gone & self.layout.own[player]).count_ones());
        let spent = i64::from(gone == 0 && step.spender.is_some());
        EDGE_BONUS * (lost(!mover) - lost(mover) - spent)
            + TRUNK_BONUS * i64::from(gone & self.layout.stars[GROUND as usize] != 0)
    }
}

#[inline]
pub fn add_stored(table: &TranspositionTable, remains: Remains, known: &mut Verdicts) {
    let (key, mut words) = (remains.key(), [0; 4]);
    if table.get(hash(&key), &key, &mut words) {
        known.add_words(words);
    }
}

impl SearchGame for DifferenceGame<'_> {
    type Position = Difference;

    fn cost(&self) -> usize {
        self.layout.edges.len()
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn hash(position: &Difference) -> u64 {
        hash(&position.remains.key()) ^ u64::from(position.reference)
    }

    fn probe(
        &mut self,
        table: &TranspositionTable,
        position: &Difference,
        mover: Player,
    ) -> Result<Option<bool>, Limit> {
        Ok(self.verdicts(table, position.remains)?.wins(mover, position.reference))
    }

    fn list_moves(
        &mut self,
        worker: &mut Worker<'_>,
        &Difference { remains, reference }: &Difference,
        mover: Player,
        moves: &mut Vec<Move<Difference>>,
    ) -> Result<Option<bool>, Limit> {
        let mut known = self.verdicts(worker.table, remains)?;
        self.weigh(remains, &mut known);
        self.steps.clear();
        if known.wins(mover, reference).is_none() {
            self.list_steps(remains);
        }
        self.steps.iter().for_each(|step| worker.table.prefetch(hash(&step.after.key())));
        let own_moves_lose = known.wins(!mover, reference) == Some(true);
        for index in 0..self.steps.len() {
            let next = self.verdicts(worker.table, self.steps[index].after)?;
            let step = &self.steps[index];
            for player in Player::BOTH.into_iter().filter(|&player| step.owner != Some(!player)) {
                known.first[player] |= next.second[player];
            }
            if let Some(spender) = step.spender {
                known.first[spender] |= next.first[spender];
                known.second[spender] |= next.second[spender];
            }
            if known.wins(mover, reference).is_some() {
                break;
            }
            let is_futile = own_moves_lose && step.spender.is_some();
            if step.owner != Some(!mover) && !is_futile && next.wins(!mover, reference).is_none() {
                let again = next.wins(mover, reference).map_or(0, |wins| if wins { 1 } else { -1 });
                moves.push(Move {
                    after: Difference { remains: step.after, reference },
                    label: step.label,
                    prior: self.prior(remains, step, mover) + THREAT_BONUS * again,
                });
            }
        }
        let key = remains.key();
        worker.store(hash(&key), &key, &known.to_words(), worker.steps());
        // To move in the negative of the reference game is to take one of the opponent's options.
        let options = self.references.options(reference, !mover);
        let verdict = known.wins(mover, reference);
        moves.extend([options & !known.first[!mover]].members().map(|reference| Move {
            after: Difference { remains, reference },
            label: REFERENCE_LABEL,
            prior: REFERENCE_MOVE_BONUS + i64::from(reference),
        }));
        Ok(verdict.or((options & known.second[mover] != 0).then_some(true)))
    }

    fn record(
        &mut self,
        worker: &mut Worker<'_>,
        position: &Difference,
        verdict: (Player, bool),
        steps_before: u64,
    ) {
        let (key, mut known) = (position.remains.key(), Verdicts::default());
        add_stored(worker.table, position.remains, &mut known);
        self.references.learn(&mut known, position.reference, verdict);
        worker.store(hash(&key), &key, &known.to_words(), steps_before);
        if let Some(Some(page)) = self.pages.get(position.reference as usize) {
            page.keep(&[&key, &[saved::verdict_word(verdict)]], worker.effort(steps_before));
        }
    }
}
