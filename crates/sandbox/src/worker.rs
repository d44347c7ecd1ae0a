//! The engine's end of one worker. Nothing that a worker sends is believed without a check.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::sync::PoisonError;
use std::time::{Duration, Instant};

use harnesser_base::error::Fault;
use harnesser_base::{Error, Result, Stop, affinity};
use harnesser_env::Text;
use serde::Serialize;
use serde_json::json;

use crate::Sandbox;
use crate::call::{Answer, Answers, Question};
use crate::server::Fork;

const MEMORY_MIB: u64 = 512;
const CPU_LIMIT: Duration = Duration::from_secs(600);
const LONGEST_REPLY: usize = 4 << 20;
/// The exit code by which `worker.py` reports a `MemoryError`.
const OUT_OF_MEMORY: i32 = 77;
/// How often a wait looks at the clock and for an interrupt.
const TICK: Duration = Duration::from_millis(50);
/// How many boards a worker remembers, so that only appended text need be sent.
const BOARDS: usize = 16;

/// Why a worker is of no further use.
#[derive(Debug)]
pub(crate) enum Loss {
    /// It hung, died or broke the protocol during some call of the batch.
    Broke(Fault),
    /// Every call met its deadline, but together they are too slow.
    Slow(Fault),
    /// The caller's stop came due.
    Due,
}

pub(crate) struct Worker {
    sandbox: Sandbox,
    /// Taken once the process has been ended.
    process: Option<i32>,
    requests: UnixStream,
    replies: BufReader<UnixStream>,
    /// The line that is being sent or received.
    line: Vec<u8>,
    boards: Vec<Text>,
    new_boards: usize,
    calls: u32,
    waited: Duration,
    pub lists: bool,
}

impl Worker {
    /// A fresh process with `code` loaded, or the fault that kept it from loading.
    pub fn start(sandbox: &Sandbox, code: &str, stop: &Stop) -> Result<Result<Self, Loss>> {
        let failed = |error| Error::Python(format!("cannot start a Python worker: {error}"));
        let spare = || sandbox.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let ready = spare().take();
        let Fork { id, requests, replies } =
            ready.map_or_else(|| fork(sandbox), Ok).map_err(failed)?;
        let mut worker = Self {
            sandbox: sandbox.clone(),
            process: Some(id),
            requests,
            replies: BufReader::new(replies),
            line: Vec::new(),
            boards: vec![Text::default(); BOARDS],
            new_boards: 0,
            calls: 0,
            waited: Duration::ZERO,
            lists: false,
        };
        worker.requests.set_write_timeout(Some(sandbox.deadline)).map_err(failed)?;
        affinity::share_cores_with(id);
        let sent = worker.send(&code);
        // The next process gets ready while this one compiles.
        if let spare @ None = &mut *spare() {
            *spare = fork(sandbox).ok();
        }
        Ok(sent.and_then(|()| worker.load(stop)).map(|()| worker))
    }

    fn load(&mut self, stop: &Stop) -> Result<(), Loss> {
        match self.receive(2 * self.sandbox.deadline, stop)?.1.pop() {
            Some(Answer::Legal(lists)) => self.lists = lists,
            Some(Answer::Fault { fault, raised }) => {
                return Err(Loss::Broke(Fault { message: fault, raised }));
            }
            _ => return Err(garbled()),
        }
        self.waited = Duration::ZERO;
        Ok(())
    }

    /// Whether to replace this worker before the kernel's CPU limit ends it for honest work.
    pub fn is_old(&self) -> bool {
        self.waited > CPU_LIMIT / 2
    }

