//! What stands after a value. `*` and `^` have two meanings there, and this is where they part.

use hackenbush_values::IBig;

use super::Parser;
use super::cursor::{Cursor, SUPERSCRIPTS};
use super::groups::Bracket;
use super::operands::whole;
use super::program::{Action, Binary, Function, Instruction};
use crate::error::{CalcCause, CalcError};

/// How tightly an operator holds its values, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Sum,
    OrdinalSum,
    Switch,
    Product,
    /// The unwritten plus in `1/2v*2`.
    Beside,
    Quotient,
    Sign,
    Power,
    Mark,
}

/// An operator whose last value is still being read.
pub struct PendingOperator<'a> {
    instruction: Instruction<'a>,
    pub precedence: Precedence,
}

/// How the value before the cursor ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Last {
    /// A finite number in digits, such as `-1/2**10`.
    Numeral,
    Arrows,
    Star,
    Other,
}

/// Each spelling comes before those that it starts with.
const INFIXES: [(&[&str], Binary, Precedence); 6] = [
    (&["+"], Binary::Sum, Precedence::Sum),
    (&["-", "−"], Binary::Difference, Precedence::Sum),
    (&[":"], Binary::OrdinalSum, Precedence::OrdinalSum),
    (&["×", "·", "⋅"], Binary::Product, Precedence::Product),
    (&["/"], Binary::Quotient, Precedence::Quotient),
    (&["**"], Binary::Power, Precedence::Power),
];

impl<'a> Parser<'a> {
    /// Reads on until another value is due, and tells whether one is.
    pub(super) fn operator(&mut self) -> Result<bool, CalcError> {
        loop {
            let touching = !self.cursor.skip_space(!self.groups.is_empty());
            if self.cursor.sees(SUPERSCRIPTS) || self.cursor.sees("⁻") {
                self.superscript()?;
            } else if self.cursor.sees(".") {
                if self.method()? {
                    return Ok(true);
                }
            } else if self.infix(touching)? {
                return Ok(true);
            } else if self.groups.is_empty() {
                return Ok(false);
            } else {
                self.end_value();
                if self.cursor.eat(",") {
                    return Ok(true);
                }
                if self.in_braces() && self.cursor.sees("|") {
                    return self.bars().map(|()| true);
                }
                self.close()?;
            }
        }
    }

    /// Reads an operator between two values, written or not, if there is one.
    fn infix(&mut self, touching: bool) -> Result<bool, CalcError> {
        self.refuse_lookalikes(touching)?;
        let (start, here) = (self.cursor.offset, self.cursor);
        let after_numeral = touching && self.last == Last::Numeral;
        let (function, precedence) = if here.sees("±") || here.rest().starts_with("+-") {
            (Binary::Sum, Precedence::Sum)
        } else if let Some(&(_, function, precedence)) =
            INFIXES.iter().find(|(spellings, ..)| self.cursor.eat_any(spellings))
        {
            (function, precedence)
        } else if here.sees("*^") && self.is_arithmetic(touching)? {
            self.cursor = here.onward();
            self.symbolic = true;
            let product = (Binary::Product, Precedence::Product);
            let (function, precedence) =
                if here.sees("*") { product } else { (Binary::Power, Precedence::Power) };
            return self.wait_between(function, precedence, start).map(|()| true);
        } else if after_numeral && (here.sees_omega() || here.sees("√")) {
            (Binary::Product, Precedence::Product)
        } else if here.sees("*∗") || here.sees_arrow() || (after_numeral && sees_tiny(here)) {
            if self.last == Last::Other
                && self.waiting().is_some_and(|precedence| precedence >= Precedence::Product)
            {
                return Err(
                    self.ambiguous("it is unclear how much this is added to", "put a + before it")
                );
            }
            (Binary::Sum, Precedence::Beside)
        } else {
            return Ok(false);
        };
        self.symbolic &= precedence >= Precedence::Quotient;
        self.wait_between(function, precedence, start).map(|()| true)
    }

