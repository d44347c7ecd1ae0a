//! Facts from records: a name, and then keys with their values, whatever marks stand between.
//!
//! Logs, TOML, INI and listings differ only in the mark that binds a key to its value, and in what
//! leads up to a record's name. Both are learned. `records.py` reads the same.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use harnesser_base::text::uncoloured;
use itertools::Itertools;
use regex::Regex;

use super::{Corpus, FactParser, IDEOGRAPH, Relation, is_number, kind_of, plain};
use crate::emit::tuple;
use crate::parser::{Page, Parser, fixed};
use crate::rule::{Symbol, Value};

const MAX_KINDS: usize = 64;
/// Longer texts are transcripts, in which a name comes many times.
const MOST_BYTES: usize = 40_000;
/// What a value belongs to outside any record.
const NOBODY: &str = "#";
/// Ends the key under which a flag's colour is kept.
const COLOURED: &str = " in";

static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    let letters = r"[^\W\u3040-\u9fff]+";
    [
        &format!(r"-?{letters}(?:-{letters}|\.\d+)*"),
        &format!("^{IDEOGRAPH}+"),
        r"\x1b\[([\d;]+)m[^\w\x1b]*(\w+)",
        r"^ *(?:[^\s\x22'\[({] ?)?",
    ]
    .map(fixed)
});

/// By key, each record's name with one of its values.
pub type Records = BTreeMap<String, Vec<[Value; 2]>>;

struct Layout {
    /// What stands after a key, such as `=`.
    binder: String,
    /// What stands before a record's name, such as `id=` or a bullet.
    leads: Vec<Symbol>,
}

struct Field {
    layout: Arc<Layout>,
    key: String,
    /// One where the record's name would add nothing.
    start: usize,
}

struct Word<'a> {
    text: &'a str,
    gap: &'a str,
    after: &'a str,
    /// The word before and the gap, or at the start of a line the last mark.
    lead: &'a str,
}

impl<'a> Word<'a> {
    fn all_in(line: &'a str) -> Vec<Self> {
        let line = line.trim();
        let spans = PATTERNS[0].find_iter(line).map(|it| it.range()).collect_vec();
        let word = |at: usize| {
            let (own, last) = (&spans[at], at.checked_sub(1).map(|at| &spans[at]));
            let gap = &line[last.map_or(0, |it| it.end)..own.start];
            let after = &line[own.end..spans.get(at + 1).map_or(line.len(), |it| it.start)];
            let lead = match (last, gap.trim().char_indices().last()) {
                (Some(last), _) => &line[last.start..own.start],
                (None, Some((mark, _))) => &gap.trim()[mark..],
                (None, None) => &" "[..usize::from(spans.len() > 1)],
            };
            Self { text: &line[own.clone()], gap, after, lead }
        };
        (0..spans.len()).map(word).collect()
    }

    fn is_alphabetic(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }

    fn is_key(&self, binder: &str) -> bool {
        self.is_alphabetic()
            && self.after.strip_prefix(binder).is_some_and(|it| !it.starts_with(' '))
    }
}

type Line<'a> = Vec<Word<'a>>;

pub fn mine(corpus: &Corpus<'_>) -> Vec<Relation> {
    let texts = corpus.pages.iter().map(|page| page.plain()).filter(|it| it.len() <= MOST_BYTES);
    let lines = texts.clone().take(8).flat_map(str::lines).filter(|it| (corpus.is_prose)(it));
    let lines = lines.map(Word::all_in).collect_vec();
    let Some(binder) = binder(&lines) else { return Vec::new() };
    let texts = texts.map(|text| text.lines().map(Word::all_in).collect_vec()).collect_vec();
    let layout = Arc::new(Layout { leads: leads(&texts, &binder), binder });
    if !layout.alternates(&lines) {
        return Vec::new();
    }
    let found = corpus.pages.iter().flat_map(|page| layout.records(page)).into_group_map();
    let found = found.into_iter().filter(|it| !corpus.names.has(it.0));
    let relations = found.sorted_by_key(|it| it.0).map(|(key, rows)| {
        let rows = || rows.iter().copied().flatten();
        let start = usize::from(rows().map(|it| &it[0]).all_equal() || rows().all(|[a, b]| a == b));
        let fields = (start..2).map(|at| kind_of(rows().map(|row| row[at].as_str()))).collect();
        let sketch = ["", &format!(" {key} "), ""].map(str::to_owned)[start..].to_vec();
        Relation::new(Field { layout: layout.clone(), key: key.clone(), start }, fields, sketch)
    });
    corpus.telling(relations.take(8 * MAX_KINDS).collect(), MAX_KINDS)
}

