//! JSON values that stay raw text until they are needed. That keeps their places for errors, and
//! lets an attribute that is not read be nested to any depth.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Cause, Fault, invalid, quote};
use crate::read::attributes::Attribute;
use crate::read::rows::Field;

/// How deeply tuples may nest in an id.
const TUPLE_DEPTH: usize = 8;

/// A well-formed value.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    /// The whole input.
    text: &'a str,
    pub raw: &'a str,
}

impl<'a> Json<'a> {
    /// The values that follow one another in a text.
    pub fn parse_all(text: &'a str) -> Result<Vec<Self>, Fault> {
        let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
        let values = values.map(|raw| raw.map(|raw| Self { text, raw: raw.get() }));
        values.collect::<Result<_, _>>().map_err(|error| malformed(&error, text))
    }

    pub fn span(self) -> Range<usize> {
        Field::within(self.text, self.raw).span()
    }

    pub fn is_list(self) -> bool {
        self.raw.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    pub fn is_string(self) -> bool {
        self.raw.starts_with('"')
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

    /// The fields of an object, or of a list of pairs, as networkx writes some. Others have none.
    pub fn entries(self) -> Result<Vec<(String, Self)>, Fault> {
        if self.is_object() {
            return Ok(self.object()?.fields);
        }
        let pairs = self.typed::<Vec<(String, _)>>("a list of pairs").unwrap_or_default();
        Ok(pairs.into_iter().map(|(name, raw)| (name, self.part(raw))).collect())
    }

    /// A string without its quotes, nothing for `null`, and anything else as it is written.
    pub fn plain(self) -> Result<Cow<'a, str>, Fault> {
        match self.raw {
            "null" => Ok("".into()),
            other if !self.is_string() => Ok(other.into()),
            quoted if !quoted.contains('\\') => Ok(quoted[1..quoted.len() - 1].into()),
            _ => self.typed::<String>("a string of whole characters").map(Cow::Owned),
        }
    }

    /// The name of the vertex with this id. As in Python, `1.0` is `1`. A tuple loses its commas,
    /// which `--ground` would take for the ends of names.
    pub fn name(self) -> Result<Cow<'a, str>, Fault> {
        self.name_within(TUPLE_DEPTH)
    }

    fn name_within(self, depth: usize) -> Result<Cow<'a, str>, Fault> {
        match self.raw.as_bytes()[0] {
            b'"' => self.plain(),
            b'-' | b'0'..=b'9' => Ok(number_name(self.raw)),
            b'[' if depth > 0 => {
                // Strings keep their quotes, so that different tuples never share a name.
                let part = |id: Self| {
                    let name = id.name_within(depth - 1)?;
                    Ok(if id.is_string() { format!("{name:?}") } else { name.into_owned() })
                };
                let parts =
                    self.list()?.into_iter().map(part).collect::<Result<Vec<_>, Fault>>()?;
                Ok(format!("({})", parts.join(" ")).into())
            }
            _ => Err(Cause::expected("a string or a number as an id", self.raw).at(self.span())),
        }
    }
}

/// One name for all the spellings of a number. As in Python, only a whole one is exact.
fn number_name(raw: &str) -> Cow<'_, str> {
    if raw != "-0" && !raw.contains(['.', 'e', 'E']) {
        return raw.into();
    }
    match raw.parse::<f64>().ok().filter(|number| number.is_finite()) {
        Some(number) if number.fract() == 0.0 => format!("{:.0}", number + 0.0).into(),
        Some(number) => number.to_string().into(),
        None => raw.into(),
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

    pub fn fields(&self) -> impl Iterator<Item = (&str, Json<'a>)> {
        self.fields.iter().map(|(name, value)| (&**name, *value))
    }

    /// The items of a list that may be left out.
    pub fn list(&self, name: &str) -> Result<Vec<Json<'a>>, Fault> {
        self.get(name).map_or(Ok(Vec::new()), Json::list)
    }

    pub fn lacks(&self, name: &str) -> Fault {
        invalid(format!("this object has no `{}`", quote(name)), self.span.clone()).help(
            "give a list of edges such as [[0, 1, \"blue\"]], networkx's node_link_data, or \
             pandas's to_json(orient=\"records\")",
        )
    }

    /// All the fields but those in `besides`. An object among them, such as `data` or `style`, gives
    /// its own fields. With a `span`, that is the place of them all.
    pub fn attributes(
        &self,
        besides: &[&str],
        span: Option<Range<usize>>,
    ) -> Result<Vec<Attribute>, Fault> {
        let attribute = |name: &str, value: Json| {
            Ok::<_, Fault>(Attribute::new(
                name,
                &value.plain()?,
                span.clone().unwrap_or(value.span()),
            ))
        };
        let mut all = Vec::new();
        for (name, value) in self.fields().filter(|(name, _)| !besides.contains(name)) {
            if !value.is_object() || name.contains("colo") {
                all.push(attribute(name, value)?);
                continue;
            }
            for (inner, value) in value.object()?.fields() {
                all.push(attribute(&format!("{name}.{inner}"), value)?);
            }
        }
        Ok(all)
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
    if error.is_eof() {
        fault.help("it may be cut short; in a batch, each picture must be whole on one line")
    } else {
        fault
    }
}
