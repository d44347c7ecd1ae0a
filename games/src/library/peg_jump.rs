//! Peg solitaire on a triangle of fifteen holes, numbered from 1 at the top.

use crate::action::{self, Numbers};
use crate::{FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "peg-jump",
    players: 1,
    summary: "Jump pegs on a triangle until one is left",
    options: &[EMPTY],
    textarena_id: Some("PegJump-v0"),
    rules_version: 1,
    open: |options| Ok(PegJump { pegs: 0xfffe ^ 1 << options.number(EMPTY)? }.into()),
};

const EMPTY: GameOption = GameOption::number("initial_empty", "5", 1..=15);
/// Every three holes in a straight line: down to the left, down to the right, and across.
#[rustfmt::skip]
const LINES: [[usize; 3]; 18] = [
    [1, 2, 4], [2, 4, 7], [3, 5, 8], [4, 7, 11], [5, 8, 12], [6, 9, 13],
    [1, 3, 6], [2, 5, 9], [3, 6, 10], [4, 8, 13], [5, 9, 14], [6, 10, 15],
    [4, 5, 6], [7, 8, 9], [8, 9, 10], [11, 12, 13], [12, 13, 14], [13, 14, 15],
];

#[derive(Clone)]
struct PegJump {
    /// A bit for each hole's number.
    pegs: u16,
}

/// Reads two numbers of up to two digits. With no space between them, the first is the longer.
fn read_jump(text: &str) -> Option<Numbers<2>> {
    let (from, to) = match action::split_digits(text) {
        (digits, "") => digits.split_at(digits.len().checked_sub(1)?.min(2)),
        (from, rest) => (from, rest.trim_start()),
    };
    let hole = |digits: &str| action::number(digits).filter(|_| digits.len() <= 2);
    Some(Numbers([hole(from)?, hole(to)?]))
}

/// Each jump's start, the hole that it passes, and its end.
fn jumps() -> impl Iterator<Item = [usize; 3]> {
    LINES.into_iter().flat_map(|[a, b, c]| [[a, b, c], [c, b, a]])
}

fn passed(Numbers(ends): Numbers<2>) -> Option<usize> {
    jumps().find(|&[from, _, to]| [from, to] == ends).map(|[_, over, _]| over)
}

impl PegJump {
    fn has_peg(&self, hole: usize) -> bool {
        self.pegs >> hole & 1 == 1
    }

    fn legal_jumps(&self) -> impl Iterator<Item = Numbers<2>> {
        let open = jumps().filter(|holes| holes.map(|it| self.has_peg(it)) == [true, true, false]);
        open.map(|[from, _, to]| Numbers([from, to]))
    }
}

impl Game for PegJump {
    type Move = Numbers<2>;

    fn rules(&self, _: usize) -> String {
        format!(
            "This is peg solitaire. Leave as few pegs as you can: ● is a peg, and ○ an empty hole.\n\
             A peg jumps a neighbouring peg in a straight line, into an empty hole, \
             and the jumped peg is removed.\n\
             Reply with the hole you leave and the hole you enter and nothing else, as in {}.",
            self.legal_jumps().next().expect("every opening has a jump")
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Pegs left: ").number(self.pegs.count_ones() as usize);
        for row in 0..5 {
            page.text("\n").repeat(b' ', 3 * (4 - row));
            for hole in (row * (row + 1) / 2 + 1..).take(row + 1) {
                page.aligned(hole, 3).text(if self.has_peg(hole) { "● " } else { "○ " });
            }
            page.unspace();
        }
    }

    fn parse(&self, action: &str) -> Result<Numbers<2>, Malformed> {
        (action::only(action).and_then(read_jump))
            .ok_or(Malformed("Write two holes in square brackets, and nothing else."))
    }

    fn check(&self, jump @ Numbers([from, to]): Numbers<2>) -> Result<(), Illegal> {
        let over =
            passed(jump).ok_or(Illegal("Those holes are not two apart in a straight line."))?;
        require(self.has_peg(from), "There is no peg to move.")?;
        require(self.has_peg(over), "There is no peg to jump.")?;
        require(!self.has_peg(to), "That hole is taken.")
    }

    fn moves(&self) -> Vec<Numbers<2>> {
        self.legal_jumps().collect()
    }

    fn play(&mut self, jump @ Numbers([from, to]): Numbers<2>, _: &mut Luck) {
        self.pegs ^=
            1 << from | 1 << passed(jump).expect("only checked moves are played") | 1 << to;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.legal_jumps().next().is_none().then(|| self.forfeit())
    }

    fn forfeit(&self) -> Outcome {
        Outcome::share(15 - self.pegs.count_ones() as usize, 14)
    }
}
