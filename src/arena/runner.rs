//! One thread's runner: it seats the contenders and plays matches out.

use std::collections::hash_map::Entry;
use std::sync::Mutex;
use std::time::Instant;

use harnesser_base::error::Fault;
use harnesser_base::seed::{self, Rng};
use harnesser_base::{Error, Result, Stop};
use harnesser_env::{Environment, GameSource, Rollout, Sent};
use harnesser_grammar::JUNK;
use harnesser_llm::model::{Choices, Model, Reply};
use harnesser_sandbox::{Code, Harness, Sandbox};
use harnesser_verify::{Player, Scorer};
use rand::Rng as _;
use rustc_hash::FxHashMap;

use super::contender::{Contender, Method};
use super::mcts;
use super::record::{Ending, Match, Turn};
use super::schedule::MatchSpec;
use crate::play::{
    Agent, Aid, Briefing, Chooser, Decision, Scaffold, checked_proposal, is_mismatch,
};

/// What the runners share.
pub struct Shared<'a> {
    pub game: &'a dyn GameSource,
    pub entrants: Vec<Entrant<'a>>,
    /// For the baselines, which find their moves by probing.
    pub scorer: &'a Scorer<'a>,
    pub repertoire: Vec<String>,
    pub sandbox: &'a Sandbox,
    pub shows_hints: bool,
    pub on_retry: &'a (dyn Fn(&str) + Sync),
    pub stop: &'a Stop,
}

pub struct Entrant<'a> {
    contender: &'a Contender,
    name: &'a str,
    agent: Option<Agent>,
    /// Whether its harness has a memory, which makes each match depend on those before.
    pub remembers: bool,
    /// Held while asking a model that does not bear being called twice at once.
    call_lock: Mutex<()>,
}

impl<'a> Entrant<'a> {
    /// Fails now if the contender is bound to fail later.
    pub fn new(contender: &'a Contender, name: &'a str, sandbox: &Sandbox) -> Result<Self> {
        let mut remembers = false;
        if let Some(code) = contender.harness() {
            let blame = |why: Fault| Error::Harness(why.reworded(|why| format!("{name}: {why}")));
            let named = |error| match error {
                Error::Harness(why) => blame(why),
                other => other,
            };
            let harness =
                sandbox.load(Code { source: code, trusted: contender.trusted }).map_err(named)?;
            if matches!(contender.method, Method::Filter { .. }) && !harness.has_legal_actions() {
                return Err(blame(
                    "a filter needs legal_actions, which this harness does not define".into(),
                ));
            } else if contender.model().is_some() {
                remembers = Scaffold::of(&harness.into()).map_err(named)?.remembers();
            }
        }
        let agent = |model: &Model| {
            model.check()?;
            Agent::new(model, contender.tries, contender.fallback, contender.prompts.as_deref())
        };
        Ok(Self {
            contender,
            name,
            agent: contender.model().map(agent).transpose()?,
            remembers,
            call_lock: Mutex::default(),
        })
    }
}

/// Why a match was given up. It then counts for nobody.
pub struct Outage {
    pub contender: usize,
    pub why: String,
}

pub struct MatchRunner<'a> {
    shared: &'a Shared<'a>,
    harnesses: FxHashMap<usize, Mutex<Harness>>,
    scaffolds: FxHashMap<SeatKey, Scaffold>,
}

/// A contender, and which of its seats in a match: each seat keeps its own secrets.
type SeatKey = (usize, usize);

fn seat_key(spec: &MatchSpec, seat: usize) -> SeatKey {
    let contender = spec.seats[seat];
    (contender, spec.seats[..seat].iter().filter(|&&it| it == contender).count())
}

