//! How good a harness is, and what it gets wrong.

use std::fmt;

use harnesser_base::stop::StopReason;
use harnesser_base::text::{count, printable};
use harnesser_env::{Crash, GameSource, Habits, RefusalSignal};
use harnesser_grammar::ActionSpace;
use harnesser_verify::{Counterexample, Rewards, Status, Tally, Verdict};
use serde::Serialize;

use super::Page;
use super::crash::ShownCrash;
use super::failure::Failure;
use crate::search::Tree;

/// The version of the JSON results. It rises only when a field changes its meaning or goes.
pub(crate) const SCHEMA: u32 = 1;
const FAILURES_SHOWN: usize = 3;
const SIGNALS: &str = "to show what is illegal, give the game a `legal_actions()` method, have `step` \
                       set info[\"invalid_move\"], or pass its words of refusal as --refused REGEX";

/// The result of [`check`](crate::check). It serializes as `--json` and displays as the text.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Assessment {
    pub schema: u32,
    pub game: String,
    pub status: Status,
    /// The share of steps at which the harness proposed a legal action.
    pub legal_rate: f64,
    /// Actions put to the checker.
    pub probes: u64,
    #[serde(flatten)]
    pub tally: Tally,
    /// How a policy or an agent plays. Other harnesses have none.
    pub rewards: Option<Rewards>,
    pub seconds: f64,
    /// How often the game's `step` ran.
    pub environment_calls: u64,
    /// What told a refusal, on which the status rests. Unknown if the game was never started.
    pub refusal_signal: Option<RefusalSignal>,
    /// Why the harness falls short, most telling first.
    pub reasons: Vec<String>,
    /// The smallest failing positions, each kind of mistake in turn.
    pub counterexamples: Vec<Counterexample>,
    /// How often the game raised an exception that is not its way to refuse.
    pub crash_count: u64,
    /// A few of the actions on which it did, from each place in its code.
    pub crashes: Vec<Crash>,
    /// Whether the verdict is a stored one that has not been checked against the live game.
    #[serde(skip)]
    pub(crate) is_unchecked: bool,
    /// Whether the verdict is on recorded rows. A counterexample's seed is then its line.
    #[serde(skip)]
    pub(crate) is_logged: bool,
}

impl Assessment {
    fn new(game: &str, status: Status, tally: Tally) -> Self {
        Self {
            schema: SCHEMA,
            game: game.to_owned(),
            status,
            legal_rate: tally.legal_rate(),
            probes: tally.probes(),
            tally,
            rewards: None,
            seconds: 0.0,
            environment_calls: 0,
            refusal_signal: None,
            reasons: Vec::new(),
            counterexamples: Vec::new(),
            crash_count: 0,
            crashes: Vec::new(),
            is_unchecked: false,
            is_logged: false,
        }
    }

    /// Adds the crashes that `game` has had, and how it refuses.
    pub(crate) fn with_findings_of(self, game: &dyn GameSource) -> Self {
        Self { crash_count: game.crash_count(), crashes: game.crashes(), ..self }
            .with_habits(game.habits())
    }

    pub(crate) fn with_habits(mut self, habits: Option<Habits>) -> Self {
        let Some(habits) = habits else { return self };
        (self.refusal_signal, self.is_logged) = (Some(habits.signal), habits.is_logged());
        // With no signal at all, nothing else matters.
        let place = if habits.signal == RefusalSignal::None { 0 } else { self.reasons.len() };
        self.reasons.splice(place..place, habits.note);
        self
    }

    pub(crate) fn of_verdict(game: &str, verdict: &Verdict) -> Self {
        let wrong =
            verdict.tally.in_words().map(|it| format!("some positions are still wrong: {it}"));
        let reasons = verdict.doubt.iter().cloned().chain(wrong).collect();
        let (counterexamples, rewards) = (verdict.counterexamples.clone(), verdict.rewards);
        Self { reasons, counterexamples, rewards, ..Self::new(game, verdict.status, verdict.tally) }
    }

