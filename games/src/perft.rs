//! Move generation against published perft counts.

use shakmaty::CastlingMode;
use shakmaty::fen::Fen;

use crate::chess::Chess;
use crate::game::Game;
use crate::options::Options;
use crate::othello::Othello;

/// The number of move sequences of length `depth`.
fn perft<G: Game>(game: &G, depth: usize) -> usize {
    if depth == 1 {
        return game.moves().len();
    }
    let below = |legal| {
        let mut next = game.clone();
        next.play(legal);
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
    assert_counts(include_str!("../tests/data/othello.perft"), |size| {
        let given = [("board_size".into(), size.into())];
        let facts = crate::othello::FACTS;
        Othello::new(&Options::new(facts.name, facts.options, &given).unwrap()).unwrap()
    });
}
