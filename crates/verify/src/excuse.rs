//! The strings that a game accepts and a harness need not: respellings, and several moves at once.

use harnesser_base::Result;
use harnesser_env::{GameSource, Rollout};
use harnesser_grammar::{ActionSpace, Respeller, drawing, holds, skeleton};
use itertools::Itertools;

use crate::position::{Origin, Position, Probe};

/// A game that ignores junk accepts many respellings. After this many in a unit of work, the
/// effects of only one in `THEN_EVERY` are compared.
const ALL_COMPARED: u32 = 40;
const THEN_EVERY: u32 = 8;
/// The longest list that is searched for a move with the same effect.
const SHORT_LIST: usize = 16;

pub(crate) enum Excuse {
    Respells(String),
    /// The game's own list has the same move in this spelling.
    Listed(String),
    Batch,
}

pub(crate) struct Excuses<'a> {
    game: &'a dyn GameSource,
    space: &'a ActionSpace,
    respeller: Respeller,
    sought: u32,
}

impl<'a> Excuses<'a> {
    pub fn new(game: &'a dyn GameSource, space: &'a ActionSpace) -> Self {
        Self { game, space, respeller: Respeller::default(), sought: 0 }
    }

    /// Why `action`, which the game accepts at `position`, is not a move in its own right.
    pub fn find(&mut self, position: &mut Position<'_>, action: &str) -> Result<Option<Excuse>> {
        match self.find_by_effect(position, action)? {
            None => Ok(self.listed_spelling(position, action)?.map(Excuse::Listed)),
            excuse => Ok(excuse),
        }
    }

    /// Where any text passes the turn, each is a spelling of the one move that is listed.
    fn listed_spelling(&self, position: &mut Position<'_>, action: &str) -> Result<Option<String>> {
        let listed = position.env.move_list()?.filter(|it| it.iter().all(|it| it != action));
        let (listed, play) = (listed.unwrap_or_default(), self.space.parse(action));
        let is_pass = position.accepts_anything() && listed.len() == 1;
        Ok(listed.into_iter().find(|it| is_pass || play.is_some() && self.space.parse(it) == play))
    }

    fn find_by_effect(
        &mut self,
        position: &mut Position<'_>,
        action: &str,
    ) -> Result<Option<Excuse>> {
        let is_mutant = position.get(action).is_some_and(|probe| probe.origin == Origin::Mutated);
        if !is_mutant
            || self.space.canonical(action).is_some_and(|usual| usual == action)
            || self.space.shapes.iter().any(|shape| shape.has_round_decimal(action))
        {
            return Ok(None);
        }
        self.sought += 1;
        let thorough = self.sought <= ALL_COMPARED || self.sought.is_multiple_of(THEN_EVERY);
        let parents = position.parents.get(action).into_iter().flatten().cloned();
        let legal = position.probes.iter().filter(|it| it.legal && it.origin != Origin::Mutated);
        let known = self
            .space
            .actions_in(action)
            .chain(parents)
            .chain(self.space.readings(action))
            .chain(legal.map(|probe| probe.action.clone()))
            .unique();
        let known =
            known.filter(|known| known != action && holds(action, known)).take(8).collect_vec();
        position.probe(known.iter().map(|known| (known.clone(), Origin::Mutated, false)))?;
        let is_move = |probe: &&Probe| {
            probe.legal
                && (probe.origin != Origin::Mutated || self.space.parse(&probe.action).is_some())
        };
        let moves =
            known.iter().filter(|it| position.get(it).filter(is_move).is_some()).collect_vec();
        let name =
            |action: &str| skeleton(&self.space.canonical(action).unwrap_or_else(|| action.into()));
        let others = position.probes.iter().filter(|it| it.legal && it.origin != Origin::Mutated);
        let moves = moves.into_iter().map(|known| {
            let own = name(known);
            (&**known, others.clone().map(|it| &*it.action).find(|it| name(it) != own))
        });
        if let Some(known) = self.respeller.respelt(position.env, action, moves, thorough)? {
            return Ok(Some(Excuse::Respells(known.to_owned())));
        }
        Ok(self.is_batch(position, action)?.then_some(Excuse::Batch))
    }

    /// Whether `action` holds several moves, and leaves the board as they do when played in turn.
    fn is_batch(&self, position: &mut Position<'_>, action: &str) -> Result<bool> {
        let moves = self.space.actions_in(action).collect_vec();
        if moves.len() < 2 {
            return Ok(false);
        }
        let mut rollout = Rollout::start(self.game, position.seed)?.follow(position.history)?;
        let mut in_turn = None;
        for played in moves {
            let Some(drawn) = drawing(&mut *rollout.env, &played, &[])? else { continue };
            rollout.step(played.to_string())?;
            if rollout.is_over() {
                // As one turn they may stay within a limit on turns, so the two cannot be compared.
                return Ok(true);
            }
            in_turn = Some(drawn);
        }
        Ok(in_turn.zip(drawing(position.env, action, &[])?).is_some_and(|(a, b)| b.ends_with(&a)))
    }

    /// Whether a legal `action`, whose usual spelling `list` lacks, is there under another name.
    pub fn is_listed(
        &mut self,
        position: &mut Position<'_>,
        action: &str,
        list: &[String],
    ) -> Result<bool> {
        if let Some(play) = self.space.parse(action) {
            return Ok(self.space.shapes[play.shape].is_synonym);
        }
        if position.get(action).is_none_or(|probe| probe.origin != Origin::Mutated) {
            return Ok(false);
        }
        if self.find_by_effect(position, action)?.is_some() {
            return Ok(true);
        }
        let drawn = drawing(position.env, action, &[])?.filter(|_| list.len() <= SHORT_LIST);
        for listed in list.iter().filter(|_| drawn.as_ref().is_some_and(|it| !it.is_empty())) {
            if drawing(position.env, listed, &[])? == drawn {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
