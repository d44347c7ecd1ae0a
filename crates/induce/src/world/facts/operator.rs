//! Learning one kind of move as an operator, from the most specific start: it needs all that held
//! before every move of its kind, and adds or deletes what accounts for the changes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use harnesser_base::seed;
use itertools::Itertools;
use rayon::prelude::*;

use super::{Fact, Facts, History, rows, words};
use crate::parser::State;
use crate::practice::Practice;
use crate::rule::{Expr, Pick, Query, Symbol};
use crate::statistics::spread;

/// Candidates come from a few steps, and are tested on all.
const SOURCES: usize = 40;
const MOST_REFERENCES: usize = 3;
const NEAR_MISSES: usize = 100;

/// A move that was played.
#[derive(Clone)]
pub struct Step<'a> {
    pub state: &'a State<'a>,
    pub kind: usize,
    /// The move's arguments, and then what its references stand for.
    pub words: Vec<Symbol>,
    pub before: &'a Facts,
    /// The game does not show what follows the last move.
    pub after: Option<&'a Facts>,
}

/// A fact with an argument or a constant in each field.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Atom {
    pub relation: usize,
    pub terms: Vec<Expr>,
}

#[derive(Clone)]
pub struct Operator {
    pub kind: usize,
    /// Each brings in one more argument, which the move does not name: where the mover is, say.
    pub references: Vec<Atom>,
    pub needs: Vec<Atom>,
    pub forbids: Vec<Atom>,
    /// The arguments that no need speaks of, each with a list that it comes from.
    pub ranges: Vec<(usize, Expr)>,
    pub adds: Vec<Atom>,
    pub deletes: Vec<Atom>,
}

