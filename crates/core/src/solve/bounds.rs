//! What is known of a value that is not yet exact.

use std::fmt;
use std::ops::Bound;

use hackenbush_values::Dyadic;

/// An interval of numbers that holds a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The value is at least, or more than, this.
    pub low: Bound<Dyadic>,
    /// The value is at most, or less than, this.
    pub high: Bound<Dyadic>,
}

/// Writes the interval as `(-1/2, 3]`.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.low {
            Bound::Included(low) => write!(f, "[{low}, "),
            Bound::Excluded(low) => write!(f, "({low}, "),
            Bound::Unbounded => write!(f, "(-inf, "),
        }?;
        match &self.high {
            Bound::Included(high) => write!(f, "{high}]"),
            Bound::Excluded(high) => write!(f, "{high})"),
            Bound::Unbounded => write!(f, "inf)"),
        }
    }
}
