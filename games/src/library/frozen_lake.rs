//! Frozen Lake, where the ice is not slippery and the holes are in plain view.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::game::legal;
use crate::way::Way;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "frozen-lake",
    players: 1,
    summary: "Cross the ice to the far corner, around the holes",
    options: &[SIZE, HOLES, ANY_CORNER],
    textarena_id: Some("FrozenLake-v0"),
    rules_version: 1,
    open: |options| {
        let (size, any_corner) = (options.number(SIZE)?, options.flag(ANY_CORNER)?);
        let holes = options.number_within(HOLES, 0..=(size - 1) * (size - 1))?;
        let ice = vec![b' '; size * size];
        Ok(Lake { size, holes, any_corner, ice, start: 0, here: 0, turns_left: TURNS }.into())
    },
};

const SIZE: GameOption = GameOption::number("size", "4", 2..=26);
const HOLES: GameOption = GameOption::number("num_holes", "3", 0..=625);
const ANY_CORNER: GameOption = GameOption::flag("randomize_start_goal");
const TURNS: usize = 101;

#[derive(Clone)]
struct Lake {
    size: usize,
    holes: usize,
    any_corner: bool,
    /// Each cell as it is drawn, but for the player.
    ice: Vec<u8>,
    start: usize,
    here: usize,
    turns_left: usize,
}

impl Lake {
    fn ahead(&self, way: Way) -> Option<usize> {
        way.beside(self.here, self.size, self.size)
    }

    fn distance(&self, from: usize, to: usize) -> usize {
        (from / self.size).abs_diff(to / self.size) + (from % self.size).abs_diff(to % self.size)
    }
}

impl Game for Lake {
    type Move = Way;

    /// The holes keep off one random shortest path, so the lake can always be crossed.
    fn deal(&mut self, rng: &mut Luck) {
        let (size, last) = (self.size, self.ice.len() - 1);
        if self.any_corner {
            self.start = [0, size - 1, last + 1 - size, last][rng.random_range(0..4)];
        }
        let (goal, mut path) = (last - self.start, vec![self.start]);
        while let Some(&cell) = path.last().filter(|&&cell| cell != goal) {
            let beside = Way::ALL.into_iter().filter_map(|way| way.beside(cell, size, size));
            let nearer: Vec<_> =
                beside.filter(|&it| self.distance(it, goal) < self.distance(cell, goal)).collect();
            path.extend(nearer.choose(rng));
        }
        let mut others: Vec<_> = (0..=last).filter(|cell| !path.contains(cell)).collect();
        others.shuffle(rng);
        others[..self.holes].iter().for_each(|&cell| self.ice[cell] = b'H');
        (self.ice[goal], self.here) = (b'G', self.start);
    }

    fn rules(&self, _: usize) -> String {
        format!(
            "This is Frozen Lake. You are P. Walk to the goal, G, within {TURNS} moves.\n\
             Stepping into a hole, H, ends the game. You cannot leave the lake.\n\
             Reply [up], [down], [left] or [right]."
        )
    }

    fn draw(&self, page: &mut Page) {
        let rule = |page: &mut Page| {
            page.text("\n+").cells(self.size, |_| *b"-----+");
        };
        rule(page.text("Board:"));
        for first in (0..self.ice.len()).step_by(self.size) {
            let cell = |col: usize| match (first + col == self.here, self.ice[first + col]) {
                (true, b'G') => *b" P/G |",
                (true, _) => *b"  P  |",
                (false, ice) => [b' ', b' ', ice, b' ', b' ', b'|'],
            };
            rule(page.text("\n|").cells(self.size, cell));
        }
    }

    fn parse(&self, action: &str) -> Result<Way, Malformed> {
        action::first(action, |text| Way::read(text.trim()))
            .ok_or(Malformed("Write a direction in square brackets."))
    }

    fn check(&self, way: Way) -> Result<(), Illegal> {
        require(self.ahead(way).is_some(), "The lake ends there.")
    }

    fn moves(&self) -> Vec<Way> {
        legal(self, Way::ALL.into_iter())
    }

    fn play(&mut self, way: Way, _: &mut Luck) {
        self.here = self.ahead(way).expect("only checked moves are played");
        self.turns_left -= 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.ice[self.here] {
            b'G' => Some(Outcome::Score(1.0)),
            ice => (ice == b'H' || self.turns_left == 0).then(|| self.forfeit()),
        }
    }

    /// How far from the start the player is, in a hole or not.
    fn forfeit(&self) -> Outcome {
        let share = self.distance(self.start, self.here) as f64 / (2 * self.size - 2) as f64;
        Outcome::Score(if self.here == self.start { 0.0 } else { share.clamp(0.1, 0.95) })
    }
}
