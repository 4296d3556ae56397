//! The value of a picture, of its parts, and of what each cut leaves.

use std::collections::{BTreeMap, HashMap};

use hackenbush_core::{EdgeId, EdgeList, GROUND, Goal, Position, Solution, Vertex};
use hackenbush_explain::report::{Question, Remark, Report, is_named};
use hackenbush_values::{Player, Value};
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::Host;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terms::{self, Move, Outcome, Range, numbers, pretty, shortfall};

/// The room for a canonical form that a person has asked to see.
const BRACES_CHARS: usize = 2000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskValue {
    picture: Picture,
    /// The value unless it says otherwise.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = r#""outcome" | "value" | "everything""#))]
    question: Option<Question>,
}

/// What is proved about a picture, for people to read.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    /// Misère play has no values.
    value: Option<String>,
    /// The value in plain notation.
    plain: Option<String>,
    /// The canonical form, where `value` only describes it. A very long one is abridged.
    braces: Option<String>,
    outcome: Option<Outcome>,
    /// Whether nobody wins, since play goes on for ever. Then there is no outcome.
    drawn: bool,
    /// Set if the value was not found.
    bounds: Option<Range>,
    /// Why the answer is incomplete, if it is.
    shortfall: Option<String>,
    #[cfg_attr(test, ts(type = "Array<{ label: string, text: string }>"))]
    remarks: Vec<Remark>,
    /// For programs: what `hackenbush solve --json` prints.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    report: Report,
}

impl Ask for AskValue {
    type Answer = Summary;

    fn answer(self, host: &Host) -> Result<Summary, Failure> {
        let (position, solver) = (self.picture.position()?, host.solver());
        let report = Report::new(&position, self.question.unwrap_or_default(), &solver);
        let report = report.explained(solver.budget());
        Ok(Summary {
            value: worth(&report),
            plain: report.value.as_ref().and_then(Value::plain),
            braces: report.value.as_ref().and_then(|value| {
                Some(value.pretty(BRACES_CHARS))
                    .filter(|braces| !is_named(value) && *braces != pretty(value))
            }),
            outcome: report.outcome.map(Outcome::from),
            drawn: report.is_drawn(),
            bounds: report.solution.as_ref().and_then(Solution::bounds).map(Range::from),
            shortfall: shortfall(report.unsolved),
            remarks: report.remarks.clone(),
            report,
        })
    }
}

fn worth(report: &Report) -> Option<String> {
    report.value.as_ref().map(pretty).or_else(|| report.other_value(terms::VALUE_CHARS))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskParts {
    picture: Picture,
}

/// Edges that meet the rest of the picture only at the ground.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    edges: Vec<u32>,
    /// Missing if it was not found.
    value: Option<String>,
}

impl Ask for AskParts {
    type Answer = Vec<Part>;

    /// Misère games are no sums of their parts, and a stalk in two stretches may be in two parts.
    /// Neither has any listed.
    fn answer(self, host: &Host) -> Result<Vec<Part>, Failure> {
        let (position, solver) = (self.picture.position()?, host.solver());
        let is_split = |edge| position.stretches(edge).count() > 1;
        if !position.rules().has_values() || position.standing().any(is_split) {
            return Ok(Vec::new());
        }
        let part = |edges: Vec<EdgeId>| {
            let report = |part| Report::new(&part, Question::Value, &solver);
            let value = alone(&position, &edges).and_then(|part| worth(&report(part)));
            Part { edges: numbers(edges), value }
        };
        Ok(parts(&position).into_iter().map(part).collect())
    }
}

/// The edges of each part, ascending.
fn parts(position: &Position) -> Vec<Vec<EdgeId>> {
    let raised = |edge| position.ends(edge).into_iter().flatten().filter(|&end| end != GROUND);
    let mut edges_at: HashMap<Vertex, Vec<EdgeId>> = HashMap::new();
    for edge in position.standing() {
        raised(edge).for_each(|end| edges_at.entry(end).or_default().push(edge));
    }
    let (mut parts, mut seen) = (Vec::new(), vec![false; position.edge_count()]);
    for first in position.standing() {
        let (mut part, mut waiting) = (Vec::new(), vec![first]);
        while let Some(edge) = waiting.pop() {
            if !std::mem::replace(&mut seen[edge.index()], true) {
                part.push(edge);
                waiting.extend(raised(edge).filter_map(|end| edges_at.remove(&end)).flatten());
            }
        }
        part.sort_unstable();
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}

/// The position that has only `edges`, each of which stands in one piece.
fn alone(position: &Position, edges: &[EdgeId]) -> Option<Position> {
    let (mut list, mut stalks) = (EdgeList::with_capacity(edges.len()), Vec::new());
    for (index, &edge) in edges.iter().enumerate() {
        list.push(position.ends(edge)?, position.colour(edge)?);
        let stretches = position.stretches(edge);
        stalks.extend(stretches.map(|stretch| (EdgeId::from_index(index), stretch.word.clone())));
    }
    Some(Position::with_stalks(list, stalks).ok()?.under(position.rules()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskCuts {
    picture: Picture,
}

/// What is proved about the cuts of a picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cuts {
    /// The legal cuts, in order. Of a long stalk, only some that win are listed.
    cuts: Vec<Marked>,
    /// Why the answer is incomplete, if it is.
    shortfall: Option<String>,
}

/// A cut and what comes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    cut: Move,
    /// The value that it leaves, if that was found.
    leaves: Option<String>,
    /// The players who are proved to win by starting with it.
    wins: Vec<terms::Player>,
}

impl Ask for AskCuts {
    type Answer = Cuts;

    fn answer(self, host: &Host) -> Result<Cuts, Failure> {
        let (position, solver) = (self.picture.position()?, host.solver());
        let solution = solver.find(&position, Goal::Cuts);
        let moves = position.rules().has_values().then(|| solver.moves(&position));
        let leaves: HashMap<_, _> = moves.iter().flat_map(|moves| moves.iter()).collect();
        let mut cuts: BTreeMap<_, Vec<terms::Player>> = BTreeMap::new();
        for player in Player::BOTH {
            let winning = solution.cuts_known_to_win(player);
            for edge in position.legal_edges(player) {
                if position.stretches(edge).next().is_none() || position.is_twigs(edge) {
                    let wins =
                        winning.binary_search(&edge).is_ok().then(|| terms::Player::from(player));
                    cuts.entry(edge.into()).or_default().extend(wins);
                } else if let Some(heights) = solution.winning_heights(player, edge).next() {
                    let cut = hackenbush_core::Cut::at(edge, heights.lowest().clone());
                    cuts.entry(cut).or_default().push(player.into());
                }
            }
        }
        let cuts = cuts.into_iter().map(|(cut, wins)| {
            let leaves = leaves.get(&cut.edge).and_then(Option::as_ref).map(terms::label);
            Marked { cut: (&cut).into(), leaves, wins }
        });
        let limit = solution.unsolved().or(moves.as_ref().and_then(|moves| moves.unsolved()));
        Ok(Cuts { cuts: cuts.collect(), shortfall: shortfall(limit) })
    }
}
