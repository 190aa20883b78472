//! Splits RON text just finely enough to tell comments, strings and brackets apart.

use crate::text::tokens::{comment_length, quoted_length};

const PUNCTUATION: [char; 8] = ['(', ')', '[', ']', '{', '}', ',', ':'];

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// Whether a line ends between the token before and this one.
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn is_comment(self) -> bool {
        self.text.starts_with('/')
    }

    pub fn is_opening(self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn is_closing(self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }
}

pub(super) fn of(mut rest: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(is_space);
        let starts_line = rest[..rest.len() - start.len()].contains('\n');
        let text: &str;
        (text, rest) = start.split_at(length(start).unwrap_or(start.len()));
        (!text.is_empty()).then_some(Token { text, starts_line })
    })
}

/// RON takes the marks of writing direction for spaces.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200e}' | '\u{200f}' | '\u{feff}')
}

/// The bytes of the first token, unless it runs to the end of the text.
fn length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r').or_else(|| text.strip_prefix("br"))
        && let Some(body) = raw.trim_start_matches('#').strip_prefix('"')
    {
        let end = format!("\"{}", &raw[..raw.len() - body.len() - 1]);
        return Some(text.len() - body.len() + body.find(&end)? + end.len());
    }
    match text.chars().next()? {
        '/' => comment_length(text),
        '\'' if text.starts_with("'''") => Some(3),
        quote @ ('"' | '\'') => quoted_length(text, quote),
        first if PUNCTUATION.contains(&first) => Some(1),
        _ => text
            .find(|next| is_space(next) || PUNCTUATION.contains(&next) || matches!(next, '/' | '"' | '\'')),
    }
}
