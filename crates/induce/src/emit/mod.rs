//! Writing a parser and its rules out as a standalone Python harness that a person can read.

mod actions;
mod checks;
mod interface;
mod limits;
mod lookahead;
mod names;
mod origin;
mod phrase;
mod planners;
mod policy;
mod readers;
mod reasons;
mod rules;
mod source;
mod words;
mod writing;

use itertools::Itertools;

pub use self::checks::Demand;
use self::names::Names;
pub(super) use self::origin::named;
#[cfg(test)]
pub use self::phrase::literal;
pub(super) use self::policy::{can_plan, policy};
pub(super) use self::reasons::without_reasons;
use self::source::{Library, wrapped};
pub use self::source::{compiled, function, raw, tuple};
use crate::evidence::Position;
use crate::parser::{BoardCode, Page, StateParser};
use crate::rule::{Expr, MINE, Rule, THEIRS, Value, ops};

/// A checker of more lines than this is cut down.
const MOST_LINES: usize = 400;
/// From this many actions, those that no position could allow are weeded out once, on loading.
const WORTH_WEEDING: u64 = 300;
/// How many kinds of fact an outline reads.
const MOST_OUTLINED: usize = 10;
const TAKES_ANYTHING: &str = "takes_anything(board)";

/// Where the rules are in doubt, `doubt` holds the only actions to propose, if there are any.
pub fn harness(
    parser: &StateParser,
    rules: &[Rule],
    doubt: Option<&[String]>,
    evidence: &[Position],
) -> String {
    let mut rules = rules.to_vec();
    loop {
        let mut file = File::new(parser, &rules, doubt.unwrap_or_default(), evidence);
        file.tells_sides =
            file.is_turned() || rules.iter().flat_map(Rule::conditions).any(depends_on_side);
        let proposer = Part { functions: vec![file.proposer("propose_action")], ..Part::default() };
        let code =
            file.write(&origin::title("A legal-move checker", "the game's answers"), proposer);
        let cited = file.names.move_tests.iter().map(|it| it.kind).collect_vec();
        if doubt.is_none() || code.lines().count() <= MOST_LINES || !cut_down(&mut rules, &cited) {
            return code;
        }
    }
}

/// A harness that reads the text and the actions, and has no rule yet.
pub fn outline(parser: &StateParser, evidence: &[Position]) -> String {
    let mut rules =
        vec![Rule { cases: vec![vec![]], ..Rule::default() }; parser.space.shapes.len()];
    rules.push(Rule::default());
    let file = File { is_outline: true, ..File::new(parser, &rules, &[], evidence) };
    let mut functions = vec![file.proposer("propose_action")];
    let names = (0..parser.relations.len().min(MOST_OUTLINED)).map(|it| file.names.relation(it));
    let facts = names.map(|name| format!("    {name:?}: {name}(board),\n")).join("");
    let purpose = "The rows of each kind of fact that the text states.";
    let body = [format!("return {{\n{facts}}}")];
    functions.extend((!facts.is_empty()).then(|| function("def facts(board)", purpose, &body)));
    let title = "The outline of a checker. It reads the text and the actions, but its `allows`\n\
                 functions have no rule yet.";
    file.write(title, Part { functions, ..Part::default() })
}

/// Takes out of rules in doubt what is likeliest to be a coincidence. False if nothing can go.
/// The kinds that other rules have `cited` keep a rule.
fn cut_down(rules: &mut [Rule], cited: &[usize]) -> bool {
    let longest = rules.iter_mut().max_by_key(|rule| rule.conditions().count());
    let Some(rule) = longest.filter(|it| it.size() > 4) else {
        // Short rules for dozens of kinds of action. The rarest kinds were found last.
        let ruled = rules.iter_mut().enumerate().filter(|it| !it.1.cases.is_empty()).skip(1);
        let rarest = ruled.filter(|it| !cited.contains(&it.0)).last();
        return rarest.map(|(_, rule)| std::mem::take(rule)).is_some();
    };
    // The narrowest cases come last.
    rule.exceptions.clear();
    match &mut rule.cases[..] {
        [only] => only.truncate(only.len() / 2),
        _ => rule.cases.truncate(rule.cases.len() * 3 / 4),
    }
    if rule.cases.concat().is_empty() {
        rule.guards.truncate(rule.guards.len() / 2);
    }
    true
}

