//! The sandbox and the scorer, seen from outside.

mod confinement;
mod harness_files;
mod processes;
mod toy;
mod verdicts;

use std::sync::LazyLock;

use harnesser::env::{self, GameSettings, GameSource};
use harnesser::score::{Effort, Mistake, Scorer, Verdict};
use harnesser::stop::Stop;
use harnesser_grammar::ActionSpace;
use harnesser_sandbox::{Code, Sandbox};

const TICTACTOE: &str = include_str!("harnesses/tictactoe.py");

static SANDBOX: LazyLock<Sandbox> =
    LazyLock::new(|| Sandbox::new(&harnesser_base::interpreter::find(None).unwrap()).unwrap());

struct Table {
    game: Box<dyn GameSource>,
    space: ActionSpace,
}

impl Table {
    fn new(name: &str) -> Self {
        Self::of(env::open(name, &GameSettings::default()).unwrap())
    }

    fn of(game: Box<dyn GameSource>) -> Self {
        let space = harnesser_grammar::discover(&*game, &[], 0, &Stop::default()).unwrap();
        Self { game, space }
    }

    fn scorer(&self) -> Scorer<'_> {
        Scorer::new(&*self.game, &self.space, &SANDBOX, 0)
    }

    fn verdict(&self, code: &str, effort: Effort) -> Verdict {
        self.scorer().verdict(Code::trusted(code), 0, effort, &Stop::default()).unwrap()
    }
}

/// The default effort's probes a step, for fewer steps.
fn effort(steps: u64) -> Effort {
    let mut effort = Effort::default();
    (effort.steps, effort.probes) = (steps, steps * effort.probes / effort.steps);
    effort
}

/// The tic-tac-toe harness with some of it redefined. `correct` is its own checker.
fn altered(change: &str) -> String {
    format!("{TICTACTOE}\ncorrect = is_legal_action\n{change}\n")
}

fn shows(verdict: &Verdict, mistake: Mistake) -> bool {
    verdict.counterexamples.iter().any(|found| found.mistake == mistake)
}
