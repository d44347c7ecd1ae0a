//! Finding the kinds of line a game prints, such as `pile 0: 3`, and the fields that vary in them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use harnesser_grammar::{ActionSpace, Domain, Shape, escape};
use itertools::Itertools;
use rayon::prelude::*;
use regex::Regex;

use crate::rule::Value;

/// One token of a field or item of a list.
const TOKEN: &str = r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+";
const MAX_PIECES: usize = 30;
const MAX_KINDS: usize = 36;
const MAX_LINES: usize = 6000;
/// Of a long history, this many bytes at each end show every kind of line that matters.
const END_BYTES: usize = 16_000;
/// Matches up to this many lines apart belong to one listing, which allows for subheadings.
const LISTING_GAP: usize = 2;

static TOKENS: LazyLock<Regex> = LazyLock::new(|| Regex::new(TOKEN).expect("a fixed pattern"));
static PIECES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!(r"{TOKEN}|\s+|.")).expect("a fixed pattern"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldKind {
    Number,
    Word,
    /// The rest of the line, as a list of tokens.
    List,
    /// The rest of the line, as the number of marks in it.
    Tally,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub regex: Regex,
    pub fields: Vec<FieldKind>,
    /// The line's fixed text, with `_` for each field.
    pub sketch: String,
    /// Whether it has ever been printed other than in a first observation.
    pub recurs: bool,
    /// The pattern with any token in each field that lists its words, if it has such a field.
    open: Option<String>,
    item: Regex,
}

/// Every match of one kind of line in an observation, in lower case.
pub struct Matches {
    pub records: Vec<Vec<Value>>,
    pub last_at: i64,
    /// The first of the records that stand together at the end, as the lines of a hand do.
    pub listing_start: usize,
}

/// A pattern for one item of a list: a token, or a phrase like those that actions are made of.
pub fn item_pattern(space: &ActionSpace) -> Regex {
    let slots = space.shapes.iter().flat_map(|shape| &shape.slots);
    let words = slots.flat_map(|slot| slot.range().take(200).map(|value| slot.spell(value)));
    let phrases = words.filter(|word| word.contains(' ')).map(|word| word.to_lowercase());
    let phrases = phrases.collect_vec();
    let forms = phrases.iter().map(|phrase| phrase.split(' ').collect_vec());
    let general = forms.into_group_map_by(Vec::len).into_values().map(|forms| {
        let word = |at: usize| match forms.iter().map(|form| form[at]).all_equal_value() {
            Ok(word) => escape(word),
            Err(_) => TOKEN.to_owned(),
        };
        (0..forms[0].len()).map(word).join(" ")
    });
    let pattern = general.sorted().rev().chain([TOKEN.to_owned()]).join("|");
    Regex::new(&pattern).expect("built from escaped parts")
}

impl Line {
    pub fn find(&self, text: &str) -> Matches {
        let mut matches = Matches { records: Vec::new(), last_at: -1, listing_start: 0 };
        let mut end = 0;
        for found in self.regex.captures_iter(text) {
            let field = |(at, kind): (usize, &FieldKind)| {
                let field = plain(&found[at + 1]);
                match kind {
                    FieldKind::List => {
                        self.item.find_iter(&field).map(|t| Value::text(t.as_str())).collect()
                    }
                    FieldKind::Tally => field.chars().filter(|c| !c.is_whitespace()).count().into(),
                    _ => Value::text(&field),
                }
            };
            if text[end..found.get_match().start()].matches('\n').nth(LISTING_GAP).is_some() {
                matches.listing_start = matches.records.len();
            }
            end = found.get_match().end();
            matches.records.push(self.fields.iter().enumerate().map(field).collect());
            matches.last_at = found.get_match().start() as i64;
        }
        matches
    }

    pub fn with_any_words(&self) -> Option<Regex> {
        Regex::new(self.open.as_ref()?).ok()
    }

    /// What a field is taken to be while no such line has been printed.
    pub fn missing(&self, field: usize) -> Value {
        match self.fields[field] {
            FieldKind::List => Value::List([].into()),
            FieldKind::Tally => Value::Number(0),
            _ => Value::text(""),
        }
    }

    /// The kinds of line in `texts` that say something, among those that are the game's own prose.
    pub fn mine(texts: &[&str], is_prose: impl Fn(&str) -> bool, item: &Regex) -> Vec<Self> {
        let texts = texts.iter().map(|text| ends(text)).collect_vec();
        let lines = texts.iter().flat_map(|text| text.lines()).map(str::trim_end).unique();
        let lines = lines.filter(|line| line.contains(char::is_alphanumeric) && is_prose(line));
        let lines = lines.take(MAX_LINES).collect_vec();

        let whole = lines.iter().map(|line| pieces(line));
        let labelled = lines.iter().flat_map(|line| labels(line)).collect_vec();
        let listed = labelled.iter().map(|(label, _)| pieces(label));
        let tallied = labelled.iter().filter(|(_, rest)| is_tally(rest)).map(|it| pieces(it.0));
        let endings = [Some(FieldKind::Tally), Some(FieldKind::List), None];
        let kinds = [cluster(tallied), cluster(listed), cluster(whole)].into_iter().zip(endings);
        let kinds = kinds.flat_map(|(forms, ending)| {
            forms.into_iter().filter_map(move |form| Self::describe(&form, ending, item))
        });

        let kinds = kinds.unique_by(|it| (it.regex.as_str().to_owned(), it.fields.clone()));
        let telling = kinds.collect_vec().into_par_iter().filter_map(|mut line| {
            let found = texts.iter().map(|text| line.find(text).records).collect_vec();
            let seen = found.iter().filter(|records| !records.is_empty()).count();
            line.recurs = seen < texts.len() || !found.iter().map(Vec::len).all_equal();
            let is_list = matches!(line.fields.last(), Some(FieldKind::List | FieldKind::Tally));
            let lists = found.iter().flatten().filter_map(|record| record.last());
            let varies =
                if is_list { !lists.into_iter().all_equal() } else { !found.iter().all_equal() };
            varies.then_some((line.fields.is_empty(), std::cmp::Reverse(seen), line))
        });
        let mut telling: Vec<_> = telling.collect();
        telling.sort_by_key(|line| (line.1, line.0));
        telling.into_iter().map(|line| line.2).take(MAX_KINDS).collect()
    }

    /// The first action in each message that opens with `speaker`, however much talk surrounds it.
    pub fn echo(speaker: &str, shape: &Shape) -> Option<Self> {
        let speaker_pattern = any_numbers(speaker);
        let regex = Regex::new(&format!("(?ms)^{speaker_pattern}.*?{}", shape.pattern())).ok()?;
        let kind = |slot: usize| match shape.slots[slot].domain {
            Domain::Numbers(_) if shape.repeat_of(slot).is_none() => FieldKind::Number,
            _ => FieldKind::Word,
        };
        let fields = shape.groups().map(kind).collect();
        let sketch = format!("{speaker}played _");
        Some(Self { regex, fields, sketch, recurs: true, open: None, item: TOKENS.clone() })
    }

    fn describe(form: &Form<'_>, ending: Option<FieldKind>, item: &Regex) -> Option<Self> {
        let varies = |options: &Vec<&str>| options.len() > 1 && !options[0].trim().is_empty();
        let end = form.iter().rposition(varies).map_or(14, |last| last + 5);
        let form = if ending.is_some() { &form[..] } else { &form[..end.min(form.len())] };
        let (mut pattern, mut sketch, mut fields) = (String::new(), String::new(), Vec::new());
        let mut lists = Vec::new();
        for (at, options) in form.iter().enumerate() {
            if options[0].trim().is_empty() {
                let plain = options == &[" "];
                pattern += if plain {
                    " "
                } else if at == 0 {
                    r"[ \t]*"
                } else {
                    r"[ \t]+"
                };
                sketch += " ";
            } else if !varies(options) {
                pattern += &escape(options[0]);
                sketch += options[0];
            } else if options.iter().all(|option| is_number(option)) {
                pattern += if options.concat().contains('-') { r"(-?\d+)" } else { r"(\d+)" };
                sketch += "_";
                fields.push(FieldKind::Number);
            } else {
                let few = options.len() <= 4 && !options.iter().any(|option| is_number(option));
                let plain = options.concat().chars().all(char::is_alphanumeric);
                let listed = options.iter().sorted().map(|option| escape(option)).join("|");
                lists.extend(few.then(|| format!("({listed})")));
                pattern += &match () {
                    () if few => format!(r"({listed})"),
                    () if plain => r"(\w+)".to_owned(),
                    () => format!("({TOKEN})"),
                };
                sketch += "_";
                fields.push(FieldKind::Word);
            }
        }
        if let Some(ending) = ending {
            pattern += "(.*)";
            sketch += " _";
            fields.push(ending);
        }
        let regex = Regex::new(&format!("(?m)^{pattern}")).ok()?;
        let opened = |pattern: String, list: &String| pattern.replace(list, &format!("({TOKEN})"));
        let open = (!lists.is_empty()).then(|| lists.iter().fold(regex.to_string(), opened));
        Some(Self {
            regex,
            fields,
            sketch: sketch.trim().to_owned(),
            recurs: false,
            open,
            item: item.clone(),
        })
    }
}

/// `field` in lower case or, if it is a count, without leading zeros.
fn plain(field: &str) -> String {
    match field.trim_start_matches('0') {
        _ if field.is_empty() || !field.bytes().all(|byte| byte.is_ascii_digit()) => {
            field.to_lowercase()
        }
        "" => "0".to_owned(),
        digits => digits.to_owned(),
    }
}

/// For each piece of a kind of line, the texts seen there.
type Form<'a> = Vec<Vec<&'a str>>;

/// `text` without the middle of a long history.
fn ends(text: &str) -> Cow<'_, str> {
    let break_after =
        |at: usize| text.as_bytes()[at..].iter().position(|&it| it == b'\n').map(|it| at + it);
    let cuts = || break_after(END_BYTES).zip(break_after(text.len() - END_BYTES));
    match (text.len() > 3 * END_BYTES).then(cuts).flatten() {
        Some((head, tail)) => [&text[..head], &text[tail..]].concat().into(),
        None => text.into(),
    }
}

