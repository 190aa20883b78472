//! A workbook stores `50%`, `$2.50` and `007` as bare numbers, each with a format. This gives the text back.

use calamine::ExcelDateTime;

/// Excel's own limit.
const FORMAT_CHARACTERS: usize = 255;
const LARGEST_DENOMINATOR: u32 = 999;
const SECONDS_A_DAY: f64 = 86_400.0;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// A format's way of showing a positive number.
#[derive(Default)]
struct Pattern {
    before: String,
    /// What stands for the number, such as `#,##0.00`.
    digits: String,
    after: String,
    is_percentage: bool,
}

impl Pattern {
    fn of(format: &str) -> Self {
        let mut pattern = Self::default();
        let mut letters = format.chars().take(FORMAT_CHARACTERS);
        while let Some(letter) = letters.next() {
            let literal: String = match letter {
                ';' => break,
                '"' => letters.by_ref().take_while(|&letter| letter != '"').collect(),
                '\\' => letters.next().into_iter().collect(),
                // Padding, as wide as the next character or filled with it.
                '_' | '*' => letters.next().map(|_| String::new()).unwrap_or_default(),
                // A colour, a condition, or a currency as in `[$€-407]`.
                '[' => {
                    let inside: String = letters.by_ref().take_while(|&letter| letter != ']').collect();
                    inside
                        .strip_prefix('$')
                        .and_then(|sign| sign.split('-').next())
                        .unwrap_or_default()
                        .to_owned()
                }
                _ if letter.is_ascii_alphanumeric() || "#?.,/@+".contains(letter) => {
                    pattern.digits.push(letter);
                    pattern.after.clear();
                    continue;
                }
                _ => letter.to_string(),
            };
            pattern.is_percentage |= letter == '%';
            if pattern.digits.is_empty() { &mut pattern.before } else { &mut pattern.after }
                .push_str(&literal);
        }
        pattern
    }
}

/// A format may add zeros and signs, but takes no digit away.
pub(super) fn as_typed(number: f64, format: &str) -> String {
    let Pattern { before, digits, after, is_percentage } = Pattern::of(format);
    let size = tidied(number.abs() * if is_percentage { 100.0 } else { 1.0 });
    let figures = match fraction(size).filter(|_| digits.contains('/')) {
        Some(fraction) => fraction,
        None if digits.contains(['E', 'e', '/']) => size.to_string(),
        None => padded(size, &digits),
    };
    format!("{}{before}{figures}{after}", if number < 0.0 { "-" } else { "" })
}

/// To the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3.
fn tidied(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

fn padded(number: f64, digits: &str) -> String {
    let text = number.to_string();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, ""));
    let (whole_digits, decimal_digits) = digits.split_once('.').unwrap_or((digits, ""));
    let mut whole = format!("{whole:0>width$}", width = whole_digits.matches('0').count());
    if whole_digits.trim_end_matches(',').contains(',') {
        (1..whole.len()).rev().skip(2).step_by(3).for_each(|at| whole.insert(at, ','));
    }
    let decimals = format!("{decimals:0<width$}", width = decimal_digits.matches('0').count());
    if decimals.is_empty() { whole } else { format!("{whole}.{decimals}") }
}

fn fraction(number: f64) -> Option<String> {
    let above = |below: u32| number.fract() * f64::from(below);
    let below =
        (1..=LARGEST_DENOMINATOR).find(|&below| (above(below) - above(below).round()).abs() < 1e-9)?;
    let whole = if number >= 1.0 { format!("{} ", number.trunc()) } else { String::new() };
    (below > 1).then(|| format!("{whole}{}/{below}", above(below).round()))
}

/// The parts that the format shows. The month is spelled out, since countries differ on the order.
pub(super) fn date_in_words(date: &ExcelDateTime, format: &str) -> String {
    let digits = Pattern::of(format).digits.to_lowercase();
    let shows = |letters: &str| digits.contains(|letter: char| letters.contains(letter));
    let seconds = (date.as_f64() * SECONDS_A_DAY).round() as u64;
    let (year, month, day, hour, ..) = date.to_ymd_hms_milli();
    let hours = if date.is_duration() { seconds / 3_600 } else { hour.into() };
    let (minutes, seconds) = (seconds / 60 % 60, seconds % 60);
    let month = MONTHS.get(usize::from(month).wrapping_sub(1)).copied().unwrap_or_default();
    let has_time = date.is_duration() || shows("hs");
    // A format of some country's own is not spelled out in the file.
    let is_unknown = digits == "general";
    let time = match (shows("h") || date.is_duration(), shows("s")) {
        (true, true) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (true, false) => format!("{hours}:{minutes:02}"),
        (false, _) => format!("{minutes}:{seconds:02}"),
    };
    let parts = [
        (shows("d") || is_unknown, day.to_string()),
        (shows("d") || shows("m") && !has_time || is_unknown, month.to_owned()),
        (shows("y") || is_unknown, year.to_string()),
        (has_time, time),
    ];
    parts.into_iter().filter(|part| part.0).map(|part| part.1).collect::<Vec<String>>().join(" ")
}
