//! A piece less a yardstick, as a game for the win/loss search.

use hackenbush_values::{Limit, Player};

use super::layout::{Layout, Remains};
use super::peel::Peeler;
use super::yardsticks::{Verdicts, Yardsticks};
use crate::GROUND;
use crate::solve::search::{Bits, Contest, FOR_ALWAYS_WINNING, Move, Seat, Support, Table, hash};

/// Cuts are labelled by their edges, moves in loads by their dials, and all others alike.
const FIRST_LOAD_LABEL: u32 = 64;
const YARDSTICK_LABEL: u32 = 128;
pub const LABELS: usize = 129;

/// What makes a move promising. The weights come from trials on seeded jungles of 26 edges.
const FOR_AN_EDGE_GAINED: i64 = 2 * FOR_ALWAYS_WINNING;
const FOR_A_TRUNK: i64 = 5 * FOR_ALWAYS_WINNING / 4;
const FOR_A_WIN_IF_MOVING_AGAIN: i64 = 5 * FOR_ALWAYS_WINNING;
const FOR_A_MOVE_IN_THE_YARDSTICK: i64 = FOR_ALWAYS_WINNING;

#[derive(Clone, Copy)]
pub struct Difference {
    pub remains: Remains,
    pub yardstick: u32,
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

pub struct GaugeContest<'a> {
    pub layout: &'a Layout,
    pub yardsticks: &'a Yardsticks,
    pub support: Support<[u64; 1]>,
    pub peeler: &'a mut Peeler,
    pub steps: Vec<Step>,
}

impl GaugeContest<'_> {
    /// What peeling shows, and the table unless that answers every question.
    #[inline]
    fn verdicts(&mut self, table: &Table, remains: Remains) -> Result<Verdicts, Limit> {
        let mut known = Verdicts::default();
        if (remains.edges & self.layout.stars[GROUND as usize]).count_ones() < 2 {
            known = self.peeler.bound(self.layout, self.yardsticks, remains)?;
        }
        add_stored(table, remains, &mut known);
        Ok(known)
    }

    /// Lists both players' moves in the piece, but for those that another move dominates.
    fn list_steps(&mut self, Remains { edges, loads }: Remains) {
        let layout = self.layout;
        self.steps.clear();
        self.support.survey(&[edges]);
        for edge in [edges].members() {
            let [left] = self.support.after_cut(&[edges], edge);
            let owner = layout.edges.colours()[edge as usize].owner();
            let fallen = edges & !left & !(1 << edge);
            let mut is_dominated = owner.is_some_and(|owner| fallen & !layout.own[!owner] != 0);
            let mut after = Remains { edges: left, loads };
            for dial in layout.dials.iter().filter(|d| layout.stars[d.vertex as usize] & left == 0)
            {
                is_dominated |=
                    owner.is_some_and(|owner| !dial.read(loads).options[owner].is_empty());
                after.loads &= !dial.mask;
            }
            if !is_dominated {
                self.steps.push(Step { after, label: edge, spender: owner, owner });
            }
        }
        for (label, dial) in (FIRST_LOAD_LABEL..).zip(&layout.dials) {
            let state = dial.read(loads);
            for player in Player::BOTH {
                self.steps.extend(state.options[player].iter().map(|bits| Step {
                    after: Remains { edges, loads: loads & !dial.mask | bits },
                    label,
                    spender: state.is_number().then_some(player),
                    owner: Some(player),
                }));
            }
        }
    }

    fn promise(&self, before: Remains, step: &Step, mover: Player) -> i64 {
        let gone = before.edges & !step.after.edges;
        let lost = |player| i64::from((gone & self.layout.own[player]).count_ones());
        let spent = i64::from(gone == 0 && step.spender.is_some());
        FOR_AN_EDGE_GAINED * (lost(!mover) - lost(mover) - spent)
            + FOR_A_TRUNK * i64::from(gone & self.layout.stars[GROUND as usize] != 0)
    }
}

#[inline]
fn add_stored(table: &Table, remains: Remains, known: &mut Verdicts) {
    let (key, mut words) = (remains.key(), [0; 4]);
    if table.get(hash(&key), &key, &mut words) {
        known.add_words(words);
    }
}

impl Contest for GaugeContest<'_> {
    type Position = Difference;

    fn cost(&self) -> usize {
        self.layout.edges.len()
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn hash(position: &Difference) -> u64 {
        hash(&position.remains.key()) ^ u64::from(position.yardstick)
    }

    fn recall(
        &mut self,
        table: &Table,
        position: &Difference,
        mover: Player,
    ) -> Result<Option<bool>, Limit> {
        Ok(self.verdicts(table, position.remains)?.wins(mover, position.yardstick))
    }

    fn list_moves(
        &mut self,
        seat: &mut Seat<'_>,
        &Difference { remains, yardstick }: &Difference,
        mover: Player,
        moves: &mut Vec<Move<Difference>>,
    ) -> Result<Option<bool>, Limit> {
        self.list_steps(remains);
        self.steps.iter().for_each(|step| seat.table.prefetch(hash(&step.after.key())));
        let mut known = self.verdicts(seat.table, remains)?;
        let own_moves_lose = known.wins(!mover, yardstick) == Some(true);
        for index in 0..self.steps.len() {
            let next = self.verdicts(seat.table, self.steps[index].after)?;
            let step = &self.steps[index];
            for player in Player::BOTH.into_iter().filter(|&player| step.owner != Some(!player)) {
                known.first[player] |= next.second[player];
            }
            if let Some(spender) = step.spender {
                known.first[spender] |= next.first[spender];
                known.second[spender] |= next.second[spender];
            }
            if known.wins(mover, yardstick).is_some() {
                break;
            }
            let is_futile = own_moves_lose && step.spender.is_some();
            if step.owner != Some(!mover) && !is_futile && next.wins(!mover, yardstick).is_none() {
                let again = next.wins(mover, yardstick).map_or(0, |wins| if wins { 1 } else { -1 });
                moves.push(Move {
                    after: Difference { remains: step.after, yardstick },
                    label: step.label,
                    promise: self.promise(remains, step, mover) + FOR_A_WIN_IF_MOVING_AGAIN * again,
                });
            }
        }
        let key = remains.key();
        seat.remember(hash(&key), &key, &known.to_words(), seat.steps());
        // To move in the negative of the yardstick is to take one of the opponent's options.
        let options = self.yardsticks.options(yardstick, !mover);
        let verdict = known.wins(mover, yardstick);
        moves.extend([options & !known.first[!mover]].members().map(|yardstick| Move {
            after: Difference { remains, yardstick },
            label: YARDSTICK_LABEL,
            promise: FOR_A_MOVE_IN_THE_YARDSTICK + i64::from(yardstick),
        }));
        Ok(verdict.or((options & known.second[mover] != 0).then_some(true)))
    }

    fn record(
        &mut self,
        seat: &mut Seat<'_>,
        position: &Difference,
        verdict: (Player, bool),
        steps_before: u64,
    ) {
        let (key, mut known) = (position.remains.key(), Verdicts::default());
        add_stored(seat.table, position.remains, &mut known);
        self.yardsticks.learn(&mut known, position.yardstick, verdict);
        seat.remember(hash(&key), &key, &known.to_words(), steps_before);
    }
}
