//! The picture that requests carry: a drawing in which everything has a place.

use std::collections::{HashMap, HashSet};

use hackenbush_core::{self as core, EdgeList, Position};
use hackenbush_figures::Layout;
use hackenbush_formats::{
    self as formats, Drawing, Example, PositionError, ReadOptions, parse_stalk,
};
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Kind};
use crate::terms::{Colour, Move, Player, Rules};

/// The most edges in a picture. A browser cannot draw many more at a useful speed.
const MAX_EDGES: usize = 5000;

/// Reading has no budget, so a few bytes of stalk words must not unfold into much more than that.
const MAX_UNFOLDED: usize = 20 * MAX_EDGES;

/// A request gives a name once, but a drawing file repeats it for each of its edges.
const MAX_NAME_BYTES: usize = 1000;

/// A drawing with its game so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a picture")]
pub struct Picture {
    #[serde(default)]
    pub title: String,
    pub dots: Vec<Dot>,
    /// The first is edge 1.
    pub edges: Vec<Edge>,
    pub rules: Rules,
    /// Who makes the first move.
    pub first: Player,
    #[serde(default)]
    pub moves: Vec<Move>,
}

/// A place, on a scale where an edge is about 1 long. `y` is the height above the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A vertex.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Dot {
    pub x: f64,
    pub y: f64,
    pub ground: bool,
    /// No two dots have the same name. One without a name is given a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub name: Option<String>,
}

/// An edge between two dots, which are counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub colour: Colour,
    /// The control points of a cubic Bézier curve. Without them the edge is straight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub curve: Option<[Point; 2]>,
    /// A long or infinite stalk word, read upward. It overrides the colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stalk: Option<String>,
}

impl From<formats::Point> for Point {
    /// Thousandths are finer than any screen shows, and keep links short.
    fn from(point: formats::Point) -> Self {
        let round = |coordinate: f64| (coordinate * 1000.0).round() / 1000.0;
        Self { x: round(point.x), y: round(point.y) }
    }
}

impl Point {
    fn checked(self) -> Result<formats::Point, Failure> {
        let point = formats::Point { x: self.x, y: self.y };
        point.is_in_range().then_some(point).ok_or_else(|| Failure::input("a dot is too far away"))
    }
}

impl Picture {
    /// The picture of `drawing`, which is laid out where it has no places of its own.
    pub fn of(drawing: &Drawing) -> Result<Self, Failure> {
        check_size(drawing.edge_count())?;
        Ok(Self::placed(&Layout::new(drawing).to_drawing(), Point::from))
    }

    /// A built-in picture, whose title is its name with a capital.
    pub fn built_in(example: &Example) -> Result<Self, Failure> {
        let (first, rest) = example.name().split_at(1);
        Self::of(&example.drawing().with_title(first.to_uppercase() + rest))
    }

    /// The picture of a drawing that a page has shared. Its straight edges stay as they were seen,
    /// where a layout would bend them round dots.
    pub fn shared(drawing: &Drawing) -> Result<Self, Failure> {
        check_size(drawing.edge_count())?;
        let is_placed = drawing.vertices().all(|vertex| vertex.point.is_some())
            && drawing.edges().all(|edge| edge.curve.is_some() || edge.ends[0] != edge.ends[1]);
        if is_placed { Ok(Self::placed(drawing, Point::from)) } else { Self::of(drawing) }
    }

    /// The same for a drawing from elsewhere, which is brought to the page's scale and ground level.
    pub fn imported(drawing: &Drawing) -> Result<Self, Failure> {
        check_size(drawing.edge_count())?;
        let layout = Layout::new(drawing);
        let feet = layout.dots().iter().filter(|dot| dot.on_ground).map(|dot| dot.point.y);
        let (level, unit) = (feet.reduce(f64::min).unwrap_or(0.0), layout.unit());
        let place = |formats::Point { x, y }| formats::Point { x: x / unit, y: (y - level) / unit };
        Ok(Self::placed(&layout.to_drawing(), |point| place(point).into()))
    }

    /// The picture of a tracing, which has all its places.
    pub(crate) fn traced(drawing: &Drawing) -> Result<Self, Failure> {
        check_size(drawing.edge_count())?;
        Ok(Self::placed(drawing, Point::from))
    }

    fn placed(drawing: &Drawing, place: impl Fn(formats::Point) -> Point + Copy) -> Self {
        let mut indices = HashMap::new();
        let dots = drawing.vertices().enumerate().map(|(index, vertex)| {
            let Point { x, y } = vertex.point.map_or(Point { x: 0.0, y: 0.0 }, place);
            indices.insert(vertex.name.clone(), index);
            Dot { x, y, ground: vertex.on_ground, name: Some(vertex.name.into_owned()) }
        });
        let dots = dots.collect();
        let edges = drawing.edges().map(|edge| Edge {
            from: indices[&edge.ends[0]],
            to: indices[&edge.ends[1]],
            colour: edge.colour.into(),
            curve: edge.curve.map(|curve| curve.map(place)),
            stalk: edge.stalk.map(ToString::to_string),
        });
        Self {
            title: drawing.title().unwrap_or_default().to_owned(),
            dots,
            edges: edges.collect(),
            rules: drawing.rules().into(),
            first: drawing.first().map_or(Player::Blue, Player::from),
            moves: drawing.moves().iter().map(Move::from).collect(),
        }
    }

