//! Finding the kinds of line that a game prints, such as `pile 0: 3`, and the fields that vary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use harnesser_grammar::escape;
use itertools::Itertools;
use regex::Regex;

use super::template::{Lines, Rest, Template};
use super::{Corpus, FEW_WORDS, FieldKind, IDEOGRAPH, Relation, TOKEN, is_number};
use crate::parser::fixed;

const MAX_PIECES: usize = 30;
const MAX_KINDS: usize = 36;
const MAX_LINES: usize = 6000;
/// Of a long history, this many bytes at each end show every kind of line that matters.
const END_BYTES: usize = 16_000;
/// A version, a decimal or a board in one line: one token, though it has marks in it.
const JOINED: &str = r"\w+(?:/\w+){3,}|\pL\w*(?:\.[0-9]+)+";

static WORDS: LazyLock<Regex> = LazyLock::new(|| fixed(TOKEN));

/// For each piece of a kind of line, the texts seen there.
type Form<'a> = Vec<Vec<&'a str>>;

pub fn mine(corpus: &Corpus<'_>) -> Vec<Relation> {
    let texts = corpus.pages.iter().map(|page| ends(page.plain())).collect_vec();
    let lines = prose_lines(&texts, corpus);
    let pieces = cutter(corpus);
    let labelled = lines.iter().flat_map(|line| labels(line));
    let labelled = labelled.filter(|(label, _)| pieces(label).len() < MAX_PIECES).collect_vec();
    let listed = labelled.iter().map(|(label, _)| pieces(label));
    let tallied = labelled.iter().filter(|(_, rest)| is_tally(rest)).map(|it| pieces(it.0));
    let whole = cluster(lines.iter().map(|line| pieces(line)), is_alike);
    let cased = whole.iter().flat_map(|form| {
        let tells = |options: &Vec<&str>| !options.iter().map(|it| it.to_lowercase()).all_unique();
        form.iter().positions(tells).map(|at| form[..=at].to_vec())
    });
    let forms = [
        (cluster(tallied, is_alike), Rest::Tally),
        (cluster(listed, is_alike), Rest::List),
        (whole.iter().map(opening).collect(), Rest::Word),
        (cased.collect(), Rest::Verbatim),
    ];
    let kinds = forms.iter().flat_map(|(forms, rest)| forms.iter().map(move |form| (form, rest)));
    let kinds = kinds.filter_map(|(form, rest)| describe(form, rest, corpus));
    let kinds = kinds.unique_by(|it| (it.template.regex.to_string(), it.template.rest.clone()));
    let (relations, runs): (Vec<_>, Vec<_>) =
        kinds.map(|it| (it.lines(false), it.lines(true))).unzip();
    let mut relations = corpus.telling(relations, MAX_KINDS);
    let is_listing = |run: &Relation| {
        let Some(whole) =
            relations.iter().find(|it| (&it.sketch, &it.fields) == (&run.sketch, &run.fields))
        else {
            return false;
        };
        let said = corpus.said(run);
        run.sketch.len() > 1 && said.iter().any(|rows| rows.len() > 2) && said != corpus.said(whole)
    };
    let runs = runs.into_iter().filter(is_listing).collect_vec();
    relations.extend(runs);
    relations
}

/// A form as a pattern.
pub struct Description {
    pub template: Template,
    pub fields: Vec<FieldKind>,
    pub sketch: Vec<String>,
}

impl Description {
    pub fn lines(&self, is_last_run: bool) -> Relation {
        let parser = Lines { template: self.template.clone(), is_last_run };
        Relation::new(parser, [&self.fields[..], &[FieldKind::Line]].concat(), self.sketch.clone())
    }
}

fn varies(options: &[&str]) -> bool {
    options.len() > 1 && !options[0].trim().is_empty()
}

/// The form up to a little past its last field, which is enough to know it by.
fn opening<'a>(form: &Form<'a>) -> Form<'a> {
    let end = form.iter().rposition(|it| varies(it)).map_or(14, |last| last + 5);
    form.iter().take(end).cloned().collect()
}

fn describe(form: &Form<'_>, rest: &Rest, corpus: &Corpus<'_>) -> Option<Description> {
    let (mut closed, mut open) = ("(?m)^".to_owned(), "(?m)^".to_owned());
    let (mut fields, mut sketch) = (Vec::new(), vec![String::new()]);
    let any = format!("({})", corpus.item);
    for (at, options) in form.iter().enumerate() {
        let is_name = options.iter().any(|option| corpus.names.has(option));
        let is_space = options[0].trim().is_empty();
        let are_numbers = options.iter().all(|option| is_number(option));
        let is_few =
            options.len() <= FEW_WORDS && !is_name && !options.iter().any(|it| is_number(it));
        let is_field = varies(options) || is_name;
        let pattern = match options.concat() {
            _ if is_space && options == &[" "] => " ".into(),
            _ if is_space => if at == 0 { r"[ \t]*" } else { r"[ \t]+" }.into(),
            _ if !is_field => escape(options[0]),
            all if are_numbers => if all.contains('-') { r"(-?\d+)" } else { r"(\d+)" }.into(),
            all if all.contains(['/', '.']) => r"(\w+(?:[./]\w+)*)".into(),
            _ if is_few => {
                format!("({})", options.iter().sorted().rev().map(|it| escape(it)).join("|"))
            }
            all if all.chars().all(|c| c.is_alphanumeric() && c < '\u{3000}') && !is_name => {
                r"(\w+)".into()
            }
            all if all.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
                && is_name =>
            {
                r"([\w-]+)".into()
            }
            _ => any.clone(),
        };
        open += if is_field && is_few { &any } else { &pattern };
        closed += &pattern;
        if is_field {
            fields.push(if are_numbers { FieldKind::Number } else { FieldKind::Word });
            sketch.push(String::new());
        } else {
            *sketch.last_mut()? += if is_space { " " } else { options[0] };
        }
    }
    let end = match rest {
        Rest::List | Rest::Tally => {
            fields.push(if *rest == Rest::Tally { FieldKind::Number } else { FieldKind::List });
            *sketch.last_mut()? += " ";
            sketch.push(String::new());
            "(.*)"
        }
        Rest::Word | Rest::Verbatim => "",
    };
    let (regex, item) = (Regex::new(&(closed.clone() + end)).ok()?, corpus.item.clone());
    let open = (open != closed).then(|| open + end);
    Some(Description {
        template: Template { regex, rest: rest.clone(), item, open },
        fields,
        sketch,
    })
}

