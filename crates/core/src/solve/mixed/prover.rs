//! The questions about a picture, each put to its mountain first and to its jungle if need be.

use hackenbush_values::{Limit, Outcome, Player, Value};

use super::jungle::{Change, Jungle};
use super::portfolio::Portfolio;
use super::record::{record_mountain, record_value, record_winner};
use super::split::Split;
use crate::graph::Graph;
use crate::solve::blue_red::MainBlock;
use crate::solve::scheduler::Prover;
use crate::solve::{Findings, Work};

pub struct MixedProver<'a> {
    graph: &'a Graph,
    split: &'a Split,
    jungle: &'a Jungle,
    mountain: Findings,
    /// Without this the mountain is solved, and any open cut in it leaves it zero.
    main_block: Option<MainBlock<'a>>,
    portfolio: Portfolio<'a>,
    /// [`Split::cuts_changing_the_jungle`], once it is needed.
    changes_jungle: Option<Vec<bool>>,
    work: &'a Work,
}

impl<'a> MixedProver<'a> {
    pub fn new(
        graph: &'a Graph,
        split: &'a Split,
        jungle: &'a Jungle,
        (mountain, main_block): (Findings, Option<MainBlock<'a>>),
        work: &'a Work,
    ) -> Self {
        let portfolio = Portfolio::new(jungle, &work.on_a_piece());
        Self { graph, split, jungle, mountain, main_block, portfolio, changes_jungle: None, work }
    }

    /// Puts a question to an unsolved mountain, and records what is then known of it.
    fn ask_mountain(
        &mut self,
        found: &mut Findings,
        question: impl FnOnce(&mut MainBlock<'a>, &mut Findings) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let Some(main_block) = &mut self.main_block else { return Ok(()) };
        let answered = question(main_block, &mut self.mountain);
        let is_level = self.mountain.outcome == Some(Outcome::Second);
        record_mountain(&self.mountain, found);
        if let Some(outcome) = found.outcome.filter(|_| is_level) {
            record_winner(outcome, found);
        }
        self.work.progress.report(found.bounds.clone());
        answered
    }

    fn jungle_cut_wins(&mut self, player: Player, index: usize) -> Result<bool, Limit> {
        if let (None, Some(main_block)) = (self.mountain.outcome, &mut self.main_block) {
            main_block.outcome(&mut self.mountain)?;
        }
        match self.mountain.outcome.expect("the mountain's winner has been found") {
            Outcome::Second => Ok(!self.portfolio.wins(self.jungle.cuts[index], !player)?),
            outcome => Ok(outcome.winner(player) == player),
        }
    }

    fn mountain_cut_wins(&mut self, player: Player, index: usize) -> Result<bool, Limit> {
        if let Some(main_block) = &mut self.main_block {
            for side in [player, !player] {
                if !main_block.cut_reaches_zero(side, index as u32)? {
                    return Ok(side != player);
                }
            }
        }
        let (graph, split) = (self.graph, self.split);
        if !self.changes_jungle.get_or_insert_with(|| split.cuts_changing_the_jungle(graph))[index]
        {
            return Ok(!self.portfolio.wins(Change::Nothing, !player)?);
        }
        self.work.budget.check()?;
        let jungle = Jungle::new(&Split::new(&graph.without(split.mountain_edges[index]).0).jungle);
        Ok(!Portfolio::new(&jungle, &self.work.on_a_piece()).wins(Change::Nothing, !player)?)
    }
}

impl Prover for MixedProver<'_> {
    fn outcome(&mut self, found: &mut Findings) -> Result<(), Limit> {
        self.ask_mountain(found, MainBlock::outcome)?;
        if found.outcome.is_none() {
            record_winner(self.portfolio.outcome()?, found);
            self.work.progress.report(found.bounds.clone());
        }
        Ok(())
    }

    fn cut_wins(&mut self, player: Player, edge: u32) -> Result<bool, Limit> {
        match self.split.jungle_edges.binary_search(&edge) {
            Ok(index) => self.jungle_cut_wins(player, index),
            Err(in_jungle) => self.mountain_cut_wins(player, edge as usize - in_jungle),
        }
    }

    fn value(&mut self, is_last: bool, found: &mut Findings) -> Result<(), Limit> {
        self.ask_mountain(found, |main_block, mountain| main_block.value(is_last, mountain))?;
        self.main_block.take_if(|_| is_last);
        let height = self.mountain.value.as_ref().and_then(Value::as_number);
        let height = height.expect("the mountain has been valued");
        record_value(height, self.portfolio.values(height, is_last)?, found);
        Ok(())
    }
}
