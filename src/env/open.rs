//! From what the user calls a game to the game itself.

use std::path::Path;

use regex::bytes::Regex;
use sha2::{Digest, Sha256};

use super::python::{Loader, Origin};
use super::{BuiltIn, GameSettings, GameSource};
use crate::{Error, Result};

const TEXTARENA: &str = "textarena:";
/// The least likeness, from 0 to 1, at which a name is worth suggesting.
const SIMILAR: f64 = 0.5;

/// Opens a built-in game (`othello`), a TextArena game (`textarena:Othello-v0` or `Othello-v0`),
/// or a class or factory in a Python file (`my_game.py:MyGame`).
///
/// The letter case of built-in names and TextArena ids does not matter.
pub fn open(game: &str, settings: &GameSettings) -> Result<Box<dyn GameSource>> {
    if let Some((path, name)) = split_file(game) {
        return open_file(game, Path::new(path), name, settings);
    }
    if let Some(built_in) = BuiltIn::open(game, settings)? {
        return Ok(Box::new(built_in));
    }
    open_textarena(game, settings)
}

/// Opens a pickled class, factory or instance, whose imports are found along `search_path`.
pub fn open_pickled(
    name: &str,
    payload: &[u8],
    search_path: &[String],
    settings: &GameSettings,
) -> Result<Box<dyn GameSource>> {
    // cloudpickle tags each class with 32 random digits, which would stop a run from resuming.
    let tag = Regex::new(r"(?-u)\x8c\x20[0-9a-f]{32}").expect("it is a valid pattern");
    let identity = format!("{:x}", Sha256::digest(tag.replace_all(payload, b"")));
    let origin = Origin::Pickle { payload, search_path };
    Ok(Box::new(Loader::new(name, settings)?.load(name, &origin, &identity)?))
}

/// The name is empty if only a file was given.
fn split_file(game: &str) -> Option<(&str, &str)> {
    if game.ends_with(".py") {
        return Some((game, ""));
    }
    game.rsplit_once(':').filter(|(path, _)| path.ends_with(".py"))
}

fn open_file(
    game: &str,
    path: &Path,
    name: &str,
    settings: &GameSettings,
) -> Result<Box<dyn GameSource>> {
    let file = std::fs::read(path).and_then(|_| std::path::absolute(path)).map_err(|error| {
        Error::Usage(format!("cannot read the game file {}: {error}", path.display()))
    })?;
    let origin = Origin::File { path: &file.to_string_lossy(), name };
    // The name leaves the folder out, so it is the same wherever the command is run from.
    let short = game.rsplit('/').next().unwrap_or(game);
    Ok(Box::new(Loader::new(short, settings)?.load(short, &origin, name)?))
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
        Err(error) if meant_for_textarena => return Err(error),
        Err(_) => Vec::new(),
    };

    let built_in =
        harnesser_games::GAMES.iter().map(|game| game.name).filter(|_| !meant_for_textarena);
    let advice = match nearest(wanted, built_in.chain(ids.iter().map(String::as_str))) {
        Some(name) => format!("did you mean `{name}`?"),
        None => "give a name from `harnesser games`, a TextArena id, or FILE.py:CLASS".to_owned(),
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
