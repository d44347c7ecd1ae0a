//! What each subcommand does.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use harnesser_base::text::count;
use harnesser_base::{Progress, Result, Stop};
use harnesser_games::GAMES;
use harnesser_llm::model::Model;
use harnesser_llm::prompt;
use harnesser_sandbox::read_harness;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::args::{self, Command};
use super::display::LiveDisplay;
use super::{cluster, folders};
use crate::arena::{self, ArenaSettings, Entry};
use crate::bench::{self, Bench, BenchJob, Workers};
use crate::forge::ForgeSettings;
use crate::jobs::{self, Batch, Package};
use crate::settings::served_at;
use crate::sweep::{self, Sweep, SweepJob};
use crate::{CheckSettings, Mutator, SynthSettings};

pub struct Printout {
    pub text: String,
    pub json: String,
    pub goal_met: bool,
}

impl Printout {
    fn nothing() -> Self {
        Self { text: String::new(), json: String::new(), goal_met: true }
    }

    fn new(text: impl Display, json: impl Serialize, goal_met: bool) -> Self {
        let json = serde_json::to_string(&json).expect("results are plain data") + "\n";
        Self { text: text.to_string(), json, goal_met }
    }
}

pub fn run(command: Command, package: Option<&Package>, stop: &Stop) -> Result<Printout> {
    let python = package.map(|package| package.python.clone());
    match command {
        Command::Games => Ok(games()),
        Command::Synth(args) => synth(*args, python, stop),
        Command::Check(args) => check(args, python, stop),
        Command::Arena(args) => arena(*args, python, stop),
        Command::Bench(args) => bench(*args, python, stop),
        Command::Sweep(args) => sweep(*args, python, stop),
        Command::Forge(args) => forge(*args, python, stop),
        Command::Report { dir } => write_report(&dir),
        Command::Prompts { dir } => prompts(&dir),
        Command::SweepJob => jobs::serve::<SweepJob>(package, stop).map(|()| Printout::nothing()),
        Command::BenchJob => jobs::serve::<BenchJob>(package, stop).map(|()| Printout::nothing()),
    }
}

fn games() -> Printout {
    let width = GAMES.iter().map(|game| game.name.len()).max().unwrap_or(0);
    let (mut text, mut list) = (String::new(), Vec::new());
    for game in GAMES {
        let players = count(game.players as u64, "player");
        text += &format!("{:width$}  {players:9}  {}\n", game.name, game.summary);
        let defaults = game.options.iter().map(|option| (option.name, option.default));
        if !game.options.is_empty() {
            let options = defaults.clone().map(|(name, value)| format!("{name}={value}")).join(" ");
            text += &format!("{:width$}  options: {options}\n", "");
        }
        list.push(json!({
            "name": game.name,
            "players": game.players,
            "summary": game.summary,
            "options": defaults.collect::<serde_json::Value>(),
        }));
    }
    Printout::new(text, list, true)
}

fn synth(args: args::Synth, python: Option<PathBuf>, stop: &Stop) -> Result<Printout> {
    let (mode, strategy) = (args.mode.parse::<crate::Mode>()?, args.strategy.parse()?);
    let defaults = &args.model.defaults();
    let asked = SynthSettings {
        mode,
        strategy,
        time: args.time,
        call_budget: args.call_budget,
        tasks: args.tasks,
        mutators: args.mutators.iter().map(|it| Mutator::open(it, defaults)).try_collect()?,
        player: args.player.map(|it| Model::open(&it, defaults)).transpose()?,
        checker: args.checker.as_deref().map(read_harness).transpose()?,
        replay: args.replay,
        ..args.model.settings()?
    };
    let began = std::time::Instant::now();
    let display = LiveDisplay::start();
    display.show(&Progress::OpeningGame);
    let game = harnesser_env::open(&args.game, &args.common.game_settings(python.clone(), stop))?;
    let settings = SynthSettings {
        examples: args.examples,
        out: Some(
            args.out.map_or_else(|| folders::usual(&args.game, &*game, &mode.to_string()), Ok)?,
        ),
        seed: args.common.seed,
        time: Some(asked.time().saturating_sub(began.elapsed())),
        iterations: args.iterations,
        threads: args.common.threads,
        python,
        ..asked
    };
    let result = crate::synthesize(&*game, &settings, &|progress| display.show(progress), stop)?;
    Ok(Printout::new(&result, &result, result.assessment.meets_goal()))
}

fn arena(args: args::Arena, python: Option<PathBuf>, stop: &Stop) -> Result<Printout> {
    let contender = |agent: &String| args.play.entry(agent).contender(None);
    let contenders = args.agents.iter().map(contender).collect::<Result<Vec<_>>>()?;
    let display = LiveDisplay::start();
    display.show(&Progress::OpeningGame);
    let game = harnesser_env::open(&args.game, &args.common.game_settings(python.clone(), stop))?;
    let out = args.out.map_or_else(|| folders::usual(&args.game, &*game, "arena"), Ok)?;
    let settings = ArenaSettings {
        matches: args.matches,
        gauntlet: args.gauntlet,
        spared: Vec::new(),
        second_sits_alone: false,
        hints: !args.play.no_hints,
        out: Some(out.clone()),
        seed: args.common.seed,
        examples: args.play.examples,
        threads: args.common.threads,
        python,
    };
    let result = arena::arena(&*game, &contenders, &settings, &|it| display.show(it), stop)?;
    let resume = if result.unplayed > 0 { ", and the same command plays the rest" } else { "" };
    let text = format!("{result}\nEvery match is in {}{resume}\n", out.display());
    Ok(Printout::new(text, &result, result.unplayed == 0))
}

