//! Nesting by brackets and by indentation: JSON, YAML, s-expressions, calls and headed lists.
//!
//! It reads any text, since the data may stand among prose. `document.py` does the same.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::plain;
use super::tree::{Entries, MOST_NESTED, Node, Outline};
use crate::parser::fixed;
use crate::rule::Symbol;

static LEXEME: LazyLock<Regex> = LazyLock::new(|| {
    fixed(
        r#"\n[ \t]*|<\w+ \w+=["'][^<>\n]*>|"[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"#,
    )
});

static WORD: LazyLock<Regex> = LazyLock::new(|| fixed(r"\w{3}|\d|[^ -~]"));

#[derive(Clone)]
enum Part<'a> {
    Lexeme(&'a str),
    /// The opening bracket, with any name on it, and what is inside.
    Brackets(&'a str, Vec<Part<'a>>),
}

impl Part<'_> {
    fn lexeme(&self) -> &str {
        if let Self::Lexeme(lexeme) = self { lexeme } else { "" }
    }

    fn binds(&self) -> bool {
        [":", "="].contains(&self.lexeme())
    }

    fn word(&self) -> Option<Symbol> {
        match self.lexeme() {
            "" | "-" | "#" | ":" | "=" | "," => None,
            lexeme if lexeme.starts_with('\n') => None,
            quoted if quoted.starts_with(['"', '\'']) => {
                Some(*plain(&quoted[1..quoted.len() - 1]).symbol())
            }
            bare => Some(*plain(bare).symbol()),
        }
    }
}

pub fn read(text: &str) -> Entries {
    let (text, mut outline) = (format!("\n{text}"), Outline::default());
    let mut was_blank = true;
    for row in nested(&text).chunk_by(|_, next| !next.lexeme().starts_with('\n')) {
        let [indent, parts @ ..] = row else { continue };
        let is_apart = std::mem::replace(&mut was_blank, parts.is_empty());
        let Some(first) = parts.first().map(Part::lexeme) else { continue };
        // A line with no label is deeper than one with, so that a list can stand under its heading.
        let (mut level, is_bullet) = (2 * indent.lexeme().len(), first == "-");
        let end = parts.iter().position(Part::binds).unwrap_or(parts.len());
        let mut label = parts[..end].iter().filter_map(Part::word).take(7).collect_vec();
        let mut rest = parts.get(end + 1..).filter(|_| (1..7).contains(&label.len()));
        if first == "#" {
            // A row of a map may start with a wall, and is no heading.
            label.retain(|word| WORD.is_match(word.as_str()));
            (level, rest) = (0, rest.or(Some(&[])));
        } else if is_bullet || rest.is_none() && !is_apart {
            level += 1;
        }
        outline.close_while(|open, depth| open >= level || depth >= MOST_NESTED);
        if let Some(rest) = rest {
            if is_bullet {
                outline.open(level, Vec::new());
                level += 3;
            }
            outline.extend(entries(rest, &label));
        } else {
            let is_item = is_bullet || outline.depth() > 1;
            let kept = parts.iter().filter(|it| is_item || matches!(it, Part::Brackets(..)));
            outline.extend(entries(&kept.cloned().collect_vec(), &[]));
        }
        outline.open(if rest.is_some_and(<[_]>::is_empty) { level } else { level | 1 }, label);
    }
    outline.finish()
}

/// A bracket that is never closed, or closes nothing, is passed over. So is a tag with attributes.
fn nested(text: &str) -> Vec<Part<'_>> {
    let mut stack = vec![("", Vec::new())];
    for lexeme in LEXEME.find_iter(text).map(|it| it.as_str()).filter(|it| !it.starts_with('<')) {
        let closed = [(")", '('), ("]", '['), ("}", '{')].into_iter().find(|it| it.0 == lexeme);
        if lexeme.ends_with(['(', '[', '{']) || lexeme.starts_with('(') {
            stack.push((lexeme, Vec::new()));
            if stack.len() > MOST_NESTED {
                return Vec::new();
            }
            continue;
        }
        let part = match closed {
            None => Some(Part::Lexeme(lexeme)),
            Some((_, opener)) => {
                stack.pop_if(|it| it.0.contains(opener)).map(|it| Part::Brackets(it.0, it.1))
            }
        };
        stack.last_mut().expect("no bracket closes the text").1.extend(part);
    }
    stack.into_iter().flat_map(|unclosed| unclosed.1).collect()
}

fn entries(parts: &[Part<'_>], label: &[Symbol]) -> Entries {
    let (mut found, mut keys, mut run) = (Entries::new(), label.to_vec(), 0);
    for (at, part) in parts.iter().enumerate() {
        match (part, part.word()) {
            (Part::Brackets(opener, inside), _) => {
                found.push(bracketed(&keys, opener, inside));
                run = 0;
            }
            (Part::Lexeme(","), _) => keys = label.to_vec(),
            (_, None) => {}
            (_, Some(key)) if parts.get(at + 1).is_some_and(Part::binds) => {
                (keys, run) = ([label, &[key]].concat(), 0);
            }
            // As in `a b - block`.
            (_, Some(kind)) if run > 0 && parts[at - 1].lexeme() == "-" => {
                for entry in found.iter_mut().rev().take(std::mem::take(&mut run)) {
                    let Node::Word(name) = entry.1 else { continue };
                    *entry = ([&keys[..], &[name]].concat(), Node::Word(kind));
                }
            }
            (_, Some(word)) => {
                found.push((keys.clone(), Node::Word(word)));
                run += 1;
            }
        }
    }
    found
}

/// Words in round brackets, or in a list within a list, are one chain.
fn bracketed(keys: &[Symbol], opener: &str, inside: &[Part<'_>]) -> (Vec<Symbol>, Node) {
    let mut inner = entries(inside, &[]);
    let head = Part::Lexeme(opener.trim_matches(['(', '[', '{', ':']));
    let head = Some(head.lexeme()).filter(|it| !it.is_empty()).map(|it| *plain(it).symbol());
    let bare = |(own, node): &(Vec<Symbol>, Node)| match node {
        Node::Word(word) if own.is_empty() => Some(*word),
        _ => None,
    };
    let chain = [keys, head.as_slice()].concat();
    let is_tuple = opener.contains('(') && !opener.contains(':') || chain.is_empty();
    let words: Option<Vec<_>> = inner.iter().map(bare).collect();
    match (words.as_deref(), head, inner.first().and_then(bare)) {
        (Some([first @ .., last]), ..) if is_tuple && inner.len() < 9 => {
            ([&chain, first].concat(), Node::Word(*last))
        }
        (Some([]), Some(head), _) => (keys.to_vec(), Node::Word(head)),
        (_, _, Some(first)) if opener == "(" => {
            ([keys, &[first]].concat(), Node::Group(inner.split_off(1)))
        }
        _ => (chain, Node::Group(inner)),
    }
}
