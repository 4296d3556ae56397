//! SVG, with no styles, scripts or ids, so that it can be put inside any page.

use std::fmt::{self, Write};

use super::Markup;
use super::short::Short;
use crate::geometry::{Curve, Xy};
use crate::scene::{Item, Pen, Scene, Text};
use crate::text::{Font, printable};

const PIXELS_PER_POINT: f64 = 96.0 / 72.0;

impl Scene {
    /// The scene as an SVG element, which is also a whole file.
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Scene);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Scene { size, paper, items, title, source, .. } = self.0;
        let [width, height] = [size.x, size.y].map(|side| Short(side * PIXELS_PER_POINT));
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        write!(f, r#"viewBox="0 0 {}" role="img" stroke-linecap="round" "#, Pair(*size))?;
        writeln!(f, r#"font-family="'DejaVu Sans', Verdana, sans-serif">"#)?;
        let title = printable(title.as_deref().unwrap_or("A Hackenbush picture"));
        writeln!(f, "<title>{}</title>", Markup(&title))?;
        if let Some(json) = source {
            // JSON may hold these two as they are, but XML may not.
            let json = json.replace('\u{fffe}', r"\ufffe").replace('\u{ffff}', r"\uffff");
            write!(f, r#"<metadata><drawing xmlns="urn:hackenbush:drawing">"#)?;
            writeln!(f, "{}</drawing></metadata>", Markup(&json))?;
        }
        writeln!(f, r##"<rect width="100%" height="100%" fill="#{paper}"/>"##)?;
        for item in items {
            match item {
                Item::Stroke(curve, pen) => stroke(f, curve, pen)?,
                Item::Disc { centre, radius, colour } => {
                    let [x, y, r] = [centre.x, centre.y, *radius].map(Short);
                    writeln!(f, r##"<circle cx="{x}" cy="{y}" r="{r}" fill="#{colour}"/>"##)?;
                }
                Item::Text(line) => text(f, line)?,
            }
        }
        f.write_str("</svg>\n")
    }
}

fn stroke(f: &mut impl Write, curve: &Curve, pen: &Pen) -> fmt::Result {
    let [from, near, far, to] = curve.0.map(Pair);
    if curve.is_straight() {
        write!(f, r#"<path d="M{from}L{to}""#)?;
    } else {
        write!(f, r#"<path d="M{from}C{near} {far} {to}""#)?;
    }
    write!(f, r##" fill="none" stroke="#{}" stroke-width="{}""##, pen.colour, Short(pen.width))?;
    if let Some([dash, gap]) = pen.dashes {
        write!(f, r#" stroke-dasharray="{} {}""#, Short(dash), Short(gap))?;
    }
    f.write_str("/>\n")
}

fn text(f: &mut impl Write, line: &Text) -> fmt::Result {
    let [x, y, size] = [line.at.x, line.at.y, line.size].map(Short);
    write!(f, r##"<text x="{x}" y="{y}" font-size="{size}" fill="#{}""##, line.colour)?;
    f.write_str(if line.centred { r#" text-anchor="middle""# } else { "" })?;
    f.write_str(match line.font {
        Font::Plain => "",
        Font::Bold => r#" font-weight="bold""#,
        Font::Mono => r#" font-family="'DejaVu Sans Mono', Menlo, monospace" xml:space="preserve""#,
    })?;
    writeln!(f, ">{}</text>", Markup(&line.text))
}

struct Pair(Xy);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Short(self.0.x), Short(self.0.y))
    }
}
