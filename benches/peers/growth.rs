//! What must stay flat: the engine's time as a history grows, and its memory as work goes on.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use harnesser::score::Effort;
use harnesser::stop::Stop;
use harnesser_sandbox::Code;

use crate::scoring::{Learned, SANDBOX, on_threads, verdict};
use crate::{medians, row, seconds, table, times};

pub fn history() {
    let turns = ["49", "499"];
    let games = turns.map(|turns| Learned::new("fifteen-puzzle", &[("max_turns", turns)]));
    let own_time = medians(|| {
        games.each_ref().map(|game| {
            let mut tally = Default::default();
            let taken =
                seconds(|| tally = on_threads(2, || verdict(&game.scorer(&SANDBOX), &game.code)));
            (2.0 * taken - tally.candidate_seconds) / tally.steps as f64
        })
    });
    table("A history ten times as long", &["µs a step in games of 50 moves", "of 500", "ratio"]);
    let [short, long] = own_time.map(|it| format!("{:.1}", it * 1e6));
    row(&[&short, &long, &times(own_time[1] / own_time[0])]);
}

/// The proportional set size of this process and of all that descend from it.
fn mebibytes(process: &str) -> f64 {
    let read =
        |file: &str| std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let usage = read("smaps_rollup");
    let own = usage.lines().find_map(|line| line.strip_prefix("Pss:")?.split_whitespace().next());
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.map(|it| read(&format!("task/{}/children", it.file_name().display()))).collect();
    own.map_or(0.0, |kib| kib.parse::<f64>().unwrap() / 1024.0)
        + children.split_whitespace().map(mebibytes).sum::<f64>()
}

/// The most memory in use during the first tenth of `work`, and during the last.
fn first_and_last(work: impl FnOnce() + Send) -> [String; 2] {
    let (is_done, mut samples) = (AtomicBool::new(false), Vec::new());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            work();
            is_done.store(true, Ordering::Relaxed);
        });
        while !is_done.load(Ordering::Relaxed) {
            samples.push(mebibytes("self"));
            std::thread::sleep(Duration::from_millis(20));
        }
    });
    let tenth = samples.len().div_ceil(10);
    [&samples[..tenth], &samples[samples.len() - tenth..]]
        .map(|part| format!("{:.0}", part.iter().copied().fold(0.0, f64::max)))
}

pub fn memory() {
    let (game, stop) = (Learned::new("tictactoe", &[]), Stop::default());
    // A harness that errs at every step gives the scorer the most to keep.
    let (scorer, code) = (game.scorer(&SANDBOX), game.lenient());
    table("Memory", &["work", "peak MiB in the first tenth", "in the last"]);
    let mut effort = Effort::default();
    (effort.steps, effort.probes) = (100 * effort.steps, 100 * effort.probes);
    let [first, last] = first_and_last(|| {
        assert_eq!(
            scorer.verdict(Code::untrusted(&code), 0, effort, &stop).unwrap().tally.steps,
            1_000_000
        );
    });
    row(&[&"a million scored steps", &first, &last]);

    let bank = scorer.score(Code::untrusted(&code), &[], &stop).unwrap().counterexamples;
    let [first, last] = first_and_last(|| {
        for number in 0..1_000 {
            scorer.score(Code::untrusted(&format!("{code}# {number}")), &bank, &stop).unwrap();
        }
    });
    row(&[&"a thousand candidates", &first, &last]);
}
