//! Finding a legal action slot by slot, where blind guesses would never hit one.
//!
//! A game checks an action's parts in turn, so a new kind of refusal means one more part is right.

use harnesser_base::Result;
use harnesser_env::Environment;
use itertools::{Itertools, iproduct};

use crate::snippets::Snippet;
use crate::token::{self, Kind, letter_like};

const MAX_FOOTHOLDS: usize = 10;
/// How many values each of two neighbouring slots is given.
const PAIR_REACH: i32 = 8;

/// An accepted action, if changing a token or two of `start` at a time leads to one.
pub fn climb(env: &mut dyn Environment, start: &Snippet) -> Result<Option<String>> {
    let mut wordings = Vec::new();
    let mut footholds = vec![start.tokens.clone()];
    while let Some(foothold) = footholds.pop().filter(|_| wordings.len() <= MAX_FOOTHOLDS) {
        let trials = neighbours(&foothold).collect_vec();
        let actions = trials.iter().map(|tokens| start.with(tokens)).collect_vec();
        for (tokens, refusal) in trials.into_iter().zip(env.refusals(&actions)?) {
            let Some(refusal) = refusal else { return Ok(Some(start.with(&tokens))) };
            let wording = token::wording(&refusal);
            if !wordings.contains(&wording) {
                wordings.push(wording);
                footholds.push(tokens);
            }
        }
    }
    Ok(None)
}

fn neighbours(tokens: &[String]) -> impl Iterator<Item = Vec<String>> {
    let with = move |changes: &[(usize, i32)]| {
        let mut changed = tokens.to_vec();
        for &(slot, value) in changes {
            match Kind::of(&tokens[slot]) {
                Kind::Number => changed[slot] = value.to_string(),
                Kind::Letter => changed[slot] = letter_like(&tokens[slot], value),
                Kind::Word | Kind::Symbol => {}
            }
        }
        changed
    };
    let singles = iproduct!(0..tokens.len(), 0..26).map(move |change| with(&[change]));
    let pairs = iproduct!(1..tokens.len(), 0..PAIR_REACH, 0..PAIR_REACH);
    singles.chain(pairs.map(move |(slot, a, b)| with(&[(slot - 1, a), (slot, b)]))).unique()
}
