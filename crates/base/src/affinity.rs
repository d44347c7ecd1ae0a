//! Keeping a thread and its worker process on one core.
//!
//! The two take turns every few dozen microseconds. Left alone, the kernel often puts them on
//! different cores, and then each turn waits for a core to wake, which a virtual machine makes slow.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::{on_own_core, share_cores_with};
#[cfg(target_os = "linux")]
pub use linux::{on_own_core, share_cores_with};

#[cfg(target_os = "linux")]
mod linux {
    use libc::cpu_set_t;

    const THIS_THREAD: libc::pid_t = 0;

    /// Does `work` on this thread's own core, if the pool has exactly one thread for each.
    ///
    /// A smaller pool is left to the kernel, since other programs would pick the same few cores.
    pub fn on_own_core<T>(work: impl FnOnce() -> T) -> T {
        let Some((allowed, index)) = allowed().zip(rayon::current_thread_index()) else {
            return work();
        };
        // SAFETY: all zeros is the empty set, and each core's number is below the size of a set.
        unsafe {
            let cores = (0..libc::CPU_SETSIZE as usize).filter(|&it| libc::CPU_ISSET(it, &allowed));
            let (cores, mut own) = (cores.collect::<Vec<_>>(), std::mem::zeroed());
            if cores.len() == rayon::current_num_threads() {
                libc::CPU_SET(cores[index], &mut own);
                allow(THIS_THREAD, &own);
            }
        }
        let result = work();
        allow(THIS_THREAD, &allowed);
        result
    }

    /// Lets `process` run wherever this thread may, and nowhere else.
    pub fn share_cores_with(process: libc::pid_t) {
        allowed().inspect(|cores| allow(process, cores));
    }

    fn allowed() -> Option<cpu_set_t> {
        // SAFETY: all zeros is the empty set, and it is passed with its own size.
        unsafe {
            let mut cores = std::mem::zeroed();
            (libc::sched_getaffinity(THIS_THREAD, size_of_val(&cores), &mut cores) == 0)
                .then_some(cores)
        }
    }

    /// A refusal costs only speed.
    fn allow(process: libc::pid_t, cores: &cpu_set_t) {
        // SAFETY: the set is passed with its own size.
        unsafe { libc::sched_setaffinity(process, size_of_val(cores), cores) };
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    pub fn on_own_core<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn share_cores_with(_process: i32) {}
}
