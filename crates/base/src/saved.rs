//! Files as people really save them.

use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::markdown::{self, Block};

/// `path` with a leading `~` spelt out. A shell leaves the one in `policy:~/h.py` alone.
pub fn locate(path: &Path) -> PathBuf {
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    at_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

/// The text of a file in UTF-8, or in the UTF-16 that PowerShell's `>` writes. It comes without a
/// byte-order mark, and its lines end in `\n`.
///
/// The error is of the kind `InvalidData` if the file is in another encoding.
pub fn read_text(path: &Path) -> io::Result<String> {
    let bytes = std::fs::read(locate(path))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed || text.contains('\0') {
        let problem = "it is not UTF-8 text: save it again with that encoding";
        return Err(io::Error::new(io::ErrorKind::InvalidData, problem));
    }
    Ok(plain(&text))
}

fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The Python code in `text`, without the fence, prose or indentation that came with a paste.
///
/// Lines are blanked instead of dropped, so that line numbers still match the file.
pub fn python_code(text: &str) -> String {
    let text = plain(text);
    let lines = text.lines().collect_vec();
    let written = |lines: &[&str]| lines.iter().filter(|line| !line.trim().is_empty()).count();
    // A reply may go on to show how its code is used, in a shorter block.
    let (start, code) = match markdown::blocks(&text).into_iter().max_by_key(|it| it.lines.len()) {
        None => (0, markdown::dedent(&lines)),
        // Only the closing fence was pasted.
        Some(Block { line, language: "", is_closed: false, .. })
            if written(&lines[..line]) > written(&lines[line..]) =>
        {
            (0, markdown::dedent(&lines[..line]))
        }
        Some(block) => (block.line + 1, block.lines),
    };
    if code == lines { text } else { "\n".repeat(start) + &code.join("\n") + "\n" }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str =
        "def f():\n    \"\"\"As in\n    ```\n    f()\n    ```\n    \"\"\"\n\n    return 1\n";

    #[test]
    fn quotes_in_a_string_or_a_comment_open_nothing() {
        for line in [r#"QUOTE = '"""'"#, r#"# use """ here"#, r#"A = "\""; B = '''"""'''"#] {
            assert_eq!(python_code(&format!("{line}\n{CODE}")), format!("{line}\n{CODE}"));
        }
    }

    #[test]
    fn pasted_code_is_freed_and_keeps_its_line_numbers() {
        let indented: String = CODE.lines().flat_map(|line| ["\t", line, "\n"]).collect();
        for (pasted, lines_before) in [
            (CODE.to_owned(), 0),
            (CODE.replace('\n', "\r"), 0),
            (format!("Here's the code, and it's short:\n```\n{CODE}```"), 2),
            (format!("\u{feff}```python\n{CODE}```"), 1),
            (format!("Here it is:\n\n~~~py\n{CODE}~~~\nUse it so:\n```\nf()\n```\n"), 3),
            (format!("Sure!\n```\n{CODE}"), 2),
            (format!("{CODE}```\n\nHope this helps!"), 0),
            (format!("1. Save this:\n\t```\n{indented}\t```\n"), 2),
            (indented, 0),
        ] {
            assert_eq!(python_code(&pasted), "\n".repeat(lines_before) + CODE, "{pasted}");
        }
    }
}
