//! Chess on shakmaty. Player 0 is White. Only the draws that need no claim end the game.

use std::fmt;

use rand::seq::IndexedRandom;
use shakmaty::uci::UciMove;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{CastlingMode, EnPassantMode, MoveList, Position, Role, Square};

use crate::page::digit;
use crate::{FactSheet, Game, Illegal, Luck, Malformed, Outcome, Page, action, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "chess",
    players: 2,
    summary: "Standard chess, with moves in UCI notation",
    options: &[],
    textarena_id: Some("Chess-v0"),
    rules_version: 1,
    open: |_| Ok(Chess::at(shakmaty::Chess::default()).into()),
};

const SEVENTY_FIVE_MOVES: u32 = 150;
const FIVEFOLD: usize = 5;

#[derive(Clone)]
pub(crate) struct Chess {
    position: shakmaty::Chess,
    /// Generated once a position, because each position is probed many times.
    legal: MoveList,
    hash: Zobrist64,
    /// Every earlier position since the last capture or pawn move.
    repeatable: Vec<Zobrist64>,
}

#[derive(Clone, Copy)]
pub(crate) enum Move {
    Legal(shakmaty::Move),
    Illegal(UciMove),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Legal(legal) => write!(f, "[{}]", legal.to_uci(CastlingMode::Standard)),
            Self::Illegal(uci) => write!(f, "[{uci}]"),
        }
    }
}

fn read_uci(text: &str) -> Option<UciMove> {
    let square = |file: &u8, rank| Square::from_ascii(&[file.to_ascii_lowercase(), rank]).ok();
    let ([from_file, from_rank, to_file, to_rank], rest) = text.as_bytes().split_first_chunk()?;
    let promotion = match rest {
        [] => None,
        [letter] if b"qrbnQRBN".contains(letter) => Role::from_char(char::from(*letter)),
        _ => return None,
    };
    let (from, to) = (square(from_file, *from_rank)?, square(to_file, *to_rank)?);
    Some(UciMove::Normal { from, to, promotion })
}

impl Chess {
    pub(crate) fn at(position: shakmaty::Chess) -> Self {
        let (legal, hash) = (position.legal_moves(), position.zobrist_hash(EnPassantMode::Legal));
        Self { position, legal, hash, repeatable: Vec::new() }
    }

    fn occurrences(&self) -> usize {
        1 + self.repeatable.iter().filter(|&&seen| seen == self.hash).count()
    }
}

impl Game for Chess {
    type Move = Move;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is chess. You are Player {player} and your pieces are {}.\n\
             Reply with the square you leave and the square you enter, as in [e2e4]. \
             To castle, move the king two squares.\n\
             To promote a pawn, add q, r, b or n, as in [e7e8q].",
            ["White (capital letters)", "Black (small letters)"][player]
        )
    }

    fn draw(&self, page: &mut Page) {
        const EDGE: &str = "\n   +-----------------+";
        let mut symbols = [b'.'; 64];
        for (square, piece) in self.position.board() {
            symbols[usize::from(square)] = piece.char() as u8;
        }
        page.text("Board:").text(EDGE);
        for rank in (0..8).rev() {
            page.text("\n ").ascii([digit(rank + 1)]).text(" | ");
            page.cells(8, |file| [symbols[8 * rank + file], b' ']).text("|");
        }
        page.text(EDGE).text("\n    a b c d e f g h ");
    }

    fn player(&self) -> usize {
        self.position.turn().fold_wb(0, 1)
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        let uci = action::first(action, read_uci)
            .ok_or(Malformed("Write the move in UCI notation, in square brackets."))?;
        let legal = self.legal.iter().find(|legal| legal.to_uci(CastlingMode::Standard) == uci);
        Ok(legal.map_or(Move::Illegal(uci), |&legal| Move::Legal(legal)))
    }

    fn check(&self, candidate: Move) -> Result<(), Illegal> {
        require(matches!(candidate, Move::Legal(_)), "That move is not legal in this position.")
    }

    fn moves(&self) -> Vec<Move> {
        self.legal.iter().copied().map(Move::Legal).collect()
    }

    fn random_move(&self, rng: &mut Luck) -> Move {
        Move::Legal(*self.legal.choose(rng).expect("a game with no outcome has a move"))
    }

    fn play(&mut self, legal: Move, _: &mut Luck) {
        let Move::Legal(legal) = legal else { unreachable!("only checked moves are played") };
        self.repeatable.push(self.hash);
        if legal.is_zeroing() {
            self.repeatable.clear();
        }
        let updated = self.position.update_zobrist_hash(self.hash, legal, EnPassantMode::Legal);
        self.position.play_unchecked(legal);
        self.hash = updated.unwrap_or_else(|| self.position.zobrist_hash(EnPassantMode::Legal));
        self.legal = self.position.legal_moves();
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.legal.is_empty() && self.position.is_check() {
            return Some(Outcome::Loser(self.player()));
        }
        let drawn = self.legal.is_empty()
            || self.position.is_insufficient_material()
            || self.position.halfmoves() >= SEVENTY_FIVE_MOVES
            || self.occurrences() >= FIVEFOLD;
        drawn.then_some(Outcome::Draw)
    }
}
