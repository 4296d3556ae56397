//! Between handles in a store and values that stand alone.

use rustc_hash::{FxHashMap, FxHashSet};

use super::simplify::Side;
use super::{Game, Games};
use crate::form::{Braces, Form};
use crate::value::Shape;
use crate::{Budget, ByPlayer, Limit, Refusal, Reservation, Unsolved, Value};

/// What one subform takes during an export, apart from its options and digits.
const SUBFORM_BYTES: usize = 256;

impl Games {
    /// The game as a value that needs no store.
    pub fn export(&self, game: Game) -> Result<Value, Limit> {
        if let Some(leaf) = self.leaf(game) {
            return Ok(Value::from_up_star(leaf.clone()));
        }
        let mut reservation = self.budget.empty_reservation();
        let mut subforms = self.subforms(game, &mut reservation)?;
        // Braces are newer than their options.
        subforms.sort_unstable_by_key(|&game| (self.leaf(game).is_none(), game));
        let numbers: FxHashMap<Game, u32> = subforms.iter().copied().zip(0..).collect();
        let leaves: Vec<_> = subforms.iter().map_while(|&game| self.leaf(game).cloned()).collect();
        let numbered = |&game: &Game| {
            let options = self.node(game).options;
            ByPlayer::from_fn(|player| {
                self.list(options[player]).iter().map(|to| numbers[to]).collect()
            })
        };
        let braces: Vec<Braces> = subforms[leaves.len()..].iter().map(numbered).collect();
        Ok(Value::from_form(Form::new(leaves, &braces)))
    }

    /// The value as a game in this store, which holds only the values of finite games.
    pub fn import(&mut self, value: &Value) -> Result<Game, Unsolved> {
        match value.shape() {
            Shape::UpStar(leaf) => Ok(self.intern_leaf(leaf.clone())?),
            Shape::Form(form) => Ok(self.import_subforms(form)?[form.root()]),
            Shape::Transfinite(_) => Err(Refusal::NotShort.into()),
        }
    }

    /// Each of the form's subforms, by its number.
    pub(crate) fn import_subforms(&mut self, form: &Form) -> Result<Vec<Game>, Limit> {
        let mut games = Vec::with_capacity(form.root() + 1);
        for leaf in &form.leaves {
            games.push(self.intern_leaf(leaf.clone())?);
        }
        for options in &form.braces {
            let side = |player| options[player].iter().map(|&to| games[to as usize]).collect();
            games.push(self.import_braces(ByPlayer::from_fn(side))?);
        }
        Ok(games)
    }

    /// A new store with these games alone, and their handles in it.
    pub fn copy_of(&self, roots: &[Game], budget: &Budget) -> Result<(Self, Vec<Game>), Limit> {
        let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
        let mut waiting = roots.to_vec();
        while let Some(game) = waiting.pop() {
            if seen.insert(game) {
                found.push(game);
                if self.leaf(game).is_none() {
                    let options = self.node(game).options;
                    waiting.extend(self.list(options.blue).iter().chain(self.list(options.red)));
                }
            }
        }
        // Braces are newer than their options.
        found.sort_unstable();
        let (mut store, mut copies) = (Self::new(budget), FxHashMap::<Game, Game>::default());
        for game in found {
            let ByPlayer { blue, red } = self.node(game).options;
            let copy = if let Some(leaf) = self.leaf(game) {
                store.intern_leaf(leaf.clone())?
            } else {
                let [blue, red] =
                    [blue, red].map(|side| self.list(side).iter().map(|to| copies[to]).collect());
                store.import_braces(ByPlayer { blue, red })?
            };
            copies.insert(game, copy);
        }
        Ok((store, roots.iter().map(|root| copies[root]).collect()))
    }

    /// The game with these options, which are those of canonical braces in some order.
    pub(crate) fn import_braces(&mut self, options: ByPlayer<Side>) -> Result<Game, Limit> {
        let ByPlayer { mut blue, mut red } = options;
        self.spend(1 + blue.len() + red.len())?;
        blue.sort_unstable();
        red.sort_unstable();
        self.intern_braces(ByPlayer { blue: &blue, red: &red }, None)
    }

    /// The distinct subforms down to the leaves, with the memory to export them set aside.
    fn subforms(&self, root: Game, reservation: &mut Reservation) -> Result<Vec<Game>, Limit> {
        let mut seen = FxHashSet::default();
        let mut found = vec![root];
        let mut visited = 0usize;
        while let Some(&game) = found.get(visited) {
            let contents = self.leaf(game).map(|leaf| leaf.bits() / 8).unwrap_or_else(|| {
                let options = self.node(game).options;
                let (blue, red) = (self.list(options.blue), self.list(options.red));
                found.extend(blue.iter().chain(red).filter(|&&option| seen.insert(option)));
                2 * (size_of_val(blue) + size_of_val(red))
            });
            reservation.resize(reservation.bytes() + SUBFORM_BYTES + contents)?;
            visited += 1;
            if visited.is_multiple_of(4096) {
                self.budget.check()?;
            }
        }
        Ok(found)
    }
}
