//! Game options: declared on the fact sheet, given as text, checked by the game.

use std::ops::RangeInclusive;

/// An option that a game takes. Its name is that of TextArena's constructor argument.
#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    pub name: &'static str,
    pub default: &'static str,
    values: Values,
}

#[derive(Clone, Copy, Debug)]
enum Values {
    Between(usize, usize),
    /// Worded to follow "must be".
    Described(&'static str),
}

impl GameOption {
    /// A whole number, for [`Options::number`].
    pub const fn number(
        name: &'static str,
        default: &'static str,
        range: RangeInclusive<usize>,
    ) -> Self {
        Self { name, default, values: Values::Between(*range.start(), *range.end()) }
    }

    /// Anything else, for [`Options::get`]. `expects` is worded to follow "must be".
    pub const fn text(name: &'static str, default: &'static str, expects: &'static str) -> Self {
        Self { name, default, values: Values::Described(expects) }
    }

    pub(crate) const fn flag(name: &'static str) -> Self {
        Self::text(name, "false", "true or false")
    }

    pub(crate) const fn max_turns(default: &'static str) -> Self {
        Self::number("max_turns", default, 1..=100_000)
    }

    /// The values it may have, worded to follow "must be".
    pub fn expects(&self) -> String {
        match self.values {
            Values::Between(least, most) => format!("a number from {least} to {most}"),
            Values::Described(words) => words.to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    #[error("{game} has no option `{name}`; it takes {known}")]
    Unknown { game: &'static str, name: String, known: String },
    #[error("the option `{name}` of {game} must be {expects}, not `{value}`")]
    Invalid { game: &'static str, name: &'static str, expects: String, value: String },
}

/// The values given for one game's options. The last value given for a name counts.
pub struct Options<'a> {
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
        let Some((name, _)) = given.iter().find(|(name, _)| !names.contains(&name.as_str())) else {
            return Ok(Self { game, given });
        };
        let known = match names.split_last() {
            None => "none".to_owned(),
            Some((only, [])) => (*only).to_owned(),
            Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
        };
        Err(OptionError::Unknown { game, name: name.clone(), known })
    }

    /// The option's value as `read` understands it.
    pub fn get<T>(
        &self,
        option: GameOption,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, OptionError> {
        let given = self.given.iter().rfind(|(name, _)| name == option.name);
        let value = given.map_or(option.default, |(_, value)| value.trim());
        read(value).ok_or_else(|| OptionError::Invalid {
            game: self.game,
            name: option.name,
            expects: option.expects(),
            value: value.into(),
        })
    }

    pub fn number(&self, option: GameOption) -> Result<usize, OptionError> {
        self.number_within(option, 0..=usize::MAX)
    }

    /// A number whose range the other options have narrowed.
    pub(crate) fn number_within(
        &self,
        option: GameOption,
        range: RangeInclusive<usize>,
    ) -> Result<usize, OptionError> {
        let (mut least, mut most) = range.into_inner();
        if let Values::Between(low, high) = option.values {
            (least, most) = (least.max(low), most.min(high));
        }
        let narrowed = GameOption { values: Values::Between(least, most), ..option };
        self.get(narrowed, |text| within(text, least..=most))
    }

    pub(crate) fn flag(&self, option: GameOption) -> Result<bool, OptionError> {
        self.get(option, |text| text.to_ascii_lowercase().parse().ok())
    }

    /// The moves that `max_turns` allows: in TextArena that is one more than it says.
    pub(crate) fn turns(&self, max_turns: GameOption) -> Result<usize, OptionError> {
        Ok(self.number(max_turns)? + 1)
    }
}

pub(crate) fn within(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    text.trim().parse().ok().filter(|number| range.contains(number))
}

/// Reads `3,4,5`, or the same inside brackets, as Python writes it.
pub(crate) fn list(text: &str, range: RangeInclusive<usize>) -> Option<Vec<usize>> {
    let inner = text.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
    inner.unwrap_or(text).split(',').map(|each| within(each, range.clone())).collect()
}
