//! The experiments in one position.

use harnesser_base::Result;
use harnesser_env::{Environment, Label};
use harnesser_grammar::{Move, continuations};
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashSet;

use super::challenges::Challenge;
use super::{Run, Theory};
use crate::evidence::Position;
use crate::parser::State;
use crate::rule::Standing;

/// How many probes may go to finding any legal move before an episode is given up.
const SEARCH_LIMIT: usize = 6000;
/// How many refused moves are tried with more after them, in one position.
const MOST_CONTINUED: usize = 40;
/// How many listed moves are taken in one position: at random, and among those that a rule rejects.
const FROM_LIST: usize = 4;
/// A list may hold what no grammar can read.
const MOST_DISCOVERIES: usize = 8;
/// How many moves of each kind that names objects are tried in one position of blind play.
const FOR_EACH_VERB: usize = 4;

pub struct Visit<'a, 'run> {
    pub run: &'a mut Run<'run>,
    pub env: &'a mut dyn Environment,
    pub position: Position,
}

impl Visit<'_, '_> {
    /// Probes the position, and returns a legal move if it finds one. A `restless` player often
    /// takes a move back, which finds the rules about what has moved and what may be repeated.
    /// The others often attack, which finds the rules about what is under threat.
    pub fn examine(&mut self, history: &[Move], restless: bool) -> Result<Option<Move>> {
        let (explorer, theory) = (self.run.explorer, self.run.theory);
        let mut challenges = Vec::new();
        let listed = self.listed()?;
        let mut taught = listed.iter().flatten().take(FROM_LIST).cloned().collect_vec();
        if let Some(theory) = theory {
            let state = State::new(theory.parser, &self.position.text);
            for kind in 0..explorer.space.shapes.len() {
                challenges.extend(self.run.challenges(theory, &state, kind));
            }
            let is_rejected =
                |play: &&Move| !theory.rules[play.shape].allows(&state, &state.arguments(play));
            taught.extend(listed.iter().flatten().filter(is_rejected).take(FROM_LIST).cloned());
        }
        let expected = challenges.iter().filter(|it| it.standing.is_allowed()).collect_vec();
        let earlier = history.iter().filter(|play| explorer.is_move(play)).collect_vec();
        let way_back = theory.zip(earlier.iter().nth_back(1)).and_then(|it| reversed(it.0, it.1));

        let rng = &mut self.run.rng;
        let mut probes = vec![Position::nonsense(&explorer.space)];
        probes.extend(challenges.iter().map(|it| it.play.clone()).chain(way_back.clone()));
        probes.extend(earlier.iter().rev().take(2).chain(earlier.choose(rng)).copied().cloned());
        let edges =
            expected.iter().map(|it| &it.play).cycle().take(3).chain(earlier.last().copied());
        probes.extend(edges.map(|play| explorer.space.mutate(play, rng)));
        if listed.is_some() {
            // With no guessing for a legal move, nothing else would try the far-fetched ones.
            probes.extend(taught);
            probes.extend(self.run.familiar.choose_multiple(rng, FROM_LIST).cloned());
            probes.extend((0..FROM_LIST).filter_map(|_| explorer.space.sample_move(rng)));
        }
        let has_names = explorer.space.shapes.iter().any(|it| it.name_slots().next().is_some());
        if theory.is_none() && has_names {
            // One verb may have most of the legal moves, and hide the others from blind guesses.
            for (shape, form) in explorer.space.shapes.iter().enumerate() {
                probes.extend((0..FOR_EACH_VERB).map(|_| Move {
                    shape,
                    values: form.with_shown_names(&form.sample(rng), &self.position.text, rng),
                }));
            }
        }
        self.probe(probes)?;
        if self.position.labels.first() == Some(&(Position::nonsense(&explorer.space), true)) {
            // Where anything goes, no other label says a thing about the rules.
            self.position.labels.truncate(1);
            return Ok(Some(Position::nonsense(&explorer.space)));
        }
        if let Some(theory) = theory.filter(|_| listed.is_none()) {
            self.continue_refused(theory, &challenges)?;
        }
        let wanted = if theory.is_some() || has_names { 1 } else { 3 };
        let legal = self.find_legal(if listed.is_some() { 0 } else { wanted })?;
        if expected.is_empty() {
            let near = legal.iter().cycle().take(12);
            let near = near.map(|play| explorer.space.mutate(play, &mut self.run.rng)).collect();
            self.probe(near)?;
        }

        // The earlier moves are always among the probes, and blind play would go round in them.
        if theory.is_none() && self.run.rng.random_bool(0.7) {
            let mut fresh =
                self.legal().filter(|play| !history.contains(play)).cloned().collect_vec();
            if has_names {
                let times =
                    |play: &Move| history.iter().filter(|it| it.shape == play.shape).count();
                fresh = fresh.into_iter().min_set_by_key(times);
            }
            if let Some(play) = fresh.choose(&mut self.run.rng) {
                return Ok(Some(play.clone()));
            }
        }

        // Favouring the rule's intricate cases leads to where the rare ones apply.
        let intricacy = |challenge: &&Challenge| match (challenge.standing, theory) {
            (Standing::Allowed { case }, Some(theory)) => {
                let case = theory.rules[challenge.play.shape].every_case().nth(case);
                case.map_or(0, Vec::len).max(2).pow(3)
            }
            _ => 1,
        };
        let confirmed = expected.into_iter().filter(|it| legal.contains(&it.play)).collect_vec();
        let rng = &mut self.run.rng;
        let steered =
            confirmed.choose_weighted(rng, intricacy).ok().filter(|_| rng.random_bool(0.3));
        let attack =
            confirmed.iter().find(|it| it.harries).filter(|_| !restless && rng.random_bool(0.5));
        let steered = attack.or(steered);
        let way_back =
            way_back.filter(|play| restless && legal.contains(play) && rng.random_bool(0.3));
        Ok(way_back.or_else(|| steered.map(|it| &it.play).or(legal.choose(rng)).cloned()))
    }

