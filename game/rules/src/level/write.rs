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
        lay_out(self, &mut TextWriter { out, depth: 0 })
    }
}

/// Takes a level's lines: as text at once, or as a tree of nodes that comments can be attached to.
trait LineSink: Sized {
    fn line(&mut self, name: Option<&str>, line: String) -> fmt::Result;

    /// A pair of brackets, and the lines that `contents` puts between them.
    fn block(&mut self, block: Block, contents: impl FnOnce(&mut Self) -> fmt::Result) -> fmt::Result;

    fn pair(&mut self, name: &str, key: &str, value: &impl Serialize) -> fmt::Result {
        self.line(Some(name), format!("{key}: {},", one_line(value)?))
    }

    fn list(&mut self, name: &'static str, items: &[impl Serialize]) -> fmt::Result {
        self.block(Block::list(name, items.is_empty()), |sink| {
            items.iter().try_for_each(|item| sink.line(None, one_line(item)? + ","))
        })
    }
}

#[derive(Clone, Copy)]
struct Block {
    name: Option<&'static str>,
    bracket: char,
    closing: &'static str,
    is_empty: bool,
}

impl Block {
    const LEVEL: Self = Self { name: None, bracket: '(', closing: ")", is_empty: false };
    const TRACK: Self = Self { closing: "),", ..Self::LEVEL };

    fn list(name: &'static str, is_empty: bool) -> Self {
        Self { name: Some(name), bracket: '[', closing: "],", is_empty }
    }

    fn map(name: &'static str, is_empty: bool) -> Self {
        Self { bracket: '{', closing: "},", ..Self::list(name, is_empty) }
    }

    fn opening(self) -> String {
        self.name.map_or_else(|| self.bracket.to_string(), |name| format!("{name}: {}", self.bracket))
    }
}

fn lay_out(level: &Level, sink: &mut impl LineSink) -> fmt::Result {
    let Level {
        format,
        game,
        name,
        author,
        description,
        closing,
        backdrop,
        settings,
        grid,
        tracks,
        pieces,
        words,
        hints,
        questions,
    } = level;
    sink.block(Block::LEVEL, |sink| {
        sink.pair("format", "format", format)?;
        sink.pair("game", "game", game)?;
        sink.pair("name", "name", name)?;
        for (field, text) in [("author", author), ("description", description), ("closing", closing)] {
            if !text.is_empty() {
                sink.pair(field, field, text)?;
            }
        }
        backdrop.iter().try_for_each(|backdrop| sink.pair("backdrop", "backdrop", backdrop))?;
        sink.block(Block::map("settings", settings.is_empty()), |sink| {
            settings.0.iter().try_for_each(|(name, value)| sink.pair(name, &one_line(name)?, value))
        })?;
        sink.list("grid", grid)?;
        sink.block(Block::list("tracks", tracks.is_empty()), |sink| {
            tracks.iter().try_for_each(|track| {
                sink.block(Block::TRACK, |sink| {
                    sink.list("points", &track.points)?;
                    sink.list("spans", &track.spans)
                })
            })
        })?;
        sink.list("pieces", pieces)?;
        sink.list("words", words)?;
        sink.block(Block::map("hints", hints.is_empty()), |sink| {
            hints
                .iter()
                .try_for_each(|(word, hint)| sink.pair(&word.trim().to_lowercase(), &one_line(word)?, hint))
        })?;
        sink.list("questions", questions)
    })
}

struct TextWriter<'a, 'b> {
    out: &'a mut Formatter<'b>,
    depth: usize,
}

impl LineSink for TextWriter<'_, '_> {
    fn line(&mut self, _: Option<&str>, line: String) -> fmt::Result {
        write_line(self.out, self.depth, &line, &[])
    }

    fn block(&mut self, block: Block, contents: impl FnOnce(&mut Self) -> fmt::Result) -> fmt::Result {
        if block.is_empty {
            return Ok(());
        }
        self.line(None, block.opening())?;
        self.depth += 1;
        contents(self)?;
        self.depth -= 1;
        write_line(self.out, self.depth, block.closing, &[])
    }
}

impl LineSink for Node {
    fn line(&mut self, name: Option<&str>, line: String) -> fmt::Result {
        self.children.push(Self { name: name.map(str::to_owned), line, ..Self::default() });
        Ok(())
    }

    fn block(&mut self, block: Block, contents: impl FnOnce(&mut Self) -> fmt::Result) -> fmt::Result {
        let (name, closing) = (block.name.map(str::to_owned), Some(block.closing.into()));
        let mut node = Self { name, line: block.opening(), closing, ..Self::default() };
        contents(&mut node).map(|()| self.children.push(node))
    }
}

impl Node {
    pub fn of(level: &Level) -> Result<Self, fmt::Error> {
        let mut parent = Self::default();
        lay_out(level, &mut parent)?;
        parent.children.pop().ok_or(fmt::Error)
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
