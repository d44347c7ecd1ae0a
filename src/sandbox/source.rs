//! Reading a harness file as people save it.

use std::path::Path;

use crate::{Error, Result, text};

const FENCE: &str = "```";

/// The Python source in the file at `path`, without a byte-order mark, CRLF or a code fence.
pub fn read_harness(path: &Path) -> Result<String> {
    let unreadable =
        |why| Error::Harness(format!("cannot read the harness {}: {why}", path.display()));
    text::read_file(path).map(|text| unfence(&text)).map_err(unreadable)
}

/// Blanks the fence's lines instead of dropping them, so that line numbers still match the file.
fn unfence(text: &str) -> String {
    if !text.trim_start().starts_with(FENCE) {
        return text.to_owned();
    }
    let mut lines: Vec<&str> = text.lines().collect();
    let is_fence = |line: &&str| line.trim_start().starts_with(FENCE);
    if let Some(closing) = lines.iter().rposition(is_fence) {
        match lines.iter().position(is_fence) {
            Some(opening) if opening < closing => {
                lines.truncate(closing);
                lines[opening] = "";
            }
            _ => lines[closing] = "",
        }
    }
    lines.join("\n") + "\n"
}
