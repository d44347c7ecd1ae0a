//! Sudoku. Every puzzle has one solution, and as in TextArena only its digits are accepted.

use rand::seq::SliceRandom;

use crate::action::{self, Numbers};
use crate::page::digit;
use crate::{FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "sudoku",
    players: 1,
    summary: "Fill a 9x9 grid with digits that never repeat",
    options: &[CLUES],
    textarena_id: Some("Sudoku-v0"),
    rules_version: 1,
    open: |options| {
        let blanks = 81 - options.number(CLUES)?;
        Ok(Sudoku { solution: [0; 81], shown: [0; 81], blanks, filled: 0 }.into())
    },
};

const CLUES: GameOption = GameOption::number("clues", "60", 17..=80);

/// Along the rows, with 0 for a blank.
type Digits = [u8; 81];

#[derive(Clone)]
struct Sudoku {
    solution: Digits,
    shown: Digits,
    blanks: usize,
    filled: usize,
}

/// The row, the column and the box of `cell`, numbered together from 0 to 26.
fn groups(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// Fills the blanks unless that cannot be done, always where there are fewest options.
fn solve(digits: &mut Digits, rng: &mut Luck) -> bool {
    let used = used(digits);
    let taken = |cell| groups(cell).iter().fold(0, |taken, &group| taken | used[group]);
    let blanks = (0..81).filter(|&cell| digits[cell] == 0);
    let Some(cell) = blanks.max_by_key(|&cell| taken(cell).count_ones()) else { return true };
    let mut order = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    order.shuffle(rng);
    for digit in order.into_iter().filter(|digit| taken(cell) >> digit & 1 == 0) {
        digits[cell] = digit;
        if solve(digits, rng) {
            return true;
        }
    }
    digits[cell] = 0;
    false
}

/// For each group, a bit for each digit in it.
fn used(digits: &Digits) -> [u16; 27] {
    let mut used = [0; 27];
    for (cell, &digit) in digits.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        groups(cell).into_iter().for_each(|group| used[group] |= 1 << digit);
    }
    used
}

/// Whether a solution could have some other digit than the one that is in `cell`.
fn has_alternative(digits: &Digits, cell: usize, rng: &mut Luck) -> bool {
    let used = used(digits);
    let fits = |digit: &u8| groups(cell).iter().all(|&group| used[group] >> digit & 1 == 0);
    (1..=9).filter(fits).any(|digit| {
        let mut other = *digits;
        other[cell] = digit;
        solve(&mut other, rng)
    })
}

impl Game for Sudoku {
    type Move = Numbers<3>;

    /// A digit whose loss would allow a second solution stays, so there may be more clues than asked.
    fn deal(&mut self, rng: &mut Luck) {
        solve(&mut self.solution, rng);
        self.shown = self.solution;
        let mut cells: [usize; 81] = std::array::from_fn(|cell| cell);
        cells.shuffle(rng);
        for &cell in &cells[..std::mem::take(&mut self.blanks)] {
            if !has_alternative(&self.shown, cell, rng) {
                self.shown[cell] = 0;
                self.blanks += 1;
            }
        }
    }

    fn rules(&self, _: usize) -> String {
        "This is Sudoku. Fill the dots so that each row, each column and each 3x3 box \
         has every digit from 1 to 9.\n\
         There is one solution, and a digit that is not part of it is refused.\n\
         Reply [row column digit], counting from 1: a 7 in row 5, column 3 is [5 3 7]."
            .into()
    }

    fn draw(&self, page: &mut Page) {
        page.text("Board:\n   C1 C2 C3   C4 C5 C6   C7 C8 C9  ");
        for (row, digits) in self.shown.as_chunks::<9>().0.iter().enumerate() {
            if row == 3 || row == 6 {
                page.text("\n   - - - - - - - - - - - - - - - - ");
            }
            let mut line = *b"\nR0  .  .  . |  .  .  . |  .  .  .";
            line[2] = digit(row + 1);
            for (col, &shown) in digits.iter().enumerate() {
                line[5 + 3 * col + col / 3 * 2] = b".123456789"[usize::from(shown)];
            }
            page.ascii(line);
        }
    }

    fn parse(&self, action: &str) -> Result<Numbers<3>, Malformed> {
        action::first(action, action::tight_numbers).ok_or(Malformed(
            "Write a row, a column and a digit in square brackets, one space apart.",
        ))
    }

    fn check(&self, Numbers(numbers @ [row, col, digit]): Numbers<3>) -> Result<(), Illegal> {
        require(numbers.iter().all(|it| (1..=9).contains(it)), "Each number goes from 1 to 9.")?;
        let cell = 9 * (row - 1) + col - 1;
        require(self.shown[cell] == 0, "That cell is filled.")?;
        require(usize::from(self.solution[cell]) == digit, "That digit does not go there.")
    }

    fn moves(&self) -> Vec<Numbers<3>> {
        let entry = |cell: usize| Numbers([cell / 9 + 1, cell % 9 + 1, self.solution[cell].into()]);
        (0..81).filter(|&cell| self.shown[cell] == 0).map(entry).collect()
    }

    fn play(&mut self, Numbers([row, col, digit]): Numbers<3>, _: &mut Luck) {
        self.shown[9 * (row - 1) + col - 1] = digit as u8;
        self.filled += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.filled == self.blanks).then(|| self.forfeit())
    }

    fn forfeit(&self) -> Outcome {
        Outcome::share(self.filled, self.blanks)
    }
}
