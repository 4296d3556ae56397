//! The positions that earlier runs were inside. A search that took other moves would leave their
//! work unused, so it takes these first. They are known by their hashes, and change no answer.

use rustc_hash::FxHashMap;

use crate::solve::checkpoint::Page;

pub struct EarlierPaths {
    page: Page,
    /// For each position, whether a move in it has failed.
    entered: FxHashMap<u64, bool>,
}

impl EarlierPaths {
    pub fn read(page: Page) -> Self {
        let mut entered = FxHashMap::default();
        page.for_each(|entry, _| {
            if let &[name, has_failure] = entry {
                *entered.entry(name).or_default() |= has_failure == 1;
            }
        });
        Self { page, entered }
    }

    pub fn has_entered(&self, name: u64) -> bool {
        self.entered.contains_key(&name)
    }

    pub fn has_failure(&self, name: u64) -> bool {
        self.entered.get(&name) == Some(&true)
    }

    /// Tells later runs of a position that has taken so many steps.
    pub fn keep(&self, name: u64, has_failure: bool, steps: u64) {
        self.page.keep(&[&[name, has_failure.into()]], steps.ilog2());
    }
}
