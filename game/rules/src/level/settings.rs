//! Settings: how a game declares one, and the values that a level gives them.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Named, SettingType, Value};
use crate::{
    limits,
    text::{
        number::{self, Reading},
        quote, suggest,
    },
};

/// Ways to write each unit. The first is the word by which a setting's name, or the start of its help, gives it.
const UNITS: [&[&str]; 6] = [
    &["pixels", "pixel", "px"],
    &["degrees", "degree", "deg", "°"],
    &["seconds", "second", "secs", "sec", "s"],
    &["percent", "%"],
    &["ticks", "tick"],
    &["tiles", "tile"],
];

/// One thing that an author may tune, which is read as a `T`. With no `T` it is untyped, as the editors and validation
/// list it.
#[derive(Debug)]
pub struct Setting<T = Value> {
    /// Its key in a level's `settings`.
    pub name: &'static str,
    /// What it may be, and what it is when left out.
    pub range: Range,
    /// What it does, with its unit.
    pub help: &'static str,
    /// Whether a run goes the same with any value, so that a level keeps its records when it changes.
    pub is_cosmetic: bool,
    /// The heading that editors show it under. The usual settings, which come first, have an empty one.
    pub group: &'static str,
    /// What a designer sees it called, where its name in a file does not say that.
    pub title: Option<&'static str>,
    /// Whether the program sets it, so that editors do not offer it.
    pub is_hidden: bool,
    read_as: PhantomData<fn() -> T>,
}

impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Setting<T> {}

/// The untyped list of some settings, for a declaration.
macro_rules! setting_list {
    ($($setting:expr),* $(,)?) => {
        &[$($setting.untyped()),*]
    };
}
pub(crate) use setting_list;

/// The same, in groups: `[usual, ...], "Heading" => [others, ...], ...`.
macro_rules! setting_groups {
    ([$($usual:expr),* $(,)?] $(, $group:expr => [$($setting:expr),* $(,)?])* $(,)?) => {
        &[$($usual.untyped(),)* $($($setting.untyped().in_group($group),)*)*]
    };
}
pub(crate) use setting_groups;

/// The type, bounds and default of a setting.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Range {
    Number {
        min: f64,
        max: f64,
        default: f64,
        is_whole: bool,
    },
    Flag {
        default: bool,
    },
    /// The first option is the default.
    Choice {
        options: &'static [&'static str],
    },
}

impl Setting {
    /// A piece's angle, which editors show among its settings.
    pub const ANGLE: Self = Setting::number("angle", -360.0, 360.0, 0.0, "Degrees clockwise.").untyped();
    /// Likewise its place.
    pub const PLACE: [Self; 2] = {
        let most = limits::COORDINATE as f64;
        [
            Setting::number("x", -most, most, 0.0, "Pixels from the left.").untyped(),
            Setting::number("y", -most, most, 0.0, "Pixels from the top.").untyped(),
        ]
    };
    /// A grid's size, which editors show among the level's settings.
    pub const GRID_SIZE: [Self; 2] = {
        let most = limits::GRID_SIDE as u32;
        [
            Setting::whole("columns", 1, most, 1, "Tiles from left to right.").untyped(),
            Setting::whole("rows", 1, most, 1, "Tiles from top to bottom.").untyped(),
        ]
    };
}

impl Setting<u32> {
    /// A count.
    pub const fn whole(name: &'static str, min: u32, max: u32, default: u32, help: &'static str) -> Self {
        let (min, max, default) = (min as f64, max as f64, default as f64);
        Self::new(name, Range::Number { min, max, default, is_whole: true }, help)
    }
}

impl Setting<f32> {
    /// A measure.
    pub const fn number(name: &'static str, min: f64, max: f64, default: f64, help: &'static str) -> Self {
        Self::new(name, Range::Number { min, max, default, is_whole: false }, help)
    }
}

impl Setting<bool> {
    /// On or off.
    pub const fn flag(name: &'static str, default: bool, help: &'static str) -> Self {
        Self::new(name, Range::Flag { default }, help)
    }
}

impl<T: Named> Setting<T> {
    /// One of the variants of `T`, the first by default.
    pub const fn choice(name: &'static str, help: &'static str) -> Self {
        Self::new(name, Range::Choice { options: T::NAMES }, help)
    }
}

