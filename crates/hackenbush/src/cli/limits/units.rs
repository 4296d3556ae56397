//! Times, sizes and thread counts as people type them.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

/// More threads than any machine runs well; each one reserves a stack.
const MAX_THREADS: usize = 1024;

/// The letters for 2¹⁰, 2²⁰, 2³⁰ and 2⁴⁰ bytes.
const PREFIXES: [&str; 4] = ["K", "M", "G", "T"];

/// A time limit, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(pub Option<Duration>);

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self(None));
        }
        let seconds = positive(text.strip_suffix('s').unwrap_or(text))
            .ok_or("give a positive number of seconds, as in 2.5, or `none`")?;
        Ok(Self(Duration::try_from_secs_f64(seconds).ok()))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(limit) => write!(f, "{} s", limit.as_secs_f64()),
            None => f.write_str("none"),
        }
    }
}

/// An amount of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes(pub u64);

impl Bytes {
    /// As much of it as this machine can address.
    pub fn addressable(self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }
}

impl FromStr for Bytes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_uppercase();
        let text = text.strip_suffix("IB").or(text.strip_suffix('B')).unwrap_or(&text);
        let scaled = |(power, prefix)| Some((text.strip_suffix(prefix)?, power));
        let (number, power) = (1..).zip(PREFIXES).find_map(scaled).unwrap_or((text, 0));
        let number = positive(number.trim_end()).ok_or("give a size, as in 500M or 4G")?;
        Ok(Self((number * 1024f64.powi(power)) as u64))
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_units = |(power, prefix)| (self.0 as f64 / 1024f64.powi(power), prefix);
        match (1..).zip(PREFIXES).map(in_units).take_while(|&(size, _)| size >= 1.0).last() {
            Some((size, prefix)) => write!(f, "{}{prefix}", (size * 10.0).round() / 10.0),
            None => write!(f, "{} bytes", self.0),
        }
    }
}

pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

fn positive(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_in_powers_of_two_and_written_back() {
        for (typed, bytes, written) in [
            ("500M", 500 << 20, "500M"),
            ("1.5gib", 3 << 29, "1.5G"),
            ("2 KB", 2048, "2K"),
            ("77", 77, "77 bytes"),
        ] {
            assert_eq!(typed.parse(), Ok(Bytes(bytes)));
            assert_eq!(Bytes(bytes).to_string(), written);
        }
        for bad in ["", "G", "-1G", "0", "nanM", "4X"] {
            assert!(bad.parse::<Bytes>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_time_is_positive_or_none() {
        assert_eq!("2.5".parse(), Ok(Seconds(Some(Duration::from_millis(2500)))));
        assert_eq!("none".parse(), Ok(Seconds(None)));
        assert_eq!("1e300".parse(), Ok(Seconds(None)));
        for bad in ["", "0", "-1", "nan", "soon"] {
            assert!(bad.parse::<Seconds>().is_err(), "{bad}");
        }
    }
}