    /// Whether a checker is `exact` or `fits`, or a policy is never illegal and beats random legal play.
    pub fn meets_goal(&self) -> bool {
        let beats_random = self.rewards.is_some_and(|rewards| rewards.beats_random);
        self.status.is_flawless() || self.status == Status::Legal && beats_random
    }

    pub fn page(&self) -> Page {
        Page::of_assessment(self)
    }

    /// Assesses the node that search chose.
    pub(crate) fn of_tree(game: &str, tree: &Tree) -> Self {
        let node = tree.chosen().map(|chosen| &tree.nodes()[chosen]);
        let Some((node, verdict)) = node.and_then(|node| Some((node, node.standing_verdict()?)))
        else {
            let reason = match tree.nodes() {
                [] => "no rule was learned, so the harness is a blank that accepts everything",
                _ => "the run stopped before its verdict: the same command resumes it",
            };
            let failure = tree.failures().last().filter(|_| tree.nodes().is_empty());
            let failure = failure.map(|why| format!("the last refinement failed: {why}"));
            let reasons = [reason.to_owned()].into_iter().chain(failure).collect();
            return Self { reasons, ..Self::new(game, Status::Partial, Tally::default()) };
        };
        let mut assessment = Self::of_verdict(game, verdict);
        if let Some(caveat) = &node.candidate.caveat {
            assessment.reasons.insert(0, caveat.clone());
        }
        if node.has_older_verdict() {
            let reason = "this verdict is an older version's, and no longer counts: the same \
                          `synth` command gives the harness a new one";
            assessment.reasons.insert(0, reason.to_owned());
        }
        assessment
    }

    /// Puts the cause of an empty action space first among the reasons.
    pub(crate) fn blame_syntax(&mut self, space: &ActionSpace, shortage: Option<StopReason>) {
        if self.refusal_signal == Some(RefusalSignal::None) {
            return self.reasons.insert(1, SIGNALS.to_owned());
        }
        let reason = match shortage {
            _ if space.takes_anything => {
                format!(
                    "the game accepts anything, even nonsense, so no rule can be learned: {SIGNALS}"
                )
            }
            Some(shortage) => format!(
                "{} ran out before the action syntax was found: a legal action as --example saves some",
                shortage.budget()
            ),
            None if self.is_logged => {
                "no legal action is on record, or none that can be read".to_owned()
            }
            None if self.refusal_signal == Some(RefusalSignal::Nonsense) => format!(
                "the game treated every action tried as it does nonsense: pass a legal one with \
                 --example, unless it accepts anything. Otherwise, {SIGNALS}"
            ),
            None => {
                "the action syntax was not found: pass a legal action with --example".to_owned()
            }
        };
        self.reasons.insert(0, reason);
    }

    /// Takes back what a stored verdict claims, since `shortage` kept it from being checked.
    pub(crate) fn doubt(&mut self, shortage: StopReason) {
        (self.status, self.is_unchecked) = (Status::Partial, true);
        self.rewards.iter_mut().for_each(|rewards| rewards.beats_random = false);
        let budget = shortage.budget();
        let why = format!("{budget} ran out before the stored run was checked against the game");
        self.reasons.insert(0, why);
    }

