//! Finding the CPython that runs candidates, Python games and local models.

mod group;
mod process;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

pub use rustix::process::Signal;

pub use self::group::Group;
pub use self::process::{KEY_VARIABLES, Process, is_silence, program};
use crate::{Error, Result};

const OVERRIDE: &str = "HARNESSER_PYTHON";
const PRINT_PATH: &str = "import sys; assert sys.version_info >= (3, 10); print(sys.executable)";

static EMBEDDER: OnceLock<PathBuf> = OnceLock::new();

/// Names the interpreter that has imported the engine.
#[doc(hidden)]
pub fn embed_in(python: PathBuf) {
    EMBEDDER.get_or_init(|| python);
}

/// The interpreter that `HARNESSER_PYTHON` names, else `preferred`, else the one that has imported
/// the engine, else the first on the `PATH`.
pub fn find(preferred: Option<&Path>) -> Result<PathBuf> {
    if let Some(named) = std::env::var_os(OVERRIDE) {
        return resolve(named.as_ref()).ok_or_else(|| {
            let named = named.display();
            Error::Python(format!("{OVERRIDE} is `{named}`, which is not Python 3.10 or newer"))
        });
    }
    preferred
        .map(Path::to_owned)
        .or_else(|| EMBEDDER.get().cloned())
        .or_else(|| ["python3", "python"].iter().find_map(|name| resolve(name.as_ref())))
        .ok_or_else(|| {
            Error::Python(format!(
                "no Python 3.10 or newer is on the PATH: install one, or name it in {OVERRIDE}"
            ))
        })
}

/// Asks the interpreter for its own path, since a shim would not survive a cleared environment.
fn resolve(program: &Path) -> Option<PathBuf> {
    let output =
        Command::new(program).args(["-I", "-c", PRINT_PATH]).stdin(Stdio::null()).output().ok()?;
    let path = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim_end());
    (output.status.success() && path.is_file()).then_some(path)
}
