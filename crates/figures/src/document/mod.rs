//! Text and figures, one below the other, on pages or on a strip.

mod pages;
mod row;

use crate::geometry::{Curve, xy};
use crate::scene::{Item, Pen, Text};
use crate::text::{Font, wrap};
use crate::theme::Rgb;
use crate::{Figure, Theme};
pub use pages::Paper;

const BODY_SIZE: f64 = 10.0;
const LINE_SPACING: f64 = 1.45;
const GUTTER: f64 = 14.0;

/// Headings, text and figures, which flow down the pages in the order in which they are added.
///
/// ```
/// use hackenbush_figures::{Document, Figure, Layout, Paper, Theme};
///
/// let dog = Layout::new(&hackenbush_formats::example("dog")?.drawing());
/// let mut sheet = Document::new(Paper::A4, Theme::Print);
/// sheet.title("Homework").paragraph("Find the winning cut.");
/// sheet.grid(&[Figure::new(&dog).edge_numbers(true)], 2, 150.0);
/// sheet.new_page().heading("Answers");
/// assert_eq!(sheet.pages().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document {
    paper: Paper,
    /// That of the text, or of one column.
    width: f64,
    theme: Theme,
    title: Option<String>,
    bands: Vec<Band>,
}

/// A slice across the text's width, which no page break divides.
#[derive(Clone, Debug, Default)]
struct Band {
    items: Vec<Item>,
    height: f64,
    /// The space above it, unless it is first on its page.
    space: f64,
    stays_with_next: bool,
    ends_page: bool,
}

impl Document {
    /// An empty document. Its figures take its theme.
    pub fn new(paper: Paper, theme: Theme) -> Self {
        Self { paper, width: paper.text_size().x, theme, title: None, bands: Vec::new() }
    }

    /// Adds a large heading. The first is also the file's title.
    pub fn title(&mut self, text: &str) -> &mut Self {
        self.title.get_or_insert_with(|| text.to_owned());
        self.prose(text, Font::Bold, 17.0, self.theme.colours().foreground, 20.0)
    }

    /// Adds a heading, which stays on the page of what follows.
    pub fn heading(&mut self, text: &str) -> &mut Self {
        self.prose(text, Font::Bold, 11.0, self.theme.colours().foreground, 15.0)
    }

    /// Adds wrapped text. Line breaks in it are kept.
    pub fn paragraph(&mut self, text: &str) -> &mut Self {
        self.prose(text, Font::Plain, BODY_SIZE, self.theme.colours().foreground, 4.0)
    }

    /// Adds small, grey, wrapped text.
    pub fn note(&mut self, text: &str) -> &mut Self {
        self.prose(text, Font::Plain, 8.5, self.theme.colours().quiet, 4.0)
    }

    /// Adds indented lines in which columns line up. Long lines make them all smaller, and then break.
    pub fn monospaced(&mut self, text: &str) -> &mut Self {
        let (indent, foreground) = (1.5 * BODY_SIZE, self.theme.colours().foreground);
        let room = self.width - indent;
        let widest = text.lines().map(|line| Font::Mono.width(line)).fold(1.0, f64::max);
        let size = (room / widest).clamp(6.0, 9.5);
        let columns = (room / size / Font::Mono.width(" ") + 1e-6) as usize;
        let mut lines = Vec::new();
        for line in text.lines() {
            let letters: Vec<char> = line.chars().chain(line.is_empty().then_some(' ')).collect();
            lines.extend(letters.chunks(columns).map(String::from_iter));
        }
        let lines = lines.iter().map(|line| Text::new(line, Font::Mono, size, foreground));
        self.together(|document| document.lines(lines, indent, 6.0))
    }

    /// Adds a thin line across the page.
    pub fn rule(&mut self) -> &mut Self {
        let colours = self.theme.colours();
        let line = Curve::line(xy(0.0, 0.0), xy(self.width, 0.0));
        let items = vec![Item::Stroke(line, Pen::solid(colours.faded(colours.foreground), 0.6))];
        self.bands.push(Band { items, height: 2.0, space: 9.0, ..Band::default() });
        self
    }

    /// Adds figures in rows of `columns`, from 1 to 12. Each is shrunk, if need be, to fit its
    /// column and to be about `height` points tall. The grounds in a row are level.
    pub fn grid(&mut self, figures: &[Figure], columns: usize, height: f64) -> &mut Self {
        let columns = columns.clamp(1, 12);
        for figures in figures.chunks(columns) {
            self.bands.push(row::grid(self, figures, columns, height));
        }
        self
    }

    /// Adds a row of figures on one scale, at most about `height` points tall, with arrows between.
    pub fn sequence(&mut self, figures: &[Figure], height: f64) -> &mut Self {
        for figures in figures.chunks(6) {
            self.bands.push(row::sequence(self, figures, height));
        }
        self
    }

    /// Keeps all that `add` adds on one page, if it fits on one.
    pub fn together(&mut self, add: impl FnOnce(&mut Self)) -> &mut Self {
        let first = self.bands.len();
        add(self);
        self.bands[first..].iter_mut().rev().skip(1).for_each(|band| band.stays_with_next = true);
        self
    }

    /// Sets what `left` and `right` add in two equal columns, which no page break divides. Each
    /// should be shorter than a page.
    pub fn side_by_side(
        &mut self,
        left: impl FnOnce(&mut Self),
        right: impl FnOnce(&mut Self),
    ) -> &mut Self {
        let width = (self.width - GUTTER) / 2.0;
        let mut columns = [(); 2].map(|()| Self { width, ..Self::new(self.paper, self.theme) });
        left(&mut columns[0]);
        right(&mut columns[1]);
        let mut both = Band { space: 10.0, ..Band::default() };
        for (column, indent) in columns.into_iter().zip([0.0, width + GUTTER]) {
            let mut top = -column.bands.first().map_or(0.0, |band| band.space);
            for band in column.bands {
                let corner = xy(indent, top + band.space);
                both.items.extend(band.items.into_iter().map(|item| item.placed(corner, 1.0)));
                top = corner.y + band.height;
            }
            both.height = both.height.max(top);
        }
        self.bands.push(both);
        self
    }

    /// Starts a new page, unless this one is empty.
    pub fn new_page(&mut self) -> &mut Self {
        if let Some(last) = self.bands.last_mut() {
            last.ends_page = true;
        }
        self
    }

    fn prose(&mut self, text: &str, font: Font, size: f64, colour: Rgb, space: f64) -> &mut Self {
        let lines = wrap(text, font, self.width / size);
        self.lines(lines.iter().map(|line| Text::new(line, font, size, colour)), 0.0, space);
        self
    }

    fn lines(&mut self, lines: impl Iterator<Item = Text>, indent: f64, mut space: f64) {
        for line in lines {
            let (height, stays_with_next) = (LINE_SPACING * line.size, line.font == Font::Bold);
            let items = vec![Item::Text(Text { at: xy(indent, line.size), ..line })];
            let space = std::mem::take(&mut space);
            self.bands.push(Band { items, height, space, stays_with_next, ends_page: false });
        }
    }
}
