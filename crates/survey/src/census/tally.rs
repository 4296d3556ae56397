//! What a census found, and how the findings of shards add up.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hackenbush_values::upgrade_plain;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Census, CensusError, Shard};

/// The result of a census, or of some of its shards. This is what `hackenbush census --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Which census this is.
    #[serde(flatten)]
    pub census: Census,
    /// Into how many shards it was split. A complete tally says 1.
    pub shard_count: u32,
    /// The shards that are counted here, ascending.
    pub shards: Vec<u32>,
    /// How many pictures there are.
    pub pictures: u64,
    /// How many entries there are.
    pub values: usize,
    /// One for each value or, under misère rules, for each outcome. The commonest come first.
    pub entries: Vec<Entry>,
}

/// A value that occurs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The value in plain notation. Under misère rules there is none.
    #[serde(default, deserialize_with = "stored_value")]
    pub value: Option<String>,
    /// `blue`, `red`, `first` or `second`.
    pub outcome: String,
    /// How many pictures have it.
    pub count: u64,
    /// The first of them: each edge's ends, where 0 is the ground, and its colour.
    pub picture: Vec<(u8, u8, String)>,
}

impl Tally {
    /// Entries of one value are joined.
    pub(super) fn new(
        census: Census,
        shard_count: u32,
        shards: Vec<u32>,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Result<Self, CensusError> {
        let (mut joined, mut pictures) = (BTreeMap::new(), 0_u64);
        for entry in entries {
            pictures = pictures.checked_add(entry.count).ok_or(CensusError::Damaged)?;
            let key = (entry.value.clone(), entry.outcome.clone());
            let known = joined.entry(key).or_insert_with(|| Entry { count: 0, ..entry.clone() });
            known.count += entry.count;
            if rank(&entry.picture) < rank(&known.picture) {
                known.picture = entry.picture;
            }
        }
        let mut entries: Vec<Entry> = joined.into_values().collect();
        entries.sort_by_key(|entry| (Reverse(entry.count), entry.value.as_ref().map(String::len)));
        let is_complete = shards.len() == shard_count as usize;
        let (shard_count, shards) = if is_complete { (1, vec![1]) } else { (shard_count, shards) };
        Ok(Self { census, shard_count, shards, pictures, values: entries.len(), entries })
    }

    /// Whether every shard is counted.
    pub fn is_complete(&self) -> bool {
        self.shards.len() == self.shard_count as usize
    }

    /// Adds up tallies of different shards, in any order and grouping. All the shards together
    /// give exactly the tally of the whole.
    pub fn merge(tallies: impl IntoIterator<Item = Self>) -> Result<Self, CensusError> {
        let mut tallies = tallies.into_iter();
        let first = tallies.next().ok_or(CensusError::NothingToMerge)?.checked()?;
        tallies.try_fold(first, |sum, next| {
            let next = next.checked()?;
            if (sum.census, sum.shard_count) != (next.census, next.shard_count) {
                return Err(CensusError::Unrelated);
            }
            let mut shards = [sum.shards, next.shards].concat();
            shards.sort_unstable();
            if let Some(pair) = shards.windows(2).find(|pair| pair[0] == pair[1]) {
                return Err(CensusError::Repeated(pair[0]));
            }
            let entries = sum.entries.into_iter().chain(next.entries);
            Self::new(sum.census, sum.shard_count, shards, entries)
        })
    }

    /// A tally may have come from a file.
    fn checked(self) -> Result<Self, CensusError> {
        let is_shard = |&number: &u32| Shard::new(number, self.shard_count).is_ok();
        let shards_are_sound = !self.shards.is_empty()
            && self.shards.is_sorted_by(|a, b| a < b)
            && self.shards.iter().all(is_shard);
        let again = Self::new(self.census, self.shard_count, self.shards, self.entries)?;
        let adds_up = (again.pictures, again.values) == (self.pictures, self.values);
        if shards_are_sound && adds_up { Ok(again) } else { Err(CensusError::Damaged) }
    }
}

/// Entries are joined by their text, so a shard from any release must spell a value alike.
fn stored_value<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(stored)?.as_deref().map(upgrade_plain))
}

/// Pictures are in order of their ends, then of their colours: blue, red, green.
fn rank(picture: &[(u8, u8, String)]) -> impl Ord + use<> {
    let ends: Vec<_> = picture.iter().map(|&(low, high, _)| [low, high]).collect();
    let colours = picture.iter().map(|(_, _, colour)| hackenbush_formats::parse_colour(colour));
    (ends, colours.collect::<Vec<_>>())
}
