//! Bottom-up enumeration of the terms that a bias allows.
//!
//! Each term is run on a sample of the evidence, and of those that behave alike only the cheapest is
//! built on. Where a production has too many, the cheapest and the most telling are kept.

use std::cmp::Reverse;
use std::sync::Arc;

use harnesser_base::Stop;
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::screen::{self, Digest};
use super::syntax::{Production, productions};
use crate::learn::Example;
use crate::parser::StateParser;
use crate::rule::{Definition, Expr, Value, ops};

/// The sort that the learner gets. Nothing is built on it.
pub const TERM: &str = "Term";
/// The most terms that one production adds.
const MOST_KEPT: usize = 240;
/// How many of a production's terms are run on the whole sample.
const MOST_RUN: usize = 3_000;
/// How many tests are screened for those worth running, which is far quicker.
const MOST_SCREENED: usize = 600_000;
/// The most different words that `Its` ranges over.
const MOST_WORDS: usize = 10;

#[derive(Clone)]
pub struct Term {
    pub expr: Expr,
    /// Its value on each example of the sample.
    pub column: Vec<Value>,
}

/// Examples that terms are run on. With none, no term is dropped.
#[derive(Default)]
pub struct Sample<'a> {
    /// The legal ones first.
    pub examples: Vec<Example<'a>>,
    pub legal: usize,
    /// The legal examples of the whole evidence.
    pub all_legal: &'a [Example<'a>],
}

pub struct Enumerator<'a> {
    pub parser: &'a StateParser,
    pub kind: usize,
    pub sample: Sample<'a>,
    pub definitions: Vec<Arc<Definition>>,
    /// Once it is due, no more terms are added.
    pub stop: Stop,
    sorts: FxHashMap<&'static str, Vec<Term>>,
}

impl Term {
    /// The different words that it holds, if they are few.
    pub fn words(&self, most: usize) -> Vec<Value> {
        let words =
            self.column.iter().flat_map(Value::members).unique().take(most + 1).collect_vec();
        if words.len() > most { Vec::new() } else { words.into_iter().sorted().cloned().collect() }
    }
}

impl<'a> Enumerator<'a> {
    pub fn empty(parser: &'a StateParser, kind: usize, sample: Sample<'a>) -> Self {
        let (definitions, stop, sorts) = Default::default();
        Self { parser, kind, sample, definitions, stop, sorts }
    }

    pub fn give(&mut self, sort: &'static str, exprs: impl IntoIterator<Item = Expr>) {
        let terms = exprs.into_iter().map(|expr| self.run(expr)).collect_vec();
        self.sorts.entry(sort).or_default().extend(terms);
    }

    pub fn sort(&self, sort: &str) -> &[Term] {
        self.sorts.get(sort.trim_end_matches('2')).map_or(&[], Vec::as_slice)
    }

    pub fn terms(&self, sort: &str) -> Vec<Expr> {
        self.sort(sort).iter().map(|term| &term.expr).unique().cloned().collect()
    }

    /// Adds what the sections of `bias` with these tags allow.
    pub fn enumerate(&mut self, bias: &'static str, tags: &[&str]) {
        for (sort, production) in productions(bias, tags, self.definitions.clone()) {
            let mut new = match production {
                _ if self.stop.is_due() => return,
                Ok(Production::Template { term, holes }) => self.fill(&term, &holes, sort == TERM),
                Ok(Production::Generator { name, sorts }) => {
                    let exprs = self.generate(name, &sorts).into_par_iter();
                    let terms = exprs.filter(|_| !self.stop.is_due()).map(|it| self.run(it));
                    // Comparisons of amounts are screened so quickly that none need be left out.
                    if name == "measured" { terms.collect() } else { self.best(terms.collect()) }
                }
                Err(_) => continue,
            };
            if !self.sample.examples.is_empty() {
                new.sort_by_cached_key(|term| term.expr.cost());
                let mut known: FxHashMap<_, _> =
                    self.sort(sort).iter().rev().map(|it| (&it.column, it.expr.cost())).collect();
                let is_new = new.iter().map(|Term { expr, column }| {
                    let is_cheapest =
                        known.get(column).is_none_or(|&cost| sort == TERM && expr.cost() < cost);
                    known.entry(column).or_insert(expr.cost());
                    column.is_empty() || is_cheapest && (sort != TERM || !column.iter().all_equal())
                });
                let is_new = is_new.collect_vec();
                new = new.into_iter().zip(is_new).filter(|it| it.1).map(|it| it.0).collect();
            }
            // Where a side has one kind of piece, a cell's owner is what it holds.
            let plainly = |it: &Expr| self.plainly(it);
            new.iter_mut().for_each(|term| term.expr = plainly(&term.expr));
            self.sorts.entry(sort).or_default().extend(new);
        }
    }

