//! A workbook stores `50%`, `$2.50` and `1:23.4` as bare numbers, each with a format, which `ssfmt` applies.

use ssfmt::{
    DateSystem, FormatOptions, NumberFormat,
    ast::{DatePart, FormatPart, Section},
    date_serial::date_to_serial,
};

pub(super) const GENERAL: &str = "General";
/// Excel's own limit.
const FORMAT_CHARACTERS: usize = 255;
/// A spreadsheet keeps 15 digits.
const EXACT_BELOW: f64 = 1e15;
/// `ssfmt` writes zeros for any more.
const MOST_DECIMALS: usize = 10;

/// The code of a cell's format. Some built-in ones are in no file, since they follow the reader's country.
pub(super) fn code(id: Option<u32>, code: &str) -> &str {
    match (id, code) {
        // The month is spelled out, since countries differ on the order.
        (Some(14), "mm-dd-yy") | (Some(27..=31 | 36 | 50..=58), GENERAL) => "d mmmm yyyy",
        (Some(22), "m/d/yy h:mm") => "d mmmm yyyy h:mm",
        (Some(32..=35), GENERAL) => "h:mm:ss",
        // The standard lost this one's colon.
        (Some(47), "mmss.0") => "mm:ss.0",
        (_, "" | "@") => GENERAL,
        _ => code,
    }
}

/// A number that has no format. A long whole one keeps its digits, which a wide enough column shows.
pub(super) fn plain(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < EXACT_BELOW {
        return (number as i64).to_string();
    }
    ssfmt::format_default(number, GENERAL).unwrap_or_else(|_| number.to_string())
}

/// A number as its sheet shows it, without padding. Nothing if that is not known for sure.
pub(super) fn shown(number: f64, code: &str, date_system: DateSystem) -> Option<String> {
    if !number.is_finite() || code.chars().nth(FORMAT_CHARACTERS).is_some() {
        return None;
    } else if code.eq_ignore_ascii_case(GENERAL) {
        return Some(plain(number));
    }
    let (format, options) = (parse(code)?, FormatOptions { date_system, ..FormatOptions::default() });
    let (mut section, number) = section_for(&format, number)?;
    section.parts.retain(|part| !matches!(part, FormatPart::Skip(_) | FormatPart::Fill(_)));
    if !is_supported(&section, number) {
        return None;
    }
    let text = if section.has_date_parts() {
        find_minutes(&mut section);
        let text = NumberFormat::from_sections(vec![section]).try_format(number, &options);
        text.ok().filter(|text| !text.is_empty())?
    } else {
        with_literals(section, number, &options)?
    };
    Some(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<&str>>().join(" "))
}

/// The number of a date that is stored as text, such as `2024-03-01T13:30:00`, as strict workbooks do.
pub(super) fn serial(iso: &str, dates: DateSystem) -> Option<f64> {
    let iso = iso.trim_end_matches('Z');
    let (date, time) = iso.split_once('T').unwrap_or(if iso.contains(':') { ("", iso) } else { (iso, "") });
    let numbers = |text: &str, separator: char| -> Option<Vec<f64>> {
        text.split_terminator(separator)
            .map(|part| part.parse().ok().filter(|number| (0.0..1e4).contains(number)))
            .collect()
    };
    let days = match numbers(date, '-')?[..] {
        [] => 0.0,
        [year, month, day] => date_to_serial(year as i32, month as u32, day as u32, dates).max(0.0),
        _ => return None,
    };
    let parts_a_day = [24.0, 24.0 * 60.0, 24.0 * 60.0 * 60.0];
    Some(days + numbers(time, ':')?.iter().zip(parts_a_day).map(|(count, parts)| count / parts).sum::<f64>())
}

/// `ssfmt` forgets a `General` that ends a section, as in `"$"General`, so an empty text is put after each.
fn parse(code: &str) -> Option<NumberFormat> {
    let mut code = code.to_owned();
    for (at, word) in code.to_ascii_lowercase().rmatch_indices("general") {
        code.insert_str(at + word.len(), "\"\"");
    }
    NumberFormat::parse(&code).ok()
}

