//! The closing comparison, in the arena: what the harness, the adapter and their match each add.

use harnesser_base::{Error, Estimate, Result};
use harnesser_env::GameSource;
use harnesser_llm::model::Local;
use itertools::Itertools;

use super::ForgeSettings;
use super::checkpoints::Checkpoints;
use super::outcome::Gain;
use super::stages::Stages;
use super::trial::Pair;
use crate::arena::{
    ArenaSettings, Contender, Method, Performance, arena, evidence, first_try_rates,
};

const MATCHED: &str = "matched pair";
const OPPONENT: &str = "opponent";

pub struct Comparison {
    pub agents: Vec<Performance>,
    pub gains: Vec<Gain>,
    pub unplayed: u64,
}

/// `leaders` are the last round's pairs, the best first. In a game for more, all meet random play.
///
/// A deadline ends it early, and is an interrupt if that leaves not even one whole deal.
pub fn compare(
    game: &dyn GameSource,
    settings: &ForgeSettings,
    stages: &Stages<'_>,
    checkpoints: Checkpoints<'_>,
    base: &Local,
    leaders: &[Pair],
) -> Result<Comparison> {
    let (best, players) = (&leaders[0], game.facts().players);
    let model = |adapter: Option<&str>| checkpoints.player(base, adapter).map(|it| it.model());
    let bare = |adapter| model(adapter).map(|model| Method::Bare { model });
    let harnessed = |adapter| {
        model(adapter).map(|model| Method::Verifier { harness: best.code.clone(), model })
    };
    let own = best.adapter.as_deref();
    let other = leaders.iter().filter_map(|it| it.adapter.as_deref()).find(|&it| Some(it) != own);
    let methods = [
        (OPPONENT, (players > 1).then_some(Ok(Method::Random))),
        (MATCHED, own.map(|_| harnessed(own))),
        ("harness only", Some(harnessed(None))),
        ("mismatched pair", own.and(other).map(|_| harnessed(other))),
        ("adapter only", own.map(|_| bare(own))),
        ("base model", Some(bare(None))),
        ("random legal play", Some(Ok(Method::Random))),
    ];
    let (trusted, prompts) = (best.is_induced || settings.trusted, &settings.prompts);
    let contender = |(name, method): (&str, Option<Result<Method>>)| {
        let enter =
            |it| Contender { trusted, prompts: prompts.clone(), ..Contender::new(name, it) };
        Some(method?.map(enter))
    };
    let contenders: Vec<_> = methods.into_iter().filter_map(contender).try_collect()?;
    let terms = ArenaSettings {
        matches: settings.matches,
        gauntlet: true,
        spared: Vec::new(),
        second_sits_alone: true,
        // As in training.
        hints: false,
        out: Some(checkpoints.path("arena")),
        seed: settings.seed,
        examples: settings.examples.clone(),
        // The agents share one process, which has the threads.
        threads: Some(1),
        python: None,
    };
    let standings = arena(game, &contenders, &terms, stages.progress, stages.stop)?;
    if let Some(outage) = standings.outages.into_iter().next() {
        return Err(Error::Model(outage));
    }
    if standings.agents.iter().any(|it| it.matches < players as u64) {
        return Err(Error::Interrupted);
    }
    let agents = standings.agents.into_iter().filter(|it| it.name != OPPONENT);
    let agents = agents.collect_vec();
    let gains = match agents.split_first().filter(|(first, _)| first.name == MATCHED) {
        Some((matched, others)) => {
            others.iter().filter_map(|other| gain(matched, other, players)).collect()
        }
        None => Vec::new(),
    };
    Ok(Comparison { agents, gains, unplayed: standings.unplayed })
}

/// Paired by deal, on the deals that both have played from every seat.
fn gain(matched: &Performance, other: &Performance, players: usize) -> Option<Gain> {
    let deals = matched.deals.iter().zip(&other.deals);
    let deals = deals.filter(|(a, b)| a.matches == players && b.matches == players);
    let deals = evidence(deals, |(a, b)| (&a.course, &b.course)).into_iter();
    let (least, most) = matched.bounds;
    let (own, others) = (deals.clone().map(|it| it.0), deals.clone().map(|it| it.1));
    let rates = first_try_rates(own).into_iter().zip(first_try_rates(others)).collect_vec();
    deals.clone().next().map(|_| Gain {
        over: other.name.clone(),
        reward: Estimate::of_bounded_difference(
            deals.map(|(a, b)| (a.reward, b.reward)),
            &(least..=most),
        ),
        first_try_legal: (!rates.is_empty())
            .then(|| Estimate::of_bounded_difference(rates, &(0.0..=1.0))),
    })
}
