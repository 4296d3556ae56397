//! LaTeX in which the text flows and can be edited, with TikZ figures between its paragraphs.

use std::fmt;

use super::tex::Latex;
use super::tikz::{self, Row};
use crate::Scene;
use crate::text::{Font, printable};

const LAYOUT: &str = r"\usepackage[a4paper,margin=25mm]{geometry}";

/// Headings, text and figures. It displays as a file that compiles alone and can also be `\input`.
#[derive(Clone, Debug, Default)]
pub struct Article(String);

impl Article {
    /// Adds a large heading.
    pub fn title(&mut self, text: &str) -> &mut Self {
        self.add(format_args!(r"\section*{{{}}}", Latex(&printable(text), Font::Bold)))
    }

    /// Adds a heading.
    pub fn heading(&mut self, text: &str) -> &mut Self {
        self.add(format_args!(r"\subsection*{{{}}}", Latex(&printable(text), Font::Bold)))
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: &str) -> &mut Self {
        self.add(format_args!(r"{{\raggedright {}\par}}", Latex(&printable(text), Font::Plain)))
    }

    /// Adds lines in which columns line up, if there are any.
    pub fn monospaced(&mut self, lines: &[String]) -> &mut Self {
        if lines.is_empty() {
            return self;
        }
        let line =
            |line: &String| format!("\\mbox{{}}{}\\par\n", Latex(&printable(line), Font::Mono));
        let lines: String = lines.iter().map(line).collect();
        self.add(format_args!("\\begin{{flushleft}}\\small\\ttfamily\n{lines}\\end{{flushleft}}"))
    }

    /// Adds a row of figures with arrows between, if there are any.
    pub fn sequence(&mut self, scenes: impl IntoIterator<Item = Scene>) -> &mut Self {
        match &scenes.into_iter().collect::<Vec<_>>()[..] {
            [] => self,
            row => self.add(format_args!(
                "\\nopagebreak\\medskip{{\\centering\n{}\\par}}\\medskip",
                Row(row)
            )),
        }
    }

    fn add(&mut self, block: fmt::Arguments) -> &mut Self {
        self.0 += &format!("{block}\n\n");
        self
    }
}

impl fmt::Display for Article {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        tikz::file(f, LAYOUT, &self.0)
    }
}
