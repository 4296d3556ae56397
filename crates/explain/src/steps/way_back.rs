//! From a Nim-sum that is not 0, back up the first picture to a cut that makes it 0.
//!
//! Branches at a vertex must go from their sum to a smaller target. As in Nim, one of them has the
//! top digit of the difference, and can make the change by shrinking. Either that means a cut in
//! its trunk, or the fork on top of the trunk gets a smaller target in turn. If no branch has that
//! digit, it is the parity of the edges on cycles, and those must be tried.

use hackenbush_core::{Cut, Position};
use hackenbush_values::{Limit, Ordinal, Player, Unsolved};

use super::Lesson;
use super::hub::Hub;
use crate::english::counted;
use crate::sketch::{Base, Marks};
use crate::text;
use crate::{Mark, Rule};

/// Forks beyond so many share one step.
const MAX_FORKS_SHOWN: usize = 5;

/// A line, and how many of its letters come before the one that is cut.
type Site = (usize, Ordinal);

impl Lesson<'_> {
    /// Needs the sketch to be the first picture again.
    pub(super) fn find_way_back(&mut self, position: &Position) -> Result<Cut, Unsolved> {
        let heaps = self.sketch.heaps(&self.tree);
        let (mut branches, mut target) = (self.tree.parts().collect::<Vec<_>>(), Ordinal::ZERO);
        let mut forks = 0;
        let site = loop {
            let hub = self.hub(&branches, &heaps);
            let change = &hub.sum ^ &target;
            // An infinite stalk on a cycle has a twin that cancels it, and must keep it.
            let can_shrink = |&bridge: &usize| {
                &heaps[bridge] ^ &change < heaps[bridge]
                    && (change.is_finite()
                        || self.tree[bridge].root == self.tree[branches[0]].root
                        || self.sketch.spot(self.tree[bridge].root).ground)
            };
            let Some(branch) = hub.bridges.iter().copied().find(can_shrink) else {
                self.skip_forks(forks);
                break self.try_cycles(&hub, &heaps, &target, position)?;
            };
            let wanted = &heaps[branch] ^ &change;
            let climbed = self.climb(branch, &wanted);
            forks += 1;
            if forks <= MAX_FORKS_SHOWN || climbed.is_ok() {
                self.skip_forks(forks - 1);
                self.choose_branch(&hub, &target, branch, [&heaps[branch], &wanted], &climbed);
            }
            match climbed {
                Ok(site) => break site,
                Err((top, left)) => (branches, target) = (self.tree.loads(top).collect(), left),
            }
        };
        let cut = self.sketch.cut(site.0, &site.1);
        self.make_cut(site, &cut);
        Ok(cut)
    }

    /// The cut in a branch's trunk that leaves `wanted`, or else the top of the trunk and what it
    /// must carry.
    fn climb(&self, mut branch: usize, wanted: &Ordinal) -> Result<Site, (usize, Ordinal)> {
        let mut wanted = wanted.clone();
        loop {
            let index = self.tree.base(branch)[0];
            let line = &self.sketch.lines[index];
            wanted = match wanted.after(&line.length()) {
                Some(left) => left,
                None if self.tree[branch].base == (Base::Bridge { top: line.ends[1] }) => {
                    return Ok((index, wanted));
                }
                None => {
                    let from_top = line.length().finite_part() - wanted.finite_part() - 1_u8;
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
        hub: &Hub,
        target: &Ordinal,
        branch: usize,
        [heap, wanted]: [&Ordinal; 2],
        climbed: &Result<Site, (usize, Ordinal)>,
    ) {
        let choice = if hub.heaps.len() == 1 {
            String::new()
        } else {
            let mut terms = vec![heap.clone(), hub.sum.clone()];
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
                counted(text::heap(self.sketch.trunk(&self.tree, branch).0.len()), "edge"),
                text::heap(left)
            ),
        };
        let sentence = format!("{}{choice} {means}", self.opening(hub, target));
        let label = format!("{} → {}", text::heap(heap), text::heap(wanted));
        let marks = Marks::highlighting(self.tree.lines(branch).iter().copied())
            .labelling(self.hub_labels(hub))
            .labelling([(self.label_line(branch), label)]);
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
        hub: &Hub,
        heaps: &[Ordinal],
        target: &Ordinal,
        whole: &Position,
    ) -> Result<Site, Unsolved> {
        let beside = hub.blocks.iter().fold(hub.sum.clone(), |sum, &block| &sum ^ &heaps[block]);
        let root = self.tree[hub.blocks[0]].root;
        let (position, lines) = self.sketch.position(root, &self.tree.lines_of(&hub.blocks));
        let mut is_tried = vec![false; self.sketch.lines.len()];
        hub.cycle_lines
            .iter()
            .for_each(|&line| is_tried[line] = self.sketch.lines[line].long.is_none());
        let moves = self.solver.moves(&position);
        let tried = moves.iter().filter(|(edge, _)| is_tried[lines[edge.index()]]);
        let left = tried.filter_map(|(edge, left)| {
            Some((lines[edge.index()], &left?.as_ordinal_nimber()? ^ &beside))
        });
        let left: Vec<_> = left.collect();
        let hits: Vec<_> = left.iter().filter(|cut| cut.1 == *target).map(|cut| cut.0).collect();
        let (site, result) = match hits.iter().min() {
            Some(&line) => {
                let does = match hits.len() {
                    1 => "just one leaves".to_owned(),
                    count => format!("{} leave", counted(count, "edge")),
                };
                ((line, Ordinal::ZERO), format!("{does} {}", text::heap(target)))
            }
            None => {
                let solution = self.solver.solve(whole);
                let site =
                    solution.winning_cut(Player::Blue).and_then(|cut| self.sketch.find(&cut));
                (
                    site.ok_or(solution.unsolved().unwrap_or(Limit::Size.into()))?,
                    "that finds the cut".to_owned(),
                )
            }
        };
        let lead =
            if hub.bridges.is_empty() { "" } else { " No branch can put that right by shrinking." };
        let sentence = format!(
            "{}{lead} Fusion keeps the value but not what each cut does, \
             so the edges on cycles are tried one by one: {result}.",
            self.opening(hub, target),
        );
        let marks = Marks::highlighting(hub.cycle_lines.iter().copied())
            .labelling(left.iter().map(|(line, left)| (*line, text::heap(left))));
        let mut by_edge: Vec<_> =
            left.iter().map(|(line, left)| (self.sketch.lines[*line].id, left)).collect();
        by_edge.sort_unstable();
        self.begin(Rule::WayBack, sentence, text::trials(&by_edge), marks);
        Ok(site)
    }

    fn make_cut(&mut self, (line, place): Site, cut: &Cut) {
        let before = self.sketch.clone();
        let letter = self.sketch.divide(line, &place);
        self.sketch.divide(letter, &Ordinal::ONE);
        self.sketch.remove([letter]);
        self.refresh();
        let mut stands = vec![false; self.sketch.lines.len()];
        self.tree.standing().iter().for_each(|&line| stands[line] = true);
        let fallen: Vec<_> = (0..stands.len()).filter(|&line| !stands[line]).collect();
        // The lines after the one removed have moved down by one.
        let falling = fallen.iter().map(|&other| other + usize::from(other >= letter));
        let falling = falling.filter(|&other| other < before.lines.len());
        let marks = Marks::default().with(Mark::Falling, falling).with(Mark::Cut, [line]);
        self.sketch.remove(fallen);
        self.refresh();

        let hub = self.hub(&self.tree.parts().collect::<Vec<_>>(), &self.sketch.heaps(&self.tree));
        let sentence = format!(
            "Cut {}. Then {}, so the other player has no winning reply.",
            text::cut(self.drawing, cut),
            self.tally(&hub)
        );
        self.begin(Rule::Cut, sentence, Vec::new(), Marks::default());
        let mut before = before.frame(marks);
        if let Some(edge) = before.as_mut().map(|frame| &mut frame.edges[line]) {
            edge.cut_at = edge.stalk.is_some().then_some(place);
        }
        self.end(Marks::default().labelling(self.hub_labels(&hub))).before = before;
    }
}
