//! A working graph as a tree of branches. A branch is a block, with all that stands on that block.

use std::ops::{Index, Range};

use hackenbush_core::{GROUND, Palette, visit_blocks};

use super::WorkGraph;

/// The branches, each after those that it carries. Edges that do not reach the ground are in none.
#[derive(Clone, Debug, Default)]
pub struct Branches {
    all: Vec<Branch>,
    /// The indices of the edges, so ordered that each branch has a range, with its base last.
    order: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Branch {
    /// The vertex that it stands on. Of several feet on the ground, this is one.
    pub root: u32,
    pub base: Base,
    pub palette: Palette,
    pub is_stalk: bool,
    pub is_infinite: bool,
    pub has_cycle: bool,
    /// Whether some cycle in it carries an infinite stalk, so that fusion does not apply.
    pub is_overloaded: bool,
    /// The first of the branches that it carries, at any height, or else itself.
    pub first: usize,
    edges: Range<u32>,
    base_start: u32,
}

/// The block at the bottom of a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Bridge { top: u32 },
    Loop,
    Cycles,
}

impl Branches {
    pub fn of(graph: &WorkGraph) -> Self {
        let merged = graph.edges.iter().map(|edge| edge.ends.map(|end| graph.merged(end)));
        let (merged, mut tree) = (Vec::from_iter(merged), Self::default());
        visit_blocks(graph.nodes.len(), &merged, [GROUND], |block| {
            let (edge, [from, to]) = (&graph.edges[block.edges[0]], merged[block.edges[0]]);
            let base = match block.edges {
                [_] if from != to => Base::Bridge { top: from ^ to ^ block.root },
                [_] if edge.long.is_none() => Base::Loop,
                _ => Base::Cycles,
            };
            let root = edge.ends[usize::from(from != block.root)];
            tree.add(graph, root, base, tree.len() - block.carried, block.edges.iter().copied());
        });
        tree
    }

    fn add(
        &mut self,
        graph: &WorkGraph,
        root: u32,
        base: Base,
        first: usize,
        edges: impl Iterator<Item = usize>,
    ) {
        let base_start = self.order.len() as u32;
        self.order.extend(edges);
        let own = self.order[base_start as usize..].iter().map(|&index| &graph.edges[index]);
        let loads = self.side_by_side(first..self.len()).map(|load| &self[load]);
        let palettes = own.clone().map(|edge| Palette::of(|colour| edge.has(colour)));
        let palette = palettes.chain(loads.clone().map(|load| load.palette)).reduce(Palette::with);
        let any = |test: fn(&Branch) -> bool| loads.clone().any(test);
        let is_bridge = matches!(base, Base::Bridge { .. });
        let is_infinite =
            own.clone().any(|edge| !edge.length().is_finite()) || any(|load| load.is_infinite);
        let start = self.all.get(first).map_or(base_start, |first| first.edges.start);
        let branch = Branch {
            root,
            base,
            palette: palette.expect("a block has a line"),
            is_stalk: is_bridge && loads.clone().count() <= 1 && !any(|load| !load.is_stalk),
            is_infinite,
            has_cycle: !is_bridge || any(|load| load.has_cycle),
            is_overloaded: !is_bridge && is_infinite || any(|load| load.is_overloaded),
            first,
            edges: start..self.order.len() as u32,
            base_start,
        };
        drop(loads);
        self.all.push(branch);
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// The branches that stand on the ground.
    pub fn parts(&self) -> impl Iterator<Item = usize> + Clone {
        self.side_by_side(0..self.len())
    }

    /// The branches, ascending, of all the parts or of those with one palette.
    pub fn within(&self, palette: Option<Palette>) -> Vec<usize> {
        let parts =
            self.parts().filter(|&part| palette.is_none_or(|one| self[part].palette == one));
        let mut branches: Vec<_> = parts.flat_map(|part| (self[part].first..=part).rev()).collect();
        branches.reverse();
        branches
    }

    /// The branches that stand directly on the base of `branch`.
    pub fn loads(&self, branch: usize) -> impl Iterator<Item = usize> + Clone {
        self.side_by_side(self[branch].first..branch)
    }

    /// The branches in `range` that no other in it carries, descending.
    fn side_by_side(&self, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let before = move |end: usize| end.checked_sub(1).filter(|&last| last >= range.start);
        std::iter::successors(before(range.end), move |&branch| before(self[branch].first))
    }

    /// Whether the branch is a bridge under just one other bridge, which is then `branch - 1`.
    pub fn runs_on(&self, branch: usize) -> bool {
        let is_bridge = |branch: usize| matches!(self[branch].base, Base::Bridge { .. });
        is_bridge(branch) && self.loads(branch).take(2).count() == 1 && is_bridge(branch - 1)
    }

    /// The indices of all the edges that reach the ground.
    pub fn standing(&self) -> &[usize] {
        &self.order
    }

    /// The indices of the edges of a whole branch.
    pub fn edges(&self, branch: usize) -> &[usize] {
        let Range { start, end } = self[branch].edges;
        &self.order[start as usize..end as usize]
    }

    /// The indices of the edges of these branches.
    pub fn edges_of(&self, branches: &[usize]) -> Vec<usize> {
        branches.iter().flat_map(|&branch| self.edges(branch)).copied().collect()
    }

    /// The indices of the edges of a branch's base.
    pub fn base(&self, branch: usize) -> &[usize] {
        &self.order[self[branch].base_start as usize..self[branch].edges.end as usize]
    }
}

impl Index<usize> for Branches {
    type Output = Branch;

    fn index(&self, branch: usize) -> &Branch {
        &self.all[branch]
    }
}
