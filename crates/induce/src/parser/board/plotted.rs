//! A board that is never drawn, plotted from the coordinates that facts give.
//!
//! Any two numbers about one thing may be coordinates. They are if moves point at them, and then so
//! are the numbers with the same labels, and bare pairs.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::{Board, BoardCode, BoardParser, Rows};
use crate::parser::{FieldKind, Page, Parser, Relation};
use crate::rule::Symbol;

const BLANK: &str = ".";
const LONGEST_SIDE: i32 = 100;
/// The most pairs of numbers that are tried as coordinates.
const MOST_PAIRS: usize = 60;

/// One number of a relation's facts.
#[derive(Clone)]
struct Source {
    relation: Relation,
    field: usize,
    /// The field that names what the number is about. With none, that is called `title`.
    subject: Option<usize>,
    title: Symbol,
    /// The only subject that counts, where one relation gives several amounts.
    only: Option<Symbol>,
    /// The word before the number, if it has one of its own.
    label: String,
    /// Which of two, where each thing has a list of two numbers.
    half: Option<usize>,
}

#[derive(Clone)]
enum Side {
    Fixed(i32),
    Told(Box<Source>),
}

#[derive(Clone)]
struct Plotted {
    /// What gives rows, and what gives columns.
    axes: [Vec<Source>; 2],
    size: [Side; 2],
    first: i32,
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    words.map(str::to_lowercase).collect()
}

impl Source {
    fn read(&self, page: &Page) -> Vec<(Symbol, i32)> {
        let facts = self.relation.parser.read(page).into_iter();
        let facts =
            facts.skip(self.half.unwrap_or(0)).step_by(1 + usize::from(self.half.is_some()));
        let told = facts.filter_map(|fact| {
            let text = fact[self.field].as_str();
            let is_short = text.trim_start_matches('-').len() < 4 && !text.starts_with('+');
            let name = self.subject.map_or(self.title, |at| *fact[at].symbol());
            Some((name, text.parse().ok().filter(|_| is_short)?))
        });
        told.filter(|it| self.only.is_none_or(|only| only == it.0)).collect()
    }

    fn python(&self, text: &str) -> String {
        let facts = self.relation.parser.python().replacen(", ", &format!("({text}, "), 1);
        let half = self.half.map(|it| format!("[{it}::2]")).unwrap_or_default();
        let name = self.subject.map_or(format!("{:?}", self.title), |it| it.to_string());
        let only = self.only.map(|it| format!(", only={it:?}")).unwrap_or_default();
        format!("told({facts}){half}, {name}, {}{only})", self.field)
    }

    fn all(relation: &Relation, pages: &[&Page]) -> Vec<Self> {
        let said = pages.iter().map(|page| relation.parser.read(page)).collect_vec();
        let variety = |&at: &usize| said.iter().flatten().map(|it| &it[at]).unique().count();
        let having = |kind| relation.fields.iter().positions(move |it| *it == kind);
        let subject = having(FieldKind::Word).rev().max_by_key(variety);
        let is_two = |facts: &Vec<Vec<_>>| {
            let counts = facts.iter().map(|it| subject.map(|at| &it[at])).counts();
            counts.values().all(|&it| it == 2)
        };
        let is_list = having(FieldKind::Number).count() == 1 && said.iter().all(is_two);
        let halves = if is_list { vec![Some(0), Some(1)] } else { vec![None] };
        let source = |(field, half): (usize, Option<usize>)| {
            let label = words(&relation.sketch[field]).pop().filter(|_| half.is_none());
            let (relation, label) = (relation.clone(), label.unwrap_or_default());
            Self { relation, field, subject, title: Symbol::default(), only: None, label, half }
        };
        iproduct!(having(FieldKind::Number), halves).map(source).collect()
    }

    /// Those of its amounts that every page gives once.
    fn lone(&self, pages: &[&Page]) -> Vec<Self> {
        let names = pages.iter().take(1).flat_map(|page| self.read(page)).map(|it| it.0);
        let each = names.map(|name| Self { only: self.subject.map(|_| name), ..self.clone() });
        each.take(4).filter(|it| pages.iter().all(|page| it.read(page).len() == 1)).collect()
    }

    /// What the thing is called whose row this is: the last words before it, but for an axis's label.
    fn titled(&self, column: &Self) -> Symbol {
        let words = words(&self.relation.sketch[0]).into_iter();
        let title = words.dropping_back(usize::from(!column.label.is_empty())).tail(2).join("_");
        Symbol::new(if title.is_empty() { "#" } else { &title })
    }

