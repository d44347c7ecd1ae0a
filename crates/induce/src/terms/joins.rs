//! The queries that can be put to the relations, with a move's arguments as keys or with what those
//! lead to. A key is tried only in fields that hold its like.

use harnesser_grammar::stem;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use super::enumerator::{Enumerator, Term};
use crate::parser::FieldKind;
use crate::rule::{Binder, Expr, Pick, Query, Symbol, Value, call};

/// A field with no more words than this may have one of them as its key.
const MOST_CONSTANTS: usize = 12;
const MOST_FIELDS: usize = 16;
const MOST_QUERIES: usize = 4000;
/// The most kinds of line whose order is compared.
const MOST_ORDERED: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Word,
    Number,
    List,
    Exists,
    Count,
}

/// What the sample shows of one relation.
struct Survey {
    repeats: bool,
    /// By field.
    words: Vec<Vec<Symbol>>,
    families: Vec<FxHashSet<&'static str>>,
    /// For pairs of facts in one text, a bit for each field in which they agree.
    agreements: FxHashSet<u32>,
}

#[derive(Clone)]
struct Key {
    field: usize,
    expr: Expr,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Constant,
    /// A word or a number of the move's own, by its place among the keys.
    Word(usize),
    Number(usize),
    /// What another query gave: one word, or a list of them.
    Link,
    Links,
}

pub struct Joins<'a> {
    enumerator: &'a Enumerator<'a>,
    surveys: Vec<Survey>,
}

fn family(word: &Value) -> &'static str {
    stem(word.as_str())
}

impl<'a> Joins<'a> {
    pub fn new(enumerator: &'a Enumerator<'a>) -> Self {
        let states = enumerator.sample.examples.iter().map(|it| it.state);
        let states = states.unique_by(|state| std::ptr::from_ref(*state)).collect_vec();
        let survey = |relation: usize| {
            let words = |field: usize| {
                // The end of a long history has its like.
                let rows =
                    states.iter().flat_map(|state| state.rows(relation).iter().rev().take(64));
                let words: FxHashSet<_> =
                    rows.flat_map(|row| row[field].members()).map(|it| *it.symbol()).collect();
                words.into_iter().sorted().collect_vec()
            };
            let fields = enumerator.parser.relations[relation].sketch.len() - 1;
            let words = (0..fields.min(MOST_FIELDS)).map(words).collect_vec();
            let families =
                words.iter().map(|all| all.iter().map(|it| stem(it.as_str())).collect()).collect();
            let pairs = states
                .iter()
                .take(32)
                .flat_map(|it| it.rows(relation).iter().take(32).tuple_combinations());
            let agreement = |(a, b): (&Vec<Value>, &Vec<Value>)| {
                let alike = (0..words.len())
                    .filter(|&at| a[at].members().iter().any(|it| b[at].members().contains(it)));
                alike.map(|field| 1 << field).sum()
            };
            let agreements = pairs.map(agreement).collect();
            Survey {
                repeats: states.iter().any(|state| state.rows(relation).len() > 1),
                words,
                families,
                agreements,
            }
        };
        use rayon::prelude::*;
        Self {
            enumerator,
            surveys: (0..enumerator.parser.relations.len()).into_par_iter().map(survey).collect(),
        }
    }

