//! Finding the kinds of sentence and clause in running text, in any language.
//!
//! The objects that actions name show where the variable places are, and the words met in those
//! places are taken for names in turn.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;

use super::mining::{Description, Form, cluster, cutter, describe, ends, is_token, prose_lines};
use super::template::{Clauses, Rest};
use super::{Corpus, FieldKind, Names, Relation, is_number};
use crate::parser::fixed;
use crate::rule::{Symbol, Value};

const MAX_KINDS: usize = 64;
const MAX_SENTENCES: usize = 8000;
/// The most pieces in what stands before a list.
const LONGEST_LABEL: usize = 15;
/// A word is seen this often before it is held to be no item of a list.
const FILLER_SIGHTINGS: usize = 4;

/// A clause starts a line, or follows a mark and a space. It leaves the next its space.
const START: &str = r"^[ \t]*(?:[-*•] )?|\B ";
const END: &str = r"[.,:;!?\r]|$| \|";
const LIST: &str = r"\b((?:[^.!?;:|\n]|\.\d)*)";
/// The same for scripts that have no spaces.
const UNSPACED: [&str; 3] = [r"(?m)(?:^|[。，；：])", r"([^。；\n]*)", ""];

pub static SENTENCE_END: LazyLock<Regex> =
    LazyLock::new(|| fixed(r"[.:;!?](?: +|$)| \| |[。；：]"));
/// A word that labels an indented line is the topic of its clauses.
static LABEL: LazyLock<Regex> = LazyLock::new(|| fixed(r"(?m)^[ \t*-]+([\w-]+): "));
static CLAUSE_END: LazyLock<Regex> = LazyLock::new(|| fixed(", |，"));

pub fn mine(corpus: &Corpus<'_>) -> Vec<Relation> {
    let texts = corpus.pages.iter().map(|page| ends(page.plain())).collect_vec();
    let lines = prose_lines(&texts, corpus).into_iter();
    let sentences =
        lines.flat_map(|it| SENTENCE_END.split(it.trim_start_matches([' ', '\t', '-', '*', '•'])));
    let is_prose = |it: &&str| it.contains(char::is_alphanumeric) && !it.contains(['"', '{', '<']);
    let sentences = sentences.filter(is_prose).unique().take(MAX_SENTENCES).collect_vec();
    let clauses = sentences.iter().flat_map(|it| CLAUSE_END.split(it)).collect_vec();
    let (pieces, joiner) =
        (cutter(corpus), joiner(&sentences, corpus.names).map(|it| format!(" {it} ")));
    let clauses = parted(&clauses, joiner.as_deref(), corpus.names);
    let (start, end) = match &joiner {
        Some(joiner) => {
            (format!("(?m)(?:{START}|{joiner})"), format!(r"(?:{END}|{}\b)", joiner.trim_end()))
        }
        None => (format!("(?m)(?:{START})"), format!("(?:{END})")),
    };
    // A clause that ends in a mark needs nothing after it to show where it ends.
    let bounds = |form: &Form<'_>| match form
        .last()
        .is_some_and(|it| it[0].ends_with(char::is_alphanumeric))
    {
        _ if form.concat().concat().contains(|it| it > '\u{3000}' && it < '\u{a000}') => UNSPACED,
        true => [&*start, LIST, &*end],
        false => [&*start, LIST, ""],
    };

    let mut names = corpus.names.clone();
    let mut forms = Vec::new();
    for _ in 0..2 {
        let fields = forms.iter().flatten().filter(|options: &&Vec<&str>| options.len() > 2);
        let named = fields.filter(|options| options.iter().any(|it| corpus.names.has(it)));
        named.flatten().filter(|word| !is_number(word)).for_each(|word| names.add(word));
        forms = cluster(clauses.iter().map(|it| pieces(it)), |a, b| is_alike(&names, a, b));
    }
    let corpus = &Corpus { names: &names, ..*corpus };
    let is_worded = |form: &&Form<'_>| form.len() > 1 && form.len() < 2 * LONGEST_LABEL;
    let plain = forms
        .iter()
        .filter(is_worded)
        .filter_map(|it| describe(it, &Rest::Word, bounds(it), corpus));
    let plain = plain.collect_vec();
    let topics = plain.iter().filter(|it| opens_topic(it, corpus)).collect_vec();
    let is_topic = |it: &Description| topics.iter().any(|topic| std::ptr::eq(*topic, it));
    let lists = lists(&sentences, corpus).into_iter();
    let lists = lists
        .filter_map(|(form, fillers)| describe(&form, &Rest::List(fillers), bounds(&form), corpus));
    let inner = joiner.iter().flat_map(|joiner| inner_lists(&sentences, joiner, corpus));
    let lists = inner.chain(lists).collect_vec();
    let relation = |it: &Description| {
        let alone = it.clauses(Vec::new());
        let is_own =
            topics.iter().any(|topic| topic.sketch[0] == it.sketch[0] && !it.fields.is_empty());
        if is_topic(it) || is_own || corpus.said(&alone).iter().all(|rows| rows.len() < 2) {
            return alone;
        }
        // Only the topics that this kind of sentence ever follows are looked for.
        let all = topics
            .iter()
            .map(|topic| &topic.template.regex)
            .chain([&*LABEL])
            .cloned()
            .collect_vec();
        let subjects = |topics: &[Regex]| corpus.said(&it.clauses(topics.to_vec()));
        let wanted = subjects(&all);
        let needed = (0..all.len()).rev().fold(all, |kept, at| {
            let fewer = [&kept[..at], &kept[at + 1..]].concat();
            if subjects(&fewer) == wanted { fewer } else { kept }
        });
        it.clauses(needed)
    };
    let telling = |all: &[Description], most: usize| {
        use rayon::prelude::*;
        let kept = corpus.telling(all.iter().map(|it| it.clauses(Vec::new())).collect(), most);
        let kept = all.par_iter().filter(|it| kept.iter().any(|kept| kept.sketch == it.sketch));
        kept.map(relation).collect::<Vec<_>>()
    };
    [telling(&lists, MAX_KINDS / 3), telling(&plain, MAX_KINDS)].concat()
}

