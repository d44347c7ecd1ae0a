//! Facts from nested data: each is the path of keys that leads to a value.
//!
//! A list of records, a dictionary by name and a tag with an `id` all give the same paths.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;

use super::{Corpus, FactParser, Relation, document, is_number, kind_of, markup};
use crate::emit::tuple;
use crate::parser::{Page, Parser, fixed};
use crate::rule::{Symbol, Value};

/// A text that nests deeper than this has no structure that is read.
pub const MOST_NESTED: usize = 32;
/// Nor have texts of more bytes than this on average, which are transcripts.
const MOST_BYTES: usize = 40_000;
const MAX_KINDS: usize = 96;
const LONGEST_PATH: usize = 12;

/// Each format's name in Python, and its reader.
pub const FORMATS: [(&str, Reader); 2] = [("document", document::read), ("markup", markup::read)];

type Reader = fn(&str) -> Entries;
pub type Entries = Vec<(Vec<Symbol>, Node)>;
pub type Paths = Vec<Vec<Symbol>>;

#[derive(Clone)]
pub enum Node {
    Word(Symbol),
    Group(Entries),
}

#[derive(Clone)]
struct Path {
    format: usize,
    /// The keys whose values name their records.
    ids: Arc<[Symbol]>,
    /// A key, or none where a field is.
    pattern: Vec<Option<Symbol>>,
}

/// The keys and word of each entry that has both.
fn fields(record: &Entries) -> impl Iterator<Item = Vec<Symbol>> + Clone + '_ {
    record.iter().filter_map(|(keys, node)| match node {
        Node::Word(word) if !keys.is_empty() => Some([&keys[..], &[*word]].concat()),
        _ => None,
    })
}

/// A record in a list goes by the value of its first key among `ids`, or is a path itself.
fn leaves(entries: &Entries, ids: &[Symbol], above: &[Symbol], paths: &mut Paths) {
    for (keys, node) in entries {
        match node {
            Node::Word(word) => paths.push([above, keys, &[*word]].concat()),
            Node::Group(inner) => {
                let fields = fields(inner).filter(|_| keys.is_empty());
                let name = fields.clone().find(|field| ids.contains(&field[0])).map(|it| it[1]);
                let is_tuple = (2..5).contains(&fields.clone().count())
                    && !fields.clone().map(|field| field[0]).all_equal();
                if name.is_none() && is_tuple {
                    paths.push(above.iter().copied().chain(fields.flatten()).collect());
                }
                leaves(inner, ids, &[above, keys, name.as_slice()].concat(), paths);
            }
        }
    }
}

/// Gathers the records of each list, by the keys that lead to it.
fn records<'a>(
    entries: &'a Entries,
    above: &[Symbol],
    found: &mut BTreeMap<Vec<Symbol>, Vec<&'a Entries>>,
) {
    for (keys, node) in entries {
        let Node::Group(inner) = node else { continue };
        if keys.is_empty() && fields(inner).next().is_some() {
            found.entry(above.to_vec()).or_default().push(inner);
        }
        records(inner, if keys.is_empty() { above } else { keys }, found);
    }
}

/// The first key of each list of records that always tells them apart.
fn identifying(trees: &[Entries]) -> Arc<[Symbol]> {
    let mut candidates: BTreeMap<Vec<Symbol>, Vec<Symbol>> = BTreeMap::new();
    let mut is_shown = BTreeSet::new();
    for tree in trees {
        let mut lists = BTreeMap::new();
        records(tree, &[], &mut lists);
        for (place, list) in lists {
            is_shown.extend((list.len() > 1).then(|| place.clone()));
            let keys = || fields(list[0]).filter(|it| it.len() == 2).map(|it| it[0]).collect();
            candidates.entry(place).or_insert_with(keys).retain(|key| {
                let names = list.iter().map(|record| fields(record).find(|field| field[0] == *key));
                names.clone().all(|name| name.is_some()) && names.into_iter().all_unique()
            });
        }
    }
    let firsts = is_shown.iter().filter_map(|place| candidates[place].first().copied());
    firsts.sorted().dedup().collect()
}

pub fn mine(corpus: &Corpus<'_>) -> Vec<Relation> {
    let bytes: usize = corpus.pages.iter().map(|page| page.text.len()).sum();
    let formats = (0..FORMATS.len()).filter(|_| bytes <= MOST_BYTES * corpus.pages.len());
    let relations = formats.flat_map(|format| {
        let trees = corpus.pages.iter().map(|page| FORMATS[format].1(page.plain())).collect_vec();
        let root = Path { format, ids: identifying(&trees), pattern: Vec::new() };
        let paths = corpus.pages.iter().flat_map(|page| root.all(page));
        let paths = paths.filter(|path| path.len() <= LONGEST_PATH).unique().collect_vec();
        let values = paths
            .iter()
            .filter(|it| it.len() > 1)
            .filter_map(|path| path.last().copied())
            .collect();
        let mut found = Vec::new();
        for alike in paths
            .into_iter()
            .sorted_by_key(|it| it.len())
            .collect_vec()
            .chunk_by(|a, b| a.len() == b.len())
        {
            root.specialise(alike, &Words { values: &values, corpus }, &mut found);
        }
        found
    });
    corpus.telling(relations.collect(), MAX_KINDS)
}

/// Whether `paths` end in numbers and long words alike, as the words of a sentence or a table's row do.
fn is_jumble(paths: &[&Vec<Symbol>]) -> bool {
    let ends = paths.iter().filter_map(|path| path.last()).unique().map(Symbol::as_str);
    let (numbers, words): (Vec<_>, Vec<_>) = ends.partition(|it| is_number(it));
    numbers.len() > 2 && words.iter().filter(|it| it.len() > 3).count() > 4
}

