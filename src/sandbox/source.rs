//! Reading a harness file as people save it.

use std::path::Path;

use crate::{Error, Result};

const FENCE: &str = "```";

/// The Python source in the file at `path`, without a byte-order mark, CRLF or a code fence.
pub fn read_harness(path: &Path) -> Result<String> {
    let unreadable = |why: &dyn std::fmt::Display| {
        Error::Harness(format!("cannot read the harness {}: {why}", path.display()))
    };
    let bytes = std::fs::read(path).map_err(|error| unreadable(&error))?;
    let text = decode(bytes).ok_or_else(|| unreadable(&"it is not UTF-8 text"))?;
    Ok(unfence(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n")))
}

/// UTF-8, or the UTF-16 that PowerShell's `>` writes.
fn decode(bytes: Vec<u8>) -> Option<String> {
    match bytes.strip_prefix(b"\xff\xfe") {
        Some(wide) => {
            let units = wide.as_chunks().0.iter().map(|pair| u16::from_le_bytes(*pair));
            char::decode_utf16(units).collect::<Result<_, _>>().ok()
        }
        None => String::from_utf8(bytes).ok(),
    }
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
