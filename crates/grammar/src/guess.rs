//! Blind guesses at what fills the slots of an action.

use harnesser_base::seed::Rng;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;

use crate::token::{Kind, letter_like, place};
use crate::vocabulary::Vocabulary;

/// A number in the text, up to this one, may be the highest that a slot takes.
const MAX_CELLS: i32 = 400;

/// What is known of one slot.
pub struct Hint<'a> {
    /// What stood there in one action, and in another.
    pub token: &'a String,
    pub other: &'a String,
    /// Whether those are only stand-ins.
    pub open: bool,
    pub takes_items: bool,
}

/// Mostly small values, often close to an earlier slot's, as in a short move. `is_new` says that
/// the game has yet to accept any filling.
pub fn guess(hints: &[Hint], is_new: bool, vocabulary: &Vocabulary, rng: &mut Rng) -> Vec<String> {
    let (close, faithful, upper) = (rng.random_bool(0.6), rng.random_bool(0.3), rng.random());
    let shown = vocabulary.numbers.iter().copied().filter(|&n| n <= MAX_CELLS).collect_vec();
    let largest = hints.iter().map(|hint| place(hint.token)).fold(0, i32::max);
    let reaches = [3, 5, 7, 9, 16, largest * 3 / 2, shown.choose(rng).copied().unwrap_or(9)];
    let reach = reaches[rng.random_range(if hints.len() < 4 { 0..7 } else { 0..6 })];
    let mut places: Vec<(Kind, i32)> = Vec::new();
    let guess = |&Hint { token, other, open, takes_items }: &Hint| {
        let kind = Kind::of(token);
        if takes_items || open && kind == Kind::Word && rng.random() {
            let item = vocabulary.item(rng).filter(|_| rng.random_bool(0.8));
            if let Some(item) = item.or(takes_items.then_some(other)) {
                return item.clone();
            }
        }
        let counterpart = places.len().checked_sub(2).map(|at| places[at]);
        let chosen = match counterpart.filter(|earlier| close && earlier.0 == kind) {
            Some((_, earlier)) => {
                (earlier + [-2, -1, -1, 0, 0, 1, 1, 2][rng.random_range(0..8)]).max(0)
            }
            None => rng.random_range(0..=reach.max(place(other).min(reach * 2))),
        };
        match kind {
            // A count in place of `+3` or `0.5` might be another spelling, or none.
            Kind::Number if place(token).to_string() != *token || token.starts_with('-') => {
                other.clone()
            }
            Kind::Number if is_new && faithful && !close && hints.len() < 3 => {
                let shown = vocabulary.numbers.iter().collect_vec();
                shown.choose(rng).map_or(chosen, |n| **n).to_string()
            }
            Kind::Number => {
                places.push((kind, chosen));
                chosen.min(vocabulary.ceiling()).to_string()
            }
            Kind::Letter if faithful && !open && counterpart.is_none() => {
                places.push((kind, place(other)));
                other.clone()
            }
            Kind::Letter => {
                places.push((kind, chosen));
                letter_like(if open && upper { "A" } else { token }, chosen.min(25))
            }
            Kind::Word if open => vocabulary.words.choose(rng).unwrap_or(token).clone(),
            Kind::Symbol if is_new && !faithful => {
                vocabulary.symbols.choose(rng).unwrap_or(token).clone()
            }
            Kind::Word | Kind::Symbol => other.clone(),
        }
    };
    hints.iter().map(guess).collect()
}