/// A harness whose "action" is a list of the values that `terms` should have. It raises if one differs.
#[cfg(test)]
pub fn calculator(parser: &StateParser, evidence: &[Position], terms: &[Expr]) -> String {
    let rules = vec![Rule::default(); parser.kinds.len()];
    let file = File::new(parser, &rules, &[], evidence);
    let grid = terms.iter().any(Expr::reads_grid).then(|| "grid = read_grid(board)\n".to_owned());
    let checks = terms.iter().enumerate().map(|(at, term)| {
        let python = file.names.python(file.names.nameless(), term);
        format!(
            "assert (got := {python}) == wanted[{at}], ({}, got, wanted[{at}])",
            serde_json::json!(python)
        )
    });
    let body = grid
        .into_iter()
        .chain(["wanted = eval(action)".into()])
        .chain(checks)
        .chain(["return True".into()]);
    let functions = [
        function("def is_legal_action(board, action)", "", &body.collect_vec()),
        function("def propose_action(board)", "", &["return board".into()]),
    ];
    file.library(&functions).0.assemble("", &[], &functions, false)
}

/// Not if it only looks at the move, or for a cell that holds nobody's piece.
fn depends_on_side(test: &Expr) -> bool {
    match test.parts() {
        [Expr::Call(look, cell), Expr::Constant(Value::Symbol(seen))] if **look == ops::AT => {
            [*MINE, *THEIRS].contains(&seen.owner()) || cell[0].uses_position()
        }
        _ => test.uses_position(),
    }
}

/// What a file has beside its checker.
#[derive(Default)]
struct Part {
    /// Paragraphs for the docstring.
    account: Vec<String>,
    constants: Vec<String>,
    functions: Vec<String>,
}

struct File<'a> {
    names: Names<'a>,
    safe: &'a [String],
    evidence: &'a [Position],
    /// Whether pieces are read as the mover's and the opponent's, or as they are drawn.
    tells_sides: bool,
    /// Whether its rules are left for someone else to write.
    is_outline: bool,
}

impl<'a> File<'a> {
    fn new(
        parser: &'a StateParser,
        rules: &'a [Rule],
        safe: &'a [String],
        evidence: &'a [Position],
    ) -> Self {
        Self {
            names: Names::new(parser, rules),
            safe,
            evidence,
            tells_sides: true,
            is_outline: false,
        }
    }

    fn write(&self, title: &str, part: Part) -> String {
        let mut functions = [self.rules(), self.interface(), part.functions].concat();
        let (library, board) = self.library(&functions);
        self.add_checks(&mut functions, &library, board);
        let assembled = |head: String, is_terse: bool| {
            let docstring = [&[head], &part.account[..]].concat().join("\n\n");
            let reasons =
                (!self.is_outline).then(|| [self.why_illegal(), self.conditions(is_terse)]);
            let functions =
                functions.iter().cloned().chain(reasons.into_iter().flatten()).collect_vec();
            library.assemble(&docstring, &part.constants, &functions, is_terse)
        };
        // A long checker does without its rules in words, and then without its helpers' notes.
        let fits = |code: &String| code.lines().count() <= MOST_LINES || !part.account.is_empty();
        (Some(assembled(self.docstring(title), false)).filter(fits))
            .or_else(|| Some(assembled(title.into(), false)).filter(fits))
            .unwrap_or_else(|| assembled(title.into(), true))
    }

    /// All that `functions` may call on, and the board's reader if they do read a board.
    fn library(&self, functions: &[String]) -> (Library, Option<BoardCode>) {
        let with = |board: Option<&BoardCode>| {
            let own = [
                self.lookahead(),
                self.action_readers(),
                self.grid_readers(board),
                self.fact_readers(),
            ];
            Library::new(own.concat(), self.parser().has_several_pieces())
        };
        let library = with(None);
        let is_read = |_: &_| library.needed(functions).contains(&"view");
        let Some(board) = self.parser().board.as_ref().filter(is_read) else {
            return (library, None);
        };
        let pages = self.evidence.iter().map(|it| Page::new(&it.text)).collect_vec();
        let actions =
            self.evidence.iter().map(|it| it.route.actions.last().map(|action| &**action));
        let board = board.python(&pages.iter().zip(actions).collect_vec(), self.plain_text());
        (with(Some(&board)), Some(board))
    }

