//! The stretches of a game's text that might show how to write an action.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

const MAX_TOKENS: usize = 16;

static ENCLOSED: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"(\[[^\[\]\n]{1,60}\])",
        r"(?:^|[^\w])['‘]([^'‘’\n]{1,60})['’]",
        r#"["“]([^"“”\n]{1,60})["”]"#,
        r"`([^`\n]{1,60})`",
        r"(\([^()\n]{1,30}\)|\{[^{}\n]{1,30}\})",
    ]
    .map(|pattern| Regex::new(pattern).expect("a fixed pattern"))
});
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"<\w[\w -]*>|\{\w+\}|[0-9]+|\p{L}[\p{L}_]*|[+*#@?!]|-$|[^\s\p{ascii}→–—…]")
        .expect("a fixed pattern")
});

/// A snippet taken apart: `[Bid: 3, 4]` has brackets, three tokens and four gaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snippet {
    pub brackets: Option<(char, char)>,
    pub tokens: Vec<String>,
    pub gaps: Vec<String>,
}

impl Snippet {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let brackets = [('[', ']'), ('(', ')'), ('{', '}')].into_iter().find(|&(open, close)| {
            text.len() > 2
                && text.starts_with(open)
                && text.find(close) == Some(text.len() - close.len_utf8())
        });
        let body = if brackets.is_some() { text[1..text.len() - 1].trim() } else { text };
        let tokens = TOKEN.find_iter(body).map(|token| token.as_str().to_owned()).collect_vec();
        let gaps = TOKEN.split(body).map(str::to_owned).collect_vec();
        (1..=MAX_TOKENS).contains(&tokens.len()).then_some(Self { brackets, tokens, gaps })
    }
}

/// Whatever `text` sets off in brackets or quotes.
pub fn enclosed(text: &str) -> impl Iterator<Item = Snippet> + '_ {
    let found = ENCLOSED.iter().flat_map(|pattern| pattern.captures_iter(text));
    found.filter_map(|found| Snippet::parse(&found[1]))
}

/// Runs of a few words that could be an action shown with nothing around it, likeliest first.
pub fn unenclosed(text: &str) -> Vec<Snippet> {
    let mut runs = Vec::new();
    for line in text.lines() {
        let words = line.split_whitespace().collect_vec();
        for length in 1..=words.len().min(7) {
            for run in words.windows(length) {
                let marked = run.iter().filter(|word| looks_like_a_value(word)).count();
                let lettered = line.chars().filter(|c| c.is_alphabetic()).count() > line.len() / 3;
                if lettered && (length == 1 || marked * 2 >= length || length == 2) {
                    let run = run.join(" ");
                    let run = run.trim_end_matches(['.', ',', ';', ':', '!', '?']);
                    let run = if run.contains('(') { run } else { run.trim_end_matches(')') };
                    runs.push((marked == 0, length, run.trim_end_matches('.').to_owned()));
                }
            }
        }
    }
    runs.iter()
        .sorted_by_key(|run| (run.0, run.1))
        .filter_map(|run| Snippet::parse(&run.2))
        .collect()
}

fn looks_like_a_value(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit() || c == '<') || !word.contains(char::is_lowercase)
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let found = TOKEN.find_iter(text).map(|token| token.as_str());
    found.filter(|token| token.len() <= 20 && !token.starts_with(['<', '{']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snippet_splits_into_tokens_and_gaps() {
        let snippet = Snippet::parse("[Bid: 3, 4]").unwrap();
        assert_eq!(snippet.brackets, Some(('[', ']')));
        assert_eq!(snippet.tokens, ["Bid", "3", "4"]);
        assert_eq!(snippet.gaps, ["", ": ", ", ", ""]);
        assert_eq!(Snippet::parse("a2-b3").unwrap().gaps, ["", "", "-", "", ""]);
        assert_eq!(Snippet::parse("(1,2)->(3,4)").unwrap().gaps, ["(", ",", ")->(", ",", ")"]);
    }

    #[test]
    fn an_apostrophe_opens_no_quote() {
        let found = enclosed("It's your turn: say 'take 2', or don't.").collect_vec();
        assert_eq!(found, [Snippet::parse("take 2").unwrap()]);
    }
}