/// A pattern for `text` with any numbers in place of its own.
pub fn any_numbers(text: &str) -> String {
    let general = |piece: &str| {
        if piece.bytes().all(|it| it.is_ascii_digit()) { r"\d+".into() } else { escape(piece) }
    };
    PIECES.find_iter(text).map(|piece| general(piece.as_str())).collect()
}

fn pieces(line: &str) -> Vec<&str> {
    PIECES.find_iter(line).map(|piece| piece.as_str()).take(MAX_PIECES).collect()
}

/// The ways to cut `line` into a label and the rest: at its first and last `:`, `=` or `)`, after
/// a bullet, or where plain words give way to a list.
fn labels(line: &str) -> impl Iterator<Item = (&str, &str)> {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        let (bullet, words) =
            (r"^(\s*(?:[-*•]|\d+\.)) ", r"^([^:,|]*?\pL\p{Ll}+) [^\s:]*[^\p{Ll}\s:]");
        Regex::new(&format!("{bullet}|{words}[^:]*[,|][^:]*$")).expect("a fixed pattern")
    });
    let is_end = |c: char| matches!(c, ':' | '=' | '>' | '|') || c == ')' && !line.contains('(');
    let after_word = line.find(char::is_alphanumeric).unwrap_or(0);
    let first = line[after_word..].find(is_end).map(|at| after_word + at);
    let opening =
        OPENING.captures(line).and_then(|found| Some(found.get(1).or(found.get(2))?.end()));
    let cuts = first.into_iter().chain(line.rfind(':')).map(|at| at + 1).chain(opening).unique();
    cuts.map(|at| line.split_at(at)).filter(|(label, _)| pieces(label).len() < MAX_PIECES)
}

