//! From a Nim-sum that is not 0, back up the first picture to a cut that makes it 0.
//!
//! Branches at a vertex must go from their sum to a smaller target. As in Nim, one of them has the
//! top digit of the difference, and can make the change by shrinking. Either that means a cut in
//! its trunk, or the fork on top of the trunk gets a smaller target in turn. If no branch has that
//! digit, it is the parity of the edges on cycles, and those must be tried.

use hackenbush_core::Cut;
use hackenbush_values::{Limit, Ordinal, Player, Unsolved};

use super::Explainer;
use super::fused_vertex::FusedVertex;
use crate::Rule;
use crate::english::{counted, listed};
use crate::graph::{Base, MAX_LABELS, Marks};
use crate::text::{self, MAX_LISTED};

/// Forks beyond so many share one step.
const MAX_FORKS_SHOWN: usize = 5;

/// An edge, and how many of its letters come before the one that is cut.
type CutPlace = (usize, Ordinal);

impl Explainer<'_> {
    /// Needs the working graph to be the first picture again.
    pub(super) fn trace_winning_cut(&mut self) -> Result<Cut, Unsolved> {
        let heaps = self.graph.heaps(&self.tree);
        let (mut branches, mut target) = (self.tree.parts().collect::<Vec<_>>(), Ordinal::ZERO);
        let mut forks = 0;
        let site = loop {
            let centre = self.centre(&branches, &heaps);
            let change = &centre.sum ^ &target;
            let can_shrink = |&bridge: &usize| heaps[bridge].is_lowered_by(&change);
            let Some(branch) = centre.bridges.iter().copied().find(can_shrink) else {
                self.skip_forks(forks, &branches);
                break self.try_cycles(&centre, &heaps, &target)?;
            };
            let wanted = &heaps[branch] ^ &change;
            let climbed = self.climb(branch, &wanted);
            forks += 1;
            if forks <= MAX_FORKS_SHOWN || climbed.is_ok() {
                self.skip_forks(forks - 1, &branches);
                self.choose_branch(&centre, &target, branch, [&heaps[branch], &wanted], &climbed);
            }
            match climbed {
                Ok(site) => break site,
                Err((top, left)) => (branches, target) = (self.tree.loads(top).collect(), left),
            }
        };
        Ok(self.graph.cut(site.0, &site.1))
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
                " The branch worth {} can put that right by becoming {}.",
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
            .labelling([(self.label_edge(branch), label)])
            .naming([self.root_of(centre)]);
        self.begin(Rule::WayBack, sentence, Vec::new(), marks);
    }

    /// Accounts for the forks that were climbed without a step, on the way to `branches`.
    fn skip_forks(&mut self, climbed: usize, branches: &[usize]) {
        if climbed > MAX_FORKS_SHOWN {
            let forks = counted(climbed - MAX_FORKS_SHOWN, "more fork");
            let sentence = format!("The same reasoning leads on up through {forks}.");
            self.begin(Rule::WayBack, sentence, Vec::new(), self.part_marks(branches, []));
        }
    }

    fn try_cycles(
        &mut self,
        centre: &FusedVertex,
        heaps: &[Ordinal],
        target: &Ordinal,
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
                let solution = self.solver.solve(&self.position);
                let site = solution.winning_cut(Player::Blue).and_then(|cut| self.graph.find(&cut));
                (
                    site.ok_or(solution.unsolved().unwrap_or(Limit::Size.into()))?,
                    "that finds the cut".to_owned(),
                )
            }
        };
        let sentence = format!(
            "{} {} the place to look is on the cycles.",
            self.opening(centre, target),
            if centre.bridges.is_empty() {
                "So"
            } else {
                "No branch can put that right by shrinking, so"
            }
        );
        let marks = Marks::highlighting(centre.cycle_edges.iter().copied())
            .labelling(self.centre_labels(centre))
            .naming([self.root_of(centre)]);
        self.begin(Rule::WayBack, sentence, Vec::new(), marks);

        let sentence = format!(
            "Fusion keeps the value but not what each cut does. So each edge on a cycle is tried, \
             to see what heap its cut leaves: {result}."
        );
        // Where the cuts are too many to label, only those that win are shown.
        let is_few = left.len() <= MAX_LABELS;
        let shown = left.iter().filter(|cut| is_few || cut.1 == *target).take(MAX_LABELS);
        let lit = if hits.is_empty() { vec![site.0] } else { hits };
        let marks =
            Marks::highlighting(lit).labelling(shown.map(|(edge, left)| (*edge, text::heap(left))));
        let mut sizes: Vec<_> = left.iter().map(|cut| &cut.1).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let line = (!sizes.is_empty()).then(|| {
            format!("the cuts leave {}", listed(sizes.into_iter().map(text::heap), MAX_LISTED))
        });
        self.begin(Rule::WayBack, sentence, Vec::from_iter(line), marks);
        Ok(site)
    }
}
