//! The verdict's own source of actions, which knows nothing of the learned grammar.
//!
//! It changes strings that the game has accepted, with material from the game's text and its
//! refusals. A refused string that draws a new wording got further, and is changed in its turn.

use std::iter::repeat;

use harnesser_base::Result;
use harnesser_base::seed::{self, Rng};
use harnesser_base::text::uncoloured;
use harnesser_grammar::{
    Form, JUNK, Vocabulary, continued, doublings, may_be_several, mutant, substitutions, tokens,
    wording,
};
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::position::{Origin, Position};
use crate::prober::Prober;

/// Reading a position costs more than a mutant, so one position in this many gets them all.
const EVERY: u32 = 4;
const MUTANTS: usize = 10;
const FILLINGS: usize = 2;
const CONTINUATIONS: usize = 4;
/// How many times as many where the game refuses every action of the grammar.
const WHEN_STUCK: usize = 20;
/// The wordings of refusals are read at one in this many of those positions.
const LISTEN_EVERY: u32 = 8;
const MOST_WORDINGS: usize = 40;
const MOST_DOUBLED: usize = 8;
/// At one in this many of those positions, an action has every name tried in each of its places.
const SUBSTITUTE_EVERY: usize = 32;

pub(crate) struct Fuzzer {
    rng: Rng,
    vocabulary: Vocabulary,
    forms: Vec<Form>,
    /// The players whose instructions have been read.
    players: FxHashSet<usize>,
    wordings: FxHashSet<String>,
    /// The outlines of the actions whose parts have been doubled.
    doubled: FxHashSet<String>,
    /// The positions read so far.
    positions: usize,
    /// How often each token has been in an action that had names substituted.
    substituted: FxHashMap<String, u32>,
    /// Refused strings, each the first to draw its wording, with the action that it came from.
    frontier: Vec<[String; 2]>,
}

impl Fuzzer {
    pub fn new(seed: u64) -> Self {
        let (vocabulary, forms, players, wordings, doubled, substituted, frontier) =
            Default::default();
        let rng = seed::rng(seed, "fuzzer", 0);
        Self {
            rng,
            vocabulary,
            forms,
            players,
            wordings,
            doubled,
            positions: 0,
            substituted,
            frontier,
        }
    }

    /// Adds its own actions to those probed at `position`.
    pub fn probe(
        &mut self,
        position: &mut Position<'_>,
        prober: &Prober<'_>,
        is_stuck: bool,
    ) -> Result<()> {
        if !is_stuck && !self.rng.random_ratio(1, EVERY) || position.accepts_anything() {
            return Ok(());
        }
        let (text, player) =
            (&*uncoloured(&position.observation.text), position.observation.player);
        if self.players.insert(player) {
            tokens(text).for_each(|token| self.vocabulary.add(token));
            self.forms.extend(Form::all_in(text));
        }
        self.vocabulary.look_at(text);
        self.positions += 1;
        let Self { rng, vocabulary, forms, doubled, positions, substituted, frontier, .. } = self;
        let tried = position.blind().filter(|probe| !probe.crashed && probe.action != JUNK);
        let (legal, refused): (Vec<_>, Vec<_>) = tried.partition(|probe| probe.legal);
        let effort = if is_stuck { WHEN_STUCK } else { 1 };

        let mutants = (0..effort * MUTANTS).filter_map(|_| {
            let [here, also] = [(); 2].map(|()| legal.choose(rng).map(|probe| &probe.action));
            let earlier = prober.earlier(player, rng);
            let further = frontier.choose(rng).filter(|_| rng.random_ratio(1, 10));
            let [start, parent] =
                further.map(|it| it.each_ref()).or(here.or(earlier).map(|it| [it; 2]))?;
            let donor = if rng.random() { also } else { earlier }.unwrap_or(parent);
            Some((mutant(start, donor, vocabulary, rng), [parent.clone(), donor.clone()]))
        });
        let mut mutants = mutants.collect_vec();
        for action in legal.iter().map(|probe| &probe.action) {
            let own = outline(action);
            if doubled.len() < MOST_DOUBLED && doubled.insert(own.clone()) {
                let kin = legal.iter().map(|probe| &probe.action).filter(|it| outline(it) == own);
                let parents = [action.clone(), action.clone()];
                mutants
                    .extend(doublings(action, &kin.collect_vec()).into_iter().zip(repeat(parents)));
            }
        }
        if positions.is_multiple_of(SUBSTITUTE_EVERY) {
            // The action whose words have had the fewest turns, so that a rare verb gets its own.
            let turns = |action: &&String| {
                let turns = tokens(action).map(|it| substituted.get(it).copied().unwrap_or(0));
                turns.sorted().rev().collect_vec()
            };
            if let Some(action) = legal.iter().map(|probe| &probe.action).min_by_key(turns) {
                tokens(action).for_each(|it| *substituted.entry(it.to_owned()).or_default() += 1);
                let parents = repeat([action.clone(), action.clone()]);
                mutants.extend(substitutions(action, vocabulary).into_iter().zip(parents));
            }
        }
        let recent = &position.history[position.history.len().saturating_sub(4)..];
        let fillings = (0..effort * FILLINGS)
            .filter_map(|_| Some(forms.choose(rng)?.fill(vocabulary, recent, rng)));
        let fillings = fillings.collect_vec();
        // A refused action may only be unfinished.
        let marks = vocabulary.symbols.iter().filter(|it| it.is_ascii()).collect_vec();
        mutants.extend((0..effort * CONTINUATIONS).filter_map(|_| {
            let mark =
                marks.choose(rng).filter(|_| rng.random_ratio(3, 4)).map(ToString::to_string);
            let ending = mark.unwrap_or_else(|| rng.random_range('a'..='z').into());
            let start = &refused.choose(rng)?.action;
            Some((continued(start, &ending), [start.clone(), start.clone()]))
        }));
        let mut actions = mutants.iter().map(|it| it.0.clone()).chain(fillings).collect_vec();
        for (action, parents) in mutants {
            if parents.iter().any(|parent| may_be_several(&action, parent)) {
                position.probe([(action.clone(), Origin::Mutated, true)])?;
            }
            position.parents.insert(action, parents);
        }
        position.probe(actions.iter().map(|action| (action.clone(), Origin::Mutated, true)))?;
        if self.wordings.len() < MOST_WORDINGS && self.rng.random_ratio(1, LISTEN_EVERY) {
            actions.retain(|action| {
                let mut parents = position.parents.get(action).into_iter().flatten();
                let is_refused = !position.accepts(action) && !position.crashes_on(action);
                is_refused && !parents.any(|parent| may_be_several(action, parent))
            });
            actions.truncate(MUTANTS);
            let refusals = position.env.refusals(&actions)?;
            for (action, refusal) in actions.iter().zip(refusals) {
                let parent = position.parents.get(action).map_or(action, |parents| &parents[0]);
                self.hear(action, parent, &refusal.unwrap_or_default());
            }
        }
        Ok(())
    }

    fn hear(&mut self, action: &str, parent: &str, refusal: &str) {
        let own = tokens(action).collect_vec();
        let said = tokens(refusal).filter(|token| !own.contains(token)).join(" ");
        if self.wordings.insert(wording(&said)) {
            tokens(&said).for_each(|token| self.vocabulary.add(token));
            self.forms.extend(Form::all_in(&refusal.replace(action, "")));
            self.frontier.push([action, parent].map(str::to_owned));
        }
    }
}

/// `action` without its letters and digits.
fn outline(action: &str) -> String {
    action.replace(char::is_alphanumeric, "")
}
