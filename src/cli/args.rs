//! The command line's grammar. Doc comments here are the `--help` text.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use harnesser_base::stop::Stop;
use harnesser_env::{GameSettings, Refused};
use harnesser_verify::Effort;

use crate::StrategyName;
use crate::arena::Entry;
use crate::bench::BenchJob;
use crate::forge::ForgeSettings;
use crate::jobs::{Game, Job, Setup};
use crate::play::TRIES;
use crate::settings::{ModelArgs, positive};
use crate::sweep::SweepJob;

const GAME: &str = "A built-in name, a TextArena id, FILE.py:CLASS, openspiel:NAME, gym:ID, \
                    pettingzoo:MODULE or gem:ID";
const EXIT_CODES: &str = "Exit code: 0 goal met, 1 ran but fell short, 2 could not run.";

/// Writes and verifies legal-move checkers and policies for text games
#[derive(Parser)]
#[command(name = "harnesser", bin_name = "harnesser", version, after_help = EXIT_CODES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print the result as one JSON value
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in games
    Games,
    /// Write a harness for a game, and verify it
    Synth(Box<Synth>),
    /// Test a harness file against a game
    Check(Check),
    /// Play agents against each other, and compare them
    Arena(Box<Arena>),
    /// Play agents on many games, and make one table and a figure
    Bench(Box<Bench>),
    /// Run `synth` on many games, and tabulate the results
    Sweep(Box<Sweep>),
    /// Evolve a harness and fine-tune a local model to play in it
    Forge(Box<Forge>),
    /// Write a folder's report.html again
    Report {
        /// The folder that synth, arena, bench, sweep or forge wrote
        dir: PathBuf,
    },
    /// Write the built-in prompts into a folder, to edit them for --prompts
    Prompts {
        /// The folder; files that it already has are kept
        dir: PathBuf,
    },
    /// One game of a sweep, described on standard input
    #[command(name = SweepJob::COMMAND, hide = true)]
    SweepJob,
    /// The same for a benchmark
    #[command(name = BenchJob::COMMAND, hide = true)]
    BenchJob,
}

#[derive(Args)]
pub struct Synth {
    #[arg(help = format!("{GAME}. Or a log: FILE.jsonl"))]
    pub game: String,
    /// What the harness is for: verifier, filter, policy or agent
    #[arg(long, default_value = "verifier")]
    pub mode: String,
    /// How to search: thompson[:C], greedy, best-of-n, milo, autosaddler or mstar
    #[arg(long, default_value_t = StrategyName::default().to_string())]
    pub strategy: String,
    /// A legal action, if the game's text does not show the syntax (repeatable)
    #[arg(long = "example", value_name = "ACTION", allow_hyphen_values = true)]
    pub examples: Vec<String>,
    /// The run folder; the same command on it resumes [default: runs/GAME-MODE]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Time for the whole command [default: 300, or 1800 with a model]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// The most refinements, counting those before the run was resumed [with a model: 256; mstar: 23]
    #[arg(long, value_name = "N", value_parser = positive::<u64>)]
    pub iterations: Option<u64>,
    /// The most times that the game's `step` runs, counting those before the run was resumed
    #[arg(long, value_name = "N")]
    pub call_budget: Option<u64>,
    /// Tasks that a score rests on, for agent mode, milo, autosaddler and mstar [default: 8]
    #[arg(long, value_name = "N")]
    pub tasks: Option<usize>,
    /// For one of milo's islands: induce, induce:wide, induce:wary or a MODEL (repeatable)
    #[arg(long = "mutator", value_name = "MUTATOR", group = "models")]
    pub mutators: Vec<String>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub model: ModelArgs,
    /// Take the model's replies from this run folder, and call no model
    #[arg(long, value_name = "DIR")]
    pub replay: Option<PathBuf>,
    /// In agent mode, the model that plays [default: --model]
    #[arg(long, value_name = "MODEL", group = "models")]
    pub player: Option<String>,
    /// In agent mode, the checker to build on [default: the inducer learns one]
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
}

