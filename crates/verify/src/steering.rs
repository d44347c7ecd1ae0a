//! Choosing what to play, so that episodes reach positions that plain random play seldom does.

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_grammar::{ActionSpace, JUNK};
use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashMap;

use crate::position::{Origin, Position};

/// Half of all episodes end here, or the endgames of a long game would take every step.
const SHORT_EPISODE: usize = 100;
/// How many actions are tried on a copy before one is chosen by what it leads to.
const PREVIEWS: usize = 4;
/// An observation may hold the whole history. What a move has changed is near its end.
const LATEST_LINES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RolloutPolicy {
    /// The harness's own proposal, as in the paper's test.
    Proposal,
    /// Any other action that was accepted.
    Contrary,
    /// The action played least so far.
    Novel,
    /// The action after which the game shows the lines that it has shown least.
    Curious,
    /// The same few actions again and again, which fills columns and empties piles.
    Repetitive,
    /// An action that does not end the game.
    Lasting,
}

/// How one episode is played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EpisodeStyle {
    pub policy: RolloutPolicy,
    pub longest: usize,
    /// Whether the harness is examined on the hinted text as well.
    pub hinted: bool,
    /// Whether refused moves get into the history.
    clumsy: bool,
    /// Whether moves are wrapped in prose or oddly spelled.
    chatty: bool,
}

impl EpisodeStyle {
    pub const PLAIN: Self = Self {
        policy: RolloutPolicy::Proposal,
        longest: usize::MAX,
        hinted: true,
        clumsy: false,
        chatty: false,
    };

    /// Whether only legal moves get into the history, in their usual spelling.
    pub fn is_plain(self) -> bool {
        !self.clumsy && !self.chatty
    }

    pub fn draw(rng: &mut Rng) -> Self {
        use RolloutPolicy::*;
        let policies = [Proposal, Proposal, Contrary, Novel, Curious, Repetitive, Lasting];
        Self {
            policy: policies[rng.random_range(0..policies.len())],
            longest: if rng.random() { SHORT_EPISODE } else { usize::MAX },
            hinted: rng.random_ratio(1, 8),
            clumsy: rng.random_ratio(1, 4),
            chatty: rng.random_ratio(1, 4),
        }
    }
}

pub(crate) struct Move {
    /// What goes to the game.
    pub text: String,
    /// The bare action in its usual spelling, unless the game is expected to refuse it.
    pub action: Option<String>,
}

pub(crate) struct Steering<'a> {
    space: &'a ActionSpace,
    times_played: FxHashMap<String, u32>,
    times_shown: FxHashMap<String, u32>,
}

impl<'a> Steering<'a> {
    pub fn new(space: &'a ActionSpace) -> Self {
        Self { space, times_played: FxHashMap::default(), times_shown: FxHashMap::default() }
    }

    /// None if nothing is known to be legal. `played` holds the episode's moves so far.
    pub fn choose(
        &mut self,
        position: &mut Position<'_>,
        style: EpisodeStyle,
        proposal: Option<&String>,
        played: &[String],
        rng: &mut Rng,
    ) -> Result<Option<Move>> {
        let mut legal: Vec<_> = position.blind().filter(|probe| probe.legal).collect();
        legal.shuffle(rng);
        // A mutant may hold several moves, which no refiner is asked to follow.
        let is_odd = |action: &str, origin| {
            action == JUNK
                || origin == Origin::Mutated
                    && !(style.chatty && self.space.canonical(action).is_some())
        };
        if legal.iter().any(|probe| !is_odd(&probe.action, probe.origin)) {
            legal.retain(|probe| !is_odd(&probe.action, probe.origin));
        }
        let legal: Vec<_> = legal.into_iter().map(|probe| probe.action.clone()).collect();
        let Some(any) = legal.first() else { return Ok(None) };

        if style.clumsy
            && rng.random_ratio(1, 6)
            && let Some(text) = survivable_blunder(position, rng)?
        {
            return Ok(Some(Move { text, action: None }));
        }
        let preferred = match style.policy {
            RolloutPolicy::Proposal => legal.iter().find(|&action| Some(action) == proposal),
            RolloutPolicy::Contrary => legal.iter().find(|&action| Some(action) != proposal),
            RolloutPolicy::Novel => {
                legal.iter().min_by_key(|&action| self.times_played.get(action))
            }
            RolloutPolicy::Curious => self.curious(position, &legal)?,
            RolloutPolicy::Repetitive => played.iter().rev().find(|&action| legal.contains(action)),
            RolloutPolicy::Lasting => lasting(position, &legal)?,
        };
        let action = preferred.unwrap_or(any).clone();
        *self.times_played.entry(action.clone()).or_default() += 1;

        let mut text = action.clone();
        if style.chatty && rng.random_ratio(1, 3) {
            let reply = [self.space.chatty(&action, rng)];
            if position.env.probe(&reply)? == [true] {
                [text] = reply;
            }
        }
        Ok(Some(Move { text, action: self.space.canonical(&action).or(Some(action)) }))
    }

    /// Where moves can be undone, random play circles near the start. This walks away from it.
    fn curious<'b>(
        &mut self,
        position: &mut Position<'_>,
        legal: &'b [String],
    ) -> Result<Option<&'b String>> {
        let mut futures = Vec::new();
        for action in legal.iter().take(PREVIEWS).filter(|_| legal.len() > 1) {
            let Some(next) = position.env.preview(action)?.next else { continue };
            futures.push((action, next.text));
        }
        let novelty = |text: &str| -> f64 {
            let times = |line| self.times_shown.get(line).copied().unwrap_or(0);
            latest_lines(text).map(|line| 1.0 / f64::from(1 + times(line))).sum()
        };
        let Some((action, text)) =
            futures.into_iter().max_by(|a, b| novelty(&a.1).total_cmp(&novelty(&b.1)))
        else {
            return Ok(None);
        };
        latest_lines(&text).for_each(|it| *self.times_shown.entry(it.into()).or_default() += 1);
        Ok(Some(action))
    }
}

fn latest_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().rev().take(LATEST_LINES)
}

/// A refused action that does not end the game.
fn survivable_blunder(position: &mut Position<'_>, rng: &mut Rng) -> Result<Option<String>> {
    let refused: Vec<_> = position
        .blind()
        .filter(|it| !it.legal && !it.crashed && it.origin != Origin::Mutated)
        .collect();
    let Some(action) = refused.choose(rng).map(|it| it.action.clone()) else { return Ok(None) };
    let step = position.env.try_step(&action)?;
    Ok((step.refusal.is_some() && !step.done).then_some(action))
}

fn lasting<'a>(position: &mut Position<'_>, legal: &'a [String]) -> Result<Option<&'a String>> {
    if legal.len() > 1 {
        for action in legal.iter().take(PREVIEWS) {
            if !position.env.try_step(action)?.done {
                return Ok(Some(action));
            }
        }
    }
    Ok(None)
}
