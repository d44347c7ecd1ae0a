//! Changing an action as a string, with no idea of its grammar.
//!
//! What a grammar has missed, no action drawn from that grammar can show. These changes start from
//! strings that the game has accepted, and take their material from the game's text.

use std::ops::Range;

use harnesser_base::seed::Rng;
use itertools::{Itertools, iproduct};
use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::names::names_in;
use crate::token::{self, Kind, OPERATORS, letter_like, swap_case};
use crate::vocabulary::{Vocabulary, look};

const JOINERS: [&str; 10] = [" ", " ", ", ", ",", "+", "/", " and ", "-", "; ", ""];
const SPACINGS: [&str; 9] = ["", " ", "  ", "\t", "\n", ",", ", ", "-", ":"];
const MARKS: &str = "*!?#+-=@.,:;/_x";
const CLOSING: [char; 4] = [')', ']', '}', '"'];
const SEPARATING: [char; 8] = [' ', ',', ';', ':', '-', '/', '>', '+'];
const MOST_SUBSTITUTED: usize = 10;
const MOST_SUBSTITUTES: usize = 100;

/// `action` with one change. `donor` is another accepted action, to take parts from.
pub fn mutant(action: &str, donor: &str, vocabulary: &Vocabulary, rng: &mut Rng) -> String {
    let mut edit = Edit { action, donor, vocabulary, rng };
    if let Some(changed) = edit.operator() {
        return changed;
    }
    let changed = (0..4).find_map(|_| match edit.rng.random_range(0..24) {
        0..3 => edit.character(),
        3..7 => edit.number(),
        7..10 => edit.replace(),
        10..12 => edit.delete(),
        12..16 => edit.repeat(),
        16 => edit.swap(),
        17 | 18 => edit.affix(),
        19 => edit.insert(),
        20 => edit.combine(),
        _ => edit.respell(),
    });
    changed.unwrap_or_else(|| format!("{action} {donor}"))
}

/// Whether `mutant` may be `action` and then another. A game may play the first before it refuses
/// the second, so such a mutant is probed alone, on a copy that nothing else uses.
pub fn may_be_several(mutant: &str, action: &str) -> bool {
    mutant.len() > action.len() + 2 && mutant.contains(action)
}

/// `action` with one more letter or symbol at its end, inside any brackets.
pub fn continuations(action: &str) -> Vec<String> {
    let letters = || ('a'..='z').map(String::from);
    let endings = iproduct!(["", " "], letters()).map(|(gap, letter)| format!("{gap}{letter}"));
    let endings = endings.chain(letters().map(|letter| format!("={}", letter.to_uppercase())));
    let endings = endings.chain(["+", "*", "!"].map(String::from));
    endings.map(|ending| continued(action, &ending)).collect()
}

/// `action` cut short after each of its chunks, with every way of closing what is then open.
pub fn truncations(action: &str) -> Vec<String> {
    let chunks = chunks(action);
    let Some((last, earlier)) = chunks.split_last() else { return Vec::new() };
    let closers = |from: usize| {
        let run = action[from..].len() - action[from..].trim_start_matches(CLOSING).len();
        from..=from + run
    };
    let cuts = earlier.iter().flat_map(|chunk| closers(chunk.end));
    let cut = |(cut, rest): (usize, usize)| spliced(action, cut..rest, "");
    cuts.cartesian_product(closers(last.end)).map(cut).unique().collect()
}

/// `action` with a second item after each of its parts, under every joiner: the text may show a
/// list with one item, and in a long action random edits seldom hit on it. A list may forbid
/// repeats, so the item is the same part of one of `kin`, where that differs.
pub fn doublings(action: &str, kin: &[&String]) -> Vec<String> {
    let doubled = parts(action).into_iter().enumerate().flat_map(|(index, part)| {
        let own = &action[part.clone()];
        let mut theirs = kin.iter().filter_map(|it| Some(&it[parts(it).get(index)?.clone()]));
        let item = theirs.find(|it| *it != own).unwrap_or(own);
        JOINERS.map(|joiner| spliced(action, part.end..part.end, &format!("{joiner}{item}")))
    });
    doubled.unique().collect()
}

