//! The warm Python process that forks workers and ends them.

use std::io::{self, IoSlice, Read};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use harnesser_base::interpreter::{self, Process};
use harnesser_base::{Error, Result, runtime_source};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};

const FORK: i32 = 0;
const PATIENCE: Duration = Duration::from_secs(60);
/// Some builds of Python cannot start without it. The server forgets it before any fork.
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

pub(crate) struct Server(Mutex<Process>);

/// A worker's process, and the only channels to it.
///
/// Each way has a socket of its own. With one for both, each read would wake the other side for
/// nothing, since room to write is announced to whoever waits on the socket.
pub(crate) struct Fork {
    pub id: i32,
    pub requests: UnixStream,
    pub replies: UnixStream,
}

impl Server {
    /// Also returns the folders that hold this Python's own files.
    pub fn start(python: &Path) -> Result<(Self, Vec<PathBuf>)> {
        let failed = |why: &dyn std::fmt::Display| {
            Error::Python(format!("cannot run harnesses with {}: {why}", python.display()))
        };
        // Not `-I`, which would ignore the hash seed.
        let flags = ["-S", "-B", "-X", "utf8"];
        let mut command = interpreter::program(python, &flags, runtime_source!("worker"));
        command.env_clear().env("LC_ALL", "C").stderr(Stdio::piped());
        command.envs(std::env::var_os(LIBRARY_PATH).map(|path| (LIBRARY_PATH, path)));
        let mut process = Process::spawn(command, PATIENCE).map_err(|error| failed(&error))?;
        let greeting = process.receive(PATIENCE, || false);
        let own_files = greeting.map_err(|_| failed(&format!("it {}", process.last_words())))?;
        process.socket().set_read_timeout(Some(PATIENCE)).map_err(|error| failed(&error))?;
        Ok((Self(Mutex::new(process)), own_files))
    }

    pub fn fork(&self, ruleset: Option<BorrowedFd<'_>>) -> io::Result<Fork> {
        let ((requests, source), (replies, channel)) = (UnixStream::pair()?, UnixStream::pair()?);
        let descriptors: Vec<_> =
            [source.as_fd(), channel.as_fd()].into_iter().chain(ruleset).collect();
        Ok(Fork { id: self.request(FORK, &descriptors)?, requests, replies })
    }

    /// Kills the worker unless it has ended already. Only its parent can do that without a race.
    pub fn end(&self, worker: i32) -> Option<ExitStatus> {
        self.request(worker, &[]).ok().map(ExitStatus::from_raw)
    }

    /// The same, without waiting for the process to be torn down.
    pub fn dismiss(&self, worker: i32) {
        let process = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // A server that is gone has taken its workers with it.
        let _ = send(process.socket(), (-worker).to_ne_bytes(), &[]);
    }

    fn request(&self, number: i32, descriptors: &[BorrowedFd<'_>]) -> io::Result<i32> {
        let process = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        send(process.socket(), number.to_ne_bytes(), descriptors)?;
        let mut reply = [0; 4];
        process.socket().read_exact(&mut reply)?;
        Ok(i32::from_ne_bytes(reply))
    }
}

/// Sends `bytes` with copies of up to three descriptors.
fn send(socket: &UnixStream, bytes: [u8; 4], descriptors: &[BorrowedFd<'_>]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut ancillary = SendAncillaryBuffer::new(&mut space);
    assert!(ancillary.push(SendAncillaryMessage::ScmRights(descriptors)));
    sendmsg(socket, &[IoSlice::new(&bytes)], &mut ancillary, SendFlags::empty())?;
    Ok(())
}
