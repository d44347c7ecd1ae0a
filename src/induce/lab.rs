//! Experiments: playing the game, and probing where the current rules are likeliest to be wrong.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::evidence::Position;
use super::reading::{Reading, State};
use super::rule::{Rule, Standing};
use crate::Result;
use crate::env::{Environment, GameSource};
use crate::seed::{self, Rng};
use crate::stop::Stop;
use crate::syntax::{ActionSpace, JUNK, Move};

/// Work is cut into runs of this many positions, whatever the number of threads.
const RUN_LENGTH: usize = 100;
/// How many moves of a kind are held up against the rule in one position.
const CONSIDERED: usize = 700;
/// How many probes may go to finding any legal move before an episode is given up.
const SEARCH_LIMIT: usize = 6000;

/// A reading and a rule for each kind of move: a whole account of what is legal.
#[derive(Clone, Copy)]
pub struct Theory<'a> {
    pub reading: &'a Reading,
    pub rules: &'a [Rule],
}

pub struct Lab<'a> {
    pub game: &'a dyn GameSource,
    pub space: &'a ActionSpace,
    seed: u64,
    runs: u64,
    /// Moves that have been legal somewhere, which are the likeliest to be legal again.
    familiar: Vec<Move>,
}

impl<'a> Lab<'a> {
    pub fn new(game: &'a dyn GameSource, space: &'a ActionSpace, seed: u64) -> Self {
        Self { game, space, seed, runs: 0, familiar: Vec::new() }
    }

    /// Moves on to episodes of `iteration`'s own, so that a resumed run does not repeat old ones.
    pub fn begin(&mut self, iteration: u64) {
        self.runs = iteration << 32;
    }

    /// Labels about `count` new positions, testing `theory` if there is one.
    pub fn explore(
        &mut self,
        theory: Option<Theory<'_>>,
        count: usize,
        stop: &Stop,
    ) -> Result<Vec<Position>> {
        let runs = self.runs..self.runs + count.div_ceil(RUN_LENGTH) as u64;
        self.runs = runs.end;
        let runs = runs.into_par_iter().map(|run| self.run(theory, run, stop));
        let positions = runs.collect::<Result<Vec<_>>>()?.concat();
        let legal = positions.iter().flat_map(|position| &position.labels).filter(|label| label.1);
        let legal = legal.map(|label| &label.0).filter(|play| play.shape < self.space.shapes.len());
        self.familiar = self.familiar.iter().chain(legal).unique().take(5000).cloned().collect();
        Ok(positions)
    }

    fn run(&self, theory: Option<Theory<'_>>, run: u64, stop: &Stop) -> Result<Vec<Position>> {
        let mut rng = seed::rng(self.seed, "lab", run);
        let mut positions: Vec<Position> = Vec::new();
        let mut familiar = self.familiar.clone();
        for _ in 0..RUN_LENGTH {
            let mut env =
                self.game.start(seed::training_episode(self.seed, "lab", rng.random()))?;
            // Untidy histories expose rules that trust what players, not the game, have said.
            let untidy = theory.is_some() && rng.random_bool(0.3);
            let mut history: Vec<Move> = Vec::new();
            // The last episode may run over, since late positions would otherwise never be seen.
            while positions.len() < RUN_LENGTH * 3 / 2 && !stop.is_due() {
                let seen = env.observe()?;
                if let (Some(last), Some(play)) = (positions.last_mut(), history.last()) {
                    last.played = (play.shape < self.space.shapes.len())
                        .then(|| (play.clone(), seen.text.clone()));
                }
                let mut visit =
                    Visit { lab: self, env: env.as_mut(), rng: &mut rng, labels: Vec::new() };
                let state =
                    theory.map(|theory| (State::new(theory.reading, &seen.text), theory.rules));
                let next = visit.study(state.as_ref(), &familiar, &history)?;
                let done = match &next {
                    Some(play) => visit.play(play, untidy)?,
                    None => true,
                };
                let (text, player, labels) = (seen.text.clone(), seen.player, visit.labels);
                positions.push(Position { text, player, labels, played: None, plain: !untidy });
                familiar.extend(next.clone().filter(|play| play.shape < self.space.shapes.len()));
                history.extend(next);
                if done {
                    break;
                }
            }
            if positions.len() >= RUN_LENGTH * 4 / 5 || stop.is_due() {
                break;
            }
        }
        stop.check()?;
        Ok(positions)
    }

    fn spell(&self, play: &Move) -> String {
        if play.shape < self.space.shapes.len() { self.space.spell(play) } else { JUNK.into() }
    }
}

/// The experiments in one position.
struct Visit<'a> {
    lab: &'a Lab<'a>,
    env: &'a mut dyn Environment,
    rng: &'a mut Rng,
    labels: Vec<(Move, bool)>,
}

