//! The one loop that plays an episode, and the rules by which a match ends.

use harnesser_base::Result;

use crate::{Environment, GameSource, Label, Step};

/// The longest match, in steps.
const LONGEST_MATCH: usize = 2_000;
/// More refusals in a row than any game allows that ends on them at all.
const MOST_REFUSALS: usize = 20;

/// An episode, and what has been played in it.
pub struct Rollout<'a> {
    pub env: Box<dyn Environment + 'a>,
    pub seed: u64,
    pub history: Vec<String>,
    /// The game's answer to each action of the history.
    pub steps: Vec<Step>,
}

/// The action that a match's player sends.
pub struct Sent {
    pub player: usize,
    pub action: String,
    /// Whether it is only nonsense, because no legal action was to be found.
    pub is_stuck: bool,
}

pub struct MatchEnd {
    /// Absent if the match was abandoned, went on too long, crashed or gave none.
    pub rewards: Option<Vec<f64>>,
    pub is_forfeit: bool,
}

impl<'a> Rollout<'a> {
    pub fn start(game: &'a dyn GameSource, seed: u64) -> Result<Self> {
        Ok(Self { env: game.start(seed)?, seed, history: Vec::new(), steps: Vec::new() })
    }

    pub fn is_over(&self) -> bool {
        self.steps.last().is_some_and(|step| step.done)
    }

    /// Whether the game refused the latest action, or crashed on it.
    pub fn has_failed(&self) -> bool {
        self.steps.last().is_some_and(|step| step.refusal.is_some())
    }

    pub fn step(&mut self, action: String) -> Result<()> {
        self.steps.push(self.env.step(&action)?);
        self.history.push(action);
        Ok(())
    }

    /// Plays what `policy` chooses, until it chooses nothing, the game ends or `most` are played.
    pub fn play(
        mut self,
        most: usize,
        mut policy: impl FnMut(&mut Self) -> Result<Option<String>>,
    ) -> Result<Self> {
        for _ in 0..most {
            let action = if self.is_over() { None } else { policy(&mut self)? };
            let Some(action) = action else { break };
            self.step(action)?;
        }
        Ok(self)
    }

    /// Plays `actions`, as far as the game lasts.
    pub fn follow(self, actions: &[impl AsRef<str>]) -> Result<Self> {
        let mut rest = actions.iter();
        self.play(actions.len(), |_| Ok(rest.next().map(|it| it.as_ref().to_owned())))
    }

    /// Plays a whole match. A player forfeits if it ends on their refused action, or if the game
    /// goes on refusing them. Where the game then gives no rewards, they lose and the others win.
    pub fn play_match(
        self,
        players: usize,
        mut policy: impl FnMut(&mut Self) -> Result<Option<Sent>>,
    ) -> Result<(Self, MatchEnd)> {
        let (mut player, mut is_stuck) = (0, false);
        let mut played = self.play(LONGEST_MATCH, |rollout| {
            let sent = if rollout.refusals() < MOST_REFUSALS { policy(rollout)? } else { None };
            Ok(sent.map(|sent| {
                (player, is_stuck) = (sent.player, sent.is_stuck);
                sent.action
            }))
        })?;
        let rewards = if played.is_over() { played.env.rewards()? } else { None };
        let is_forfeit = match played.is_over() {
            // A game may crash on the nonsense of a player who has no move, and not refuse it.
            true => played.refusals() > 0 || is_stuck && rewards.is_none(),
            false => played.refusals() == MOST_REFUSALS,
        };
        let by_default = (0..players).map(|it| if it == player { -1.0 } else { 1.0 });
        let rewards = rewards.or_else(|| (is_forfeit && players > 1).then(|| by_default.collect()));
        Ok((played, MatchEnd { rewards, is_forfeit }))
    }

    /// How many of the latest actions were refused. A crash is held against no player.
    fn refusals(&self) -> usize {
        self.steps.iter().rev().take_while(|step| step.label() == Label::Refused).count()
    }
}
