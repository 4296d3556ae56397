//! Brackets, and the commas and bars inside them.

use hackenbush_values::ByPlayer;

use super::Parser;
use super::program::{Action, Function, Ternary};
use crate::error::{CalcCause, CalcError};

#[derive(Clone, Copy)]
pub enum Bracket {
    Round,
    Curly,
    Call(Function),
}

/// A bracket that is still open.
pub struct Group {
    bracket: Bracket,
    /// Where its text starts, and where the bracket itself is.
    start: usize,
    opening: usize,
    /// How many operators wait outside it.
    pub floor: usize,
    /// The finished values since the bracket or the last bars.
    pub values: usize,
    /// The runs of bars whose right sides are unfinished, longest first.
    bars: Vec<Bars>,
}

struct Bars {
    length: usize,
    values_before: usize,
}

impl Group {
    pub fn unclosed(&self) -> CalcError {
        let bracket = if let Bracket::Curly = self.bracket { '{' } else { '(' };
        CalcCause::Unclosed(bracket).at(self.opening..self.opening + 1)
    }
}

impl Parser<'_> {
    /// Opens the bracket that the cursor has just passed. A method has one of its `values` already.
    pub(super) fn open(
        &mut self,
        bracket: Bracket,
        start: usize,
        values: usize,
    ) -> Result<(), CalcError> {
        self.descend(self.cursor.since(start))?;
        let (opening, floor) = (self.cursor.offset - 1, self.operators.len());
        self.groups.push(Group { bracket, start, opening, floor, values, bars: Vec::new() });
        self.symbolic = false;
        Ok(())
    }

    pub(super) fn in_braces(&self) -> bool {
        matches!(self.groups.last(), Some(Group { bracket: Bracket::Curly, .. }))
    }

    /// Whether a side of braces has just begun, and so may stay empty.
    pub(super) fn at_start_of_side(&self) -> bool {
        let fresh = |group: &Group| group.values == 0 && group.floor == self.operators.len();
        self.in_braces() && self.groups.last().is_some_and(fresh)
    }

    /// Whether the name of a graft's vertex comes next.
    pub(super) fn wants_vertex(&self) -> bool {
        self.groups.last().is_some_and(|group| {
            matches!(group.bracket, Bracket::Call(Function::Ternary(Ternary::Graft)))
                && group.values == 1
        })
    }

    /// Counts the value that has just ended.
    pub(super) fn end_value(&mut self) {
        self.apply_waiting(|_| true);
        self.symbolic = false;
        self.group().values += 1;
    }

    /// Reads a run of bars. Longer runs divide first: `{a||b|c}` is `{a|{b|c}}`.
    pub(super) fn bars(&mut self) -> Result<(), CalcError> {
        let start = self.cursor.offset;
        let length = self.cursor.take_while(|next| next == '|').len();
        self.finish_bars(length);
        let group = self.group();
        if group.bars.last().is_some_and(|bars| bars.length == length) {
            let error = CalcCause::Ambiguous("these bars do not say which divides the game first");
            let help = "write the outer bar longer, as in {3||2|1}, or use more braces";
            return Err(error.at(start..start + length).with_help(Some(help)));
        }
        group.bars.push(Bars { length, values_before: std::mem::take(&mut group.values) });
        Ok(())
    }

    /// Reads the bracket that closes the innermost group.
    pub(super) fn close(&mut self) -> Result<(), CalcError> {
        let (closing, expected) = match self.in_braces() {
            true => ("}", "an operator, `,`, `|` or `}`"),
            false => (")", "an operator or `)`"),
        };
        let before = self.cursor;
        if !self.cursor.eat(closing) {
            return Err(self.unexpected(expected));
        }
        let had_bars = !self.group().bars.is_empty();
        self.finish_bars(usize::MAX);
        let Group { bracket, start, values, .. } = self.groups.pop().expect("a group is open");
        let wrong = |what| Err(CalcCause::Undefined(what).at(start..before.offset + 1));
        match (bracket, values) {
            (Bracket::Call(function), _) if values == function.operand_count() => {
                self.emit(Action::Apply(function), start);
            }
            (Bracket::Call(Function::Unary(_)), _) => return wrong("this takes one value"),
            (Bracket::Call(Function::Binary(_)), _) => return wrong("this takes two values"),
            (Bracket::Call(Function::Ternary(Ternary::Graft)), _) => {
                return wrong("this takes a picture, one of its vertices, and another picture");
            }
            (Bracket::Call(Function::Ternary(_)), _) => return wrong("this takes three values"),
            (Bracket::Round, 1) => {}
            (Bracket::Curly, _) if had_bars => {}
            _ if self.take_waiting_switch() => self.emit(Action::Switch(values), start),
            (Bracket::Curly, _) => {
                return Err(before.expected("`|` between Blue's options and Red's"));
            }
            (Bracket::Round, _) => return wrong("parentheses hold one value"),
        }
        self.ended_symbol();
        Ok(())
    }

    /// Makes a game of each run of bars that is shorter than `length`.
    fn finish_bars(&mut self, length: usize) {
        while let Some(bars) = self.group().bars.pop_if(|bars| bars.length < length) {
            let red = std::mem::replace(&mut self.group().values, 1);
            let start = self.group().start;
            self.emit(Action::Braces(ByPlayer { blue: bars.values_before, red }), start);
        }
    }

    fn group(&mut self) -> &mut Group {
        self.groups.last_mut().expect("a group is open")
    }
}
