//! Move generation against published perft counts.

use rand::SeedableRng;
use shakmaty::CastlingMode;
use shakmaty::fen::Fen;

use crate::grid::Wide;
use crate::library::chess::Chess;
use crate::library::othello::Othello;
use crate::{Game, Luck};

/// The number of move sequences of length `depth`.
fn perft<G: Game>(game: &G, depth: usize) -> usize {
    if depth == 1 {
        return game.moves().len();
    }
    let below = |legal| {
        let mut next = game.clone();
        next.play(legal, &mut Luck::seed_from_u64(0));
        perft(&next, depth - 1)
    };
    game.moves().into_iter().map(below).sum()
}

/// Each line of `table` is a position, a semicolon, and the counts from depth 1 upward.
fn assert_counts<G: Game>(table: &str, open: impl Fn(&str) -> G) {
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let (position, counts) = line.split_once(';').unwrap();
        for (depth, count) in (1..).zip(counts.split_whitespace()) {
            let expected: usize = count.parse().unwrap();
            assert_eq!(perft(&open(position), depth), expected, "{position} at depth {depth}");
        }
    }
}

#[test]
fn chess() {
    assert_counts(include_str!("../tests/data/chess.perft"), |fen| {
        Chess::at(fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap())
    });
}

#[test]
fn othello() {
    let counts = include_str!("../tests/data/othello.perft");
    assert_counts(counts, |size| Othello::<u64>::new(size.parse().unwrap()));
    assert_counts(counts, |size| Othello::<Wide>::new(size.parse().unwrap()));
}
