//! Scoring the inducer's Othello harness, beside the harness alone and beside a plain loop.

use std::sync::LazyLock;

use harnesser::env::GameSource;
use harnesser::score::{Effort, Mistake, Scorer, Status, Tally};
use harnesser::stop::Stop;
use harnesser::{SynthSettings, synthesize};
use harnesser_base::interpreter;
use harnesser_grammar::ActionSpace;
use harnesser_sandbox::{Code, Sandbox};
use itertools::Itertools;
use serde_json::json;

use crate::{medians, on_one_core, open, peer, python, row, seconds, table, times};

const STEPS: f64 = 10_000.0;
/// NLTK imports scipy if it is there, as it is with OpenSpiel, and that would flatter the ratio.
const IMPORT: &str = "import sys; sys.modules['scipy'] = None; import textarena";
const CANDIDATES: usize = 20;

pub static SANDBOX: LazyLock<Sandbox> = LazyLock::new(|| {
    Some(sandbox()).filter(Sandbox::is_confined).expect("these figures are for confined workers")
});

fn sandbox() -> Sandbox {
    Sandbox::new(&interpreter::find(None).unwrap()).unwrap()
}

/// A game, and what the inducer makes of it.
pub struct Learned {
    game: Box<dyn GameSource>,
    space: ActionSpace,
    pub code: String,
}

impl Learned {
    pub fn new(name: &str, options: &[(&str, &str)]) -> Self {
        let (game, stop) = (open(name, options), Stop::default());
        let run = synthesize(&*game, &SynthSettings::default(), &|_| {}, &stop).unwrap();
        assert_eq!(run.assessment.status, Status::Exact, "{run}");
        Self {
            space: harnesser_grammar::discover(&*game, &[], 0, &stop).unwrap(),
            game,
            code: run.source,
        }
    }

    pub fn scorer<'a>(&'a self, sandbox: &'a Sandbox) -> Scorer<'a> {
        Scorer::new(&*self.game, &self.space, sandbox, 0)
    }

    /// The harness, but accepting every action.
    pub fn lenient(&self) -> String {
        format!("{}\nis_legal_action = lambda board, action: True\n", self.code)
    }
}

static OTHELLO: LazyLock<Learned> = LazyLock::new(|| Learned::new("othello", &[]));

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

pub fn verdict(scorer: &Scorer<'_>, code: &str) -> Tally {
    scorer.verdict(Code::trusted(code), 0, Effort::default(), &Stop::default()).unwrap().tally
}

fn legal_rate(scorer: &Scorer<'_>, code: &str) -> Tally {
    scorer.legal_rate(Code::trusted(code), &Stop::default()).unwrap().tally
}

pub fn scored_steps() {
    let header = [
        "measure",
        "steps a second",
        "the limit",
        "share of it",
        "plain loop",
        "ratio",
        "two threads beside one",
        "the same for the harness alone",
    ];
    let code = &OTHELLO.code;
    let theirs = Learned::new("Othello-v0", &[]).code;
    // SAFETY: no other thread is at work. The recorder has to write files.
    unsafe { std::env::set_var("HARNESSER_NO_CONFINEMENT", "1") };
    let unconfined = sandbox();
    unsafe { std::env::remove_var("HARNESSER_NO_CONFINEMENT") };

    table("Scored steps", &header);
    let measures =
        [("the paper's test", legal_rate as fn(&Scorer<'_>, &str) -> _), ("the verdict", verdict)];
    for (name, measure) in measures {
        let calls = tempfile::tempdir().unwrap();
        let recorder =
            include_str!("recorder.py").replace("FOLDER_OF_CALLS", &calls.path().to_string_lossy());
        measure(&OTHELLO.scorer(&unconfined), &format!("{code}\n{recorder}"));
        let [two, limit, plain, one, alone] = medians(|| {
            let timed = |threads, sandbox: &Sandbox| {
                let scorer = OTHELLO.scorer(sandbox);
                seconds(|| {
                    let tally = on_threads(threads, || measure(&scorer, code));
                    assert_eq!((tally.steps, tally.errors()), (STEPS as u64, 0));
                })
            };
            let (two, one) = (timed(2, &SANDBOX), on_one_core(|| timed(1, &sandbox())));
            let replay = || peer::<f64>("replay", json!({ "code": code, "folder": calls.path() }));
            let (alone, (first, second)) =
                (replay(), on_threads(2, || rayon::join(replay, replay)));
            let (limit, plain) = (
                STEPS / first + STEPS / second,
                1.0 / peer::<f64>("plain_loop", json!({ "code": theirs })),
            );
            [STEPS / two, limit, plain, STEPS / one, STEPS / alone]
        });
        let share = format!("{:.0}%", 100.0 * two / limit);
        let [ratio, scaling, its_scaling] = [two / plain, two / one, limit / alone].map(times);
        row(&[
            &name,
            &two.round(),
            &limit.round(),
            &share,
            &plain.round(),
            &ratio,
            &scaling,
            &its_scaling,
        ]);
    }
}

pub fn rejection() {
    let (scorer, stop) = (OTHELLO.scorer(&SANDBOX), Stop::default());
    let found =
        scorer.score(Code::untrusted(&OTHELLO.lenient()), &[], &stop).unwrap().counterexamples;
    let bank =
        found.into_iter().filter(|it| it.mistake == Mistake::FalseAccept).take(1).collect_vec();
    // Each still reads the board, and then gets it wrong.
    let candidates = (0..CANDIDATES).map(|number| {
        let wrong = format!("lambda board, action: right(board, action) or {number} >= 0");
        format!("{}\nright = is_legal_action\nis_legal_action = {wrong}\n", OTHELLO.code)
    });
    let candidates = candidates.collect_vec();
    let each = |errors: &dyn Fn(&str) -> u64| {
        seconds(|| candidates.iter().for_each(|code| assert!(errors(code) > 0))) / CANDIDATES as f64
    };
    let [rejected, ranked, import] = medians(|| {
        let import = || assert!(python().args(["-c", IMPORT]).status().unwrap().success());
        [
            each(&|code| scorer.replay(Code::untrusted(code), &bank, &stop).unwrap().errors()),
            each(&|code| scorer.score(Code::untrusted(code), &bank, &stop).unwrap().tally.errors()),
            seconds(import),
        ]
    });
    table(
        "A candidate that fails the bank",
        &["until it is", "ms", "importing TextArena", "ratio"],
    );
    for (name, taken) in [("rejected", rejected), ("ranked as well", ranked)] {
        row(&[
            &name,
            &format!("{:.1}", taken * 1e3),
            &(import * 1e3).round(),
            &times(import / taken),
        ]);
    }
}
