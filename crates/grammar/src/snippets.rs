//! The stretches of a game's text that might show how to write an action.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::token::{self, Kind};

pub const MAX_TOKENS: usize = 40;
/// The longest stretch, in bytes, that is taken for one action.
const LONGEST: usize = 200;

static QUOTED: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r"(?:^|[^\w])['‘]([^'‘’\n]{1,100})['’]",
        r#"["“]([^"“”\n]{1,100})["”]"#,
        r"`([^`\n]{1,200})`",
        r"(<\w+>.{1,160}?</\w+>)",
    ]
    .map(|pattern| Regex::new(pattern).expect("a fixed pattern"))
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
        // Markup is a delimiter like any other, though it is made of letters.
        static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"^(?:<\w+>(.*)</\w+>|\\\w+\{(.*)\})$").expect("a fixed pattern")
        });
        let text = text.trim();
        let is_enclosed = text.len() > 2 && group_end(text) == Some(text.len());
        let brackets = text.chars().next().zip(text.chars().last()).filter(|_| is_enclosed);
        let body = if is_enclosed { text[1..text.len() - 1].trim() } else { text };
        let inside = MARKUP.captures(body).and_then(|found| found.get(1).or(found.get(2)));
        let inside = inside.map_or(0..body.len(), |inside| inside.range());
        let (mut tokens, mut gaps, mut end) = (Vec::new(), Vec::new(), 0);
        for span in token::spans(&body[inside.clone()]) {
            gaps.push(body[end..inside.start + span.start].to_owned());
            end = inside.start + span.end;
            tokens.push(body[inside.start + span.start..end].to_owned());
        }
        gaps.push(body[end..].to_owned());
        (1..=MAX_TOKENS).contains(&tokens.len()).then_some(Self { brackets, tokens, gaps })
    }

    pub fn text(&self) -> String {
        self.with(&self.tokens)
    }

    /// The text with other tokens in place of its own.
    pub fn with(&self, tokens: &[String]) -> String {
        let body = self.gaps.iter().interleave(tokens).join("");
        self.brackets.map_or(body.clone(), |(open, close)| format!("{open}{body}{close}"))
    }

    pub fn delimiters(&self) -> (Option<(char, char)>, &str) {
        (self.brackets, self.gaps[0].trim_end_matches(['(', '[', '{', '"']))
    }

    /// The tokens that are written hard against each other, as those of `a1` are.
    pub fn chunks(&self) -> Vec<Range<usize>> {
        let is_symbol = |at: usize| Kind::of(&self.tokens[at]) == Kind::Symbol;
        let starts = (0..self.tokens.len()).filter(|&at| {
            at == 0 || !self.gaps[at].is_empty() || is_symbol(at) || is_symbol(at - 1)
        });
        starts.chain([self.tokens.len()]).tuple_windows().map(|(start, end)| start..end).collect()
    }

    /// Whether the token names the value after it, as a key of JSON does.
    pub fn is_key(&self, at: usize) -> bool {
        self.gaps[at + 1].starts_with("\":") || self.gaps[at + 1].starts_with('=')
    }
}

/// Where the bracket that opens `text` is closed.
fn group_end(text: &str) -> Option<usize> {
    let mut awaited = Vec::new();
    for (at, character) in text.char_indices().take(LONGEST) {
        match character {
            '(' => awaited.push(')'),
            '[' => awaited.push(']'),
            '{' => awaited.push('}'),
            ')' | ']' | '}' if awaited.pop() != Some(character) => return None,
            ')' | ']' | '}' if awaited.is_empty() => return Some(at + 1),
            '\n' => return None,
            _ if at == 0 => return None,
            _ => {}
        }
    }
    None
}

/// The stretches that `text` sets off in brackets or quotes, each with the name that it hangs on.
pub fn set_off(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (start, open) in text.match_indices(['[', '(', '{']) {
        let Some(end) = group_end(&text[start..]).map(|length| start + length) else { continue };
        let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '\\';
        let named = text[..start].trim_end_matches(is_name).len();
        found.push((open != "[", named..end));
        found.push((open != "[", start..end));
        let after = text[end..].strip_prefix(' ').and_then(|rest| rest.split_whitespace().next());
        let after = after.map(|word| word.trim_end_matches(['.', ',', '\'', '"', '`']));
        if let Some(word) = after.filter(|it| start > 0 && open == "[" && looks_like_a_value(it))
            && text[end + 1..].starts_with(word)
            && word.starts_with(char::is_alphanumeric)
        {
            found.push((true, start..end + 1 + word.len()));
        }
    }
    let (square, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| !it.0);
    let quoted = QUOTED.iter().flat_map(|pattern| pattern.captures_iter(text));
    let quoted = quoted.filter_map(|found| Some(found.get(1)?.range()));
    let [square, others] = [square, others].map(|all| all.into_iter().map(|it| it.1));
    square.chain(quoted).chain(others).unique().collect()
}

/// The whole of a line that is indented or bulleted and holds a few bare words, as examples are shown.
pub fn displayed(line: &str) -> Option<Range<usize>> {
    static DISPLAY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:\s+|\s*[-*•] )(\p{Ll}[\w-]+(?: [\w<>-]+(?:\.\d+)?){0,7})\s*$")
            .expect("a fixed pattern")
    });
    Some(DISPLAY.captures(line)?.get(1)?.range())
}

/// Whatever `text` sets off in brackets or quotes.
pub fn enclosed(text: &str) -> impl Iterator<Item = Snippet> + '_ {
    set_off(text).into_iter().filter_map(|span| Snippet::parse(&text[span]))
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
    fn any_delimiters_set_an_action_off() {
        for action in [
            r"\boxed{-2.5}",
            "<answer>run build</answer>",
            "load(p1, t1, oslo)",
            r#"{"name": "pay", "arguments": {"order": "W1"}}"#,
            "[place () {(0,1): [F0]}]",
            "[Offer] ABC",
        ] {
            let text = format!("Reply as in {action}, and no more.");
            assert!(enclosed(&text).any(|snippet| snippet.text() == action), "{action}");
        }
        assert_eq!(Snippet::parse(r"\boxed{-2.5}").unwrap().tokens, ["-2.5"]);
    }

    #[test]
    fn an_apostrophe_opens_no_quote() {
        let found = enclosed("It's your turn: say 'take 2', or don't.").collect_vec();
        assert_eq!(found, [Snippet::parse("take 2").unwrap()]);
    }
}