#[derive(Args)]
pub struct Check {
    #[arg(help = format!("{GAME}. Or a log: FILE.jsonl"))]
    pub game: String,
    /// A Python file with is_legal_action and propose_action
    pub harness: PathBuf,
    /// Positions to play; fewer than the default can never be exact
    #[arg(long, value_name = "N", default_value_t = Effort::default().steps)]
    #[arg(value_parser = positive::<u64>)]
    pub steps: u64,
    /// Actions to put to the checker; fewer than the default can never be exact
    #[arg(long, value_name = "N", default_value_t = Effort::default().probes)]
    pub probes: u64,
    /// A legal action, if the game's text does not show the syntax (repeatable)
    #[arg(long = "example", value_name = "ACTION", allow_hyphen_values = true)]
    pub examples: Vec<String>,
    /// Run the harness even where it cannot be confined
    #[arg(long)]
    pub trust: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Arena {
    #[arg(help = GAME)]
    pub game: String,
    /// random, mcts[:PLAYOUTS], policy:FILE, llm@MODEL, verifier:FILE@MODEL or filter:FILE@MODEL
    #[arg(value_name = "AGENT", required = true)]
    pub agents: Vec<String>,
    /// For each pair, or each agent of a one-player game [default: 20 for each seat]
    #[arg(long, value_name = "N")]
    pub matches: Option<u64>,
    /// The folder for the transcripts; the same command on it resumes [default: runs/GAME-arena]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Set only the first agent against the others
    #[arg(long)]
    pub gauntlet: bool,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Bench {
    /// Games as synth takes them, or files that list them
    #[arg(value_name = "GAME", required = true)]
    pub games: Vec<String>,
    /// As for arena, or policy, verifier@MODEL or filter@MODEL to have the harness learned. NAME=AGENT names one
    #[arg(long, alias = "agent", value_name = "AGENT", num_args = 1.., required = true)]
    pub agents: Vec<String>,
    /// For each pair, or each agent of a one-player game [default: 20 for each seat]
    #[arg(long, value_name = "N")]
    pub matches: Option<u64>,
    /// Whom each agent meets: the others and random play, or only random play
    #[arg(long, value_name = "WHOM", default_value = "all", value_parser = ["all", "random"])]
    pub against: String,
    /// The folder for the table, the figure and the matches; the same command on it resumes
    #[arg(long, value_name = "DIR", default_value = "runs/bench")]
    pub out: PathBuf,
    /// Time for learning each harness
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub spread: Spread,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub common: Common,
}

// How agents play.
#[derive(Args)]
pub struct Play {
    /// Hide the game's own lists of legal moves from the agents
    #[arg(long)]
    pub no_hints: bool,
    /// A legal action, if the game's text does not show the syntax (repeatable)
    #[arg(long = "example", value_name = "ACTION", allow_hyphen_values = true)]
    pub examples: Vec<String>,
    /// The server of each model that names none, if it is not the provider's own
    #[arg(long, value_name = "URL")]
    pub base_url: Option<String>,
    /// Calls to a harnessed model for one move, after which the harness moves
    #[arg(long, value_name = "N", default_value_t = TRIES, value_parser = positive::<u32>)]
    pub tries: u32,
    /// What the harness then plays: a random legal move, or its own policy's
    #[arg(long, value_name = "random|policy", default_value = "random")]
    pub fallback: String,
    /// A folder of prompts to use in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    pub prompts: Option<PathBuf>,
    /// Run harnesses even where they cannot be confined
    #[arg(long)]
    pub trust: bool,
}

impl Play {
    pub fn entry(&self, agent: &str) -> Entry {
        Entry {
            kind: agent.to_owned(),
            name: None,
            source: None,
            trusted: self.trust,
            tries: self.tries,
            fallback: self.fallback.clone(),
            revision: String::new(),
            prompts: self.prompts.clone(),
            base_url: self.base_url.clone(),
        }
    }
}

#[derive(Args)]
pub struct Sweep {
    /// Games as synth takes them, or files that list them
    #[arg(value_name = "GAME", required_unless_present = "suite", conflicts_with = "suite")]
    pub games: Vec<String>,
    /// A list of games: autoharness-145, or a text or CSV file
    #[arg(long, value_name = "NAME")]
    pub suite: Option<String>,
    /// The folder for the runs, rows.csv and report.html; the same command on it resumes
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Time for each game
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub spread: Spread,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub model: ModelArgs,
}

// Where the games run.
#[derive(Args)]
pub struct Spread {
    /// Games to run at once [default: 1, or all with --scheduler]
    #[arg(long, value_name = "N", value_parser = positive::<u16>)]
    pub jobs: Option<u16>,
    /// Run the games on the workers of this Dask scheduler: its address, or its scheduler file
    #[arg(long, value_name = "ADDRESS")]
    pub scheduler: Option<String>,
}

#[derive(Args)]
pub struct Forge {
    #[arg(help = GAME)]
    pub game: String,
    /// A Hugging Face model's name or folder, then any ,KEY=VALUE
    #[arg(long, value_name = "NAME")]
    pub base_model: String,
    /// The folder for the harness, the adapter and the examples; the same command on it resumes
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Rounds of evolving and training, counting those before the run was resumed
    #[arg(long, value_name = "N", default_value_t = ForgeSettings::ROUNDS)]
    pub rounds: usize,
    /// Time for the whole command, which its stages shrink to fit [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Matches for each candidate in a round's first heat; the other stages play multiples
    #[arg(long, value_name = "N", default_value_t = ForgeSettings::TASKS)]
    pub tasks: usize,
    /// For each agent of the closing comparison [default: 20 for each seat]
    #[arg(long, value_name = "N")]
    pub matches: Option<u64>,
    /// The rate that training starts at
    #[arg(long, value_name = "RATE", default_value_t = ForgeSettings::LEARNING_RATE)]
    pub learning_rate: f64,
    /// The model that rewrites the harness [default: variations of the inducer's]
    #[arg(long, value_name = "MODEL")]
    pub model: Option<String>,
    /// The server of --model, if it is not the provider's own
    #[arg(long, value_name = "URL", requires = "model")]
    pub base_url: Option<String>,
    /// The checker to build on [default: the inducer learns one]
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    /// A legal action, if the game's text does not show the syntax (repeatable)
    #[arg(long = "example", value_name = "ACTION", allow_hyphen_values = true)]
    pub examples: Vec<String>,
    /// A folder of prompts to use in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    pub prompts: Option<PathBuf>,
    /// Run harnesses even where they cannot be confined
    #[arg(long)]
    pub trust: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Common {
    /// Fixes every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The number of players, where the game leaves it open
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// An argument for the game's constructor (repeatable)
    #[arg(long = "game-option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub options: Vec<(String, String)>,
    /// Treat lines that match as legal-move hints, and hide them (repeatable)
    #[arg(long, value_name = "REGEX")]
    pub hide: Vec<String>,
    /// What a refusal looks like in the next observation, or no-change for a step that does nothing
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    pub refused: Option<String>,
    /// Learn without the game's list of legal moves, so that only the verdict has it
    #[arg(long)]
    pub black_box: bool,
    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
}

impl Common {
    pub fn setup(&self) -> Setup {
        let (hide, refused) = (self.hide.clone(), self.refused.clone().map(Refused::Pattern));
        Setup { players: self.players, hide, refused, black_box: self.black_box }
    }

    /// Each of `listed` is a game's id, and the argument that opens it.
    pub fn games(&self, listed: Vec<(String, String)>) -> Vec<Game> {
        let game = |(id, name)| Game { id, name, options: self.options.clone(), pickled: None };
        listed.into_iter().map(game).collect()
    }

    pub fn game_settings(&self, python: Option<PathBuf>, stop: &Stop) -> GameSettings {
        self.setup().settings(self.options.clone(), python, stop)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}
