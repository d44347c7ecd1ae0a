//! Finding what might be the move in a chatty reply.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::text::skeleton;

const MOST: usize = 16;
const LONGEST: usize = 200;
const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

static DECLARED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?i)<(?:move|action|answer)>\s*([^<\n]+)|\\boxed\{([^\n]+)\}",
        r"|\b(?:move|action|answer)[*_]*\s*:[*_\s]*([^\n]+)",
        r"|\b(?:my|final) (?:move|action|answer) is\b[:*_\s]*([^\n]+)",
    ))
    .expect("a fixed pattern")
});
static SET_OFF: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"`([^`\n]+)`|\*\*([^*\n]+)\*\*|"([^"\n]+)"|\B'([^'\n]+)'\B|\[([^\[\]\n]+)\]"#)
        .expect("a fixed pattern")
});

/// What `reply` might mean as its move, likeliest first, enclosed as the action `example` is.
///
/// A move that is declared as such comes first, and then the last that is mentioned.
pub fn find(reply: &str, example: &str) -> Vec<String> {
    let encloses =
        |&(open, close): &(char, char)| example.starts_with(open) && example.ends_with(close);
    let brackets = BRACKETS.into_iter().find(encloses);
    let spell = |text: &str| match brackets {
        Some((open, close)) if !text.starts_with(open) => format!("{open}{text}{close}"),
        _ => text.to_owned(),
    };
    let enclosed = |text| brackets.map_or_else(Vec::new, |brackets| within(text, brackets));

    let declared = groups(&DECLARED, reply).pop().unwrap_or_default();
    let mut found = enclosed(declared);
    found.push(bare(declared));
    found.extend(enclosed(reply).into_iter().rev());
    found.extend(groups(&SET_OFF, reply).into_iter().rev().map(bare));
    found.extend(reply.lines().map(bare).rfind(|line| !line.is_empty()));

    // In plain prose: the only words of the example's form, or else the last words.
    let words = reply.split_whitespace().collect_vec();
    let runs = words.windows(example.split_whitespace().count().max(1));
    let runs = runs.map(|run| spell(bare(&run.join(" ")))).collect_vec();
    let alike = runs.iter().filter(|run| skeleton(run) == skeleton(example)).unique();
    let in_prose = alike.exactly_one().ok().or(runs.last().filter(|_| !has_digit(example)));

    let found = found.into_iter().filter(|text| !text.is_empty()).map(spell).take(MOST);
    found.chain(in_prose.cloned()).filter(|text| text.len() <= LONGEST).unique().collect()
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// What each match of `pattern` captures, in whichever of its groups.
fn groups<'a>(pattern: &Regex, text: &'a str) -> Vec<&'a str> {
    let captured = pattern.captures_iter(text).filter_map(|it| it.iter().skip(1).flatten().next());
    captured.map(|group| group.as_str()).collect()
}

/// Each balanced pair of brackets on one line, in the order in which they close.
fn within(text: &str, (open, close): (char, char)) -> Vec<&str> {
    let (mut opened, mut pairs) = (Vec::new(), Vec::new());
    for (at, character) in text.char_indices() {
        if character == open {
            opened.push(at);
        } else if character == close {
            pairs.extend(opened.pop().map(|start| &text[start..=at]));
        } else if character == '\n' {
            opened.clear();
        }
    }
    pairs
}

/// `text` without Markdown, quotes and closing punctuation.
fn bare(text: &str) -> &str {
    let is_dressing = |c: char| c.is_whitespace() || "*_`\"'".contains(c);
    text.trim_start_matches(is_dressing).trim_end_matches(|c| is_dressing(c) || ".,!".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_alike(reply: &str, example: &str) -> Option<String> {
        find(reply, example).into_iter().find(|it| skeleton(it) == skeleton(example))
    }

    #[test]
    fn the_move_that_a_reply_settles_on_comes_first() {
        for (reply, example, expected) in [
            ("I nearly played [3], but no: [4]. Over to you, [Player 1]", "[0]", "[4]"),
            ("One possible move is [3], but I choose [5]", "[0]", "[5]"),
            ("**Move:** [4], which beats [3].", "[0]", "[4]"),
            ("[3] is taken, so my move is 4.", "[0]", "[4]"),
            ("<move>[2, 3]</move> and not [4, 5]", "[0, 0]", "[2, 3]"),
            (r"So \boxed{e2e4}", "[a2a3]", "[e2e4]"),
            ("4", "[0]", "[4]"),
            ("I think 4 is best here", "[0]", "[4]"),
            ("Not `take 1` but `take 2`, I'd say", "take 3", "take 2"),
            ("It's best to take 2 stones", "take 3", "take 2"),
            ("Let me go down.", "[up]", "[down]"),
            ("Then [put {(0,1): [F0]}] wins", "[put {(2,2): [W0]}]", "[put {(0,1): [F0]}]"),
        ] {
            assert_eq!(first_alike(reply, example).as_deref(), Some(expected), "{reply}");
        }
    }

    #[test]
    fn a_board_drawn_back_is_no_move() {
        assert_eq!(first_alike("The board:\n0 | 1 | 2\n3 | 4 | 5", "[0]"), None);
        assert_eq!(find("", "[0]"), [""; 0]);
    }
}
