//! The rules, on positions that are sets of edges in one machine word.

/// Two ends, where 0 is the ground, and the colour's first letter.
pub type Edge = ([u32; 2], u8);

/// One bit for each edge.
pub type Edges = u64;

pub const BLUE: usize = 0;
pub const RED: usize = 1;

/// With no more edges than this, a blue-red value fits a word too.
pub const MAX_EDGES: usize = 56;

/// Reads lines such as `0 1 blue`.
pub fn parse(text: &str) -> Result<Vec<Edge>, String> {
    let edge = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [u, v, colour] => Some(([u.parse().ok()?, v.parse().ok()?], colour.bytes().next()?)),
        _ => None,
    };
    text.lines().map(|line| edge(line).ok_or_else(|| format!("`{line}` is no edge"))).collect()
}

/// The indices of a set's edges.
pub fn each(mut edges: Edges) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = edges.trailing_zeros() as usize;
        edges &= edges.checked_sub(1)?;
        Some(lowest)
    })
}

pub struct Board {
    /// The edges that each player may cut.
    pub cuttable: [Edges; 2],
    grounded: Edges,
    /// For each edge, those that share an end with it above the ground.
    neighbours: Vec<Edges>,
}

impl Board {
    pub fn new(edges: &[Edge]) -> Result<Self, String> {
        if edges.len() > MAX_EDGES {
            return Err(format!("the picture has over {MAX_EDGES} edges"));
        }
        let those = |test: &dyn Fn(&Edge) -> bool| -> Edges {
            edges.iter().enumerate().map(|(index, edge)| u64::from(test(edge)) << index).sum()
        };
        let at = |vertex: u32| those(&|(ends, _)| ends.contains(&vertex));
        let above_ground = |vertex| if vertex == 0 { 0 } else { at(vertex) };
        Ok(Self {
            cuttable: [b'r', b'b'].map(|barred| those(&|edge| edge.1 != barred)),
            grounded: at(0),
            neighbours: edges
                .iter()
                .map(|&([u, v], _)| above_ground(u) | above_ground(v))
                .collect(),
        })
    }

    pub fn whole(&self) -> Edges {
        self.standing(self.cuttable[BLUE] | self.cuttable[RED])
    }

    /// What is left of `edges` when the loose ones have fallen.
    pub fn standing(&self, edges: Edges) -> Edges {
        self.joined(edges & self.grounded, edges)
    }

    /// The edges of `within` that connect to `start` above the ground.
    pub fn joined(&self, start: Edges, within: Edges) -> Edges {
        let (mut reached, mut fresh) = (start, start);
        while fresh != 0 && reached != within {
            fresh =
                each(fresh).fold(0, |all, edge| all | self.neighbours[edge]) & within & !reached;
            reached |= fresh;
        }
        reached
    }

    /// The positions that `player` can move to.
    pub fn options(&self, position: Edges, player: usize) -> impl Iterator<Item = Edges> {
        each(position & self.cuttable[player])
            .map(move |edge| self.standing(position ^ (1 << edge)))
    }
}
