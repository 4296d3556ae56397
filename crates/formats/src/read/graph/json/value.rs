//! JSON values that stay raw text until they are needed. That keeps their places for errors, and
//! lets an attribute that is not read be nested to any depth.

use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Cause, Fault, quote};
use crate::read::graph::attributes::Attribute;
use crate::read::graph::{invalid, span_in};

/// A well-formed value.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    /// The whole input.
    text: &'a str,
    pub raw: &'a str,
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let raw: &RawValue = serde_json::from_str(text).map_err(|error| malformed(&error, text))?;
        Ok(Self { text, raw: raw.get() })
    }

    pub fn span(self) -> Range<usize> {
        span_in(self.text, self.raw)
    }

    fn part(self, raw: &'a RawValue) -> Self {
        Self { raw: raw.get(), ..self }
    }

    fn typed<T: Deserialize<'a>>(self, what: &'static str) -> Result<T, Fault> {
        serde_json::from_str(self.raw).map_err(|_| Cause::expected(what, self.raw).at(self.span()))
    }

    pub fn list(self) -> Result<Vec<Self>, Fault> {
        Ok(self.typed::<Vec<_>>("a list")?.into_iter().map(|raw| self.part(raw)).collect())
    }

    pub fn object(self) -> Result<Object<'a>, Fault> {
        let Fields(fields) = self.typed("an object in braces")?;
        let mut fields: Vec<_> =
            fields.into_iter().map(|(name, raw)| (name, self.part(raw))).collect();
        fields.sort_by(|(a, _), (b, _)| a.cmp(b));
        if let Some([_, (name, value)]) = fields.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let fault = invalid(format!("`{}` is given twice", quote(name)), value.span());
            return Err(fault.help("keep one"));
        }
        Ok(Object { fields, span: self.span() })
    }

    /// A string without its quotes, nothing for `null`, and anything else as it is written.
    fn plain(self) -> Result<String, Fault> {
        match self.raw {
            "null" => Ok(String::new()),
            quoted if quoted.starts_with('"') => self.typed("a string of whole characters"),
            other => Ok(other.to_owned()),
        }
    }

    /// The name of the vertex with this id. As in Python, `1.0` is `1`. A tuple loses its commas,
    /// which `--ground` would take for the ends of names.
    pub fn name(self) -> Result<String, Fault> {
        let single = |id: Self| match id.raw.as_bytes()[0] {
            b'"' => id.plain(),
            b'-' | b'0'..=b'9' => Ok(number_name(id.raw)),
            _ => Err(Cause::expected("a string or a number as an id", id.raw).at(id.span())),
        };
        if !self.raw.starts_with('[') {
            return single(self);
        }
        // Strings keep their quotes, so that different tuples never share a name.
        let part = |id: Self| {
            single(id).map(|name| if id.raw.starts_with('"') { format!("{name:?}") } else { name })
        };
        let parts = self.list()?.into_iter().map(part).collect::<Result<Vec<_>, _>>()?;
        Ok(format!("({})", parts.join(" ")))
    }
}

/// One name for all the spellings of a number. As in Python, only a whole one is exact.
fn number_name(raw: &str) -> String {
    let is_whole = raw != "-0" && !raw.contains(['.', 'e', 'E']);
    match raw.parse::<f64>().ok().filter(|number| !is_whole && number.is_finite()) {
        Some(number) if number.fract() == 0.0 => format!("{:.0}", number + 0.0),
        Some(number) => number.to_string(),
        None => raw.to_owned(),
    }
}

pub struct Object<'a> {
    fields: Vec<(String, Json<'a>)>,
    pub span: Range<usize>,
}

impl<'a> Object<'a> {
    pub fn get(&self, name: &str) -> Option<Json<'a>> {
        self.fields.iter().find(|(key, _)| key == name).map(|&(_, value)| value)
    }

    pub fn flag(&self, name: &str, default: bool) -> Result<bool, Fault> {
        self.get(name).map_or(Ok(default), |flag| flag.typed("true or false"))
    }

    pub fn lacks(&self, name: &str) -> Fault {
        invalid(format!("this object has no `{name}`"), self.span.clone()).help(
            r#"node-link data is like {"edges": [{"source": 0, "target": 1}]}, and a drawing file says "format": "hackenbush""#,
        )
    }

    /// All the fields but those in `besides`.
    pub fn attributes(&self, besides: &[&str]) -> Result<Vec<Attribute>, Fault> {
        let fields = self.fields.iter().filter(|(name, _)| !besides.contains(&&**name));
        fields
            .map(|(name, value)| Ok(Attribute::new(name, &value.plain()?, value.span())))
            .collect()
    }
}

/// An object's fields, with any that repeat.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

fn malformed(error: &serde_json::Error, text: &str) -> Fault {
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let end = (lines.map(str::len).sum::<usize>() + error.column()).min(text.len());
    let fault = invalid(format!("this is not valid JSON: {message}"), end.saturating_sub(1)..end);
    if error.is_eof() { fault.help("the file may be cut short") } else { fault }
}
