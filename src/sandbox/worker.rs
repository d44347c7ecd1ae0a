//! The engine's end of one worker. Nothing that a worker sends is believed without a check.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::json;

use super::Sandbox;
use super::call::{Answer, Answers, Call};
use crate::stop::Stop;
use crate::{Error, Result};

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
pub(super) enum Loss {
    /// It hung, died or broke the protocol during some call of the batch.
    Broke(String),
    /// Every call met its deadline, but together they are too slow.
    Slow(String),
    /// The caller's stop came due.
    Due,
}

pub(super) struct Worker {
    sandbox: Sandbox,
    /// Taken once the process has been ended.
    process: Option<i32>,
    channel: BufReader<UnixStream>,
    boards: Vec<Arc<str>>,
    new_boards: usize,
    calls: u32,
    waited: Duration,
    pub lists: bool,
}

impl Worker {
    /// A fresh process with `code` loaded, or the fault that kept it from loading.
    pub fn start(sandbox: &Sandbox, code: &str, stop: &Stop) -> Result<Result<Self, Loss>> {
        let confinement = sandbox.confinement.as_ref().ok();
        let (process, channel) = sandbox.server.fork(confinement.map(|it| it.ruleset.as_fd()))?;
        let mut worker = Self {
            sandbox: sandbox.clone(),
            process: Some(process),
            channel: BufReader::new(channel),
            boards: vec![Arc::from(""); BOARDS],
            new_boards: 0,
            calls: 0,
            waited: Duration::ZERO,
            lists: false,
        };
        let channel = worker.channel.get_ref();
        (channel.set_read_timeout(Some(TICK)))
            .and_then(|()| channel.set_write_timeout(Some(sandbox.deadline)))
            .map_err(|error| Error::Python(format!("cannot time a Python worker: {error}")))?;
        let setup = json!({
            "code": code,
            "memory_bytes": MEMORY_MIB << 20,
            "cpu_seconds": CPU_LIMIT.as_secs(),
            "seccomp": confinement.map(|it| &it.seccomp),
        });
        Ok(worker.load(&setup, stop).map(|()| worker))
    }

    fn load(&mut self, setup: &impl Serialize, stop: &Stop) -> Result<(), Loss> {
        self.send(setup)?;
        match self.receive(2 * self.sandbox.deadline, stop)?.1.pop() {
            Some(Answer::Legal(lists)) => self.lists = lists,
            Some(Answer::Fault { fault }) => return Err(Loss::Broke(fault)),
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
        board: &Arc<str>,
        mut calls: &[Call<'_>],
        pace: Option<Duration>,
        stop: &Stop,
        out: &mut Answers,
    ) -> Result<(), Loss> {
        let (slot, known) = self.remember(board);
        self.send(&(slot, known > 0, &board[known..], calls))?;
        while !calls.is_empty() {
            let (seconds, answers) = self.receive(self.sandbox.deadline, stop)?;
            if answers.is_empty() || answers.len() > calls.len() {
                return Err(garbled());
            }
            self.calls = self.calls.saturating_add(answers.len() as u32);
            let allowance = 2 * self.sandbox.deadline;
            if let Some(pace) = pace.filter(|&pace| self.waited > allowance + pace * self.calls) {
                return Err(Loss::Slow(format!("was stopped: calls average over {pace:?}")));
            }
            let (answered, rest) = calls.split_at(answers.len());
            out.answers.extend(answered.iter().zip(answers).map(|(call, answer)| call.vet(answer)));
            out.seconds += seconds.clamp(0.0, self.waited.as_secs_f64());
            calls = rest;
        }
        Ok(())
    }

    /// The slot that will hold `board`, and how many of its bytes are there already.
    fn remember(&mut self, board: &Arc<str>) -> (usize, usize) {
        let extended = (self.boards.iter().map(|old| old.len()).enumerate())
            .filter(|&(slot, length)| length > 0 && board.starts_with(&*self.boards[slot]))
            .max_by_key(|&(_, length)| length);
        let (slot, known) = extended.unwrap_or_else(|| {
            self.new_boards += 1;
            (self.new_boards % BOARDS, 0)
        });
        self.boards[slot] = board.clone();
        (slot, known)
    }

    fn send(&mut self, request: &impl Serialize) -> Result<(), Loss> {
        let mut line = serde_json::to_vec(request).expect("a request is plain data");
        line.push(b'\n');
        self.channel.get_ref().write_all(&line).map_err(|_| self.cause_of_death())
    }

    fn receive(&mut self, deadline: Duration, stop: &Stop) -> Result<(f64, Vec<Answer>), Loss> {
        let due = self.waited + deadline;
        let mut line = Vec::new();
        loop {
            let started = Instant::now();
            let filled = self.channel.fill_buf().map(|bytes| bytes.len() as u64);
            // Capped, so that time during which the engine was suspended does not count.
            self.waited += started.elapsed().min(2 * TICK);
            match filled.map_err(|error| error.kind()) {
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
                Ok(0) | Err(_) => return Err(self.cause_of_death()),
                // Only what is buffered: a trickle of bytes must not hold off the deadline.
                Ok(buffered) => {
                    let _ = (&mut self.channel).take(buffered).read_until(b'\n', &mut line);
                }
            }
            if line.len() > LONGEST_REPLY {
                let mib = LONGEST_REPLY >> 20;
                return Err(Loss::Broke(format!("was stopped: its reply passed {mib} MiB")));
            } else if stop.is_due() {
                return Err(Loss::Due);
            } else if line.ends_with(b"\n") {
                return serde_json::from_slice(&line).map_err(|_| garbled());
            } else if self.waited > due {
                return Err(Loss::Broke(format!("was stopped: no answer within {deadline:?}")));
            }
        }
    }

    fn cause_of_death(&mut self) -> Loss {
        let status = self.process.take().and_then(|process| self.sandbox.server.end(process));
        Loss::Broke(match status.map(|status| (status.code(), status.signal())) {
            Some((Some(OUT_OF_MEMORY), _)) => {
                format!("was stopped: it ran out of memory ({MEMORY_MIB} MiB)")
            }
            Some((Some(code), _)) => format!("ended its process with exit code {code}"),
            Some((_, Some(signal))) => format!("ended its process with signal {signal}"),
            _ => "ended its process".to_owned(),
        })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(process) = self.process {
            self.sandbox.server.end(process);
        }
    }
}

fn garbled() -> Loss {
    Loss::Broke("was stopped: it sent something that is not an answer".to_owned())
}
