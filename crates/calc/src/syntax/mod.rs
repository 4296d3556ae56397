//! From text to statements. `docs/reference/notation.md` describes the language.
//!
//! Values are printed with braces thousands deep, so the parser keeps its own stacks, in the
//! manner of Dijkstra's shunting yard, and never recurses.

mod ambiguity;
mod cursor;
mod groups;
mod operands;
mod operators;
pub mod program;
mod uptimal;

use std::ops::Range;

use self::cursor::Cursor;
use self::groups::Group;
use self::operators::{Last, PendingOperator};
use self::program::{Action, Function, Instruction, Purpose, RELATIONS, Statement, Unary};
use crate::error::{CalcCause, CalcError, clipped};

/// A form that is printed in full has at most 100,000 characters, and so 25,000 levels.
const MAX_DEPTH: usize = 30_000;

/// The statements, which have semicolons or line ends between them. There may be none.
pub fn parse(text: &str) -> Result<Vec<Statement<'_>>, CalcError> {
    let mut parser = Parser {
        cursor: Cursor::new(text),
        instructions: Vec::new(),
        operators: Vec::new(),
        groups: Vec::new(),
        last: Last::Other,
        symbolic: false,
    };
    parser.cursor.eat("\u{feff}");
    let mut statements = Vec::new();
    loop {
        while parser.cursor.skip_space(true) || parser.cursor.eat(";") {}
        if parser.cursor.peek().is_none() {
            return Ok(statements);
        }
        statements.push(parser.statement()?);
    }
}

/// The error for a text with no statement.
pub fn nothing(text: &str) -> CalcError {
    let mut end = Cursor::new(text);
    end.offset = text.len();
    end.expected("a value")
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    instructions: Vec<Instruction<'a>>,
    operators: Vec<PendingOperator<'a>>,
    groups: Vec<Group>,
    last: Last,
    /// Whether the term so far is more than a fraction. Then, as in `omega^2*3`, no star follows.
    symbolic: bool,
}

impl<'a> Parser<'a> {
    fn statement(&mut self) -> Result<Statement<'a>, CalcError> {
        let start = self.cursor.offset;
        let mut purpose = self.name()?.map_or(Purpose::Show, Purpose::Name);
        self.expression()?;
        if let Purpose::Show = purpose
            && let Some((_, relation)) =
                RELATIONS.iter().find(|(spellings, _)| self.cursor.eat_any(spellings))
        {
            self.expression()?;
            purpose = Purpose::Compare(relation);
        }
        if self.cursor.peek().is_some() && !self.cursor.sees(";\n") {
            let error = self.cursor.expected("an operator or the end");
            return Err(match self.cursor.sees("|") {
                true => error.with_help(Some("options go in braces, as in {1|0}")),
                false => error,
            });
        }
        if let (Purpose::Show, Some(Action::Apply(Function::Unary(Unary::View(view))))) =
            (&purpose, self.instructions.last().map(|last| &last.action))
        {
            purpose = Purpose::Describe(*view);
            self.instructions.pop();
        }
        let instructions = std::mem::take(&mut self.instructions);
        Ok(Statement { instructions, purpose, span: self.cursor.since(start) })
    }

    /// Reads `name =` or `name :=`, if that comes next.
    fn name(&mut self) -> Result<Option<&'a str>, CalcError> {
        let (name, mut after) = (self.cursor.word(), self.cursor);
        after.offset += name.len();
        let span = after.since(self.cursor.offset);
        after = after.spaced();
        if name.is_empty() || after.eat("==") || !after.eat_any(&["=", ":="]) {
            return Ok(None);
        }
        if self.cursor.sees_omega() || self.cursor.sees_downs() {
            let help = "choose another name, or compare with ==";
            return Err(CalcCause::ReservedName(clipped(name)).at(span).with_help(Some(help)));
        }
        self.cursor = after;
        Ok(Some(name))
    }

    fn expression(&mut self) -> Result<(), CalcError> {
        self.symbolic = false;
        loop {
            self.operand()?;
            if !self.operator()? {
                self.apply_waiting(|_| true);
                return Ok(());
            }
        }
    }

    /// Adds an instruction, whose text is from `start` up to the cursor.
    fn emit(&mut self, action: Action<'a>, start: usize) {
        self.instructions.push(Instruction { action, span: self.cursor.since(start) });
    }

    /// Checks that there is room for one more operator or group.
    fn descend(&self, span: Range<usize>) -> Result<(), CalcError> {
        let room = self.operators.len() + self.groups.len() < MAX_DEPTH;
        if room { Ok(()) } else { Err(CalcCause::TooDeep(MAX_DEPTH).at(span)) }
    }

    /// The error for what comes next, or for the open bracket if nothing does.
    fn unexpected(&self, expected: &'static str) -> CalcError {
        match self.groups.last() {
            Some(group) if self.cursor.peek().is_none() => group.unclosed(),
            _ => self.cursor.expected(expected),
        }
    }
}
