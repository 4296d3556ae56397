//! Guessing what a misspelt word was meant to be.

/// The candidate that is fewest slips of the finger from `typed`, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.chars().take(40).collect::<String>().to_lowercase();
    let scored = candidates.into_iter().map(|word| (strsim::osa_distance(&typed, word), word));
    let close = scored.filter(|&(suspects, word)| suspects <= word.len().div_ceil(3));
    close.min_by_key(|&(suspects, _)| suspects).map(|(_, word)| word)
}
