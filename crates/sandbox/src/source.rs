//! A harness's code, as people save and paste it.

use std::path::Path;

pub use harnesser_base::saved::python_code;
use harnesser_base::{Error, Result, saved};

/// The [`python_code`] in the file at `path`.
pub fn read_harness(path: &Path) -> Result<String> {
    let unreadable = |why: &dyn std::fmt::Display| {
        Error::Harness(format!("cannot read the harness {}: {why}", path.display()).into())
    };
    if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ipynb")) {
        return Err(unreadable(&"it is a notebook. Save the harness's cell as a .py file"));
    } else if saved::locate(path).join("harness.py").is_file() {
        return Err(unreadable(&"it is a folder. Name the harness.py inside it"));
    }
    saved::read_text(path).map(|text| python_code(&text)).map_err(|why| unreadable(&why))
}
