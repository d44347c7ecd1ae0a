//! A model that is a function in the caller's program.

use std::sync::Arc;
use std::time::Duration;

use harnesser_base::{Result, Stop};

use super::failure::{Failure, Outlook};
use super::{Backend, Reply};

type Call = dyn Fn(&str) -> Result<String, String> + Send + Sync;

pub(super) struct Function {
    pub function: Arc<Call>,
    pub timeout: Duration,
}

impl Backend for Function {
    fn attempt(&self, prompt: &str, stop: &Stop) -> Result<Result<Reply, Failure>> {
        let (function, owned) = (self.function.clone(), prompt.to_owned());
        Ok(match stop.wait_for(self.timeout, move || function(&owned))? {
            Some(Ok(text)) => Ok(Reply::uncounted(prompt, text)),
            Some(Err(why)) => Err(Failure::new(Outlook::Final, why)),
            // It is still running, so it must not be called again.
            None => Err(Failure { outlook: Outlook::Final, ..Failure::timeout(self.timeout) }),
        })
    }
}
