//! A position of any game, without its history.

use rand::SeedableRng;

use crate::{Game, Illegal, Luck, Malformed, Outcome, Page, Refusal};

/// Any [`Game`] before its deal. Make one with `into`.
#[derive(Clone)]
pub struct Opening(Box<dyn AnyGame>);

impl<G: Game> From<G> for Opening {
    fn from(game: G) -> Self {
        Self(Box::new(Erased(game)))
    }
}

/// The state of play and the luck to come, with no text: cheap to clone and to play out.
#[derive(Clone)]
pub struct Position {
    pub(crate) game: Box<dyn AnyGame>,
    pub(crate) players: usize,
    pub(crate) outcome: Option<Outcome>,
    rng: Luck,
}

impl Position {
    pub(crate) fn new(opening: &Opening, players: usize, seed: u64) -> Self {
        let (mut game, mut rng) = (opening.0.clone(), Luck::seed_from_u64(seed));
        game.deal(&mut rng);
        Self { game, players, outcome: None, rng }
    }

    /// Whose turn it is.
    pub fn player(&self) -> usize {
        self.game.player()
    }

    /// Whether [`play`](Self::play) would accept `action`. Allocates nothing.
    pub fn check(&self, action: &str) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { self.game.check(action) }
    }

    /// [`Game::moves`] in their usual spelling. Empty when the game is over.
    pub fn legal_actions(&self) -> Vec<String> {
        if self.is_over() { Vec::new() } else { self.game.actions() }
    }

    /// A legal action, each as likely, unless the game is over.
    pub fn random_action(&self, rng: &mut Luck) -> Option<String> {
        (!self.is_over()).then(|| self.game.random_action(rng))
    }

    /// Plays the move named in `action`. A refusal changes nothing.
    pub fn play(&mut self, action: &str) -> Result<(), Refusal> {
        self.play_and_tell(action, None)
    }

    #[inline]
    pub(crate) fn play_and_tell(
        &mut self,
        action: &str,
        page: Option<&mut Page>,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.outcome = self.game.play(action, &mut self.rng, page)?;
        Ok(())
    }

    /// Plays random moves to the end, or `most` of them, and says how many that was.
    pub fn play_out(&mut self, most: usize) -> usize {
        if self.is_over() {
            return 0;
        }
        let moves;
        (moves, self.outcome) = self.game.play_out(most, &mut self.rng);
        moves
    }

    /// Changes the luck to come. What has been dealt stays, hidden or not.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Luck::seed_from_u64(seed);
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Each player's reward, once the game is over.
    pub fn rewards(&self) -> Option<Vec<f64>> {
        let outcome = self.outcome?;
        Some((0..self.players).map(|player| outcome.reward(player)).collect())
    }
}

/// A [`Game`] with its move type hidden behind text, so that one position type serves them all.
pub(crate) trait AnyGame: Send + Sync {
    fn fork(&self) -> Box<dyn AnyGame>;
    fn deal(&mut self, rng: &mut Luck);
    fn rules(&self, player: usize) -> String;
    fn draw(&self, page: &mut Page);
    fn draw_private(&self, viewer: usize, page: &mut Page);
    fn player(&self) -> usize;
    fn check(&self, action: &str) -> Result<(), Refusal>;
    fn actions(&self) -> Vec<String>;
    fn random_action(&self, rng: &mut Luck) -> String;
    /// Says on `page` what was played, and what came of it.
    fn play(
        &mut self,
        action: &str,
        rng: &mut Luck,
        page: Option<&mut Page>,
    ) -> Result<Option<Outcome>, Refusal>;
    fn play_out(&mut self, most: usize, rng: &mut Luck) -> (usize, Option<Outcome>);
    fn forfeit(&self) -> Outcome;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

/// Wraps a game so that `Game` and `AnyGame` can share method names without ambiguity.
struct Erased<G>(G);

impl<G: Game> Erased<G> {
    fn legal_move(&self, action: &str) -> Result<G::Move, Refusal> {
        let candidate = self.0.parse(action).map_err(|Malformed(hint)| Refusal::Malformed(hint))?;
        self.0.check(candidate).map_err(|Illegal(rule)| Refusal::Illegal(rule))?;
        Ok(candidate)
    }
}

impl<G: Game> AnyGame for Erased<G> {
    fn fork(&self) -> Box<dyn AnyGame> {
        Box::new(Self(self.0.clone()))
    }

    fn deal(&mut self, rng: &mut Luck) {
        self.0.deal(rng);
    }

    fn rules(&self, player: usize) -> String {
        self.0.rules(player)
    }

    fn draw(&self, page: &mut Page) {
        self.0.draw(page);
    }

    fn draw_private(&self, viewer: usize, page: &mut Page) {
        self.0.draw_private(viewer, page);
    }

    fn player(&self) -> usize {
        self.0.player()
    }

    fn check(&self, action: &str) -> Result<(), Refusal> {
        self.legal_move(action).map(drop)
    }

    fn actions(&self) -> Vec<String> {
        self.0.moves().iter().map(ToString::to_string).collect()
    }

    fn random_action(&self, rng: &mut Luck) -> String {
        self.0.random_move(rng).to_string()
    }

    fn play(
        &mut self,
        action: &str,
        rng: &mut Luck,
        page: Option<&mut Page>,
    ) -> Result<Option<Outcome>, Refusal> {
        let (legal, player) = (self.legal_move(action)?, self.0.player());
        self.0.play(legal, rng);
        if let Some(page) = page {
            write!(page.text("\n[GAME] Player ").number(player).text(" played "), "{legal}");
            self.0.report(page.text("."));
        }
        Ok(self.0.outcome())
    }

    fn play_out(&mut self, most: usize, rng: &mut Luck) -> (usize, Option<Outcome>) {
        for moves in 0..most {
            self.0.play(self.0.random_move(rng), rng);
            if let outcome @ Some(_) = self.0.outcome() {
                return (moves + 1, outcome);
            }
        }
        (most, None)
    }

    fn forfeit(&self) -> Outcome {
        self.0.forfeit()
    }
}
