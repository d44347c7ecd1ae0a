//! A model that advises a strategy: MILO's orchestrator, and AutoSaddler's reflector.

use harnesser_base::{Result, Stop};
use harnesser_llm::ledger::{Halt, Ledger, Purpose, Slot, Source};
use harnesser_llm::model::Ending;
use harnesser_llm::prompt::Prompts;
use minijinja::Value;

pub trait Advisor {
    /// The answer to a prompt, unless the budget or the model's context has no room for it. One
    /// `occasion` is paid for once, however often the run is resumed.
    fn advise(
        &self,
        template: &str,
        values: Value,
        occasion: u64,
        stop: &Stop,
    ) -> Result<Option<String>>;
}

pub struct ModelAdvisor<'a> {
    pub source: &'a Source,
    pub ledger: &'a Ledger<'a>,
    pub prompts: &'a Prompts,
}

impl Advisor for ModelAdvisor<'_> {
    fn advise(
        &self,
        template: &str,
        values: Value,
        occasion: u64,
        stop: &Stop,
    ) -> Result<Option<String>> {
        let slot = Slot { purpose: Purpose::Advice, iteration: occasion, round: 0, parent: None };
        let prompt = self.prompts.render(template, values)?;
        match self.ledger.ask(self.source, slot, &prompt, stop) {
            Ok(paid) if paid.reply.ending == Ending::Overflow => Ok(None),
            Ok(paid) => Ok(Some(paid.reply.answered()?.answer())),
            Err(Halt::Stopped(_)) => Ok(None),
            Err(Halt::Error(error)) => Err(error),
        }
    }
}
