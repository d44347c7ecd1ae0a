//! Blackjack from an endless deck, with no naturals, doubles or splits.

use std::cmp::Ordering;
use std::fmt;

use rand::Rng;

use crate::{FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "blackjack",
    players: 1,
    summary: "Beat the dealer over a few hands",
    options: &[HANDS],
    textarena_id: Some("Blackjack-v0"),
    rules_version: 1,
    open: |options| Ok(Blackjack { hands: options.number(HANDS)?, ..Blackjack::default() }.into()),
};

const HANDS: GameOption = GameOption::number("num_hands", "5", 1..=1000);
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [&str; 4] = ["♠", "♥", "♦", "♣"];
const DEALER_STANDS: usize = 17;

#[derive(Clone, Default)]
struct Blackjack {
    hands: usize,
    own: Hand,
    /// The second card is face down.
    dealer: Hand,
    /// How each finished hand went for the player.
    results: Vec<Ordering>,
    /// The player's and the dealer's cards, if the last move finished a hand.
    showdown: Option<[Hand; 2]>,
}

/// Each card is four times its rank plus its suit.
#[derive(Clone, Default)]
struct Hand(Vec<usize>);

impl Hand {
    fn draw(&mut self, rng: &mut Luck) {
        self.0.push(rng.random_range(0..52));
    }

    fn points(&self) -> usize {
        let low: usize = self.0.iter().map(|card| (card / 4 + 1).min(10)).sum();
        if low <= 11 && self.0.iter().any(|&card| card < 4) { low + 10 } else { low }
    }

    fn show(&self, page: &mut Page) {
        for (at, &card) in self.0.iter().enumerate() {
            show_card(page.text(if at == 0 { "" } else { ", " }), card);
        }
        page.text(" (Score: ").number(self.points()).text(")");
    }
}

fn show_card(page: &mut Page, card: usize) {
    page.text(RANKS[card / 4]).text(SUITS[card % 4]);
}

#[derive(Clone, Copy)]
enum Move {
    Hit,
    Stand,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["[Hit]", "[Stand]"][*self as usize])
    }
}

impl Blackjack {
    fn times(&self, result: Ordering) -> usize {
        self.results.iter().filter(|&&it| it == result).count()
    }

    fn finish(&mut self, result: Ordering, rng: &mut Luck) {
        self.results.push(result);
        self.showdown = Some([self.own.clone(), self.dealer.clone()]);
        if self.results.len() < self.hands {
            self.deal(rng);
        }
    }
}

impl Game for Blackjack {
    type Move = Move;

    fn deal(&mut self, rng: &mut Luck) {
        for hand in [&mut self.own, &mut self.dealer] {
            hand.0.clear();
            (0..2).for_each(|_| hand.draw(rng));
        }
    }

    fn rules(&self, _: usize) -> String {
        format!(
            "This is blackjack. Win as many hands as you can, by ending nearer to 21 than the dealer \
             without going over.\n\
             A court card counts 10, and an ace 11 or 1. The dealer draws to {DEALER_STANDS}.\n\
             Reply [Hit] for another card, or [Stand]."
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Hand ")
            .number(self.hands.min(self.results.len() + 1))
            .text("/")
            .number(self.hands);
        self.own.show(page.text("\nYour hand: "));
        show_card(page.text("\nDealer shows: "), self.dealer.0[0]);
    }

    fn report(&self, page: &mut Page) {
        if let Some(([own, dealer], &result)) = self.showdown.as_ref().zip(self.results.last()) {
            own.show(page.text(" You had "));
            dealer.show(page.text(", and the dealer "));
            page.text(
                [". You lose.", ". It is a tie.", ". You win."][(result as isize + 1) as usize],
            );
        }
    }

    /// A hit anywhere in the action comes before a stand.
    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        let find =
            |word, it| action::first(action, |text| text.eq_ignore_ascii_case(word).then_some(it));
        (find("hit", Move::Hit).or_else(|| find("stand", Move::Stand)))
            .ok_or(Malformed("Write Hit or Stand in square brackets."))
    }

    fn check(&self, _: Move) -> Result<(), Illegal> {
        Ok(())
    }

    fn moves(&self) -> Vec<Move> {
        vec![Move::Hit, Move::Stand]
    }

    fn play(&mut self, legal: Move, rng: &mut Luck) {
        self.showdown = None;
        match legal {
            Move::Hit => {
                self.own.draw(rng);
                if self.own.points() > 21 {
                    self.finish(Ordering::Less, rng);
                }
            }
            Move::Stand => {
                while self.dealer.points() < DEALER_STANDS {
                    self.dealer.draw(rng);
                }
                let to_beat = Some(self.dealer.points()).filter(|&points| points <= 21);
                self.finish(Some(self.own.points()).cmp(&to_beat), rng);
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.results.len() == self.hands;
        is_over.then(|| Outcome::share(self.times(Ordering::Greater), self.hands))
    }

    /// As in TextArena, a tie counts a half here, and nothing in a game that is played out.
    fn forfeit(&self) -> Outcome {
        Outcome::share(
            2 * self.times(Ordering::Greater) + self.times(Ordering::Equal),
            2 * self.hands,
        )
    }
}
