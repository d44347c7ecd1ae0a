//! The fenced blocks of a model's reply, or of a file that was pasted from one.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

/// A fence, or else a Python string or comment, inside which nothing is a fence.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?mR)^[ \t]*(?<fence>`{3,}|~{3,})(?<language>[^`~\r\n]*)$|#.*",
        r#"|(?s:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?''')"#,
        r#"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    ))
    .expect("a fixed pattern")
});

pub struct Block<'t> {
    /// The line of the opening fence, from 0.
    pub line: usize,
    pub language: &'t str,
    /// Without their margin.
    pub lines: Vec<&'t str>,
    pub is_closed: bool,
}

pub fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut fences = TOKEN.captures_iter(text).filter_map(|token| {
        let (fence, language) = (token.name("fence")?, token.name("language")?);
        Some((
            text[..fence.start()].matches('\n').count(),
            fence.as_str(),
            language.as_str().trim(),
        ))
    });
    let (lines, mut blocks) = (text.lines().collect_vec(), Vec::new());
    while let Some((line, fence, language)) = fences.next() {
        let end = fences.find(|it| it.1.starts_with(fence) && it.2.is_empty()).map(|it| it.0);
        let lines = dedent(&lines[line + 1..end.unwrap_or(lines.len())]);
        blocks.push(Block { line, language, lines, is_closed: end.is_some() });
    }
    blocks
}

/// `lines` without the indentation of the first that is neither blank nor a comment.
pub fn dedent<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let first = lines.iter().find(|line| line.trim_start().starts_with(|c| c != '#'));
    let margin = first.map_or("", |line| &line[..line.len() - line.trim_start().len()]);
    lines.iter().map(|line| line.strip_prefix(margin).unwrap_or(line)).collect()
}
