//! Finding a short rule that allows the legal examples and none of the illegal ones.
//!
//! Several drafts are made, afresh and from the last rule's cases, and the shortest is kept.

mod bits;
mod clauses;
mod columns;
mod cover;
mod literals;
mod rough;
mod shorten;

use harnesser_base::stop::Stop;
use itertools::Itertools;
use rayon::prelude::*;

pub use self::bits::Bits;
use self::cover::{Conditions, Draft};
pub use self::literals::Literal;
use self::literals::literals;
use crate::parser::State;
use crate::rule::{Expr, Rule, Value, ops};
use crate::statistics::spread;

/// A rule with this many cases is too hard won to learn only afresh each time.
const WORTH_REVISING: usize = 3;
/// Exceptions cover less than one in this many legal examples.
const RARITY: u32 = 6;
/// A condition is no accident if chance would have had this many legal examples break it.
const EXPECTED_BREACHES: usize = 10;

#[derive(Clone)]
pub struct Example<'a> {
    pub state: &'a State<'a>,
    pub arguments: Vec<Value>,
}

impl Example<'_> {
    pub fn meets(&self, test: &Expr) -> bool {
        test.holds(self.state, &self.arguments)
    }
}

#[derive(Default)]
pub struct Examples<'a> {
    pub legal: Vec<Example<'a>>,
    pub illegal: Vec<Example<'a>>,
    /// A term, such as the piece that moves, each of whose values may have cases of its own.
    pub subject: Option<Expr>,
}

impl<'a> FromIterator<(Example<'a>, bool)> for Examples<'a> {
    fn from_iter<I: IntoIterator<Item = (Example<'a>, bool)>>(labelled: I) -> Self {
        let mut all = Self::default();
        for (example, legal) in labelled {
            if legal { &mut all.legal } else { &mut all.illegal }.push(example);
        }
        all
    }
}