    /// The status in plain words.
    pub(super) fn meaning(&self) -> &'static str {
        match self.status {
            _ if self.is_unchecked => "the figures below are stored ones, and may no longer hold.",
            Status::Exact => "no error was found on fresh seeds. That is evidence, not proof.",
            Status::Fits => {
                "no error was found on the rows kept for testing. A live game may show more."
            }
            Status::Partial if self.is_logged && self.tally.errors() > 0 => {
                "it is wrong on some recorded rows."
            }
            Status::Legal if self.meets_goal() => {
                "it never moved illegally on fresh seeds, and beats random legal play."
            }
            Status::Legal if self.rewards.is_some() => {
                "it never moved illegally, but is not shown to beat random legal play."
            }
            Status::Legal if self.tally.errors() > 0 => {
                "every action that the harness proposed was legal, but it makes other mistakes."
            }
            Status::Legal => "no error was found, but the evidence is too thin for `exact`.",
            Status::Partial if self.tally.steps == 0 => "no harness has been tested.",
            Status::Partial => "the harness cannot be relied on to propose a legal action.",
        }
    }

    /// What the status rests on.
    pub(super) fn evidence(&self) -> String {
        let number = indicatif::HumanCount;
        // Rounded down, so that 100% means every one.
        let legal = (self.legal_rate * 10_000.0).floor() / 100.0;
        let steps = format!("{} with {legal}% legal proposals", count(self.tally.steps, "step"));
        if let Some(Rewards { matches, reward, random_reward, margin, .. }) = self.rewards {
            return format!(
                "{steps}; mean reward {reward:.3} in {matches} matches, against {random_reward:.3} \
                 for random legal play (a gain of {:.3} ± {margin:.3})",
                reward - random_reward
            );
        }
        let steps = if self.is_logged { count(self.tally.steps, "position") } else { steps };
        format!(
            "{steps}; {}, of which the game accepted {} and refused {}",
            count(self.probes, "probe"),
            number(self.tally.accepted_probes),
            number(self.tally.refused_probes),
        )
    }

    /// How far `exact` reaches.
    pub(super) fn reach(&self) -> Option<String> {
        let Tally { episodes, listed_positions, .. } = self.tally;
        // The rule of three: what n trials never show has a chance under 3/n, at 95% confidence.
        let rarest = indicatif::HumanCount(episodes / 3);
        match self.status {
            Status::Exact if listed_positions > 0 => Some(format!(
                "the game was found to have {}, and each was checked with every action",
                count(listed_positions, "position")
            )),
            Status::Exact if rarest.0 > 1 => Some(format!(
                "a sample of {}: a mistake that shows in one episode in {rarest} would have been \
                 found, with 95% confidence",
                count(episodes, "episode")
            )),
            _ => None,
        }
    }

    /// Nothing unless the game has crashed.
    pub(super) fn crash_notice(&self) -> Option<String> {
        let times = count(self.crash_count, "time");
        (self.crash_count > 0).then(|| {
            format!("The game crashed {times}. That is a bug in the game, and no rule to learn.")
        })
    }

    /// Writes the verdict, then `details`, then what is wrong.
    pub(super) fn write(&self, out: &mut fmt::Formatter<'_>, details: &[String]) -> fmt::Result {
        writeln!(out, "{}: {}: {}", printable(&self.game), self.status, self.meaning())?;
        writeln!(out, "  {}", self.evidence())?;
        self.reach().iter().try_for_each(|it| writeln!(out, "  {it}"))?;
        self.refusal_signal.iter().try_for_each(|it| writeln!(out, "  {}", it.meaning()))?;
        details.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        if !self.reasons.is_empty() {
            let heading = match self.rewards {
                _ if self.meets_goal() => "Note:",
                Some(_) => "Why it falls short:",
                None if self.is_logged => "Why it does not fit:",
                None => "Why it is not exact:",
            };
            writeln!(out, "\n{heading}")?;
        }
        self.reasons.iter().try_for_each(|reason| writeln!(out, "  - {}", printable(reason)))?;
        if let Some(notice) = self.crash_notice() {
            writeln!(out, "\n{notice}")?;
            ShownCrash::write_all(out, &self.crashes)?;
        }
        let mut shown = self.counterexamples.iter().take(FAILURES_SHOWN);
        shown.try_for_each(|counterexample| {
            write!(out, "\n{}", Failure::new(counterexample, self.is_logged))
        })
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let calls = count(self.environment_calls, "environment call");
        self.write(out, &[format!("{calls}, {:.1} s", self.seconds)])
    }
}