fn is_tally(text: &str) -> bool {
    let marks = text.chars().filter(|c| !c.is_whitespace() && *c != '\u{fe0f}').collect_vec();
    marks.len() > 1 && marks.iter().all_equal() && !marks[0].is_ascii_digit()
}

fn is_number(token: &str) -> bool {
    token.parse::<i64>().is_ok()
}

/// Groups lines that have the same punctuation and mostly the same words.
fn cluster<'a>(lines: impl Iterator<Item = Vec<&'a str>>) -> Vec<Form<'a>> {
    let mut groups: BTreeMap<Vec<&str>, Vec<Form<'a>>> = BTreeMap::new();
    for line in lines {
        let mark = |piece: &&'a str| match *piece {
            piece if piece.trim().is_empty() => " ",
            piece if TOKENS.is_match(piece) => "",
            piece => piece,
        };
        let forms = groups.entry(line.iter().map(mark).collect()).or_default();
        let is_word = |piece: &str| piece.chars().filter(|c| c.is_alphabetic()).count() >= 3;
        let fits = |form: &&mut Form<'a>| {
            let words =
                form.iter().zip(&line).filter(|(known, new)| is_word(known[0]) || is_word(new));
            let (same, other): (Vec<_>, Vec<_>) =
                words.partition(|(known, new)| **known == [**new]);
            other.len() * 2 <= same.len() || other.len() == 1 && same.len() == 1 && line.len() > 3
        };
        match forms.iter_mut().find(fits) {
            Some(form) => {
                for (known, new) in form.iter_mut().zip(line) {
                    if known.len() < 64 && !known.contains(&new) {
                        known.push(new);
                    }
                }
            }
            None => forms.push(line.into_iter().map(|piece| vec![piece]).collect()),
        }
    }
    groups.into_values().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_vary_become_patterns_with_fields() {
        let texts =
            ["Take turns.\n  heap 0: 3\n  heap 1: 4", "Take turns.\n  heap 0: 1\n  heap 1: 4"];
        let lines = Line::mine(&texts, |_| true, &TOKENS);
        let heap = lines.iter().find(|line| line.fields == [FieldKind::Number; 2]).unwrap();
        assert_eq!(heap.sketch, "heap _: _");
        assert_eq!(heap.find("  heap 7: 12").records, [[Value::text("7"), Value::text("12")]]);
        assert!(lines.iter().all(|line| !line.sketch.contains("turns")));
    }
}
