//! What an arena's matches add up to.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use harnesser_base::Estimate;
use harnesser_llm::model::{Model, Usage};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::record::{Ending, Match, Turn};
use super::schedule::MatchSpec;
use crate::play::Miss;
use crate::report::{Transcripts, as_text};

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
    /// Why stored matches were played again, if any no longer counted.
    pub outdated: Option<String>,
    /// Stored matches count only for the version that played them.
    #[serde(default)]
    pub verdict_version: u32,
    pub seconds: f64,
    /// `matches.jsonl`, if there is a folder.
    #[serde(serialize_with = "as_text")]
    pub transcripts: Option<PathBuf>,
    /// `report.html`, if there is a folder.
    #[serde(serialize_with = "as_text")]
    pub report: Option<PathBuf>,
    /// The matches for the page, if there is a folder.
    #[serde(skip)]
    pub(super) shown: Option<Transcripts>,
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
    /// The share of a model's moves that were legal as it first named them. Forced moves, and the
    /// further chances that a game gives after a refusal, do not count.
    pub first_try_legal: Option<Estimate>,
    /// Moves that the harness made because the model's tries ran out.
    pub fallbacks: u64,
    /// A filter's moves for which the model could not be held to the legal ones.
    #[serde(default)]
    pub unconstrained: u64,
    /// A model's failed tries: replies that made no move, replies that reached their length limit,
    /// and moves that the harness rejected.
    #[serde(default)]
    pub no_move: u64,
    #[serde(default)]
    pub cut_off: u64,
    #[serde(default)]
    pub illegal_tries: u64,
    /// Moves on which the harness raised, hung or rejected its own proposals. The game then gets an
    /// empty action.
    pub faults: u64,
    pub first_fault: Option<String>,
    pub tokens: u64,
    /// What the tokens cost, if the model's prices were given.
    #[serde(default)]
    pub cost: Option<f64>,
    pub seconds_per_move: f64,
    #[serde(skip)]
    pub(crate) deals: Vec<Deal>,
    /// The least and the most that the game pays.
    #[serde(skip)]
    pub(crate) bounds: (f64, f64),
}

/// One agent's matches on one deal.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub matches: usize,
    pub reward: f64,
    /// Whether each was legal.
    pub first_tries: Vec<bool>,
    /// The same for deals whose matches went alike.
    pub course: String,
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
    /// Whether every deal went exactly as the first did. The intervals then rest on that one.
    #[serde(default)]
    pub is_repeated: bool,
    /// The agent's mean reward and the other's, on each deal that counts.
    #[serde(skip)]
    pub(crate) means: Vec<(f64, f64)>,
}

/// A match that has been played.
#[derive(Clone, Copy)]
pub(super) struct Played<'a> {
    pub spec: &'a MatchSpec,
    pub record: &'a Match,
}

impl<'a> Played<'a> {
    /// Over all the seats that `contender` held, if any.
    fn reward(self, contender: usize) -> Option<f64> {
        let seats = self.spec.seats.iter().zip(&self.record.rewards);
        let own = seats.filter(|seat| *seat.0 == contender).map(|seat| *seat.1).collect_vec();
        (!own.is_empty()).then(|| mean(&own))
    }

    fn turns(self, contender: usize) -> impl Iterator<Item = &'a Turn> {
        self.record.turns.iter().filter(move |turn| self.spec.seats[turn.player] == contender)
    }

    fn first_tries(self, contender: usize) -> impl Iterator<Item = bool> {
        let turns = &self.record.turns;
        let before = std::iter::once(None).chain(turns.iter().map(Some));
        turns.iter().zip(before).filter_map(move |(turn, before)| {
            let is_again = before.is_some_and(|it| it.player == turn.player && it.is_illegal());
            let counts = self.spec.seats[turn.player] == contender && turn.tries > 0 && !is_again;
            counts.then_some(turn.tries == 1 && !turn.fallback && !turn.is_illegal())
        })
    }
}

