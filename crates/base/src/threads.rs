//! The pool that a command's parallel work runs on.

use crate::{Error, Result};

const MOST: usize = 1024;

/// Does `work` on a pool of its own, by default with one thread for each core.
pub fn on_threads<T: Send>(
    threads: Option<usize>,
    work: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    validate(threads)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    pool.map_err(|error| Error::Usage(format!("cannot start the threads: {error}")))?.install(work)
}

pub fn validate(threads: Option<usize>) -> Result<()> {
    if threads.is_some_and(|threads| !(1..=MOST).contains(&threads)) {
        return Err(Error::Usage(format!("the number of threads must be from 1 to {MOST}")));
    }
    Ok(())
}
