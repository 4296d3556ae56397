//! Getting rid of green cycles: merge their feet, fuse them, and open the loops into twigs.

use std::collections::BTreeMap;

use hackenbush_core::{Colour, Palette, Stalk};
use hackenbush_values::Ordinal;

use super::Explainer;
use crate::Rule;
use crate::english::{counted, listed};
use crate::graph::{Base, Marks, Xy};
use crate::text::{self, MAX_LISTED};

/// More blocks than this are fused in one step.
const MAX_FUSED_SINGLY: usize = 3;

/// More vertices than this are counted, not named, where twigs cancel.
const MAX_NAMED: usize = 3;

impl Explainer<'_> {
    /// Leaves no loop, and no green cycle that may be fused, in all parts or those of one palette.
    pub(super) fn remove_cycles(&mut self, palette: Option<Palette>) {
        if palette == Some(Palette::BlueRed) {
            self.open_loops(palette);
            return;
        }
        self.merge_ground();
        loop {
            let blocks = self.fusable(|base| base == Base::Cycles);
            match blocks.len() {
                0 => break,
                1..=MAX_FUSED_SINGLY if self.graph.placed => self.fuse(&blocks[..1]),
                _ => self.fuse(&blocks),
            }
        }
        if self.open_loops(palette) {
            self.cancel_twigs();
        }
    }

    /// Fusion needs all that a cycle carries to be green and finite.
    fn fusable(&self, wanted: impl Fn(Base) -> bool) -> Vec<usize> {
        let is_fusable = |&branch: &usize| {
            let branch = &self.tree[branch];
            wanted(branch.base) && branch.palette == Palette::Green && !branch.is_infinite
        };
        (0..self.tree.len()).filter(is_fusable).collect()
    }

    fn feet(&self, branch: usize) -> Vec<u32> {
        let mut ends = self.graph.ends_of(self.tree.base(branch).iter().copied());
        ends.retain(|&end| self.graph.node(end).ground);
        ends
    }

    fn bases(&self, branches: &[usize]) -> Vec<usize> {
        branches.iter().flat_map(|&branch| self.tree.base(branch)).copied().collect()
    }

    fn merge_ground(&mut self) {
        if !self.graph.placed {
            return;
        }
        let mut arches = self.fusable(|base| !matches!(base, Base::Bridge { .. }));
        arches.retain(|&arch| self.feet(arch).len() > 1);
        let (sentence, edges) = match arches[..] {
            [] => return,
            [arch] => (format!("these {} feet", self.feet(arch).len()), self.bases(&arches)),
            _ => {
                (format!("the feet of each of these {} arches", arches.len()), self.bases(&arches))
            }
        };
        let sentence = format!(
            "The ground acts as one vertex, so {sentence} may be brought together, \
             and a path between them is a cycle."
        );
        let on_ground = |&edge: &usize| {
            self.graph.edges[edge].ends.iter().any(|&end| self.graph.node(end).ground)
        };
        let marks = Marks::highlighting(edges.into_iter().filter(on_ground));
        self.begin(Rule::MergeGround, sentence, Vec::new(), marks.clone());
        let mut fused: Vec<[u32; 2]> = Vec::new();
        for arch in arches {
            let feet = self.feet(arch);
            let x = feet.iter().map(|&foot| self.graph.at(foot).x).sum::<f64>() / feet.len() as f64;
            feet.iter().for_each(|&foot| self.graph.drag(foot, Xy::new(x, 0.0)));
            let ends = self.graph.edges.iter_mut().flat_map(|edge| &mut edge.ends);
            let merged = ends.chain(fused.iter_mut().map(|[_, into]| into));
            merged.filter(|end| feet.contains(end)).for_each(|end| *end = feet[0]);
            fused.extend(feet[1..].iter().map(|&foot| [foot, feet[0]]));
            if let [edge] = *self.tree.base(arch) {
                self.graph.make_petal(edge, 0.0, 0.5, 1.0);
            }
        }
        self.refresh();
        self.end(marks).fused = fused;
    }

    fn fuse(&mut self, blocks: &[usize]) {
        let edges = self.bases(blocks);
        let mut into: Vec<u32> = (0..self.graph.nodes.len() as u32).collect();
        // Lower blocks come later, and take with them whatever is fused onto their vertices.
        for &block in blocks.iter().rev() {
            let root = self.tree[block].root;
            let ends = self.tree.base(block).iter().flat_map(|&edge| self.graph.edges[edge].ends);
            ends.for_each(|end| into[end as usize] = into[root as usize]);
        }
        let fused = (0..).zip(&into).filter(|(vertex, into)| vertex != *into);
        let fused: Vec<_> = fused.map(|(vertex, &into)| [vertex, into]).collect();
        let sentence = self.fusion_sentence(blocks, &edges, fused.len());
        let root = (blocks.len() == 1).then(|| self.tree[blocks[0]].root);
        self.begin(
            Rule::Fuse,
            sentence,
            Vec::new(),
            Marks::highlighting(edges.clone()).naming(root),
        );

        let mut centres: Vec<_> =
            blocks.iter().map(|&block| into[self.tree[block].root as usize]).collect();
        self.graph
            .edges
            .iter_mut()
            .for_each(|edge| edge.ends = edge.ends.map(|end| into[end as usize]));
        let mut loops = edges.clone();
        for index in edges {
            // Of the loops that a long edge becomes, one or two are enough to keep the parity.
            let Some(word) = self.graph.edges[index].long.take() else { continue };
            if word.len().finite_part() % 2_u8 == 0 {
                self.graph.edges[index].spell(Stalk::run(Colour::Green, Ordinal::from(2)));
                let second = self.graph.divide(index, &Ordinal::ONE);
                let centre = self.graph.edges[index].ends[0];
                [index, second].iter().for_each(|&edge| self.graph.edges[edge].ends = [centre; 2]);
                loops.push(second);
            }
        }
        let was_placed = self.graph.placed;
        self.refresh();
        if was_placed {
            centres.sort_unstable();
            centres.dedup();
            centres.into_iter().for_each(|centre| self.graph.fan_out(&self.tree, centre));
        }
        self.end(Marks::highlighting(loops)).fused = if was_placed { fused } else { Vec::new() };
    }

    fn fusion_sentence(&self, blocks: &[usize], indices: &[usize], fused: usize) -> String {
        let edges = self.graph.edge_count(indices);
        let [edges, loops] = ["edge", "loop"].map(|noun| text::many(&edges, noun));
        let what = match *blocks {
            [block] => {
                let cycles = if indices.len() == fused + 1 { "this cycle" } else { "these cycles" };
                let place = self.place(self.tree[block].root);
                format!("the {edges} of {cycles} become {loops} at {place}")
            }
            _ => format!(
                "the {edges} on cycles, in {}, become {loops}",
                counted(blocks.len(), "block")
            ),
        };
        let has_long = indices.iter().any(|&edge| self.graph.edges[edge].long.is_some());
        let remark = " Loops cancel in pairs, so only one or two are kept for each long edge.";
        let remark = if has_long { remark } else { "" };
        format!("Fusing the vertices round a green cycle into one keeps the value: {what}.{remark}")
    }

    /// Says whether there were any loops.
    fn open_loops(&mut self, palette: Option<Palette>) -> bool {
        let is_loop = |&branch: &usize| self.tree[branch].base == Base::Loop;
        let loops =
            self.bases(&self.tree.within(palette).into_iter().filter(is_loop).collect::<Vec<_>>());
        let what = match loops.len() {
            0 => return false,
            1 => "this loop may be opened into a twig".to_owned(),
            count => format!("the {} may be opened into twigs", counted(count, "loop")),
        };
        let is_arch =
            |&edge: &usize| self.graph.edges[edge].ends[0] != self.graph.edges[edge].ends[1];
        let arches = " An edge with both ends on the ground is a loop too.";
        let arches = if loops.iter().any(is_arch) { arches } else { "" };
        let sentence = format!(
            "Cutting a loop drops nothing else, just like cutting a twig, so {what}.{arches}"
        );
        let marks = Marks::highlighting(loops.iter().copied());
        self.begin(Rule::Loops, sentence, Vec::new(), marks.clone());
        for edge in loops {
            let mut tip = self.graph.middle(edge);
            if self.graph.node(self.graph.edges[edge].ends[0]).ground {
                tip.y = tip.y.max(0.3);
            }
            self.graph.edges[edge].ends[1] = self.graph.add_tip(tip);
            self.graph.straighten(edge);
        }
        self.refresh();
        self.end(marks);
        true
    }

    /// Thins out green twigs, if there are more at some vertex than a sum should have to list.
    fn cancel_twigs(&mut self) {
        let mut twigs: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for branch in self.fusable(|base| matches!(base, Base::Bridge { .. })) {
            if matches!(*self.tree.edges(branch), [edge] if self.graph.edges[edge].long.is_none()) {
                twigs.entry(self.tree[branch].root).or_default().push(branch);
            }
        }
        twigs.retain(|_, twigs| twigs.len() > 2);
        if twigs.is_empty() {
            return;
        }
        let tally = twigs.iter().map(|(&centre, twigs)| {
            let left = if twigs.len() % 2 == 1 { "one" } else { "none" };
            format!("the {} at {} leave {left}", counted(twigs.len(), "twig"), self.place(centre))
        });
        let tally = match twigs.len() {
            ..=MAX_NAMED => listed(tally, MAX_LISTED),
            count => format!("at each of {} one twig is left, or none", counted(count, "vertex")),
        };
        let named: Vec<_> = twigs.keys().copied().filter(|_| twigs.len() <= MAX_NAMED).collect();
        let (mut gone, mut kept) = (Vec::new(), Vec::new());
        for mut twigs in twigs.into_values() {
            self.sort(&mut twigs);
            if twigs.len() % 2 == 1 {
                kept.push(self.tree.base(twigs.remove(twigs.len() / 2))[0]);
            }
            gone.extend(self.bases(&twigs));
        }
        let sentence = format!(
            "Two green twigs at one vertex cancel, since the cut of one is answered by the cut of the other: {tally}."
        );
        let marks = Marks::highlighting(gone.iter().chain(&kept).copied()).naming(named);
        self.begin(Rule::Pairs, sentence, Vec::new(), marks);
        gone.sort_unstable();
        let kept = kept.into_iter().map(|edge| edge - gone.partition_point(|&other| other < edge));
        let marks = Marks::highlighting(kept);
        self.graph.remove(gone);
        self.refresh();
        self.end(marks);
    }
}
