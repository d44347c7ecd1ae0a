use harnesser::env::Label::{Accepted, Refused, Unknown};
use harnesser::env::{Environment, GameSource};

use super::{here, opened};

fn at_third_turn(game: &dyn GameSource) -> Box<dyn Environment + '_> {
    let mut episode = game.start(5).unwrap();
    episode.step("[0]").unwrap();
    episode.step("[1]").unwrap();
    episode
}

fn actions() -> [String; 5] {
    ["[0]", "[4]", "[2]", "[two]", ""].map(String::from)
}

#[test]
fn a_bug_is_a_crash_however_the_game_refuses() {
    for class in ["Flags", "FlagsAndAsserts", "Raises", "FlagsAfterParsing"] {
        let game = opened(&here(&format!("buggy.py:{class}")));
        let mut episode = at_third_turn(&*game);
        let labels = episode.label(&actions()).unwrap();
        assert_eq!(labels, [Refused, Unknown, Accepted, Refused, Refused], "{class}");
        assert_eq!(episode.preview("[4]").unwrap().step.label(), Unknown, "{class}");
        let step = episode.step("[4]").unwrap();
        assert!(step.crashed && step.done && episode.rewards().unwrap().is_none(), "{class}");

        assert_eq!(game.crash_count(), 3, "{class}");
        let [crash] = &game.crashes()[..] else { panic!("{class}: {:?}", game.crashes()) };
        assert_eq!((&*crash.action, crash.seed, crash.turn), ("[4]", 5, 3));
        assert_eq!(crash.history, ["[0]", "[1]"]);
        assert!(crash.error.contains("prize") && crash.error.contains("buggy.py, line"));
        assert!(crash.traceback.contains("self.mishap()"), "{}", crash.traceback);
    }
}

#[test]
fn raising_is_the_refusal_of_a_game_that_has_no_other() {
    for game in ["awkward.py:Raising", "buggy.py:OnlyLooksUp"] {
        let game = opened(&here(game));
        let labels = at_third_turn(&*game).label(&actions()).unwrap();
        assert_eq!(labels, [Refused, Accepted, Accepted, Refused, Refused]);
        assert_eq!(game.crash_count(), 0);
    }
}