impl Visit<'_> {
    /// Probes the position, and returns a legal move if it finds one.
    fn study(
        &mut self,
        theory: Option<&(State<'_>, &[Rule])>,
        familiar: &[Move],
        history: &[Move],
    ) -> Result<Option<Move>> {
        let space = self.lab.space;
        let (mut probes, mut expected) = (vec![Position::nonsense(space)], Vec::new());
        if let Some((state, rules)) = theory {
            for (kind, rule) in rules.iter().enumerate().take(space.shapes.len()) {
                for (standing, moves) in self.challenges(state, kind, rule, familiar) {
                    expected.extend(standing.is_allowed().then(|| moves[0].clone()));
                    probes.extend(moves);
                }
            }
        }
        let earlier = history.iter().filter(|play| play.shape < space.shapes.len()).collect_vec();
        probes
            .extend(earlier.iter().rev().take(2).chain(earlier.choose(self.rng)).copied().cloned());
        let edges = expected.iter().cycle().take(3).chain(earlier.last().copied());
        probes.extend(edges.map(|play| space.mutate(play, self.rng)));
        self.probe(probes)?;
        if self.labels[0].1 {
            // Where anything goes, no other label says a thing about the rules.
            self.labels.truncate(1);
            return Ok(Some(Position::nonsense(space)));
        }

        let wanted = if theory.is_some() { 1 } else { 3 };
        let mut batch = 8;
        while self.legal().len() < wanted && batch < SEARCH_LIMIT {
            let listed = space.size() <= 2 * batch as u64;
            let mut guesses = familiar.choose_multiple(self.rng, batch).cloned().collect_vec();
            guesses.extend((0..batch).filter_map(|_| space.sample_move(self.rng)));
            self.probe(if listed { space.moves().collect() } else { guesses })?;
            if listed {
                break;
            }
            batch *= 2;
        }
        let legal = self.legal();
        if expected.is_empty() {
            let near =
                legal.iter().cycle().take(12).map(|play| space.mutate(play, self.rng)).collect();
            self.probe(near)?;
        }

        // Playing each case of the rule equally often leads to where the rare ones apply.
        let confirmed = expected.iter().filter(|play| legal.contains(play)).collect_vec();
        let steered = confirmed.choose(self.rng).copied().filter(|_| self.rng.random_bool(0.3));
        Ok(steered.or(legal.choose(self.rng)).cloned())
    }

    /// A few moves of each standing with `rule`.
    fn challenges(
        &mut self,
        state: &State<'_>,
        kind: usize,
        rule: &Rule,
        familiar: &[Move],
    ) -> Vec<(Standing, Vec<Move>)> {
        let shape = &self.lab.space.shapes[kind];
        let listed = state.moves(kind);
        let mut others = Vec::new();
        if listed.is_empty() || listed.len() > CONSIDERED {
            let known =
                familiar.choose_multiple(self.rng, CONSIDERED / 3).filter(|it| it.shape == kind);
            others.extend(known.cloned());
        }
        if listed.is_empty() {
            let fresh =
                (0..CONSIDERED / 3).map(|_| Move { shape: kind, values: shape.sample(self.rng) });
            others.extend(fresh);
        }
        let others = others.into_iter().map(|play| (state.arguments(&play), play)).collect_vec();
        let considered = listed.choose_multiple(self.rng, CONSIDERED).map(|it| (&it.1, &it.0));
        let mut by_standing: BTreeMap<Standing, Vec<&Move>> = BTreeMap::new();
        for (turn, (arguments, play)) in
            considered.chain(others.iter().map(|it| (&it.0, &it.1))).enumerate()
        {
            by_standing.entry(rule.standing(state, arguments, turn)).or_default().push(play);
        }
        let few = |(standing, moves): (Standing, Vec<&Move>)| {
            let count = match standing {
                Standing::Allowed { .. } => 1,
                Standing::FitsNoCase | Standing::Far => 8,
                _ => 3,
            };
            (standing, moves.choose_multiple(self.rng, count).map(|play| (*play).clone()).collect())
        };
        by_standing.into_iter().map(few).collect()
    }

    fn probe(&mut self, moves: Vec<Move>) -> Result<()> {
        let known: rustc_hash::FxHashSet<&Move> =
            self.labels.iter().map(|label| &label.0).collect();
        let moves = moves.into_iter().filter(|play| !known.contains(play)).unique().collect_vec();
        if !moves.is_empty() {
            let actions = moves.iter().map(|play| self.lab.spell(play)).collect_vec();
            self.labels.extend(moves.into_iter().zip(self.env.probe(&actions)?));
        }
        Ok(())
    }

    fn legal(&self) -> Vec<Move> {
        self.labels.iter().filter(|label| label.1).map(|label| label.0.clone()).collect()
    }

    /// Plays the move, if `untidy` perhaps after a refused one or amid chatter. True if that ends it.
    fn play(&mut self, play: &Move, untidy: bool) -> Result<bool> {
        let mut action = self.lab.spell(play);
        if untidy && self.rng.random_bool(0.3) {
            let chatty = self.lab.space.chatty(&action, self.rng);
            if self.env.probe(std::slice::from_ref(&chatty))?[0] {
                action = chatty;
            }
        } else if untidy && self.rng.random_bool(0.3) {
            let refused = self.labels.iter().filter(|label| !label.1).collect_vec();
            if let Some(refused) = refused.choose(self.rng).map(|label| self.lab.spell(&label.0))
                && !self.env.preview(&refused)?.step.done
            {
                action = refused;
            }
        }
        Ok(self.env.step(&action)?.done)
    }
}
