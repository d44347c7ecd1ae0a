//! Where search tries a harness out: the playing model sits in it, and the ledger pays.

use std::sync::Mutex;
use std::time::Instant;

use itertools::Itertools;

use super::{Agent, Aid, Chooser, Decision, Kit};
use crate::model::Ending;
use crate::refine::{Ledger, Purpose, Slot, Source};
use crate::report::excerpt;
use crate::sandbox::{Harness, Sandbox};
use crate::score::{Contestant, Expense};
use crate::stop::Stop;
use crate::{Error, Result, seed};

const QUOTED_CHARACTERS: usize = 200;

pub(crate) struct Stage<'a> {
    pub agent: Agent,
    pub player: Source,
    pub ledger: &'a Ledger<'a>,
    pub sandbox: &'a Sandbox,
}

/// The player inside one harness.
pub(crate) struct Seated<'a> {
    stage: &'a Stage<'a>,
    code: &'a str,
    /// A harness that cannot be used fails on its first move, where the failure has a position.
    gear: Result<(Mutex<Harness>, Kit)>,
    purpose: Purpose,
    stop: &'a Stop,
    decisions: Vec<Decision>,
    seconds: f64,
    last_reply: String,
}

impl Stage<'_> {
    pub fn seat<'s>(
        &'s self,
        code: &'s str,
        trusted: bool,
        purpose: Purpose,
        stop: &'s Stop,
    ) -> Result<Seated<'s>> {
        self.sandbox.permit(trusted)?;
        let harness = self.sandbox.load(code, trusted).map(Mutex::new);
        let gear = harness.and_then(|harness| Kit::of(&harness).map(|kit| (harness, kit)));
        let (decisions, seconds, last_reply) = Default::default();
        Ok(Seated { stage: self, code, gear, purpose, stop, decisions, seconds, last_reply })
    }
}

impl Contestant for Seated<'_> {
    fn act(&mut self, board: &str, luck: u64) -> Result<String> {
        let (harness, kit) = self.gear.as_mut().map_err(|error| error.clone())?;
        let Stage { agent, player, ledger, .. } = self.stage;
        let (began, mut round, mut overflows) = (Instant::now(), 0, false);
        let ask = |prompt: &str| {
            // The same question at the same moment has the same slot when the run is resumed.
            let iteration = seed::derive(luck, &[self.code, prompt].concat(), 0) >> 1;
            let slot = Slot { purpose: self.purpose, iteration, round, parent: None };
            let asked = Instant::now();
            let paid = ledger.ask(player, slot, prompt, self.stop)?;
            // A stored reply takes no time now, but it did.
            self.seconds += paid.seconds - asked.elapsed().as_secs_f64();
            (self.last_reply, round) = (paid.reply.answer(), round + 1);
            overflows = paid.reply.ending == Ending::Overflow;
            Ok::<_, Error>(paid.reply)
        };
        let decision = match agent.act(Aid::Verifier(harness), &kit.brief(board)?, board, luck, ask)
        {
            // The observation is cut to fit, so it is the harness that says too much.
            Err(Error::Model(why)) if overflows => return Err(Error::Harness(why.into())),
            other => other?,
        };
        self.seconds += began.elapsed().as_secs_f64();
        kit.played(&decision.action);
        self.decisions.push(decision.clone());
        Ok(decision.action)
    }

    fn finish(&mut self, reward: Option<f64>) -> Result<()> {
        self.gear.iter_mut().try_for_each(|(_, kit)| kit.end_episode(reward))
    }

    fn take_expense(&mut self) -> Expense {
        let decisions = std::mem::take(&mut self.decisions);
        let tokens = decisions.iter().map(|it| it.usage.tokens()).sum();
        let account = format!(
            "Of {} moves, {} took the model more than one try, and the harness made {} for it. It \
             used {tokens} tokens. Its last reply: {} Its moves: {}",
            decisions.len(),
            decisions.iter().filter(|it| it.tries > 1).count(),
            decisions.iter().filter(|it| it.chooser == Chooser::Fallback).count(),
            excerpt(&self.last_reply, QUOTED_CHARACTERS),
            excerpt(&decisions.iter().map(|it| &it.action).join(" "), QUOTED_CHARACTERS),
        );
        Expense { tokens, seconds: std::mem::take(&mut self.seconds), account }
    }
}
