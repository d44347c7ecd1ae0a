//! Sharing an episode's reward out among its decisions.
//!
//! In a long game of chance the reward says little of any one decision. If the text shows what the
//! game is paid by, such as two scores, a decision is judged by how those move soon after it.

use harnesser_base::{Result, seed};
use itertools::Itertools;

use crate::parser::State;
use crate::practice::{Ply, Practice, Round, Trajectory, at_random};
use crate::regression::select;
use crate::rule::{Expr, Value};

const PLIES: usize = 20_000;
const MOST_EPISODES: usize = 400;
const MOST_TERMS: usize = 4;
/// Shares of the variance of rewards: what is enough to account for, and what is too little.
const ENOUGH: f64 = 0.9;
const TOO_LITTLE: f64 = 0.5;
/// What a gain counts for, for each decision that comes before it.
const DISCOUNT: f64 = 0.85;

/// The reward that a position would bring if the game ended soon after it.
pub struct Critic {
    constant: f64,
    /// Each term with its weight, and whether it counts against the second player.
    terms: Vec<(Expr, f64, bool)>,
}

/// How an episode went for the seat that is learning.
pub struct Outcome {
    deal: u64,
    reward: Option<f64>,
    decisions: usize,
    /// What a critic makes of each decision.
    gains: Option<Vec<f64>>,
}

impl Critic {
    pub fn learn<'t>(
        practice: &Practice<'_>,
        terms: impl Iterator<Item = &'t Expr>,
        seed: u64,
    ) -> Result<Option<Self>> {
        let round = Round { seed: seed::derive(seed, "critic", 0), plies: PLIES, repeats: 1 };
        let ending = |mut episode: Trajectory<'_>, _: &mut _| {
            let ply = episode.plies.pop()?;
            Some((*episode.rewards?.get(ply.player)?, ply.player, ply.state.text().clone()))
        };
        let endings = practice.play(round, &at_random, ending)?.into_iter().flatten();
        let endings = endings.take(MOST_EPISODES).map(|(reward, player, text)| {
            let state = State::new(practice.parser, &text);
            (reward, Ply { state, player, choices: Vec::new(), chosen: 0 })
        });
        let (rewards, plies): (Vec<_>, Vec<_>) = endings.unzip();

        let sided = [false, true].into_iter().take(practice.players().min(2));
        let terms =
            terms.filter(|it| !it.uses_move()).unique().cartesian_product(sided).collect_vec();
        let column =
            |&(term, is_sided)| plies.iter().map(|it| measure(term, is_sided, it)).collect();
        let line = select(&terms.iter().map(column).collect_vec(), &rewards, MOST_TERMS, ENOUGH);
        let taken =
            line.weights.iter().map(|&(at, weight)| (terms[at].0.clone(), weight, terms[at].1));
        Ok((line.fit > TOO_LITTLE)
            .then(|| Self { constant: line.constant, terms: taken.collect() }))
    }

    fn of(&self, ply: &Ply<'_>) -> f64 {
        let each = self.terms.iter().map(|it| it.1 * f64::from(measure(&it.0, it.2, ply)));
        self.constant + each.sum::<f64>()
    }
}

fn measure(term: &Expr, is_sided: bool, ply: &Ply<'_>) -> f32 {
    let size = match term.value(&ply.state, &[]) {
        Value::Number(number) => number as f32,
        Value::Truth(truth) => f32::from(truth),
        _ => 0.0,
    };
    if is_sided && ply.player > 0 { -size } else { size }
}

impl Outcome {
    pub fn of(
        deal: u64,
        reward: Option<f64>,
        decided: &[Ply<'_>],
        critic: Option<&Critic>,
    ) -> Self {
        let gains = critic.map(|critic| {
            let values = decided.iter().map(|ply| critic.of(ply)).collect_vec();
            let last = reward.or(values.last().copied());
            let mut gains =
                values.into_iter().chain(last).tuple_windows().map(|(a, b)| b - a).collect_vec();
            (1..gains.len()).rev().for_each(|turn| gains[turn - 1] += DISCOUNT * gains[turn]);
            gains
        });
        Self { deal, reward, decisions: decided.len(), gains }
    }
}

/// For each decision in turn, how much better than usual things then went. Without a critic, that
/// is the episode's reward beside those of the same deal.
pub fn advantages(outcomes: &[Outcome]) -> Vec<f64> {
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len().max(1) as f64;
    let gains = outcomes.iter().flat_map(|it| &it.gains).flatten().copied().collect_vec();
    if !gains.is_empty() {
        let usual = mean(gains.clone());
        return gains.iter().map(|gain| gain - usual).collect();
    }
    let lowest = outcomes.iter().filter_map(|it| it.reward).fold(0.0, f64::min);
    let reward = |it: &Outcome| it.reward.unwrap_or(lowest);
    let deals = outcomes.chunk_by(|a, b| a.deal == b.deal).flat_map(|deal| {
        let usual = mean(deal.iter().map(reward).collect());
        deal.iter().flat_map(move |it| vec![reward(it) - usual; it.decisions])
    });
    deals.collect()
}
