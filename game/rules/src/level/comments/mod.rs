//! The comments of a level's file. They are no part of the [`Level`], so they have no say in how it compares, plays
//! or is shared.

mod read;
mod tokens;
mod transfer;

use std::{fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Level, write::Node};

/// The comments of a file, each with the line that it stood at. Cloning it is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments(Option<Arc<Node>>);

impl Comments {
    /// Those of the text that `level` was parsed from.
    pub fn of(source: &str, level: &Level) -> Self {
        let Some(Ok(mut root)) = Self::are_in(source).then(|| Node::of(level)) else { return Self(None) };
        read::attach(source, &mut root);
        Self(Some(Arc::new(root)))
    }

    /// Whether some RON text has any.
    pub fn are_in(source: &str) -> bool {
        source.contains('/') && tokens::of(source).any(|token| token.is_comment())
    }

    /// Whether the text had none.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The canonical text of that level, however it has been edited, with every comment. One whose line is gone
    /// stays in its field, where the line was.
    pub fn write(&self, level: &Level) -> String {
        let Some(commented) = &self.0 else { return level.to_string() };
        let text = fmt::from_fn(|out| {
            let mut root = Node::of(level)?;
            transfer::transfer(commented, &mut root);
            root.write(out, 0)
        });
        text.to_string()
    }
}

impl Serialize for Comments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_deref().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Comments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Option::<Node>::deserialize(deserializer)?.map(Arc::new)))
    }
}
