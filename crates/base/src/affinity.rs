//! Keeping a thread and its worker process on one core.
//!
//! The two take turns every few dozen microseconds. Left alone, the kernel often puts them on
//! different cores, and then each turn waits for a core to wake, which a virtual machine makes slow.

#[cfg(target_os = "linux")]
use rustix::thread::{CpuSet, Pid, sched_getaffinity, sched_setaffinity};

/// Does `work` on this thread's own core, if the pool has exactly one thread for each.
///
/// A smaller pool is left to the kernel, since other programs would pick the same few cores.
pub fn on_own_core<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "linux")]
    if let (Ok(allowed), Some(index)) = (sched_getaffinity(None), rayon::current_thread_index())
        && allowed.count() as usize == rayon::current_num_threads()
        && let Some(core) = (0..CpuSet::MAX_CPU).filter(|&it| allowed.is_set(it)).nth(index)
    {
        let mut own = CpuSet::new();
        own.set(core);
        // A refusal costs only speed.
        sched_setaffinity(None, &own).ok();
        let result = work();
        sched_setaffinity(None, &allowed).ok();
        return result;
    }
    work()
}

/// Lets `process` run wherever this thread may, and nowhere else.
pub fn share_cores_with(process: i32) {
    #[cfg(target_os = "linux")]
    sched_getaffinity(None).and_then(|it| sched_setaffinity(Pid::from_raw(process), &it)).ok();
}
