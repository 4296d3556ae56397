//! The value of every component, from the leaves down, and what a change in one does at the ground.

use std::cell::OnceCell;

use hackenbush_values::{Budget, Player, Unsolved, Value};

use super::skeleton::{Kind, Part, Skeleton};
use super::skipped::Skipped;
use crate::solve::reason::NAMED_PARTS;
use crate::solve::{CutValues, Findings, Goal, Reason, Work, finite};
use crate::{GROUND, Stalk, Vertex};

/// The values of one kind of picture: ordinal heaps for green, and surreal numbers for blue-red.
pub trait ComponentValue: Clone + Default {
    /// How many components may be valued between two checks of the budget.
    const COMPONENTS_PER_CHECK: usize;

    fn from_value(value: &Value) -> Self;
    fn into_value(self) -> Value;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    /// The value of a stalk that carries this.
    fn on(&self, word: &Stalk, budget: &Budget) -> Result<Self, Unsolved>;
    /// The value of a ring whose vertices carry `loads`.
    fn of_ring(ring: &Part<'_>, loads: &[Self], work: &Work) -> Result<Self, Unsolved>;
    /// What each cut of an ordinary edge leaves of it. Only one player's cuts may be wanted.
    fn ring_options(
        ring: &Part<'_>,
        loads: &[Self],
        only: Option<Player>,
        work: &Work,
    ) -> Result<Vec<Option<Self>>, Unsolved>;
}

pub struct Valuation<'a, W> {
    pub skeleton: &'a Skeleton<'a>,
    pub work: &'a Work,
    /// By component.
    values: Vec<Result<W, Unsolved>>,
    /// By vertex: the sum of the components that stand on it.
    loads: Vec<Result<W, Unsolved>>,
    /// By vertex: the component under it.
    supports: OnceCell<Vec<u32>>,
}

impl<'a, W: ComponentValue> Valuation<'a, W> {
    /// Values what can be valued. A component that cannot passes its error on to those beneath it.
    pub fn new(skeleton: &'a Skeleton<'a>, work: &'a Work) -> Self {
        let values = vec![Ok(W::default()); skeleton.components.len()];
        let loads = vec![Ok(W::default()); skeleton.graph.vertex_count()];
        let mut this = Self { skeleton, work, values, loads, supports: OnceCell::new() };
        let mut in_budget = Ok(());
        for (index, component) in skeleton.components.iter().enumerate().rev() {
            if index.is_multiple_of(W::COMPONENTS_PER_CHECK) {
                in_budget = work.budget.check().map_err(Unsolved::from);
            }
            let value = in_budget.and_then(|()| this.value_with(index, None));
            let load = &mut this.loads[component.root as usize];
            *load = borrowed(load).and_then(|load| Ok(load.plus(borrowed(&value)?)));
            this.values[index] = value;
        }
        this
    }

    pub fn value(&self, component: usize) -> Result<&W, Unsolved> {
        borrowed(&self.values[component])
    }

    pub fn load(&self, vertex: Vertex) -> Result<&W, Unsolved> {
        borrowed(&self.loads[vertex as usize])
    }

    /// Records the picture's value, and the parts that it is the sum of.
    pub fn record(&self, found: &mut Findings) -> Result<(), Unsolved> {
        found.settle_value(self.load(GROUND)?.clone().into_value());
        let parts = self.skeleton.grounded().take(NAMED_PARTS);
        let first =
            parts.flat_map(|(component, _)| self.value(component).cloned().map(W::into_value));
        let count = self.skeleton.grounded().count();
        found.reason = Some(Reason::Parts { first: first.collect(), count });
        Ok(())
    }

