//! What every step has to hand.

use hackenbush_core::{Cut, Palette, Position, Solution, Solver};
use hackenbush_formats::Drawing;
use hackenbush_values::{Budget, ByPlayer, Ordinal, Player, Surreal, Unsolved, Value};

use crate::allowance::allowance;
use crate::english::name;
use crate::graph::{Branches, Marks, WorkGraph};
use crate::{Frame, Rule, Step, text};

/// A short search may check the budget so often, and once more for each so many edges.
const QUICK_CHECKS: usize = 300;
const EDGES_PER_CHECK: usize = 16;

/// An explanation in the making.
pub struct Explainer<'a> {
    pub drawing: &'a Drawing,
    pub position: Position,
    pub solver: &'a Solver,
    pub graph: WorkGraph,
    /// The branches of the working graph. Whatever changes its edges calls `refresh`.
    pub tree: Branches,
    pub steps: Vec<Step>,
    pub value: Option<Value>,
    /// Whether the steps have brought the whole picture down to one Nim heap.
    pub is_nim: bool,
    /// The mountain's value, if that decides the winner.
    pub lead: Option<Surreal>,
    /// The latest search for winning cuts, which serves both players.
    pub solution: Option<Solution>,
    pub cuts: ByPlayer<Option<WinningCut>>,
    /// The vertices that the latest step names.
    named: Vec<u32>,
}

/// A cut that the steps end on.
#[derive(Clone)]
pub struct WinningCut {
    pub cut: Cut,
    /// Why it wins, to follow `which`.
    pub gist: String,
}

impl<'a> Explainer<'a> {
    pub fn new(drawing: &'a Drawing, position: &Position, solver: &'a Solver) -> Self {
        Self::of(WorkGraph::new(drawing, position), drawing, position.clone(), solver)
    }

    fn of(graph: WorkGraph, drawing: &'a Drawing, position: Position, solver: &'a Solver) -> Self {
        let mut explainer = Self {
            drawing,
            position,
            solver,
            graph,
            tree: Branches::default(),
            steps: Vec::new(),
            value: None,
            is_nim: false,
            lead: None,
            solution: None,
            cuts: ByPlayer::default(),
            named: Vec::new(),
        };
        explainer.refresh();
        explainer
    }

    /// What a legal cut leaves of the first picture, and the edges that fall with it.
    pub fn after(&self, cut: &Cut) -> (Self, Vec<usize>) {
        let (mut graph, (edge, place)) = (self.graph.clone(), self.site(cut));
        let falling = graph.sever(edge, &place);
        let position = self.position.play(cut).expect("the cut is legal");
        (Self::of(graph, self.drawing, position, self.solver), falling)
    }

    /// The edge of the first picture that a legal cut is in, and the place in that.
    pub fn site(&self, cut: &Cut) -> (usize, Ordinal) {
        self.graph.find(cut).expect("the cut is in what stands")
    }

    pub fn budget(&self) -> &Budget {
        self.solver.budget()
    }

    /// A solver that gives up after about a third of a second's work.
    pub fn quick(&self) -> Solver {
        let checks = QUICK_CHECKS + self.position.edge_count() / EDGES_PER_CHECK;
        Solver::new(allowance(self.budget(), checks))
    }

    /// The value of branches that stand on one vertex.
    pub fn searched(&self, branches: &[usize], solver: &Solver) -> Result<Value, Unsolved> {
        let Some(&first) = branches.first() else { return Ok(0.into()) };
        let (part, _) = self.graph.position(self.tree[first].root, &self.tree.edges_of(branches));
        solver.value(&part.under(self.position.rules())).map_err(|unfinished| unfinished.cause())
    }

    pub fn refresh(&mut self) {
        self.graph.place_if_small();
        self.tree = Branches::of(&self.graph);
        self.graph.lift();
    }

    pub fn frame(&self, marks: Marks) -> Option<Frame> {
        let name =
            |&vertex: &u32| Some((vertex, text::name(self.drawing, self.graph.node(vertex))?));
        let names = marks.named.iter().filter_map(name).collect();
        self.graph.frame(marks, names)
    }

    /// A step that calls a vertex this must name it in its marks.
    pub fn place(&self, vertex: u32) -> String {
        text::place(self.drawing, self.graph.node(vertex))
    }

    /// Whether both players have the same cuts, so that one account serves for either.
    pub fn is_impartial(&self) -> bool {
        self.position.palette() == Palette::Green
    }

    /// The players for whom moving first needs an account of its own.
    pub fn starters(&self) -> &'static [Player] {
        if self.is_impartial() { &[Player::Blue] } else { &Player::BOTH }
    }

    /// What to call the player who moves first, and the other.
    pub fn sides(&self, starter: Player) -> [&'static str; 2] {
        match self.is_impartial() {
            true => ["the first player", "the second player"],
            false => [starter, !starter].map(name),
        }
    }

    /// Puts branches in the order in which they are seen: left to right, or else as given.
    pub fn sort(&self, branches: &mut [usize]) {
        let bottom = |branch: usize| self.tree.base(branch)[0];
        let x = |branch| if self.graph.placed { self.graph.middle(bottom(branch)).x } else { 0.0 };
        branches.sort_by(|&a, &b| x(a).total_cmp(&x(b)).then(bottom(a).cmp(&bottom(b))));
    }

    /// The branches on the ground, in order: all, or those of one palette.
    pub fn parts(&self, palette: Option<Palette>) -> Vec<usize> {
        let is_wanted = |&part: &usize| palette.is_none_or(|one| self.tree[part].palette == one);
        let mut parts: Vec<_> = self.tree.parts().filter(is_wanted).collect();
        self.sort(&mut parts);
        parts
    }

    /// The edge beside which a branch's value is written: the middle of a stalk, or else its base.
    pub fn label_edge(&self, branch: usize) -> usize {
        let edges = self.tree.edges(branch);
        if self.tree[branch].is_stalk { edges[edges.len() / 2] } else { self.tree.base(branch)[0] }
    }

    pub fn everything(&self) -> Marks {
        Marks::highlighting(0..self.graph.edges.len())
    }

    /// Starts a step from the picture as it is now.
    pub fn begin(&mut self, rule: Rule, sentence: String, working: Vec<String>, marks: Marks) {
        self.named.clone_from(&marks.named);
        let before = self.frame(marks);
        self.steps.push(Step { rule, sentence, working, before, after: None, fused: Vec::new() });
    }

    /// Ends the latest step with the picture as it is now, which has the same vertices named.
    pub fn end(&mut self, marks: Marks) -> &mut Step {
        self.graph.lift();
        let after = self.frame(marks.naming(self.named.iter().copied()));
        self.end_with(after)
    }

    pub fn end_with(&mut self, after: Option<Frame>) -> &mut Step {
        let step = self.steps.last_mut().expect("a step has begun");
        step.after = after;
        step
    }
}