    /// The observation without its colour codes, if the game has any.
    fn plain_text(&self) -> &'static str {
        if self.evidence.iter().any(|it| it.text.contains('\x1b')) {
            "uncoloured(board)"
        } else {
            "board"
        }
    }

    fn parser(&self) -> &StateParser {
        self.names.parser
    }

    fn kinds(&self) -> impl Iterator<Item = usize> {
        self.names.kinds().into_iter()
    }

    /// The rule for when the game takes any text at all, if it ever does.
    fn nonsense_rule(&self) -> Option<&Rule> {
        self.names.rules.last().filter(|rule| !rule.cases.is_empty())
    }

    /// The test for that: written out if it is short, and otherwise a call.
    fn takes_anything(&self) -> Option<String> {
        let rule = self.nonsense_rule()?.as_expr();
        let test = self.names.python(self.names.nameless(), &rule);
        Some(if test.len() <= 40 && !rule.reads_grid() { test } else { TAKES_ANYTHING.into() })
    }

    fn is_turned(&self) -> bool {
        self.parser().sides.as_ref().is_some_and(|sides| sides.turned.is_some())
    }

    /// What `parse` and `all_moves` are told about the mover, in a definition and in a call.
    fn side(&self) -> (&'static str, &'static str) {
        if self.is_turned() { ("side", "side_of(board)") } else { ("", "") }
    }

    /// What every rule is given besides its move, in a definition or, once `grid` is read, a call.
    fn context(&self) -> Vec<String> {
        let own = self.kinds().flat_map(|kind| self.names.rules[kind].conditions());
        let tests = own.chain(self.names.move_tests.iter().map(|any| &any.test)).collect_vec();
        let reads = |test: fn(&Expr) -> bool| tests.iter().any(|it| test(it));
        let has_board = self.is_outline && self.parser().board.is_some();
        let used = [
            ("board", self.is_outline || reads(Expr::reads_text)),
            ("grid", has_board || reads(Expr::reads_grid)),
        ];
        used.iter().filter(|used| used.1).map(|used| used.0.to_owned()).collect()
    }

    fn reading_grid(&self) -> Option<String> {
        self.context().contains(&"grid".to_owned()).then(|| "grid = read_grid(board)".to_owned())
    }

    fn applying(&self, rule: &str) -> String {
        format!(
            "{rule}({})",
            self.context().iter().map(String::as_str).chain(["*move"]).format(", ")
        )
    }

    fn docstring(&self, title: &str) -> String {
        let mut lines = vec![title.to_owned()];
        let ruled = self.names.rules.iter().enumerate().filter(|it| !it.1.cases.is_empty());
        for (kind, rule) in ruled.filter(|_| !self.is_outline) {
            let subject = self.parser().space.shapes.get(kind).map_or("Any text".into(), |shape| {
                let arguments = self.names.arguments(kind).join(", ");
                let naming =
                    if arguments.is_empty() { arguments } else { format!(", naming {arguments},") };
                writing::sketch(shape) + &naming
            });
            let Expr::All(tests) = rule.ordinary() else { unreachable!("a rule is a conjunction") };
            let when = if tests.is_empty() { "always legal." } else { "legal when:" };
            lines.push(format!("\n{}", wrapped("", &format!("{subject} is {when}"))));
            for test in &tests {
                if let Expr::Either(cases) = test {
                    lines.push("- one of these holds:".into());
                    lines.extend(
                        cases.iter().map(|case| wrapped("  - ", &self.names.words(kind, case))),
                    );
                } else {
                    lines.push(wrapped("- ", &self.names.words(kind, test)));
                }
            }
            for exception in &rule.exceptions {
                let words = self.names.words(kind, &Expr::All(exception.clone()));
                lines.push(wrapped("", &format!("It is also legal when {words}.")));
            }
        }
        lines.join("\n")
    }
}
