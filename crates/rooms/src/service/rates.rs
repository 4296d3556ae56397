//! How often one address may ask. A whole school may share one, so every burst is large.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;

use hackenbush_api::{Failure, Kind};

use super::registry::lock;
use crate::Time;

/// Allows `burst` at once, and then one each `interval`: the generic cell rate algorithm.
pub struct RateLimit {
    burst: u64,
    interval: Time,
    refusal: &'static str,
    /// When each address will have its whole burst again.
    rested: Mutex<HashMap<IpAddr, Time>>,
}

pub struct Rates {
    pub requests: RateLimit,
    pub creations: RateLimit,
    pub wrong_codes: RateLimit,
}

impl Rates {
    pub fn new() -> Self {
        let limit = |burst, interval, refusal| RateLimit {
            burst,
            interval,
            refusal,
            rested: Mutex::default(),
        };
        Self {
            requests: limit(20_000, 1, "too many requests have come from your network"),
            creations: limit(1000, 30_000, "your network has made too many rooms and classes"),
            wrong_codes: limit(300, 10_000, "too many wrong codes have come from your network"),
        }
    }

    pub fn forget_rested(&self, now: Time) {
        for limit in [&self.requests, &self.creations, &self.wrong_codes] {
            lock(&limit.rested).retain(|_, &mut rested| rested > now);
        }
    }
}

impl RateLimit {
    /// Fails if the address has used up its burst. Otherwise it is charged `cost`.
    pub fn charge(&self, client: IpAddr, cost: u64, now: Time) -> Result<(), Failure> {
        let mut all = lock(&self.rested);
        let rested = all.entry(network_of(client)).or_default();
        if rested.saturating_sub(now) > (self.burst - 1) * self.interval {
            return Err(Failure::new(Kind::Limit, self.refusal).help("try again in a minute"));
        }
        *rested = now.max(*rested) + cost * self.interval;
        Ok(())
    }
}

/// One subscriber has a whole /64 of IPv6.
fn network_of(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
