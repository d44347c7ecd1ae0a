//! Learning the smaller rules that looking ahead is composed from: what takes what, what a move
//! does, and what fits where.

use std::sync::Arc;

use harnesser_base::stop::Stop;
use itertools::Itertools;

use crate::evidence::{Position, examples};
use crate::learn::{Example, Examples};
use crate::parser::{Argument, Page, State, StateParser};
use crate::rule::{Definition, Expr, MINE, Puzzle, Rule, Symbol, THEIRS, call};
use crate::terms::{Contents, Enumerator, RULES, Sample, TERM};

const FROM: Expr = Expr::Argument(0);
const TO: Expr = Expr::Argument(1);

#[derive(Default)]
pub struct Lookahead {
    /// A piece that the mover has exactly one of, always, while others come and go.
    pub royal: Option<Symbol>,
    /// `takes` and `after`, if there is such a piece.
    definitions: Vec<Arc<Definition>>,
    /// Of a from-to move: whether it leaves that piece open to capture, and whether it attacks the
    /// other side's.
    exposure: Option<Expr>,
    pub menace: Option<Expr>,
    pub puzzle: Option<Arc<Puzzle>>,
}

/// The evidence, and each of its positions as one parser sees it.
pub struct Survey<'a> {
    pub parser: &'a StateParser,
    pub evidence: &'a [Position],
    pub states: &'a [State<'a>],
    pub contents: &'a Contents,
    pub stop: &'a Stop,
}

impl Lookahead {
    pub fn offer(&self, enumerator: &mut Enumerator<'_>) {
        enumerator.definitions.clone_from(&self.definitions);
        enumerator.give("Royal", self.royal.map(Expr::constant));
        let puzzle = self.puzzle.clone().filter(|_| is_entry(enumerator.parser, enumerator.kind));
        enumerator.give("Solution", puzzle.map(|it| Expr::Solved(it, vec![FROM])));
    }
}

/// Whether moves of this kind write a number on a cell.
fn is_entry(parser: &StateParser, kind: usize) -> bool {
    matches!(&parser.kinds[kind][..], [cell, Argument::Number(_)] if cell.is_cell())
}

/// The terms of `sort` that speak of a move's first two arguments, and of the board alone.
fn place_terms(
    parser: &StateParser,
    kind: usize,
    contents: &Contents,
    tags: &[&str],
    sort: &str,
) -> Vec<Expr> {
    let mut enumerator = Enumerator::new(parser, kind, contents, Sample::default());
    enumerator.enumerate(RULES, tags);
    let is_told =
        |it: &Expr| it.reads_text() || it.contains(&|it| matches!(it, Expr::Argument(2..)));
    enumerator.terms(sort).into_iter().filter(|term| !is_told(term)).collect()
}

/// How each piece moves in `examples`, though some of them are refused for other reasons.
pub fn move_patterns(
    mut examples: Examples<'_>,
    parser: &StateParser,
    kind: usize,
    contents: &Contents,
    stop: &Stop,
) -> Rule {
    examples.subject = Some(call!(AT, FROM));
    examples.learn_roughly(&place_terms(parser, kind, contents, &["ways", "taking"], TERM), stop)
}

