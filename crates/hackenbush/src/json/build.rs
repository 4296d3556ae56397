//! What `build --json` prints.

use serde::Serialize;

use crate::{Birth, Built, Neighbours, Unsolved, Value};

/// A picture with a given value and, for a number, its birth.
#[derive(Clone, Debug, Default, Serialize)]
pub struct BuildAnswer {
    value: Option<String>,
    stalks: Option<String>,
    edge_list: Option<Vec<String>>,
    signs: Option<String>,
    birthday: Option<String>,
    below: Option<Side>,
    above: Option<Side>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    smallest: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    searched: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
struct Side {
    numbers: Vec<String>,
    endless: bool,
}

impl BuildAnswer {
    /// The answer for `value`, which `built` has.
    pub fn new(value: &Value, built: &Built, birth: Option<&Birth>) -> Self {
        Self {
            value: value.plain(),
            stalks: Some(built.stalks()),
            edge_list: Some(built.edge_list().lines().map(str::to_owned).collect()),
            signs: birth.map(Birth::spelling),
            birthday: birth.map(|birth| birth.signs.len().to_string()),
            below: birth.map(|birth| Side::new(&birth.below)),
            above: birth.map(|birth| Side::new(&birth.above)),
            ..Self::default()
        }
    }

    /// The answer for `value`, for which the census gave this smallest picture.
    pub fn smallest(value: &Value, edge_list: &str) -> Self {
        let edge_list = Some(edge_list.lines().map(str::to_owned).collect());
        Self { value: value.plain(), edge_list, smallest: true, ..Self::default() }
    }

    /// Adds the size up to which a search that was cut short found nothing.
    #[must_use]
    pub fn having_searched(self, searched: Option<usize>) -> Self {
        Self { searched, ..self }
    }

    /// The answer when a limit ran out.
    pub fn cut_short(limit: Unsolved) -> Self {
        Self { limit: Some(limit.name()), ..Self::default() }
    }
}

impl Side {
    fn new(neighbours: &Neighbours) -> Self {
        let (numbers, endless) = match neighbours {
            Neighbours::None => (Vec::new(), false),
            Neighbours::Nearest(number) => (vec![number.to_string()], false),
            Neighbours::Endless(numbers) => {
                (numbers.iter().map(ToString::to_string).collect(), true)
            }
        };
        Self { numbers, endless }
    }
}