impl<T> Setting<T> {
    const fn new(name: &'static str, range: Range, help: &'static str) -> Self {
        Self {
            name,
            range,
            help,
            is_cosmetic: false,
            group: "",
            title: None,
            is_hidden: false,
            read_as: PhantomData,
        }
    }

    /// The same setting, declared to change no run.
    pub const fn cosmetic(self) -> Self {
        Self { is_cosmetic: true, ..self }
    }

    /// The same setting, declared to be set by the program and not by a designer.
    pub const fn hidden(self) -> Self {
        Self { is_hidden: true, ..self }
    }

    /// The same setting, under a heading.
    pub const fn in_group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    /// The same setting, called something else than in a file.
    pub const fn titled(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// What a designer sees it called.
    pub fn label(&self) -> &'static str {
        self.title.unwrap_or(self.name)
    }

    /// Whether an editor shows it. A hidden one is shown while it changes the run or is wrong, so that it can be removed.
    pub fn is_shown(&self, given: &Settings) -> bool {
        let matters = |value: &Value| !self.is_cosmetic || self.remedy_for(value).is_some();
        !self.is_hidden || given.0.get(self.name).is_some_and(matters)
    }

    /// The same setting, read and written as a [`Value`].
    pub const fn untyped(self) -> Setting {
        let Self { name, range, help, is_cosmetic, group, title, is_hidden, read_as: _ } = self;
        Setting { name, range, help, is_cosmetic, group, title, is_hidden, read_as: PhantomData }
    }

    /// What it is when left out.
    pub fn default_value(&self) -> Value {
        match self.range {
            Range::Number { default, .. } => Value::Number(default),
            Range::Flag { default } => Value::Flag(default),
            Range::Choice { options } => Value::Name(options[0].to_owned()),
        }
    }

    /// The number that someone has typed for it, which may be out of its range. The error is a cause and a remedy.
    pub fn parse_number(&self, typed: &str) -> Result<f64, String> {
        let Range::Number { min, max, is_whole, .. } = self.range else {
            return Err(format!("use {}", self.range));
        };
        let (reading, unit) = number::read(typed)?;
        if !unit.is_empty() && !self.has_unit(&unit.to_lowercase()) {
            return Err(format!("{} is not this setting's unit; type the number alone", quote(&unit)));
        }
        let fits = |number: f64| (min..=max).contains(&number);
        match reading {
            Reading::Certain(number) => Ok(number),
            // The editors themselves show fractions with a point.
            Reading::Ambiguous { separator: '.', grouped, decimal } if !fits(grouped) => Ok(decimal),
            Reading::Ambiguous { grouped, decimal, .. } if is_whole || !fits(decimal) => Ok(grouped),
            Reading::Ambiguous { grouped, decimal, .. } => {
                let padding = if grouped % 10.0 == 0.0 { "" } else { "0" };
                Err(format!(
                    "{} can be read in two ways; type {grouped} or {decimal}{padding}",
                    quote(typed.trim())
                ))
            }
        }
    }

    /// The allowed number that is nearest to this one.
    pub fn nearest_allowed(&self, number: f64) -> f64 {
        match self.range {
            Range::Number { min, max, is_whole, .. } => {
                (if is_whole { number.round() } else { number }).clamp(min, max)
            }
            _ => number,
        }
    }

    fn has_unit(&self, unit: &str) -> bool {
        let words = self.name.split('_').chain(self.help.split(' ').next());
        let spellings = UNITS.iter().find(|spellings| spellings.contains(&unit));
        spellings
            .is_some_and(|spellings| words.into_iter().any(|word| word.eq_ignore_ascii_case(spellings[0])))
    }

    /// What to write instead, if the value will not do.
    pub(super) fn remedy_for(&self, value: &Value) -> Option<String> {
        match (self.range, value) {
            (Range::Number { min, max, is_whole, .. }, Value::Number(number))
                if (min..=max).contains(number) && (!is_whole || number.fract() == 0.0) =>
            {
                None
            }
            (Range::Flag { .. }, Value::Flag(_)) => None,
            (Range::Choice { options }, Value::Name(name)) => {
                (!options.contains(&name.as_str())).then(|| suggest(name, options.iter().copied()))
            }
            (Range::Number { .. } | Range::Flag { .. }, Value::Name(_)) => {
                Some(format!("use {}, without quotes", self.range))
            }
            _ => Some(format!("use {}", self.range)),
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { min, max, is_whole: true, .. } => {
                write!(out, "a whole number from {min} to {max}")
            }
            Self::Number { min, max, .. } => write!(out, "a number from {min} to {max}"),
            Self::Flag { .. } => write!(out, "true or false"),
            Self::Choice { options } => write!(out, "one of \"{}\"", options.join("\", \"")),
        }
    }
}