    /// The game's own list in a random order, if that teaches. A sketch of the syntax may lack some
    /// of it, which is a discovery.
    fn listed(&mut self) -> Result<Option<Vec<Move>>> {
        let explorer = self.run.explorer;
        let listed = if explorer.game.facts().teaches { self.env.move_list()? } else { None };
        let Some(mut listed) = listed else { return Ok(None) };
        listed.shuffle(&mut self.run.rng);
        let read = |action: String| explorer.space.parse(&action).ok_or(action);
        let (moves, unread): (Vec<_>, Vec<_>) = listed.into_iter().map(read).partition_result();
        if explorer.is_thrifty && explorer.discoveries < MOST_DISCOVERIES && !unread.is_empty() {
            self.run.discovery.get_or_insert((self.position.route.clone(), unread));
        }
        Ok(Some(moves))
    }

    /// The legal moves known here, after guessing for as many as are `wanted`.
    pub(super) fn find_legal(&mut self, wanted: usize) -> Result<Vec<Move>> {
        let space = &self.run.explorer.space;
        let mut batch = 8;
        // Blind guesses seldom hit on the names that go together.
        let is_named = self
            .run
            .theory
            .is_some_and(|it| (0..it.rules.len()).any(|kind| it.parser.has_names(kind)));
        let limit = if is_named { SEARCH_LIMIT / 16 } else { SEARCH_LIMIT };
        while self.legal().count() < wanted && batch < limit {
            if space.size() <= 2 * batch as u64 {
                self.probe(space.moves().collect())?;
                break;
            }
            let Run { familiar, rng, .. } = &mut *self.run;
            let mut guesses = familiar.choose_multiple(rng, batch).cloned().collect_vec();
            guesses.extend((0..batch).filter_map(|_| space.sample_move(rng)));
            let named = guesses
                .iter()
                .rev()
                .step_by(2)
                .filter_map(|it| space.with_shown_names(it, &self.position.text, rng));
            guesses.extend(named.collect_vec());
            self.probe(guesses)?;
            batch *= 2;
        }
        Ok(self.legal().cloned().collect())
    }

