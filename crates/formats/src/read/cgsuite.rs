//! CGSuite's strings, such as `l(l;rl)` and `:Geeee:G`.
//!
//! ```text
//! picture = vertex growth (";" vertex growth)*
//! growth  = nothing | edge vertex growth | "(" growth (";" growth)* ")"
//! vertex  = "."? (":" name)?
//! ```
//!
//! The first vertex is the ground. A `;` outside all parentheses starts from a new vertex.

use std::collections::HashMap;
use std::ops::Range;

use hackenbush_core::{Colour, Rules};

use super::Collector;
use super::attributes::Attribute;
use super::colour::Paint;
use super::ground::GroundHints;
use super::rows::{self, Field};
use crate::error::{Cause, Fault, invalid};

/// The longest name, in bytes. Each edge at a vertex looks its name up.
const LONGEST_NAME: usize = 256;

pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    for line in lines(text) {
        let (string, rules) = call(line)?.unwrap_or((unquoted(line), Rules::Normal));
        let graph = Parser::parse(string)?;
        let names = graph.names();
        for (ends, colour) in graph.edges {
            collector.edge(ends.map(|end| &*names[end]), Paint::Colour(colour), line.span())?;
        }
        let named = [Attribute::new("ground", &names[0], line.span())];
        let drawing = collector.finish(GroundHints { named: &named, ..GroundHints::NONE })?;
        collector.push(drawing.with_rules(rules));
    }
    Ok(())
}

/// Whether every line is a call, or a string that hangs together and cannot be an edge like `l;r`.
pub fn is_cgsuite(text: &str) -> bool {
    let is_string = |line: Field| {
        let is_bare = !line.text.contains([' ', '\t', ',']) || line.text.contains(['(', '{']);
        let is_whole = |graph: Parser| !graph.edges.is_empty() && !graph.has_parts;
        is_bare && Parser::parse(unquoted(line)).is_ok_and(is_whole)
    };
    let mut lines = lines(text).peekable();
    lines.peek().is_some() && lines.all(|line| !matches!(call(line), Ok(None)) || is_string(line))
}

fn lines(text: &str) -> impl Iterator<Item = Field<'_>> {
    rows::filled(text).filter(|line| !line.text.starts_with("//"))
}

/// The string and the rules of a line such as `g := game.graph.Hackenbush("lr").CanonicalForm;`.
fn call(line: Field<'_>) -> Result<Option<(Field<'_>, Rules)>, Fault> {
    let Some((before, after)) = line.text.split_once("Hackenbush(") else { return Ok(None) };
    let after = line.after(line.text.len() - after.len());
    let Some((string, length)) = quoted(after.trim()) else {
        return Ok(None);
    };
    let before = before.split_once(":=").map_or(before, |(_, value)| value).trim_start();
    let after = after.trim().after(length).trim();
    let after = after.head(after.text.find("//").unwrap_or(after.text.len())).trim();
    let members =
        after.text.trim_end_matches(';').strip_prefix(')').filter(|members| {
            members.bytes().all(|byte| byte == b'.' || byte.is_ascii_alphabetic())
        });
    // Anything else, such as a sign or a second term, would make another game.
    let rules = match (before.strip_prefix("game.graph.").unwrap_or(before), members) {
        ("", Some(members)) if members.contains("Misere") => Rules::Misere,
        ("", Some(_)) => Rules::Normal,
        ("Childish", Some(members)) if !members.contains("Misere") => Rules::Childish,
        _ => {
            let help = "give one call a line; `(…;…)` puts pictures side by side";
            return Err(line.expected("one call of Hackenbush or ChildishHackenbush").help(help));
        }
    };
    Ok(Some((string, rules)))
}

/// The inside of the string that a text starts with, and the string's whole length.
fn quoted(text: Field<'_>) -> Option<(Field<'_>, usize)> {
    let length = text.text.strip_prefix('"')?.find('"')?;
    Some((text.after(1).head(length), length + 2))
}

