//! Finds the typing mistake behind a syntax error.
//!
//! `ron` says what it expected, at the place where it gave up. The tokens round that place show what was typed instead.

use ron::Error;
use unicode_normalization::UnicodeNormalization;

use super::{
    quote,
    tokens::{Kind, Token, token_from},
};

const CURLY_QUOTES: [char; 9] = ['“', '”', '„', '‟', '«', '»', '‘', '’', '‚'];
/// Enough for a pair of numbers that each have a comma.
const TOKENS_KEPT: usize = 8;

/// The byte to point at, and the cause with its remedy.
type Mistake = (usize, String);

/// `stop` is the byte at which reading stopped.
pub(super) fn diagnose(source: &str, stop: usize, error: &Error) -> Option<Mistake> {
    // These are about what well-formed text means, or name their cause already.
    if let Error::Message(_)
    | Error::NoSuchStructField { .. }
    | Error::NoSuchEnumVariant { .. }
    | Error::DuplicateStructField { .. }
    | Error::InvalidEscape(_)
    | Error::UnclosedBlockComment
    | Error::ExceededRecursionLimit = error
    {
        return None;
    }
    let context = Context::at(source, stop, error);
    if matches!(error, Error::MissingStructField { .. }) {
        return context.early_end();
    }
    let checks = [
        Context::unclosed_text,
        Context::stray_character,
        Context::broken_number,
        Context::unclosed_bracket,
        Context::wrong_bracket,
        Context::quoting,
        Context::punctuation,
    ];
    checks.into_iter().find_map(|check| check(&context))
}

/// The tokens round the place where reading stopped.
struct Context<'a> {
    source: &'a str,
    error: &'a Error,
    /// The last few that begin before it.
    recent: Vec<Token<'a>>,
    /// The last of those.
    previous: Token<'a>,
    next: Token<'a>,
    after_next: Token<'a>,
    /// The brackets that are open, each with the name of the field that it is the value of.
    open: Vec<(Token<'a>, &'a str)>,
}

impl<'a> Context<'a> {
    fn at(source: &'a str, stop: usize, error: &'a Error) -> Self {
        let (mut recent, mut open): (Vec<Token>, Vec<(Token, &str)>) = (Vec::new(), Vec::new());
        let mut next = token_from(source, 0);
        while next.start < stop && next.kind != Kind::End {
            match (next.kind, &recent[..]) {
                (Kind::Open, [.., name, Token { kind: Kind::Colon, .. }]) => open.push((next, name.text)),
                (Kind::Open, _) => open.push((next, "")),
                (Kind::Close, _) => drop(open.pop()),
                _ => {}
            }
            if recent.len() == TOKENS_KEPT {
                recent.remove(0);
            }
            recent.push(next);
            next = token_from(source, next.end());
        }
        let previous = recent.last().copied().unwrap_or(Token { kind: Kind::End, text: "", start: 0 });
        Self { source, error, recent, previous, next, after_next: token_from(source, next.end()), open }
    }

    /// A text with no closing quote runs on to the opening quote of the next.
    fn unclosed_text(&self) -> Option<Mistake> {
        let Self { previous, next, .. } = *self;
        let first_line = previous.text.lines().next()?;
        let is_long = first_line.len() < previous.text.len();
        let is_continued = matches!(next.kind, Kind::Word | Kind::Number | Kind::Stray)
            && next.start == previous.end()
            && (is_long || next.kind != Kind::Stray || ".#^".contains(next.text));
        if previous.kind != Kind::UnclosedText && !(previous.kind == Kind::Text && is_continued) {
            return None;
        }
        let line = first_line.trim_end_matches(|it: char| it.is_whitespace() || ",)]}".contains(it));
        let curly = line.rmatch_indices(CURLY_QUOTES).find(|(byte, mark)| {
            let after = &line[byte + mark.len()..];
            after.is_empty() || after.starts_with([',', ':'])
        });
        Some(match curly {
            Some((byte, mark)) => (previous.start + byte, curly_quote(mark)),
            None if is_long || previous.kind == Kind::UnclosedText => {
                (previous.start, "this text has no closing quotation mark; add `\"` at its end".to_owned())
            }
            None => {
                let cause = "a quotation mark is missing before this one, or this one is part of the text";
                (previous.end() - 1, format!("{cause}; add the missing one, or write this one as `\\\"`"))
            }
        })
    }