/// The part of a format that a number falls under, and the number without a sign that the part writes itself.
fn section_for(format: &NumberFormat, number: f64) -> Option<(Section, f64)> {
    let sections = format.sections();
    let index = if format.has_condition() {
        sections
            .iter()
            .position(|section| section.condition.is_none_or(|condition| condition.evaluate(number)))?
    } else if number < 0.0 {
        1
    } else if number == 0.0 {
        2
    } else {
        0
    };
    let found = sections.get(index).filter(|section| index == 0 || !section.has_text_placeholder());
    let is_signed = |section: &Section| match section.condition {
        Some(condition) => {
            !condition.evaluate(0.0)
                && !condition.evaluate(f64::MIN_POSITIVE)
                && !condition.evaluate(f64::MAX)
        }
        None => index == 1 && !format.has_condition(),
    };
    let size = if found.is_some_and(is_signed) { number.abs() } else { number };
    Some((Section { condition: None, ..found.or(sections.first())?.clone() }, size))
}

/// An `m` before seconds is minutes. `ssfmt` takes it for the month if text stands between, as in `m"m" s"s"`.
fn find_minutes(section: &mut Section) {
    let mut is_before_seconds = false;
    for part in section.parts.iter_mut().rev() {
        let FormatPart::DatePart(part) = part else { continue };
        match part {
            DatePart::Month if is_before_seconds => *part = DatePart::Minute,
            DatePart::Month2 if is_before_seconds => *part = DatePart::Minute2,
            _ => {}
        }
        is_before_seconds = matches!(part, DatePart::Second | DatePart::Second2);
    }
}

/// `ssfmt` picks the exponent before it rounds, and would write 9.999 as `10.00E+00`.
fn rounded_for_exponent(section: &Section, size: f64) -> Option<f64> {
    let exponent = section.parts.iter().position(|part| matches!(part, FormatPart::Scientific { .. }))?;
    let [FormatPart::Digit(_), FormatPart::DecimalPoint, decimals @ ..] = &section.parts[..exponent] else {
        return None;
    };
    format!("{size:.*e}", decimals.len()).parse().ok()
}

fn is_supported(section: &Section, number: f64) -> bool {
    let has = |wanted: fn(&FormatPart) -> bool| section.parts.iter().any(wanted);
    let after_point = section.parts.iter().skip_while(|part| **part != FormatPart::DecimalPoint);
    let decimals = after_point.filter(|part| matches!(part, FormatPart::Digit(_))).count();
    let is_cut = decimals > MOST_DECIMALS && format!("{number:.MOST_DECIMALS$}").parse() != Ok(number);
    let largest = if has(|part| matches!(part, FormatPart::Fraction { .. })) { 1e6 } else { EXACT_BELOW };
    has(|part| matches!(part, FormatPart::Scientific { .. }))
        || number.abs() <= largest
            && !is_cut
            && !has(|part| matches!(part, FormatPart::DatePart(DatePart::SubSecond(4..))))
}

/// `ssfmt` drops the text round a fraction or an exponent, as in `1/2 cup`, so it is given the number alone.
fn with_literals(mut section: Section, number: f64, options: &FormatOptions) -> Option<String> {
    let literal = |part: &FormatPart| match part {
        FormatPart::Literal(text) | FormatPart::EscapedLiteral(text) => Some(text.clone()),
        FormatPart::Locale(locale) => Some(locale.currency.clone().unwrap_or_default()),
        _ => None,
    };
    let before: Vec<String> = section.parts.iter().map_while(literal).collect();
    section.parts.drain(..before.len());
    if section.parts.is_empty() {
        return Some(before.concat());
    }
    let mut after: Vec<String> = section.parts.iter().rev().map_while(literal).collect();
    section.parts.truncate(section.parts.len() - after.len());
    after.reverse();
    let figures = if section.parts.iter().any(FormatPart::is_numeric_part) {
        // A half is rounded up, as a spreadsheet does with 1.005, and with 1500 in thousands.
        let size = if number == 0.0 || number.abs() > 1e14 { number.abs() } else { number.abs().next_up() };
        let size = rounded_for_exponent(&section, size).unwrap_or(size);
        NumberFormat::from_sections(vec![section]).try_format(size, options).ok()?
    } else {
        plain(number.abs())
    };
    let is_negative = number < 0.0 && figures.contains(|digit: char| ('1'..='9').contains(&digit));
    Some([if is_negative { "-" } else { "" }, &before.concat(), figures.trim(), &after.concat()].concat())
}
