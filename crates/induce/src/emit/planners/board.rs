//! A learned model of a board as Python, and a search to run on it.

use itertools::Itertools;

use crate::emit::source::{function, template, wrapped};
use crate::emit::{File, Names, Part};
use crate::policy::{Planner, Search};
use crate::rule::{Expr, Rule, ops};
use crate::world::{Chance, Effect, Pay, Reach};

impl File<'_> {
    pub(in crate::emit) fn board_planner(&self, planner: &Planner) -> Part {
        let world = &planner.world;
        let imagining = |extras: &'static [_]| File {
            names: Names { side: "side", extras, ..self.names.clone() },
            ..*self
        };
        let (moving, ending) = (imagining(&["spot"]), imagining(&["spot", "held"]));
        let grid = if world.text_grid.is_some() { "read_ledger" } else { "read_grid" };
        let (best, search) = match planner.search {
            Search::Path(_) => {
                let earlier = if world.text_grid.is_some() { "[]" } else { "past(board)" };
                (format!("{grid}(board), moves, {earlier}"), include_str!("path_search.py"))
            }
            Search::Expectimax(_) => {
                (format!("{grid}(board), moves"), include_str!("expectimax.py"))
            }
            Search::Wary(_) | Search::Hopeful(_) => {
                let side = if self.parser().sides.is_some() { "side_of(board)" } else { r#""""# };
                (format!("{side}, {grid}(board), moves"), include_str!("game_tree.py"))
            }
        };
        let mut functions = self.choosing(&[], &format!("best_move(board, {best})"));
        functions.extend([moving.changes(planner), ending.outcome(planner)]);
        functions.extend(moving.moves_in(planner));
        if matches!(planner.search, Search::Wary(_) | Search::Hopeful(_)) {
            let result = ending.names.python(self.names.nameless(), &planner.endings.standstill);
            let purpose = "Positive if the side that moved last wins when nobody can move.";
            functions.push(function(
                "def standstill(grid)",
                purpose,
                &[format!("return {result}")],
            ));
        }
        if let Some(text_grid) = &world.text_grid {
            let entries = text_grid.entries.iter().map(|(cell, text)| {
                format!("    {cell:?}: {},", self.names.python(self.names.nameless(), text))
            });
            let body = [format!("return {{\n{}\n}}", entries.format("\n"))];
            functions.push(function(
                "def read_ledger(board)",
                "The position, laid out as a board.",
                &body,
            ));
        }
        functions.extend([search, include_str!("lookahead.py")].map(template));
        if !matches!(planner.search, Search::Expectimax(_)) {
            functions.push(template(include_str!("prices.py")));
        }
        let account = vec![moving.effects_in_words(planner), ending.aims_in_words(planner)];
        Part { account, constants: super::settings::of(planner), functions }
    }

    fn changes(&self, planner: &Planner) -> String {
        let statements = |kind: usize| {
            let statement = |effect: &Effect| {
                let python =
                    |expr: &Expr| self.names.python(kind, &self.placed(kind, effect, expr));
                let spot = Expr::Argument(self.parser().kinds[kind].len());
                let mut text = match (effect.reach, python(&effect.becomes)) {
                    (Reach::Lines, new) => format!("changed.update(zip(spot, {new}))"),
                    (_, new) => format!("changed[{}] = {new}", python(&spot)),
                };
                let headers = effect.when.iter().map(|when| format!("if {}", python(when)));
                let looping = (effect.reach != Reach::Cell)
                    .then(|| format!("for spot in {}", python(&effect.place)));
                for header in headers.chain(looping) {
                    text = format!("{header}:\n    {}", text.replace('\n', "\n    "));
                }
                text
            };
            planner.world.effects[kind].iter().map(statement).collect()
        };
        let result = "return {cell: new for cell, new in changed.items() if cell in grid and new is not None}";
        let body = [vec!["changed = {}".to_owned()], self.by_kind(statements), vec![result.into()]];
        function(
            "def changes(board, side, grid, move)",
            "The cells that a move changes.",
            &body.concat(),
        )
    }

    /// `expr` with the one cell that an effect changes written out.
    fn placed(&self, kind: usize, effect: &Effect, expr: &Expr) -> Expr {
        let spot = Expr::Argument(self.parser().kinds[kind].len());
        expr.rewritten(&|part| {
            (*part == spot && effect.reach == Reach::Cell).then(|| effect.place.clone())
        })
    }

    fn outcome(&self, planner: &Planner) -> String {
        let endings = planner.endings.sudden.iter().map(|(test, result)| {
            format!("if {}:\n    return {result}", self.names.python(self.names.nameless(), test))
        });
        let purpose =
            "1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost.";
        let body = endings.chain(["return 0".to_owned()]).collect_vec();
        function("def outcome(side, grid, spot, held)", purpose, &body)
    }

    fn moves_in(&self, planner: &Planner) -> Vec<String> {
        let (rules, side) = (&planner.world.rules, self.side().0);
        let mut functions = Vec::new();
        let is_same = self.kinds().all(|kind| rules[kind] == self.names.rules[kind]);
        let test = if is_same && !self.as_written().context().contains(&"board".to_owned()) {
            format!(
                "move[1]({}*move[2])",
                self.context().iter().map(|it| format!("{it}, ")).join("")
            )
        } else {
            let body = self.by_kind(|kind| {
                let mut guards = rules[kind].guards.clone();
                guards.retain(|guard| !self.weeding(kind).contains(guard));
                let rule = Rule { guards, ..rules[kind].clone() }.as_expr();
                vec![self.conjunction(kind, rule.parts())]
            });
            let purpose = "The rules, as far as they can be told from the board alone.";
            functions.push(function("def could_play(side, grid, move)", purpose, &body));
            "could_play(side, grid, move)".to_owned()
        };
        let starts_on_cell =
            |kind: usize| self.parser().kinds[kind].first().is_some_and(|it| it.is_cell());
        let body = if self.kinds().all(starts_on_cell) {
            let grouping = [
                "moves = {}".to_owned(),
                format!(
                    "for move in all_moves({side}):\n    moves.setdefault(move[2][0], []).append(move)"
                ),
                "return moves".to_owned(),
            ];
            functions.push(function(&format!("@cache\ndef moves_by_cell({side})"), "", &grouping));
            let starts = planner.world.starts.iter().map(|symbol| format!("{symbol:?}"));
            vec![
                format!("moves = moves_by_cell({side})"),
                format!(
                    "cells = [cell for cell, symbol in grid.items() if symbol in {{{}}}]",
                    starts.format(", ")
                ),
                format!(
                    "return [move for cell in cells for move in moves.get(cell, ()) if {test}]"
                ),
            ]
        } else {
            vec![format!("return [move for move in all_moves({side}) if move[1] and {test}]")]
        };
        functions.insert(
            0,
            function("def moves_in(side, grid)", "The moves in an imagined position.", &body),
        );
        functions
    }

    /// The file as its checker sees it.
    fn as_written(&self) -> Self {
        Self::new(self.names.parser, self.names.rules, self.safe, self.evidence)
    }

    fn effects_in_words(&self, planner: &Planner) -> String {
        let mut lines = vec!["A move does this, as the board was before it:".to_owned()];
        for (kind, effect) in self
            .kinds()
            .flat_map(|kind| planner.world.effects[kind].iter().map(move |it| (kind, it)))
        {
            let words = |expr: &Expr| self.names.words(kind, &self.placed(kind, effect, expr));
            let each = if effect.reach == Reach::Cell { "" } else { "each spot of " };
            let copy = if matches!(&effect.becomes, Expr::Call(op, _) if **op == ops::AT) {
                "what is on "
            } else {
                ""
            };
            let when = effect.when.iter().map(|when| format!(", if {}", words(when))).join("");
            lines.push(wrapped(
                "- ",
                &format!(
                    "{each}{} becomes {copy}{}{when}",
                    words(&effect.place),
                    words(&effect.becomes)
                ),
            ));
        }
        lines.extend(planner.world.chance.iter().map(|it| wrapped("", &chance_in_words(it))));
        lines.push(format!("That held for {} moves of fresh play.", planner.world.accuracy));
        lines.join("\n")
    }

    fn aims_in_words(&self, planner: &Planner) -> String {
        let endings = planner.endings.sudden.iter().map(|(test, result)| {
            let verb = if *result > 0 { "wins" } else { "loses" };
            format!(
                "A move that fills spot {verb} if {}.",
                self.names.words(self.names.nameless(), test)
            )
        });
        let blocked = planner.endings.blocked.map(|result| {
            let verb = ["loses", "draws", "wins"][(result + 1) as usize];
            format!("A move that leaves its own side without another {verb}.")
        });
        let endings = endings.chain(blocked);
        let fitted = "The worth of a board was fitted to the rewards of practice games.";
        let search = match &planner.search {
            Search::Wary(_) => format!("It searches ahead, and expects the best reply. {fitted}"),
            Search::Hopeful(_) => format!(
                "It searches ahead for forced wins and losses, and otherwise expects any reply. {fitted}"
            ),
            Search::Path(_) => format!(
                "It searches for a way to win, or else to the board that would be paid most. {fitted}"
            ),
            Search::Expectimax(outlook) => format!(
                "{} It searches ahead, and averages over samples of chance. The worth of a board was \
                 fitted to games played on this model.",
                pay_in_words(&outlook.pay)
            ),
        };
        wrapped("", &endings.chain([search]).join(" "))
    }
}

fn chance_in_words(Chance { onto, outcomes }: &Chance) -> String {
    let outcomes = outcomes.iter().map(|(added, share)| {
        let added = added.iter().map(|it| format!("“{}”", it.as_str())).join(" and ");
        format!(
            "{} {:.0}% of the time",
            if added.is_empty() { "nothing" } else { &added },
            100.0 * share
        )
    });
    format!("Chance then puts, on any cell that is “{}”: {}.", onto.as_str(), outcomes.format(", "))
}

fn pay_in_words(pay: &Pay) -> String {
    let fixed =
        [("a move", pay.for_moving), ("a win", pay.for_winning), ("a loss", pay.for_losing)];
    let symbols = pay.for_symbols.iter().map(|it| (format!("one more “{}”", it.0.as_str()), it.1));
    let items = fixed.into_iter().map(|it| (it.0.to_owned(), it.1)).chain(symbols);
    let items = items.filter(|it| it.1 != 0.0).map(|(item, paid)| format!("{paid:.4} for {item}"));
    let fit = 100.0 * pay.fit;
    format!("Paying {} accounts for {fit:.0}% of the variance of rewards.", items.format(" and "))
}