    /// Whether `next` is the second number of a pair that has no label of its own.
    fn pairs_with(&self, next: &Self) -> bool {
        let is_next = self.field + 1 == next.field;
        Arc::ptr_eq(&self.relation.parser, &next.relation.parser)
            && next.label.is_empty()
            && (is_next && !next.relation.sketch[next.field].contains([')', ']'])
                || (self.half, next.half) == (Some(0), Some(1)))
    }
}

/// The board whose coordinates get the best `score`, if any gets one.
pub fn propose(
    relations: &[Relation],
    pages: &[&Page],
    score: impl Fn(&Board) -> Option<f64> + Sync,
) -> Option<Board> {
    use rayon::prelude::*;
    let sources = relations.iter().flat_map(|it| Source::all(it, pages)).collect_vec();
    let told = sources.iter().map(|it| pages.iter().map(|page| it.read(page)).collect_vec());
    let told = told.collect_vec();
    let span = |at: usize| told[at].iter().flatten().map(|it| it.1).minmax().into_option();
    let is_axis =
        |&at: &usize| span(at).is_some_and(|(low, high)| (2..LONGEST_SIDE).contains(&(high - low)));
    let names = |at: usize, page: usize| told[at][page].iter().map(|it| it.0).collect_vec();
    // Two lone numbers, such as `x: 1` and `y: 2`, are about one thing whatever they are called.
    let is_lone =
        |at: usize| sources[at].subject.is_none() && told[at].iter().all(|it| it.len() == 1);
    // Labelled coordinates come in the order that bare ones do.
    let text = words(pages.first()?.plain());
    let place = |at: usize| text.iter().rposition(|word| *word == sources[at].label);
    let is_pair = |&(a, b): &(usize, usize)| {
        let is_shared = |page| names(a, page).iter().all(|it| names(b, page).contains(it));
        sources[a].pairs_with(&sources[b])
            || place(a).is_some_and(|first| Some(first) < place(b))
                && (is_lone(a) && is_lone(b) || (0..pages.len()).all(is_shared))
    };
    let axes = (0..sources.len()).filter(is_axis).collect_vec();
    let pairs = iproduct!(axes.clone(), axes).filter(is_pair);
    let pairs = pairs.sorted_by_key(|it| it.0.abs_diff(it.1)).take(MOST_PAIRS).collect_vec();
    let plotted = |pairs: &[(usize, usize)], lone: &[Source]| {
        let axes = [0, 1].map(|axis| {
            let each = pairs.iter().unique_by(|it| [it.0, it.1][axis]).map(|&(a, b)| Source {
                title: sources[a].titled(&sources[b]),
                ..sources[[a, b][axis]].clone()
            });
            each.collect()
        });
        Arc::new(Plotted::around(axes, lone, pages)) as Board
    };
    let scored = pairs.par_iter().filter_map(|&pair| Some((score(&plotted(&[pair], &[]))?, pair)));
    let (_, (row, column)) =
        scored.collect::<Vec<_>>().into_iter().rev().max_by(|a, b| a.0.total_cmp(&b.0))?;

    let labels = |a: usize, b: usize| (&sources[a].label, &sources[b].label);
    let is_kin = |&(a, b): &(usize, usize)| {
        let is_near = |(it, mover)| span(it).zip(span(mover)).is_some_and(|(a, b)| a.1 <= 2 * b.1);
        let is_size = is_lone(a) && span(a).zip(span(row)).is_some_and(|(a, b)| a.0 > b.1);
        let is_alike = labels(a, b) == labels(row, column)
            && !sources[b].label.is_empty()
            && (sources[a].subject.is_some()
                || sources[a].titled(&sources[b]) == sources[b].titled(&sources[b]));
        (a, b) != (row, column)
            && told[a].iter().map(Vec::len).eq(told[b].iter().map(Vec::len))
            && [(a, row), (b, column)].into_iter().all(is_near)
            && (is_alike || sources[a].pairs_with(&sources[b]) && !is_size)
    };
    let points = |&(a, b): &(usize, usize)| {
        let pages = told[a].iter().zip(&told[b]).enumerate();
        let each = pages.flat_map(|(page, (rows, columns))| {
            rows.iter().zip(columns).map(move |(row, column)| (page, row.1, column.1))
        });
        each.collect::<HashSet<_>>()
    };
    let kin = iproduct!(0..sources.len(), 0..sources.len()).filter(is_kin).collect_vec();
    // Several kinds of line may tell of the same things, and the fullest is enough.
    let mut kept: Vec<(_, HashSet<_>)> = Vec::new();
    for (pair, own) in
        kin.iter().map(|it| (*it, points(it))).sorted_by_key(|it| Reverse(it.1.len()))
    {
        if !kept.iter().any(|it| own.is_subset(&it.1)) {
            kept.push((pair, own));
        }
    }
    // What moves is plotted last, on top of what it stands on.
    let all = kept.into_iter().map(|it| it.0).sorted().chain([(row, column)]);
    let lone = sources.iter().flat_map(|it| it.lone(pages));
    Some(plotted(&all.collect_vec(), &lone.collect_vec()))
}