impl Performance {
    /// The matches of one deal are alike, so the interval takes their mean as one value.
    pub(super) fn of(
        contender: usize,
        name: &str,
        model: Option<&Model>,
        outcomes: &[Played<'_>],
        bounds: &RangeInclusive<f64>,
    ) -> Self {
        let deal = |deal: &[Played<'_>]| {
            let own = deal.iter().filter(|it| it.spec.seats.contains(&contender));
            let rewards = deal.iter().filter_map(|it| it.reward(contender)).collect_vec();
            let first_tries = deal.iter().flat_map(|it| it.first_tries(contender)).collect();
            Deal {
                matches: rewards.len(),
                reward: mean(&rewards),
                first_tries,
                course: course(own),
            }
        };
        let deals = outcomes.chunk_by(|x, y| x.spec.deal == y.spec.deal).map(deal).collect_vec();
        let played = evidence(deals.iter().filter(|deal| deal.matches > 0), |deal| &deal.course);
        let first_tries = played.iter().flat_map(|deal| &deal.first_tries).collect_vec();
        let legal = first_tries.iter().filter(|it| ***it).count() as u64;
        let rewards = played.iter().map(|deal| deal.reward).collect_vec();
        let turns = outcomes.iter().flat_map(|it| it.turns(contender)).collect_vec();
        let count = |test: fn(&Turn) -> bool| turns.iter().filter(|it| test(it)).count() as u64;
        let missed = |test: fn(&Miss) -> bool| {
            turns.iter().flat_map(|it| &it.misses).filter(|it| test(it)).count() as u64
        };
        let tokens: u64 = turns.iter().map(|turn| turn.tokens).sum();
        let output = turns.iter().map(|turn| turn.output_tokens).sum();
        let usage = Usage { input: tokens.saturating_sub(output), output };
        Self {
            name: name.to_owned(),
            matches: deals.iter().map(|deal| deal.matches as u64).sum(),
            reward: Estimate::of_bounded_mean(&rewards, bounds),
            moves: turns.len() as u64,
            illegal_moves: count(Turn::is_illegal),
            first_try_legal: (!first_tries.is_empty()).then(|| {
                let by_deal = Estimate::of_mean(&first_try_rates(played.iter().copied()));
                Estimate::of_share(legal, first_tries.len() as u64).widened_to(by_deal)
            }),
            fallbacks: count(|turn| turn.fallback),
            unconstrained: count(|turn| turn.unconstrained),
            no_move: missed(|miss| *miss == Miss::NoMove),
            cut_off: missed(|miss| *miss == Miss::CutOff),
            illegal_tries: missed(|miss| matches!(miss, Miss::Illegal(_))),
            faults: count(|turn| turn.fault.is_some()),
            first_fault: turns.iter().find_map(|turn| turn.fault.clone()),
            tokens,
            cost: model.and_then(|model| model.cost(usage)),
            seconds_per_move: mean(&turns.iter().map(|turn| turn.seconds).collect_vec()),
            deals,
            bounds: bounds.clone().into_inner(),
        }
    }

    /// What to say beside its reward, if the harness made a tenth of its moves or more.
    pub(crate) fn aid(&self) -> Option<String> {
        (self.fallbacks > 0 && 10 * self.fallbacks >= self.moves).then(|| {
            format!("the harness made {}% of its moves", 100 * self.fallbacks / self.moves)
        })
    }
}

impl Comparison {
    /// Only whole deals count, since a missing seat would tilt the result.
    pub(super) fn of(
        (a, b): (usize, usize),
        names: &[String],
        outcomes: &[Played<'_>],
        bounds: &RangeInclusive<f64>,
    ) -> Self {
        let whole = |deal: &[Played<'_>]| {
            let players = deal[0].spec.seats.len();
            let alone = |contender| deal.iter().find_map(|it| it.reward(contender));
            let contests = match players {
                1 => alone(a).zip(alone(b)).into_iter().collect_vec(),
                _ => deal.iter().filter_map(|it| it.reward(a).zip(it.reward(b))).collect(),
            };
            let own = deal.iter().filter(|it| it.spec.seats.iter().all(|it| [a, b].contains(it)));
            (contests.len() == players).then(|| (contests, course(own)))
        };
        let deals = outcomes.chunk_by(|x, y| x.spec.deal == y.spec.deal).filter_map(whole);
        let deals = deals.collect_vec();
        let counted = evidence(deals.iter(), |deal| &deal.1);
        let all = deals.iter().flat_map(|deal| &deal.0);
        let contests = counted.iter().flat_map(|deal| &deal.0);
        let means = counted.iter().map(|(contests, _)| {
            let (own, other): (Vec<_>, Vec<_>) = contests.iter().copied().unzip();
            (mean(&own), mean(&other))
        });
        let means = means.collect_vec();
        let wins = contests.clone().filter(|(own, other)| own > other).count() as u64;
        Self {
            agent: names[a].clone(),
            other: names[b].clone(),
            wins: all.clone().filter(|(own, other)| own > other).count() as u64,
            draws: all.clone().filter(|(own, other)| own == other).count() as u64,
            losses: all.filter(|(own, other)| own < other).count() as u64,
            win_rate: Estimate::of_share(wins, contests.count() as u64),
            difference: Estimate::of_bounded_difference(means.iter().copied(), bounds),
            is_repeated: counted.len() < deals.len(),
            means,
        }
    }
}

fn course<'a>(outcomes: impl Iterator<Item = &'a Played<'a>>) -> String {
    outcomes.map(|it| &*it.record.course).collect()
}

/// The deals that an interval rests on: all, unless they are repeats of one. Some that go alike by
/// chance are a fair sample all the same.
pub(crate) fn evidence<T, K: PartialEq>(
    deals: impl Iterator<Item = T>,
    course: impl Fn(T) -> K,
) -> Vec<T>
where
    T: Copy,
{
    let mut deals = deals.collect_vec();
    if deals.iter().copied().map(course).all_equal() {
        deals.truncate(1);
    }
    deals
}

/// A game does not say what it can pay. This is what it has paid, and the usual scale if that fits.
pub(super) fn reward_bounds(outcomes: &[Played<'_>]) -> RangeInclusive<f64> {
    let matches = || outcomes.iter().map(|it| &it.record.rewards);
    let (least, most) = matches().flatten().fold((0.0, 0.0), |(a, b), it| (it.min(a), it.max(b)));
    let is_usual = -1.0 <= least && most <= 1.0;
    let is_zero_sum = matches().all(|it| it.len() == 2 && it[0] == -it[1]);
    match is_usual {
        true if least < 0.0 || is_zero_sum => -1.0..=1.0,
        true => 0.0..=1.0,
        false => least..=most,
    }
}

/// A value for each deal, whose mean is the share of all first tries that were legal and whose
/// spread is that share's: the moves of one deal are alike. Empty if there were no tries.
pub(crate) fn first_try_rates<'a>(deals: impl Iterator<Item = &'a Deal>) -> Vec<f64> {
    let counts = |Deal { first_tries, .. }: &Deal| {
        (first_tries.iter().filter(|&&it| it).count() as f64, first_tries.len() as f64)
    };
    let (legal, tries): (Vec<f64>, Vec<f64>) = deals.map(counts).unzip();
    let (share, usual) = (mean(&legal) / mean(&tries), mean(&tries));
    let rates =
        legal.iter().zip(&tries).map(|(legal, tries)| share + (legal - share * tries) / usual);
    rates.filter(|_| usual > 0.0).collect()
}

pub(super) fn unfinished(outcomes: &[Played<'_>]) -> u64 {
    outcomes.iter().filter(|it| it.record.ending == Ending::Unfinished).count() as u64
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}
