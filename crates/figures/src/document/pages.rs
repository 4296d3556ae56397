//! Breaking a document into pages, and writing them.

use super::{Band, Document};
use crate::Scene;
use crate::geometry::{Xy, xy};
use crate::scene::{Item, Text};
use crate::text::Font;
use crate::write::Tikz;

const PAGE_MARGIN: f64 = 54.0;
const STRIP_MARGIN: f64 = 20.0;

/// The size of a document's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    fn size(self) -> Xy {
        match self {
            Self::A4 => xy(595.28, 841.89),
            Self::Letter => xy(612.0, 792.0),
        }
    }

    pub(super) fn text_size(self) -> Xy {
        self.size() - xy(PAGE_MARGIN, PAGE_MARGIN) * 2.0
    }
}

impl Document {
    /// The pages, numbered if there are several. There is at least one.
    pub fn pages(&self) -> Vec<Scene> {
        let room = self.paper.text_size().y;
        let (mut starts, mut used) = (vec![0], 0.0);
        let mut index = 0;
        for group in self.bands.chunk_by(|band, _| band.stays_with_next && !band.ends_page) {
            let whole: f64 = group.iter().map(|band| band.space + band.height).sum();
            for (place, band) in group.iter().enumerate() {
                let needed =
                    if place == 0 && whole <= room { whole } else { band.space + band.height };
                if index > 0 && (used + needed > room || self.bands[index - 1].ends_page) {
                    starts.push(index);
                    used = 0.0;
                }
                used += band.height + if used > 0.0 { band.space } else { 0.0 };
                index += 1;
            }
        }
        let (size, ends) = (self.paper.size(), starts[1..].iter().copied().chain([index]));
        let page = |(number, (&start, end)): (usize, (&usize, usize))| {
            let mut page = Scene { size, ..self.stack(&self.bands[start..end], PAGE_MARGIN) };
            let footer =
                Text::new(&number.to_string(), Font::Plain, 8.5, self.theme.colours().quiet);
            let footer = footer.centred_at(xy(size.x / 2.0, size.y - 0.6 * PAGE_MARGIN));
            page.items.extend((starts.len() > 1).then_some(Item::Text(footer)));
            page
        };
        (1..).zip(starts.iter().zip(ends)).map(page).collect()
    }

    /// The whole document as one scene, as tall as it needs to be.
    pub fn strip(&self) -> Scene {
        self.stack(&self.bands, STRIP_MARGIN)
    }

    /// The pages as a LaTeX file.
    pub fn to_tikz(&self) -> String {
        Tikz(&self.pages()).to_string()
    }

    /// The pages as a PDF file.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self) -> Vec<u8> {
        crate::write::pdf(&self.pages())
    }

    fn stack(&self, bands: &[Band], margin: f64) -> Scene {
        let (mut items, mut top) =
            (Vec::new(), margin - bands.first().map_or(0.0, |band| band.space));
        for band in bands {
            top += band.space;
            items.extend(band.items.iter().map(|item| item.clone().placed(xy(margin, top), 1.0)));
            top += band.height;
        }
        let size = xy((self.paper.text_size().x + 2.0 * margin).ceil(), (top + margin).ceil());
        let (paper, title) = (self.theme.colours().paper, self.title.clone());
        Scene { size, paper, items, ground: size.y, title, source: None }
    }
}
