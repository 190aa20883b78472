//! A draft as its level's text, which a job can send and the code after a hot reload reads too.

use fairground_rules::{Level, edit::Draft, registry};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<S: Serializer>(draft: &Draft, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&draft.level().to_string())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Draft, D::Error> {
    let level = Level::parse(&String::deserialize(deserializer)?).map_err(Error::custom)?;
    registry::draft(level).map_err(Error::custom)
}
