//! What came of one game of a benchmark, and the rows that sum up many.

use harnesser_base::Estimate;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::rating::{ANCHOR, Meeting, ratings};
use crate::arena::{Comparison, Contender, Method, Performance, Standings};

/// What the table calls all the games together.
pub(super) const ALL_GAMES: &str = "all games";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub game: String,
    /// For each agent that played.
    pub rows: Vec<Row>,
    pub meetings: Vec<Meeting>,
    /// What kept any of its matches from being played.
    pub problems: Vec<String>,
    /// What else a reader of its rows should know.
    pub notes: Vec<String>,
}

/// One agent in one game, or in all.
#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub game: String,
    pub agent: String,
    pub matches: u64,
    /// The reward on a scale from 0 to 1. Both are against random play, or else alone.
    pub score: Option<Estimate>,
    pub reward: Option<Estimate>,
    pub rating: Option<Estimate>,
    pub moves: u64,
    pub illegal_moves: u64,
    pub legal_rate: Option<f64>,
    pub first_try_legal: Option<Estimate>,
    pub illegal_tries: u64,
    pub fallbacks: u64,
    pub tokens: u64,
    /// Unknown where a model's prices were not given.
    pub cost: Option<f64>,
    pub seconds_per_move: f64,
    /// Its number in the ratings, where every random agent is the anchor.
    pub player: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Pending,
    Error,
    Incomplete,
    Complete,
}

impl Outcome {
    pub fn pending(game: &str) -> Self {
        Self { game: game.to_owned(), ..Self::default() }
    }

    pub fn status(&self) -> Status {
        match (self.rows.is_empty(), self.problems.is_empty()) {
            (true, true) => Status::Pending,
            (true, false) => Status::Error,
            (false, false) => Status::Incomplete,
            (false, true) => Status::Complete,
        }
    }

    /// Takes in the arena of `contenders`: any opponent, and then the agents with these `numbers`.
    pub fn record(&mut self, standings: &Standings, contenders: &[Contender], numbers: &[usize]) {
        let first = contenders.len() - numbers.len();
        let player = |at: usize| match contenders[at].method {
            Method::Random => ANCHOR,
            _ => 1 + numbers[at - first],
        };
        let place = |name: &str| standings.agents.iter().position(|it| it.name == name);
        let meeting = |pair: &Comparison| {
            let played = (pair.wins + pair.draws + pair.losses) as f64;
            // Repeats of one deal count as one.
            let matches = (pair.means.len() * standings.players) as f64;
            let points = (pair.wins as f64 + pair.draws as f64 / 2.0) * matches / played;
            let players = (player(place(&pair.agent)?), player(place(&pair.other)?));
            (standings.players > 1 && played > 0.0).then_some(Meeting { players, points, matches })
        };
        self.meetings = standings.pairs.iter().filter_map(meeting).collect();
        let ratings = ratings(&self.meetings);

        for (at, agent) in standings.agents.iter().enumerate().skip(first) {
            if agent.matches == 0 {
                continue;
            }
            let (least, most) = agent.bounds;
            // The opponent's pairs come first, in the agents' order.
            let reward = match standings.players {
                1 => Some(agent.reward),
                _ => {
                    let means = standings.pairs[at - 1].means.iter().map(|it| it.1).collect_vec();
                    (!means.is_empty()).then(|| Estimate::of_bounded_mean(&means, &(least..=most)))
                }
            };
            let deals = agent.deals.iter().filter(|deal| deal.matches > 0).count();
            if deals > 1 && reward.is_some_and(|it| it.low.is_none()) {
                self.notes.push(format!(
                    "{} played every deal alike, so the deals count as one and give no interval.",
                    contenders[at].name
                ));
            }
            let scaled = |reward: f64| (reward - least) / (most - least);
            let score = reward.map(|Estimate { mean, low, high }| Estimate {
                mean: scaled(mean),
                low: low.map(scaled),
                high: high.map(scaled),
            });
            let Performance { matches, moves, illegal_moves, tokens, .. } = *agent;
            self.rows.push(Row {
                game: self.game.clone(),
                agent: contenders[at].name.clone(),
                matches,
                score,
                reward,
                rating: ratings.get(&player(at)).copied(),
                moves,
                illegal_moves,
                legal_rate: legal_rate(illegal_moves, moves),
                first_try_legal: agent.first_try_legal,
                illegal_tries: agent.illegal_tries,
                fallbacks: agent.fallbacks,
                tokens,
                cost: agent.cost.or((tokens == 0).then_some(0.0)),
                seconds_per_move: agent.seconds_per_move,
                player: player(at),
            });
        }
        self.notes.extend(standings.caveats());
        self.problems.extend(standings.gaps());
    }

    fn scored(&self, agent: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.agent == agent && row.score.is_some())
    }
}

/// A row for each agent that has a score, over the games in which all of those have one. Gives
/// those games too.
pub(super) fn overall<'a>(agents: &[String], games: &'a [Outcome]) -> (Vec<Row>, Vec<&'a Outcome>) {
    let scored = agents.iter().filter(|it| games.iter().any(|game| game.scored(it).is_some()));
    let scored = scored.collect_vec();
    let shared = games.iter().filter(|game| scored.iter().all(|it| game.scored(it).is_some()));
    let shared = shared.collect_vec();
    let ratings = ratings(&shared.iter().flat_map(|game| game.meetings.clone()).collect_vec());
    let row = |agent: &String| {
        let rows = shared.iter().filter_map(|game| game.scored(agent)).collect_vec();
        let sum = |count: fn(&Row) -> u64| rows.iter().map(|row| count(row)).sum::<u64>();
        let mean = |share: fn(&Row) -> Option<Estimate>| {
            let shares = rows.iter().filter_map(|row| share(row)).collect_vec();
            (!shares.is_empty()).then(|| Estimate::of_estimates(&shares, &(0.0..=1.0)))
        };
        let (moves, illegal_moves) = (sum(|it| it.moves), sum(|it| it.illegal_moves));
        let seconds: f64 = rows.iter().map(|it| it.seconds_per_move * it.moves as f64).sum();
        let player = rows.first()?.player;
        Some(Row {
            game: ALL_GAMES.to_owned(),
            agent: agent.clone(),
            matches: sum(|it| it.matches),
            score: mean(|it| it.score),
            reward: None,
            rating: ratings.get(&player).copied(),
            moves,
            illegal_moves,
            legal_rate: legal_rate(illegal_moves, moves),
            first_try_legal: mean(|it| it.first_try_legal),
            illegal_tries: sum(|it| it.illegal_tries),
            fallbacks: sum(|it| it.fallbacks),
            tokens: sum(|it| it.tokens),
            cost: rows.iter().map(|it| it.cost).sum(),
            seconds_per_move: seconds / moves.max(1) as f64,
            player,
        })
    };
    (scored.into_iter().filter_map(row).collect(), shared)
}

fn legal_rate(illegal_moves: u64, moves: u64) -> Option<f64> {
    (moves > 0).then(|| 1.0 - illegal_moves as f64 / moves as f64)
}
