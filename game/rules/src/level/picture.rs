//! How a level refers to pictures, whose bytes are stored apart from it.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Setting, Settings, named_enum, setting_list};
use crate::text::quote;

const HASH_DIGITS: usize = 32;

/// A hash of a picture's bytes, then `.png` or `.jpg`. It can hold nothing else, so it is never a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PictureName(String);

impl PictureName {
    /// The name of the PNG or JPEG whose bytes have this hash.
    pub fn new(hash: u128, is_png: bool) -> Self {
        Self(format!("{hash:0HASH_DIGITS$x}.{}", if is_png { "png" } else { "jpg" }))
    }

    /// Reads a name. The error is a cause and a remedy.
    pub fn parse(name: &str) -> Result<Self, String> {
        let hash = name.strip_suffix(".png").or_else(|| name.strip_suffix(".jpg")).unwrap_or_default();
        if hash.len() == HASH_DIGITS && hash.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
            return Ok(Self(name.to_owned()));
        }
        Err(format!(
            "{} is not the name of a stored picture; drop the picture on the level editor",
            quote(name)
        ))
    }

    /// As a file is called.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for PictureName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::parse(&name)
    }
}

impl From<PictureName> for String {
    fn from(name: PictureName) -> Self {
        name.0
    }
}

impl fmt::Display for PictureName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A picture behind the play, in place of the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    /// What is shown.
    pub picture: PictureName,
    /// Its own settings, which are [`Self::SETTINGS`].
    #[serde(default, skip_serializing_if = "Settings::is_empty")]
    pub settings: Settings,
}

named_enum! {
    /// How a backdrop is sized to the field.
    #[expect(missing_docs, reason = "the setting's help says it")]
    pub enum Fit { Fill = "fill", Whole = "whole", Stretch = "stretch" }
}

impl Backdrop {
    /// How it is sized.
    pub const FIT: Setting<Fit> = Setting::choice(
        "fit",
        "Whether the picture fills the field and is cropped, is shown whole, or is stretched.",
    );
    /// How much it is enlarged after that.
    pub const ZOOM: Setting<f32> = Setting::number("zoom", 25.0, 400.0, 100.0, "Percent of the fitted size.");
    /// How far it is moved sideways.
    pub const MOVE_X: Setting<f32> = Setting::number("move_x", -1280.0, 1280.0, 0.0, "Pixels to the right.");
    /// How far it is moved down.
    pub const MOVE_Y: Setting<f32> = Setting::number("move_y", -1280.0, 1280.0, 0.0, "Pixels down.");
    /// How much it is darkened.
    pub const DIM: Setting<f32> =
        Setting::number("dim", 0.0, 90.0, 35.0, "Percent darker, so that the play stands out.");
    /// All of its settings.
    pub const SETTINGS: &'static [Setting] =
        setting_list![Self::FIT, Self::ZOOM, Self::MOVE_X, Self::MOVE_Y, Self::DIM];

    /// Fitted, unmoved and a little dimmed.
    pub fn new(picture: PictureName) -> Self {
        Self { picture, settings: Settings::default() }
    }

    /// How far its middle is from the field's, in pixels.
    pub fn offset(&self) -> Vec2 {
        Vec2::new(self.settings.get(&Self::MOVE_X), self.settings.get(&Self::MOVE_Y))
    }
}

/// For `#[serde(with = "…")]` on an option that is left out when it is empty, and so needs no `Some(…)`.
pub(super) mod bare_option {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(value: &Option<T>, out: S) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => value.serialize(out),
            None => out.serialize_none(),
        }
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        T::deserialize(from).map(Some)
    }
}
