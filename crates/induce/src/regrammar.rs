//! Changing the action grammar in the middle of learning, when the game shows it to be wrong.

use harnesser_base::{Result, Stop};
use harnesser_env::Rollout;
use harnesser_grammar::{ActionSpace, JUNK, Move};
use harnesser_verify::Counterexample;
use itertools::Itertools;

use crate::Inducer;
use crate::evidence::{Position, Route};

/// How many counterexamples of one round may change the grammar. The rest often say the same.
const MOST_AT_ONCE: usize = 16;
/// After this many changes, a hypothesis earns no more repairs by them.
const MOST_FRESH_STARTS: usize = 8;

impl Inducer<'_> {
    /// Adds `examples` to the evidence, after making the grammar fit them.
    pub(crate) fn learn_from(&mut self, examples: &[Counterexample], stop: &Stop) -> Result<()> {
        let mut changes = 0;
        for example in examples.iter().filter(|example| example.action != JUNK) {
            let (action, route) = (&example.action, Route::to(example));
            match (example.legal, self.explorer.space.canonical(action)) {
                _ if changes == MOST_AT_ONCE => break,
                (Some(true), None) => {
                    self.extend_grammar(&route, std::slice::from_ref(action), stop)?
                }
                (Some(false), Some(usual)) if usual != *action => {
                    let Some(Rollout { mut env, .. }) = route.retrace(self.explorer.game)? else {
                        continue;
                    };
                    if env.probe(&[usual, action.clone()])? == [true, false] {
                        self.regrammar(self.explorer.space.tightened(action), stop)?;
                    }
                }
                _ => continue,
            }
            changes += 1;
        }
        for example in examples {
            let labelled =
                Position::from_counterexample(self.explorer.game, &self.explorer.space, example)?;
            self.evidence.extend(labelled.or_else(|| Position::from_fault(example)));
        }
        Ok(())
    }

    /// Takes in `actions`, which the game accepts at the end of `route`.
    pub(crate) fn extend_grammar(
        &mut self,
        route: &Route,
        actions: &[String],
        stop: &Stop,
    ) -> Result<()> {
        let Some(Rollout { mut env, .. }) = route.retrace(self.explorer.game)? else {
            return Ok(());
        };
        if env.probe(&[JUNK.into()])?[0] {
            return Ok(());
        }
        self.regrammar(self.explorer.space.extended(&mut *env, actions)?, stop)?;
        let seen = env.observe()?;
        // A game that does not repeat may be elsewhere by the same route.
        let accepted = actions.iter().zip(env.probe(actions)?).filter(|it| it.1);
        let labels =
            accepted.filter_map(|it| Some((self.explorer.space.parse(it.0)?, true))).collect();
        let (text, player, route) = (seen.text, seen.player, route.clone());
        self.evidence.push(Position { text, player, labels, played: None, plain: false, route });
        Ok(())
    }

    /// Says all that is known again in the terms of `space`. A rule is kept if its shape still has
    /// the same slots.
    fn regrammar(&mut self, space: ActionSpace, stop: &Stop) -> Result<()> {
        let old = self.explorer.space.clone();
        if old.shapes == space.shapes {
            self.explorer.space = space;
            return Ok(());
        }
        let translate = |play: &Move| match play.shape < old.shapes.len() {
            true => space.parse(&old.spell(play)),
            false => Some(Position::nonsense(&space)),
        };
        for position in &mut self.evidence {
            let labels =
                position.labels.iter().filter_map(|(play, legal)| Some((translate(play)?, *legal)));
            position.labels = labels.collect();
            position.played =
                position.played.take().and_then(|(play, next)| Some((translate(&play)?, next)));
        }
        let forebears =
            space.shapes.iter().map(|new| old.shapes.iter().position(|old| old.has_slots_of(new)));
        let forebears = forebears.chain([Some(old.shapes.len())]).collect_vec();
        self.explorer.regrammar(space.clone(), translate);
        // Only play shows what a new kind of move names on the board.
        let is_new =
            |kind: usize| forebears[kind].is_none() && space.extensions().all(|it| it.1 != kind);
        if (0..space.shapes.len()).any(is_new) {
            let played = self.play_blind(self.survey_size(), stop)?;
            self.evidence.extend(played);
        }
        let plain = self.evidence.iter().filter(|position| position.plain).collect_vec();
        self.parsers.iter_mut().for_each(|parser| parser.regrammar(&space, &forebears, &plain));
        self.grammars += 1;
        for record in self.records.values_mut() {
            let rules = forebears
                .iter()
                .map(|old| record.rules.get((*old)?).filter(|it| !it.names_other_kinds()));
            record.rules = rules.map(|rule| rule.cloned().unwrap_or_default()).collect();
            if self.grammars <= MOST_FRESH_STARTS && record.is_confirmed() {
                record.passes = 0;
            }
        }
        if self.grammars <= MOST_FRESH_STARTS {
            self.records.retain(|_, record| record.is_confirmed());
        }
        Ok(())
    }
}
