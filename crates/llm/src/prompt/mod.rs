//! The prompts: template files, any of which a user can replace.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use harnesser_base::{Error, Result, saved, text};
use itertools::Itertools;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

pub const REFINE: &str = "refine.md";
pub const REPAIR: &str = "repair.md";
pub const MOVE: &str = "move.md";
pub const CHOOSE: &str = "choose.md";
pub const PLAN: &str = "plan.md";
pub const ORCHESTRATE: &str = "orchestrate.md";
pub const REFLECT: &str = "reflect.md";
const BRIEFING: &str = "briefing.md";

const BUILT_IN: [(&str, &str); 9] = [
    (REFINE, include_str!("refine.md")),
    ("agent.md", include_str!("agent.md")),
    (REPAIR, include_str!("repair.md")),
    (ORCHESTRATE, include_str!("orchestrate.md")),
    (REFLECT, include_str!("reflect.md")),
    (MOVE, include_str!("move.md")),
    (CHOOSE, include_str!("choose.md")),
    (PLAN, include_str!("plan.md")),
    (BRIEFING, include_str!("briefing.md")),
];

pub struct Prompts {
    engine: Environment<'static>,
    templates: BTreeMap<&'static str, String>,
}

impl Prompts {
    /// The built-in prompts, with those in `folder` in their place.
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let mut engine = Environment::new();
        engine.set_undefined_behavior(UndefinedBehavior::Strict);
        engine.set_trim_blocks(true);
        engine.add_filter("fenced", |text: &str, language: Option<&str>| {
            text::fenced(text, language.unwrap_or("text"))
        });
        let mut templates = BTreeMap::from(BUILT_IN.map(|(name, text)| (name, text.to_owned())));
        if let Some(folder) = folder {
            templates.extend(read_folder(folder)?);
        }
        for (name, template) in &templates {
            engine.add_template_owned(*name, template.clone()).map_err(|error| faulty(&error))?;
        }
        Ok(Self { engine, templates })
    }

    /// The templates that an agent plays by.
    pub fn for_play(&self) -> [String; 4] {
        [MOVE, CHOOSE, PLAN, BRIEFING].map(|name| self.templates[name].clone())
    }

    /// Values are never read as templates themselves.
    pub fn render(&self, name: &str, values: impl Serialize) -> Result<String> {
        let rendered = self.engine.get_template(name).and_then(|it| it.render(values));
        rendered.map_err(|error| faulty(&error))
    }
}

fn faulty(error: &minijinja::Error) -> Error {
    Error::Usage(format!("a prompt cannot be used: {error}"))
}

fn read_folder(folder: &Path) -> Result<Vec<(&'static str, String)>> {
    let present = BUILT_IN.iter().filter(|(name, _)| folder.join(name).exists());
    let read = |&(name, _): &(&'static str, &str)| {
        let path = folder.join(name);
        let unreadable = |why| Error::Usage(format!("cannot read {}: {why}", path.display()));
        saved::read_text(&path).map(|template| (name, template)).map_err(unreadable)
    };
    let found: Vec<_> = present.map(read).try_collect()?;
    if found.is_empty() {
        let (folder, names) = (folder.display(), BUILT_IN.iter().map(|(name, _)| name).join(", "));
        return Err(Error::Usage(format!(
            "{folder} holds none of the prompts ({names}): `harnesser prompts DIR` writes them"
        )));
    }
    Ok(found)
}

/// Writes each built-in prompt that `folder` lacks, and returns their paths.
pub fn export(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = BUILT_IN.iter().map(|(name, template)| (folder.join(name), template));
    let write = |(path, template): (PathBuf, _)| match fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, template))
    {
        Ok(()) => Ok(path),
        Err(error) => Err(Error::Usage(format!("cannot write {}: {error}", path.display()))),
    };
    files.filter(|(path, _)| !path.exists()).map(write).collect()
}
