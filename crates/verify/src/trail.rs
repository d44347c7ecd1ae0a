//! Probes for games whose actions go from one cell to another.
//!
//! Such a space is too large for random draws to hit a rare move, but rare moves tend to be an
//! ordinary one taken a step further, or a reply from beside the piece that has just moved.

use harnesser_base::seed::Rng;
use harnesser_grammar::{ActionSpace, Move};
use itertools::iproduct;
use rand::seq::IteratorRandom;

const MOST_REPLIES: usize = 5;

type Cell = [i32; 2];

/// An action whose first four slots are read as the cell left and the cell entered.
struct FromTo {
    from: Cell,
    to: Cell,
    parsed: Move,
}

impl FromTo {
    fn read(space: &ActionSpace, action: &str) -> Option<Self> {
        space.shapes.iter().find(|shape| shape.slots.len() >= 4)?;
        let parsed = space.parse(action).filter(|it| space.shapes[it.shape].repeats.is_empty())?;
        let &[a, b, c, d] = parsed.values.first_chunk()?;
        Some(Self { from: [a, b], to: [c, d], parsed })
    }

    /// The same kind of action between other cells, if the syntax has them.
    fn between(&self, space: &ActionSpace, from: Cell, to: Cell) -> Option<String> {
        let mut changed = self.parsed.clone();
        changed.values[..4].copy_from_slice([from, to].as_flattened());
        let mut slots = space.shapes[changed.shape].slots.iter().zip(&changed.values);
        slots.all(|(slot, value)| slot.range().contains(value)).then(|| space.spell(&changed))
    }
}

/// Where the pieces that have moved in one episode now stand, the latest last.
pub(crate) struct Trail<'a> {
    space: &'a ActionSpace,
    arrivals: Vec<(usize, FromTo)>,
}

impl<'a> Trail<'a> {
    pub fn new(space: &'a ActionSpace) -> Self {
        Self { space, arrivals: Vec::new() }
    }

    pub fn record(&mut self, player: usize, action: &str) {
        if let Some(from_to) = FromTo::read(self.space, action) {
            self.arrivals.retain(|(_, old)| old.to != from_to.from && old.to != from_to.to);
            self.arrivals.push((player, from_to));
        }
    }

    /// `action`, going one cell further the same way.
    pub fn further(&self, action: &str) -> Option<String> {
        let from_to = FromTo::read(self.space, action)?;
        let FromTo { from, to, .. } = from_to;
        let beyond = [0, 1].map(|axis| to[axis].saturating_add(to[axis].cmp(&from[axis]) as i32));
        from_to.between(self.space, from, beyond)
    }

    /// Single steps by `player`'s pieces that start and end beside the last arrival.
    pub fn replies(&self, player: usize, rng: &mut Rng) -> Vec<String> {
        let Some(((_, last), earlier)) = self.arrivals.split_last() else { return Vec::new() };
        let is_beside = |cell: Cell| (0..2).all(|axis| cell[axis].abs_diff(last.to[axis]) <= 1);
        let beside = earlier.iter().filter(|(owner, it)| *owner == player && is_beside(it.to));
        iproduct!(beside, -1..=1, -1..=1)
            .filter_map(|((_, piece), across, along)| {
                let to = [piece.to[0].checked_add(across)?, piece.to[1].checked_add(along)?];
                let is_reply = to != piece.to && is_beside(to);
                is_reply.then(|| piece.between(self.space, piece.to, to))?
            })
            .choose_multiple(rng, MOST_REPLIES)
    }
}
