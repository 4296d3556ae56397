//! Lets serde carry a type as the text that it displays and is parsed from.

use std::fmt::Display;
use std::str::FromStr;

use hackenbush_core::Palette;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

pub fn serialize<T: Display, S: Serializer>(item: &T, serializer: S) -> Result<S::Ok, S::Error> {
    Text(item).serialize(serializer)
}

pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Text::deserialize(deserializer).map(|Text(item)| item)
}

/// A palette is written as its letters, and read from those or its name.
pub fn letters<S: Serializer>(palette: &Palette, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(palette.letters())
}

/// Carries as text something that may be null.
pub mod optional {
    use super::*;

    pub fn serialize<T: Display, S: Serializer>(
        item: &Option<T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        item.as_ref().map(Text).serialize(serializer)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<T>, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(|Text(item)| item))
    }
}
