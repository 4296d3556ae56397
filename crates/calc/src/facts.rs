//! All that the calculator reports about a value.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hackenbush_values::{
    Budget, ByPlayer, Dyadic, Limit, Ordinal, Outcome, Surreal, Uptimal, Value,
};

/// The checks of the budget that an uptimal expansion may take, since nobody has asked for it.
const UPTIMAL_CHECKS: usize = 64;

/// A value's measures. One that it lacks is `None`, and so is one that `limit` cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// Who wins.
    pub outcome: Outcome,
    /// See [`Value::stops`].
    pub stops: ByPlayer<Surreal>,
    /// See [`Value::mean`].
    pub mean: Option<Surreal>,
    /// See [`Value::temperature`].
    pub temperature: Option<Dyadic>,
    /// See [`Value::birthday`].
    pub birthday: Option<Ordinal>,
    /// See [`Value::atomic_weight`].
    pub atomic_weight: Option<Value>,
    /// See [`Value::uptimal`]. It is left out unless it is found quickly.
    pub uptimal: Option<Uptimal>,
    /// The first limit that ran out, if one did.
    pub limit: Option<Limit>,
}

impl Facts {
    /// Works out as many as the budget allows.
    pub fn of(value: &Value, budget: &Budget) -> Self {
        let (mut limit, checks) = (None, AtomicUsize::new(0));
        let briefly =
            move || (checks.fetch_add(1, Relaxed) >= UPTIMAL_CHECKS).then_some(Limit::Interrupted);
        Self {
            outcome: value.outcome(),
            stops: value.stops(),
            mean: noting(value.mean(budget).map(Some), &mut limit),
            temperature: noting(value.temperature(budget), &mut limit),
            birthday: noting(value.birthday(budget), &mut limit),
            atomic_weight: noting(value.atomic_weight(budget), &mut limit),
            uptimal: value.uptimal(&budget.clone().watched_by(briefly)).ok().flatten(),
            limit,
        }
    }
}

fn noting<T>(result: Result<Option<T>, Limit>, first: &mut Option<Limit>) -> Option<T> {
    result.unwrap_or_else(|limit| {
        first.get_or_insert(limit);
        None
    })
}