impl<'a> MatchRunner<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Self {
        Self { shared, harnesses: FxHashMap::default(), scaffolds: FxHashMap::default() }
    }

    /// Loads whichever of the match's harnesses this runner has not met.
    fn seat(&mut self, spec: &MatchSpec) -> Result<()> {
        for (seat, &index) in spec.seats.iter().enumerate() {
            let contender = self.shared.entrants[index].contender;
            let Some(code) = contender.harness() else { continue };
            let harness = match self.harnesses.entry(index) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(
                    self.shared
                        .sandbox
                        .load(Code { source: code, trusted: contender.trusted })?
                        .into(),
                ),
            };
            if let (Some(_), Entry::Vacant(new)) =
                (contender.model(), self.scaffolds.entry(seat_key(spec, seat)))
            {
                new.insert(Scaffold::of(harness)?);
            }
        }
        Ok(())
    }

    /// Gives the memories back what they were told in a match from before the arena was resumed.
    pub fn recall(&mut self, spec: &MatchSpec, record: &Match) -> Result<()> {
        self.seat(spec)?;
        for (&seat, memos) in &record.memos {
            self.scaffolds
                .entry(seat_key(spec, seat))
                .and_modify(|scaffold| scaffold.recall(memos));
        }
        Ok(())
    }

    /// Ends the episode for each scaffold, and records what its memory was told beyond the `known` memos.
    fn debrief(&mut self, spec: &MatchSpec, record: &mut Match, known: &[usize]) -> Result<()> {
        for (seat, &known) in known.iter().enumerate() {
            let Some(scaffold) = self.scaffolds.get_mut(&seat_key(spec, seat)) else { continue };
            match scaffold
                .end_episode((record.ending != Ending::Unfinished).then(|| record.rewards[seat]))
            {
                Err(Error::Harness(why)) => {
                    let last = record.turns.iter_mut().rfind(|turn| turn.player == seat);
                    last.into_iter().for_each(|turn| turn.fault = Some(why.message.clone()));
                }
                other => other?,
            }
            if scaffold.remembers() {
                record.memos.insert(seat, scaffold.memos()[known..].to_vec());
            }
        }
        Ok(())
    }

    pub fn play(&mut self, spec: &MatchSpec) -> Result<Result<Match, Outage>> {
        let Shared { game, entrants, stop, .. } = self.shared;
        self.seat(spec)?;
        let memos =
            |seat| self.scaffolds.get(&seat_key(spec, seat)).map_or(0, |it| it.memos().len());
        let known_memos: Vec<_> = (0..spec.seats.len()).map(memos).collect();
        let names = spec.seats.iter().map(|&index| entrants[index].name.to_owned()).collect();
        let mut record = Match::new(&spec.key, &game.facts().name, spec.seed, names);
        let (mut prober, mut last_seen) = (Player::new(self.shared.scorer), FxHashMap::default());
        let (rollout, mut outage) = (Rollout::start(*game, spec.seed)?, None);
        let (played, end) =
            rollout.play_match(spec.seats.len(), |Rollout { env, history, .. }| {
                stop.check()?;
                let observation = env.observe()?;
                let (player, hinted) =
                    (observation.player, observation.hinted.filter(|_| self.shared.shows_hints));
                let text = hinted.unwrap_or(observation.text);
                let Some(&contender) = spec.seats.get(player) else {
                    let game = &record.game;
                    let why = format!("{game} gave the turn to player {player}, who has no seat");
                    return Err(Error::Game(why.into()));
                };

                let (began, mut rng) =
                    (Instant::now(), seed::rng(spec.agent_seed, "move", history.len() as u64));
                let view = View { env: &mut **env, text: &text, history, prober: &mut prober };
                let mut turn = match self.act(seat_key(spec, player), view, &mut rng) {
                    Err(Error::Model(why)) => {
                        outage = Some(Outage { contender, why });
                        return Ok(None);
                    }
                    // Its forfeits would say nothing of how well it plays.
                    Err(Error::Harness(why))
                        if (self.harnesses.get(&contender))
                            .is_some_and(|harness| is_mismatch(harness, &text, &why)) =>
                    {
                        let (name, game) = (entrants[contender].name, &record.game);
                        let named = |why: &str| format!("{name} does not fit {game}: {why}");
                        return Err(Error::Harness(why.reworded(named)));
                    }
                    Err(Error::Harness(why)) => {
                        Turn { fault: Some(why.message), ..Turn::default() }
                    }
                    turn => turn?,
                };
                (turn.player, turn.seconds) = (player, began.elapsed().as_secs_f64());
                let known = last_seen.insert(player, text.clone()).unwrap_or_default();
                let gained = text.strip_prefix(&*known);
                (turn.seen, turn.is_appended) =
                    (gained.unwrap_or(&text).to_owned(), Some(gained.is_some()));

                let Turn { action, stuck, .. } = record.turns.push_mut(turn);
                Ok(Some(Sent { player, action: action.clone(), is_stuck: *stuck }))
            })?;
        for (turn, step) in record.turns.iter_mut().zip(played.steps) {
            turn.crashed = step.crashed;
            turn.refusal = step.refusal.filter(|_| !step.crashed);
        }
        record.ending = match end.rewards {
            _ if end.is_forfeit => Ending::Forfeit,
            Some(_) => Ending::Played,
            None => Ending::Unfinished,
        };
        record.rewards = end.rewards.unwrap_or(record.rewards);
        self.debrief(spec, &mut record, &known_memos)?;
        // Ctrl-C reaches the workers too, and their faults must not be scored.
        stop.check()?;
        Ok(outage.map_or(Ok(record), Err))
    }

    fn act(&mut self, seat_key: SeatKey, view: View<'_, 'a>, rng: &mut Rng) -> Result<Turn> {
        let briefing = self
            .scaffolds
            .get_mut(&seat_key)
            .map(|scaffold| scaffold.brief(view.text))
            .transpose()?;
        let turn = self.choose(seat_key.0, &briefing.unwrap_or_default(), view, rng)?;
        self.scaffolds.entry(seat_key).and_modify(|scaffold| scaffold.played(&turn.action));
        Ok(turn)
    }

    fn choose(
        &self,
        index: usize,
        briefing: &Briefing,
        view: View<'_, 'a>,
        rng: &mut Rng,
    ) -> Result<Turn> {
        let (entrant, harness) = (&self.shared.entrants[index], || &self.harnesses[&index]);
        let acting = |action| Turn { action, ..Turn::default() };
        let baseline = |action: Option<String>| Turn {
            stuck: action.is_none(),
            ..acting(action.unwrap_or(JUNK.into()))
        };
        let (model, aid) = match &entrant.contender.method {
            Method::Random => {
                return view.prober.random_action(view.env, view.history, rng).map(baseline);
            }
            Method::Mcts { playouts } => {
                let listed = view.env.move_list()?;
                let legal = listed
                    .map_or_else(|| view.prober.legal_among(view.env, usize::MAX, rng), Ok)?;
                return match mcts::choose(
                    view.env,
                    legal,
                    &self.shared.repertoire,
                    *playouts,
                    rng,
                    self.shared.stop,
                )? {
                    None => view.prober.random_action(view.env, view.history, rng).map(baseline),
                    action => Ok(baseline(action)),
                };
            }
            Method::Policy { .. } => {
                return checked_proposal(harness(), view.text, rng.random()).map(acting);
            }
            Method::Function { function } => {
                return Ok(acting(self.ask(entrant, function, view.text, None)?.answered()?.text));
            }
            Method::Bare { model } => (model, Aid::None),
            Method::Verifier { model, .. } => (model, Aid::Verifier(harness())),
            Method::Filter { model, .. } => (model, Aid::Filter(harness())),
        };
        let mut replies = Vec::new();
        let ask = |prompt: &str, choices: Option<&Choices>| {
            self.ask(entrant, model, prompt, choices).inspect(|it| replies.push(it.text.clone()))
        };
        let agent = entrant.agent.as_ref().expect("every model has an agent");
        let decision = agent.act(aid, briefing, view.text, rng.random(), ask)?;
        replies.retain(|reply| *reply != decision.action || decision.calls > 1);
        let Decision { action, chooser, tries, misses, reasons, usage, is_unconstrained, .. } =
            decision;
        Ok(Turn {
            replies,
            tries,
            misses,
            reasons,
            tokens: usage.tokens(),
            output_tokens: usage.output,
            fallback: chooser == Chooser::Fallback,
            unconstrained: is_unconstrained,
            ..acting(action)
        })
    }

    fn ask(
        &self,
        entrant: &Entrant<'_>,
        model: &Model,
        prompt: &str,
        choices: Option<&Choices>,
    ) -> Result<Reply> {
        let _floor = (!model.is_concurrent()).then(|| entrant.call_lock.lock());
        model.ask_among(prompt, choices, self.shared.on_retry, self.shared.stop)
    }
}

/// What a contender moves from. Only the baselines may touch the game.
struct View<'v, 'a> {
    text: &'v str,
    env: &'v mut dyn Environment,
    history: &'v [String],
    prober: &'v mut Player<'a>,
}
