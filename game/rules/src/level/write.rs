//! A level's canonical text: the same level gives the same bytes, and each thing has its own line,
//! so that a small edit gives a small diff.

use std::{
    borrow::Cow,
    fmt::{self, Display, Formatter},
};

use serde::{Deserialize, Serialize};

use super::Level;
use crate::text::one_line;

const INDENT: &str = "    ";

/// One line of the text, or one that opens a bracket, with all that follows up to the line that closes it.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Node {
    /// That of a field or a setting. An item of a list has none.
    pub name: Option<String>,
    pub line: String,
    pub children: Vec<Node>,
    pub closing: Option<Cow<'static, str>>,
    pub comments: NodeComments,
}

/// The comments at a node, in the order of the text.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct NodeComments {
    pub above: Vec<String>,
    pub beside: Vec<String>,
    pub above_closing: Vec<String>,
    pub beside_closing: Vec<String>,
    pub below: Vec<String>,
}

impl Display for Level {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Node::of(self)?.write(out, 0)
    }
}

impl Node {
    pub fn of(level: &Level) -> Result<Self, fmt::Error> {
        let Level { format, game, name, settings, grid, tracks, pieces, words, questions } = level;
        let settings = settings.0.iter().map(|(name, value)| Self::pair(name, &one_line(name)?, value));
        let tracks = tracks.iter().map(|track| {
            let lists = [Self::list("points", &track.points), Self::list("spans", &track.spans)];
            Self::block(None, '(', lists, "),")
        });
        let fields = [
            Self::pair("format", "format", format),
            Self::pair("game", "game", game),
            Self::pair("name", "name", name),
            Self::block(Some("settings"), '{', settings, "},"),
            Self::list("grid", grid),
            Self::block(Some("tracks"), '[', tracks, "],"),
            Self::list("pieces", pieces),
            Self::list("words", words),
            Self::list("questions", questions),
        ];
        Self::block(None, '(', fields, ")")
    }

    fn pair(name: &str, key: &str, value: &impl Serialize) -> Result<Self, fmt::Error> {
        Ok(Self {
            name: Some(name.to_owned()),
            line: format!("{key}: {},", one_line(value)?),
            ..Self::default()
        })
    }

    fn list(name: &str, items: &[impl Serialize]) -> Result<Self, fmt::Error> {
        let items = items.iter().map(|item| Ok(Self { line: one_line(item)? + ",", ..Self::default() }));
        Self::block(Some(name), '[', items, "],")
    }

    fn block(
        name: Option<&str>,
        bracket: char,
        children: impl IntoIterator<Item = Result<Self, fmt::Error>>,
        closing: &'static str,
    ) -> Result<Self, fmt::Error> {
        Ok(Self {
            name: name.map(str::to_owned),
            line: name.map_or_else(|| bracket.to_string(), |name| format!("{name}: {bracket}")),
            children: children.into_iter().collect::<Result<_, _>>()?,
            closing: Some(closing.into()),
            comments: NodeComments::default(),
        })
    }

    pub fn write(&self, out: &mut Formatter<'_>, depth: usize) -> fmt::Result {
        let Self { name, line, children, closing, comments } = self;
        // An empty field is left out, unless there are comments that belong to it.
        if name.is_some() && closing.is_some() && children.is_empty() && *comments == NodeComments::default()
        {
            return Ok(());
        }
        write_comments(out, depth, &comments.above)?;
        write_line(out, depth, line, &comments.beside)?;
        if let Some(closing) = closing {
            children.iter().try_for_each(|child| child.write(out, depth + 1))?;
            write_comments(out, depth + 1, &comments.above_closing)?;
            write_line(out, depth, closing, &comments.beside_closing)?;
        }
        write_comments(out, depth, &comments.below)
    }
}

fn write_comments(out: &mut Formatter<'_>, depth: usize, comments: &[String]) -> fmt::Result {
    comments.iter().try_for_each(|comment| write_line(out, depth, comment, &[]))
}

fn write_line(out: &mut Formatter<'_>, depth: usize, line: &str, comments: &[String]) -> fmt::Result {
    (0..depth).try_for_each(|_| out.write_str(INDENT))?;
    out.write_str(line)?;
    comments.iter().try_for_each(|comment| write!(out, " {comment}"))?;
    writeln!(out)
}
