//! Learning what a move does to the board: a short list of "these cells become that, when".

use harnesser_base::stop::Stop;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use crate::learn::{Example, Examples};
use crate::parser::{Grid, State};
use crate::rule::{Cell, Expr, Rule, Symbol, Value};

const MOST_EFFECTS: usize = 10;
/// How many of the likeliest effects have a condition learned for them, at each step.
const SHORTLIST: usize = 5;
/// A condition of more cases is a list of coincidences.
const MOST_CASES: usize = 3;
/// What each part of an effect must put right, in cells.
const PRICE: usize = 2;
const MOST_EXAMPLES: usize = 1_500;
/// Chance may undo one in this many of the cells that an effect puts right.
const CHANCE: usize = 4;

/// `becomes` and `when` have what changes as one more argument, after the move's.
#[derive(Clone)]
pub struct Effect {
    pub place: Expr,
    pub becomes: Expr,
    pub when: Option<Expr>,
    pub reach: Reach,
}

/// What an effect's place is.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Cell,
    /// A list of cells, each of which changes on its own.
    Cells,
    /// A list of lines, each of which becomes a list of symbols.
    Lines,
}

/// What the effects of one kind of move are put together from.
pub struct Vocabulary {
    pub places: Vec<Expr>,
    pub values: Vec<Expr>,
    pub conditions: Vec<Expr>,
    pub lines: Vec<Expr>,
    pub fillings: Vec<Expr>,
}

/// A move that was played, and the board that followed.
pub struct Transition<'a> {
    pub before: Example<'a>,
    pub after: &'a Grid,
}

/// The cells that `effects` write to, in order. All of them look at the board before the move.
pub fn changes(effects: &[Effect], state: &State<'_>, arguments: &[Value]) -> Vec<(Cell, Symbol)> {
    let mut written = Vec::new();
    for effect in effects {
        effect.visit(state, arguments, |cell, symbol, _| written.push((cell, symbol)));
    }
    written
}

impl Effect {
    fn visit(
        &self,
        state: &State<'_>,
        arguments: &[Value],
        mut write: impl FnMut(Cell, Symbol, &[Value]),
    ) {
        let place = self.place.value(state, arguments);
        let mut arguments = [arguments, &[false.into()]].concat();
        for spot in place.members() {
            *arguments.last_mut().expect("it has just been added") = spot.clone();
            if self.reach != Reach::Lines && !state.grid.has(spot.cell()) {
                continue;
            }
            let new = self.becomes.value(state, &arguments);
            let applies = || self.when.as_ref().is_none_or(|when| when.holds(state, &arguments));
            for (cell, symbol) in spot.members().iter().zip(new.members()) {
                if *symbol.symbol() != Symbol::OFF_BOARD && applies() {
                    write(cell.cell(), *symbol.symbol(), &arguments);
                }
            }
        }
    }

    fn price(&self) -> usize {
        let parts = [&self.place, &self.becomes].into_iter().chain(&self.when);
        PRICE + parts.map(|part| part.cost() as usize).sum::<usize>()
    }
}