    fn stray_character(&self) -> Option<Mistake> {
        // `ron` reads some way into what begins like a character in single quotes.
        let opening = self.recent.iter().rev().take(3).rfind(|token| token.text == "'");
        let stray =
            opening.into_iter().chain([&self.previous, &self.next]).find(|it| it.kind == Kind::Stray)?;
        let (text, character) = (stray.text, stray.text.chars().next()?);
        let rest = &self.source[stray.start..];
        let is_first = self.line_before(*stray).trim().is_empty();
        let is_row = self.open.last().is_some_and(|open| open.1 == "grid")
            && matches!(self.previous.kind, Kind::Open | Kind::Comma)
            && !rest.starts_with("# ");
        let plain: String = text.nfkc().collect();
        let cause = match character {
            _ if CURLY_QUOTES.contains(&character) => curly_quote(text),
            _ if rest.starts_with("```") => "this line marks code in a message; remove it".to_owned(),
            '\'' | '`' => "a text stands between double quotes, not single ones; write `\"`".to_owned(),
            '\u{a0}' | '\u{202f}' => "this is a non-breaking space; type an ordinary one".to_owned(),
            _ if character.is_whitespace() || character.escape_debug().len() > 2 => {
                format!("there is an invisible character here, U+{:04X}; delete it", u32::from(character))
            }
            _ if is_row && character.is_ascii() => "a row stands between double quotes; add them".to_owned(),
            '#' | '/' => format!("`{text}` does not begin a comment; write `//`"),
            ';' | '%' | '-' if is_first => format!("`{text}` does not begin a comment; write `//`"),
            '=' => "a name and its value have a colon between them, not `=`; write `:`".to_owned(),
            ';' => "items have a comma between them, not `;`; write `,`".to_owned(),
            '−' | '–' | '—' => format!("`{text}` is not the minus sign of the keyboard; write `-`"),
            _ if plain != text && plain.len() == 1 && !character.is_numeric() => {
                format!("`{text}` only looks like `{plain}`; write `{plain}`")
            }
            _ if self.previous.kind == Kind::Number => unit(text),
            _ => format!(
                "`{text}` cannot stand outside a text; remove it, or put the text between double quotes"
            ),
        };
        Some((stray.start, cause))
    }

    fn broken_number(&self) -> Option<Mistake> {
        let Self { previous, next, .. } = *self;
        let is_on_one_line = previous.kind == Kind::Number && !self.is_on_later_line(next, previous);
        if is_on_one_line && next.kind == Kind::Word && self.after_next.kind != Kind::Colon {
            return Some((next.start, unit(next.text)));
        }
        let is_numeric = |token: &&Token| matches!(token.kind, Kind::Number | Kind::Comma);
        let count = self.recent.iter().rev().take_while(is_numeric).count();
        let (earlier, numbers) = self.recent.split_at(self.recent.len() - count);
        let is_lone = earlier.last().is_some_and(|token| token.kind == Kind::Colon);
        if next.kind != Kind::Number || *self.error == Error::ExpectedString && !is_lone {
            return None;
        }
        if is_on_one_line && is_lone && count == 1 {
            let cause =
                format!("a number has no spaces; write {}", quote(&[previous.text, next.text].concat()));
            return Some((previous.end(), cause));
        }
        let tokens = [numbers, &[next]].concat();
        let is_joined = |three: &&[Token]| {
            three[1].kind == Kind::Comma
                && three[0].end() + 1 == three[2].start
                && !three[0].text.contains('.')
        };
        let Some(&[whole, comma, fraction]) = tokens.windows(3).find(is_joined) else {
            let cause =
                "this is one number too many; remove it, or if it is a fraction write it after a point";
            return (previous.kind == Kind::Comma && count > 1).then(|| (next.start, cause.to_owned()));
        };
        let with = |mark: &str| quote(&[whole.text, mark, fraction.text].concat());
        let cause = match fraction.text.len() {
            3 => format!("{} has a comma; write {}, or {} for a fraction", with(","), with(""), with(".")),
            _ => format!("{} has a decimal comma; write {}", with(","), with(".")),
        };
        Some((comma.start, cause))
    }

    fn unclosed_bracket(&self) -> Option<Mistake> {
        let (Self { previous, next, .. }, Some(&(open, _))) = (self, self.open.last()) else {
            return self.early_end();
        };
        let closing = closing(open.text);
        let named =
            format!("the `{}` in line {}", open.text, self.source[..open.start].matches('\n').count() + 1);
        let is_field = next.kind == Kind::Word && self.after_next.kind == Kind::Colon;
        let is_outdented = self.is_on_later_line(*next, open) && self.indent(*next) <= self.indent(open);
        let is_unclosed = match next.kind {
            Kind::Close if next.text != closing => {
                let remedy = format!("write `{closing}` before it or in its place, or remove it");
                return Some((next.start, format!("`{}` does not close {named}; {remedy}", next.text)));
            }
            Kind::End => true,
            Kind::Open => {
                (open.text, next.text) == ("(", "(")
                    && matches!(self.error, Error::ExpectedIdentifier | Error::ExpectedStructLikeEnd)
            }
            _ => {
                is_field
                    && (open.text == "[" && previous.kind != Kind::Open || open.text == "{" && is_outdented)
            }
        };
        let is_before_comma = previous.kind == Kind::Comma && !self.is_on_later_line(*previous, open);
        let place = if is_before_comma { previous.start } else { previous.end() };
        is_unclosed.then(|| (place, format!("{named} is not closed; add `{closing}`")))
    }