    /// The drawing, in which every edge keeps its number.
    pub fn drawing(&self) -> Result<Drawing, Failure> {
        let drawing = self.spelt_out()?;
        if drawing.edge_count() != self.edges.len() {
            let message = "a stalk of up to 10,000 edges must be given as its edges";
            return Err(Failure::new(Kind::Request, message).help("`open` spells it out"));
        }
        Ok(drawing)
    }

    /// The drawing, in which a short stalk word has become its edges.
    pub fn spelt_out(&self) -> Result<Drawing, Failure> {
        check_size(self.edges.len())?;
        let (names, unused) = self.names()?;
        // Naming some ground keeps a dot called `0` from being taken for it.
        let mut builder = Drawing::builder().ground(unused);
        for (dot, name) in self.dots.iter().zip(&names) {
            builder = builder.point(name, Point { x: dot.x, y: dot.y }.checked()?);
            builder = if dot.ground { builder.ground(name) } else { builder };
        }
        let (mut count, mut runs) = (0, 0);
        for edge in &self.edges {
            let (Some(from), Some(to)) = (names.get(edge.from), names.get(edge.to)) else {
                return Err(Failure::new(
                    Kind::Request,
                    "an edge ends at a dot that is not listed",
                ));
            };
            let stalk = edge.stalk.as_deref().map(parse_stalk).transpose()?;
            runs += stalk.as_ref().map_or(0, |stalk| stalk.pieces().len());
            if runs > MAX_UNFOLDED {
                let message = format!("the stalk words have more than {MAX_UNFOLDED} runs in all");
                return Err(Failure::input(message));
            }
            let numbers = stalk.as_ref().map_or(1, numbers_taken);
            let curve = match edge.curve {
                Some([near, far]) => Some([near.checked()?, far.checked()?]),
                None => None,
            };
            count += numbers;
            check_size(count)?;
            builder = match (stalk, curve) {
                _ if numbers == 0 => return Err(Failure::input("the stalk has no edges")),
                (Some(stalk), Some(curve)) => builder.curved_stalk(from, to, stalk, curve),
                (Some(stalk), None) => builder.stalk(from, to, stalk),
                (None, Some(curve)) => builder.curved_edge(from, to, edge.colour.into(), curve),
                (None, None) => builder.edge(from, to, edge.colour.into()),
            };
        }
        let builder = if self.title.is_empty() { builder } else { builder.title(&self.title) };
        let moves = self.moves.iter().map(Move::cut).collect::<Result<Vec<_>, _>>()?;
        let drawing = builder.build().with_rules(self.rules.into());
        Ok(drawing.with_moves(Some(self.first.into()), moves))
    }

    /// The game as it stands.
    pub fn position(&self) -> Result<Position, Failure> {
        position(&self.drawing()?)
    }

    /// Whose turn it is.
    pub fn turn(&self) -> hackenbush_values::Player {
        let first = hackenbush_values::Player::from(self.first);
        if self.moves.len().is_multiple_of(2) { first } else { !first }
    }

    /// A name for each dot, and one that none has.
    fn names(&self) -> Result<(Vec<String>, String), Failure> {
        let mut given = self.dots.iter().filter_map(|dot| dot.name.as_deref());
        if given.clone().any(|name| name.len() > MAX_NAME_BYTES) {
            return Err(Failure::input(format!("a name has more than {MAX_NAME_BYTES} bytes")));
        }
        let mut taken = HashSet::new();
        if !given.all(|name| taken.insert(name)) {
            return Err(Failure::new(Kind::Request, "two dots have the same name"));
        }
        let mut free = (1_u64..).map(|n| n.to_string()).filter(|name| !taken.contains(&**name));
        let names = self.dots.iter().filter_map(|dot| dot.name.clone().or_else(|| free.next()));
        let names = names.collect();
        Ok((names, free.next().unwrap_or_default()))
    }
}

/// How to read text that a request brings.
pub fn read_options() -> ReadOptions {
    ReadOptions::default().most_unfolded(MAX_UNFOLDED)
}

/// The game that `drawing` shows. While someone draws, nothing need touch the ground yet.
pub fn position(drawing: &Drawing) -> Result<Position, Failure> {
    match drawing.position() {
        Err(PositionError::NoGround) if drawing.moves().is_empty() => {
            Ok(Position::new(EdgeList::default()).under(drawing.rules()))
        }
        position => Ok(position?),
    }
}

/// How many edge numbers a stalk word takes.
fn numbers_taken(stalk: &core::Stalk) -> usize {
    Drawing::builder().stalk("foot", "top", stalk.clone()).build().edge_count()
}

fn check_size(edges: usize) -> Result<(), Failure> {
    if edges <= MAX_EDGES {
        return Ok(());
    }
    let message = format!("the picture has more than {MAX_EDGES} edges, which is too many to show");
    Err(Failure::input(message).help("the hackenbush command takes pictures of any size"))
}
