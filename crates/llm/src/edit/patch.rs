//! V4A patches: chunks that are placed by their context, without line numbers.
//!
//! A patch applies whole or not at all, and never where it could mean two places.

use harnesser_base::markdown::dedent;

use std::collections::BTreeSet;

const BEGIN: &str = "*** Begin Patch";
const END: &str = "*** End Patch";
const END_OF_FILE: &str = "*** End of File";
const QUOTED_CHARACTERS: usize = 160;

/// Ways to compare two lines, strictest first.
const LIKENESSES: [fn(&str) -> &str; 3] = [|line| line, str::trim_end, str::trim];

#[derive(Clone, Copy)]
enum Line<'a> {
    Kept(&'a str),
    Removed(&'a str),
    Added(&'a str),
}

#[derive(Default)]
struct Chunk<'a> {
    /// Lines of the file that come before the chunk, outermost first.
    anchors: Vec<&'a str>,
    lines: Vec<Line<'a>>,
    ends_file: bool,
}

/// Whether `line` opens or closes a patch, or names its file.
pub fn is_marker(line: &str) -> bool {
    [BEGIN, END, "*** Update File:"].iter().any(|marker| line.trim().starts_with(marker))
}

/// `code` with the patch at the end of `lines` applied, or what is wrong with that patch.
pub fn apply(lines: &[&str], code: &str) -> Result<String, String> {
    let (_, lines) = (lines.split_last().filter(|(last, _)| last.trim().starts_with(END)))
        .ok_or(format!("the patch does not end with a line `{END}`"))?;
    let begin = (lines.iter().rposition(|line| line.trim().starts_with(BEGIN)))
        .ok_or(format!("the patch does not start with a line `{BEGIN}`"))?;
    let body = &dedent(&lines[begin..])[1..];
    let adds_file = body.iter().any(|line| line.starts_with("*** Add File:"));
    let old: Vec<&str> = if adds_file { Vec::new() } else { code.lines().collect() };

    let (mut new, mut cursor) = (Vec::new(), 0);
    for (index, chunk) in chunks(body)?.iter().enumerate() {
        let faulty = |why| format!("chunk {} of the patch {why}. Nothing was changed", index + 1);
        let at = chunk.place(&old, cursor).map_err(faulty)?;
        new.extend(old[cursor..at].iter().map(|line| (*line).to_owned()));
        cursor = at + chunk.before().len();
        new.extend(chunk.after(&old[at..cursor]).map_err(faulty)?);
    }
    new.extend(old[cursor..].iter().map(|line| (*line).to_owned()));
    if new == old {
        return Err("the patch changes nothing: mark lines with `-` and `+`".into());
    }
    Ok(new.iter().flat_map(|line| [line, "\n"]).collect())
}

fn chunks<'a>(body: &[&'a str]) -> Result<Vec<Chunk<'a>>, String> {
    let (mut chunks, mut chunk) = (Vec::new(), Chunk::default());
    for &line in body {
        let is_header = line.starts_with("@@") || line.starts_with("***");
        chunk.ends_file |= line.trim_end() == END_OF_FILE;
        if is_header {
            // Blank lines before a header are spacing.
            while matches!(chunk.lines.last(), Some(Line::Kept(""))) {
                chunk.lines.pop();
            }
            if !chunk.lines.is_empty() {
                chunks.push(std::mem::take(&mut chunk));
            }
        }
        match line.split_at_checked(1) {
            Some((" ", rest)) => chunk.lines.push(Line::Kept(rest)),
            Some(("-", rest)) => chunk.lines.push(Line::Removed(rest)),
            Some(("+", rest)) => chunk.lines.push(Line::Added(rest)),
            _ if line.is_empty() && chunk.lines.is_empty() => {}
            _ if line.is_empty() => chunk.lines.push(Line::Kept("")),
            _ if line.starts_with("@@") => chunk.anchors.extend(anchor(&line[2..])),
            _ if line.trim_end() == END_OF_FILE => chunk.ends_file = false,
            _ if line.starts_with("*** Update File:") || line.starts_with("*** Add File:") => {}
            _ if is_header => return Err(format!("a patch cannot use {}", quote(line))),
            _ => {
                let line = quote(line);
                return Err(format!("the patch's line {line} must start with a space, `-` or `+`"));
            }
        }
    }
    while matches!(chunk.lines.last(), Some(Line::Kept(""))) {
        chunk.lines.pop();
    }
    chunks.extend((!chunk.lines.is_empty()).then_some(chunk));
    Ok(chunks)
}

/// What follows `@@`, without the line numbers of a unified diff.
fn anchor(header: &str) -> Option<&str> {
    let is_numbers = |text: &str| text.chars().all(|c| c.is_ascii_digit() || " -+,".contains(c));
    let named = header.split_once("@@").filter(|(numbers, _)| is_numbers(numbers));
    let anchor = named.map_or(header, |(_, rest)| rest).trim().trim_end_matches("@@").trim_end();
    (!anchor.is_empty()).then_some(anchor)
}