impl Survey<'_> {
    /// `earlier` tells which refusals it accounts for, and these are set aside.
    pub fn lookahead(&self, earlier: &Lookahead) -> Lookahead {
        let mut new = Lookahead::default();
        let Some(&blank) = self.contents.common.first() else { return new };
        // The earlier one remembers its solutions.
        let kept = |new| earlier.puzzle.clone().filter(|old| **old == new).unwrap_or(Arc::new(new));
        new.puzzle = self.puzzle(blank).map(kept);
        let from_to = (0..self.parser.kinds.len()).filter(|&kind| self.parser.is_from_to(kind));
        let Some((kind, royal)) =
            from_to.min_by_key(|&it| self.parser.kinds[it].len()).zip(self.royal())
        else {
            return new;
        };
        let define = |name, words, body| {
            Arc::new(Definition { name, parameters: vec!["source", "target"], words, body })
        };
        new.royal = Some(royal);
        new.definitions = vec![
            define("takes", "{0} attacks {1}", self.captures(kind, earlier).as_expr()),
            define("after", "the board once {0} has gone to {1}", self.after(kind, blank)),
        ];
        let mut enumerator = Enumerator::new(self.parser, kind, self.contents, Sample::default());
        new.offer(&mut enumerator);
        enumerator.enumerate(RULES, &["ahead"]);
        [new.exposure, new.menace] =
            ["Exposure", "Menace"].map(|sort| enumerator.terms(sort).pop());
        new
    }

    fn terms(&self, kind: usize, tags: &[&str], sort: &str) -> Vec<Expr> {
        place_terms(self.parser, kind, self.contents, tags, sort)
    }

    fn royal(&self) -> Option<Symbol> {
        let alone = self.states.iter().flat_map(|State { grid, .. }| {
            grid.symbols()
                .counts()
                .into_iter()
                .filter(|it| it.1 == 1 && it.0.as_str().starts_with("my "))
        });
        let always = alone.counts().into_iter().filter(|it| it.1 == self.states.len());
        always.map(|it| it.0.0).min()
    }

    /// When a piece can take another, but for what the move would expose.
    fn captures(&self, kind: usize, earlier: &Lookahead) -> Rule {
        let ends =
            |example: &Example<'_>| (example.arguments[0].cell(), example.arguments[1].cell());
        let is_attack = |example: &Example<'_>| {
            let ((from, to), grid) = (ends(example), &example.state.grid);
            (grid.owner(from), grid.owner(to)) == (*MINE, *THEIRS)
        };
        let kinds = (0..self.parser.kinds.len()).filter(|&kind| self.parser.is_from_to(kind));
        // A longer kind is mostly refused because the shorter one is called for.
        let labelled = kinds.flat_map(|other| {
            examples(self.evidence, self.states, other).filter(move |it| it.1 || other == kind)
        });
        let mut attacks: Examples<'_> = labelled.filter(|it| is_attack(&it.0)).collect();
        if let Some(exposes) = &earlier.exposure
            && attacks.legal.iter().filter(|it| it.meets(exposes)).count() * 20
                <= attacks.legal.len()
        {
            attacks.illegal.retain(|example| !example.meets(exposes));
        }
        // The same from-to move may be refused in a shorter kind and accepted in a longer.
        let sort = |it: &Example<'_>| (it.state.grid.at(ends(it).0), ends(it).1.0);
        let longer =
            attacks.legal.iter().filter(|it| it.arguments.len() > self.parser.kinds[kind].len());
        let longer = longer.map(sort).collect_vec();
        attacks.illegal.retain(|example| !longer.contains(&sort(example)));
        move_patterns(attacks, self.parser, kind, self.contents, self.stop)
    }

    /// The board after a from-to move, with the other cells emptied that it is seen to empty.
    fn after(&self, kind: usize, blank: Symbol) -> Expr {
        let from_tos = self.evidence.iter().zip(self.states).filter_map(|(position, state)| {
            let (play, next) = position.played.as_ref()?;
            let example = Example { state, arguments: state.arguments(play) };
            self.parser.is_from_to(play.shape).then(|| (example, state.grid_on(&Page::new(next))))
        });
        let made = from_tos.filter(|it| it.1.at(it.0.arguments[0].cell()) == blank).collect_vec();
        let terms =
            [self.terms(kind, &["ways", "taking"], TERM), vec![call!(AT, TO), call!(OWNER, TO)]]
                .concat();
        let cleared = self.terms(kind, &["clearing"], "Passed").into_iter().fold(
            call!(NOW),
            |board, passed| {
                let outcomes = made.iter().filter_map(|(example, after)| {
                    let cell = passed.value(example.state, &example.arguments);
                    let at_stake = !example.arguments[..2].contains(&cell)
                        && example.state.grid.at(cell.cell()) != blank;
                    at_stake.then(|| (example.clone(), after.at(cell.cell()) == blank))
                });
                let rule =
                    outcomes.collect::<Examples<'_>>().learn(&terms, &Rule::default(), self.stop);
                let left = call!(CHOOSE, rule.as_expr(), Expr::constant(blank), call!(AT, passed));
                if rule.cases.is_empty() { board } else { call!(PUT, board, passed, left) }
            },
        );
        call!(PUT, call!(PUT, cleared, FROM, Expr::constant(blank)), TO, call!(AT, FROM))
    }

    /// The board as a puzzle, if entries must differ from their rivals in several ways.
    fn puzzle(&self, blank: Symbol) -> Option<Puzzle> {
        let kind = (0..self.parser.kinds.len()).find(|&it| is_entry(self.parser, it))?;
        let is_blank = call!(EQUAL, call!(AT, FROM), Expr::constant(blank));
        let entries: Examples<'_> =
            examples(self.evidence, self.states, kind).filter(|it| it.0.meets(&is_blank)).collect();
        let absent = |rivals: Expr| call!(EQUAL, rivals, Expr::constant(0));
        let terms = self.terms(kind, &["entries"], "Rivals").into_iter().map(absent).collect_vec();
        let fits = entries.necessities(&terms, self.stop);
        let numbers = entries.legal.iter().map(|entry| entry.arguments[1].number());
        let numbers = numbers.unique().sorted().collect();
        (fits.len() > 1).then(|| Puzzle::new(blank, numbers, Expr::All(fits)))
    }
}
