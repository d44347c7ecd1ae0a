//! Finding a harness in a model's reply: a whole file, or a patch to the current one.

mod patch;
#[cfg(test)]
mod properties;

use harnesser_base::markdown;

#[derive(Debug, PartialEq)]
pub struct Edit {
    /// The whole new file.
    pub code: String,
    pub is_patch: bool,
}

/// The file that `reply` gives, or what is wrong in words that a model can act on.
///
/// Of several files and patches the last counts, since drafts come before the answer.
pub fn read(reply: &str, current: Option<&str>, required: &[&str]) -> Result<Edit, String> {
    let lines: Vec<&str> = reply.lines().collect();
    let lacks = |code: &str| required.iter().copied().find(|name| !defines(code, name));
    let blocks: Vec<(usize, String)> = (markdown::blocks(reply).iter())
        .filter(|it| it.language.is_empty() || it.language.to_lowercase().starts_with("py"))
        .map(|block| (block.line, joined(&block.lines)))
        .collect();
    let file = blocks.iter().rfind(|(_, code)| lacks(code).is_none());
    let is_amended = |file: usize| {
        let mut later = blocks.iter().filter(|(line, _)| *line > file);
        later.any(|(_, code)| required.iter().any(|name| defines(code, name)))
    };
    let patch = lines.iter().rposition(|line| patch::is_marker(line));

    let (code, is_patch) = match (file, patch) {
        (_, Some(at)) if file.is_none_or(|(line, _)| *line < at) => {
            (patch::apply(&lines[..=at], current.unwrap_or_default())?, true)
        }
        (Some((line, _)), _) if is_amended(*line) => {
            return Err("a function follows the file that it changes: give one whole file".into());
        }
        (Some((_, code)), _) => (code.clone(), false),
        (None, _) if blocks.is_empty() => (joined(&lines), false),
        // A function to a block, with prose between.
        (None, _) => {
            let parts = blocks.iter().map(|(_, code)| code.as_str()).filter(|it| is_source(it));
            (parts.collect::<Vec<_>>().join("\n\n"), false)
        }
    };
    match lacks(&code) {
        None => Ok(Edit { code, is_patch }),
        Some(name) if is_patch => Err(format!("the patch leaves no function {name}: keep it")),
        Some(_) if !is_source(&code) => {
            Err("the reply holds no code: give the whole file in a python code block".into())
        }
        Some(name) => Err(format!("the code defines no function {name}: give the whole file")),
    }
}

/// The rest of the last line of `reply` that starts with `label` and a colon, however it is styled.
pub fn labelled<'r>(reply: &'r str, label: &str) -> Option<&'r str> {
    let is_styling = |c: char| c.is_whitespace() || "*_#`-".contains(c);
    reply.lines().rev().find_map(|line| {
        let (head, rest) = line.split_once(':')?;
        let is_label = head.trim_matches(is_styling).eq_ignore_ascii_case(label);
        Some(rest.trim_matches(is_styling)).filter(|rest| is_label && !rest.is_empty())
    })
}

/// Whether `code` binds `name` at its top level.
pub fn defines(code: &str, name: &str) -> bool {
    code.lines().any(|line| {
        let (rest, follower) = line.strip_prefix("def ").map_or((line, '='), |rest| (rest, '('));
        rest.strip_prefix(name).is_some_and(|after| after.trim_start().starts_with(follower))
    })
}

fn is_source(code: &str) -> bool {
    let starts = |line: &str| ["def ", "import ", "from "].iter().any(|it| line.starts_with(it));
    code.lines().any(starts)
}

fn joined(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [*line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "def f():\n    return 1\n\ndef g():\n    return 2\n";

    fn code(reply: &str) -> Result<String, String> {
        read(reply, Some(CODE), &["f", "g"]).map(|edit| edit.code)
    }

    #[test]
    fn the_file_is_found_however_it_is_set_off() {
        let new = CODE.replace('1', "3");
        let indented: String = new.lines().map(|line| format!("   {line}\n")).collect();
        for reply in [
            new.clone(),
            format!("Here:\r\n```Python\r\n{}```\r\nDone.", new.replace('\n', "\r\n")),
            format!("A draft:\n```python\n{CODE}```\nBetter:\n~~~\n{new}~~~\nUse:\n```\nf()\n```"),
            format!("```text\n{CODE}```\n```py\n{new}"),
            format!("1. Replace it:\n   ```python\n{indented}   ```"),
            format!("*** Begin Patch\n-x\n*** End Patch\nNo, rather:\n```python\n{new}```"),
        ] {
            assert_eq!(code(&reply), Ok(new.clone()), "{reply}");
        }
    }

    #[test]
    fn functions_in_blocks_of_their_own_are_joined() {
        let reply = "```\ndef f(): ...\n```\nSo:\n```\n1 | 2\n```\n```\ndef g(): ...\n```";
        assert_eq!(code(reply).unwrap(), "def f(): ...\n\n\ndef g(): ...\n");
    }

    #[test]
    fn a_patch_may_be_fenced_and_may_follow_a_file() {
        let patch = "*** Begin Patch\n-    return 1\n+    return 3\n*** End Patch";
        let reply = format!("It is now:\n```python\n{CODE}```\nSo:\n```diff\n{patch}\n```\nDone.");
        assert_eq!(code(&reply), Ok(CODE.replace('1', "3")));
    }

    #[test]
    fn what_cannot_be_used_is_named() {
        for (reply, gist) in [
            ("I would check the board first.", "holds no code"),
            ("", "holds no code"),
            (&format!("```\n{CODE}```\nBecomes:\n```\ndef f(): ...\n```"), "one whole file"),
            ("```python\ndef f():\n    return 3\n```", "no function g"),
            ("*** Begin Patch\n-def g():\n-    return 2\n*** End Patch", "leaves no function g"),
            ("*** Begin Patch\n-    return 1\n+    return 3", "End Patch"),
            ("-    return 1\n+    return 3\n*** End Patch", "Begin Patch"),
        ] {
            assert!(code(reply).is_err_and(|why| why.contains(gist)), "{reply}");
        }
    }
}
