//! Generalising one accepted action to a production, by membership queries.
//!
//! A mark becomes an option if the game takes the action without it. A token becomes a code, which
//! is a repeated character class, if the game takes the same characters at both its ends. Like
//! groups of tokens become a list if it takes them in another order, and fewer or more.

use std::iter::{once, repeat};

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Environment;
use itertools::{Itertools, iproduct};
use rand::Rng as _;
use rand::seq::IndexedRandom;

use crate::NONSENSE;
use crate::list::List;
use crate::production::Production;
use crate::snippets::Snippet;
use crate::terminal::Terminal;
use crate::token::{Kind, letter_like, place};
use crate::vocabulary::Vocabulary;

/// The most tokens in one item of a list.
const WIDEST_ITEM: usize = 6;
const TRIES: usize = 24;

/// Like items among the tokens of an action, each followed by the joint but the last.
struct Period {
    start: usize,
    width: usize,
    /// An item's width, and one more if the joint has a word in it.
    stride: usize,
    count: usize,
    joint: String,
}

impl Period {
    fn end(&self) -> usize {
        self.start + (self.count - 1) * self.stride + self.width
    }
}

/// The production of `action`, which the game accepts in the position that `env` is in.
pub fn generalise(
    env: &mut dyn Environment,
    mut action: Snippet,
    vocabulary: &Vocabulary,
    rng: &mut Rng,
) -> Result<Option<Production>> {
    let mut terminals = fuse(&mut action, vocabulary);
    let mut accepted = vec![action.text()];
    for (at, terminal) in terminals.iter_mut().enumerate().filter(|it| it.1.items.is_none()) {
        if let Some(alphabet) = alphabet(env, &action, at)? {
            (terminal.seen, terminal.is_character) = (alphabet, true);
        }
    }
    for at in (1..terminals.len()).filter(|&at| action.gaps[at].is_empty()) {
        let mut tokens = action.tokens.clone();
        let is_mark = Kind::of(&std::mem::take(&mut tokens[at])) == Kind::Symbol;
        if is_mark && env.probe(&[action.with(&tokens)])?[0] {
            terminals[at].seen.push(String::new());
        }
    }
    let mut periods: Vec<Period> = Vec::new();
    for (width, start, link) in iproduct!(1..=WIDEST_ITEM, 0..action.tokens.len(), 0..2) {
        let is_free =
            |it: &Period| periods.iter().all(|p| p.end() <= it.start || it.end() <= p.start);
        let period = period(&action, &terminals, start, width, width + link).filter(is_free);
        let Some(period) = period else { continue };
        if let Some(others) = other_lengths(env, &action, &terminals, &period, vocabulary, rng)? {
            accepted.extend(others);
            periods.push(period);
        }
    }

    let mut production = folded(&action, &terminals, &periods);
    for action in accepted {
        let Some(walk) = production.read(&action, vocabulary) else { continue };
        production.record(walk, vocabulary);
    }
    Ok(Some(production).filter(|it| !it.accepted.is_empty()))
}

/// `action` with one item of each period left, as a list.
fn folded(action: &Snippet, terminals: &[Terminal], periods: &[Period]) -> Production {
    let period_of = |at: usize| periods.iter().find(|it| (it.start..it.end()).contains(&at));
    // Lists do not nest, so a code inside one gets a slot for each character.
    let slots = (0..action.tokens.len()).flat_map(|at| {
        let (token, gap) = (&action.tokens[at], action.gaps[at].as_str());
        let parts = match period_of(at) {
            Some(period) if at >= period.start + period.width => Vec::new(),
            Some(_) if terminals[at].is_character => token.chars().map(String::from).collect(),
            _ => vec![token.clone()],
        };
        parts.into_iter().zip(once(gap).chain(repeat(""))).map(move |(part, gap)| (at, part, gap))
    });
    let (origins, tokens, gaps): (Vec<_>, Vec<_>, Vec<_>) = slots.multiunzip();
    let slot_of = |at: usize| origins.partition_point(|&origin| origin < at);
    let lists = origins.iter().dedup().filter_map(|&at| {
        let (width, joint) = match period_of(at) {
            Some(period) => (period.start == at).then_some((period.width, &*period.joint))?,
            None => terminals[at].is_character.then_some((1, ""))?,
        };
        Some(List::new(slot_of(at)..slot_of(at + width), joint))
    });
    let gaps = gaps.into_iter().map(str::to_owned).chain(action.gaps.last().cloned()).collect();
    Production {
        form: Snippet { brackets: action.brackets, tokens, gaps },
        terminals: origins.iter().map(|&at| terminals[at].clone()).collect(),
        lists: lists.collect(),
        accepted: Vec::new(),
        recorded: Default::default(),
    }
}

