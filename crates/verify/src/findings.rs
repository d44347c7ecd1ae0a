//! The tally of a run, and a bounded, varied sample of its mistakes.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::census::Sightings;
use crate::{Counterexample, Mistake, Tally, Until};

const MOST_BLIND: usize = 48;
const MOST_PRIVILEGED: usize = 12;
/// More mistakes of one kind on one board seldom teach anything new.
const PER_BOARD: usize = 2;

#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub tally: Tally,
    /// Whether probing ever found a legal action that the harness had not offered there.
    pub found_own_move: bool,
    /// An action that the harness allows and the game crashes on.
    pub crashing: Option<String>,
    /// The verbs of the forms that discovery never saw accepted, and the game has now accepted.
    pub verbs_met: BTreeSet<String>,
    /// Mistakes that needed no move list or hint, kept or not.
    pub blind_mistakes: u64,
    pub sightings: Sightings,
    /// Whether play has shown a census to be wrong.
    pub has_strayed: bool,
    /// By privilege and kind, so that neither crowds out another; smallest boards first.
    kept: BTreeMap<(bool, Mistake), Vec<Counterexample>>,
}

impl Findings {
    pub fn reach(&self, end: Until) -> bool {
        match end {
            Until::Mistake => self.blind_mistakes > 0,
            Until::IllegalProposal => self.tally.illegal_proposals > 0,
            Until::LastStep => false,
        }
    }

    /// Where such a mistake would go among those kept, if it is worth keeping.
    fn place(&self, kind: (bool, Mistake), board: &str, action: &str) -> Option<usize> {
        let kept = self.kept.get(&kind).map_or(&[][..], Vec::as_slice);
        let place = kept.partition_point(|old| old.board.len() <= board.len());
        let same_board = || kept[..place].iter().filter(|old| *old.board == *board);
        let is_new =
            || same_board().count() < PER_BOARD && same_board().all(|old| old.action != action);
        (place < most(kind.0) && is_new()).then_some(place)
    }

    pub fn wants(&self, mistake: Mistake, privileged: bool, board: &str, action: &str) -> bool {
        self.place((privileged, mistake), board, action).is_some()
    }

    pub fn keep(&mut self, found: Counterexample) {
        let kind = (found.privileged, found.mistake);
        if let Some(place) = self.place(kind, &found.board, &found.action) {
            let kept = self.kept.entry(kind).or_default();
            kept.insert(place, found);
            kept.truncate(most(kind.0));
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.tally += other.tally;
        self.found_own_move |= other.found_own_move;
        self.crashing = self.crashing.take().or(other.crashing);
        self.verbs_met.extend(other.verbs_met);
        self.blind_mistakes += other.blind_mistakes;
        self.sightings.merge(other.sightings);
        self.has_strayed |= other.has_strayed;
        other.kept.into_values().flatten().for_each(|found| self.keep(found));
    }

    /// The smallest mistake of each kind, then the second smallest, and so on; privileged ones last.
    pub fn sample(&self) -> Vec<Counterexample> {
        let of = |privileged: bool| {
            (self.kept.iter().filter(|(kind, _)| kind.0 == privileged))
                .flat_map(|(_, kept)| kept.iter().enumerate())
                .sorted_by_key(|&(rank, found)| (rank, found.board.len()))
                .take(most(privileged))
        };
        of(false).chain(of(true)).map(|(_, found)| found.clone()).collect()
    }
}

fn most(privileged: bool) -> usize {
    if privileged { MOST_PRIVILEGED } else { MOST_BLIND }
}
