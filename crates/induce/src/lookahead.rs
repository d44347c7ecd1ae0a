//! Learning the smaller rules that looking ahead runs on: what takes what, and what fits where.

use std::sync::Arc;

use harnesser_base::stop::Stop;
use itertools::Itertools;

use crate::evidence::{Position, examples};
use crate::learn::{Example, Examples};
use crate::parser::{State, StateParser};
use crate::rule::{Expr, Puzzle, Rule, Symbol, Threat, call};
use crate::terms::{Contents, ahead};

#[derive(Default)]
pub struct Lookahead {
    pub threat: Option<Arc<Threat>>,
    pub puzzle: Option<Arc<Puzzle>>,
}

/// The evidence, and each of its positions as one parser sees it.
pub struct Survey<'a> {
    pub parser: &'a StateParser,
    pub evidence: &'a [Position],
    pub states: &'a [State<'a>],
    pub stop: &'a Stop,
}

impl Survey<'_> {
    /// `earlier` tells which refusals its threat accounts for, and these are set aside.
    pub fn lookahead(&self, earlier: &Lookahead) -> Lookahead {
        let contents = Contents::of(self.states);
        let Some(Expr::Constant(background)) = contents.common.first() else {
            return Lookahead::default();
        };
        let background = *background.symbol();
        let threat = self.royal().map(|royal| {
            let takes = self.captures(&contents, earlier.threat.as_deref()).as_expr();
            let clears = self.clearings(&contents, background);
            Arc::new(Threat { royal, background, takes, clears })
        });
        let puzzle = self.puzzle(background).map(|new| {
            // The earlier one remembers its solutions.
            earlier.puzzle.clone().filter(|old| **old == new).unwrap_or(Arc::new(new))
        });
        Lookahead { threat, puzzle }
    }

    /// A piece that the mover has exactly one of, always, while others come and go.
    fn royal(&self) -> Option<Symbol> {
        if !(0..self.parser.kinds.len()).any(|kind| self.parser.is_from_to(kind)) {
            return None;
        }
        let alone = self.states.iter().flat_map(|State { grid, .. }| {
            let counts = grid.cells().map(|cell| grid.at(cell)).counts();
            counts.into_iter().filter(|it| it.1 == 1 && it.0.as_str().starts_with("my "))
        });
        let always = alone.counts().into_iter().filter(|it| it.1 == self.states.len());
        always.map(|it| it.0.0).min()
    }

    /// When a piece can take another, but for what the move would expose.
    fn captures(&self, contents: &Contents, earlier: Option<&Threat>) -> Rule {
        let ends =
            |example: &Example<'_>| (example.arguments[0].cell(), example.arguments[1].cell());
        let is_attack = |example: &Example<'_>| {
            let ((from, to), grid) = (ends(example), &example.state.grid);
            (grid.owner(from).as_str(), grid.owner(to).as_str()) == ("mine", "theirs")
        };
        let kinds = (0..self.parser.kinds.len()).filter(|&kind| self.parser.is_from_to(kind));
        let labelled = kinds.flat_map(|kind| {
            // A longer kind is mostly refused because the shorter one is called for.
            let is_plain = self.parser.kinds[kind].len() == 2;
            examples(self.evidence, self.states, kind).filter(move |it| it.1 || is_plain)
        });
        let mut attacks: Examples<'_> = labelled.filter(|it| is_attack(&it.0)).collect();
        if let Some(threat) = earlier {
            let exposes = |it: &Example<'_>| threat.follows(it.state, ends(it).0, ends(it).1);
            if attacks.legal.iter().filter(|it| exposes(it)).count() * 20 <= attacks.legal.len() {
                attacks.illegal.retain(|example| !exposes(example));
            }
        }
        // The same from-to move may be refused in a shorter kind and accepted in a longer.
        let sort = |it: &Example<'_>| (it.state.grid.at(ends(it).0), ends(it).1.0);
        let longer =
            attacks.legal.iter().filter(|it| it.arguments.len() > 2).map(sort).collect_vec();
        attacks.illegal.retain(|example| !longer.contains(&sort(example)));
        attacks.subject = Some(ahead::piece());
        attacks.learn_roughly(&ahead::move_pattern(contents), self.stop)
    }

    /// The cells that a from-to move empties besides the one it leaves, and when it does.
    fn clearings(&self, contents: &Contents, background: Symbol) -> Vec<(Expr, Expr)> {
        let from_tos = self.evidence.iter().zip(self.states).filter_map(|(position, state)| {
            let (play, next) = position.played.as_ref()?;
            let example = Example { state, arguments: state.arguments(play) };
            self.parser.is_from_to(play.shape).then(|| (example, state.grid_in(next)))
        });
        let made =
            from_tos.filter(|it| it.1.at(it.0.arguments[0].cell()) == background).collect_vec();
        let terms = [ahead::move_pattern(contents), contents.at(&Expr::Argument(1))].concat();
        let clearing = |passed: Expr| {
            let outcomes = made.iter().filter_map(|(example, after)| {
                let cell = passed.value(example.state, &example.arguments);
                let at_stake = !example.arguments[..2].contains(&cell)
                    && example.state.grid.at(cell.cell()) != background;
                at_stake.then(|| (example.clone(), after.at(cell.cell()) == background))
            });
            let rule =
                outcomes.collect::<Examples<'_>>().learn(&terms, &Rule::default(), self.stop);
            (!rule.cases.is_empty()).then(|| (passed, rule.as_expr()))
        };
        ahead::passed_cells().into_iter().filter_map(clearing).collect()
    }

    /// The board as a puzzle, if entries must differ from their rivals in several ways.
    fn puzzle(&self, background: Symbol) -> Option<Puzzle> {
        let kind = (0..self.parser.kinds.len()).find(|&it| ahead::is_entry(self.parser, it))?;
        let is_blank = call!(EQUAL, call!(AT, Expr::Argument(0)), Expr::constant(background));
        let entries: Examples<'_> =
            examples(self.evidence, self.states, kind).filter(|it| it.0.meets(&is_blank)).collect();
        let absent = |rivals: Expr| call!(EQUAL, rivals, Expr::constant(0));
        let terms = ahead::rivals(self.parser).into_iter().map(absent).collect_vec();
        let fits = entries.necessities(&terms, self.stop);
        let numbers = entries.legal.iter().map(|entry| entry.arguments[1].number());
        let numbers = numbers.unique().sorted().collect();
        (fits.len() > 1).then(|| Puzzle::new(background, numbers, Expr::All(fits)))
    }
}
