//! A setting's value as a level holds it, and the types that it is read as.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Named;
use crate::text::quote;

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

/// What a [`Setting`](super::Setting) can be read as.
pub trait SettingType: Sized {
    /// What it is set from. For an `f32` that is an `f64`, so that `0.8` is written as just that.
    type Written;

    /// The value, if it is of this type.
    fn from_value(value: &Value) -> Option<Self>;

    /// As a level holds it.
    fn to_value(written: Self::Written) -> Value;
}

impl SettingType for u32 {
    type Written = u32;

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Number(count) = value { Some(*count as u32) } else { None }
    }

    fn to_value(count: u32) -> Value {
        Value::Number(count.into())
    }
}

impl SettingType for f32 {
    type Written = f64;

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Number(number) = value { Some(*number as f32) } else { None }
    }

    fn to_value(number: f64) -> Value {
        Value::Number(number)
    }
}

impl SettingType for bool {
    type Written = bool;

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Flag(flag) = value { Some(*flag) } else { None }
    }

    fn to_value(flag: bool) -> Value {
        Value::Flag(flag)
    }
}

impl<T: Named> SettingType for T {
    type Written = T;

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Name(name) = value { T::named(name) } else { None }
    }

    fn to_value(option: T) -> Value {
        Value::Name(option.name().to_owned())
    }
}

impl SettingType for Value {
    type Written = Value;

    fn from_value(value: &Value) -> Option<Self> {
        Some(value.clone())
    }

    fn to_value(value: Value) -> Value {
        value
    }
}
