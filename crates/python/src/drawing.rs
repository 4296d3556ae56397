//! Drawings: making, reading, cutting, writing and drawing them.

use hackenbush::{
    EdgeId, Figure, Format, Layout, Player, Position, ReadOptions, Scene, Theme, example, examples,
    parse_cut, read, write,
};
use pyo3::prelude::*;

use crate::errors::{bad_input, bad_input_at, unplayable, unreadable};

#[pyclass(frozen, module = "hackenbush._native")]
pub struct Drawing(pub hackenbush::Drawing);

/// The package's `Look`.
#[derive(FromPyObject)]
struct Look {
    highlight: Vec<u32>,
    caption: Option<String>,
    edge_numbers: bool,
    vertex_names: bool,
    theme: String,
}

impl Drawing {
    pub fn position(&self) -> PyResult<Position> {
        self.0.position().map_err(unplayable)
    }
}

#[pymethods]
impl Drawing {
    #[staticmethod]
    fn empty() -> Self {
        Self(hackenbush::Drawing::builder().build())
    }

    #[staticmethod]
    fn from_stalks(text: &str) -> PyResult<Self> {
        hackenbush::Drawing::from_stalks(text).map(Self).map_err(unreadable)
    }

    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Self> {
        hackenbush::Drawing::from_json(text).map(Self).map_err(unreadable)
    }

    #[staticmethod]
    fn example(name: &str) -> PyResult<Self> {
        let found = example(name).map_err(|error| bad_input_at(&error, Some(&error.help()), None));
        Ok(Self(found?.drawing()))
    }

    #[staticmethod]
    fn examples() -> Vec<(&'static str, &'static str)> {
        examples().iter().map(|example| (example.name(), example.description())).collect()
    }

    /// The drawings, and the reader's notes.
    #[staticmethod]
    fn read(
        py: Python,
        data: &[u8],
        format: Option<&str>,
        file_name: Option<String>,
        ground: Vec<String>,
    ) -> PyResult<(Vec<Self>, Vec<String>)> {
        let format = format.map(str::parse::<Format>).transpose().map_err(bad_input)?;
        let mut options = ReadOptions::default().format(format).ground(ground);
        options.file_name = file_name;
        let reading = py.detach(|| read(data, &options)).map_err(unreadable)?;
        let notes = reading.notes.iter().map(ToString::to_string).collect();
        Ok((reading.drawings.into_iter().map(Self).collect(), notes))
    }

    /// The text, and what it does not keep.
    fn write(&self, py: Python, format: &str) -> PyResult<(String, Vec<String>)> {
        let format = format.parse().map_err(bad_input)?;
        let written = py.detach(|| write(&self.0, format));
        let written = written.map_err(|error| bad_input_at(&error, error.help(), None))?;
        Ok((written.text, written.losses.iter().map(ToString::to_string).collect()))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn check(&self) -> PyResult<()> {
        self.position().map(drop)
    }

    fn edge_count(&self) -> usize {
        self.0.edge_count()
    }

    fn edges(&self) -> Vec<(String, String, String)> {
        let spelt = self.0.edges().map(|edge| {
            let paint = edge.stalk.map_or_else(|| edge.colour.to_string(), ToString::to_string);
            let [from, to] = edge.ends;
            (from.into_owned(), to.into_owned(), paint)
        });
        spelt.collect()
    }

    fn ground(&self) -> Vec<String> {
        self.0.ground().map(Into::into).collect()
    }

    fn title(&self) -> Option<&str> {
        self.0.title()
    }

    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    fn cuts(&self) -> Vec<String> {
        self.0.moves().iter().map(ToString::to_string).collect()
    }

    fn standing(&self) -> PyResult<Vec<u32>> {
        Ok(self.position()?.standing().map(EdgeId::number).collect())
    }

    /// The edges that do not reach the ground before any cut.
    fn fallen(&self) -> PyResult<Vec<u32>> {
        let start = self.0.start().map_err(unplayable)?;
        let edges = (0..start.edge_count()).map(EdgeId::from_index);
        Ok(edges.filter(|&edge| !start.stands(edge)).map(EdgeId::number).collect())
    }

    /// Blue's, then Red's.
    fn legal_edges(&self) -> PyResult<[Vec<u32>; 2]> {
        let position = self.position()?;
        let legal = |player| position.legal_edges(player).into_iter().map(EdgeId::number).collect();
        Ok(Player::BOTH.map(legal))
    }

    fn under(&self, rules: &str) -> PyResult<Self> {
        Ok(Self(self.0.clone().with_rules(rules.parse().map_err(bad_input)?)))
    }

    fn after(&self, cuts: Vec<String>) -> PyResult<Self> {
        let cuts = cuts.iter().map(|cut| parse_cut(cut).map_err(unreadable));
        let moves = [self.0.moves().to_vec(), cuts.collect::<PyResult<_>>()?].concat();
        Ok(Self(self.0.clone().with_moves(self.0.first(), moves)))
    }

    fn negative(&self) -> Self {
        Self(self.0.negative())
    }

    fn plus(&self, py: Python, other: &Self) -> PyResult<Self> {
        py.detach(|| hackenbush::Drawing::sum([&self.0, &other.0])).map(Self).map_err(bad_input)
    }

    fn times(&self, py: Python, count: i64) -> PyResult<Self> {
        py.detach(|| self.0.times(count)).map(Self).map_err(bad_input)
    }

    fn graft(&self, py: Python, vertex: &str, top: &Self) -> PyResult<Self> {
        py.detach(|| self.0.graft(vertex, &top.0)).map(Self).map_err(bad_input)
    }

    fn figure(&self, py: Python, look: Look, tikz: bool) -> PyResult<String> {
        let theme = theme(&look.theme)?;
        let position = self.position()?;
        Ok(py.detach(|| {
            let layout = Layout::new(&self.0);
            let mut figure = Figure::new(&layout)
                .showing(&position)
                .theme(theme)
                .highlight(look.highlight.into_iter().filter_map(EdgeId::from_number))
                .edge_numbers(look.edge_numbers)
                .vertex_names(look.vertex_names);
            if let Some(caption) = look.caption {
                figure = figure.caption(caption);
            }
            let scene = figure.scene();
            if tikz { scene.to_tikz() } else { scene.carrying(&self.0).to_svg() }
        }))
    }
}

pub fn theme(name: &str) -> PyResult<Theme> {
    match name {
        "light" => Ok(Theme::Light),
        "dark" => Ok(Theme::Dark),
        "print" => Ok(Theme::Print),
        _ => Err(bad_input("the themes are light, dark and print")),
    }
}

pub fn written(scene: &Scene, tikz: bool) -> String {
    if tikz { scene.to_tikz() } else { scene.to_svg() }
}
