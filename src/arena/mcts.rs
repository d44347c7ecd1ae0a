//! The `mcts` baseline: Monte Carlo tree search on forks of the real game.
//!
//! Unlike every other agent it sees the true state, hidden parts included, though not future luck.
//! Nodes stand for lines of play and not for positions, so games of chance need nothing special.

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Result, Stop};
use harnesser_env::{Environment, EpisodeSeeds, GameSource, Rollout, Trial};
use harnesser_verify::Player;
use itertools::Itertools;
use rand::Rng as _;

const EXPLORATION: f64 = 1.4;
const LONGEST_PLAYOUT: usize = 300;
/// What may be spent on finding the actions that are ever legal.
const WARM_UP_PROBES: u64 = 2_000_000;
const WARM_UP_POSITIONS: u64 = 2_000;

/// The actions that random play finds to be legal somewhere. Playouts try only these, since in a
/// large space most actions never are.
pub fn repertoire(
    game: &dyn GameSource,
    player: &Player<'_>,
    space_size: u64,
    stop: &Stop,
) -> Result<Vec<String>> {
    let (mut rng, mut deals) = (seed::rng(0, "repertoire", 0), EpisodeSeeds::new(game, 0, false));
    let mut left = (WARM_UP_PROBES / space_size.max(1)).clamp(100, WARM_UP_POSITIONS) as usize;
    let mut found = Vec::new();
    while left > 0 {
        let mut rollout = Rollout::start(game, deals.next_seed())?;
        if rollout.env.move_list()?.is_some() {
            break;
        }
        rollout.play(left, |Rollout { env, .. }| {
            stop.check()?;
            left -= 1;
            let legal = player.legal_among(&mut **env, usize::MAX, &mut rng)?;
            found.extend_from_slice(&legal);
            Ok(legal.into_iter().next())
        })?;
    }
    Ok(found.into_iter().sorted().dedup().collect())
}

#[derive(Default)]
struct Node {
    action: String,
    /// Who plays `action`, and what they have earned by it.
    player: usize,
    total: f64,
    visits: f64,
    children: Vec<Node>,
    is_expanded: bool,
}

/// The most visited of the `legal` actions after this many playouts.
pub fn choose(
    env: &mut dyn Environment,
    legal: Vec<String>,
    repertoire: &[String],
    playouts: u32,
    rng: &mut Rng,
    stop: &Stop,
) -> Result<Option<String>> {
    let (player, actions) =
        (env.observe()?.player, repertoire.iter().chain(&legal).unique().cloned().collect_vec());
    let children = legal.into_iter().map(|action| Node { action, player, ..Node::default() });
    let mut root = Node { children: children.collect(), is_expanded: true, ..Node::default() };
    for _ in 0..if root.children.len() > 1 { playouts } else { 0 } {
        stop.check()?;
        root.visit(env, &mut Vec::new(), &actions, rng)?;
    }
    let best = root.children.into_iter().max_by(|a, b| {
        (a.visits, a.total).partial_cmp(&(b.visits, b.total)).expect("rewards are finite")
    });
    Ok(best.map(|node| node.action))
}

impl Node {
    /// Plays one game through this node, whose line is `line`, and gives the rewards.
    fn visit(
        &mut self,
        env: &mut dyn Environment,
        line: &mut Vec<String>,
        actions: &[String],
        rng: &mut Rng,
    ) -> Result<Vec<f64>> {
        let mut rewards = Vec::new();
        if !self.is_expanded {
            let tried = &self.children.iter().map(|child| child.action.clone()).collect_vec();
            let seed = rng.random::<u32>().into();
            let playout =
                env.playout(&Trial { line, tried, actions, depth: LONGEST_PLAYOUT, seed })?;
            self.is_expanded = playout.branch.is_none() && playout.rewards.is_none();
            rewards = playout.rewards.unwrap_or_default();
            if let Some((player, action)) = playout.branch {
                self.children.push(Self { action, player, ..Self::default() }.credited(&rewards));
            }
        }
        let urgency = |child: &Self| match child.visits {
            0.0 => f64::INFINITY,
            visits => child.total / visits + EXPLORATION * (self.visits.ln() / visits).sqrt(),
        };
        let next = self.children.iter().map(urgency).position_max_by(f64::total_cmp);
        if let Some(next) = next.filter(|_| self.is_expanded) {
            line.push(self.children[next].action.clone());
            rewards = self.children[next].visit(env, line, actions, rng)?;
        }
        *self = std::mem::take(self).credited(&rewards);
        Ok(rewards)
    }

    fn credited(self, rewards: &[f64]) -> Self {
        let total = self.total + rewards.get(self.player).unwrap_or(&0.0);
        Self { total, visits: self.visits + 1.0, ..self }
    }
}