    /// A move that is refused although it fits, or nearly, may only be unfinished.
    fn continue_refused(&mut self, theory: Theory<'_>, challenges: &[Challenge]) -> Result<()> {
        let explorer = self.run.explorer;
        let is_close = |it: &&Challenge| {
            matches!(it.standing, Standing::Allowed { .. } | Standing::FailsOnlyCondition { .. })
                && self.legal().all(|play| *play != it.play)
        };
        let mut close = challenges.iter().filter(is_close).collect_vec();
        for (base, longer) in explorer.space.extensions() {
            let continued =
                close.iter().filter(|it| it.play.shape == base).take(MOST_CONTINUED).map(|it| {
                    let mut values = explorer.space.shapes[longer].sample(&mut self.run.rng);
                    values[..it.play.values.len()].copy_from_slice(&it.play.values);
                    let mut slots = explorer.space.shapes[longer].slots.iter().zip(&values);
                    slots
                        .all(|(slot, value)| slot.writable().contains(value))
                        .then_some(Move { shape: longer, values })
                });
            let continued = continued.flatten().collect();
            self.probe(continued)?;
        }
        if explorer.discoveries > 0 || !theory.parser.has_several_pieces() {
            return Ok(());
        }
        close.retain(|it| it.is_new || it.standing.is_allowed());
        close.sort_by_key(|it| !it.standing.is_allowed());
        for Challenge { play, .. } in close.into_iter().take(3) {
            if self.run.discovery.is_none() {
                let trials = continuations(&explorer.space.spell(play));
                let accepted = trials.iter().zip(self.env.probe(&trials)?).filter(|it| it.1);
                let accepted = accepted
                    .map(|it| it.0.clone())
                    .filter(|it| explorer.space.parse(it).is_none())
                    .collect_vec();
                self.run.discovery =
                    (!accepted.is_empty()).then(|| (self.position.route.clone(), accepted));
            }
        }
        Ok(())
    }

    pub(super) fn probe(&mut self, moves: Vec<Move>) -> Result<()> {
        let labels = &mut self.position.labels;
        let known: FxHashSet<&Move> = labels.iter().map(|label| &label.0).collect();
        let moves = moves.into_iter().filter(|play| !known.contains(play)).unique().collect_vec();
        let actions = moves.iter().map(|play| self.run.explorer.spell(play)).collect_vec();
        // A crash is a bug in the game, and a gap in a log is no refusal.
        let answers =
            moves.into_iter().zip(self.env.label(&actions)?).filter(|it| it.1 != Label::Unknown);
        labels.extend(answers.map(|(play, label)| (play, label == Label::Accepted)));
        Ok(())
    }

    pub(super) fn legal(&self) -> impl Iterator<Item = &Move> {
        self.position.labels.iter().filter(|label| label.1).map(|label| &label.0)
    }

    /// What to send for the move: if `untidy`, perhaps chatter around it, or a refused one instead.
    pub fn wording(&mut self, play: &Move, untidy: bool) -> Result<String> {
        let (explorer, rng) = (self.run.explorer, &mut self.run.rng);
        let action = explorer.spell(play);
        if untidy && rng.random_bool(0.3) {
            let chatty = explorer.space.chatty(&action, rng);
            if self.env.probe(std::slice::from_ref(&chatty))?[0] {
                return Ok(chatty);
            }
        } else if untidy && rng.random_bool(0.3) {
            let refused = self.position.labels.iter().filter(|label| !label.1).collect_vec();
            if let Some(refused) = refused.choose(rng).map(|label| explorer.spell(&label.0))
                && !self.env.preview(&refused)?.step.done
            {
                return Ok(refused);
            }
        }
        Ok(action)
    }
}

/// The from-to move that undoes `play`.
fn reversed(theory: Theory<'_>, play: &Move) -> Option<Move> {
    let ends = theory.parser.kinds[play.shape]
        .first_chunk()
        .filter(|_| theory.parser.is_from_to(play.shape));
    let ([from, to], mut back) = (ends?, play.clone());
    from.slots().into_iter().zip(to.slots()).for_each(|(a, b)| back.values.swap(a, b));
    let mut slots = theory.parser.space.shapes[play.shape].slots.iter().zip(&back.values);
    slots.all(|(slot, value)| slot.range().contains(value)).then_some(back)
}
