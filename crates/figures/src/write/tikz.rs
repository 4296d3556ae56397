//! TikZ, in a file that compiles alone and can also be `\input`.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use super::short::Short;
use super::tex::Latex;
use crate::geometry::Xy;
use crate::scene::{Item, Scene, Text};
use crate::text::Font;
use crate::theme::Rgb;

/// In points.
const ARROW_ROOM: f64 = 30.0;

impl Scene {
    /// The scene as a LaTeX file. It compiles as it is, and `\input` puts just the picture into a
    /// document that has loaded `tikz`, shrunk if the line or the slide is too small for it.
    pub fn to_tikz(&self) -> String {
        Tikz(std::slice::from_ref(self)).to_string()
    }
}

/// Pages of one size.
pub(crate) struct Tikz<'a>(pub &'a [Scene]);

impl fmt::Display for Tikz<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.first().map_or(Xy::ZERO, |page| page.size);
        let [width, height] = [size.x, size.y].map(|side| Short(side + 0.05));
        let layout = format!(
            "\\usepackage[papersize={{{width}bp,{height}bp}},margin=0bp]{{geometry}}\n  \
             \\pagestyle{{empty}}\\topskip=0bp\\def\\hackenbushscale{{1}}"
        );
        let pages: Vec<_> = self.0.chunks(1).map(|page| Row(page).to_string()).collect();
        file(f, &layout, &pages.join("\\newpage\n"))
    }
}

/// Writes `body`, in a document with this `layout` unless it is being read into another.
pub(super) fn file(f: &mut impl Write, layout: &str, body: &str) -> fmt::Result {
    writeln!(f, r"% Compile this file as it is, or \input it after \usepackage{{tikz}}.")?;
    writeln!(
        f,
        r"% Figures shrink to fit the line or the slide, unless you \def\hackenbushscale{{1}}."
    )?;
    writeln!(f, r"\ifdefined\tikzpicture\else")?;
    writeln!(f, r"  \RequirePackage{{fix-cm}}\documentclass{{article}}\usepackage{{tikz}}")?;
    writeln!(f, "  {layout}")?;
    writeln!(f, r"  \def\hackenbushend{{\end{{document}}}}\begin{{document}}")?;
    writeln!(f, r"\fi")?;
    writeln!(f, r"{body}\csname hackenbushend\endcsname")
}

/// Figures on one ground, with arrows between, which LaTeX shrinks to the room that it has.
pub(super) struct Row<'a>(pub &'a [Scene]);

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.0.iter().map(|scene| scene.size.x + ARROW_ROOM).sum::<f64>() - ARROW_ROOM;
        let height = self.0.iter().map(|scene| scene.size.y).fold(1.0, f64::max);
        let (width, height) = (Short(width), Short(height));
        writeln!(f, r"\noindent{{\ifdefined\hackenbushscale\else\pgfmathsetmacro\hackenbushscale")?;
        writeln!(f, r"  {{min(1, 0.99*\linewidth/{width}, 0.75*\textheight/{height})}}\fi")?;
        writeln!(f, r"\scalebox{{\hackenbushscale}}{{%")?;
        for (index, scene) in self.0.iter().enumerate() {
            if index > 0 {
                writeln!(
                    f,
                    r"\makebox[{ARROW_ROOM}bp]{{\raisebox{{20bp}}{{$\longrightarrow$}}}}%"
                )?;
            }
            picture(f, scene, if self.0.len() > 1 { scene.ground } else { scene.size.y })?;
        }
        writeln!(f, "}}}}%")
    }
}

fn picture(f: &mut impl Write, scene: &Scene, baseline: f64) -> fmt::Result {
    let options = "x=1bp, y=-1bp, line cap=round, inner sep=0bp";
    writeln!(f, r"\begin{{tikzpicture}}[{options}, baseline=-{}bp]", Short(baseline))?;
    let colour = |item: &Item| match item {
        Item::Stroke(_, pen) => pen.colour,
        Item::Disc { colour, .. } | Item::Text(Text { colour, .. }) => *colour,
    };
    for colour in scene.items.iter().map(colour).chain([scene.paper]).collect::<BTreeSet<_>>() {
        writeln!(f, r"\definecolor{{c{colour}}}{{HTML}}{{{colour}}}")?;
    }
    writeln!(f, r"\useasboundingbox (0,0) rectangle {};", At(scene.size))?;
    if scene.paper != Rgb::WHITE {
        writeln!(f, r"\fill[c{}] (0,0) rectangle {};", scene.paper, At(scene.size))?;
    }
    for item in &scene.items {
        match item {
            Item::Stroke(curve, pen) => {
                write!(f, r"\draw[c{}, line width={}bp", pen.colour, Short(pen.width))?;
                if let Some([dash, gap]) = pen.dashes {
                    write!(
                        f,
                        ", dash pattern=on {}bp off {}bp",
                        Short(dash.max(0.01)),
                        Short(gap)
                    )?;
                }
                let [from, near, far, to] = curve.0.map(At);
                if curve.is_straight() {
                    writeln!(f, "] {from} -- {to};")?;
                } else {
                    writeln!(f, "] {from} .. controls {near} and {far} .. {to};")?;
                }
            }
            Item::Disc { centre, radius, colour } => {
                writeln!(
                    f,
                    r"\fill[c{colour}] {} circle[radius={}bp];",
                    At(*centre),
                    Short(*radius)
                )?;
            }
            Item::Text(text) => node(f, text)?,
        }
    }
    writeln!(f, r"\end{{tikzpicture}}%")
}

fn node(f: &mut impl Write, text: &Text) -> fmt::Result {
    let anchor = if text.centred { "base" } else { "base west" };
    let family = match text.font {
        Font::Plain => r"\normalfont",
        Font::Bold => r"\normalfont\bfseries",
        Font::Mono => r"\ttfamily",
    };
    let (size, words) = (Short(text.size), Latex(&text.text, text.font));
    write!(
        f,
        r"\node[c{}, anchor={anchor}, font=\fontsize{{{size}}}{{{size}}}{family}]",
        text.colour
    )?;
    writeln!(f, " at {} {{{words}}};", At(text.at))
}

struct At(Xy);

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", Short(self.0.x), Short(self.0.y))
    }
}
