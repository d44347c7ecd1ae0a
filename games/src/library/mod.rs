//! The built-in games, one file each.

use crate::FactSheet;

macro_rules! registry {
    ($($game:ident,)*) => {
        $(pub(crate) mod $game;)*

        /// Every built-in game.
        pub static GAMES: &[FactSheet] = &[$($game::FACTS),*];
    };
}

registry! {
    tictactoe,
    ultimate_tictactoe,
    connect_four,
    othello,
    chess,
    checkers,
    breakthrough,
    lines_of_action,
    alquerque,
    crusade,
    nim,
    liars_dice,
    game_2048,
    sudoku,
    minesweeper,
    fifteen_puzzle,
    tower_of_hanoi,
    frozen_lake,
    sokoban,
    lights_out,
    mastermind,
    peg_jump,
    guess_the_number,
    blackjack,
}

/// The game called `name`, in any letter case.
pub fn find(name: &str) -> Option<&'static FactSheet> {
    GAMES.iter().find(|game| game.name.eq_ignore_ascii_case(name))
}
