//! The stretches of a game's text that might show how to write an action.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::draft::Kind;

pub const MAX_TOKENS: usize = 16;
const LONGEST_LIST: usize = 10;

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

    /// Whether this is a list of letters, each with a number, as `A4 B2 C2` and `a2a3` are.
    pub fn is_paired(&self) -> bool {
        let is_pair =
            |pair: &[String]| pair.iter().map(|it| Kind::of(it)).eq([Kind::Letter, Kind::Number]);
        self.tokens.chunks(2).all(is_pair)
    }

    /// A list of three or more numbers at each other length, since an example need not fit the
    /// game's settings.
    pub fn at_other_lengths(&self) -> Vec<Self> {
        let count = self.tokens.len();
        let is_list = count >= 3
            && self.tokens.iter().all(|token| Kind::of(token) == Kind::Number)
            && self.gaps[1..count].iter().all_equal();
        let at_length = |length: usize| Self {
            brackets: self.brackets,
            tokens: (1..=length).map(|number| number.to_string()).collect(),
            gaps: [&self.gaps[..1], &vec![self.gaps[1].clone(); length - 1], &self.gaps[count..]]
                .concat(),
        };
        (2..=LONGEST_LIST).filter(|&length| is_list && length != count).map(at_length).collect()
    }

    /// A list of pairs with one fewer and one more, and the same total.
    pub fn resized(&self) -> Vec<Self> {
        let (count, mut resized) = (self.tokens.len(), Vec::new());
        if count < 4 || !self.is_paired() {
            return resized;
        }
        let (mut shorter, mut longer) = (self.clone(), self.clone());
        let amount = |at: usize| self.tokens[at].parse::<i64>().unwrap_or(0);
        shorter.tokens[count - 3] = (amount(count - 3) + amount(count - 1)).to_string();
        shorter.tokens.truncate(count - 2);
        shorter.gaps.drain(count - 2..count);
        resized.push(shorter);

        let first = if self.tokens[0].contains(char::is_uppercase) { 'A' } else { 'a' };
        let unused = (first..).take(26).map(String::from).find(|it| !self.tokens.contains(it));
        longer.tokens.extend([unused.unwrap_or_else(|| first.into()), "0".into()]);
        longer.gaps.splice(count..count, self.gaps[count - 2..count].to_vec());
        resized.extend((count + 2 <= MAX_TOKENS).then_some(longer));
        resized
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

/// The lists of compound items in `lines`, such as a hand of `7♠` and `Q♦`.
pub fn lists<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Vec<String>> {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        [r"^\s*(?:[-*•]|\d+[.)]) (.+)", r"^.*(?:[:=]|->)", r#"[,|;'"\[\]]"#]
            .map(|pattern| Regex::new(pattern).expect("a fixed pattern"))
    });
    let [bullet, label, separator] = &*PATTERNS;
    let mut lists: Vec<Vec<String>> = Vec::new();
    for (bulleted, lines) in &lines.chunk_by(|line| bullet.is_match(line)) {
        if bulleted {
            lists.push(lines.map(|line| bullet.replace(line, "$1").trim().to_owned()).collect());
            continue;
        }
        // Items in brackets of their own are whole actions.
        for line in lines.filter(|line| line.matches('[').count() < 3) {
            let line = label.replace(line, "");
            let pieces = separator.split(&line).map(|it| it.split_whitespace().collect_vec());
            lists.push(match &pieces.filter(|words| !words.is_empty()).collect_vec()[..] {
                [words] => words.iter().map(|word| (*word).to_owned()).collect(),
                // A label without a colon runs into the first item.
                pieces => {
                    let length = pieces.last().map_or(0, Vec::len);
                    pieces
                        .iter()
                        .map(|it| it[it.len().saturating_sub(length)..].join(" "))
                        .collect()
                }
            });
        }
    }
    let is_compound = |item: &&String| match tokens(item).map(Kind::of).collect_vec()[..] {
        [] | [_] | [Kind::Letter, Kind::Number] | [Kind::Word, Kind::Word] => false,
        ref kinds => kinds.len() <= 3 && kinds.iter().filter(|it| **it == Kind::Number).count() < 2,
    };
    for list in &mut lists {
        let is_short = |item: &String| item.len() == 2 && !item.contains(char::is_lowercase);
        let is_hand = list.iter().filter(is_compound).count() >= 2;
        list.retain(|item| is_hand && item.len() <= 20 && (is_compound(&item) || is_short(item)));
    }
    lists.retain(|list| list.len() >= 3);
    lists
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
    fn a_hand_is_found_however_it_is_listed() {
        for text in
            ["You hold 7S, JH, 10D", "Hand: ['7S', 'JH', '10D']", "Hand:\n - 7S\n - JH\n - 10D"]
        {
            assert_eq!(lists(text.lines()), [["7S", "JH", "10D"]], "{text}");
        }
        assert!(lists("Empty squares: a1, b2, c3\nTry [X 1], [X 2], [X 3]".lines()).is_empty());
    }

    #[test]
    fn only_a_list_of_numbers_is_tried_at_other_lengths() {
        let others = |text| Snippet::parse(text).unwrap().at_other_lengths();
        assert!(others("[2, 1, 4]").contains(&Snippet::parse("[1, 2, 3, 4, 5]").unwrap()));
        assert!(others("[bid 1 4]").is_empty() && others("[2 1]").is_empty());
    }

    #[test]
    fn an_apostrophe_opens_no_quote() {
        let found = enclosed("It's your turn: say 'take 2', or don't.").collect_vec();
        assert_eq!(found, [Snippet::parse("take 2").unwrap()]);
    }
}
