//! The words and signs of DOT.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::invalid;
use crate::error::{Cause, Fault, quote};

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const SIGNS: [&str; 10] = ["--", "->", "{", "}", "[", "]", ";", ",", "=", ":"];

#[derive(PartialEq)]
enum Kind<'a> {
    Id(Cow<'a, str>),
    /// A sign, or a keyword in lower case.
    Fixed(&'static str),
    End,
}

/// A name, a numeral or a string, without its quotes.
pub struct Id<'a> {
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
}

/// A place in a text, with one token read ahead.
pub struct Tokens<'a> {
    text: &'a str,
    kind: Kind<'a>,
    span: Range<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Result<Self, Fault> {
        let mut tokens = Self { text, kind: Kind::End, span: 0..0 };
        tokens.advance()?;
        Ok(tokens)
    }

    /// Where the next token is.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub fn at_end(&self) -> bool {
        self.kind == Kind::End
    }

    pub fn at(&self, fixed: &'static str) -> bool {
        self.kind == Kind::Fixed(fixed)
    }

    pub fn is_html(&self, id: &Id) -> bool {
        self.text[id.span.start..].starts_with('<')
    }

    pub fn eat(&mut self, fixed: &'static str) -> Result<bool, Fault> {
        let found = self.at(fixed);
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    pub fn require(&mut self, fixed: &'static str, what: &'static str) -> Result<(), Fault> {
        if self.eat(fixed)? { Ok(()) } else { Err(self.expected(what)) }
    }

    pub fn id(&mut self) -> Result<Option<Id<'a>>, Fault> {
        let Kind::Id(text) = &mut self.kind else { return Ok(None) };
        let id = Id { text: std::mem::take(text), span: self.span() };
        self.advance()?;
        Ok(Some(id))
    }

    pub fn require_id(&mut self, what: &'static str) -> Result<Id<'a>, Fault> {
        self.id()?.ok_or_else(|| self.expected(what))
    }

    pub fn expected(&self, what: &'static str) -> Fault {
        let fault = Cause::expected(what, &self.text[self.span()]).at(self.span());
        match self.kind {
            Kind::Fixed(word) if KEYWORDS.contains(&word) => {
                fault.help("this is a keyword; to use it as a name, put it in double quotes")
            }
            Kind::End => fault.help("the file may be cut short, or a `}` missing"),
            _ => fault,
        }
    }

    fn advance(&mut self) -> Result<(), Fault> {
        let start = self.past_spaces(self.span.end)?;
        let rest = &self.text[start..];
        let (kind, length) = match SIGNS.iter().find(|sign| rest.starts_with(**sign)) {
            Some(sign) => (Kind::Fixed(sign), sign.len()),
            None if rest.is_empty() => (Kind::End, 0),
            None if rest.starts_with('"') => self.strings(start)?,
            None if rest.starts_with('<') => html(rest, start)?,
            None => bare(rest, start)?,
        };
        (self.kind, self.span) = (kind, start..start + length);
        Ok(())
    }

    /// The first place from `at` that is in no space and no comment.
    fn past_spaces(&self, mut at: usize) -> Result<usize, Fault> {
        loop {
            let rest = self.text[at..].trim_ascii_start();
            at = self.text.len() - rest.len();
            // In `color=#ff0000`, a comment would make a value of the next line's first word.
            let is_value = || self.text[..at].trim_end_matches([' ', '\t']).ends_with('=');
            at += if rest.starts_with("//") || (rest.starts_with('#') && !is_value()) {
                rest.find(['\n', '\r']).unwrap_or(rest.len())
            } else if let Some(inside) = rest.strip_prefix("/*") {
                inside.find("*/").ok_or_else(|| unclosed("comment", "*/", at))? + 4
            } else {
                return Ok(at);
            };
        }
    }

    /// Quoted strings with plus signs between them.
    fn strings(&self, start: usize) -> Result<(Kind<'a>, usize), Fault> {
        let (mut joined, mut at) = (String::new(), start);
        loop {
            let length = unquote(&self.text[at..], &mut joined);
            let end = at + length.ok_or_else(|| unclosed("string", "\"", at))?;
            let plus = self.past_spaces(end)?;
            if !self.text[plus..].starts_with('+') {
                return Ok((Kind::Id(joined.into()), end - start));
            }
            at = self.past_spaces(plus + 1)?;
            if !self.text[at..].starts_with('"') {
                return Err(invalid("`+` joins only quoted strings", plus..plus + 1));
            }
        }
    }
}

fn unclosed(what: &str, end: &str, at: usize) -> Fault {
    invalid(format!("this {what} never ends"), at..at + 1).help(format!("close it with `{end}`"))
}

/// Appends the string that `text` starts with, and gives its length as written. A backslash
/// escapes only a quote or a line end, and two backslashes stay two.
fn unquote(text: &str, string: &mut String) -> Option<usize> {
    let mut rest = &text[1..];
    loop {
        let (plain, special) = rest.split_at(rest.find(['"', '\\'])?);
        string.push_str(plain);
        let (meant, length) = match special.as_bytes() {
            [b'"', ..] => return Some(text.len() - special.len() + 1),
            [_, b'"', ..] => ("\"", 2),
            [_, b'\\', ..] => ("\\\\", 2),
            [_, b'\r', b'\n', ..] => ("", 3),
            [_, b'\n' | b'\r', ..] => ("", 2),
            _ => ("\\", 1),
        };
        string.push_str(meant);
        rest = &special[length..];
    }
}

fn html(text: &str, start: usize) -> Result<(Kind<'_>, usize), Fault> {
    let mut depth = 0_isize;
    let end = text.bytes().position(|byte| {
        depth += isize::from(byte == b'<') - isize::from(byte == b'>');
        depth == 0
    });
    let end = end.ok_or_else(|| unclosed("HTML string", ">", start))?;
    Ok((Kind::Id(text[1..end].into()), end + 1))
}

/// A keyword, a name or a numeral. Graphviz would split `1a` or `a.5` into two names, which is
/// never what was meant.
fn bare(text: &str, start: usize) -> Result<(Kind<'_>, usize), Fault> {
    let is_letter = |sign: char| {
        sign.is_ascii_alphanumeric() || sign == '_' || !(sign.is_ascii() || sign.is_whitespace())
    };
    let mut length = text.chars().next().map_or(0, char::len_utf8);
    for sign in text[length..].chars() {
        let is_link = text[length..].starts_with("--") || text[length..].starts_with("->");
        if is_link || !(is_letter(sign) || matches!(sign, '.' | '-' | '#')) {
            break;
        }
        length += sign.len_utf8();
    }
    let word = &text[..length];
    if let Some(keyword) = KEYWORDS.iter().find(|keyword| keyword.eq_ignore_ascii_case(word)) {
        return Ok((Kind::Fixed(keyword), length));
    }
    let is_name = word.chars().all(is_letter) && !word.as_bytes()[0].is_ascii_digit();
    // A word processor makes one dash of `--`, and curls quotes. Both would pass for letters.
    if (is_name && !word.contains(['–', '—', '−', '→', '“', '”', '‘', '’'])) || is_numeral(word)
    {
        return Ok((Kind::Id(word.into()), length));
    }
    let message = format!("`{}` is not a name or a number in DOT", quote(word));
    let help = "join vertices with `--`, and put any other name in straight double quotes";
    Err(invalid(message, start..start + length).help(help))
}

fn is_numeral(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word).replacen('.', "", 1);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}
