//! The report of a folder that an earlier command left.

use std::path::{Path, PathBuf};

use harnesser_base::{Error, Result};

use crate::report::{Assessment, Cost, Page};
use crate::store::{HARNESS, Store};
use crate::{arena, bench, forge, sweep};

/// Writes `report.html` again in the folder that any command has left. Gives its path too.
pub fn report(path: &Path) -> Result<(PathBuf, Page)> {
    if Store::is_at(path) {
        let (store, run) = Store::open_latest(path)?;
        if let Some(page) = forge::page(&store, &run)? {
            return Ok((store.write_report(&page)?, page));
        }
        let (tree, calls) = (store.database.tree(&run)?, store.database.calls(&run)?);
        let tokens = calls.iter().flat_map(|call| &call.reply).map(|it| it.usage.tokens()).sum();
        let (seconds, environment_calls) = (run.spent.seconds, run.spent.environment_calls);
        let cost = Cost { seconds, environment_calls, tokens };
        let habits = store.database.trace(&run)?.and_then(|trace| trace.habits);
        let mut assessment = Assessment::of_tree(&run.game, &tree).with_habits(habits);
        if let Some((node, on_disk)) = tree.chosen().zip(store.folder.read(HARNESS)?)
            && on_disk != tree.nodes()[node].candidate.code.as_bytes()
        {
            let reason = "harness.py is not the code that this verdict was given to, which is \
                          shown below: `check` gives the file a verdict of its own";
            assessment.reasons.insert(0, reason.to_owned());
        }
        let page = Page::of_run(&assessment, &tree, cost);
        return Ok((store.write_report(&page)?, page));
    }
    let found = arena::reopen(path).or_else(|| sweep::reopen(path)).or_else(|| bench::reopen(path));
    let (folder, page) = found.ok_or_else(|| {
        Error::Store(format!(
            "{} holds no run of `synth`, `arena`, `bench`, `sweep` or `forge`",
            path.display()
        ))
    })??;
    Ok((folder.write_report(&page)?, page))
}
