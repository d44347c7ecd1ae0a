//! Scored steps a second, beside what the candidate's own time would allow.
//!
//! Everything runs on one thread, so the gap between `scorer` and `candidate` is all overhead.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use harnesser::env::{self, GameSettings};
use harnesser::score::{Effort, Scorer};
use harnesser::stop::Stop;
use harnesser_base::interpreter;
use harnesser_sandbox::{Code, Sandbox};

const STEPS: u64 = 1_000;
const HARNESSES: [(&str, &str); 3] = [
    ("tictactoe", include_str!("../tests/scoring/harnesses/tictactoe.py")),
    ("othello", include_str!("../tests/scoring/harnesses/othello.py")),
    ("chess", include_str!("../tests/scoring/harnesses/chess.py")),
];

fn sandbox() -> Sandbox {
    Sandbox::new(&interpreter::find(None).unwrap()).unwrap()
}

fn scored_steps(criterion: &mut Criterion) {
    let (sandbox, stop) = (sandbox(), Stop::default());
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut effort = Effort::default();
    (effort.steps, effort.probes) = (STEPS, STEPS * effort.probes / effort.steps);

    for (name, code) in HARNESSES {
        let game = env::open(name, &GameSettings::default()).unwrap();
        let space = harnesser_grammar::discover(&*game, &[], 0, &stop).unwrap();
        let scorer = Scorer::new(&*game, &space, &sandbox, 0);
        let candidate_seconds = || {
            let verdict =
                one_thread.install(|| scorer.verdict(Code::trusted(code), 0, effort, &stop));
            let tally = verdict.unwrap().tally;
            assert_eq!((tally.steps, tally.errors()), (STEPS, 0));
            tally.candidate_seconds
        };
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(STEPS)).sampling_mode(SamplingMode::Flat);
        group.bench_function("scorer", |bencher| bencher.iter(candidate_seconds));
        group.bench_function("candidate", |bencher| {
            bencher.iter_custom(|runs| {
                Duration::from_secs_f64((0..runs).map(|_| candidate_seconds()).sum())
            });
        });
    }
}

fn fresh_worker(criterion: &mut Criterion) {
    let (sandbox, (_, code)) = (sandbox(), HARNESSES[0]);
    criterion.bench_function("fresh worker", |bencher| {
        bencher.iter(|| sandbox.load(Code::trusted(code)).unwrap());
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500));
    targets = scored_steps, fresh_worker
}
criterion_main!(benches);
