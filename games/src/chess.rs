//! Chess on shakmaty. Player 0 is White. Only the draws that need no claim end the game.

use std::fmt;

use shakmaty::uci::UciMove;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{CastlingMode, EnPassantMode, File, Position, Rank, Role, Square};

use crate::action;
use crate::game::{Game, Illegal, Malformed, Outcome, require};
use crate::options::{OptionError, Options};
use crate::registry::{FactSheet, build};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "chess",
    players: 2,
    summary: "Standard chess, with moves in UCI notation",
    options: &[],
    textarena_id: "Chess-v0",
    rules_version: 1,
    build: build::<Chess>,
};

const SEVENTY_FIVE_MOVES: u32 = 150;
const FIVEFOLD: usize = 5;

#[derive(Clone)]
pub(crate) struct Chess {
    position: shakmaty::Chess,
    /// Generated once a position, because each position is probed many times.
    legal: Vec<Move>,
    /// Every position since the last capture or pawn move, the current one last.
    repeatable: Vec<Zobrist64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Move(UciMove);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", self.0)
    }
}

fn read_move(text: &str) -> Option<Move> {
    let square = |file: &u8, rank| Square::from_ascii(&[file.to_ascii_lowercase(), rank]).ok();
    let ([from_file, from_rank, to_file, to_rank], rest) = text.as_bytes().split_first_chunk()?;
    let promotion = match rest {
        [] => None,
        [letter] if b"qrbnQRBN".contains(letter) => Role::from_char(char::from(*letter)),
        _ => return None,
    };
    let (from, to) = (square(from_file, *from_rank)?, square(to_file, *to_rank)?);
    Some(Move(UciMove::Normal { from, to, promotion }))
}

impl Chess {
    pub(crate) fn at(position: shakmaty::Chess) -> Self {
        let mut chess = Self { position, legal: Vec::new(), repeatable: Vec::new() };
        chess.study_position();
        chess
    }

    fn study_position(&mut self) {
        let moves = self.position.legal_moves();
        self.legal = moves.iter().map(|legal| Move(legal.to_uci(CastlingMode::Standard))).collect();
        if self.position.halfmoves() == 0 {
            self.repeatable.clear();
        }
        self.repeatable.push(self.position.zobrist_hash(EnPassantMode::Legal));
    }

    fn repetitions(&self) -> usize {
        self.repeatable.iter().filter(|&seen| Some(seen) == self.repeatable.last()).count()
    }
}

impl Game for Chess {
    type Move = Move;

    fn new(_: &Options) -> Result<Self, OptionError> {
        Ok(Self::at(shakmaty::Chess::default()))
    }

    fn rules(&self, player: usize) -> String {
        format!(
            "This is chess. You are Player {player} and your pieces are {}.\n\
             Reply with the square you leave and the square you enter, as in [e2e4]. \
             To castle, move the king two squares.\n\
             To promote a pawn, add q, r, b or n, as in [e7e8q].",
            ["White (capital letters)", "Black (small letters)"][player]
        )
    }

    fn draw(&self) -> String {
        const EDGE: &str = "   +-----------------+";
        let board = self.position.board();
        let rank = |rank: Rank| {
            let piece = |file| board.piece_at(Square::from_coords(file, rank));
            let symbols = File::ALL.map(|file| piece(file).map_or('.', |piece| piece.char()));
            let row: String = symbols.into_iter().flat_map(|symbol| [symbol, ' ']).collect();
            format!(" {rank} | {row}|\n")
        };
        let ranks: String = Rank::ALL.into_iter().rev().map(rank).collect();
        format!("Board:\n{EDGE}\n{ranks}{EDGE}\n    a b c d e f g h ")
    }

    fn player(&self) -> usize {
        self.position.turn().fold_wb(0, 1)
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        action::first(action, read_move)
            .ok_or(Malformed("Write the move in UCI notation, in square brackets."))
    }

    fn check(&self, candidate: Move) -> Result<(), Illegal> {
        require(self.legal.contains(&candidate), "That move is not legal in this position.")
    }

    fn moves(&self) -> Vec<Move> {
        self.legal.clone()
    }

    fn play(&mut self, Move(uci): Move) {
        let legal = uci.to_move(&self.position).expect("only checked moves are played");
        self.position.play_unchecked(legal);
        self.study_position();
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.legal.is_empty() && self.position.is_check() {
            return Some(Outcome::Winner(1 - self.player()));
        }
        let drawn = self.legal.is_empty()
            || self.position.is_insufficient_material()
            || self.position.halfmoves() >= SEVENTY_FIVE_MOVES
            || self.repetitions() >= FIVEFOLD;
        drawn.then_some(Outcome::Draw)
    }
}