    /// The families of the words that a term often holds in legal moves.
    fn families(&self, term: &Term) -> Vec<&'static str> {
        let words = term.column.iter().take(self.enumerator.sample.legal).flat_map(Value::members);
        words.filter(|word| !word.as_str().is_empty()).map(family).unique().collect()
    }

    /// With `links`, each query has just one of those among its keys.
    pub fn queries(&self, wanted: Wanted, keys: &[Term], links: &[Term]) -> Vec<Expr> {
        let own = keys.iter().enumerate().map(|(at, term)| {
            let is_number = term.column.iter().all(|it| it.as_str().parse::<i64>().is_ok());
            let is_token = term.expr.uses_move();
            (term, if is_number && is_token { Origin::Number(at) } else { Origin::Word(at) })
        });
        let linked = links.iter().map(|term| {
            (
                term,
                if let Some(Value::List(_)) = term.column.first() {
                    Origin::Links
                } else {
                    Origin::Link
                },
            )
        });
        let terms = own
            .chain(linked)
            .map(|(term, origin)| (term, origin, self.families(term)))
            .collect_vec();
        let mut queries = Vec::new();
        for (relation, survey) in self.surveys.iter().enumerate() {
            let parser = self.enumerator.parser;
            let kinds = &parser.relations[relation].fields;
            let is_log = parser.keeps_history || kinds.contains(&FieldKind::Line);
            let options = (0..survey.words.len()).flat_map(|field| {
                let fitting = terms.iter().filter(move |it| it.2.iter().any(|it| survey.families[field].contains(it)));
                let keys = fitting.map(move |(term, origin, _)| Key { field, expr: term.expr.clone(), origin: *origin });
                keys.chain(survey.constants(field, kinds[field]).filter(move |key| {
                    parser.is_thorough && !matches!(&key.expr, Expr::Constant(word) if parser.objects.has(word.as_str()))
                }))
            });
            let options = options.collect_vec();
            for keys in keyings(&options, wanted, !links.is_empty()) {
                let is_free = |field: &usize| keys.iter().all(|key| key.field != *field);
                let free = (0..survey.words.len()).filter(is_free);
                let is_named = keys
                    .iter()
                    .all(|key| !matches!(key.origin, Origin::Number(_) | Origin::Constant));
                // Outside a log, which of several facts comes last means nothing.
                let has_last = is_log || survey.is_keyed_by(&keys);
                let pick = |field: usize| match (wanted, kinds[field]) {
                    (Wanted::Word | Wanted::Number, _) if !has_last => Vec::new(),
                    (Wanted::List, FieldKind::List) if !has_last => vec![Pick::All(field)],
                    _ if !survey.repeats && !is_named => Vec::new(),
                    (Wanted::Word, FieldKind::Word) | (Wanted::Number, FieldKind::Number) => {
                        vec![Pick::Last(field)]
                    }
                    (Wanted::List, FieldKind::List) if survey.repeats => {
                        vec![Pick::Last(field), Pick::All(field)]
                    }
                    (Wanted::List, FieldKind::List) => vec![Pick::Last(field)],
                    (Wanted::List, FieldKind::Word) => vec![Pick::All(field)],
                    (Wanted::List, FieldKind::Number) if survey.repeats => vec![Pick::All(field)],
                    _ => Vec::new(),
                };
                let picks = match wanted {
                    Wanted::Exists => vec![Pick::Exists],
                    Wanted::Count => Vec::from_iter(survey.repeats.then_some(Pick::Count)),
                    _ => free.flat_map(pick).collect(),
                };
                queries.extend(picks.into_iter().filter_map(|pick| query(relation, &keys, pick)));
            }
        }
        let numbered = |it: Expr| if wanted == Wanted::Number { call!(NUMBER, it) } else { it };
        queries
            .into_iter()
            .map(numbered)
            .sorted_by_cached_key(Expr::cost)
            .take(MOST_QUERIES)
            .collect()
    }

    /// All that can be reached from each start, along a relation between things of one family.
    pub fn closures(&self, starts: &[Term]) -> Vec<Expr> {
        let mut closures = Vec::new();
        for (start, (relation, survey)) in iproduct!(starts, self.surveys.iter().enumerate()) {
            let families = self.families(start);
            let fits = |field: &usize| {
                families.iter().any(|it| !it.is_empty() && survey.families[*field].contains(it))
            };
            for (a, b) in (0..survey.words.len()).filter(fits).tuple_combinations() {
                let step = |(from, to): (usize, usize)| {
                    Expr::Query(
                        Query { relation, keyed: 1 << from, pick: Pick::All(to) },
                        vec![Expr::Variable(0)],
                    )
                };
                let both = Expr::For(
                    Binder::Gather,
                    vec![Expr::List([(a, b), (b, a)].map(step).into()), Expr::Variable(0)],
                );
                let from = match start.column.first() {
                    Some(Value::List(_)) => start.expr.clone(),
                    _ => Expr::List(vec![start.expr.clone()]),
                };
                let steps = [step((a, b)), step((b, a)), both];
                closures
                    .extend(steps.map(|step| Expr::For(Binder::Closure, vec![from.clone(), step])));
            }
        }
        closures
    }

    /// Which of two kinds of line came last.
    pub fn orders(&self) -> Vec<Expr> {
        let relations =
            self.enumerator.parser.relations.iter().enumerate().filter(|it| it.1.recurs);
        let places = relations.filter_map(|(relation, it)| {
            let pick = Pick::Last(it.fields.iter().position(|kind| *kind == FieldKind::Line)?);
            Some(call!(NUMBER, Expr::Query(Query { relation, keyed: 0, pick }, Vec::new())))
        });
        let places = places.take(MOST_ORDERED).collect_vec();
        places.iter().tuple_combinations().map(|(a, b)| call!(OVER, a, b)).collect()
    }
}