/// The mark that most often joins a word to a number.
fn binder(lines: &[Line<'_>]) -> Option<String> {
    let neighbours = lines.iter().flat_map(|line| line.iter().tuple_windows());
    let numbered = neighbours.filter(|(a, b)| a.is_alphabetic() && is_number(b.text));
    let marks = numbered.filter_map(|(word, _)| PATTERNS[3].find(word.after)).map(|it| it.as_str());
    let counts = marks.filter(|it| !it.is_empty()).counts();
    counts.into_iter().max_by_key(|it| (it.1, it.0)).map(|it| it.0.to_owned())
}

/// A lead opens records if it has different words after it, and comes again with no other such
/// lead between. One of a record's fields never does.
fn leads(texts: &[Vec<Line<'_>>], binder: &str) -> Vec<Symbol> {
    // For each line, the words that have a key after them there or at the start of the next.
    let openers = texts.iter().map(|lines| {
        let each = lines.iter().enumerate().map(|(at, line)| {
            let next = lines.get(at + 1).and_then(|it| it.first());
            let end = line.iter().chain(next).positions(|it| it.is_key(binder)).last();
            let words = line.iter().take(end.unwrap_or(0));
            words.filter(|it| it.is_alphabetic() && !it.is_key(binder)).collect_vec()
        });
        each.collect_vec()
    });
    let openers = openers.collect_vec();
    let mut leads: Vec<&str> = Vec::new();
    let shown = openers.iter().take(4).flatten().flatten().map(|it| it.lead);
    for lead in shown.filter(|it| !it.is_empty()).unique() {
        let (mut all, mut distinct, mut having, mut recurs) = (0, 0, 0, false);
        for lines in &openers {
            let opens = |word: &&&Word<'_>| word.lead == lead || leads.contains(&word.lead);
            let names = lines.iter().filter_map(|line| line.iter().find(opens)).collect_vec();
            recurs |= names.iter().tuple_windows().any(|(a, b)| a.lead == lead && b.lead == lead);
            let own = names.iter().filter(|it| it.lead == lead).map(|it| it.text).collect_vec();
            (all, distinct) = (all + own.len(), distinct + own.iter().unique().count());
            having += usize::from(!own.is_empty());
        }
        if recurs && 10 * distinct >= 9 * all && 10 * having >= 9 * texts.len() {
            leads.push(lead);
        }
    }
    leads.into_iter().map(Symbol::new).collect()
}

impl Layout {
    fn leads_to(&self, word: &Word<'_>) -> bool {
        word.is_alphabetic() && self.leads.iter().any(|lead| lead.as_str() == word.lead)
    }

    /// Whether some lines open records, and a key there is seldom followed by a key, as it is in prose.
    fn alternates(&self, lines: &[Line<'_>]) -> bool {
        let opening =
            lines.iter().filter(|line| line.iter().any(|it| self.leads_to(it))).collect_vec();
        let neighbours = opening.iter().flat_map(|line| line.iter().tuple_windows());
        let bound =
            neighbours.filter(|(word, _)| word.is_alphabetic() && word.after == self.binder);
        let (keys, values): (Vec<_>, Vec<_>) =
            bound.partition(|(_, next)| next.is_key(&self.binder));
        !opening.is_empty() && 20 * keys.len() <= values.len()
    }

    fn records<'a>(&self, page: &'a Page) -> &'a Records {
        page.records.get_or_init(|| self.read(&page.text))
    }

    /// A heading such as `jobs` gives the key `jobs:`, which lists the names under it. A word with no
    /// key is a flag, and may tell by its colour.
    fn read(&self, text: &str) -> Records {
        let (mut found, nobody) = (Records::new(), Value::text(NOBODY));
        let (mut name, mut heading) = (nobody.clone(), nobody.clone());
        let mut add = |key: &str, name: &Value, value: Value| {
            found.entry(key.to_owned()).or_default().push([name.clone(), value]);
        };
        for line in text.split('\n') {
            let colours = PATTERNS[2].captures_iter(line).map(|it| it.extract().1);
            let colours: BTreeMap<_, _> = colours.map(|[code, word]| (word, code)).collect();
            let line = uncoloured(line);
            let words = Word::all_in(&line);
            let (mut key, mut is_named, mut is_whole) = (None, false, words.is_empty());
            for word in words {
                let (value, colour) = (plain(word.text), colours.get(word.text));
                key = key.filter(|_| !word.gap.contains("  "));
                if word.is_key(&self.binder) {
                    if let Some(unspaced) = PATTERNS[1].find(&word.after[self.binder.len()..]) {
                        add(value.as_str(), &name, Value::text(unspaced.as_str()));
                    }
                    (key, is_whole) = (Some(value), is_named);
                    continue;
                }
                if self.leads_to(&word) && !is_named {
                    (name, is_named) = (value.clone(), true);
                    add(&format!("{}:", heading.as_str()), &name, name.clone());
                } else if word.is_alphabetic() && key.is_none() {
                    match is_named {
                        true => add(value.as_str(), &name, value.clone()),
                        false => heading = value.clone(),
                    }
                    if let Some(code) = colour {
                        let colour = Value::text(&format!("colour {code}"));
                        add(&format!("{}{COLOURED}", value.as_str()), &name, colour);
                    }
                }
                if let Some(key) = &key {
                    add(key.as_str(), &name, value);
                }
            }
            // A record ends at a blank line, or with the line that has both its name and a key.
            if is_whole {
                name = nobody.clone();
            }
        }
        found
    }
}

impl Parser for Field {
    type Field = Value;

    fn read(&self, page: &Page) -> Vec<Vec<Value>> {
        let rows = self.layout.records(page).get(&self.key).into_iter().flatten();
        rows.map(|row| row[self.start..].to_vec()).collect()
    }
}

impl FactParser for Field {
    /// A space binds the words of a sentence too, so such lines are left for the others.
    fn holds(&self, line: &str) -> bool {
        let binder = self.layout.binder.trim();
        !binder.is_empty() && line.contains(&format!("{}{}", self.key, self.layout.binder))
    }

    fn python(&self) -> String {
        let [binder, key] = [&self.layout.binder, &self.key].map(|it| Symbol::new(it));
        let start = if self.start > 0 { ", 1" } else { "" };
        let colours = if self.key.ends_with(COLOURED) { ", colours=True" } else { "" };
        format!("keyed, {binder:?}, {}, {key:?}{start}{colours}", tuple(&self.layout.leads))
    }
}