    fn plainly(&self, expr: &Expr) -> Expr {
        expr.rewritten(&|part| match part {
            Expr::Call(op, cell) if **op == ops::OWNER && !self.parser.has_several_pieces() => {
                Some(Expr::Call(&ops::AT, vec![self.plainly(&cell[0])]))
            }
            _ => None,
        })
    }

    fn run(&self, expr: Expr) -> Term {
        let column = self.sample.examples.iter().map(|it| expr.value(it.state, &it.arguments));
        Term { column: column.collect(), expr }
    }

    /// The terms that come of filling the holes of `template`.
    fn fill(&self, template: &Expr, holes: &[&str], is_final: bool) -> Vec<Term> {
        let cheapest_first = |hole: &&str| {
            self.sort(hole).iter().sorted_by_cached_key(|it| it.expr.cost()).collect_vec()
        };
        let choices = holes.iter().map(cheapest_first).collect_vec();
        let made = |fillers: &[&Term], column| {
            let fill = |it: &Expr| {
                if let Expr::Argument(at) = it { Some(fillers[*at].expr.clone()) } else { None }
            };
            Term { expr: template.rewritten(&fill), column }
        };
        let value = |fillers: &[&Term], at: usize, values: &mut Vec<Value>| {
            values.clear();
            values.extend(fillers.iter().map(|filler| filler.column[at].clone()));
            template.value(self.sample.examples[at].state, values)
        };
        let column = |fillers: &[&Term]| {
            let values = &mut Vec::new();
            (0..self.sample.examples.len()).map(|at| value(fillers, at, values)).collect_vec()
        };
        if let Some(its) = holes.iter().position(|hole| *hole == "Its") {
            let pairs = choices[1 - its].par_iter().flat_map_iter(|&list| {
                list.words(MOST_WORDS).into_iter().map(move |word| {
                    let word = self.run(Expr::Constant(word));
                    let fillers = if its == 0 { [&word, list] } else { [list, &word] };
                    made(&fillers, column(&fillers))
                })
            });
            return self.best(pairs.collect());
        }

        let is_ordered = |places: &[usize]| {
            let earlier =
                |hole: &str| holes.iter().position(|it| Some(*it) == hole.strip_suffix('2'));
            holes
                .iter()
                .zip(places)
                .all(|(hole, place)| earlier(hole).is_none_or(|at| places[at] < *place))
        };
        let sizes = choices.iter().map(Vec::len).collect_vec();
        let (near, far) = (
            shrunk(&sizes, MOST_RUN),
            shrunk(&sizes, if is_final { MOST_SCREENED } else { MOST_RUN }),
        );
        let places = |mut index: usize| {
            let mut places =
                far.iter().rev().map(|size| (index % size, index /= size).0).collect_vec();
            places.reverse();
            places
        };
        let tuples =
            (0..far.iter().product()).into_par_iter().map(places).filter(|it| is_ordered(it));
        let fillers =
            |places: &[usize]| places.iter().zip(&choices).map(|(&at, all)| all[at]).collect_vec();
        // Terms about a board are few, and a rare one may matter, so all are kept.
        if self.sample.examples.is_empty()
            || is_final && !choices.iter().flatten().any(|it| it.expr.reads_facts())
        {
            return tuples.map(|places| made(&fillers(&places), Vec::new())).collect();
        }
        let digests =
            choices.iter().map(|terms| terms.iter().map(|it| Digest::of(it, self.sample.legal)));
        let digests = digests.map(Itertools::collect_vec).collect_vec();
        let costs = choices.iter().map(|terms| terms.iter().map(|it| it.expr.cost()).collect_vec());
        let costs = costs.collect_vec();
        let screened = tuples.filter_map(|places| {
            let own = places.iter().zip(&digests).map(|(&at, all)| &all[at]).collect_vec();
            let is_near = places.iter().zip(&near).all(|(place, end)| place < end);
            if let Some(holds) = screen::compared(template, &own) {
                let cost: u32 = places.iter().zip(&costs).map(|(&at, all)| all[at]).sum();
                let worth = 1000 * screen::merit(holds) / (cost + 10);
                return (is_near || worth > 0)
                    .then_some(((!is_near).then_some(Reverse(worth)), places));
            }
            let is_necessary = || {
                let (fillers, values) = (fillers(&places), &mut Vec::new());
                let mut legal = (0..self.sample.legal).map(|at| value(&fillers, at, values));
                legal.next().is_some_and(|first| {
                    matches!(first, Value::Truth(_)) && legal.all(|it| it == first)
                })
            };
            let is_wanted = !screen::is_mismatched(template, &own) && (is_near || is_necessary());
            is_wanted.then_some((None, places))
        });
        let (sure, ranked): (Vec<_>, Vec<_>) = screened.partition(|it| it.0.is_none());
        let wanted = sure.into_iter().chain(ranked.into_iter().k_smallest(4 * MOST_KEPT));
        let run = wanted.collect_vec().into_par_iter().filter_map(|(_, places)| {
            let (fillers, column) = (fillers(&places), column(&fillers(&places)));
            (!is_final || !column.iter().all_equal()).then(|| made(&fillers, column))
        });
        self.best(run.collect())
    }

