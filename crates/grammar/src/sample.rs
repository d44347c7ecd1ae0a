//! Drawing the actions of a shape at random, and changing them a little.

use harnesser_base::seed::Rng;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::repeated_half;
use crate::shape::{Repeat, Shape, Walk};
use crate::slot::Domain;

impl Shape {
    pub fn sample(&self, rng: &mut Rng) -> Vec<i32> {
        // Short lists are far likelier to be legal than long ones.
        let length = |repeat: &Repeat| {
            let beyond = if !repeat.is_fixed() && rng.random_ratio(1, 8) { 3 } else { 0 };
            let longest = rng.random_range(*repeat.lengths.start()..=repeat.lengths.end() + beyond);
            if rng.random() { longest } else { rng.random_range(*repeat.lengths.start()..=longest) }
        };
        let route = self.route(length);
        // Many amounts at once often have a limit on their total.
        let reach = if route.len() > 4 && rng.random() { rng.random() } else { 1.0 };
        let value = |slot: usize| match self.slots[slot].domain {
            Domain::Numbers(ref range) if reach < 1.0 => {
                range.start()
                    + (f64::from(rng.random_range(0..=range.end() - range.start())) * reach) as i32
            }
            _ => self.draw(slot, rng),
        };
        let values = route.iter().copied().map(value).collect_vec();
        if self.repeats.is_empty() {
            return values;
        }
        let mut walk = route.into_iter().zip(values).collect_vec();
        for repeat in self.repeats.iter().filter(|_| reach == 1.0) {
            self.conform(repeat, &mut walk, rng);
        }
        self.pack(&walk)
    }

    /// Any usual value. Decimals are often round, as those that a game singles out are.
    fn draw(&self, slot: usize, rng: &mut Rng) -> i32 {
        let (range, unit) = (self.slots[slot].range(), self.slots[slot].numeral.unit());
        let value = rng.random_range(range.clone());
        let step = if unit > 1 { [1, 1, unit / 2, unit][rng.random_range(0..4)] } else { 1 };
        (value - value % step).clamp(*range.start(), *range.end())
    }

    /// Gives the items what all accepted ones had in common.
    fn conform(&self, repeat: &Repeat, walk: &mut Walk<i32>, rng: &mut Rng) {
        let count = walk.iter().filter(|step| step.0 == repeat.slots.start).count();
        let mut fill = |slot: usize, values: Vec<i32>| {
            let column = walk.iter_mut().filter(|step| step.0 == slot);
            column.zip(values).for_each(|(step, value)| step.1 = value);
        };
        for &slot in &repeat.distinct {
            let draws = (0..8 * count).map(|_| self.draw(slot, rng));
            fill(slot, draws.unique().collect());
        }
        if let Some((slot, total)) = repeat.total {
            let cuts = (1..count).map(|_| rng.random_range(0..=total)).chain([0, total]).sorted();
            fill(slot, cuts.tuple_windows().map(|(a, b)| b - a).collect());
        }
    }

    /// If moves go from place to place: one as long as some of the `known`, in any direction, from
    /// about where others have been.
    pub fn transplant(&self, known: &[Vec<i32>], rng: &mut Rng) -> Option<Vec<i32>> {
        let half = repeated_half(&self.slots).filter(|_| self.repeats.is_empty())?;
        let mut values = known.choose(rng)?.clone();
        for (from, to) in (0..half).zip(half..) {
            let step = (values[to] - values[from]) * if rng.random() { 1 } else { -1 };
            values[from] =
                known.choose(rng)?[if rng.random() { from } else { to }] + rng.random_range(-2..=2);
            values[to] = values[from] + step;
        }
        self.slots
            .iter()
            .zip(&values)
            .all(|(slot, value)| slot.writable().contains(value))
            .then_some(values)
    }

    /// Changes one slot, or adds, drops or copies one item.
    pub fn mutate(&self, values: &mut Vec<i32>, rng: &mut Rng) {
        let mut walk = self.walk(values);
        let places = walk.iter().positions(|step| self.slots[step.0].keyword().is_none());
        let Some(&at) = places.collect_vec().choose(rng) else { return };
        let (slot, value) = walk[at];
        match self.repeat_of(slot).map(|repeat| &self.repeats[repeat]) {
            Some(repeat) if !repeat.is_fixed() && rng.random() => {
                self.resize(repeat, &mut walk, at, rng);
            }
            Some(_) if rng.random_ratio(1, 4) => {
                let other = walk.iter().filter(|step| step.0 == slot).choose(rng);
                walk[at].1 = other.map_or(value, |other| other.1);
            }
            _ => walk[at].1 = self.near(slot, value, rng),
        }
        *values = self.pack(&walk);
    }

    /// Drops the item that holds `walk[at]`, or adds one after it. A sum may be kept as it was.
    fn resize(&self, repeat: &Repeat, walk: &mut Walk<i32>, at: usize, rng: &mut Rng) {
        let (start, width) = (at - (walk[at].0 - repeat.slots.start), repeat.slots.len());
        let count = walk.iter().filter(|step| step.0 == repeat.slots.start).count();
        let amount = repeat.total.map(|total| total.0).filter(|_| rng.random_ratio(3, 4));
        if count > repeat.lengths.end() + 2 || count > 1 && rng.random_ratio(2, 5) {
            let dropped = walk.drain(start..start + width).find(|step| Some(step.0) == amount);
            let heir = walk.iter_mut().find(|step| Some(step.0) == amount);
            heir.into_iter().zip(dropped).for_each(|(heir, dropped)| heir.1 += dropped.1);
            return;
        }
        let item = walk[start..start + width].iter_mut().map(|(slot, value)| {
            if Some(*slot) != amount {
                return (*slot, self.draw(*slot, rng));
            }
            let share = rng.random_range(0..=(*value).max(0));
            *value -= share;
            (*slot, share)
        });
        let item = item.collect_vec();
        walk.splice(start + width..start + width, item);
    }

    /// A value a step away, any usual one, or one past the usual range.
    fn near(&self, slot: usize, value: i32, rng: &mut Rng) -> i32 {
        let place = &self.slots[slot];
        let ((start, end), unit) = (place.range().into_inner(), place.numeral.unit());
        if !place.range().contains(&value) && matches!(place.domain, Domain::Names(_)) {
            return self.draw(slot, rng);
        }
        let step = if unit > 1 && rng.random() { unit } else { 1 };
        let value = match rng.random_range(0..20) {
            0..3 if unit > 1 => value - value % unit + rng.random_range(-1..=1),
            0..8 => value.saturating_add(step * [-2, -1, -1, 1, 1, 2][rng.random_range(0..6)]),
            8..16 => self.draw(slot, rng),
            16 => start - step,
            17 if start < 0 => start - rng.random_range(1..=20) * step,
            17 | 18 => end + step,
            _ => end.saturating_add(rng.random_range(2..=end.clamp(0, 1 << 24) * 3 + 20)),
        };
        value.clamp(*place.writable().start(), *place.writable().end())
    }
}
