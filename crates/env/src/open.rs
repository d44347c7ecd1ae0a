//! From what the user calls a game to the game itself.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use harnesser_base::{Error, Result, saved};
use serde::{Deserialize, Serialize};

use crate::python::{Loader, Origin};
use crate::{BuiltIn, GameSettings, GameSource, Log};

/// The prefixes of the names that an adapter takes.
const PACKAGES: [&str; 4] = ["openspiel", "gym", "pettingzoo", "gem"];
const LOG_ENDINGS: [&str; 2] = ["jsonl", "ndjson"];
const TEXTARENA: &str = "textarena:";
/// The least likeness, from 0 to 1, at which a name is worth suggesting.
const SIMILAR: f64 = 0.5;

/// An object of the caller's, made ready to travel to another Python process.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pickled {
    pub name: String,
    /// The pickle, in Base64.
    pub payload: String,
    /// Changes with the object's code and state. The pickle also changes with the process.
    pub identity: String,
    /// Where its imports are found.
    pub search_path: Vec<String>,
}

/// Opens a built-in game (`othello`), a TextArena game (`textarena:Othello-v0` or `Othello-v0`),
/// another package's (`gym:Taxi-v4`), a class or factory in a Python file (`my_game.py:MyGame`), or
/// a log (`play.jsonl`).
///
/// The letter case of a built-in or a TextArena name does not matter.
pub fn open(game: &str, settings: &GameSettings) -> Result<Box<dyn GameSource>> {
    let game = game.trim();
    if let Some((path, name)) = split_file(game) {
        return open_file(game, Path::new(path), name, settings);
    }
    let is_package = |prefix: &str| PACKAGES.iter().any(|it| prefix.eq_ignore_ascii_case(it));
    if game.split_once(':').is_some_and(|(prefix, _)| is_package(prefix)) {
        let origin = Origin::Package { name: game };
        return Ok(Box::new(Loader::new(game, settings)?.load(game, &origin, game)?));
    }
    let ending = Path::new(game).extension().unwrap_or_default();
    if LOG_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)) {
        return Ok(Box::new(open_log(Path::new(game), settings)?));
    }
    if let Some(built_in) = BuiltIn::open(game, settings)? {
        return Ok(Box::new(built_in));
    }
    if game.to_lowercase().contains(".ipynb") {
        return Err(Error::Usage(format!(
            "`{game}` is a notebook: pass the class to harnesser.synthesize inside it, or save its \
             cell as a .py file"
        )));
    }
    open_textarena(game, settings)
}

/// Opens a pickled class, factory or instance.
pub fn open_pickled(game: &Pickled, settings: &GameSettings) -> Result<Box<dyn GameSource>> {
    let Pickled { name, payload, identity, search_path } = game;
    let origin = Origin::Pickle { payload, search_path };
    Ok(Box::new(Loader::new(name, settings)?.load(name, &origin, identity)?))
}

/// The path and the name in `FILE.py:NAME`. The name is empty if only a file was given.
pub fn split_file(game: &str) -> Option<(&str, &str)> {
    let is_python = |path: &str| path.to_ascii_lowercase().ends_with(".py");
    if is_python(game) {
        return Some((game, ""));
    }
    let (path, name) = game.rsplit_once(':').filter(|(path, _)| is_python(path))?;
    Some((path, name.trim()))
}

/// The absolute path of a game's file, and its code unless only Python can decode that.
pub fn read_game_file(path: &Path) -> Result<(PathBuf, Option<String>)> {
    let unreadable =
        |error| Error::Usage(format!("cannot read the game file {}: {error}", path.display()));
    let source = match saved::read_text(path) {
        Ok(text) => Some(saved::python_code(&text)),
        // Python reads any encoding that the file declares, and otherwise says what is wrong.
        Err(error) if error.kind() == ErrorKind::InvalidData => None,
        Err(error) => return Err(unreadable(error)),
    };
    Ok((std::path::absolute(saved::locate(path)).map_err(unreadable)?, source))
}

fn open_file(
    game: &str,
    path: &Path,
    name: &str,
    settings: &GameSettings,
) -> Result<Box<dyn GameSource>> {
    let (file, source) = read_game_file(path)?;
    let origin = Origin::File { path: &file.to_string_lossy(), name, source };
    // The name leaves the folder out, so it is the same wherever the command is run from.
    let short = game.rsplit('/').next().unwrap_or(game);
    Ok(Box::new(Loader::new(short, settings)?.load(short, &origin, name)?))
}

fn open_log(path: &Path, settings: &GameSettings) -> Result<Log> {
    let unreadable =
        |error| Error::Usage(format!("cannot read the log {}: {error}", path.display()));
    let file = File::open(saved::locate(path)).map_err(unreadable)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if file.metadata().map_err(unreadable)?.len() > Log::MOST_BYTES {
        let most = Log::MOST_BYTES >> 30;
        return Err(Error::Usage(format!(
            "{name} is past the limit of {most} GiB: pass a part of it"
        )));
    }
    Log::read(&name, file, settings)
}

fn open_textarena(game: &str, settings: &GameSettings) -> Result<Box<dyn GameSource>> {
    let prefixed =
        game.split_at_checked(TEXTARENA.len()).filter(|(a, _)| a.eq_ignore_ascii_case(TEXTARENA));
    let wanted = prefixed.map_or(game, |(_, id)| id);
    let meant_for_textarena = prefixed.is_some() || without_version(wanted) != wanted;

    let listing = Loader::new(wanted, settings)
        .and_then(|mut loader| loader.textarena_ids().map(|ids| (loader, ids)));
    let ids = match listing {
        Ok((loader, ids)) => match ids.iter().find(|id| id.eq_ignore_ascii_case(wanted)) {
            Some(id) => return Ok(Box::new(loader.load(id, &Origin::TextArena { id }, id)?)),
            None => ids,
        },
        Err(error) if meant_for_textarena || matches!(error, Error::Interrupted) => {
            return Err(error);
        }
        Err(_) => Vec::new(),
    };

    let built_in =
        harnesser_games::GAMES.iter().map(|game| game.name).filter(|_| !meant_for_textarena);
    let advice = match nearest(wanted, built_in.chain(ids.iter().map(String::as_str))) {
        Some(name) => format!("did you mean `{name}`?"),
        None if Path::new(game).is_file() => {
            "a game's file must end in .py, and a log's in .jsonl".to_owned()
        }
        None => format!(
            "give a name from `harnesser games`, a TextArena id, FILE.py:CLASS, FILE.jsonl, or a name after {}:",
            PACKAGES.join(":, ")
        ),
    };
    Err(Error::Usage(format!("unknown game `{game}`: {advice}")))
}

/// `Nim` for `Nim-v0-large`.
fn without_version(id: &str) -> &str {
    let is_version =
        |at: &usize| matches!(id.as_bytes()[*at..], [b'-', b'v' | b'V', b'0'..=b'9', ..]);
    (0..id.len()).find(is_version).map_or(id, |at| &id[..at])
}

/// Of equally near names, the first.
fn nearest<'a>(wanted: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = wanted.to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let alike = strsim::normalized_damerau_levenshtein;
        (alike(without_version(&wanted), without_version(&name)), alike(&wanted, &name))
    };
    let candidates = names.map(|name| (likeness(name), name)).filter(|(like, _)| like.0 >= SIMILAR);
    candidates.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, name)| name)
}