impl Operator {
    /// One for each kind of move that was played. `fluents` are the relations that change.
    pub(super) fn learn_all(
        practice: &Practice<'_>,
        played: &[History<'_>],
        fluents: &BTreeSet<usize>,
    ) -> Vec<Self> {
        let steps =
            played.iter().flat_map(History::steps).sorted_by_key(|it| it.kind).collect_vec();
        let names = steps.iter().flat_map(|it| it.words.clone()).collect();
        let kinds = steps.chunk_by(|a, b| a.kind == b.kind).collect_vec();
        kinds.into_par_iter().map(|steps| Self::learn(practice, steps, fluents, &names)).collect()
    }

    /// `names` are the words that moves have named.
    fn learn(
        practice: &Practice<'_>,
        steps: &[Step<'_>],
        fluents: &BTreeSet<usize>,
        names: &BTreeSet<Symbol>,
    ) -> Self {
        let (kind, arity) = (steps[0].kind, steps[0].words.len());
        let (mut steps, mut references) = (steps.to_vec(), Vec::new());
        let mut effects = Effects::learn(&steps, names);
        while references.len() < MOST_REFERENCES
            && let Some((reference, longer, better)) = best_reference(&steps, &effects, names)
        {
            references.push(reference);
            (steps, effects) = (longer, better);
        }

        let first = &steps[0];
        let held = first.before.iter().flat_map(|fact| liftings(fact, &first.words, names));
        let held =
            held.filter(|it| it.arguments().next().is_some() || fluents.contains(&it.relation));
        let needs = held.filter(|atom| steps.iter().all(|it| atom.holds(it.before, &it.words)));
        // Parsers overlap, so one fact may be there in several forms.
        let cases =
            |atom: &Atom| spread(&steps, SOURCES).map(|it| atom.cases(it.before)).collect_vec();
        let needs = references.iter().cloned().chain(needs.sorted_by_key(|it| it.terms.len()));
        let needs = needs
            .unique_by(|it| (cases(it), it.arguments().next().is_none().then(|| it.clone())))
            .collect_vec();
        let free = (0..arity).filter(|at| !needs.iter().flat_map(Atom::arguments).contains(at));
        let ranges = free.map(|at| (at, range(at, &steps))).collect();
        let Effects { adds, deletes, .. } = effects;
        let own = Self { kind, references, needs, forbids: Vec::new(), ranges, adds, deletes };
        Self { forbids: own.forbidden(practice, &steps, names), ..own }
    }

    /// The facts after a move, unless the operator does not allow it.
    pub fn apply(&self, before: &Facts, arguments: &[Symbol]) -> Option<Facts> {
        let words = self.allowed(before, arguments)?;
        let mut after = before.clone();
        for atom in &self.deletes {
            after.remove(&atom.ground(&words));
        }
        after.extend(self.adds.iter().map(|atom| atom.ground(&words)));
        Some(after)
    }

    /// The arguments and what the references stand for, if the move is allowed.
    fn allowed(&self, before: &Facts, arguments: &[Symbol]) -> Option<Vec<Symbol>> {
        let mut words = arguments.to_vec();
        for reference in &self.references {
            words.push(reference.resolve(before, &words)?);
        }
        let holds = |atom: &Atom| atom.holds(before, &words);
        (self.needs.iter().all(holds) && !self.forbids.iter().any(holds)).then_some(words)
    }

    /// The atoms that account for the moves that have all they need, and that the rule refuses.
    fn forbidden(
        &self,
        practice: &Practice<'_>,
        steps: &[Step<'_>],
        names: &BTreeSet<Symbol>,
    ) -> Vec<Atom> {
        let (rule, rng) = (&practice.rules[self.kind], &mut seed::rng(0, "near misses", 0));
        let mut refused = Vec::new();
        for Step { state, before, .. } in spread(steps, SOURCES) {
            let drawn = rule.draw(state, self.kind, NEAR_MISSES, 0.0, rng).into_iter();
            let drawn = drawn.filter(|choice| !rule.allows(state, &choice.1));
            let allowed = drawn.filter_map(|choice| self.allowed(before, &words(state, &choice)));
            refused.extend(allowed.map(|words| (*before, words)));
        }
        let candidates = spread(&refused, SOURCES)
            .flat_map(|(before, words)| before.iter().flat_map(|it| liftings(it, words, names)));
        let candidates = candidates.unique();
        let never_met =
            candidates.filter(|atom| !steps.iter().any(|it| atom.holds(it.before, &it.words)));
        cover(never_met.collect(), &mut refused, |atom, (before, words)| atom.holds(before, words))
    }
}

struct Effects {
    adds: Vec<Atom>,
    deletes: Vec<Atom>,
    /// How many changes of a fact they do not account for.
    missed: usize,
}

impl Effects {
    fn learn(steps: &[Step<'_>], names: &BTreeSet<Symbol>) -> Self {
        let steps = steps.iter().filter_map(|it| Some((&it.words[..], it.before, it.after?)));
        let mut missed = 0;
        let mut explain = |mut changes: Vec<(&[Symbol], &Fact)>,
                           is_sound: &dyn Fn(&Atom) -> bool| {
            let lifted = changes.iter().flat_map(|(words, fact)| liftings(fact, words, names));
            let sound = lifted.unique().filter(|atom| is_sound(atom)).collect();
            let atoms =
                cover(sound, &mut changes, |atom, (words, fact)| atom.ground(words) == **fact);
            missed += changes.len();
            atoms
        };
        let added = steps.clone().flat_map(|(words, before, after)| {
            after.difference(before).map(move |fact| (words, fact))
        });
        let adds = explain(added.collect(), &|atom| steps.clone().all(|it| atom.holds(it.2, it.0)));
        let deleted = steps.clone().flat_map(|(words, before, after)| {
            before.difference(after).map(move |fact| (words, fact))
        });
        // What is both deleted and added stays.
        let deletes = explain(deleted.collect(), &|atom| {
            steps.clone().all(|(words, _, after)| {
                !atom.holds(after, words)
                    || adds.iter().any(|it| it.ground(words) == atom.ground(words))
            })
        });
        Self { adds, deletes, missed }
    }
}

/// The reference that accounts for most of what `effects` miss, with the steps and effects it gives.
fn best_reference<'a>(
    steps: &[Step<'a>],
    effects: &Effects,
    names: &BTreeSet<Symbol>,
) -> Option<(Atom, Vec<Step<'a>>, Effects)> {
    let first = steps.first().filter(|_| effects.missed > 0)?;
    let open = Expr::Argument(first.words.len());
    let candidates = first.before.iter().flat_map(|fact| {
        let with = |&word: &Symbol| liftings(fact, &[&first.words[..], &[word]].concat(), names);
        fact.1.iter().flat_map(with).collect_vec()
    });
    let candidates = candidates.filter(|it| it.terms.contains(&open)).unique();
    let tried = candidates.filter_map(|reference| {
        let lengthened = |step: &Step<'a>| {
            let word = reference.resolve(step.before, &step.words)?;
            Some(Step { words: [&step.words[..], &[word]].concat(), ..step.clone() })
        };
        let longer: Vec<_> = steps.iter().map(lengthened).collect::<Option<_>>()?;
        let better = Effects::learn(&longer, names);
        Some((reference, longer, better))
    });
    tried.filter(|it| it.2.missed < effects.missed).min_by_key(|it| it.2.missed)
}

/// A list that has always held argument `at`: the shortest field whose words no move changes, or
/// else the words that the argument has been.
fn range(at: usize, steps: &[Step<'_>]) -> Expr {
    let column = |facts: &Facts, (relation, field): (usize, usize)| {
        rows(facts, relation).map(|row| row[field]).collect::<BTreeSet<_>>()
    };
    let fields = steps[0].before.iter().flat_map(|it| (0..it.1.len()).map(|field| (it.0, field)));
    let fields = fields.unique().sorted_by_cached_key(|&it| column(steps[0].before, it).len());
    let mut sound = fields.filter(|&field| {
        steps.iter().all(|step| {
            let words = column(step.before, field);
            words.contains(&step.words[at])
                && step.after.is_none_or(|it| column(it, field) == words)
        })
    });
    match sound.next() {
        Some((relation, field)) => {
            Expr::Query(Query { relation, keyed: 0, pick: Pick::All(field) }, Vec::new())
        }
        None => Expr::Constant(steps.iter().map(|it| it.words[at]).unique().sorted().collect()),
    }
}

/// Takes the atom that accounts for most of `items`, again and again, and leaves those unexplained.
fn cover<T>(
    atoms: Vec<Atom>,
    items: &mut Vec<T>,
    explains: impl Fn(&Atom, &T) -> bool,
) -> Vec<Atom> {
    let mut taken = Vec::new();
    loop {
        let count = |atom: &Atom| items.iter().filter(|it| explains(atom, it)).count();
        let counted = atoms.iter().map(|atom| (count(atom), atom));
        let best = counted.min_by_key(|it| (Reverse(it.0), it.1.arguments().count()));
        let Some((_, best)) = best.filter(|it| it.0 > 0) else { return taken };
        items.retain(|it| !explains(best, it));
        taken.push(best.clone());
    }
}

/// Every atom that `fact` could be a case of. A rule is seldom about one object, so no name is a
/// constant.
fn liftings((relation, fields): &Fact, words: &[Symbol], names: &BTreeSet<Symbol>) -> Vec<Atom> {
    let terms = |word: &Symbol| {
        let arguments = words.iter().positions(|it| it == word).map(Expr::Argument);
        arguments.chain((!names.contains(word)).then(|| Expr::constant(*word))).collect_vec()
    };
    let choices = fields.iter().map(terms).multi_cartesian_product();
    choices.map(|terms| Atom { relation: *relation, terms }).collect()
}

impl Atom {
    pub fn arguments(&self) -> impl Iterator<Item = usize> + '_ {
        self.terms
            .iter()
            .filter_map(|it| if let Expr::Argument(at) = it { Some(*at) } else { None })
    }

    fn ground(&self, words: &[Symbol]) -> Fact {
        (self.relation, self.terms.iter().filter_map(|it| word(it, words)).collect())
    }

    fn holds(&self, facts: &Facts, words: &[Symbol]) -> bool {
        facts.contains(&self.ground(words))
    }

    /// The word that the argument after `words` must be, if there is just one.
    fn resolve(&self, facts: &Facts, words: &[Symbol]) -> Option<Symbol> {
        let field = self.terms.iter().position(|it| word(it, words).is_none())?;
        rows(facts, self.relation)
            .filter(|row| self.fits(row, words))
            .map(|row| row[field])
            .exactly_one()
            .ok()
    }

    /// The words for its arguments with which it holds.
    fn cases(&self, facts: &Facts) -> BTreeSet<Vec<(usize, Symbol)>> {
        let case = |row: &Vec<Symbol>| {
            let fields = self.terms.iter().zip(row).filter(|it| it.0.uses_move());
            self.arguments().zip(fields.map(|it| *it.1)).sorted().collect()
        };
        rows(facts, self.relation).filter(|row| self.fits(row, &[])).map(case).collect()
    }

    /// Any word fits an argument past those of `words`.
    fn fits(&self, row: &[Symbol], words: &[Symbol]) -> bool {
        self.terms.iter().zip(row).all(|(term, own)| word(term, words).is_none_or(|it| it == *own))
    }
}

fn word(term: &Expr, words: &[Symbol]) -> Option<Symbol> {
    match term {
        Expr::Argument(at) => words.get(*at).copied(),
        Expr::Constant(value) => Some(*value.symbol()),
        _ => unreachable!("an atom holds only arguments and constants"),
    }
}
