//! The steps for a picture with infinitely many twigs at a vertex.

use hackenbush_core::{Cut, Goal, LoopyValue, Solution};
use hackenbush_values::Player;

use super::Explainer;
use super::explainer::WinningCut;
use crate::english::name;
use crate::graph::Marks;
use crate::report::why;
use crate::{Explanation, Mark, Rule, text};

const PASSING: &str = "A player who cuts one of infinitely many twigs leaves the same picture, and \
                       so passes. Play may then go on for ever, which is a draw.";

impl Explainer<'_> {
    pub(super) fn explain_loopy(mut self) -> Explanation {
        let edges = 0..self.graph.edges.len();
        let twigs = edges.filter(|&edge| self.graph.edges[edge].word().is_twigs());
        self.begin(Rule::Pass, PASSING.to_owned(), Vec::new(), Marks::highlighting(twigs));
        let solution = self.solver.solve(&self.position);
        if let Some(sentence) = why::sentence(&solution) {
            self.begin(Rule::Loopy, sentence, Vec::new(), self.everything());
        }
        for player in Player::BOTH {
            solution.winning_cut(player).inspect(|cut| self.show_loopy_cut(player, cut));
        }
        let has_cut = self.cuts.blue.is_some() || self.cuts.red.is_some();
        let is_finished = solution.loopy_value().is_some() && (has_cut || solution.is_drawn());
        let limit = solution.unsolved().filter(|_| !is_finished);
        let hows = Player::BOTH.into_iter().filter(|&player| self.cuts[player].is_some());
        let sentences = verdict(&solution).into_iter().chain(hows.filter_map(|it| self.how(it)));
        Explanation {
            title: self.drawing.title().map(str::to_owned),
            picture: self.frame(Marks::default()),
            conclusion: Vec::from_iter(sentences.chain(limit.map(text::stop))).join(" "),
            last_picture: self.frame(self.winning_marks()),
            loopy_value: solution.loopy_value().cloned(),
            outcome: solution.outcome(),
            is_drawn: solution.is_drawn(),
            cuts: self.found_cuts(),
            limit,
            steps: self.steps,
            ..Explanation::default()
        }
    }

    fn show_loopy_cut(&mut self, player: Player, cut: &Cut) {
        let (winner, other, what) = (name(player), name(!player), text::cut(cut));
        if self.position.is_twigs(cut.edge) {
            let sentence = format!(
                "{winner} cuts {what}, which is to pass. {other} cannot pass, and runs out of cuts."
            );
            self.begin(Rule::Cut, sentence, Vec::new(), self.mark_cut(Marks::default(), cut));
            self.cuts[player] = Some(WinningCut { cut: cut.clone(), gist: "passes".to_owned() });
            return;
        }
        let (left, falling) = self.after(cut);
        let after = self.quick().find(&left.position, Goal::Value);
        let worth = after.loopy_value().map(spelt).or(after.value().map(text::value));
        let gist = worth.map_or("keeps the win".to_owned(), |worth| format!("leaves {worth}"));
        let sentence =
            format!("{winner} cuts {what}, which {gist}. {other} then loses by starting.");
        let marks = self.mark_cut(Marks::default().with(Mark::Falling, falling), cut);
        self.begin(Rule::Cut, sentence, Vec::new(), marks);
        self.end_with(left.frame(Marks::default()));
        self.cuts[player] = Some(WinningCut { cut: cut.clone(), gist });
    }
}

fn spelt(value: &LoopyValue) -> String {
    value.pretty(why::VALUE_CHARS).replace('-', "−")
}

fn verdict(solution: &Solution) -> Option<String> {
    let drawn = solution.is_drawn().then_some("it is a draw, whoever starts");
    let winner = solution.outcome().map(text::winner).or(drawn)?;
    Some(match solution.loopy_value() {
        Some(value) => format!("The picture is worth {}, so {winner}.", spelt(value)),
        None => format!("{}.", text::capital(winner)),
    })
}