impl<'a> Chunk<'a> {
    /// The lines that the chunk expects in the file.
    fn before(&self) -> Vec<&'a str> {
        let expected = self.lines.iter().filter_map(|line| match *line {
            Line::Kept(text) | Line::Removed(text) => Some(text),
            Line::Added(_) => None,
        });
        expected.collect()
    }

    /// The one place in `old`, at or after `cursor`, that the chunk can mean.
    fn place(&self, old: &[&str], cursor: usize) -> Result<usize, String> {
        let before = self.before();
        let starts = self.starts(old, cursor)?;
        if before.is_empty() {
            return match starts[..] {
                _ if self.ends_file || old.is_empty() => Ok(old.len()),
                [anchor] if !self.anchors.is_empty() => Ok((anchor + 1).max(cursor)),
                _ => Err("does not say where its lines go: add a few lines of context".into()),
            };
        }
        // First inside the function that an anchor names, and then anywhere after the anchor.
        let attempts = [true, false].into_iter().flat_map(|it| LIKENESSES.map(|like| (it, like)));
        for (inside, like) in attempts {
            let fits = |&at: &usize| {
                let lines = old.get(at..at + before.len());
                lines.is_some_and(|it| it.iter().zip(&before).all(|(a, b)| like(a) == like(b)))
                    && (!self.ends_file || at + before.len() == old.len())
            };
            let from = |&start: &usize| {
                let (end, most) = match definition_end(old, start) {
                    _ if self.anchors.is_empty() => (old.len(), usize::MAX),
                    Some(end) => (if inside { end } else { old.len() }, usize::MAX),
                    // Any other anchor means the next place that fits.
                    None => (old.len(), 1),
                };
                (start.max(cursor)..end).filter(fits).take(most)
            };
            let places: BTreeSet<usize> = starts.iter().flat_map(from).collect();
            match (places.first(), places.len()) {
                (None, _) => {}
                (Some(&at), 1) => return Ok(at),
                (_, count) => return Err(format!("fits {count} places: add lines of context")),
            }
        }
        let is_absent = |line: &&&str| old.iter().all(|it| it.trim() != line.trim());
        Err(match before.iter().find(is_absent) {
            Some(line) => format!("expects the line {}, which the code lacks", quote(line)),
            None => format!(
                "expects lines from {} on, which do not follow each other there: copy them \
                 exactly, and keep chunks in the code's order",
                quote(before[0])
            ),
        })
    }

    /// The lines that the anchors can mean. An anchor may be the start of a line, and may be one
    /// that an earlier chunk has passed, as when two chunks name the same function.
    fn starts(&self, old: &[&str], cursor: usize) -> Result<Vec<usize>, String> {
        let mut starts = vec![0];
        for (depth, anchor) in self.anchors.iter().enumerate() {
            let named = (0..old.len()).filter(|&at| old[at].trim().starts_with(anchor));
            let (whole, partial): (Vec<_>, Vec<_>) =
                named.partition(|&at| old[at].trim() == *anchor);
            let mut found = if whole.is_empty() { partial } else { whole };
            if depth > 0 {
                let first_after = |start: &usize| found.iter().find(|&at| at > start).copied();
                found = starts.iter().filter_map(first_after).collect();
                found.dedup();
            }
            let passed = found.partition_point(|&at| at < cursor);
            starts = found.split_off(if passed < found.len() { passed } else { passed.max(1) - 1 });
            if starts.is_empty() {
                return Err(format!("follows `@@` with {}, which the code lacks", quote(anchor)));
            }
        }
        Ok(starts)
    }

    /// What replaces the lines `matched`. Kept lines stay as the file has them, and added ones are
    /// indented to suit.
    fn after(&self, matched: &[&str]) -> Result<Vec<String>, String> {
        let pairs = self.before().into_iter().zip(matched).filter(|(it, _)| !it.trim().is_empty());
        let indents: Vec<_> = pairs.map(|(given, real)| (indent(given), indent(real))).collect();
        let (mut matched, mut after) = (matched.iter(), Vec::new());
        for line in &self.lines {
            match line {
                Line::Kept(_) => after.extend(matched.next().map(|line| (*line).to_owned())),
                Line::Removed(_) => drop(matched.next()),
                Line::Added(text) => after.push(reindent(text, &indents).ok_or(
                    "is indented unlike the code, so its new lines cannot be placed: copy the \
                     indentation exactly",
                )?),
            }
        }
        Ok(after)
    }
}

