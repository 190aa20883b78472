//! Splits RON into tokens, however wrong it is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Comma,
    Colon,
    /// In straight double quotes.
    Text,
    /// The same with no closing quote.
    UnclosedText,
    Number,
    Word,
    /// One character that RON has no use for.
    Stray,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte in the source.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

/// The first token from a byte on, past any spaces and comments.
pub(super) fn token_from(source: &str, byte: usize) -> Token<'_> {
    let rest = skip_blanks(&source[byte..]);
    let run = |is_part: fn(char) -> bool| 1 + rest[1..].find(|it| !is_part(it)).unwrap_or(rest.len() - 1);
    let has_digit_next = rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    let (kind, length) = match rest.chars().next() {
        None => (Kind::End, 0),
        Some('(' | '[' | '{') => (Kind::Open, 1),
        Some(')' | ']' | '}') => (Kind::Close, 1),
        Some(',') => (Kind::Comma, 1),
        Some(':') => (Kind::Colon, 1),
        Some('"') => {
            quoted_length(rest, '"').map_or((Kind::UnclosedText, rest.len()), |length| (Kind::Text, length))
        }
        Some(first) if first.is_ascii_digit() || ("+-.".contains(first) && has_digit_next) => {
            (Kind::Number, run(|it| it.is_ascii_digit() || "._e".contains(it)))
        }
        Some(first) if first.is_alphabetic() || first == '_' => (
            Kind::Word,
            rest.find(|it: char| !it.is_alphanumeric() && !"_-".contains(it)).unwrap_or(rest.len()),
        ),
        Some(first) => (Kind::Stray, first.len_utf8()),
    };
    Token { kind, text: &rest[..length], start: source.len() - rest.len() }
}

fn skip_blanks(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start_matches(|it| matches!(it, ' ' | '\t'..='\r' | '\u{200e}' | '\u{200f}'));
        if !matches!(rest.get(..2), Some("//" | "/*")) {
            return rest;
        }
        rest = &rest[comment_length(rest).unwrap_or(rest.len())..];
    }
}

/// Bytes of the quoted text that `text` begins with, if it ends.
pub(crate) fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next(),
            (at, character) if character == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// Bytes of the comment that `text` begins with, unless it runs to the end. Block comments nest.
pub(crate) fn comment_length(text: &str) -> Option<usize> {
    if !text.starts_with("/*") {
        return text.find('\n');
    }
    let (mut at, mut depth): (usize, usize) = (2, 1);
    while depth > 0 {
        (at, depth) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}
