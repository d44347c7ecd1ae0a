//! Game options: declared on the fact sheet, given as text, checked by the game.

use std::ops::RangeInclusive;

/// An option that a game takes. Its name is that of TextArena's constructor argument.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameOption {
    pub name: &'static str,
    pub default: &'static str,
    /// The values it may have, worded to follow "must be".
    pub expects: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    #[error("{game} has no option `{name}`; it takes {known}")]
    Unknown { game: &'static str, name: String, known: String },
    #[error("the option `{name}` of {game} must be {expects}, not `{value}`")]
    Invalid { game: &'static str, name: &'static str, expects: &'static str, value: String },
}

/// The values given for one game's options. The last value given for a name counts.
pub(crate) struct Options<'a> {
    game: &'static str,
    given: &'a [(String, String)],
}

impl<'a> Options<'a> {
    pub(crate) fn new(
        game: &'static str,
        declared: &[GameOption],
        given: &'a [(String, String)],
    ) -> Result<Self, OptionError> {
        let names: Vec<_> = declared.iter().map(|option| option.name).collect();
        match given.iter().find(|(name, _)| !names.contains(&name.as_str())) {
            None => Ok(Self { game, given }),
            Some((name, _)) => {
                let known = if names.is_empty() { "none".into() } else { names.join(" and ") };
                Err(OptionError::Unknown { game, name: name.clone(), known })
            }
        }
    }

    /// The option's value as `read` understands it.
    pub(crate) fn get<T>(
        &self,
        option: GameOption,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, OptionError> {
        let given = self.given.iter().rfind(|(name, _)| name == option.name);
        let value = given.map_or(option.default, |(_, value)| value.trim());
        read(value).ok_or_else(|| OptionError::Invalid {
            game: self.game,
            name: option.name,
            expects: option.expects,
            value: value.into(),
        })
    }
}

pub(crate) fn within(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    text.trim().parse().ok().filter(|number| range.contains(number))
}
