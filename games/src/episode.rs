//! A game in progress, as TextArena would present it.

use crate::action::is_bare;
use crate::game::{Outcome, Refusal, TextGame};

const NARRATOR: &str = "[GAME]";

/// One play-through: the position and everything each player has been told. A clone is a fork.
///
/// A refused action may be retried once. A second refusal in a row loses the game.
#[derive(Clone)]
pub struct Episode {
    game: Box<dyn TextGame>,
    histories: Vec<String>,
    retrying: bool,
    outcome: Option<Outcome>,
}

impl Episode {
    pub(crate) fn new(game: Box<dyn TextGame>, players: usize) -> Self {
        let board = game.draw();
        let histories = (0..players)
            .map(|player| format!("\n{NARRATOR} {}\n{NARRATOR} {board}", game.rules(player)))
            .collect();
        Self { game, histories, retrying: false, outcome: None }
    }

    /// Whose turn it is.
    pub fn player(&self) -> usize {
        self.game.player()
    }

    /// All that the player to move has been told. It only ever grows, and ends with the board.
    pub fn observation(&self) -> &str {
        &self.histories[self.player()]
    }

    /// Whether [`step`](Self::step) would accept `action`. Changes nothing and allocates nothing.
    pub fn check(&self, action: &str) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { self.game.check(action) }
    }

    /// Each legal move once, in its usual spelling. Empty when the game is over.
    pub fn legal_actions(&self) -> Vec<String> {
        if self.is_over() { Vec::new() } else { self.game.actions() }
    }

    /// Plays the move named in `action`, which every player then sees in full.
    pub fn step(&mut self, action: &str) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let player = self.player();
        self.tell_all(&self.echo(player, action));
        let played = self.game.play(action).inspect_err(|&refusal| self.refuse(player, refusal))?;
        self.retrying = false;
        self.outcome = self.game.outcome();
        let board = self.game.draw();
        self.tell_all(&format!(
            "\n{NARRATOR} Player {player} played {played}.\n{NARRATOR} {board}"
        ));
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Once the game is over, each player's reward: 1 for a win, -1 for a loss, 0 for a draw.
    pub fn rewards(&self) -> Option<Vec<f64>> {
        let outcome = self.outcome?;
        let reward = |player| match outcome {
            Outcome::Winner(winner) if winner == player => 1.0,
            Outcome::Winner(_) => -1.0,
            Outcome::Draw => 0.0,
        };
        Some((0..self.histories.len()).map(reward).collect())
    }

    /// The player who lost by having two actions in a row refused, if the game ended that way.
    pub fn forfeited_by(&self) -> Option<usize> {
        (self.is_over() && self.retrying).then(|| self.player())
    }

    fn refuse(&mut self, player: usize, refusal: Refusal) {
        let consequence = if self.retrying {
            self.outcome = Some(Outcome::Winner(1 - player));
            "That is two in a row, so you lose."
        } else {
            "Try again; a second refusal in a row loses the game."
        };
        self.retrying = true;
        let board = self.game.draw();
        self.histories[player] += &format!(
            "\n{NARRATOR} Your action was refused. {refusal} {consequence}\n{NARRATOR} {board}"
        );
    }

    /// The action as a message, without speaker tags: no player can speak as the game or as another.
    fn echo(&self, player: usize, action: &str) -> String {
        let players = (0..self.histories.len()).map(|player| format!("[Player {player}]"));
        let tags: Vec<String> = players.chain([NARRATOR.into()]).collect();
        let action = if is_bare(action) { &format!("[{action}]") } else { action };
        // Removing one tag can join the halves of another, so look again after every character.
        let mut said = String::new();
        for character in action.chars() {
            said.push(character);
            if let Some(before) = tags.iter().find_map(|tag| said.strip_suffix(tag)) {
                said.truncate(before.len());
            }
        }
        format!("\n{} {said}", tags[player])
    }

    fn tell_all(&mut self, messages: &str) {
        for history in &mut self.histories {
            history.push_str(messages);
        }
    }
}