/// The word that most often comes before the last item of a list with commas, as `and` does.
fn joiner<'a>(sentences: &[&'a str], names: &Names) -> Option<&'a str> {
    static LAST_ITEMS: LazyLock<Regex> =
        LazyLock::new(|| fixed(r", ([\w-]+),? (\p{Ll}{1,4}) [\w-]+(?:$| )"));
    let found = sentences.iter().filter_map(|it| Some(LAST_ITEMS.captures(it)?.extract().1));
    found
        .filter(|[item, _]| names.is_empty() || names.has(item))
        .map(|[_, joiner]| joiner)
        .counts()
        .into_iter()
        .filter(|it| it.1 >= FILLER_SIGHTINGS)
        .max_by_key(|it| (it.1, it.0))
        .map(|it| it.0)
}

/// The clauses and their parts on either side of `joiner`. Where it joins two clauses, only those.
fn parted<'a>(clauses: &[&'a str], joiner: Option<&str>, names: &Names) -> Vec<&'a str> {
    let opener =
        |clause: &'a str| clause.split_once(' ').map(|it| it.0).filter(|it| !names.has(it));
    let openers: FxHashSet<_> = clauses.iter().filter_map(|it| opener(it)).collect();
    let parts = |clause: &'a str| joiner.map_or(vec![clause], |it| clause.split(it).collect());
    let is_single = |clause: &&'a str| {
        !parts(clause).into_iter().skip(1).filter_map(opener).any(|it| openers.contains(it))
    };
    let single = clauses.iter().copied().filter(is_single);
    single.chain(clauses.iter().flat_map(|it| parts(it))).unique().collect()
}

impl Description {
    fn clauses(&self, topics: Vec<Regex>) -> Relation {
        let (mut fields, mut sketch) = (self.fields.clone(), self.sketch.clone());
        if !topics.is_empty() {
            fields.insert(0, FieldKind::Word);
            sketch[0].insert_str(0, ": ");
            sketch.insert(0, String::new());
        }
        Relation::new(Clauses { template: self.template.clone(), topics }, fields, sketch)
    }
}

/// Whether the fixed words agree, but for one that may be a value.
fn is_alike(names: &Names, form: &Form<'_>, clause: &[&str]) -> bool {
    let is_value = |word: &str| {
        names.has(word) || word.len() == 1 || word.contains(|c: char| c.is_ascii_digit())
    };
    let (mut same, mut other) = (0, 0);
    for (at, (known, new)) in form.iter().zip(clause).enumerate().filter(|it| is_token(it.1.1)) {
        match (known.iter().any(|it| is_value(it)), is_value(new)) {
            (true, true) => {}
            // What comes before a value says what it is, and so must agree.
            _ if known != &[*new] && at + 2 < clause.len() && is_value(clause[at + 2]) => {
                other += 2
            }
            _ if known == &[*new] => same += 1,
            _ if known.len() > 1 => {}
            _ => other += 1,
        }
    }
    let fields =
        form.iter().filter(|known| known.len() > 1 && !known.iter().any(|it| is_value(it)));
    // `made at x` and `posted at x` say different things, as `lit no` and `locked no` do.
    let opens_otherwise = form[0] != [clause[0]] && !is_value(clause[0]);
    other == 0 || other == 1 && same > fields.count() + usize::from(opens_otherwise)
}

/// Whether it is about the object that comes first in it, and is said once of each.
fn opens_topic(kind: &Description, corpus: &Corpus<'_>) -> bool {
    let is_subject = kind.fields.first() == Some(&FieldKind::Word)
        && kind.sketch[0].split_whitespace().count() < 2
        && (kind.fields.len() > 1 || !kind.sketch[1].is_empty());
    is_subject && {
        let said = corpus.said(&kind.clauses(Vec::new()));
        let are_distinct = |rows: &Vec<Vec<Value>>| rows.iter().map(|row| &row[0]).all_unique();
        said.iter().all(are_distinct) && said.iter().any(|rows| rows.len() > 1)
    }
}

