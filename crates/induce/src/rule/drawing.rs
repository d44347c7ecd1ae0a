//! Drawing moves that name objects, by following the lists that a rule takes its names from.

use harnesser_base::seed::Rng;
use harnesser_grammar::Move;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::{Rule, Value};
use crate::parser::{Argument, State};

impl Rule {
    /// Up to `count` moves with their arguments. In a share of them, `straying`, one name ignores
    /// its list.
    pub fn draw(
        &self,
        state: &State<'_>,
        kind: usize,
        count: usize,
        straying: f64,
        rng: &mut Rng,
    ) -> Vec<(Move, Vec<Value>)> {
        let (parser, shape) = (state.parser, &state.parser.space.shapes[kind]);
        let shown = state.names().list().iter().map(Value::as_str).collect_vec();
        let lowered = shown.iter().map(|it| (it.to_lowercase(), *it));
        let spellings: FxHashMap<_, _> =
            lowered.chain(shown.iter().map(|it| ((*it).to_owned(), *it))).collect();
        let named = parser.kinds[kind].iter().enumerate().filter_map(|(at, argument)| {
            let Argument::Name(slot) = *argument else { return None };
            let is_akin = shape.slots[slot].kinship();
            let akin = shown.iter().filter(|it| is_akin(it)).copied().collect_vec();
            Some((at, slot, akin, self.source(at).map(|it| it.1)))
        });
        let named = named.collect_vec();
        let one = |_| {
            let mut play = Move { shape: kind, values: shape.sample(rng) };
            let mut arguments = state.arguments(&play);
            let stray = if rng.random_bool(straying) {
                rng.random_range(0..named.len())
            } else {
                named.len()
            };
            for (place, (at, slot, akin, source)) in named.iter().enumerate() {
                let source =
                    source.filter(|_| place != stray).map(|it| it.value(state, &arguments));
                let name = match source.as_ref().and_then(|list| list.list().choose(rng)) {
                    Some(name) => spellings.get(name.as_str())?,
                    // Only a stray name may leave a later one with an empty list.
                    None if source.is_some() && stray > place => return None,
                    None => if akin.is_empty() || rng.random_ratio(1, 4) { &shown } else { akin }
                        .choose(rng)?,
                };
                play.values[*slot] = shape.slots[*slot].read(name)?;
                arguments[*at] = parser.kinds[kind][*at].value(shape, &play.values, &parser.extent);
            }
            Some((play, arguments))
        };
        (0..count).filter_map(one).unique().collect()
    }
}
