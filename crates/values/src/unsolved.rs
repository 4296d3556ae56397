//! Why there is no answer: a limit ran out, or the question is outside what can be solved.

/// A [`Limit`] or a [`Refusal`], where either can happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Unsolved {
    /// A limit ran out.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// No budget would help.
    #[error(transparent)]
    Unsupported(#[from] Refusal),
}

impl Unsolved {
    /// One word for programs: the [limit's name](Limit::name), or `unsupported`.
    pub fn name(self) -> &'static str {
        self.limit().map_or("unsupported", Limit::name)
    }

    /// The limit that ran out, if that is the cause.
    pub fn limit(self) -> Option<Limit> {
        if let Self::Limit(limit) = self { Some(limit) } else { None }
    }

    /// Why the question is refused, if that is the cause.
    pub fn refusal(self) -> Option<Refusal> {
        if let Self::Unsupported(refusal) = self { Some(refusal) } else { None }
    }
}

/// The limit that ended a computation before its answer was complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The time limit ran out.
    #[error("the time limit ran out")]
    Time,
    /// The memory limit ran out.
    #[error("the memory limit ran out")]
    Memory,
    /// Whoever started the work asked it to stop.
    #[error("the work was interrupted")]
    Interrupted,
    /// A value, or the work on it, is larger than any limit would allow.
    #[error("the value is too large to work out")]
    Size,
}

impl Limit {
    /// One word for programs: `time`, `memory`, `interrupted` or `size`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Interrupted => "interrupted",
            Self::Size => "size",
        }
    }
}

/// Why an infinite picture or value is outside what can be solved exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A blue-red cycle carries something whose value is not a dyadic number.
    #[error("a blue-red cycle carries an infinite stalk, and no rule gives the value of that")]
    InfiniteLoadOnCycle,
    /// Green edges hold up an infinite stalk, and blue or red is among them or in it.
    #[error("an infinite jungle with blue or red in it generally has no finite canonical form")]
    InfiniteJungle,
    /// An infinite word of two colours is itself repeated infinitely often.
    #[error(
        "a word of two colours repeated ω² times, or an infinite one repeated ω times, may need an infinite normal form"
    )]
    RepeatedInfiniteWord,
    /// A number has no finite normal form, or no stalk word spells its signs.
    #[error("the number has no finite normal form, or no stalk word spells it")]
    NoFiniteForm,
    /// The divisor is 0.
    #[error("nothing can be divided by 0")]
    DivisionByZero,
    /// The divisor has several terms.
    #[error("dividing by a sum of several powers of ω generally gives an infinite normal form")]
    DivisionBySum,
    /// The power is not a whole one, nor a power of ω.
    #[error("only ω and its powers can be raised to a power that is not whole")]
    Power,
    /// An infinite nimber is added to, or compared with, a game in braces.
    #[error("an infinite nimber can stand only beside numbers, ups, downs and nimbers")]
    InfiniteNimberInSum,
    /// Braces hold a value that no finite game has, and are not a gap between numbers.
    #[error(
        "braces can hold an infinite value only if all options are numbers, Blue's below Red's"
    )]
    InfiniteOption,
    /// The operation needs a finite canonical form, and the value has none.
    #[error("this needs the value of a finite game")]
    NotShort,
    /// A value was asked for under misère rules.
    #[error("under misère rules a picture has a winner but no value")]
    NoMisereValue,
    /// No formula for misère or childish rules covers a long stalk, and it cannot be written out.
    #[error(
        "under these rules no formula covers this picture, and its stalks are too long to write out"
    )]
    StalkTooLongForRules,
    /// The winner of an infinite picture is known, but not all its winning cuts.
    #[error("no rule here decides every cut of this infinite picture")]
    UndecidedCuts,
    /// An ordinary value was asked for, where play can go on for ever.
    #[error("play can go on for ever, so the value is loopy, and this needs an ordinary one")]
    Loopy,
    /// A winner was asked for, and there is none.
    #[error("neither player can force a win, so the game is drawn")]
    Drawn,
    /// Infinitely many twigs stand where no rule covers them.
    #[error(
        "infinitely many twigs have a value here only if their player can keep them for ever, or \
         one edge of the other colour holds them on the mountain"
    )]
    OtherTwigs,
    /// Infinitely many twigs are played under misère or childish rules.
    #[error("infinitely many twigs are solved only under normal rules")]
    TwigsUnderRules,
}

impl Refusal {
    /// Whether it says only that a value cannot be written down. The winner may still be known.
    pub fn is_about_form(self) -> bool {
        matches!(self, Self::InfiniteJungle | Self::InfiniteNimberInSum)
    }
}
