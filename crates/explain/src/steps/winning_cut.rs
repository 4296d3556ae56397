//! From a Nim-sum that is not 0, back up the first picture to a cut that makes it 0.
//!
//! Branches at a vertex must go from their sum to a smaller target. As in Nim, one of them has the
//! top digit of the difference, and can make the change by shrinking. Either that means a cut in
//! its trunk, or the fork on top of the trunk gets a smaller target in turn. If no branch has that
//! digit, it is the parity of the edges on cycles, and those must be tried.

use hackenbush_core::{Cut, Position};
use hackenbush_values::{Limit, Ordinal, Player, Unsolved};

use super::Explainer;
use super::fused_vertex::FusedVertex;
use crate::english::counted;
use crate::graph::{Base, Marks};
use crate::text;
use crate::{Mark, Rule};

/// Forks beyond so many share one step.
const MAX_FORKS_SHOWN: usize = 5;

/// An edge, and how many of its letters come before the one that is cut.
type CutPlace = (usize, Ordinal);

impl Explainer<'_> {
    /// Needs the working graph to be the first picture again.
    pub(super) fn trace_winning_cut(&mut self, position: &Position) -> Result<Cut, Unsolved> {
        let heaps = self.graph.heaps(&self.tree);
        let (mut branches, mut target) = (self.tree.parts().collect::<Vec<_>>(), Ordinal::ZERO);
        let mut forks = 0;
        let site = loop {
            let centre = self.centre(&branches, &heaps);
            let change = &centre.sum ^ &target;
            // An infinite stalk on a cycle has a twin that cancels it, and must keep it.
            let can_shrink = |&bridge: &usize| {
                &heaps[bridge] ^ &change < heaps[bridge]
                    && (change.is_finite()
                        || self.tree[bridge].root == self.tree[branches[0]].root
                        || self.graph.node(self.tree[bridge].root).ground)
            };
            let Some(branch) = centre.bridges.iter().copied().find(can_shrink) else {
                self.skip_forks(forks);
                break self.try_cycles(&centre, &heaps, &target, position)?;
            };
            let wanted = &heaps[branch] ^ &change;
            let climbed = self.climb(branch, &wanted);
            forks += 1;
            if forks <= MAX_FORKS_SHOWN || climbed.is_ok() {
                self.skip_forks(forks - 1);
                self.choose_branch(&centre, &target, branch, [&heaps[branch], &wanted], &climbed);
            }
            match climbed {
                Ok(site) => break site,
                Err((top, left)) => (branches, target) = (self.tree.loads(top).collect(), left),
            }
        };
        let cut = self.graph.cut(site.0, &site.1);
        self.make_cut(site, &cut);
        Ok(cut)
    }

    /// The cut in a branch's trunk that leaves `wanted`, or else the top of the trunk and what it
    /// must carry.
    fn climb(&self, mut branch: usize, wanted: &Ordinal) -> Result<CutPlace, (usize, Ordinal)> {
        let mut wanted = wanted.clone();
        loop {
            let index = self.tree.base(branch)[0];
            let edge = &self.graph.edges[index];
            wanted = match wanted.after(&edge.length()) {
                Some(left) => left,
                None if self.tree[branch].base == (Base::Bridge { top: edge.ends[1] }) => {
                    return Ok((index, wanted));
                }
                None => {
                    let from_top = edge.length().finite_part() - wanted.finite_part() - 1_u8;
                    return Ok((index, from_top.into()));
                }
            };
            if !self.tree.runs_on(branch) {
                return Err((branch, wanted));
            }
            branch -= 1;
        }
    }

    fn choose_branch(
        &mut self,
        centre: &FusedVertex,
        target: &Ordinal,
        branch: usize,
        [heap, wanted]: [&Ordinal; 2],
        climbed: &Result<CutPlace, (usize, Ordinal)>,
    ) {
        let choice = if centre.heaps.len() == 1 {
            String::new()
        } else {
            let mut terms = vec![heap.clone(), centre.sum.clone()];
            terms.extend((!target.is_zero()).then(|| target.clone()));
            format!(
                " The branch worth {} can put that right by shrinking to {}.",
                text::heap(heap),
                text::nim_sum(&terms)
            )
        };
        let means = match climbed {
            Ok(_) if wanted.is_zero() => "So it must be cut off at its foot.".to_owned(),
            Ok(_) => format!("So it must be cut down to {}.", counted(text::heap(wanted), "edge")),
            Err((_, left)) => format!(
                "Its trunk of {} stays, so what the trunk carries must become {}.",
                counted(text::heap(self.graph.trunk(&self.tree, branch).0.len()), "edge"),
                text::heap(left)
            ),
        };
        let sentence = format!("{}{choice} {means}", self.opening(centre, target));
        let label = format!("{} → {}", text::heap(heap), text::heap(wanted));
        let marks = Marks::highlighting(self.tree.edges(branch).iter().copied())
            .labelling(self.centre_labels(centre))
            .labelling([(self.label_edge(branch), label)]);
        self.begin(Rule::WayBack, sentence, Vec::new(), marks);
    }

    /// Accounts for the forks that were climbed without a step.
    fn skip_forks(&mut self, climbed: usize) {
        if climbed > MAX_FORKS_SHOWN {
            let forks = counted(climbed - MAX_FORKS_SHOWN, "more fork");
            let sentence = format!("The same reasoning leads on up through {forks}.");
            self.begin(Rule::WayBack, sentence, Vec::new(), Marks::default());
        }
    }

    fn try_cycles(
        &mut self,
        centre: &FusedVertex,
        heaps: &[Ordinal],
        target: &Ordinal,
        whole: &Position,
    ) -> Result<CutPlace, Unsolved> {
        let beside =
            centre.blocks.iter().fold(centre.sum.clone(), |sum, &block| &sum ^ &heaps[block]);
        let root = self.tree[centre.blocks[0]].root;
        let (position, indices) = self.graph.position(root, &self.tree.edges_of(&centre.blocks));
        let mut is_tried = vec![false; self.graph.edges.len()];
        centre
            .cycle_edges
            .iter()
            .for_each(|&edge| is_tried[edge] = self.graph.edges[edge].long.is_none());
        let moves = self.solver.moves(&position);
        let tried = moves.iter().filter(|(edge, _)| is_tried[indices[edge.index()]]);
        let left = tried.filter_map(|(edge, left)| {
            Some((indices[edge.index()], &left?.as_ordinal_nimber()? ^ &beside))
        });
        let left: Vec<_> = left.collect();
        let hits: Vec<_> = left.iter().filter(|cut| cut.1 == *target).map(|cut| cut.0).collect();
        let (site, result) = match hits.iter().min() {
            Some(&edge) => {
                let does = match hits.len() {
                    1 => "just one leaves".to_owned(),
                    count => format!("{} leave", counted(count, "edge")),
                };
                ((edge, Ordinal::ZERO), format!("{does} {}", text::heap(target)))
            }
            None => {
                let solution = self.solver.solve(whole);
                let site = solution.winning_cut(Player::Blue).and_then(|cut| self.graph.find(&cut));
                (
                    site.ok_or(solution.unsolved().unwrap_or(Limit::Size.into()))?,
                    "that finds the cut".to_owned(),
                )
            }
        };
        let lead = if centre.bridges.is_empty() {
            ""
        } else {
            " No branch can put that right by shrinking."
        };
        let sentence = format!(
            "{}{lead} Fusion keeps the value but not what each cut does, \
             so the edges on cycles are tried one by one: {result}.",
            self.opening(centre, target),
        );
        let marks = Marks::highlighting(centre.cycle_edges.iter().copied())
            .labelling(left.iter().map(|(edge, left)| (*edge, text::heap(left))));
        let mut by_edge: Vec<_> =
            left.iter().map(|(edge, left)| (self.graph.edges[*edge].id, left)).collect();
        by_edge.sort_unstable();
        self.begin(Rule::WayBack, sentence, text::trials(&by_edge), marks);
        Ok(site)
    }

    fn make_cut(&mut self, (edge, place): CutPlace, cut: &Cut) {
        let before = self.graph.clone();
        let letter = self.graph.divide(edge, &place);
        self.graph.divide(letter, &Ordinal::ONE);
        self.graph.remove([letter]);
        self.refresh();
        let mut stands = vec![false; self.graph.edges.len()];
        self.tree.standing().iter().for_each(|&edge| stands[edge] = true);
        let fallen: Vec<_> = (0..stands.len()).filter(|&edge| !stands[edge]).collect();
        // The edges after the one removed have moved down by one.
        let falling = fallen.iter().map(|&other| other + usize::from(other >= letter));
        let falling = falling.filter(|&other| other < before.edges.len());
        let marks = Marks::default().with(Mark::Falling, falling).with(Mark::Cut, [edge]);
        self.graph.remove(fallen);
        self.refresh();

        let centre =
            self.centre(&self.tree.parts().collect::<Vec<_>>(), &self.graph.heaps(&self.tree));
        let sentence = format!(
            "Cut {}. Then {}, so the other player has no winning reply.",
            text::cut(self.drawing, cut),
            self.tally(&centre)
        );
        self.begin(Rule::Cut, sentence, Vec::new(), Marks::default());
        let mut before = before.frame(marks);
        if let Some(edge) = before.as_mut().map(|frame| &mut frame.edges[edge]) {
            edge.cut_at = edge.stalk.is_some().then_some(place);
        }
        self.end(Marks::default().labelling(self.centre_labels(&centre))).before = before;
    }
}
