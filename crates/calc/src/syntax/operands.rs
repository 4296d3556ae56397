//! What stands where a value is due.

use hackenbush_values::{Dyadic, IBig, Ordinal, Surreal, UBig, Value};

use super::Parser;
use super::cursor::{SUBSCRIPTS, SUPERSCRIPTS};
use super::groups::Bracket;
use super::operators::{Last, Precedence};
use super::program::{Action, Binary, Function, Instruction, Source, Unary};
use super::uptimal::uptimal;
use crate::error::{CalcCause, CalcError, clipped};

const PREFIXES: [(&[&str], Unary, Precedence); 5] = [
    (&["-", "−"], Unary::Negative, Precedence::Sign),
    (&["+"], Unary::Same, Precedence::Sign),
    (&["√"], Unary::Root, Precedence::Mark),
    (&["⧾"], Unary::Tiny, Precedence::Mark),
    (&["⧿"], Unary::Miny, Precedence::Mark),
];

impl Parser<'_> {
    /// Reads any signs and opening brackets, and then one value.
    pub(super) fn operand(&mut self) -> Result<(), CalcError> {
        loop {
            self.cursor.skip_space(!self.groups.is_empty());
            let start = self.cursor.offset;
            if self.wants_vertex() {
                self.vertex()?;
            } else if self.cursor.eat_any(&["+-", "±"]) {
                self.wait(Action::Switch(1), Precedence::Switch, start)?;
            } else if let Some(&(_, sign, precedence)) =
                PREFIXES.iter().find(|(spellings, ..)| self.cursor.eat_any(spellings))
            {
                self.wait(Action::Apply(Function::Unary(sign)), precedence, start)?;
            } else if self.cursor.eat("(") {
                self.open(Bracket::Round, start, 0)?;
            } else if self.cursor.eat("{") {
                self.open(Bracket::Curly, start, 0)?;
            } else if self.at_start_of_side() && self.cursor.sees("|") {
                self.bars()?;
            } else if self.at_start_of_side() && self.cursor.sees("}") {
                return self.close();
            } else if self.atom()? {
                return Ok(());
            }
        }
    }

    /// Tells whether it read a whole value, and not only the start of one.
    fn atom(&mut self) -> Result<bool, CalcError> {
        let start = self.cursor.offset;
        let subscript = matches!(self.operators.last(), Some(last) if last.precedence == Precedence::Mark)
            && self.cursor.sees(SUBSCRIPTS);
        let digits =
            if subscript { self.cursor.integer_in(SUBSCRIPTS) } else { self.cursor.integer() };
        let integer = digits?.or_else(|| self.cursor.sees_decimals().then_some(UBig::ZERO));
        if let Some(integer) = integer {
            self.emit(whole(integer.into()), start);
            self.decimals(start)?;
            self.last = if self.symbolic { Last::Other } else { Last::Numeral };
        } else if self.cursor.sees_arrow() {
            self.arrows()?;
        } else if self.cursor.eat_any(&["*", "∗"]) {
            return self.star(start);
        } else if self.cursor.sees_omega() {
            self.cursor.eat_any(&["omega", "w", "ω"]);
            self.emit(Action::Constant(Surreal::omega().into()), start);
            self.ended_symbol();
        } else {
            return self.named();
        }
        Ok(true)
    }

    /// Adds any digits after a point to the whole number before it: `.75` is 75 × 10⁻².
    fn decimals(&mut self, start: usize) -> Result<(), CalcError> {
        if !self.cursor.sees_decimals() {
            return Ok(());
        }
        self.cursor.eat(".");
        let point = self.cursor.offset;
        let digits = self.cursor.integer()?.unwrap_or_default();
        for integer in [digits.into(), 10.into(), -IBig::from(self.cursor.offset - point)] {
            self.emit(whole(integer), start);
        }
        for function in [Binary::Power, Binary::Product, Binary::Sum] {
            self.emit(Action::Apply(Function::Binary(function)), start);
        }
        Ok(())
    }

    /// `^`, `vv`, `⇑`, `^3`, `^<2>`, `↑²` or `v[3]`.
    fn arrows(&mut self) -> Result<(), CalcError> {
        let start = self.cursor.offset;
        let first = self.cursor.peek();
        let run = self.cursor.take_while(|next| Some(next) == first).chars().count();
        let length = if matches!(first, Some('⇑' | '⇓')) { 2 * run } else { run };
        let count = if length == 1 { self.cursor.integer()? } else { None };
        let may_have_index = length == 1 && count.is_none();
        let count = IBig::from(count.unwrap_or_else(|| length.into()));
        let ups = if matches!(first, Some('^' | '↑' | '⇑')) { count } else { -count };
        self.emit(Action::Constant(Value::number_up_star(Dyadic::ZERO, ups, UBig::ZERO)), start);
        if may_have_index && let Some((function, index)) = self.index()? {
            self.emit(whole(index.into()), start);
            self.emit(Action::Apply(Function::Binary(function)), start);
        }
        self.last = Last::Arrows;
        Ok(())
    }

    /// `<2>`, `²`, `₂` or `[2]` after an arrow.
    fn index(&mut self) -> Result<Option<(Binary, UBig)>, CalcError> {
        for (open, close, function) in [("<", ">", Binary::Pow), ("[", "]", Binary::PowTo)] {
            let mut ahead = self.cursor;
            if ahead.eat(open)
                && let Some(index) = ahead.integer()?
                && ahead.eat(close)
            {
                self.cursor = ahead;
                return Ok(Some((function, index)));
            }
        }
        let digits = if self.cursor.sees(SUBSCRIPTS) { SUBSCRIPTS } else { SUPERSCRIPTS };
        Ok(self.cursor.integer_in(digits)?.map(|index| (Binary::Pow, index)))
    }

    /// What follows a star: nothing, digits, or the start of a heap's size.
    fn star(&mut self, start: usize) -> Result<bool, CalcError> {
        let nimber = Function::Unary(Unary::Nimber);
        if self.cursor.eat("(") {
            return self.open(Bracket::Call(nimber), start, 0).map(|()| false);
        }
        if self.cursor.sees_symbol() {
            return self.wait(Action::Apply(nimber), Precedence::Switch, start).map(|()| false);
        }
        let heap = self.cursor.integer()?.map_or(Ordinal::ONE, Ordinal::from);
        self.emit(Action::Constant(Value::ordinal_nimber(heap)), start);
        self.last = Last::Star;
        Ok(true)
    }

    /// A value's name, a picture, or the start of a call.
    fn named(&mut self) -> Result<bool, CalcError> {
        let (start, name) = (self.cursor.offset, self.cursor.word());
        if name.is_empty() {
            return Err(self.unexpected("a value"));
        }
        self.cursor.offset += name.len();
        let mut ahead = self.cursor.spaced();
        if !ahead.eat("(") {
            self.emit(Action::Recall(name), start);
        } else if let Some(source) = Source::named(name) {
            self.cursor = ahead;
            self.picture(source)?;
        } else if name.eq_ignore_ascii_case("uptimal") {
            self.cursor = ahead;
            let uptimal = uptimal(&mut self.cursor)?;
            self.emit(Action::Uptimal(uptimal.into()), start);
        } else {
            let function = self.function(name, start)?;
            self.cursor = ahead;
            return self.open(Bracket::Call(function), start, 0).map(|()| false);
        }
        self.ended_symbol();
        Ok(true)
    }

    /// The function whose name the cursor has just passed.
    pub(super) fn function(&self, name: &str, start: usize) -> Result<Function, CalcError> {
        let help = "the functions are tiny, miny, pow, pow_to, left_stop, right_stop, mean, \
            temperature, birthday, atomic_weight, cool, freeze, heat, overheat, nim_sum, nim_product, \
            norton_product, conway_product, uptimal, uptimal_expansion, left_options, right_options \
            and thermograph; pictures are stalks, nim, example, picture, file and graft";
        let unknown = || CalcCause::UnknownName(clipped(name)).at(self.cursor.since(start));
        Function::named(name).ok_or_else(|| unknown().with_help(Some(help)))
    }

    /// A vertex's name, which may be in quotes, and the comma after it.
    fn vertex(&mut self) -> Result<(), CalcError> {
        let (start, quote) =
            (self.cursor.offset, self.cursor.peek().filter(|next| "\"'".contains(*next)));
        self.cursor.offset += usize::from(quote.is_some());
        let name = match quote {
            Some(quote) => self.cursor.take_while(|next| next != quote),
            None => self.cursor.take_while(|next| !",)".contains(next)).trim_end(),
        };
        if let Some(quote) = quote.filter(|quote| !self.cursor.eat(&quote.to_string())) {
            return Err(CalcCause::Unclosed(quote).at(start..start + 1));
        }
        self.emit(Action::Vertex(name), start);
        self.end_value();
        self.cursor.skip_space(true);
        if self.cursor.eat(",") {
            Ok(())
        } else {
            Err(self.unexpected("`,` and the picture to set there"))
        }
    }

    /// The text up to the matching `)`, which may be in quotes. It has a syntax of its own.
    fn picture(&mut self, source: Source) -> Result<(), CalcError> {
        let unclosed = |mark, after: usize| CalcCause::Unclosed(mark).at(after - 1..after);
        let opened = self.cursor.offset;
        self.cursor.take_while(char::is_whitespace);
        let quote = self.cursor.peek().filter(|next| matches!(next, '"' | '\''));
        self.cursor.offset += usize::from(quote.is_some());
        let (start, rest) = (self.cursor.offset, self.cursor.rest());
        let text = match quote {
            Some(quote) => &rest[..rest.find(quote).ok_or_else(|| unclosed(quote, start))?],
            None => rest[..matching_bracket(rest).ok_or_else(|| unclosed('(', opened))?].trim_end(),
        };
        let span = start..start + text.len();
        self.cursor.offset = span.end + usize::from(quote.is_some());
        self.cursor.take_while(char::is_whitespace);
        self.instructions.push(Instruction { action: Action::Picture(source, text), span });
        if self.cursor.eat(")") { Ok(()) } else { Err(self.cursor.expected("`)`")) }
    }
}

pub fn whole<'a>(integer: IBig) -> Action<'a> {
    Action::Constant(Dyadic::from(integer).into())
}

fn matching_bracket(text: &str) -> Option<usize> {
    let mut depth = 1usize;
    text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'(') - usize::from(byte == b')');
        depth == 0
    })
}
