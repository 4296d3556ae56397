//! The short JSON forms of a picture: a list of edges, or an object with `edges` or `stalks`.

use std::borrow::Cow;
use std::fmt;

use hackenbush_core::{Colour, EdgeList, Rules};
use hackenbush_formats::{Drawing, parse_colour};
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::subject::{Picture, Subject, message};
use crate::text;

/// Numbers up to this many beyond twice the edges serve as vertices. Larger ones are names.
const SPARE_VERTICES: usize = 256;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a picture")]
struct Object<'a> {
    #[serde(borrow)]
    id: Option<Name<'a>>,
    edges: Option<Vec<Edge<'a>>>,
    stalks: Option<String>,
    #[serde(default)]
    ground: Vec<Name<'a>>,
    #[serde(default, with = "text::optional")]
    rules: Option<Rules>,
}

/// Only a drawing file names its format.
pub fn is_a_drawing_file(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Label {
        format: Option<IgnoredAny>,
    }
    text.starts_with('{')
        && serde_json::from_str(text).is_ok_and(|label: Label| label.format.is_some())
}

pub fn read(text: &str, ground: &[String]) -> Result<Subject, String> {
    let object = match text.starts_with('[') {
        true => serde_json::from_str(text).map(|edges| Object { edges, ..Object::default() }),
        false => serde_json::from_str(text),
    };
    let Object { id, edges, stalks, ground: own_ground, rules } = object.map_err(malformed)?;
    let own_ground: Vec<_> = own_ground.iter().map(Name::to_string).collect();
    let ground = if ground.is_empty() { &own_ground } else { ground };
    let picture = match (edges, stalks) {
        (Some(edges), None) => match numbered(&edges).filter(|_| ground.is_empty()) {
            Some(edges) => Ok(Picture::Numbered(edges)),
            None => drawn(&edges, ground),
        },
        (None, Some(words)) => Picture::of_stalks(&words),
        _ => Err("a picture has either `edges` or `stalks`".to_owned()),
    };
    Ok(Subject { name: id.map(|id| id.to_string()), picture, rules })
}

fn malformed(error: serde_json::Error) -> String {
    if error.is_eof() {
        return "the JSON breaks off; each picture must be whole on one line".to_owned();
    }
    error.to_string().replace(" at line 1 column ", " at column ")
}

/// The common case, which needs no table of names.
fn numbered(edges: &[Edge]) -> Option<EdgeList> {
    let vertex = |name: &Name| match *name {
        Name::Number(number) if number < (2 * edges.len() + SPARE_VERTICES) as u64 => {
            number.try_into().ok()
        }
        _ => None,
    };
    let mut list = EdgeList::with_capacity(edges.len());
    for Edge { ends: [from, to], colour } in edges {
        list.push([vertex(from)?, vertex(to)?], colour.as_ref().ok().copied()?);
    }
    Some(list)
}

fn drawn(edges: &[Edge], ground: &[String]) -> Result<Picture, String> {
    let mut builder = Drawing::builder();
    for (number, edge) in (1..).zip(edges) {
        let [from, to] = edge.ends.each_ref().map(Name::to_string);
        builder = match &edge.colour {
            Ok(colour) => builder.edge(&from, &to, *colour),
            Err(word)
                if word.starts_with(['B', 'R', 'G', '(']) && !word.contains(char::is_lowercase)
                    || word.contains('^') =>
            {
                let worded = builder.word(&from, &to, word);
                worded.map_err(|error| format!("in edge {number}, {}", message(&error)))?
            }
            Err(_) => return Err(format!("edge {number} is not blue, red, green or a stalk word")),
        };
    }
    Picture::standing_on(builder, ground)
}

/// A vertex or an id.
enum Name<'a> {
    Number(u64),
    Text(Cow<'a, str>),
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Name<'a> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameVisitor)
    }
}

struct NameVisitor;

impl<'de> Visitor<'de> for NameVisitor {
    type Value = Name<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number or a string")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Name::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(Name::Text(number.to_string().into()))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Name::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Name::Text(text.to_owned().into()))
    }
}

struct Edge<'a> {
    ends: [Name<'a>; 2],
    /// Or else what stands in its place.
    colour: Result<Colour, Box<str>>,
}

impl<'de: 'a, 'a> Deserialize<'de> for Edge<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(EdgeVisitor)
    }
}

struct EdgeVisitor;

impl<'de> Visitor<'de> for EdgeVisitor {
    type Value = Edge<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an edge such as [0, 1, \"blue\"]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let from = items.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let to = items.next_element()?.ok_or_else(|| de::Error::invalid_length(1, &self))?;
        let colour = match items.next_element()? {
            None => Ok(Colour::Green),
            Some(Name::Text(text)) => {
                parse_colour(text.trim_ascii()).ok_or_else(|| text.trim_ascii().into())
            }
            Some(Name::Number(number)) => Err(number.to_string().into()),
        };
        Ok(Edge { ends: [from, to], colour })
    }
}