/// The values that a level or a piece gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Settings(pub BTreeMap<String, Value>);

impl Settings {
    /// Whether every setting is left out.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A setting's value. One that is left out has its default, and so has one of the wrong type, in a level with errors.
    pub fn get<T: SettingType>(&self, setting: &Setting<T>) -> T {
        let given = self.0.get(setting.name).and_then(T::from_value);
        given.or_else(|| T::from_value(&setting.default_value())).expect("a default is of its setting's type")
    }

    /// Gives a setting a value.
    pub fn set<T: SettingType>(&mut self, setting: &Setting<T>, value: T::Written) {
        self.0.insert(setting.name.to_owned(), T::to_value(value));
    }

    /// Gives the setting of this name a value or none, and gives back what it had.
    pub fn replace(&mut self, name: &str, value: Option<Value>) -> Option<Value> {
        match value {
            Some(value) => self.0.insert(name.to_owned(), value),
            None => self.0.remove(name),
        }
    }

    /// Only the values that these settings allow.
    pub fn allowed<'a>(&self, declared: impl IntoIterator<Item = &'a Setting>) -> Self {
        let allowed = |setting: &Setting| {
            let value = self.0.get(setting.name).filter(|value| setting.remedy_for(value).is_none())?;
            Some((setting.name.to_owned(), value.clone()))
        };
        Self(declared.into_iter().filter_map(allowed).collect())
    }

    /// Which of a choice's options is chosen, counted from 0, for an editor. Any other kind of setting gives nothing.
    pub fn option_index(&self, setting: &Setting) -> Option<usize> {
        let Range::Choice { options } = setting.range else { return None };
        let given = self.0.get(setting.name);
        let is_given = |option: &&str| matches!(given, Some(Value::Name(name)) if name == option);
        Some(options.iter().position(is_given).unwrap_or(0))
    }

    /// Spells out the defaults of these settings.
    pub(crate) fn fill_in<'a>(&mut self, settings: impl Iterator<Item = &'a Setting>) {
        for setting in settings {
            self.set(setting, self.get(setting));
        }
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

/// Read by hand because a plain map would keep the last of two values for a setting and say nothing.
impl<'de> de::Visitor<'de> for Settings {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("settings such as {\"name\": 1}")
    }

    fn visit_map<Map: de::MapAccess<'de>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some((name, value)) = map.next_entry::<String, Value>()? {
            if self.0.insert(name.trim().to_lowercase(), value).is_some() {
                return Err(de::Error::custom(format!(
                    "the setting {} is given twice; remove one",
                    quote(&name)
                )));
            }
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::named_enum;

    named_enum! {
        pub enum Weather { Sun = "sun", LightRain = "light-rain" }
    }
    const WEATHER: Setting<Weather> = Setting::choice("weather", "");
    const SHARE: Setting<f32> = Setting::number("share", 0.0, 0.8, 0.25, "");
    const COUNT: Setting<u32> = Setting::whole("count", 1, 9, 3, "");

    #[test]
    fn what_is_set_is_read_back_and_is_written_as_an_author_would() {
        let mut settings = Settings::default();
        settings.set(&WEATHER, Weather::LightRain);
        settings.set(&SHARE, 0.8);
        assert_eq!((settings.get(&WEATHER), settings.get(&SHARE)), (Weather::LightRain, 0.8));
        assert_eq!(settings.option_index(&WEATHER.untyped()), Some(1));
        assert_eq!(crate::text::one_line(&settings).unwrap(), r#"{"share": 0.8, "weather": "light-rain"}"#);
    }

    #[test]
    fn a_setting_that_is_left_out_or_of_the_wrong_type_has_its_default() {
        let settings: Settings = crate::text::parse(r#"{"count": true, "weather": "snow"}"#).unwrap();
        assert_eq!(
            (settings.get(&SHARE), settings.get(&COUNT), settings.get(&WEATHER)),
            (0.25, 3, Weather::Sun)
        );
        assert_eq!(settings.get(&COUNT.untyped()), Value::Flag(true));
    }
}
