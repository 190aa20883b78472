//! Reads a number as people type one, in any country.

use super::quote;

/// The digit 0 of each script in everyday use. The other nine follow it.
const ZEROS: [char; 20] = [
    '0', '\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{a66}', '\u{ae6}', '\u{b66}', '\u{be6}', '\u{c66}',
    '\u{ce6}', '\u{d66}', '\u{e50}', '\u{ed0}', '\u{f20}', '\u{1040}', '\u{17e0}', '\u{1810}', '\u{1c50}',
    '\u{ff10}',
];

/// What a number's digits and separators mean.
pub(crate) enum Reading {
    Certain(f64),
    /// Such as `12,000`: its one `separator` may stand between thousands, or before a fraction.
    Ambiguous {
        separator: char,
        grouped: f64,
        decimal: f64,
    },
}

/// A number and what follows it, which is empty or a unit. The error is a cause and a remedy.
pub(crate) fn read(typed: &str) -> Result<(Reading, String), String> {
    let text: String = typed.trim().chars().map(plain).collect();
    if let Some(number) = text.parse().ok().filter(|it: &f64| it.is_finite() && text.contains(['e', 'E'])) {
        return Ok((Reading::Certain(number), String::new()));
    }
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text).trim_start();
    let end = unsigned.find(|it: char| !it.is_ascii_digit() && !"., ".contains(it)).unwrap_or(unsigned.len());
    let (digits, unit) = (unsigned[..end].trim_end(), unsigned[end..].to_owned());
    if !digits.contains(|it: char| it.is_ascii_digit()) {
        return Err(format!("{} is not a number; type one in digits", quote(typed.trim())));
    }
    let grouped = whole(digits).map(|number| sign * number);
    let decimal = with_fraction(digits).map(|number| sign * number);
    let reading = match (grouped, decimal) {
        (Some(grouped), Some(decimal)) => {
            Reading::Ambiguous { separator: if digits.contains('.') { '.' } else { ',' }, grouped, decimal }
        }
        (Some(number), None) | (None, Some(number)) => Reading::Certain(number),
        (None, None) => {
            return Err(format!(
                "the separators in {} are out of place; leave them out",
                quote(typed.trim())
            ));
        }
    };
    Ok((reading, unit))
}

/// The ASCII character that means the same. Whatever can only separate thousands becomes a space.
fn plain(character: char) -> char {
    let digit = |&zero: &char| char::from_digit(u32::from(character).checked_sub(zero.into())?, 10);
    match character {
        '−' | '–' | '－' => '-',
        '٫' | '．' => '.',
        '，' | '،' => ',',
        '\'' | '’' | '_' | '٬' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => ZEROS.iter().find_map(digit).unwrap_or(character),
    }
}

/// Plain digits, or groups of three with one kind of separator. In India all groups but the last are of two.
fn whole(digits: &str) -> Option<f64> {
    let separator = digits.chars().find(|it| !it.is_ascii_digit()).unwrap_or(' ');
    let groups: Vec<&str> = digits.split(separator).collect();
    let is_regular = match groups[..] {
        [first, ref middle @ .., last] => {
            let is_of =
                |size: usize| (1..=size).contains(&first.len()) && middle.iter().all(|it| it.len() == size);
            !first.starts_with('0') && last.len() == 3 && (is_of(3) || is_of(2))
        }
        _ => true,
    };
    let joined = groups.concat();
    let is_plain = joined.bytes().all(|byte| byte.is_ascii_digit());
    joined.parse().ok().filter(|number: &f64| is_regular && is_plain && number.is_finite())
}

/// Takes the last point or comma to begin the fraction.
fn with_fraction(digits: &str) -> Option<f64> {
    let (before, rest) = digits.split_at(digits.rfind(['.', ','])?);
    let (separator, fraction) = rest.split_at(1);
    let whole =
        if before.is_empty() { 0.0 } else { whole(before).filter(|_| !before.contains(separator))? };
    format!("{whole}.{fraction}").parse().ok()
}
