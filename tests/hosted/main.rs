//! Python games in their hosts: TextArena's, and users' own.

mod crashes;
mod own;
mod syntax;
mod textarena;

use harnesser::env::{Environment, GameSettings, GameSource, open};

fn here(game: &str) -> String {
    format!("{}/tests/hosted/{game}", env!("CARGO_MANIFEST_DIR"))
}

fn opened(game: &str) -> Box<dyn GameSource> {
    open(game, &GameSettings::default()).unwrap()
}

fn complaint(game: &str) -> String {
    let started = open(game, &GameSettings::default()).and_then(|game| game.start(0).map(drop));
    started.expect_err("it should not start").to_string()
}

fn accepted(episode: &mut dyn Environment, actions: &[String]) -> Vec<String> {
    let labels = episode.probe(actions).unwrap();
    actions.iter().zip(labels).filter(|(_, legal)| *legal).map(|(a, _)| a.clone()).collect()
}

/// The last text of an episode, played alone and played in turn with another and with probes.
fn alone_and_disturbed(game: &dyn GameSource, actions: &[&str]) -> (String, String) {
    let mut alone = game.start(7).unwrap();
    for action in actions {
        alone.step(action).unwrap();
    }
    let (mut disturbed, mut other) = (game.start(7).unwrap(), game.start(8).unwrap());
    for &action in actions {
        other.step(action).unwrap();
        disturbed.probe(&[action.to_owned()]).unwrap();
        let foreseen = disturbed.preview(action).unwrap().next.unwrap();
        disturbed.step(action).unwrap();
        assert_eq!(foreseen.text, disturbed.observe().unwrap().text);
    }
    assert_ne!(other.observe().unwrap().text, alone.observe().unwrap().text);
    (alone.observe().unwrap().text.to_string(), disturbed.observe().unwrap().text.to_string())
}