/// Makes one token of any that together spell a listed item, or a word with a hyphen.
fn fuse(action: &mut Snippet, vocabulary: &Vocabulary) -> Vec<Terminal> {
    let Snippet { tokens, gaps, .. } = action;
    let mut terminals = Vec::new();
    while terminals.len() < tokens.len() {
        let start = terminals.len();
        let fused = (start + 1..=tokens.len().min(start + 3)).rev().find_map(|end| {
            let item = tokens[start..end].iter().interleave(&gaps[start + 1..end]).join("");
            let list = vocabulary.lists.iter().find(|list| list.contains(&item));
            let is_hyphenated = end == start + 2
                && gaps[start + 1] == "-"
                && tokens[start..end].iter().all(|token| Kind::of(token) == Kind::Word)
                && vocabulary.shows(&item);
            (list.is_some() || is_hyphenated).then(|| (end, item, list.cloned()))
        });
        let (end, token, items) = fused.unwrap_or((start + 1, tokens[start].clone(), None));
        tokens.splice(start..end, [token.clone()]);
        gaps.drain(start + 1..end);
        terminals.push(Terminal { seen: vec![token], items, ..Terminal::default() });
    }
    terminals
}

/// The characters that the token at `at` is a string of, if it is one.
fn alphabet(env: &mut dyn Environment, action: &Snippet, at: usize) -> Result<Option<Vec<String>>> {
    let token = &action.tokens[at];
    let class = match () {
        () if token.len() < 3 || action.is_key(at) => return Ok(None),
        () if token.bytes().all(|b| b.is_ascii_digit()) => '0'..='9',
        () if token.bytes().all(|b| b.is_ascii_uppercase()) => 'A'..='Z',
        () if token.bytes().all(|b| b.is_ascii_lowercase()) => 'a'..='z',
        () => return Ok(None),
    };
    let with = |token: String| {
        let mut tokens = action.tokens.clone();
        tokens[at] = token;
        action.with(&tokens)
    };
    let (head, tail) = (&token[..token.len() - 1], &token[1..]);
    let trials = class.clone().flat_map(|c| [format!("{c}{tail}"), format!("{head}{c}")]);
    let taken = env.probe(&trials.chain([head.to_owned()]).map(with).collect_vec())?;
    let ends = class.zip(taken.chunks(2)).collect_vec();
    // A code may forbid repeats, so its own characters need not fit at both ends.
    let is_even = ends.iter().all(|(c, ends)| ends[0] == ends[1] || token.contains(*c));
    let alphabet = ends.iter().filter(|(c, ends)| ends[0] || token.contains(*c));
    let alphabet = alphabet.map(|it| it.0.to_string()).collect_vec();
    let varies = (0..2).all(|end| ends.iter().filter(|it| it.1[end]).count() > 1);
    let is_number = Kind::of(token) == Kind::Number
        && (taken[taken.len() - 1] || alphabet.len() == 10 && !taken[0]);
    Ok((is_even && varies && !is_number).then_some(alphabet))
}

fn period(
    action: &Snippet,
    terminals: &[Terminal],
    start: usize,
    width: usize,
    stride: usize,
) -> Option<Period> {
    let Snippet { tokens, gaps, .. } = action;
    let joint = |item: usize| {
        let link = item + width..item + stride;
        Some(gaps.get(link.start..=link.end)?.iter().interleave(tokens.get(link)?).join(""))
    };
    let kind = |at: usize| match Kind::of(&tokens[at]) {
        _ if terminals[at].items.is_some() => (None, None),
        kind => (Some(kind), action.is_key(at).then_some(&tokens[at])),
    };
    let code_length = |at: usize| terminals[at].is_character.then(|| tokens[at].len());
    let is_like = |item: &usize| {
        let is_same = |at: usize| {
            code_length(item + at) == code_length(start + at)
                && kind(item + at) == kind(start + at)
                && (at == 0 || gaps[item + at] == gaps[start + at])
        };
        item + width <= tokens.len()
            && (0..width).all(is_same)
            && (*item == start || joint(item - stride) == joint(start))
    };
    let count = (start..).step_by(stride).take_while(is_like).count();
    let joint = joint(start).filter(|joint| count >= 2 && !joint.is_empty())?;
    let is_linked = stride == width || Kind::of(&tokens[start + width]) == Kind::Word;
    is_linked.then_some(Period { start, width, stride, count, joint })
}

