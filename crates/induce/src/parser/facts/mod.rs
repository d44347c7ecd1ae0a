//! Parsers that find relations in a text, such as `on(block, block)` or `pile _: _`.

mod document;
mod echoes;
mod markup;
mod mining;
mod prose;
mod records;
mod table;
mod template;
mod tree;

use std::sync::Arc;

use harnesser_grammar::{ActionSpace, Domain, NAME, escape, stem};
use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;

pub use self::echoes::Echoes;
pub use self::mining::any_numbers;
pub use self::records::Records;
pub use self::tree::{FORMATS, Paths};
use super::{Page, Parser};
use crate::rule::Value;

/// The Python that these parsers call.
pub const HELPERS: [&str; 8] = [
    include_str!("facts.py"),
    include_str!("template.py"),
    include_str!("prose.py"),
    include_str!("tables.py"),
    include_str!("records.py"),
    include_str!("tree.py"),
    include_str!("document.py"),
    include_str!("markup.py"),
];

type Miner = fn(&Corpus<'_>) -> Vec<Relation>;

/// Each looks for relations in one sort of text, among the lines that the earlier have left.
pub const MINERS: [Miner; 5] = [tree::mine, table::mine, records::mine, prose::mine, mining::mine];

/// One token of a field or item of a list.
const TOKEN: &str = r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+";
/// A field that has held no more words than this is matched by a list of them.
const FEW_WORDS: usize = 4;
/// Scripts that have no spaces are read by the character.
const IDEOGRAPH: &str = r"[\u3040-\u9fff]";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldKind {
    Number,
    Word,
    List,
    /// The number of the line that the fact stands in.
    Line,
}

/// The facts of one kind, each a row of fields in lower case.
#[derive(Clone)]
pub struct Relation {
    pub parser: Arc<dyn FactParser>,
    pub fields: Vec<FieldKind>,
    /// For people: the fixed text before each field but the line, and after the last.
    pub sketch: Vec<String>,
    /// The words to name it by.
    pub title: String,
    /// Whether it has ever been printed other than in a first observation.
    pub recurs: bool,
}

pub trait FactParser: Parser<Field = Value> {
    /// The Python function that reads the rows, and what it takes after the text.
    fn python(&self) -> String;

    /// The definitions that this function needs, beside the helpers.
    fn constants(&self) -> Vec<String> {
        Vec::new()
    }

    /// A pattern with a group for each field, if one finds the rows.
    fn pattern(&self) -> Option<&Regex> {
        None
    }

    /// Whether it accounts for `line`, so that later parsers can leave that alone.
    fn holds(&self, _line: &str) -> bool {
        false
    }

    /// The same parser, but for taking any word where this one takes a few.
    fn widened(&self) -> Option<Arc<dyn FactParser>> {
        None
    }
}

/// The texts that relations are mined from, and what is known of their words.
pub struct Corpus<'a> {
    pub pages: &'a [&'a Page],
    /// Whether a line is the game's own prose: no row of a board, and no echo of a move.
    pub is_prose: &'a (dyn Fn(&str) -> bool + Sync),
    /// Matches one item of a list: a token, or a phrase like those that actions are made of.
    pub item: &'a Regex,
    pub names: &'a Names,
    /// The words of the slots that take one of a fixed few.
    pub choices: &'a Names,
}

/// The words that are known to name objects, in lower case. A number in one stands for any.
#[derive(Clone, Default)]
pub struct Names(FxHashSet<(String, bool)>);

impl Names {
    pub fn of(space: &ActionSpace) -> Self {
        let mut names = Self::default();
        for slot in space.shapes.iter().flat_map(|shape| &shape.slots) {
            if let Domain::Names(known) = &slot.domain {
                known.iter().for_each(|name| names.add(name));
            }
        }
        names
    }

    pub fn choices(space: &ActionSpace) -> Self {
        let slots = space.shapes.iter().flat_map(|shape| &shape.slots);
        let slots = slots.filter(|it| !it.is_numeric() && it.keyword().is_none());
        Self(slots.flat_map(|it| it.range().map(|value| Self::family(&it.spell(value)))).collect())
    }

    fn family(word: &str) -> (String, bool) {
        (stem(word).to_lowercase(), stem(word) != word)
    }

