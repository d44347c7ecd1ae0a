//! The three functions that a harness is used through.

use itertools::Itertools;

use super::source::{function, returning};
use super::{File, WORTH_WEEDING, actions};
use crate::induce::reading::Argument;

/// From this many actions, a proposal tries as many at random before it lists them all.
const WORTH_GUESSING: u64 = 32;

impl File<'_> {
    /// How far a number is listed: somewhat past the largest seen, in case a larger one turns up.
    pub(super) fn limit(&self, kind: usize, slot: usize) -> i32 {
        let shape = &self.reading().space.shapes[kind];
        let end = *shape.slots[slot].range().end();
        let is_amount = self.reading().kinds[kind].contains(&Argument::Number(slot));
        if is_amount && shape.choices().count() <= 3 { end + (end / 2).max(2) } else { end }
    }

    /// Whether every legal action can be listed: there are not too many, and no number is unbounded.
    pub(super) fn is_listable(&self) -> bool {
        let labels = self.evidence.iter().flat_map(|position| &position.labels);
        let mut legal = labels.filter(|label| label.1).map(|label| &label.0);
        let is_far = |kind: usize, slot, value: i32| {
            self.reading().kinds[kind].contains(&Argument::Number(slot))
                && value > self.limit(kind, slot)
        };
        self.kinds().all(|kind| self.reading().is_listed(kind))
            && !legal.any(|play| {
                play.values.iter().enumerate().any(|(slot, &it)| is_far(play.shape, slot, it))
            })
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
        let verdict = match &verdict[..] {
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
            listing.push(format!(
                "return [action for action, rule, move in all_moves({side}) if {}]",
                self.applying("rule")
            ));
            functions.push(function("def legal_actions(board: str) -> list[str]", "", &listing));
        }
        functions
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
        let (reading, side, allowed) = (self.reading(), self.side().1, self.applying("rule"));
        let listed = self.kinds().filter(|&kind| reading.is_listed(kind)).collect_vec();
        let is_large =
            listed.iter().any(|&kind| reading.space.shapes[kind].size() >= WORTH_WEEDING);
        let mut lines = Vec::new();
        if is_large || !self.is_listable() && !listed.is_empty() {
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
            let mut pick =
                format!("random.choice(legal_actions(board) or [m[0] for m in all_moves({side})])");
            if !is_large && reading.space.size() >= WORTH_GUESSING {
                let guesses = format!("random.choices(all_moves({side}), k={WORTH_GUESSING})");
                lines.extend(self.reading_grid());
                lines.push(format!("hits = (it for it, rule, move in {guesses} if {allowed})"));
                pick = format!(r#"next(hits, "") or {pick}"#);
            }
            lines.push(format!("return {pick}"));
            return lines;
        }
        let drawing = self.kinds().flat_map(|kind| actions::random(&reading.space.shapes[kind]));
        lines.push("for _ in range(20_000):".to_owned());
        lines.push("    actions, reach = [], random.choice([1, random.random()])".to_owned());
        lines.extend(drawing.map(|line| format!("    {line}")));
        lines.push(
            "    if is_legal_action(board, action := random.choice(actions)):\n        break"
                .into(),
        );
        lines.push("return action".into());
        lines
    }
}
