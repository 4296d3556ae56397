//! The values that the flags of several commands take.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::{Cut, Format, Palette, Rules, Theme, parse_cut};

/// The one fact that `--only` asks for.
#[derive(Clone, Copy, ValueEnum)]
pub enum Only {
    Value,
    Outcome,
}

/// A parser that lists the names of `all`.
pub fn named<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}

pub fn formats() -> impl TypedValueParser<Value = Format> {
    named(Format::ALL, Format::name)
}

pub fn palettes() -> impl TypedValueParser<Value = Palette> {
    let spellings = Palette::ALL.iter().map(|it| PossibleValue::new(it.name()).alias(it.letters()));
    PossibleValuesParser::new(spellings).try_map(|name| name.parse::<Palette>())
}

pub fn rules() -> impl TypedValueParser<Value = Rules> {
    let spellings = Rules::ALL
        .iter()
        .map(|it| PossibleValue::new(it.name()).alias(it.adjective()).help(it.summary()));
    PossibleValuesParser::new(spellings).try_map(|name| name.parse::<Rules>())
}

pub fn themes() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(["light", "dark", "print"]).map(|name| match &*name {
        "dark" => Theme::Dark,
        "print" => Theme::Print,
        _ => Theme::Light,
    })
}

pub fn cut(text: &str) -> Result<Cut, String> {
    parse_cut(text).map_err(|error| match error.help() {
        Some(help) => format!("{error}; {help}"),
        None => error.to_string(),
    })
}

/// What `--seed` is when it is left out: new, and short enough to pass on.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 100_000
}

impl From<Only> for crate::Question {
    fn from(only: Only) -> Self {
        match only {
            Only::Value => Self::Value,
            Only::Outcome => Self::Outcome,
        }
    }
}
