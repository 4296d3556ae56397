//! The attributes of edges, vertices and graphs, in any format that has them.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use super::colour::{self, Paint};
use super::rows::{Field, MAX_WIDTH};
use crate::drawing::Drawing;
use crate::error::{Cause, Fault, RULES, clip, quote};
use crate::word;

/// Each edge holds every default, so without a limit a small file could fill the memory.
const MAX_ATTRIBUTES: usize = 256;

/// The name under which the colour that an editor draws with is kept.
pub const DRAWN: &str = "drawn colour";

pub struct Attribute {
    /// In lower case.
    pub name: String,
    pub value: String,
    /// Where the value is in the input.
    pub span: Range<usize>,
    /// Read once, however many edges have it as a default.
    paint: OnceCell<Paint>,
}

impl Attribute {
    pub fn new(name: &str, value: &str, span: Range<usize>) -> Self {
        let (name, value) = (clip(name, MAX_WIDTH).to_lowercase(), value.trim().to_owned());
        Self { name, value, span, paint: OnceCell::new() }
    }

    pub fn is_colour(&self) -> bool {
        matches!(&*self.name, "color" | "colour" | DRAWN)
    }

    /// Whether it has a meaning of its own on an edge.
    pub fn is_read(&self) -> bool {
        self.is_colour() || matches!(&*self.name, "stalk" | "foot" | "key")
    }

    pub fn is_invisible(&self) -> bool {
        self.value.len() <= MAX_WIDTH && self.value.contains("invis")
    }

    pub fn expected(&self, what: &'static str) -> Fault {
        Cause::expected(what, &self.value).at(self.span.clone())
    }

    fn paint(&self) -> Result<&Paint, Fault> {
        if let Some(paint) = self.paint.get() {
            return Ok(paint);
        }
        let start = self.span.start;
        let paint = if self.name == "stalk" && !colour::is_missing(&self.value) {
            word::in_file(&self.value, start).map(Paint::Word)
        } else {
            Paint::of_attribute(Field { text: &self.value, start })
        };
        let paint = paint.map_err(|fault| fault.moved_to(self.span.clone()))?;
        Ok(self.paint.get_or_init(|| paint))
    }
}

/// Attributes with different names. An empty value undoes a default.
#[derive(Clone, Default)]
pub struct Attributes(Vec<Rc<Attribute>>);

impl Attributes {
    /// Of attributes with one name, the last counts.
    pub fn new(all: impl IntoIterator<Item = Attribute>) -> Result<Self, Fault> {
        let mut list = Self::default();
        for attribute in all {
            list.0.retain(|old| old.name != attribute.name);
            list.push(Rc::new(attribute))?;
        }
        Ok(list)
    }

    /// These attributes, with `defaults` for those that were not given.
    pub fn or(mut self, defaults: &Self) -> Result<Self, Fault> {
        let has_colour = self.iter().any(Attribute::is_colour);
        for default in &defaults.0 {
            if !(has_colour && default.is_colour()) && self.iter().all(|a| a.name != default.name) {
                self.push(Rc::clone(default))?;
            }
        }
        Ok(self)
    }

    fn push(&mut self, attribute: Rc<Attribute>) -> Result<(), Fault> {
        if self.0.len() == MAX_ATTRIBUTES {
            let items = "attributes on one edge, vertex or graph";
            return Err(Cause::TooMany { items, most: MAX_ATTRIBUTES }.at(attribute.span.clone()));
        }
        self.0.push(attribute);
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Attribute> {
        self.0.iter().map(Rc::as_ref)
    }

    /// The attribute of this name, unless it is empty.
    pub fn get(&self, name: &str) -> Option<&Attribute> {
        self.iter().find(|attribute| attribute.name == name && !attribute.value.is_empty())
    }

    /// Gives a drawing the title and the rules of its graph.
    pub fn describe(&self, mut drawing: Drawing) -> Result<Drawing, Fault> {
        if let Some(title) = ["title", "name", "label"].into_iter().find_map(|key| self.get(key)) {
            drawing = drawing.with_title(&*title.value);
        }
        let Some(rules) = self.get("rules") else { return Ok(drawing) };
        let unknown = |_| rules.expected(&RULES);
        Ok(drawing.with_rules(rules.value.parse().map_err(unknown)?))
    }

    /// An edge's stalk word, or else its colour.
    pub fn paint(&self) -> Result<Paint, Fault> {
        if let Some(word @ Paint::Word(_)) = self.get("stalk").map(Attribute::paint).transpose()? {
            return Ok(word.clone());
        }
        let mut found: Option<(&Attribute, &Paint)> = None;
        for new in self.iter().filter(|attribute| attribute.is_colour()) {
            match (found, new.paint()?) {
                (_, Paint::Missing) => {}
                (Some((old, paint)), other) if !paint.agrees_with(other) => {
                    let [a, b] = [old, new].map(|attribute| quote(&attribute.value));
                    let cause = Cause::Invalid(format!("this edge is both `{a}` and `{b}`"));
                    return Err(cause.at(new.span.clone()).help("keep one of its colours"));
                }
                (_, paint) => found = Some((new, paint)),
            }
        }
        Ok(found.map_or(Paint::Missing, |(_, paint)| paint.clone()))
    }
}
