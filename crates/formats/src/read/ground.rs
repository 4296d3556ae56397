//! Which vertices are the ground, in every format.
//!
//! The first of these that names any vertex decides: the user; `ground=true`; the graph's own
//! `ground` or `root`; a flag such as `isRoot`; and the usual names, as labels or as ids.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use super::Note;
use super::attributes::{Attribute, Attributes};
use super::colour::is_missing;
use crate::drawing::{Draft, USUAL_GROUND};
use crate::error::{Cause, Fault, quote};
use crate::read::rows::MAX_WIDTH;

const HOW: &str = "give each vertex on the ground the attribute ground=true, or use --ground";

const FLAGS: [&str; 5] = ["root", "isroot", "isground", "onground", "grounded"];

/// A vertex in a format that describes its vertices.
pub struct Node {
    pub id: Rc<str>,
    /// Where it is first mentioned.
    pub span: Range<usize>,
    pub attributes: Attributes,
}

/// What a file says of its ground.
#[derive(Clone, Copy)]
pub struct GroundHints<'a> {
    /// The format's own names for the ground.
    pub usual: &'a [&'a str],
    /// The vertices that the picture as a whole names.
    pub named: &'a [Attribute],
    pub nodes: &'a [Node],
}

impl<'a> GroundHints<'a> {
    pub const NONE: GroundHints<'static> = GroundHints::usual(&USUAL_GROUND);

    pub const fn usual(usual: &'a [&'a str]) -> Self {
        Self { usual, named: &[], nodes: &[] }
    }
}

pub fn is_misspelt(name: &str) -> bool {
    name.eq_ignore_ascii_case("ground") && name != "ground"
}

pub fn unknown(name: &str) -> Fault {
    let fault = Fault::from(Cause::UnknownGround(quote(name)));
    if name.starts_with('(') { fault.help("write a tuple without commas, as (0 1)") } else { fault }
}

/// The ids of the ground. `misspelt` is where a name such as `Ground` stands.
pub fn choose(
    given: &[String],
    hints: GroundHints,
    draft: &Draft,
    misspelt: Option<Range<usize>>,
) -> Result<(Vec<String>, Option<Note>), Fault> {
    let ids = |is_ground: &dyn Fn(&Node) -> bool| -> Vec<String> {
        hints.nodes.iter().filter(|node| is_ground(node)).map(|node| node.id.to_string()).collect()
    };
    let labelled = |name: &str| ids(&|node| node.label().is_some_and(|label| label.value == name));
    let look_up = |name: &str| match draft.find(name) {
        None if draft.len() > 0 => Some(labelled(name)).filter(|ids| !ids.is_empty()),
        _ => Some(vec![name.to_owned()]),
    };
    let note = |id: &String| Note::GroundIs(quote(id));

    if !given.is_empty() {
        let found = given.iter().map(|name| look_up(name).ok_or_else(|| unknown(name)));
        let shadowed = |name: &&String| {
            draft.find(name).is_some() && labelled(name).iter().any(|id| id != *name)
        };
        return Ok((
            found.collect::<Result<Vec<_>, _>>()?.concat(),
            given.iter().find(shadowed).map(note),
        ));
    }
    for mark in hints.nodes.iter().filter_map(|node| node.attributes.get("ground")) {
        if truth(mark).is_none() && !is_missing(&mark.value) {
            return Err(mark.expected("true or false"));
        }
    }
    let marked = ids(&|node| node.mark() == Some(true));
    if !marked.is_empty() {
        return Ok((marked, None));
    }
    let named = hints.named.iter().map(|name| {
        look_up(&name.value).ok_or_else(|| name.expected("a vertex as the ground").help(HOW))
    });
    let mut ground = named.collect::<Result<Vec<_>, _>>()?.concat();
    if hints.named.iter().any(|named| named.name == "ground") {
        return Ok((ground, None));
    }
    ground.extend(ids(&Node::is_flagged));
    let called_ground = ids(&|node| node.mark().is_none() && node.is_called_ground());
    if ground.is_empty() {
        ground = called_ground;
        if let Some(span) = misspelt {
            let cause = Cause::Ambiguous("the ground's usual name is `ground` in lower case");
            return Err(cause.at(span).help("write it so, or name it with --ground"));
        }
        ground.extend(zeros(hints, ground.is_empty())?);
    } else if let Some(rival) = called_ground.iter().find(|id| !ground.contains(id)) {
        let node = hints.nodes.iter().find(|node| *node.id == **rival).expect("it is a node's id");
        let cause = Cause::Ambiguous("this vertex is called the ground, but another is the root");
        return Err(cause.at(node.span.clone()).help(HOW));
    }
    let is_surprise = draft.find("0").is_some() && !ground.iter().any(|id| id == "0");
    let note = ground
        .first()
        .filter(|id| is_surprise && **id != "ground" && !hints.nodes.is_empty())
        .map(note);
    Ok((ground, note))
}

/// The vertices that are the ground by being called `0`, or whatever else the format calls it.
/// igraph and Gephi number their vertices, so an id counts only where no label says otherwise.
fn zeros(hints: GroundHints, is_needed: bool) -> Result<Vec<String>, Fault> {
    if hints.nodes.is_empty() {
        return Ok(hints.usual.iter().map(|&name| name.to_owned()).collect());
    }
    let unmarked = || hints.nodes.iter().filter(|node| node.mark().is_none());
    let is_zero = |label: &Attribute| label.value == "0";
    let by_id = unmarked().find(|node| &*node.id == "0");
    if let Some(node) = by_id.filter(|node| node.label().is_none_or(is_zero)) {
        return Ok(vec![node.id.to_string()]);
    }
    let mut labels = HashSet::new();
    let are_names = unmarked().all(|node| {
        node.label()
            .is_some_and(|label| label.value.len() > MAX_WIDTH || labels.insert(&label.value))
    });
    let by_label = unmarked().find(|node| are_names && node.label().is_some_and(is_zero));
    match by_label.and_then(Node::label) {
        Some(label) if label.name != "name" && by_id.is_some() && is_needed => {
            let cause = Cause::Ambiguous("this vertex has the label 0, but another has the id 0");
            Err(cause.at(label.span.clone()).help(HOW))
        }
        _ => Ok(by_label
            .or(by_id.filter(|_| is_needed))
            .map(|n| n.id.to_string())
            .into_iter()
            .collect()),
    }
}

impl Node {
    /// Graphviz writes `\N` for a label that is the id.
    fn label(&self) -> Option<&Attribute> {
        let mut labels = ["name", "label"].into_iter().filter_map(|key| self.attributes.get(key));
        labels.find(|label| label.value != "\\N")
    }

    fn mark(&self) -> Option<bool> {
        self.attributes.get("ground").and_then(truth)
    }

    /// By its id, its label, or an attribute such as `type=ground`.
    fn is_called_ground(&self) -> bool {
        &*self.id == "ground"
            || self.attributes.iter().any(|a| a.value.eq_ignore_ascii_case("ground"))
    }

    fn is_flagged(&self) -> bool {
        self.attributes.iter().any(|attribute| {
            match &*attribute.name.replace(['_', '-', ' '], "") {
                "type" | "kind" | "role" => attribute.value.eq_ignore_ascii_case("root"),
                name => FLAGS.contains(&name) && truth(attribute) == Some(true),
            }
        })
    }
}

pub fn truth(attribute: &Attribute) -> Option<bool> {
    let is =
        |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(&attribute.value));
    is(["true", "yes", "1", "1.0"])
        .then_some(true)
        .or(is(["false", "no", "0", "0.0"]).then_some(false))
}
