//! The built-in pictures.

mod blue_red;
mod green;
mod infinite;
mod mixed;
mod table;

use crate::drawing::Drawing;
use crate::error::quote;
use crate::spelling;
use table::DrawingTable;

const EXAMPLES: &[Example] = &[
    green::STALKS,
    green::TREE,
    green::FLOWER,
    green::DIAMOND,
    green::GIRL,
    green::DOG,
    green::FOREST,
    blue_red::HORSE,
    blue_red::HOUSE,
    blue_red::CHAIR,
    mixed::GARDEN,
    mixed::MOUNTAIN,
    infinite::OMEGA,
    infinite::THIRDS,
    infinite::BEANSTALK,
];

/// A built-in picture.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    name: &'static str,
    description: &'static str,
    table: DrawingTable,
}

impl Example {
    /// The name that [`example`] knows it by.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it shows, in a line.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// The picture, with a place for every vertex, and its name as its title.
    pub fn drawing(&self) -> Drawing {
        self.table.draw().title(self.name).build()
    }
}

/// All the built-in pictures: green first, then blue-red, those of three colours, and infinite ones.
pub fn examples() -> &'static [Example] {
    EXAMPLES
}

/// The built-in picture with this name, in any letter case.
pub fn example(name: &str) -> Result<&'static Example, UnknownExample> {
    EXAMPLES.iter().find(|example| example.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let nearest = spelling::nearest(name, EXAMPLES.iter().map(Example::name));
        UnknownExample { name: quote(name), nearest }
    })
}

/// A name that no built-in picture has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no example `{name}`")]
pub struct UnknownExample {
    name: String,
    nearest: Option<&'static str>,
}

impl UnknownExample {
    /// The name that was probably meant, as a question, or else all the names.
    pub fn help(&self) -> String {
        let names: Vec<_> = EXAMPLES.iter().map(Example::name).collect();
        match self.nearest {
            Some(name) => format!("did you mean {name}?"),
            None => format!("the examples are {}", names.join(", ")),
        }
    }
}