/// Adds the effect that puts most right until none pays for itself.
pub fn learn(transitions: &[Transition<'_>], vocabulary: &Vocabulary, stop: &Stop) -> Vec<Effect> {
    let Some(Transition { before: first, .. }) = transitions.first() else { return Vec::new() };
    let bare = |place: &Expr, becomes: &Expr, reach| Effect {
        place: place.clone(),
        becomes: becomes.clone(),
        when: None,
        reach,
    };
    let of_cells = iproduct!(&vocabulary.places, &vocabulary.values).map(|(place, becomes)| {
        let is_list = matches!(place.value(first.state, &first.arguments), Value::List(_));
        bare(place, becomes, if is_list { Reach::Cells } else { Reach::Cell })
    });
    let of_lines = iproduct!(&vocabulary.lines, &vocabulary.fillings);
    let mut candidates =
        of_cells.chain(of_lines.map(|it| bare(it.0, it.1, Reach::Lines))).collect_vec();
    let foreseen = transitions.iter().map(|it| it.before.state.grid.clone()).collect();
    let (mut draft, mut effects) = (Draft { transitions, foreseen }, Vec::new());
    while effects.len() < MOST_EFFECTS && !stop.is_due() {
        let counts: Vec<_> = candidates.par_iter().map(|it| draft.count(it)).collect();
        let useful = candidates.into_iter().zip(counts).filter(|(it, count)| count.0 > it.price());
        let promise = |(effect, (fixed, broken)): &(Effect, (usize, usize))| {
            std::cmp::Reverse((fixed * fixed / (fixed + broken), usize::MAX - effect.price()))
        };
        candidates = useful.sorted_by_key(promise).map(|it| it.0).collect();

        let shortlist = candidates.par_iter().take(SHORTLIST);
        let guarded = shortlist.filter_map(|it| draft.guard(it, &vocabulary.conditions, stop));
        let profit = |effect: Effect| {
            let (fixed, broken) = draft.count(&effect);
            Some((fixed.checked_sub(broken + PRICE * effect.price())?, effect))
        };
        let profitable: Vec<_> = guarded.filter_map(profit).collect();
        let Some((_, best)) = profitable.into_iter().rev().max_by_key(|it| it.0) else { break };
        draft.apply(&best);
        effects.push(best);
    }
    effects
}

/// The boards that the effects so far would give.
struct Draft<'a> {
    transitions: &'a [Transition<'a>],
    foreseen: Vec<Grid>,
}

impl<'a> Draft<'a> {
    /// Calls `note` for each cell that `effect` would put right (true) or wrong (false).
    fn compare(&self, effect: &Effect, mut note: impl FnMut(&'a State<'a>, &[Value], bool)) {
        for (Transition { before, after }, foreseen) in self.transitions.iter().zip(&self.foreseen)
        {
            effect.visit(before.state, &before.arguments, |cell, symbol, arguments| {
                let is_right = symbol == after.at(cell);
                if is_right != (foreseen.at(cell) == after.at(cell)) {
                    note(before.state, arguments, is_right);
                }
            });
        }
    }

    fn count(&self, effect: &Effect) -> (usize, usize) {
        let (mut fixed, mut broken) = (0, 0);
        self.compare(effect, |_, _, is_right| {
            *(if is_right { &mut fixed } else { &mut broken }) += 1
        });
        (fixed, broken)
    }

    /// The effect under a condition that keeps it from doing harm, or bare if the harm may be chance's.
    fn guard(&self, effect: &Effect, conditions: &[Expr], stop: &Stop) -> Option<Effect> {
        let (fixed, broken) = self.count(effect);
        let is_alone = self.transitions[0].before.state.parser.sides.is_none();
        let bare = (broken == 0 || is_alone && CHANCE * broken <= fixed).then(|| effect.clone());
        if effect.reach == Reach::Lines {
            return bare;
        }
        let mut labelled = Vec::new();
        self.compare(effect, |state, arguments, is_right| {
            labelled.push((Example { state, arguments: arguments.to_vec() }, is_right));
        });
        let mut examples: Examples<'_> = labelled.into_iter().collect();
        if examples.illegal.is_empty() {
            return Some(effect.clone());
        }
        examples.thin(MOST_EXAMPLES);
        let rule = examples.learn(conditions, &Rule::default(), stop);
        match examples.main_cases(rule, MOST_CASES) {
            Some(rule) => Some(Effect { when: Some(rule.as_expr()), ..effect.clone() }),
            None => bare,
        }
    }

    fn apply(&mut self, effect: &Effect) {
        for (Transition { before, .. }, grid) in self.transitions.iter().zip(&mut self.foreseen) {
            effect.visit(before.state, &before.arguments, |cell, symbol, _| grid.put(cell, symbol));
        }
    }
}
