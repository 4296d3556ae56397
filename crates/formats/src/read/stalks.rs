//! Pictures that are stalks side by side.

use hackenbush_core::{Colour, Stalk};

use crate::drawing::{Draft, Drawing, UnfoldLimit, is_short};
use crate::error::{Cause, Fault, ReadError};
use crate::read::ReadOptions;
use crate::word;

const GROUND: &str = "ground";

impl Drawing {
    /// Stalks side by side, each a [word](crate::parse_stalk) read upward, as in `BRRB + G^w`.
    ///
    /// The vertex at height 3 of the second stalk is called `2.3`. If that stalk is too long to
    /// count as its edges, its upper end is called `2.top`. A word may end in infinitely many
    /// twigs, as in `B R*w`, whose tips are called `twigs2`.
    pub fn from_stalks(text: &str) -> Result<Self, ReadError> {
        Self::from_stalks_with(text, &ReadOptions::default())
    }

    /// The same, within the options' [`most_unfolded`](field@ReadOptions::most_unfolded).
    pub fn from_stalks_with(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        read(text, &mut options.unfold_limit()).map_err(|fault| fault.locate(text.as_bytes()))
    }

    /// Green stalks whose heights are numbers or ordinals, such as `7`, `10^30` or `w+1`, named as
    /// in [`from_stalks`](Self::from_stalks).
    /// The place of an error is in the heights joined by spaces.
    pub fn from_nim(heights: &[impl AsRef<str>]) -> Result<Self, ReadError> {
        Self::from_nim_with(heights, &ReadOptions::default())
    }

    /// The same, within the options' [`most_unfolded`](field@ReadOptions::most_unfolded).
    pub fn from_nim_with(
        heights: &[impl AsRef<str>],
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let heights: Vec<&str> = heights.iter().map(AsRef::as_ref).collect();
        let mut unfold_limit = options.unfold_limit();
        let (mut stalks, mut start) = (Stalks::new(&mut unfold_limit), 0);
        let added = heights.iter().try_for_each(|height| {
            let span = start..start + height.len();
            start = span.end + 1;
            let stalk = Stalk::run(Colour::Green, word::height(height, span.start)?);
            stalks.add(stalk, None).map_err(|cause| cause.at(span))
        });
        added.map_err(|fault| fault.locate(heights.join(" ").as_bytes()))?;
        Ok(stalks.draft.finish(&[GROUND]))
    }
}

pub fn read(text: &str, unfold_limit: &mut UnfoldLimit) -> Result<Drawing, Fault> {
    let mut stalks = Stalks::new(unfold_limit);
    word::each_word(text, |stalk, twigs| stalks.add(stalk, twigs))?;
    Ok(stalks.draft.finish(&[GROUND]))
}

/// The stalks so far.
struct Stalks<'a> {
    unfold_limit: &'a mut UnfoldLimit,
    draft: Draft,
    count: usize,
}

impl<'a> Stalks<'a> {
    fn new(unfold_limit: &'a mut UnfoldLimit) -> Self {
        Self { unfold_limit, draft: Draft::default(), count: 0 }
    }

    fn add(&mut self, stalk: Stalk, twigs: Option<Stalk>) -> Result<(), Cause> {
        self.count += 1;
        let (number, mut top) = (self.count, GROUND.to_owned());
        self.unfold_limit.charge(&stalk)?;
        if is_short(&stalk) {
            for (height, colour) in (1..).zip(stalk.letters()) {
                let below = std::mem::replace(&mut top, format!("{number}.{height}"));
                self.draft.join([&below, &top], colour);
            }
        } else {
            top = format!("{number}.top");
            self.draft.join_stalk([GROUND, &top], stalk);
        }
        if let Some(twigs) = twigs {
            self.draft.join_stalk([&top, &format!("twigs{number}")], twigs);
        }
        Ok(())
    }
}
