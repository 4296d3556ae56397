//! The simplicity rule, for blue-red blocks with cycles.

use hackenbush_values::{ByPlayer, Player, Surreal, Unsolved, Value};

use super::Explainer;
use super::reduce::{BranchValue, Reduction};
use crate::english::{counted, listed, name};
use crate::text::{self, MAX_LISTED, some_lines};
use crate::{Mark, Rule};

/// In a larger branch, valuing every cut costs far more than valuing the branch.
const MAX_EDGES_TRIED: usize = 400;

/// The edges that each player may cut, with the values that the cuts leave.
type Options<T> = ByPlayer<Vec<(T, usize)>>;

impl Explainer<'_> {
    pub(super) fn value_blocks(&mut self, reductions: &[Reduction]) -> Result<(), Unsolved> {
        let blocks: Vec<_> = reductions.iter().map(|reduction| reduction.branches[0]).collect();
        let targets: Vec<_> = self.numbers(&blocks)?.into_iter().map(BranchValue::Number).collect();
        let mut marks = self.reduction_marks(reductions);
        let (sentence, working) = if let [block] = blocks[..] {
            let (place, target) = (self.place_of(&reductions[0]), targets[0].text());
            let stalk = self.stalk_of(&targets[0])?;
            let fate = match stalk.is_empty() {
                true => "so the block may go".to_owned(),
                false => format!("so the block acts as the stalk {}", text::word(&stalk)),
            };
            if let Some(options) = self.best_first(block) {
                let best = Player::BOTH.into_iter().filter_map(|player| options[player].first());
                marks = marks
                    .with(Mark::Cut, best.clone().map(|cut| cut.1))
                    .labelling(best.map(|(left, index)| (*index, text::number(left))));
                let [blue, red] = Player::BOTH.map(|player| best_cut(&options, player));
                let bounds = match Player::BOTH.map(|player| options[player].is_empty()) {
                    [false, false] => "between them",
                    [false, true] => "above that",
                    [true, _] => "below that",
                };
                let [first, second] =
                    if options.red.is_empty() { [red, blue] } else { [blue, red] };
                let sentence = format!(
                    "In the block on {place}, {first} and {second}. \
                     The simplest number {bounds} is {target}, {fate}."
                );
                let mut working = option_lines(&options);
                working.push(format!("{} = {target}", braces(&options)));
                (sentence, working)
            } else {
                let why = "Its cuts were too many to list";
                (
                    format!("A search values the block on {place} at {target}, {fate}. {why}."),
                    Vec::new(),
                )
            }
        } else {
            let line = |reduction: usize| {
                let form =
                    self.best_first(blocks[reduction]).map(|options| braces(&options) + " = ");
                let (place, target) =
                    (self.place_of(&reductions[reduction]), targets[reduction].text());
                format!("on {place}: {}{target}", form.unwrap_or_default())
            };
            let sentence = format!(
                "Each of these {} acts as the stalk of the simplest number between \
                 what Blue's best cut leaves and what Red's does.",
                counted(reductions.len(), "block")
            );
            (sentence, some_lines((0..reductions.len()).map(line)))
        };
        self.begin(Rule::Simplest, sentence, working, marks);
        self.finish_reductions(reductions, &targets)
    }

    /// What every cut of a branch leaves of it, unless that is too much work.
    fn options(&self, branch: usize) -> Option<Options<Value>> {
        let (position, indices) =
            self.graph.position(self.tree[branch].root, self.tree.edges(branch));
        if position.edge_count() > MAX_EDGES_TRIED || position.has_stalks() {
            return None;
        }
        let mut options = Options::default();
        for (edge, left) in self.quick().moves(&position).iter() {
            let (colour, left) = (position.colour(edge)?, left?);
            for player in Player::BOTH.into_iter().filter(|&player| colour.is_open_to(player)) {
                options[player].push((left.clone(), indices[edge.index()]));
            }
        }
        Some(options)
    }

    fn best_first(&self, block: usize) -> Option<Options<Surreal>> {
        let options = self.options(block)?;
        Some(ByPlayer::from_fn(|player| {
            let numbers = options[player]
                .iter()
                .filter_map(|(left, index)| Some((left.as_surreal()?, *index)));
            let mut numbers: Vec<_> = numbers.collect();
            numbers.sort_by(|one, other| match player {
                Player::Blue => other.0.cmp(&one.0),
                Player::Red => one.0.cmp(&other.0),
            });
            numbers
        }))
    }
}

fn best_cut(options: &Options<Surreal>, player: Player) -> String {
    match options[player].first() {
        Some((left, _)) => format!("{}'s best cut leaves {}", name(player), text::number(left)),
        None => format!("{} has no cut", name(player)),
    }
}

/// A line for each player who can cut, with the different values that the cuts leave.
fn option_lines(options: &Options<Surreal>) -> Vec<String> {
    let line = |player| {
        let mut different: Vec<_> = options[player].iter().map(|(left, _)| left).collect();
        different.dedup();
        format!(
            "{} can leave {}",
            name(player),
            listed(different.into_iter().map(text::number), MAX_LISTED)
        )
    };
    Player::BOTH.into_iter().filter(|&player| !options[player].is_empty()).map(line).collect()
}

/// `{1/2 | 1}`, for options that come best first.
fn braces(options: &Options<Surreal>) -> String {
    let best = |player| options[player].first().map(|cut: &(Surreal, _)| text::number(&cut.0));
    let [blue, red] = Player::BOTH.map(|player| best(player).unwrap_or_default());
    format!("{{{blue} | {red}}}")
}
