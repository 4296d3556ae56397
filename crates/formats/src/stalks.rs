//! Pictures that are stalks side by side.

use hackenbush_core::{Colour, Stalk};

use crate::drawing::{Draft, Drawing, Ration, is_short};
use crate::error::{Cause, Fault, ReadError};
use crate::read::ReadOptions;
use crate::word;

const GROUND: &str = "ground";

impl Drawing {
    /// Stalks side by side, each a [word](crate::parse_stalk) read upward, as in `BRRB + G^w`.
    ///
    /// The vertex at height 3 of the second stalk is called `2.3`. If that stalk is too long to
    /// count as its edges, its upper end is called `2.top`.
    pub fn from_stalks(text: &str) -> Result<Self, ReadError> {
        Self::from_stalks_with(text, &ReadOptions::default())
    }

    /// The same, within the options' [`most_unfolded`](field@ReadOptions::most_unfolded).
    pub fn from_stalks_with(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut bed = Bed::new(options.ration());
        let planted = word::each_word(text, |stalk| bed.plant(stalk));
        bed.finish(planted, text)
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
        let (mut bed, mut start) = (Bed::new(options.ration()), 0);
        let planted = heights.iter().try_for_each(|height| {
            let span = start..start + height.len();
            start = span.end + 1;
            let stalk = Stalk::run(Colour::Green, word::height(height, span.start)?);
            bed.plant(stalk).map_err(|cause| cause.at(span))
        });
        bed.finish(planted, &heights.join(" "))
    }
}

/// The stalks so far.
struct Bed {
    ration: Ration,
    draft: Draft,
    count: usize,
}

impl Bed {
    fn new(ration: Ration) -> Self {
        Self { ration, draft: Draft::default(), count: 0 }
    }

    fn plant(&mut self, stalk: Stalk) -> Result<(), Cause> {
        self.count += 1;
        let number = self.count;
        self.ration.charge(&stalk)?;
        if !is_short(&stalk) {
            self.draft.join_stalk([GROUND, &format!("{number}.top")], stalk);
            return Ok(());
        }
        let mut below = GROUND.to_owned();
        for (height, colour) in (1..).zip(stalk.letters()) {
            let above = format!("{number}.{height}");
            self.draft.join([&below, &above], colour);
            below = above;
        }
        Ok(())
    }

    fn finish(self, planted: Result<(), Fault>, text: &str) -> Result<Drawing, ReadError> {
        planted.map_err(|fault| fault.locate(text.as_bytes()))?;
        Ok(self.draft.finish(&[GROUND]))
    }
}