/// Where the function or class that opens at `start` ends, if one opens there.
fn definition_end(code: &[&str], start: usize) -> Option<usize> {
    let opening = code.get(start)?;
    let is_outside = |line: &str| {
        // A signature may close on a line of its own.
        let is_code = !line.trim().is_empty() && !line.trim().starts_with([')', '#']);
        is_code && indent(line).len() <= indent(opening).len()
    };
    let end = (start + 1..code.len()).find(|&at| is_outside(code[at])).unwrap_or(code.len());
    ["def ", "class "].iter().any(|word| opening.trim_start().starts_with(word)).then_some(end)
}

/// `line` as the file would indent it, from pairs of the patch's and the file's indentation.
fn reindent(line: &str, indents: &[(&str, &str)]) -> Option<String> {
    if line.trim().is_empty() || indents.iter().all(|(given, real)| given == real) {
        return Some(line.to_owned());
    }
    let (own, text) = line.split_at(indent(line).len());
    let mut same = indents.iter().filter(|(given, _)| *given == own).map(|(_, real)| real);
    if let Some(real) = same.next() {
        return same.all(|other| other == real).then(|| format!("{real}{text}"));
    }
    let has_tabs =
        own.contains('\t') || indents.iter().any(|it| [it.0, it.1].concat().contains('\t'));
    let shift = |(given, real): &(&str, &str)| (own.len() + real.len()).checked_sub(given.len());
    let width = shift(indents.first()?).filter(|_| !has_tabs)?;
    indents.iter().all(|pair| shift(pair) == Some(width)).then(|| " ".repeat(width) + text)
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn quote(line: &str) -> String {
    format!("`{}`", line.trim().chars().take(QUOTED_CHARACTERS).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "def f(x):\n    if x:\n        return 1\n    return 0\n\n\
                        def g(x):\n    return 0\n";

    fn patched(body: &str) -> Result<String, String> {
        let patch = format!("{BEGIN}\n*** Update File: harness.py\n{body}\n{END}");
        apply(&patch.lines().collect::<Vec<_>>(), CODE)
    }

    #[test]
    fn an_anchor_or_the_end_of_the_file_picks_among_equal_lines() {
        let last = CODE.replace("(x):\n    return 0", "(x):\n    return 5");
        for body in [
            "@@ def g(x):\n-    return 0\n+    return 5",
            "@@ def g(\n def g(x):\n-    return 0\n+    return 5\n",
            "@@ -6,2 +6,2 @@ def g(x):\n-    return 0\n+    return 5",
            "-    return 0\n+    return 5\n*** End of File",
        ] {
            assert_eq!(patched(body), Ok(last.clone()), "{body}");
        }
    }

    #[test]
    fn two_chunks_may_name_one_function() {
        let body = "@@ def f(\n-    if x:\n+    if not x:\n@@ def f(\n-    return 0\n+    return 2";
        let expected = CODE.replace("if x", "if not x").replacen("return 0", "return 2", 1);
        assert_eq!(patched(body), Ok(expected));
    }

    #[test]
    fn a_functions_anchor_means_one_place_in_that_function() {
        let patch = [BEGIN, "@@ def f(", "-    return 0", "+    return 5", END];
        let loose = apply(&patch, "def f():\n  return 0\ndef g():\n    return 0\n");
        assert_eq!(loose.unwrap(), "def f():\n  return 5\ndef g():\n    return 0\n");
        let twice = apply(&patch, "def f():\n    return 0\n    return 0\n");
        assert!(twice.is_err_and(|why| why.contains("fits 2 places")));
    }

    #[test]
    fn new_lines_take_the_files_indentation_after_a_loose_match() {
        let expected = CODE.replace("        return 1", "        if x > 1:\n            return 2");
        assert_eq!(
            patched(" if x:  \n-    return 1\n+    if x > 1:\n+        return 2"),
            Ok(expected)
        );
        let halved = patched("   if x:\n-    return 1\n+    return 2");
        assert_eq!(halved, Ok(CODE.replace('1', "2")));
    }

    #[test]
    fn a_patch_that_is_unclear_says_why() {
        for (body, gist) in [
            ("-    return 0\n+    return 5", "fits 2 places"),
            ("-    return 7\n+    return 5", "`return 7`, which the code lacks"),
            ("@@ def h(\n-    return 1\n+    return 5", "`def h(`, which the code lacks"),
            ("-    return 1\n+    return 2\n@@\n-    if x:\n+    if y:", "chunk 2"),
            ("   if x:\n-    return 1\n+      return 2", "indented unlike the code"),
            ("+import re", "where its lines go"),
            ("", "changes nothing"),
            ("-    return 1\n+    return 1", "changes nothing"),
            ("return 1", "must start with"),
            ("*** Delete File: harness.py", "cannot use"),
        ] {
            assert!(patched(body).is_err_and(|why| why.contains(gist)), "{:?}", patched(body));
        }
    }
}
