//! Harnesser's speed beside its peers', all measured in one run, as Markdown.
//!
//! `cargo bench -p harnesser-benches --bench peers [-- SECTION...]`. The Python needs `textarena` and `open-spiel`.

mod games;
mod growth;
mod probes;
mod scoring;

use std::fmt::Display;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use harnesser::env::{self, GameSettings, GameSource};
use harnesser_base::interpreter;
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// As in the product.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SECTIONS: [(&str, fn()); 7] = [
    ("playouts", games::playouts),
    ("steps", games::steps),
    ("scoring", scoring::scored_steps),
    ("rejection", scoring::rejection),
    ("probes", || on_one_core(probes::probes)),
    ("history", growth::history),
    ("memory", growth::memory),
];
/// Each figure is the median of this many rounds, in which the peers take turns.
const ROUNDS: usize = 7;

fn main() {
    let asked = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect_vec();
    if let Some(unknown) = asked.iter().find(|it| SECTIONS.iter().all(|(name, _)| name != it)) {
        eprintln!("`{unknown}` is not one of {}", SECTIONS.iter().map(|it| it.0).join(", "));
        std::process::exit(2);
    }
    println!("# Speed\n\n[The method](README.md#speed).");
    for (name, section) in SECTIONS {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            section();
        }
    }
}

fn table(title: &str, header: &[&str]) {
    println!("\n## {title}\n\n| {} |\n{}|", header.join(" | "), "|---".repeat(header.len()));
}

fn row(cells: &[&dyn Display]) {
    println!("| {} |", cells.iter().join(" | "));
}

fn times(ratio: f64) -> String {
    format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 })
}

fn medians<const N: usize>(mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds = (0..ROUNDS).map(|_| round()).collect_vec();
    std::array::from_fn(|at| {
        rounds.iter().map(|it| it[at]).sorted_by(f64::total_cmp).nth(ROUNDS / 2).unwrap()
    })
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Does `work` on one core, and so do the threads and processes that it starts.
///
/// Given a second core, a lone thread and its Python process wake each other across the two, and
/// on a virtual machine that is slower than sharing one.
fn on_one_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let pinned = || {
        // SAFETY: all zeros is an empty set, which is passed with its own size.
        #[cfg(target_os = "linux")]
        unsafe {
            let mut cores: libc::cpu_set_t = std::mem::zeroed();
            libc::CPU_SET(libc::sched_getcpu() as usize, &mut cores);
            assert_eq!(libc::sched_setaffinity(0, size_of_val(&cores), &cores), 0);
        }
        work()
    };
    std::thread::scope(|scope| scope.spawn(pinned).join().unwrap())
}

fn open(game: &str, options: &[(&str, &str)]) -> Box<dyn GameSource> {
    let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    env::open(game, &GameSettings { options, ..GameSettings::default() }).unwrap()
}

fn python() -> Command {
    let mut command = Command::new(interpreter::find(None).unwrap());
    command.env("PYTHONHASHSEED", "0");
    command
}

/// Calls a function of `peers.py` in a process of its own.
fn peer<T: DeserializeOwned>(function: &str, arguments: Value) -> T {
    let mut process = python()
        .args([concat!(env!("CARGO_MANIFEST_DIR"), "/peers/peers.py"), function])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(process.stdin.take().unwrap(), "{arguments}").unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success(), "the peer `{function}` failed");
    serde_json::from_slice(&output.stdout).unwrap()
}