    /// Of many terms, the cheapest of those that differ, and those that tell legal from illegal.
    fn best(&self, mut terms: Vec<Term>) -> Vec<Term> {
        if terms.len() <= MOST_KEPT / 2 || self.sample.examples.is_empty() {
            return terms;
        }
        terms.sort_by_cached_key(|term| term.expr.cost());
        let mut seen = FxHashSet::default();
        let mut distinct =
            (0..terms.len()).filter(|&at| seen.insert(&terms[at].column)).collect_vec();
        let rest = distinct.split_off(distinct.len().min(MOST_KEPT / 2));
        let merit = |&at: &usize| {
            let worth = self.merit(&terms[at].column) / f64::from(terms[at].expr.cost() + 10);
            Reverse((1e6 * worth) as u64)
        };
        distinct.extend(rest.into_iter().sorted_by_cached_key(merit).take(MOST_KEPT / 2));
        distinct.into_iter().map(|at| terms[at].clone()).collect()
    }

    /// The share of illegal examples outside the range of the legal ones, and something for a test
    /// that only leans one way.
    fn merit(&self, column: &[Value]) -> f64 {
        let (legal, illegal) = column.split_at(self.sample.legal);
        let share = |values: &[Value], test: &dyn Fn(&Value) -> bool| {
            values.iter().filter(|it| test(it)).count() as f64 / values.len().max(1) as f64
        };
        let Some((low @ (Value::Truth(_) | Value::Number(_)), high)) =
            legal.iter().minmax().into_option()
        else {
            return 0.0;
        };
        let is_high = |it: &Value| it >= high;
        share(illegal, &|it| it < low || it > high)
            + 0.5 * (share(legal, &is_high) - share(illegal, &is_high)).abs()
    }
}

/// `sizes` with the largest cut down until their product is at most `limit`.
fn shrunk(sizes: &[usize], limit: usize) -> Vec<usize> {
    let mut sizes = sizes.to_vec();
    while sizes.iter().product::<usize>() > limit {
        *sizes.iter_mut().max().expect("a product over one has factors") -= 1;
    }
    sizes
}
