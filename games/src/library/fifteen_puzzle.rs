//! The fifteen puzzle. A direction is that of the tile, not of the gap.

use rand::seq::SliceRandom;

use crate::game::legal;
use crate::way::Way;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "fifteen-puzzle",
    players: 1,
    summary: "Slide fifteen tiles into order",
    options: &[MAX_TURNS],
    textarena_id: Some("FifteenPuzzle-v0"),
    rules_version: 1,
    open: |options| {
        Ok(Fifteen { tiles: SOLVED, dealt: SOLVED, turns_left: options.turns(MAX_TURNS)? }.into())
    },
};

const MAX_TURNS: GameOption = GameOption::max_turns("200");
const GAP: u8 = 16;
const SOLVED: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, GAP];

#[derive(Clone)]
struct Fifteen {
    tiles: [u8; 16],
    dealt: [u8; 16],
    turns_left: usize,
}

impl Fifteen {
    fn gap(&self) -> usize {
        self.tiles.iter().position(|&tile| tile == GAP).expect("there is always a gap")
    }

    /// The cell whose tile would slide this way.
    fn source(&self, way: Way) -> Option<usize> {
        way.opposite().beside(self.gap(), 4, 4)
    }

    /// Each move swaps two cells and moves the gap one step, so it keeps this sum even or odd.
    fn is_solvable(&self) -> bool {
        let inversions =
            |at: usize| self.tiles[at..].iter().filter(|&&it| it < self.tiles[at]).count();
        ((0..16).map(inversions).sum::<usize>() + self.gap() / 4 + self.gap() % 4).is_multiple_of(2)
    }
}

impl Game for Fifteen {
    type Move = Way;

    fn deal(&mut self, rng: &mut Luck) {
        while self.tiles == SOLVED || !self.is_solvable() {
            self.tiles.shuffle(rng);
        }
        self.dealt = self.tiles;
    }

    fn rules(&self, _: usize) -> String {
        format!(
            "This is the fifteen puzzle. Within {} moves, put the tiles in order along the rows, \
             with the gap (__) last.\n\
             A move slides one tile into the gap, and names the way that the tile goes.\n\
             Reply [up], [down], [left] or [right], in small letters.",
            self.turns_left
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Board:");
        for (cell, &tile) in self.tiles.iter().enumerate() {
            page.text(if cell % 4 == 0 { "\n" } else { " " });
            match tile {
                GAP => page.text("__"),
                _ => page.aligned(tile.into(), 2),
            };
        }
    }

    /// Like TextArena, reads only the first bracketed word.
    fn parse(&self, action: &str) -> Result<Way, Malformed> {
        let read = |text: &str| {
            let is_word = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic());
            is_word.then(|| Way::ALL.into_iter().find(|way| way.name() == text))
        };
        action::first(action, read)
            .flatten()
            .ok_or(Malformed("Write a direction in small letters, in square brackets."))
    }

    fn check(&self, way: Way) -> Result<(), Illegal> {
        require(self.source(way).is_some(), "No tile can slide that way.")
    }

    fn moves(&self) -> Vec<Way> {
        legal(self, Way::ALL.into_iter())
    }

    fn play(&mut self, way: Way, _: &mut Luck) {
        let (gap, source) = (self.gap(), self.source(way).expect("only checked moves are played"));
        self.tiles.swap(gap, source);
        self.turns_left -= 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.tiles == SOLVED || self.turns_left == 0).then(|| self.forfeit())
    }

    /// The share of the cells that were dealt wrong and are right now.
    fn forfeit(&self) -> Outcome {
        let wrong = || (0..16).filter(|&cell| self.dealt[cell] != SOLVED[cell]);
        let mended = wrong().filter(|&cell| self.tiles[cell] == SOLVED[cell]);
        Outcome::share(mended.count(), wrong().count())
    }
}