fn check(args: args::Check, python: Option<PathBuf>, stop: &Stop) -> Result<Printout> {
    let code = read_harness(&args.harness)?;
    let display = LiveDisplay::start();
    display.show(&Progress::OpeningGame);
    let game = harnesser_env::open(&args.game, &args.common.game_settings(python.clone(), stop))?;
    let settings = CheckSettings {
        steps: args.steps,
        probes: args.probes,
        examples: args.examples,
        seed: args.common.seed,
        trusted: args.trust,
        threads: args.common.threads,
        python,
    };
    let result = crate::check(&*game, &code, &settings, &|it| display.show(it), stop)?;
    Ok(Printout::new(&result, &result, result.meets_goal()))
}

fn bench(args: args::Bench, python: Option<PathBuf>, stop: &Stop) -> Result<Printout> {
    let agent = |text: &String| {
        // A path or a model's settings may hold a `=` too, but only after a `:`.
        let named =
            text.split_once('=').filter(|(name, _)| !name.is_empty() && !name.contains(':'));
        let (name, agent) =
            named.map_or((None, &**text), |(name, agent)| (Some(name.into()), agent));
        bench::Agent { entry: Entry { name, ..args.play.entry(agent) }, model: None }
    };
    let plan = bench::Plan {
        games: args.common.games(listed(&args.games)?),
        agents: args.agents.iter().map(agent).collect(),
        out: args.out,
        jobs: args.spread.jobs.map(usize::from),
        terms: bench::Terms {
            matches: args.matches,
            all_pairs: args.against == "all",
            hints: !args.play.no_hints,
            examples: args.play.examples,
            seconds: args.time.as_secs_f64(),
            threads: args.common.threads,
            seed: args.common.seed,
            setup: args.common.setup(),
        },
    };
    let python = python.as_deref();
    let result = if let Some(scheduler) = &args.spread.scheduler {
        cluster::run("bench", &plan, scheduler, python, stop)?;
        Bench::reopen(&plan.out)?
    } else {
        let display = LiveDisplay::start();
        display.show(&Progress::OpeningGame);
        let mut bench = Bench::open(&plan, &[], Workers::Here { python }, stop)?;
        bench.run_here(plan.jobs.unwrap_or(1), python, &|it| display.show(it), stop)?;
        bench
    };
    Ok(Printout::new(&result, result.to_json(), result.is_complete()))
}

fn sweep(args: args::Sweep, python: Option<PathBuf>, stop: &Stop) -> Result<Printout> {
    let names = args.suite.as_deref().map_or_else(|| listed(&args.games), jobs::games_in)?;
    let plan = sweep::Plan {
        games: args.common.games(names),
        out: args.out,
        jobs: args.spread.jobs.map(usize::from),
        terms: sweep::Terms {
            seconds: args.time.as_secs_f64(),
            threads: args.common.threads,
            seed: args.common.seed,
            setup: args.common.setup(),
            model: args.model,
            pickled_model: None,
        },
    };
    let python = python.as_deref();
    let result = if let Some(scheduler) = &args.spread.scheduler {
        cluster::run("sweep", &plan, scheduler, python, stop)?;
        Sweep::open(&plan, None, true)?
    } else {
        let (mut sweep, display) = (Sweep::open(&plan, None, false)?, LiveDisplay::start());
        sweep.run_here(plan.jobs.unwrap_or(1), python, &|it| display.show(it), stop)?;
        sweep
    };
    Ok(Printout::new(&result, result.to_json(), result.meets_goal()))
}

/// The id and the name of each game that these arguments stand for.
fn listed(arguments: &[String]) -> Result<Vec<(String, String)>> {
    arguments.iter().map(|it| jobs::games_of(it)).flatten_ok().collect()
}

fn forge(args: args::Forge, python: Option<PathBuf>, stop: &Stop) -> Result<Printout> {
    let (began, server) = (std::time::Instant::now(), served_at(args.base_url.as_deref()));
    let model = args.model.map(|it| Model::open(&it, &server)).transpose()?;
    let checker = args.checker.as_deref().map(read_harness).transpose()?;
    let display = LiveDisplay::start();
    display.show(&Progress::OpeningGame);
    let game = harnesser_env::open(&args.game, &args.common.game_settings(python, stop))?;
    let settings = ForgeSettings {
        base_model: args.base_model,
        out: args.out,
        rounds: args.rounds,
        time: args.time.map(|time| time.saturating_sub(began.elapsed())),
        tasks: args.tasks,
        matches: args.matches,
        learning_rate: args.learning_rate,
        model,
        checker,
        examples: args.examples,
        seed: args.common.seed,
        threads: args.common.threads,
        prompts: args.prompts,
        trusted: args.trust,
    };
    let result = crate::forge::forge(&*game, &settings, &|it| display.show(it), stop)?;
    Ok(Printout::new(&result, &result, result.meets_goal()))
}

fn write_report(dir: &Path) -> Result<Printout> {
    let path = crate::report(dir)?.0.display().to_string();
    Ok(Printout::new(format!("{path}\n"), json!({ "report": path }), true))
}

fn prompts(dir: &Path) -> Result<Printout> {
    let written = prompt::export(dir)?.iter().map(|path| path.display().to_string()).collect_vec();
    let text: String = written.iter().flat_map(|path| [path, "\n"]).collect();
    Ok(Printout::new(text, json!({ "written": written }), true))
}
