//! An explanation as a web page that needs no other file.

use std::fmt::{self, Write};

use hackenbush_figures::{Markup, Scene};

use crate::{Explanation, Frame, Step};

/// The room for each picture of a step, in points.
const ROOM: [f64; 2] = [230.0, 210.0];

impl Explanation {
    /// A whole HTML page, with its pictures and styles inside it and no scripts.
    pub fn to_html(&self) -> String {
        Html(self).to_string()
    }
}

struct Html<'a>(&'a Explanation);

impl fmt::Display for Html<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(explanation) = self;
        let heading = explanation.heading();
        let heading = Markup(&heading);
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{heading}</title>\n<style>\n{}</style>", include_str!("page.css"))?;
        writeln!(f, "<main>\n<h1>{heading}</h1>")?;
        let [width, height] = ROOM;
        let alone = |frame: &Option<Frame>| {
            [frame.as_ref().map(|frame| frame.scene(2.0 * width, height)), None]
        };
        figure(f, alone(&explanation.picture))?;
        for (number, step) in (1..).zip(&explanation.steps) {
            section(f, number, step)?;
        }
        writeln!(f, "<p class=\"conclusion\">{}</p>", Markup(&explanation.conclusion))?;
        figure(f, alone(&explanation.last_picture))?;
        writeln!(f, "</main>\n</html>")
    }
}

fn section(f: &mut impl Write, number: usize, step: &Step) -> fmt::Result {
    writeln!(f, "<section>\n<h2><span>{number}.</span> {}</h2>", step.rule.name())?;
    writeln!(f, "<p>{}</p>", Markup(&step.sentence))?;
    if !step.working.is_empty() {
        writeln!(f, "<pre>{}</pre>", Markup(&step.working.join("\n")))?;
    }
    let [width, height] = ROOM;
    figure(f, step.scenes(if step.after.is_some() { width } else { 2.0 * width }, height))?;
    writeln!(f, "</section>")
}

fn figure(f: &mut impl Write, scenes: [Option<Scene>; 2]) -> fmt::Result {
    let arrow = r#"<span class="arrow" role="img" aria-label="becomes">→</span>"#;
    match scenes.map(|scene| scene.as_ref().map(Scene::to_svg)) {
        [None, None] => Ok(()),
        [Some(before), None] => writeln!(f, "<figure>{before}</figure>"),
        [before, Some(after)] => {
            writeln!(f, "<figure>{}{arrow}{after}</figure>", before.unwrap_or_default())
        }
    }
}
