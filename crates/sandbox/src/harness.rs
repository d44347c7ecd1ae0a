//! One harness's functions, served by a worker that is replaced whenever it is lost.

use std::time::Duration;

use harnesser_base::error::Fault;
use harnesser_base::{Error, Result, Stop};

use crate::Sandbox;
use crate::call::{Answer, Answers, Call, Question, ScaffoldCall};
use crate::worker::{Loss, Worker};

/// A loaded harness. A call that faults gives [`Error::Harness`], and the next call starts afresh.
pub struct Harness {
    sandbox: Sandbox,
    code: String,
    pace: Option<Duration>,
    worker: Option<Worker>,
    lists: bool,
}

impl Harness {
    pub fn is_legal_action(&mut self, board: &str, action: &str) -> Result<bool> {
        Ok(matches!(self.call(board, Call::Check(action))?, Answer::Legal(true)))
    }

    /// `random` is seeded with `seed` before the call.
    pub fn propose_action(&mut self, board: &str, seed: u64) -> Result<String> {
        match self.call(board, Call::Propose(Some(seed)))? {
            Answer::Text(action) => Ok(action),
            _ => unreachable!("answers are vetted"),
        }
    }

    pub fn legal_actions(&mut self, board: &str) -> Result<Vec<String>> {
        if !self.lists {
            return Err(Error::Harness("the harness defines no function legal_actions".into()));
        }
        match self.call(board, Call::List)? {
            Answer::Listed(actions) => Ok(actions),
            _ => unreachable!("answers are vetted"),
        }
    }

    /// Whether each action is legal, in one round trip.
    pub fn are_legal(&mut self, board: &str, actions: &[String]) -> Result<Vec<bool>> {
        let board = board.into();
        let calls: Vec<_> = actions.iter().map(|action| (&board, Call::Check(action))).collect();
        let answers = self.run(&calls, &Stop::default())?.answers.into_iter();
        answers.map(|it| Ok(matches!(self.unless_fault(it)?, Answer::Legal(true)))).collect()
    }

    /// What the optional `why_illegal` says, or else nothing.
    pub fn why_illegal(&mut self, board: &str, action: &str) -> Result<String> {
        self.ask_scaffold(board, &ScaffoldCall::Why(action))
    }

    /// What the optional `all_actions` gives, or else none.
    pub fn all_actions(&mut self) -> Result<Vec<String>> {
        match self.call("", Call::Scaffold(&ScaffoldCall::Numbering(())))? {
            Answer::Listed(actions) => Ok(actions),
            _ => unreachable!("answers are vetted"),
        }
    }

    /// Whether the harness defines the optional `legal_actions`.
    pub fn has_legal_actions(&self) -> bool {
        self.lists
    }

    pub fn ask_scaffold(&mut self, board: &str, call: &ScaffoldCall<'_>) -> Result<String> {
        match self.call(board, Call::Scaffold(call))? {
            Answer::Text(text) => Ok(text),
            _ => unreachable!("answers are vetted"),
        }
    }

    /// The same code, for a worker of its own.
    pub fn twin(&self) -> Self {
        Self::new(&self.sandbox, &self.code, self.pace)
    }

    /// Whether the next call goes to the worker that answered the last, with all that it holds.
    pub fn keeps_worker(&self) -> bool {
        self.worker.as_ref().is_some_and(|worker| !worker.is_old())
    }

    /// Not yet loaded. With a `pace`, calls that average longer than that are stopped.
    pub fn new(sandbox: &Sandbox, code: &str, pace: Option<Duration>) -> Self {
        Self { sandbox: sandbox.clone(), code: code.to_owned(), pace, worker: None, lists: false }
    }

    /// Makes sure of a worker. Gives the fault if the code does not load.
    pub fn load(&mut self, stop: &Stop) -> Result<Option<Fault>> {
        if !self.keeps_worker() {
            self.worker = None;
            match Worker::start(&self.sandbox, &self.code, stop)? {
                Ok(worker) => self.lists = self.worker.insert(worker).lists,
                Err(Loss::Broke(why) | Loss::Slow(why)) => {
                    return Ok(Some(
                        why.reworded(|why| format!("the harness does not load: it {why}")),
                    ));
                }
                Err(Loss::Due) => return Err(Error::Interrupted),
            }
        }
        Ok(None)
    }

    /// Fails with [`Error::Interrupted`] as soon as `stop` is due.
    pub fn run(&mut self, calls: &[Question<'_>], stop: &Stop) -> Result<Answers> {
        let mut out = Answers::default();
        let mut batch_size = calls.len();
        while let rest @ [first, ..] = &calls[out.answers.len()..] {
            if let Some(fault) = self.load(stop)? {
                out.answers.push(fault.into());
                return Ok(Answers { lost_worker: true, ..out });
            }
            let worker = self.worker.as_mut().expect("it has just loaded");
            let batch = &rest[..batch_size.min(rest.len())];
            let Err(loss) = worker.run(batch, self.pace, stop, &mut out) else { continue };
            self.worker = None;
            let fault = match loss {
                Loss::Due => return Err(Error::Interrupted),
                // Any unanswered call may be the culprit, so make them again one by one.
                Loss::Broke(_) if batch.len() > 1 => {
                    batch_size = 1;
                    continue;
                }
                Loss::Broke(why) => first.1.fault(why),
                Loss::Slow(why) => calls[out.answers.len()].1.fault(why),
            };
            out.answers.push(fault);
            return Ok(Answers { lost_worker: true, ..out });
        }
        Ok(out)
    }

    fn call(&mut self, board: &str, call: Call<'_>) -> Result<Answer> {
        let answer = self.run(&[(&board.into(), call)], &Stop::default())?.answers.swap_remove(0);
        self.unless_fault(answer)
    }

    fn unless_fault(&self, answer: Answer) -> Result<Answer> {
        match answer {
            Answer::Fault { fault, raised } => Err(self.blame(Fault { message: fault, raised })),
            answer => Ok(answer),
        }
    }

    /// Whatever files a worker names, its frames are shown in this code and nowhere else.
    pub(crate) fn blame(&self, mut fault: Fault) -> Error {
        fault.raised.iter_mut().for_each(|raised| raised.source = Some(self.code.clone()));
        Error::Harness(fault)
    }
}
