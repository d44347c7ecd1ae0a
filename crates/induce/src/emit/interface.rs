//! The three functions that a harness is used through.

use std::ops::RangeInclusive;

use harnesser_grammar::Move;
use itertools::Itertools;

use super::source::{function, returning};
use super::{File, WORTH_WEEDING, writing};
use crate::parser::Argument;
use crate::rule::{Expr, Pick, Query};

/// From this many actions, a proposal tries as many at random before it lists them all.
const WORTH_GUESSING: u64 = 32;
/// From this many, numbers are listed only a little past those seen.
const WORTH_TRIMMING: u64 = 5_000;
/// Moves that name objects are listed if their other slots have at most this many values.
const MOST_BESIDE_NAMES: usize = 2_000;

impl File<'_> {
    /// How far a number is listed: somewhat past those seen, in case another turns up.
    pub(super) fn listed_range(&self, kind: usize, slot: usize) -> RangeInclusive<i32> {
        let shape = &self.parser().space.shapes[kind];
        let (start, end) = shape.slots[slot].range().into_inner();
        let seen =
            || self.legal_moves().filter(|play| play.shape == kind).map(|play| play.values[slot]);
        let lowest = seen().fold(start, i32::min);
        if !self.is_amount(kind, slot)
            || shape.choices().filter(|&it| shape.slots[it].is_numeric()).count() > 3
        {
            return lowest..=end;
        }
        // One far past the rest shows that there is no bound.
        let end = seen().filter(|&it| it <= end + end / 2).fold(end, i32::max);
        let margin = if shape.size() < WORTH_TRIMMING { 2 } else { 8 };
        let below = if (0..10).contains(&start) { 0 } else { (start.abs() / margin).max(2) };
        lowest.min(start - below)..=end + (end / margin).max(2)
    }

    fn is_amount(&self, kind: usize, slot: usize) -> bool {
        [Argument::Number(slot), Argument::Decimal(slot)]
            .iter()
            .any(|it| self.parser().kinds[kind].contains(it))
    }

    pub(super) fn legal_moves(&self) -> impl Iterator<Item = &Move> {
        let labels = self.evidence.iter().flat_map(|position| &position.labels);
        labels.filter(|label| label.1).map(|label| &label.0)
    }

    /// Those with few enough actions, and that are no other names for another kind's.
    pub(super) fn listed_kinds(&self) -> impl Iterator<Item = usize> {
        let shapes = &self.parser().space.shapes;
        self.kinds().filter(|&kind| self.parser().is_listed(kind) && !shapes[kind].is_synonym)
    }

    /// Whether every legal action can be listed: there are not too many, and no number is unbounded.
    pub(super) fn is_listable(&self) -> bool {
        let is_bounded = |kind: usize| {
            let mut amounts =
                self.parser().space.shapes[kind].choices().filter(|&it| self.is_amount(kind, it));
            amounts.all(|slot| {
                let (end, moves) = (*self.listed_range(kind, slot).end(), self.legal_moves());
                moves.filter(|play| play.shape == kind).all(|play| play.values[slot] <= end)
            })
        };
        let is_joined = |kind: usize| {
            let shape = &self.parser().space.shapes[kind];
            let others = shape.choices().filter(|slot| !shape.name_slots().contains(slot));
            let size = others.fold(1, |size: usize, slot| {
                size.saturating_mul(shape.slots[slot].range().count())
            });
            self.parser().has_names(kind) && size <= MOST_BESIDE_NAMES
        };
        self.kinds()
            .all(|kind| (self.parser().is_listed(kind) || is_joined(kind)) && is_bounded(kind))
    }

    fn has_names(&self) -> bool {
        self.kinds().any(|kind| self.parser().has_names(kind))
    }

    /// `is_legal_action`, and `legal_actions` if there can be one.
    pub(super) fn interface(&self) -> Vec<String> {
        let side = self.side().1;
        let parsing = ["action", side].iter().filter(|it| !it.is_empty()).join(", ");
        let mut verdict = vec![format!(
            "(rule is not None and {})",
            self.applying("rule").replace("grid", "read_grid(board)")
        )];
        verdict.extend(self.takes_anything());
        // Facts that are there stand for true.
        let is_list = |it: &Expr| {
            matches!(it, Expr::Query(Query { pick: Pick::Exists | Pick::All(_), .. }, _))
        };
        let needs_bool =
            self.names.rules.iter().flat_map(|it| it.conditions()).any(|it| it.contains(&is_list));
        let verdict = match &verdict[..] {
            _ if needs_bool => format!(
                "return bool{}",
                if let [only] = &verdict[..] {
                    only.clone()
                } else {
                    format!("({})", verdict.join(" or "))
                }
            ),
            [only] => format!("return {}", &only[1..only.len() - 1]),
            _ => returning(&verdict, "or"),
        };
        let checking = [format!("rule, move = parse({parsing})"), verdict];
        let mut functions =
            vec![function("def is_legal_action(board: str, action: str) -> bool", "", &checking)];

        if self.is_listable() {
            let mut listing = self
                .takes_anything()
                .iter()
                .map(|test| format!("if {test}:\n    return [\"[pass]\"]"))
                .chain(self.reading_grid())
                .collect_vec();
            let stretch = self.stretch();
            let extra = stretch.as_ref().map(|_| self.stretching()).unwrap_or_default();
            let fixed = format!(
                "all_moves({})",
                [side, &extra].iter().filter(|it| !it.is_empty()).format(", ")
            );
            let fixed =
                Some(&*fixed).filter(|_| self.listed_kinds().next().is_some() || !self.has_names());
            listing.push(format!(
                "return [action for action, rule, move in {} if {}]",
                fixed
                    .into_iter()
                    .chain(self.has_names().then_some("named_moves(board)"))
                    .format(" + "),
                self.applying("rule")
            ));
            functions.push(function("def legal_actions(board: str) -> list[str]", "", &listing));
            functions.extend(stretch);
            functions.extend(self.all_actions());
        }
        functions
    }

    /// A list that is the same in every position, by which actions can be numbered.
    fn all_actions(&self) -> Option<String> {
        let moves = match self.parser().sides.as_ref().and_then(|sides| sides.turned) {
            Some((side, _)) => format!(r#"all_moves("") + all_moves({side:?})"#),
            None => "all_moves()".into(),
        };
        let pass = if self.nonsense_rule().is_some() { r#" + ["[pass]"]"# } else { "" };
        let body = [format!("return list(dict.fromkeys(move[0] for move in {moves})){pass}")];
        (!self.has_names()).then(|| function("def all_actions() -> list[str]", "", &body))
    }

    /// A function called `name` that gives a random legal action.
    pub(super) fn proposer(&self, name: &str) -> String {
        function(&format!("def {name}(board: str) -> str"), "", &self.proposing())
    }

    fn proposing(&self) -> Vec<String> {
        if !self.safe.is_empty() {
            let why = "# The rules above are in doubt, but the game never refused these.";
            return vec![
                why.into(),
                format!("return random.choice({})", serde_json::json!(self.safe)),
            ];
        }
        if self.has_names() && self.is_listable() {
            return vec!["return any_of(legal_actions(board))".into()];
        }
        let (parser, side, allowed) = (self.parser(), self.side().1, self.applying("rule"));
        let listed = self.listed_kinds().collect_vec();
        let is_large = listed.iter().any(|&kind| parser.space.shapes[kind].size() >= WORTH_WEEDING);
        let mut lines = Vec::new();
        let has_board = !listed.is_empty() && parser.board.is_some();
        if is_large && self.is_listable() || has_board && !self.is_listable() {
            lines.extend(self.reading_grid());
            lines.extend([
                format!("moves = all_moves({side})"),
                format!(
                    "for _ in range({}):",
                    if self.is_listable() { "len(moves)" } else { "9 * len(moves)" }
                ),
                "    action, rule, move = random.choice(moves)".to_owned(),
                format!("    if {allowed}:"),
                "        return action".to_owned(),
            ]);
        }
        if self.is_listable() {
            let mut pick = "any_of(legal_actions(board))".to_owned();
            if !is_large && parser.space.size() >= WORTH_GUESSING {
                let guesses = format!("random.choices(all_moves({side}), k={WORTH_GUESSING})");
                lines.extend(self.reading_grid());
                lines.push(format!("hits = (it for it, rule, move in {guesses} if {allowed})"));
                pick = format!(r#"next(hits, "") or {pick}"#);
            }
            lines.push(format!("return {pick}"));
            return lines;
        }
        let random = |kind| writing::random(&parser.space.shapes[kind], &self.names.action(kind));
        let drawn = self.kinds().map(random).collect_vec();
        let draw = match &drawn[..] {
            [only] => format!("    action = {only}"),
            _ => {
                let writers = drawn.iter().map(|it| format!("    lambda: {it},")).join("\n");
                lines.push(format!("writers = [\n{writers}\n]\nrandom.shuffle(writers)"));
                // Each kind gets a run of tries, or one that is seldom legal would never come up.
                "    action = writers[attempt // 100 % len(writers)]()".to_owned()
            }
        };
        lines.push("for attempt in range(20_000):".to_owned());
        if drawn.concat().contains("reach") {
            lines.push("    reach = random.choice([1, random.random()])".to_owned());
        }
        lines.push(draw);
        lines.push("    if is_legal_action(board, action):\n        return action".into());
        lines.push("return any_of([])".into());
        lines
    }
}
