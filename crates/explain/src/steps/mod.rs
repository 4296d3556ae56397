//! The order in which the rules are tried.
//!
//! Theory comes first, with only short searches. If it leaves the winner open, a full search
//! decides. The steps then go back to the first picture, and end on the winning cuts.

mod argument;
mod blocks;
mod childish;
mod conclusion;
mod cycles;
mod ending;
mod explainer;
mod feet;
mod forks;
mod fused_vertex;
mod jungle;
mod loaded;
mod loopy;
mod misere;
mod mountain;
mod reduce;
mod replies;
mod stalks;
mod way_back;
mod weight;
mod winning_cuts;

use explainer::Explainer;
use hackenbush_core::{Palette, Position, Rules, Solver};
use hackenbush_formats::{Drawing, PositionError};
use hackenbush_values::{Outcome, Player, Refusal, Unsolved, Value};

use crate::graph::Marks;
use crate::{Explanation, Rule, text};

/// Works out the value of `drawing` as it stands after its moves, who wins, and by which cut.
///
/// The solver is asked only about what needs search. If its budget runs out, the explanation has
/// the steps that were finished and names the limit.
pub fn explain(drawing: &Drawing, solver: &Solver) -> Result<Explanation, PositionError> {
    Ok(explain_position(drawing, &drawing.position()?, solver))
}

/// Like [`explain`], for any `position` that cuts have made from that of `drawing`.
///
/// # Panics
///
/// If the position has edges that the drawing has not.
pub fn explain_position(drawing: &Drawing, position: &Position, solver: &Solver) -> Explanation {
    let mut explanation = explain_winner(drawing, position, solver);
    let has_value = position.rules().has_values() && !position.has_twigs();
    if explanation.value.is_none() && explanation.limit.is_none() && has_value {
        match solver.value(position) {
            Ok(value) => explanation.value = Some(value),
            Err(unfinished) => {
                explanation.conclusion += &format!(" The value was not found: {unfinished}.");
                let is_complete = unfinished.cause().refusal().is_some_and(Refusal::is_about_form);
                explanation.limit = (!is_complete).then(|| unfinished.cause());
            }
        }
    }
    explanation
}

/// The same steps as [`explain_position`], without the value where that would take a long search
/// that the steps do not need.
///
/// # Panics
///
/// If the position has edges that the drawing has not.
pub fn explain_winner(drawing: &Drawing, position: &Position, solver: &Solver) -> Explanation {
    let mut explainer = Explainer::new(drawing, position, solver);
    if position.has_twigs() {
        return explainer.explain_loopy();
    }
    let start = (explainer.graph.clone(), explainer.tree.clone());
    let winner = explainer.find_winner();
    (explainer.graph, explainer.tree) = start;
    let limit = winner.and_then(|outcome| explainer.end_on_cuts(outcome)).err();
    let cuts = explainer.found_cuts();
    Explanation {
        title: drawing.title().map(str::to_owned),
        picture: explainer.frame(Marks::default()),
        conclusion: explainer.conclusion(winner.ok(), limit),
        last_picture: explainer.frame(explainer.winning_marks()),
        outcome: winner.ok(),
        cut: cuts[Player::Blue].clone().filter(|_| explainer.is_nim),
        cuts,
        limit,
        value: explainer.value,
        steps: explainer.steps,
        ..Explanation::default()
    }
}

/// How far theory has got with the winner.
enum Verdict {
    Settled(Outcome),
    /// With a sentence or two on why it has not.
    Open(String),
}

impl Explainer<'_> {
    fn find_winner(&mut self) -> Result<Outcome, Unsolved> {
        let doubt = match self.apply_theory() {
            Ok(Verdict::Settled(outcome)) => return Ok(outcome),
            Ok(Verdict::Open(doubt)) => doubt,
            Err(Unsolved::Unsupported(refusal)) => format!("No rule gives the value: {refusal}."),
            Err(Unsolved::Limit(_)) => {
                self.budget().check()?;
                "The exact value would take a long search, and the winner does not need it."
                    .to_owned()
            }
        };
        let outcome = match &self.value {
            Some(value) => value.outcome(),
            None => self.solver.outcome(&self.position).map_err(|unfinished| unfinished.cause())?,
        };
        let sentence =
            format!("{doubt} A search through the cuts shows that {}.", text::winner(outcome));
        self.begin(Rule::Search, sentence, Vec::new(), self.everything());
        Ok(outcome)
    }

    fn apply_theory(&mut self) -> Result<Verdict, Unsolved> {
        match (self.position.rules(), self.position.palette()) {
            (Rules::Misere, _) => self.argue_misere(),
            (rules, Palette::Green) => {
                if rules == Rules::Childish && !self.graph.edges.is_empty() {
                    self.recall_childish_rules();
                }
                self.reduce(None)?;
                let heap = self.add_heaps()?;
                self.is_nim = true;
                Ok(self.settle(Value::ordinal_nimber(heap)))
            }
            (Rules::Childish, _) => self.argue_childish(),
            (_, Palette::BlueRed) => {
                self.reduce(None)?;
                let number = self.add_numbers()?;
                Ok(self.settle(number.into()))
            }
            (_, Palette::Mixed) => self.argue_three_colours(),
        }
    }

    /// The steps have arrived at the value, which gives the winner.
    fn settle(&mut self, value: Value) -> Verdict {
        Verdict::Settled(self.value.insert(value).outcome())
    }
}
