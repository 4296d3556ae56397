//! The colours, labels and places that yEd and Gephi keep in GraphML.

use std::collections::HashMap;

use crate::error::Fault;
use crate::read::attributes::{Attribute, Attributes, DRAWN};
use crate::read::colour::Paint;
use crate::read::rows::Field;
use crate::read::xml::Tag;

/// The colours of the styles that several edges share, by their keys.
#[derive(Default)]
pub struct Styles(HashMap<String, String>);

impl Styles {
    /// Starts on the tags inside one `<data>`.
    pub fn look(&mut self) -> Look<'_> {
        Look { styles: self, defining: None, has_colour: false, has_label: false }
    }
}

pub struct Look<'a> {
    styles: &'a mut Styles,
    /// The key of the shared style that is open, until its colour has been seen.
    defining: Option<String>,
    /// A line's own colour comes before those of its arrowheads.
    has_colour: bool,
    /// Whether the text inside is a label's.
    pub has_label: bool,
}

impl Look<'_> {
    pub fn at(&mut self, tag: &Tag, found: &mut Vec<Attribute>) -> Result<(), Fault> {
        let mut add = |name, value: &str| found.push(Attribute::new(name, value, tag.span.clone()));
        if let Some(key) = tag.get("x:Key")? {
            self.defining = Some(key);
        }
        let colour = match tag.name() {
            "Geometry" | "RectD" => {
                let place = tag.attributes()?.into_iter().filter(|(name, _)| name.len() == 1);
                place.for_each(|(name, value)| add(name, &value));
                None
            }
            "NodeLabel" | "EdgeLabel" | "Label" => {
                self.has_label = true;
                tag.get("Text")?.inspect(|text| add("label", text));
                None
            }
            "LineStyle" => tag.get("color")?,
            _ if self.has_label => None,
            "Stroke" => tag.get("fill")?.map(|fill| self.styles.resolve(&fill)),
            "SolidColorFill" => tag.get("color")?.map(|fill| self.styles.resolve(&fill)),
            "Color" => tag.get("value")?.map(|fill| self.styles.resolve(&fill)),
            "GraphMLReference" => {
                tag.get("ResourceKey")?.and_then(|key| self.styles.0.get(&key).cloned())
            }
            name if name.ends_with("EdgeStyle") => {
                tag.get("stroke")?.map(|s| self.styles.resolve(&s))
            }
            _ => None,
        };
        let Some(colour) = colour else { return Ok(()) };
        self.styles.0.extend(self.defining.take().map(|key| (key, colour.clone())));
        if !std::mem::replace(&mut self.has_colour, true) {
            add(DRAWN, &colour);
        }
        Ok(())
    }
}

impl Styles {
    /// A colour of yEd Live as CSS has it. One that is not understood stays, and is refused later.
    fn resolve(&self, colour: &str) -> String {
        let inside = |start| colour.strip_prefix(start)?.strip_suffix('}');
        let shared = inside("{y:GraphMLReference ").and_then(|key| self.0.get(key).cloned());
        let constant = inside("{x:Static ").and_then(|name| Some(name.rsplit_once('.')?.1.into()));
        // The opacity comes first.
        let hex = colour.strip_prefix('#').filter(|digits| digits.len() == 8 && digits.is_ascii());
        let hex = hex.map(|digits| format!("#{}{}", &digits[2..], &digits[..2]));
        shared.or(constant).or(hex).unwrap_or_else(|| colour.chars().take(100).collect())
    }
}

/// Whether there is a colour that was declared, and not just drawn.
pub fn is_painted(attributes: &Attributes) -> bool {
    attributes.get("color").or(attributes.get("colour")).is_some()
}

/// An edge's attributes. Beside a declared colour, black or grey is only the editor's default.
pub fn of_edge(mut data: Vec<Attribute>, defaults: &Attributes) -> Result<Attributes, Fault> {
    data.extend(channels(&data));
    let is_declared = |a: &Attribute| a.is_colour() && a.name != DRAWN && !a.value.is_empty();
    if is_painted(defaults) || data.iter().any(is_declared) {
        let shade = |a: &Attribute| Paint::shade(Field { text: &a.value, start: 0 });
        data.retain(|a| a.name != DRAWN || matches!(shade(a), Some(Paint::Colour(_))));
    }
    Attributes::new(data)?.or(defaults)
}

/// Gephi gives a colour as three numbers.
fn channels(data: &[Attribute]) -> Option<Attribute> {
    let (mut value, mut span) = ("#".to_owned(), 0..0);
    for name in ["r", "g", "b"] {
        let channel = data.iter().find(|attribute| attribute.name == name)?;
        value += &format!("{:02x}", channel.value.parse::<u8>().ok()?);
        span = channel.span.clone();
    }
    Some(Attribute::new(DRAWN, &value, span))
}
