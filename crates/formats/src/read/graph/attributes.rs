//! What the attributes of edges, vertices and graphs mean.
//!
//! A value is parsed when it is met, so that a long default costs nothing more for each edge.
//! In a field of two options, the outer says whether the attribute was given at all, and the inner
//! is empty where an empty value undoes a default.

use std::ops::Range;
use std::rc::Rc;

use hackenbush_core::{Rules, Stalk};

use super::invalid;
use super::shade::Shade;
use crate::error::{Cause, Fault, quote};
use crate::{spelling, word};

/// A name and a value, with the value's place in the input.
pub struct Attribute {
    /// In lower case.
    pub name: String,
    pub value: String,
    pub span: Range<usize>,
}

impl Attribute {
    pub fn new(name: &str, value: &str, span: Range<usize>) -> Self {
        Self { name: name.to_lowercase(), value: value.trim().to_owned(), span }
    }

    pub fn is_colour(&self) -> bool {
        matches!(&*self.name, "color" | "colour")
    }

    /// Whether this may be a colour under a name that is not read.
    fn resembles_colour(&self) -> bool {
        let words = ["blue", "red", "azure", "left", "right"];
        self.name.contains("colo")
            || self.value.contains("\"colo")
            || words.iter().any(|word| word.eq_ignore_ascii_case(&self.value))
    }

    fn given(&self) -> Option<&str> {
        Some(&*self.value).filter(|value| !value.is_empty())
    }

    fn truth(&self) -> Result<bool, Fault> {
        match &*self.value.to_ascii_lowercase() {
            "true" | "yes" | "1" => Ok(true),
            "false" | "no" | "0" => Ok(false),
            _ => Err(Cause::expected("true or false", &self.value).at(self.span.clone())),
        }
    }
}

/// What is known of an edge, a vertex or a graph.
pub trait Traits: Clone + Default {
    fn set(&mut self, attribute: &Attribute) -> Result<(), Fault>;

    /// These traits, with `defaults` for those that were not given.
    fn or(self, defaults: &Self) -> Self;

    fn of<'a>(attributes: impl IntoIterator<Item = &'a Attribute>) -> Result<Self, Fault> {
        let mut traits = Self::default();
        attributes.into_iter().try_for_each(|attribute| traits.set(attribute))?;
        Ok(traits)
    }
}

/// A colour as it was given. One that means nothing is an error only if an edge ends up with it.
pub struct Paint {
    shade: Option<Shade>,
    attribute: String,
    text: String,
    pub span: Range<usize>,
}

impl Paint {
    pub fn shade(&self) -> Result<Shade, Fault> {
        self.shade.ok_or_else(|| {
            let help = match spelling::nearest(&self.text, ["blue", "red", "green", "black"]) {
                Some(meant) => format!("did you mean {meant}?"),
                None => {
                    "write blue, red or green; a stalk word goes in the attribute `stalk`".into()
                }
            };
            let message = format!("`{}` is not clearly blue, red or green", self.text);
            invalid(message, self.span.clone()).help(help)
        })
    }
}

#[derive(Clone, Default)]
pub struct EdgeTraits {
    pub paint: Option<Option<Rc<Paint>>>,
    pub stalk: Option<Option<Rc<Stalk>>>,
    /// The end that the stalk is read from, since other programs may swap an edge's ends.
    pub foot: Option<Rc<(String, Range<usize>)>>,
    pub invisible: Option<bool>,
    /// The name of an attribute that is not read, but looks like a colour.
    pub lookalike: Option<Rc<String>>,
}

impl EdgeTraits {
    fn set_paint(&mut self, attribute: &Attribute) -> Result<(), Fault> {
        let paint = attribute.given().map(|text| Paint {
            shade: Shade::parse(text),
            attribute: attribute.name.clone(),
            text: quote(text),
            span: attribute.span.clone(),
        });
        if let Some(Some(old)) = &self.paint
            && old.attribute != attribute.name
        {
            let Some(new) = &paint else { return Ok(()) };
            if old.shade != new.shade {
                let message = format!("this edge is both `{}` and `{}`", old.text, new.text);
                return Err(invalid(message, new.span.clone()).help("keep one of its colours"));
            }
        }
        self.paint = Some(paint.map(Rc::new));
        Ok(())
    }

