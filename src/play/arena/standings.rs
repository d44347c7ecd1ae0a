//! What an arena's matches add up to.

use std::path::PathBuf;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fixtures::Fixture;
use super::record::{Ending, Match, Turn};
use crate::Estimate;
use crate::report::as_text;

/// The result of [`arena`](super::arena). It serializes as `--json` and displays as the text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standings {
    pub schema: u32,
    pub game: String,
    pub players: usize,
    pub agents: Vec<Performance>,
    pub pairs: Vec<Comparison>,
    pub matches: u64,
    /// Matches that went on too long or ended without rewards. Everybody gets 0 for them.
    pub unfinished: u64,
    /// Matches that an outage kept from being played. They count for nobody.
    pub unplayed: u64,
    pub outages: Vec<String>,
    pub seconds: f64,
    /// `matches.jsonl`, if there is a folder.
    #[serde(serialize_with = "as_text")]
    pub transcripts: Option<PathBuf>,
    /// `report.html`, if there is a folder.
    #[serde(serialize_with = "as_text")]
    pub report: Option<PathBuf>,
}

/// One agent, over all its matches.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Performance {
    pub name: String,
    pub matches: u64,
    pub reward: Estimate,
    pub moves: u64,
    /// Refused by the game, where the agent was not known to be without a legal move.
    pub illegal_moves: u64,
    /// Moves that the harness made because the model's tries ran out.
    pub fallbacks: u64,
    /// Calls in which the harness raised or hung. The game then gets an empty action.
    pub faults: u64,
    pub tokens: u64,
    pub seconds_per_move: f64,
}

/// One agent beside another: across the table, or alone on the same deals.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    pub agent: String,
    pub other: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub win_rate: Estimate,
    /// The agent's reward less the other's, paired by deal.
    pub difference: Estimate,
}

/// A fixture that has been played.
#[derive(Clone, Copy)]
pub(super) struct Outcome<'a> {
    pub fixture: &'a Fixture,
    pub record: &'a Match,
}

impl<'a> Outcome<'a> {
    /// Over all the seats that `contender` held, if any.
    fn reward(self, contender: usize) -> Option<f64> {
        let seats = self.fixture.seats.iter().zip(&self.record.rewards);
        let own = seats.filter(|seat| *seat.0 == contender).map(|seat| *seat.1).collect_vec();
        (!own.is_empty()).then(|| mean(&own))
    }

    fn turns(self, contender: usize) -> impl Iterator<Item = &'a Turn> {
        self.record.turns.iter().filter(move |turn| self.fixture.seats[turn.player] == contender)
    }
}

impl Performance {
    /// The matches of one deal are alike, so the interval takes their mean as one value.
    pub(super) fn of(contender: usize, name: &str, outcomes: &[Outcome<'_>]) -> Self {
        let rewards =
            outcomes.iter().filter_map(|it| Some((it.fixture.deal, it.reward(contender)?)));
        let by_deal = rewards.clone().chunk_by(|it| it.0);
        let by_deal = by_deal.into_iter().map(|(_, deal)| mean(&deal.map(|it| it.1).collect_vec()));
        let turns = outcomes.iter().flat_map(|it| it.turns(contender)).collect_vec();
        let count = |test: fn(&Turn) -> bool| turns.iter().filter(|it| test(it)).count() as u64;
        Self {
            name: name.to_owned(),
            matches: rewards.count() as u64,
            reward: Estimate::of_mean(&by_deal.collect_vec()),
            moves: turns.len() as u64,
            illegal_moves: count(Turn::is_illegal),
            fallbacks: count(|turn| turn.fallback),
            faults: count(|turn| turn.fault.is_some()),
            tokens: turns.iter().map(|turn| turn.tokens).sum(),
            seconds_per_move: mean(&turns.iter().map(|turn| turn.seconds).collect_vec()),
        }
    }
}

impl Comparison {
    /// Only whole deals count, since a missing seat would tilt the result.
    pub(super) fn of((a, b): (usize, usize), names: &[String], outcomes: &[Outcome<'_>]) -> Self {
        let (mut contests, mut by_deal) = (Vec::new(), Vec::new());
        for deal in outcomes.chunk_by(|x, y| x.fixture.deal == y.fixture.deal) {
            let players = deal[0].fixture.seats.len();
            let alone = |contender| deal.iter().find_map(|it| it.reward(contender));
            let rewards = match players {
                1 => alone(a).zip(alone(b)).into_iter().collect_vec(),
                _ => deal.iter().filter_map(|it| it.reward(a).zip(it.reward(b))).collect(),
            };
            if rewards.len() == players {
                let (own, other): (Vec<_>, Vec<_>) = rewards.iter().copied().unzip();
                by_deal.push((mean(&own), mean(&other)));
                contests.extend(rewards);
            }
        }
        let count =
            |test: fn(&(f64, f64)) -> bool| contests.iter().filter(|it| test(it)).count() as u64;
        let wins = count(|(own, other)| own > other);
        Self {
            agent: names[a].clone(),
            other: names[b].clone(),
            wins,
            draws: count(|(own, other)| own == other),
            losses: count(|(own, other)| own < other),
            win_rate: Estimate::of_share(wins, contests.len() as u64),
            difference: Estimate::of_difference(by_deal),
        }
    }
}

pub(super) fn unfinished(outcomes: &[Outcome<'_>]) -> u64 {
    outcomes.iter().filter(|it| it.record.ending == Ending::Unfinished).count() as u64
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}
