//! The move that a harness makes once a model's tries have run out.

use std::str::FromStr;
use std::sync::{LazyLock, Mutex};

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Error, Result, text};
use harnesser_grammar::JUNK;
use harnesser_sandbox::Harness;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::{IteratorRandom, SliceRandom};
use regex::Regex;
use strum::VariantArray;

use super::referee::{checked_proposal, lock};

/// How many listed moves the checker may reject before the list is given up.
const MOST_REJECTED: usize = 8;
const WALK_STEPS: usize = 2_000;

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]+|\pL+").expect("a fixed pattern"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Fallback {
    /// A random legal move, so that a harness's skill is not taken for the model's.
    #[default]
    Random,
    /// Its `propose_action`.
    Policy,
}

impl Fallback {
    /// A move that the checker accepts.
    pub fn play(self, harness: &Mutex<Harness>, observation: &str, seed: u64) -> Result<String> {
        if self == Self::Policy {
            return checked_proposal(harness, observation, seed);
        }
        let rng = &mut seed::rng(seed, "fallback", 0);
        let accepts =
            |action: &str| lock(harness).is_legal_action(observation, action).unwrap_or(false);
        let mut listed = lock(harness).legal_actions(observation).unwrap_or_default();
        listed.shuffle(rng);
        if let Some(action) = listed.into_iter().take(MOST_REJECTED).find(|it| accepts(it)) {
            return Ok(action);
        }
        let proposal = checked_proposal(harness, observation, seed)?;
        // A checker that takes anything cannot tell another legal move.
        Ok(if accepts(JUNK) { proposal } else { walk(proposal, observation, &accepts, rng) })
    }
}

impl FromStr for Fallback {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choice("fallback", name)
    }
}

/// With no list, a random walk among the actions that the checker accepts forgets the proposal that
/// it began at. A step redraws some numbers, and swaps some words for others of the text's.
fn walk(
    mut action: String,
    observation: &str,
    accepts: &dyn Fn(&str) -> bool,
    rng: &mut Rng,
) -> String {
    let is_word = |token: &&str| token.starts_with(char::is_alphabetic);
    let words =
        TOKEN.find_iter(observation).map(|it| it.as_str()).filter(is_word).unique().collect_vec();
    let style = |word: &str| (word.len() == 1, word.starts_with(char::is_lowercase));
    let numbers = TOKEN.find_iter(&action).filter_map(|it| it.as_str().parse::<u32>().ok());
    let most = numbers.max().unwrap_or(0).saturating_mul(2).max(10);
    for _ in 0..WALK_STEPS {
        let mut next = action.clone();
        for _ in 0..rng.random_range(1..=2 * TOKEN.find_iter(&action).count().max(1)) {
            let Some(token) = TOKEN.find_iter(&next).choose(rng) else { return action };
            let other = match token.as_str() {
                number if !is_word(&number) => rng.random_range(0..=most).to_string(),
                word => {
                    let kin = words.iter().filter(|other| style(other) == style(word));
                    (*kin.choose(rng).unwrap_or(&word)).to_owned()
                }
            };
            next.replace_range(token.range(), &other);
        }
        if accepts(&next) {
            action = next;
        }
    }
    action
}
