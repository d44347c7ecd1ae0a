//! The folder that a command works in when it is given no `--out`.

use std::fs;
use std::path::{Path, PathBuf};

use harnesser_base::{Result, saved};
use harnesser_env::GameSource;

use crate::store::{OWNER, cannot_write, folder_name};

/// `runs/GAME-PURPOSE`. Game files of one name in two places get a folder each: the second
/// `runs/GAME-PURPOSE-2`, and so on.
pub fn usual(argument: &str, game: &dyn GameSource, purpose: &str) -> Result<PathBuf> {
    let name = format!("runs/{}-{purpose}", folder_name(&game.facts().name));
    let real = |file: &Path| saved::locate(file).canonicalize().ok();
    let Some(file) =
        harnesser_env::split_file(argument.trim()).and_then(|(file, _)| real(file.as_ref()))
    else {
        return Ok(name.into());
    };
    let owner = |folder: &Path| real(fs::read_to_string(folder.join(OWNER)).ok()?.as_ref());
    let others = (2..).map(|number| PathBuf::from(format!("{name}-{number}")));
    let mut folders = std::iter::once(PathBuf::from(&name)).chain(others);
    if let Some(own) =
        folders.clone().take_while(|it| it.exists()).find(|it| owner(it).as_ref() == Some(&file))
    {
        return Ok(own);
    }
    // A folder whose game is no longer where it was may well be this one's, from before a move.
    let folder = folders.find(|it| owner(it).is_none()).expect("the numbers never end");
    // From the working folder if it can be, so that a project can be moved or copied whole.
    let here = real(".".as_ref()).unwrap_or_default();
    let relative = file.strip_prefix(here).unwrap_or(&file).to_string_lossy();
    let noted =
        fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(OWNER), &*relative));
    noted.map_err(|error| cannot_write(&folder, &error))?;
    Ok(folder)
}
