//! The least that a position can be asked and still add to the grammar.

use harnesser_base::Result;
use harnesser_env::Environment;
use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::Discovery;
use crate::pending::Effort;

const FEWEST_POSITIONS: usize = 6;
const MOST_POSITIONS: usize = 14;
/// A position costs only its move where a list labels the actions.
const MOST_LISTS: usize = 24;
/// How many fillings of each form are tried, in turn, while the game has accepted none.
const FIRST_FILLINGS: [usize; 3] = [0, 4, 40];

impl Discovery {
    /// Whether the grammar has stood for as long as it took to find.
    pub(super) fn is_sketched(&self) -> bool {
        let most = if self.grammar.listed.is_empty() { MOST_POSITIONS } else { MOST_LISTS };
        self.positions >= (2 * self.last_news).clamp(FEWEST_POSITIONS, most) || self.dead_ends >= 2
    }

    /// Tries what the text writes out, and returns a legal action unless that takes a long search.
    pub(super) fn glance(&mut self, env: &mut dyn Environment) -> Result<Option<String>> {
        let known = self.sizes();
        for count in FIRST_FILLINGS {
            if self.grammar.found.is_empty() {
                self.try_forms(env, count)?;
            }
        }
        self.try_forms(env, 2)?;
        self.try_pending(env, Effort::Least)?;
        let mut legal = self.try_found(env, 1)?;
        if legal.is_empty() {
            legal = self.try_found(env, 8)?;
        }
        if legal.is_empty()
            && let Some(action) =
                self.pending.try_for_one(env, &self.grammar.vocabulary, &mut self.rng)?
        {
            let action = self.forms.as_shown(env, action)?;
            self.grammar.absorb(env, &action, None, &mut self.rng)?;
            legal = self.try_found(env, 8)?;
        }
        let (mut actions, mut strays) = (Vec::new(), Vec::new());
        for (index, walk) in &legal {
            let found = &mut self.grammar.found[*index];
            strays.extend(found.widen_briefly(env, &self.grammar.vocabulary, walk)?);
            actions.push(found.production.spell(walk));
        }
        self.grammar.try_out(env, &strays, None, &mut self.rng)?;
        if self.sizes() != known {
            self.last_news = self.positions;
        }
        Ok(actions.choose(&mut self.rng).cloned())
    }

    fn sizes(&self) -> Vec<u64> {
        self.grammar.found.iter().map(|found| found.shape().size()).collect_vec()
    }
}