/// `action` with each of its words replaced by each name in the text that is written alike. Few of
/// a long text's names fit a given place, so random edits seldom put the right one there.
pub fn substitutions(action: &str, vocabulary: &Vocabulary) -> Vec<String> {
    let names = names_in(&vocabulary.text).collect_vec().into_iter().rev().unique().collect_vec();
    let is_word =
        |it: &Range<usize>| it.len() > 1 && action[it.clone()].contains(char::is_alphabetic);
    let words = chunks(action).into_iter().filter(is_word).take(MOST_SUBSTITUTED);
    let substituted = words.flat_map(|at| {
        let word = &action[at.clone()];
        let alike = names.iter().filter(move |it| **it != word && look(it).eq(look(word)));
        alike.take(MOST_SUBSTITUTES).map(move |name| spliced(action, at.clone(), name))
    });
    substituted.collect()
}

/// The chunks of `text`, each with any quotes around it, and whatever is in brackets but the whole.
fn parts(text: &str) -> Vec<Range<usize>> {
    let with_quotes = |it: Range<usize>| {
        let is_quoted = text[..it.start].ends_with('"') && text[it.end..].starts_with('"');
        it.start - usize::from(is_quoted)..it.end + usize::from(is_quoted)
    };
    let (mut open, mut parts) =
        (Vec::new(), chunks(text).into_iter().map(with_quotes).collect_vec());
    for (at, c) in text.char_indices() {
        match c {
            '(' | '[' | '{' => open.push(at),
            ')' | ']' | '}' => parts.extend(open.pop().map(|start| start..at + 1)),
            _ => {}
        }
    }
    parts.retain(|part| part.len() < text.len());
    parts
}

pub fn continued(action: &str, ending: &str) -> String {
    let end = token::spans(action).last().map_or(action.len(), |last| last.end);
    spliced(action, end..end, ending)
}

fn spliced(text: &str, range: Range<usize>, with: &str) -> String {
    [&text[..range.start], with, &text[range.end..]].concat()
}

/// Where the runs of touching tokens are. Markup such as a tag is none.
fn chunks(text: &str) -> Vec<Range<usize>> {
    let end = text.rfind("</").unwrap_or(text.len());
    let start = match text.as_bytes() {
        [b'\\', ..] => text[..end].find('{').map_or(0, |at| at + 1),
        _ => 0,
    };
    let spans = token::spans(&text[start..end]).map(|span| span.start + start..span.end + start);
    let spans = spans.filter(|span| !text[span.clone()].starts_with('<'));
    // In an action, braces are brackets.
    let spans = spans.map(|it| match text[it.clone()].starts_with('{') {
        true => it.start + 1..it.end - 1,
        false => it,
    });
    spans.coalesce(|a, b| if a.end == b.start { Ok(a.start..b.end) } else { Err((a, b)) }).collect()
}

/// The stretches of a few chunks, with or without the brackets around them, that leave none open.
fn groups(text: &str) -> Vec<Range<usize>> {
    let is_balanced = |part: &str| {
        let mut depth = 0;
        let never_negative = part.chars().all(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            depth >= 0
        });
        never_negative && depth == 0 && part.matches('"').count().is_multiple_of(2)
    };
    let (chunks, mut groups) = (chunks(text), Vec::new());
    for (index, first) in chunks.iter().enumerate() {
        let opening = text[..first.start].trim_end_matches(['(', '[', '{', '"']).len();
        for last in chunks[index..].iter().take(6) {
            let closing = text.len() - text[last.end..].trim_start_matches(CLOSING).len();
            let spans = iproduct!(opening..=first.start, last.end..=closing).map(|(a, b)| a..b);
            groups.extend(spans.filter(|span| is_balanced(&text[span.clone()])));
        }
    }
    groups
}

struct Edit<'a> {
    action: &'a str,
    donor: &'a str,
    vocabulary: &'a Vocabulary,
    rng: &'a mut Rng,
}

