//! A game in progress, as TextArena would present it.

use crate::action::is_bare;
use crate::{Page, Position, Refusal};

const NARRATOR: &str = "\n[GAME] ";
/// Room for a short game's whole history.
const FIRST_BYTES: usize = 8192;

/// One play-through: the position and everything each player has been told. A clone is a fork.
///
/// A refused action may be retried once. A second refusal in a row ends the game.
#[derive(Clone)]
pub struct Episode {
    position: Position,
    histories: Vec<Page>,
    retrying: bool,
}

impl Episode {
    pub(crate) fn new(position: Position) -> Self {
        let greet = |player| {
            let mut page = Page(String::with_capacity(FIRST_BYTES));
            position
                .game
                .draw(page.text(NARRATOR).text(&position.game.rules(player)).text(NARRATOR));
            position.game.draw_private(player, &mut page);
            page
        };
        Self { histories: (0..position.players).map(greet).collect(), position, retrying: false }
    }

    /// The state of play without its text.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whose turn it is.
    pub fn player(&self) -> usize {
        self.position.player()
    }

    /// All that the player to move has been told. It only ever grows, and ends with the board.
    pub fn observation(&self) -> &str {
        &self.histories[self.player()].0
    }

    /// Whether [`step`](Self::step) would accept `action`. Changes nothing and allocates nothing.
    pub fn check(&self, action: &str) -> Result<(), Refusal> {
        self.position.check(action)
    }

    /// Each legal move once, in its usual spelling. Empty when the game is over.
    pub fn legal_actions(&self) -> Vec<String> {
        self.position.legal_actions()
    }

    /// Plays the move named in `action`, which every player then sees in full.
    pub fn step(&mut self, action: &str) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let (player, players) = (self.player(), self.histories.len());
        let (first, others) = self.histories.split_first_mut().expect("a game has a player");
        let start = first.0.len();
        echo(first, player, players, action);
        let played = self.position.play_and_tell(action, Some(first));
        if played.is_ok() {
            self.position.game.draw(first.text(NARRATOR));
        }
        for history in others {
            history.text(&first.0[start..]);
        }
        played.inspect_err(|&refusal| self.refuse(player, refusal))?;
        self.retrying = false;
        for (viewer, history) in self.histories.iter_mut().enumerate() {
            self.position.game.draw_private(viewer, history);
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    /// Once the game is over, each player's reward: 1 for a win, -1 for a loss and 0 for a draw,
    /// or the score in a game for one.
    pub fn rewards(&self) -> Option<Vec<f64>> {
        self.position.rewards()
    }

    /// The player who had two actions in a row refused, if the game ended that way.
    pub fn forfeited_by(&self) -> Option<usize> {
        (self.is_over() && self.retrying).then(|| self.player())
    }

    /// Whether one more refusal would end the game.
    pub fn is_retrying(&self) -> bool {
        self.retrying
    }

    #[cold]
    fn refuse(&mut self, player: usize, refusal: Refusal) {
        let consequence = if self.retrying {
            self.position.outcome = Some(self.position.game.forfeit());
            "That is two in a row, so you lose."
        } else {
            "Try again; a second refusal in a row loses the game."
        };
        self.retrying = true;
        let page = &mut self.histories[player];
        write!(page, "{NARRATOR}Your action was refused. {refusal} {consequence}{NARRATOR}");
        self.position.game.draw(page);
        self.position.game.draw_private(player, page);
    }
}

/// The action as a message, without speaker tags: no player can speak as the game or as another.
fn echo(page: &mut Page, player: usize, players: usize, action: &str) {
    page.text("\n[Player ").number(player).text("] ");
    if action.starts_with('[') && !action.bytes().any(|byte| matches!(byte, b'G' | b'P')) {
        page.text(action);
    } else {
        page.text(&without_tags(action, players));
    }
}

#[cold]
fn without_tags(action: &str, players: usize) -> String {
    let tags = (0..players).map(|player| format!("[Player {player}]"));
    let tags: Vec<String> = tags.chain([NARRATOR.trim().into()]).collect();
    let (open, close) = if is_bare(action) { ("[", "]") } else { ("", "") };
    let mut said = String::new();
    // Removing one tag can join the halves of another, so look again after every bracket.
    for piece in [open, action, close].iter().flat_map(|part| part.split_inclusive(']')) {
        said.push_str(piece);
        if let Some(before) = tags.iter().find_map(|tag| said.strip_suffix(tag)) {
            said.truncate(before.len());
        }
    }
    said
}