struct Words<'a> {
    /// Those that end some path.
    values: &'a FxHashSet<Symbol>,
    corpus: &'a Corpus<'a>,
}

impl Path {
    fn all<'a>(&self, page: &'a Page) -> &'a Paths {
        page.paths[self.format].get_or_init(|| {
            let mut paths = Vec::new();
            leaves(&FORMATS[self.format].1(page.plain()), &self.ids, &[], &mut paths);
            paths
        })
    }

    /// Finds the patterns that go on from this one and cover `paths`, which are of one length.
    /// Keys that are data get a field, and the others a pattern each.
    fn specialise(&self, paths: &[&Vec<Symbol>], words: &Words<'_>, found: &mut Vec<Relation>) {
        let at = self.pattern.len();
        if found.len() > 8 * MAX_KINDS {
            return;
        } else if at == paths[0].len() {
            return found.extend((!is_jumble(paths)).then(|| self.clone().described(paths)));
        }
        let then = |key| Self { pattern: [&self.pattern[..], &[key]].concat(), ..self.clone() };
        let by_key = paths.iter().copied().into_group_map_by(|path| path[at]);
        let is_name = |key: &Symbol| {
            words.corpus.names.has(key.as_str())
                || key.as_str().contains(|c: char| c.is_ascii_digit())
        };
        let named = by_key.keys().filter(|key| is_name(key)).count();
        let valued = by_key.keys().filter(|key| words.values.contains(key)).count();
        let is_data = at + 1 == paths[0].len() || 2 * named.max(valued) > by_key.len();
        let is_object = |key: &Symbol| is_name(key) || is_data && words.values.contains(key);
        let own = by_key.iter().filter(|it| at + 1 < paths[0].len() && !is_object(it.0));
        for (key, own) in own.sorted_by_key(|it| *it.0) {
            then(Some(*key)).specialise(own, words, found);
        }
        // Keys under which the same things follow are alike, as the names in a dictionary of records are.
        let following =
            by_key.values().flat_map(|own| own.iter().filter_map(|path| path.get(at + 1)).unique());
        let may_be_alike = at + 2 < paths[0].len() || !self.pattern.contains(&None);
        if is_data || named > 0 || may_be_alike && !following.into_iter().all_unique() {
            then(None).specialise(paths, words, found);
        }
    }

    fn described(self, paths: &[&Vec<Symbol>]) -> Relation {
        let free = self.pattern.iter().positions(Option::is_none);
        let fields = free.map(|at| kind_of(paths.iter().map(|path| path[at].as_str()))).collect();
        let runs = self.pattern.split(Option::is_none);
        let sketch = runs.map(|keys| {
            keys.iter().flatten().fold(" ".to_owned(), |text, key| text + key.as_str() + " ")
        });
        let (sketch, keys) = (sketch.collect(), self.pattern.iter().flatten().tail(2));
        let title = keys.map(Symbol::as_str).join(" ");
        Relation { title, ..Relation::new(self, fields, sketch) }
    }
}

impl Parser for Path {
    type Field = Value;

    fn read(&self, page: &Page) -> Vec<Vec<Value>> {
        let fits = |path: &&Vec<Symbol>| {
            path.len() == self.pattern.len()
                && self
                    .pattern
                    .iter()
                    .zip(*path)
                    .all(|(key, word)| key.is_none_or(|key| key == *word))
        };
        let row = |path: &Vec<Symbol>| {
            self.pattern
                .iter()
                .zip(path)
                .filter(|it| it.0.is_none())
                .map(|it| (*it.1).into())
                .collect()
        };
        self.all(page).iter().filter(fits).map(row).collect()
    }
}

impl FactParser for Path {
    /// One with brackets or tags, or a label and no more than a word.
    fn holds(&self, line: &str) -> bool {
        static DATA: LazyLock<Regex> = LazyLock::new(|| {
            fixed(
                r#"^\s*[({"<]|^\s*[\w-]+\(.*\)[.,]?$|(?:\w\(.*){3}|(?:\) \(.*){2}|^[^:.]{1,40}: *(?:[^\s:]*|\[.*\])$"#,
            )
        });
        DATA.is_match(line)
    }

    fn python(&self) -> String {
        let pattern = self.pattern.iter().map(|key| key.unwrap_or(Symbol::OFF_BOARD));
        let (format, ids) = (FORMATS[self.format].0, tuple(&self.ids));
        format!("paths, {format}, {ids}, {:?}", pattern.format(", "))
    }
}

/// A tree that is being built from the top down. Each open group has a `mark`, such as its tag.
pub struct Outline<M>(Vec<(M, Vec<Symbol>, Entries)>);

impl<M: Default + Copy> Default for Outline<M> {
    fn default() -> Self {
        Self(vec![Default::default()])
    }
}

impl<M: Copy> Outline<M> {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn marks(&self) -> impl Iterator<Item = M> {
        self.0.iter().skip(1).map(|group| group.0)
    }

    pub fn open(&mut self, mark: M, keys: Vec<Symbol>) {
        self.0.push((mark, keys, Vec::new()));
    }

    pub fn extend(&mut self, entries: impl IntoIterator<Item = (Vec<Symbol>, Node)>) {
        self.0.last_mut().expect("the root stays open").2.extend(entries);
    }

    /// `is_over` is given the innermost group's mark, and the depth.
    pub fn close_while(&mut self, is_over: impl Fn(M, usize) -> bool) {
        while let depth @ 2.. = self.depth()
            && let Some((_, keys, entries)) = self.0.pop_if(|group| is_over(group.0, depth))
        {
            self.extend([(keys, Node::Group(entries))]);
        }
    }

    pub fn finish(mut self) -> Entries {
        self.close_while(|_, _| true);
        self.0.swap_remove(0).2
    }
}
