//! Nesting by tags: XML and HTML. An element is a record of its attributes and children.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::plain;
use super::tree::{Entries, MOST_NESTED, Node, Outline};
use crate::parser::fixed;
use crate::rule::Symbol;

static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    let tag = r"<(/?)([\w:-]+)([^<>]*?)(/?)>([^<]*)((?:</[\w:-]+>)?)";
    [tag, r#"([\w:-]+)=(?:"([^"]*)"|'([^']*)')"#, r"-?\w+(?:[-./]\w+)*"].map(fixed)
});

pub fn read(text: &str) -> Entries {
    let [tags, attribute, _] = &*PATTERNS;
    let mut outline = Outline::default();
    for (_, [closes, tag, attributes, slash, text, end]) in
        tags.captures_iter(text).map(|it| it.extract())
    {
        let (closes, is_empty, key) =
            (!closes.is_empty(), !slash.is_empty(), |it| vec![*plain(it).symbol()]);
        let pairs = attribute.captures_iter(attributes).map(|it| it.extract::<2>().1);
        let record = pairs.flat_map(|[name, value]| words(key(name), value)).collect_vec();
        let end = end.get(2..end.len().saturating_sub(1));
        if !closes && record.is_empty() && !is_empty && end == Some(tag) {
            outline.extend(words(key(tag), text));
            continue;
        }
        // An element takes two levels: its tag, and its record.
        if !closes && outline.depth() < 2 * MOST_NESTED - 1 {
            outline.open(tag, key(tag));
            outline.open("", Vec::new());
            outline.extend(
                record.into_iter().chain(words(Vec::new(), if is_empty { "" } else { text })),
            );
        }
        for name in (closes || is_empty).then_some(tag).into_iter().chain(end) {
            let outside = outline.marks().positions(|open| open == name).last();
            outline.close_while(|_, depth| outside.is_some_and(|outside| depth > outside + 1));
        }
    }
    outline.finish()
}

fn words(keys: Vec<Symbol>, text: &str) -> impl Iterator<Item = (Vec<Symbol>, Node)> {
    PATTERNS[2]
        .find_iter(text)
        .map(move |it| (keys.clone(), Node::Word(*plain(it.as_str()).symbol())))
}
