//! Three colours: the mountain's number first, then the jungle by its atomic weight.

use hackenbush_core::{Colour, Palette, Solver};
use hackenbush_values::{Ordinal, Outcome, Player, Surreal, Unsolved, Value};

use super::argument::sum;
use super::weight::{is_remote, lead_of, whole_weight};
use super::{Explainer, Verdict};
use crate::Rule;
use crate::english::name;
use crate::report::is_named;
use crate::text::{self, some_lines};

const FLOWERS: &str = "A flower is a green stem under a blossom of blue and red. Whatever its size, \
                       it weighs 1 if the blossom favours Blue, and −1 if it favours Red.";

/// A part of the jungle.
struct Plant {
    part: usize,
    /// The value of its blossom, if it is a flower.
    blossom: Option<Surreal>,
    value: Option<Value>,
    weight: Option<i64>,
}

impl Explainer<'_> {
    pub(super) fn argue_three_colours(&mut self) -> Result<Verdict, Unsolved> {
        self.part_mountain_from_jungle();
        if !self.parts(Some(Palette::BlueRed)).is_empty() {
            self.reduce(Some(Palette::BlueRed))?;
            let mountain = self.add_numbers()?;
            if !mountain.is_zero() {
                return Ok(self.show_lead(mountain));
            }
            let sentence = "The mountain is worth 0, so neither player leads there, and the jungle \
                            decides.";
            self.begin(Rule::Lead, sentence.to_owned(), Vec::new(), self.everything());
        }
        self.reduce(None)?;
        let heap = self.add_heaps()?;
        if self.parts(Some(Palette::Mixed)).is_empty() {
            return Ok(self.settle(Value::ordinal_nimber(heap)));
        }
        let quick = self.quick();
        let is_garden = self.flower_lead().is_some();
        let plant = |part| self.plant(part, is_garden, &quick);
        let plants: Vec<_> = self.parts(None).into_iter().map(plant).collect();
        let values: Option<Vec<_>> = plants.iter().map(|plant| plant.value.clone()).collect();
        self.value = values.as_ref().and_then(|values| sum(values, quick.budget()));
        let doubt = match self.weigh(&plants).map(|weight| self.judge(weight, &plants, &heap)) {
            Some(Verdict::Open(doubt)) => doubt,
            Some(settled) => return Ok(settled),
            None => "Green carries blue or red here, and no shortcut weighs it.".to_owned(),
        };
        let Some((values, total)) =
            values.filter(|all| all.iter().all(is_named)).zip(self.value.clone())
        else {
            return Ok(Verdict::Open(doubt));
        };
        let (terms, worth) = (|| values.iter().map(text::value), text::value(&total));
        let sum = match values.len() {
            1 => format!("it at {worth}"),
            _ => format!("each part exactly, and they add up to {} = {worth}", text::sum(terms())),
        };
        let sentence = format!("{doubt} A search values {sum}. {}", text::meaning(&total));
        self.begin(Rule::Search, sentence, Vec::new(), self.part_marks(&self.parts(None), terms()));
        Ok(self.settle(total))
    }

    fn show_lead(&mut self, mountain: Surreal) -> Verdict {
        let (mut jungle, quick) = (self.parts(None), self.quick());
        jungle.retain(|&part| self.tree[part].palette != Palette::BlueRed);
        let growth = self.searched(&jungle, &quick).ok();
        self.value =
            growth.and_then(|growth| sum(&[mountain.clone().into(), growth], quick.budget()));
        let (outcome, worth) = (Outcome::from_sign(mountain.sign()), text::number(&mountain));
        let sentence = format!(
            "The mountain is worth {worth}. A jungle is infinitesimal: smaller than any positive \
             number, and larger than any negative one. It cannot outweigh that lead. So {}.",
            text::winner(outcome)
        );
        let marks = self.part_marks(&self.parts(Some(Palette::BlueRed)), [worth]);
        self.begin(Rule::Lead, sentence, Vec::new(), marks);
        self.lead = Some(mountain);
        Verdict::Settled(outcome)
    }

    /// Blue's lead in flowers, if all the other parts are green.
    pub(super) fn flower_lead(&self) -> Option<i64> {
        let weight = |part: usize| match self.tree[part].palette {
            Palette::Green => Some(0),
            Palette::BlueRed => None,
            Palette::Mixed => Some(self.blossom(part)?.sign() as i64),
        };
        self.tree.parts().map(weight).sum()
    }

    /// The two-ahead rule is proved for infinite parts only in a garden of flowers.
    fn plant(&self, part: usize, is_garden: bool, solver: &Solver) -> Plant {
        let (blossom, value) = (self.blossom(part), self.searched(&[part], solver).ok());
        let weight = match &blossom {
            _ if self.tree[part].is_infinite && !is_garden => None,
            Some(blossom) => Some(blossom.sign() as i64),
            None if self.tree[part].palette == Palette::Green => Some(0),
            None => value.as_ref().and_then(|value| whole_weight(value, solver.budget())),
        };
        Plant { part, blossom, value, weight }
    }

    fn is_green(&self, plant: &Plant) -> bool {
        self.tree[plant.part].palette == Palette::Green
    }

    /// The value of the blue-red top, if the part is a green stalk under one.
    fn blossom(&self, part: usize) -> Option<Surreal> {
        let word = self.tree[part].is_stalk.then(|| self.graph.trunk(&self.tree, part).0);
        let word = word.filter(|word| word.first() == Some(Colour::Green))?;
        let top =
            word.suffix(&word.position_from(&Ordinal::ZERO, |colour| colour != Colour::Green)?);
        let signs = (!top.contains(Colour::Green))
            .then(|| top.map(|colour| colour.owner().unwrap_or(Player::Blue)))?;
        Surreal::from_signs(&signs, self.budget()).ok()
    }

    /// A step that adds up the weights, if all are known.
    fn weigh(&mut self, plants: &[Plant]) -> Option<i64> {
        let weights: Vec<_> = plants.iter().map(|plant| plant.weight).collect::<Option<_>>()?;
        let is_green = |plant: &Plant| self.is_green(plant);
        let has_flowers = plants.iter().any(|plant| plant.blossom.is_some());
        let has_others = plants.iter().any(|plant| plant.blossom.is_none() && !is_green(plant));
        let sentences = [
            (
                true,
                "A jungle is measured by its atomic weight, which counts Blue's lead in flowers.",
            ),
            (has_flowers, FLOWERS),
            (plants.iter().any(is_green), "A green stalk weighs 0."),
            (has_others, "A part that is no simple flower is weighed by a search."),
        ];
        let sentences: Vec<_> = sentences.iter().filter(|one| one.0).map(|one| one.1).collect();
        let total = if plants.len() == 1 { "The weight is" } else { "Weights add:" };
        let sentence = format!("{} {total} {}.", sentences.join(" "), text::weights(&weights));
        let line = |(plant, &weight): (&Plant, &i64)| match &plant.blossom {
            Some(blossom) => {
                format!("blossom of {}: weight {}", text::number(blossom), text::whole(weight))
            }
            None if is_green(plant) => "green stalk: weight 0".to_owned(),
            None => format!("by search: weight {}", text::whole(weight)),
        };
        let lines = some_lines(plants.iter().zip(&weights).map(line));
        let marks =
            self.part_marks(&self.parts(None), weights.iter().map(|&weight| text::whole(weight)));
        self.begin(Rule::Weigh, sentence, if plants.len() > 1 { lines } else { Vec::new() }, marks);
        Some(weights.iter().sum())
    }

    /// The two-ahead rule, and then the rule for a remote star. `heap` is the green stalk's.
    fn judge(&mut self, weight: i64, plants: &[Plant], heap: &Ordinal) -> Verdict {
        let (lead, outcome) = (lead_of(weight), Outcome::from_sign(weight.cmp(&0)));
        if let Some((leader, lead @ 2..)) = lead {
            let own =
                plants.iter().filter(|plant| plant.weight.is_some_and(|own| own * weight > 0));
            let marks = self.part_marks(&Vec::from_iter(own.map(|plant| plant.part)), []);
            let (winner, other) = (name(leader), name(!leader));
            let mut sentence = format!(
                "{winner} is {lead} ahead. By the two-ahead rule, a lead of two or more in atomic \
                 weight wins, whoever starts."
            );
            if plants.iter().all(|plant| plant.blossom.is_some() || self.is_green(plant)) {
                sentence += &format!(
                    " {other} can cut down only one of {winner}'s flowers a turn, and {winner} \
                     answers with one of {other}'s, until only {winner} has flowers."
                );
            }
            self.begin(Rule::TwoAhead, sentence, Vec::new(), marks);
            return Verdict::Settled(outcome);
        }
        if self.is_star_remote(plants, heap) {
            let (outcome, rule) = match lead {
                Some((leader, _)) => (outcome, format!("{}'s lead of one is enough", name(leader))),
                None => (Outcome::First, "a weight of 0 is a win for the first player".to_owned()),
            };
            let star = text::nimber(heap);
            let sentence = format!(
                "The green stalk is worth {star}, a larger star than any in the value of the other \
                 parts: a remote star. Beside a remote star, {rule}. So {}.",
                text::winner(outcome)
            );
            let marks = self.part_marks(&self.parts(Some(Palette::Green)), [star]);
            self.begin(Rule::RemoteStar, sentence, Vec::new(), marks);
            return Verdict::Settled(outcome);
        }
        Verdict::Open(match lead {
            Some((leader, _)) => format!(
                "{0} is one ahead, which wins if {0} starts. The weight does not say who wins if {1} \
                 starts.",
                name(leader),
                name(!leader)
            ),
            None => "Neither player is ahead, so the weight does not say who wins.".to_owned(),
        })
    }

    fn is_star_remote(&self, plants: &[Plant], heap: &Ordinal) -> bool {
        let others = plants.iter().filter(|plant| !self.is_green(plant));
        let others: Option<Vec<_>> = others.map(|plant| plant.value.clone()).collect();
        let quick = self.quick();
        let rest = others.and_then(|others| sum(&others, quick.budget()));
        heap.as_u64().zip(rest).is_some_and(|(heap, rest)| is_remote(heap, &rest, quick.budget()))
    }
}
