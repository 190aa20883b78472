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
            text_length(rest).map_or((Kind::UnclosedText, rest.len()), |length| (Kind::Text, length))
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
        let end = match rest.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return rest,
        };
        rest = rest[2..].split_once(end).map_or("", |(_, after)| after);
    }
}

/// Bytes of the quoted text that `rest` begins with, if it ends.
fn text_length(rest: &str) -> Option<usize> {
    let mut is_escaped = false;
    let closing = rest.bytes().skip(1).position(|byte| {
        let is_closing = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_closing
    });
    closing.map(|index| index + 2)
}
