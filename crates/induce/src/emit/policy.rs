//! The part of a harness that picks a move.

use itertools::Itertools;

use super::source::{function, wrapped};
use super::{File, Part, origin};
use crate::evidence::Position;
use crate::parser::StateParser;
use crate::policy::{Plan, Preference};
use crate::rule::{Expr, Rule};

/// How many moves a scoring rule is put to, of a list and where there is no list.
const MOST_SCORED: usize = 200;
const DRAWS: usize = 30;

/// Whether a harness could list its moves, as every search must.
pub fn can_plan(parser: &StateParser, rules: &[Rule], evidence: &[Position]) -> bool {
    File::new(parser, rules, &[], evidence).is_listable()
}

pub fn policy(parser: &StateParser, rules: &[Rule], evidence: &[Position], plan: &Plan) -> String {
    let file = File::new(parser, rules, &[], evidence);
    let part = match plan {
        Plan::Search(planner) => file.board_planner(planner),
        Plan::Sample(model) => file.sampler(model),
        Plan::Reach(model) => file.goal_seeker(model),
        Plan::Prefer { preferences, temperature } => file.scoring_rule(preferences, *temperature),
        Plan::AtRandom => Part {
            account: vec!["It picks a legal move at random.".to_owned()],
            functions: vec![file.proposer("propose_action")],
            ..Part::default()
        },
    };
    file.write(&origin::title("A policy", "the game's answers and rewards"), part)
}

impl File<'_> {
    /// `propose_action`, which gets the legal `moves` ready and returns the action of `best`.
    pub(super) fn choosing(&self, setting_up: &[String], best: &str) -> Vec<String> {
        let parsing = ["action", self.side().1].iter().filter(|it| !it.is_empty()).join(", ");
        let actions = match self.is_listable() {
            true => "legal_actions(board)".to_owned(),
            false => format!("sorted({{random_action(board) for _ in range({DRAWS})}})"),
        };
        let body = [
            format!("moves = [(action, *parse({parsing})) for action in {actions}]"),
            "if len(moves) < 2:\n    return moves[0][0] if moves else random_action(board)".into(),
        ];
        let body = [&body[..], setting_up, &[format!("return {best}[0]")]].concat();
        vec![
            function("def propose_action(board: str) -> str", "", &body),
            self.proposer("random_action"),
        ]
    }

    /// Statements that name a `move`'s arguments and run `body`, for each kind of move.
    pub(super) fn by_kind(&self, body: impl Fn(usize) -> Vec<String>) -> Vec<String> {
        let mut lines = Vec::new();
        for kind in self.kinds() {
            let naming = match &self.names.arguments(kind)[..] {
                [] => None,
                [only] => Some(format!("{only} = move[2][0]")),
                several => Some(format!("{} = move[2]", several.join(", "))),
            };
            let body = body(kind);
            let mut own = naming.into_iter().chain(body.iter().cloned());
            if body.is_empty() {
                continue;
            } else if self.kinds().count() == 1 {
                lines.extend(own);
            } else {
                let block = own.join("\n").replace('\n', "\n    ");
                lines
                    .push(format!("if move[1] is allows{}:\n    {block}", self.names.suffix(kind)));
            }
        }
        lines
    }

    fn scoring_rule(&self, preferences: &[Preference], temperature: f64) -> Part {
        let strongest_first = |kind: usize| {
            let own = preferences.iter().filter(move |it| it.kind == kind);
            own.sorted_by(|a, b| b.weight.abs().total_cmp(&a.weight.abs()))
        };
        let scoring = self.by_kind(|kind| {
            let addition = |Preference { tests, weight, .. }: &Preference| {
                let change =
                    format!("score {}= {:.2}", if *weight < 0.0 { '-' } else { '+' }, weight.abs());
                match self.names.python(kind, &Expr::All(tests.clone())) {
                    _ if tests.is_empty() => change,
                    test => format!("if {test}:\n    {change}"),
                }
            };
            strongest_first(kind).map(addition).collect()
        });
        let grid = preferences
            .iter()
            .flat_map(|it| &it.tests)
            .any(Expr::reads_grid)
            .then(|| "grid = read_grid(board)".to_owned());
        let body = grid
            .into_iter()
            .chain(["score = 0.0".into()])
            .chain(scoring)
            .chain(["return score".into()]);
        let sampling = [format!("moves = random.sample(moves, min(len(moves), {MOST_SCORED}))")];
        let best =
            format!("max(moves, key=lambda move: merit(board, move) + {temperature} * jitter())");
        let mut functions = self.choosing(&sampling, &best);
        functions.insert(1, function("def merit(board, move)", "", &body.collect_vec()));
        let account = "It plays the legal move with the highest `merit`, give or take a little chance. \
                       The conditions and weights there were tuned by play.";
        Part { account: vec![wrapped("", account)], functions, ..Part::default() }
    }
}
