//! What is left of the jungle goes to the solver, and then everything is added up.

use hackenbush_core::Colour;
use hackenbush_values::{Ordinal, Surreal, Unsolved, Value};

use super::Explainer;
use super::blocks::option_lines;
use crate::Rule;
use crate::english::counted;
use crate::graph::Marks;
use crate::text;

/// More parts than this are searched in one step.
const MAX_SEARCHED_SINGLY: usize = 4;

/// The cuts of a larger part leave too many values, and too long, to be worth listing.
const MAX_EDGES_LISTED: usize = 12;

impl Explainer<'_> {
    /// The solver's value for branches that stand on one vertex.
    pub(super) fn searched(&self, branches: &[usize]) -> Result<Value, Unsolved> {
        let root = self.tree[branches[0]].root;
        let (position, _) = self.graph.position(root, &self.tree.edges_of(branches));
        self.solver.value(&position).map_err(|unfinished| unfinished.cause())
    }

    /// Values whose sum is that of these parts of three colours.
    pub(super) fn search(&mut self, parts: &[usize]) -> Result<Vec<Value>, Unsolved> {
        if parts.len() <= MAX_SEARCHED_SINGLY {
            return parts.iter().map(|&part| self.search_part(part)).collect();
        }
        let value = self.searched(parts)?;
        let sentence = format!(
            "No shortcut is left for these {}, where green carries blue or red. \
             A search through their cuts gives {} for them together{}.",
            counted(parts.len(), "part"),
            text::value(&value),
            self.weight(&value),
        );
        self.begin(Rule::Search, sentence, Vec::new(), self.part_marks(parts, []));
        Ok(vec![value])
    }

    fn search_part(&mut self, part: usize) -> Result<Value, Unsolved> {
        let value = self.searched(&[part])?;
        let what = match self.flower(part) {
            Some(stem) => format!(
                "This is a flower: a green stem of {} under a blossom of blue and red.",
                counted(stem, "edge")
            ),
            None => {
                "No shortcut is left for this part, where green carries blue or red.".to_owned()
            }
        };
        let (target, weight) = (text::value(&value), self.weight(&value));
        let sentence = format!("{what} A search through its cuts gives {target}{weight}.");
        let options = self.options(part, MAX_EDGES_LISTED);
        let working = options.map(|options| option_lines(&options, text::value));
        self.begin(
            Rule::Search,
            sentence,
            working.unwrap_or_default(),
            self.part_marks(&[part], [target]),
        );
        Ok(value)
    }

    /// The length of the stem, if the part is a green stalk under a blue-red one.
    fn flower(&self, part: usize) -> Option<Ordinal> {
        let word = self.tree[part].is_stalk.then(|| self.graph.trunk(&self.tree, part).0)?;
        let stem = word.position_from(&Ordinal::ZERO, |colour| colour != Colour::Green)?;
        (!word.suffix(&stem).contains(Colour::Green)).then_some(stem)
    }

    /// A remark that ends a sentence. It is no part of the proof, so it may be left out.
    fn weight(&self, value: &Value) -> String {
        let weight = value.atomic_weight(self.budget()).ok().flatten();
        weight
            .map(|weight| format!(", of atomic weight {}", text::value(&weight)))
            .unwrap_or_default()
    }

    /// The value of the whole: the mountain's number, plus the values of the jungle's parts.
    pub(super) fn add_up(
        &mut self,
        mountain: Option<Surreal>,
        parts: &[Value],
    ) -> Result<Value, Unsolved> {
        let jungle = parts
            .iter()
            .try_fold(Value::from(0), |sum, part| sum.checked_add(part, self.budget()))?;
        let everything = Marks::highlighting(0..self.graph.edges.len());
        if parts.len() > 1 {
            let sentence = format!(
                "The parts of the jungle meet only at the ground, so they add: {} = {}{}.",
                text::sum(parts.iter().map(text::value)),
                text::value(&jungle),
                self.weight(&jungle),
            );
            let is_green =
                |&part: &usize| self.graph.edges[self.tree.base(part)[0]].has(Colour::Green);
            let jungle: Vec<_> = self.tree.parts().filter(is_green).collect();
            self.begin(Rule::Sum, sentence, Vec::new(), self.part_marks(&jungle, []));
        }
        let Some(mountain) = mountain else { return Ok(jungle) };
        let total = Value::from(mountain.clone()).checked_add(&jungle, self.budget())?;
        if !parts.is_empty() {
            let verdict = match mountain.is_zero() {
                true => "With no lead in the mountain, the jungle decides.",
                false => "The jungle is infinitesimal, so the mountain's lead decides.",
            };
            let terms = text::sum([text::number(&mountain), text::value(&jungle)].into_iter());
            let sentence = format!("Mountain plus jungle is {terms}. {verdict}");
            self.begin(Rule::Sum, sentence, Vec::new(), everything);
        }
        Ok(total)
    }
}
