//! Where search tries a harness out: the playing model sits in it, and the ledger pays.

use std::sync::Mutex;
use std::time::Instant;

use harnesser_base::text::excerpt;
use harnesser_base::{Error, Result, Stop, seed};
use harnesser_llm::ledger::{Ledger, Purpose, Slot, Source};
use harnesser_llm::model::{Choices, Ending, Model};
use harnesser_sandbox::{Code, Harness, Sandbox};
use harnesser_verify::{Contestant, Expense};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Agent, Aid, Chooser, Miss, Scaffold};

const QUOTED_CHARACTERS: usize = 200;

pub(crate) struct Stage<'a> {
    pub agent: Agent,
    pub ledger: &'a Ledger<'a>,
    pub sandbox: &'a Sandbox,
}

/// One move, as the player met it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Step {
    /// What the game had shown since the last move.
    pub news: String,
    /// The call for a plan, if the harness makes one.
    pub plan: Option<Exchange>,
    /// A forced move has none.
    pub first_try: Option<Exchange>,
    /// The move of each try that failed, or nothing where the reply held none.
    pub refused: Vec<String>,
    pub is_fallback: bool,
    pub action: String,
    pub tokens: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Exchange {
    pub prompt: String,
    /// Only a reply that the model finished.
    pub reply: Option<String>,
}

/// A player inside one harness.
pub(crate) struct HarnessedPlayer<'a> {
    stage: &'a Stage<'a>,
    player: Source,
    fingerprint: String,
    code: &'a str,
    /// A harness that cannot be used fails on its first move, where the failure has a position.
    gear: Result<(Mutex<Harness>, Scaffold)>,
    purpose: Purpose,
    stop: &'a Stop,
    steps: Vec<Step>,
    /// How many of them an expense has covered.
    billed: usize,
    seconds: f64,
    last_reply: String,
}

impl Stage<'_> {
    pub fn seat<'s>(
        &'s self,
        player: &Model,
        code: Code<'s>,
        purpose: Purpose,
        stop: &'s Stop,
    ) -> Result<HarnessedPlayer<'s>> {
        let source = self.sandbox.admit(code)?;
        let harness = self.sandbox.load(code).map(Mutex::new);
        let gear =
            harness.and_then(|harness| Scaffold::of(&harness).map(|scaffold| (harness, scaffold)));
        Ok(HarnessedPlayer {
            stage: self,
            player: Source::of(player),
            fingerprint: player.fingerprint(),
            code: source,
            gear,
            purpose,
            stop,
            steps: Vec::new(),
            seconds: 0.0,
            last_reply: String::new(),
            billed: 0,
        })
    }
}

impl HarnessedPlayer<'_> {
    /// Its moves since they were last taken.
    pub fn take_steps(&mut self) -> Vec<Step> {
        self.billed = 0;
        std::mem::take(&mut self.steps)
    }
}

impl Contestant for HarnessedPlayer<'_> {
    fn act(&mut self, board: &str, rng_seed: u64) -> Result<String> {
        let (harness, scaffold) = self.gear.as_mut().map_err(|error| error.clone())?;
        let (Stage { agent, ledger, .. }, mut exchanges) = (self.stage, Vec::new());
        let (began, mut round, mut overflows) = (Instant::now(), 0, false);
        let ask = |prompt: &str, _: Option<&Choices>| {
            // The same question at the same moment has the same slot when the run is resumed.
            let question = [&self.fingerprint, self.code, prompt].concat();
            let iteration = seed::derive(rng_seed, &question, 0) >> 1;
            let slot = Slot { purpose: self.purpose, iteration, round, parent: None };
            let asked = Instant::now();
            let paid = ledger.ask(&self.player, slot, prompt, self.stop)?;
            // A stored reply takes no time now, but it did.
            self.seconds += paid.seconds - asked.elapsed().as_secs_f64();
            (self.last_reply, round) = (paid.reply.answer(), round + 1);
            overflows = paid.reply.ending == Ending::Overflow;
            let reply = (paid.reply.ending == Ending::Text).then(|| paid.reply.text.clone());
            exchanges.extend((!overflows).then(|| Exchange { prompt: prompt.to_owned(), reply }));
            Ok::<_, Error>(paid.reply)
        };
        let briefing = scaffold.brief(board)?;
        let decision = match agent.act(Aid::Verifier(harness), &briefing, board, rng_seed, ask) {
            // The observation is cut to fit, so it is the harness that says too much.
            Err(Error::Model(why)) if overflows => return Err(Error::Harness(why.into())),
            other => other?,
        };
        self.seconds += began.elapsed().as_secs_f64();
        scaffold.played(&decision.action);
        let mut exchanges = exchanges.into_iter();
        self.steps.push(Step {
            news: briefing.news,
            plan: (decision.calls > decision.tries).then(|| exchanges.next()).flatten(),
            first_try: exchanges.next(),
            refused: decision.misses.iter().map(Miss::quoted).collect(),
            is_fallback: decision.chooser == Chooser::Fallback,
            action: decision.action.clone(),
            tokens: decision.usage.tokens(),
        });
        Ok(decision.action)
    }

    fn finish(&mut self, reward: Option<f64>) -> Result<()> {
        self.gear.iter_mut().try_for_each(|(_, scaffold)| scaffold.end_episode(reward))
    }

    fn take_expense(&mut self) -> Expense {
        let steps = &self.steps[self.billed..];
        self.billed = self.steps.len();
        let tokens = steps.iter().map(|it| it.tokens).sum();
        let account = format!(
            "Of {} moves, {} did not come from the model's first try, and the harness made {} for it. It \
             used {tokens} tokens. Its last reply: {} Its moves: {}",
            steps.len(),
            steps.iter().filter(|it| !it.refused.is_empty()).count(),
            steps.iter().filter(|it| it.is_fallback).count(),
            excerpt(&self.last_reply, QUOTED_CHARACTERS),
            excerpt(&steps.iter().map(|it| &it.action).join(" "), QUOTED_CHARACTERS),
        );
        Expense { tokens, seconds: std::mem::take(&mut self.seconds), account }
    }
}
