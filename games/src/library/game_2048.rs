//! 2048. A cell holds its tile's exponent, or 0.

use rand::Rng;

use crate::game::legal;
use crate::options::within;
use crate::way::Way;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "2048",
    players: 1,
    summary: "Slide and merge tiles to reach 2048",
    options: &[TARGET, SIZE],
    textarena_id: Some("2048-v0"),
    rules_version: 1,
    open: |options| {
        let read = |text: &str| within(text, 8..=1 << 17).filter(|tile| tile.is_power_of_two());
        let (target, size) = (options.get(TARGET, read)?, options.number(SIZE)?);
        Ok(Tiles { cells: vec![0; size * size], size, target, score: 0 }.into())
    },
};

const TARGET: GameOption =
    GameOption::text("target_tile", "2048", "a power of two from 8 to 131072");
const LARGEST: usize = 10;
const SIZE: GameOption = GameOption::number("board_size", "4", 2..=LARGEST);
#[rustfmt::skip]
const LABELS: [&[u8; 7]; 18] = [
    b"  .    ", b"  2    ", b"  4    ", b"  8    ", b"  16   ", b"  32   ",
    b"  64   ", b" 128   ", b" 256   ", b" 512   ", b" 1024  ", b" 2048  ",
    b" 4096  ", b" 8192  ", b"16384  ", b"32768  ", b"65536  ", b"131072 ",
];

#[derive(Clone)]
struct Tiles {
    cells: Vec<u8>,
    size: usize,
    target: usize,
    score: usize,
}

impl Tiles {
    /// The cells of one line, from the edge that tiles slide to.
    fn line(&self, way: Way, line: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, last) = (self.size, self.size - 1);
        let first = [line, last * size + line, line * size, line * size + last][way as usize];
        let stride = [size as isize, -(size as isize), 1, -1][way as usize];
        (0..size as isize).map(move |depth| first.wrapping_add_signed(depth * stride))
    }

    /// Tiles are a coin toss to the branch predictor, so this and the next two do not branch on them.
    fn can_slide(&self, way: Way) -> bool {
        let mut can_slide = false;
        for line in 0..self.size {
            let mut ahead = u8::MAX;
            for tile in self.line(way, line).map(|cell| self.cells[cell]) {
                can_slide |= (tile != 0) & ((ahead == 0) | (ahead == tile));
                ahead = tile;
            }
        }
        can_slide
    }

    fn slide(&mut self, way: Way, line: usize) {
        let (mut packed, mut count, mut next) = ([0; 2 * LARGEST], 0, 0);
        for cell in self.line(way, line) {
            packed[count] = self.cells[cell];
            count += usize::from(packed[count] != 0);
        }
        for cell in self.line(way, line) {
            let tile = packed[next];
            let merges = (tile != 0) & (tile == packed[next + 1]);
            self.cells[cell] = tile + u8::from(merges);
            self.score += usize::from(merges) << (tile + 1);
            next += 1 + usize::from(merges);
        }
    }

    fn spawn(&mut self, rng: &mut Luck) {
        let (mut empty, mut count) = ([0; LARGEST * LARGEST], 0);
        for (cell, &tile) in (0u8..).zip(&self.cells) {
            empty[count] = cell;
            count += usize::from(tile == 0);
        }
        let cell = usize::from(empty[rng.random_range(0..count)]);
        self.cells[cell] = 1 + u8::from(rng.random_ratio(1, 10));
    }

    fn largest(&self) -> usize {
        1 << self.cells.iter().fold(0, |largest, &tile| largest.max(tile))
    }
}

impl Game for Tiles {
    type Move = Way;

    fn deal(&mut self, rng: &mut Luck) {
        self.spawn(rng);
        self.spawn(rng);
    }

    fn rules(&self, _: usize) -> String {
        format!(
            "This is 2048. Make a tile of {}.\n\
             A move slides every tile as far as it goes, and two equal tiles that meet become their sum. \
             It must change the board. A 2 or a 4 then appears.\n\
             Reply [up], [down], [left] or [right].",
            self.target
        )
    }

    fn draw(&self, page: &mut Page) {
        let edge = |page: &mut Page| {
            page.text("\n+").cells(self.size, |_| *b"-------").unspace().text("+");
        };
        edge(page.text("Score: ").number(self.score));
        for row in self.cells.chunks(self.size) {
            let label = |col: usize| *LABELS[usize::from(row[col])];
            page.text("\n|").cells(self.size, label).unspace().text("|");
        }
        edge(page);
    }

    /// Like TextArena, takes the last direction among all the words that are in brackets.
    fn parse(&self, action: &str) -> Result<Way, Malformed> {
        let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
        let words = action::bracketed(action).flat_map(|(_, text)| text.split(is_gap));
        words.filter_map(Way::read).last().ok_or(Malformed("Write a direction in square brackets."))
    }

    fn check(&self, way: Way) -> Result<(), Illegal> {
        require(self.can_slide(way), "No tile can move that way.")
    }

    fn moves(&self) -> Vec<Way> {
        legal(self, Way::ALL.into_iter())
    }

    fn play(&mut self, way: Way, rng: &mut Luck) {
        (0..self.size).for_each(|line| self.slide(way, line));
        self.spawn(rng);
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.largest() >= self.target {
            return Some(Outcome::Score(1.0));
        }
        let can_move =
            self.cells.contains(&0) || self.can_slide(Way::Up) || self.can_slide(Way::Left);
        (!can_move).then(|| self.forfeit())
    }

    fn forfeit(&self) -> Outcome {
        let par = 1.5 * (2 * self.target - 4) as f64;
        let shares = self.score as f64 / par + self.largest() as f64 / self.target as f64;
        Outcome::Score((shares / 2.0).min(1.0))
    }
}
