//! From a file to its drawing, with every check that its types cannot make.

use std::collections::HashSet;

use hackenbush_core::{Cut, EdgeId, MAX_EDGES, Rules};
use serde::Deserialize;
use serde_json::Value;

use super::{DrawingFile, FORMAT, FileEdge, FileMove, FileVertex, VERSION};
use crate::drawing::{Drawing, DrawingBuilder, Point, UnfoldLimit};
use crate::error::{Cause, Fault, RULES, ReadError, clip, quote};
use crate::word::{self, Letters};

/// The most characters of a message from the JSON parser, which may quote the input.
const MESSAGE_WIDTH: usize = 200;

/// The fields that every version has.
#[derive(Deserialize)]
struct Label {
    format: Option<Value>,
    version: Option<Value>,
}

impl Label {
    fn of(text: &[u8]) -> Option<Self> {
        let label: Self = serde_json::from_slice(text).ok()?;
        (*label.format.as_ref()? == FORMAT).then_some(label)
    }
}

/// The drawing in a file's text.
pub fn read(text: &[u8], unfold_limit: &mut UnfoldLimit) -> Result<Drawing, Fault> {
    match serde_json::from_slice::<DrawingFile>(text) {
        Ok(file) => file.check(unfold_limit),
        Err(error) => {
            // A newer file may have any fields, and its version is the real cause.
            if let Some(version) = Label::of(text).and_then(|label| label.version?.as_u64()) {
                check_version(version)?;
            }
            Err(malformed(&error, text))
        }
    }
}

fn malformed(error: &serde_json::Error, text: &[u8]) -> Fault {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
    let at = (lines.map(<[u8]>::len).sum::<usize>() + error.column()).min(text.len());
    let fault = Cause::Drawing(clip(message, MESSAGE_WIDTH)).at(at.saturating_sub(1)..at);
    if error.is_syntax() {
        return fault.help("the file must be plain JSON, without comments or trailing commas");
    }
    fault
}

fn check_version(version: u64) -> Result<(), Fault> {
    match version {
        0 => Err(invalid("versions start at 1".to_owned())),
        1..=VERSION => Ok(()),
        _ => Err(Fault::from(Cause::NewerVersion { version, newest: VERSION })
            .help("open it with a newer hackenbush")),
    }
}

fn invalid(message: String) -> Fault {
    Cause::Drawing(message).into()
}

impl Drawing {
    /// Reads the text of a drawing file.
    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &mut UnfoldLimit::default())
            .map_err(|fault| fault.locate(text.as_bytes()))
    }
}

impl TryFrom<DrawingFile> for Drawing {
    type Error = ReadError;

    fn try_from(file: DrawingFile) -> Result<Self, ReadError> {
        file.check(&mut UnfoldLimit::default()).map_err(|fault| fault.locate(&[]))
    }
}

impl DrawingFile {
    fn check(self, unfold_limit: &mut UnfoldLimit) -> Result<Drawing, Fault> {
        if self.format != FORMAT {
            return Err(Cause::expected("the format `hackenbush`", &self.format).into());
        }
        check_version(self.version)?;
        let mut builder = Drawing::builder();
        for (number, edge) in (1..).zip(self.edges) {
            builder = edge
                .add_to(builder, unfold_limit)
                .map_err(|fault| within("edges", number, fault))?;
        }
        let placed = placed_names(&self.vertices)?;
        let is_known = |name: &&String| placed.contains(name) || builder.draft.find(name).is_some();
        if let Some(name) = self.ground.iter().flatten().find(|name| !is_known(name)) {
            return Err(invalid(format!("`{}` is on the ground, but is no vertex", quote(name))));
        }
        builder.ground = self.ground;
        for FileVertex { name, x, y } in self.vertices {
            builder = builder.point(name, Point { x, y });
        }
        let moves = (1..).zip(&self.moves);
        let moves = moves.map(|(number, cut)| cut.check().map_err(|f| within("moves", number, f)));
        let moves = moves.collect::<Result<Vec<_>, _>>()?;
        let mut drawing = builder.build().with_moves(self.first.map(Into::into), moves);
        drawing.title = self.title;
        let rules = self.rules.map_or(Ok(Rules::Normal), |name| {
            name.parse().map_err(|_| Cause::expected(&RULES, &name))
        })?;
        Ok(drawing.with_rules(rules))
    }
}

/// Says which item of a list is at fault, since no place in the text is known.
fn within(list: &str, number: usize, fault: Fault) -> Fault {
    fault.reword(|cause| match cause {
        Cause::Drawing(message) => Cause::Drawing(format!("item {number} of `{list}` {message}")),
        other => Cause::Drawing(format!("in item {number} of `{list}`, {other}")),
    })
}

fn placed_names(vertices: &[FileVertex]) -> Result<HashSet<&String>, Fault> {
    let mut names = HashSet::new();
    for (number, FileVertex { name, x, y }) in (1..).zip(vertices) {
        check_range(Point { x: *x, y: *y }).map_err(|fault| within("vertices", number, fault))?;
        if !names.insert(name) {
            return Err(invalid(format!("the vertex `{}` is listed twice", quote(name))));
        }
    }
    Ok(names)
}

fn check_range(point: Point) -> Result<(), Fault> {
    if point.is_in_range() {
        return Ok(());
    }
    Err(invalid(format!("has a coordinate that is not a number within ±{}", Point::FARTHEST)))
}

impl FileEdge {
    fn add_to(
        self,
        builder: DrawingBuilder,
        unfold_limit: &mut UnfoldLimit,
    ) -> Result<DrawingBuilder, Fault> {
        let Self { from, to, colour, stalk, curve } = self;
        curve.into_iter().flatten().try_for_each(check_range)?;
        if builder.draft.len() >= MAX_EDGES {
            return Err(Cause::TooMany { items: "edges", most: MAX_EDGES }.into());
        }
        match (colour, stalk, curve) {
            (Some(colour), None, None) => Ok(builder.edge(&from, &to, colour.into())),
            (Some(colour), None, Some(curve)) => {
                Ok(builder.curved_edge(&from, &to, colour.into(), curve))
            }
            (None, Some(text), _) => {
                let stalk = word::only_word(&text, 0, Letters::Any)?;
                if stalk.is_empty() {
                    return Err(invalid("has a stalk without edges".to_owned()));
                }
                unfold_limit.charge(&stalk)?;
                Ok(builder.bent_stalk([&from, &to], stalk, curve))
            }
            _ => Err(invalid("needs either a `colour` or a `stalk`".to_owned())),
        }
    }
}

impl FileMove {
    fn check(&self) -> Result<Cut, Fault> {
        let edge = EdgeId::from_number(self.edge)
            .ok_or_else(|| invalid("cuts edge 0, but edges are numbered from 1".to_owned()))?;
        let height = self.height.as_ref().map(|text| word::height(text, 0)).transpose()?;
        Ok(Cut { edge, height })
    }
}