    /// Makes `calls` in one round trip, adding to `out` the answers that arrive.
    ///
    /// `pace` is the most that calls may take on average, after an allowance for a slow start.
    pub fn run(
        &mut self,
        mut calls: &[Question<'_>],
        pace: Option<Duration>,
        stop: &Stop,
        out: &mut Answers,
    ) -> Result<(), Loss> {
        let by_board = calls.chunk_by(|a, b| std::ptr::eq(a.0, b.0)).map(|group| {
            let (board, calls) = (group[0].0, group.iter().map(|it| it.1).collect::<Vec<_>>());
            let (slot, known) = self.remember(board);
            (slot, known > 0, &board[known..], calls)
        });
        let request: Vec<_> = by_board.collect();
        self.send(&request)?;
        while !calls.is_empty() {
            let (nanoseconds, answers) = self.receive(self.sandbox.deadline, stop)?;
            if answers.is_empty() || answers.len() > calls.len() {
                return Err(garbled());
            }
            self.calls = self.calls.saturating_add(answers.len() as u32);
            let allowance = 2 * self.sandbox.deadline;
            if let Some(pace) = pace.filter(|&pace| self.waited > allowance + pace * self.calls) {
                return Err(Loss::Slow(format!("was stopped: calls average over {pace:?}").into()));
            }
            let (answered, rest) = calls.split_at(answers.len());
            out.answers
                .extend(answered.iter().zip(answers).map(|(call, answer)| call.1.vet(answer)));
            out.seconds += Duration::from_nanos(nanoseconds).min(self.waited).as_secs_f64();
            calls = rest;
        }
        Ok(())
    }

    /// The slot that will hold `board`, and how many of its bytes are there already.
    fn remember(&mut self, board: &Text) -> (usize, usize) {
        let extended = (self.boards.iter().map(|old| old.len()).enumerate())
            .filter(|&(slot, length)| length > 0 && board.added_to(&self.boards[slot]).is_some())
            .max_by_key(|&(_, length)| length);
        let (slot, known) = extended.unwrap_or_else(|| {
            self.new_boards += 1;
            (self.new_boards % BOARDS, 0)
        });
        self.boards[slot] = board.clone();
        (slot, known)
    }

    fn send(&mut self, request: &impl Serialize) -> Result<(), Loss> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, request).expect("a request is plain data");
        self.line.push(b'\n');
        self.requests.write_all(&self.line).map_err(|_| self.cause_of_death())
    }

    fn receive(&mut self, deadline: Duration, stop: &Stop) -> Result<(u64, Vec<Answer>), Loss> {
        let due = self.waited + deadline;
        self.line.clear();
        loop {
            let started = Instant::now();
            let filled = self.replies.fill_buf().map(|bytes| bytes.len() as u64);
            // Capped, so that time during which the engine was suspended does not count.
            self.waited += started.elapsed().min(2 * TICK);
            match filled.map_err(|error| error.kind()) {
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
                Ok(0) | Err(_) => return Err(self.cause_of_death()),
                // Only what is buffered: a trickle of bytes must not hold off the deadline.
                Ok(buffered) => {
                    let _ = (&mut self.replies).take(buffered).read_until(b'\n', &mut self.line);
                }
            }
            if self.line.len() > LONGEST_REPLY {
                let mib = LONGEST_REPLY >> 20;
                return Err(Loss::Broke(format!("was stopped: its reply passed {mib} MiB").into()));
            } else if stop.is_due() {
                return Err(Loss::Due);
            } else if self.line.ends_with(b"\n") {
                return serde_json::from_slice(&self.line).map_err(|_| garbled());
            } else if self.waited > due {
                return Err(Loss::Broke(
                    format!("was stopped: no answer within {deadline:?}").into(),
                ));
            }
        }
    }

    fn cause_of_death(&mut self) -> Loss {
        let status = self.process.take().and_then(|process| self.sandbox.server.end(process));
        let why = match status.map(|status| (status.code(), status.signal())) {
            Some((Some(OUT_OF_MEMORY), _)) => {
                format!("was stopped: it ran out of memory ({MEMORY_MIB} MiB)")
            }
            Some((Some(code), _)) => format!("ended its process with exit code {code}"),
            Some((_, Some(signal))) => format!("ended its process with signal {signal}"),
            _ => "ended its process".to_owned(),
        };
        Loss::Broke(why.into())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(process) = self.process {
            self.sandbox.server.dismiss(process);
        }
    }
}

/// A process that confines itself, and then waits for code.
fn fork(sandbox: &Sandbox) -> io::Result<Fork> {
    let super::Confinement { ruleset, seccomp } = &sandbox.confinement;
    let mut process = sandbox.server.fork(ruleset.as_ref().ok().map(|it| it.as_fd()))?;
    let setup = json!({
        "memory_bytes": MEMORY_MIB << 20,
        "cpu_seconds": CPU_LIMIT.as_secs(),
        "seccomp": seccomp.as_ref().ok(),
    });
    process.replies.set_read_timeout(Some(TICK))?;
    process.requests.write_all(format!("{setup}\n").as_bytes())?;
    Ok(process)
}

fn garbled() -> Loss {
    Loss::Broke("was stopped: it sent something that is not an answer".into())
}