    /// Whether the `*` or `^` at the cursor is a product or a power, and not a star or an up.
    fn is_arithmetic(&self, touching: bool) -> Result<bool, CalcError> {
        let (star, next) = (self.cursor.sees("*"), self.cursor.onward());
        let later = next.spaced();
        let infinitesimal = star && (later.sees("*∗") || later.sees_arrow());
        let unclear = match self.last {
            _ if later.sees_symbol() => return Ok(true),
            Last::Arrows | Last::Star if !star => return Ok(false),
            Last::Numeral | Last::Arrows if touching && next.sees_digit() => return Ok(false),
            Last::Other => false,
            _ if touching => later.sees_numeral() || infinitesimal,
            _ => next.sees_numeral(),
        };
        match (unclear, star) {
            (true, true) => Err(self.ambiguous(
                "this could be a star or a product",
                "write × for a product, or + between values that are added",
            )),
            (true, false) => Err(self.ambiguous(
                "this could be an up or a power",
                "write ** for a power, or + between values that are added",
            )),
            _ if touching && self.last != Last::Other => Ok(false),
            _ => {
                let negative = later.sees("-−") && !later.onward().sees(" ");
                Ok(later.sees_numeral() || infinitesimal || negative)
            }
        }
    }

    fn superscript(&mut self) -> Result<(), CalcError> {
        let start = self.cursor.offset;
        let negative = self.cursor.eat("⁻");
        let digits = self.cursor.integer_in(SUPERSCRIPTS)?;
        let power = IBig::from(digits.ok_or_else(|| self.cursor.expected("a raised digit"))?);
        self.emit(whole(if negative { -power } else { power }), start);
        self.emit(Action::Apply(Function::Binary(Binary::Power)), start);
        Ok(())
    }

    /// Reads `.Mean`, or `.Pow(` and then tells that a value is due.
    fn method(&mut self) -> Result<bool, CalcError> {
        if self.cursor.sees_decimals() {
            let what = "only a number in digits can have a decimal point";
            return Err(
                CalcCause::Undefined(what).at(self.cursor.onward().since(self.cursor.offset))
            );
        }
        self.cursor.eat(".");
        let (start, name) = (self.cursor.offset, self.cursor.word());
        if name.is_empty() {
            return Err(self.cursor.expected("a function's name"));
        }
        self.cursor.offset += name.len();
        let function = self.function(name, start)?;
        // `1*.Tiny` is of the whole `1*`.
        self.apply_waiting(|precedence| precedence == Precedence::Beside);
        self.cursor.eat("()");
        if self.cursor.eat("(") {
            return self.open(Bracket::Call(function), start, 1).map(|()| true);
        }
        if function.operand_count() > 1 {
            return Err(self.cursor.expected("a second value in parentheses"));
        }
        self.emit(Action::Apply(function), start);
        self.ended_symbol();
        Ok(false)
    }

    pub(super) fn ended_symbol(&mut self) {
        (self.last, self.symbolic) = (Last::Other, true);
    }

    fn wait_between(
        &mut self,
        function: Binary,
        precedence: Precedence,
        start: usize,
    ) -> Result<(), CalcError> {
        let from_the_right = matches!(precedence, Precedence::Power | Precedence::OrdinalSum);
        self.apply_waiting(|earlier| {
            earlier > precedence || (earlier == precedence && !from_the_right)
        });
        self.wait(Action::Apply(Function::Binary(function)), precedence, start)
    }

    pub(super) fn wait(
        &mut self,
        action: Action<'a>,
        precedence: Precedence,
        start: usize,
    ) -> Result<(), CalcError> {
        let span = self.cursor.since(start);
        self.descend(span.clone())?;
        self.operators
            .push(PendingOperator { instruction: Instruction { action, span }, precedence });
        Ok(())
    }

    /// Emits the waiting operators of the innermost group, for as long as they are `due`.
    pub(super) fn apply_waiting(&mut self, due: impl Fn(Precedence) -> bool) {
        while self.waiting().is_some_and(&due) {
            self.instructions.extend(self.operators.pop().map(|waiting| waiting.instruction));
        }
    }

    /// Drops the last operator if it is `±`, and tells whether it was.
    pub(super) fn take_waiting_switch(&mut self) -> bool {
        let is_switch =
            |last: &mut PendingOperator| matches!(last.instruction.action, Action::Switch(_));
        self.waiting().is_some() && self.operators.pop_if(is_switch).is_some()
    }

    /// The precedence of the last operator that waits in the innermost group.
    pub(super) fn waiting(&self) -> Option<Precedence> {
        let floor = self.groups.last().map_or(0, |group| group.floor);
        self.operators[floor..].last().map(|waiting| waiting.precedence)
    }
}

/// CGSuite writes `1Tiny(2)` for a sum.
fn sees_tiny(cursor: Cursor) -> bool {
    cursor.sees("⧾⧿") || matches!(cursor.word(), "Tiny" | "Miny")
}
