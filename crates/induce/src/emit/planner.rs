//! The part of a harness that plans: the learned model as Python, and a search to run on it.

use itertools::Itertools;

use super::source::{function, template, wrapped};
use super::{File, Names, Part};
use crate::policy::{Effect, Planner, SearchKind};
use crate::rule::ops::{self, Python, Reads};
use crate::rule::{Expr, Rule, Value};

/// Search is bounded by a count of positions, so that a move does not depend on the machine. The
/// count is set so that an episode takes about this long, within these limits on one move.
const CONTEST_MICROSECONDS: (f64, [f64; 2]) = (1_000_000.0, [25_000.0, 120_000.0]);
const PUZZLE_MICROSECONDS: (f64, [f64; 2]) = (3_000_000.0, [15_000.0, 200_000.0]);
/// Worth is written in thousandths of a reward.
const SCALE: f64 = 1000.0;

impl File<'_> {
    pub(super) fn planner(&self, planner: &Planner) -> Part {
        let world = &planner.world;
        let imagining = |extras: &'static [_]| File {
            names: Names { side: "side", extras, ..self.names.clone() },
            ..*self
        };
        let (moving, ending) = (imagining(&["spot"]), imagining(&["spot", "held"]));
        let grid = if world.text_grid.is_some() { "read_ledger" } else { "read_grid" };
        let (best, search) = match planner.style {
            SearchKind::Path => {
                let earlier = if world.text_grid.is_some() { "[]" } else { "past(board)" };
                (
                    format!("best_move(board, {grid}(board), moves, {earlier})"),
                    include_str!("path_search.py"),
                )
            }
            _ => {
                let side = if self.parser().sides.is_some() { "side_of(board)" } else { r#""""# };
                (
                    format!("best_move(board, {side}, {grid}(board), moves)"),
                    include_str!("game_tree.py"),
                )
            }
        };
        let mut functions = self.choosing(&[], &best);
        functions.extend([moving.changes(planner), ending.outcome(planner)]);
        functions.extend(moving.moves_in(planner));
        if planner.style != SearchKind::Path {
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
        let account = vec![moving.effects_in_words(planner), ending.aims_in_words(planner)];
        Part { account, constants: self.settings(planner), functions }
    }

    fn changes(&self, planner: &Planner) -> String {
        let statements = |kind: usize| {
            let statement = |effect: &Effect| {
                let python =
                    |expr: &Expr| self.names.python(kind, &self.placed(kind, effect, expr));
                let spot = Expr::Argument(self.parser().kinds[kind].len());
                let mut text = format!("changed[{}] = {}", python(&spot), python(&effect.becomes));
                let headers = effect.when.iter().map(|when| format!("if {}", python(when)));
                let looping =
                    effect.is_list.then(|| format!("for spot in {}", python(&effect.place)));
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
        expr.rewritten(&|part| (*part == spot && !effect.is_list).then(|| effect.place.clone()))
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

    fn settings(&self, planner: &Planner) -> Vec<String> {
        let Planner { world, worth, style, .. } = planner;
        let scaled =
            |values: &[f64]| values.iter().map(|it| (SCALE * it).round() as i64).collect_vec();
        let tables =
            (0..worth.symbols.len()).map(|symbol| (worth.symbols[symbol], worth.prices(symbol)));
        let tables =
            tables.map(|(symbol, rows)| (symbol, rows.iter().map(|row| scaled(row)).collect_vec()));
        let tables =
            tables.filter(|table| table.1.iter().flatten().any(|&price| price != 0)).collect_vec();
        let prices = tables.iter().map(|(symbol, rows)| match format!("{rows:?}") {
            line if line.len() < 80 => format!("    {symbol:?}: {line},\n"),
            _ => format!(
                "    {symbol:?}: [\n{}    ],\n",
                rows.iter().map(|row| format!("        {row:?},\n")).format("")
            ),
        });
        let background = world.background().map_or("None".to_owned(), |it| format!("{it:?}"));
        let mut constants = vec![
            format!("BACKGROUND = {background}"),
            format!("MOST_POSITIONS = {}", self.most_positions(planner)),
            "# In thousandths of a reward.".to_owned(),
            format!("PRICES = {{\n{}}}", prices.format("")),
        ];
        if *style == SearchKind::Path {
            let steepest =
                tables.iter().flat_map(|table| table.1.iter().flatten()).map(|it| it.abs());
            constants.push(format!("HASTE = {}", (steepest.max().unwrap_or(0) / 40).max(1)));
            return constants;
        }
        let bonds = worth
            .bonds()
            .into_iter()
            .map(|(a, b, bond)| format!("    ({a:?}, {b:?}): {:?},\n", scaled(&bond)));
        let truth = |truth: bool| super::phrase::literal(&Value::Truth(truth));
        constants.extend([
            format!("BONDS = {{\n{}}}", bonds.format("")),
            format!("BASE = {}", scaled(&[worth.base()])[0]),
            format!("NEXT_SIDE = {:?}", world.next_sides),
            format!(
                "BLOCKED = {}",
                planner.endings.blocked.map_or("None".into(), |it| it.to_string())
            ),
            format!("PASSES = {}", truth(world.passes)),
            format!("HOPEFUL = {}", truth(*style == SearchKind::Hopeful)),
        ]);
        constants
    }

    /// From a rough account of what a position costs in CPython, in microseconds.
    fn most_positions(&self, planner: &Planner) -> u64 {
        let Planner { world, worth, endings, style, length, breadth } = planner;
        let (episode, [least, most]) =
            if *style == SearchKind::Path { PUZZLE_MICROSECONDS } else { CONTEST_MICROSECONDS };
        let searches = if *style == SearchKind::Hopeful { 2.0 } else { 1.0 };
        let (height, width) = worth.size();
        let cells = f64::from(height * width);
        let parser = |expr: &Expr| {
            let sweeps =
                expr.contains(&|it| matches!(it, Expr::Call(op, _) if op.reads == Reads::Grid && matches!(op.python, Python::Function(_))));
            0.1 * f64::from(expr.cost()) + if sweeps { 2.0 } else { 0.0 }
        };
        let effects = world.effects.iter().flatten().map(|it| 0.5 + parser(&it.place)).sum::<f64>();
        let ending = endings.sudden.iter().map(|it| parser(&it.0)).sum::<f64>();
        let bonds = if worth.bonds().is_empty() { 0.0 } else { 0.15 * cells };
        let rule = world.rules.iter().flat_map(Rule::conditions).map(parser).sum::<f64>().min(6.0);
        let listing = (rule * (3.0 * breadth).min(cells) + 0.15 * cells) / breadth.max(1.0);
        let position = 3.0 + 0.04 * cells + effects + ending + bonds + listing;
        ((episode / length).clamp(least, most) / searches / position / 10.0).ceil() as u64 * 10
    }

    fn effects_in_words(&self, planner: &Planner) -> String {
        let mut lines = vec!["A move does this, as the board was before it:".to_owned()];
        for (kind, effect) in self
            .kinds()
            .flat_map(|kind| planner.world.effects[kind].iter().map(move |it| (kind, it)))
        {
            let words = |expr: &Expr| self.names.words(kind, &self.placed(kind, effect, expr));
            let each = if effect.is_list { "each spot of " } else { "" };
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
        let search = match planner.style {
            SearchKind::Wary => "It searches ahead, and expects the best reply.",
            SearchKind::Hopeful => {
                "It searches ahead for forced wins and losses, and otherwise expects any reply."
            }
            SearchKind::Path => {
                "It searches for a way to win, or else to the board that would be paid most."
            }
        };
        let worth = "The worth of a board was fitted to the rewards of practice games.";
        wrapped("", &endings.chain([search, worth].map(str::to_owned)).join(" "))
    }
}