    /// A component's value, perhaps with another load on one of its vertices.
    fn value_with(&self, component: usize, change: Option<(Vertex, &W)>) -> Result<W, Unsolved> {
        match &self.skeleton.components[component].kind {
            Kind::Bridge(bridge) => {
                self.load_with(bridge.top, change)?.on(bridge.word(), &self.work.budget)
            }
            Kind::Ring(ring) => W::of_ring(ring, &self.ring_loads(ring, change)?, self.work),
            Kind::Ordinary(ordinary) => {
                let mut found = Findings::new(&ordinary.graph, Goal::Value);
                finite::solve(&ordinary.graph, Goal::Value, self.work, &mut found)?;
                Ok(W::from_value(&found.value.expect("the goal was reached")))
            }
        }
    }

    fn load_with<'s>(
        &'s self,
        vertex: Vertex,
        change: Option<(Vertex, &'s W)>,
    ) -> Result<&'s W, Unsolved> {
        match change {
            Some((changed, load)) if changed == vertex => Ok(load),
            _ => self.load(vertex),
        }
    }

    pub fn ring_loads(
        &self,
        ring: &Part<'_>,
        change: Option<(Vertex, &W)>,
    ) -> Result<Vec<W>, Unsolved> {
        let above =
            ring.vertices[1..].iter().map(|&vertex| self.load_with(vertex, change).cloned());
        std::iter::once(Ok(W::default())).chain(above).collect()
    }

    /// Each ordinary edge of a component, with what its cut leaves of the component.
    pub fn options(
        &self,
        component: usize,
        only: Option<Player>,
    ) -> Result<Vec<(u32, W)>, Unsolved> {
        let component = &self.skeleton.components[component];
        let left = match &component.kind {
            Kind::Bridge(_) => vec![Some(W::default())],
            Kind::Ring(ring) => {
                W::ring_options(ring, &self.ring_loads(ring, None)?, only, self.work)?
            }
            Kind::Ordinary(ordinary) => {
                let mut values = CutValues::Unknown;
                finite::value_cuts(&ordinary.graph, self.work, &mut values)?;
                let value = |edge| values.get(edge).as_ref().map(W::from_value);
                (0..ordinary.edges.len() as u32).map(value).collect()
            }
        };
        let is_wanted = |edge: u32| {
            self.skeleton.words[edge as usize].is_none()
                && only.is_none_or(|player| self.skeleton.graph.colour(edge).is_open_to(player))
        };
        let options = component.edges().iter().zip(left).filter(|(edge, _)| is_wanted(**edge));
        Ok(options.filter_map(|(&edge, left)| Some((edge, left?))).collect())
    }

    /// The picture's value once `component` is worth `value`.
    pub fn carry_down(&self, mut component: usize, mut value: W) -> Result<W, Unsolved> {
        loop {
            self.work.budget.check()?;
            let root = self.skeleton.components[component].root;
            let load = self.load(root)?.minus(self.value(component)?).plus(&value);
            if root == GROUND {
                return Ok(load);
            }
            component = self.supports()[root as usize] as usize;
            value = self.value_with(component, Some((root, &load)))?;
        }
    }

    fn supports(&self) -> &[u32] {
        self.supports.get_or_init(|| {
            let mut supports = vec![0; self.loads.len()];
            for (index, component) in (0..).zip(&self.skeleton.components) {
                component.carriers().iter().for_each(|&vertex| supports[vertex as usize] = index);
            }
            supports
        })
    }

    /// Writes the value that each cut of an ordinary edge leaves.
    pub fn value_cuts(&self, results: &mut [Option<Value>]) -> Result<(), Unsolved> {
        let mut skipped = Skipped::default();
        for component in 0..self.values.len() {
            for (edge, left) in skipped.pass(self.options(component, None))?.unwrap_or_default() {
                results[edge as usize] =
                    skipped.pass(self.carry_down(component, left))?.map(W::into_value);
            }
        }
        skipped.finish()
    }
}

fn borrowed<W>(result: &Result<W, Unsolved>) -> Result<&W, Unsolved> {
    result.as_ref().map_err(|cause| *cause)
}