impl Plotted {
    /// Each side is the `lone` number that bounds its coordinates most closely, or the longest seen.
    fn around(axes: [Vec<Source>; 2], lone: &[Source], pages: &[&Page]) -> Self {
        let numbers = |axis: &[Source], page: &Page| {
            axis.iter().flat_map(|it| it.read(page)).map(|it| it.1).collect_vec()
        };
        let all = iproduct!(&axes, pages).flat_map(|(axis, page)| numbers(axis, page));
        let first = all.min().unwrap_or(0);
        let size = axes.each_ref().map(|axis| {
            let needed = pages.iter().map(|it| numbers(axis, it).into_iter().max().unwrap_or(0));
            let needed = needed.map(|it| it - first + 1).collect_vec();
            let longest = needed.iter().copied().max().unwrap_or(0);
            let slack = |side: &Source| {
                let slacks = pages.iter().zip(&needed).map(|(page, it)| side.read(page)[0].1 - it);
                slacks.map(|it| (it >= 0).then_some(it)).sum::<Option<i32>>()
            };
            let fixed: i32 = needed.iter().map(|it| longest - it).sum();
            let sides =
                lone.iter().filter_map(|it| Some((slack(it)?, it))).filter(|it| it.0 < fixed);
            let closest = sides.min_by_key(|it| it.0);
            closest.map_or(Side::Fixed(longest), |it| Side::Told(Box::new(it.1.clone())))
        });
        Self { axes, size, first }
    }
}

impl Parser for Plotted {
    type Field = Symbol;

    fn read(&self, page: &Page) -> Rows {
        let size = self.size.each_ref().map(|side| match side {
            Side::Fixed(length) => Some(*length),
            Side::Told(source) => source.read(page).last().map(|it| it.1),
        });
        let [Some(height), Some(width)] = size.map(|it| Some(it?.clamp(0, LONGEST_SIDE) as usize))
        else {
            return Rows::new();
        };
        let mut cells = vec![vec![Symbol::new(BLANK); width]; height];
        let axes =
            self.axes.each_ref().map(|it| it.iter().flat_map(|it| it.read(page)).collect_vec());
        for name in axes[0].iter().map(|it| it.0).unique() {
            let [rows, columns] = axes.each_ref().map(|axis| {
                axis.iter().filter(move |it| it.0 == name).map(|it| (it.1 - self.first) as usize)
            });
            for (row, column) in rows.zip(columns).unique() {
                let Some(cell) = cells.get_mut(row).and_then(|it| it.get_mut(column)) else {
                    continue;
                };
                *cell = match cell.as_str() {
                    BLANK => name,
                    under => Symbol::new(&format!("{under} ~{}", name.as_str())),
                };
            }
        }
        cells
    }
}

impl BoardParser for Plotted {
    fn drawings(&self, page: &Page) -> Vec<Rows> {
        vec![self.read(page)]
    }

    fn is_row(&self, _: &str) -> bool {
        false
    }

    fn python(&self, _: &[(&Page, Option<&str>)], text: &str) -> BoardCode {
        let axes =
            self.axes.iter().map(|axis| axis.iter().map(|it| it.python(text)).join("\n        + "));
        let size = self.size.iter().map(|side| match side {
            Side::Fixed(length) => format!(r#"[("", {length})]"#),
            Side::Told(source) => source.python(text),
        });
        let operands = axes.chain(size).chain([self.first.to_string()]).join(",\n        ");
        BoardCode::listing(
            &format!("plot(\n        {operands},\n    )"),
            "the size of the map".into(),
        )
    }
}