    /// Takes the colour that an editor draws the edge in. Black is only the editor's default if
    /// the edge has a colour of its own, or one that was declared for all edges.
    pub fn set_drawn(&mut self, attribute: &Attribute, declared: bool) -> Result<(), Fault> {
        let is_painted = self.paint.is_some() || declared;
        let is_default = is_painted && Shade::parse(&attribute.value) == Some(Shade::Black);
        if is_default { Ok(()) } else { self.set_paint(attribute) }
    }
}

impl Traits for EdgeTraits {
    fn set(&mut self, attribute: &Attribute) -> Result<(), Fault> {
        match &*attribute.name {
            _ if attribute.is_colour() => self.set_paint(attribute)?,
            "stalk" => {
                let stalk = attribute.given().map(|text| word::in_file(text, 0)).transpose();
                let stalk = stalk.map_err(|fault| fault.moved_to(attribute.span.clone()))?;
                self.stalk = Some(stalk.map(Rc::new));
            }
            "foot" => {
                let foot = attribute.given().map(|name| (name.to_owned(), attribute.span.clone()));
                self.foot = foot.map(Rc::new);
            }
            "style" => self.invisible = Some(attribute.value.contains("invis")),
            name if attribute.resembles_colour() => self.lookalike = Some(Rc::new(quote(name))),
            _ => {}
        }
        Ok(())
    }

    fn or(self, defaults: &Self) -> Self {
        let defaults = defaults.clone();
        Self {
            paint: self.paint.or(defaults.paint),
            stalk: self.stalk.or(defaults.stalk),
            foot: self.foot.or(defaults.foot),
            invisible: self.invisible.or(defaults.invisible),
            lookalike: self.lookalike.or(defaults.lookalike),
        }
    }
}

#[derive(Clone, Default)]
pub struct NodeTraits {
    pub ground: Option<Option<bool>>,
    pub x: Option<f64>,
    pub y: Option<f64>,
}

impl Traits for NodeTraits {
    /// Coordinates are no part of the game, so those that are not numbers are passed over.
    fn set(&mut self, attribute: &Attribute) -> Result<(), Fault> {
        let number = |text: &str| text.trim().parse().ok();
        match &*attribute.name {
            "ground" => {
                self.ground = Some(attribute.given().map(|_| attribute.truth()).transpose()?)
            }
            "x" => self.x = number(&attribute.value),
            "y" => self.y = number(&attribute.value),
            "pos" => {
                let mut parts = attribute.value.trim_matches(['(', ')', '[', ']', '!']).split(',');
                [self.x, self.y] = [(); 2].map(|()| parts.next().and_then(number));
            }
            _ => {}
        }
        Ok(())
    }

    fn or(self, defaults: &Self) -> Self {
        let ground = self.ground.or(defaults.ground);
        Self { ground, x: self.x.or(defaults.x), y: self.y.or(defaults.y) }
    }
}

#[derive(Clone, Default)]
pub struct GraphTraits {
    pub title: Option<Rc<str>>,
    pub rules: Option<Rules>,
    /// Where the graph itself seems to name its ground, which is not read.
    pub ground: Option<Range<usize>>,
}

impl Traits for GraphTraits {
    fn set(&mut self, attribute: &Attribute) -> Result<(), Fault> {
        let Some(value) = attribute.given() else { return Ok(()) };
        let span = attribute.span.clone();
        match &*attribute.name {
            "title" => self.title = Some(value.into()),
            "name" | "label" if self.title.is_none() => self.title = Some(value.into()),
            "rules" => {
                let unknown = |_| Cause::expected("normal, misere or childish", value).at(span);
                self.rules = Some(value.parse().map_err(unknown)?);
            }
            "ground" if !value.eq_ignore_ascii_case("false") => self.ground = Some(span),
            _ => {}
        }
        Ok(())
    }

    fn or(self, defaults: &Self) -> Self {
        let Self { title, rules, ground } = defaults.clone();
        Self {
            title: self.title.or(title),
            rules: self.rules.or(rules),
            ground: self.ground.or(ground),
        }
    }
}
