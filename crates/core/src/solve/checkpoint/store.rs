//! Entries by subject, within a size. When it is full, those of least effort go.

use std::collections::BTreeMap;
use std::iter;

use super::take_list;

/// An entry of less effort took no search at all.
pub const LEAST_EFFORT: u32 = 1;
/// An entry starts with a word that holds its effort, this flag, and its length.
const EFFORT: u64 = 0x7f;
const MERGED: u64 = 0x80;
const LENGTH_SHIFT: u32 = 8;
/// What a page takes beyond its words, in words.
const PAGE_OVERHEAD: usize = 2;

#[derive(Clone, Copy)]
pub struct Entry<'a>(&'a [u64]);

impl<'a> Entry<'a> {
    pub fn effort(self) -> u32 {
        (self.0[0] & EFFORT) as u32
    }

    pub fn words(self) -> &'a [u64] {
        &self.0[1..]
    }
}

fn entries(mut page: &[u64]) -> impl Iterator<Item = Entry<'_>> + Clone {
    iter::from_fn(move || {
        let length = usize::try_from(page.first()? >> LENGTH_SHIFT).ok()?;
        page.split_off(..length.checked_add(1)?).map(Entry)
    })
}

pub struct Store {
    pages: BTreeMap<Vec<u64>, Vec<u64>>,
    words: usize,
    pub max_bytes: usize,
    pub least_effort: u32,
    pub revision: u64,
}

impl Store {
    pub fn new(max_bytes: usize) -> Self {
        Self {
            pages: BTreeMap::new(),
            words: 0,
            max_bytes,
            least_effort: LEAST_EFFORT,
            revision: 0,
        }
    }

    pub fn page(&self, subject: &[u64]) -> impl Iterator<Item = Entry<'_>> {
        entries(self.pages.get(subject).map_or(&[], Vec::as_slice))
    }

    pub fn add(&mut self, subject: &[u64], parts: &[&[u64]], effort: u32) {
        self.push(subject, parts, effort.into());
    }

    fn push(&mut self, subject: &[u64], parts: &[&[u64]], flags: u64) {
        if flags & EFFORT < self.least_effort.into() {
            return;
        }
        let page = match self.pages.get_mut(subject) {
            Some(page) => page,
            None => {
                self.words += subject.len() + PAGE_OVERHEAD;
                self.pages.entry(subject.to_vec()).or_default()
            }
        };
        let length: usize = parts.iter().map(|part| part.len()).sum();
        page.push((length as u64) << LENGTH_SHIFT | flags);
        parts.iter().for_each(|part| page.extend(*part));
        (self.words, self.revision) = (self.words + 1 + length, self.revision + 1);
        while 8 * self.words > self.max_bytes {
            self.drop_the_cheapest();
        }
    }

    fn drop_the_cheapest(&mut self) {
        self.least_effort += 1;
        for page in self.pages.values_mut() {
            let kept = entries(page).filter(|entry| entry.effort() >= self.least_effort);
            *page = kept.flat_map(|entry| entry.0).copied().collect();
        }
        self.pages.retain(|_, page| !page.is_empty());
        let size = |(subject, page): (&Vec<_>, &Vec<_>)| subject.len() + page.len() + PAGE_OVERHEAD;
        self.words = self.pages.iter().map(size).sum();
    }

    /// For each page its subject and then its entries, both after their lengths in words.
    pub fn words(&self, only_additions: bool) -> impl Iterator<Item = u64> {
        self.pages
            .iter()
            .filter_map(move |(subject, page)| {
                let wanted = move |entry: &Entry<'_>| !only_additions || entry.0[0] & MERGED == 0;
                let words = entries(page).filter(wanted).flat_map(|entry| entry.0);
                let length = words.clone().count() as u64;
                let subject = iter::once(subject.len() as u64).chain(subject.iter().copied());
                (length > 0).then(|| subject.chain([length]).chain(words.copied()))
            })
            .flatten()
    }

    /// Takes in what [`Self::words`] gave. `None` if they are anything else.
    pub fn merge(&mut self, mut words: &[u64]) -> Option<()> {
        while !words.is_empty() {
            let (subject, page) = (take_list(&mut words)?, take_list(&mut words)?);
            for entry in entries(page) {
                self.push(subject, &[entry.words()], u64::from(entry.effort()) | MERGED);
            }
        }
        Some(())
    }
}
