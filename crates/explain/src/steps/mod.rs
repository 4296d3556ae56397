//! The order in which the rules are tried, and what every step has to hand.

mod blocks;
mod cycles;
mod forks;
mod hub;
mod jungle;
mod mountain;
mod reduce;
mod stalks;
mod way_back;

use hackenbush_core::{Palette, Position, Rules, Solver};
use hackenbush_formats::{Drawing, PositionError};
use hackenbush_values::{Budget, Outcome, Unsolved, Value};

use crate::sketch::{Branches, Marks, Sketch};
use crate::{Explanation, Frame, Rule, Step, text};

/// Works out the value of `drawing`, as it stands after its moves.
///
/// The solver is asked only about what needs search. If its budget runs out, the explanation has
/// the steps that were finished and names the limit.
pub fn explain(drawing: &Drawing, solver: &Solver) -> Result<Explanation, PositionError> {
    Ok(explain_position(drawing, &drawing.position()?, solver))
}

/// Like [`explain`], for any `position` that cuts have made from that of `drawing`.
///
/// # Panics
///
/// If the position has edges that the drawing has not.
pub fn explain_position(drawing: &Drawing, position: &Position, solver: &Solver) -> Explanation {
    let sketch = Sketch::new(drawing, position);
    let mut lesson = Lesson {
        drawing,
        solver,
        tree: Branches::default(),
        sketch,
        steps: Vec::new(),
        outcome: None,
    };
    lesson.refresh();
    let mut explanation = Explanation {
        title: drawing.title().map(str::to_owned),
        picture: lesson.frame(Marks::default()),
        ..Explanation::default()
    };
    if position.rules() != Rules::Normal {
        explanation.conclusion = other_rules(position.rules());
        return explanation;
    }
    let is_green = lesson.tree.parts().all(|part| lesson.tree[part].palette == Palette::Green);
    let start = is_green.then(|| (lesson.sketch.clone(), lesson.tree.clone()));
    let worked = lesson.work_out().and_then(|value| {
        lesson.outcome = Some(value.outcome());
        explanation.value = Some(value);
        if let Some(start) = start.filter(|_| lesson.outcome == Some(Outcome::First)) {
            (lesson.sketch, lesson.tree) = start;
            explanation.cut = Some(lesson.find_way_back(position)?);
        }
        Ok(())
    });
    (explanation.steps, explanation.outcome) = (lesson.steps, lesson.outcome);
    explanation.limit = worked.err();
    explanation.conclusion = conclusion(drawing, &explanation);
    explanation
}

fn other_rules(rules: Rules) -> String {
    let reason = if rules.has_values() {
        "these steps hold only for normal play, and under other rules they would change the value"
            .to_owned()
    } else {
        format!(
            "under {} rules a picture has no value that adds, and these steps hold only for \
             normal play",
            rules.adjective()
        )
    };
    format!("There is no working to show: {reason}. Solving the picture gives the winner.")
}

fn conclusion(drawing: &Drawing, explanation: &Explanation) -> String {
    let Explanation { value, outcome, cut, limit, steps, .. } = explanation;
    let stop = limit.map(text::stop);
    let verdict = outcome.map(text::winner).map(|winner| match (value, cut) {
        (Some(_), _) if steps.is_empty() => format!("No edge stands, so the value is 0: {winner}."),
        (Some(value), Some(cut)) => {
            let (value, cut) = (text::value(value), text::cut(drawing, cut));
            format!("The picture is worth {value}, so {winner}, by cutting {cut}.")
        }
        (Some(value), None) => format!("The picture is worth {}, so {winner}.", text::value(value)),
        (None, _) => format!("But any lead in the mountain outweighs a jungle, so {winner}."),
    });
    stop.into_iter().chain(verdict).collect::<Vec<_>>().join(" ")
}

/// An explanation in the making.
struct Lesson<'a> {
    drawing: &'a Drawing,
    solver: &'a Solver,
    sketch: Sketch,
    /// The branches of the sketch. Whatever changes its lines calls `refresh`.
    tree: Branches,
    steps: Vec<Step>,
    /// The winner, as soon as that is plain.
    outcome: Option<Outcome>,
}

impl Lesson<'_> {
    fn work_out(&mut self) -> Result<Value, Unsolved> {
        self.part_mountain_from_jungle();
        self.reduce()?;
        let number = self.add_numbers()?;
        let heap = self.add_heaps()?;
        let jungles = self.parts(Palette::Mixed);
        if let Some(lead) = number.as_ref().filter(|lead| !lead.is_zero())
            && self.tree.parts().all(|part| !self.tree[part].is_infinite)
        {
            self.outcome = Some(Outcome::from_sign(lead.sign()));
        }
        let searched = self.search(&jungles)?;
        let jungle: Vec<_> = heap.map(Value::ordinal_nimber).into_iter().chain(searched).collect();
        self.add_up(number, &jungle)
    }

    fn budget(&self) -> &Budget {
        self.solver.budget()
    }

    fn refresh(&mut self) {
        self.sketch.place_if_small();
        self.tree = Branches::of(&self.sketch);
        self.sketch.lift();
    }

    fn frame(&self, marks: Marks) -> Option<Frame> {
        self.sketch.frame(marks)
    }

    fn place(&self, vertex: u32) -> String {
        text::place(self.drawing, self.sketch.spot(vertex))
    }

    /// Puts branches in the order in which they are seen: left to right, or else as given.
    fn sort(&self, branches: &mut [usize]) {
        let bottom = |branch: usize| self.tree.base(branch)[0];
        let x =
            |branch| if self.sketch.placed { self.sketch.middle(bottom(branch)).x } else { 0.0 };
        branches.sort_by(|&a, &b| x(a).total_cmp(&x(b)).then(bottom(a).cmp(&bottom(b))));
    }

    /// The branches on the ground that have this palette, in order.
    fn parts(&self, palette: Palette) -> Vec<usize> {
        let mut parts: Vec<_> =
            self.tree.parts().filter(|&part| self.tree[part].palette == palette).collect();
        self.sort(&mut parts);
        parts
    }

    /// The line beside which a branch's value is written: the middle of a stalk, or else its base.
    fn label_line(&self, branch: usize) -> usize {
        let lines = self.tree.lines(branch);
        if self.tree[branch].is_stalk { lines[lines.len() / 2] } else { self.tree.base(branch)[0] }
    }

    /// Starts a step from the picture as it is now.
    fn begin(&mut self, rule: Rule, sentence: String, working: Vec<String>, marks: Marks) {
        let before = self.frame(marks);
        self.steps.push(Step { rule, sentence, working, before, after: None, fused: Vec::new() });
    }

    /// Ends the latest step with the picture as it is now.
    fn end(&mut self, marks: Marks) -> &mut Step {
        self.sketch.lift();
        let after = self.frame(marks);
        let step = self.steps.last_mut().expect("a step has begun");
        step.after = after;
        step
    }
}
