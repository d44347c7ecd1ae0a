//! The warm Python process that forks workers and ends them.

use std::io::{self, BufRead, BufReader, Read};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use harnesser_base::{Error, Result, runtime_source};

const PROGRAM: &str = runtime_source!("worker");
const FORK: i32 = 0;
const PATIENCE: Duration = Duration::from_secs(60);
/// Some builds of Python cannot start without it. The server forgets it before any fork.
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

pub(crate) struct Server {
    process: Child,
    control: Mutex<UnixStream>,
}

/// A worker's process, and the only channels to it.
///
/// Each way has a socket of its own. With one for both, each read would wake the other side for
/// nothing, since room to write is announced to whoever waits on the socket.
pub(crate) struct Process {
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
        let mut server = Self::spawn(python).map_err(|error| failed(&error))?;
        match server.greeting() {
            Ok(own_files) => Ok((server, own_files)),
            Err(_) => Err(failed(&server.last_words())),
        }
    }

    fn spawn(python: &Path) -> io::Result<Self> {
        let (control, theirs) = UnixStream::pair()?;
        control.set_read_timeout(Some(PATIENCE))?;
        // Not `-I`, which would ignore the hash seed.
        let process = Command::new(python)
            .args(["-S", "-B", "-X", "utf8", "-c", PROGRAM])
            .env_clear()
            .envs([("PYTHONHASHSEED", "0"), ("LC_ALL", "C")])
            .envs(std::env::var_os(LIBRARY_PATH).map(|path| (LIBRARY_PATH, path)))
            .process_group(0)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        Ok(Self { process, control: Mutex::new(control) })
    }

    fn greeting(&mut self) -> io::Result<Vec<PathBuf>> {
        let control = self.control.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut line = String::new();
        BufReader::new(control).read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }

    fn last_words(&mut self) -> String {
        self.kill_group();
        let printed = self.process.stderr.take().and_then(|pipe| io::read_to_string(pipe).ok());
        let last = printed.as_deref().and_then(|printed| printed.lines().last());
        last.unwrap_or("it ended without a word").to_owned()
    }

    pub fn fork(&self, ruleset: Option<BorrowedFd<'_>>) -> io::Result<Process> {
        let ((requests, source), (replies, channel)) = (UnixStream::pair()?, UnixStream::pair()?);
        let descriptors: Vec<_> =
            [source.as_fd(), channel.as_fd()].into_iter().chain(ruleset).collect();
        Ok(Process { id: self.request(FORK, &descriptors)?, requests, replies })
    }

    /// Kills the worker unless it has ended already. Only its parent can do that without a race.
    pub fn end(&self, worker: i32) -> Option<ExitStatus> {
        self.request(worker, &[]).ok().map(ExitStatus::from_raw)
    }

    /// The same, without waiting for the process to be torn down.
    pub fn dismiss(&self, worker: i32) {
        let control = self.control.lock().unwrap_or_else(PoisonError::into_inner);
        // A server that is gone has taken its workers with it.
        let _ = send(&control, (-worker).to_ne_bytes(), &[]);
    }

    fn request(&self, number: i32, descriptors: &[BorrowedFd<'_>]) -> io::Result<i32> {
        let mut control = self.control.lock().unwrap_or_else(PoisonError::into_inner);
        send(&control, number.to_ne_bytes(), descriptors)?;
        let mut reply = [0; 4];
        control.read_exact(&mut reply)?;
        Ok(i32::from_ne_bytes(reply))
    }

    fn kill_group(&self) {
        // SAFETY: no memory is passed. The server is not yet reaped, so the id is still its own.
        unsafe { libc::killpg(self.process.id() as libc::pid_t, libc::SIGKILL) };
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill_group();
        let _ = self.process.wait();
    }
}

/// Sends `bytes` with copies of up to three descriptors, which `std` cannot yet do.
fn send(socket: &UnixStream, mut bytes: [u8; 4], descriptors: &[BorrowedFd<'_>]) -> io::Result<()> {
    assert!(descriptors.len() <= 3);
    let length = size_of_val(descriptors) as u32;
    let mut ancillary = [0u64; 8];
    let mut data = libc::iovec { iov_base: bytes.as_mut_ptr().cast(), iov_len: bytes.len() };
    // SAFETY: all zeros is a valid `msghdr`, every buffer outlives the call, and `ancillary` is
    // aligned and large enough for a header and three descriptors.
    let sent = unsafe {
        let mut message: libc::msghdr = std::mem::zeroed();
        message.msg_iov = &raw mut data;
        message.msg_iovlen = 1;
        if !descriptors.is_empty() {
            message.msg_control = ancillary.as_mut_ptr().cast();
            message.msg_controllen = libc::CMSG_SPACE(length) as _;
            let header = libc::CMSG_FIRSTHDR(&message);
            (*header).cmsg_level = libc::SOL_SOCKET;
            (*header).cmsg_type = libc::SCM_RIGHTS;
            (*header).cmsg_len = libc::CMSG_LEN(length) as _;
            for (index, descriptor) in descriptors.iter().enumerate() {
                let slot = libc::CMSG_DATA(header).cast::<RawFd>().add(index);
                slot.write_unaligned(descriptor.as_raw_fd());
            }
        }
        libc::sendmsg(socket.as_raw_fd(), &message, 0)
    };
    if sent < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
