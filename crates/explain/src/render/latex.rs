//! An explanation as LaTeX, to compile or to put into a paper.

use hackenbush_figures::Article;

use crate::{Explanation, Frame};

/// The room for one picture, in points: a little under half a line, or most of one.
const HALF: f64 = 150.0;
const WHOLE: f64 = 300.0;
const HEIGHT: f64 = 140.0;

impl Explanation {
    /// The whole working as a LaTeX file. It compiles as it is, and `\input` puts it into a
    /// document that has loaded `tikz`.
    pub fn to_latex(&self) -> String {
        let scene = |frame: &Option<Frame>| frame.as_ref().map(|it| it.scene(WHOLE, HEIGHT));
        let mut article = Article::default();
        article.title(&self.heading()).sequence(scene(&self.picture));
        for (number, step) in (1..).zip(&self.steps) {
            let width = if step.after.is_some() { HALF } else { WHOLE };
            article.heading(&format!("{number}. {}", step.rule.name())).paragraph(&step.sentence);
            article.monospaced(&step.working);
            article.sequence(step.scenes(width, HEIGHT).into_iter().flatten());
        }
        article.heading("Conclusion").paragraph(&self.conclusion);
        article.sequence(scene(&self.last_picture)).to_string()
    }
}