/// The openings of sentences that go on with a list, each with the words that are no items of it.
fn lists<'a>(sentences: &[&'a str], corpus: &Corpus<'_>) -> Vec<(Form<'a>, Vec<Symbol>)> {
    let pieces = cutter(corpus);
    let is_value =
        |word: &str| corpus.names.has(word) || word.contains(|c: char| c.is_ascii_digit());
    let mut by_label: BTreeMap<_, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for sentence in sentences {
        let all = pieces(sentence);
        let is_cut = |&at: &usize| is_token(all[at - 1]) && !is_value(all[at - 1]);
        for at in (1..all.len().min(LONGEST_LABEL)).filter(is_cut) {
            let label = all[..at].iter().map(|it| if is_value(it) { "" } else { it }).collect_vec();
            let rest = sentence[all[..at].concat().len()..].to_lowercase();
            let entry = by_label.entry(label).or_default();
            entry.0.push(all[..at].to_vec());
            entry.1.push(corpus.item.find_iter(&rest).map(|it| it.as_str().to_owned()).collect());
        }
    }
    let described = by_label.into_values().filter_map(|(labels, rests)| {
        let fillers = fillers(&rests, corpus.names)?;
        Some((cluster(labels.into_iter(), |_, _| true).pop()?, fillers))
    });
    described.collect()
}

/// Lists of names inside a clause, each known by the word before it and the words after it.
fn inner_lists(sentences: &[&str], joiner: &str, corpus: &Corpus<'_>) -> Vec<Description> {
    let (word, list) = (r"[\w-]+", format!(r"([\w-]+(?:, [\w-]+)*(?:{joiner}[\w-]+)?)"));
    let long = format!(r"(\pL+) (?:{word}, )*({word}){joiner}({word})((?: \pL+){{1,2}})");
    let long = fixed(&format!("{long}(?:$|,|{joiner})"));
    let found = sentences.iter().flat_map(|it| long.captures_iter(it)).map(|it| it.extract().1);
    let named = found.filter(|[_, a, b, _]| corpus.names.has(a) && corpus.names.has(b));
    let described =
        named.map(|[before, _, _, after]| (before, after)).unique().map(|(before, after)| {
            let rest = format!(r" {list}{after}\b");
            let whole = fixed(&format!(r"\b{before}{rest}"));
            let said =
                sentences.iter().filter_map(|it| Some(whole.captures(it)?.extract::<1>().1[0]));
            let none =
                said.filter(|it| !it.contains(' ') && !corpus.names.has(it)).all_equal_value();
            let fillers = none.into_iter().chain([joiner.trim()]).map(Symbol::new).collect();
            let mut kind =
                describe(&vec![vec![before]], &Rest::List(fillers), [r"\b", &rest, ""], corpus)?;
            *kind.sketch.last_mut()? += after;
            Some(kind)
        });
    described.flatten().collect()
}

/// If `rests` are lists, the words in them that are no items.
fn fillers(rests: &[Vec<String>], names: &Names) -> Option<Vec<Symbol>> {
    let lasts: FxHashSet<_> = rests.iter().filter_map(|rest| rest.last()).collect();
    let inner = rests.iter().flat_map(|rest| rest.iter().rev().skip(1)).counts();
    // An item can stand both at the end of a list and before it.
    let is_item = |word: &String| {
        (names.has(word) || lasts.contains(word) && inner.contains_key(word)) && !is_number(word)
    };
    let long =
        rests.iter().filter(|rest| rest.iter().filter(|it| is_item(it)).count() > 1).collect_vec();
    let is_label_short =
        long.iter().map(|rest| &rest[0]).all_equal_value().is_ok_and(|it| !is_item(it));
    let has_other_starts = rests.iter().any(|rest| rest.first() != long.first().map(|it| &it[0]));
    let counts = rests.iter().map(|rest| rest.iter().filter(|it| is_item(it)).count());
    if long.len() < 2 || counts.into_iter().all_equal() || is_label_short && !has_other_starts {
        return None;
    }
    let is_plain =
        |word: &&String| !names.has(word) && !word.contains(|c: char| c.is_ascii_digit());
    let joining = inner
        .iter()
        .filter(|it| *it.1 >= FILLER_SIGHTINGS.min(long.len()) && !lasts.contains(it.0));
    // A list of none is put in words that no other list has.
    let empty =
        rests.iter().filter(|rest| rest.iter().all(|it| is_plain(&it) && !is_item(it))).flatten();
    let fillers = joining.map(|it| *it.0).filter(is_plain).chain(empty).map(|it| Symbol::new(it));
    Some(fillers.sorted().dedup().collect_vec()).filter(|fillers| fillers.len() < 12)
}
