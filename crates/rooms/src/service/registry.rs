//! The records that are in use, each with its lock and its listeners.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hackenbush_api::{Failure, Kind};
use tokio::sync::watch;

use crate::Time;
use crate::access::Code;
use crate::record::Record;
use crate::store::{Change, Store};

/// Past this, what exists goes on, but nothing new is made.
const MAX_STORED_BYTES: u64 = 4 << 30;

/// Its methods block, as do those of an entry.
pub struct Registry<T> {
    store: Arc<Store>,
    started: Time,
    entries: Mutex<HashMap<Code, Arc<Entry<T>>>>,
}

pub struct Entry<T> {
    store: Arc<Store>,
    code: Code,
    /// Held from reading a record until its change has been saved.
    writer: Mutex<()>,
    /// Only ever what the store has: nothing if it has not been read yet, or has been deleted.
    saved: watch::Sender<Option<Arc<T>>>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn not_found() -> Failure {
    Failure::input("nothing here has that code")
        .help("check it, or ask for a new one: it may have expired or been deleted")
}

impl<T: Record> Registry<T> {
    pub fn new(store: &Arc<Store>, started: Time) -> Self {
        Self { store: Arc::clone(store), started, entries: Mutex::default() }
    }

    pub fn create(&self, record: &T) -> Result<Code, Failure> {
        let (count, bytes) = self.store.with(|database| database.usage(T::KIND))?;
        if count >= T::MAX_COUNT || bytes >= MAX_STORED_BYTES {
            let message = format!("the server has no space for another {}", T::KIND);
            return Err(
                Failure::new(Kind::Limit, message).help("try again when others have expired")
            );
        }
        loop {
            let code = Code::random()?;
            if self.store.with(|database| database.kind(&code))?.is_none() {
                return self.store.save(saving(&code, record, None)).map(|()| code);
            }
        }
    }

    /// The entry, unless the store has no such record or that has expired.
    pub fn find(&self, code: &Code, now: Time) -> Result<Option<Arc<Entry<T>>>, Failure> {
        let fresh = || {
            let (store, code) = (Arc::clone(&self.store), code.clone());
            Arc::new(Entry { store, code, writer: Mutex::new(()), saved: watch::Sender::new(None) })
        };
        let entry = Arc::clone(lock(&self.entries).entry(code.clone()).or_insert_with(fresh));
        if entry.current().is_err() {
            let _writer = lock(&entry.writer);
            let parts = self.store.with(|database| database.parts(code, T::KIND))?;
            if !parts.is_empty() {
                entry.saved.send_replace(Some(Arc::new(T::restore(&parts, self.started)?)));
            }
        }
        Ok(entry.current().is_ok_and(|record| record.expires() > now).then_some(entry))
    }

    /// Drops from memory what no request is using.
    pub fn evict(&self) {
        lock(&self.entries).retain(|_, entry| Arc::strong_count(entry) > 1);
    }
}

impl<T: Record> Entry<T> {
    pub fn current(&self) -> Result<Arc<T>, Failure> {
        self.saved.borrow().clone().ok_or_else(not_found)
    }

    pub fn subscribe(&self) -> watch::Receiver<Option<Arc<T>>> {
        self.saved.subscribe()
    }

    pub fn listeners(&self) -> usize {
        self.saved.receiver_count()
    }

    /// Saves what `change` makes of the record, and only then tells the listeners.
    pub fn update(&self, change: impl FnOnce(&T) -> Result<T, Failure>) -> Result<Arc<T>, Failure> {
        let _writer = lock(&self.writer);
        let before = self.current()?;
        let after = Arc::new(change(&before)?);
        if after.version() != before.version() {
            self.store.save(saving(&self.code, &*after, Some(&before)))?;
            self.saved.send_replace(Some(Arc::clone(&after)));
        }
        Ok(after)
    }

    pub fn delete(&self) -> Result<(), Failure> {
        let _writer = lock(&self.writer);
        self.store.save(Change::Delete(self.code.clone()))?;
        self.saved.send_replace(None);
        Ok(())
    }
}

fn saving<T: Record>(code: &Code, record: &T, before: Option<&T>) -> Change {
    let (expires, writes) = (record.expires(), record.writes(before));
    Change::Save { code: code.clone(), kind: T::KIND, expires, writes }
}
