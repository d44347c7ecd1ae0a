//! Lists of games: a published suite, or a file as people save it.

use std::path::Path;
use std::sync::LazyLock;

use harnesser_base::{Error, Result, saved};
use harnesser_env::split_file;
use itertools::Itertools;
use regex::Regex;

use super::suite;

const LIST_ENDINGS: [&str; 6] = ["txt", "csv", "tsv", "md", "json", "list"];
const DELIMITERS: [u8; 4] = *b",\t;|";
/// What a table may call its column of games.
const HEADINGS: [&str; 6] = ["game", "games", "id", "env_id", "game_id", "name"];

/// Fences, bullets and comments.
static DRESSING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*(?:```|~~~).*|^\s*(?:[-*•]|\d+[.)])\s+|(?:^|\s)#+\s*(?:[^,;|\s].*)?$")
        .expect("a fixed pattern")
});

/// A game's id as it was written, and the `GAME` argument that opens it.
type Listed = (String, String);

/// The games that one argument stands for: itself, unless it names a suite or a list's file.
pub fn games_of(argument: &str) -> Result<Vec<Listed>> {
    let ending = Path::new(argument).extension().unwrap_or_default();
    let is_list = argument.eq_ignore_ascii_case(suite::NAME)
        || LIST_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it));
    if is_list { games_in(argument) } else { Ok(vec![as_written(argument.trim())]) }
}

/// The games of the suite or the file called `name`.
pub fn games_in(name: &str) -> Result<Vec<Listed>> {
    if name.trim().eq_ignore_ascii_case(suite::NAME) {
        return Ok(suite::entries().map(|entry| as_written(entry.id)).collect());
    }
    let path = saved::locate(Path::new(name));
    let text = saved::read_text(&path).map_err(|error| {
        Error::Usage(format!(
            "cannot read the list of games `{name}` ({error}). A list is a text file, or `{}`",
            suite::NAME
        ))
    })?;
    let games = parse(&text).into_iter().map(|game| beside(&path, &game)).collect_vec();
    if games.is_empty() {
        return Err(Error::Usage(format!("the list `{name}` names no game")));
    }
    Ok(games)
}

/// Under a heading only that column counts. Otherwise every cell does, so none is dropped unseen.
fn parse(text: &str) -> Vec<String> {
    let text = text.lines().map(|line| DRESSING.replace_all(line, "")).join("\n");
    let headed = DELIMITERS.into_iter().find_map(|delimiter| column_of_games(&text, delimiter));
    let is_gap = |c| c == '\n' || DELIMITERS.map(char::from).contains(&c);
    let cells = headed.unwrap_or_else(|| text.split(is_gap).map(bare).collect());
    let cells = cells.iter().filter(|cell| cell.contains(char::is_alphanumeric));
    // Only a path can hold a space.
    let games = cells.flat_map(|cell| match split_file(cell) {
        Some(_) => vec![cell.as_str()],
        None => cell.split_whitespace().collect(),
    });
    games.map(str::to_owned).collect()
}

/// A title may stand above the heading.
fn column_of_games(text: &str, delimiter: u8) -> Option<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let mut rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    let column = rows.find_map(|row| {
        let place = |name: &&str| row.iter().position(|cell| bare(cell).eq_ignore_ascii_case(name));
        HEADINGS.iter().find_map(place)
    })?;
    Some(rows.filter_map(|row| row.get(column).map(bare)).collect())
}

fn bare(cell: &str) -> String {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'`[]“”".contains(c)).to_owned()
}

/// A game's file is looked for beside the list too.
fn beside(list: &Path, game: &str) -> Listed {
    let folder = list.parent().unwrap_or(list);
    match split_file(game) {
        Some((file, _)) if !Path::new(file).exists() && folder.join(file).exists() => {
            (game.to_owned(), folder.join(game).to_string_lossy().into_owned())
        }
        _ => as_written(game),
    }
}

fn as_written(game: &str) -> Listed {
    (game.to_owned(), game.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_read_as_people_write_them() {
        for text in [
            "nim\n2048\nmy games/é.py:Mine",
            "# to try\n\n\tnim  # quick\n  2048\t\nmy games/é.py:Mine\n\n",
            "```\n- nim\n* `2048`\n3. my games/é.py:Mine\n```",
            "nim 2048, my games/é.py:Mine",
            "[\n  \"nim\",\n  \"2048\",\n  \"my games/é.py:Mine\"\n]",
            "players,Game\n2,nim\n1,2048\n2,\"my games/é.py:Mine\"",
            "sep=;\nMy games;\nid;note\nnim;a, b\n2048;\nmy games/é.py:Mine;c",
            "#,game,note\n1,nim,a; b\n2,2048\n3,my games/é.py:Mine",
            "## Mine\n| # | game |\n|---|:--|\n| 1 | nim |\n| 2 | 2048 |\n| 3 | my games/é.py:Mine |",
            "name\tplayers\nnim\t2\n2048\t1\nmy games/é.py:Mine\t2",
        ] {
            assert_eq!(parse(text), ["nim", "2048", "my games/é.py:Mine"], "{text}");
        }
    }
}