    pub fn add(&mut self, word: &str) {
        self.0.insert(Self::family(word));
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(&Self::family(word))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Relation {
    pub fn new(
        parser: impl FactParser + 'static,
        fields: Vec<FieldKind>,
        sketch: Vec<String>,
    ) -> Self {
        let text = sketch.join(" ");
        let untagged = text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let title = untagged.map_or(&*text, |it| it.1).to_owned();
        Self { parser: Arc::new(parser), fields, sketch, title, recurs: true }
    }

    /// Takes any word where it took a few, unless those few tell its lines from others in `pages`.
    pub fn widen(&mut self, pages: &[&Page]) {
        if let Some(wider) = self.parser.widened()
            && pages.iter().all(|page| wider.read(page) == self.parser.read(page))
        {
            self.parser = wider;
        }
    }

    /// The sketch with `fill(field)` in each field's place.
    pub fn worded(&self, fill: impl Fn(usize) -> String) -> String {
        let fields = (0..self.sketch.len() - 1).map(fill);
        self.sketch.iter().cloned().interleave(fields).join("").trim().to_owned()
    }

    pub fn blanked(&self) -> String {
        self.worded(|_| "_".into())
    }
}

impl Corpus<'_> {
    /// Up to `most` of `relations`: those that vary or name an object, the commonest first.
    fn telling(&self, relations: Vec<Relation>, most: usize) -> Vec<Relation> {
        use rayon::prelude::*;
        let telling = relations.into_par_iter().filter_map(|mut relation| {
            let found = self.said(&relation);
            if has_rare_word(&found) {
                relation.widen(self.pages);
            }
            let seen = found.iter().filter(|rows| !rows.is_empty()).count();
            relation.recurs = seen < found.len() || !found.iter().map(Vec::len).all_equal();
            let rows = || found.iter().flatten();
            let varies = match relation.fields.iter().position(|it| *it == FieldKind::List) {
                Some(list) if relation.parser.pattern().is_some() => {
                    !rows().map(|row| &row[list]).all_equal()
                }
                _ => !found.iter().all_equal(),
            };
            let mut words = rows().flatten().flat_map(Value::members);
            let is_telling = varies || words.any(|word| self.names.has(word.as_str()));
            let rank = (std::cmp::Reverse(seen), relation.sketch.len() == 1);
            is_telling.then_some((rank, relation))
        });
        let telling: Vec<_> = telling.collect();
        telling.into_iter().sorted_by_key(|it| it.0).map(|it| it.1).take(most).collect()
    }

    /// The relation's rows in each text, wherever they stand.
    pub fn said(&self, relation: &Relation) -> Vec<Vec<Vec<Value>>> {
        let mut found = self.pages.iter().map(|page| relation.parser.read(page)).collect_vec();
        found.iter_mut().flatten().for_each(|row| row.truncate(relation.sketch.len() - 1));
        found
    }
}

/// Whether a field of a few words has one that only one text shows. Then there are likely to be
/// more that none shows (Good 1953).
fn has_rare_word(texts: &[Vec<Vec<Value>>]) -> bool {
    let fields = texts.iter().flatten().next().map_or(0, Vec::len);
    (0..fields).any(|field| {
        let texts_with = texts.iter().flat_map(|rows| rows.iter().map(|it| it.get(field)).unique());
        let texts_with = texts_with.counts();
        (2..=FEW_WORDS).contains(&texts_with.len()) && texts_with.values().contains(&1)
    })
}

pub fn item_pattern(space: &ActionSpace) -> Regex {
    let slots = space.shapes.iter().flat_map(|shape| &shape.slots);
    let words = slots.flat_map(|slot| slot.range().take(200).map(|value| slot.spell(value)));
    let (unspaced, spaced): (Vec<_>, Vec<_>) = words
        .map(|it| it.to_lowercase())
        .partition(|it| it.contains(|c| ('\u{3040}'..='\u{9fff}').contains(&c)));
    let forms =
        spaced.iter().filter(|word| word.contains(' ')).map(|it| it.split(' ').collect_vec());
    let general = forms.into_group_map_by(Vec::len).into_values().map(|forms| {
        let word = |at: usize| match forms.iter().map(|form| form[at]).all_equal_value() {
            Ok(word) => escape(word),
            Err(_) => TOKEN.to_owned(),
        };
        (0..forms[0].len()).map(word).join(" ")
    });
    let phrases = general.chain(unspaced.iter().map(|word| escape(word))).sorted().rev().dedup();
    let mut names = spaced.iter().filter(|word| word.starts_with(char::is_alphabetic));
    let dotted = names.any(|it| it.contains('.')).then(|| NAME.to_owned());
    let last =
        if unspaced.is_empty() { TOKEN.into() } else { format!("{IDEOGRAPH}|[0-9A-Za-z_-]+") };
    Regex::new(&phrases.chain(dotted).chain([last]).join("|")).expect("built from escaped parts")
}

/// `field` in lower case or, if it is a count, without leading zeros.
fn plain(field: &str) -> Value {
    match field.trim_start_matches('0') {
        _ if field.is_empty() || !field.bytes().all(|byte| byte.is_ascii_digit()) => {
            Value::text(&field.to_lowercase())
        }
        "" => Value::text("0"),
        digits => Value::text(digits),
    }
}

fn is_number(token: &str) -> bool {
    token.parse::<i64>().is_ok()
}

/// Whether a field that has held `words` holds numbers.
fn kind_of<'a>(words: impl Iterator<Item = &'a str>) -> FieldKind {
    let (numbers, others): (Vec<_>, Vec<_>) = words.unique().partition(|word| is_number(word));
    // One word among them, such as `null`, says that there is none.
    if numbers.len() > others.len() && others.len() < 2 {
        FieldKind::Number
    } else {
        FieldKind::Word
    }
}
