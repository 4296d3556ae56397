//! The order in which the rules are tried, and what every step has to hand.

mod blocks;
mod cycles;
mod forks;
mod fused_vertex;
mod jungle;
mod mountain;
mod reduce;
mod stalks;
mod winning_cut;

use hackenbush_core::{Palette, Position, Rules, Solver};
use hackenbush_formats::{Drawing, PositionError};
use hackenbush_values::{Budget, Outcome, Unsolved, Value};

use crate::graph::{Branches, Marks, WorkGraph};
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
    let graph = WorkGraph::new(drawing, position);
    let mut explainer = Explainer {
        drawing,
        solver,
        tree: Branches::default(),
        graph,
        steps: Vec::new(),
        outcome: None,
    };
    explainer.refresh();
    let mut explanation = Explanation {
        title: drawing.title().map(str::to_owned),
        picture: explainer.frame(Marks::default()),
        ..Explanation::default()
    };
    if position.rules() != Rules::Normal {
        explanation.conclusion = other_rules(position.rules());
        return explanation;
    }
    let is_green =
        explainer.tree.parts().all(|part| explainer.tree[part].palette == Palette::Green);
    let start = is_green.then(|| (explainer.graph.clone(), explainer.tree.clone()));
    let worked = explainer.work_out().and_then(|value| {
        explainer.outcome = Some(value.outcome());
        explanation.value = Some(value);
        if let Some(start) = start.filter(|_| explainer.outcome == Some(Outcome::First)) {
            (explainer.graph, explainer.tree) = start;
            explanation.cut = Some(explainer.trace_winning_cut(position)?);
        }
        Ok(())
    });
    (explanation.steps, explanation.outcome) = (explainer.steps, explainer.outcome);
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
struct Explainer<'a> {
    drawing: &'a Drawing,
    solver: &'a Solver,
    graph: WorkGraph,
    /// The branches of the working graph. Whatever changes its edges calls `refresh`.
    tree: Branches,
    steps: Vec<Step>,
    /// The winner, as soon as that is plain.
    outcome: Option<Outcome>,
}

impl Explainer<'_> {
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
        self.graph.place_if_small();
        self.tree = Branches::of(&self.graph);
        self.graph.lift();
    }

    fn frame(&self, marks: Marks) -> Option<Frame> {
        self.graph.frame(marks)
    }

    fn place(&self, vertex: u32) -> String {
        text::place(self.drawing, self.graph.node(vertex))
    }

    /// Puts branches in the order in which they are seen: left to right, or else as given.
    fn sort(&self, branches: &mut [usize]) {
        let bottom = |branch: usize| self.tree.base(branch)[0];
        let x = |branch| if self.graph.placed { self.graph.middle(bottom(branch)).x } else { 0.0 };
        branches.sort_by(|&a, &b| x(a).total_cmp(&x(b)).then(bottom(a).cmp(&bottom(b))));
    }

    /// The branches on the ground that have this palette, in order.
    fn parts(&self, palette: Palette) -> Vec<usize> {
        let mut parts: Vec<_> =
            self.tree.parts().filter(|&part| self.tree[part].palette == palette).collect();
        self.sort(&mut parts);
        parts
    }

    /// The edge beside which a branch's value is written: the middle of a stalk, or else its base.
    fn label_edge(&self, branch: usize) -> usize {
        let edges = self.tree.edges(branch);
        if self.tree[branch].is_stalk { edges[edges.len() / 2] } else { self.tree.base(branch)[0] }
    }

    /// Starts a step from the picture as it is now.
    fn begin(&mut self, rule: Rule, sentence: String, working: Vec<String>, marks: Marks) {
        let before = self.frame(marks);
        self.steps.push(Step { rule, sentence, working, before, after: None, fused: Vec::new() });
    }

    /// Ends the latest step with the picture as it is now.
    fn end(&mut self, marks: Marks) -> &mut Step {
        self.graph.lift();
        let after = self.frame(marks);
        let step = self.steps.last_mut().expect("a step has begun");
        step.after = after;
        step
    }
}