/// Accepted actions with other numbers of items, if the period is a list.
fn other_lengths(
    env: &mut dyn Environment,
    action: &Snippet,
    terminals: &[Terminal],
    period: &Period,
    vocabulary: &Vocabulary,
    rng: &mut Rng,
) -> Result<Option<Vec<String>>> {
    let &Period { start, width, stride, count, .. } = period;
    let with = |items: &[Vec<String>]| {
        let inner = &action.gaps[start + 1..start + width];
        let list = items.iter().map(|it| it.iter().interleave(inner).join("")).join(&period.joint);
        let mut action = action.clone();
        action.tokens.splice(start..period.end(), [list]);
        action.gaps.drain(start + 1..period.end());
        action.text()
    };
    let mut first_taken = |trials: Vec<Vec<Vec<String>>>| -> Result<Option<Vec<Vec<String>>>> {
        let taken = env.probe(&trials.iter().map(|items| with(items)).collect_vec())?;
        Ok(trials.into_iter().zip(taken).find(|it| it.1).map(|it| it.0))
    };
    let item = |index: usize| action.tokens[start + index * stride..][..width].to_vec();
    let items = (0..count).map(item).collect_vec();
    if first_taken(vec![[&items[1..], &items[..1]].concat()])?.is_none() {
        return Ok(None);
    }
    let mut others = Vec::new();
    for length in 1..count {
        // Where amounts have a fixed total, the first item inherits those that go.
        let mut heir = items[..length].to_vec();
        for at in (0..width).filter(|&at| Kind::of(&items[0][at]) == Kind::Number) {
            let gone = items[length..].iter().chain(&items[..1]).map(|item| place(&item[at]));
            heir[0][at] = gone.sum::<i32>().to_string();
        }
        others.extend(first_taken(vec![items[..length].to_vec(), heir])?);
    }
    let mut longest = items;
    for _ in 0..2 {
        let words = vocabulary
            .words
            .iter()
            .filter(|_| width == 1 && Kind::of(&longest[0][0]) == Kind::Word);
        let extras = (0..TRIES).map(|_| another(&longest, &terminals[start..], vocabulary, rng));
        let extras = extras.chain(words.map(|word| vec![word.clone()])).unique();
        let Some(longer) = first_taken(extras.map(|it| [&longest[..], &[it]].concat()).collect())?
        else {
            break;
        };
        let garbled = [&longest[..], &[vec![NONSENSE.to_owned(); width]]].concat();
        if first_taken(vec![garbled])?.is_some() {
            break;
        }
        others.push(longer.clone());
        longest = longer;
    }
    // One value or two is more often a choice of two forms than a list.
    let is_list = others.len() >= 2 || !others.is_empty() && longest.len() >= 3;
    Ok(is_list.then(|| others.iter().map(|items| with(items)).collect()))
}

/// An item that might join `items`.
fn another(
    items: &[Vec<String>],
    terminals: &[Terminal],
    vocabulary: &Vocabulary,
    rng: &mut Rng,
) -> Vec<String> {
    let model = items.choose(rng).cloned().unwrap_or_default();
    let piece = vocabulary.piece_like(&model.concat(), &[], rng).filter(|_| rng.random());
    let piece = piece.map(|it| match model.len() {
        1 => vec![it.clone()],
        _ => super::token::tokens(it).map(str::to_owned).collect(),
    });
    let other = |(at, token): (usize, &String)| match Kind::of(token) {
        _ if rng.random_ratio(1, 4) => token.clone(),
        _ if terminals[at].is_character => {
            token.chars().filter_map(|_| terminals[at].seen.choose(rng).cloned()).collect()
        }
        Kind::Letter if rng.random() => {
            letter_like(token, rng.random_range(0..=items.len().min(25)) as i32)
        }
        Kind::Number if rng.random_ratio(1, 6) => format!("0.{}", rng.random_range(1..10)),
        Kind::Number if token.parse::<u32>().is_ok() => {
            (rng.random_range(0..2) * rng.random_range(1..6)).to_string()
        }
        Kind::Number => format!("{}{}", &token[..token.len() - 1], rng.random_range(1..10)),
        _ if rng.random() => items.choose(rng).map_or(token, |item| &item[at]).clone(),
        _ => vocabulary.piece_like(token, &[], rng).unwrap_or(token).clone(),
    };
    piece
        .filter(|it| it.len() == model.len())
        .unwrap_or_else(|| model.iter().enumerate().map(other).collect())
}