    /// The outermost bracket is closed, and yet the text goes on.
    fn early_end(&self) -> Option<Mistake> {
        if !self.open.is_empty() && (self.open.len(), self.next.kind) != (1, Kind::Close) {
            return None;
        }
        let (last, following) = match self.open.is_empty() {
            true => (*self.recent.iter().rfind(|token| token.kind == Kind::Close)?, self.next),
            false if *self.error == Error::TrailingCharacters => return None,
            false => (self.next, self.after_next),
        };
        let cause = "this bracket closes the whole file, but more follows; remove it, or what follows";
        (following.kind != Kind::End).then(|| (last.start, cause.to_owned()))
    }

    fn wrong_bracket(&self) -> Option<Mistake> {
        let wanted = match self.error {
            Error::ExpectedArray => "[",
            Error::ExpectedMap => "{",
            Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => "(",
            _ => return None,
        };
        let remedy = if self.next.kind == Kind::Open { "write those" } else { "add them" };
        let cause = format!("this belongs between `{wanted}` and `{}`; {remedy}", closing(wanted));
        // Before the first bracket there may be a title, for which there is other advice.
        (self.next.kind == Kind::Open || !self.open.is_empty()).then_some((self.next.start, cause))
    }

    fn quoting(&self) -> Option<Mistake> {
        let is_value_read = matches!(self.error, Error::InvalidValueForType { .. });
        let token = if is_value_read && self.previous.kind == Kind::Word { self.previous } else { self.next };
        let (shown, lower) = (quote(token.text), token.text.to_lowercase());
        let wants_flag = is_value_read || *self.error == Error::ExpectedBoolean;
        let cause = match (token.kind, lower.as_str(), self.error) {
            (Kind::Word, "true" | "yes" | "on", _) if wants_flag => {
                format!("{shown} is not a value; write `true`")
            }
            (Kind::Word, "false" | "no" | "off", _) if wants_flag => {
                format!("{shown} is not a value; write `false`")
            }
            (Kind::Word, _, Error::ExpectedString | Error::InvalidValueForType { .. })
            | (Kind::Number, _, Error::ExpectedString) => {
                format!("{shown} has no quotation marks; put the text between double quotes")
            }
            (Kind::Text, _, Error::ExpectedIdentifier) if self.after_next.kind == Kind::Colon => {
                "the name of a field has no quotation marks; remove them".to_owned()
            }
            (Kind::Text, _, Error::ExpectedFloat | Error::ExpectedInteger) => {
                format!("{shown} is a text; write a number, without quotes")
            }
            _ => return None,
        };
        Some((token.start, cause))
    }

    fn punctuation(&self) -> Option<Mistake> {
        let Self { previous, next, .. } = *self;
        let is_value = |kind: Kind| matches!(kind, Kind::Text | Kind::Number | Kind::Word);
        let (place, cause) = match (previous.kind, next.kind) {
            _ if self.open.is_empty() => return None,
            _ if *self.error == Error::ExpectedMapColon => (previous.end(), "a colon is missing; add `:`"),
            (Kind::Comma | Kind::Open, Kind::Comma) => (next.start, "this comma follows nothing; remove it"),
            (Kind::Colon, Kind::Comma | Kind::Close) => (next.start, "the value is missing; add one"),
            (before, after)
                if (is_value(before) || before == Kind::Close)
                    && (is_value(after) || after == Kind::Open)
                    && !matches!(self.error, Error::InvalidValueForType { .. }) =>
            {
                (previous.end(), "a comma is missing; add `,`")
            }
            _ => return None,
        };
        Some((place, cause.to_owned()))
    }

    fn is_on_later_line(&self, token: Token, earlier: Token) -> bool {
        self.source[earlier.start..token.start].contains('\n')
    }

    /// What stands before a token on its line.
    fn line_before(&self, token: Token) -> &str {
        self.source[..token.start].rsplit('\n').next().unwrap_or_default()
    }

    fn indent(&self, token: Token) -> usize {
        self.line_before(token).chars().take_while(|it| it.is_whitespace()).count()
    }
}

fn closing(opening: &str) -> &'static str {
    match opening {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

fn curly_quote(mark: &str) -> String {
    format!("`{mark}` is a curly quotation mark; write straight ones, `\"`, and turn off smart quotes")
}

fn unit(text: &str) -> String {
    format!("{} is not part of a number; write the number alone", quote(text))
}
