//! Settings: how a game declares one, and the values that a level gives them.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::{
    number::{self, Reading},
    quote, suggest,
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

/// One thing that an author may tune.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Its key in a level's `settings`.
    pub name: &'static str,
    /// What it may be, and what it is when left out.
    pub range: Range,
    /// What it does, with its unit.
    pub help: &'static str,
    /// Whether a run goes the same with any value, so that a level keeps its records when it changes.
    pub is_cosmetic: bool,
}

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
    pub const ANGLE: Self = Self::number("angle", -360.0, 360.0, 0.0, "Degrees clockwise.");

    /// A count.
    pub const fn whole(name: &'static str, min: u32, max: u32, default: u32, help: &'static str) -> Self {
        Self {
            name,
            range: Range::Number {
                min: min as f64,
                max: max as f64,
                default: default as f64,
                is_whole: true,
            },
            help,
            is_cosmetic: false,
        }
    }

    /// A measure.
    pub const fn number(name: &'static str, min: f64, max: f64, default: f64, help: &'static str) -> Self {
        Self { name, range: Range::Number { min, max, default, is_whole: false }, help, is_cosmetic: false }
    }

    /// On or off.
    pub const fn flag(name: &'static str, default: bool, help: &'static str) -> Self {
        Self { name, range: Range::Flag { default }, help, is_cosmetic: false }
    }

    /// One of some lower-case names, the first by default.
    pub const fn choice(name: &'static str, options: &'static [&'static str], help: &'static str) -> Self {
        Self { name, range: Range::Choice { options }, help, is_cosmetic: false }
    }

    /// The same setting, declared to change no run.
    pub const fn cosmetic(self) -> Self {
        Self { is_cosmetic: true, ..self }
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

/// What a level gives a setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A count or a measure: `40` and `40.0` are the same.
    Number(f64),
    /// On or off.
    Flag(bool),
    /// An option of a choice.
    Name(String),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) if number.abs() >= 1e15 => write!(out, "{number:e}"),
            Self::Number(number) => write!(out, "{number}"),
            Self::Flag(flag) => write!(out, "{flag}"),
            Self::Name(name) => write!(out, "{}", quote(name)),
        }
    }
}

/// The values that a level or a piece gives. Each getter falls back on the setting's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Settings(pub BTreeMap<String, Value>);

impl Settings {
    /// Whether every setting is left out.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives a setting a value.
    pub fn set(&mut self, setting: &Setting, value: Value) {
        self.0.insert(setting.name.to_owned(), value);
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

    /// The value of a count.
    pub fn whole(&self, setting: &Setting) -> u32 {
        self.exact_number(setting) as u32
    }

    /// The value of a measure.
    pub fn number(&self, setting: &Setting) -> f32 {
        self.exact_number(setting) as f32
    }

    /// The value of a flag.
    pub fn flag(&self, setting: &Setting) -> bool {
        self.value(setting) == Value::Flag(true)
    }

    /// Which of a choice's options is chosen, counted from 0.
    pub fn choice(&self, setting: &Setting) -> usize {
        match (setting.range, self.value(setting)) {
            (Range::Choice { options }, Value::Name(name)) => {
                options.iter().position(|&option| option == name).unwrap_or(0)
            }
            _ => 0,
        }
    }

    pub(crate) fn fill_in<'a>(&mut self, settings: impl Iterator<Item = &'a Setting>) {
        for setting in settings {
            self.set(setting, self.value(setting));
        }
    }

    /// The value of any setting.
    pub fn value(&self, setting: &Setting) -> Value {
        self.0.get(setting.name).cloned().unwrap_or_else(|| setting.default_value())
    }

    fn exact_number(&self, setting: &Setting) -> f64 {
        if let Value::Number(number) = self.value(setting) { number } else { 0.0 }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(number) if number == number as i64 as f64 => serializer.serialize_i64(number as i64),
            Self::Number(number) => serializer.serialize_f64(number),
            Self::Flag(flag) => serializer.serialize_bool(flag),
            Self::Name(ref name) => serializer.serialize_str(name),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueReader)
    }
}

/// An untagged enum would first read the whole of any value, and `ron` reads nested brackets once for each depth.
struct ValueReader;

impl de::Visitor<'_> for ValueReader {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a number, true, false or a name in quotes")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_str<E>(self, name: &str) -> Result<Value, E> {
        Ok(Value::Name(name.trim().to_lowercase()))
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