impl Edit<'_> {
    fn chunk(&mut self) -> Option<Range<usize>> {
        chunks(self.action).choose(self.rng).cloned()
    }

    /// Short groups and late ones are the likeliest to be optional, or items of a list.
    fn group(&mut self) -> Option<Range<usize>> {
        let weight = |span: &Range<usize>| span.end as f64 / (span.len() + 3) as f64;
        groups(self.action).choose_weighted(self.rng, weight).ok().cloned()
    }

    fn symbol(&mut self) -> String {
        let shown = self.vocabulary.symbols.choose(self.rng).filter(|_| self.rng.random_bool(0.6));
        shown.cloned().unwrap_or_else(|| MARKS.chars().choose(self.rng).into_iter().collect())
    }

    /// Something that might stand where `model` does.
    fn like(&mut self, model: &str) -> String {
        let Self { vocabulary, donor, rng, .. } = self;
        let given = chunks(donor).into_iter().map(|span| &donor[span]);
        let given = given.filter(|it| Kind::of(it) == Kind::of(model) && *it != model).choose(rng);
        let other = match rng.random_range(0..3) {
            0 => given.map(str::to_owned),
            1 => vocabulary.piece_like(model, &[], rng).cloned(),
            _ => None,
        };
        let step = |token: &str, rng: &mut Rng| {
            let moved = token::place(token) + [-1, 1, 1, 2][rng.random_range(0..4)];
            match Kind::of(token) {
                Kind::Letter => letter_like(token, moved.rem_euclid(26)),
                Kind::Number if !token.contains(['.', '+']) => moved.to_string(),
                _ => token.to_owned(),
            }
        };
        let nudged = token::spans(model).choose(rng);
        let nudged = nudged.map(|at| spliced(model, at.clone(), &step(&model[at], rng)));
        other.or(nudged).unwrap_or_default()
    }

    fn character(&mut self) -> Option<String> {
        let chunk = self.chunk()?;
        let (offset, old) = self.action[chunk.clone()].char_indices().choose(self.rng)?;
        let at = chunk.start + offset..chunk.start + offset + old.len_utf8();
        let new = match old {
            _ if self.rng.random_ratio(1, 3) => self.donor.chars().choose(self.rng)?.to_string(),
            '0'..='9' => self.rng.random_range(0..10).to_string(),
            'a'..='z' | 'A'..='Z' => letter_like(&old.to_string(), self.rng.random_range(0..26)),
            _ => self.symbol(),
        };
        Some(match self.rng.random_range(0..5) {
            0 => spliced(self.action, at, ""),
            1 => spliced(self.action, at.end..at.end, &new),
            2 => spliced(self.action, at.end..at.end, &old.to_string()),
            _ => spliced(self.action, at, &new),
        })
    }

    /// At times, another operator in the place of one that stands alone. It may be legal far more
    /// seldom, as a division is, so the other edits would not try it often enough.
    fn operator(&mut self) -> Option<String> {
        let Self { action, vocabulary, rng, .. } = self;
        let is_alone = |&(at, _): &(usize, &str)| {
            action[..at].ends_with(' ')
                && action[at + 1..].chars().next().is_none_or(|c| c == ' ' || CLOSING.contains(&c))
        };
        let operators = action.match_indices(|c| OPERATORS.contains(c)).filter(is_alone);
        let &(at, _) = operators.collect_vec().choose(rng).filter(|_| rng.random_ratio(1, 8))?;
        Some(spliced(action, at..at + 1, &vocabulary.operators().choose(rng)?))
    }

    fn number(&mut self) -> Option<String> {
        let numbers = token::spans(self.action);
        let at = numbers.filter(|it| Kind::of(&self.action[it.clone()]) == Kind::Number);
        let at = at.choose(self.rng)?;
        let (old, rng) = (&self.action[at.clone()], &mut *self.rng);
        let (size, whole) = (old.trim_start_matches(['-', '+']), token::place(old));
        let new = match rng.random_range(0..12) {
            0 | 1 => format!("{}{size}", if old.starts_with('-') { "" } else { "-" }),
            2 => format!("{}{size}", ["+", "0"][rng.random_range(0..2)]),
            3 => format!("{whole}.5"),
            4 => format!("{whole}.{}", ["0", "00", "50", "25"][rng.random_range(0..4)]),
            5 | 6 => {
                let places =
                    (0..[1, 2, 2, 3, 6][rng.random_range(0..5)]).map(|_| rng.random_range(1..10));
                format!("{whole}.{}", { places }.join(""))
            }
            7 => whole.to_string(),
            8 => ["0", "1", "-1"][rng.random_range(0..3)].to_owned(),
            9 => (whole * [2, 10, 100][rng.random_range(0..3)] + 1).to_string(),
            _ => {
                (self.vocabulary.numbers.iter().choose(rng)? + rng.random_range(-1..=1)).to_string()
            }
        };
        Some(spliced(self.action, at, &new))
    }

    fn word(&mut self) -> Option<String> {
        let Self { vocabulary, rng, .. } = self;
        let word = if rng.random() { vocabulary.words.choose(rng) } else { vocabulary.piece(rng) };
        word.map(|word| if rng.random_ratio(1, 5) { word.to_lowercase() } else { word.clone() })
    }

    fn replace(&mut self) -> Option<String> {
        let at = if self.rng.random_ratio(1, 4) { self.group()? } else { self.chunk()? };
        let new = match self.rng.random_ratio(1, 3) {
            true => self.like(&self.action[at.clone()]),
            false => self.word()?,
        };
        Some(spliced(self.action, at, &new))
    }

    fn delete(&mut self) -> Option<String> {
        let group = self.group().filter(|group| group.len() < self.action.len())?;
        let start = self.action[..group.start].trim_end_matches(SEPARATING).len();
        let end = self.action.len() - self.action[group.end..].trim_start_matches(SEPARATING).len();
        let is_first = chunks(&self.action[..group.start]).is_empty() || start == group.start;
        Some(spliced(self.action, if is_first { group.start..end } else { start..group.end }, ""))
    }

    /// One or more like groups after a group. A number may be shared out, so that a sum is kept.
    fn repeat(&mut self) -> Option<String> {
        let group = self.group()?;
        let before = &self.action[..group.start];
        let own = &before[before.trim_end_matches(SEPARATING).len()..];
        let joiner = if self.rng.random_ratio(1, 4) { own } else { JOINERS.choose(self.rng)? };
        let mut items = vec![self.action[group.clone()].to_owned()];
        for _ in 0..[1, 1, 1, 2, 4][self.rng.random_range(0..5)] {
            let mut item = items[items.len() - 1].clone();
            let changed =
                chunks(&item).choose(self.rng).cloned().filter(|_| self.rng.random_bool(0.8));
            if let Some(at) = changed {
                item = spliced(&item, at.clone(), &self.like(&item[at]));
            }
            items.push(item);
        }
        let amount = |item: &str| {
            token::spans(item).filter(|it| item[it.clone()].parse::<u16>().is_ok()).last()
        };
        if let [first, second] = &mut items[..]
            && let (Some(ours), Some(theirs), true) =
                (amount(first), amount(second), self.rng.random_ratio(1, 3))
        {
            let total = token::place(&first[ours.clone()]);
            let share = self.rng.random_range(0..=total);
            *second = spliced(second, theirs, &share.to_string());
            *first = spliced(first, ours, &(total - share).to_string());
        }
        Some(spliced(self.action, group, &items.join(joiner)))
    }

    fn swap(&mut self) -> Option<String> {
        let pairs = chunks(self.action).into_iter().tuple_combinations();
        let (a, b): (Range<usize>, Range<usize>) = pairs.choose(self.rng)?;
        let later = spliced(self.action, b.clone(), &self.action[a.clone()]);
        Some(spliced(&later, a, &self.action[b]))
    }

    fn affix(&mut self) -> Option<String> {
        let (chunk, symbol) = (self.chunk()?, self.symbol());
        let at = if self.rng.random_ratio(1, 5) { chunk.start } else { chunk.end };
        Some(spliced(self.action, at..at, &symbol))
    }

    fn insert(&mut self) -> Option<String> {
        let (end, joiner) = (self.group()?.end, JOINERS.choose(self.rng)?);
        let new =
            if self.rng.random() { self.word()? } else { self.rng.random_range(0..5).to_string() };
        Some(spliced(self.action, end..end, &format!("{joiner}{new}")))
    }

    /// Two moves in one string, or the head of one on the tail of the other.
    fn combine(&mut self) -> Option<String> {
        if self.rng.random() {
            return Some(
                [self.action, self.donor].join(["", " ", "\n", ", "][self.rng.random_range(0..4)]),
            );
        }
        let tail = chunks(self.donor).choose(self.rng)?.start;
        Some([&self.action[..self.chunk()?.start], &self.donor[tail..]].concat())
    }

    fn respell(&mut self) -> Option<String> {
        let Self { action, rng, .. } = self;
        let token = token::spans(action).choose(rng)?;
        let json =
            serde_json::from_str::<serde_json::Value>(action).ok().filter(|it| it.is_object());
        Some(match (rng.random_range(0..9), json) {
            // The keys come out sorted.
            (0 | 1, Some(json)) => {
                if rng.random() {
                    format!("{json:#}")
                } else {
                    json.to_string()
                }
            }
            (0, _) => swap_case(action),
            (1 | 2, _) => spliced(action, token.clone(), &swap_case(&action[token])),
            (3, _) => {
                let bare = action.trim_matches(['[', ']', '(', ')', '{', '}']);
                let [body, padding] =
                    [[bare, action], ["", " "]].map(|it| it[rng.random_range(0..2)]);
                format!("{padding}{body}{padding}")
            }
            (8, _) => {
                let (at, mark) =
                    action.match_indices(|c: char| c.is_ascii_punctuation()).choose(rng)?;
                spliced(action, at..at + 1, &mark.repeat([0, 0, 2][rng.random_range(0..3)]))
            }
            (4 | 5, _) => {
                let (at, _) = action.char_indices().chain([(action.len(), ' ')]).choose(rng)?;
                spliced(action, at..at, [" ", " ", "\t", "\n"][rng.random_range(0..4)])
            }
            _ => {
                let start = action[..token.start].trim_end_matches(SEPARATING).len();
                spliced(action, start..token.start, SPACINGS.choose(rng)?)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use harnesser_base::seed;

    use super::*;

    #[test]
    fn an_action_is_cut_short_inside_its_delimiters() {
        for (action, wanted) in [
            ("swap lamp, Ada, Fay", "swap lamp"),
            ("<answer>go (1 2) [3 4]</answer>", "<answer>go (1 2)</answer>"),
            (r#"{"do": "rest", "on": ["a", "b"]}"#, r#"{"do": "rest"}"#),
        ] {
            assert!(truncations(action).contains(&wanted.to_owned()), "{action}");
        }
    }

    #[test]
    fn each_part_gets_a_second_item_that_differs_from_it() {
        for (action, other, wanted) in [
            (r#"{"to": [{"a": 1}]}"#, r#"{"to": [{"a": 3}]}"#, r#"{"to": [{"a": 1}, {"a": 3}]}"#),
            (r#"{"to": ["T4"]}"#, r#"{"to": ["T7"]}"#, r#"{"to": ["T4", "T7"]}"#),
            ("send(key, Ada)", "send(map, Ada)", "send(key and map, Ada)"),
        ] {
            assert!(doublings(action, &[&other.into()]).contains(&wanted.into()), "{wanted}");
        }
    }

    #[test]
    fn each_word_gives_way_to_each_name_that_is_written_alike() {
        let mut vocabulary = Vocabulary::default();
        vocabulary.look_at(&format!("<crop id='kale'/> R2 Oak 7{}", "\n.".repeat(100)));
        let wanted = ["sow kale R1", "sow id R1", "sow crop R1", "sow leek R2"];
        assert_eq!(substitutions("sow leek R1", &vocabulary)[3..], wanted);
    }

    #[test]
    fn one_change_reaches_each_kind_of_construct() {
        let mut vocabulary = Vocabulary::default();
        vocabulary.look_at("Hand: 7H 8S 2C");
        for (action, wanted) in [
            ("[bid 12]", "[bid 12.25]"),
            (r"\boxed{2}", r"\boxed{-2}"),
            ("[drop 7H]", "[drop 7H 8S]"),
            ("[A8]", "[A5 B3]"),
            ("c5d4", "c5d4*"),
            ("go (1, 2)", "go (1, 2)/(1, 3)"),
            (r#"{"do": "rest", "turns": 2}"#, r#"{"do": "rest"}"#),
            ("<answer>up 1</answer>", "<answer>up</answer>"),
        ] {
            let mut rng = seed::rng(0, "mutation", 0);
            let mut mutants = (0..200_000).map(|_| mutant(action, action, &vocabulary, &mut rng));
            assert!(mutants.any(|mutant| mutant == wanted), "{wanted}");
        }
    }
}