/// `text` without the middle of a long history.
pub fn ends(text: &str) -> Cow<'_, str> {
    let break_after =
        |at: usize| text.as_bytes()[at..].iter().position(|&it| it == b'\n').map(|it| at + it);
    let cuts = || break_after(END_BYTES).zip(break_after(text.len() - END_BYTES));
    match (text.len() > 3 * END_BYTES).then(cuts).flatten() {
        Some((head, tail)) => [&text[..head], &text[tail..]].concat().into(),
        None => text.into(),
    }
}

fn prose_lines<'a>(texts: &'a [Cow<'_, str>], corpus: &Corpus<'_>) -> Vec<&'a str> {
    let lines = texts.iter().flat_map(|text| text.lines()).map(str::trim_end).unique();
    let lines = lines.filter(|it| it.contains(char::is_alphanumeric) && (corpus.is_prose)(it));
    lines.take(MAX_LINES).collect()
}

/// A pattern for `text` with any numbers in place of its own.
pub fn any_numbers(text: &str) -> String {
    let general = |piece: &str| {
        if piece.bytes().all(|it| it.is_ascii_digit()) { r"\d+".into() } else { escape(piece) }
    };
    static PIECES: LazyLock<Regex> = LazyLock::new(|| fixed(&format!(r"{TOKEN}|\s+|.")));
    PIECES.find_iter(text).map(|piece| general(piece.as_str())).collect()
}

/// Cuts a line into its tokens, its spaces and its marks.
fn cutter<'a>(corpus: &Corpus<'_>) -> impl Fn(&'a str) -> Vec<&'a str> + use<'a> {
    let token = if corpus.item.as_str().contains(IDEOGRAPH) { corpus.item.as_str() } else { TOKEN };
    let pieces = fixed(&format!(r"{JOINED}|{token}|\s+|."));
    move |line| pieces.find_iter(line).map(|piece| piece.as_str()).take(MAX_PIECES).collect()
}

fn is_token(piece: &str) -> bool {
    WORDS.is_match(piece) && !"。，；：、".contains(piece)
}

/// The ways to cut `line` into a label and the rest: at its first and last `:`, `=` or `)`, after
/// a bullet, or where plain words give way to a list.
fn labels(line: &str) -> impl Iterator<Item = (&str, &str)> {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        let (bullet, words) =
            (r"^(\s*(?:[-*•]|\d+\.)) ", r"^([^:,|]*?\pL\p{Ll}+) [^\s:]*[^\p{Ll}\s:]");
        fixed(&format!("{bullet}|{words}[^:]*[,|][^:]*$"))
    });
    let is_end = |c: char| matches!(c, ':' | '=' | '>' | '|') || c == ')' && !line.contains('(');
    let after_word = line.find(char::is_alphanumeric).unwrap_or(0);
    let first = line[after_word..].find(is_end).map(|at| after_word + at);
    let opening =
        OPENING.captures(line).and_then(|found| Some(found.get(1).or(found.get(2))?.end()));
    let cuts = first.into_iter().chain(line.rfind(':')).map(|at| at + 1).chain(opening).unique();
    cuts.map(|at| line.split_at(at))
}

fn is_tally(text: &str) -> bool {
    let marks = text.chars().filter(|c| !c.is_whitespace() && *c != '\u{fe0f}').collect_vec();
    marks.len() > 1 && marks.iter().all_equal() && !marks[0].is_ascii_digit()
}

/// Whether `line` has mostly the words of `form`.
fn is_alike(form: &Form<'_>, line: &[&str]) -> bool {
    let is_word =
        |it: &str| it.chars().filter(|c| c.is_alphabetic()).count() >= 3 && !it.contains('/');
    let words = form.iter().zip(line).filter(|(known, new)| is_word(known[0]) || is_word(new));
    let (same, other): (Vec<_>, Vec<_>) = words.partition(|(known, new)| **known == [**new]);
    other.len() * 2 <= same.len()
        || other.len() == 1 && (same.len() == 1 && line.len() > 3 || line[0].contains('/'))
}

/// Groups lines that have the same punctuation and are otherwise `alike`.
fn cluster<'a>(
    lines: impl Iterator<Item = Vec<&'a str>>,
    alike: impl Fn(&Form<'a>, &[&'a str]) -> bool,
) -> Vec<Form<'a>> {
    let mut groups: BTreeMap<Vec<&str>, Vec<Form<'a>>> = BTreeMap::new();
    for line in lines {
        let mark = |piece: &&'a str| match *piece {
            piece if piece.trim().is_empty() => " ",
            piece if is_token(piece) => "",
            piece => piece,
        };
        let forms = groups.entry(line.iter().map(mark).collect()).or_default();
        match forms.iter_mut().find(|form| alike(form, &line)) {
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
