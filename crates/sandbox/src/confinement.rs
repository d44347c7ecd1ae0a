//! What a worker may touch. The rules are built here, and each worker enters them after its fork.

use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::Arc;

/// A line of a seccomp program: the operation, two jumps and the operand.
pub(crate) type Instruction = (u16, u8, u8, u32);

/// Two layers, each of which this computer may lack for the reason given.
#[derive(Clone)]
pub(crate) struct Confinement {
    /// Landlock's, which keeps a worker from reading files.
    pub ruleset: Result<Arc<OwnedFd>, String>,
    /// Keeps it from writing them, from the network and from other processes.
    pub seccomp: Result<Arc<[Instruction]>, String>,
}

impl Confinement {
    /// Rules that leave only `own_files` and the system's libraries readable.
    #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
    pub fn new(own_files: &[PathBuf]) -> Self {
        let ruleset = linux::ruleset(own_files).map_err(|error| format!("Landlock: {error}"));
        Self {
            ruleset: ruleset.and_then(|it| Ok(it.ok_or("this kernel has no Landlock")?.into())),
            seccomp: linux::seccomp().map(Arc::from).map_err(|error| format!("seccomp: {error}")),
        }
    }

    #[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
    pub fn new(_own_files: &[PathBuf]) -> Self {
        Self::absent("that takes Linux on x86-64 or ARM64")
    }

    pub fn absent(why: &str) -> Self {
        Self { ruleset: Err(why.to_owned()), seccomp: Err(why.to_owned()) }
    }

    pub fn without_landlock(&self, why: &str) -> Self {
        Self { ruleset: Err(why.to_owned()), ..self.clone() }
    }

    pub fn without_seccomp(&self, why: &str) -> Self {
        Self { seccomp: Err(why.to_owned()), ..self.clone() }
    }

    /// Why a layer is missing, and what that leaves open, if one is.
    pub fn gap(&self) -> Option<(&str, &'static str)> {
        match (&self.ruleset, &self.seccomp) {
            (Ok(_), Ok(_)) => None,
            (Err(why), Ok(_)) => Some((why, "could read your files")),
            (Ok(_), Err(why)) => Some((why, "could reach your network and start programs")),
            (Err(why), Err(_)) => Some((why, "would have the run of your files and network")),
        }
    }
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux {
    use std::collections::BTreeMap;

    use landlock::{
        ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
        path_beneath_rules,
    };
    use libc::*;
    use seccompiler::{
        BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
        SeccompFilter, SeccompRule,
    };

    use super::{Instruction, OwnedFd, PathBuf};

    /// The standard library's compiled modules link to what is here.
    const LIBRARIES: [&str; 5] = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"];

    /// Enough to compute and to import. Everything else fails with `EPERM`.
    #[rustfmt::skip]
    const HARMLESS: &[c_long] = &[
        SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_close,
        SYS_fstat, SYS_newfstatat, SYS_statx, SYS_getdents64, SYS_readlinkat, SYS_getcwd,
        SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_futex,
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
        SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_getrusage, SYS_times,
        SYS_clock_nanosleep, SYS_nanosleep, SYS_pselect6, SYS_restart_syscall, SYS_sched_yield,
        SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
        SYS_getrandom, SYS_uname, SYS_sched_getaffinity, SYS_exit, SYS_exit_group,
        #[cfg(target_arch = "x86_64")] SYS_stat,
        #[cfg(target_arch = "x86_64")] SYS_lstat,
        #[cfg(target_arch = "x86_64")] SYS_readlink,
        #[cfg(target_arch = "x86_64")] SYS_select,
        #[cfg(target_arch = "x86_64")] SYS_time,
    ];

    pub fn ruleset(own_files: &[PathBuf]) -> Result<Option<OwnedFd>, RulesetError> {
        let readable = own_files.iter().cloned().chain(LIBRARIES.map(PathBuf::from));
        let ruleset = Ruleset::default()
            .handle_access(AccessFs::from_all(ABI::V5))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::ReadFile | AccessFs::ReadDir))?;
        Ok(ruleset.into())
    }

    pub fn seccomp() -> Result<Vec<Instruction>, BackendError> {
        let when = |argument, test, value: c_int| {
            let width = SeccompCmpArgLen::Dword;
            SeccompRule::new(vec![SeccompCondition::new(argument, width, test, value as u64)?])
        };
        // Landlock before Linux 6.2 lets a readable file be truncated.
        let changes = (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC) as u64;
        let read_only = |flags| when(flags, SeccompCmpOp::MaskedEq(changes), 0);
        // Other commands of `fcntl` can aim a signal at another process.
        let descriptor_flags = [F_GETFD, F_SETFD, F_GETFL]
            .into_iter()
            .map(|command| when(1, SeccompCmpOp::Eq, command))
            .collect::<Result<_, _>>()?;

        let mut allowed: BTreeMap<_, _> = HARMLESS.iter().map(|&call| (call, vec![])).collect();
        allowed.insert(SYS_fcntl, descriptor_flags);
        allowed.insert(SYS_openat, vec![read_only(2)?]);
        #[cfg(target_arch = "x86_64")]
        allowed.insert(SYS_open, vec![read_only(1)?]);

        let refuse = SeccompAction::Errno(EPERM as u32);
        let architecture = std::env::consts::ARCH.try_into()?;
        let filter = SeccompFilter::new(allowed, refuse, SeccompAction::Allow, architecture)?;
        let program = BpfProgram::try_from(filter)?;
        Ok(program.iter().map(|line| (line.code, line.jt, line.jf, line.k)).collect())
    }
}
