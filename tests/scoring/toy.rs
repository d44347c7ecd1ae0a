//! A game of twelve turns with a hint line, whose rule a test can choose.

use harnesser::Result;
use harnesser::env::{Environment, GameFacts, GameSource, Label, Observation, Preview, Step};

#[derive(Clone)]
pub struct Toy {
    pub accepts: fn(u32, &str) -> bool,
    pub rules: &'static str,
    pub facts: GameFacts,
    pub turn: u32,
}

impl Toy {
    /// An action that only the hints ever mention.
    pub const SECRET: &str = "[xyzzy]";
    /// Correct for [`Self::parity`].
    pub const HARNESS: &str = "import random\n\
        turn = lambda board: int(board.partition('Turn')[2].split()[0])\n\
        moves = lambda board: [f'[{n}]' for n in range(turn(board) % 2, 6, 2)]\n\
        propose_action = lambda board: random.choice(moves(board))\n\
        is_legal_action = lambda board, action: action in moves(board)";

    /// Even numbers below six on even turns, and odd ones on odd turns.
    pub fn parity(turn: u32, action: &str) -> bool {
        (turn % 2..6).step_by(2).any(|number| action == format!("[{number}]"))
    }
}

impl Default for Toy {
    fn default() -> Self {
        Self {
            accepts: Self::parity,
            rules: "Say a number from 0 to 5 that is as even as the turn, like [2] or [3].",
            facts: GameFacts {
                name: "toy".into(),
                players: 1,
                options: Vec::new(),
                fingerprint: "toy".into(),
                deals_slowly: false,
                is_native: true,
                teaches: false,
            },
            turn: 0,
        }
    }
}

impl GameSource for Toy {
    fn facts(&self) -> &GameFacts {
        &self.facts
    }

    fn start(&self, _seed: u64) -> Result<Box<dyn Environment + '_>> {
        Ok(Box::new(self.clone()))
    }
}

impl Environment for Toy {
    fn observe(&mut self) -> Result<Observation> {
        let text = format!("{}\nTurn {}", self.rules, self.turn);
        let mut hints: Vec<_> = (0..6).map(|number| format!("[{number}]")).collect();
        hints.push(Self::SECRET.to_owned());
        hints.retain(|action| (self.accepts)(self.turn, action));
        let hinted = format!("{text}\nMoves: {}", hints.join(" "));
        Ok(Observation { player: 0, text: text.into(), hinted: Some(hinted.into()) })
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        let accepted = (self.accepts)(self.turn, action);
        self.turn += u32::from(accepted);
        let refusal = (!accepted).then(|| "No.".to_owned());
        Ok(Step { refusal, done: self.turn == 12, crashed: false })
    }

    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>> {
        Ok(actions.iter().map(|action| (self.accepts)(self.turn, action).into()).collect())
    }

    fn preview(&mut self, action: &str) -> Result<Preview> {
        let mut fork = self.clone();
        let step = fork.step(action)?;
        let next = if step.done { None } else { Some(fork.observe()?) };
        Ok(Preview { step, next })
    }
}