impl Survey {
    /// Whether no two facts of a text have had the same keys.
    fn is_keyed_by(&self, keys: &[Key]) -> bool {
        let keyed: u32 = keys.iter().map(|key| 1 << key.field).sum();
        self.agreements.iter().all(|fields| fields & keyed != keyed)
    }

    /// The keys that are one of a field's few words. Of many, a numbered one is of one deal only.
    fn constants(&self, field: usize, kind: FieldKind) -> impl Iterator<Item = Key> {
        let words = &self.words[field];
        let is_few = match kind {
            FieldKind::Number => field == 0 && words.len() <= 4 && self.words.len() > 1,
            _ if words.iter().any(|it| stem(it.as_str()) != it.as_str()) => words.len() <= 3,
            _ => words.len() <= MOST_CONSTANTS,
        };
        let words = words.iter().filter(move |_| is_few && self.repeats && words.len() > 1);
        words.map(move |word| Key { field, expr: Expr::constant(*word), origin: Origin::Constant })
    }
}

/// The sets of keys worth trying, the largest first.
fn keyings(options: &[Key], wanted: Wanted, is_linked: bool) -> Vec<Vec<Key>> {
    let is_link = |key: &Key| matches!(key.origin, Origin::Link | Origin::Links);
    let is_test = matches!(wanted, Wanted::Exists | Wanted::Count);
    let most = if is_linked { 2 } else { 2 + usize::from(wanted == Wanted::Exists) };
    let (mut all, mut done) = (vec![Vec::<Key>::new()], 0);
    while let Some(keys) = all.get(done).filter(|_| all.len() < 8 * MOST_QUERIES).cloned() {
        done += 1;
        let may_follow = |new: &&Key| {
            let is_apart = keys.iter().all(|old| {
                old.field < new.field
                    && (old.origin != new.origin)
                    && !(is_link(old) && is_link(new))
            });
            // Numbers are printed in the order in which they are played, however many there are.
            let last_number = keys.iter().rfind(|it| matches!(it.origin, Origin::Number(_)));
            is_apart
                && match (new.origin, last_number) {
                    (Origin::Number(at), Some(last)) => {
                        is_test
                            && last.field + 1 == new.field
                            && last.origin == Origin::Number(at.wrapping_sub(1))
                    }
                    (Origin::Number(_), None) => keys.len() < most && (is_test || new.field < 2),
                    _ => keys.len() < most,
                }
        };
        let longer = options
            .iter()
            .filter(may_follow)
            .map(|new| [&keys[..], std::slice::from_ref(new)].concat());
        all.extend(longer.collect_vec());
    }
    all.into_iter().rev().filter(|keys| keys.iter().any(is_link) == is_linked).collect()
}

/// The query, put once for each word if a key is a list.
fn query(relation: usize, keys: &[Key], pick: Pick) -> Option<Expr> {
    let keyed = keys.iter().map(|key| 1 << key.field).sum();
    let list = keys.iter().find(|key| key.origin == Origin::Links);
    let operand =
        |key: &Key| if key.origin == Origin::Links { Expr::Variable(0) } else { key.expr.clone() };
    let query = Expr::Query(Query { relation, keyed, pick }, keys.iter().map(operand).collect());
    let binder = match (list, pick) {
        (None, _) => return Some(query),
        (_, Pick::Exists) => Binder::Any,
        (_, Pick::All(_)) => Binder::Gather,
        _ => return None,
    };
    Some(Expr::For(binder, vec![list?.expr.clone(), query]))
}
