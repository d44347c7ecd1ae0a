//! Liar's dice for two, with no wild face. Neither the count nor the face of a bid may fall.

use std::fmt;

use rand::Rng;

use crate::game::legal;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "liars-dice",
    players: 2,
    summary: "Bid on hidden dice, or call the bluff",
    options: &[DICE],
    textarena_id: Some("LiarsDice-v0"),
    rules_version: 1,
    open: |options| {
        let dice = options.number(DICE)?;
        let cups = [vec![0; dice], vec![0; dice]];
        Ok(LiarsDice { cups, highest_listed: 2 * dice, ..LiarsDice::default() }.into())
    },
};

const DICE: GameOption = GameOption::number("num_dice", "5", 1..=50);
const LARGEST_BID: usize = 1_000_000_000;

#[derive(Clone, Default)]
struct LiarsDice {
    cups: [Vec<usize>; 2],
    /// Zeros before a round's first bid.
    bid: Bid,
    player: usize,
    /// A bid may be for more dice than there ever were, but no such bid is listed.
    highest_listed: usize,
    /// If the last move was a call: the dice that showed the bid's face, and who lost.
    showdown: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Bid {
    count: usize,
    face: usize,
}

#[derive(Clone, Copy)]
enum Move {
    Raise(Bid),
    Call,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Raise(Bid { count, face }) => write!(f, "[Bid: {count}, {face}]"),
            Self::Call => f.write_str("[Call]"),
        }
    }
}

fn read_bid(text: &str) -> Option<Move> {
    let (count, rest) =
        action::split_digits(action::after_gap(action::after_word(text, "bid")?, ':'));
    let face = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    Some(Move::Raise(Bid { count: action::number(count)?, face: action::number(face)? }))
}

impl Game for LiarsDice {
    type Move = Move;

    fn deal(&mut self, rng: &mut Luck) {
        self.cups.iter_mut().flatten().for_each(|die| *die = rng.random_range(1..=6));
        self.bid = Bid::default();
    }

    fn rules(&self, player: usize) -> String {
        format!(
            "This is liar's dice. You are Player {player}, and only you see your dice.\n\
             A bid claims that at least so many of all the dice show one face: \
             for three fours, reply [Bid: 3, 4].\n\
             Each bid must raise the count or the face of the one before, and lower neither.\n\
             Or reply [Call] to doubt the standing bid. Whoever was wrong loses a die, \
             and all are rolled again. A player with no dice loses."
        )
    }

    fn draw(&self, page: &mut Page) {
        let (Bid { count, face }, [first, second]) = (self.bid, self.cups.each_ref().map(Vec::len));
        write!(page, "Dice left - Player 0: {first}, Player 1: {second}");
        write!(page, "\nStanding bid - count: {count}, face: {face}");
    }

    fn draw_private(&self, viewer: usize, page: &mut Page) {
        page.text("\nYour dice:");
        for (at, &die) in self.cups[viewer].iter().enumerate() {
            page.text(if at == 0 { " " } else { ", " }).number(die);
        }
    }

    fn report(&self, page: &mut Page) {
        if let Some((shown, loser)) = self.showdown {
            write!(page, " That face was on {shown} of the dice, so Player {loser} loses one.");
        }
    }

    fn player(&self) -> usize {
        self.player
    }

    /// A call anywhere in the action comes before any bid.
    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        action::first(action, |text| text.eq_ignore_ascii_case("call").then_some(Move::Call))
            .or_else(|| action::first(action, read_bid))
            .ok_or(Malformed("Write Call, or Bid with a count and a face, in square brackets."))
    }

    fn check(&self, candidate: Move) -> Result<(), Illegal> {
        let Move::Raise(bid @ Bid { count, face }) = candidate else {
            return require(self.bid.count > 0, "There is no bid to doubt.");
        };
        require((1..=6).contains(&face), "A die's faces go from 1 to 6.")?;
        require(count <= LARGEST_BID, "That count is absurd.")?;
        require(count >= self.bid.count && face >= self.bid.face, "A bid may lower nothing.")?;
        require(bid != self.bid, "A bid must raise the count or the face.")
    }

    fn moves(&self) -> Vec<Move> {
        let counts = self.bid.count..=self.highest_listed;
        let bids = counts.flat_map(|count| (1..=6).map(move |face| Bid { count, face }));
        legal(self, bids.map(Move::Raise).chain([Move::Call]))
    }

    fn play(&mut self, legal: Move, rng: &mut Luck) {
        let (mover, other) = (self.player, 1 - self.player);
        self.player = other;
        if let Move::Raise(bid) = legal {
            (self.bid, self.showdown) = (bid, None);
            return;
        }
        let shown = self.cups.iter().flatten().filter(|&&die| die == self.bid.face).count();
        let loser = if shown < self.bid.count { other } else { mover };
        self.cups[loser].pop();
        self.showdown = Some((shown, loser));
        self.deal(rng);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.cups.iter().position(Vec::is_empty).map(Outcome::Loser)
    }
}