impl Examples<'_> {
    /// A rule that allows no illegal example. It leaves out the legal ones that it cannot explain.
    pub fn learn(&self, terms: &[Expr], earlier: &Rule, stop: &Stop) -> Rule {
        if self.legal.is_empty() {
            return Rule::default();
        }
        let mut literals = literals(terms, self, stop);
        if self.subject.is_none() {
            literals.extend(self.table(&literals).clauses());
        }
        let table = self.table(&literals);
        let finish = |table: &Conditions<'_>, start| table.shorten(table.cover(start, stop));

        // Guards found first may be coincidences that crowd out the real conditions.
        let mut starts = vec![Draft { guards: table.guards(), cases: Vec::new() }];
        starts.extend(self.subject.is_none().then(Draft::default));
        let revises = earlier.cases.len() >= WORTH_REVISING;
        starts.extend(revises.then(|| self.revision(&table, earlier)));
        starts.extend(self.subject.as_ref().map(|_| self.by_subject(&table, stop)));
        let drafts = starts.into_par_iter().map(|start| finish(&table, start));
        let best = drafts.min_by_key(|draft| table.badness(draft)).expect("at least one");

        if let Some(rare) = revises.then(|| self.outliers(&table, earlier)).flatten() {
            let usual = Conditions { legal: table.legal.without(&rare), ..table.clone() };
            let rare = Conditions { legal: rare, ..table.clone() };
            let starts = [self.revision(&usual, earlier), self.by_subject(&usual, stop)];
            let drafts = starts.into_par_iter().map(|start| finish(&usual, start));
            let draft = drafts.min_by_key(|draft| usual.badness(draft)).expect("two drafts");
            let Draft { guards, cases } = finish(&rare, Draft::default());
            let cases = cases.iter().map(|case| [&guards[..], case].concat()).collect();
            let exceptions = Draft { guards: Vec::new(), cases };
            if usual.badness(&draft) + rare.badness(&exceptions) < table.badness(&best) {
                let cases = exceptions.cases.into_iter().map(|it| rare.confine(it, &draft.guards));
                let exceptions = Draft { guards: Vec::new(), cases: cases.collect() };
                let exceptions = spell(&literals, &exceptions).cases;
                return Rule { exceptions, ..spell(&literals, &draft) };
            }
        }
        spell(&literals, &best)
    }

    /// A rule that may allow a few of the illegal examples, if that makes it much shorter.
    pub fn learn_roughly(&self, terms: &[Expr], stop: &Stop) -> Rule {
        let literals = literals(terms, self, stop);
        let table = self.table(&literals);
        let cases = self.subjects(&table).flat_map(|(subject, own)| {
            let Draft { guards, cases } = own.rough_draft();
            cases.into_iter().map(move |case| [&[subject], &guards[..], &case].concat())
        });
        spell(&literals, &Draft { guards: Vec::new(), cases: cases.collect() })
    }

    /// The conditions that every legal example meets, less those that add nothing.
    pub fn necessities(&self, terms: &[Expr], stop: &Stop) -> Vec<Expr> {
        let literals = literals(terms, self, stop);
        spell(&literals, &Draft { guards: self.table(&literals).guards(), cases: Vec::new() })
            .guards
    }

    /// The conditions that every legal example meets, and that so many of the `others` break that
    /// this can be no accident.
    pub fn most_specific(
        &self,
        others: Vec<Example<'_>>,
        terms: &[Expr],
        stop: &Stop,
    ) -> Vec<Expr> {
        let mut all = Examples { legal: self.legal.clone(), illegal: others, subject: None };
        let mut needed =
            if self.legal.is_empty() { Vec::new() } else { all.necessities(terms, stop) };
        needed.retain(|test| {
            let (kept, broken): (Vec<_>, Vec<_>) =
                all.illegal.iter().cloned().partition(|it| it.meets(test));
            let is_telling =
                broken.len() * self.legal.len() >= EXPECTED_BREACHES * all.illegal.len();
            if is_telling {
                all.illegal = kept;
            }
            is_telling
        });
        needed
    }

    /// Every condition on `terms` that tells some examples from others, the cheapest first.
    pub fn literals(&self, terms: &[Expr], stop: &Stop) -> Vec<Literal> {
        literals(terms, self, stop)
    }

    /// Keeps about `most` examples of each label, evenly spread.
    pub fn thin(&mut self, most: usize) {
        for examples in [&mut self.legal, &mut self.illegal] {
            *examples = spread(examples, most / 3).cloned().collect();
        }
    }

    /// The rule with only those of its `most` broadest cases that are no coincidence, if any.
    pub fn main_cases(&self, rule: Rule, most: usize) -> Option<Rule> {
        let guarded = self.legal_meeting(&rule.guards);
        let breadth = |case: &Vec<Expr>| self.legal_meeting(case).shared(&guarded) as usize;
        let is_broad = |case: &Vec<Expr>| {
            breadth(case) * 20 >= self.legal.len() && breadth(case) > 2 * case.len()
        };
        let cases = rule.cases.iter().filter(|case| is_broad(case));
        let cases = cases
            .sorted_by_key(|case| std::cmp::Reverse(breadth(case)))
            .take(most)
            .cloned()
            .collect_vec();
        (!cases.is_empty()).then_some(Rule { cases, ..rule })
    }

    fn table<'a>(&self, literals: &'a [Literal]) -> Conditions<'a> {
        let all = |examples: &[Example<'_>]| examples.iter().map(|_| true).collect();
        Conditions { literals, legal: all(&self.legal), illegal: all(&self.illegal) }
    }

    /// The literal for each value of the subject, and the examples that have that value.
    fn subjects<'a>(
        &self,
        table: &Conditions<'a>,
    ) -> impl Iterator<Item = (usize, Conditions<'a>)> {
        let names_subject = |literal: &Literal| match &literal.test {
            Expr::Call(op, operands) => {
                **op == ops::EQUAL && operands.first() == self.subject.as_ref()
            }
            _ => false,
        };
        table.literals.iter().positions(names_subject).map(|subject| {
            let (legal, illegal) = (table.legal_under(&[subject]), table.illegal_under(&[subject]));
            (subject, Conditions { literals: table.literals, legal, illegal })
        })
    }

    fn by_subject(&self, table: &Conditions<'_>, stop: &Stop) -> Draft {
        let guards = table.guards();
        let cases = self.subjects(table).flat_map(|(subject, own)| {
            let draft = own.cover(Draft { guards: guards.clone(), cases: Vec::new() }, stop);
            draft.cases.into_iter().map(move |case| [&[subject], &case[..]].concat())
        });
        Draft { cases: cases.collect(), guards: guards.clone() }
    }

    fn legal_meeting(&self, tests: &[Expr]) -> Bits {
        self.legal.iter().map(|example| tests.iter().all(|test| example.meets(test))).collect()
    }

    /// A draft that groups the legal examples as `earlier` did, wherever that still works.
    fn revision(&self, table: &Conditions<'_>, earlier: &Rule) -> Draft {
        let guards = table.guards();
        let illegal = table.illegal_under(&guards);
        let groups = earlier.every_case().map(|case| self.legal_meeting(case).and(&table.legal));
        let groups = groups.filter(|group| !group.is_empty());
        Draft { guards, cases: groups.filter_map(|it| table.enclose(&it, &illegal)).collect() }
    }

    /// The few legal examples that break a condition which `earlier` put on most moves.
    fn outliers(&self, table: &Conditions<'_>, earlier: &Rule) -> Option<Bits> {
        let is_rare = |outliers: &Bits| outliers.count() * RARITY < table.legal.count();
        let is_common = |test: &&Expr| {
            let cases = earlier.cases.iter().filter(|case| case.contains(test)).count();
            earlier.guards.contains(test) || cases * 2 >= earlier.cases.len()
        };
        let common = earlier.conditions().filter(is_common).cloned();
        let kept = common.map(|test| self.legal_meeting(&[test]));
        let kept = kept.filter(|kept| is_rare(&table.legal.without(kept)));
        let outliers = table.legal.without(&kept.reduce(|a, b| a.and(&b))?);
        (!outliers.is_empty() && is_rare(&outliers)).then_some(outliers)
    }
}

/// The draft as a rule, with the conditions that are quickest to test first.
fn spell(literals: &[Literal], draft: &Draft) -> Rule {
    let tests = |indices: &Vec<usize>| {
        let quick_first = |literal: &&Literal| {
            let test = &literal.test;
            let reach = (test.looks_ahead(), test.looks_back(), test.uses_position());
            // Which piece moves settles most at a glance.
            let is_first = draft.cases.len() > WORTH_REVISING
                && reach == (false, false, true)
                && !test.uses_rest_of_move();
            (!is_first, reach, literal.cost / 2, literal.illegal.count())
        };
        let literals = indices.iter().map(|&index| &literals[index]);
        literals.sorted_by_key(quick_first).map(|literal| literal.test.clone()).collect()
    };
    let cases = draft.cases.iter().map(tests).collect();
    Rule { guards: tests(&draft.guards), cases, exceptions: Vec::new() }
}
