//! What the game itself can tell a model: positions from its middle, and answers to questions.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use harnesser_base::text::excerpt;
use harnesser_base::{Result, Stop, seed};
use harnesser_env::{Environment, GameSource, Label, Rollout, Text};
use harnesser_verify::{Counterexample, Player, Scorer};
use itertools::Itertools;
use regex::Regex;

use super::Brief;

/// How far into its episode each position that is shown lies, as a share of the moves.
const DEPTHS: [f64; 2] = [0.35, 0.8];
const LONGEST_EPISODE: usize = 60;
/// How many accepted actions are shown at a position, and as many refused ones.
const SHOWN: usize = 5;
const GUESSES: usize = 120;
/// The most questions that one reply may ask.
pub const MOST_QUESTIONS: usize = 20;
const LONGEST_LINE: usize = 200;

/// A position that a prompt shows, and the way to it.
#[derive(Clone)]
pub struct Place {
    pub seed: u64,
    pub history: Vec<String>,
    pub board: Text,
}

/// What the game says of one action.
#[derive(Clone)]
pub struct Ruling {
    action: String,
    /// `accepted`, or `refused` with the game's words.
    outcome: String,
}

impl fmt::Display for Ruling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} is {}", self.action, self.outcome)
    }
}

/// A position from the middle of a game, with actions that it accepts and refuses.
pub struct Exhibit {
    pub place: Place,
    pub rulings: Vec<Ruling>,
}

/// A model's question about an action.
pub struct Question<'r> {
    /// Such as `position 2` or `failure 1`.
    pub place: String,
    pub action: &'r str,
}

impl Place {
    fn of(failure: &Counterexample) -> Self {
        Self { seed: failure.seed, history: failure.history.clone(), board: failure.board.clone() }
    }

    /// What the game says of each action here, unless its seeds do not repeat.
    fn ask(&self, game: &dyn GameSource, actions: &[&str]) -> Result<Option<Vec<Ruling>>> {
        let mut rollout = Rollout::start(game, self.seed)?.follow(&self.history)?;
        if rollout.is_over() || rollout.env.observe()?.text != self.board {
            return Ok(None);
        }
        actions.iter().map(|action| ruling(&mut *rollout.env, action)).try_collect().map(Some)
    }
}

/// A line with the game's answer to each question about the positions of `brief` or `failures`.
pub fn answers(
    brief: &Brief<'_>,
    failures: &[Counterexample],
    questions: &[Question<'_>],
    stop: &Stop,
) -> Result<Vec<String>> {
    let named = |noun| move |(number, place): (u32, Place)| (format!("{noun} {number}"), place);
    let positions = (1..).zip(brief.exhibits.iter().map(|it| it.place.clone()));
    let failures = (1..).zip(failures.iter().map(Place::of));
    let places: HashMap<String, Place> =
        positions.map(named("position")).chain(failures.map(named("failure"))).collect();
    let mut lines = Vec::new();
    for (name, asked) in &questions.iter().chunk_by(|it| &it.place) {
        let Some((place, game)) = places.get(name).zip(brief.game) else {
            lines.push(format!("{name}: there is no such board above"));
            continue;
        };
        match stop.unless_cut(place.ask(game, &asked.map(|it| it.action).collect_vec()))?.flatten()
        {
            Some(rulings) => lines.extend(rulings.iter().map(|it| format!("{name}: {it}"))),
            None => lines.push(format!("{name}: the game cannot be asked there")),
        }
    }
    Ok(lines)
}

fn ruling(env: &mut dyn Environment, action: &str) -> Result<Ruling> {
    let outcome = match env.label(&[action.to_owned()])?[0] {
        Label::Accepted => "accepted".to_owned(),
        Label::Unknown => "not known".to_owned(),
        Label::Refused => {
            let words = env.try_step(action)?.refusal.unwrap_or_default();
            format!("refused: {}", excerpt(&words.split_whitespace().join(" "), LONGEST_LINE))
        }
    };
    Ok(Ruling { action: excerpt(action, LONGEST_LINE), outcome })
}

/// Plays at random to a few positions, and tries actions there.
pub fn exhibits(game: &dyn GameSource, scorer: &Scorer<'_>, seed: u64) -> Result<Vec<Exhibit>> {
    let (mut player, mut rng, mut exhibits) =
        (Player::new(scorer), seed::rng(seed, "exhibits", 0), Vec::new());
    for (episode, depth) in (0..).zip(DEPTHS) {
        let seed = seed::training_episode(seed, "exhibits", episode);
        let played = Rollout::start(game, seed)?.play(LONGEST_EPISODE, |it| {
            player.random_action(&mut *it.env, &it.history, &mut rng)
        })?;
        let history = &played.history[..(played.history.len() as f64 * depth) as usize];
        let Rollout { mut env, steps, .. } = Rollout::start(game, seed)?.follow(history)?;
        if steps.last().is_some_and(|it| it.done) {
            continue;
        }
        // Moves that were legal a while before or after are the ones that show the rule.
        let mut actions = played
            .history
            .iter()
            .skip(history.len().saturating_sub(3))
            .take(8)
            .cloned()
            .collect_vec();
        actions.extend(player.legal_among(&mut *env, GUESSES, &mut rng)?.into_iter().take(SHOWN));
        let near = actions.iter().filter_map(|it| scorer.space().near_miss(it, &mut rng));
        let actions = actions.iter().cloned().chain(near).unique().collect_vec();
        let rulings: Vec<_> = actions.iter().map(|it| ruling(&mut *env, it)).try_collect()?;
        let of = |outcome: &'static str| {
            rulings.iter().filter(move |it| it.outcome.starts_with(outcome))
        };
        let wordings = of("refused").unique_by(|it| it.outcome.replace(char::is_numeric, ""));
        let refused = wordings.chain(of("refused")).unique_by(|it| &it.action);
        let rulings = of("accepted").take(SHOWN).chain(refused.take(SHOWN)).cloned().collect();
        let place = Place { seed, history: history.to_vec(), board: env.observe()?.text };
        exhibits.push(Exhibit { place, rulings });
    }
    Ok(exhibits)
}

/// The lines of `reply` such as `ASK position 2: [e2e4]`, however they are styled.
pub fn questions(reply: &str) -> Vec<Question<'_>> {
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r"(?im)^[ \t>*`\d.-]*ask\W+(position|failure) *(\d+)[* ]*:[* ]*`?(.+?)[`* ]*\r?$";
        Regex::new(pattern).expect("a fixed pattern")
    });
    let asked = LINE.captures_iter(reply).map(|found| found.extract().1).unique();
    let question = |[noun, number, action]: [_; 3]| Question {
        place: format!("{} {number}", str::to_lowercase(noun)),
        action,
    };
    asked.take(MOST_QUESTIONS).map(question).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_read_however_it_is_styled() {
        let reply = "I would ask position 1: why?\nASK position 2: [e2e4]\r\n- **Ask Failure 1:** `take 3`\n1. ASK position 2: [e2e4]";
        let read = questions(reply).into_iter().map(|it| (it.place, it.action)).collect_vec();
        assert_eq!(read, [("position 2".into(), "[e2e4]"), ("failure 1".into(), "take 3")]);
    }
}
