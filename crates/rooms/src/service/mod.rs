//! Answers requests: finds the record, lets its rules judge, and saves the change.

mod classes;
mod invitation;
mod rates;
mod registry;
mod rooms;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use hackenbush_api::{Failure, Kind};
use hackenbush_values::Budget;
use serde::Serialize;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

#[cfg(test)]
pub use self::invitation::Invitation;
pub use self::invitation::{AskInvitation, Reach};
use self::rates::Rates;
use self::registry::{Entry, Registry, not_found};
use crate::Time;
use crate::access::{Code, TokenHash};
use crate::class::Class;
use crate::record::Record;
use crate::request::{Ask, Request};
use crate::room::Room;
use crate::store::Store;

/// Proxies let go of a request that is silent for much longer.
const MAX_WAIT: Duration = Duration::from_secs(25);

/// Those who wait on one record, beyond which only its members may.
const MAX_LISTENERS: usize = 500;

/// A request that found a record just in time has this long to save it.
const EXPIRY_GRACE: Time = 60_000;

/// The rooms and classes of one server.
pub struct Service {
    store: Arc<Store>,
    rooms: Registry<Room>,
    classes: Registry<Class>,
    rates: Rates,
    reach: Reach,
    clock: Box<dyn Fn() -> Time + Send + Sync>,
}

/// What runs searches, in their turn among the server's others.
pub trait Searcher: Sync {
    /// It may stop `work` and start it again.
    fn search<T: Send + 'static>(
        &self,
        work: impl Fn(&Budget) -> Result<T, Failure> + Send + Sync + 'static,
    ) -> impl Future<Output = Result<T, Failure>> + Send;
}

/// Who asks, and about what.
#[derive(Clone)]
struct Caller {
    service: Arc<Service>,
    address: IpAddr,
    who: TokenHash,
    code: Arc<str>,
    known: u32,
}

/// The JSON of a result.
type Answer = Result<String, Failure>;

impl Service {
    /// Nothing is written to `folder` until something is made. `clock` gives milliseconds since 1970.
    pub fn new(
        folder: PathBuf,
        reach: Reach,
        clock: impl Fn() -> u64 + Send + Sync + 'static,
    ) -> Arc<Self> {
        let (store, started) = (Arc::new(Store::new(folder)), clock());
        let (rooms, classes) = (Registry::new(&store, started), Registry::new(&store, started));
        Arc::new(Self { store, rooms, classes, rates: Rates::new(), reach, clock: Box::new(clock) })
    }

    /// Gives the JSON of the result. A change is made whole or not at all, even if this is dropped.
    pub async fn respond(
        self: Arc<Self>,
        request: Request,
        address: IpAddr,
        searcher: &impl Searcher,
    ) -> Answer {
        self.rates.requests.charge(address, 1, (self.clock)())?;
        let Request { token, code, known, ask, .. } = request;
        let who = TokenHash::of(&token)?;
        let caller = Caller { service: self, address, who, code: code.into(), known };
        match ask {
            Ask::Find => caller.blocking(Caller::find_kind).await,
            Ask::Invitation(ask) => {
                caller.blocking(|caller| json(&ask.answer(&caller.service.reach)?)).await
            }
            Ask::MakeRoom(options) => caller.make_room(options).await,
            Ask::Room(ask) => caller.in_room(ask).await,
            Ask::MakeClass { set, varies } => caller.make_class(set, varies, searcher).await,
            Ask::Class(ask) => caller.in_class(ask, searcher).await,
        }
    }

    /// Deletes what has expired, and frees the memory of what is idle. This blocks.
    pub fn sweep(&self) -> Result<(), Failure> {
        let now = (self.clock)();
        self.rates.forget_rested(now);
        self.rooms.evict();
        self.classes.evict();
        self.store.with(|database| database.delete_expired(now.saturating_sub(EXPIRY_GRACE)))
    }
}

impl Caller {
    fn now(&self) -> Time {
        (self.service.clock)()
    }

    /// Runs `work` on a thread of its own, so that a large picture or a slow disk holds up nobody else.
    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let caller = self.clone();
        let ended = spawn_blocking(move || work(&caller)).await;
        ended.map_err(|_| Failure::new(Kind::Host, "the server failed on this request"))?
    }

    fn create<T: Record>(&self, registry: &Registry<T>, record: &T) -> Answer {
        self.service.rates.creations.charge(self.address, 1, self.now())?;
        json(&registry.create(record)?.as_str())
    }

    /// An address that has guessed too often learns nothing, not even of a right guess. Members
    /// are exempt, so that one guesser cannot stop a school's games.
    fn find<T: Record>(&self, registry: &Registry<T>) -> Result<Arc<Entry<T>>, Failure> {
        let entry = registry.find(&Code::parse(&self.code)?, self.now())?;
        let record = entry.as_ref().and_then(|entry| entry.current().ok());
        if !record.is_some_and(|record| record.is_member(&self.who)) {
            self.count_guess(entry.is_some())?;
        }
        entry.ok_or_else(not_found)
    }

    fn find_kind(&self) -> Answer {
        let code = Code::parse(&self.code)?;
        let kind = self.service.store.with(|database| database.kind(&code))?;
        self.count_guess(kind.is_some())?;
        json(&(kind.ok_or_else(not_found)?, code.as_str()))
    }

    fn count_guess(&self, is_right: bool) -> Result<(), Failure> {
        self.service.rates.wrong_codes.charge(self.address, u64::from(!is_right), self.now())
    }

    /// Waits until the record has news or is deleted, but no longer than `patience`.
    async fn wait<T: Record>(
        &self,
        entry: &Entry<T>,
        patience: Duration,
        has_news: impl Fn(&T) -> bool,
    ) -> Result<(), Failure> {
        if entry.listeners() >= MAX_LISTENERS && !entry.current()?.is_member(&self.who) {
            return Err(Failure::new(Kind::Limit, "too many people are watching"));
        }
        let mut changes = entry.subscribe();
        let news = changes.wait_for(|record| record.as_deref().is_none_or(&has_news));
        let _ = timeout(patience.min(MAX_WAIT), news).await;
        Ok(())
    }
}

fn json(result: &impl Serialize) -> Answer {
    Ok(serde_json::to_string(result)?)
}