fn unquoted(line: Field<'_>) -> Field<'_> {
    quoted(line).filter(|&(_, length)| length == line.text.len()).map_or(line, |(inside, _)| inside)
}

#[derive(Default)]
struct Parser<'a> {
    rest: &'a str,
    /// Where the string ends in the input.
    end: usize,
    vertices: Vec<Option<&'a str>>,
    named: HashMap<&'a str, usize>,
    edges: Vec<([usize; 2], Colour)>,
    /// Whether there is a `;` outside all parentheses.
    has_parts: bool,
}

impl<'a> Parser<'a> {
    fn parse(string: Field<'a>) -> Result<Self, Fault> {
        let mut parser = Self { rest: string.text, end: string.span().end, ..Self::default() };
        parser.picture()?;
        Ok(parser)
    }

    fn picture(&mut self) -> Result<(), Fault> {
        // The vertex at each open parenthesis, and where that is written.
        let mut forks = Vec::new();
        // Nothing grows straight after `)`.
        let mut tip = Some(self.vertex()?);
        while let Some((sign, span)) = self.sign() {
            tip = match (sign, tip, forks.last()) {
                ("l", Some(foot), _) => Some(self.grow(foot, Colour::Blue)?),
                ("r", Some(foot), _) => Some(self.grow(foot, Colour::Red)?),
                ("e", Some(foot), _) => Some(self.grow(foot, Colour::Green)?),
                ("(", Some(fork), _) => {
                    forks.push((fork, span));
                    tip
                }
                (";", _, Some(&(fork, _))) => Some(fork),
                (";", _, None) => {
                    self.has_parts = true;
                    Some(self.vertex()?)
                }
                (")", _, Some(_)) => {
                    forks.pop();
                    None
                }
                (")", _, None) => return Err(invalid("this `)` closes nothing", span)),
                (_, None, _) => {
                    let help = "branches do not join again; put this inside one of them";
                    return Err(Cause::expected("`;` or `)`", sign).at(span).help(help));
                }
                _ => {
                    let help = "l is a blue edge, r a red one and e a green one, in lower case";
                    return Err(Cause::expected("an edge or `(`", sign).at(span).help(help));
                }
            };
        }
        forks.pop().map_or(Ok(()), |(_, span)| Err(invalid("this `(` is never closed", span)))
    }

    fn grow(&mut self, foot: usize, colour: Colour) -> Result<usize, Fault> {
        let top = self.vertex()?;
        self.edges.push(([foot, top], colour));
        Ok(top)
    }

    fn vertex(&mut self) -> Result<usize, Fault> {
        self.eat('.');
        let name = self.eat(':').then(|| self.name()).transpose()?;
        let fresh = self.vertices.len();
        let vertex = name.map_or(fresh, |name| *self.named.entry(name).or_insert(fresh));
        self.vertices.extend((vertex == fresh).then_some(name));
        Ok(vertex)
    }

    fn name(&mut self) -> Result<&'a str, Fault> {
        let (sign, span) = self.sign().unwrap_or(("", self.end..self.end));
        if sign != "{" {
            let fault = || Cause::expected("a name", sign).at(span).help("write `:A` or `:{name}`");
            return Some(sign).filter(|sign| !"();:}".contains(sign)).ok_or_else(fault);
        }
        let unclosed = || invalid("this `{` is never closed", span.clone());
        let (name, rest) = self.rest.split_once('}').ok_or_else(unclosed)?;
        if name.len() > LONGEST_NAME {
            return Err(Cause::TooMany { items: "bytes in a name", most: LONGEST_NAME }.at(span));
        }
        self.rest = rest;
        Ok(name)
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    /// The next character that is not a space, and where it is.
    fn sign(&mut self) -> Option<(&'a str, Range<usize>)> {
        let rest = self.rest.trim_start();
        let sign;
        (sign, self.rest) = rest.split_at(rest.chars().next()?.len_utf8());
        Some((sign, self.end - rest.len()..self.end - self.rest.len()))
    }

    /// Vertices without names are numbered from 0, past any numbers that are names.
    fn names(&self) -> Vec<String> {
        let numbers = (0_usize..).map(|number| number.to_string());
        let mut free = numbers.filter(|number| !self.named.contains_key(&**number));
        let names =
            self.vertices.iter().map(|name| name.map(str::to_owned).or_else(|| free.next()));
        names.flatten().collect()
    }
}
