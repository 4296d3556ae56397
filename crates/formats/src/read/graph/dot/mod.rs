//! Graphviz's DOT language: its grammar. Open subgraphs are on a stack of our own.

mod model;
mod tokens;

use model::{Model, Operand};
use tokens::{Id, Tokens};

use crate::error::{Fault, invalid};
use crate::read::attributes::{Attribute, Attributes};
use crate::read::{Collector, Note};

pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    let (mut tokens, mut allowance) = (Tokens::new(text)?, model::allowance(text));
    while collector.is_empty() || !tokens.at_end() {
        let (strict, directed) = header(&mut tokens)?;
        let model = Model::new(strict, directed, &mut allowance);
        let model = Parser { tokens: &mut tokens, model, directed }.body()?;
        if model.merged {
            collector.note(Note::MergedEdges);
        }
        model.graph.finish(collector)?;
        tokens.eat(";")?;
    }
    Ok(())
}

/// Whether the text starts as a graph does.
pub fn is_dot(text: &str) -> bool {
    Tokens::new(text).is_ok_and(|mut tokens| opening(&mut tokens).is_ok() && tokens.at("{"))
}

/// Reads up to the first brace, and says whether the graph is strict and directed.
fn opening(tokens: &mut Tokens) -> Result<(bool, bool), Fault> {
    let strict = tokens.eat("strict")?;
    let directed = tokens.eat("digraph")?;
    if !directed {
        tokens.require("graph", "`graph` or `digraph`")?;
    }
    tokens.id()?;
    Ok((strict, directed))
}

fn header(tokens: &mut Tokens) -> Result<(bool, bool), Fault> {
    let kind = opening(tokens)?;
    tokens.require("{", "`{`")?;
    Ok(kind)
}

struct Parser<'a, 'b> {
    tokens: &'b mut Tokens<'a>,
    model: Model<'b>,
    directed: bool,
}

impl<'a, 'b> Parser<'a, 'b> {
    /// Reads the statements of a graph, and its closing brace.
    fn body(mut self) -> Result<Model<'b>, Fault> {
        // The statement being read, and for each open subgraph the one that it interrupted.
        let (mut chain, mut interrupted) = (Vec::new(), Vec::new());
        loop {
            if chain.is_empty() && self.tokens.eat("}")? {
                let Some(outer) = interrupted.pop() else { return Ok(self.model) };
                chain = outer;
                chain.push(self.model.close());
            } else if chain.is_empty() && (self.tokens.eat(";")? || self.defaults()?) {
                continue;
            } else if self.open_subgraph()? {
                interrupted.push(std::mem::take(&mut chain));
                continue;
            } else {
                let what = if chain.is_empty() { "a statement or `}`" } else { "a vertex" };
                let id = self.tokens.require_id(what)?;
                if chain.is_empty() && self.tokens.eat("=")? {
                    let attribute = self.value(&id)?;
                    self.model.describe_graph(Attributes::new([attribute])?)?;
                    continue;
                }
                chain.push(self.vertices(id)?);
            }
            if !self.link()? {
                let span = self.tokens.span();
                let attributes = self.attributes()?;
                self.model.statement(&std::mem::take(&mut chain), attributes, span)?;
            }
        }
    }

    /// Reads a statement such as `edge [color=red]`, if one is next.
    fn defaults(&mut self) -> Result<bool, Fault> {
        let kinds = ["graph", "node", "edge"];
        let Some(kind) = kinds.into_iter().find(|kind| self.tokens.at(kind)) else {
            return Ok(false);
        };
        let misuse = self.tokens.expected("a vertex, or `[` after this word");
        self.tokens.eat(kind)?;
        if !self.tokens.at("[") {
            return Err(misuse);
        }
        let attributes = self.attributes()?;
        match kind {
            "graph" => self.model.describe_graph(attributes)?,
            "node" => self.model.describe_later_nodes(attributes)?,
            _ => self.model.describe_later_edges(attributes)?,
        }
        Ok(true)
    }

    fn open_subgraph(&mut self) -> Result<bool, Fault> {
        let span = self.tokens.span();
        let name = match self.tokens.eat("subgraph")? {
            true => self.tokens.id()?,
            false if self.tokens.at("{") => None,
            false => return Ok(false),
        };
        self.tokens.require("{", "`{`")?;
        self.model.open(name.map(|id| id.text.into_owned()), span)?;
        Ok(true)
    }

    /// Vertices with commas between them. Ports say only where on a vertex an edge is drawn.
    fn vertices(&mut self, mut id: Id<'a>) -> Result<Operand, Fault> {
        let mut nodes = Vec::new();
        loop {
            nodes.push(self.model.mention(&id.text, id.span));
            for _ in 0..2 {
                if self.tokens.eat(":")? {
                    self.tokens.require_id("a port")?;
                }
            }
            if !self.tokens.eat(",")? {
                return Ok(Operand::Nodes(nodes));
            }
            id = self.tokens.require_id("a vertex")?;
        }
    }

    fn link(&mut self) -> Result<bool, Fault> {
        let (right, wrong, kind) =
            if self.directed { ("->", "--", "digraph") } else { ("--", "->", "graph") };
        if self.tokens.at(wrong) {
            let fault = invalid(format!("a {kind} has no `{wrong}`"), self.tokens.span());
            return Err(fault.help(format!("write `{right}`")));
        }
        self.tokens.eat(right)
    }

    /// Any number of lists in brackets.
    fn attributes(&mut self) -> Result<Attributes, Fault> {
        let mut attributes = Vec::new();
        while self.tokens.eat("[")? {
            while !self.tokens.eat("]")? {
                let name = self.tokens.require_id("an attribute or `]`")?;
                self.tokens.require("=", "`=`, as in [color=red]")?;
                attributes.push(self.value(&name)?);
                let _separated = self.tokens.eat(",")? || self.tokens.eat(";")?;
            }
        }
        Attributes::new(attributes)
    }

    fn value(&mut self, name: &Id) -> Result<Attribute, Fault> {
        let value = self.tokens.require_id("a value")?;
        let text = match &*name.text {
            "label" if self.tokens.is_html(&value) => "".into(),
            "label" => label_text(&value.text).into(),
            _ => value.text,
        };
        let mut attribute = Attribute::new(&name.text, &text, value.span);
        // Graphviz merges edges only by a `key` in lower case, and compares its spaces too.
        if attribute.name == "key" {
            (attribute.name, attribute.value) = (name.text.to_string(), text.into_owned());
        }
        Ok(attribute)
    }
}

/// A label on one line, as Graphviz shows it.
fn label_text(label: &str) -> String {
    let spaced = |part: &str| {
        ["\\n", "\\l", "\\r"].iter().fold(part.to_owned(), |part, end| part.replace(end, " "))
    };
    label.split("\\\\").map(spaced).collect::<Vec<_>>().join("\\").replace("&amp;", "&")
}
